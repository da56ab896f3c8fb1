"""What the searches chose, for the page."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from ornc_bench.report.tables.marks import case_title
from ornc_bench.report.text import spelled
from ornc_bench.results.grid import Entry, Grid


def _commonest(chosen: Any) -> str:
    counts = chosen.value_counts(dropna=False)
    value = None if pd.isna(counts.index[0]) else counts.index[0]
    return f"{spelled(value)} ({counts.iloc[0]}/{len(chosen)})"


def _choices(entry: Entry) -> dict[str, str]:
    trials = entry.trials[entry.trials["status"] == "ok"]
    # trials.csv has a blank where the candidate None was chosen.
    chosen = {
        key: trials[key] if None in candidates else trials[key].dropna()
        for key, candidates in entry.cell.search_space.items()
        if key in trials
    }
    return {key.removeprefix("method."): _commonest(c) for key, c in chosen.items() if len(c)}


def chosen_parameters(grid: Grid) -> Iterator[tuple[str, list[str], dict[str, dict[str, str]]]]:
    """For each tuned method: its label, its parameters, and their commonest values by case."""
    for label in grid.labels:
        found = {
            case_title(grid, case) if entry.cell.takes_kernel else grid.title(case): choices
            for case in grid.cases
            if (entry := grid.entries.get((case, label))) and (choices := _choices(entry))
        }
        if found:
            yield label, list(dict.fromkeys(k for each in found.values() for k in each)), found
