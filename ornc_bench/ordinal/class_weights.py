"""The parameter `class_weight`."""

from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed
from ornc_bench.common.rules import NULL, POSITIVE, Rule, one_of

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
    named, labels = class_weight or {}, classes.tolist()
    # A fold may lack a class, so a spare key is an error only if some class has none.
    if (spare := set(named) - set(labels)) and not set(labels) <= set(named):
        raise ValueError(
            f"class_weight names {listed(spare)}, and the labels are {listed(labels)}."
        )
    return np.array([named.get(label, 1.0) for label in labels], float)


def tilted(probabilities: Array, factors: Array | float) -> Array:
    """Multiply each class's probability by its factor, and make each row sum to 1 again."""
    products = probabilities * factors
    return np.asarray(products / products.sum(axis=1, keepdims=True))
