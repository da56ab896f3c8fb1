"""Weights for an average of distribution functions."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import nnls

from ornc_bench.common.arrays import Array

_PRIOR_ROWS = 50  # the pull toward equal weights is as strong as so many rows of the best member


def blend_weights(members: Sequence[Array], at_most: Array, weights: Array) -> Array:
    """Shares that sum to 1 and minimise the ranked probability score, shrunk toward equal ones.

    Each member gives ``P(rank <= k)`` for held-out rows, and `at_most` is ``[rank <= k]``.
    """
    roots = np.sqrt(weights / weights.mean())[:, None]
    errors = np.array([(roots * (member - at_most)).ravel() for member in members])
    gram = errors @ errors.T
    gram += (_PRIOR_ROWS * gram.diagonal().min() / len(at_most) + 1e-9) * np.eye(len(gram))
    # With x >= 0, min x'Gx + (sum(x) - 1)^2 has the direction of the minimiser on the simplex.
    root = np.linalg.cholesky(gram / gram.diagonal().min()).T
    shares = nnls(np.vstack([root, np.ones(len(gram))]), np.append(np.zeros(len(gram)), 1))[0]
    return np.asarray(shares / shares.sum())
