"""Significance tests, within one data set and across several."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy import stats

from ornc_bench.arrays import Array

ALPHA = 0.05


class PairedDifference(NamedTuple):
    mean: float
    low: float
    high: float
    p_value: float


def paired_difference(differences: Array, test_to_train: float = 0.0) -> PairedDifference:
    """A two-sided t-test and its 95 % interval.

    `test_to_train` is Nadeau and Bengio's correction for trials that share rows. At 0 the test is
    the plain one, which speaks of further random splits of the same data set.
    """
    count, mean = len(differences), float(np.mean(differences))
    if count < 2:
        return PairedDifference(mean, np.nan, np.nan, np.nan)
    error = float(np.sqrt((1 / count + test_to_train) * np.var(differences, ddof=1)))
    if error == 0:
        return PairedDifference(mean, mean, mean, float(mean == 0))
    half_width = float(stats.t.ppf(1 - ALPHA / 2, count - 1)) * error
    p_value = float(2 * stats.t.sf(abs(mean) / error, count - 1))
    return PairedDifference(mean, mean - half_width, mean + half_width, p_value)


def holm(p_values: Array) -> Array:
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


@dataclass(frozen=True)
class Ranking:
    """Methods compared across data sets."""

    mean_ranks: Array
    friedman_p: float  # NaN with fewer than three methods
    critical_difference: float  # Nemenyi's
    wilcoxon: dict[tuple[int, int], tuple[float, float]]  # p, and p after Holm's correction


@cache
def _nemenyi_quantile(n_methods: int) -> float:
    return float(stats.studentized_range.ppf(1 - ALPHA, n_methods, np.inf) / np.sqrt(2))


def rank_methods(errors: Array) -> Ranking:
    """`errors` has a row for each data set and a column for each method. Lower is better."""
    n_sets, n_methods = errors.shape
    errors = errors.round(12)  # equal means that were summed in another order are ties
    friedman_p = np.nan
    if n_methods > 2:
        differ = np.ptp(errors, axis=1).any()
        friedman_p = stats.friedmanchisquare(*errors.T).pvalue if differ else 1.0
    pairs = list(combinations(range(n_methods), 2))
    gaps = [errors[:, a] - errors[:, b] for a, b in pairs]
    p_values = np.array([stats.wilcoxon(gap).pvalue if gap.any() else 1.0 for gap in gaps])
    quantile = _nemenyi_quantile(n_methods)
    return Ranking(
        mean_ranks=stats.rankdata(errors, axis=1).mean(axis=0),
        friedman_p=float(friedman_p),
        critical_difference=float(quantile * np.sqrt(n_methods * (n_methods + 1) / (6 * n_sets))),
        wilcoxon=dict(zip(pairs, zip(p_values, holm(p_values), strict=True), strict=True)),
    )
