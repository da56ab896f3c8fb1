"""A small ordinal method of your own: ridge regression on the ranks, rounded."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.linear_model import Ridge


class RoundedRidge(ClassifierMixin, BaseEstimator):
    def __init__(self, alpha: float = 1.0) -> None:
        self.alpha = alpha

    def fit(self, X: Any, y: Any) -> Self:
        self.classes_, ranks = np.unique(y, return_inverse=True)
        self.ridge_ = Ridge(alpha=self.alpha).fit(X, ranks)
        return self

    def predict(self, X: Any) -> Any:
        ranks = np.rint(self.ridge_.predict(X)).clip(0, len(self.classes_) - 1)
        return self.classes_[ranks.astype(int)]
