"""Probabilities in a run, and tuning for the metric that is reported."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

import ornc_bench
from ornc_bench.config.library import Library

FILE = ("dataset=file", "dataset.path=t.csv", "protocol.trials=2")
QUICK = ("method=kdlor,median", "kernel=linear", *FILE)


@pytest.fixture(autouse=True)
def frame():
    rng = np.random.default_rng(0)
    y = rng.choice([1, 2, 3, 4], 400, p=[0.05, 0.65, 0.25, 0.05])
    frame = pd.DataFrame(rng.normal(size=(400, 3)) + 0.8 * y[:, None], columns=[*"abc"]).assign(y=y)
    frame.to_csv("t.csv", index=False)
    return frame


def test_every_method_has_probabilities_that_beat_the_class_shares(run):
    unsuited = ("rankboost", "cosine_rw_lda")  # to classes that lie along one line
    methods = [name for name in Library(None).names("method") if name not in unsuited]
    words = (f"method={','.join(methods)}", "kernel=linear", *FILE, "protocol.trials=1")
    fixed = (
        "method.ridge=1e-3",
        "method.lam=10",
        "method.C=1",
        "method.mu=1e3",
        "method.n_lines=3",
        "~method.search",
    )
    rps = run(*words, *fixed, "metric=rps,log_loss").trials.set_index("method")["rps"]
    assert (rps.drop("median") < rps["median"]).all()
    for answers in ornc_bench.load_results("out").predictions.values():
        np.testing.assert_allclose(answers.probabilities.sum(axis=1), 1, rtol=1e-6)


def test_they_change_no_prediction_and_export_needs_no_fit(run, cli):
    plain = run(*QUICK, out="plain")
    refusal = cli("export", "plain", "metric=rps")
    assert refusal.status == 2
    assert refusal.err.strip().endswith(f"Run: ornc-bench {' '.join(QUICK)} probabilities=true")

    stored = run(*QUICK, "probabilities=true")
    assert stored.trials["mae"].equals(plain.trials["mae"])
    asked = run(*QUICK, "metric=rps,fit_seconds,qwk", out="asked")
    assert "0 fitted" in asked.out
    assert "0 fitted" in run(*QUICK, out="plain").out
    assert ornc_bench.load_results("plain").predictions[0].probabilities is None
    Path("cache").rename("gone")
    assert cli("export", "out", "metric=rps,qwk").status == 0
    assert not Path("cache").exists()
    for name, metric in (("table", "rps"), ("table_qwk", "qwk")):
        mean = pd.read_csv(f"out/{name}.csv")["KDLOR mean"][0]
        assert mean == pytest.approx(asked.trials[metric][:2].mean(), abs=1e-6)


def test_own_probabilities_are_kept_and_an_absent_class_has_none(frame):
    Path("s.txt").write_text(" ".join(map(str, np.flatnonzero(frame["y"] != 3)[:200])))
    words = ("protocol=splits", "protocol.path=s.txt", "preprocess=none", "metric=log_loss")
    with pytest.warns(UserWarning, match="is rare"):
        results = ornc_bench.run(
            "method=median", *words, data=frame, estimators={"own": LogisticRegression()}
        )
    constant, own = results.predictions.values()
    train, test = frame.drop(index=own.rows), frame.loc[own.rows]
    expected = LogisticRegression().fit(train[[*"abc"]], train["y"]).predict_proba(test[[*"abc"]])
    np.testing.assert_allclose(own.probabilities, np.insert(expected, 2, 0, axis=1), atol=1e-8)
    shares = np.bincount(train["y"])[1:] / len(train)
    np.testing.assert_allclose(constant.probabilities[0], shares, atol=1e-3)
    assert np.isfinite(results.trials["log_loss"]).all()


def test_labels_with_no_order_have_probabilities_too(frame):
    named = frame.assign(y=frame["y"].map(dict(enumerate("-cadb"))))
    results = ornc_bench.run(
        "method=lda,rankboost", "metric=log_loss", "protocol.trials=1", data=named
    )
    shares = named["y"].value_counts(normalize=True)
    assert (results.trials["log_loss"] < -shares @ np.log(shares) + 0.02).all()
    with pytest.raises(ValueError, match="needs ordered labels"):
        results.score("rps")


def test_tuning_for_amae_lowers_it(run):
    Path("method").mkdir()
    Path("method/weighted.yaml").write_text(
        "_target_: sklearn.linear_model.LogisticRegression\n"
        "search: {class_weight: [null, balanced]}"
    )
    words = ("-cd", ".", "method=weighted", *FILE, "protocol.trials=5", "metric=amae")
    for_mae = run(*words)
    assert "set tune_metric=amae" in for_mae.err
    assert "tuned for MAE, and not for the metric shown" in Path("out/table.md").read_text()
    for_amae = run(*words, "tune_metric=amae")
    assert "5 fitted" in for_amae.out
    assert "tuned for" not in for_amae.err + Path("out/table.md").read_text()
    assert (for_amae.trials["method.class_weight"] == "balanced").all()
    assert for_amae.trials["amae"].mean() < 0.85 * for_mae.trials["amae"].mean()
    both = run(*words, "tune_metric=mae,amae")
    assert "0 fitted" in both.out
    assert "parameters of weighted (tune_metric=mae) were tuned" in " ".join(both.out.split())


def test_a_method_with_no_probabilities_can_be_tuned_for_them(run):
    words = ("method=kdlor", "kernel.search.width=[1e-4,3]", "method.ridge=0.01", *FILE)
    assert (run(*words, "tune_metric=rps", "metric=rps").trials["kernel.width"] == 3).all()


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("tune_metric=amea", "Did you mean 'amae'"),
        ("tune_metric=fit_seconds", "nothing is tuned for them"),
        ("metric=mae,rsp", "Did you mean 'rps'"),
        ("probabilities=maybe", "true or false"),
    ],
)
def test_bad_keys_are_refused(refused, word, message):
    assert message in refused(*QUICK, word)


def test_giving_the_labels_an_order_may_change_the_link_and_so_refits(run, frame):
    frame.assign(y=frame["y"].map(dict(enumerate("-pqrs")))).to_csv("t.csv", index=False)
    words = ("method=nmc", *FILE, "metric=log_loss")
    run(*words)
    assert "2 fitted" in run(*words, "dataset.order=[p,q,r,s]").out
