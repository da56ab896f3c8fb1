import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from ornc_bench.selection.metrics import METRICS

# Class 2 is absent from the truth. Of the 15 pairs, 9 agree, 1 disagrees, and 4 and 2 are tied.
TRUE, PREDICTED = np.array([0, 0, 0, 1, 3, 3], np.uint8), np.array([0, 0, 2, 1, 3, 2], np.uint8)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("mae", 0.5),
        ("error_rate", 100 / 3),
        ("amae", (2 / 3 + 0 + 1 / 2) / 3),
        ("mmae", 2 / 3),
        ("off_by_one", 500 / 6),
        ("kendall_tau", (9 - 1) / np.sqrt(11 * 13)),
        ("spearman_rho", np.corrcoef([2, 2, 2, 4, 5.5, 5.5], [1.5, 1.5, 4.5, 3, 6, 4.5])[0, 1]),
    ],
)
def test_worked_example(name, expected):
    assert METRICS[name].score(TRUE, PREDICTED) == pytest.approx(expected)


def test_the_cumulative_score_counts_five_ranks_and_not_six():
    assert METRICS["cs5"].score(np.array([0, 0, 9, 9]), np.array([5, 6, 4, 9])) == 75


@pytest.mark.parametrize("seed", range(5))
def test_kappa_keeps_the_rank_of_a_class_that_nobody_names(seed):
    true, predicted = np.random.default_rng(seed).choice([0, 1, 4], (2, 30))
    expected = cohen_kappa_score(true, predicted, labels=range(5), weights="quadratic")
    assert METRICS["qwk"].score(true, predicted) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["qwk", "kendall_tau", "spearman_rho"])
def test_a_constant_scores_zero(name):
    assert METRICS[name].score(TRUE, np.ones(6)) == pytest.approx(0)
