"""Significance tests, within one data set and across several."""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import stats

from ornc_bench.common.arrays import Array

ALPHA = 0.05
DECIMALS = 9  # to which means and differences are rounded, so that equal ones tie
FEWEST_DATASETS = 5  # for Friedman's and Nemenyi's tests, whose distributions are asymptotic
_LARGEST_EFFECT = 3  # standard deviations


class PairedDifference(NamedTuple):
    mean: float
    low: float
    high: float
    p_value: float


def estimate_difference(differences: Array, test_to_train: float = 0.0) -> PairedDifference:
    """Estimate the mean difference, with a two-sided t-test and its 95 % interval.

    `test_to_train` is Nadeau and Bengio's correction for trials that share rows. At 0 the test is
    the plain one, which speaks of further random splits of the same data set.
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
    """Tell whether `estimate_difference` would find a mean of three standard deviations."""
    if n_trials < 2:
        return False
    needed = stats.t.ppf(1 - ALPHA / 2, n_trials - 1) * np.sqrt(1 / n_trials + test_to_train)
    return bool(needed <= _LARGEST_EFFECT)


def adjust_by_holm(p_values: Array) -> Array:
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def compute_wilcoxon_p(differences: Array) -> float:
    """Compute Wilcoxon's exact two-sided p. Zero and undefined differences drop out.

    Where there are ties, SciPy's is exact only up to 13 differences, zeros included.
    """
    rounded = np.nan_to_num(differences.round(DECIMALS))
    signed = rounded[rounded != 0]
    doubled_ranks = (2 * stats.rankdata(abs(signed))).astype(int)
    chances = np.ones(1)  # of each sum of the positive ones, when every sign is a coin's toss
    for rank in doubled_ranks:
        chances = (np.pad(chances, (0, rank)) + np.pad(chances, (rank, 0))) / 2
    smaller_sum = min(doubled_ranks[signed > 0].sum(), doubled_ranks[signed < 0].sum())
    return min(1.0, 2 * float(chances[: smaller_sum + 1].sum()))


def compute_smallest_holm_p(n_datasets: int, n_tests: int) -> float:
    """Compute Wilcoxon's p, after Holm's correction, for a method that wins everywhere."""
    return min(1.0, n_tests * 0.5 ** (n_datasets - 1))


def assign_standings(errors: Array) -> Array:
    """Number the methods (columns) on each data set (row), from 1 for the lowest error."""
    return np.asarray(stats.rankdata(errors.round(DECIMALS), axis=1))


def compute_friedman_p(errors: Array) -> float:
    found = assign_standings(errors)
    return float(stats.friedmanchisquare(*found.T).pvalue) if np.ptp(found) else 1.0


@cache
def compute_critical_difference(n_datasets: int, n_methods: int) -> float:
    """Compute Nemenyi's critical difference between two mean standings."""
    quantile = stats.studentized_range.ppf(1 - ALPHA, n_methods, np.inf) / np.sqrt(2)
    return float(quantile * np.sqrt(n_methods * (n_methods + 1) / (6 * n_datasets)))
