"""Put features on one scale for a kernel, and optionally even out their skew."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ornc_bench.common.arrays import Array

_MOST_KNOTS = 1000


@dataclass(frozen=True)
class FeatureWarp:
    """A feature's z-score, or with `knots` its standardised quantile plus arcsinh of its z-score.

    The quantile spreads out crowded values, and the arcsinh keeps far ones apart. The two values
    of an indicator lie 2 apart however rare one is, and a constant becomes 0.
    """

    centres: Array
    deviations: Array
    knots: list[Array]  # for each feature, its values in one row and their quantiles in another
    factors: Array

    @classmethod
    def fitted(cls, X: Array, *, warp: bool) -> Self:
        knots, n_values = [], []
        for column in X.T:
            values, counts = np.unique(column, return_counts=True)
            quantiles = (np.cumsum(counts) - counts / 2) / len(X) - 0.5
            quantiles /= np.sqrt(np.average(quantiles**2, weights=counts)) or 1.0
            kept = np.linspace(0, len(values) - 1, min(len(values), _MOST_KNOTS)).astype(int)
            knots.append(np.array([values[kept], quantiles[kept]]))
            n_values.append(len(values))
        varies = np.array(n_values) > 1
        deviations = np.where(varies, X.std(axis=0), 1.0)
        unscaled = cls(X.mean(axis=0), deviations, knots if warp else [], np.ones(X.shape[1]))
        warped = unscaled(X)
        spreads = np.where(np.array(n_values) == 2, np.ptp(warped, axis=0) / 2, warped.std(axis=0))
        return replace(unscaled, factors=varies / np.where(varies, spreads, 1.0))

    def __call__(self, X: Array) -> Array:
        scores = (X - self.centres) / self.deviations
        for place, (values, quantiles) in enumerate(self.knots):
            scores[:, place] = np.arcsinh(scores[:, place]) + np.interp(
                X[:, place], values, quantiles
            )
        return np.asarray(scores * self.factors)
