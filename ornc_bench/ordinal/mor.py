"""MOR, eq. 2."""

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
    """`KDLOR` with a neighbour graph's Laplacian in place of the within-class scatter.

    Parameters
    ----------
    n_neighbors : int, default=10
        Two samples are joined if either is among the other's nearest `n_neighbors`.
    ridge, thresholds, solver, tol
        As in `KDLOR`, whose attributes it also has.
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
