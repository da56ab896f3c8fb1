"""Guess a training table's classes and their order, from its target column.

`Reading.read_target` calls `guess_classes` on the parsed target, and `classes.py` then gives each
row its rank. The order comes from `dataset.order`, from the file's format, from the target's
numbers, or from the numbers in its labels. `dataset.bins` cuts a measurement into classes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, close_match, listed, quoted
from ornc_bench.common.text import tidied
from ornc_bench.tables.cells.levels import find_levels, group_spellings
from ornc_bench.tables.cells.missing import USUAL_WORDS, missing_values
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.cells.scales import scale_of
from ornc_bench.tables.classes import label_groups
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.problems import key_to_paste, missing_answer
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.values import Values

_FEW_GRADES = 20  # up to so many different values, some fractional, may be grades on a scale
_MANY_CLASSES = 100  # with more whole values than this, a target may be a measurement
_MOST_VALUES = 20_000  # of a measurement that is not cut into bins
_LABELS_SHOWN = 200  # the most labels that a message lists


@dataclass(frozen=True)
class Classes:
    """A target's classes in their order, with how they were found."""

    labels: Sequence[Any]  # from the lowest that a row has to the highest
    order_problem: str = ""  # why the labels have no order, if they have none
    bin_edges: tuple[float, ...] = ()  # of a binned target: each bin's upper edge, but the last's
    order_source: str = ""  # who gave the order, if the user did not
    notices: tuple[str, ...] = ()
    scale: tuple[str, ...] = ()  # all the declared labels, if no row has those at an end
    unused: Sequence[Any] = ()  # the declared labels that no row has


class TargetProblem(InputError):
    """An error in the target column. Its message leaves it to the caller to name the column.

    Its likeliest remedy is to count the labels in `missing` as gaps, or else to set the `keys`.
    """

    def __init__(self, text: str, missing: Sequence[str] = (), **keys: Any) -> None:
        super().__init__(text)
        self._missing, self._keys = missing, keys

    def answer(self, column: str) -> dict[str, Any]:
        """Return the `dataset.*` keys that most likely settle it, for a target named `column`."""
        if self._missing:
            return missing_answer(column, self._missing, is_target=True)
        return self._keys


def _even_edges(values: Array, count: int) -> Array:
    """Return the `count - 1` inner edges that cut the values' range into bins of equal width."""
    return np.linspace(values.min(), values.max(), count + 1)[1:-1]


def cut_into_bins(values: Array, count: int, binning: str, ties: str) -> Array:
    """Cut the values into at most `count` bins, and return each one's bin, from 0.

    If `binning` is "width", the bins are equally wide. Otherwise they hold about equally many
    values: with `ties` as "keep", equal values share a bin, and with "split" they are parted in the
    order of their rows. Empty bins get no number.
    """
    if binning == "width":
        bins = np.searchsorted(_even_edges(values, count), values)
    elif ties == "keep":
        bins = np.searchsorted(np.quantile(values, np.arange(1, count) / count), values)
    else:
        bins = np.empty(len(values), dtype=int)
        for number, rows in enumerate(np.array_split(np.argsort(values, kind="stable"), count)):
            bins[rows] = number
    return np.unique(bins, return_inverse=True)[1]


def _on_scale(labels: Sequence[Any], used: Sequence[int], source: str = "") -> Classes:
    """Return the classes of a declared scale, cut to the range of the ranks that rows have `used`.

    An unused label inside that range keeps its rank. So if the scale is a to e, and rows have only
    b and d, the classes are b, c and d. `source` says where the order came from.
    """
    low, high = min(used, default=0), max(used, default=-1)
    unused = [label for rank, label in enumerate(labels) if rank not in used]
    scale = tuple(map(str, labels)) if high - low + 1 < len(labels) else ()
    return Classes(labels[low : high + 1], order_source=source, scale=scale, unused=unused)


def _in_given_order(sheet: Sheet, values: Values, options: TableOptions) -> Classes:
    """Return the classes that `dataset.order` lists. Merged labels get a name such as "D+C".

    Raise `TargetProblem` if the order names a label twice, or lacks one that a row has.
    """
    groups, texts = label_groups(options), list(values.texts)
    names = [name for group in groups for name in group]
    if len(set(map(tidied, names))) < len(names):
        raise TargetProblem("dataset.order names a label twice.")
    ranks = find_levels(texts, groups, (), values.raw.value_labels, options.decimal or "point")
    # A label such as "NA" is one if the order lists it, and otherwise a gap.
    usual = () if values.raw.is_declared_text else USUAL_WORDS
    are_strange = [
        rank < 0 and t.lower() not in usual for t, rank in zip(texts, ranks, strict=True)
    ]
    if strangers := [
        text for text, is_strange in zip(texts, are_strange, strict=True) if is_strange
    ]:
        rows = np.flatnonzero(values.distinct.spread(are_strange, False))
        match = close_match(strangers[0], names)
        hint = f" Is {quoted(strangers[0])} meant to be {quoted(match)}?" if match else ""
        # If no label was found, the fault lies elsewhere, and leaving the rows out is no advice.
        may_leave_out = not match and max(ranks) >= 0
        raise TargetProblem(
            f"dataset.order lacks {listed(map(quoted, strangers), _LABELS_SHOWN)} "
            f"({sheet.where(rows)}).{hint} Add to the order, where an inner list merges "
            f"labels, or leave those rows out.{sheet.encoding_hint}",
            missing=strangers[:_LABELS_SHOWN] if may_leave_out else [],
        )
    return _on_scale(["+".join(group) for group in groups], [rank for rank in ranks if rank >= 0])


def _from_words(values: Values, options: TableOptions) -> Classes:
    """Return the classes of a target that holds labels, when `dataset.order` is not set.

    Their order is the one that the format declares, or else the one that their numbers spell. If
    there is neither, they are sorted as texts, and `order_problem` asks for an order.
    """
    raw, missing = values.raw, missing_values(options, values.column.missing, values.raw)
    found = missing.present(raw)
    declared: list[Any] = [level for level in raw.levels or () if not missing.lists(level)]
    numbers = plain_numbers(declared)
    are_numbers = not np.isnan(numbers).any() and len(set(numbers)) == len(numbers)
    if declared and (raw.is_ordered or are_numbers):
        # Weka lists values as it meets them, so only a list of numbers that falls is an order.
        if are_numbers and not (raw.is_ordered and (np.diff(numbers) < 0).all()):
            declared, numbers = [declared[place] for place in np.argsort(numbers)], np.sort(numbers)
        labels = (
            numbers.astype(np.int64).tolist()
            if are_numbers and not (numbers % 1).any()
            else declared
        )
        return _on_scale(labels, list(map(declared.index, found.texts)), "as the data declares it")
    groups = group_spellings(found.texts, found.sizes().tolist(), are_declared=bool(declared))
    names = [tidied(group[0]) for group in groups]
    notices = tuple(
        f"Read the labels {listed(map(quoted, group))} as one. dataset.order can part them."
        for group in groups
        if len(set(map(tidied, group))) > 1
    )[:1]
    if scale := scale_of(names):
        return Classes(scale, order_source="by the numbers in the labels", notices=notices)
    problem = (
        f"its {len(names)} labels have no order. Give it, lowest first, by rearranging "
        + key_to_paste("order", names[:_LABELS_SHOWN])
    )
    if len(names) > _LABELS_SHOWN:
        problem = f"it has {len(names)} different texts. Name the target with dataset.target."
    return Classes(names, problem, notices=notices)


def bin_numbers(numbers: Array, options: TableOptions) -> tuple[Classes, Array]:
    """Cut the numbers into `dataset.bins` bins. Return the classes, and each number's bin from 0.

    The classes are labelled from 1. If ties or empty bins leave fewer than were asked for, they
    have a notice that says so.
    """
    asked = options.bins or 1
    bins = cut_into_bins(numbers, asked, options.binning, options.ties)
    count = int(bins.max()) + 1
    edges = np.array([numbers[bins == each].max() for each in range(count - 1)])
    if options.binning == "width":  # a new value may lie between a bin's largest and its edge
        even = _even_edges(numbers, asked)
        edges = even[np.searchsorted(even, edges)]
    cause = "Some bins are empty" if options.binning == "width" else "Equal targets share a bin"
    notice = f"{cause}, which leaves {count} bins of the {asked} asked for."
    notices = (notice,) if count < asked else ()
    return Classes(list(range(1, count + 1)), "", tuple(edges.tolist()), notices=notices), bins


def _by_value(
    sheet: Sheet, all_numbers: Array, options: TableOptions, *, may_be_continuous: bool
) -> Classes:
    """Return the classes of a numeric target: its bins if asked for, or else its distinct values.

    Raise `TargetProblem` if it needs bins or an order. That is so if some values are fractional, or
    if there are more than `_MANY_CLASSES` and also more than one for every two rows. If it
    `may_be_continuous`, it is so only beyond `_MOST_VALUES`.
    """
    present = np.isfinite(all_numbers)
    numbers = all_numbers[present]
    grades = np.unique(numbers)
    if options.bins and len(grades) > 1:
        return bin_numbers(numbers, options)[0]
    are_whole = not (grades % 1).any() and np.abs(grades).max(initial=0) < 2**53
    labels = (grades.astype(np.int64) if are_whole else grades).tolist()
    if may_be_continuous and len(grades) > _MOST_VALUES:
        raise TargetProblem(
            f"it has {len(grades)} different values, and the limit is {_MOST_VALUES}. Round it, or "
            "cut it into classes.",
            bins=1000,
        )
    if may_be_continuous:
        return Classes(labels)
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
    return Classes(
        labels,
        notices=(f"The target {many}, as by dataset.bins=10",)
        if len(grades) > _MANY_CLASSES
        else (),
    )


def guess_classes(
    sheet: Sheet, values: Values, options: TableOptions, *, may_be_continuous: bool = False
) -> Classes:
    """Find the classes and their order in the parsed target.

    If it `may_be_continuous`, each value of a measurement is a class, as `infer` allows.

    Raise `TargetProblem` if the target cannot give classes under these options. Labels that merely
    have no order raise nothing, and the result has an `order_problem`.
    """
    if options.order and options.bins:
        raise TargetProblem("give dataset.order or dataset.bins, not both.")
    if options.order:
        return _in_given_order(sheet, values, options)
    if values.raw.order_problem and not options.bins:
        raise TargetProblem(values.raw.order_problem)
    if not values.is_measured:
        return _from_words(values, options)
    if values.column.kind == "date" and not options.bins:
        raise TargetProblem("it holds dates. Name the target with dataset.target.")
    if options.bins and np.isnan(values.numbers).all():
        raise TargetProblem("dataset.bins needs a numeric target.")
    return _by_value(sheet, values.numbers, options, may_be_continuous=may_be_continuous)
