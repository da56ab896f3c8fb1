"""Group a run's trials into a grid of cases by methods, from which tables and figures are made.

A case is what methods are compared on: one data set, condition, size, test set and kernel. Its
methods saw the same splits, so their trials pair up. A method that takes no kernel stands in the
case of every kernel. `report/` and `Results.table` start from `make_grids`.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd

from ornc_bench.runs.results.run_data import CellSummary, RunData

_CASE_COLUMNS = ("kernel", "dataset", "condition", "train_size", "test_set")


class Case(NamedTuple):
    """What methods are compared on: one row of a grid. A part that does not apply is ""."""

    kernel: str  # empty unless some method ran with several
    dataset_label: str
    condition: str
    train_size: str
    test_set: str


@dataclass(frozen=True)
class Entry:
    """The trials of one method in one case, as rows of trials.csv with a column `score`."""

    cell: CellSummary
    trials: Any

    @cached_property
    def scores(self) -> Any:
        """Each split's score, as a Series by trial number, without the splits that have none.

        A split that was repeated has the mean over its seeds. The tests take these, since another
        seed tells nothing of other rows.
        """
        return self.trials.groupby("trial", sort=False)["score"].mean().dropna()

    @cached_property
    def n_scored(self) -> int:
        """The number of trials that have a score, with each repeat of a split counted."""
        return int(self.trials["score"].count())

    @cached_property
    def n_splits(self) -> int:
        """The number of splits that were tried."""
        return int(self.trials["trial"].nunique())

    @cached_property
    def complete(self) -> bool:
        """Whether every trial has a score."""
        return bool(self.trials["score"].notna().all())

    @cached_property
    def mean(self) -> float:
        """The mean of the scores that there are, or NaN if there is none."""
        return float(self.trials["score"].mean())

    @cached_property
    def std(self) -> float:
        """The sample standard deviation of the scores, or NaN with fewer than two."""
        return float(self.trials["score"].std())

    @cached_property
    def overlap(self) -> float:
        """Nadeau and Bengio's correction for trials that share rows: test size over training size.

        It is 0 if each trial drew its own data.
        """
        if self.cell.data and self.cell.data.independent_trials:
            return 0.0
        return float(self.trials["n_test"].mean() / self.trials["n_train"].mean())

    def columns(self, name: str) -> dict[str, Any]:
        """Return its table.csv columns: "NAME mean", "NAME std" and "NAME trials" (scored)."""
        return {
            f"{name} mean": round(self.mean, 6),
            f"{name} std": round(self.std, 6),
            f"{name} trials": self.n_scored,
        }


def put_case_first(records: list[dict[str, Any]]) -> Any:
    """Make a frame with a row for each dict, and with the columns that name the case first."""
    frame = pd.DataFrame(records)
    names = [name for name in _CASE_COLUMNS if name in frame]
    return frame[[*names, *frame.columns.drop(names)]]


class Grid:
    """The trials of one of a run's tables, arranged by case and method, and scored by one metric.

    `trials` has a column `score`, which holds the metric `metric_name`. `entries` maps a case and a
    method's label to its `Entry`, and `cases` and `labels` give their order. A score times `sign`
    is lower when it is better. `sizes_vary` tells whether some data set ran with several training
    sizes.
    """

    def __init__(self, results: RunData, name: str, trials: Any, metric_name: str) -> None:
        self.results, self.name, self.trials = results, name, trials
        self.metric_name, self.metric = metric_name, results.metric_named(metric_name)
        self.sign = -1 if self.metric.higher_is_better else 1
        self.cells: list[CellSummary] = [
            results.cells[number] for number in trials["cell"].unique()
        ]
        self.entries = dict(self._entries())
        self.labels: list[str] = list(dict.fromkeys(label for _, label in self.entries))
        cases = list(dict.fromkeys(case for case, _ in self.entries))
        self.kernels = list(dict.fromkeys(case.kernel for case in cases))
        datasets = list(dict.fromkeys(case.dataset_label for case in cases))
        self.cases = sorted(
            cases, key=lambda c: (self.kernels.index(c.kernel), datasets.index(c.dataset_label))
        )
        sizes = trials.groupby(["dataset_label", "condition"])["train_size"].nunique(dropna=False)
        self.sizes_vary = bool(sizes.max() > 1)

    def _entries(self) -> Iterator[tuple[tuple[Case, str], Entry]]:
        """Yield each case and method's label with the entry that holds its trials.

        The kernel is part of the case only if some method ran with several. A method that takes no
        kernel then has the same trials under each.
        """
        found: dict[tuple[Case, str], list[Any]] = {}
        by_kernel = self.trials.groupby(["label", "condition"])["kernel"].nunique().max() > 1
        kernels_of: dict[tuple[str, str], dict[str, None]] = {}
        for cell in (cell for cell in self.cells if cell.takes_kernel):
            kernels_of.setdefault((cell.dataset_label, cell.condition), {})[cell.kernel] = None
        for (number, test_set), rows in self.trials.groupby(["cell", "test_set"], sort=False):
            cell = self.results.cells[number]
            # An absent data set takes one row, however many sizes were asked for.
            size = "" if cell.data is None or cell.train_size is None else str(cell.train_size)
            kernels = [cell.kernel]
            if not cell.takes_kernel:
                kernels = list(kernels_of.get((cell.dataset_label, cell.condition), kernels))
            for kernel in kernels if by_kernel else [""]:
                case = Case(kernel, cell.dataset_label, cell.condition, size, test_set)
                found.setdefault((case, cell.label), []).append(rows)
        for key, parts in found.items():
            yield key, Entry(self.results.cells[parts[0]["cell"].iloc[0]], pd.concat(parts))

    def title(self, case: Case) -> str:
        """Return a case's name for a reader, such as "MachineCPU, size 50".

        It omits the kernel, and shows the size only if sizes vary.
        """
        size = f"size {case.train_size}" if self.sizes_vary and case.train_size else ""
        return ", ".join(filter(None, [case.dataset_label, case.condition, size, case.test_set]))

    def reorder(self, labels: Sequence[str]) -> "Grid":
        """Return a shallow copy of the grid that lists the methods in the order of `labels`."""
        grid = copy(self)
        grid.labels = list(labels)
        return grid

    def cases_of(self, kernel: str) -> list[Case]:
        """Return the cases under one of `kernels`, in order."""
        return [case for case in self.cases if case.kernel == kernel]

    def cell_of(self, label: str) -> CellSummary:
        """Return the first cell of the method with this label."""
        return next(cell for cell in self.cells if cell.label == label)

    def attempted_entries(self, case: Case) -> dict[str, Entry]:
        """Return by label the case's entries whose data was there, even if every trial failed."""
        found = {label: self.entries.get((case, label)) for label in self.labels}
        return {label: entry for label, entry in found.items() if entry and entry.cell.data}

    def scored_entries(self, case: Case) -> dict[str, Entry]:
        """Return by label the case's entries in which at least one trial has a score."""
        return {k: entry for k, entry in self.attempted_entries(case).items() if len(entry.scores)}

    def complete_entries(self, case: Case) -> dict[str, Entry]:
        """Return by label the case's entries in which every trial has a score."""
        found = {label: self.entries.get((case, label)) for label in self.labels}
        return {label: entry for label, entry in found.items() if entry and entry.complete}

    def published(self, case: Case, label: str) -> list[float] | None:
        """Return a paper's result for this case and method: [mean] or [mean, standard deviation].

        It is None if there is none, or if this is not the main table under the paper's metric. It
        is also None if the paper's results are marked as `other_methods`, which are shown as
        methods of their own.
        """
        paper, entry = self.results.presentation.published, self.entries.get((case, label))
        if not paper or not entry or self.name != "table" or paper["metric"] != self.metric_name:
            return None
        if paper.get("other_methods"):
            return None
        key = "/".join(filter(None, [entry.cell.dataset, case.test_set]))
        found: list[float] | None = paper["values"].get(key, {}).get(label)
        return found

    def case_names(self) -> dict[Case, dict[str, str]]:
        """Return for each case the columns that name it in a CSV, with their values.

        Empty parts are left out, and so is the size unless sizes vary.
        """
        found = {}
        for case in self.cases:
            names = case if self.sizes_vary else case._replace(train_size="")
            found[case] = {k: text for k, text in zip(_CASE_COLUMNS, names, strict=True) if text}
        return found

    def frame(self) -> Any:
        """Make a frame with a row per case, and each method's mean, deviation and trial count."""
        records: list[dict[str, Any]] = []
        for case, record in self.case_names().items():
            for label in self.labels:
                if entry := self.entries.get((case, label)):
                    record |= entry.columns(label)
            records.append(record)
        return put_case_first(records)


def make_grids(results: RunData, metric: str | None = None) -> list[Grid]:
    """Make a grid for each table of the run, with the main one, named "table", first.

    The trials are scored by `metric`, or by the run's default if that is None.
    """
    found = []
    for table, rows in results.trials.groupby("table", sort=False):
        name = results.metric_name(metric, table)
        found.append(
            Grid(results, table, rows.assign(score=results.score_table(name, table)), name)
        )
    return sorted(found, key=lambda grid: grid.name != "table")
