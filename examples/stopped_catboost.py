"""CatBoost on the table itself, with the number of rounds chosen as its manual advises."""

from typing import Any, Self

import numpy as np
import pandas as pd
from catboost import CatBoostClassifier, Pool
from sklearn.base import BaseEstimator, ClassifierMixin


class StoppedCatBoost(ClassifierMixin, BaseEstimator):
    """Stop early on a fifth of the rows, and then boost that many rounds on all of them."""

    table_input = "frame"

    def __init__(self, depth: int = 6, random_state: int | None = None) -> None:
        self.depth = depth
        self.random_state = random_state

    def _pool(self, X: pd.DataFrame, y: Any = None) -> Pool:
        """CatBoost takes no gap in a category or a text, and no date but as numbers."""
        categories = list(X.select_dtypes("category"))
        texts = list(X.select_dtypes(exclude=["number", "category", "datetime"]))
        X = X.assign(**{name: X[name].astype(object).fillna("") for name in categories + texts})
        for name in X.select_dtypes("datetime"):
            dates = X.pop(name).dt
            parts = {"day": dates.year + dates.dayofyear / 366, "month": dates.month}
            parts |= {"weekday": dates.weekday, "hour": dates.hour}
            X = X.assign(**{f"{name} {part}": values for part, values in parts.items()})
        return Pool(X, y, cat_features=categories, text_features=texts)

    def fit(self, X: pd.DataFrame, y: Any) -> Self:
        self.classes_ = np.unique(y)
        options = {"depth": self.depth, "random_seed": self.random_state, "thread_count": 1}
        options |= {"classes_count": len(self.classes_), "loss_function": "MultiClass"}
        options |= {"verbose": False, "allow_writing_files": False}
        is_held = np.random.default_rng(self.random_state).permutation(len(y)) % 5 == 0
        first = CatBoostClassifier(early_stopping_rounds=50, **options).fit(
            self._pool(X[~is_held], y[~is_held]), eval_set=self._pool(X[is_held], y[is_held])
        )
        rounds = {"iterations": first.best_iteration_ + 1, "learning_rate": first.learning_rate_}
        self.booster_ = CatBoostClassifier(**rounds, **options).fit(self._pool(X, y))
        return self

    def predict_proba(self, X: pd.DataFrame) -> Any:
        return self.booster_.predict_proba(self._pool(X), thread_count=1)

    def predict(self, X: pd.DataFrame) -> Any:
        """Give the median class, which has the least expected MAE."""
        return self.classes_[(self.predict_proba(X).cumsum(axis=1) < 0.5).sum(axis=1)]
