"""report.html: one page that needs no other file and no network."""

import base64
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader

from ornc_bench.report.figures.style import Drawing
from ornc_bench.report.folder import Run
from ornc_bench.report.grid import Grid, kernel_title
from ornc_bench.report.table import Table

_MAX_CLASSES = 40


def trial_warnings(run: Run) -> list[str]:
    """Each distinct warning or failure once, with where it happened and how often."""
    noted = run.trials[(run.trials["warning"] != "") & (run.trials["status"] != "unavailable")]
    lines = []
    for (dataset, status, text), rows in noted.groupby(
        ["dataset_label", "status", "warning"], sort=False
    ):
        kind, count = "Failed" if status == "failed" else "Warning", len(rows)
        who = ", ".join(rows["label"].unique())
        lines.append(f"{kind} in {count} trial{'s' * (count > 1)} of {who} on {dataset}: {text}")
    return lines


def _confusions(grid: Grid) -> Iterator[dict[str, Any]]:
    """For each case, each method's counts summed over its trials. A curve shows its last size."""
    run = grid.run
    for case in {case._replace(train_size=""): case for case in grid.cases}.values():
        matrices, classes = {}, np.empty(0)
        for label, entry in grid.complete_entries(case).items():
            classes = run.predictions[f"{entry.trials['id'].iloc[0]}/classes"]
            if len(classes) <= _MAX_CLASSES and not entry.setup["baseline"]:
                true, predicted = np.hstack([run.ranks(each) for each in entry.trials["id"]])
                counts = np.bincount(true * len(classes) + predicted, minlength=len(classes) ** 2)
                matrices[label] = counts.reshape(len(classes), -1).tolist()
        if matrices:
            title = ", ".join(filter(None, [grid.title(case), kernel_title(case.kernel)]))
            yield {"title": title, "classes": classes.tolist(), "matrices": matrices}


def write_page(
    grid: Grid, tables: Sequence[Table], pictures: Sequence[tuple[Drawing, Path]], path: Path
) -> None:
    run = grid.run
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    understood = {
        (label, *setup.get("data", {}).get("understood", ["unavailable"])): None
        for label, setup in zip(run.trials["dataset_label"], run.trials["setup"], strict=True)
    }
    page = templates.get_template("page.html").render(
        title=run.shown.title or "ornc-bench results",
        config=run.config,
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
        warnings=trial_warnings(run),
        confusions=list(_confusions(grid)) if run.predictions else [],
    )
    path.write_text(page, encoding="utf-8")
