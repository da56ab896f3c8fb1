"""The parameter `class_weight`."""

from typing import Any

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.rules import NULL, POSITIVE, Rule, one_of

CLASS_WEIGHT = (
    NULL
    | one_of("balanced")
    | Rule(
        "a positive weight for each label",
        lambda value: isinstance(value, dict) and all(map(POSITIVE.accepts, value.values())),
    )
)


def class_factors(class_weight: Any, classes: Array, totals: Array) -> Array:
    """One factor for each class. "balanced" gives all classes one total, and keeps the sum."""
    if class_weight == "balanced":
        return np.asarray(totals.mean() / totals)
    return np.array([(class_weight or {}).get(label, 1.0) for label in classes.tolist()], float)
