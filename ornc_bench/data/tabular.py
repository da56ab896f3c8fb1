"""Load data sets from tables: the benchmarks, the user's files and frames, and partitions.

`tables/` reads a file, types its columns and *audits* it for hazards such as leaks and copies. The
loaders here, which `load.py` calls, choose what to read and to audit, and make a `Dataset` of the
result. A *partition* is a pair of a training and a test file, such as train_NAME.0 and test_NAME.0.
"""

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
from ornc_bench.tables.formats.partitions import find_partitions, read_stacked
from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.training import TypedTable, typed_table

# The heading under which the summary lists the features of each kind.
_TREATMENTS = {
    "number": "numeric",
    "date": "dates",
    "category": "categories",
    "text": "free text",
    "image": "images",
}


def _describe_features(table: TypedTable) -> Iterator[str]:
    """Yield the summary's lines that list the features by kind, and count the missing values."""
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


def _build_dataset(table: TypedTable, photos: PhotoFinder | None = None) -> Dataset:
    """Make a `Dataset` of a typed table, and turn its images' paths into photos, in place.

    Without a finder in `photos`, those paths are relative to the working folder.
    """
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
        n_source_rows=table.sheet.n_rows,
        sheet=table.sheet,
        sheet_rows=table.source_rows,
        summary=(*table.summary, *_describe_features(table)),
        notices=table.notices,
    )


def _load_partitions(folder: Path, options: TableOptions, *, is_judged: bool = True) -> Dataset:
    """Load a folder of partitions as one data set, with a split for each pair of files.

    The files' rows are stacked. If `is_judged`, the first partition is audited, and otherwise every
    column is taken as it is. Raises `InputError` if a file has no row with a target.
    """
    sheet, by_file = read_stacked(folder, find_partitions(folder).files, options)
    files = list(by_file.values())
    table = typed_table(sheet, options, n_judged=len(files[0]) + len(files[1]) if is_judged else 0)
    file_of = {number: place for place, numbers in enumerate(files) for number in numbers}
    places = np.array([file_of[number] for number in table.sheet.row_numbers])[table.source_rows]
    rows = [np.flatnonzero(places == place) for place in range(len(files))]
    for name, found in zip(by_file, rows, strict=True):
        if not len(found):
            raise InputError(f"{folder / name} has no row with a target.")
    splits = tuple(Split(train, test) for train, test in zip(rows[::2], rows[1::2], strict=True))
    data = _build_dataset(table, PhotoFinder.beside(folder, options.image_folder))
    counted = f"partitions: {len(splits)}, of which these counts are the first's"
    return replace(data, splits=splits, summary=(*data.summary, counted))


def load_benchmark(source: str, places: Places, table: TableOptions) -> Dataset:
    """Load a benchmark table or its partitions from the catalogue, with no column audited away."""
    if (path := fetch_source(source, places)[0]).is_dir():
        return _load_partitions(path, table, is_judged=False)
    return _build_dataset(typed_table(read_sheet(path, table), table, n_judged=0))


def load_applied(source: str, places: Places, table: TableOptions, tested: str = "") -> Dataset:
    """Load a table from the catalogue, and audit it as a user's table would be.

    A source's several files are read as one table. If `tested` names one of them, its rows are the
    test set and the others' are the training set. Every column then stays as it is.
    """
    files = fetch_source(source, places)
    if len(files) == 1:
        return _build_dataset(typed_table(read_sheet(files[0], table), table))
    sheet, by_file = read_stacked(files[0].parent, files, table)
    typed = typed_table(sheet, table, n_judged=0 if tested else None)
    if not tested:
        return _build_dataset(typed)
    is_tested = np.isin(typed.sheet.row_numbers[typed.source_rows], by_file[tested])
    split = Split(np.flatnonzero(~is_tested), np.flatnonzero(is_tested))
    return replace(_build_dataset(typed), splits=(split,))


def load_sheet(sheet: Sheet, table: TableOptions, folder: Path) -> Dataset:
    """Type and audit a sheet that has been read. Its images are looked for from `folder`."""
    return _build_dataset(typed_table(sheet, table), PhotoFinder.beside(folder, table.image_folder))


def load_file(table: TableOptions, path: str | None = None) -> Dataset:
    """Load the user's table from a file, or from a folder of partitions."""
    if not path:
        raise InputError("dataset=file needs dataset.path=FILE.")
    if user_path(path).is_dir():
        return _load_partitions(user_path(path), table)
    return load_sheet(read_sheet(user_path(path), table), table, user_path(path).parent)


def load_frame(frame: pd.DataFrame, table: TableOptions) -> Dataset:
    """Type and audit a DataFrame like a file. Its `source_rows` are positions for `frame.iloc`."""
    typed = typed_table(frame_sheet("data", frame), table)
    # Empty rows and totals count too, so that `frame.iloc` finds the rows of a prediction.
    places = typed.sheet.row_numbers[typed.source_rows] - 1
    data = _build_dataset(typed, PhotoFinder.beside(Path(), table.image_folder))
    return replace(data, source_rows=places, n_source_rows=len(frame))
