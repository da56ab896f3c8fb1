"""Everything that a run found, as plain data: its cells, predictions, scores and warnings.

`collecting.py` makes a `RunData` from the trials' outcomes, and `folder.py` stores it and reads it
back. The report and the models' choice of a winner work from it, and need no fit to score the
trials by another metric.
"""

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
from ornc_bench.config.intervals import read_candidates
from ornc_bench.config.own_metrics import OwnMetric
from ornc_bench.config.presentation import Presentation
from ornc_bench.learning.metrics import METRICS, NO_COSTS, Metric, find_metric, tuning_metric

# The fields of a cell that are columns of trials.csv, besides `train_size`.
NAME_COLUMNS = (
    *("dataset", "dataset_label", "method", "label"),
    *("kernel", "variant", "condition", "table"),
)
# The top-level keys of a config that decide a cell's numbers.
_CONFIG_KEYS = (
    *("dataset", "protocol", "preprocess", "kernel", "method"),
    *("encoder", "seed", "tune_metric", "costs"),
)


def extract_settings(config: Mapping[str, Any]) -> dict[str, Any]:
    """Return the part of a resolved config that decides a cell's numbers."""
    return {key: config[key] for key in _CONFIG_KEYS if config.get(key) is not None}


@dataclass(frozen=True)
class DataSummary:
    """What a run keeps about a cell's data set: its checksum, and the lines that describe it."""

    sha256: str
    independent_trials: bool  # each trial drew its own data
    understood: tuple[str, ...]  # the description and the notices that the run printed
    photos_sha256: str = ""  # of the rows with their photos' files, if they have any
    has_pixels: bool = False  # in place of the photos' embeddings

    def is_same_as(self, other: "DataSummary") -> bool:
        """Tell whether both are the same data, even if one has pixels and the other embeddings."""
        either_has_pixels = self.has_pixels or other.has_pixels
        return self.sha256 == other.sha256 or (
            either_has_pixels and self.photos_sha256 == other.photos_sha256
        )


@dataclass(frozen=True)
class CellSummary:
    """What a run keeps about one cell: one method on one data set under one protocol.

    The first nine fields are columns of trials.csv, and config.yaml holds the rest.
    """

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
        """The names and the size that fix where it stands in the tables."""
        return (
            self.table,
            self.dataset_label,
            self.condition,
            self.kernel,
            self.train_size,
            self.label,
        )

    @cached_property
    def search_space(self) -> dict[str, Any]:
        """The candidates of each parameter that it tunes, by its column in trials.csv.

        They are a list, or an `Interval` to draw from.
        """
        return {
            f"{group}.{name}": read_candidates(written) if isinstance(written, str) else written
            for group in ("preprocess", "kernel", "method")
            for name, written in (self.config.get(group, {}).get("search") or {}).items()
        }

    @property
    def costs(self) -> Costs | None:
        """The costs of errors that it was run with, or None."""
        return Costs.read(self.config.get("costs"))

    @property
    def tuned_for(self) -> str | None:
        """The name of the metric that its search optimised, or None if it tunes nothing."""
        if not self.search_space:
            return None
        return tuning_metric(self.config.get("tune_metric"), self.task)

    @cached_property
    def id(self) -> str:
        """A short hash of its settings, code, data and names, the same in any run or merge."""
        settings = json.dumps(self.config, sort_keys=True, default=str)
        data = self.data.sha256 if self.data else None
        own_code = sorted((self.own_code or {}).values())
        return digest(settings, json.dumps(self.place), data, self.learner_key, *own_code)[:12]


@dataclass(frozen=True)
class Predictions:
    """One trial's predictions on one test set, with an entry for each test row.

    `rows` are the positions in the data's source, and `classes` are the labels. A rank is a
    position in `classes`.
    """

    rows: Array
    classes: Array
    true_ranks: Array
    predicted_ranks: Array
    probabilities: Array | None = None  # of shape (n_rows, n_classes)
    weights: Array | None = None

    @property
    def true(self) -> Array:
        """Each test row's true label."""
        return np.asarray(self.classes[self.true_ranks])

    @property
    def predicted(self) -> Array:
        """Each test row's predicted label."""
        return np.asarray(self.classes[self.predicted_ranks])

    def score(self, metric: Metric) -> float:
        """Return the metric's value on these rows, with their weights.

        If the metric needs probabilities, the caller must make sure that there are some.
        """
        answers = self.probabilities if metric.needs_probabilities else self.predicted_ranks
        assert answers is not None
        return metric.score(self.true_ranks, answers, self.weights)


@dataclass(frozen=True)
class Provenance:
    """What produced a run: the command that repeats it, and the software that it ran on."""

    release: str  # of ornc-bench
    command: str
    versions: Mapping[str, str]  # of Python, and of the packages that the trials imported
    code: str  # a checksum of their sources


@dataclass(frozen=True, eq=False, repr=False)
class RunData:
    """All that a run found. `Results` describes the main fields.

    `predictions` and `records`, the arrays for figures, are keyed by the `id` column of `trials`.
    """

    cells: tuple[CellSummary, ...]
    trials: pd.DataFrame
    search: pd.DataFrame
    predictions: Mapping[int, Predictions]
    records: Mapping[int, Mapping[str, Array]]
    images: Mapping[str, Mapping[str, Array]]  # by data set; never to be passed on
    presentation: Presentation
    provenance: Provenance

    def metric_name(self, asked: str | None = None, table: str | None = None) -> str:
        """Return the name of the metric to show: `asked`, or else the run's, or else a default.

        The default is "mae" if some method is ordinal and the labels in `table` are all ordered,
        and otherwise "error_rate". A `table` of None stands for all tables.
        """
        is_ordinal = any(cell.task == "ordinal" for cell in self.cells) and self._has_order(table)
        return str(asked or self.presentation.metric or ("mae" if is_ordinal else "error_rate"))

    def metric_named(self, name: str) -> Metric:
        """Return a built-in metric, or a user's that the run describes but has no code of."""
        described = self.presentation.own_metrics.items()
        return find_metric(name, own={key: OwnMetric(**each) for key, each in described})

    def name_in_words(self, name: str) -> str:
        """Return a metric's name for a sentence, also if merging has lost its description."""
        is_known = name in METRICS or name in self.presentation.own_metrics
        return self.metric_named(name).name if is_known else name

    def _finished(self, table: str | None) -> pd.Series:
        """Return a mask of the trials that finished in this table, or in any if it is None."""
        return (self.trials["status"] == "ok") & (table is None or self.trials["table"] == table)

    def _has_order(self, table: str | None) -> bool:
        """Tell whether every finished trial in the table has ordered labels, and so an MAE."""
        return bool(self.trials.loc[self._finished(table), "mae"].notna().all())

    def score(self, metric: str | None = None) -> pd.Series:
        """Return each trial's score in the order of `trials`, with NaN for one that did not finish.

        `metric` may be any of the metrics, and needs no new fit. The default is the run's.
        """
        return self.score_table(self.metric_name(metric), None)

    def score_table(self, name: str, table: str | None) -> pd.Series:
        """Return the scores by the metric `name` of one table's trials, or of all for None.

        The Series has the index of `trials`, and other tables' trials may be NaN. A column of
        `trials` is used if it is complete, and otherwise the stored predictions are scored. It
        raises `InputError` if the metric needs ordered labels, costs or probabilities that the run
        lacks.
        """
        found = self.metric_named(name)
        if found.needs_order and not self._has_order(table):
            raise InputError(f"metric={name} needs ordered labels. Use error_rate.")
        # After a merge, a column may cover only the trials of the run that asked for it.
        if name in self.trials and self.trials.loc[self._finished(table), name].notna().all():
            return self.trials[name].astype(float)
        if name == "cost":  # a run with costs has the column
            raise InputError(NO_COSTS)
        return self.score_predictions(name, found, table)

    def score_predictions(self, name: str, metric: Metric, table: str | None = None) -> pd.Series:
        """Score the stored predictions of one table's trials, or of all, by the metric `name`.

        The Series has the index of `trials`. It raises `InputError` if the metric needs
        probabilities that the run lacks.
        """
        ids = self.trials.loc[self._finished(table), "id"]
        scores = []
        for answers in map(self.predictions_of, ids):
            if metric.needs_probabilities and answers.probabilities is None:
                raise InputError(f"metric={name} needs probabilities, {self._how_to_store_them()}")
            scores.append(answers.score(metric))
        return pd.Series(scores, ids.index, float, name).reindex(self.trials.index)

    def _how_to_store_them(self) -> str:
        """Return the end of an error message: how to repeat the run with probabilities."""
        command = self.provenance.command
        if command.startswith("ornc-bench") and " && " not in command:
            return f"which this run did not store. Run: {command} probabilities=true"
        return f"which were not stored. Add probabilities=true to the words of: {command}"

    def predictions_of(self, trial_id: int) -> Predictions:
        """Return the predictions of the finished trial with this `id`.

        It raises `InputError` if the run has none at all, as when its folder lacks predictions.npz.
        """
        if not self.predictions:
            raise InputError("The run has no predictions.npz. Run its command again to write it.")
        return self.predictions[trial_id]


def list_trial_warnings(results: RunData) -> list[str]:
    """Return a line for each distinct warning or failure on a data set, with methods and count."""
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
    """Return a line for each parameter whose search mostly ended on the edge of its grid.

    That is, in more than half of a method's finished trials on a data set, the chosen value was the
    last that could be tried. A better one may then lie beyond it.
    """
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
