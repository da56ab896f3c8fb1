"""Find who is best in one case and across cases, and set one method against the others.

This module applies the tests of `statistics.py` to a grid. The tables, the figures and the findings
all take their comparisons from it. An *error* is a mean score, signed so that lower is better. A
*standing* is a method's place in one case, from 1 for the best. The report calls that a rank, but
in the code a rank is a class's position. A *duel* sets one method, the control, against one rival.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.report.statistics import (
    ALPHA,
    DECIMALS,
    FEWEST_DATASETS,
    PairedDifference,
    adjust_by_holm,
    assign_standings,
    compute_critical_difference,
    compute_wilcoxon_p,
    estimate_difference,
    has_power,
    signed_ranks,
)
from ornc_bench.runs.results.grid import Case, Entry, Grid

TEST_NAMES = {"corrected": "Nadeau and Bengio's corrected t-test", "paired": "the paired t-test"}


def subtract_scores(entry: Entry, base: Entry) -> Array:
    """Subtract the base's scores from the entry's, in the trials that both finished."""
    return np.asarray((entry.scores - base.scores).dropna()).round(DECIMALS + 3)


def _get_overlap(entry: Entry, test: str) -> float:
    """Return Nadeau and Bengio's term for shared rows if `test` is "corrected", and else 0."""
    return entry.overlap if test == "corrected" else 0.0


def compare_entries(entry: Entry, base: Entry, test: str) -> PairedDifference:
    """Estimate the entry's score minus the base's, by a t-test on the trials that both finished.

    The test allows for overlapping trials if `test` is "corrected", and is the plain paired one
    otherwise.
    """
    return estimate_difference(subtract_scores(entry, base), _get_overlap(entry, test))


def can_tell_apart(entry: Entry, base: Entry, test: str) -> bool:
    """Tell whether the test has any power on the trials that both entries finished."""
    return has_power(len(subtract_scores(entry, base)), _get_overlap(entry, test))


class Leaders(NamedTuple):
    """The methods that a table marks in one case, by their labels."""

    best: Sequence[str] = ()
    runners_up: Sequence[str] = ()  # not significantly worse
    lacks_power: bool = False  # the test could tell nothing apart, so there are no runners-up


def split_off_best(grid: Grid, entries: Mapping[str, Entry]) -> tuple[list[str], list[str]]:
    """Return the labels that share the best mean, and the others from better to worse."""
    errors = {
        label: round(measure_error(grid, entry), DECIMALS) for label, entry in entries.items()
    }
    order = sorted(errors, key=errors.__getitem__)
    best = [label for label in order if errors[label] == errors[order[0]]]
    return best, order[len(best) :]


def find_leaders(grid: Grid, case: Case) -> Leaders:
    """Find a case's best methods, and the runners-up that are not significantly worse.

    Only methods that finished every trial count, and with fewer than two nothing is marked. The
    runners-up end at the first method that is significantly worse, so no unmarked method has a
    better mean than a marked one.
    """
    entries, test = grid.complete_entries(case), grid.results.presentation.test
    if len(entries) < 2:
        return Leaders()
    best, others = split_off_best(grid, entries)
    leader = entries[best[0]]
    if test == "none" or not others or len(leader.scores) < 2:
        return Leaders(best)
    if not can_tell_apart(entries[others[0]], leader, test):
        return Leaders(best, lacks_power=True)

    def is_close(label: str) -> bool:
        entry = entries[label]
        return (
            can_tell_apart(entry, leader, test)
            and compare_entries(entry, leader, test).p_value >= ALPHA
        )

    return Leaders(best, list(takewhile(is_close, others)))


def measure_error(grid: Grid, entry: Entry) -> float:
    """Return the finished trials' mean, signed so that lower is better. With none, infinity."""
    return grid.sign * entry.mean if len(entry.scores) else np.inf


def are_distinct_datasets(cases: Sequence[Case]) -> bool:
    """Tell whether each case has its own data set, as the tests across cases assume."""
    return len({case.dataset_label for case in cases}) == len(cases)


def choose_case_noun(cases: Sequence[Case]) -> str:
    """Return "data set" if each case has its own, and else "case", for use in a sentence."""
    return "data set" if are_distinct_datasets(cases) else "case"


@dataclass(frozen=True)
class Standings:
    """The errors and standings of one kernel's methods, in the cases that they all ran."""

    kernel: str
    labels: Sequence[str]
    cases: Sequence[Case]
    errors: Array  # a row for each case, and a column for each method
    with_failures: Sequence[str]  # the labels of methods with a failed trial
    n_left_out: int  # cases that only some methods ran

    @cached_property
    def means(self) -> dict[str, float]:
        """Each method's mean standing, with the best first."""
        found = dict(zip(self.labels, assign_standings(self.errors).mean(axis=0), strict=True))
        return dict(sorted(found.items(), key=lambda pair: pair[1]))

    @property
    def can_be_tested(self) -> bool:
        """Whether there are enough distinct data sets for Friedman's and Nemenyi's tests."""
        return are_distinct_datasets(self.cases) and len(self.cases) >= FEWEST_DATASETS

    @property
    def critical_difference(self) -> float:
        """The least gap between two mean standings that Nemenyi's test finds significant."""
        return compute_critical_difference(*self.errors.shape)

    def errors_of(self, label: str) -> Array:
        """Return one method's error in each case."""
        return self.errors[:, self.labels.index(label)]


def compute_standings(grid: Grid, kernel: str) -> Standings | None:
    """Compute one kernel's standings, or return None without two methods and a case that all ran.

    Baselines are left out if two other methods remain, or any Friedman test would come out
    significant.
    """
    ran = {case: grid.attempted_entries(case) for case in grid.cases_of(kernel)}
    ran = {case: entries for case, entries in ran.items() if entries}
    labels = [label for label in grid.labels if any(label in each for each in ran.values())]
    learners = [label for label in labels if not grid.cell_of(label).baseline]
    labels = learners if len(learners) > 1 else labels
    shared = {case: each for case, each in ran.items() if each.keys() >= set(labels)}
    if len(labels) < 2 or not shared:
        return None
    errors = np.array(
        [[measure_error(grid, each[label]) for label in labels] for each in shared.values()]
    )
    failed = [label for label in labels if not all(e[label].complete for e in shared.values())]
    return Standings(kernel, labels, list(shared), errors, failed, len(ran) - len(shared))


def list_standings(grid: Grid) -> list[Standings]:
    """List the standings of each kernel that has several cases."""
    found = (compute_standings(grid, kernel) for kernel in grid.kernels)
    return [each for each in found if each and len(each.cases) > 1]


def sort_best_first(grid: Grid) -> Grid:
    """Return a copy of the grid with its methods sorted by mean standing, averaged over kernels.

    Methods that have no standing, as baselines usually do not, come last.
    """
    found = [each.means for kernel in grid.kernels if (each := compute_standings(grid, kernel))]

    def average(label: str) -> float:
        return float(np.mean([each[label] for each in found if label in each] or np.inf))

    return grid.reorder(sorted(grid.labels, key=average))


@dataclass(frozen=True)
class Duel:
    """The result of comparing the control with one rival.

    Wins and losses are the control's. They count trials within one case, and cases across several.
    """

    rival: str
    wins: int
    ties: int
    losses: int
    difference: float  # of the metric: the control's minus the rival's
    p_value: float  # NaN if there is no test
    holm_p: float = np.nan  # after Holm's correction; NaN if that leaves this duel out
    has_power: bool = True
    leads_by_rank: bool = False  # across cases: Wilcoxon's signed ranks are in the control's favour

    @property
    def count(self) -> int:
        """The number of trials or cases that were compared."""
        return self.wins + self.ties + self.losses

    @property
    def is_significant(self) -> bool:
        """Whether the test has power, and its p after Holm's correction is below `ALPHA`."""
        return self.has_power and self.holm_p < ALPHA


def _count_outcomes(excess_errors: Array) -> tuple[int, int, int]:
    """Count the control's wins, ties and losses, given its errors minus the rival's.

    NaN, which arises where both methods failed, counts as a tie.
    """
    signs = np.sign(np.nan_to_num(excess_errors.round(DECIMALS)))
    return int((signs < 0).sum()), int((signs == 0).sum()), int((signs > 0).sum())


def select_holm_family(grid: Grid, duels: Sequence[Duel]) -> list[Duel]:
    """Select the duels that Holm's correction covers: those whose rival is no baseline.

    Baselines would only blunt the other tests. If every rival is a baseline, all duels are
    selected.
    """
    return [duel for duel in duels if not grid.cell_of(duel.rival).baseline] or list(duels)


def _correct_by_holm(grid: Grid, duels: Sequence[Duel]) -> list[Duel]:
    """Return the duels with `holm_p` set. It stays NaN for the untested, and outside the family."""
    family = {duel.rival for duel in select_holm_family(grid, duels)}
    p_values = np.array([duel.p_value if duel.rival in family else np.nan for duel in duels])
    tested = ~np.isnan(p_values)
    p_values[tested] = adjust_by_holm(p_values[tested])
    return [replace(duel, holm_p=float(p)) for duel, p in zip(duels, p_values, strict=True)]


def duel_within_case(grid: Grid, case: Case, control: str) -> list[Duel]:
    """Compare the control with each rival trial by trial, by the t-test that the run asks for.

    A rival that shares no finished trial with the control gets no duel. So the list is empty if the
    control has no score in this case.
    """
    entries, test = grid.scored_entries(case), grid.results.presentation.test
    if (own := entries.pop(control, None)) is None:
        return []
    duels = []
    for label, entry in entries.items():
        if len(gaps := subtract_scores(own, entry)):
            found = compare_entries(own, entry, test)
            p_value = np.nan if test == "none" else found.p_value
            duel = Duel(label, *_count_outcomes(grid.sign * gaps), found.mean, p_value)
            duels.append(replace(duel, has_power=can_tell_apart(own, entry, test)))
    return _correct_by_holm(grid, duels)


def duel_across_cases(grid: Grid, cases: Sequence[Case], control: str) -> list[Duel]:
    """Compare the control with each rival case by case, by Wilcoxon's test.

    Each duel covers the cases that both methods ran. A method loses where none of its trials
    finished, and such a case is left out of the mean difference.
    """
    ran = [each for case in cases if control in (each := grid.attempted_entries(case))]
    duels = []
    for label in (label for label in grid.labels if label != control):
        excess = np.array(
            [
                measure_error(grid, e[control]) - measure_error(grid, e[label])
                for e in ran
                if label in e
            ]
        )
        if len(excess):
            finite = excess[np.isfinite(excess)]
            mean = grid.sign * float(finite.mean()) if len(finite) else np.nan
            duel = Duel(label, *_count_outcomes(excess), mean, compute_wilcoxon_p(excess))
            duels.append(replace(duel, leads_by_rank=signed_ranks(excess).sum() < 0))
    return _correct_by_holm(grid, duels)


def find_contested_cases(grid: Grid, kernel: str, control: str) -> list[Case]:
    """List the cases in which the control and another method ran."""
    ran = {case: grid.attempted_entries(case) for case in grid.cases_of(kernel)}
    return [case for case, entries in ran.items() if control in entries and len(entries) > 1]


def count_significant(grid: Grid, duels: Iterable[Duel]) -> dict[str, list[int]]:
    """Map each method's label to the control's significant [wins, losses] against it."""
    counts = {label: [0, 0] for label in grid.labels}
    for duel in duels:
        if duel.is_significant:
            counts[duel.rival][grid.sign * duel.difference > 0] += 1
    return counts
