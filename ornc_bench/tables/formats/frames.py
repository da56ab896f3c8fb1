"""Turn a DataFrame, or cells that each have their own Python type, into a sheet's columns.

The readers of typed formats, such as Parquet, Stata and workbooks, end here, and so do the tables
that are passed in Python. Numbers stay numbers, dates become days since 1970, and a Categorical
keeps its levels.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api import types

from ornc_bench.common.errors import InputError
from ornc_bench.tables.cells.dates import as_days, days_since_1970
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.sheet import SPACES, RawColumn, Sheet, text_array

_DAY = timedelta(days=1)
_FEW_ROWS = 30  # so few are quicker to take from a DataFrame all at once than column by column


def as_text(cell: Any) -> str:
    """Write a cell as trimmed text. A whole float loses its decimals, so 3.0 gives "3"."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).strip(SPACES)


def _zone_offset(cell: Any) -> float:
    """Return how many days a datetime's zone is ahead of UTC, or 0 for a cell with no zone."""
    return (cell.utcoffset() or 0 * _DAY) / _DAY if isinstance(cell, datetime) else 0.0


def _fits_a_float(cell: Any) -> bool:
    """Say whether the cell is anything but an integer too large for a float to hold exactly.

    As floats, long identifiers would run together.
    """
    return not isinstance(cell, int | np.integer) or abs(int(cell)) < 2**53


def typed_column(cells: Sequence[Any], name: str = "", *, is_declared: bool = True) -> RawColumn:
    """Make a column from cells of any Python types, in which None is an empty cell.

    Either the dates, times and durations or the numbers go into `numbers`, whichever are more. All
    other cells become text. If an integer is too large for a float, every cell becomes text.

    `is_declared` matters only if all cells are strings. It marks them as declared text, so that
    "007" is no number. A workbook passes False, which leaves their type open to guessing.
    """
    kinds = set(map(type, cells)) - {type(None)}
    if all(issubclass(kind, str) for kind in kinds):
        return RawColumn(
            name, text_array(cell or None for cell in cells), is_declared_text=is_declared
        )
    moments = {kind for kind in kinds if issubclass(kind, date | time | timedelta)}
    numerals = {kind for kind in kinds - {bool} if issubclass(kind, Real | Decimal)} - moments
    is_date = bool(moments) and (
        sum(type(c) in moments for c in cells) > sum(type(c) in numerals for c in cells)
    )
    typed, convert = (moments, as_days) if is_date else (numerals, float)
    if not all(map(_fits_a_float, cells)):
        typed = set()
    numbers = np.array([convert(cell) if type(cell) in typed else np.nan for cell in cells])
    others = (None if type(c) in typed or c is None else as_text(c) or None for c in cells)
    return RawColumn(
        name,
        text=None if typed == kinds else text_array(others),
        numbers=numbers if typed else None,
        is_date=is_date,
        zone_offsets=np.array(list(map(_zone_offset, cells))) if is_date else 0.0,
    )


def with_levels(name: str, column: pd.Categorical) -> RawColumn:
    """Make a text column of a Categorical, which keeps its levels and whether they are ordered."""
    levels = list(map(as_text, column.categories))
    text = text_array(levels).take(pa.array(column.codes, mask=column.codes < 0))
    distinct = tuple(dict.fromkeys(filter(None, levels)))
    return RawColumn(
        name, text, is_declared_text=True, levels=distinct, is_ordered=bool(column.ordered)
    )


def series_column(name: str, series: pd.Series) -> RawColumn:
    """Make a column of a Series, according to its dtype.

    Booleans become the ordered levels False and True. Timestamps become days since 1970 on their
    own clock, and durations become days. Integers too large for a float become text.
    """
    if types.infer_dtype(series, skipna=True) == "boolean":
        return with_levels(name, pd.Categorical(series, [False, True], ordered=True))
    if isinstance(series.dtype, pd.CategoricalDtype):
        return with_levels(name, series.array)
    if types.is_datetime64_any_dtype(series):
        written, instants = series.dt.tz_localize(None), series
        if series.dt.tz is not None:
            instants = series.dt.tz_convert(None)
        offsets = np.nan_to_num((written - instants).to_numpy() / np.timedelta64(1, "D"))
        return RawColumn(name, None, days_since_1970(written), is_date=True, zone_offsets=offsets)
    if types.is_timedelta64_dtype(series):
        series = series / pd.Timedelta(days=1)
    if types.is_numeric_dtype(series):
        numbers = series.to_numpy(dtype=float, na_value=np.nan)
        if types.is_integer_dtype(series) and (np.abs(numbers) >= 2**53).any():
            return RawColumn(name, pa.array(series).cast(pa.string()))
        return RawColumn(name, numbers=numbers)
    if isinstance(series.dtype, pd.StringDtype):
        return RawColumn(name, pa.array(series).cast(pa.string()), is_declared_text=True)
    return typed_column(series.astype(object).where(series.notna(), None).tolist(), name)


def check_frame(data: Any) -> None:
    """Raise `InputError` unless `data`, from the Python interface, is a DataFrame or None."""
    if data is not None and not isinstance(data, pd.DataFrame):
        raise InputError(f"data must be a pandas DataFrame, not a {type(data).__name__}.")


def are_records(X: Any) -> bool:
    """Say whether X is a list of one or more dicts, each of which is a row."""
    return isinstance(X, list | tuple) and bool(X) and all(isinstance(row, Mapping) for row in X)


def python_sheet(X: Any) -> Sheet:
    """Make a sheet of the rows that a model is given in Python.

    `X` is a DataFrame, a dict that holds one row, a list of such dicts, or a 2-D array, whose sheet
    has no header. A key that only some of the dicts have is a gap in the others. Anything else
    raises `InputError`.
    """
    if isinstance(X, Mapping) or are_records(X):
        rows = [X] if isinstance(X, Mapping) else X
        if any(types.is_list_like(value) for row in rows for value in row.values()):
            raise InputError(
                "A dict is one row, with a value for each column. For more, use a list of dicts or "
                "a DataFrame."
            )
        names = list(dict.fromkeys(name for row in rows for name in row))
        cells = np.array([list(map(row.get, names)) for row in rows], dtype=object)
    elif isinstance(X, np.ndarray) and X.ndim == 2:
        return replace(python_sheet(pd.DataFrame(X)), n_header_rows=0)
    elif isinstance(X, list) and not X:
        raise InputError("X is an empty list, so it has no rows.")
    elif not isinstance(X, pd.DataFrame):
        kind = type(X).__name__
        raise InputError(
            f"X must be a pandas DataFrame, a dict, a list of dicts or a 2-D array, not a {kind}."
        )
    elif 0 < len(X) <= _FEW_ROWS:
        names, cells = X.columns.tolist(), X.to_numpy(object)
    else:
        return replace(frame_sheet("X", X), notices=())
    by_column = np.where(pd.isna(cells), np.array(None), cells).T.tolist()
    columns = list(map(typed_column, by_column, map(str, names)))
    return Sheet("X", columns, 1 + np.arange(len(cells)))


def frame_sheet(source: str, frame: pd.DataFrame) -> Sheet:
    """Make a sheet of a DataFrame, with rows numbered from 1. `source` names it in messages.

    The index is left out, with a notice if it has a name. Raise `InputError` if the frame is too
    large.
    """
    check_cells(*frame.shape)
    columns = [series_column(str(name), series) for name, series in frame.items()]
    is_named = any(name is not None for name in frame.index.names)
    notices = ("Left out the row index.",) if is_named else ()
    return Sheet(source, columns, 1 + np.arange(len(frame)), notices=notices)
