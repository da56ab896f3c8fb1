"""How the tree methods read a table, with its gaps, categories and dates as they are.

`TreeClassifier`, the base of `OrdinalForest` and `OrdinalBoosting`, learns each category's levels
in `fit`. It then encodes training rows and new rows alike as numbers, with NaN for a gap, which is
a missing value.
"""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
import pandas as pd
from sklearn.utils.validation import check_is_fitted, validate_data

from ornc_bench.common.arrays import Array
from ornc_bench.common.validation import check_test_data, declared_order
from ornc_bench.ordinal.distribution import DistributionClassifier
from ornc_bench.tables.columns import MAX_LEVELS


def _storable_levels(levels: Sequence[Any]) -> list[Any]:
    """Return the levels with any that a model folder could not hold, such as intervals, as text."""
    return [each if isinstance(each, str | int | float) else str(each) for each in levels]


def _list_levels(column: pd.Series) -> list[Any]:
    """Return the levels of a column, in the order in which they will be numbered.

    An ordered category keeps all its levels in their order. Any other column keeps the `MAX_LEVELS`
    most frequent of those that occur, sorted by name.
    """
    if (order := declared_order(column)) is not None:
        return _storable_levels(order)
    counts = column.value_counts(sort=False)
    pairs = zip(_storable_levels(counts.index.tolist()), counts.tolist(), strict=True)
    frequent = sorted(pairs, key=lambda pair: (-pair[1], str(pair[0])))[:MAX_LEVELS]
    return sorted((level for level, count in frequent if count), key=str)


def _to_numbers(column: pd.Series, levels: Sequence[Any] | None) -> Array:
    """Return a column as floats: a category as indices in `levels`, and a date as days since 1970.

    `levels` is None unless the column is a category. A gap or an unknown level becomes NaN.
    """
    if levels is not None:
        values, place_of = pd.Categorical(column), {each: n for n, each in enumerate(levels)}
        places = [
            place_of.get(each, np.nan) for each in _storable_levels(values.categories.tolist())
        ]
        return np.asarray(np.append(places, np.nan)[values.codes])  # a gap has the code -1
    if column.dtype.kind == "M":
        elapsed = column.to_numpy("datetime64[us]") - np.datetime64("1970")
        return np.asarray(elapsed / np.timedelta64(1, "D"))
    return np.asarray(column.to_numpy(float, na_value=np.nan))


class TreeClassifier(DistributionClassifier):
    """The base of the tree methods. NaN is a gap, and Categoricals and texts are categories.

    A subclass gets a matrix with the levels as numbers, which it passes through `_spread_levels`.
    """

    table_input: ClassVar[str] = "frame"
    wants_compact_columns: ClassVar[bool] = True

    _takes_gaps: ClassVar[bool] = True
    _most_levels: ClassVar[int] = 2  # of an unordered category that stays one column
    # These name columns by their places. A fit on a matrix, as in `AutoOrdinal`, has none.
    _levels: Mapping[int, list[Any]] = {}
    _spread: Sequence[int] = ()  # the unordered categories with more levels than that
    _categories: Sequence[int] = ()  # the other unordered ones, after `_spread_levels`

    def _read_training_table(self, X: Any) -> Any:
        """Learn a DataFrame's categories, and return it as numbers. Any other X is unchanged."""
        columns = [column for _, column in X.items()] if isinstance(X, pd.DataFrame) else []
        self._levels = {
            place: _list_levels(column)
            for place, column in enumerate(columns)
            if pd.api.types.infer_dtype(column) in ("categorical", "string")
        }
        unordered = [place for place in self._levels if declared_order(columns[place]) is None]
        self._spread = [n for n in unordered if len(self._levels[n]) > self._most_levels]
        kept = [n for n in range(len(columns)) if n not in self._spread]
        self._categories = [new for new, old in enumerate(kept) if old in unordered]
        return self._encode(X) if columns else X

    def _check_new_rows(self, X: Any) -> Array:
        """Return the rows to predict as a checked matrix, encoded as the training table was.

        Raises `ValueError` if the model has categories and X is not a DataFrame.
        """
        check_is_fitted(self)
        if isinstance(X, pd.DataFrame):
            validate_data(self, X, reset=False, skip_check_array=True)  # the columns' names
            X = self._encode(X)
        elif self._levels:
            raise ValueError(f"{type(self).__name__} has learned categories, so pass a DataFrame.")
        return check_test_data(self, X)

    def _encode(self, X: pd.DataFrame) -> pd.DataFrame:
        """Return the table with every column as floats, using the levels that `fit` has learned."""
        numbers = [_to_numbers(each, self._levels.get(n)) for n, (_, each) in enumerate(X.items())]
        return pd.DataFrame(np.column_stack(numbers), columns=X.columns, copy=False)

    def _spread_levels(self, X: Array) -> Array:
        """Return X with each unordered category of more than `_most_levels` levels one-hot encoded.

        Its column is removed, and indicators are added at the end: one for a gap, and one for each
        level. Of three levels, the one with the number 1 becomes [0, 0, 1, 0].
        """
        indicators = [
            np.nan_to_num(X[:, [place]], nan=-1) == np.arange(-1, len(self._levels[place]))
            for place in self._spread
        ]
        return np.hstack([np.delete(X, self._spread, axis=1), *indicators]) if indicators else X
