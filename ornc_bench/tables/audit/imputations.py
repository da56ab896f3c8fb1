"""Ask about stacked imputations, in which every person stands once for each imputation.

Multiple imputation fills a table's gaps several times, and the copies are often saved one below the
other. Taken as different people, they make standard errors too small. `tables/variables.py` runs
this check for `infer`.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import quoted
from ornc_bench.common.groups import equal_rows, numbered
from ornc_bench.tables.audit.copies import exceeds_chance
from ornc_bench.tables.problems import Problem
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.stacked import MOST_IMPUTATIONS

_FEWEST_PEOPLE = 20  # rows that each imputation must have
_COMPLETE = 0.25  # the least share of people with no gap, whose row is the same each time


def _share_in_every_part(columns: Sequence[Array], parts: Array) -> float:
    """Return the share of rows whose values occur equally often in every part of the table.

    `parts` gives each row's part, from 0. A row counts if its own part holds an even share of the
    rows that equal it in all the `columns`.
    """
    patterns = equal_rows(columns, len(parts))
    cells = equal_rows([patterns, parts], len(parts))
    in_own_part, in_all = np.bincount(cells)[cells], np.bincount(patterns)[patterns]
    return float(np.mean(in_own_part * (parts.max() + 1) == in_all))


def ask_about_imputations(reading: Reading, unnamed: Sequence[int]) -> Iterator[Problem]:
    """Yield a question about the first column that seems to number stacked imputations, if any.

    `unnamed` has the places of the columns to try, which have no role in the model. Such a column
    cuts the table into parts of equal size, and at least a quarter of the rows recur in every part,
    which must be more than chance gives. If the parts differ in nothing but the target, they may be
    visits, and 95% must recur.
    """
    columns, target = reading.values | reading.unused, reading.roles.target
    for place in (each for each in unnamed if each not in reading.roles.as_is):
        if len(np.unique(columns[place].numbers[:1000])) > MOST_IMPUTATIONS:
            continue
        sizes = np.bincount(parts := numbered(columns[place].numbers))
        if not 2 <= len(sizes) <= MOST_IMPUTATIONS or np.ptp(sizes) or sizes[0] < _FEWEST_PEOPLE:
            continue
        others = {p: each.numbers for p, each in columns.items() if p != place}
        others = {p: own for p, own in others.items() if len(np.unique(own)) < len(own)}  # no index
        share = _share_in_every_part(list(others.values()), parts)
        # Visits may differ in their outcomes alone. Imputations differ in other columns too.
        may_be_visits = _share_in_every_part([others[p] for p in others if p != target], parts) == 1
        if share >= (0.95 if may_be_visits else _COMPLETE) and exceeds_chance([*others.values()]):
            yield Problem(
                f"{quoted(columns[place].name)} parts the table into {len(sizes)} copies of the "
                f"same {sizes[0]} rows, as stacked imputations do: {share:.0%} of the rows are "
                "the same in each. Taken as different people, they make every error too small. "
                "They can be fitted apart, and pooled by Rubin's rules.",
                {"imputation": reading.sheet.key_for(place)},
                doubted_column=reading.sheet.key_for(place),
            )
            return
