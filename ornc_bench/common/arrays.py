"""The `Array` type, and the small NumPy helpers that every layer shares.

They give statistics by class, blocks of rows that bound the memory in use, and `digest`, the hash
behind the keys of trials and caches.
"""

import hashlib
from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Array = NDArray[Any]
CACHED_CELLS = 60_000  # a block of so many numbers stays in the processor's cache between passes


def row_sums(X: Array) -> Array:
    """Return a weighted sum of each row, as a cheap fingerprint of it.

    Equal rows have exactly equal sums. The weights are square roots, so other rows seldom do, even
    if their values are rounded.
    """
    return np.asarray(np.einsum("ij,j->i", X, np.sqrt(np.arange(2, X.shape[1] + 2))))


def class_sums(X: Array, classes: Array, weights: Array | None = None) -> Array:
    """Return the weighted sum of each class's rows, as K rows, for classes coded 0..K-1."""
    factors = np.ones(len(classes)) if weights is None else weights
    return np.asarray(sparse.csc_array((factors, classes, np.arange(len(classes) + 1))) @ X)


def class_means(X: Array, classes: Array, weights: Array | None = None) -> Array:
    """Return the weighted mean of each class's rows, for classes coded 0..K-1 with none empty."""
    share = (1 if weights is None else weights) / np.bincount(classes, weights)[classes]
    return class_sums(X, classes, share)


def rows_or_none(values: Array | None, rows: Array) -> Array | None:
    """Return ``values[rows]``, or None if there are no values."""
    return None if values is None else values[rows]


def sample_of(rows: Array, size: int, rng: np.random.Generator) -> Array:
    """Draw `size` of the rows without replacement, or return them all if there are no more."""
    return rows if len(rows) <= size else rng.choice(rows, size, replace=False)


def lower_median(counts: Array) -> Array:
    """Return the median rank, given the counts or probabilities of the ranks along the last axis.

    It is the lowest rank at which the running total reaches half, so the counts [1, 1, 2] give 1.
    """
    passed = np.cumsum(counts, axis=-1)
    return np.asarray((passed < passed[..., -1:] * (0.5 - 1e-12)).sum(axis=-1))


def mean_and_deviation(values: Array, weights: Array | None) -> tuple[float, float]:
    """Return the weighted mean and standard deviation.

    Constant values get a deviation of 1, so that one can divide by it.
    """
    mean = float(np.average(values, weights=weights))
    variance = np.average((values - mean) ** 2, weights=weights)
    return mean, float(np.sqrt(variance)) if np.ptp(values) else 1.0


def row_blocks(n_rows: int, n_columns: int, cells: int = 2_000_000) -> list[slice]:
    """Return slices that cut a matrix's rows into blocks of about `cells` entries."""
    step = max(1, cells // max(n_columns, 1))
    return [slice(start, start + step) for start in range(0, n_rows, step)]


def squared_distance_factors(A: Array, B: Array) -> tuple[Array, Array]:
    """Return two matrices whose product has the squared distances between the rows of A and of B.

    It uses ``|a - b|^2 = (a, |a|^2, 1) . (-2b, 1, |b|^2)``. So the rows should lie near the origin,
    and rounding can leave a distance just below zero.
    """
    left = np.column_stack([A, (A**2).sum(axis=1), np.ones(len(A))])
    return left, np.vstack([-2 * B.T, np.ones(len(B)), (B**2).sum(axis=1)])


def with_fixed_signs(axes: Array) -> Array:
    """Return the rows, each negated if its entry of the largest magnitude is negative.

    An eigenvector's sign is arbitrary, so this gives the same axes whatever LAPACK returned.
    """
    largest = axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)]
    return np.asarray(axes * np.where(largest < 0, -1, 1)[:, None])


def stack_vectors(cells: Collection[bytes]) -> Array:
    """Return a matrix with a row for each embedding, which a table holds as float32 bytes."""
    return np.frombuffer(b"".join(cells), np.float32).reshape(len(cells), -1).astype(float)


def digest(*parts: Array | str | bytes | None) -> str:
    """Return one SHA-256 of all the parts in hexadecimal. An array's dtype and shape count too."""
    hashed = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            hashed.update(f"{part.dtype}{part.shape}".encode())
            hashed.update(np.ascontiguousarray(part).data)
        else:
            hashed.update(repr(part).encode())
    return hashed.hexdigest()
