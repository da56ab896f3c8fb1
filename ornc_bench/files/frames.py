"""DataFrames, and the formats that a library reads into one: Parquet and LIBSVM."""

import io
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
from pyarrow import parquet
from sklearn.datasets import load_svmlight_file

from ornc_bench.common.errors import listed
from ornc_bench.files.advice import key_to_paste, quoted
from ornc_bench.files.dates import days_since_1970
from ornc_bench.files.limits import check_cells
from ornc_bench.files.numbers import plain_numbers
from ornc_bench.files.sheet import SPACES, RawColumn, Sheet, text_array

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


def typed_column(cells: Sequence[Any], name: str, *other_names: str) -> RawColumn:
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
        other_names=other_names,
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


def frame_sheet(source: str, frame: pd.DataFrame) -> Sheet:
    """Its rows are numbered from 1."""
    check_cells(*frame.shape)
    columns = [series_column(str(name), series) for name, series in frame.items()]
    is_named = any(name is not None for name in frame.index.names)
    notices = ("Left out the row index.",) if is_named else ()
    return Sheet(source, columns, 1 + np.arange(len(frame)), notices=notices)


def _lost_scales(file: Any) -> dict[str, int]:
    """The ordered Categoricals whose order the file does not hold, and their numbers of levels.

    Only a dictionary of texts holds it. One of numbers lists those that occur, as they come.
    """
    about = (file.schema_arrow.pandas_metadata or {}).get("columns", [])
    declared = {each["field_name"]: each["metadata"] or {} for each in about}
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    chunks = (group.column(place) for group in groups for place in range(group.num_columns))
    plain = {chunk.path_in_schema for chunk in chunks if not chunk.has_dictionary_page}
    return {
        field.name: declared.get(field.name, {}).get("num_categories", 0)
        for field in file.schema_arrow
        if (
            field.type.ordered and field.name in plain
            if pa.types.is_dictionary(field.type)
            else declared.get(field.name, {}).get("ordered")
        )
    }


def _without_order(column: RawColumn, n_levels: int) -> RawColumn:
    """Numbers still rise. But if some levels have no row, nothing says where those stand."""
    seen = column.cells().drop_null().unique().to_pylist()
    if len(seen) >= n_levels:
        return replace(column, is_ordered=False)
    numbers = np.sort(plain_numbers(seen))
    if len(seen) and not (numbers % 1).any() and np.ptp(numbers) < n_levels:
        numbers = np.arange(numbers[0], numbers[-1] + 1)
    labels = seen if np.isnan(numbers).any() else [str(n).removesuffix(".0") for n in numbers]
    problem = (
        f"it was saved as a scale of {n_levels} levels, but Parquet kept only the {len(seen)} that "
        "occur, and not their order. Give the scale, lowest first, by rearranging "
        + key_to_paste("order", labels)
    )
    return replace(column, is_ordered=False, order_problem=problem)


def read_parquet(source: str, content: bytes) -> Sheet:
    file = parquet.ParquetFile(pa.BufferReader(content))
    check_cells(file.metadata.num_rows, file.metadata.num_columns)
    frame = file.read().to_pandas()
    notices = [] if isinstance(frame.index, pd.RangeIndex) else ["Left out the saved row index."]
    if lost := _lost_scales(file):
        notices.append(
            f"The file does not hold the order declared for {listed(map(quoted, lost))}."
        )
    sheet = frame_sheet(source, frame)
    columns = [_without_order(c, lost[c.name]) if c.name in lost else c for c in sheet.columns]
    return replace(sheet, columns=columns, notices=tuple(notices))


def read_libsvm(source: str, text: str) -> Sheet:
    """The label stands first in the file, and becomes the last column, where a target is sought."""
    # Numbered as written, so that the files of a partition agree though one lacks a feature.
    features, labels = load_svmlight_file(io.BytesIO(text.encode()), zero_based=True)
    check_cells(*features.shape)
    by_number = enumerate(features.toarray(order="F").T)
    columns = [RawColumn(f"feature {n}", numbers=each) for n, each in by_number if n or each.any()]
    return Sheet(
        source,
        [*columns, RawColumn("label", numbers=labels)],
        1 + np.arange(len(labels)),
        is_sparse=True,
    )
