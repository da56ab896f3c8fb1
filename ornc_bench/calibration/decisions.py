"""The rules that choose one rank from each row of probabilities."""

from collections.abc import Callable

import numpy as np

from ornc_bench.arrays import Array, lower_median

DECISIONS: dict[str, Callable[[Array], Array]] = {
    "median": lower_median,  # the least expected absolute error
    "mode": lambda probabilities: probabilities.argmax(axis=1),
    "mean": lambda p: np.rint(p @ np.arange(p.shape[1])).astype(int),
}
