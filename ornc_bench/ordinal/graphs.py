"""The scatter ``X'LX / N`` that `MOR` penalises, where L is the Laplacian of a neighbour graph.

An edge of length d weighs ``exp(-d^2 / width)``, where the width is the mean squared length. A
sample of weight c stands for c equal rows.

After a kernel map, an edge's length comes from the map's input rows x and z, as the RBF kernel's
distance ``d^2 = 2 - 2 exp(-gamma |x - z|^2)``. That is exact even if the features are approximate.
It also rises with the plain distance, so one search for neighbours serves every gamma.
"""

from typing import Any

import numpy as np
from scipy import sparse

from ornc_bench.common.arrays import Array, squared_distance_factors
from ornc_bench.common.reuse import reusable
from ornc_bench.ordinal.training import TrainingSet

_LARGE_GRAPH = 500  # samples; the edges of a larger full graph are computed in single precision
_NARROWEST = 1e-3  # a kernel's lengths lose too many digits in single precision at a smaller width
_ROWS_AT_ONCE = 128  # samples whose edges in a full graph are computed at once
_USUAL_NEIGHBOURS = 100  # the most that the default search tries
_FEW_SAMPLES = 10_000  # up to so many, comparing all pairs is quicker than a tree


class PlacedSamples(TrainingSet):
    """A training set whose samples also have `places`, from which the edges' lengths come.

    Those are the inputs of an RBF kernel with this `gamma`, or with None the rows X themselves.
    """

    def __init__(
        self, X: Array, ranks: Array, weights: Array, places: Array, gamma: float | None
    ) -> None:
        super().__init__(X, ranks, weights)
        self.places, self.gamma = places - weights @ places / self.total, gamma


def _laplacian_form(X: Array, degrees: Array, neighbour_sums: Array) -> Array:
    """Return ``X'(D - A - A')X``, given D's diagonal `degrees` and ``neighbour_sums = A @ X``.

    A holds the weight of each edge once, so ``D - A - A'`` is the graph's Laplacian.
    """
    half = X.T @ (degrees[:, None] / 2 * X - neighbour_sums)
    return np.asarray(half + half.T, dtype=float)


def _as_graph(values: Array, others: Array) -> Any:
    """Return a square sparse matrix, from a value for each sample and each of its `others`."""
    starts = np.arange(len(others) + 1) * others.shape[1]
    return sparse.csr_array((values.ravel(), others.ravel(), starts), (len(others), len(others)))


@reusable
def _nearest(places: Array, count: int) -> tuple[Array, Array]:
    """Return the distances and indices of each sample's `count` nearest others, nearest first."""
    from sklearn.neighbors import NearestNeighbors  # slow, and a prediction needs none

    algorithm = "brute" if len(places) <= _FEW_SAMPLES else "auto"
    finder = NearestNeighbors(n_neighbors=min(count, len(places) - 1), algorithm=algorithm)
    distances, others = finder.fit(places).kneighbors()
    return distances, others


@reusable
def _join_neighbours(places: Array, copies: Array, n_neighbors: int) -> tuple[Array, Array, Array]:
    """Return each sample's nearest others, its squared distances to them, and the edges' numbers.

    The rows of one sample are each other's nearest neighbours. With 10 neighbours, each row of a
    sample of weight 4 thus has 3 in its own sample and 7 in others. Each edge is counted at the row
    that chose it, and two rows that chose each other count half an edge each.
    """
    enough = 1 + int(np.searchsorted(np.cumsum(np.sort(copies)), n_neighbors))
    # If all pairs are compared anyway, one pass serves every usual number of neighbours.
    n_sought = max(enough, _USUAL_NEIGHBOURS) if len(places) <= _FEW_SAMPLES else enough
    distances, others = (each[:, :enough] for each in _nearest(places, n_sought))
    passed = (copies[:, None] - 1).clip(0) + np.cumsum(copies[others], axis=1) - copies[others]
    # How many of sample j's rows are among the nearest of one of sample i's rows.
    taken = np.clip(n_neighbors - passed, 0, copies[others])
    chosen, choosers = _as_graph(taken, others), np.arange(len(places)).repeat(others.shape[1])
    returned = chosen.sorted_indices()[others.ravel(), choosers].reshape(others.shape)
    return others, distances**2, taken * (copies[:, None] - returned / 2)


def neighbour_scatter(training: PlacedSamples, n_neighbors: int) -> Array:
    """Return ``X'LX / N`` for the graph that joins each row to its `n_neighbors` nearest."""
    X, copies = training.samples, training.weights
    others, squares, n_edges = _join_neighbours(training.places, copies, n_neighbors)
    if training.gamma is not None:
        squares = -2 * np.expm1(-training.gamma * squares)
    own = np.clip(copies - 1, 0, n_neighbors)
    n_inside_samples = (own * (2 * copies - own - 1)).sum() / 2
    width = (n_edges * squares).sum() / (n_edges.sum() + n_inside_samples or 1.0) or 1.0
    edges = _as_graph(n_edges * np.exp(-squares / width), others)
    degrees = edges.sum(axis=0) + edges.sum(axis=1)
    return _laplacian_form(X, degrees, edges @ X) / float(training.total)


def _sum_over_all_pairs(
    X: Array, places: Array, copies: Array, gamma: float | None, width: float
) -> Array:
    """Return ``X'LX`` for the graph that joins every two of these rows, in X's precision."""
    scale = 1 / width if gamma is None else gamma
    left, right = squared_distance_factors(*[np.sqrt(scale) * places] * 2)
    left, right, copies = (each.astype(X.dtype) for each in (-left, right, copies))
    weighted = copies[:, None] * X
    degrees, neighbour_sums = np.zeros_like(copies), np.empty_like(X)
    for start in range(0, len(X), _ROWS_AT_ONCE):
        # Each edge is taken once, from its earlier row.
        rows, later = slice(start, start + _ROWS_AT_ONCE), slice(start, None)
        edges = left[rows] @ right[:, later]
        if gamma is not None:  # from -gamma |x - z|^2 to -d^2 / width
            np.exp(edges, out=edges)
            edges -= 1
            edges *= 2 / width
        np.exp(edges, out=edges)
        edges[:, : len(edges)] = np.triu(edges[:, : len(edges)], 1)
        degrees[rows] += edges @ copies[later]
        degrees[later] += copies[rows] @ edges
        neighbour_sums[rows] = copies[rows, None] * (edges @ weighted[later])
    return _laplacian_form(X, copies * degrees, neighbour_sums)


def full_scatter(training: PlacedSamples, block_size: int | None) -> Array:
    """Return ``X'LX / N`` for the graph that joins every two rows.

    With more samples than `block_size`, they are dealt out into blocks of at most that size. The
    pairs within those then stand for all pairs.
    """
    X, places, copies, gamma = training.samples, training.places, training.weights, training.gamma
    if gamma is None:
        variance = copies @ np.einsum("ij,ij->i", places, places) / training.total
    else:  # each row has the length 1 in the kernel's space
        variance = max(1 - training.centre @ training.centre, 0.0)
    width = float(2 * variance * training.total / max(training.total - 1, 1e-12)) or 1.0
    unit = np.abs(X).max() or 1.0  # so that single precision has room for any scale
    is_single = len(X) > _LARGE_GRAPH and (gamma is None or width > _NARROWEST)
    X = (X / unit).astype(np.float32 if is_single else float, copy=False)
    n_blocks = -(-len(X) // (block_size or len(X)))
    blocks = [slice(first, None, n_blocks) for first in range(n_blocks)]
    sums = [_sum_over_all_pairs(X[b], places[b], copies[b], gamma, width) for b in blocks]
    return np.asarray(np.sum(sums, axis=0) * (n_blocks * unit**2 / training.total))
