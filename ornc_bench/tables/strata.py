"""Nest a survey's clusters in its strata, and count those of its whole design.

A fit may use only some rows, for a subset or for gaps. The clusters that it then lacks were sampled
all the same, and its errors must count them. `variables.py` calls `nest_in_strata`.
"""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.groups import equal_rows, numbered


def nest_in_strata(
    codes: Array, strata: Array, is_sampled: Array, rows: Array
) -> tuple[Array, Array, Array]:
    """Return the clusters and the strata of `rows`, from 0, and each such stratum's size.

    `codes` and `strata` cover the whole table, with -1 for a gap. Clusters in different strata are
    different, whatever their codes. A size counts the clusters of all rows that `is_sampled` marks.
    """
    clusters = equal_rows([strata, codes], len(codes))
    is_known = is_sampled & (strata >= 0) & (codes >= 0)
    first_rows = np.unique(clusters[is_known], return_index=True)[1]
    sizes = np.bincount(strata[is_known][first_rows])
    used, own_strata = np.unique(strata[rows], return_inverse=True)
    return numbered(clusters[rows]), own_strata, sizes[used]
