"""Number rows by what they share, and join such groupings.

A grouping is an array with a number for each row, which the rows of one group share. The audit in
`tables/audit/` and the search for copies build groupings with these, and the splits keep each group
whole.
"""

from collections.abc import Iterable

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ornc_bench.common.arrays import CACHED_CELLS, Array, row_blocks

_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)  # mixes a hash's bits; an odd factor loses none


def numbered(values: Array) -> Array:
    """Number the distinct values from 0 in sorted order, so that [7, 3, 7] gives [1, 0, 1]."""
    return np.unique(values, return_inverse=True)[1]


def row_hashes(columns: Iterable[Array], n_rows: int, seed: int = 0) -> Array:
    """Return a 64-bit hash of each row's numbers, which is equal for equal rows.

    All NaNs count as equal, and so do 0 and -0. Comparing hashes is far quicker than sorting whole
    rows.
    """
    hashes = np.full(n_rows, seed, dtype=np.uint64)
    for column in columns:
        for block in row_blocks(n_rows, 1, CACHED_CELLS // 2):
            own, cells = hashes[block], np.add(column[block], 0.0, dtype=float)  # -0 is 0
            cells[np.isnan(cells)] = np.nan  # of which there are many kinds
            own ^= cells.view(np.uint64)
            for _ in range(2):
                own ^= own >> 32
                own *= _ODD_MULTIPLIER
    return hashes


def equal_rows(columns: Iterable[Array], n_rows: int) -> Array:
    """Number the rows from 0, so that those that are equal in every column share a number."""
    hashes = row_hashes(columns, n_rows)
    return numbered(hashes) if (np.diff(np.sort(hashes)) == 0).any() else np.arange(n_rows)


def count_pairs(values: Array) -> float:
    """Count the pairs of rows that have the same value."""
    sizes = np.unique(values, return_counts=True)[1]
    return float(sizes @ (sizes - 1) / 2)


def joined_groups(first: Array, second: Array) -> Array:
    """Merge two groupings, so that rows which share a group in either one share a group.

    Both are numbered from 0, as is the result. Links chain: [0, 0, 1, 2] and [0, 1, 1, 2] give [0,
    0, 0, 1].
    """
    size = first.max() + second.max() + 2
    links = sparse.coo_array((np.ones(len(first)), (first, first.max() + 1 + second)), (size, size))
    return numbered(connected_components(links, directed=False)[1][first])
