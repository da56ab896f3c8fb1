"""Read CSV, TSV and other delimited text. `reading.py` tries this format last.

`dialects.py` finds the separator and the quote, and `layout.py` finds the header. Then pyarrow
splits a text in which every line is one whole row. Python's csv module splits any other, such as
one with notes, short rows or stray quotes. Every cell stays text.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice

import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from ornc_bench.common.arrays import Array
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.numbers import is_number
from ornc_bench.tables.formats.dialects import Dialect, RowSplitter, find_dialect, lines_of
from ornc_bench.tables.formats.encodings import unpadded
from ornc_bench.tables.formats.layout import Layout, Row, find_layout, first_rows
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.formats.source import Source
from ornc_bench.tables.sheet import RawColumn, Sheet, TextArray, text_array
from ornc_bench.tables.totals import is_total_word

_ROWS_AT_ONCE = 50_000  # rows held as Python lists before they become pyarrow arrays
_PIECE_CHARACTERS = 2_000_000  # the fewest characters in a piece, except the last
_PIECE_LINES = 1000  # the fewest lines in a piece, except the last


def _single_spaced(text: str, dialect: Dialect) -> str:
    """Reduce each run of blanks between cells to one space, if the separator is a space.

    Columns that are aligned by spaces can then be split. Cells in double quotes keep their spaces.
    """
    runs = ("  ", "\n ", " \n", " \r", "\t")
    if dialect.separator != " " or (text == text.strip(" ") and not any(r in text for r in runs)):
        return text
    cells = (re.findall(r'"[^"]*"|\S+', line) for line in lines_of(text))
    return "\n".join(map(" ".join, cells))


@contextmanager
def _cells_of_any_length() -> Iterator[None]:
    """Lift the csv module's limit on the length of a cell, within a `with` block."""
    before = csv.field_size_limit(2**31 - 1)
    try:
        yield
    finally:
        csv.field_size_limit(before)


def _is_remark_or_total(row: Row, width: int, separator: str) -> bool:
    """Say whether a row of the wrong length is a remark or a total, and so is no error.

    A total is a short row that starts with a word such as "Total". A remark fills only its first
    cell. That cell must not be a number, nor a whole row of `width` cells within one pair of
    quotes.
    """
    first, parts = row.cells[0], row.cells[0].split(separator)
    if any(row.cells[1:]):
        return len(row.cells) < width and is_total_word(first)
    is_quoted_row = len(row.cells) < width == len(parts) and f"{separator} " not in first
    return not (is_number(first) or is_quoted_row)


def _collect_columns(
    all_rows: Iterable[Row], layout: Layout, separator: str
) -> tuple[list[TextArray], Array, list[Row]]:
    """Turn the rows from `layout.first_row` on into columns of text, with null for an empty cell.

    Return the columns, the line numbers of their rows, and the rows that were left out for having
    the wrong length. A remark or a total is padded with empty cells, and kept.
    """
    width, numbers, ragged = len(layout.names), [], []
    chunks: list[list[TextArray]] = [[] for _ in range(width)]
    body = (row for row in all_rows if row.number >= layout.first_row)
    while rows := list(islice(body, _ROWS_AT_ONCE)):
        kept = []
        for row in rows:
            fits = len(row.cells) >= width and not any(row.cells[width:])
            if fits or _is_remark_or_total(row, width, separator):
                kept.append(row.cells[:width] + [""] * (width - len(row.cells)))
                numbers.append(row.number)
            else:
                ragged.append(row)
        for chunk, cells in zip(chunks, zip(*kept, strict=True), strict=False):
            chunk.append(text_array(cell or None for cell in cells))
    return [pa.chunked_array(chunk, pa.string()) for chunk in chunks], np.array(numbers), ragged


def _describe_ragged_rows(rows: Sequence[Row], width: int, dialect: Dialect) -> str:
    """Write the message about rows of the wrong length: their count, the first, and a remedy."""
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


def _split_with_pyarrow(text: str, dialect: Dialect, width: int) -> list[TextArray] | None:
    """Split a text with no header into `width` columns of text. This is the fast path.

    Return None unless every line is one whole row, in a dialect that pyarrow reads rightly.
    """
    has_quotes = dialect.quote in text
    # pyarrow drops every escape, splits at one byte, and sees no quote after a space.
    is_spaced = has_quotes and f"{dialect.separator} {dialect.quote}" in text
    if dialect.escape or not dialect.separator.isascii() or is_spaced:
        return None
    names = [str(place) for place in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(text.encode()),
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
    except pa.ArrowInvalid:
        return None
    joins_lines = has_quotes and table.num_rows != text.count("\n", 0, -1) + 1
    return None if joins_lines else list(table.columns)


def _pieces(source: Source, dialect: Dialect) -> Iterator[tuple[str, int]]:
    """Yield the file's text in pieces, each with the number of lines before it.

    A piece ends where a row ends: it takes up to `_PIECE_LINES` more lines to close a quoted cell.
    A file that is read whole is one piece.
    """
    if not source.in_pieces:
        yield source.text(), 0
        return
    stream, n_before = source.lines(), 0

    def further(lines: list[str]) -> Iterator[str]:
        """Yield more lines of the file, and add each to `lines` as it is taken."""
        for line in islice(stream, _PIECE_LINES):  # a stray quote is never closed
            lines.append(line)
            yield line

    while (lines := stream.readlines(_PIECE_CHARACTERS)) or not n_before:
        lines += islice(stream, max(_PIECE_LINES - len(lines), 0))
        if dialect.quote in "".join(lines):  # a quoted cell may be open at the end of these
            reader, n_lines = dialect.reader(chain(lines.copy(), further(lines))), len(lines)
            while reader.line_num < n_lines:
                next(reader)
        yield unpadded("".join(lines)), n_before
        n_before += len(lines)


def _read_piece(
    source: Source, text: str, n_before: int, dialect: Dialect, layout: Layout
) -> Sheet:
    """Split one piece of text into a sheet, without any title or header rows.

    `n_before` is the number of the file's lines before the piece. Rows of the wrong length are left
    out, and reported in the sheet's `problems`.
    """
    width, ragged = len(layout.names), list[Row]()
    splitter = RowSplitter(dialect, width if n_before else 0, source.in_pieces)
    n_skipped = max(layout.first_row - 1 - n_before, 0)
    skipped = islice(re.finditer(r"\r\n?|\n", text), n_skipped)
    body = text[max((line_end.end() for line_end in skipped), default=0) :]
    # pyarrow cannot tell a blank line, which is no row, from a new row of empty cells.
    has_blank_line = (
        source.in_pieces
        and width > 1
        and (
            body.startswith(("\n", "\r")) or any(pair in body for pair in ("\n\n", "\n\r", "\r\r"))
        )
    )
    if not has_blank_line and (columns := _split_with_pyarrow(body, dialect, width)):
        numbers = n_before + n_skipped + 1 + np.arange(len(columns[0]))
    else:
        rows = splitter.rows(text, 1 + n_before)
        columns, numbers, ragged = _collect_columns(rows, layout, dialect.separator)
    notices = (() if n_before else layout.notices) + splitter.notices()
    if dialect.escape:
        notices += (f"Took '{dialect.escape}' before a separator or a quote as an escape.",)
    return Sheet(
        source.name,
        layout.name_columns(RawColumn("", cells) for cells in columns),
        numbers,
        layout.n_header_rows,
        dialect.separator,
        notices=notices,
        problems=(_describe_ragged_rows(ragged, width, dialect),) if ragged else (),
    )


def read_delimited(source: Source) -> Iterator[Sheet]:
    """Yield delimited text as one sheet, or as one for each piece if it is read in pieces.

    The start of the file settles the dialect and the layout for all of it.
    """
    options, first_line = source.options, next(lines_of(source.first_text), "")
    is_one_column = folded(first_line.strip('"\n')) in map(folded, source.lone_headings)
    dialect = find_dialect(
        source.first_text, options.separator or ("\t" if is_one_column else None)
    )
    with _cells_of_any_length():
        for text, n_before in _pieces(source, dialect):
            text = _single_spaced(text, dialect)
            if not n_before:
                # A table beyond the limits is refused before any of its rows is split.
                widths = [line.count(dialect.separator) + 1 for line in islice(lines_of(text), 9)]
                check_cells(text.count("\n"), int(np.median(widths or 0)))
                rows = RowSplitter(dialect, keep_empty=source.in_pieces).rows(text)
                layout = find_layout(first_rows(rows), options, keep_empty=source.in_pieces)
            yield _read_piece(source, text, n_before, dialect, layout)
