"""CSV, TSV and their kin."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import chain, islice
from typing import IO, Any

import numpy as np
import pyarrow as pa

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError
from ornc_bench.tables.cells.numbers import is_number
from ornc_bench.tables.formats.dialects import Dialect, RowSplitter, find_dialect, lines_of
from ornc_bench.tables.formats.encodings import unpadded
from ornc_bench.tables.formats.layout import Layout, Row, find_layout, first_rows
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.formats.regular import number_types, read_regular
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import RawColumn, Sheet, TextArray, text_array
from ornc_bench.tables.stray_rows import is_total_word

_WINDOW = 10_000  # characters
_ROWS_AT_ONCE = 50_000
_PIECE_CHARACTERS, _PIECE_LINES = 2_000_000, 1000  # a piece has at least as many of each


def _single_spaced(text: str, dialect: Dialect) -> str:
    """Columns that are aligned by spaces, with one space between them."""
    if (
        dialect.separator != " "
        or not text
        or (
            not any(run in text for run in ("  ", "\n ", " \n", " \r", "\t"))
            and text[0] != " " != text[-1]
        )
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


def _may_be_short(row: Row, width: int, separator: str) -> bool:
    """A remark or a total may be. A whole row within one pair of quotes is no remark."""
    first, parts = row.cells[0], row.cells[0].split(separator)
    if any(row.cells[1:]):
        return len(row.cells) < width and is_total_word(first)
    is_quoted_row = len(row.cells) < width == len(parts) and f"{separator} " not in first
    return not (is_number(first) or is_quoted_row)


def _irregular_body(
    all_rows: Iterable[Row], layout: Layout, separator: str
) -> tuple[list[TextArray], Array, list[Row]]:
    """The columns, their rows' numbers, and the rows that have the wrong length."""
    width, numbers, ragged = len(layout.names), [], []
    chunks: list[list[TextArray]] = [[] for _ in range(width)]
    body = (row for row in all_rows if row.number >= layout.first_row)
    while rows := list(islice(body, _ROWS_AT_ONCE)):
        kept = []
        for row in rows:
            fits = len(row.cells) >= width and not any(row.cells[width:])
            if fits or _may_be_short(row, width, separator):
                kept.append(row.cells[:width] + [""] * (width - len(row.cells)))
                numbers.append(row.number)
            else:
                ragged.append(row)
        for chunk, cells in zip(chunks, zip(*kept, strict=True), strict=False):
            chunk.append(text_array(cell or None for cell in cells))
    return [pa.chunked_array(chunk, pa.string()) for chunk in chunks], np.array(numbers), ragged


def _ragged_problem(rows: Sequence[Row], width: int, dialect: Dialect) -> str:
    first, count = rows[0], "1 row has" if len(rows) == 1 else f"{len(rows)} rows have"
    n_cells = max(first.length, min(len(first.cells), width))
    remedy = "Correct that, or set dataset.separator."
    for cell in first.cells:
        if "\n" in cell or (n_cells < width and dialect.separator in cell):
            start = cell.partition("\n")[0][:30]
            remedy = f"The quote in {dialect.quote}{start} joins cells. Remove it if it is stray."
            break
    return (
        f"{count} the wrong length: row {first.number} has {n_cells} cells, and the table has "
        f"{width} columns. {remedy}"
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


def _has_blank_line(text: str, n_skipped: int) -> bool:
    body = text[sum(map(len, islice(io.StringIO(text, newline=""), n_skipped))) :]
    return body.startswith(("\n", "\r")) or any(pair in body for pair in ("\n\n", "\n\r", "\r\r"))


def _types_to_try(sample: Sequence[Row], layout: Layout, options: TableOptions) -> dict[int, Any]:
    """Labels, groups, times and categories keep their spelling, in which 1.10 is not 1.1."""
    if options.order:
        return {}
    types = number_types([row for row in sample if row.number >= layout.first_row])
    header = Sheet("", layout.name_columns([RawColumn("")] * len(layout.names)), np.empty(0))
    header = replace(header, columns=header.named_columns())
    declared = [*(options.categorical or ()), *(options.text or ()), options.group, options.time]
    for name in filter(None, declared):
        with suppress(InputError):  # a wrong name is reported later, with the other problems
            types.pop(header.find(name), None)
    return types


def _next_lines(stream: IO[str]) -> list[str]:
    lines = stream.readlines(_PIECE_CHARACTERS)
    return lines + list(islice(stream, max(_PIECE_LINES - len(lines), 0)))


def _rest_of_the_cell(lines: list[str], stream: IO[str], dialect: Dialect) -> list[str]:
    """The further lines of a quoted cell that is open at the end of these."""
    rest: list[str] = []

    def further() -> Iterator[str]:
        for line in islice(stream, _PIECE_LINES):  # a stray quote is never closed
            rest.append(line)
            yield line

    if dialect.quote in "".join(lines):
        reader = dialect.reader(chain(lines, further()))
        while reader.line_num < len(lines):
            next(reader)
    return rest


class DelimitedReader:
    """Reads a text, whole or in pieces. Its start settles the dialect and the layout.

    With `keep_empty`, as for new rows, a row of empty cells stays and no cell becomes a number.
    """

    def __init__(self, source: str, options: TableOptions, *, keep_empty: bool = False) -> None:
        self._source, self._options, self._keep_empty = source, options, keep_empty
        self._n_lines_before = 0

    def read(self, text: str, content: bytes) -> Sheet:
        """Read the whole `text`, which is the decoded `content` without its padding."""
        with _cells_of_any_length():
            self._dialect, n_lines = find_dialect(text, self._options.separator), _height(text)
            check_cells(n_lines, _width(text, self._dialect.separator))
            is_same = (
                text.isascii() and len(text) == len(content) and self._dialect.separator != " "
            )
            text = _single_spaced(text, self._dialect)
            sample = self._settle_layout(text)
            check_cells(n_lines, len(self._layout.names))
            types = _types_to_try(sample, self._layout, self._options)
            return self._read_body(text, content if is_same else text.encode(), types)

    def read_pieces(self, stream: IO[str]) -> Iterator[Sheet]:
        """Yield consecutive sheets, each of which ends where a row ends."""
        try:
            while (lines := _next_lines(stream)) or not self._n_lines_before:
                with _cells_of_any_length():
                    if not self._n_lines_before:
                        self._dialect = find_dialect(
                            unpadded("".join(lines)), self._options.separator
                        )
                    lines += _rest_of_the_cell(lines, stream, self._dialect)
                    text = _single_spaced(unpadded("".join(lines)), self._dialect)
                    if not self._n_lines_before:
                        self._settle_layout(text)
                    sheet = self._read_body(text, text.encode(), {})
                yield sheet
                self._n_lines_before += len(lines)
        except UnicodeDecodeError:
            raise InputError(
                "its encoding is not the one that its start suggests. "
                "Set dataset.encoding, such as cp1252."
            ) from None

    def _settle_layout(self, text: str) -> list[Row]:
        """Find the layout, and return the rows that showed it."""
        sample = first_rows(RowSplitter(self._dialect, keep_empty=self._keep_empty).rows(text))
        self._layout = find_layout(sample, self._options, keep_empty=self._keep_empty)
        return sample

    def _read_body(self, text: str, utf8: bytes, types: Mapping[int, Any]) -> Sheet:
        layout, dialect, n_before = self._layout, self._dialect, self._n_lines_before
        width, ragged = len(layout.names), list[Row]()
        splitter = RowSplitter(dialect, width if n_before else 0, self._keep_empty)
        n_skipped = max(layout.first_row - 1 - n_before, 0)
        # The quick way cannot tell a blank line, which is no row, from a row of empty cells.
        is_spaced = self._keep_empty and width > 1 and _has_blank_line(text, n_skipped)
        regular = None if is_spaced else read_regular(utf8, n_skipped, dialect, width, types)
        if regular:
            columns, numbers = regular.columns, n_before + n_skipped + 1 + np.arange(regular.n_rows)
        else:
            rows = splitter.rows(text, 1 + n_before)
            texts, numbers, ragged = _irregular_body(rows, layout, dialect.separator)
            columns = [RawColumn("", cells) for cells in texts]
        notices = (() if n_before else layout.notices) + splitter.notices()
        if dialect.escape:
            notices += (f"Took '{dialect.escape}' before a separator or a quote as an escape.",)
        return Sheet(
            self._source,
            layout.name_columns(columns),
            numbers,
            layout.n_header_rows,
            dialect.separator,
            has_decimal_points=bool(regular and regular.has_decimal_points),
            notices=notices,
            problems=(_ragged_problem(ragged, width, dialect),) if ragged else (),
        )
