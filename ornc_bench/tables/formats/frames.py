"""DataFrames, and the formats that a library reads into one: Parquet and LIBSVM."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api import types

from ornc_bench.common.errors import InputError
from ornc_bench.tables.cells.dates import days_since_1970
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.sheet import SPACES, RawColumn, Sheet, text_array

_DAY = timedelta(days=1)


def as_text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).strip(SPACES)


def as_days(cell: Any) -> float:
    if isinstance(cell, date):
        moment = cell if isinstance(cell, datetime) else datetime.combine(cell, time())
        return (moment - datetime(1970, 1, 1, tzinfo=UTC if moment.tzinfo else None)) / _DAY
    if isinstance(cell, time):
        return as_days(datetime.combine(date(1970, 1, 1), cell))
    return float(cell / _DAY)


def typed_column(cells: Sequence[Any], name: str = "") -> RawColumn:
    """Of cells that each have their own type. The rarer of numbers and dates is kept as text."""
    kinds = set(map(type, cells))
    moments = {kind for kind in kinds if issubclass(kind, date | time | timedelta)}
    numerals = {kind for kind in kinds - {bool} if issubclass(kind, Real | Decimal)} - moments
    is_date = (
        2 * sum(type(c) in moments for c in cells)
        > sum(type(c) in moments | numerals for c in cells)
        if moments
        else False
    )
    typed, convert = (moments, as_days) if is_date else (numerals, float)
    numbers = np.array([convert(cell) if type(cell) in typed else np.nan for cell in cells])
    text = text_array(None if type(c) in typed or c is None else as_text(c) or None for c in cells)
    return RawColumn(
        name,
        text=None if typed and text.null_count == len(text) else text,
        numbers=numbers if typed else None,
        is_date=is_date,
    )


def _level_name(level: Any) -> str:
    is_whole = isinstance(level, float) and level.is_integer()
    return str(int(level)) if is_whole else str(level).strip(SPACES)


def with_levels(name: str, column: pd.Categorical) -> RawColumn:
    levels = [_level_name(level) for level in column.categories]
    text = text_array(levels).take(pa.array(column.codes, mask=column.codes < 0))
    distinct = tuple(dict.fromkeys(filter(None, levels)))
    return RawColumn(
        name, text, is_declared_text=True, levels=distinct, is_ordered=bool(column.ordered)
    )


def series_column(name: str, series: pd.Series) -> RawColumn:
    if types.infer_dtype(series, skipna=True) == "boolean":
        return with_levels(name, pd.Categorical(series, [False, True], ordered=True))
    if isinstance(series.dtype, pd.CategoricalDtype):
        return with_levels(name, series.array)
    if types.is_datetime64_any_dtype(series):
        return RawColumn(name, numbers=days_since_1970(series), is_date=True)
    if types.is_timedelta64_dtype(series):
        series = series / pd.Timedelta(days=1)
    if types.is_numeric_dtype(series):
        numbers = series.to_numpy(dtype=float, na_value=np.nan)
        if types.is_integer_dtype(series) and (np.abs(numbers) >= 2**53).any():
            # As floats, long identifiers would run together.
            return RawColumn(name, pa.array(series).cast(pa.string()))
        return RawColumn(name, numbers=numbers)
    cells = series.astype(object).where(series.notna(), None).tolist()
    return replace(
        typed_column(cells, name), is_declared_text=types.infer_dtype(series) == "string"
    )


def check_frame(data: Any) -> None:
    """Check the optional argument `data` of the Python interface."""
    if data is not None and not isinstance(data, pd.DataFrame):
        raise InputError(f"data must be a pandas DataFrame, not a {type(data).__name__}.")


def frame_sheet(source: str, frame: pd.DataFrame) -> Sheet:
    """Its rows are numbered from 1."""
    check_cells(*frame.shape)
    columns = [series_column(str(name), series) for name, series in frame.items()]
    is_named = any(name is not None for name in frame.index.names)
    notices = ("Left out the row index.",) if is_named else ()
    return Sheet(source, columns, 1 + np.arange(len(frame)), notices=notices)
