"""Part a file of stacked imputations into its imputations, for `dataset.imputation`.

Such a file holds the whole table once for each imputation, and a column says which one a row is of.
R's mice, SPSS and Stata may put the original table, with its gaps, before them as number 0.
`variables.py` calls `split_imputations`, and `audit/imputations.py` asks about files that seem so.
"""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, quoted
from ornc_bench.tables.sheet import Sheet

MOST_IMPUTATIONS = 200


def split_imputations(
    sheet: Sheet, place: int, codes: Array, gaps: Array
) -> tuple[list[Array], str]:
    """Return a mask of each imputation's rows, and a notice if the original was left out.

    `codes` numbers the values of the column at `place`, with -1 for a blank. `gaps` counts each
    row's gaps. The original is the part with more of them than any other. Raise `InputError` unless
    there are two or more imputations, all of one size.
    """
    name = f"{sheet.source}: dataset.imputation={quoted(sheet.columns[place].name)}"
    if len(blank := np.flatnonzero(codes < 0)):
        raise InputError(f"{name} is blank in {sheet.where(blank)}.")
    numbers, sizes = np.unique(codes, return_counts=True)
    if not 2 <= len(numbers) <= MOST_IMPUTATIONS:
        raise InputError(
            f"{name} must have from 2 to {MOST_IMPUTATIONS} values, one for each imputation. It "
            f"has {len(numbers)}."
        )
    if np.ptp(sizes):
        raise InputError(
            f"{name} gives parts of {sizes.min()} to {sizes.max()} rows. Each imputation must hold "
            "the whole table, also its rows that had no gap."
        )
    parts = [codes == number for number in numbers]
    n_gaps = np.array([gaps[part].sum() for part in parts])
    if (n_gaps == n_gaps.max()).sum() > 1:
        return parts, ""
    del parts[n_gaps.argmax()]
    if len(parts) < 2:
        raise InputError(f"{name} gives the original and one imputation, and pooling needs two.")
    return parts, "One copy of the table still has its gaps. It is left out as the original."
