"""Linear algebra that the solvers and the ordinal estimators share.

It has a Cholesky factor that tolerates rounding, the point of a convex hull that is nearest the
origin, and the weights for blending several models, which are such a point.
"""

from collections.abc import Sequence

import numpy as np
from scipy.linalg.lapack import dpotrf
from scipy.optimize import nnls

from ornc_bench.common.arrays import Array

_PRIOR_ROWS = 50  # the pull toward equal weights is as strong as so many rows of the best member


def cholesky_with_jitter(matrix: Array) -> Array:
    """Return the lower Cholesky factor of a matrix that rounding may have left just indefinite.

    If the factorisation fails, the diagonal is raised by a growing share of itself, from 1e-14 to
    1e-6. Raises `LinAlgError` if that is not enough.
    """
    for jitter in (0, 1e-14, 1e-12, 1e-10, 1e-8, 1e-6):
        shifted = matrix + np.diag(jitter * matrix.diagonal()) if jitter else matrix
        root, failed = dpotrf(shifted.T, lower=1)  # the transpose is in LAPACK's order
        if not failed:
            return np.asarray(root)
    raise np.linalg.LinAlgError("the matrix is not positive definite; rescale the features")


def nearest_mixture(vertices: Array) -> Array:
    """Return the columns' weights in the point of their convex hull that is nearest the origin.

    The weights are not negative. Divide them by their sum to get the shares.
    """
    # With x >= 0, min |Vx|^2 + (sum(x) - 1)^2 has the direction of the simplex's minimiser.
    system = np.vstack([vertices, np.ones(vertices.shape[1])])
    target = np.append(np.zeros(len(vertices)), 1.0)
    return np.asarray(nnls(system, target, maxiter=50 * vertices.shape[1])[0])


def blend_weights(members: Sequence[Array], at_most: Array, weights: Array) -> Array:
    """Return each member's share in the blend that has the least ranked probability score.

    The shares sum to 1, are not negative, and are shrunk toward equal ones. Each member is a matrix
    of ``P(rank <= k)`` for the same held-out rows. `at_most` is the truth ``[rank <= k]``, and
    `weights` are the rows' weights.
    """
    roots = np.sqrt(weights / weights.mean())[:, None]
    errors = np.array([(roots * (member - at_most)).ravel() for member in members])
    gram = errors @ errors.T
    gram += (_PRIOR_ROWS * gram.diagonal().min() / len(at_most) + 1e-9) * np.eye(len(gram))
    shares = nearest_mixture(np.linalg.cholesky(gram / gram.diagonal().min()).T)
    return np.asarray(shares / shares.sum())
