from itertools import product

import numpy as np
import pytest
from scipy import stats

from ornc_bench.papers.claims import Tally
from ornc_bench.report.statistics import (
    adjust_by_holm,
    assign_standings,
    compute_critical_difference,
    compute_friedman_p,
    compute_smallest_holm_p,
    compute_wilcoxon_p,
    estimate_difference,
    has_power,
)


def test_the_plain_test_is_scipys():
    a, b = np.random.default_rng(0).normal(size=(2, 12))
    ours, theirs = estimate_difference(a - b), stats.ttest_rel(a, b)
    assert ours[1:] == pytest.approx([*theirs.confidence_interval(), theirs.pvalue])


def test_nadeau_bengio_worked_example():
    # Mean 3 and variance 2.5, so t = 3 / sqrt((1/5 + 1/5) * 2.5) = 3 on 4 degrees of freedom.
    found = estimate_difference(np.arange(1.0, 6), test_to_train=0.2)
    assert found == pytest.approx([3, 3 - 2.776, 3 + 2.776, 0.0399], abs=5e-4)


def test_holm_worked_example():
    assert adjust_by_holm(np.array([0.01, 0.04, 0.03, 0.005])) == pytest.approx(
        [0.03, 0.06, 0.06, 0.02]
    )


def test_ranking_of_a_constant_order():
    errors = np.outer(np.arange(1, 7), [3.0, 1, 2])
    assert assign_standings(errors).mean(axis=0).tolist() == [3, 1, 2]
    assert compute_friedman_p(errors) == pytest.approx(np.exp(-6))  # chi-squared 12 on 2 degrees
    assert compute_critical_difference(6, 3) == pytest.approx(2.343 * np.sqrt(12 / 36), abs=1e-3)
    assert compute_wilcoxon_p(errors[:, 0] - errors[:, 1]) == pytest.approx(2 / 64)
    assert compute_smallest_holm_p(6, 3) == 6 / 64


def test_wilcoxons_p_is_the_share_of_all_signs_that_are_as_extreme():
    assert compute_wilcoxon_p(np.r_[1:6, np.zeros(9)]) == 0.0625
    for gaps in np.random.default_rng(0).integers(-2, 4, (20, 15)):
        signed = gaps[gaps != 0]
        sizes = stats.rankdata(abs(signed))
        sums = np.array(list(product([-1, 1], repeat=len(signed)))) @ sizes
        expected = np.mean(abs(sums) >= abs(np.sign(signed) @ sizes))
        assert compute_wilcoxon_p(gaps / 10) == pytest.approx(expected)


def test_equal_methods_do_not_differ():
    assert (compute_friedman_p(np.ones((4, 3))), compute_wilcoxon_p(np.zeros(4))) == (1, 1)


def test_differences_that_are_equal_on_paper_tie():
    a = np.array([3.1, 2.5, 1.3, 0.4, 0.8, 2.5, 1, 1.6])
    b = np.array([2.8, 2.2, 1.2, 0.5, 0.7, 2.3, 0.8, 1.7])
    assert compute_wilcoxon_p(a - b) == pytest.approx(0.086, abs=5e-4)
    assert assign_standings(np.array([[0.1 + 0.2, 0.3]])).tolist() == [[1.5, 1.5]]


@pytest.mark.parametrize(("n_trials", "overlap"), [(2, 0), (3, 0), (3, 1 / 3), (5, 1), (20, 3.2)])
def test_a_test_has_power_if_it_finds_three_standard_deviations(n_trials, overlap):
    gaps = stats.zscore(np.arange(n_trials), ddof=1) + 3
    assert has_power(n_trials, overlap) == (estimate_difference(gaps, overlap).p_value < 0.05)


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((1, 0, 0), "supported"),
        ((6, 4, 2), "supported"),
        ((6, 3, 3), "inconclusive"),
        ((5, 7, 0), "inconclusive"),
        ((0, 10, 2), "inconclusive"),
        ((2, 7, 3), "contradicted"),
    ],
)
def test_verdict_rule(counts, verdict):
    assert Tally(*counts).verdict == verdict
