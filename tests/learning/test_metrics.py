import pickle

import numpy as np
import pandas as pd
import pytest
from scipy.stats import kendalltau, spearmanr
from sklearn import metrics
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import GridSearchCV

from ornc_bench import CalibratedOrdinal, get_scorer
from ornc_bench.common.costs import Costs
from ornc_bench.learning.metrics import METRICS, find_metric

# Class 2 is absent from the truth. Of the 15 pairs, 9 agree, 1 disagrees, and 4 and 2 are tied.
TRUE, PREDICTED = np.array([0, 0, 0, 1, 3, 3], np.uint8), np.array([0, 0, 2, 1, 3, 2], np.uint8)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("mae", 0.5),
        ("error_rate", 100 / 3),
        ("accuracy", 200 / 3),
        ("balanced_accuracy", 100 * (2 / 3 + 1 + 1 / 2) / 3),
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


PROBABILITIES = np.array([[0.5, 0.3, 0, 0.2], [0.1, 0.1, 0, 0.8], [0, 1, 0, 0]])


@pytest.mark.parametrize(
    ("true", "rps", "log_loss"),
    [
        ([0, 3, 1], (0.25 + 0.04 + 0.04) + (0.01 + 0.04 + 0.04) + 0, -np.log(0.5 * 0.8)),
        # Training lacked class 2, so it has no probability.
        ([2, 3, 1], (0.25 + 0.64 + 0.04) + (0.01 + 0.04 + 0.04) + 0, -np.log(1e-15 * 0.8)),
    ],
)
def test_worked_example_with_probabilities(true, rps, log_loss):
    assert METRICS["rps"].score(np.array(true), PROBABILITIES) == pytest.approx(rps / 3)
    assert METRICS["log_loss"].score(np.array(true), PROBABILITIES) == pytest.approx(log_loss / 3)


@pytest.mark.parametrize("name", [name for name in METRICS if METRICS[name].function])
@pytest.mark.parametrize("seed", range(3))
def test_a_weight_counts_as_copies_of_its_row(name, seed):
    rng, metric = np.random.default_rng(seed), find_metric(name, Costs(under=3))
    true, predicted, counts = rng.integers(0, 5, (3, 30))
    answers = rng.dirichlet(np.ones(5), 30) if metric.needs_probabilities else predicted
    rows = np.repeat(range(30), counts)
    assert metric.score(true, answers, counts / 7) == pytest.approx(
        metric.score(true[rows], answers[rows])
    )


@pytest.mark.parametrize("seed", range(5))
def test_correlations_are_scipys(seed):
    true, predicted = np.random.default_rng(seed).choice([0, 1, 2, 5], (2, 40))
    for name, function in (("kendall_tau", kendalltau), ("spearman_rho", spearmanr)):
        assert METRICS[name].score(true, predicted) == pytest.approx(function(true, predicted)[0])


def graded():
    rng = np.random.default_rng(0)
    ranks = rng.choice(3, 90, p=[0.7, 0.2, 0.1])
    return rng.normal(size=(90, 2)) + ranks[:, None], ranks


def test_scorers_agree_with_scikit_learns():
    X, y = graded()
    model, weights = LogisticRegression().fit(X, y), np.linspace(1, 2, 90)
    for ours, theirs, unit in [
        ("mae", "neg_mean_absolute_error", 1),
        ("log_loss", "neg_log_loss", 1),
        ("balanced_accuracy", "balanced_accuracy", 100),
    ]:
        expected = unit * metrics.get_scorer(theirs)(model, X, y, sample_weight=weights)
        assert get_scorer(ours)(model, X, y, sample_weight=weights) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["amae", "qwk", "rps"])
@pytest.mark.parametrize("model", [LogisticRegression(), CalibratedOrdinal()])
def test_scorers_rank_text_labels_in_their_declared_order(name, model):
    X, ranks = graded()
    labels = pd.Series(pd.Categorical.from_codes(ranks, ["low", "mid", "high"], ordered=True))
    by_label = get_scorer(name)(model.fit(X, labels), X, labels)
    assert by_label == pytest.approx(get_scorer(name)(model.fit(X, ranks), X, ranks), abs=1e-4)


def test_a_scorer_rounds_a_regressor_and_serves_scikit_learns_search():
    X, y = graded()
    expected = np.abs(np.rint(Ridge().fit(X, y).predict(X)) - y).mean()
    assert get_scorer("mae")(Ridge().fit(X, y), X, y) == pytest.approx(-expected)
    search = GridSearchCV(Ridge(), {"alpha": [1e6, 1]}, scoring=get_scorer("amae")).fit(X, y)
    assert pickle.loads(pickle.dumps(search)).best_params_ == {"alpha": 1}
    with pytest.raises(ValueError, match="Did you mean 'amae'"):
        get_scorer("amea")


@pytest.mark.parametrize("name", ["mae", "rps"])
def test_a_scorer_takes_no_order_from_the_alphabet(name):
    X, ranks = graded()
    expected = get_scorer(name)(LogisticRegression().fit(X, ranks), X, ranks)
    numbers, words = np.take(["2", "9", "10"], ranks), np.take(["low", "mid", "high"], ranks)
    by_value = get_scorer(name)(LogisticRegression().fit(X, numbers), X, numbers)
    assert by_value == pytest.approx(expected, abs=1e-4)
    with pytest.raises(ValueError, match="text with no order"):
        get_scorer(name)(LogisticRegression().fit(X, words), X, words)
    assert get_scorer("accuracy")(LogisticRegression().fit(X, words), X, words) > 40


def test_a_scorer_knows_the_order_of_our_estimator_also_if_it_is_the_alphabets():
    X, ranks = graded()
    labels = pd.Series(pd.Categorical.from_codes(ranks, ["a", "b", "c"], ordered=True))
    search = GridSearchCV(CalibratedOrdinal(), {}, cv=2).fit(X, labels)
    assert get_scorer("mae")(search, X, labels.to_numpy()) == get_scorer("mae")(search, X, labels)
