"""Read a data frame from R's .rds and .RData files.

The package rdata parses them, and runs none of their code. `read_r_data`, which `reading.py` calls,
gives it a converter for each R class that needs one, such as dates and haven's labelled columns.
"""

import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.formats.source import Source
from ornc_bench.tables.formats.statistical import with_value_labels
from ornc_bench.tables.formats.workbooks import choose_table
from ornc_bench.tables.sheet import Sheet

# pandas' name for each of R's units of a duration.
_UNITS = {"secs": "s", "mins": "m", "hours": "h", "days": "D", "weeks": "W"}
Attributes = Mapping[str, Any]  # those of an R object, such as "tzone" or "labels"


def _floats(vector: Any) -> Any:
    """Convert an R vector to an array of floats, with an ordinary NaN for each NA.

    R's NA is a signalling NaN, on which NumPy would warn at every step.
    """
    numbers: Any = np.ma.filled(np.ma.asarray(vector, dtype=float), np.nan)
    return np.where(np.isnan(numbers), np.nan, numbers)


def _cells(column: Any) -> Any:
    """Return a column's values as an array with no index. Floats go through `_floats`."""
    cells = getattr(column, "array", column)
    return _floats(cells) if cells.dtype.kind == "f" else cells


def _timestamps(seconds: Any, attributes: Attributes) -> Any:
    """Convert a POSIXct to pandas' timestamps, in the zone that it names or else in UTC."""
    moments = pd.to_datetime(_floats(seconds), unit="s", utc=True)
    return moments.tz_convert(str(attributes.get("tzone", [""])[0]) or "UTC")


def _labelled(codes: Any, attributes: Attributes) -> Any:
    """Convert a column that haven has read from Stata or SPSS, and keep its value labels.

    Return a Series of floats whose `attrs` give each code's label. Codes that are not numbers, or
    that have no labels, come back unchanged.
    """
    labels: Any = attributes.get("labels")
    if codes.dtype.kind not in "if" or not hasattr(labels, "coords"):
        return codes
    column, names = pd.Series(_floats(codes)), labels.coords[labels.dims[0]].values.tolist()
    column.attrs = dict(zip(labels.values.tolist(), names, strict=True))
    return column


def _data_frame(source: Source, columns: Mapping[str, Any], attributes: Attributes) -> Sheet:
    """Convert an R data frame to a sheet, with the value labels of its columns.

    A column that is a matrix or a list is left out, with a notice.
    """
    from rdata.conversion import DEFAULT_CLASS_MAP

    plain = {
        str(name): _cells(column)
        for name, column in columns.items()
        if getattr(column, "ndim", 0) == 1
    }
    frame = DEFAULT_CLASS_MAP["data.frame"](plain, attributes).reset_index(drop=True)
    sheet = frame_sheet(source.name, frame)
    labels = (getattr(columns[each.name], "attrs", {}) for each in sheet.columns)
    others = [name for name in columns if name not in plain]
    notices = tuple(f"Left out the column '{name}': it is a matrix or a list." for name in others)
    labelled = list(map(with_value_labels, sheet.columns, labels))
    return replace(sheet, columns=labelled, notices=notices)


def _parse(content: bytes) -> Any:
    """Parse the file into rdata's tree of R objects, within the limit on cells.

    R stores a sequence such as 1:1e9 in a few bytes. So the numbers of all sequences are counted
    before each is expanded, and too many raise `InputError`.
    """
    from rdata.parser import DEFAULT_ALTREP_MAP, parse_data

    n_numbers = 0

    def expand(make: Callable[[Any], Any], state: Any) -> Any:
        nonlocal n_numbers
        n_numbers += int(state.value[0])
        check_cells(n_numbers, 1)
        return make(state)

    makers = {
        name: partial(expand, make) if name.startswith(b"compact_") else make
        for name, make in DEFAULT_ALTREP_MAP.items()
    }
    return parse_data(content, altrep_constructor_dict=makers)


def read_r_data(source: Source) -> Iterator[Sheet]:
    """Yield one of the file's data frames: the one that `dataset.sheet` names, or the longest.

    Raise `InputError` if the file holds none.
    """
    from rdata.conversion import DEFAULT_CLASS_MAP, convert

    classes = {
        **DEFAULT_CLASS_MAP,
        "data.frame": partial(_data_frame, source),
        "Date": lambda days, _: pd.to_datetime(_floats(days), unit="D"),
        "POSIXct": _timestamps,
        "difftime": lambda n, about: pd.to_timedelta(_floats(n), _UNITS[about["units"][0]]),
        "haven_labelled": _labelled,
        "integer64": lambda bits, _: pd.arrays.IntegerArray(
            bits.view(np.int64), bits.view(np.int64) == np.iinfo(np.int64).min
        ),
    }
    with warnings.catch_warnings(action="ignore"):  # of each class that it does not know
        encoding = source.options.encoding or "utf_8"
        found = convert(_parse(source.content), classes, default_encoding=encoding)
    objects = found if isinstance(found, dict) else {"": found}
    if not (sheets := {str(k): v for k, v in objects.items() if isinstance(v, Sheet)}):
        raise InputError("it holds no data frame.")
    sizes = {name: sheet.n_rows for name, sheet in sheets.items()}
    name, notices = choose_table(list(sheets), source.options.sheet, lambda: sizes)
    yield replace(sheets[name], notices=(*notices, *sheets[name].notices))
