"""Turn a table's target column into classes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, close_match, listed
from ornc_bench.common.text import tidied
from ornc_bench.tables.cells.levels import codes_or_numbers, levels_of, places_among
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.options import TableOptions, key_to_paste, missing_answer, quoted
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.values import Values

_FEW_GRADES = 20  # fractional values that are a scale, and no measurement
_MANY_CLASSES = 100
_LABELS_SHOWN = 200


@dataclass(frozen=True)
class Target:
    y: Array  # positions in `labels`, and -1 where the target is missing
    labels: Sequence[Any]
    order_problem: str = ""
    bin_edges: tuple[float, ...] = ()
    order_source: str = ""  # who gave the order, if the user did not
    notices: tuple[str, ...] = ()
    scale: tuple[str, ...] = ()  # all the declared labels, if no row has those at an end
    unused: Sequence[Any] = ()  # the declared labels that no row has


class TargetProblem(InputError):
    """What is wrong with the target column, which the message does not name."""

    def __init__(self, text: str, missing: Sequence[str] = (), **keys: Any) -> None:
        super().__init__(text)
        self._missing, self._keys = missing, keys

    def answer(self, column: str) -> dict[str, Any]:
        """Return the keys that most likely settle it."""
        if self._missing:
            return missing_answer(column, self._missing, is_target=True)
        return self._keys


def _even_edges(values: Array, count: int) -> Array:
    return np.linspace(values.min(), values.max(), count + 1)[1:-1]


def cut_into_bins(values: Array, count: int, binning: str, ties: str) -> Array:
    """Bin numbers from 0 up, with empty bins left out."""
    if binning == "width":
        bins = np.searchsorted(_even_edges(values, count), values)
    elif ties == "keep":
        bins = np.searchsorted(np.quantile(values, np.arange(1, count) / count), values)
    else:
        bins = np.empty(len(values), dtype=int)
        for number, rows in enumerate(np.array_split(np.argsort(values, kind="stable"), count)):
            bins[rows] = number
    return np.unique(bins, return_inverse=True)[1]


def _spread(codes: Array, present: Array) -> Array:
    y = np.full(len(present), -1)
    y[present] = codes
    return y


def _on_scale(ranks: Array, labels: Sequence[Any]) -> Target:
    """A label that no row has keeps its rank between others. At either end it changes nothing."""
    used = np.flatnonzero(np.bincount(ranks[ranks >= 0], minlength=1))
    low, high = (used[0], used[-1]) if len(used) else (0, -1)
    unused = [label for rank, label in enumerate(labels) if rank not in used]
    scale = tuple(map(str, labels)) if high - low + 1 < len(labels) else ()
    y = np.where(ranks < 0, -1, ranks - low)
    return Target(y, labels[low : high + 1], scale=scale, unused=unused)


def label_groups(options: TableOptions) -> list[list[str]]:
    """The labels that `dataset.order` gives each rank."""
    order = options.order or []
    return [[str(n) for n in each] if isinstance(each, list) else [str(each)] for each in order]


def _in_given_order(sheet: Sheet, values: Values, options: TableOptions) -> Target:
    groups = label_groups(options)
    spellings = [tidied(name) for group in groups for name in group]
    if len(set(spellings)) < len(spellings):
        raise TargetProblem("dataset.order names a label twice.")
    # A label such as "NA" is one if the order lists it.
    texts, rows = values.taken_literally().distinct()
    found = places_among(texts, groups, values, options.decimal or "point")
    ranks = np.array([*found, -1])[rows]
    strangers = np.flatnonzero((ranks < 0) & ~np.asarray(values.cells().is_null()))
    if len(strangers):
        names = [texts[place] for place in dict.fromkeys(rows[strangers].tolist())]
        match = close_match(names[0], [name for group in groups for name in group])
        hint = f" Is {quoted(names[0])} meant to be {quoted(match)}?" if match else ""
        raise TargetProblem(
            f"dataset.order lacks {listed(map(quoted, names), _LABELS_SHOWN)} "
            f"({sheet.where(strangers)}).{hint} Add to the order, where an inner list merges "
            "labels, or leave those rows out.",
            missing=[] if match else names[:_LABELS_SHOWN],
        )
    return _on_scale(ranks, ["+".join(group) for group in groups])


def _in_declared_order(values: Values, levels: Sequence[str]) -> Target:
    texts, rows = values.distinct()
    labels: list[Any] = list(levels)
    numbers = plain_numbers(labels)
    are_numbers = not np.isnan(numbers).any() and len(set(numbers)) == len(numbers)
    # Weka lists values as it meets them, so only a list of numbers that falls is an order.
    if are_numbers and not (values.column.is_ordered and (np.diff(numbers) < 0).all()):
        labels, numbers = [labels[place] for place in np.argsort(numbers)], np.sort(numbers)
    ranks = np.array([*map(labels.index, texts), -1])[rows]
    if are_numbers and not (numbers % 1).any():
        labels = numbers.astype(np.int64).tolist()
    return replace(_on_scale(ranks, labels), order_source="as the data declares it")


def _without_order(values: Values) -> Target:
    codes, names, merged = levels_of(values, keep_case=values.column.levels is not None)
    problem = (
        f"its {len(names)} labels have no order. Give it, lowest first, by rearranging "
        + key_to_paste("order", names[:_LABELS_SHOWN])
    )
    if len(names) > _LABELS_SHOWN:
        problem = f"it has {len(names)} different texts. Name the target with dataset.target."
    notices = (
        f"Read the labels {listed(map(quoted, merged))} as one. dataset.order can part them.",
    )
    return Target(codes, names, problem, notices=notices if merged else ())


def _binned(numbers: Array, present: Array, options: TableOptions, asked: int) -> Target:
    bins = cut_into_bins(numbers, asked, options.binning, options.ties)
    count = int(bins.max()) + 1
    edges = np.array([numbers[bins == each].max() for each in range(count - 1)])
    if options.binning == "width":  # a new value may lie between a bin's largest and its edge
        even = _even_edges(numbers, asked)
        edges = even[np.searchsorted(even, edges)]
    cause = "Some bins are empty" if options.binning == "width" else "Equal targets share a bin"
    notice = f"{cause}, which leaves {count} bins of the {asked} asked for."
    return Target(
        _spread(bins, present),
        list(range(1, count + 1)),
        bin_edges=tuple(edges.tolist()),
        notices=(notice,) if count < asked else (),
    )


def _by_value(sheet: Sheet, all_numbers: Array, options: TableOptions) -> Target:
    present = np.isfinite(all_numbers)
    numbers = all_numbers[present]
    grades = np.unique(numbers)
    if options.bins and len(grades) > 1:
        return _binned(numbers, present, options, options.bins)
    if len(grades) > 1 and (grades % 1).any():
        where = sheet.where(np.flatnonzero(np.where(present, all_numbers, 0) % 1), "value")
        if len(grades) > _FEW_GRADES or 2 * len(grades) > len(numbers):
            raise TargetProblem(
                f"it is fractional ({where}), and must be cut into classes.", bins=10
            )
        order = [str(grade).removesuffix(".0") for grade in grades]
        raise TargetProblem(
            f"it has {len(grades)} grades, some fractional ({where}), which must be ranked.",
            order=order,
        )
    many = f"has {len(grades)} values, each a class. A measurement must be cut into classes"
    if len(grades) > max(_MANY_CLASSES, len(numbers) / 2):
        raise TargetProblem(f"it {many}.", bins=10)
    fits_integers = np.abs(grades).max(initial=0) < 2**53
    return Target(
        _spread(np.searchsorted(grades, numbers), present),
        (grades.astype(np.int64) if fits_integers else grades).tolist(),
        notices=(f"The target {many}, as by dataset.bins=10",)
        if len(grades) > _MANY_CLASSES
        else (),
    )


def read_target(sheet: Sheet, values: Values, options: TableOptions) -> Target:
    """Turn the column into classes, or raise a `TargetProblem`."""
    if options.order and options.bins:
        raise TargetProblem("give dataset.order or dataset.bins, not both.")
    if options.order:
        return _in_given_order(sheet, values, options)
    column, numbers = values.column, values.numbers
    if column.order_problem and not options.bins:
        raise TargetProblem(column.order_problem)
    if numbers is None and column.is_declared_text and (options.bins or column.levels is None):
        texts, rows = values.distinct()
        parsed = codes_or_numbers(texts, column)
        numbers = None if np.isnan(parsed).any() else np.array([*parsed, np.nan])[rows]
    if numbers is not None:
        if values.kind == "date" and not options.bins:
            raise TargetProblem("it holds dates. Name the target with dataset.target.")
        return _by_value(sheet, numbers, options)
    if options.bins:
        raise TargetProblem("dataset.bins needs a numeric target.")
    if column.levels and (
        column.is_ordered or not np.isnan(plain_numbers(list(column.levels))).any()
    ):
        return _in_declared_order(values, column.levels)
    return _without_order(values)
