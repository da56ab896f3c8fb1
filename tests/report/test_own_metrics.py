"""The newer metrics against scikit-learn's, and a user's own metric in every command."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as theirs

import ornc_bench
from ornc_bench.learning.metrics import METRICS

pytestmark = pytest.mark.filterwarnings("ignore")
QUICK = ("dataset=machine_cpu", "kernel=linear", "protocol.trials=2")
KAPPA = "_target_: sklearn.metrics.cohen_kappa_score\nhigher_is_better: true\nweights: linear\n"
FUNCTIONS = """
import numpy as np

def brier(true, probabilities):
    return ((probabilities - np.eye(probabilities.shape[1])[true]) ** 2).sum(axis=1).mean()

def undefined(true, predicted):
    return float("nan")
"""


@pytest.fixture
def mine(checkout):
    shutil.copytree(checkout / "examples", "mine")
    Path("mine/functions.py").write_text(FUNCTIONS)
    Path("mine/metric/kappa.yaml").write_text(KAPPA)
    brier = "_target_: functions.brier\nhigher_is_better: false\nreads: probabilities\n"
    Path("mine/metric/brier.yaml").write_text(brier)
    return ("-cd", "mine")


@pytest.mark.parametrize("seed", range(5))
def test_rmse_and_macro_f1_are_those_of_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    true, predicted, weights = rng.choice([0, 1, 4], 30), rng.choice([0, 1, 2], 30), rng.random(30)
    assert METRICS["rmse"].score(true, predicted, weights) == pytest.approx(
        theirs.root_mean_squared_error(true, predicted, sample_weight=weights)
    )
    assert METRICS["macro_f1"].score(true, predicted, weights) == pytest.approx(
        theirs.f1_score(true, predicted, average="macro", sample_weight=weights)
    )


def test_the_calibration_error_of_a_known_case():
    # Four rows say 0.9 and half are right. Two say 0.6, and both are.
    probabilities = np.array([[0.9, 0.1]] * 4 + [[0.4, 0.6]] * 2)
    true = np.array([0, 0, 1, 1, 1, 1])
    assert METRICS["ece"].score(true, probabilities) == pytest.approx((4 * 0.4 + 2 * 0.4) / 6)
    weights = np.array([9, 9, 1, 1, 0, 0.0])
    assert METRICS["ece"].score(true, probabilities, weights) == pytest.approx(0)


def kappas(folder):
    answers = ornc_bench.load_results(folder).predictions.values()
    return [theirs.cohen_kappa_score(a.true, a.predicted, weights="linear") for a in answers]


def test_it_is_shown_and_tuned_for_and_its_run_needs_no_code_later(run, cli, mine):
    result = run(*mine, "method=svor_imc,median", *QUICK, "metric=kappa,brier", "tune_metric=kappa")
    assert result.trials["kappa"].tolist() == pytest.approx(kappas("out"))
    assert result.trials["brier"].between(0.5, 1).all()
    search = pd.read_csv("out/search_results.csv").query("id == 0")
    assert search.loc[search["score"].idxmax(), "method.C"] == result.trials["method.C"][0]
    before = Path("out/table.md").read_text()
    assert before.index("**") < before.index("0.000")  # the higher kappa is the best
    shutil.rmtree("mine")
    assert cli("export", "out").status == 0
    assert Path("out/table.md").read_text() == before
    assert ornc_bench.load_results("out").score("kappa").tolist() == pytest.approx(kappas("out"))


def test_export_scores_a_finished_run_by_a_new_or_changed_metric(run, cli, refused, mine):
    run("method=kdlor", *QUICK)
    assert "Unknown metric 'kappa'" in refused("export", "out", "metric=kappa")
    assert "probabilities=true" in refused(*mine, "export", "out", "metric=brier")
    assert "Repeat this one" in refused(
        *mine, "export", "out", "metric=kappa", "bundle=true", "out=b"
    )
    assert cli(*mine, "export", "out", "metric=kappa").status == 0
    assert pd.read_csv("out/table.csv")["KDLOR mean"][0] == pytest.approx(
        np.mean(kappas("out")), abs=1e-5
    )


def test_two_versions_of_a_metric_never_share_a_table(run, cli, refused, mine):
    run(*mine, "method=kdlor", *QUICK, "metric=kappa", out="a")
    Path("mine/metric/kappa.yaml").write_text(KAPPA.replace("linear", "quadratic"))
    run(*mine, "method=pom", *QUICK, "metric=kappa", out="b")
    assert "not all scored by the same kappa" in cli("export", "a", "b", "out=both").out
    assert "the metric kappa" in refused("export", "a", "bundle=true", "out=bundle")
    assert cli(*mine, "export", "a", "b", "metric=kappa", "out=both").status == 0
    quadratic = ornc_bench.load_results("a").score("qwk").mean()
    assert pd.read_csv("both/table.csv")["KDLOR mean"][0] == pytest.approx(quadratic, abs=1e-5)


def test_it_picks_a_model_and_scores_new_rows(cli, mine, checkout):
    table = checkout / "datasets/pain_trial.csv"
    words = ("dataset=file", f"dataset.path={table}", "dataset.target=pain", "protocol.trials=2")
    words += ("dataset.order=[none,mild,moderate,severe]",)
    words += ("dataset.skip_missing_target=true", "method=pom,median", "jobs=1", "out=model")
    result = cli("fit", *mine, *words, "metric=brier,far_off")
    assert result.status == 0, result.err
    assert list(ornc_bench.load_model("model").held_out)[:2] == ["brier", "far_off"]
    assert cli("predict", "model", table, "by=arm", "out=p.csv").status == 0
    assert "Far off in percent" in cli("predict", *mine, "model", table, "metric=far_off").err


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a", "_target_: functions.brier", "needs higher_is_better"),
        ("a", "higher_is_better: true", "needs a _target_"),
        ("a", KAPPA.replace("cohen_", ""), "cannot import"),
        ("a", KAPPA.replace("weights", "wieghts"), "Did you mean 'weights'"),
        ("a", KAPPA + "reads: scores", "one of ranks, probabilities"),
        ("a", KAPPA.replace("linear", "cubic"), "The metric a failed"),
        ("a", "_target_: functions.undefined\nhigher_is_better: true", "gave nan"),
        ("mae", KAPPA, "already means something else"),
        ("status", KAPPA, "already means something else"),
    ],
)
def test_a_bad_file_is_named(cli, mine, name, text, message):
    Path(f"mine/metric/{name}.yaml").write_text(text)
    result = cli(*mine, "method=median", *QUICK, f"metric={name}", "jobs=1", "out=out")
    assert (result.status, message in result.err) == (2, True), result.err


def test_weights_are_never_ignored(mine):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"x": rng.random(60), "w": rng.random(60), "y": rng.integers(3, size=60)})
    words = ("method=median", "dataset.weight=w", "protocol.trials=1", "jobs=1")
    results = ornc_bench.run(*mine, *words, "metric=far_off", data=frame)
    assert results.score("far_off")[0] == pytest.approx(100 - results.score("off_by_one")[0])
    with pytest.raises(ValueError, match="takes no sample_weight"):
        ornc_bench.run(*mine, *words, "metric=brier", data=frame)
