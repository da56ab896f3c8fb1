"""Tell the copies of a row from rows that are equal by chance.

A fresh row is as likely as a held-out one to equal a training row by chance, so such rows may be
parted. A fresh row is no copy of one. Chance shows in the near misses: if rows agree in a column
one time in five, then for four pairs that differ only there, one pair is equal by chance.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import pdtrc

from ornc_bench.common.arrays import Array
from ornc_bench.common.groups import count_pairs, equal_rows, numbered, row_hashes

_MARGIN, _UNLIKELY = 4, 1e-3  # the estimate of chance may be so many times too low
_MOST_RATINGS = 10  # of one item. More equal rows with several labels are a common kind of row
_FEWEST_ROWS, _MANY_ROWS = 5, 20  # different ones
_BLOCKS, _SAMPLE = 10, 20_000


def equal_by_chance(columns: Sequence[Array], rows: Array) -> float:
    """Estimate how many pairs of these rows chance makes equal in every column."""
    n_rows = len(rows)
    if n_rows > _SAMPLE:
        rows = rows[np.argsort(row_hashes((each[rows] for each in columns), n_rows))[:_SAMPLE]]
    size, n_blocks = len(rows), min(len(columns), _BLOCKS)
    places = enumerate(np.array_split(np.arange(len(columns)), n_blocks), 1)
    blocks = [row_hashes((columns[p][rows] for p in own), size, seed) for seed, own in places]
    whole = np.sum(blocks, axis=0)
    agreements = [(2 * count_pairs(block) + size) / size**2 for block in blocks]
    estimates, n_equal = [size**2 / 2 * np.prod(agreements)], count_pairs(whole)
    # That product takes the columns for independent, and the near misses do not. A column that is
    # nearly constant has too few of them to go by.
    for block, agreement in zip(blocks, agreements, strict=True):
        if agreement < 0.9:
            estimates.append((count_pairs(whole - block) - n_equal) * agreement / (1 - agreement))
    return float(max(estimates) * (n_rows / size) ** 2)


def exceeds_chance(columns: Sequence[Array], times: float = 1.25) -> bool:
    """Say whether so many `times` more rows are equal in all the columns than chance gives."""
    rows = np.arange(len(columns[0]))
    n_equal = count_pairs(row_hashes(columns, len(rows)))
    return n_equal > 0 and n_equal > times * equal_by_chance(columns, rows)


def copy_groups(columns: Sequence[Array], labels: Array) -> Array | None:
    """Give each row a group that it shares with its copies, if chance cannot explain them."""
    n_rows = len(labels)
    patterns = equal_rows(columns, n_rows)
    if not _FEWEST_ROWS <= patterns.max(initial=0) + 1 < n_rows:
        return None
    counts = np.bincount(cells := equal_rows([patterns, labels], n_rows))
    if len(counts) >= _MANY_ROWS and (times := np.gcd.reduce(counts)) > 1:
        # The whole table stands several times, which chance never does. It may have copies too.
        order = np.argsort(cells, kind="stable")
        once, groups = order[::times], np.argsort(order) // times
        further = copy_groups([each[once] for each in columns], labels[once])
        return np.asarray(groups if further is None else further[groups])
    _, first_rows, sizes = np.unique(patterns, return_index=True, return_counts=True)
    has_one_label = counts[cells[first_rows]] == sizes
    if not (is_copied := (sizes > 1) & (has_one_label | (sizes <= _MOST_RATINGS))).any():
        return None
    if pdtrc(is_copied.sum() - 1, _MARGIN * equal_by_chance(columns, first_rows)) >= _UNLIKELY:
        return None
    return numbered(np.where(is_copied[patterns], patterns, n_rows + np.arange(n_rows)))
