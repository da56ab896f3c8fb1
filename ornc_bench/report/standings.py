"""Who is best in one case, and across cases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.report import statistics
from ornc_bench.report.statistics import ALPHA, DECIMALS, FEWEST_DATASETS, PairedDifference
from ornc_bench.results.grid import Case, Entry, Grid

TEST_NAMES = {"corrected": "Nadeau and Bengio's corrected t-test", "paired": "the paired t-test"}


def differences(entry: Entry, base: Entry) -> Array:
    """The entry's scores minus the base's, in the trials that both finished."""
    return np.asarray((entry.scores - base.scores).dropna()).round(DECIMALS + 3)


def _overlap(entry: Entry, test: str) -> float:
    return entry.overlap if test == "corrected" else 0.0


def difference(entry: Entry, base: Entry, test: str) -> PairedDifference:
    return statistics.paired_difference(differences(entry, base), _overlap(entry, test))


def has_power(entry: Entry, base: Entry, test: str) -> bool:
    return statistics.has_power(len(differences(entry, base)), _overlap(entry, test))


class Standing(NamedTuple):
    best: Sequence[str] = ()
    runners_up: Sequence[str] = ()  # not significantly worse
    lacks_power: bool = False


def best_and_others(grid: Grid, entries: Mapping[str, Entry]) -> tuple[list[str], list[str]]:
    """The labels that share the best mean, and the others from better to worse."""
    errors = {label: round(error(grid, entry), DECIMALS) for label, entry in entries.items()}
    order = sorted(errors, key=errors.__getitem__)
    best = [label for label in order if errors[label] == errors[order[0]]]
    return best, order[len(best) :]


def standing(grid: Grid, case: Case) -> Standing:
    """The runners-up end at the first that is significantly worse, so none has a better one above
    it that goes unmarked."""
    entries, test = grid.complete_entries(case), grid.results.presentation.test
    if len(entries) < 2:
        return Standing()
    best, others = best_and_others(grid, entries)
    leader = entries[best[0]]
    if test == "none" or not others or len(leader.scores) < 2:
        return Standing(best)
    if not has_power(entries[others[0]], leader, test):
        return Standing(best, lacks_power=True)

    def is_close(label: str) -> bool:
        entry = entries[label]
        return has_power(entry, leader, test) and difference(entry, leader, test).p_value >= ALPHA

    return Standing(best, list(takewhile(is_close, others)))


def error(grid: Grid, entry: Entry) -> float:
    """The mean of the finished trials, signed so that lower is better. Infinite with none."""
    return grid.sign * entry.mean if len(entry.scores) else np.inf


def are_distinct_datasets(cases: Sequence[Case]) -> bool:
    """Tests across cases take them for independent, which two sizes of one data set are not."""
    return len({case.dataset_label for case in cases}) == len(cases)


def case_noun(cases: Sequence[Case]) -> str:
    return "data set" if are_distinct_datasets(cases) else "case"


@dataclass(frozen=True)
class Ranking:
    """The methods of one kernel, in the cases that they all ran."""

    kernel: str
    labels: Sequence[str]
    cases: Sequence[Case]
    errors: Array  # a row for each case, and a column for each method
    with_failures: Sequence[str]
    n_left_out: int  # cases that only some methods ran

    @cached_property
    def mean_ranks(self) -> dict[str, float]:
        """The best first."""
        found = dict(zip(self.labels, statistics.ranks(self.errors).mean(axis=0), strict=True))
        return dict(sorted(found.items(), key=lambda pair: pair[1]))

    @property
    def can_be_tested(self) -> bool:
        return are_distinct_datasets(self.cases) and len(self.cases) >= FEWEST_DATASETS

    @property
    def critical_difference(self) -> float:
        return statistics.critical_difference(*self.errors.shape)

    def errors_of(self, label: str) -> Array:
        return self.errors[:, self.labels.index(label)]


def ranking(grid: Grid, kernel: str) -> Ranking | None:
    """None with fewer than two methods, or with no case that they all ran.

    Baselines stay out when they can, or any Friedman test would come out significant.
    """
    ran = {case: grid.attempted_entries(case) for case in grid.cases_of(kernel)}
    ran = {case: entries for case, entries in ran.items() if entries}
    labels = [label for label in grid.labels if any(label in each for each in ran.values())]
    learners = [label for label in labels if not grid.cell_of(label).baseline]
    labels = learners if len(learners) > 1 else labels
    shared = {case: each for case, each in ran.items() if each.keys() >= set(labels)}
    if len(labels) < 2 or not shared:
        return None
    errors = np.array([[error(grid, each[label]) for label in labels] for each in shared.values()])
    failed = [label for label in labels if not all(e[label].complete for e in shared.values())]
    return Ranking(kernel, labels, list(shared), errors, failed, len(ran) - len(shared))


def rankings(grid: Grid) -> list[Ranking]:
    """For each kernel that has several cases."""
    found = (ranking(grid, kernel) for kernel in grid.kernels)
    return [each for each in found if each and len(each.cases) > 1]


def best_first(grid: Grid) -> Grid:
    found = [each.mean_ranks for kernel in grid.kernels if (each := ranking(grid, kernel))]

    def mean_rank(label: str) -> float:
        return float(np.mean([each[label] for each in found if label in each] or np.inf))

    return grid.reordered(sorted(grid.labels, key=mean_rank))
