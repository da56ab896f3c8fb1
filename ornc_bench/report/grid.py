"""Group trials into a grid of cases by methods.

A case is what methods are compared on: one data set, condition, size, test set and kernel. Its
methods saw the same splits, so their trials pair up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ornc_bench.report.folder import Run
from ornc_bench.report.statistics import (
    ALPHA,
    PairedDifference,
    Ranking,
    paired_difference,
    rank_methods,
)

_KERNEL_TITLES = {"rbf": "RBF"}


class Case(NamedTuple):
    kernel: str  # empty unless some method ran with several
    dataset_label: str
    condition: str
    train_size: str
    test_set: str


def kernel_title(kernel: str) -> str:
    return _KERNEL_TITLES.get(kernel, kernel)


@dataclass(frozen=True)
class Entry:
    """The trials of one method in one case."""

    trials: Any

    @property
    def setup(self) -> Any:
        return self.trials["setup"].iloc[0]

    @property
    def scores(self) -> Any:
        return self.trials.set_index("trial")["score"].dropna()

    @property
    def complete(self) -> bool:
        return bool(self.trials["score"].notna().all())

    @property
    def mean(self) -> float:
        return float(self.trials["score"].mean())

    @property
    def std(self) -> float:
        return float(self.trials["score"].std())

    @property
    def overlap(self) -> float:
        """Nadeau and Bengio's term for trials that share rows; fresh draws share none."""
        if self.setup["data"]["independent_trials"]:
            return 0.0
        return float(self.trials["n_test"].mean() / self.trials["n_train"].mean())

    def minus(self, other: "Entry", *, corrected: bool) -> PairedDifference:
        differences = (self.scores - other.scores).dropna().to_numpy()
        return paired_difference(differences, self.overlap if corrected else 0.0)


class Grid:
    def __init__(self, run: Run, table: str = "table") -> None:
        self.run, self.name = run, table
        self.trials = run.trials[run.trials["table"] == table]
        by_kernel = self.trials.groupby(["label", "condition"])["kernel"].nunique().max() > 1
        keyed = self.trials if by_kernel else self.trials.assign(kernel="")
        # An absent data set takes one row, however many sizes were asked for.
        absent = keyed["status"] == "unavailable"
        keyed = keyed.assign(train_size=keyed["train_size"].mask(absent, ""))
        self.entries = {
            (Case(*key[:-1]), key[-1]): Entry(self.trials.loc[rows.index])
            for key, rows in keyed.groupby([*Case._fields, "label"], sort=False)
        }
        self.labels: list[str] = list(dict.fromkeys(label for _, label in self.entries))
        cases = list(dict.fromkeys(case for case, _ in self.entries))
        self.kernels = list(dict.fromkeys(case.kernel for case in cases))
        datasets = list(dict.fromkeys(case.dataset_label for case in cases))
        self.cases = sorted(
            cases, key=lambda c: (self.kernels.index(c.kernel), datasets.index(c.dataset_label))
        )
        self.sizes_vary = (
            self.trials.groupby(["dataset_label", "condition"])["train_size"].nunique().max() > 1
        )
        self.sign = -1 if run.metric.higher_is_better else 1

    def title(self, case: Case) -> str:
        size = f"size {case.train_size}" if self.sizes_vary and case.train_size else ""
        return ", ".join(filter(None, [case.dataset_label, case.condition, size, case.test_set]))

    def complete_entries(self, case: Case) -> dict[str, Entry]:
        found = {label: self.entries.get((case, label)) for label in self.labels}
        return {label: entry for label, entry in found.items() if entry and entry.complete}

    def standing(self, case: Case) -> tuple[set[str], set[str]]:
        """The best methods, and the others that are not significantly worse."""
        entries = self.complete_entries(case)
        if len(entries) < 2:
            return set(), set()
        leader = min(entries.values(), key=lambda entry: self.sign * entry.mean)
        best = {label for label, entry in entries.items() if abs(entry.mean - leader.mean) < 1e-12}
        close = {
            label
            for label, e in entries.items()
            if e.minus(leader, corrected=True).p_value >= ALPHA
        }
        return best, close - best

    def ranking(self, kernel: str) -> tuple[Sequence[str], int, Ranking] | None:
        """The methods, the number of data sets and the ranking, if there is a case a data set.

        Baselines stay out when they can, or any Friedman test would come out significant.
        """
        rows = [self.complete_entries(case) for case in self.cases if case.kernel == kernel]
        names = [case.dataset_label for case in self.cases if case.kernel == kernel]
        rows = [row for row in rows if row]
        labels = [label for label in self.labels if all(label in row for row in rows)]
        if len(set(names)) < len(names) or len(rows) < 2 or len(labels) < 2:
            return None
        learners = [label for label in labels if not rows[0][label].setup["baseline"]]
        labels = learners if len(learners) > 1 else labels
        errors = np.array([[self.sign * row[label].mean for label in labels] for row in rows])
        return labels, len(rows), rank_methods(errors)

    def published(self, case: Case, label: str) -> list[float] | None:
        """The paper's mean and, if it gives one, standard deviation."""
        paper, entry = self.run.shown.published, self.entries.get((case, label))
        if (
            not paper
            or not entry
            or self.name != "table"
            or paper["metric"] != self.run.metric_name
        ):
            return None
        key = "/".join(filter(None, [entry.setup["dataset"]["name"], case.test_set]))
        found: list[float] | None = paper["values"].get(key, {}).get(label)
        return found


def grids(run: Run) -> list[Grid]:
    return [Grid(run, table) for table in run.trials["table"].unique()]
