"""The covariance of a cumulative link model, and Brant's test that its slopes are parallel.

`clusters` numbers the independent units from 0, and asks for sandwich estimates. With None, the
rows are independent and their weights are counts.
"""

from dataclasses import replace
from itertools import product

import numpy as np
from scipy.special import chdtrc

from ornc_bench.common.arrays import Array, class_sums
from ornc_bench.common.contracts import ChiSquareTest
from ornc_bench.solvers.cumulative_link import starting_cuts
from ornc_bench.solvers.newton import CumulativeObjective, minimise

_LEAST_EIGENVALUE = 1e-9  # of a matrix with a unit diagonal
_SEPARATED = 10  # a standard error, per deviation of its feature, that only separation gives
_MOST_CONTRASTS = 2000
_FEWEST_CLUSTERS = 20  # with fewer, a sandwich estimate is far too small


def find_optimum(objective: CumulativeObjective) -> Array:
    """Return the direction and the cuts that minimise the objective."""
    counts = np.bincount(objective.ranks, objective.weights)
    start = np.append(np.zeros(objective.X.shape[1]), starting_cuts(objective.link, counts))
    return minimise(objective, start, 1e-11 * counts.sum()).point


def _invert(information: Array) -> Array:
    """Its diagonal is infinite for a parameter that the data cannot tell from the others."""
    scales = np.sqrt(information.diagonal().clip(min=1e-300))
    values, vectors = np.linalg.eigh(information / np.outer(scales, scales))
    kept = values > _LEAST_EIGENVALUE
    inverse: Array = vectors[:, kept] / values[kept] @ vectors[:, kept].T / np.outer(scales, scales)
    is_lost = (vectors[:, ~kept] ** 2).sum(axis=1) > 1e-6
    inverse[is_lost, is_lost] = np.inf
    return inverse


def _influences(
    objective: CumulativeObjective, point: Array, inverse: Array, clusters: Array
) -> Array:
    """How far each cluster moves the estimate. Their Gram matrix is the sandwich covariance."""
    terms, n_clusters = objective.terms(point), clusters.max() + 1
    by_cut = objective.at_cuts(terms.by_upper, terms.by_lower)
    scores = np.column_stack([objective.X * terms.by_u[:, None], by_cut])
    sums = class_sums(scores, clusters, objective.weights)
    finite = np.where(np.isfinite(inverse), inverse, 0)
    return np.asarray(sums @ finite * np.sqrt(n_clusters / max(n_clusters - 1, 1)))


def estimate_covariance(
    objective: CumulativeObjective, point: Array, clusters: Array | None
) -> Array:
    """Estimate the covariance of the whole point: the direction, and then the cuts.

    The variance is infinite for a parameter that the data cannot tell from the others.
    """
    inverse = _invert(objective(point).derivatives()[1])
    if clusters is None:
        return inverse
    influences = _influences(objective, point, inverse, clusters)
    return np.where(np.isinf(inverse), np.inf, influences.T @ influences)


def standard_errors(objective: CumulativeObjective, point: Array, clusters: Array | None) -> Array:
    """Estimate the direction's errors. A feature that repeats others or separates gets NaN."""
    size = objective.X.shape[1]
    errors = np.sqrt(estimate_covariance(objective, point, None).diagonal()[:size])
    per_deviation = np.nan_to_num(errors, posinf=0) * objective.X.std(axis=0)
    is_known = np.isfinite(errors) & (per_deviation < _SEPARATED)
    if clusters is not None:
        is_known &= clusters.max() + 1 >= max(_FEWEST_CLUSTERS, len(point) + 1)
        errors = np.sqrt(estimate_covariance(objective, point, clusters).diagonal()[:size])
    return np.where(is_known, errors, np.nan)


def _joint_covariance(
    fits: list[tuple[CumulativeObjective, Array]], clusters: Array | None
) -> Array:
    """Of all the binary models' directions, one after the other."""
    X, weights, link = fits[0][0].X, fits[0][0].weights, fits[0][0].link
    if clusters is not None:
        parts = [
            _influences(o, p, _invert(o(p).derivatives()[1]), clusters)[:, :-1] for o, p in fits
        ]
        return np.asarray(np.hstack(parts).T @ np.hstack(parts))
    design, shares, influences = np.column_stack([-X, np.ones(len(X))]), [], []
    for _, point in fits:
        below, above = link.cdf(design @ point), link.tail(design @ point)
        density = link.density(design @ point, below, above)
        ratio = density / (below * above).clip(min=1e-300)
        inverse = np.linalg.pinv(design.T * (weights * density * ratio) @ design)
        shares.append((below, above))
        influences.append(ratio[:, None] * design @ inverse[:, :-1])
    size = X.shape[1]
    covariance = np.empty((len(fits), size, len(fits), size))
    for j, k in product(range(len(fits)), repeat=2):
        # The covariance of [rank <= j] and [rank <= k] in each row.
        together = shares[min(j, k)][0] * shares[max(j, k)][1]
        covariance[j, :, k] = influences[j].T * (weights * together) @ influences[k]
    return covariance.reshape(len(fits) * size, -1)


def brant_test(objective: CumulativeObjective, clusters: Array | None) -> ChiSquareTest | None:
    """Wald's test that the binary models of "rank <= k" share one direction.

    None with two classes, and where some binary model has no finite estimate.
    """
    n_cuts, size = int(objective.ranks.max()), objective.X.shape[1]
    n_contrasts = (n_cuts - 1) * size
    n_units = objective.weights.sum() if clusters is None else clusters.max() + 1
    if n_units < _FEWEST_CLUSTERS or not 0 < n_contrasts < min(_MOST_CONTRASTS, n_units / 2):
        return None
    binaries = [replace(objective, ranks=(objective.ranks > k).astype(int)) for k in range(n_cuts)]
    fits = [(binary, find_optimum(binary)) for binary in binaries]
    if any(np.isnan(standard_errors(*fit, None)).any() for fit in fits):
        return None
    contrast = np.kron(np.diff(np.eye(n_cuts), axis=0), np.eye(size))
    differences = contrast @ np.concatenate([point[:-1] for _, point in fits])
    inverse = _invert(contrast @ _joint_covariance(fits, clusters) @ contrast.T)
    if not np.isfinite(inverse).all():
        return None
    statistic = float(differences @ inverse @ differences)
    return ChiSquareTest(statistic, n_contrasts, float(chdtrc(n_contrasts, statistic)))
