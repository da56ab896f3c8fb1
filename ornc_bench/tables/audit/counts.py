"""The one rule for a table of frequencies, whose rows are the cells of a cross-table.

In such a table the same features recur, each time with another class, and a column counts the
people in each cell. A designed experiment has the same shape, with a measurement in that column.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
from scipy.special import chdtrc, fdtrc

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import quoted
from ornc_bench.common.groups import count_pairs, equal_rows, numbered
from ornc_bench.tables import headings
from ornc_bench.tables.problems import Problem

if TYPE_CHECKING:  # the estimators use this module, and need no reader
    from ornc_bench.tables.reading import Reading
    from ornc_bench.tables.values import Values

_MOST_CELLS, _MOST_FACTORS = 100_000, 30
_UNLIKELY = 1e-3
_WIDE = 0.4  # a deviation over the mean. A bell-shaped measurement that wide would go below zero


def are_cells_of_a_cross_table(
    columns: Sequence[Array], y: Array, *, are_named: bool = False
) -> bool:
    """Say whether the features recur, and never with the same class twice.

    If the counts `are_named` as such, the features need only recur, since a dropped column may
    have told the cells apart.
    """
    patterns = equal_rows(columns, len(y))
    if not len(y) or (np.bincount(patterns)[patterns] > 1).mean() < 0.5:
        return False
    return are_named or bool(equal_rows([patterns, y], len(y)).max() == len(y) - 1)


def _shift_the_classes(
    residuals: Array, scales: Array, factors: Sequence[Array], y: Array
) -> float:
    """Return the p-value of an F test that some level tilts the numbers along the classes."""
    levels = (numbered(each) for each in factors)
    flags = np.array(
        [codes == n for codes in levels for n in range(min(codes.max() + 1, _MOST_FACTORS))]
    )
    tilts = (flags - flags.mean(axis=1, keepdims=True)) * (y - y.mean()) * scales
    slopes, _, n_tilts, _ = np.linalg.lstsq(tilts.T, residuals)
    n_left = len(y) - equal_rows(factors, len(y)).max() - y.max() - 1 - n_tilts
    explained, left = np.sum((slopes @ tilts) ** 2), np.sum((residuals - slopes @ tilts) ** 2)
    if min(n_left, n_tilts, left) <= 0:
        return 0.0
    return float(fdtrc(n_tilts, n_left, explained / n_tilts / left * n_left))


def _vary_as_counts(numbers: Array, factors: Sequence[Array], y: Array) -> bool:
    """Tell the counts of a cross-table from a measurement in each of its cells.

    Counts vary widely, or as Poisson's law says, or they shift the classes with the factors.
    """
    patterns, y = equal_rows(factors, len(y)), numbered(y)
    of_pattern, of_class = ((np.bincount(k, numbers) / np.bincount(k))[k] for k in (patterns, y))
    if np.std(numbers - of_pattern) > _WIDE * numbers.mean():
        return True
    expected = np.maximum(of_pattern * of_class / numbers.mean(), 1e-9)
    residuals = (numbers - expected) / np.sqrt(expected)
    as_poisson = chdtrc(len(y) - patterns.max() - y.max() - 1, residuals @ residuals)
    return bool(
        0.01 < as_poisson < 0.99
        or _shift_the_classes(residuals, np.sqrt(expected), factors, y) < 0.01
    )


def _are_counts(heading: str, numbers: Array, factors: Sequence[Array], y: Array) -> bool:
    # "n" and "count" may be features, but "Freq" is what R calls the counts of a table.
    is_freq = heading.casefold() == "freq"
    if not factors or not are_cells_of_a_cross_table(factors, y, are_named=is_freq):
        return False
    if headings.names_counts(heading):
        return True
    # By chance, two rows with equal features would now and then have the same class too.
    agreement = ((np.bincount(y) / len(y)) ** 2).sum()
    by_chance = (1 - agreement) ** count_pairs(equal_rows(factors, len(y)))
    return bool(by_chance < _UNLIKELY) and _vary_as_counts(numbers, factors, y)


def ask_about_counts(
    reading: "Reading", columns: Mapping[int, "Values"], rows: Array, terms: Iterable["Values"] = ()
) -> Iterator[Problem]:
    """Ask whether one of the columns counts the rows. Its factors are the others and `terms`."""
    if len(rows) > _MOST_CELLS or len(columns) > _MOST_FACTORS:
        return
    cells = {place: each.numbers[rows] for place, each in columns.items()}
    n_values = {place: len(np.unique(own)) for place, own in cells.items()}
    whole = [place for place, own in cells.items() if not (own % 1 > 0).any()]
    # A share or a row number may stand beside the counts, and is no factor.
    factors = {place: cells[place] for place in whole if 2 * n_values[place] <= len(rows)}
    factors |= {-1 - number: each.numbers[rows] for number, each in enumerate(terms)}
    for place in reversed(whole):
        values, own = columns[place], cells[place]
        if place in reading.roles.as_is or values.column.kind != "number" or not (own >= 0).all():
            continue
        may_count = n_values[place] > 1 and not n_values[place] == len(rows) == np.ptp(own) + 1
        others = [each for other, each in factors.items() if other != place]
        if may_count and _are_counts(values.name, own, others, reading.y[rows]):
            key = reading.sheet.key_for(place)
            text = f"{quoted(values.name)} looks like the number of times that each row occurs."
            yield Problem(text, {"weight": key}, key)
            return
