"""Read the files of Stata, SPSS and SAS, each as one sheet.

`reading.py` calls the `read_*` functions. pandas parses Stata's files, and pyreadstat the others.
Stata and SPSS store a category as numeric codes with *value labels*, such as 1 for "poor".
`with_value_labels` turns those into ordered levels, for R's files too.
"""

import io
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.encodings import encoding_of
from ornc_bench.tables.formats.frames import frame_sheet, with_levels
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.formats.source import Source
from ornc_bench.tables.sheet import RawColumn, Sheet


def with_value_labels(column: RawColumn, labels: Mapping[Any, str]) -> RawColumn:
    """Return a numeric column with its value labels, which map each code to a text.

    If every value has a label, the column becomes text with the labels as levels, ordered by code.
    Codes that share a label are told apart, as "other (8)" and "other (9)". If some value has none,
    the column stays numeric and only records the labels. A text column comes back unchanged.
    """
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


def _labelled_sheet(source: Source, frame: pd.DataFrame, labels: Mapping[str, Any]) -> Sheet:
    """Make a sheet of the frame, with the value labels that `labels` gives by column name."""
    sheet = frame_sheet(source.name, frame)
    columns = [with_value_labels(each, labels.get(each.name, {})) for each in sheet.columns]
    return replace(sheet, columns=columns)


def read_stata(source: Source) -> Iterator[Sheet]:
    """Yield a Stata file as one sheet, with its value labels."""
    content = io.BytesIO(source.content)
    with pd.read_stata(content, iterator=True, convert_categoricals=False) as reader:
        frame, by_name = reader.read(), reader.value_labels()
        # pandas has no public way to ask which set of labels a column uses.
        sets = zip(frame.columns, reader._lbllist, strict=True)
        yield _labelled_sheet(source, frame, {name: by_name.get(each) for name, each in sets})


def _read_frame(kind: str, content: bytes, **options: Any) -> tuple[pd.DataFrame, Any]:
    """Read a file with pyreadstat's `read_<kind>`, and return its DataFrame and its metadata.

    `options` go to that function, but `user_missing` applies only to the metadata. A column of
    times comes back as timestamps counted from 1970. Raise `InputError` if the table is too large
    or cannot be read.
    """
    import pyreadstat

    read = getattr(pyreadstat, f"read_{kind}")
    try:
        with warnings.catch_warnings(action="ignore"):
            about = read(io.BytesIO(content), metadataonly=True, **options)[1]
            check_cells(about.number_rows or 0, about.number_columns)
            options.pop("user_missing", None)  # so that the codes for "missing" become gaps
            frame = read(io.BytesIO(content), **options)[0]
            # The library turns a duration into a time of day, which loses its whole days.
            if clocks := [name for name in frame if types.infer_dtype(frame[name]) == "time"]:
                options |= {"usecols": clocks, "disable_datetime_conversion": True}
                for name, seconds in read(io.BytesIO(content), **options)[0].items():
                    frame[name] = pd.to_datetime(seconds, unit="s")
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as error:
        raise InputError(f"{error}.") from None
    return frame, about


def read_spss(source: Source) -> Iterator[Sheet]:
    """Yield an SPSS file as one sheet, with its value labels.

    The codes that the file declares as missing become gaps, and their labels are dropped.
    """
    frame, about = _read_frame("sav", source.content, user_missing=True)
    labels = {
        name: {
            code: text
            for code, text in found.items()
            if not any(gap["lo"] <= code <= gap["hi"] for gap in about.missing_ranges.get(name, []))
        }
        for name, found in about.variable_value_labels.items()
    }
    yield _labelled_sheet(source, frame, labels)


def read_sas7bdat(source: Source) -> Iterator[Sheet]:
    """Yield a SAS data set as one sheet."""
    yield frame_sheet(source.name, _read_frame("sas7bdat", source.content)[0])


def read_xport(source: Source) -> Iterator[Sheet]:
    """Yield a SAS transport file as one sheet.

    The file names no encoding. So its texts are read as bytes, and then decoded with
    `dataset.encoding` or with the encoding that fits them.
    """
    frame = _read_frame("xport", source.content, encoding="ISO-8859-1")[0]
    texts = {
        name: cells.str.encode("latin-1")
        for name, cells in frame.items()
        if types.infer_dtype(cells) == "string"
    }
    distinct = (cell for cells in texts.values() for cell in cells.dropna().unique())
    encoding = source.options.encoding or encoding_of(b"\n".join(distinct))
    for name, cells in texts.items():
        frame[name] = cells.str.decode(encoding)
    yield frame_sheet(source.name, frame)
