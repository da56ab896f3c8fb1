"""Read a file of new rows as a series of sheets, so that its length does not matter."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ornc_bench.tables.formats.reading import read_pieces
from ornc_bench.tables.new_totals import TotalsFinder
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Sheet


def sheets_of(path: Path, schema: Schema, options: TableOptions) -> Iterator[Sheet]:
    """The rows to predict, each with its place: all but totals and the empty rows at the end.

    Delimited text and Parquet are read piece by piece, and the other formats whole. The columns in
    `options.categorical` keep their spelling.
    """
    # Only the whole file shows what a total is, so a long one is read twice.
    names = [column.name for column in schema.columns]
    read = partial(read_pieces, path, options, names, schema.conventions.separator)
    finder, held, n_pieces = TotalsFinder(schema), list[Sheet](), 0
    for piece in read():
        finder.add(piece)
        held, n_pieces = [piece], n_pieces + 1
    left_out, n_before = finder.left_out(), 0
    for piece in read() if n_pieces > 1 else held:
        places = n_before + np.arange(piece.n_rows)
        n_before += piece.n_rows
        rows = np.flatnonzero((places >= left_out.end) | np.isin(places, left_out.totals))
        yield replace(piece, places=places).without(rows, *left_out.notices)
