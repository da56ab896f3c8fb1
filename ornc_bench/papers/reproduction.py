"""Write the pages that tell whether the two papers hold up, from the runs in one folder.

`ornc-bench verdicts` calls `render_reproduction_pages`. It reads each experiment's run, has
`claims.py` judge the claims in conf/published/, and fills the templates reproduction.md and
comparisons.md.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ornc_bench.common.errors import InputError, counted
from ornc_bench.common.paths import shipped
from ornc_bench.common.plain_yaml import load_yaml
from ornc_bench.config.run import read_run
from ornc_bench.config.specs import Cell
from ornc_bench.papers.claims import Judgement, classify_difference, find_departures, judge
from ornc_bench.papers.relaxation import make_relaxation_tables
from ornc_bench.report.render import make_tables
from ornc_bench.report.table import Section, Table, Value, format_as_markdown, make_values
from ornc_bench.report.text import escape_markdown
from ornc_bench.runs.results.folder import read_folder
from ornc_bench.runs.results.grid import Case, Grid, make_grids
from ornc_bench.runs.results.run_data import RunData

# An MAE this close counts as the published one. It is the largest deviation in the paper's table.
_NEAR = 0.1


def _read_published(name: str) -> Any:
    """Load the shipped file conf/published/NAME.yaml."""
    return load_yaml((shipped("conf") / "published" / f"{name}.yaml").read_text(encoding="utf-8"))


def _compare_readings(grid: Grid) -> dict[str, Any]:
    """Set the MAE under each reading of Tian and Chen's protocol against their Table 2.

    A reading is one way to understand the paper, and is run as a condition. The result holds
    "table" in Markdown, "reached" with the methods and readings that come near the published figure
    on each data set, and "unreached" with the other data sets. "lose_to_constant" gives the best
    published MAE of each data set on which even that is worse than predicting the median.
    """
    paper = _read_published("orncp_table2")["values"]
    records = [
        (label, case.condition, case.dataset_label, entry.mean, entry.cell.dataset)
        for case in grid.cases
        for label, entry in grid.complete_entries(case).items()
        if entry.cell.dataset in paper and label in ("median", *paper[entry.cell.dataset])
    ]
    found = pd.DataFrame(records, columns=["method", "reading", "dataset", "mae", "name"])
    quoted = {row.dataset: paper[row.name] for row in found.itertuples()}
    constant = found[found["method"] == "median"].groupby("dataset")["mae"].first()
    reached: dict[str, list[str]] = {dataset: [] for dataset in quoted}
    sections = []
    for method, cells in found[found["method"] != "median"].groupby("method", sort=False):
        target = {dataset: row[method][0] for dataset, row in quoted.items()}
        rows = [[Value("published"), *(Value(f"{figure:.2f}") for figure in target.values())]]
        for reading, maes in cells.groupby("reading", sort=False):
            rows.append([Value(reading)])
            for dataset, mae in maes.set_index("dataset")["mae"].reindex(target).items():
                is_near = abs(mae - target[dataset]) <= _NEAR
                rows[-1].append(Value(f"{mae:.2f}", is_near))
                if is_near:
                    reached[dataset].append(f"{method}, {reading}")
        sections.append(Section(method, rows))
    text = f"Mean MAE under each reading. Bold: within {_NEAR} of the published figure."
    best = {dataset: min(each[0] for each in row.values()) for dataset, row in quoted.items()}
    return {
        "table": format_as_markdown(
            Table("readings", "", text, make_values("Reading", *quoted), sections, found)
        ),
        "reached": {dataset: readings for dataset, readings in reached.items() if readings},
        "unreached": [dataset for dataset, readings in reached.items() if not readings],
        "lose_to_constant": {
            k: f"{mae:.2f}" for k, mae in best.items() if mae > constant.get(k, mae)
        },
    }


def _list_unpublished(grid: Grid) -> list[tuple[Case, float, float, float]]:
    """List the case and OR-S2S's mean, deviation and seconds per trial where the paper has none."""
    return [
        (case, entry.mean, entry.std, entry.trials["fit_seconds"].mean())
        for (case, label), entry in sorted(grid.entries.items())
        if label == "OR-S2S" and entry.complete and not grid.published(case, label)
    ]


def _measure_leaks(by_table: Mapping[str, Grid]) -> list[tuple[str, str, float, float]]:
    """List each data set and kernel with its MAE on the paper's splits and on splits by person.

    The paper's splits put one person on both sides. Each MAE is the mean over all sizes, and all
    methods but the median.
    """
    means = []
    for grid in (by_table["table"], by_table["by_person"]):
        trials = grid.trials[grid.trials["method"] != "median"]
        means.append(trials.groupby(["dataset_label", "kernel"])["score"].mean().dropna())
    return [(*key, mixed, means[1][key]) for key, mixed in means[0].items() if key in means[1]]


def _present_as_judged(run: RunData) -> RunData:
    """Return the run with the verdicts' metric and test, so that no table disagrees with them.

    The claims are about errors: the MAE, or the error rate. That is the default metric.
    """
    return replace(run, presentation=replace(run.presentation, metric=None, test="paired"))


@cache
def _read_design(experiment: str) -> tuple[Cell, ...]:
    """Return the cells that a shipped experiment prescribes, with none of its settings changed."""
    return read_run([f"experiment={experiment}"]).cells


def _judge_claims(
    papers: Mapping[str, Any],
    runs: Mapping[str, RunData],
    every_grid: Mapping[str, Mapping[str, Grid]],
) -> dict[str, list[Judgement]]:
    """Judge each list of claims in `papers`, and return the judgements under the same headings.

    `runs` and `every_grid` are keyed by the experiment's name. Only a claim with an experiment that
    ran is checked for departures.
    """
    tried = [c for claims in papers.values() for c in claims if runs.keys() & {*c["experiments"]}]
    names = {name for claim in tried for name in claim["experiments"]}
    designs = {name: _read_design(name) for name in names}
    return {
        paper: [
            judge(
                claim, every_grid, find_departures(claim, runs, designs) if claim in tried else ()
            )
            for claim in claims
        ]
        for paper, claims in papers.items()
    }


def _list_modern_claims() -> dict[str, list[Any]]:
    """Map each claim about modern features to its copies, one for each kind of features."""
    return {
        claim["claim"]: [
            claim | {"claim": f"{claim['claim']} ({kind})", "condition": kind}
            for kind in claim["conditions"]
        ]
        for claim in _read_published("_claims_today")
    }


def _make_anchor(heading: str) -> str:
    """Spell a heading's anchor as GitHub does."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def render_reproduction_pages(folder: Path) -> dict[str, str]:
    """Return the texts of README.md, with the verdicts, and comparisons.md, by those names.

    `folder` holds a run's folder for each experiment, named after it. If it has none, an
    `InputError` is raised. Nothing is written.
    """
    known = {path.stem for path in (shipped("conf") / "experiment").glob("*.yaml")}
    runs = {
        p.parent.name: _present_as_judged(read_folder(p.parent))
        for p in sorted(folder.glob("*/trials.csv"))
        if p.parent.name in known
    }
    if not runs:
        raise InputError(f"{folder} holds no experiment's folder, such as orncp_table2.")
    every_grid = {name: {grid.name: grid for grid in make_grids(run)} for name, run in runs.items()}
    main = {name: next(iter(found.values())) for name, found in every_grid.items()}
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"anchor": _make_anchor, "counted": counted, "markdown": escape_markdown}
    ages = every_grid.get("orncp_age", {})
    verdicts = _judge_claims(_read_published("_claims"), runs, every_grid)
    today = _judge_claims(_list_modern_claims(), runs, every_grid)
    readme = templates.get_template("reproduction.md").render(
        note=runs["orncp_table2"].presentation.note if "orncp_table2" in runs else "",
        verdicts=verdicts,
        today=today,
        tables={
            name: {
                table.name: format_as_markdown(table)
                for table in make_tables([list(found.values())], [make_relaxation_tables])[0]
            }
            for name, found in every_grid.items()
        },
        figures={
            name: sorted(path.stem for path in (folder / name).glob("*.png")) for name in runs
        },
        readings=_compare_readings(main["orncp_readings"]) if "orncp_readings" in main else None,
        empty_cells=_list_unpublished(main["orncp_table2"]) if "orncp_table2" in main else [],
        leaks=_measure_leaks(ages) if {"table", "by_person"} <= ages.keys() else [],
    )
    comparisons = templates.get_template("comparisons.md").render(
        verdicts=verdicts | today, result=classify_difference
    )
    return {"README.md": readme, "comparisons.md": comparisons}
