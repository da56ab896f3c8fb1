"""Judge a paper's claim by one rule for all, if the runs cover what should test it.

A claim is an entry of conf/published/_claims.yaml, which explains its keys. `reproduction.py` first
asks `find_departures` whether the runs match the experiments' own settings, and then calls `judge`.
That makes a paired comparison for each case and pair of methods, counts them as wins, ties and
losses, and takes the verdict from `Tally.verdict`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ornc_bench.common.errors import listed
from ornc_bench.config.specs import Cell
from ornc_bench.report.statistics import PairedDifference, estimate_difference
from ornc_bench.report.tables.values import name_case
from ornc_bench.runs.results.combining import list_changed_keys
from ornc_bench.runs.results.grid import Case, Entry, Grid
from ornc_bench.runs.results.run_data import CellSummary, RunData, extract_settings

# The case, the two sides' names, each trial's error on the first side minus that on the second,
# and an entry of the first. The first is the one that is claimed to be lower.
_Gaps = tuple[Case, str, Any, Entry]
# A reconstruction may miss the paper's figure by this many of the paper's standard deviations.
_MOST_DEVIATIONS = 3
_LOCATION_KEYS = ("dataset.path", "dataset.train_list")  # of a licensed copy; they may differ
_KEYS_SHOWN = 3  # changed keys that a verdict names

Settings = dict[tuple[Any, ...], Mapping[str, Any]]  # by the cell's place


@dataclass(frozen=True)
class Tally:
    """How many of a claim's comparisons are wins, ties and losses for it."""

    wins: int
    ties: int
    losses: int

    def __str__(self) -> str:
        return f"{self.wins} / {self.ties} / {self.losses}"

    @property
    def verdict(self) -> str:
        """The verdict by the rule: "supported", "contradicted" or "inconclusive".

        A claim is supported if at least half of its comparisons are wins, with three wins or more
        for each loss. It is contradicted if at least a quarter are losses, and they outnumber the
        wins. So 6 / 3 / 1 is supported, 2 / 5 / 3 is contradicted, and 4 / 6 / 0 is inconclusive.
        """
        total = self.wins + self.ties + self.losses
        if self.wins and 2 * self.wins >= total and self.wins >= 3 * self.losses:
            return "supported"
        if 4 * self.losses >= total and self.losses > self.wins:
            return "contradicted"
        return "inconclusive"


@dataclass(frozen=True)
class Comparison:
    """One paired test of a claim, in one case. A negative difference favours the claim."""

    table: str  # EXPERIMENT/TABLE
    case: str
    sides: str  # what is compared, such as "QP-OrNCP against KDLOR"
    n_trials: int
    plain: PairedDifference  # by the paired t-test
    corrected: PairedDifference  # with Nadeau and Bengio's correction


@dataclass(frozen=True)
class Judgement:
    """A claim's verdict, with the comparisons behind it.

    The tallies and the mean difference are None unless the verdict came from `Tally.verdict`.
    """

    claim: str
    verdict: str
    comparisons: Sequence[Comparison] = ()
    tally: Tally | None = None  # by the plain tests, which decide
    corrected: Tally | None = None  # by the corrected tests
    mean_difference: float | None = None

    @property
    def is_partial(self) -> bool:
        """Whether there is no verdict because the runs were incomplete or had other settings."""
        return self.verdict.startswith("partial")


def classify_difference(difference: PairedDifference) -> str:
    """Return "win" if the interval lies wholly below 0, "loss" if above, and otherwise "tie"."""
    return "win" if difference.high < 0 else "loss" if difference.low > 0 else "tie"


def _count_results(differences: Iterable[PairedDifference]) -> Tally:
    """Count the wins, ties and losses among these differences."""
    results = list(map(classify_difference, differences))
    return Tally(*map(results.count, ("win", "tie", "loss")))


def _select_learners(grid: Grid, case: Case) -> dict[str, Entry]:
    """Return the case's entries that finished every trial and are no baselines, by label."""
    return {k: e for k, e in grid.complete_entries(case).items() if not e.cell.baseline}


def _covers(claim: Mapping[str, Any], condition: str) -> bool:
    """Tell whether a claim applies under this condition. One that names none applies under all."""
    return bool(claim.get("condition", condition) == condition)


def _subtract_pairs(grid: Grid, claim: Mapping[str, Any]) -> Iterator[_Gaps]:
    """Yield the trial-by-trial differences of each of the claim's pairs, in each case it covers.

    Both methods must have finished every trial. A `margin` of 0.1 first raises the rival's errors
    by 10%. A claim that names a licensed data set covers only that one.
    """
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
    """Yield the trial-by-trial differences between each case and its counterpart.

    `kind` is the claim's `contrast`. "size" sets the largest training size against the smallest,
    "dataset" a data set against MORPH, and "kernel" a kernel against the linear one, each for every
    method. "spread" compares kernels too, but by the standard deviation among the methods' scores.
    Both cases must have the same methods with all trials finished. Baselines are left out.
    """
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
    """Yield a "withheld" verdict for each case in which our `label` is far from the paper's figure.

    Such a reconstruction cannot stand for the paper's method.
    """
    for case in grid.cases:
        entry, published = grid.scored_entries(case).get(label), grid.published(case, label)
        if entry and published and abs(entry.mean - published[0]) > _MOST_DEVIATIONS * published[1]:
            yield f"withheld: our {label} has {entry.mean:.1f}, and the paper's {published[0]:.1f}"


def _make_comparisons(
    claim: Mapping[str, Any], experiment: str, grid: Grid
) -> Iterator[Comparison]:
    """Yield the claim's comparisons in one experiment's grid, each by both t-tests."""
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
    """Judge a claim by its comparisons, or say in the verdict why it cannot be judged.

    `experiments` holds each experiment's grids, by their tables' names. The rule gives no verdict
    if licensed data is lacking, if nothing ran, if there are `departures` from the experiments' own
    settings, or if a reconstructed method is far from the paper's figure. Otherwise the plain
    t-tests decide, and the corrected ones are only counted.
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
    """Return a cell's place in its table: data set, condition, kernel, training size and label."""
    config = cell.config
    size = config["protocol"].get("train_size")
    return config["dataset"]["name"], cell.condition, cell.kernel, size, cell.label


def _bears_on(claim: Mapping[str, Any], cell: Cell | CellSummary) -> bool:
    """Tell whether the claim's comparisons use this cell, by its table, condition and method."""
    if cell.table != claim.get("table", "table") or not _covers(claim, cell.condition):
        return False
    if "pairs" not in claim:
        return not cell.config["method"].get("baseline")
    name = cell.config["dataset"]["name"]
    return claim.get("licensed", name) == name and any(cell.label in p for p in claim["pairs"])


def _collect_settings(claim: Mapping[str, Any], cells: Iterable[Cell | CellSummary]) -> Settings:
    """Map the place of each cell that bears on the claim to that cell's settings."""
    return {
        _locate(cell): extract_settings(cell.config) for cell in cells if _bears_on(claim, cell)
    }


def _locate_finished(run: RunData) -> set[tuple[Any, ...]]:
    """Return the table's name and the place of each cell that finished all its trials."""
    counts = run.trials[run.trials["status"] == "ok"].groupby("cell")["trial"].nunique()
    return {
        (cell.table, *_locate(cell))
        for number, cell in enumerate(run.cells)
        if counts.get(number, 0) >= (cell.config["protocol"].get("trials") or 1)
    }


def find_departures(
    claim: Mapping[str, Any], runs: Mapping[str, RunData], designs: Mapping[str, Sequence[Cell]]
) -> list[str]:
    """List in phrases how the runs depart from what the claim's experiments prescribe.

    Cells may be unfinished or added, and settings changed. An empty list means that the claim can
    be judged. `runs` and `designs` hold what ran and the prescribed cells, by the experiment's
    name. A licensed data set is only missed by the claims that name it, or if a part of it ran.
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
    keys = [f"`{key}`" for key in changed if key not in _LOCATION_KEYS]
    found = {
        f"{n_finished} of its {n_needed} cells ran in full": n_finished < n_needed,
        f"{n_added} other cells ran": n_added,
        f"{listed(keys, _KEYS_SHOWN)} changed": keys,
    }
    return [text for text, applies in found.items() if applies]
