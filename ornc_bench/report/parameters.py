"""What the searches chose, for the page."""

from collections.abc import Iterator
from typing import Any

from ornc_bench.report.tables.marks import case_title
from ornc_bench.report.text import spelled
from ornc_bench.results.grid import Entry, Grid

_GROUPS = ("preprocess", "kernel", "method")


def _commonest(chosen: Any) -> str:
    counts = chosen.value_counts()
    return f"{spelled(counts.index[0])} ({counts.iloc[0]}/{len(chosen)})"


def _choices(entry: Entry) -> dict[str, str]:
    config, trials = entry.cell.config, entry.trials
    keys = [
        f"{group}.{name}" for group in _GROUPS for name in config.get(group, {}).get("search", {})
    ]
    chosen = {key: trials[key].dropna() for key in keys if key in trials}
    return {key.removeprefix("method."): _commonest(c) for key, c in chosen.items() if len(c)}


def chosen_parameters(grid: Grid) -> Iterator[tuple[str, list[str], dict[str, dict[str, str]]]]:
    """For each tuned method: its label, its parameters, and their commonest values by case."""
    for label in grid.labels:
        found = {
            case_title(grid, case): choices
            for case in grid.cases
            if (entry := grid.entries.get((case, label))) and (choices := _choices(entry))
        }
        if found:
            yield label, list(dict.fromkeys(k for each in found.values() for k in each)), found
