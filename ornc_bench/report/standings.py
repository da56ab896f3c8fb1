"""Who is best in one case, and across data sets."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ornc_bench.report.statistics import (
    ALPHA,
    PairedDifference,
    Ranking,
    paired_difference,
    rank_methods,
)
from ornc_bench.results.grid import Case, Entry, Grid


def difference(entry: Entry, base: Entry, *, corrected: bool) -> PairedDifference:
    """The entry's scores minus the base's, trial by trial."""
    differences = (entry.scores - base.scores).dropna().to_numpy()
    return paired_difference(differences, entry.overlap if corrected else 0.0)


def standing(grid: Grid, case: Case) -> tuple[set[str], set[str]]:
    """The best methods, and the others that are not significantly worse."""
    entries = grid.complete_entries(case)
    if len(entries) < 2:
        return set(), set()
    leader = min(entries.values(), key=lambda entry: grid.sign * entry.mean)
    best = {label for label, entry in entries.items() if abs(entry.mean - leader.mean) < 1e-12}
    close = {
        label
        for label, entry in entries.items()
        if difference(entry, leader, corrected=True).p_value >= ALPHA
    }
    return best, close - best


class RankedMethods(NamedTuple):
    labels: Sequence[str]
    n_datasets: int
    ranking: Ranking


def ranked_methods(grid: Grid, kernel: str) -> RankedMethods | None:
    """None unless there are several data sets, each with one case.

    Baselines stay out when they can, or any Friedman test would come out significant.
    """
    rows = [grid.complete_entries(case) for case in grid.cases if case.kernel == kernel]
    names = [case.dataset_label for case in grid.cases if case.kernel == kernel]
    rows = [row for row in rows if row]
    labels = [label for label in grid.labels if all(label in row for row in rows)]
    if len(set(names)) < len(names) or len(rows) < 2 or len(labels) < 2:
        return None
    learners = [label for label in labels if not rows[0][label].cell.baseline]
    labels = learners if len(learners) > 1 else labels
    errors = np.array([[grid.sign * row[label].mean for label in labels] for row in rows])
    return RankedMethods(labels, len(rows), rank_methods(errors))
