"""Which of the user's columns a model relies on, and how."""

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

_ROWS_PER_CURVE = 200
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


def _named_levels(column: Column) -> list[str]:
    return [level for level in column.levels if not is_pseudonym(level)]


def _curve(forecaster: Forecaster, data: Dataset, column: Column, rows: Array) -> Curve:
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
    explainer: Explainer, by_fold: Sequence[Array], data: Dataset, seed: int
) -> Explanation:
    """Order the columns by their losses in the folds, and find the effects of the first."""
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
