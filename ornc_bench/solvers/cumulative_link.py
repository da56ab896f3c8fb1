"""The loss of the cumulative link model ``P(rank <= k) = F(cut_k - u)``, and its derivatives.

u is a row's score, and F is one of the distribution functions in `LINKS`. A row's probability is
``F(upper) - F(lower)``, where its two *sides* are the cuts above and below its class, minus u.
`SideTerms` gives that loss to every likelihood in the package. `fit_logit` turns any scores into
probabilities, for calibration and for the estimators that need it.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.optimize import fmin_l_bfgs_b
from scipy.special import expit, log_expit, logit, ndtr, ndtri

from ornc_bench.common.arrays import Array, mean_and_deviation

_FAR = 500.0  # stands for infinity, and its exponential does not overflow
_LEAST_PROBABILITY = 1e-300  # the floor of a row's probability, which keeps its logarithm finite
# Separable classes have no finite maximum, so the slope stops here, per standard deviation of u.
_MAX_SLOPE = 50.0
_MIN_STEP = 1e-6  # the least distance between two neighbouring cuts in `fit_logit`


class Distribution(NamedTuple):
    """The distribution function F of a link, with what a likelihood and its derivatives need."""

    cdf: Callable[[Array], Array]
    tail: Callable[[Array], Array]  # 1 - cdf, without its rounding
    density: Callable[[Array, Array, Array], Array]  # from z, the cdf and the tail
    log_slope: Callable[[Array, Array], Array]  # density' / density, from z and the cdf
    log_bend: Callable[[Array, Array], Array]  # the derivative of that
    quantile: Callable[[Array], Array]
    far: float = _FAR  # stands for infinity: the cdf is 0 or 1 there


def _exp(z: Array) -> Array:
    """Return exp(z), with z capped so that it cannot overflow."""
    return np.exp(np.minimum(z, _FAR))


LINKS = {
    "logit": Distribution(
        cdf=expit,
        tail=lambda z: expit(-z),
        density=lambda z, F, S: F * S,
        log_slope=lambda z, F: 1 - 2 * F,
        log_bend=lambda z, F: 2 * F * (F - 1),
        quantile=logit,
    ),
    "probit": Distribution(
        cdf=ndtr,
        tail=lambda z: ndtr(-z),
        density=lambda z, F, S: np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi),
        log_slope=lambda z, F: -z,
        log_bend=lambda z, F: -np.ones_like(z),
        quantile=ndtri,
    ),
    "cloglog": Distribution(
        cdf=lambda z: -np.expm1(-_exp(z)),
        tail=lambda z: np.exp(-_exp(z)),
        density=lambda z, F, S: _exp(z) * S,
        log_slope=lambda z, F: 1 - _exp(z),
        log_bend=lambda z, F: -_exp(z),
        quantile=lambda p: np.log(-np.log1p(-p)),
    ),
    "loglog": Distribution(
        cdf=lambda z: np.exp(-_exp(-z)),
        tail=lambda z: -np.expm1(-_exp(-z)),
        density=lambda z, F, S: _exp(-z) * F,
        log_slope=lambda z, F: _exp(-z) - 1,
        log_bend=lambda z, F: -_exp(-z),
        quantile=lambda p: -np.log(-np.log(p)),
    ),
    "cauchit": Distribution(
        cdf=lambda z: np.arctan2(1, -z) / np.pi,
        tail=lambda z: np.arctan2(1, z) / np.pi,
        density=lambda z, F, S: 1 / (np.pi * (1 + z**2)),
        log_slope=lambda z, F: -2 * z / (1 + z**2),
        log_bend=lambda z, F: 2 * (z**2 - 1) / (1 + z**2) ** 2,
        quantile=lambda p: np.tan(np.pi * (p - 0.5)),
        far=1e30,
    ),
}


def starting_cuts(link: Distribution, counts: Array) -> Array:
    """Return the likeliest cuts if every u is 0, given the total weight of each class.

    They are F's quantiles at the cumulative shares. The counts [1, 1, 2] give those at 1/4 and 1/2.
    """
    return link.quantile(np.cumsum(counts)[:-1] / counts.sum())


class SideTerms:
    """The rows' losses ``-log(F(upper) - F(lower))``, with their derivatives.

    `sides[0]` holds the upper sides and `sides[1]` the lower, which are infinite at the open end of
    the first or last class. `by_upper` and `by_lower` are each loss's derivatives with respect to
    its two sides. A *shift* adds the same amount to both sides, as a fall of u does.
    """

    def __init__(self, link: Distribution, sides: Array) -> None:
        self._link = link
        # A row far outside its class is moved to where the logistic loss is a straight line to the
        # last digit, and pays for the distance.
        straight = link.far / 5
        beyond = np.maximum(sides[1] - straight, 0) + np.minimum(sides[0] + straight, 0)
        self.sides = np.clip(sides - beyond, -link.far, link.far)
        self._cdf, tail = link.cdf(self.sides), link.tail(self.sides)
        # The difference of the two smaller numbers keeps its digits.
        chance = np.where(self.sides[1] > 0, tail[1] - tail[0], self._cdf[0] - self._cdf[1])
        chance = np.maximum(chance, _LEAST_PROBABILITY)
        self.losses = np.abs(beyond) - np.log(chance)
        ratios = link.density(self.sides, self._cdf, tail) / chance
        self.by_upper, self.by_lower = -ratios[0], ratios[1]

    @property
    def by_sides(self) -> Array:
        """The derivatives with respect to the upper and the lower sides, stacked like `sides`."""
        return np.array([self.by_upper, self.by_lower])

    @property
    def by_u(self) -> Array:
        """Each loss's derivative with respect to u, which is subtracted from both sides."""
        return np.asarray(-self.by_upper - self.by_lower)

    def curvatures(self) -> tuple[Array, Array, Array]:
        """Return each loss's second derivatives: in the upper side, in the lower, and the mixed."""
        slopes = self._link.log_slope(self.sides, self._cdf)
        upper, lower = self.by_upper, self.by_lower
        return upper * (upper + slopes[0]), lower * (lower + slopes[1]), upper * lower

    def shift_slope_by_sides(self) -> Array:
        """Differentiate each loss once in a shift and once in each side, stacked like `sides`."""
        return np.asarray(self.by_sides * (self._link.log_slope(self.sides, self._cdf) - self.by_u))

    def shift_curvature_by_sides(self) -> Array:
        """Differentiate each loss twice in a shift and once in each side, stacked like `sides`."""
        by_sides, by_shift = self.by_sides, -self.by_u
        slopes = self._link.log_slope(self.sides, self._cdf)
        sloped = by_sides * slopes  # zero in a tail, where the slope's square would overflow
        shared = 2 * by_shift**2 + sloped.sum(axis=0) + self._link.log_bend(self.sides, self._cdf)
        return np.asarray(by_sides * shared + sloped * (2 * by_shift + slopes))


class RowTerms(SideTerms):
    """The `SideTerms` of rows with the scores u and the given ranks, under one set of cuts.

    A row of rank k has the upper side ``cuts[k] - u`` and the lower side ``cuts[k - 1] - u``.
    """

    def __init__(self, link: Distribution, u: Array, cuts: Array, ranks: Array) -> None:
        self._ranks, self._n_classes = ranks, len(cuts) + 1
        edges = np.concatenate([[-np.inf], cuts, [np.inf]])
        super().__init__(link, np.array([edges[ranks + 1] - u, edges[ranks] - u]))

    def per_cut(self, of_upper: Array, of_lower: Array) -> Array:
        """Add up values of the rows' upper and lower sides into one sum for each cut.

        Cut k gets `of_upper` from the rows of rank k, and `of_lower` from those of rank k + 1.
        """
        upper, lower = (np.bincount(self._ranks, v, self._n_classes) for v in (of_upper, of_lower))
        return np.asarray(upper[:-1] + lower[1:])


class CumulativeLogit(NamedTuple):
    """A fitted map from a score u to probabilities: ``P(rank <= k) = expit(cut_k - slope * u)``."""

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


def fit_logit(u: Array, ranks: Array, weights: Array) -> CumulativeLogit:
    """Fit a `CumulativeLogit` of the ranks on the scores u, by weighted maximum likelihood.

    The slope is never negative. Each rank 0..K-1 needs a row; otherwise use `fit_logit_for_all`.
    """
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
    return CumulativeLogit(slope, np.cumsum(best[1:]) + slope * centre)


def fit_logit_for_all(u: Array, ranks: Array, weights: Array, n_classes: int) -> CumulativeLogit:
    """Fit as `fit_logit` does, but cover all `n_classes` ranks, even those that have no row.

    Such a class gets one made-up row of half the mean weight. If 30 % of the rows have a lower
    rank, that row's score is the 30 % quantile of u.
    """
    absent = np.setdiff1d(np.arange(n_classes), ranks)
    u = np.append(u, np.quantile(u, np.searchsorted(np.sort(ranks), absent) / len(u)))
    weights = np.append(weights, np.full(len(absent), weights.mean() / 2))
    return fit_logit(u, np.append(ranks, absent), weights)
