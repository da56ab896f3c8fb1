"""Measure each column's permutation importance: how much worse rows score when it is shuffled.

It is measured on held-out rows: in the trials of a lone method's cross-validation
(`models/comparing.py`), or else on the final model's inner folds (`models/building.py`).
`models/explaining.py` then orders the columns by it for the report.
"""

import warnings
from dataclasses import dataclass

import numpy as np

from ornc_bench.common.arrays import Array, rows_or_none, sample_of
from ornc_bench.common.costs import Costs
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.forecaster import FittedFold, Forecaster
from ornc_bench.learning.metrics import Metric
from ornc_bench.tables.columns import Column

MOST_COLUMNS = 500  # each costs a prediction in every fold
IMPORTANCE = "importance"  # the name of a trial's record
_ROWS_PER_FOLD = 500  # a fold with more held-out rows is sampled
_MOST_SHUFFLES = 3  # of one column in one fold
_ENOUGH_CELLS = 6000  # shuffled cells in one fold, beyond which a column is not shuffled again


@dataclass(frozen=True)
class Shuffling:
    """The settings for measuring importance: the metric, any costs, and the seed."""

    metric: Metric
    costs: Costs | None
    seed: int

    def _answer(self, forecaster: Forecaster, X: object) -> Array:
        """Predict what the metric reads: probabilities, or ranks, which follow the costs if any."""
        if self.metric.needs_probabilities:
            return forecaster.predict_proba(X)
        if self.costs is not None:
            return self.costs.decide(forecaster.predict_proba(X))
        return forecaster.predict(X)

    def losses(self, fold: FittedFold, data: Dataset) -> Array:
        """Return how much worse the fold's held-out rows score with each feature shuffled in turn.

        The losses are in the order of the schema's features, and a positive one means that the
        feature helps. A text is shuffled together with its embedding. With more than `MOST_COLUMNS`
        features, the result is empty.
        """
        assert data.schema is not None
        if len(columns := data.schema.features()) > MOST_COLUMNS:
            return np.empty(0)
        metric, rng = self.metric, np.random.default_rng([self.seed, fold.held_out[0]])
        rows = sample_of(fold.held_out, _ROWS_PER_FOLD, rng)
        X, y, weights = data.rows(rows), data.y[rows], rows_or_none(data.weights, rows)
        n_shuffles = int(np.clip(_ENOUGH_CELLS // (len(columns) * len(rows)), 1, _MOST_SHUFFLES))
        orders = [rng.permutation(len(rows)) for _ in range(n_shuffles)]

        def shuffled_score(column: Column, order: Array) -> float:
            shuffled = X.copy(deep=False)
            for name in {column.name, column.embedded_as}.intersection(X):
                shuffled[name] = X[name].array.take(order)
            return metric.score(y, self._answer(fold.forecaster, shuffled), weights)

        before = metric.score(y, self._answer(fold.forecaster, X), weights)
        after = np.mean([[shuffled_score(c, order) for order in orders] for c in columns], axis=1)
        return np.asarray(before - after if metric.higher_is_better else after - before)

    def record(self, model: TableClassifier, data: Dataset, split: Split) -> dict[str, Array]:
        """Return the `losses` of a trial's model on its test rows, as the trial's record.

        Warnings are silenced, since the model has already given them in the trial.
        """
        with warnings.catch_warnings(action="ignore"):
            return {IMPORTANCE: self.losses(FittedFold(model.forecaster_, split.test), data)}
