"""`TrainingSet`: the rows and statistics that the linear ordinal methods share, computed once.

`linear.py` builds one for each fit. A parameter search keeps one for each fold, so its candidates
share every scatter matrix and factorisation. The helpers that merge and sort rows are here too.
"""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from scipy import sparse
from scipy.linalg import cho_solve, qr

from ornc_bench.common.arrays import Array, class_means, row_blocks, row_sums
from ornc_bench.common.reuse import reusable
from ornc_bench.solvers.linalg import cholesky_with_jitter

_T = TypeVar("_T")


def first_copies(X: Array, ranks: Array, weights: Array) -> tuple[Array | slice, Array]:
    """Return where each different pair of a row and a rank first stands, and its total weight.

    A solver is slow on copies, which share their kinks. Merging them also makes a weight of 2 give
    the very same fit as a row that stands twice.
    """
    # Sorting whole rows is slow, so first see whether even their sums repeat.
    if len(np.unique(row_sums(X))) == len(X):
        return slice(None), weights
    rows = np.ascontiguousarray(np.column_stack([X, ranks]))
    as_bytes = rows.view(np.dtype((np.void, rows.strides[0]))).ravel()
    _, first, places = np.unique(as_bytes, return_index=True, return_inverse=True)
    order = np.argsort(first)
    return first[order], np.bincount(places, weights)[order]


def merge_copies(X: Array, ranks: Array, weights: Array) -> tuple[Array, Array, Array]:
    """Return X, the ranks and the weights, with equal rows of one rank merged into the first."""
    first, totals = first_copies(X, ranks, weights)
    return X[first], ranks[first], totals


def content_order(X: Array, ranks: Array) -> Array:
    """Return indices that sort the rows by their values, whatever order they were given in."""
    if np.isnan(sums := row_sums(X)).any():
        sums = row_sums(np.nan_to_num(X, nan=np.pi))
    return np.lexsort([ranks, sums])


@reusable
def _scatter_about(centroids: Array, samples: Array, ranks: Array, weights: Array) -> Array:
    """Return the weighted covariance matrix of the samples about their own classes' centroids."""
    scatter, is_weighted = np.zeros((samples.shape[1],) * 2), (weights != 1).any()
    for rows in row_blocks(*samples.shape):
        spread = centroids[ranks[rows]]
        spread -= samples[rows]
        if is_weighted:
            spread *= np.sqrt(weights[rows, None])
        scatter += spread.T @ spread
    return np.asarray(scatter / weights.sum())


class TrainingSet:
    """Centred samples with their ranks 0..K-1, where sample i counts as `weights[i]` rows.

    `nodes` holds the `samples` followed by the classes' `centroids`. `counts` is each class's total
    weight, and `centre` is the mean that was subtracted.

    With more features than samples, the samples are rotated into their own span, where every
    method's solution lies. `basis` is then that rotation, and `in_input_space` turns a direction
    back.

    A sparse X stays as it is, with the origin as its centre, and has no centroids or scatters.
    """

    basis: Array | None
    samples: Array
    centre: Array

    def __init__(
        self, X: Array, ranks: Array, weights: Array, class_factors: Array | float = 1.0
    ) -> None:
        self.ranks, self.weights = ranks, weights
        self.class_factors = class_factors  # which are already in the weights
        self.counts, self.total = np.bincount(ranks, weights), weights.sum()
        if sparse.issparse(X):
            self.samples, self.centre, self.basis = X, np.zeros(X.shape[1]), None
            return
        self.centre = weights @ X / self.total
        n_samples, n_features = X.shape
        nodes = np.empty((n_samples + len(self.counts), n_features))
        np.subtract(X, self.centre, out=nodes[:n_samples])
        # A constant column must centre to zero, and not to its mean's rounding error.
        suspects = np.flatnonzero(X[0] == X[-1])
        nodes[:n_samples, suspects[(X[0, suspects] == X[:, suspects]).all(axis=0)]] = 0
        nodes[n_samples:] = class_means(nodes[:n_samples], ranks, weights)
        self.basis = None
        if n_features > n_samples:
            self.basis = qr(nodes[:n_samples].T, mode="economic")[0]
            nodes = nodes @ self.basis
        self.nodes = nodes
        self.samples, self.centroids = nodes[:n_samples], nodes[n_samples:]
        self._shared: dict[Hashable, Any] = {}

    def in_input_space(self, w: Array) -> Array:
        """Convert a direction over the columns of `samples` into one over the original features."""
        return w if self.basis is None else np.asarray(self.basis @ w)

    def project(self, coef: Array) -> Array:
        """Return ``X @ coef`` for the original, uncentred rows X and a direction in their space."""
        w = coef if self.basis is None else coef @ self.basis
        return np.asarray(self.samples @ w + self.centre @ coef)

    def with_classes_split_at(self, *cuts: int) -> "TrainingSet":
        """Return the same samples in coarser classes, split after each of these ascending ranks.

        ``with_classes_split_at(0, 1)`` turns the ranks 0, 1, 2 and 3 into 0, 1, 2 and 2.
        """
        coarse = TrainingSet(self.samples, np.searchsorted(cuts, self.ranks), self.weights)
        coarse.centre, coarse.basis = self.centre, self.basis
        coarse.total_scatter = self.total_scatter
        return coarse

    def shared(self, key: Hashable, compute: Callable[[], _T]) -> _T:
        """Return the value that is cached under `key`, calling `compute` for it the first time."""
        if key not in self._shared:
            self._shared[key] = compute()
        value: _T = self._shared[key]
        return value

    @cached_property
    def within_scatter(self) -> Array:
        """The weighted covariance matrix of the samples about their own classes' centroids."""
        return _scatter_about(self.centroids, self.samples, self.ranks, self.weights)

    @cached_property
    def total_scatter(self) -> Array:
        """The weighted covariance matrix of the samples about their common mean."""
        between = self.centroids.T * (self.counts / self.total) @ self.centroids
        return np.asarray(self.within_scatter + between)

    @cached_property
    def _total_variance(self) -> float:
        """The sum of the features' variances, which is the trace of `total_scatter`."""
        return float(self.weights @ np.einsum("ij,ij->i", self.samples, self.samples) / self.total)

    def with_ridge(self, scatter: Array, ridge: float) -> Array:
        """Return ``scatter + ridge * trace(scatter) * I`` as a new matrix.

        If the trace is nearly zero, the total variance takes its place, or 1 if that is zero too.
        """
        trace, total = np.trace(scatter), self._total_variance
        trace = trace if trace > 1e-12 * total else total or 1.0
        regularised = scatter.copy()
        regularised.flat[:: len(scatter) + 1] += ridge * trace
        return regularised

    def scatter_root(self, ridge: float) -> Array:
        """Return the lower Cholesky factor of the within-class scatter with its ridge, cached."""
        return self.shared(
            ("root", ridge),
            lambda: cholesky_with_jitter(self.with_ridge(self.within_scatter, ridge)),
        )

    def least_squares(self, penalty: Array, weight: float) -> tuple[Array, Array]:
        """Minimise ``w'Pw + weight * mean((Xw - ranks)^2)``, where P is the matrix `penalty`.

        Return w, and the lower Cholesky factor of ``P + weight * total_scatter``. They serve as a
        start and a metric for L-BFGS on a hinge problem.
        """
        hessian = weight * self.total_scatter
        hessian += penalty
        root = cholesky_with_jitter(hessian)
        moment = (self.counts * np.arange(len(self.counts))) @ self.centroids / self.total
        return cho_solve((root, True), weight * moment, check_finite=False), root
