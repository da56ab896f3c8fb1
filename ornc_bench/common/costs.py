"""What each mistake costs, and the answers with the least expected cost.

`Costs.read` parses the user's key `costs`. The metrics price predictions with `of`, and `decide`
turns a method's probabilities into the cheapest answers. Classes are given as ranks, from 0.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, Self

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed

_FORMS = (
    'costs must be "{under:3,over:1}", for each rank too low and too high, or a square matrix such '
    'as "[[0,1],[5,0]]", true class by predicted. In a shell, keep the quotes'
)


def _are_prices(values: Sequence[Any]) -> bool:
    """Say whether all the values are finite numbers of 0 or more, and not all 0."""
    are_numbers = all(isinstance(each, Real) and not isinstance(each, bool) for each in values)
    return are_numbers and all(0 <= each < math.inf for each in values) and any(values)


@dataclass(frozen=True)
class Costs:
    """The cost of every mistake, as a matrix or by its distance in ranks.

    `table` has a row for each true rank and a column for each predicted one. If it is empty, a
    prediction costs `under` for each rank that it is too low, and `over` for each that it is too
    high.
    """

    under: float = 1.0
    over: float = 1.0
    table: tuple[tuple[float, ...], ...] = ()

    @classmethod
    def read(cls, value: Any) -> Self | None:
        """Parse the value of the key `costs`: a mapping with under and over, or a square matrix.

        None gives None, and a side that the mapping omits costs 1. Raises `InputError` for any
        other form, or for costs that are negative, not finite or all 0.
        """
        if value is None:
            return None
        if isinstance(value, Mapping):
            if not value or not value.keys() <= {"under", "over"}:
                raise InputError(f"{_FORMS}.")
            prices = [value.get("under", 1), value.get("over", 1)]
        else:
            cells = np.array(value, dtype=object)
            if cells.ndim != 2 or len(cells) != cells.shape[1]:
                raise InputError(f"{_FORMS}.")
            prices = cells.ravel().tolist()
        if not _are_prices(prices):
            raise InputError("costs must be numbers of 0 or more, and not all 0.")
        if isinstance(value, Mapping):
            return cls(float(prices[0]), float(prices[1]))
        return cls(table=tuple(map(tuple, cells.astype(float).tolist())))

    def check(self, classes: Sequence[Any] | Array, *, ordered: bool) -> None:
        """Raise `InputError` unless the costs suit these classes.

        A matrix needs a row for each class, and classes with no order need a matrix.
        """
        if not (self.table or ordered):
            raise InputError("The labels have no order, so costs must be a matrix.")
        if self.table and len(self.table) != len(classes):
            raise InputError(
                f"costs has {len(self.table)} rows, and needs a row and a column for each of "
                f"these {len(classes)} classes: {listed(classes)}."
            )

    def of(self, true: Array, predicted: Array) -> Array:
        """Return the cost of each prediction, given true and predicted ranks that broadcast.

        With under=3, predicting rank 2 for a true rank of 4 costs 6.
        """
        if self.table:
            return np.asarray(np.array(self.table)[true, predicted])
        short = true - predicted
        return np.asarray(np.where(short > 0, self.under, self.over) * np.abs(short))

    def decide(self, probabilities: Array) -> Array:
        """Return each row's rank with the least expected cost, given the ranks' probabilities."""
        true = np.arange(probabilities.shape[1])
        expected = probabilities @ self.of(true[:, None], np.arange(len(self.table) or len(true)))
        return np.asarray(expected.argmin(axis=1))

    def __str__(self) -> str:
        if self.table:
            rows = (" ".join(f"{cost:g}" for cost in row) for row in self.table)
            return f"{' / '.join(rows)}, by true and predicted class"
        return f"{self.under:g} for each rank too low and {self.over:g} for each too high"
