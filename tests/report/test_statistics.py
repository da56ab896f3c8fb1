import numpy as np
import pytest
from scipy import stats

from ornc_bench.papers.claims import Tally
from ornc_bench.report.statistics import holm, paired_difference, rank_methods


def test_the_plain_test_is_scipys():
    a, b = np.random.default_rng(0).normal(size=(2, 12))
    ours, theirs = paired_difference(a - b), stats.ttest_rel(a, b)
    assert ours[1:] == pytest.approx([*theirs.confidence_interval(), theirs.pvalue])


def test_nadeau_bengio_worked_example():
    # Mean 3 and variance 2.5, so t = 3 / sqrt((1/5 + 1/5) * 2.5) = 3 on 4 degrees of freedom.
    found = paired_difference(np.arange(1.0, 6), test_to_train=0.2)
    assert found == pytest.approx([3, 3 - 2.776, 3 + 2.776, 0.0399], abs=5e-4)


def test_holm_worked_example():
    assert holm(np.array([0.01, 0.04, 0.03, 0.005])) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_ranking_of_a_constant_order():
    ranking = rank_methods(np.outer(np.arange(1, 7), [3.0, 1, 2]))
    assert ranking.mean_ranks.tolist() == [3, 1, 2]
    assert ranking.friedman_p == pytest.approx(np.exp(-6))  # chi-squared 12 on 2 degrees
    assert ranking.critical_difference == pytest.approx(2.343 * np.sqrt(12 / 36), abs=1e-3)
    assert ranking.wilcoxon[0, 1] == pytest.approx((2 / 64, 6 / 64))


def test_equal_methods_do_not_differ():
    ranking = rank_methods(np.ones((4, 3)))
    assert (ranking.friedman_p, ranking.wilcoxon[0, 2]) == (1, (1, 1))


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
