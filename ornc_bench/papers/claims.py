"""Judge a paper's claim from paired differences, by one rule for all claims."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ornc_bench.report.statistics import PairedDifference, paired_difference
from ornc_bench.report.tables.marks import case_title
from ornc_bench.results.grid import Case, Entry, Grid

# The case, the two sides' names, each trial's error on the first side minus that on the second,
# and an entry of the first. The first is the one that is claimed to be lower.
_Gaps = tuple[Case, str, Any, Entry]
_FAR = 3  # of the paper's standard deviations


@dataclass(frozen=True)
class Tally:
    wins: int
    ties: int
    losses: int

    def __str__(self) -> str:
        return f"{self.wins} / {self.ties} / {self.losses}"

    @property
    def verdict(self) -> str:
        total = self.wins + self.ties + self.losses
        if self.wins and 2 * self.wins >= total and self.wins >= 3 * self.losses:
            return "supported"
        if 4 * self.losses >= total and self.losses > self.wins:
            return "contradicted"
        return "inconclusive"


@dataclass(frozen=True)
class Comparison:
    table: str  # EXPERIMENT/TABLE
    case: str
    sides: str
    n_trials: int
    plain: PairedDifference
    corrected: PairedDifference


@dataclass(frozen=True)
class Judgement:
    """It has counts only if it has a verdict by the rule."""

    claim: str
    verdict: str
    comparisons: Sequence[Comparison] = ()
    tally: Tally | None = None
    corrected: Tally | None = None
    mean_difference: float | None = None

    @property
    def is_partial(self) -> bool:
        return self.verdict.startswith("partial")


def result(difference: PairedDifference) -> str:
    """Say how one comparison ends for the claim."""
    return "win" if difference.high < 0 else "loss" if difference.low > 0 else "tie"


def _tally(differences: Iterable[PairedDifference]) -> Tally:
    results = list(map(result, differences))
    return Tally(*map(results.count, ("win", "tie", "loss")))


def _learners(grid: Grid, case: Case) -> dict[str, Entry]:
    return {k: e for k, e in grid.complete_entries(case).items() if not e.cell.baseline}


def _pairs(grid: Grid, claim: Mapping[str, Any]) -> Iterator[_Gaps]:
    for case in grid.cases:
        entries = grid.complete_entries(case)
        for better, worse in claim["pairs"]:
            if better in entries and worse in entries:
                name = entries[better].cell.dataset
                if claim.get("licensed", name) == name:
                    margin = claim.get("margin", 0)
                    gaps = entries[better].scores - (1 + margin) * entries[worse].scores
                    sides = f"{better} against {worse}" + (f" plus {margin:.0%}" if margin else "")
                    yield case, sides, gaps, entries[better]


def _contrasts(grid: Grid, kind: str) -> Iterator[_Gaps]:
    """Each case against its counterpart: the linear kernel, the smallest size, or MORPH."""
    sizes = sorted({case.train_size for case in grid.cases} - {""}, key=float)
    for case in grid.cases:
        if kind == "size":
            is_largest = bool(sizes) and case.train_size == sizes[-1]
            other = case._replace(train_size=sizes[0]) if is_largest else case
        elif kind == "dataset":
            other = case._replace(dataset_label="MORPH")
        else:
            other = case._replace(kernel="linear")
        ours, theirs = _learners(grid, case), _learners(grid, other)
        if other == case or not ours or ours.keys() != theirs.keys():
            continue
        against = f"against {case_title(grid, other)}"
        if kind == "spread":
            spreads = [
                pd.concat([e.scores for e in side.values()], axis=1).std(axis=1)
                for side in (ours, theirs)
            ]
            yield (
                case,
                f"the methods' deviation, {against}",
                spreads[0] - spreads[1],
                next(iter(ours.values())),
            )
        else:
            for label, entry in ours.items():
                yield case, f"{label}, {against}", entry.scores - theirs[label].scores, entry


def _doubts(grid: Grid, label: str) -> Iterator[str]:
    """Where a reconstruction is too far from the paper's own figure to stand for its method."""
    for case in grid.cases:
        entry, published = grid.scored_entries(case).get(label), grid.published(case, label)
        if entry and published and abs(entry.mean - published[0]) > _FAR * published[1]:
            yield f"withheld: our {label} has {entry.mean:.1f}, and the paper's {published[0]:.1f}"


def _comparisons(claim: Mapping[str, Any], experiment: str, grid: Grid) -> Iterator[Comparison]:
    found = _pairs(grid, claim) if "pairs" in claim else _contrasts(grid, claim["contrast"])
    for case, sides, gaps, entry in found:
        tests = (paired_difference(gaps.to_numpy(), overlap) for overlap in (0, entry.overlap))
        table = f"{experiment}/{grid.name}"
        yield Comparison(table, case_title(grid, case), sides, len(gaps), *tests)


def judge(
    claim: Mapping[str, Any],
    experiments: Mapping[str, Mapping[str, Grid]],
    departures: Sequence[str] = (),
) -> Judgement:
    """`experiments` holds the grids of each, by their tables' names.

    With any `departures` from the experiments' own settings, there is no verdict.
    """
    text, table = claim["claim"], claim.get("table", "table")
    tables = {name: experiments.get(name, {}) for name in claim["experiments"]}
    grids = {name: each[table] for name, each in tables.items() if table in each}
    found = [each for name, grid in grids.items() for each in _comparisons(claim, name, grid)]
    # A single trial has no interval. It is a tie where nothing else was run, as on FERET.
    found = [each for each in found if each.n_trials > 1] or found
    ran = {cell.dataset for grid in grids.values() for cell in grid.cells if cell.data}
    if "licensed" in claim and claim["licensed"] not in ran:
        return Judgement(text, "not testable without licensed data")
    if not ran:
        return Judgement(text, "not run")
    if departures or not found:
        return Judgement(text, f"partial: {'; '.join(departures) or 'no comparison ran'}", found)
    for grid in grids.values() if "rebuilt" in claim else ():
        if doubt := next(_doubts(grid, claim["rebuilt"]), None):
            return Judgement(text, doubt, found)
    tally, corrected = _tally(c.plain for c in found), _tally(c.corrected for c in found)
    mean = sum(each.plain.mean for each in found) / len(found)
    return Judgement(text, tally.verdict, found, tally, corrected, mean)
