"""Data sets from tables: the benchmarks, the user's files and frames, and folders of partitions."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.paths import user_path
from ornc_bench.config.specs import Places
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.data.download import fetch_source
from ornc_bench.pretrained.frames import PhotoFinder
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.formats.partitions import find_partitions, read_as_one
from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.training import TypedTable, typed_table

_TREATMENTS = {
    "number": "numeric",
    "date": "dates",
    "category": "categories",
    "text": "free text",
    "image": "images",
}


def _describe_features(table: TypedTable) -> Iterator[str]:
    by_treatment: dict[str, list[str]] = {}
    for column in table.schema.features():
        name, treatment = column.name, _TREATMENTS[column.kind]
        if column.is_calendar:
            treatment = "month, weekday and hour"
        elif column.is_time_of_day:
            treatment = "times of day"
        elif column.kind == "category":
            name += f" ({len(table.features[name].cat.categories)} levels)"
            treatment = "ordered categories" if column.ordered else treatment
        by_treatment.setdefault(treatment, []).append(name)
    yield from (f"{treatment}: {listed(names)}" for treatment, names in by_treatment.items())
    if n_missing := int(np.count_nonzero(table.features.isna())):
        yield f"missing values: {n_missing}"
    if flagged := table.schema.flagged:
        yield f"with a flag for the gaps: {listed(flagged)}"


def _dataset(table: TypedTable, photos: PhotoFinder | None = None) -> Dataset:
    schema, features = table.schema, table.features
    for column in schema.features("image"):
        features[column.name] = features[column.name].map((photos or PhotoFinder()).find)
    return Dataset(
        features,
        table.y,
        np.array(schema.labels),
        table.order_problem,
        schema,
        groups=table.groups,
        named_groups=table.context.groups,
        times=table.times,
        found_time=table.found_time,
        weights=table.context.weights,
        source_rows=table.source_rows,
        n_source_rows=len(table.row_numbers),
        summary=(*table.summary, *_describe_features(table)),
        notices=table.notices,
    )


def _partitioned(folder: Path, options: TableOptions, *, is_judged: bool = True) -> Dataset:
    sheet, by_file = read_as_one(folder, find_partitions(folder).files, options)
    files = list(by_file.values())
    table = typed_table(sheet, options, n_judged=len(files[0]) + len(files[1]) if is_judged else 0)
    file_of = {number: place for place, numbers in enumerate(files) for number in numbers}
    places = np.array([file_of[number] for number in table.row_numbers])[table.source_rows]
    rows = [np.flatnonzero(places == place) for place in range(len(files))]
    for name, found in zip(by_file, rows, strict=True):
        if not len(found):
            raise InputError(f"{folder / name} has no row with a target.")
    splits = tuple(Split(train, test) for train, test in zip(rows[::2], rows[1::2], strict=True))
    data = _dataset(table, PhotoFinder.beside(folder, options.image_folder))
    counted = f"partitions: {len(splits)}, of which these counts are the first's"
    return replace(data, splits=splits, summary=(*data.summary, counted))


def load_benchmark(source: str, places: Places, table: TableOptions) -> Dataset:
    """A table of the catalogue, with every column that its source gives it."""
    if (path := fetch_source(source, places)[0]).is_dir():
        return _partitioned(path, table, is_judged=False)
    return _dataset(typed_table(read_sheet(path, table), table, n_judged=0))


def load_applied(source: str, places: Places, table: TableOptions, tested: str = "") -> Dataset:
    """A table of the catalogue whose files are read as one, and judged as a user's would be.

    If one file is to be `tested`, the others train, and every column stays.
    """
    files = fetch_source(source, places)
    if len(files) == 1:
        return _dataset(typed_table(read_sheet(files[0], table), table))
    sheet, by_file = read_as_one(files[0].parent, files, table)
    typed = typed_table(sheet, table, n_judged=0 if tested else None)
    if not tested:
        return _dataset(typed)
    is_tested = np.isin(typed.row_numbers[typed.source_rows], by_file[tested])
    split = Split(np.flatnonzero(~is_tested), np.flatnonzero(is_tested))
    return replace(_dataset(typed), splits=(split,))


def load_sheet(sheet: Sheet, table: TableOptions, folder: Path) -> Dataset:
    return _dataset(typed_table(sheet, table), PhotoFinder.beside(folder, table.image_folder))


def load_file(table: TableOptions, path: str | None = None) -> Dataset:
    if not path:
        raise InputError("dataset=file needs dataset.path=FILE.")
    if user_path(path).is_dir():
        return _partitioned(user_path(path), table)
    return load_sheet(read_sheet(user_path(path), table), table, user_path(path).parent)


def load_frame(frame: pd.DataFrame, table: TableOptions) -> Dataset:
    typed = typed_table(frame_sheet("data", frame), table)
    # Empty rows and totals count too, so that `frame.iloc` finds the rows of a prediction.
    places = typed.row_numbers[typed.source_rows] - 1
    data = _dataset(typed, PhotoFinder.beside(Path(), table.image_folder))
    return replace(data, source_rows=places, n_source_rows=len(frame))
