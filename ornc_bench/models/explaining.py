"""Find which of the user's columns a model relies on, and how, for its report.

`building.py` calls `explain` with the losses from `learning/importance.py`, and
`report/model_page.py` shows the `Explanation`. It describes the model as a whole, where
`reasons.py` explains single rows.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, rows_or_none, sample_of
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.forecaster import Forecaster
from ornc_bench.models.key_words import ROWS_FOR_WORDS, weigh_words
from ornc_bench.models.reasons import Explainer
from ornc_bench.tables.columns import Column
from ornc_bench.tables.rare_levels import is_pseudonym

_ROWS_PER_CURVE = 200  # the sample over which a curve is averaged
_CURVES = 4  # the most columns that get a curve
_POINTS = 20  # the most values on a number's curve
_LEVELS = 10  # the most levels on a category's curve


class Curve(NamedTuple):
    """A column's partial dependence: the mean probabilities if every row had each of the `values`.

    `probabilities` has a row for each value, and a column for each class.
    """

    column: Column
    values: Sequence[Any]
    probabilities: Array


class Explanation(NamedTuple):
    """The columns' importances, the curves of the most important ones, and the texts' key words."""

    importances: pd.DataFrame  # a row for each fold, and the features by falling importance
    curves: list[Curve]
    words: dict[str, pd.Series]  # for each text column, the weights of those that weigh most


def _named_levels(column: Column) -> list[str]:
    """Return the column's levels without the pseudonyms that stand for rare ones."""
    return [level for level in column.levels if not is_pseudonym(level)]


def _curve(forecaster: Forecaster, data: Dataset, column: Column, rows: Array) -> Curve:
    """Set the column to each of several values in these rows, and average the probabilities.

    The values are a category's commonest named levels, or a number's quantiles from 2 % to 98 %.
    """
    known = data.X[column.name].dropna()
    if column.kind == "category":
        counts = known[known.isin(_named_levels(column))].value_counts()[:_LEVELS]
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
    """Return, for each text column that the model uses, the weights of the words that weigh most.

    A column with no such word is left out. If the labels have no order, the words are weighed
    toward the commonest class.
    """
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
    explainer: Explainer, by_fold: Sequence[Array], data: Dataset, seed: int
) -> Explanation:
    """Order the columns by importance, and find the first ones' curves and the texts' key words.

    `by_fold` holds each fold's losses from shuffling, with one for each feature. If there are none,
    the explanation is empty. Only a number, date or category whose mean loss is positive gets a
    curve.
    """
    rng, every_row = np.random.default_rng(seed), np.arange(len(data.y))
    if not np.size(by_fold):
        return Explanation(pd.DataFrame(), [], {})
    losses = pd.DataFrame(by_fold, columns=[each.name for each in explainer.schema.features()])
    means = losses.mean().sort_values(ascending=False, kind="stable")
    drawable = {c.name: c for c in explainer.schema.features() if _named_levels(c) or c.span}
    names = [name for name in means[means > 0].index if name in drawable][:_CURVES]
    rows, forecaster = sample_of(every_row, _ROWS_PER_CURVE, rng), explainer.classifier.forecaster_
    curves = [_curve(forecaster, data, drawable[name], rows) for name in names]
    words = _key_words(explainer, data, sample_of(every_row, ROWS_FOR_WORDS, rng))
    return Explanation(losses[means.index], curves, words)
