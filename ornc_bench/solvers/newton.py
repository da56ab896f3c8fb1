"""Two pieces of a Newton step that several solvers need."""

import numpy as np
from scipy.linalg.lapack import dpotrf

from ornc_bench.common.arrays import Array

TO_BOUNDARY = 0.995  # the share of the longest step that an interior-point method takes


def cholesky_with_jitter(matrix: Array) -> Array:
    """The lower factor of a symmetric matrix that rounding may have left slightly indefinite."""
    for jitter in (0, 1e-14, 1e-12, 1e-10, 1e-8, 1e-6):
        shifted = matrix + np.diag(jitter * matrix.diagonal()) if jitter else matrix
        root, failed = dpotrf(shifted.T, lower=1)  # the transpose is in LAPACK's order
        if not failed:
            return np.asarray(root)
    raise np.linalg.LinAlgError("the matrix is not positive definite; rescale the features")


def step_length(state: Array, change: Array) -> float:
    """The longest step up to 1 that keeps `state` non-negative."""
    return float(1 / max(1.0, -(change / state).min()))
