"""Data sets from tables: the eight benchmarks, the user's files and ORCA's folders."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.data.dataset import Dataset, Split, digest
from ornc_bench.data.numbers import folded, is_missing, is_number
from ornc_bench.data.table import Table, read_table
from ornc_bench.data.target import read_target
from ornc_bench.errors import InputError
from ornc_bench.files import user_path

_INDEX_NAME = re.compile(r"column 1|unnamed: ?\d+|index|idx|id|row([ _.]?(id|names?|number))?|#")
_NAMES_SHOWN = 40


def _text_codes(cells: list[str]) -> Array:
    """Codes in the order of the folded text, so that they do not depend on the rows' order."""
    present = np.array([not is_missing(cell) for cell in cells])
    codes = np.full(len(cells), np.nan)
    codes[present] = np.unique(
        [folded(c) for c in cells if not is_missing(c)], return_inverse=True
    )[1]
    return codes


def _why_useless(table: Table, column: int, values: Array, is_text: bool) -> str | None:
    known = values[~np.isnan(values)]
    n_distinct = len(np.unique(known))
    if n_distinct == 0 or (n_distinct == 1 and (not is_text or len(known) == len(values))):
        return "it is constant" if n_distinct else "it is empty"
    if is_text and n_distinct == len(known) > len(values) / 2:
        return "its text is unique to each row"
    if n_distinct == len(values) and (known == np.round(known)).all():
        counts_rows = column == 0 and known[0] in (0, 1) and (np.diff(known) == 1).all()
        if counts_rows or (_INDEX_NAME.fullmatch(folded(table.names[column])) and table.has_header):
            return "it is a row index"
    return None


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(names[:_NAMES_SHOWN]) + more


def table_dataset(table: Table, options: Mapping[str, Any], *, prune: bool) -> Dataset:
    """With `prune`, columns that can say nothing about a new row are left out."""
    dropped = {table.find(name) for name in options.get("drop") or []}
    as_text = table.declared_text | {table.find(name) for name in options.get("categorical") or []}
    remaining = [column for column in range(len(table.names)) if column not in dropped]
    if len(remaining) < 2:
        raise InputError(f"{table.path} needs a target column and at least one other.")
    chosen = remaining[-1] if options.get("target") is None else table.find(options["target"])
    if chosen in dropped:
        raise table.error(chosen, None, "it is both the target and in dataset.drop.")
    target = read_target(table, chosen, options)

    notices = [*table.notices, *target.notices]
    features: list[Array] = []
    text_columns, numeric_names, text_names = [], [], []
    first_with: dict[str, str] = {}
    for column in (column for column in remaining if column != chosen):
        name, cells = table.names[column], table.columns[column]
        advice = "Correct it, or name the column in dataset.categorical or dataset.drop."
        numeric = None if column in as_text else table.numbers(column, advice)
        values = _text_codes(cells) if numeric is None else numeric
        content = digest(values, str(numeric is None))
        reason = _why_useless(table, column, values, numeric is None)
        if content in first_with:
            reason = f"it repeats '{first_with[content]}'"
        if prune and reason:
            notices.append(f"Left out the column '{name}': {reason}.")
            continue
        first_with[content] = name
        if numeric is None:
            text_columns.append(len(features))
            text_names.append(f"{name} ({int(np.nanmax(values)) + 1} values)")
            if column not in as_text and any(map(is_number, set(cells))):
                notices.append(
                    f"The column '{name}' is mostly words, so its numbers count as text."
                )
        else:
            numeric_names.append(name)
        features.append(values)
    if not features:
        raise InputError(f"{table.path} has no usable feature column. {' '.join(notices)}")

    X = np.column_stack(features)
    summary = [f"target: {table.names[chosen]}"]
    summary += [f"numeric: {_listed(numeric_names)}"] if numeric_names else []
    summary += [f"text, one-hot encoded: {_listed(text_names)}"] if text_names else []
    if n_missing := int(np.isnan(X).sum()):
        summary.append(f"missing values, imputed from training rows: {n_missing}")
    return Dataset(
        X,
        target.y,
        target.classes,
        target.unordered,
        tuple(text_columns),
        summary=tuple(summary),
        notices=tuple(notices),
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


def _orca_dataset(folder: Path, options: Mapping[str, Any]) -> Dataset:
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
    data = table_dataset(joined, options, prune=True)
    counted = f"{len(splits)} partitions, whose rows are counted together"
    return replace(data, splits=splits, summary=(*data.summary, counted))


def load_file(options: Mapping[str, Any]) -> Dataset:
    if not options["path"]:
        raise InputError("dataset=file needs dataset.path=FILE.")
    path = user_path(options["path"])
    if path.is_dir():
        return _orca_dataset(path, options)
    table = read_table(path, options["header"], options["decimal"])
    return table_dataset(table, options, prune=True)
