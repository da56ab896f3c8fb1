"""The quick way through delimited text in which every line is one whole row."""

import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from ornc_bench.tables.cells.numbers import PLAIN_POINT
from ornc_bench.tables.formats.dialects import Dialect
from ornc_bench.tables.formats.layout import Row
from ornc_bench.tables.sheet import RawColumn, TextArray, text_array

_GAPS = ["", "?", "NA", "N/A", "n/a", "NaN", "nan", "null", "NULL"]
_PADDED, _ONE = pa.scalar("00"), pa.scalar("1")
_LINE_END = re.compile(rb"\r\n?|\n")
_WHOLE = re.compile(r"-?[0-9]{1,15}")
_DECIMAL = re.compile(r"-?[0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?")
_MONTH = re.compile(r"(0?[1-9]|1[0-2])\.\d{4}|\d{4}\.(0?[1-9]|1[0-2])")


class Regular(NamedTuple):
    columns: list[RawColumn]
    n_rows: int
    has_decimal_points: bool


def number_types(rows: Sequence[Row]) -> dict[int, Any]:
    """The columns whose first cells are numbers that can be read in only one way."""
    types = {}
    for place, cells in enumerate(zip(*(row.cells for row in rows), strict=False)):
        present = set(cells).difference(_GAPS)
        if all(map(_MONTH.fullmatch, present)):
            continue  # or empty
        if all(map(_WHOLE.fullmatch, present)):
            types[place] = pa.int64()  # so that a later 1.327 is not taken for a fraction
        elif all(map(_DECIMAL.fullmatch, present)) and any(
            re.search(PLAIN_POINT, c) for c in present
        ):
            types[place] = pa.float64()
    return types


def _parse(content: Any, dialect: Dialect, width: int, *, has_quotes: bool) -> Any:
    names = [str(place) for place in range(width)]
    return arrow_csv.read_csv(
        pa.BufferReader(content),
        arrow_csv.ReadOptions(column_names=names, block_size=max(2**20, 10_000 * width)),
        arrow_csv.ParseOptions(
            delimiter=dialect.separator,
            quote_char=dialect.quote if has_quotes else False,
            newlines_in_values=has_quotes,
            ignore_empty_lines=False,
        ),
        arrow_csv.ConvertOptions(
            column_types=dict.fromkeys(names, pa.string()),
            null_values=[""],
            strings_can_be_null=True,
            check_utf8=False,
        ),
    )


def _without_gaps(cells: TextArray) -> TextArray:
    trimmed = pc.ascii_trim_whitespace(cells)
    return pc.if_else(pc.is_in(trimmed, text_array(_GAPS)), None, trimmed)


def _has_leading_zero(cells: TextArray) -> bool:
    """As 02139 and 0x1F have. They sort from "00" to before "1", and 0 and 0.5 do not."""
    return bool(pc.any(pc.and_(pc.greater_equal(cells, _PADDED), pc.less(cells, _ONE))).as_py())


def _column(cells: TextArray, number_type: Any) -> RawColumn:
    """As numbers of that type, unless a cell is none or would lose something as a number."""
    for prepare in (pa.chunked_array, _without_gaps) if number_type else ():
        with suppress(pa.ArrowInvalid):
            written = prepare(cells)
            # The second cast refuses a whole number that is too long for a float.
            numbers = written.cast(number_type).cast(pa.float64())
            if _has_leading_zero(written):
                break
            return RawColumn("", numbers=np.asarray(numbers.to_numpy()))
    return RawColumn("", cells)


def read_regular(
    content: bytes, n_skipped: int, dialect: Dialect, width: int, numbers: Mapping[int, Any]
) -> Regular | None:
    """The UTF-8 after its first lines, or None if it is not regular. `numbers` are types to try."""
    if dialect.escape or not dialect.separator.isascii():
        return None  # pyarrow drops an escape before any letter, and splits at one byte
    start = max((end.end() for end in islice(_LINE_END.finditer(content), n_skipped)), default=0)
    has_quotes = content.find(dialect.quote.encode(), start) >= 0
    if has_quotes and f"{dialect.separator} {dialect.quote}".encode() in content:
        return None  # pyarrow sees no quote after a space
    try:
        table = _parse(pa.py_buffer(content)[start:], dialect, width, has_quotes=has_quotes)
    except pa.ArrowInvalid:
        return None
    if has_quotes and table.num_rows != content.count(b"\n", start, -1) + 1:
        return None
    types = [numbers.get(place) for place in range(width)]
    with ThreadPoolExecutor(pa.cpu_count()) as threads:
        columns = list(threads.map(_column, table.columns, types))
    typed = (kind for kind, each in zip(types, columns, strict=True) if each.text is None)
    return Regular(columns, table.num_rows, pa.float64() in typed)
