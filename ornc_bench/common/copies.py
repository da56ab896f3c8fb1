"""Tell the copies of a row from rows that are equal by chance. Labels are coded 0..K-1."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.special import pdtrc

from ornc_bench.common.arrays import Array

_RARE = 0.1  # other rows that would equal a row by chance, if the columns were independent
_MARGIN = 4  # both estimates of chance may be so many times too low
_UNLIKELY, _BLOCKS = 1e-3, 10
_MOST_RATINGS = 10  # of one item. More equal rows with several labels are a common kind of row
_FEWEST_ROWS, _MANY_ROWS = 5, 20  # different ones
_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def numbered(values: Array) -> Array:
    """Number the values from 0 in their sorted order, so that equal ones share a number."""
    return np.unique(values, return_inverse=True)[1]


def equal_rows(columns: Iterable[Array], n_rows: int) -> Array:
    """Number the rows from 0, so that those that are equal in every column share a number."""
    hashes = np.zeros(n_rows, dtype=np.uint64)  # sorting whole rows would take far longer
    for column in columns:
        hashes ^= np.where(np.isnan(column), np.nan, column + 0.0).astype(float).view(np.uint64)
        for _ in range(2):
            hashes ^= hashes >> 32
            hashes *= _ODD_MULTIPLIER
    return numbered(hashes) if (np.diff(np.sort(hashes)) == 0).any() else np.arange(n_rows)


def _expected_by_chance(columns: Sequence[Array], distinct_rows: Array) -> Array:
    """For each distinct row, how many others would equal it if the columns were independent."""
    expected = np.full(len(distinct_rows), float(len(distinct_rows)))
    for column in columns:
        codes = numbered(column[distinct_rows])
        expected *= np.bincount(codes)[codes] / len(codes)
    return expected


def _n_pairs(patterns: Array) -> float:
    sizes = np.bincount(patterns)
    return float(sizes @ (sizes - 1) / 2)


def _expected_from_near_misses(columns: Sequence[Array], distinct_rows: Array) -> float:
    """Estimate how many rows are equal by chance, from those that differ in a few columns only.

    Unlike the product of the columns' shares, this allows for columns that go together.
    """
    cells, size = [column[distinct_rows] for column in columns], len(distinct_rows)
    estimates = []
    for block in np.array_split(np.arange(len(cells)), min(len(cells), _BLOCKS)):
        agreement = _n_pairs(equal_rows(cells[block[0] : block[-1] + 1], size)) / (size**2 / 2)
        near_misses = _n_pairs(equal_rows([*cells[: block[0]], *cells[block[-1] + 1 :]], size))
        estimates.append(near_misses * agreement / (1 - agreement))
    return max(estimates)


def _multiples(cells: Array) -> Array | None:
    """Group the rows in twos if each stands an even number of times, and likewise in threes."""
    counts = np.bincount(cells)
    if len(counts) < _MANY_ROWS or (size := np.gcd.reduce(counts)) == 1:
        return None
    return np.asarray(np.argsort(np.argsort(cells, kind="stable")) // size)


def copy_groups(columns: Sequence[Array], labels: Array) -> Array | None:
    """Give each row a group that it shares with its copies, or return None if it finds none.

    A fresh row is as likely as a held-out one to equal a training row by chance, so such rows
    may be parted. A fresh row is no copy of one.
    """
    n_rows = len(labels)
    patterns = equal_rows(columns, n_rows)
    if not _FEWEST_ROWS <= patterns.max(initial=0) + 1 < n_rows:
        return None
    _, first_rows, sizes = np.unique(patterns, return_index=True, return_counts=True)
    cells = equal_rows([patterns, labels], n_rows)
    has_one_label = np.bincount(cells)[cells[first_rows]] == sizes
    may_be_ratings = (sizes <= _MOST_RATINGS) & (len(sizes) >= _MANY_ROWS)
    expected = _expected_by_chance(columns, first_rows)
    is_rare = expected < _RARE
    is_copied = is_rare & (sizes > 1) & (has_one_label | may_be_ratings)
    multiples = _multiples(cells)
    if not is_copied.any():
        return multiples
    by_chance = max(expected[is_rare].sum(), _expected_from_near_misses(columns, first_rows))
    if pdtrc(is_copied.sum() - 1, _MARGIN * by_chance) >= _UNLIKELY:
        return multiples
    groups = numbered(np.where(is_copied[patterns], patterns, n_rows + np.arange(n_rows)))
    return groups if multiples is None else joined_groups(groups, multiples)


def joined_groups(first: Array, second: Array) -> Array:
    """Return the finest groups that part no group of either kind. Both are numbered from 0."""
    size = first.max() + second.max() + 2
    links = sparse.coo_array((np.ones(len(first)), (first, first.max() + 1 + second)), (size, size))
    return numbered(connected_components(links, directed=False)[1][first])


def patterns_recur(patterns: Array) -> bool:
    """Say whether at least half of the rows have the features of another row."""
    return bool((np.bincount(patterns)[patterns] > 1).mean() >= 0.5)


def is_frequency_table(patterns: Array, labels: Array) -> bool:
    """Say whether the features recur, each time with another label, as a cross-table's do."""
    has_each_once = equal_rows([patterns, labels], len(labels)).max() == len(labels) - 1
    return patterns_recur(patterns) and bool(has_each_once)
