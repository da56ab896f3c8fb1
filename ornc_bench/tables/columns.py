"""Decide what each column of a table is for."""

import re
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.arrays import Array
from ornc_bench.checksums import digest
from ornc_bench.errors import InputError
from ornc_bench.tables.layout import TextTable
from ornc_bench.tables.numbers import folded, is_missing, is_number
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Column, Schema
from ornc_bench.tables.target import read_target


class TypedTable(NamedTuple):
    features: pd.DataFrame
    y: Array  # positions in the schema's labels
    schema: Schema
    order_problem: str
    notices: tuple[str, ...]


_INDEX_NAME = re.compile(r"column 1|unnamed: ?\d+|index|idx|id|row([ _.]?(id|names?|number))?|#")


def _text_codes(cells: list[str]) -> Array:
    """Codes in the order of the folded text, so that they do not depend on the rows' order."""
    present = np.array([not is_missing(cell) for cell in cells])
    codes = np.full(len(cells), np.nan)
    codes[present] = np.unique(
        [folded(c) for c in cells if not is_missing(c)], return_inverse=True
    )[1]
    return codes


def _why_useless(table: TextTable, column: int, values: Array, is_text: bool) -> str | None:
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


def interpret(table: TextTable, options: TableOptions, *, prune: bool) -> TypedTable:
    """With `prune`, columns that can say nothing about a new row are left out."""
    dropped = {table.find(name) for name in options.drop or []}
    as_text = table.declared_text | {table.find(name) for name in options.categorical or []}
    remaining = [column for column in range(len(table.names)) if column not in dropped]
    if len(remaining) < 2:
        raise InputError(f"{table.path} needs a target column and at least one other.")
    chosen = remaining[-1] if options.target is None else table.find(options.target)
    if chosen in dropped:
        raise table.error(chosen, None, "it is both the target and in dataset.drop.")
    target = read_target(table, chosen, options)

    notices = [*table.notices, *target.notices]
    features: dict[str, Any] = {}
    columns = [Column(each, "text", "unused") for each in table.names]
    columns[chosen] = Column(
        table.names[chosen], "text" if target.classes.dtype.kind == "U" else "number", "target"
    )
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
        name = f"{name} ({column + 1})" if name in features else name
        if numeric is None:
            levels = sorted({folded(cell) for cell in cells if not is_missing(cell)})
            features[name] = pd.Categorical.from_codes(
                np.nan_to_num(values, nan=-1).astype(int), levels
            )
            columns[column] = Column(name, "text", "feature", tuple(levels))
            if column not in as_text and any(map(is_number, set(cells))):
                notices.append(
                    f"The column '{name}' is mostly words, so its numbers count as text."
                )
        else:
            features[name], columns[column] = values, Column(name, "number", "feature")
    if not features:
        raise InputError(f"{table.path} has no usable feature column. {' '.join(notices)}")

    labels = tuple(target.classes.tolist())
    schema = Schema(tuple(columns), labels, not target.order_problem, target.bin_edges)
    return TypedTable(
        pd.DataFrame(features), target.y, schema, target.order_problem, tuple(notices)
    )
