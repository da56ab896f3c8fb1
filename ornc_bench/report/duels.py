"""One method against each of the others, with Holm's correction over those tests alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.report.standings import difference, differences, error, has_power
from ornc_bench.report.statistics import ALPHA, DECIMALS, holm, wilcoxon_p
from ornc_bench.results.grid import Case, Grid


@dataclass(frozen=True)
class Duel:
    """Wins and losses are the control's."""

    rival: str
    wins: int
    ties: int
    losses: int
    difference: float  # of the metric: the control's minus the rival's
    p_value: float  # NaN if there is no test
    holm_p: float = np.nan  # NaN outside of the family
    has_power: bool = True

    @property
    def count(self) -> int:
        return self.wins + self.ties + self.losses

    @property
    def is_significant(self) -> bool:
        return self.has_power and self.holm_p < ALPHA


def _tally(excess_errors: Array) -> tuple[int, int, int]:
    signs = np.sign(np.nan_to_num(excess_errors.round(DECIMALS)))
    return int((signs < 0).sum()), int((signs == 0).sum()), int((signs > 0).sum())


def holm_family(grid: Grid, duels: Sequence[Duel]) -> list[Duel]:
    """Leave out the baselines, unless nothing else is there. They would only blunt the tests."""
    return [duel for duel in duels if not grid.cell_of(duel.rival).baseline] or list(duels)


def _corrected(grid: Grid, duels: Sequence[Duel]) -> list[Duel]:
    family = {duel.rival for duel in holm_family(grid, duels)}
    p_values = np.array([duel.p_value if duel.rival in family else np.nan for duel in duels])
    tested = ~np.isnan(p_values)
    p_values[tested] = holm(p_values[tested])
    return [replace(duel, holm_p=float(p)) for duel, p in zip(duels, p_values, strict=True)]


def duels_within(grid: Grid, case: Case, control: str) -> list[Duel]:
    """Trial by trial, with the t-test that `test` names."""
    entries, test = grid.scored_entries(case), grid.results.presentation.test
    if (own := entries.pop(control, None)) is None:
        return []
    duels = []
    for label, entry in entries.items():
        if len(gaps := differences(own, entry)):
            found = difference(own, entry, test)
            p_value = np.nan if test == "none" else found.p_value
            duel = Duel(label, *_tally(grid.sign * gaps), found.mean, p_value)
            duels.append(replace(duel, has_power=has_power(own, entry, test)))
    return _corrected(grid, duels)


def duels_across(grid: Grid, cases: Sequence[Case], control: str) -> list[Duel]:
    """Case by case, with Wilcoxon's test. A method loses where none of its trials finished."""
    ran = [each for case in cases if control in (each := grid.attempted_entries(case))]
    duels = []
    for label in (label for label in grid.labels if label != control):
        excess = np.array(
            [error(grid, e[control]) - error(grid, e[label]) for e in ran if label in e]
        )
        if len(excess):
            finite = excess[np.isfinite(excess)]
            mean = grid.sign * float(finite.mean()) if len(finite) else np.nan
            duels.append(Duel(label, *_tally(excess), mean, wilcoxon_p(excess)))
    return _corrected(grid, duels)


def contested_cases(grid: Grid, kernel: str, control: str) -> list[Case]:
    """Those in which the control and another method ran."""
    ran = {case: grid.attempted_entries(case) for case in grid.cases_of(kernel)}
    return [case for case, entries in ran.items() if control in entries and len(entries) > 1]


def significant_counts(grid: Grid, duels: Iterable[Duel]) -> dict[str, list[int]]:
    """For each rival, the duels in which the control is significantly better, and worse."""
    counts = {label: [0, 0] for label in grid.labels}
    for duel in duels:
        if duel.is_significant:
            counts[duel.rival][grid.sign * duel.difference > 0] += 1
    return counts
