"""Judge a paper's claim by one rule for all, if the runs cover what should test it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ornc_bench.common.errors import listed
from ornc_bench.config.specs import Cell
from ornc_bench.report.statistics import PairedDifference, estimate_difference
from ornc_bench.report.tables.scores import name_case
from ornc_bench.runs.results.combining import list_changed_keys
from ornc_bench.runs.results.grid import Case, Entry, Grid
from ornc_bench.runs.results.run_data import CellSummary, RunData, extract_settings

# The case, the two sides' names, each trial's error on the first side minus that on the second,
# and an entry of the first. The first is the one that is claimed to be lower.
_Gaps = tuple[Case, str, Any, Entry]
_FAR = 3  # of the paper's standard deviations
_LOCATIONS = ("dataset.path", "dataset.train_list")  # of a licensed copy
_SHOWN = 3

Settings = dict[tuple[Any, ...], Mapping[str, Any]]  # by the cell's place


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
    """A claim's verdict. It has counts only if the rule gave that verdict."""

    claim: str
    verdict: str
    comparisons: Sequence[Comparison] = ()
    tally: Tally | None = None
    corrected: Tally | None = None
    mean_difference: float | None = None

    @property
    def is_partial(self) -> bool:
        return self.verdict.startswith("partial")


def name_result(difference: PairedDifference) -> str:
    """Say how one comparison ends for the claim."""
    return "win" if difference.high < 0 else "loss" if difference.low > 0 else "tie"


def _count_results(differences: Iterable[PairedDifference]) -> Tally:
    results = list(map(name_result, differences))
    return Tally(*map(results.count, ("win", "tie", "loss")))


def _select_learners(grid: Grid, case: Case) -> dict[str, Entry]:
    return {k: e for k, e in grid.complete_entries(case).items() if not e.cell.baseline}


def _covers(claim: Mapping[str, Any], condition: str) -> bool:
    return bool(claim.get("condition", condition) == condition)


def _subtract_pairs(grid: Grid, claim: Mapping[str, Any]) -> Iterator[_Gaps]:
    for case in (c for c in grid.cases if _covers(claim, c.condition)):
        entries = grid.complete_entries(case)
        for better, worse in claim["pairs"]:
            if better in entries and worse in entries:
                name = entries[better].cell.dataset
                if claim.get("licensed", name) == name:
                    margin = claim.get("margin", 0)
                    gaps = entries[better].scores - (1 + margin) * entries[worse].scores
                    sides = f"{better} against {worse}" + (f" plus {margin:.0%}" if margin else "")
                    yield case, sides, gaps, entries[better]


def _subtract_counterparts(grid: Grid, kind: str) -> Iterator[_Gaps]:
    """Subtract from each case its counterpart: the linear kernel, the smallest size, or MORPH."""
    sizes = sorted({case.train_size for case in grid.cases} - {""}, key=float)
    for case in grid.cases:
        if kind == "size":
            is_largest = bool(sizes) and case.train_size == sizes[-1]
            other = case._replace(train_size=sizes[0]) if is_largest else case
        elif kind == "dataset":
            other = case._replace(dataset_label="MORPH")
        else:
            other = case._replace(kernel="linear")
        ours, theirs = _select_learners(grid, case), _select_learners(grid, other)
        if other == case or not ours or ours.keys() != theirs.keys():
            continue
        against = f"against {name_case(grid, other)}"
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


def _list_doubts(grid: Grid, label: str) -> Iterator[str]:
    """Say where a reconstruction is too far from the paper's figure to stand for its method."""
    for case in grid.cases:
        entry, published = grid.scored_entries(case).get(label), grid.published(case, label)
        if entry and published and abs(entry.mean - published[0]) > _FAR * published[1]:
            yield f"withheld: our {label} has {entry.mean:.1f}, and the paper's {published[0]:.1f}"


def _make_comparisons(
    claim: Mapping[str, Any], experiment: str, grid: Grid
) -> Iterator[Comparison]:
    found = (
        _subtract_pairs(grid, claim)
        if "pairs" in claim
        else _subtract_counterparts(grid, claim["contrast"])
    )
    for case, sides, gaps, entry in found:
        tests = (estimate_difference(gaps.to_numpy(), overlap) for overlap in (0, entry.overlap))
        table = f"{experiment}/{grid.name}"
        yield Comparison(table, name_case(grid, case), sides, len(gaps), *tests)


def judge(
    claim: Mapping[str, Any],
    experiments: Mapping[str, Mapping[str, Grid]],
    departures: Sequence[str] = (),
) -> Judgement:
    """Judge a claim. `experiments` holds the grids of each, by their tables' names.

    With any `departures` from the experiments' own settings, there is no verdict.
    """
    text, table = claim["claim"], claim.get("table", "table")
    tables = {name: experiments.get(name, {}) for name in claim["experiments"]}
    grids = {name: each[table] for name, each in tables.items() if table in each}
    found = [each for name, grid in grids.items() for each in _make_comparisons(claim, name, grid)]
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
        if doubt := next(_list_doubts(grid, claim["rebuilt"]), None):
            return Judgement(text, doubt, found)
    tally = _count_results(c.plain for c in found)
    corrected = _count_results(c.corrected for c in found)
    mean = sum(each.plain.mean for each in found) / len(found)
    return Judgement(text, tally.verdict, found, tally, corrected, mean)


def _locate(cell: Cell | CellSummary) -> tuple[Any, ...]:
    config = cell.config
    size = config["protocol"].get("train_size")
    return config["dataset"]["name"], cell.condition, cell.kernel, size, cell.label


def _bears_on(claim: Mapping[str, Any], cell: Cell | CellSummary) -> bool:
    if cell.table != claim.get("table", "table") or not _covers(claim, cell.condition):
        return False
    if "pairs" not in claim:
        return not cell.config["method"].get("baseline")
    name = cell.config["dataset"]["name"]
    return claim.get("licensed", name) == name and any(cell.label in p for p in claim["pairs"])


def _collect_settings(claim: Mapping[str, Any], cells: Iterable[Cell | CellSummary]) -> Settings:
    return {
        _locate(cell): extract_settings(cell.config) for cell in cells if _bears_on(claim, cell)
    }


def _locate_finished(run: RunData) -> set[tuple[Any, ...]]:
    """Return the places of the cells that finished every trial that they were to run."""
    counts = run.trials[run.trials["status"] == "ok"].groupby("cell")["trial"].nunique()
    return {
        (cell.table, *_locate(cell))
        for number, cell in enumerate(run.cells)
        if counts.get(number, 0) >= (cell.config["protocol"].get("trials") or 1)
    }


def find_departures(
    claim: Mapping[str, Any], runs: Mapping[str, RunData], designs: Mapping[str, Sequence[Cell]]
) -> list[str]:
    """Say what is missing, added or changed. `designs` holds each experiment's own cells.

    A licensed data set is only missed by the claims that name it, or if a part of it ran.
    """
    n_needed = n_finished = n_added = 0
    changed: dict[str, None] = {}
    for name in claim["experiments"]:
        run = runs.get(name)
        ran = _collect_settings(claim, (cell for cell in run.cells if cell.data) if run else ())
        at_hand = {claim.get("licensed"), *(dataset for dataset, *_ in ran)}
        needed = {
            place: settings
            for place, settings in _collect_settings(claim, designs[name]).items()
            if place[0] in at_hand or not settings["dataset"].get("licensed")
        }
        finished = _locate_finished(run) if run else set()
        n_needed += len(needed)
        n_finished += sum((claim.get("table", "table"), *place) in finished for place in needed)
        n_added += len(ran.keys() - needed.keys())
        for place in (place for place in needed if place in ran):
            changed |= dict.fromkeys(list_changed_keys(ran[place], needed[place]))
    keys = [f"`{key}`" for key in changed if key not in _LOCATIONS]
    found = {
        f"{n_finished} of its {n_needed} cells ran in full": n_finished < n_needed,
        f"{n_added} other cells ran": n_added,
        f"{listed(keys, _SHOWN)} changed": keys,
    }
    return [text for text, applies in found.items() if applies]
