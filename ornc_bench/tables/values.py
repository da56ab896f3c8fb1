"""What parsing gives: each column's values, and the DataFrame of the features among them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.tables.columns import Column
from ornc_bench.tables.sheet import Distinct, RawColumn

_categories = lru_cache(maxsize=1024)(pd.CategoricalDtype)
_LONG = 200_000  # rows


@dataclass(frozen=True)
class Values:
    """One parsed column. Every kind is held as floats, with NaN for a gap.

    They are the numbers, the days since 1970, or the places in `texts`. A category's texts are its
    levels, followed by any that the schema does not know.
    """

    column: Column
    raw: RawColumn
    numbers: Array
    texts: Sequence[str] = ()
    zone_offsets: Array | float = 0.0  # of dates. The numbers less these are instants in UTC
    unreadable: Array = field(default_factory=lambda: np.empty(0, dtype=int))  # rows, now gaps
    problem: str = ""  # why the column as a whole cannot be trusted
    n_blanked: int = 0  # by `dataset.missing`

    @property
    def name(self) -> str:
        return self.raw.name

    @property
    def is_measured(self) -> bool:
        return self.column.kind in ("number", "date")

    @cached_property
    def distinct(self) -> Distinct:
        places = np.where(np.isnan(self.numbers), -1, self.numbers).astype(np.int64)
        return Distinct(list(self.texts), places)

    def take(self, rows: Array) -> "Values":
        """Return the values of these rows, which ascend and do not repeat."""
        if len(rows) == len(self.numbers):
            return self
        offsets = np.take(self.zone_offsets, rows) if np.ndim(self.zone_offsets) else 0.0
        return Values(self.column, self.raw, self.numbers[rows], self.texts, offsets)

    def describing(self, **changes: Any) -> "Values":
        """Return the same values, with these changes to their column's description."""
        return replace(self, column=replace(self.column, **changes))

    def as_array(self, rows: Array | slice = slice(None)) -> Any:
        """Return these rows as a DataFrame holds them."""
        if self.is_measured:
            return self.numbers[rows]
        column, codes = self.column, self.distinct.rows[rows]
        if column.kind != "category":
            return np.array([*self.texts, None], dtype=object)[codes]
        n_known = len(column.levels)
        if column.ordered or codes.max(initial=-1) < n_known:  # a new level is on no scale
            codes = np.where(codes < n_known, codes, -1)
            dtype = _categories(column.levels, column.ordered)
        else:
            dtype = pd.CategoricalDtype(self.texts)
        return pd.Categorical.from_codes(codes, dtype=dtype, validate=False)


def as_frame(columns: Iterable[Values], n_rows: int, rows: Array | None = None) -> pd.DataFrame:
    """Make a DataFrame of the features among the columns, of these rows or of all."""
    is_whole = rows is None or np.array_equal(rows, np.arange(n_rows))
    taken = slice(None) if rows is None or is_whole else rows
    arrays = {v.column.name: v.as_array(taken) for v in columns if v.column.role == "feature"}
    index = pd.RangeIndex(n_rows if rows is None else len(rows))
    # One block is quicker to take rows from, but neither a few rows nor many are worth the copy.
    return pd.DataFrame(arrays, index, copy=30 < len(index) < _LONG)


@dataclass(frozen=True)
class Parsed:
    """A sheet's values, by their columns' places in the schema."""

    n_rows: int
    values: dict[int, Values]
    positions: Array | None = None  # of the rows' classes on the scale, or NaN. See `ClassPlacer`

    @property
    def features(self) -> pd.DataFrame:
        return as_frame(self.values.values(), self.n_rows)

    def of_role(self, role: str) -> Values | None:
        return next((each for each in self.values.values() if each.column.role == role), None)
