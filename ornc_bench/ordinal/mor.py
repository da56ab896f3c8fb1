"""MOR: KDLOR on a neighbour graph."""

from typing import Any, ClassVar

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import laplacian
from sklearn.neighbors import NearestNeighbors

from ornc_bench.arrays import Array, row_blocks
from ornc_bench.ordinal.kdlor import KDLOR
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.rules import NULL, Rule, at_least
from ornc_bench.solvers.newton import cholesky_with_jitter


def _neighbour_scatter(X: Array, copies: Array, n_neighbors: int) -> Array:
    """``X'LX / N`` for the neighbour graph, with a heat kernel as wide as the mean squared edge.

    A sample stands for `copies` equal rows, which are each other's nearest neighbours.
    """
    enough = 1 + np.searchsorted(np.cumsum(np.sort(copies)), n_neighbors)
    distances, others = NearestNeighbors(n_neighbors=min(enough, len(X) - 1)).fit(X).kneighbors()
    own = np.clip(copies - 1, 0, n_neighbors)
    passed = own[:, None] + np.cumsum(copies[others], axis=1) - copies[others]
    # How many of sample j's rows are among the nearest of one of sample i's rows.
    taken = np.clip(n_neighbors - passed, 0, copies[others])

    def as_graph(values: Array) -> Any:
        starts = np.arange(len(X) + 1) * others.shape[1]
        return sparse.csr_array((values.ravel(), others.ravel(), starts), (len(X), len(X)))

    chosen, outgoing = as_graph(taken), as_graph(copies[:, None] * taken)
    edges = (outgoing + outgoing.T - chosen * chosen.T).tocoo()  # a mutual edge counts once
    if not edges.nnz:
        return np.zeros((X.shape[1], X.shape[1]))
    squares = as_graph(distances**2)
    squares = squares.maximum(squares.T)[edges.row, edges.col]
    n_edges = edges.data.sum() + (own * (2 * copies - own - 1)).sum()
    edges.data *= np.exp(-squares / (edges.data @ squares / n_edges or 1.0))
    return np.asarray(X.T @ (laplacian(edges) @ X) / copies.sum())


def _full_scatter(X: Array, copies: Array) -> Array:
    """The same with an edge between every two rows. X is centred."""
    lengths, total = np.einsum("ij,ij->i", X, X), copies.sum()
    width = 2 * (copies @ lengths) / max(total - 1, 1e-12) or 1.0
    degrees, pulls = np.zeros(len(X)), np.empty_like(X)
    for block in row_blocks(len(X), len(X), 1_000_000):
        # Each edge is taken once, from its earlier row.
        later = slice(block.start, None)
        edges = (2 / width * X[block]) @ X[later].T
        edges -= (lengths[block] / width - np.log(copies[block]))[:, None]
        edges -= lengths[later] / width - np.log(copies[later])
        np.exp(edges, out=edges)
        edges[np.tril_indices(len(edges))] = 0
        degrees[block] += edges.sum(axis=1)
        degrees[later] += edges.sum(axis=0)
        pulls[block] = edges @ X[later]
    half = X.T @ (degrees[:, None] / 2 * X - pulls)
    return np.asarray((half + half.T) / total)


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
        if self.n_neighbors is None:
            return _full_scatter(training.samples, training.weights)
        return _neighbour_scatter(training.samples, training.weights, self.n_neighbors)

    def _penalty_root(self, training: TrainingSet) -> Array:
        scatter = training.shared(("graph", self.n_neighbors), lambda: self._scatter(training))
        return cholesky_with_jitter(training.with_ridge(scatter, self.ridge))
