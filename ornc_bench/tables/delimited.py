"""CSV, TSV and their kin."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from typing import IO, Any

import numpy as np
import pyarrow as pa
from clevercsv import Sniffer

from ornc_bench.arrays import Array
from ornc_bench.errors import InputError
from ornc_bench.tables.layout import Layout, Row, find_layout, first_rows, layout_of_new_rows
from ornc_bench.tables.limits import check_cells
from ornc_bench.tables.numbers import is_number
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.records import lines_of, rows_of
from ornc_bench.tables.regular import Dialect, number_types, read_regular
from ornc_bench.tables.sheet import RawColumn, Sheet, TextArray, text_array

_SNIFFED_CHARACTERS = 20_000
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_WINDOW = 10_000  # characters
_ROWS_AT_ONCE = 50_000
_PIECE_CHARACTERS, _PIECE_LINES = 2_000_000, 1000  # a piece has at least as many of each


def _dialect(text: str, asked: str | None) -> Dialect:
    if not text or text.isspace():
        raise InputError("it is empty.")
    if asked is not None:
        if len(separator := _SEPARATOR_NAMES.get(asked, asked)) != 1:
            raise InputError("dataset.separator must be one character, or tab or space.")
        return Dialect(separator)
    start = text[: text.rfind("\n", 0, _SNIFFED_CHARACTERS) + 1] or text[:_SNIFFED_CHARACTERS]
    found = Sniffer().sniff(start, delimiters=",;\t| ")
    if found is None or not found.delimiter:
        raise InputError("no separator parts it into columns. Set dataset.separator, such as tab.")
    return Dialect(found.delimiter, found.quotechar or '"', found.escapechar or None)


def _single_spaced(text: str) -> str:
    """Columns that are aligned by spaces, with one space between them."""
    if (
        not any(run in text for run in ("  ", "\n ", " \n", " \r", "\t"))
        and text[0] != " " != text[-1]
    ):
        return text
    cells = (re.findall(r'"[^"]*"|\S+', line) for line in lines_of(text))
    return "\n".join(map(" ".join, cells))


@contextmanager
def _cells_of_any_length() -> Iterator[None]:
    before = csv.field_size_limit(2**31 - 1)
    try:
        yield
    finally:
        csv.field_size_limit(before)


def _irregular_body(
    all_rows: Iterable[Row], layout: Layout
) -> tuple[list[TextArray], Array, list[Row]]:
    """The columns, their rows' numbers, and the rows that have the wrong length."""
    width, numbers, ragged = len(layout.names), [], []
    chunks: list[list[TextArray]] = [[] for _ in range(width)]
    body = (row for row in all_rows if row.number >= layout.first_row)
    while rows := list(islice(body, _ROWS_AT_ONCE)):
        kept = []
        for row in rows:
            is_remark = not any(row.cells[1:]) and not is_number(row.cells[0])
            if is_remark or (len(row.cells) >= width and not any(row.cells[width:])):
                kept.append(row.cells[:width] + [""] * (width - len(row.cells)))
                numbers.append(row.number)
            else:
                ragged.append(row)
        for chunk, cells in zip(chunks, zip(*kept, strict=True), strict=False):
            chunk.append(text_array(cell or None for cell in cells))
    return [pa.chunked_array(chunk, pa.string()) for chunk in chunks], np.array(numbers), ragged


def _ragged_problem(rows: Sequence[Row], width: int) -> str:
    first, count = rows[0], "1 row has" if len(rows) == 1 else f"{len(rows)} rows have"
    n_cells = max(first.length, min(len(first.cells), width))
    return (
        f"{count} the wrong length: row {first.number} has {n_cells} cells, and the table has "
        f"{width} columns. Correct that, or set dataset.separator."
    )


def _height(text: str) -> int:
    """A quick estimate of the number of lines, from windows that are spread over the text."""
    starts = range(0, len(text), max(_WINDOW, len(text) // 100))
    seen = sum(min(_WINDOW, len(text) - start) for start in starts)
    return sum(text.count("\n", start, start + _WINDOW) for start in starts) * len(text) // seen


def _width(text: str, separator: str) -> int:
    """A quick estimate, so that a table beyond the limits is refused before it is parsed."""
    lines = (
        " ".join(each.split()) if separator == " " else each for each in islice(lines_of(text), 9)
    )
    return 1 + int(np.median([line.count(separator) for line in lines]))


def _cleaned(text: str) -> str:
    """Fixed-width exports pad with NUL, and DOS ends a file with Ctrl-Z."""
    for mark in (mark for mark in "\0\x1a\ufeff" if mark in text):
        text = text.replace(mark, "")
    return text


def _has_blank_line(text: str, n_skipped: int) -> bool:
    body = text[sum(map(len, islice(io.StringIO(text, newline=""), n_skipped))) :]
    return body.startswith(("\n", "\r")) or any(pair in body for pair in ("\n\n", "\n\r", "\r\r"))


@dataclass(frozen=True)
class _BodyReader:
    """Reads the rows below a header, from a text that starts after `n_lines_before` lines."""

    source: str
    dialect: Dialect
    layout: Layout
    n_lines_before: int = 0
    keep_empty: bool = False

    def sheet(self, text: str, utf8: bytes, types: Mapping[int, Any]) -> Sheet:
        layout, width, ragged, stray = self.layout, len(self.layout.names), list[Row](), set[int]()
        n_skipped = max(layout.first_row - 1 - self.n_lines_before, 0)
        # The quick way cannot tell a blank line, which is no row, from a row of empty cells.
        is_spaced = self.keep_empty and width > 1 and _has_blank_line(text, n_skipped)
        regular = None if is_spaced else read_regular(utf8, n_skipped, self.dialect, width, types)
        if regular:
            columns = regular.columns
            numbers = self.n_lines_before + n_skipped + 1 + np.arange(regular.n_rows)
        else:
            first = 1 + self.n_lines_before
            rows = rows_of(text, self.dialect, stray, first=first, keep_empty=self.keep_empty)
            texts, numbers, ragged = _irregular_body(rows, layout)
            columns = [RawColumn("", cells) for cells in texts]
        notices = () if self.n_lines_before else layout.notices
        if stray:
            notices += (f"Took stray quotes as letters, from row {min(stray)}.",)
        names = map(layout.names_of, range(width))
        return Sheet(
            self.source,
            [
                replace(column, name=name, other_names=(*rest,))
                for column, (name, *rest) in zip(columns, names, strict=True)
            ],
            numbers,
            layout.n_header_rows,
            self.dialect.separator,
            has_decimal_points=bool(regular and regular.has_decimal_points),
            notices=notices,
            problems=(_ragged_problem(ragged, width),) if ragged else (),
        )


def read_delimited(source: str, content: bytes, text: str, options: TableOptions) -> Sheet:
    """`text` is the decoded `content`."""
    is_ascii, text = text.isascii(), _cleaned(text)
    is_untouched = is_ascii and len(text) == len(content)
    dialect = _dialect(text, options.separator)
    n_lines = _height(text)
    check_cells(n_lines, _width(text, dialect.separator))
    if dialect.separator == " ":
        text, is_untouched = _single_spaced(text), False
    with _cells_of_any_length():
        sample = first_rows(rows_of(text, dialect, set()))
        layout = find_layout(sample, options)
        check_cells(n_lines, len(layout.names))
        # A column that is named as text keeps its spelling, in which 1.10 is not 1.1.
        as_typed = options.categorical or options.order
        types = (
            {} if as_typed else number_types([r for r in sample if r.number >= layout.first_row])
        )
        utf8 = content if is_untouched else text.encode()
        return _BodyReader(source, dialect, layout).sheet(text, utf8, types)


def _next_lines(stream: IO[str]) -> list[str]:
    lines = stream.readlines(_PIECE_CHARACTERS)
    return lines + list(islice(stream, max(_PIECE_LINES - len(lines), 0)))


def _rest_of_the_cell(lines: list[str], stream: IO[str], quote: str) -> list[str]:
    """The further lines of a quoted cell that is open at the end of these."""
    if not "".join(lines).count(quote) % 2:
        return []
    rest = []
    for line in islice(stream, _PIECE_LINES):  # a stray quote is never closed
        rest.append(line)
        if line.count(quote) % 2:
            break
    return rest


def read_in_pieces(source: str, stream: IO[str], options: TableOptions) -> Iterator[Sheet]:
    """Consecutive sheets, with every cell as it is typed. A row of empty cells stays a row."""
    body = None
    while (lines := _next_lines(stream)) or body is None:
        dialect = body.dialect if body else _dialect(_cleaned("".join(lines)), options.separator)
        lines += _rest_of_the_cell(lines, stream, dialect.quote)
        text = _cleaned("".join(lines))
        text = _single_spaced(text) if dialect.separator == " " and text else text
        with _cells_of_any_length():
            if body is None:
                sample = first_rows(rows_of(text, dialect, set(), keep_empty=True))
                layout = layout_of_new_rows(sample, options)
                body = _BodyReader(source, dialect, layout, keep_empty=True)
            sheet = body.sheet(text, text.encode(), {})
        yield sheet
        body = replace(body, n_lines_before=body.n_lines_before + len(lines))
