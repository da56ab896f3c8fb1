"""Read a file of new rows as a series of sheets, so that its length does not matter."""

import io
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from ornc_bench.columns.new_totals import TotalsFinder
from ornc_bench.columns.schema import Schema
from ornc_bench.common.errors import InputError
from ornc_bench.files.delimited import read_in_pieces
from ornc_bench.files.frames import frame_sheet
from ornc_bench.files.options import TableOptions
from ornc_bench.files.reading import PARQUET, delimited_encoding, errors_naming, read_sheet
from ornc_bench.files.sheet import Sheet
from ornc_bench.files.stray_rows import without_marked_rows
from ornc_bench.files.text import folded
from ornc_bench.files.unpacking import opened

_HEAD_BYTES = 2**22  # they tell the format and the encoding
_CELLS_AT_ONCE, _FEWEST_ROWS = 400_000, 1000


def _rows_at_once(n_columns: int) -> int:
    return max(_CELLS_AT_ONCE // max(n_columns, 4), _FEWEST_ROWS)


def _head(stream: IO[bytes]) -> bytes:
    """It ends where a letter ends, in any encoding: before an ASCII byte at a multiple of four."""
    head = stream.read(_HEAD_BYTES)
    stream.seek(0)
    ends = range(len(head) - 4, 0, -4) if len(head) == _HEAD_BYTES else ()
    return head[: next((end for end in ends if head[end] < 128), None)]


def _parquet_sheets(source: str, stream: IO[bytes], options: TableOptions) -> Iterator[Sheet]:
    file, n_before = parquet.ParquetFile(stream, buffer_size=2**20, pre_buffer=False), 0
    as_typed = set(map(folded, options.categorical or []))
    for batch in file.iter_batches(_rows_at_once(file.metadata.num_columns), use_threads=False):
        columns = [
            # A long identifier does not survive as a float.
            each.cast(pa.string())
            if folded(name) in as_typed and pa.types.is_integer(each.type)
            else each
            for name, each in zip(batch.schema.names, batch.columns, strict=True)
        ]
        sheet = frame_sheet(source, pa.table(columns, batch.schema.names).to_pandas())
        yield replace(sheet, row_numbers=n_before + sheet.row_numbers)
        n_before += sheet.n_rows


def _text_sheets(
    source: str, text: IO[str], schema: Schema, options: TableOptions
) -> Iterator[Sheet]:
    first_line = folded(text.readline().strip('\ufeff"\r\n'))
    text.seek(0)
    if options.separator is None and any(folded(c.name) == first_line for c in schema.columns):
        options = replace(options, separator=schema.conventions.separator or ",")  # a lone column
    try:
        yield from map(without_marked_rows, read_in_pieces(source, text, options))
    except UnicodeDecodeError:
        raise InputError(
            "its encoding is not the one that its start suggests. "
            "Set dataset.encoding, such as cp1252."
        ) from None


def _streamed(path: Path, schema: Schema, options: TableOptions) -> Iterator[Sheet]:
    """The pieces of delimited text or of Parquet, and none of a file in another format."""
    with errors_naming(path), opened(path) as stream:
        if (head := _head(stream)).startswith(PARQUET):
            yield from _parquet_sheets(str(path), stream, options)
        elif encoding := delimited_encoding(head, options):
            with io.TextIOWrapper(stream, encoding, newline="") as text:
                yield from _text_sheets(str(path), text, schema, options)


def _sliced(sheet: Sheet) -> Iterator[Sheet]:
    step = _rows_at_once(len(sheet.columns))
    for start in range(0, sheet.n_rows, step):
        yield sheet.take(np.arange(start, min(start + step, sheet.n_rows)))


def sheets_of(path: Path, schema: Schema, options: TableOptions) -> Iterator[Sheet]:
    """The rows to predict, each with its place: all but totals and the empty rows at the end.

    Delimited text and Parquet are read piece by piece, and the other formats whole. The columns in
    `options.categorical` keep their spelling.
    """
    # Only the whole file shows what a total is, so a long one is read twice.
    finder, held, n_pieces = TotalsFinder(schema), list[Sheet](), 0
    for piece in _streamed(path, schema, options):
        finder.add(piece)
        held, n_pieces = [piece], n_pieces + 1
    if not n_pieces:
        held = list(_sliced(without_marked_rows(read_sheet(path, options, keep_empty=True))))
        for piece in held:
            finder.add(piece)
    left_out, n_before = finder.left_out(), 0
    for piece in _streamed(path, schema, options) if n_pieces > 1 else held:
        places = n_before + np.arange(piece.n_rows)
        n_before += piece.n_rows
        rows = np.flatnonzero((places >= left_out.end) | np.isin(places, left_out.totals))
        yield replace(piece, places=places).without(rows, *left_out.notices)
