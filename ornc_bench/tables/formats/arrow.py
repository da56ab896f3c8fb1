"""Read the formats that pyarrow parses, whole or in pieces: Parquet, Feather and JSON Lines.

`reading.py` calls the three `read_*` functions. Each gets pyarrow tables from its file, which go
through pandas to `frames.py` and become sheets.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.formats.encodings import unpadded
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.formats.limits import check_bytes, check_cells
from ornc_bench.tables.formats.source import Source, rows_at_once
from ornc_bench.tables.problems import key_to_paste
from ornc_bench.tables.sheet import RawColumn, Sheet

_FIRST_LINES = 1000  # in the first batch of JSON Lines, which shows how wide the table is


def _integer_dtype(kind: Any) -> Any:
    """Return the pandas dtype for a pyarrow integer type, or None to leave a type to pyarrow.

    This keeps integers with gaps as integers, since a long identifier does not survive as a float.
    """
    return pd.ArrowDtype(kind) if pa.types.is_integer(kind) else None


def _sheets(source: Source, parts: Iterable[Any]) -> Iterator[Sheet]:
    """Yield a sheet for each of pyarrow's tables, or one of them all if the file is read whole.

    The row numbers run on from sheet to sheet. A file that is read whole raises `InputError` as
    soon as its parts pass the size limits.
    """
    if not source.in_pieces:
        held, n_rows, n_bytes, names = [], 0, 0, set[str]()
        for part in parts:
            n_rows, n_bytes = n_rows + part.num_rows, n_bytes + part.nbytes
            names.update(part.column_names)
            check_cells(n_rows, len(names))
            check_bytes(n_bytes)
            held.append(pa.table(part))
        parts = [pa.concat_tables(held, promote_options="permissive")]
    n_before = 0
    for part in parts:
        sheet = frame_sheet(source.name, frame := part.to_pandas(types_mapper=_integer_dtype))
        has_index = not isinstance(frame.index, pd.RangeIndex) and not source.in_pieces
        notices = ("Left out the saved row index.",) if has_index else ()
        yield replace(sheet, row_numbers=n_before + sheet.row_numbers, notices=notices)
        n_before += sheet.n_rows


def _find_lost_orders(file: Any) -> dict[str, int]:
    """Find the columns saved as ordered Categoricals whose order the Parquet file does not hold.

    Return the number of levels that each declared, or 0 if unknown, by its name. Only a dictionary
    of texts holds the order. One of numbers lists just those that occur, as they come.
    """
    about = (file.schema_arrow.pandas_metadata or {}).get("columns", [])
    declared = {each["field_name"]: each["metadata"] or {} for each in about}
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    chunks = (group.column(place) for group in groups for place in range(group.num_columns))
    plain = {chunk.path_in_schema for chunk in chunks if not chunk.has_dictionary_page}
    return {
        field.name: declared.get(field.name, {}).get("num_categories", 0)
        for field in file.schema_arrow
        if (
            field.type.ordered and field.name in plain
            if pa.types.is_dictionary(field.type)
            else declared.get(field.name, {}).get("ordered")
        )
    }


def _without_order(column: RawColumn, n_levels: int) -> RawColumn:
    """Return the column marked as unordered, because Parquet lost the order of its `n_levels`.

    If fewer levels occur than were declared, the column also gets an `order_problem`. It cannot
    then be a target until the user gives `dataset.order`, for which the message proposes labels.
    """
    if len(seen := column.distinct.texts) >= n_levels:
        return replace(column, is_ordered=False)
    numbers = np.sort(plain_numbers(seen))
    if len(seen) and not (numbers % 1).any() and np.ptp(numbers) < n_levels:
        numbers = np.arange(numbers[0], numbers[-1] + 1)
    labels = seen if np.isnan(numbers).any() else [str(n).removesuffix(".0") for n in numbers]
    problem = (
        f"it was saved as a scale of {n_levels} levels, but Parquet kept only the {len(seen)} that "
        "occur, and not their order. Give the scale, lowest first, by rearranging "
        + key_to_paste("order", labels)
    )
    return replace(column, is_ordered=False, order_problem=problem)


def read_parquet(source: Source) -> Iterator[Sheet]:
    """Yield a Parquet file as one sheet, or as one for each batch of rows if read in pieces.

    When it is read whole, a notice names the columns whose declared order the file has lost.
    """
    from pyarrow import parquet

    if source.in_pieces:
        file = parquet.ParquetFile(source.stream, buffer_size=2**20, pre_buffer=False)
        length = rows_at_once(file.metadata.num_columns)
        yield from _sheets(source, file.iter_batches(length, use_threads=False))
        return
    file = parquet.ParquetFile(pa.BufferReader(source.content))
    check_cells(file.metadata.num_rows, file.metadata.num_columns)
    (sheet,) = _sheets(source, [file.read()])
    if lost := _find_lost_orders(file):
        notice = f"The file does not hold the order declared for {listed(map(quoted, lost))}."
        columns = [_without_order(c, lost[c.name]) if c.name in lost else c for c in sheet.columns]
        sheet = replace(sheet, columns=columns, notices=(*sheet.notices, notice))
    yield sheet


def read_feather(source: Source) -> Iterator[Sheet]:
    """Read a Feather file as one sheet, or as one for each record batch if read in pieces."""
    from pyarrow import dataset, feather

    if source.first_bytes.startswith(b"FEA1"):  # the first version, which is never compressed
        return _sheets(source, [feather.read_table(pa.BufferReader(source.content))])
    stream = source.stream if source.in_pieces else pa.BufferReader(source.content)
    file = pa.ipc.open_file(stream)
    if not source.in_pieces:
        check_cells(dataset.IpcFileFormat().make_fragment(stream).count_rows(), len(file.schema))
    batches = map(file.get_batch, range(file.num_record_batches))
    return _sheets(source, batches if file.num_record_batches else [file.schema.empty_table()])


def _parse_json(lines: list[str]) -> Any:
    """Parse JSON Lines into a pyarrow table, in which a nested key becomes a column such as "a.b".

    Dates at the top level stay text, since pyarrow would drop their time zones.
    """
    from pyarrow.json import ParseOptions, ReadOptions, read_json

    content = unpadded("".join(lines)).encode()

    def parse(**options: Any) -> Any:
        in_one_block = ReadOptions(block_size=len(content) + 1)
        return read_json(pa.BufferReader(content), in_one_block, ParseOptions(**options))

    table = parse()
    if dates := [each.name for each in table.schema if pa.types.is_timestamp(each.type)]:
        as_text = pa.schema(dict.fromkeys(dates, pa.string()))
        table = parse(explicit_schema=as_text).select(table.column_names)
    return table.flatten()


def _json_problem(lines: list[str], n_before: int) -> str:
    """Describe the first line that is not valid JSON, or return "" if all are valid.

    Not every version of pyarrow names that line. `n_before` lines of the file precede these.
    """
    for number, line in enumerate(lines, n_before + 1):
        try:
            json.loads(unpadded(line).strip() or "{}")
        except json.JSONDecodeError as error:
            return f"In line {number}: {error.msg}"
    return ""


def _json_tables(source: Source) -> Iterator[Any]:
    """Yield a file of JSON Lines as pyarrow tables, one for each batch of lines.

    Each table has the columns of those before it, as nulls if its own lines lack them. Raise
    `InputError` if a batch cannot be parsed.
    """
    stream, names, n_before = source.lines(), dict[str, None](), 0
    while lines := list(islice(stream, rows_at_once(len(names)) if names else _FIRST_LINES)):
        try:
            table = _parse_json(lines)
        except pa.ArrowInvalid as error:
            problem = _json_problem(lines, n_before) or str(error)
            raise InputError(f"it is no table of JSON Lines. {problem}") from None
        names |= dict.fromkeys(table.column_names)
        own, gaps = dict(zip(table.column_names, table, strict=True)), pa.nulls(len(table))
        yield pa.table({name: own.get(name, gaps) for name in names})
        n_before += len(lines)


def read_json_lines(source: Source) -> Iterator[Sheet]:
    """Read a file with one JSON object on each line, as one sheet or in pieces."""
    return _sheets(source, _json_tables(source))
