"""DataFrames, and the formats that a library reads into one: Parquet, Stata, SPSS and LIBSVM."""

import io
import warnings
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api import types
from pyarrow import parquet
from sklearn.datasets import load_svmlight_file

from ornc_bench.errors import InputError
from ornc_bench.tables.dates import days_since_1970
from ornc_bench.tables.limits import check_cells
from ornc_bench.tables.sheet import SPACES, RawColumn, Sheet, text_array
from ornc_bench.tables.workbooks import typed_column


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


def _column(name: str, series: pd.Series) -> RawColumn:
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
    columns = [_column(str(name), series) for name, series in frame.items()]
    is_named = any(name is not None for name in frame.index.names)
    notices = ("Left out the row index.",) if is_named else ()
    return Sheet(source, columns, 1 + np.arange(len(frame)), notices=notices)


def read_parquet(source: str, content: bytes) -> Sheet:
    file = parquet.ParquetFile(pa.BufferReader(content))
    check_cells(file.metadata.num_rows, file.metadata.num_columns)
    frame = file.read().to_pandas()
    notices = () if isinstance(frame.index, pd.RangeIndex) else ("Left out the saved row index.",)
    return replace(frame_sheet(source, frame), notices=notices)


def _with_value_labels(column: RawColumn, labels: Mapping[Any, str]) -> RawColumn:
    """If every value has a label, those are its levels, in the order of their codes."""
    if column.numbers is None or not labels:
        return column
    # Stata keeps its missing values .a to .z, which may have labels, at the top of the range.
    labels = {float(k): text for k, text in sorted(labels.items()) if k < 2**31 - 27}
    if not np.isin(column.numbers[~np.isnan(column.numbers)], list(labels)).all():
        return replace(column, value_labels=labels)
    texts = list(labels.values())
    labels = {
        k: text if texts.count(text) == 1 else f"{text} ({k:g})" for k, text in labels.items()
    }
    levels = pd.Categorical(pd.Series(column.numbers).map(labels), labels.values(), ordered=True)
    return replace(with_levels(column.name, levels), value_labels=labels)


def _labelled_sheet(source: str, frame: pd.DataFrame, labels: Mapping[str, Any]) -> Sheet:
    sheet = frame_sheet(source, frame)
    columns = [_with_value_labels(each, labels.get(each.name, {})) for each in sheet.columns]
    return replace(sheet, columns=columns)


def read_stata(source: str, content: bytes) -> Sheet:
    with pd.read_stata(io.BytesIO(content), iterator=True, convert_categoricals=False) as reader:
        frame, by_name = reader.read(), reader.value_labels()
        # pandas has no public way to ask which set of labels a column uses.
        sets = zip(frame.columns, reader._lbllist, strict=True)
        return _labelled_sheet(source, frame, {name: by_name.get(each) for name, each in sets})


def read_spss(source: str, content: bytes) -> Sheet:
    try:
        import pyreadstat
    except ImportError:
        raise InputError(
            'SPSS files need an extra: pip install ".[spss]" in the checkout.'
        ) from None
    try:
        with warnings.catch_warnings(action="ignore"):
            _, about = pyreadstat.read_sav(
                io.BytesIO(content), metadataonly=True, user_missing=True
            )
            check_cells(about.number_rows or 0, about.number_columns)
            frame = pyreadstat.read_sav(io.BytesIO(content))[0]
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as error:
        raise InputError(f"{error}.") from None
    labels = {
        name: {
            code: text
            for code, text in found.items()
            if not any(gap["lo"] <= code <= gap["hi"] for gap in about.missing_ranges.get(name, []))
        }
        for name, found in about.variable_value_labels.items()
    }
    return _labelled_sheet(source, frame, labels)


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
