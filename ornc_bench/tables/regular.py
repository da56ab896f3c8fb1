"""The quick way through delimited text in which every line is one whole row."""

import csv
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import pyarrow as pa
from pyarrow import csv as arrow_csv

from ornc_bench.tables.layout import Row
from ornc_bench.tables.numbers import PLAIN_POINT
from ornc_bench.tables.sheet import RawColumn

_GAPS = ["", "?", "NA", "N/A", "n/a", "NaN", "nan", "null", "NULL"]
_LINE_END = re.compile(rb"\r\n?|\n")
_WHOLE = re.compile(r"-?[0-9]{1,15}")
_DECIMAL = re.compile(r"-?[0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?")


class Dialect(NamedTuple):
    separator: str
    quote: str = '"'
    escape: str | None = None

    def reader(self, lines: Any) -> Any:
        return csv.reader(
            lines,
            delimiter=self.separator,
            quotechar=self.quote,
            escapechar=self.escape,
            skipinitialspace=True,
        )


class Regular(NamedTuple):
    columns: list[RawColumn]
    n_rows: int
    has_decimal_points: bool


def number_types(rows: Sequence[Row]) -> dict[int, Any]:
    """The columns whose first cells are numbers that can be read in only one way."""
    types = {}
    for place, cells in enumerate(zip(*(row.cells for row in rows), strict=False)):
        present = set(cells).difference(_GAPS)
        if present and all(map(_WHOLE.fullmatch, present)):
            types[place] = pa.int64()  # so that a later 1.327 is not taken for a fraction
        elif all(map(_DECIMAL.fullmatch, present)) and any(
            re.search(PLAIN_POINT, c) for c in present
        ):
            types[place] = pa.float64()
    return types


def _parse(content: Any, dialect: Dialect, types: Sequence[Any], *, has_quotes: bool) -> Any:
    names = [str(place) for place in range(len(types))]
    return arrow_csv.read_csv(
        pa.BufferReader(content),
        arrow_csv.ReadOptions(column_names=names, block_size=max(2**20, 10_000 * len(names))),
        arrow_csv.ParseOptions(
            delimiter=dialect.separator,
            quote_char=dialect.quote if has_quotes else False,
            escape_char=dialect.escape or False,
            newlines_in_values=has_quotes,
            ignore_empty_lines=False,
        ),
        arrow_csv.ConvertOptions(
            column_types=dict(zip(names, types, strict=True)), null_values=_GAPS, check_utf8=False
        ),
    )


def _column(cells: Any) -> RawColumn:
    if cells.type == pa.string():
        return RawColumn("", cells)
    return RawColumn("", numbers=cells.to_numpy().astype(float, copy=False))


def read_regular(
    content: bytes, n_skipped: int, dialect: Dialect, width: int, numbers: Mapping[int, Any]
) -> Regular | None:
    """The UTF-8 after its first lines, or None if it is not regular. `numbers` are types to try."""
    if not dialect.separator.isascii():
        return None  # pyarrow splits at one byte
    start = max((end.end() for end in islice(_LINE_END.finditer(content), n_skipped)), default=0)
    has_quotes = content.find(dialect.quote.encode(), start) >= 0
    if has_quotes and f"{dialect.separator} {dialect.quote}".encode() in content:
        return None  # pyarrow sees no quote after a space
    body = pa.py_buffer(content)[start:]
    for tried in [numbers, {}] if numbers else [numbers]:
        with suppress(pa.ArrowInvalid):
            types = [tried.get(place, pa.string()) for place in range(width)]
            table = _parse(body, dialect, types, has_quotes=has_quotes)
            if has_quotes and table.num_rows != content.count(b"\n", start, -1) + 1:
                return None
            with ThreadPoolExecutor(pa.cpu_count()) as threads:
                columns = list(threads.map(_column, table.columns))
            return Regular(columns, table.num_rows, pa.float64() in types)
    return None
