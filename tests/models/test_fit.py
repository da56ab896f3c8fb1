"""Choosing a model, and what its report says."""

import html
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge

import ornc_bench
from ornc_bench.config.run import read_run
from ornc_bench.execution import Listener
from ornc_bench.fitting import execute_fit
from ornc_bench.learning.ranges import shortest_span

QUICK = ("kernel=linear", "protocol.trials=2", "jobs=1")
FILE = (
    "dataset=file",
    "dataset.path=v.csv",
    "dataset.target=grade",
    "dataset.order=[low,mid,high,top]",
)


def built(frame, *words):
    return execute_fit(read_run([*QUICK, *words], frame=frame), Listener())[1]


@pytest.mark.draws
def test_the_command_keeps_the_best_and_explains_it(cli, run, visits):
    name = "<i>dose</i> $5$"
    visits().rename(columns={"dose": name}).to_csv("v.csv", index=False)
    words = ("method=median,kdlor", *FILE, "dataset.group=patient", "metric=mae", *QUICK)
    result = cli("fit", *words, "out=m")
    assert result.status == 0, result.err
    assert "Kept KDLOR, with method.ridge=" in result.out
    means = run(*words).trials.groupby("method")["mae"].mean()
    assert ornc_bench.load_model("m").held_out["mae"] == pytest.approx(means["kdlor"])
    page = Path("m/report.html").read_text()
    assert f"about <b>{means['kdlor']:.3f} ranks</b>" in page
    assert f"A constant answer has {means['median']:.3f} ranks" in page
    assert page.count("<img") == 3
    assert name not in page
    assert name in html.unescape(page)
    assert not re.search(r"(src|href)=\"(?!data:)", page)


def test_importance_and_effects_follow_the_users_columns(visits):
    frame = visits(600).rename(columns={"dose": "self"})  # which cannot be a keyword argument
    words = ("method=svor_imc", *FILE[2:], "dataset.group=patient")
    importances, curves, _ = built(frame, *words).explanation
    assert importances.columns[:2].tolist() == ["self", "clinic"]
    assert importances.mean()[2:].abs().max() < 0.2 * importances["clinic"].mean()
    for curve in curves[:2]:
        assert (np.diff(curve.probabilities @ range(4)) > 0).all()
    assert curves[1].values == ["east", "north", "west"]


def test_noise_that_is_learned_by_heart_has_no_importance_and_no_recall():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(300, 3))).assign(y=np.arange(300) % 3)
    found = built(frame, "method=kdlor", "kernel=rbf", "kernel.width=0.01", "method.ridge=1e-6")
    assert (found.model.classifier.forecaster_.predict(found.data.X) == found.data.y).mean() > 0.9
    assert found.explanation.importances.mean().abs().max() < 0.15
    pooled = found.held_out.pooled
    assert (pooled.true_ranks == pooled.predicted_ranks).mean() < 0.45
    assert "no better than a constant" in found.warnings[-1]


def test_the_first_metric_decides_and_a_failed_method_is_passed_over(fit):
    estimators = {"broken": Ridge(alpha=-1), "flat": Ridge(alpha=1e9), "ridge": Ridge()}
    with pytest.warns(UserWarning, match="Failed in 2 trials of broken"):
        model = fit("metric=qwk,mae", estimators=estimators)
    assert (model.method, next(iter(model.held_out))) == ("ridge", "qwk")
    with pytest.raises(ValueError, match=r"No method finished.* broken: .*alpha"):
        fit(estimators={"broken": Ridge(alpha=-1)})


def test_fitting_leaves_the_callers_random_state_alone(fit):
    np.random.seed(5)
    expected = np.random.random()
    np.random.seed(5)
    fit(estimators={"ridge": Ridge()})
    assert np.random.random() == expected


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        ([1, 2, 5], []),
        ([2.5, 3, 3.5], ["dataset.order=[2.5,3,3.5]"]),
        ([3, 2, 1], ["dataset.order=[3,2,1]"]),
        ([False, True], []),
        (["b", "c", "a"], ["method=lda"]),
    ],
)
def test_predictions_are_the_users_labels(fit, labels, words):
    ranks = np.arange(60) % len(labels)
    frame = pd.DataFrame({"x": ranks + np.linspace(0, 0.1, 60), "y": np.take(labels, ranks)})
    model = fit("method=kdlor", "kernel=linear", *words, data=frame)
    assert model.predict(frame).tolist() == frame["y"].tolist()
    assert model.classes_[model.predict_proba(frame).argmax(axis=1)].tolist() == frame["y"].tolist()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("dataset=boston,abalone", "one data set"),
        ("dataset=boston seed=1,2", "one seed"),
        ("dataset=orncp_toy", "needs a table"),
        ("dataset=boston metric=fit_seconds", "cannot be fit_seconds"),
        ("dataset=boston keep_data=no", "true or false"),
    ],
)
def test_what_makes_no_model_is_refused(refused, words, message):
    assert message in refused("fit", *words.split())
    assert not Path("cache/trials").exists()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", ["abalone", "winequality_white"])
def test_ranges_cover_held_out_rows_and_are_narrower_than_the_shares_give(name, checkout, request):
    if name == "abalone":
        frame = pd.read_csv(checkout / "datasets/abalone.csv")
    else:
        path = request.getfixturevalue("mirror") / name / "winequality-white.csv"
        frame = pd.read_csv(path, header=None)
    test = frame.sample(frac=0.4, random_state=0)
    train, true = frame.drop(index=test.index), test.iloc[:, -1]
    model = ornc_bench.fit("method=kdlor", *QUICK, "protocol.trials=1", data=train)
    low, high = model.predict_range(test)
    assert 0.88 <= ((low <= true) & (true <= high)).mean() <= 0.93
    width = (
        np.mean(np.searchsorted(model.classes_, high) - np.searchsorted(model.classes_, low)) + 1
    )
    assert width < shortest_span(train.iloc[:, -1].value_counts().sort_index().to_numpy(), 0.9)


@pytest.mark.filterwarnings("ignore")
def test_the_report_warns_of_ranges_that_drift_breaks(fit):
    rng, day = np.random.default_rng(0), np.arange(900)
    x = rng.normal(size=900)
    y = np.searchsorted([-1, -0.3, 0.3, 1], np.where(day < 830, x, -x) + rng.normal(0, 0.1, 900))
    frame, words = pd.DataFrame({"day": day, "x": x, "y": y}), ("method=pom", "dataset.time=day")
    assert "too narrow" in fit(*words, "protocol.trials=1", data=frame).report


def test_the_kept_model_is_tuned_on_every_fold():
    rng, y = np.random.default_rng(0), np.arange(900) % 4
    frame = pd.DataFrame(rng.normal(size=(900, 5)) + y[:, None] / 3).assign(y=y).rename(columns=str)
    found = built(frame, "method=kdlor", "~method.search_bounds")
    assert found.comparison.search.groupby("id").size().max() < 6
    assert len(found.model.classifier.tuning_.candidates) == 6


def by_default(frame, *words):
    spec = read_run(["kernel=linear", "jobs=1", *FILE[2:], *words], frame=frame)
    return execute_fit(spec, Listener())[1]


@pytest.mark.parametrize("method", ["pom", "kdlor"])
def test_one_cross_validation_tells_all_of_a_lone_method(method, visits, capsys):
    frame = visits(400).drop(columns=["patient", "age"])
    facts = by_default(frame, f"method={method}")
    assert len(facts.comparison.trials) == len(facts.explanation.importances) == 4
    assert sorted(facts.held_out.places) == list(range(400))
    assert facts.explanation.importances.columns[:2].tolist() == ["dose", "clinic"]
    fresh = visits(3000, seed=1)
    low, high, true = (
        pd.Index(facts.model.classes_).get_indexer(each)
        for each in (*facts.model.predict_range(fresh), fresh["grade"])
    )
    assert 0.87 < ((low <= true) & (true <= high)).mean() < 0.96
    assert "4/4" in capsys.readouterr().err.split("Done")[-2]


@pytest.mark.parametrize(
    ("words", "n_trials"),
    [
        (["method=median", "protocol=holdout"], 10),
        (["method=median", "protocol.trials=1"], 1),
        (["method=median", "protocol.train_size=0.5"], 10),
        (["method=median,kdlor", "method.ridge=1"], 20),
        (["method=median", "protocol.cv=3"], 4),
        (["method=median", "dataset.group=clinic"], 3),
    ],
)
def test_a_named_protocol_and_a_comparison_keep_their_splits(words, n_trials, visits):
    assert len(by_default(visits().drop(columns="patient"), *words).comparison.trials) == n_trials
