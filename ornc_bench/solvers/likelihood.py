"""The likelihood of ``P(rank <= k) = F(cut_k - u)``, and its derivatives in u and the cuts."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, ndtr, ndtri

from ornc_bench.common.arrays import Array

_FAR = 500.0  # stands for infinity: each F is 0 or 1 there, and nothing overflows
_LEAST = 1e-300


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
        self._sides = np.clip([edges[ranks + 1] - u, edges[ranks] - u], -_FAR, _FAR)
        self._cdf, tail = link.cdf(self._sides), link.tail(self._sides)
        # The difference of the two smaller numbers keeps its digits.
        chance = np.where(self._sides[1] > 0, tail[1] - tail[0], self._cdf[0] - self._cdf[1])
        chance = np.maximum(chance, _LEAST)
        self.losses = -np.log(chance)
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
