"""Which of the user's columns a model relies on, and how."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.columns.schema import Column
from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.forecaster import Fold, Forecaster
from ornc_bench.learning.metrics import Metric
from ornc_bench.models.key_words import weigh_words
from ornc_bench.models.reasons import Explainer

MOST_COLUMNS = 500  # each costs a prediction in every fold
_ROWS_PER_FOLD, _ROWS_PER_CURVE, _ROWS_FOR_WORDS = 500, 200, 4000
_MOST_SHUFFLES = 3  # of one column in one fold
_CURVES, _POINTS, _LEVELS = 4, 20, 10


class Curve(NamedTuple):
    """The mean probabilities if every row had each of these values in the column."""

    column: Column
    values: Sequence[Any]
    probabilities: Array


class Explanation(NamedTuple):
    importances: pd.DataFrame  # a row for each fold, and the features by falling importance
    curves: list[Curve]
    words: dict[str, pd.Series]  # for each text column, the weights of those that weigh most


def _sample(rows: Array, size: int, rng: np.random.Generator) -> Array:
    return rows if len(rows) <= size else rng.choice(rows, size, replace=False)


def _losses(fold: Fold, data: Dataset, metric: Metric, rng: np.random.Generator) -> dict[str, Any]:
    """Measure how much worse the fold's held-out rows score with each column shuffled."""
    assert data.schema is not None
    answer = (
        fold.forecaster.predict_proba if metric.needs_probabilities else fold.forecaster.predict
    )
    rows, sign = _sample(fold.held_out, _ROWS_PER_FOLD, rng), -1 if metric.higher_is_better else 1
    X, y, weights = data.rows(rows), data.y[rows], rows_or_none(data.weights, rows)
    columns, before = data.schema.features(), metric.score(y, answer(X), weights)
    n_shuffles = int(np.clip(40 // len(columns), 1, _MOST_SHUFFLES))
    orders = [rng.permutation(len(rows)) for _ in range(n_shuffles)]

    def shuffled_score(column: Column, order: Array) -> float:
        shuffled = X.copy(deep=False)
        for name in {column.name, column.embedded_as}.intersection(X):
            shuffled[name] = X[name].array.take(order)
        return metric.score(y, answer(shuffled), weights)

    return {
        column.name: sign * np.mean([shuffled_score(column, order) - before for order in orders])
        for column in columns
    }


def _curve(forecaster: Forecaster, data: Dataset, column: Column, rows: Array) -> Curve:
    known = data.X[column.name].dropna()
    if column.kind == "category":
        counts = known[known.isin(column.levels)].value_counts()[:_LEVELS]
        values = [level for level in column.levels if counts.get(level)]
    else:
        # Quantiles that are real values, so that a count or a flag takes only its own.
        values = np.unique(
            np.quantile(known, np.linspace(0.02, 0.98, _POINTS), method="nearest")
        ).tolist()
        values = values if len(values) > 1 else [known.min(), known.max()]
    varied = data.rows(np.tile(rows, len(values)))
    varied[column.name] = pd.Series(values, dtype=known.dtype).array.repeat(len(rows))
    probabilities = forecaster.predict_proba(varied).reshape(len(values), len(rows), -1)
    return Curve(column, values, np.average(probabilities, 1, rows_or_none(data.weights, rows)))


def _key_words(explainer: Explainer, data: Dataset, rows: Array) -> dict[str, pd.Series]:
    """With no order of the labels, weigh the words toward the commonest class."""
    names = [
        each.name for each in explainer.schema.features("text") if each.name in explainer.stand_ins
    ]
    if not names:
        return {}
    X, commonest = data.rows(rows), np.full(len(rows), np.bincount(data.y).argmax())
    moves = explainer.contributions(X, commonest, names)
    groups = rows if data.groups is None else data.groups[rows]
    found = {name: weigh_words(X[name], moves[name].to_numpy(), groups) for name in names}
    return {name: weights for name, weights in found.items() if len(weights)}


def explain(
    explainer: Explainer, folds: Sequence[Fold], data: Dataset, metric: Metric, seed: int
) -> Explanation:
    """Find the columns' importance and effects, unless there are no folds or too many columns."""
    rng, every_row = np.random.default_rng(seed), np.arange(len(data.y))
    if data.n_features > MOST_COLUMNS or not folds:
        return Explanation(pd.DataFrame(), [], {})
    losses = pd.DataFrame([_losses(f, data, metric, rng) for f in folds])
    means = losses.mean().sort_values(ascending=False, kind="stable")
    drawable = {c.name: c for c in explainer.schema.features() if c.levels or c.span}
    names = [name for name in means[means > 0].index if name in drawable][:_CURVES]
    rows, forecaster = _sample(every_row, _ROWS_PER_CURVE, rng), explainer.classifier.forecaster_
    curves = [_curve(forecaster, data, drawable[name], rows) for name in names]
    words = _key_words(explainer, data, _sample(every_row, _ROWS_FOR_WORDS, rng))
    return Explanation(losses[means.index], curves, words)
