"""The likelihood of ``P(rank <= k) = F(cut_k - u)``, and the logistic link that maximises it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.optimize import fmin_l_bfgs_b
from scipy.special import expit, log_expit, logit, ndtr, ndtri

from ornc_bench.common.arrays import Array, mean_and_deviation

_FAR = 500.0  # stands for infinity: each F is 0 or 1 there, and nothing overflows
_TAIL = 100.0  # beyond it, the logistic loss is a straight line to the last digit
_LEAST = 1e-300
# Separable classes have no finite maximum, so the slope stops here, per standard deviation of u.
_MAX_SLOPE = 50.0
_MIN_STEP = 1e-6


class Distribution(NamedTuple):
    cdf: Callable[[Array], Array]
    tail: Callable[[Array], Array]  # 1 - cdf, without its rounding
    density: Callable[[Array, Array, Array], Array]  # from z, the cdf and the tail
    log_slope: Callable[[Array, Array], Array]  # density' / density, from z and the cdf
    quantile: Callable[[Array], Array]


def _exp(z: Array) -> Array:
    return np.exp(np.minimum(z, _FAR))


LINKS = {
    "logit": Distribution(
        expit, lambda z: expit(-z), lambda z, F, S: F * S, lambda z, F: 1 - 2 * F, logit
    ),
    "probit": Distribution(
        ndtr,
        lambda z: ndtr(-z),
        lambda z, F, S: np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi),
        lambda z, F: -z,
        ndtri,
    ),
    "cloglog": Distribution(
        lambda z: -np.expm1(-_exp(z)),
        lambda z: np.exp(-_exp(z)),
        lambda z, F, S: _exp(z) * S,
        lambda z, F: 1 - _exp(z),
        lambda p: np.log(-np.log1p(-p)),
    ),
}


def starting_cuts(link: Distribution, counts: Array) -> Array:
    """The best cuts for u = 0."""
    return link.quantile(np.cumsum(counts)[:-1] / counts.sum())


class RowTerms:
    """Each row's loss ``-log(F(upper) - F(lower))``, where a side is one of its cuts minus its u.

    `by_upper` and `by_lower` are the loss's derivatives in the two sides.
    """

    def __init__(self, link: Distribution, u: Array, cuts: Array, ranks: Array) -> None:
        self._link, self._ranks, self._n_classes = link, ranks, len(cuts) + 1
        edges = np.concatenate([[-np.inf], cuts, [np.inf]])
        sides = np.array([edges[ranks + 1] - u, edges[ranks] - u])
        # A row far outside its class is moved to the tail's start, and pays for the distance.
        beyond = np.maximum(sides[1] - _TAIL, 0) + np.minimum(sides[0] + _TAIL, 0)
        self._sides = np.clip(sides - beyond, -_FAR, _FAR)
        self._cdf, tail = link.cdf(self._sides), link.tail(self._sides)
        # The difference of the two smaller numbers keeps its digits.
        chance = np.where(self._sides[1] > 0, tail[1] - tail[0], self._cdf[0] - self._cdf[1])
        chance = np.maximum(chance, _LEAST)
        self.losses = np.abs(beyond) - np.log(chance)
        ratios = link.density(self._sides, self._cdf, tail) / chance
        self.by_upper, self.by_lower = -ratios[0], ratios[1]

    @property
    def by_u(self) -> Array:
        return np.asarray(-self.by_upper - self.by_lower)

    def per_cut(self, of_upper: Array, of_lower: Array) -> Array:
        """Sums of the rows' values at the cut that each side belongs to."""
        upper, lower = (np.bincount(self._ranks, v, self._n_classes) for v in (of_upper, of_lower))
        return np.asarray(upper[:-1] + lower[1:])

    def curvatures(self) -> tuple[Array, Array, Array]:
        """The second derivatives: in the upper side, in the lower, and in both."""
        slopes = self._link.log_slope(self._sides, self._cdf)
        upper, lower = self.by_upper, self.by_lower
        return upper * (upper + slopes[0]), lower * (lower + slopes[1]), upper * lower


class Link(NamedTuple):
    """``P(rank <= k) = expit(cut_k - slope * u)``."""

    slope: float
    cuts: Array

    def cumulative(self, u: Array) -> Array:
        """Return ``P(rank <= k)``, with a row for each u and a column for each cut."""
        return np.asarray(expit(self.cuts - self.slope * u[:, None]))

    def log_probabilities(self, u: Array) -> Array:
        """Return the log of each class's probability for each u, exact far into the tails."""
        edges = np.concatenate([[-np.inf], self.cuts, [np.inf]])
        scores = edges - self.slope * u[:, None]
        log_widths = np.log(-np.expm1(-np.diff(edges)))
        return np.asarray(log_expit(scores[:, 1:]) + log_expit(-scores[:, :-1]) + log_widths)


def fit_link(u: Array, ranks: Array, weights: Array) -> Link:
    """Fit the likeliest link whose slope is not negative. Each rank 0..K-1 needs a row."""
    centre, scale = mean_and_deviation(u, weights)
    z = (u - centre) / scale
    counts, total = np.bincount(ranks, weights), weights.sum()

    def loss(parameters: Array) -> tuple[float, Array]:
        # Parameters: the slope, the first cut, then the steps between cuts.
        terms = RowTerms(LINKS["logit"], parameters[0] * z, np.cumsum(parameters[1:]), ranks)
        by_cut = terms.per_cut(weights * terms.by_upper, weights * terms.by_lower)
        gradient = np.append(weights * terms.by_u @ z, np.cumsum(by_cut[::-1])[::-1])
        return weights @ terms.losses / total, gradient / total

    shares = np.clip(np.cumsum(counts)[:-1] / total, 1e-15, 1 - 1e-15)
    start = np.concatenate([[1.0], np.diff(logit(shares), prepend=0)])
    bounds = [(0, _MAX_SLOPE), (None, None)] + [(_MIN_STEP, None)] * (len(counts) - 2)
    best = fmin_l_bfgs_b(loss, start, bounds=bounds)[0]
    slope = best[0] / scale
    return Link(slope, np.cumsum(best[1:]) + slope * centre)


def fit_link_for_all(u: Array, ranks: Array, weights: Array, n_classes: int) -> Link:
    """Fit a link for every class. One with no row gets half a row, where the others place it."""
    absent = np.setdiff1d(np.arange(n_classes), ranks)
    u = np.append(u, np.quantile(u, np.searchsorted(np.sort(ranks), absent) / len(u)))
    weights = np.append(weights, np.full(len(absent), weights.mean() / 2))
    return fit_link(u, np.append(ranks, absent), weights)
