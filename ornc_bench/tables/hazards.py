"""Warn of what will spoil a result although the table can be read."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.arrays import Array
from ornc_bench.errors import listed
from ornc_bench.tables.advice import key_to_paste, key_with_more, quoted
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.values import Values

_MISSING_CODE = re.compile(r"-[1-9]|-?(9+[789]?(\.9+)?|77+|88+)")
_NO_ANSWER = re.compile(
    r"do ?n.?t know|do not know|refused|no (opinion|answer|response)|prefer not.*|missing|unknown"
    r"|not (applicable|asked|answered)",
    re.IGNORECASE,
)
_COUNT_NAME = re.compile(r"freq(uency)?|counts?|n|num(ber)?|cases|weights?|wt", re.IGNORECASE)
_TARGET_NAME = re.compile(
    r"(.*[\W_])?(target|class|label|response|outcome|rating|grade|quality|severity)|y",
    re.IGNORECASE,
)
_MANY_CLASSES = 20
_FEWEST_ROWS = 20  # below which anything can look like a pattern
_SAMPLE = 2000
_MOST_COMBINATIONS = 100_000


def _missing_codes(values: Values) -> list[float]:
    """Codes such as -999 and 99 at an end of the column, that stand apart from the rest."""
    numbers = values.numbers
    if numbers is None or values.kind != "number":
        return []
    labels = values.column.value_labels

    def is_code(number: float) -> bool:
        return bool(
            _MISSING_CODE.fullmatch(f"{number:.15g}") or _NO_ANSWER.match(labels.get(number, ""))
        )

    if not (is_code(np.fmin.reduce(numbers)) or is_code(np.fmax.reduce(numbers))):
        return []
    distinct, counts = np.unique(numbers[~np.isnan(numbers)], return_counts=True)
    low, high = 0, len(distinct)
    while low < high and distinct[low] < 0 and is_code(distinct[low]):
        low += 1
    while low < high and distinct[high - 1] > 0 and is_code(distinct[high - 1]):
        high -= 1
    rest = distinct[low:high]
    if len(rest) < 2:
        return []
    span, found = rest[-1] - rest[0], list[float]()
    if low:
        gap = rest[0] - distinct[low - 1]
        is_spike = low == 1 and len(rest) > _MANY_CLASSES and counts[0] > 4 * np.median(counts)
        is_only_negative = rest[0] >= 0 and (gap > 1 or is_spike)
        found += distinct[:low].tolist() if gap > span or is_only_negative else []
    if high < len(distinct) and distinct[high] - rest[-1] >= max(span, 2):
        found += distinct[high:].tolist()
    return sorted(
        {*found, *(code for code in labels if code in distinct and _NO_ANSWER.match(labels[code]))}
    )


def missing_code_warnings(columns: Sequence[Values], options: TableOptions) -> Iterator[str]:
    found = [(each, codes) for each in columns if (codes := _missing_codes(each))]
    if found:
        codes = sorted({code for _, codes in found for code in codes})
        names = [f"{code:.15g}" for code in codes]
        places = listed(
            f"{quoted(each.column.name)} ({np.isin(np.asarray(each.numbers), own).sum()} rows)"
            for each, own in found
        )
        key = key_with_more(options, "missing", names)
        yield f"{listed(names)} in {places} may be a code for a missing value. If so, set {key}"


def non_answer_warnings(labels: Sequence[Any], options: TableOptions) -> Iterator[str]:
    names = [label for label in labels if _NO_ANSWER.fullmatch(str(label))]
    if names and not options.order:
        key = key_with_more(options, "missing", names)
        yield (
            f"{listed(map(quoted, names))} counts as a class. If it is no answer, set {key} "
            "dataset.skip_missing_target=true"
        )


def frequency_warnings(features: pd.DataFrame, y: Array) -> Iterator[str]:
    """A count beside columns of a few levels, whose combinations each stand once."""
    for name in filter(_COUNT_NAME.fullmatch, features.select_dtypes("number").columns):
        counts, others = features[name], features.drop(columns=name).assign(**{" y": y})
        if (counts >= 0).all() and not (counts % 1).any() and len(features) <= _MOST_COMBINATIONS:
            is_crossed = (
                others.nunique() <= len(others) / 2
            ).all() and not others.duplicated().any()
            if is_crossed or name.casefold() == "freq":
                key = key_to_paste("weight", name)
                yield f"{quoted(name)} looks like each row's count, not a feature. If so, set {key}"


def _gives_away(values: Array, y: Array) -> bool:
    """Whether rows with equal values, or with neighbouring ones, nearly always share a class."""
    allowed = 0.01 * len(y)
    _, groups, sizes = np.unique(values, return_inverse=True, return_counts=True)
    if len(sizes) <= len(y) / 5:
        pairs, counts = np.unique(groups * (y.max() + 1) + y, return_counts=True)
        commonest = np.zeros(len(sizes))
        np.maximum.at(commonest, pairs // (y.max() + 1), counts)
        return bool(len(y) - commonest.sum() <= allowed)
    return bool(np.count_nonzero(np.diff(y[np.argsort(values)])) < len(np.unique(y)) + allowed)


def leak_warnings(
    features: pd.DataFrame, y: Array, key_for: Callable[[str], str], options: TableOptions
) -> Iterator[str]:
    """`key_for` says how `dataset.drop` names each feature."""
    if len(y) < _FEWEST_ROWS:
        return
    # Rows in a fixed shuffle, so that a file that is sorted by class does not pass for a leak.
    rows = np.random.default_rng(0).choice(len(y), min(len(y), _SAMPLE), replace=False)
    counts = np.bincount(y[rows])
    is_telling = counts.max() < 0.9 * len(rows) and np.count_nonzero(counts) <= len(rows) / 4
    in_order = np.argsort(rows)
    for name, column in features.take(rows).items():
        is_text = isinstance(column.dtype, pd.CategoricalDtype)
        values = (column.cat.codes if is_text else column).to_numpy(float)
        steps = np.diff(values[in_order])
        is_sorted = (steps >= 0).all() or (steps <= 0).all()
        if is_telling and _gives_away(values, y[rows]):
            leak = "alone gives away the target. If a new row would not have it"
        elif is_sorted and not is_text and np.count_nonzero(steps) > len(steps) / 2:
            leak = "gives away the order of the rows. If that says nothing of a new row"
        else:
            continue
        key = key_with_more(options, "drop", [key_for(name)])
        yield f"{quoted(name)} {leak}, set {key}"


def likelier_target(columns: Sequence[Values], chosen: Values) -> str | None:
    """A hint, if a column has a target's name and few values, and the last has no such name."""
    if _TARGET_NAME.fullmatch(chosen.column.name):
        return None
    for each in columns:
        name = each.column.name
        if (
            _TARGET_NAME.fullmatch(name)
            and 2 <= len(each.cells().drop_null().unique()) <= _MANY_CLASSES
        ):
            return (
                f"The target is the last column, {quoted(chosen.column.name)}, but {quoted(name)} "
                f"looks more like one. To use it, set {key_to_paste('target', name)}"
            )
    return None
