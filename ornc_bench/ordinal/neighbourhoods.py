"""Scores from a row's neighbours in two columns, which `AutoOrdinal` gives to its trees.

A price varies with latitude and longitude in finer detail than trees or one smooth kernel can
follow. `find_map` looks for such a pair of columns in the errors of a Gaussian process: there, a
row's neighbours err in the same direction as it does. `NeighbourScores` then adds two columns: the
neighbours' mean rank, and that mean adjusted for how the row differs from them in other columns.
"""

from dataclasses import dataclass
from itertools import combinations
from typing import Self

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from ornc_bench.common.arrays import Array, class_means
from ornc_bench.common.folds import TrainAndTest
from ornc_bench.common.groups import equal_rows
from ornc_bench.features.quantiles import FeatureWarp
from ornc_bench.features.relevance import p_of_slope
from ornc_bench.ordinal.distribution import Rows

_NEIGHBOURS = 20  # the different places that are averaged
_MOST_PLACES = 100_000  # rows that a map is made of, which bounds the time and the model's size
_MOST_TRIED = 5000  # rows of a split on which a pair of columns is tried
_CANDIDATES = 5  # the most relevant columns, whose pairs are tried
_ADJUSTED = 12  # the most relevant columns, for which the mean is adjusted
_LEAST_CORRELATION = 0.15  # between a row's error and its neighbours', for a pair to be used
_BY_CHANCE = 1e-4  # the p-value that this correlation must also stay below


@dataclass(frozen=True)
class PlaceMap:
    """Different `places` in a plane, each with its rows' total weight and mean `values`."""

    places: Array
    weights: Array
    values: Array

    @classmethod
    def of(cls, places: Array, weights: Array, values: Array) -> Self:
        """Merge the rows that share a place. Of very many rows, it takes an evenly spaced part."""
        step = -(-len(places) // _MOST_PLACES)
        places, weights, values = places[::step], weights[::step], values[::step]
        codes = equal_rows(places.T, len(places))
        first = np.unique(codes, return_index=True)[1]
        return cls(places[first], np.bincount(codes, weights), class_means(values, codes, weights))

    def around(self, points: Array) -> Array:
        """Return the mean values of each point's nearest places, where near ones count most.

        A place counts ``1 / (0.1 + d)^2 - 1 / 1.1^2``, with d its distance as a share of the last
        neighbour's. That last one counts nothing, so it does not matter how ties are broken.
        """
        count = min(_NEIGHBOURS, len(self.places))
        distances, nearest = KDTree(self.places).query(points, range(1, count + 1))
        shares = distances / distances[:, -1:].clip(min=1e-300)
        weights = ((0.1 + shares) ** -2 - 1.1**-2 + 1e-12) * self.weights[nearest]
        weights /= weights.sum(axis=1, keepdims=True)
        layout = weights.ravel(), nearest.ravel(), np.arange(len(points) + 1) * count
        return np.asarray(sparse.csr_array(layout, (len(points), len(self.places))) @ self.values)


def _around_held_out(
    places: Array, weights: Array, values: Array, splits: list[TrainAndTest]
) -> Array:
    """Return the values around each split's test rows, from its training rows, split by split."""
    return np.concatenate(
        [PlaceMap.of(places[a], weights[a], values[a]).around(places[b]) for a, b in splits]
    )


def find_map(
    rows: Rows, errors: Array, by_relevance: Array, splits: list[TrainAndTest]
) -> list[int] | None:
    """Return the two columns in which neighbours' `errors` are most alike, or None if none are.

    `errors` are out of fold, and `by_relevance` lists the columns, the most relevant first.
    """
    splits = [(train, test[:_MOST_TRIED]) for train, test in splits]
    own = errors[np.concatenate([test for _, test in splits])]
    own, best, least = own - own.mean(), None, _LEAST_CORRELATION
    for pair in map(list, combinations(by_relevance[:_CANDIDATES].tolist(), 2)):
        places = rows.X[:, pair] / np.where((spread := rows.X[:, pair].std(axis=0)) > 0, spread, 1)
        theirs = _around_held_out(places, rows.weights, errors[:, None], splits)[:, 0]
        is_related = p_of_slope(theirs, own[:, None]) < _BY_CHANCE
        if is_related and (correlation := np.corrcoef(theirs, own)[0, 1]) > least:
            best, least = pair, correlation
    return best


@dataclass(frozen=True)
class NeighbourScores:
    """The fitted scores, which calling it appends to a matrix as two further columns.

    The first two of `columns` span the map, and `slopes` adjust for all of them after the `warp`.
    The map's values are the ranks, and the ranks less what the slopes explain.
    """

    columns: Array
    deviations: Array  # of the map's two columns
    warp: FeatureWarp
    slopes: Array
    training_map: PlaceMap

    @classmethod
    def cross_fitted(
        cls, rows: Rows, pair: list[int], by_relevance: Array, splits: list[TrainAndTest]
    ) -> tuple[Self, Array]:
        """Fit the scores, and return them with the training matrix that has them appended.

        There, a row's scores come only from the other folds. The `splits` must test each row once.
        """
        columns = np.array([*dict.fromkeys([*pair, *by_relevance[:_ADJUSTED].tolist()])])
        deviations = rows.X[:, pair].std(axis=0)
        warp = FeatureWarp.fitted(rows.X[:, columns], warp=True)
        places = rows.X[:, pair] / (deviations := np.where(deviations > 0, deviations, 1))
        own = np.column_stack([rows.ranks, warp(rows.X[:, columns])])
        theirs = np.empty_like(own)
        tested = np.concatenate([test for _, test in splits])
        theirs[tested] = _around_held_out(places, rows.weights, own, splits)
        apart = (own - theirs) * np.sqrt(rows.weights)[:, None]
        slopes = np.linalg.lstsq(apart[:, 1:], apart[:, 0], rcond=None)[0]
        adjusted = theirs[:, 0] + (own - theirs)[:, 1:] @ slopes
        values = np.column_stack([rows.ranks, rows.ranks - own[:, 1:] @ slopes])
        scores = cls(columns, deviations, warp, slopes, PlaceMap.of(places, rows.weights, values))
        return scores, np.column_stack([rows.X, theirs[:, 0], adjusted])

    def __call__(self, X: Array) -> Array:
        plain, unexplained = self.training_map.around(X[:, self.columns[:2]] / self.deviations).T
        adjusted = unexplained + self.warp(X[:, self.columns]) @ self.slopes
        return np.column_stack([X, plain, adjusted])
