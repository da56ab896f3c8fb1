"""The plain standard errors that `CumulativeLink` keeps as an attribute, from its own Hessian.

Everything that a report shows, with groups, weights or tests, comes from `inference/`.
"""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.newton import CumulativeObjective

_LEAST_EIGENVALUE = 1e-9  # a smaller one counts as zero, in a matrix scaled to a unit diagonal
_SEPARATED = 10  # a standard error, per deviation of its feature, that only separation gives


def _variances(information: Array) -> Array:
    """Return the inverse's diagonal, with inf for a parameter that is collinear with others."""
    scales = np.sqrt(information.diagonal().clip(min=1e-300))
    values, vectors = np.linalg.eigh(information / np.outer(scales, scales))
    kept = values > _LEAST_EIGENVALUE
    variances = (vectors[:, kept] ** 2 / values[kept]).sum(axis=1) / scales**2
    return np.where((vectors[:, ~kept] ** 2).sum(axis=1) > 1e-6, np.inf, variances)


def standard_errors(objective: CumulativeObjective, point: Array) -> Array:
    """Return the standard error of each feature's coefficient, given the optimum `point`.

    It is NaN for a feature that is collinear with others or that separates the classes.
    """
    errors = np.sqrt(_variances(objective(point).derivatives()[1])[: objective.X.shape[1]])
    per_deviation = np.nan_to_num(errors, posinf=0) * objective.X.std(axis=0)
    return np.where(np.isfinite(errors) & (per_deviation < _SEPARATED), errors, np.nan)
