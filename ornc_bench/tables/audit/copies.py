"""Tell the copies of a row from rows that are equal by chance.

A split must keep copies together, or a method is tested on rows that it has seen, as it will not be
on new ones. Rows that are equal by chance may be parted, since a new row is just as likely to equal
a training row. `hazards.py` calls `copy_groups`, and so do estimators that make their own folds.

Chance shows in the near misses, the pairs of rows that differ in just one column. If rows agree in
that column one time in five, then for every four such pairs, one pair is equal by chance.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import pdtrc

from ornc_bench.common.arrays import Array
from ornc_bench.common.groups import count_pairs, equal_rows, numbered, row_hashes

_MARGIN = 4  # the estimate of chance may be so many times too low
_UNLIKELY = 1e-3  # the p-value below which equal rows are taken for copies
_MOST_RATINGS = 10  # of one item. More equal rows with several labels are a common kind of row
_FEWEST_ROWS = 5  # with fewer distinct rows, no copies are sought
_MANY_ROWS = 20  # distinct rows that are needed to conclude that the whole table is repeated
_BLOCKS = 10  # the most blocks that the columns are cut into, to count near misses
_SAMPLE = 20_000  # the most rows that chance is estimated from


def equal_by_chance(columns: Sequence[Array], rows: Array) -> float:
    """Estimate how many pairs of these rows chance makes equal in every column.

    The columns are cut into at most `_BLOCKS` blocks. One estimate takes the blocks as independent,
    and multiplies the chances that two rows agree in each. Each block gives another from its near
    misses: if it agrees with a chance of 0.2, and 40 pairs differ only there, that is 40 * 0.2 /
    0.8 = 10 pairs. The largest estimate is returned.
    """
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
    """Say whether the pairs of equal rows are more than `times` as many as chance would give."""
    rows = np.arange(len(columns[0]))
    n_equal = count_pairs(row_hashes(columns, len(rows)))
    return n_equal > 0 and n_equal > times * equal_by_chance(columns, rows)


def copy_groups(columns: Sequence[Array], labels: Array) -> Array | None:
    """Return a group for each row, which it shares only with its copies, or None for no copies.

    `labels` holds the rows' classes. Rows that are equal in all `columns` may be copies if they
    have one label, or if they are few enough to be several ratings of one item. They are taken for
    copies only if a Poisson test finds far more such sets than chance gives.

    If every distinct row occurs a multiple of k times, as when a file was pasted twice, the rows
    are grouped in sets of k without that test. Groups are numbered from 0.
    """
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
