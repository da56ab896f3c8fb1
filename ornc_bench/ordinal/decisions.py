"""The rules that choose one rank from each row of probabilities."""

from collections.abc import Callable

import numpy as np

from ornc_bench.common.arrays import Array, lower_median

DECISIONS: dict[str, Callable[[Array], Array]] = {
    "median": lower_median,  # the least expected absolute error
    "mode": lambda probabilities: probabilities.argmax(axis=1),
    "mean": lambda p: np.rint(p @ np.arange(p.shape[1])).astype(int),
}


def from_cumulative(cumulative: Array) -> Array:
    """Each class's probability, from ``P(rank <= k)`` for all ranks but the last."""
    rising = np.maximum.accumulate(cumulative.clip(0, 1), axis=1)
    return np.diff(rising, axis=1, prepend=0, append=1)
