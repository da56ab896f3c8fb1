"""Even out skewed features."""

from typing import Any, Self

import numpy as np
from scipy.special import ndtri
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.preprocessing import QuantileTransformer, StandardScaler

from ornc_bench.common.arrays import Array
from ornc_bench.common.validation import check_test_data, check_training_rows

_MOST_QUANTILES = 1000


class NormalQuantiles(TransformerMixin, BaseEstimator):
    """Each feature's training quantile as a normal score, and then standardised.

    scikit-learn's transformer alone warns on few rows, and sends both ends of a feature to 5.2
    deviations, by which a one-hot column would outweigh all others.
    """

    def fit(self, X: Any, y: Any = None) -> Self:
        rows = check_training_rows(self, X)
        quantiles = QuantileTransformer(n_quantiles=min(len(rows), _MOST_QUANTILES), subsample=None)
        self.quantiles_ = quantiles.fit(rows)
        # The share of rows that an end of the feature stands for: half of those that lie at it.
        self.ends_ = np.array(
            [(rows == end).mean(axis=0) / 2 for end in quantiles.quantiles_[[0, -1]]]
        )
        self.scaler_ = StandardScaler().fit(self._normal_scores(rows))
        return self

    def _normal_scores(self, rows: Array) -> Array:
        shares = self.quantiles_.transform(rows).clip(self.ends_[0], 1 - self.ends_[1])
        return np.asarray(ndtri(shares))

    def transform(self, X: Any) -> Array:
        return np.asarray(self.scaler_.transform(self._normal_scores(check_test_data(self, X))))
