"""MOR: KDLOR on a neighbour graph."""

from typing import ClassVar

import numpy as np
from scipy.sparse.csgraph import laplacian
from sklearn.neighbors import kneighbors_graph

from ornc_bench.arrays import Array
from ornc_bench.ordinal.kdlor import KDLOR
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.rules import Rule, at_least
from ornc_bench.solvers.newton import cholesky_with_jitter


def _graph_scatter(X: Array, n_neighbors: int) -> Array:
    """``X'LX / N`` for the neighbour graph, with a heat kernel as wide as the mean squared edge."""
    graph = kneighbors_graph(X, min(n_neighbors, len(X) - 1), mode="distance")
    graph.data = graph.data**2 + np.finfo(float).tiny  # keeps the edges between equal rows
    graph = graph.maximum(graph.T)
    graph.data = np.exp(-graph.data / graph.data.mean())
    return np.asarray(X.T @ (laplacian(graph) @ X) / len(X))


class MOR(KDLOR):
    """Manifold ordinal regression: neighbours project near each other, and means lie in order.

    It is `KDLOR` with ``X'LX / N`` in place of the within-class scatter. L is the Laplacian of
    the samples' neighbour graph.

    Parameters
    ----------
    n_neighbors : int, default=10
        Two samples are joined if either is among the other's nearest `n_neighbors`.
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

    _rules: ClassVar[dict[str, Rule]] = {**KDLOR._rules, "n_neighbors": at_least(1)}

    def __init__(
        self,
        *,
        n_neighbors: int = 10,
        ridge: float = 1e-3,
        thresholds: str = "optimal",
        solver: str = "auto",
        tol: float = 1e-6,
    ) -> None:
        super().__init__(ridge=ridge, thresholds=thresholds, solver=solver, tol=tol)
        self.n_neighbors = n_neighbors

    def _penalty_root(self, training: TrainingSet) -> Array:
        scatter = training.shared(
            ("graph", self.n_neighbors), lambda: _graph_scatter(training.samples, self.n_neighbors)
        )
        return cholesky_with_jitter(training.with_ridge(scatter, self.ridge))
