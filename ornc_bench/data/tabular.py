"""Data sets from tables: the benchmarks, the user's files and frames, and folders of partitions."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from ornc_bench.columns.typed import TypedTable, typed_table
from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.paths import user_path
from ornc_bench.config.specs import Places
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.data.download import fetch_source
from ornc_bench.files.frames import frame_sheet
from ornc_bench.files.options import TableOptions
from ornc_bench.files.partitions import read_partitions
from ornc_bench.files.reading import read_sheet


def _dataset(table: TypedTable) -> Dataset:
    schema, summary = table.schema, list(table.summary)
    if numbers := schema.features("number"):
        summary.append(f"numeric: {listed(column.name for column in numbers)}")
    if dates := schema.features("date"):
        summary.append(f"dates, as days since 1970: {listed(column.name for column in dates)}")
    if texts := schema.features("category"):
        counted = (f"{column.name} ({len(column.levels)} values)" for column in texts)
        summary.append(f"text, one-hot encoded: {listed(counted)}")
    if n_missing := int(np.count_nonzero(table.features.isna())):
        summary.append(f"missing values, imputed from training rows: {n_missing}")
    if flagged := schema.encoder_columns[2]:
        summary.append(f"with a flag for the gaps: {listed(flagged)}")
    return Dataset(
        table.features,
        table.y,
        np.array(schema.labels),
        table.order_problem,
        schema,
        groups=table.groups,
        named_groups=table.context.groups,
        times=table.context.times,
        weights=table.context.weights,
        source_rows=table.source_rows,
        n_source_rows=len(table.row_numbers),
        summary=tuple(summary),
        notices=table.notices,
    )


def _partitioned(folder: Path, options: TableOptions, *, is_judged: bool = True) -> Dataset:
    sheet, by_file = read_partitions(folder, options)
    files = list(by_file.values())
    table = typed_table(sheet, options, n_judged=len(files[0]) + len(files[1]) if is_judged else 0)
    file_of = {number: place for place, numbers in enumerate(files) for number in numbers}
    places = np.array([file_of[number] for number in table.row_numbers])[table.source_rows]
    rows = [np.flatnonzero(places == place) for place in range(len(files))]
    for name, found in zip(by_file, rows, strict=True):
        if not len(found):
            raise InputError(f"{folder / name} has no row with a target.")
    splits = tuple(Split(train, test) for train, test in zip(rows[::2], rows[1::2], strict=True))
    data, counted = (
        _dataset(table),
        f"partitions: {len(splits)}, of which these counts are the first's",
    )
    return replace(data, splits=splits, summary=(*data.summary, counted))


def load_benchmark(source: str, places: Places, table: TableOptions) -> Dataset:
    """A table of the catalogue, with every column that its source gives it."""
    if (path := fetch_source(source, places)[0]).is_dir():
        return _partitioned(path, table, is_judged=False)
    return _dataset(typed_table(read_sheet(path, table), table, n_judged=0))


def load_file(table: TableOptions, path: str | None = None) -> Dataset:
    if not path:
        raise InputError("dataset=file needs dataset.path=FILE.")
    if user_path(path).is_dir():
        return _partitioned(user_path(path), table)
    return _dataset(typed_table(read_sheet(user_path(path), table), table))


def load_frame(frame: pd.DataFrame, table: TableOptions) -> Dataset:
    typed = typed_table(frame_sheet("data", frame), table)
    # Empty rows and totals count too, so that `frame.iloc` finds the rows of a prediction.
    places = typed.row_numbers[typed.source_rows] - 1
    return replace(_dataset(typed), source_rows=places, n_source_rows=len(frame))
