"""Read Parquet, whole or in pieces."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import IO, Any

import numpy as np
import pandas as pd
import pyarrow as pa

from ornc_bench.common.errors import listed
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.options import TableOptions, key_to_paste, quoted
from ornc_bench.tables.sheet import RawColumn, Sheet


def _lost_scales(file: Any) -> dict[str, int]:
    """The ordered Categoricals whose order the file does not hold, and their numbers of levels.

    Only a dictionary of texts holds it. One of numbers lists those that occur, as they come.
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
    """Numbers still rise. But if some levels have no row, nothing says where those stand."""
    seen = column.cells().drop_null().unique().to_pylist()
    if len(seen) >= n_levels:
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


def read_parquet(source: str, content: bytes) -> Sheet:
    from pyarrow import parquet

    file = parquet.ParquetFile(pa.BufferReader(content))
    check_cells(file.metadata.num_rows, file.metadata.num_columns)
    frame = file.read().to_pandas()
    notices = [] if isinstance(frame.index, pd.RangeIndex) else ["Left out the saved row index."]
    if lost := _lost_scales(file):
        notices.append(
            f"The file does not hold the order declared for {listed(map(quoted, lost))}."
        )
    sheet = frame_sheet(source, frame)
    columns = [_without_order(c, lost[c.name]) if c.name in lost else c for c in sheet.columns]
    return replace(sheet, columns=columns, notices=tuple(notices))


def read_parquet_pieces(
    source: str, stream: IO[bytes], options: TableOptions, rows_at_once: Callable[[int], int]
) -> Iterator[Sheet]:
    """Yield consecutive sheets. `rows_at_once` gives their length from the number of columns."""
    from pyarrow import parquet

    file, n_before = parquet.ParquetFile(stream, buffer_size=2**20, pre_buffer=False), 0
    as_typed = set(map(folded, options.categorical or []))
    for batch in file.iter_batches(rows_at_once(file.metadata.num_columns), use_threads=False):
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
