"""Linear algebra that the solvers share: a tolerant Cholesky factor, and points of a simplex."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg.lapack import dpotrf
from scipy.optimize import nnls

from ornc_bench.common.arrays import Array

_PRIOR_ROWS = 50  # the pull toward equal weights is as strong as so many rows of the best member


def cholesky_with_jitter(matrix: Array) -> Array:
    """The lower factor of a symmetric matrix that rounding may have left slightly indefinite."""
    for jitter in (0, 1e-14, 1e-12, 1e-10, 1e-8, 1e-6):
        shifted = matrix + np.diag(jitter * matrix.diagonal()) if jitter else matrix
        root, failed = dpotrf(shifted.T, lower=1)  # the transpose is in LAPACK's order
        if not failed:
            return np.asarray(root)
    raise np.linalg.LinAlgError("the matrix is not positive definite; rescale the features")


def nearest_mixture(vertices: Array) -> Array:
    """Find the point of the columns' convex hull that is nearest the origin.

    The result is proportional to each column's share in that point.
    """
    # With x >= 0, min |Vx|^2 + (sum(x) - 1)^2 has the direction of the simplex's minimiser.
    system = np.vstack([vertices, np.ones(vertices.shape[1])])
    target = np.append(np.zeros(len(vertices)), 1.0)
    return np.asarray(nnls(system, target, maxiter=50 * vertices.shape[1])[0])


def blend_weights(members: Sequence[Array], at_most: Array, weights: Array) -> Array:
    """Shares that sum to 1 and minimise the ranked probability score, shrunk toward equal ones.

    Each member gives ``P(rank <= k)`` for held-out rows, and `at_most` is ``[rank <= k]``.
    """
    roots = np.sqrt(weights / weights.mean())[:, None]
    errors = np.array([(roots * (member - at_most)).ravel() for member in members])
    gram = errors @ errors.T
    gram += (_PRIOR_ROWS * gram.diagonal().min() / len(at_most) + 1e-9) * np.eye(len(gram))
    shares = nearest_mixture(np.linalg.cholesky(gram / gram.diagonal().min()).T)
    return np.asarray(shares / shares.sum())
