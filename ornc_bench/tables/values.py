"""The results of parsing: one column's `Values`, a sheet's `Parsed`, and the features' DataFrame.

`parsing.py` makes the values. The audit and the checks of new rows work on them as they are, and
`as_frame` converts them to the DataFrame that estimators get.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.tables.columns import Column
from ornc_bench.tables.sheet import Distinct, RawColumn

# Cached, so that the pieces of a file share one dtype for the same levels.
_categories = lru_cache(maxsize=1024)(pd.CategoricalDtype)
_LONG = 200_000  # from so many rows on, a frame's columns are not copied into one block


@dataclass(frozen=True)
class Values:
    """One parsed column, with its description and the raw cells that it came from.

    Every kind is held in `numbers` as floats, with NaN for a gap. They are the numbers themselves,
    a date's days since 1970, or else indices into `texts`. A category's texts are its levels,
    followed by any that the schema does not know.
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
        """The heading in the sheet, which may differ from the name in the schema."""
        return self.raw.name

    @property
    def is_measured(self) -> bool:
        """Whether it holds numbers or dates, and not indices into `texts`."""
        return self.column.kind in ("number", "date")

    @cached_property
    def distinct(self) -> Distinct:
        """The `texts`, with each row's index into them or -1. Not for numbers or dates."""
        places = np.where(np.isnan(self.numbers), -1, self.numbers).astype(np.int64)
        return Distinct(list(self.texts), places)

    def take(self, rows: Array) -> "Values":
        """Return the values of these rows, which must ascend and not repeat.

        `raw` still has every row. Unless all rows are taken, the notes of what could not be read or
        was blanked are dropped.
        """
        if len(rows) == len(self.numbers):
            return self
        offsets = np.take(self.zone_offsets, rows) if np.ndim(self.zone_offsets) else 0.0
        return Values(self.column, self.raw, self.numbers[rows], self.texts, offsets)

    def with_column(self, **changes: Any) -> "Values":
        """Return the same values, with these changes to their column's description."""
        return replace(self, column=replace(self.column, **changes))

    def as_array(self, rows: Array | slice = slice(None)) -> Any:
        """Return these rows as a DataFrame's column: floats, a Categorical, or texts and None.

        A level that the schema does not know becomes a further category, or a gap if the levels are
        ordered.
        """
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
    """Make a DataFrame of those columns that are features, with an index from 0.

    `n_rows` is the columns' length. `rows` are the indices to take, which may repeat, or None for
    all.
    """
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
        """A new DataFrame of the features, with every row."""
        return as_frame(self.values.values(), self.n_rows)

    def of_role(self, role: str) -> Values | None:
        """Return the first parsed column with this role, or None if there is none."""
        return next((each for each in self.values.values() if each.column.role == role), None)
