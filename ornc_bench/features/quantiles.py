"""Even out skewed features by their quantiles.

`NormalQuantiles` is the pipeline's step behind `preprocess=quantile`. `FeatureWarp` scales the
features inside an estimator, before a kernel compares rows (`ordinal/gp.py`, `ordinal/members.py`).
"""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np
from scipy.special import ndtri
from sklearn.base import TransformerMixin
from sklearn.preprocessing import QuantileTransformer, StandardScaler

from ornc_bench.common.arrays import Array
from ornc_bench.common.validation import Estimator, check_test_data, check_training_rows

_MOST_QUANTILES = 1000  # that `NormalQuantiles` keeps of each feature
_MOST_KNOTS = 1000  # that `FeatureWarp` keeps of each feature


class NormalQuantiles(TransformerMixin, Estimator):
    """A transformer that maps each value's training quantile to a normal score, then standardises.

    scikit-learn's transformer alone warns on few rows, and sends both ends of a feature to 5.2
    deviations, by which a one-hot column would outweigh all others. Here an end gets the middle
    quantile of the rows that lie at it: in a column of 90 % zeros and 10 % ones, 0.45 and 0.95.
    """

    _needs_labels: ClassVar[bool] = False

    def fit(self, X: Any, y: Any = None) -> Self:
        rows = check_training_rows(self, X)
        quantiles = QuantileTransformer(n_quantiles=min(len(rows), _MOST_QUANTILES), subsample=None)
        self.quantiles_ = quantiles.fit(rows).quantiles_
        # The share of rows that an end of the feature stands for: half of those that lie at it.
        self.ends_ = np.array([(rows == end).mean(axis=0) / 2 for end in self.quantiles_[[0, -1]]])
        scaler = StandardScaler().fit(self._normal_scores(rows))
        self.mean_, self.scale_ = scaler.mean_, scaler.scale_
        return self

    def _normal_scores(self, rows: Array) -> Array:
        """Interpolate each value's training quantile, and return its unscaled normal score."""
        levels, shares = np.linspace(0, 1, len(self.quantiles_)), np.empty_like(rows)
        for place, (x, knots) in enumerate(zip(rows.T, self.quantiles_.T, strict=True)):
            # From both sides, so that a value that several quantiles share gets their middle.
            upper, lower = np.interp(x, knots, levels), -np.interp(-x, -knots[::-1], -levels[::-1])
            shares[:, place] = (upper + lower) / 2
        shares[rows == self.quantiles_[-1]] = 1
        shares[rows == self.quantiles_[0]] = 0
        return np.asarray(ndtri(shares.clip(self.ends_[0], 1 - self.ends_[1])))

    def transform(self, X: Any) -> Array:
        scores = self._normal_scores(check_test_data(self, X))
        return np.asarray((scores - self.mean_) / self.scale_)


@dataclass(frozen=True)
class FeatureWarp:
    """A fitted rescaling of each feature, which calling it applies to a matrix.

    With no `knots`, a feature becomes its z-score. With them, it becomes its standardised quantile
    plus the arcsinh of its z-score: the quantile spreads out crowded values, and the arcsinh keeps
    far ones apart. `factors` then give it a deviation of 1. But the two values of an indicator lie
    2 apart however rare one is, and a constant becomes 0.
    """

    centres: Array
    deviations: Array
    knots: list[Array]  # for each feature, its values in one row and their quantiles in another
    factors: Array

    @classmethod
    def fitted(cls, X: Array, *, warp: bool) -> Self:
        """Fit the rescaling to the columns of X: with quantiles if `warp`, or else z-scores."""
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
