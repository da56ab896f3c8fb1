"""report.html: one page that needs no other file and no network."""

import base64
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader

from ornc_bench.learning.metrics import confusion
from ornc_bench.report.caption import kernel_note
from ornc_bench.report.findings import findings
from ornc_bench.report.notices import edge_notices, trial_warnings
from ornc_bench.report.parameters import chosen_parameters
from ornc_bench.report.table import SavedFigure, Table
from ornc_bench.report.tables.marks import case_title
from ornc_bench.results.grid import Grid

MAX_CLASSES = 20  # in a confusion matrix; a larger one is mostly zeros


@cache
def templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent)
    return Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)


def _confusions(grid: Grid) -> Iterator[dict[str, Any]]:
    """For each case, each method's counts summed over its trials. A curve shows its last size."""
    for case in {case._replace(train_size=""): case for case in grid.cases}.values():
        matrices, classes = {}, np.empty(0)
        for label, entry in grid.complete_entries(case).items():
            answers = [grid.results.predictions[each] for each in entry.trials["id"]]
            classes = answers[0].classes
            if len(classes) <= MAX_CLASSES and not entry.cell.baseline:
                true = np.concatenate([each.true_ranks for each in answers])
                predicted = np.concatenate([each.predicted_ranks for each in answers])
                matrices[label] = confusion(true, predicted, None, len(classes)).tolist()
        if matrices or len(classes) > MAX_CLASSES:
            yield {
                "title": case_title(grid, case),
                "classes": classes.tolist(),
                "matrices": matrices,
            }


def _picture(figure: SavedFigure, folder: Path) -> tuple[str, str, float, str]:
    png = base64.b64encode((folder / f"{figure.name}.png").read_bytes()).decode()
    return figure.caption, png, figure.width, figure.name


def write_page(
    grid: Grid,
    tables: Sequence[Table],
    figures: Sequence[SavedFigure],
    notices: Sequence[str],
    folder: Path,
) -> None:
    """Write report.html into `folder`, where the figures have been saved."""
    results = grid.results
    understood = {
        (cell.dataset_label, *(cell.data.understood if cell.data else ["unavailable"])): None
        for cell in results.cells
    }
    confusions = list(_confusions(grid)) if results.predictions else []
    setup = {table.subject: table for table in tables if table.subject}
    page = (
        templates()
        .get_template("page.html")
        .render(
            title=results.presentation.title or "ornc-bench results",
            note=results.presentation.note,
            provenance=results.provenance,
            findings=list(findings(grid)),
            tables=[table for table in tables if not table.subject],
            figures=[_picture(each, folder) for each in figures if not each.private],
            private=[f"{each.name}.png" for each in figures if each.private],
            setup=setup,
            datasets=list(understood),
            chosen=list(chosen_parameters(grid)),
            edges=edge_notices(results),
            warnings=trial_warnings(results),
            notices=notices,
            confusions=[each for each in confusions if each["matrices"]],
            too_large=[each["title"] for each in confusions if not each["matrices"]],
            kernel_note=kernel_note(grid),
            most_classes=MAX_CLASSES,
        )
    )
    (folder / "report.html").write_text(page, encoding="utf-8")
