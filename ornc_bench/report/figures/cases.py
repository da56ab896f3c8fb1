"""Which cases share a figure, and which of their methods set its scale."""

from collections.abc import Sequence

import numpy as np

from ornc_bench.report.caption import kernel_note
from ornc_bench.report.text import file_name, kernel_title
from ornc_bench.results.grid import Case, Entry, Grid

MOST_METHODS = 50  # in one figure
_MOST_STRETCH = 0.1  # of an axis, for the sake of a baseline


def cases_by_data(grid: Grid) -> dict[tuple[str, str], dict[str, list[Case]]]:
    """Cases with results, by a file name and a title for their data, and then by kernel."""
    groups: dict[tuple[str, str], dict[str, list[Case]]] = {}
    for case in grid.cases:
        if entries := grid.scored_entries(case):
            title = ", ".join(filter(None, [case.dataset_label, case.condition, case.test_set]))
            name = f"{dataset_name(next(iter(entries.values())))} {case.condition} {case.test_set}"
            groups.setdefault((file_name(name), title), {}).setdefault(case.kernel, []).append(case)
    return groups


def dataset_name(entry: Entry) -> str:
    dataset = entry.cell.config["dataset"]
    return entry.cell.dataset_label if dataset.get("path") else str(dataset["name"])


def panel_title(title: str, kernel: str) -> str:
    return ", ".join(filter(None, [title, kernel_title(kernel)]))


def extent(entries: Sequence[Entry]) -> tuple[float, float]:
    """Of the learners' means and deviations, with the room that a baseline may add."""
    learners = [entry for entry in entries if not entry.cell.baseline] or entries
    means, spreads = np.nan_to_num([(entry.mean, entry.std) for entry in learners]).T
    low, high = (means - spreads).min(), (means + spreads).max()
    if len({entry.cell.label for entry in learners}) == 1 and low == high:
        return -np.inf, np.inf  # one point sets no scale
    return low - _MOST_STRETCH * (high - low), high + _MOST_STRETCH * (high - low)


def caveats(grid: Grid) -> str:
    """The sentences that end a figure's caption."""
    has_failures = any(entry.cell.data and not entry.complete for entry in grid.entries.values())
    return (" Failed trials are left out." if has_failures else "") + kernel_note(grid)
