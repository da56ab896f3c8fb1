"""Group trials into a grid of cases by methods.

A case is what methods are compared on: one data set, condition, size, test set and kernel. Its
methods saw the same splits, so their trials pair up. A method that takes no kernel stands in the
case of every kernel.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd

from ornc_bench.learning.metrics import find_metric
from ornc_bench.runs.results.run_data import CellSummary, RunData

_CASE_COLUMNS = ("kernel", "dataset", "condition", "train_size", "test_set")


class Case(NamedTuple):
    kernel: str  # empty unless some method ran with several
    dataset_label: str
    condition: str
    train_size: str
    test_set: str


@dataclass(frozen=True)
class Entry:
    """The trials of one method in one case."""

    cell: CellSummary
    trials: Any

    @cached_property
    def scores(self) -> Any:
        return self.trials.set_index("trial")["score"].dropna()

    @cached_property
    def complete(self) -> bool:
        return bool(self.trials["score"].notna().all())

    @cached_property
    def mean(self) -> float:
        return float(self.trials["score"].mean())

    @cached_property
    def std(self) -> float:
        return float(self.trials["score"].std())

    @cached_property
    def overlap(self) -> float:
        """Nadeau and Bengio's term for trials that share rows; fresh draws share none."""
        if self.cell.data and self.cell.data.independent_trials:
            return 0.0
        return float(self.trials["n_test"].mean() / self.trials["n_train"].mean())

    def columns(self, name: str) -> dict[str, Any]:
        """Return its columns of table.csv, each named after `name`."""
        return {
            f"{name} mean": round(self.mean, 6),
            f"{name} std": round(self.std, 6),
            f"{name} trials": len(self.scores),
        }


def put_case_first(records: list[dict[str, Any]]) -> Any:
    """Make a frame of the records, with the columns that name the case first."""
    frame = pd.DataFrame(records)
    names = [name for name in _CASE_COLUMNS if name in frame]
    return frame[[*names, *frame.columns.drop(names)]]


class Grid:
    """One table's trials. They have a column `score`, which holds the metric `metric_name`."""

    def __init__(self, results: RunData, name: str, trials: Any, metric_name: str) -> None:
        self.results, self.name, self.trials = results, name, trials
        self.metric_name, self.metric = metric_name, find_metric(metric_name)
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
        size = f"size {case.train_size}" if self.sizes_vary and case.train_size else ""
        return ", ".join(filter(None, [case.dataset_label, case.condition, size, case.test_set]))

    def reorder(self, labels: Sequence[str]) -> "Grid":
        grid = copy(self)
        grid.labels = list(labels)
        return grid

    def cases_of(self, kernel: str) -> list[Case]:
        return [case for case in self.cases if case.kernel == kernel]

    def cell_of(self, label: str) -> CellSummary:
        """Return the first cell of a method."""
        return next(cell for cell in self.cells if cell.label == label)

    def attempted_entries(self, case: Case) -> dict[str, Entry]:
        """Return the case's entries whose data was there, even if every trial failed."""
        found = {label: self.entries.get((case, label)) for label in self.labels}
        return {label: entry for label, entry in found.items() if entry and entry.cell.data}

    def scored_entries(self, case: Case) -> dict[str, Entry]:
        """Return the case's entries that have a finished trial."""
        return {k: entry for k, entry in self.attempted_entries(case).items() if len(entry.scores)}

    def complete_entries(self, case: Case) -> dict[str, Entry]:
        found = {label: self.entries.get((case, label)) for label in self.labels}
        return {label: entry for label, entry in found.items() if entry and entry.complete}

    def published(self, case: Case, label: str) -> list[float] | None:
        """Return the published mean and, if there is one, standard deviation."""
        paper, entry = self.results.presentation.published, self.entries.get((case, label))
        if not paper or not entry or self.name != "table" or paper["metric"] != self.metric_name:
            return None
        if paper.get("other_methods"):
            return None
        key = "/".join(filter(None, [entry.cell.dataset, case.test_set]))
        found: list[float] | None = paper["values"].get(key, {}).get(label)
        return found

    def case_names(self) -> dict[Case, dict[str, str]]:
        """Return the columns that name each case in a CSV."""
        found = {}
        for case in self.cases:
            names = case if self.sizes_vary else case._replace(train_size="")
            found[case] = {k: text for k, text in zip(_CASE_COLUMNS, names, strict=True) if text}
        return found

    def frame(self) -> Any:
        """Make a frame with one row per case, and three columns per method."""
        records: list[dict[str, Any]] = []
        for case, record in self.case_names().items():
            for label in self.labels:
                if entry := self.entries.get((case, label)):
                    record |= entry.columns(label)
            records.append(record)
        return put_case_first(records)


def make_grids(results: RunData, metric: str | None = None) -> list[Grid]:
    """Make a grid for each table of the run, the main one first."""
    found = []
    for table, rows in results.trials.groupby("table", sort=False):
        name = results.metric_name(metric, table)
        found.append(
            Grid(results, table, rows.assign(score=results.score_table(name, table)), name)
        )
    return sorted(found, key=lambda grid: grid.name != "table")
