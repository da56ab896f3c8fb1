"""Read a folder of training and test files, as ORCA and skordinal keep their partitions.

A partition is one given split, such as train_toy.0 with test_toy.0. `data/tabular.py` lists the
files with `find_partitions`, stacks them into one sheet with `read_stacked`, and rebuilds the
splits from the row labels that it gets back.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import RawColumn, Sheet
from ornc_bench.tables.stray_rows import trimmed

_TRAINING_FILE = re.compile(r"train_(?P<name>.+?)[._-](?P<number>\d+)(\.[a-zA-Z][a-zA-Z.]*)?")
_SUBFOLDERS = ("", "matlab", "weka")  # where the files are sought, in this order


class Partitions(NamedTuple):
    """The name of a data set, and the files of its partitions in the order of their numbers."""

    name: str
    files: list[Path]  # each partition's training file, and then its test file


def find_partitions(folder: Path) -> Partitions:
    """List the partitions in the folder, or else in its subfolder "matlab" or "weka".

    A test file's name is made from its training file's, and is not checked to exist. Raise
    `InputError` if there are no training files, or if they are of several data sets or formats.
    """
    for place in (folder / name for name in _SUBFOLDERS):
        found = {
            p: m for p in sorted(place.glob("train_*")) if (m := _TRAINING_FILE.fullmatch(p.name))
        }
        if not found:
            continue
        names, numbers = ({match[part] for match in found.values()} for part in ("name", "number"))
        if len(names) > 1 or len(numbers) < len(found):
            raise InputError(f"{place} holds several data sets or formats. Give each a folder.")
        trains = sorted(found, key=lambda path: int(found[path]["number"]))
        pairs = [(path, path.with_name(path.name.replace("train_", "test_", 1))) for path in trains]
        return Partitions(names.pop(), [file for pair in pairs for file in pair])
    raise InputError(
        f"{folder} is a folder, but holds no partitions such as train_NAME.0 and test_NAME.0, "
        "or train_NAME_0.csv and test_NAME_0.csv. For images, use dataset=folder."
    )


def _joined_column(parts: list[RawColumn]) -> RawColumn:
    """Stack the parts that one column has in several files.

    The result is text if any part has text. If the first part declares levels, those of the others
    are added to them.
    """
    joined = parts[0]
    if all(part.text is None for part in parts):
        joined = replace(joined, numbers=np.concatenate([np.asarray(p.numbers) for p in parts]))
    else:
        joined = replace(joined, text=pa.concat_arrays([p.cells() for p in parts]), numbers=None)
    if joined.levels is not None:
        levels = (level for part in parts for level in part.levels or ())
        joined = replace(joined, levels=tuple(dict.fromkeys(levels)))
    return joined


def _with_all_columns(sheets: list[Sheet]) -> list[Sheet]:
    """Give every sparse sheet the features of all, with zeros for those that it lacks.

    The features are sorted so that "feature 2" comes before "feature 10". The target stays last.
    """
    target = sheets[0].columns[-1].name
    features = {column.name for sheet in sheets for column in sheet.columns} - {target}
    names, filled = [*sorted(features, key=lambda name: (len(name), name)), target], []
    for sheet in sheets:
        own, zeros = {column.name: column for column in sheet.columns}, np.zeros(sheet.n_rows)
        columns = [own.get(name) or RawColumn(name, numbers=zeros) for name in names]
        filled.append(replace(sheet, columns=columns))
    return filled


def read_stacked(
    folder: Path, files: Sequence[Path], options: TableOptions
) -> tuple[Sheet, dict[str, Array]]:
    """Read the files, and stack their rows into one sheet that is named after the `folder`.

    Return the sheet, and the labels of each file's rows by the file's name. A label such as "3 of
    train_toy.0" stands in the sheet's `row_numbers`. The first file settles the separator and the
    number of header rows for all. Raise `InputError` if the files differ in their columns.
    """
    first = read_sheet(files[0], options)
    # A test file may be too short to guess from.
    options = replace(options, header_rows=first.n_header_rows, separator=first.separator)
    sheets = [trimmed(each) for each in (first, *(read_sheet(path, options) for path in files[1:]))]
    if first.is_sparse:
        sheets = _with_all_columns(sheets)
    names = [column.name for column in sheets[0].columns]
    for sheet in sheets:
        if [column.name for column in sheet.columns] != names:
            raise InputError(f"{sheet.source} and {files[0]} differ in their columns.")
    numbers = {
        path.name: np.array([f"{number} of {path.name}" for number in sheet.row_numbers])
        for path, sheet in zip(files, sheets, strict=True)
    }
    weights = [np.ones(each.n_rows) if each.weights is None else each.weights for each in sheets]
    return replace(
        sheets[0],
        source=str(folder),
        columns=[_joined_column([s.columns[p] for s in sheets]) for p in range(len(names))],
        row_numbers=np.concatenate(list(numbers.values())),
        weights=None if all(each.weights is None for each in sheets) else np.concatenate(weights),
        notices=() if not first.n_header_rows else sheets[0].notices,
        problems=tuple(f"{Path(s.source).name}: {text}" for s in sheets for text in s.problems),
    ), numbers
