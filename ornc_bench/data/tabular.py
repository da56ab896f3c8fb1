"""Data sets from tables: the eight benchmarks, the user's files and ORCA's folders."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.data.download import source_files
from ornc_bench.errors import InputError, listed
from ornc_bench.files import user_path
from ornc_bench.specs import Places
from ornc_bench.tables.columns import TypedTable, interpret
from ornc_bench.tables.formats import frame_sheet
from ornc_bench.tables.layout import find_table, read_table
from ornc_bench.tables.options import TableOptions


def _dataset(table: TypedTable) -> Dataset:
    schema = table.schema
    summary = [f"target: {schema.target.name}"]
    if numbers := schema.features("number"):
        summary.append(f"numeric: {listed(column.name for column in numbers)}")
    if texts := schema.features("text"):
        counted = (f"{column.name} ({len(column.levels)} values)" for column in texts)
        summary.append(f"text, one-hot encoded: {listed(counted)}")
    if n_missing := int(table.features.isna().to_numpy().sum()):
        summary.append(f"missing values, imputed from training rows: {n_missing}")
    return Dataset(
        table.features,
        table.y,
        np.array(schema.labels),
        table.order_problem,
        schema,
        summary=tuple(summary),
        notices=table.notices,
    )


def _orca_files(folder: Path) -> list[Path]:
    """Each partition's training file and then its test file, in the partitions' order."""
    trains = [path for path in folder.glob("train_*.*") if path.suffix[1:].isdigit()]
    if not trains and (folder / "matlab").is_dir():
        return _orca_files(folder / "matlab")
    if not trains:
        raise InputError(f"{folder} is a folder, but holds no files train_NAME.0 and test_NAME.0.")
    if len({path.stem for path in trains}) > 1:
        raise InputError(f"{folder} holds the partitions of several data sets. Give each a folder.")
    trains.sort(key=lambda path: int(path.suffix[1:]))
    return [f for t in trains for f in (t, t.with_name(t.name.replace("train_", "test_", 1)))]


def _orca_dataset(folder: Path, options: TableOptions) -> Dataset:
    tables = [read_table(path, header=False) for path in _orca_files(folder)]
    for table in tables:
        if len(table.names) != len(tables[0].names):
            raise InputError(
                f"{table.path} and {tables[0].path} differ in their number of columns."
            )
    joined = replace(
        tables[0],
        path=folder,
        columns=[[c for t in tables for c in t.columns[i]] for i in range(len(tables[0].names))],
        row_numbers=[f"{row} of {t.path.name}" for t in tables for row in t.row_numbers],
        notices=[],
    )
    ends = np.cumsum([len(table.row_numbers) for table in tables])
    rows = np.split(np.arange(ends[-1]), ends[:-1])
    splits = tuple(Split(train, test) for train, test in zip(rows[::2], rows[1::2], strict=True))
    data = _dataset(interpret(joined, options, prune=True))
    counted = f"{len(splits)} partitions, whose rows are counted together"
    return replace(data, splits=splits, summary=(*data.summary, counted))


def load_benchmark(source: str, places: Places, table: TableOptions) -> Dataset:
    """A table of the catalogue, with every column that its source gives it."""
    return _dataset(interpret(read_table(source_files(source, places)[0]), table, prune=False))


def load_file(table: TableOptions, path: str | None = None) -> Dataset:
    if not path:
        raise InputError("dataset=file needs dataset.path=FILE.")
    if user_path(path).is_dir():
        return _orca_dataset(user_path(path), table)
    text = read_table(user_path(path), table.header, table.decimal)
    return _dataset(interpret(text, table, prune=True))


def load_frame(frame: pd.DataFrame, table: TableOptions) -> Dataset:
    target = frame[table.target] if table.target in frame else frame.iloc[:, -1:].squeeze(axis=1)
    if getattr(getattr(target, "dtype", None), "ordered", False) and not table.order:
        table = replace(table, order=list(target.cat.categories))
    text = find_table(frame_sheet(frame), Path("data"), None, "point")
    return _dataset(interpret(text, table, prune=True))
