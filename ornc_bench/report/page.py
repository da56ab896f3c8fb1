"""report.html: one page that needs no other file and no network."""

import base64
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader

from ornc_bench.errors import counted
from ornc_bench.report.figures.style import Drawing
from ornc_bench.report.table import Table
from ornc_bench.report.text import kernel_title
from ornc_bench.results.contents import Contents
from ornc_bench.results.grid import Grid
from ornc_bench.selection.metrics import confusion

MAX_CLASSES = 40  # in a confusion matrix


def templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent)
    return Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)


def trial_warnings(results: Contents) -> list[str]:
    """Each distinct warning or failure once, with where it happened and how often."""
    noted = results.trials.query("warning != '' and status != 'unavailable'")
    lines = []
    for (dataset, status, text), rows in noted.groupby(
        ["dataset_label", "status", "warning"], sort=False
    ):
        kind, count = "Failed" if status == "failed" else "Warning", len(rows)
        who = ", ".join(rows["label"].unique())
        lines.append(f"{kind} in {counted(count, 'trial')} of {who} on {dataset}: {text}")
    return lines


def edge_notices(results: Contents) -> list[str]:
    """The parameters whose winner was the last value that the search could try, in most trials."""
    if "on_edge" not in results.trials:
        return []
    lines = []
    for (dataset, label), rows in results.trials.query("status == 'ok'").groupby(
        ["dataset_label", "label"], sort=False
    ):
        counts = Counter(key for keys in rows["on_edge"] for key in keys.split())
        lines += [
            f"{label} on {dataset}: {key}, in {count} of {counted(len(rows), 'trial')}"
            for key, count in counts.items()
            if 2 * count > len(rows)
        ]
    return lines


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
        if matrices:
            title = ", ".join(filter(None, [grid.title(case), kernel_title(case.kernel)]))
            yield {"title": title, "classes": classes.tolist(), "matrices": matrices}


def write_page(
    grid: Grid, tables: Sequence[Table], pictures: Sequence[tuple[Drawing, Path]], path: Path
) -> None:
    results = grid.results
    understood = {
        (cell.dataset_label, *(cell.data.understood if cell.data else ["unavailable"])): None
        for cell in results.cells
    }
    page = (
        templates()
        .get_template("page.html")
        .render(
            title=results.presentation.title or "ornc-bench results",
            provenance=results.provenance,
            tables=tables,
            figures=[
                (
                    drawing.caption,
                    base64.b64encode(png.read_bytes()).decode(),
                    drawing.figure.get_figwidth(),
                )
                for drawing, png in pictures
                if not drawing.private
            ],
            private=[png.name for drawing, png in pictures if drawing.private],
            datasets=list(understood),
            warnings=trial_warnings(results),
            edges=edge_notices(results),
            confusions=list(_confusions(grid)) if results.predictions else [],
        )
    )
    path.write_text(page, encoding="utf-8")
