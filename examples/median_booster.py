"""scikit-learn's booster, answering with the median class as our own methods do."""

from typing import Any

from sklearn.ensemble import HistGradientBoostingClassifier


class MedianBooster(HistGradientBoostingClassifier):
    def predict(self, X: Any) -> Any:
        """Give the median class, which has the least expected MAE."""
        return self.classes_[(self.predict_proba(X).cumsum(axis=1) < 0.5).sum(axis=1)]
