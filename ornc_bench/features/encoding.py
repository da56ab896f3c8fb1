"""Give a method a typed table as it wants it: as a matrix of numbers, or as a DataFrame.

`Learner` puts one of these two encoders directly before the method's own steps, and after any
`ColumnExpander`. So `TableEncoder` meets only numbers and small categories.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin

from ornc_bench.common.arrays import Array
from ornc_bench.common.pixels import as_array

_MICROSECONDS_A_DAY = 86_400e6


def _categorical(column: pd.Series) -> pd.Categorical:
    return column.array if isinstance(column.array, pd.Categorical) else pd.Categorical(column)


class TableEncoder(TransformerMixin, BaseEstimator):
    """A transformer from a table of numbers and categories to a matrix with no gaps.

    The matrix has the one-hot categories, then the numbers, then the flags of gaps. Columns and
    levels are found by name. A category's gap is a level of its own, and a level that training
    lacked is all zeros. A missing number becomes the training median, and in the `flagged` columns
    it also sets a flag.
    """

    def __init__(self, flagged: Sequence[str] = ()) -> None:
        self.flagged = flagged

    def fit(self, X: pd.DataFrame, y: Any = None) -> Self:
        """Note each category's levels that occur, and each number's median (0 if all missing)."""
        self.levels_: dict[str, list[str | None]] = {}
        self.numbers_ = [name for name, kind in X.dtypes.items() if kind.kind == "f"]
        for name in X.columns.difference(self.numbers_, sort=False):
            column = _categorical(X[name])
            counts = np.bincount(column.codes + 1, minlength=len(column.categories) + 1)
            self.levels_[name] = column.categories[counts[1:] > 0].tolist()
            if counts[0]:
                self.levels_[name].append(None)
        numbers = self._numbers(X)
        ordered, counts = np.sort(numbers, axis=0), np.count_nonzero(~np.isnan(numbers), axis=0)
        middle = np.take_along_axis(ordered, np.array([(counts - 1) // 2, counts // 2]), axis=0)
        self.medians_ = np.nan_to_num(middle.mean(axis=0))  # gaps sort last
        return self

    def transform(self, X: pd.DataFrame) -> Array:
        n_indicators = sum(map(len, self.levels_.values()))
        encoded = np.zeros((len(X), n_indicators + len(self.numbers_) + len(self.flagged)))
        start = 0
        for name, levels in self.levels_.items():
            column = _categorical(X[name])
            place_of = {level: place for place, level in enumerate(levels, start)}
            # A missing value has the code -1, so it takes the last of these places.
            places = np.array(
                [place_of.get(each, -1) for each in [*column.categories.tolist(), None]]
            )
            places = places[column.codes]
            known = np.flatnonzero(places >= 0)
            encoded[known, places[known]] = 1
            start += len(levels)
        numbers = self._numbers(X)
        gaps, end = np.isnan(numbers), n_indicators + len(self.numbers_)
        encoded[:, n_indicators:end] = np.where(gaps, self.medians_, numbers)
        if self.flagged:
            encoded[:, end:] = gaps[:, np.isin(self.numbers_, self.flagged)]
        return encoded

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """Name the matrix's columns, as in "colour=red", "age" and "age=missing"."""
        indicators = [
            f"{name}={'missing' if level is None else level}"
            for name, levels in self.levels_.items()
            for level in levels
        ]
        flags = [f"{name}=missing" for name in self.flagged]
        return np.array([*indicators, *self.numbers_, *flags], dtype=object)

    def _numbers(self, X: pd.DataFrame) -> Array:
        """Return the numeric columns as a matrix, in the order of the fit and with NaN for gaps."""
        place_of = {name: place for place, name in enumerate(X.columns.tolist())}
        places = [place_of[name] for name in self.numbers_]
        if len(X) == 1:  # taking its columns first would take several times as long
            return np.asarray(X.to_numpy()[:, places], dtype=float)
        chosen = X if places == list(range(X.shape[1])) else X.take(places, axis=1)
        return np.asarray(chosen.to_numpy(dtype=float))


class FrameEncoder(TransformerMixin, BaseEstimator):
    """A transformer for a method that takes a DataFrame, with its gaps and Categoricals.

    It puts the columns in the order of the fit, and turns the `dates` from days since 1970 into
    datetimes. `pixels` has the side of the images in each column that holds some, and each of their
    cells becomes an array. A matrix becomes a DataFrame with the columns x0, x1 and so on.
    """

    def __init__(self, dates: Sequence[str] = (), pixels: Mapping[str, int] | None = None) -> None:
        self.dates = dates
        self.pixels = pixels

    def fit(self, X: Any, y: Any = None) -> Self:
        is_frame = isinstance(X, pd.DataFrame)
        self.columns_ = X.columns.tolist() if is_frame else [f"x{n}" for n in range(X.shape[1])]
        return self

    def transform(self, X: Any) -> pd.DataFrame:
        if not isinstance(X, pd.DataFrame):
            return pd.DataFrame(X, columns=self.columns_)
        frame = (
            X.copy(deep=False) if X.columns.tolist() == self.columns_ else X[self.columns_].copy()
        )
        for name in self.dates:
            microseconds = np.rint(frame[name].to_numpy() * _MICROSECONDS_A_DAY)
            frame[name] = microseconds.astype("datetime64[us]")  # NaN becomes NaT
        for name, side in (self.pixels or {}).items():
            frame[name] = np.fromiter((as_array(cell, side) for cell in frame[name]), object)
        return frame
