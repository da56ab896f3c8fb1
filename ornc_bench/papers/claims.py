"""Judge a paper's claim from paired differences, by one rule for all claims."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ornc_bench.report.statistics import PairedDifference, paired_difference
from ornc_bench.results.grid import Case, Entry, Grid

# Each trial's error on the side claimed to be lower, minus the other's; and an entry of the first.
_Comparison = tuple[Any, Entry]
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
class Judgement:
    claim: str
    verdict: str
    tally: Tally | None = None
    corrected: Tally | None = None
    mean_difference: float | None = None


def _tally(differences: Sequence[PairedDifference]) -> Tally:
    wins, losses = sum(d.high < 0 for d in differences), sum(d.low > 0 for d in differences)
    return Tally(wins, len(differences) - wins - losses, losses)


def _learners(grid: Grid, case: Case) -> dict[str, Entry]:
    return {k: e for k, e in grid.complete_entries(case).items() if not e.cell.baseline}


def _pairs(grid: Grid, claim: Mapping[str, Any]) -> Iterator[_Comparison]:
    for case in grid.cases:
        entries = grid.complete_entries(case)
        for better, worse in claim["pairs"]:
            if better in entries and worse in entries:
                name = entries[better].cell.dataset
                if claim.get("licensed", name) == name:
                    limit = (1 + claim.get("margin", 0)) * entries[worse].scores
                    yield entries[better].scores - limit, entries[better]


def _contrasts(grid: Grid, kind: str) -> Iterator[_Comparison]:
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
        if kind == "spread":
            spreads = [
                pd.concat([e.scores for e in side.values()], axis=1).std(axis=1)
                for side in (ours, theirs)
            ]
            yield spreads[0] - spreads[1], next(iter(ours.values()))
        else:
            yield from (
                (entry.scores - theirs[label].scores, entry) for label, entry in ours.items()
            )


def _doubts(grid: Grid, label: str) -> Iterator[str]:
    """Where a reconstruction is too far from the paper's own figure to stand for its method."""
    for case in grid.cases:
        entry, published = grid.scored_entries(case).get(label), grid.published(case, label)
        if entry and published and abs(entry.mean - published[0]) > _FAR * published[1]:
            yield f"withheld: our {label} has {entry.mean:.1f}, and the paper's {published[0]:.1f}"


def judge(claim: Mapping[str, Any], experiments: Mapping[str, Mapping[str, Grid]]) -> Judgement:
    """`experiments` holds the grids of each, by their tables' names."""
    tables = (experiments.get(name, {}) for name in claim["experiments"])
    grids = [each[name] for each in tables if (name := claim.get("table", "table")) in each]
    for grid in grids if "rebuilt" in claim else ():
        if doubt := next(_doubts(grid, claim["rebuilt"]), None):
            return Judgement(claim["claim"], doubt)
    found = [
        comparison
        for grid in grids
        for comparison in (
            _pairs(grid, claim) if "pairs" in claim else _contrasts(grid, claim["contrast"])
        )
    ]
    if not found:
        return Judgement(
            claim["claim"],
            "not testable without licensed data" if "licensed" in claim else "not run",
        )
    # A single trial has no interval. It is a tie where nothing else was run, as on FERET.
    found = [each for each in found if len(each[0]) > 1] or found
    plain = [paired_difference(differences.to_numpy()) for differences, _ in found]
    corrected = [paired_difference(d.to_numpy(), entry.overlap) for d, entry in found]
    tally = _tally(plain)
    mean = sum(each.mean for each in plain) / len(plain)
    return Judgement(claim["claim"], tally.verdict, tally, _tally(corrected), mean)
