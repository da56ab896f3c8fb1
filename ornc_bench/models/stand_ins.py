"""Summarise each training column by its *stand-ins*: a few values, each with a share of the rows.

A model's profile keeps them. `reasons.py` puts them in the place of a row's own value, to see how
far that value moved the answer.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypedDict

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline

from ornc_bench.common.arrays import Array
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.forecaster import Forecaster
from ornc_bench.learning.learner import EXPANDER

_MOST_STAND_INS = 24  # a column with more different values is cut into bins
_BINS = 10  # how many, if their means stand in. Otherwise there are `_MOST_STAND_INS`
_MOST_ROWS = 50_000  # of the training table, from which the stand-ins come


class StandIns(TypedDict):
    """A few training-like values of one column, and the share of the rows that each stands for.

    `parts` maps each column that the `ColumnExpander` makes of it to a list, which has an entry for
    each stand-in.
    """

    parts: dict[str, list[Any]]
    shares: list[float]


def after_expanding(
    classifier: TableClassifier, features: pd.DataFrame
) -> tuple[pd.DataFrame, Mapping[str, str], Forecaster]:
    """Apply the pipeline's `ColumnExpander`, if it has one, and split it off the model.

    It returns the expanded rows, the source of each of their columns, and a forecaster that takes
    such rows.
    """
    (name, first), *rest = classifier.pipeline_.steps
    if name != EXPANDER:
        return features, {each: each for each in features}, classifier.forecaster_
    forecaster = replace(classifier.forecaster_, estimator=Pipeline(rest))
    return first.transform(features), first.sources_, forecaster


def _number_values(parts: pd.DataFrame) -> Array:
    """Number the rows' different values in ascending order, by the first of their parts first."""
    return np.asarray(parts.groupby(list(parts), dropna=False, observed=True).ngroup())


def _equal_bins(parts: pd.DataFrame, weights: Array, n_bins: int) -> Array:
    """Sort the rows, cut them into bins of about equal weight, and return each row's bin.

    Rows with a gap get a further bin.
    """
    places = _number_values(parts)
    totals = np.bincount(places, weights)
    middles = (np.cumsum(totals) - totals / 2) / totals.sum()
    return np.where(parts.isna().any(axis=1), n_bins, (middles * n_bins).astype(int)[places])


def _summarise(parts: pd.DataFrame, weights: Array, *, is_date: bool) -> StandIns:
    """Return one column's stand-ins: each of its values if they are few, or else one for each bin.

    Bins' means stand in if all parts are numbers, but not for a date with calendar parts.
    """
    is_calendar = is_date and parts.shape[1] > 1
    averages = all(kind.kind == "f" for kind in parts.dtypes) and not is_calendar
    by_order = parts if averages else parts.iloc[:, ::-1]  # a date's last parts are the calendar's
    if (bins := _number_values(by_order)).max() >= _MOST_STAND_INS:
        bins = _equal_bins(by_order, weights, _BINS if averages else _MOST_STAND_INS)
    return _stand_ins_of(parts, weights, bins, averages=averages)


def _stand_ins_of(parts: pd.DataFrame, weights: Array, bins: Array, *, averages: bool) -> StandIns:
    """Return a stand-in and a share for each bin of the rows.

    With `averages` it is the bin's weighted mean, which keeps a linear score's mean. Otherwise it
    is the bin's first row.
    """
    _, firsts, bins = np.unique(bins, return_index=True, return_inverse=True)
    totals, chosen = np.bincount(bins, weights), parts.iloc[firsts]
    if averages:  # as distances from the first row, so that a bin of one value keeps it exactly
        distances = (parts - chosen.to_numpy()[bins]).mul(weights, axis=0)
        chosen = chosen + distances.groupby(bins).sum().to_numpy() / totals[:, None]
    plain = chosen.astype(object).where(chosen.notna(), None).to_dict("list")
    return StandIns(parts=plain, shares=(totals / totals.sum()).tolist())


def _mean_colour(name: str, cells: pd.Series) -> StandIns:
    """Return the one stand-in of a column of pixels: a blank image of their mean colour."""
    colours = [np.frombuffer(cell, np.uint8).reshape(-1, 3).mean(axis=0) for cell in cells if cell]
    return StandIns(parts={name: [np.mean(colours, axis=0).astype(int).tolist()]}, shares=[1.0])


def find_stand_ins(classifier: TableClassifier, data: Dataset) -> dict[str, StandIns]:
    """Return the stand-ins of each column that the classifier uses, from its training data.

    No text, no image and no rare level is among their values.
    """
    data = data.take(np.arange(0, len(data.y), 1 + len(data.y) // _MOST_ROWS))
    assert data.schema is not None
    expanded, sources, _ = after_expanding(classifier, data.X)
    weights, found = np.ones(len(data.y)) if data.weights is None else data.weights, {}
    for column in data.schema.features():
        parts = expanded[[made for made, source in sources.items() if source == column.name]]
        if column.name in parts and (column.kind == "text" or column.unlisted):
            parts = parts.where(parts.isin(column.levels))
        if column.pixels:
            found[column.name] = _mean_colour(column.name, parts[column.name])
        elif parts.shape[1]:
            found[column.name] = _summarise(parts, weights, is_date=column.kind == "date")
    return found


def merged(stand_ins: StandIns, count: int) -> StandIns:
    """Merge a number's neighbouring stand-ins into at most `count`, which are their means.

    The values 1, 2, 3 and 6, with equal shares, give 1.5 and 4.5 for a count of 2. Any stand-in for
    the gaps stays. Those of levels or of several parts have no mean, and are returned as they are.
    """
    parts = pd.DataFrame(stand_ins["parts"])
    if parts.shape[1] > 1 or parts.iloc[:, 0].dtype.kind != "f":
        return stand_ins
    shares = np.array(stand_ins["shares"])
    return _stand_ins_of(parts, shares, _equal_bins(parts, shares, count), averages=True)
