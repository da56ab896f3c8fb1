"""report.html: one page that needs no other file and no network."""

import base64
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from jinja2 import Environment, FileSystemLoader

from ornc_bench.learning.metrics import confusion
from ornc_bench.report.caption import note_kernels
from ornc_bench.report.findings import write_findings
from ornc_bench.report.table import SavedFigure, Table
from ornc_bench.report.tables.scores import name_case
from ornc_bench.report.text import spell_value
from ornc_bench.runs.results.grid import Entry, Grid
from ornc_bench.runs.results.run_data import list_edge_winners, list_trial_warnings

MAX_CLASSES = 20  # in a confusion matrix; a larger one is mostly zeros


def _name_commonest(chosen: Any) -> str:
    counts = chosen.value_counts(dropna=False)
    value = None if pd.isna(counts.index[0]) else counts.index[0]
    return f"{spell_value(value)} ({counts.iloc[0]}/{len(chosen)})"


def _summarise_choices(entry: Entry) -> dict[str, str]:
    trials = entry.trials[entry.trials["status"] == "ok"]
    # trials.csv has a blank where the candidate None was chosen.
    chosen = {
        key: trials[key] if None in candidates else trials[key].dropna()
        for key, candidates in entry.cell.search_space.items()
        if key in trials
    }
    return {key.removeprefix("method."): _name_commonest(c) for key, c in chosen.items() if len(c)}


def list_chosen_parameters(
    grid: Grid,
) -> Iterator[tuple[str, list[str], dict[str, dict[str, str]]]]:
    """List each tuned method's label, its parameters, and their commonest values by case."""
    for label in grid.labels:
        found = {
            name_case(grid, case) if entry.cell.takes_kernel else grid.title(case): choices
            for case in grid.cases
            if (entry := grid.entries.get((case, label))) and (choices := _summarise_choices(entry))
        }
        if found:
            yield label, list(dict.fromkeys(k for each in found.values() for k in each)), found


@cache
def load_templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent)
    return Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)


def _sum_confusions(grid: Grid) -> Iterator[dict[str, Any]]:
    """Sum each method's confusion matrices in each case. A learning curve shows its last size."""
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
                "title": name_case(grid, case),
                "classes": classes.tolist(),
                "matrices": matrices,
            }


def embed_picture(figure: SavedFigure, folder: Path) -> tuple[str, str, float, str]:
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
    confusions = list(_sum_confusions(grid)) if results.predictions else []
    setup = {table.subject: table for table in tables if table.subject}
    page = (
        load_templates()
        .get_template("page.html")
        .render(
            title=results.presentation.title or "ornc-bench results",
            note=results.presentation.note,
            provenance=results.provenance,
            findings=list(write_findings(grid)),
            tables=[table for table in tables if not table.subject],
            figures=[embed_picture(each, folder) for each in figures if not each.private],
            private=[f"{each.name}.png" for each in figures if each.private],
            setup=setup,
            datasets=list(understood),
            chosen=list(list_chosen_parameters(grid)),
            edges=list_edge_winners(results),
            warnings=list_trial_warnings(results),
            notices=notices,
            confusions=[each for each in confusions if each["matrices"]],
            too_large=[each["title"] for each in confusions if not each["matrices"]],
            kernel_note=note_kernels(grid),
            most_classes=MAX_CLASSES,
        )
    )
    (folder / "report.html").write_text(page, encoding="utf-8")
