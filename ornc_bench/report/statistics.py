"""Significance tests, within one data set and across several.

Within one, a paired t-test compares two methods' trials. Across several, Wilcoxon's test compares
two methods, and Friedman's and Nemenyi's tests compare all. These functions take plain arrays and
numbers. `standings.py` applies them to a run, and `papers/claims.py` to the papers' claims.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import stats

from ornc_bench.common.arrays import Array

ALPHA = 0.05  # the significance level of every test
DECIMALS = 9  # to which means and differences are rounded, so that equal ones tie
FEWEST_DATASETS = 5  # for Friedman's and Nemenyi's tests, whose distributions are asymptotic
_LARGEST_EFFECT = 3  # standard deviations; a test that would miss this has no power


class PairedDifference(NamedTuple):
    """A mean difference, with the ends of its 95% interval and its two-sided p."""

    mean: float
    low: float
    high: float
    p_value: float


def estimate_difference(differences: Array, test_to_train: float = 0.0) -> PairedDifference:
    """Estimate the mean of paired differences, with a two-sided t-test and its 95% interval.

    `test_to_train`, the ratio of test rows to training rows, is Nadeau and Bengio's correction for
    trials that share rows. At 0 the test is the plain one, which speaks of further random splits of
    the same data set.

    A single difference has NaN for its interval and p. If all differences are equal, the interval
    has no width and p is that of the sign test.
    """
    count, mean = len(differences), float(np.mean(differences))
    if count < 2:
        return PairedDifference(mean, np.nan, np.nan, np.nan)
    error = float(np.sqrt((1 / count + test_to_train) * np.var(differences, ddof=1)))
    if round(error, DECIMALS) == 0:  # equal differences have no t, so their signs decide
        return PairedDifference(
            mean, mean, mean, 0.5 ** (count - 1) if round(mean, DECIMALS) else 1
        )
    half_width = float(stats.t.ppf(1 - ALPHA / 2, count - 1)) * error
    p_value = float(2 * stats.t.sf(abs(mean) / error, count - 1))
    return PairedDifference(mean, mean - half_width, mean + half_width, p_value)


def has_power(n_trials: int, test_to_train: float = 0.0) -> bool:
    """Tell whether `estimate_difference` would find a mean of three standard deviations.

    If even so large a difference would not be significant, a result of "not significant" says
    nothing. Two trials never have power, and three have it under the plain test.
    """
    if n_trials < 2:
        return False
    needed = stats.t.ppf(1 - ALPHA / 2, n_trials - 1) * np.sqrt(1 / n_trials + test_to_train)
    return bool(needed <= _LARGEST_EFFECT)


def adjust_by_holm(p_values: Array) -> Array:
    """Return the p-values after Holm's correction for multiple tests, in their given order.

    Of n values, the smallest is multiplied by n, the next by n - 1, and so on. None may fall below
    an earlier one, or exceed 1. So 0.01, 0.04 and 0.03 become 0.03, 0.06 and 0.06.
    """
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def signed_ranks(differences: Array) -> Array:
    """Rank the differences by their size, and give each rank its sign. Zeros and NaNs drop out."""
    rounded = np.nan_to_num(differences.round(DECIMALS))
    signed = rounded[rounded != 0]
    return np.asarray(np.sign(signed) * stats.rankdata(abs(signed)))


def compute_wilcoxon_p(differences: Array) -> float:
    """Compute the exact two-sided p of Wilcoxon's signed-rank test. Zeros and NaNs drop out.

    Where there are ties, SciPy's p is exact only up to 13 differences, zeros included. So this
    builds the distribution of the rank sum itself, one difference at a time. The ranks are doubled,
    which makes the half ranks of ties whole.

    For 0.1, 0.2, 0.3 and -0.05, the negative ranks sum to 1. Of the 16 ways to choose four signs, 2
    give a sum of 1 or less, so p is 2 * 2/16 = 0.25.
    """
    signed = signed_ranks(differences)
    doubled_ranks = (2 * abs(signed)).astype(int)
    chances = np.ones(1)  # of each sum of the positive ones, when every sign is a coin's toss
    for rank in doubled_ranks:
        chances = (np.pad(chances, (0, rank)) + np.pad(chances, (rank, 0))) / 2
    smaller_sum = min(doubled_ranks[signed > 0].sum(), doubled_ranks[signed < 0].sum())
    return min(1.0, 2 * float(chances[: smaller_sum + 1].sum()))


def compute_smallest_holm_p(n_datasets: int, n_tests: int) -> float:
    """Compute the lowest p that Wilcoxon's test can give after Holm's correction for `n_tests`.

    That is the p of a method that wins everywhere. With 6 data sets and 2 tests it is 0.0625, so
    nothing can be significant.
    """
    return min(1.0, n_tests * 0.5 ** (n_datasets - 1))


def assign_standings(errors: Array) -> Array:
    """Number the methods (columns) on each data set (row), from 1 for the lowest error.

    Tied methods share the mean of their places.
    """
    return np.asarray(stats.rankdata(errors.round(DECIMALS), axis=1))


def compute_friedman_p(errors: Array) -> float:
    """Compute Friedman's p that the methods (columns) rank alike on the data sets (rows).

    It needs three methods or more, and is 1 if all of them tie everywhere.
    """
    found = assign_standings(errors)
    return float(stats.friedmanchisquare(*found.T).pvalue) if np.ptp(found) else 1.0


@cache
def compute_critical_difference(n_datasets: int, n_methods: int) -> float:
    """Compute the least gap between two mean standings that Nemenyi's test finds significant."""
    quantile = stats.studentized_range.ppf(1 - ALPHA, n_methods, np.inf) / np.sqrt(2)
    return float(quantile * np.sqrt(n_methods * (n_methods + 1) / (6 * n_datasets)))
