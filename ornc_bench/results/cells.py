"""What the results keep of each cell."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ornc_bench.common.arrays import digest
from ornc_bench.learning.metrics import tuning_metric

# The fields of a cell that are columns of trials.csv, besides `train_size`.
NAME_COLUMNS = (
    *("dataset", "dataset_label", "method", "label"),
    *("kernel", "variant", "condition", "table"),
)
_CONFIG_KEYS = ("dataset", "protocol", "preprocess", "kernel", "method", "seed", "tune_metric")


def cell_settings(config: Mapping[str, Any]) -> dict[str, Any]:
    """Take the part of a resolved config that decides a cell's numbers."""
    return {key: config[key] for key in _CONFIG_KEYS if config.get(key) is not None}


@dataclass(frozen=True)
class DataSummary:
    sha256: str
    independent_trials: bool  # each trial drew its own data
    understood: tuple[str, ...]


@dataclass(frozen=True)
class CellSummary:
    """One method on one data set under one protocol. The first nine are columns of trials.csv."""

    dataset: str
    dataset_label: str
    method: str
    label: str
    kernel: str
    variant: str
    train_size: float | None
    condition: str
    table: str
    config: Mapping[str, Any]  # each group's resolved keys, and the seed
    task: str
    baseline: bool
    takes_kernel: bool
    thresholds: str | None  # the rule, if the method has one
    trial_name: str  # what a caption calls one trial
    size_is_per_class: bool
    learner_key: str  # of the estimator, its grid and its code; empty if unknown
    data: DataSummary | None  # None if the data set was unavailable
    # These two tell a method's versions apart, and are None in the runs of earlier releases.
    own_code: Mapping[str, str] | None = None  # the user's modules, files and packages, by name
    brought: Sequence[str] | None = None  # the learner's keys that the data set's file sets

    @property
    def place(self) -> tuple[Any, ...]:
        """Where it stands in the tables."""
        return (
            self.table,
            self.dataset_label,
            self.condition,
            self.kernel,
            self.train_size,
            self.label,
        )

    @property
    def search_space(self) -> dict[str, Any]:
        """The candidates of each parameter that it tunes, by its column in trials.csv."""
        return {
            f"{group}.{name}": candidates
            for group in ("preprocess", "kernel", "method")
            for name, candidates in (self.config.get(group, {}).get("search") or {}).items()
        }

    @property
    def tuned_for(self) -> str | None:
        """The metric that its search optimised, if it has a search."""
        if not self.search_space:
            return None
        return tuning_metric(self.config.get("tune_metric"), self.task)

    @cached_property
    def id(self) -> str:
        """The same for the same settings, code, data and names, in any run and after any merge."""
        settings = json.dumps(self.config, sort_keys=True, default=str)
        data = self.data.sha256 if self.data else None
        own_code = sorted((self.own_code or {}).values())
        return digest(settings, json.dumps(self.place), data, self.learner_key, *own_code)[:12]
