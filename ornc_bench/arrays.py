"""The array type and the per-class statistics that every layer shares."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Array = NDArray[Any]


def class_means(X: Array, classes: Array) -> Array:
    """Mean row of each class, for classes coded 0..K-1 with none empty."""
    n_samples = len(classes)
    share = 1 / np.bincount(classes)[classes]
    return np.asarray(sparse.csc_array((share, classes, np.arange(n_samples + 1))) @ X)


def row_blocks(n_rows: int, n_columns: int, cells: int = 2_000_000) -> list[slice]:
    """Slices that walk a matrix in blocks of about `cells` entries."""
    step = max(1, cells // max(n_columns, 1))
    return [slice(start, start + step) for start in range(0, n_rows, step)]


def with_fixed_signs(axes: Array) -> Array:
    """Rows signed so that their largest entry is positive, whatever LAPACK returned."""
    largest = axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)]
    return np.asarray(axes * np.where(largest < 0, -1, 1)[:, None])
