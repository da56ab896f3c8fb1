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

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A model folder of format 1 holds scikit-learn's two transformers."""
        if (scaler := state.pop("scaler_", None)) is not None:
            state["quantiles_"] = state["quantiles_"].quantiles_
            state |= {"mean_": scaler.mean_, "scale_": scaler.scale_}
        super().__setstate__(state)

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
