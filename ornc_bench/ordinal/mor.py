"""`MOR`, manifold ordinal regression: KDLOR with the scatter of a neighbour graph.

This module computes that scatter, ``X'LX / N``, where L is the graph's Laplacian. It penalises a
direction on which neighbours project far apart. The rest of the fit is in `kdlor.py`.
"""

from typing import Any, ClassVar

import numpy as np
from scipy import sparse

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import NULL, Rule, at_least
from ornc_bench.ordinal.kdlor import KDLOR
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.linalg import cholesky_with_jitter

_LARGE_GRAPH = 500  # samples; the edges of a larger full graph are computed in single precision
_BLOCK_ROWS = 256  # samples whose edges in a full graph are computed at once
_USUAL_NEIGHBOURS = 100  # the most that the default search tries
_TREE_FEATURES = 15  # up to so many, scikit-learn finds neighbours with a tree


def _laplacian_form(X: Array, degrees: Array, neighbour_sums: Array) -> Array:
    """Return ``X'(D - A - A')X``, given D's diagonal `degrees` and ``neighbour_sums = A @ X``.

    A holds the weight of each edge once, so ``D - A - A'`` is the graph's Laplacian.
    """
    half = X.T @ (degrees[:, None] / 2 * X - neighbour_sums)
    return np.asarray(half + half.T)


def _nearest(training: TrainingSet, count: int) -> tuple[Array, Array]:
    """Return the distances and indices of each sample's `count` nearest others, nearest first."""
    from sklearn.neighbors import NearestNeighbors  # slow, and a prediction needs none

    X = training.samples
    # With many features all distances are computed anyway, so one pass serves a whole search.
    n_sought = max(count, _USUAL_NEIGHBOURS) if X.shape[1] > _TREE_FEATURES else count
    finder = NearestNeighbors(n_neighbors=min(n_sought, len(X) - 1))
    distances, others = training.shared(("nearest", n_sought), lambda: finder.fit(X).kneighbors())
    return distances[:, :count], others[:, :count]


def _neighbour_scatter(training: TrainingSet, n_neighbors: int) -> Array:
    """Return ``X'LX / N`` for the graph that joins each row to its `n_neighbors` nearest.

    An edge of length d weighs ``exp(-d^2 / width)``, where the width is the mean squared length. A
    sample of weight c stands for c equal rows, which are each other's nearest neighbours. With 10
    neighbours, each row of a sample of weight 4 thus has 3 in its own sample and 7 in others.
    """
    X, copies = training.samples, training.weights
    enough = 1 + np.searchsorted(np.cumsum(np.sort(copies)), n_neighbors)
    distances, others = _nearest(training, int(enough))
    own = np.clip(copies - 1, 0, n_neighbors)
    passed = own[:, None] + np.cumsum(copies[others], axis=1) - copies[others]
    # How many of sample j's rows are among the nearest of one of sample i's rows.
    taken = np.clip(n_neighbors - passed, 0, copies[others])

    def as_graph(values: Array) -> Any:
        """Return a square sparse matrix, from a value for each sample and each of its nearest."""
        starts = np.arange(len(X) + 1) * others.shape[1]
        return sparse.csr_array((values.ravel(), others.ravel(), starts), (len(X), len(X)))

    # Each edge stands once, in the row that chose it. Two rows that chose each other share it.
    chosen = as_graph(taken)
    edges = as_graph(copies[:, None] * taken) - chosen * chosen.T / 2
    if not edges.nnz:
        return np.zeros((X.shape[1], X.shape[1]))
    n_edges = edges.sum() + (own * (2 * copies - own - 1)).sum() / 2
    width = (edges * as_graph(distances**2)).sum() / n_edges or 1.0
    edges = edges * as_graph(np.exp(-(distances**2) / width))
    degrees = edges.sum(axis=0) + edges.sum(axis=1)
    return _laplacian_form(X, degrees, edges @ X) / float(copies.sum())


def _full_scatter(X: Array, copies: Array) -> Array:
    """Return the scatter of `_neighbour_scatter` for a graph that joins every two rows.

    X is centred, and its sample i stands for `copies[i]` rows.
    """
    lengths, total = np.einsum("ij,ij->i", X, X), float(copies.sum())
    width = 2 * (copies @ lengths) / max(total - 1, 1e-12) or 1.0
    # log(edge) = log(copies_i * copies_j) - |x_i - x_j|^2 / width = z_i'z_j + shift_i + shift_j
    scale, precision = np.sqrt(2 / width), np.float32 if len(X) > _LARGE_GRAPH else np.float64
    Z, shifts = (scale * X).astype(precision), (np.log(copies) - lengths / width).astype(precision)
    degrees, neighbour_sums = np.zeros(len(X)), np.empty_like(X)
    for start in range(0, len(X), _BLOCK_ROWS):
        # Each edge is taken once, from its earlier row.
        block, later = slice(start, start + _BLOCK_ROWS), slice(start, None)
        edges = Z[block] @ Z[later].T
        edges += shifts[block, None]
        edges += shifts[later]
        np.exp(edges, out=edges)
        edges[:, : len(edges)] = np.triu(edges[:, : len(edges)], 1)
        degrees[block] += edges.sum(axis=1)
        degrees[later] += edges.sum(axis=0)
        neighbour_sums[block] = edges @ Z[later]
    return _laplacian_form(X, degrees, neighbour_sums / scale) / total


class MOR(KDLOR):
    """Manifold ordinal regression: neighbours project near each other, and means lie in order.

    It is `KDLOR` with ``X'LX / N`` in place of the within-class scatter. L is the Laplacian of
    the samples' neighbour graph.

    Parameters
    ----------
    n_neighbors : int or None, default=10
        Two samples are joined if either is among the other's nearest `n_neighbors`. None joins
        all. Tune it: with many features, a sparse graph leaves directions that cost nothing.
    ridge : float, default=1e-3
        Added to the scatter's diagonal, as a share of its trace.
    thresholds : {"optimal", "paper", "nearest_centroid"}, default="optimal"
        How the projection is cut into classes: for the least training MAE, at the pooled mean
        of each two neighbouring classes, or halfway between the projected class means.
    solver : {"auto", "cvxopt"}, default="auto"
        "auto" solves the dual, in ``n_classes - 1`` variables. "cvxopt" solves the primal.
    tol : float, default=1e-6
        The relative duality gap to reach. A fit that misses it warns.

    Attributes
    ----------
    coef_ : ndarray of shape (n_features,)
        The direction w.
    thresholds_ : ndarray of shape (n_classes - 1,)
        The ascending values of ``X @ coef_`` at which the predicted class changes.
    soft_ : bool
        Whether no direction ordered the class means, so that the soft form was solved.
    objective_ : float
        The objective at the solution.
    duality_gap_ : float
        A proven bound on how far `objective_` is above the optimum, as a share of it.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] Y. Liu, Y. Liu and K. C. Chan, "Ordinal regression via manifold learning", AAAI, 2011.
    .. [2] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015, eq. 2.

    Examples
    --------
    >>> from ornc_bench import MOR
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> MOR(n_neighbors=2).fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    _rules: ClassVar[dict[str, Rule]] = {**KDLOR._rules, "n_neighbors": at_least(1) | NULL}

    def __init__(
        self,
        *,
        n_neighbors: int | None = 10,
        ridge: float = 1e-3,
        thresholds: str = "optimal",
        solver: str = "auto",
        tol: float = 1e-6,
    ) -> None:
        super().__init__(ridge=ridge, thresholds=thresholds, solver=solver, tol=tol)
        self.n_neighbors = n_neighbors

    def _scatter(self, training: TrainingSet) -> Array:
        """Return ``X'LX / N`` for the graph that `n_neighbors` asks for."""
        if self.n_neighbors is None:
            return _full_scatter(training.samples, training.weights)
        return _neighbour_scatter(training, self.n_neighbors)

    def _penalty_root(self, training: TrainingSet) -> Array:
        scatter = training.shared(("graph", self.n_neighbors), lambda: self._scatter(training))
        return cholesky_with_jitter(training.with_ridge(scatter, self.ridge))
