"""Write the analysis folder: analysis.yaml, the tables, the figures and report.html.

The command `infer` and `Analysis.save` call `save_analysis`. The files are written in a scratch
folder, and move into place only once all are complete.
"""

import math
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import yaml

from ornc_bench import __version__
from ornc_bench.common.layout import PortablePaths
from ornc_bench.common.threads import one_thread
from ornc_bench.config.overrides import read_key
from ornc_bench.config.presentation import Presentation
from ornc_bench.inference.answers import Answers
from ornc_bench.report.analysis.figures import draw_analysis
from ornc_bench.report.analysis.sentences import advise, spell_infer, summarise
from ornc_bench.report.analysis.tables import make_analysis_tables
from ornc_bench.report.figures.drawing import use_figure_style
from ornc_bench.report.files import embed_picture, load_templates, save_table
from ornc_bench.runs.results.ownership import ANALYSIS, stage_files

ANALYSIS_FORMAT = 1
_LIBRARIES = ("numpy", "scipy", "pandas", "formulaic")  # whose versions analysis.yaml records


def _describe(answers: Answers, command: str, layout: PortablePaths) -> str:
    """Return the text of analysis.yaml: the format, command, versions and the fit's summary."""
    outcome = answers.outcome
    facts = {
        "format": ANALYSIS_FORMAT,
        "ornc_bench": __version__,
        "command": command,
        "versions": {name: version(name) for name in _LIBRARIES},
        "formula": answers.request.formula,
        "link": answers.model.link,
        # Many values of a measurement would be nearly a column of the table.
        "classes": None if outcome.has_many_classes else list(map(str, outcome.labels)),
        "n_classes": len(outcome.labels),
        "n_rows": answers.n_rows,
        "n_left_out": answers.n_left_out,
        "n_parameters": answers.model.n_parameters,
        "log_likelihood": answers.log_likelihood,
        "aic": None if math.isnan(answers.aic) else answers.aic,
        "fit_statistics": answers.fit_statistics.dropna().to_dict(),
        "n_imputations": len(answers.fits.models) if answers.fits.is_pooled else None,
        "warnings": layout.respell_all(answers.warnings),
    }
    return yaml.safe_dump(facts, sort_keys=False, allow_unicode=True, width=10**6)


@one_thread()
def save_analysis(answers: Answers, out: Path) -> list[str]:
    """Write the analysis folder `out`, in place of any earlier analysis there.

    Return notices of what it replaced, and of tables and figures that need the user's attention,
    such as a table that fits no page.
    """
    request = answers.request
    layout = PortablePaths.of_absolute_paths([request.path, request.at])
    words = [word for word in request.words if read_key(word) != "out"]
    tables, command = make_analysis_tables(answers), spell_infer(answers, layout.respell_all(words))
    prefix, pictures = Presentation().written_to(out).latex_prefix, {}
    # In a paper, the contrasts or the coefficients stand for the whole analysis.
    rows, model, meaning, fit, *_ = summarise(answers)
    for_papers = [
        replace(table, caption=" ".join([model, table.caption, meaning, rows, fit]))
        if table is tables[0] or table.name == "coefficients"
        else table
        for table in tables
    ]
    with stage_files(out, whole_run=True) as stage, use_figure_style():
        notices = [text for table in for_papers for text in save_table(table, stage.folder, prefix)]
        for drawing in draw_analysis(answers):
            saved = drawing.save(stage.folder, latex_prefix=prefix)
            notices += [saved.notice] if saved.notice else []
            pictures[drawing.name] = embed_picture(saved, stage.folder)
        page = (
            load_templates()
            .get_template("analysis/page.html")
            .render(
                target=answers.table.schema.target.name,
                title=answers.title,
                summary=layout.respell_all(summarise(answers, answers.table.notices)),
                warnings=layout.respell_all(answers.warnings),
                advice=layout.respell_all(list(advise(answers))),
                tables=tables,
                pictures={
                    "coefficients": [pictures.get(name) for name in ("forest", "interactions")],
                    "means": [pictures.get("means")],
                    "marginal_effects": [pictures.get("effects")],
                    "shares": [pictures.get("residuals")],
                },
                command=command,
                version=__version__,
            )
        )
        (stage.folder / "report.html").write_text(page, encoding="utf-8")
        (stage.folder / ANALYSIS).write_text(_describe(answers, command, layout), encoding="utf-8")
    return [*dict.fromkeys(notices), *stage.notices]
