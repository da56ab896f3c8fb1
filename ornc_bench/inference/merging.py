"""Merge neighbouring classes until a test of proportional odds can be trusted.

That test has a degree of freedom for each of a term's columns and each threshold but one. With a
handful of rows in some cells of the levels by the classes, it rejects a true model far too often.
Merging does not change a cumulative model's effects, so the test stays valid on fewer classes.
`proportional_odds.py` does this anew for each term that it tests.
"""

from dataclasses import replace

import numpy as np
from scipy.linalg import orth

from ornc_bench.common.arrays import Array
from ornc_bench.common.groups import numbered
from ornc_bench.inference.regression import Regression

FEWEST_CLASSES = 3  # at which merging stops. Two classes have only one threshold
MOST_CLASSES = 10  # that a test tells apart
_MOST_JOINED = 200  # one by one. More classes are first cut into so many even bands
_ROWS_IN_A_CELL = 15  # expected, of the smallest class in a typical level
_CLUSTERS_FOR_EACH_DF = 10  # that a test should have for each of its degrees of freedom


def _level_size(model: Regression, columns: Array) -> float:
    """Estimate how many rows stand behind each of these columns' effects.

    It is sum(h) / sum(h * h) of the rows' leverages h. For a category that is about the harmonic
    mean of its levels' sizes, and for a normal number a third of the rows.
    """
    weights = model.sample.weights
    centred = columns - np.average(columns, axis=0, weights=weights)
    leverages = (orth(np.sqrt(weights)[:, None] * centred) ** 2).sum(axis=1)
    # Counts stand for as many rows. A survey's row stays one row, whatever its weight.
    squares = leverages**2 if model.sample.n_clusters else leverages**2 / weights
    return float(leverages.sum() / squares.sum())


def _merge_smallest(shares: Array, least_share: float, most: int) -> Array:
    """Join the smallest class to its smaller neighbour, again and again. Return the new ranks.

    `shares` has each class's share of the rows. It stops once there are at most `most` classes and
    each has `least_share`, or when only three remain. With a least share of 0.1, the shares 0.05,
    0.25, 0.4 and 0.3 get the ranks 0, 0, 1 and 2.
    """
    new_ranks = np.arange(len(shares))
    if len(shares) > _MOST_JOINED:
        new_ranks = numbered(np.floor(_MOST_JOINED * (np.cumsum(shares) - shares / 2)))
        shares = np.bincount(new_ranks, shares)
    while len(shares) > FEWEST_CLASSES and (len(shares) > most or shares.min() < least_share):
        smallest = int(shares.argmin())
        below, _, above = np.pad(shares, 1, constant_values=np.inf)[smallest : smallest + 3]
        upper = smallest if below < above else smallest + 1
        shares = np.add.reduceat(shares, np.delete(np.arange(len(shares)), upper))
        new_ranks[new_ranks >= upper] -= 1
    return new_ranks


def _least_share(model: Regression, columns: list[int]) -> float:
    """Return the share of the rows that a class needs, for a typical level to expect 15 in it."""
    return _ROWS_IN_A_CELL / _level_size(model, model.design.matrix[:, columns])


def _class_shares(model: Regression) -> Array:
    """Return each class's share of the rows' weight."""
    totals = np.bincount(model.sample.ranks, model.sample.weights)
    return np.asarray(totals / totals.sum())


def has_sparse_cells(model: Regression, columns: list[int]) -> bool:
    """Say whether a typical level of these columns expects too few rows of the smallest class."""
    return bool(_class_shares(model).min() < _least_share(model, columns))


def ranks_for_testing(model: Regression, columns: list[int]) -> tuple[int, ...]:
    """Give each class its rank in a test of these columns of the design. Neighbours may share one.

    Classes are merged until a typical level expects 15 rows in each, and there are ten clusters, if
    any, for each degree of freedom. At most ten remain, and merging stops at three.
    """
    sample, most = model.sample, MOST_CLASSES
    if sample.n_clusters:
        most = min(most, 2 + sample.n_clusters // (_CLUSTERS_FOR_EACH_DF * len(columns)))
    merged = _merge_smallest(_class_shares(model), _least_share(model, columns), most)
    return tuple(merged.tolist())


def with_merged_classes(model: Regression, new_ranks: tuple[int, ...]) -> Regression:
    """Return the model with each class moved to its rank in `new_ranks`.

    If none are merged, that is the model itself, which keeps its fit.
    """
    if new_ranks[-1] == model.n_cuts:
        return model
    return replace(
        model, sample=replace(model.sample, ranks=np.take(new_ranks, model.sample.ranks))
    )
