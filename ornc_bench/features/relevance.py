"""Test whether a derived column, such as a text's score or a date's month, predicts the target.

`expanding.py` keeps only the columns that pass, since each useless one makes a method worse. The
tests are F tests on the targets of a `CrossFitPlan`, which have one column or several.
"""

import numpy as np
import pandas as pd
from scipy.special import fdtrc

from ornc_bench.common.arrays import Array

_ROWS_PER_NUMBER = 5  # with fewer, a regression on the numbers would explain the target by chance


def unexplained(X: pd.DataFrame, targets: Array) -> Array:
    """Return the residuals of the targets after a linear regression on the table's numeric columns.

    A missing number counts as its column's mean. With no numeric column, or too few rows for each,
    the targets are only centred.
    """
    numbers, centred = X.select_dtypes("number").to_numpy(float), targets - targets.mean(axis=0)
    if not 0 < numbers.shape[1] <= len(X) / _ROWS_PER_NUMBER:
        return np.asarray(centred)
    known = np.ma.masked_invalid(numbers)
    scaled = ((known - known.mean(axis=0)) / known.std(axis=0)).filled(0)
    return np.asarray(centred - scaled @ np.linalg.lstsq(scaled, centred, rcond=None)[0])


def _least_p_value(explained: Array, centred: Array, n_terms: int) -> float:
    """Run an F test for each column of `centred` targets, and return the least p-value.

    `explained` holds each target's sum of squares that a model with `n_terms` terms explains. The
    result is 1 if there are no terms, or too few rows for a test.
    """
    n_free = len(centred) - n_terms - 1
    if min(n_terms, n_free) < 1:
        return 1.0
    rest = ((centred**2).sum(axis=0) - explained).clip(min=1e-12)
    return float(fdtrc(n_terms, n_free, explained / rest * n_free / n_terms).min())


def p_of_levels(levels: Array, centred: Array) -> float:
    """Test whether a target's mean differs between the levels, and return the least p-value.

    It is a one-way analysis of variance for each column of `centred`, whose means must be 0.
    """
    places = np.unique(levels, return_inverse=True)[1]
    counts = np.bincount(places)
    between = np.array([(np.bincount(places, each) ** 2 / counts).sum() for each in centred.T])
    return _least_p_value(between, centred, len(counts) - 1)


def p_of_slope(numbers: Array, centred: Array) -> float:
    """Test whether a target rises or falls with the numbers, and return the least p-value.

    Each column of `centred` is a target, whose mean must be 0. Constant numbers give 1.
    """
    if not np.ptp(numbers):
        return 1.0
    deviations = numbers - numbers.mean()
    return _least_p_value((deviations @ centred) ** 2 / (deviations @ deviations), centred, 1)
