from itertools import combinations_with_replacement

import numpy as np
import pytest

from ornc_bench import MedianRank
from ornc_bench.ordinal.thresholds import THRESHOLD_RULES


def predict(rule, u, ranks, new):
    cuts, interval_ranks = THRESHOLD_RULES[rule](u, ranks, np.ones(len(u)))
    assert (np.diff(cuts) >= 0).all()
    return interval_ranks[np.searchsorted(cuts, new, side="right")]


def draw(seed):
    rng = np.random.default_rng(seed)
    ranks = np.r_[range(4), rng.integers(0, 4, 10)]
    return (0.4 * ranks + rng.normal(size=14)).round(seed % 2), ranks, rng.normal(size=50) * 2


@pytest.mark.parametrize("seed", range(12))
def test_optimal_equals_exhaustive_search(seed):
    u, ranks, _ = draw(seed)
    every = combinations_with_replacement([*np.unique(u), np.inf], 3)
    least = min(np.abs((u[:, None] >= cuts).sum(axis=1) - ranks).sum() for cuts in every)
    assert np.abs(predict("optimal", u, ranks, u) - ranks).sum() == least


@pytest.mark.parametrize("seed", range(12))
def test_paper_rule_takes_the_first_crossing(seed):
    u, ranks, new = draw(seed)
    cuts = [u[(ranks == k) | (ranks == k + 1)].mean() for k in range(3)] + [np.inf]
    expected = [min(k for k in range(4) if value - cuts[k] < 0) for value in new]
    assert predict("paper", u, ranks, new).tolist() == expected


def test_nearest_centroid_follows_centroids_that_are_out_of_order():
    u, ranks = np.array([0.0, 4, 2]), np.arange(3)
    assert predict("nearest_centroid", u, ranks, [0.9, 1.1, 2.9, 3.1]).tolist() == [0, 2, 2, 1]


def test_median_is_the_median_and_not_the_mode():
    y = [1, 1, 1, 2, 2, 5, 9]
    assert MedianRank().fit(np.zeros((7, 1)), y).predict([[3]]) == [2]


def test_optimal_thresholds_ascend_under_fractional_weights():
    rng = np.random.default_rng(0)
    for _ in range(2000):
        ranks, weights = rng.permutation(np.arange(8) % 4), rng.choice([0.1, 0.2, 0.3], 8)
        cuts, _ = THRESHOLD_RULES["optimal"](np.arange(8.0), ranks, weights)
        assert (np.diff(cuts) >= 0).all()
