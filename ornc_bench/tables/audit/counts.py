"""Recognise a table of frequencies, whose rows are the cells of a cross-table.

In such a table the same features, its *factors*, recur, each time with another class, and a column
counts the people in each cell. A designed experiment has the same shape, with a measurement in that
column. `ask_about_counts` proposes a column of counts as `dataset.weight`, for training and for
`infer`. The code that interprets weights shares `are_cells_of_a_cross_table`.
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

_MOST_CELLS = 100_000  # a table with more rows is not examined
_MOST_FACTORS = 30  # nor one with more columns. It also caps a factor's levels in the F test
_UNLIKELY = 1e-3  # below this probability, the shape of a cross-table is no accident
_WIDE = 0.4  # a deviation over the mean. A bell-shaped measurement that wide would go below zero


def are_cells_of_a_cross_table(
    columns: Sequence[Array], y: Array, *, are_named: bool = False
) -> bool:
    """Say whether the rows' features recur, and never with the same class twice.

    At least half of the rows must equal another in all the `columns`. If the counts `are_named` as
    such, that is enough, since a dropped column may have told the cells apart.
    """
    patterns = equal_rows(columns, len(y))
    if not len(y) or (np.bincount(patterns)[patterns] > 1).mean() < 0.5:
        return False
    return are_named or bool(equal_rows([patterns, y], len(y)).max() == len(y) - 1)


def _class_shift_p_value(
    residuals: Array, scales: Array, factors: Sequence[Array], y: Array
) -> float:
    """Return the p-value of an F test that the factors shift the counts to higher or lower classes.

    `residuals` are the counts' Pearson residuals if class and factors were independent, and
    `scales` the square roots of the expected counts. They are regressed on a linear trend over the
    classes for each level of each factor. Return 0 if there is no trend to test, or nothing is left
    over to test it against.
    """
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
    """Say whether `numbers` vary as the counts of a cross-table do, and not as a measurement.

    Any one of three signs is enough. They vary widely among the rows with the same factors. Or they
    scatter as Poisson's law says, around what independence of class and factors predicts. Or the
    factors shift them towards higher or lower classes.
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
        or _class_shift_p_value(residuals, np.sqrt(expected), factors, y) < 0.01
    )


def _are_counts(heading: str, numbers: Array, factors: Sequence[Array], y: Array) -> bool:
    """Say whether the column with this heading and these numbers counts each row's occurrences.

    The `factors` and the classes must have the shape of a cross-table. A heading such as "count"
    then settles it. Otherwise that shape must be unlikely by chance, and the numbers must vary as
    counts do.
    """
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
    """Yield a question if one of the `columns` looks like the number of times each row occurs.

    It proposes that column as `dataset.weight`. Columns of whole numbers from 0 up are tried, from
    the last to the first, and only the first found is asked about. The factors are the other
    columns whose whole numbers or levels repeat, and the `terms` of a formula. Only `rows` are
    judged.
    """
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
