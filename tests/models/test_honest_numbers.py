"""A model's probabilities, ranges and expected error hold on fresh rows."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import Ridge
from statsmodels.miscmodels.ordinal_model import OrderedModel

from ornc_bench.learning.metrics import METRICS
from ornc_bench.learning.ranges import RangeRule
from ornc_bench.models.held_out import optimism
from ornc_bench.runs.results.run_data import Predictions

pytestmark = pytest.mark.filterwarnings("ignore")


def tasting(n_rows, seed):
    """Two categorical columns, and the true probabilities of five grades."""
    rng = np.random.default_rng(seed)
    warmth, contact = rng.integers(0, 3, n_rows), rng.integers(0, 2, n_rows)
    below = expit(np.array([-1.3, 1.2, 3.5, 5]) - (1.2 * warmth + 1.5 * contact)[:, None])
    columns = {"warmth": np.take([*"abc"], warmth), "contact": np.take([*"ny"], contact)}
    return pd.DataFrame(columns).assign(grade=(rng.random((n_rows, 1)) > below).sum(axis=1))


@pytest.mark.parametrize("words", ["seed=0", "seed=1", "seed=2", "method.class_weight=balanced"])
def test_the_probabilities_of_pom_are_those_of_maximum_likelihood(fit, words):
    frame = tasting(90, 0)
    X = pd.get_dummies(frame.iloc[:, :2], drop_first=True, dtype=float)
    expected = OrderedModel(frame["grade"], X, distr="logit").fit(method="newton", disp=0).predict()
    model = fit("method=pom", "protocol.trials=1", words, data=frame)
    np.testing.assert_allclose(model.predict_proba(frame), expected, atol=1e-3)


def test_a_penalty_is_taken_where_it_clearly_helps(fit):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(80, 40))).add_prefix("x")
    frame["y"] = np.searchsorted([-1, 0, 1], frame["x0"] + rng.normal(size=80))
    assert fit("method=pom", "protocol.trials=1", data=frame).parameters["method.alpha"] >= 1


def test_a_proper_score_does_not_pick_a_model_that_is_shrunk_to_one_answer(fit):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(2100, 20))).add_prefix("x")
    frame["y"] = np.searchsorted([-4, -1.5, 1.5, 4], frame.sum(axis=1) + rng.normal(0, 4, 2100))
    words = ("method.search.alpha=[1,30,1e5]", "protocol.trials=1")
    model, fresh = fit(*words, data=frame[:100], estimators={"mine": Ridge()}), frame[100:]
    assert np.abs(model.predict(fresh) - fresh["y"]).mean() < 0.85 * np.abs(2 - fresh["y"]).mean()


@pytest.mark.parametrize(
    ("words", "metric"),
    [
        ("method=pom", "rps"),
        ("method=lda", "log_loss"),
        ("method=pom metric=amae,mae", "amae"),
        ("method=pom metric=amae tune_metric=qwk", "qwk"),
    ],
)
def test_a_proper_score_tunes_unless_a_metric_is_named(fit, words, metric):
    model = fit(*words.split(), "protocol.trials=1", data=tasting(90, 0))
    assert model.card.config["tune_metric"] == metric


def test_ranges_keep_their_coverage_on_two_categorical_columns(fit):
    fresh = tasting(20_000, 99)
    for seed in range(5):
        model = fit("method=pom", "method.alpha=0", "protocol.trials=1", data=tasting(1000, seed))
        low, high = model.predict_range(fresh, 0.8)
        assert 0.78 <= fresh["grade"].between(low, high).mean() <= 0.88


@pytest.mark.parametrize("seed", range(3))
def test_chance_is_not_taken_for_drift(fit, seed):
    frame = tasting(120, seed).assign(day=np.arange(120) // 2)
    words = ("method=pom", "dataset.time=day", "dataset.target=grade", "protocol.trials=2")
    assert "too narrow" not in fit(*words, data=frame).report


def test_a_rule_is_lowered_to_another_share_by_share():
    own = RangeRule(np.array([0.1, 0.3, 0.5]), np.array([0.25, 0.5, 0.75]))
    other = RangeRule(np.array([0.2, 0.25, 0.6]), np.array([0.1, 0.6, 0.75]))
    np.testing.assert_allclose(own.no_narrower_than(other).levels, [0.1, 0.25, 0.5], atol=1e-8)


def test_the_report_shows_coverage_by_class(fit):
    frame = pd.DataFrame({"x": np.cos(np.arange(400)), "y": np.repeat([1, 2, 3], [200, 188, 12])})
    page = fit(estimators={"shares": DummyClassifier()}, data=frame).report
    rows = re.findall(r"<tr>.*?</tr>", page.split("Covered (%)")[1].split("</table>")[0], re.S)
    assert [re.findall(r"<td>(.*?)</td>", row)[-1] for row in rows] == ["100", "100", "0"]


def guesses(true, share_right, rng):
    predicted = np.where(rng.random(len(true)) < share_right, true, 1 - true)
    return Predictions(np.arange(len(true)), np.arange(2), true, predicted)


def test_the_best_of_equal_methods_is_not_expected_to_beat_them():
    rng, metrics = np.random.default_rng(0), [METRICS["mae"], METRICS["accuracy"]]
    measured, shifts = [], []
    for _ in range(20):
        true = rng.integers(0, 2, 80)
        rivals = [guesses(true, 0.6, rng) for _ in range(6)]
        winner, *others = sorted(rivals, key=lambda each: each.score(metrics[0]))
        measured.append([winner.score(metric) for metric in metrics])
        shifts.append(optimism(winner, others, np.arange(80), metrics))
    assert np.mean(measured, axis=0)[0] < 0.35
    np.testing.assert_allclose(np.add(measured, shifts).mean(axis=0), [0.4, 60], rtol=0.06)


def test_a_clear_winner_keeps_its_score():
    rng = np.random.default_rng(0)
    true = rng.integers(0, 2, 200)
    winner, other = guesses(true, 0.9, rng), guesses(true, 0.5, rng)
    assert optimism(winner, [other], np.arange(200), [METRICS["mae"]]) == 0


def test_a_models_expected_error_allows_for_its_having_been_picked(fit):
    guessers = {f"m{n}": DummyClassifier(strategy="uniform", random_state=n) for n in range(4)}
    frame = tasting(80, 0)
    model = fit(estimators=guessers, data=frame)
    alone = fit(estimators={model.method: guessers[model.method]}, data=frame)
    assert model.held_out["mae"] > alone.held_out["mae"] + 0.01
