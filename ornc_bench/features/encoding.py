"""Make a table's named columns, with their text and gaps, into a matrix of numbers."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin

from ornc_bench.arrays import Array


class TableEncoder(TransformerMixin, BaseEstimator):
    """One-hot text, then numbers. Columns and levels are found by name, wherever they stand.

    Missing text is a level of its own, and a level that training lacked is all zeros. A missing
    number becomes the training median.
    """

    def __init__(self, text: Sequence[str] = (), numbers: Sequence[str] = ()) -> None:
        self.text = text
        self.numbers = numbers

    def fit(self, X: pd.DataFrame, y: Any = None) -> Self:
        self.levels_: dict[str, list[str | None]] = {}
        for name in self.text:
            column = X[name].astype("category")
            counts = np.bincount(column.cat.codes + 1, minlength=len(column.cat.categories) + 1)
            self.levels_[name] = list(column.cat.categories[counts[1:] > 0])
            if counts[0]:
                self.levels_[name].append(None)
        numbers = self._numbers(X)
        numbers = np.where(np.isnan(numbers).all(axis=0), 0, numbers)
        self.medians_ = np.nanmedian(numbers, axis=0)
        return self

    def transform(self, X: pd.DataFrame) -> Array:
        n_indicators = sum(map(len, self.levels_.values()))
        encoded = np.zeros((len(X), n_indicators + len(self.numbers)))
        start = 0
        for name, levels in self.levels_.items():
            column = X[name].astype("category")
            place_of = {level: place for place, level in enumerate(levels, start)}
            # A missing value has the code -1, so it takes the last of these places.
            places = np.array([place_of.get(each, -1) for each in [*column.cat.categories, None]])
            places = places[column.cat.codes]
            known = np.flatnonzero(places >= 0)
            encoded[known, places[known]] = 1
            start += len(levels)
        numbers = self._numbers(X)
        encoded[:, n_indicators:] = np.where(np.isnan(numbers), self.medians_, numbers)
        return encoded

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        indicators = [
            f"{name}={'missing' if level is None else level}"
            for name, levels in self.levels_.items()
            for level in levels
        ]
        return np.array([*indicators, *self.numbers], dtype=object)

    def _numbers(self, X: pd.DataFrame) -> Array:
        return np.asarray(X[list(self.numbers)].to_numpy(dtype=float))
