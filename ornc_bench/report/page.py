"""Write report.html: one page about a run, which needs no other file and no network.

`render.py` calls `write_page` last, with the tables and the saved figures. This module adds the
findings, the tuned parameters and the confusion matrices, and fills the template page.html.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.learning.metrics import confusion
from ornc_bench.report.caption import note_kernels
from ornc_bench.report.files import embed_picture, load_templates
from ornc_bench.report.findings import write_findings
from ornc_bench.report.table import SavedFigure, Table
from ornc_bench.report.tables.values import name_case
from ornc_bench.report.text import spell_value
from ornc_bench.runs.results.grid import Entry, Grid
from ornc_bench.runs.results.run_data import list_edge_winners, list_trial_warnings

MAX_CLASSES = 20  # in a confusion matrix; a larger one is mostly zeros


def _name_commonest(chosen: Any) -> str:
    """Spell the commonest value of a Series with its count, such as "0.1 (7/10)"."""
    counts = chosen.value_counts(dropna=False)
    value = None if pd.isna(counts.index[0]) else counts.index[0]
    return f"{spell_value(value)} ({counts.iloc[0]}/{len(chosen)})"


def _summarise_choices(entry: Entry) -> dict[str, str]:
    """Map each tuned parameter to the value that the entry's finished trials chose most often."""
    trials = entry.trials[entry.trials["status"] == "ok"]
    # trials.csv has a blank where the candidate None was chosen.
    chosen = {
        key: trials[key] if isinstance(values, list) and None in values else trials[key].dropna()
        for key, values in entry.cell.search_space.items()
        if key in trials
    }
    return {key.removeprefix("method."): _name_commonest(c) for key, c in chosen.items() if len(c)}


def list_chosen_parameters(
    grid: Grid,
) -> Iterator[tuple[str, list[str], dict[str, dict[str, str]]]]:
    """Yield each tuned method's label, its parameters' names, and their commonest values.

    The values are keyed by the case's name and then by the parameter, and read like "0.1 (7/10)".
    """
    for label in grid.labels:
        found = {
            name_case(grid, case) if entry.cell.takes_kernel else grid.title(case): choices
            for case in grid.cases
            if (entry := grid.entries.get((case, label))) and (choices := _summarise_choices(entry))
        }
        if found:
            yield label, list(dict.fromkeys(k for each in found.values() for k in each)), found


def _sum_confusions(grid: Grid) -> Iterator[dict[str, Any]]:
    """Yield each case's title, classes and methods' confusion matrices, summed over the trials.

    A learning curve shows only its last size. Baselines and methods with failed trials are left
    out. A case with more than `MAX_CLASSES` classes is yielded with no matrices, so the page can
    say why.
    """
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


def write_page(
    grid: Grid,
    tables: Sequence[Table],
    figures: Sequence[SavedFigure],
    notices: Sequence[str],
    folder: Path,
) -> None:
    """Write report.html into `folder`, where the figures have been saved.

    `notices` say what was left out or does not fit. A figure that shows a data set's images is
    named, but not embedded.
    """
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
