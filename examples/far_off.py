"""A metric of your own: a function of the true and the predicted ranks."""

from typing import Any

import numpy as np


def percent_far_off(true: Any, predicted: Any, distance: int, sample_weight: Any = None) -> float:
    """Return the percentage of rows whose answer is off by `distance` classes or more."""
    return 100 * np.average(np.abs(true - predicted) >= distance, weights=sample_weight)
