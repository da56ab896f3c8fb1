"""Turn a table's target column into classes."""

from typing import Any, NamedTuple

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.errors import InputError, suggestion
from ornc_bench.tables.layout import TextTable
from ornc_bench.tables.numbers import folded, is_missing, is_number, parse_numbers
from ornc_bench.tables.options import TableOptions


class Target(NamedTuple):
    y: Array
    classes: Array
    order_problem: str = ""
    notices: tuple[str, ...] = ()
    bin_edges: tuple[float, ...] = ()


def cut_into_bins(values: Array, count: int, binning: str, ties: str) -> Array:
    """Bin numbers from 0 up, with empty bins left out."""
    if binning == "width":
        bins = np.searchsorted(np.linspace(values.min(), values.max(), count + 1)[1:-1], values)
    elif ties == "keep":
        bins = np.searchsorted(np.quantile(values, np.arange(1, count) / count), values)
    else:
        bins = np.empty(len(values), dtype=int)
        for number, rows in enumerate(np.array_split(np.argsort(values, kind="stable"), count)):
            bins[rows] = number
    return np.unique(bins, return_inverse=True)[1]


def _in_given_order(table: TextTable, column: int, order: list[Any]) -> Target:
    def key(label: str) -> str | float:
        value = parse_numbers([label], table.decimal or "point")[0] if is_number(label) else np.nan
        return folded(label) if np.isnan(value) else float(value)

    labels = [str(label) for label in order]
    place_of = {key(label): place for place, label in enumerate(labels)}
    if len(place_of) < len(labels):
        raise InputError("dataset.order names a label twice.")
    cells = table.columns[column]
    places = {cell: place_of.get(key(cell), -1) for cell in set(cells)}
    ranks = np.array([places[cell] for cell in cells])
    for row in np.flatnonzero(ranks < 0):
        problem = f"'{cells[row]}' is not in dataset.order. {suggestion(cells[row], labels)}"
        raise table.error(column, int(row), problem)
    present, y = np.unique(ranks, return_inverse=True)
    absent = [label for place, label in enumerate(labels) if place not in present]
    notices = (f"No row has the label {', '.join(absent)}, so it takes no rank.",) if absent else ()
    return Target(y, np.array(labels)[present], notices=notices)


def _without_order(table: TextTable, column: int) -> Target:
    cells = table.columns[column]
    _, first, y = np.unique([folded(c) for c in cells], return_index=True, return_inverse=True)
    shown = ", ".join(cells[row] for row in sorted(first)[:8])
    problem = f"text labels ({shown}) have no order. Give it, lowest first, as dataset.order=[...]."
    return Target(
        y, np.array([cells[row] for row in first]), str(table.error(column, None, problem))
    )


def _classes_of(table: TextTable, column: int, options: TableOptions) -> Target:
    order, bins = options.order, options.bins
    listed = {folded(str(label)) for label in order or []}
    for row, cell in enumerate(table.columns[column]):
        if is_missing(cell) and folded(cell) not in listed:
            raise table.error(column, row, "the target is blank. Fill it in or remove the row.")
    if order and bins:
        raise InputError("Give dataset.order or dataset.bins, not both.")
    if order:
        return _in_given_order(table, column, list(order))
    values = table.numbers(column, "Correct it, or list all the labels in dataset.order.")
    if values is None:
        if bins:
            raise table.error(column, None, "dataset.bins needs a numeric target.")
        return _without_order(table, column)
    if bins and np.ptp(values):
        y = cut_into_bins(values, bins, options.binning, options.ties)
        count = int(y.max()) + 1
        cause = "Some bins are empty" if options.binning == "width" else "Equal targets share a bin"
        notices = (
            (f"{cause}, which leaves {count} bins of the {bins} asked for.",)
            if count < bins
            else ()
        )
        edges = tuple(float(values[y == k].max()) for k in range(count - 1))
        return Target(y, np.arange(1, count + 1), notices=notices, bin_edges=edges)
    for place in np.flatnonzero(values != np.round(values)) if np.ptp(values) else []:
        problem = (
            f"the target {table.columns[column][place]} is fractional. Set dataset.bins=10, say."
        )
        raise table.error(column, int(place), problem)
    classes, y = np.unique(values, return_inverse=True)
    return Target(y, classes.astype(np.int64) if np.abs(classes).max() < 2**53 else classes)


def read_target(table: TextTable, column: int, options: TableOptions) -> Target:
    target = _classes_of(table, column, options)
    if len(target.classes) < 2:
        raise table.error(column, None, "there is only one class, so there is nothing to learn.")
    return target
