"""The cumulative logistic link ``P(y <= j) = expit(cut_j - slope * u)``, by maximum likelihood."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import fmin_l_bfgs_b
from scipy.special import expit, log_expit, logit

from ornc_bench.common.arrays import Array, mean_and_deviation

# Separable classes have no finite maximum, so the slope stops here, per standard deviation of u.
_MAX_SLOPE = 50.0
_MIN_STEP = 1e-6


class Link(NamedTuple):
    slope: float
    cuts: Array

    def cumulative(self, u: Array) -> Array:
        """Shape (len(u), n_classes - 1)."""
        return np.asarray(expit(self.cuts - self.slope * u[:, None]))

    def log_probabilities(self, u: Array) -> Array:
        """Shape (len(u), n_classes); exact far into the tails."""
        edges = np.concatenate([[-np.inf], self.cuts, [np.inf]])
        scores = edges - self.slope * u[:, None]
        log_widths = np.log(-np.expm1(-np.diff(edges)))
        return np.asarray(log_expit(scores[:, 1:]) + log_expit(-scores[:, :-1]) + log_widths)


def fit_link(u: Array, classes: Array, weights: Array) -> Link:
    """`classes` are coded 0..K-1 with none empty. A higher u never means a lower class."""
    centre, scale = mean_and_deviation(u, weights)
    z = (u - centre) / scale
    counts, total = np.bincount(classes, weights), weights.sum()

    def loss(parameters: Array) -> tuple[float, Array]:
        # Parameters: the slope, the first cut, then the steps between cuts.
        edges = np.concatenate([[-np.inf], np.cumsum(parameters[1:]), [np.inf]])
        upper, lower = edges[classes + 1] - parameters[0] * z, edges[classes] - parameters[0] * z
        steps, inner_counts = parameters[2:], counts[1:-1]
        likelihood = (weights * (log_expit(upper) + log_expit(-lower))).sum()
        likelihood += inner_counts @ np.log(-np.expm1(-steps))
        by_upper, by_lower = weights * expit(-upper), weights * expit(lower)
        by_cut = np.bincount(classes, by_upper)[:-1] - np.bincount(classes, by_lower)[1:]
        gradient = np.concatenate([[(by_lower - by_upper) @ z], np.cumsum(by_cut[::-1])[::-1]])
        gradient[2:] += inner_counts * np.exp(-steps) / -np.expm1(-steps)
        return -likelihood / total, -gradient / total

    shares = np.clip(np.cumsum(counts)[:-1] / total, 1e-15, 1 - 1e-15)
    start = np.concatenate([[1.0], np.diff(logit(shares), prepend=0)])
    bounds = [(0, _MAX_SLOPE), (None, None)] + [(_MIN_STEP, None)] * (len(counts) - 2)
    best = fmin_l_bfgs_b(loss, start, bounds=bounds)[0]
    slope = best[0] / scale
    return Link(slope, np.cumsum(best[1:]) + slope * centre)


def fit_link_for_all(u: Array, classes: Array, weights: Array, n_classes: int) -> Link:
    """Fit a link for every class. One with no row gets half a row, where the others place it."""
    absent = np.setdiff1d(np.arange(n_classes), classes)
    u = np.append(u, np.quantile(u, np.searchsorted(np.sort(classes), absent) / len(u)))
    weights = np.append(weights, np.full(len(absent), weights.mean() / 2))
    return fit_link(u, np.append(classes, absent), weights)
