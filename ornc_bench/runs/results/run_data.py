"""Everything that a run found, as plain data: its cells, predictions, scores and warnings."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, digest
from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError, counted
from ornc_bench.config.presentation import Presentation
from ornc_bench.learning.metrics import NO_COSTS, Metric, find_metric, tuning_metric

# The fields of a cell that are columns of trials.csv, besides `train_size`.
NAME_COLUMNS = (
    *("dataset", "dataset_label", "method", "label"),
    *("kernel", "variant", "condition", "table"),
)
_CONFIG_KEYS = (
    *("dataset", "protocol", "preprocess", "kernel", "method"),
    *("encoder", "seed", "tune_metric", "costs"),
)


def extract_settings(config: Mapping[str, Any]) -> dict[str, Any]:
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
    def costs(self) -> Costs | None:
        return Costs.read(self.config.get("costs"))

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


@dataclass(frozen=True)
class Predictions:
    """One entry for each test row. A rank is a position in `classes`."""

    rows: Array
    classes: Array
    true_ranks: Array
    predicted_ranks: Array
    probabilities: Array | None = None  # of shape (n_rows, n_classes)
    weights: Array | None = None

    @property
    def true(self) -> Array:
        return np.asarray(self.classes[self.true_ranks])

    @property
    def predicted(self) -> Array:
        return np.asarray(self.classes[self.predicted_ranks])

    def score(self, metric: Metric) -> float:
        answers = self.probabilities if metric.needs_probabilities else self.predicted_ranks
        assert answers is not None
        return metric.score(self.true_ranks, answers, self.weights)


@dataclass(frozen=True)
class Provenance:
    release: str  # of ornc-bench
    command: str
    versions: Mapping[str, str]  # of Python, and of the packages that the trials imported
    code: str  # a checksum of their sources


@dataclass(frozen=True, eq=False, repr=False)
class RunData:
    """All that a run found. `Results` describes the fields; a trial's `id` is its arrays' key."""

    cells: tuple[CellSummary, ...]
    trials: pd.DataFrame
    search: pd.DataFrame
    predictions: Mapping[int, Predictions]
    records: Mapping[int, Mapping[str, Array]]
    images: Mapping[str, Mapping[str, Array]]  # by data set; never to be passed on
    presentation: Presentation
    provenance: Provenance

    def metric_name(self, asked: str | None = None, table: str | None = None) -> str:
        """Name the metric asked for, or the run's, or else MAE if it has a meaning in the table."""
        is_ordinal = any(cell.task == "ordinal" for cell in self.cells) and self._has_order(table)
        return str(asked or self.presentation.metric or ("mae" if is_ordinal else "error_rate"))

    def _finished(self, table: str | None) -> pd.Series:
        """Mark the trials that finished, in one table or in all."""
        return (self.trials["status"] == "ok") & (table is None or self.trials["table"] == table)

    def _has_order(self, table: str | None) -> bool:
        return bool(self.trials.loc[self._finished(table), "mae"].notna().all())

    def score(self, metric: str | None = None) -> pd.Series:
        """Score each trial, in the order of `trials`, with NaN for one that did not finish."""
        return self.score_table(self.metric_name(metric), None)

    def score_table(self, name: str, table: str | None) -> pd.Series:
        """Score at least the trials of this table, or of all."""
        found = find_metric(name)
        if found.needs_order and not self._has_order(table):
            raise InputError(f"metric={name} needs ordered labels. Use error_rate.")
        ids = self.trials.loc[self._finished(table), "id"]
        # After a merge, a column may cover only the trials of the run that asked for it.
        if name in self.trials and self.trials.loc[ids.index, name].notna().all():
            return self.trials[name].astype(float)
        if name == "cost":  # a run with costs has the column
            raise InputError(NO_COSTS)
        scores = []
        for answers in map(self.predictions_of, ids):
            if found.needs_probabilities and answers.probabilities is None:
                raise InputError(f"metric={name} needs probabilities, {self._how_to_store_them()}")
            scores.append(answers.score(found))
        return pd.Series(scores, ids.index, float, name).reindex(self.trials.index)

    def _how_to_store_them(self) -> str:
        command = self.provenance.command
        if command.startswith("ornc-bench") and " && " not in command:
            return f"which this run did not store. Run: {command} probabilities=true"
        return f"which were not stored. Add probabilities=true to the words of: {command}"

    def predictions_of(self, trial_id: int) -> Predictions:
        if not self.predictions:
            raise InputError("The run has no predictions.npz. Run its command again to write it.")
        return self.predictions[trial_id]


def list_trial_warnings(results: RunData) -> list[str]:
    """List each distinct warning or failure once, with where it happened and how often."""
    noted = results.trials.query("warning != '' and status != 'unavailable'")
    lines = []
    for (dataset, status, text), rows in noted.groupby(
        ["dataset_label", "status", "warning"], sort=False
    ):
        kind, count = "Failed" if status == "failed" else "Warning", len(rows)
        who = ", ".join(rows["label"].unique())
        lines.append(f"{kind} in {counted(count, 'trial')} of {who} on {dataset}: {text}")
    return lines


def list_edge_winners(results: RunData) -> list[str]:
    """List the parameters whose winner, in most trials, was the last value that could be tried."""
    if "on_edge" not in results.trials:
        return []
    lines = []
    for (dataset, label), rows in results.trials.query("status == 'ok'").groupby(
        ["dataset_label", "label"], sort=False
    ):
        counts = Counter(key for keys in rows["on_edge"] for key in keys.split())
        lines += [
            f"{label} on {dataset}: {key}, in {count} of {counted(len(rows), 'trial')}"
            for key, count in counts.items()
            if 2 * count > len(rows)
        ]
    return lines
