"""A continuous outcome, beside R's orm, and how well a model fits, beside R's lrm."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from numpy.testing import assert_allclose
from scipy.special import expit

from ornc_bench import infer
from ornc_bench.inference.goodness import bin_residuals, concordance

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "error::RuntimeWarning")
NEW = pd.DataFrame({"x": [-1.0, 1.5], "sex": ["f", "m"]})


@pytest.fixture(scope="module")
def measured(make_trial):
    def make(n_rows, decimals=9):
        rows, noise = make_trial(n_rows), np.random.default_rng(1).logistic(size=n_rows)
        hidden = 0.8 * rows["x"] + 0.6 * (rows["sex"] == "m") + noise
        return rows.assign(y=np.exp(2 + hidden / 4).round(decimals))

    return make


@pytest.mark.slow
def test_against_orm(measured, in_r):
    found = infer("y ~ x + sex", data=(rows := measured(1300)))
    code = """
        library(rms); d$y <- as.numeric(as.character(d$y))
        m <- orm(y ~ x + sex, data = d, x = TRUE, y = TRUE, eps = 1e-8, maxit = 50)
        new <- data.frame(x = c(-1, 1.5), sex = c("f", "m")); u <- predict(m, new)
        means <- Mean(m)(u, X = predict(m, new, type = "x"), conf.int = 0.95)
        list(coef = coef(m), errors = sqrt(diag(vcov(m, intercepts = c(1, 650)))),
            stats = as.list(m$stats), means = c(means), upper = c(attr(means, "limits")$upper),
            quartiles = c(Quantile(m)(0.75, u)),
            above = as.numeric(ExProb(m)(u, y = d$y[1])))"""
    theirs, ours = in_r(rows, code), pd.concat([found.thresholds, found.coefficients])
    assert_allclose(ours["estimate"] * np.repeat([-1, 1], [1299, 2]), theirs["coef"], atol=1e-5)
    assert_allclose(ours["std_error"].iloc[[0, 649, -2, -1]], theirs["errors"], rtol=1e-4)
    assert_allclose(
        found.fit_statistics[["lr_chi2", "r2_nagelkerke"]],
        [theirs["stats"][key] for key in ("Model L.R.", "R2")],
        rtol=1e-6,
    )
    means = found.predict(NEW, summary="mean")
    assert_allclose(means[["estimate", "high"]].T, [theirs["means"], theirs["upper"]], rtol=1e-5)
    assert_allclose(found.predict(NEW, summary=0.75)["estimate"], theirs["quartiles"], rtol=0.005)
    assert_allclose(
        found.predict(NEW, f">= {rows['y'][0]}")["estimate"], theirs["above"], atol=1e-5
    )
    assert found.covariance.index.tolist() == ["x", "sex[m]"]


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["link=cloglog", "scale=[x]"],
        ["link=cauchit"],
        ["dataset.weight=weight", "dataset.group=patient", "dataset.strata=site"],
    ],
)
def test_the_short_cuts_for_many_classes_change_no_answer(words, measured, monkeypatch):
    rows, words = measured(400), [*words, "contrast=sex"]
    plain = infer("y ~ x + sex", *words, data=rows)
    with monkeypatch.context() as patch:
        patch.setattr("ornc_bench.inference.cumulative._FEW_ROWS", 1000)
        expected = plain.marginal_effects, plain.means, plain.thresholds
    monkeypatch.setattr("ornc_bench.solvers.maximum_likelihood.MOST_DENSE", 10)
    quick = infer("y ~ x + sex", *words, data=rows)
    for ours, theirs in zip(
        (quick.marginal_effects, quick.means, quick.thresholds), expected, strict=True
    ):
        pd.testing.assert_frame_equal(ours, theirs, atol=1e-4)


def test_summaries_follow_from_the_classes_probabilities(make_trial):
    rows = make_trial().assign(y=lambda d: np.take(["", "none", "mild", "bad", "dire"], d["y"]))
    found = infer("y ~ x + sex", "dataset.order=[none,mild,bad,dire]", data=rows)
    chances = found.predict(NEW)["probability"].to_numpy().reshape(2, 4)
    assert_allclose(found.predict(NEW, "mean")["estimate"], chances @ [1, 2, 3, 4])
    assert_allclose(found.predict(NEW, "> mild")["estimate"], chances[:, 2:].sum(axis=1))
    medians = np.take(["none", "mild", "bad", "dire"], (chances.cumsum(axis=1) < 0.5).sum(axis=1))
    assert found.predict(NEW, 0.5)["estimate"].tolist() == medians.tolist()
    for summary, text in {50: "a quantile between 0 and 1", "> dire": "all on one side"}.items():
        with pytest.raises(ValueError, match=text):
            found.predict(NEW, summary)


@pytest.mark.slow
def test_the_intervals_of_quantiles_hold_the_truth():
    rng, hits = np.random.default_rng(0), []
    for _ in range(150):
        x = rng.normal(size=200)
        found = infer("y ~ x", data=pd.DataFrame({"x": x, "y": x + rng.logistic(size=200)}))
        low, high = found.predict(pd.DataFrame({"x": [0.5]}), 0.75).iloc[0][["low", "high"]]
        hits.append(low <= 0.5 + np.log(3) <= high)
    assert 0.9 < np.mean(hits) < 0.99


def test_no_table_has_a_row_or_a_column_for_each_value(cli, measured):
    (rows := measured(1500)).to_csv("rows.csv", index=False)
    NEW.to_csv("new.csv", index=False)
    result = cli("infer", "y ~ x * sex", "dataset.path=rows.csv", "at=new.csv", "out=out")
    assert (result.status, result.err) == (0, "")
    assert "1500 values, from" in result.out
    assert len(result.out.splitlines()) < 90
    assert max(len(pd.read_csv(path)) for path in Path("out").glob("*.csv")) < 40
    facts = yaml.safe_load(Path("out/analysis.yaml").read_text())
    assert (facts["classes"], facts["n_classes"]) == (None, 1500)
    assert pd.read_csv("out/marginal_effects.csv")["class"][0] == "mean"
    with pytest.raises(ValueError, match='Give summary="mean"'):
        infer("y ~ x", data=rows).predict(NEW)


def test_random_terms_take_hundreds_of_values_and_say_so_of_more(measured):
    formula = "y ~ x + (1 | site)"
    found = infer(
        formula,
        data=measured(300, decimals=1).assign(y=lambda d: d["y"] * (1 + (d["site"] < "s4"))),
    )
    assert found.coefficients.loc["x", "low"] < 0.8 < found.coefficients.loc["x", "high"]
    assert found.marginal_effects["std_error"].gt(0).all()
    with pytest.raises(ValueError, match="under 1000 values, and it has 1100"):
        infer(formula, data=measured(1100))
    with pytest.raises(ValueError, match="the limit is 20000"):
        infer("y ~ x", data=measured(20_100))


def test_the_fit_statistics_and_residuals_against_lrm(make_trial, in_r):
    found = infer("y ~ x + arm", data=(rows := make_trial()))
    code = """
        m <- rms::lrm(y ~ x + arm, data = d, x = TRUE, y = TRUE)
        list(stats = as.list(m$stats), residuals = c(resid(m, "li.shepherd")))"""
    theirs = in_r(rows, code)
    expected = [theirs["stats"][key] for key in ("C", "R2", "Model L.R.", "d.f.", "P")]
    assert_allclose(found.fit_statistics, expected, atol=5e-4)
    assert_allclose(found.residuals, theirs["residuals"], atol=1e-4)


@pytest.mark.parametrize("n_classes", [2, 5, 60])
def test_the_c_index_counts_every_pair(n_classes):
    rng = np.random.default_rng(0)
    ranks, weights = rng.integers(n_classes, size=200), rng.random(200)
    scores = (ranks / n_classes + rng.normal(size=200)).round(1)
    pairs = np.outer(weights, weights) * (ranks[:, None] > ranks)
    expected = np.average((np.sign(scores[:, None] - scores) + 1) / 2, weights=pairs)
    assert concordance(scores, ranks, weights) == pytest.approx(expected)


def test_residuals_and_shares_show_what_the_model_lacks(make_trial):
    rows = make_trial(3000, spread=1)
    rows["y"] = (rows["y"] + (rows["age"].sub(50).abs() > 20)).clip(upper=4)
    found = infer("y ~ x + age + sex", data=rows)
    of_x, of_age = (np.abs(each.means / each.errors).max() for each in bin_residuals(found.model))
    assert of_x < 3.5 < 5 < of_age
    men, shares = rows.query("sex == 'm'"), found.shares.query("level == 'm'")
    scores = men[["x", "age"]].assign(m=1).to_numpy() @ found.coefficients["estimate"].to_numpy()
    below = expit(found.thresholds["estimate"].to_numpy() - scores[:, None]).mean(axis=0)
    assert_allclose(shares["fitted"], np.diff(below, prepend=0, append=1))
    assert_allclose(shares["observed"], men["y"].value_counts(normalize=True).sort_index())


def test_counts_give_the_figures_of_repeated_rows(make_trial):
    rows = make_trial()
    counted = infer(
        "y ~ x + sex",
        "dataset.weight=count",
        "dataset.weight_kind=counts",
        "contrast=sex",
        data=rows,
    )
    repeated = infer(
        "y ~ x + sex",
        "contrast=sex",
        "dataset.as_is=[x]",
        data=rows.loc[rows.index.repeat(rows["count"]), ["y", "x", "sex"]],
    )
    assert_allclose(counted.fit_statistics, repeated.fit_statistics)
    assert_allclose(counted.means, repeated.means)


def test_values_far_from_zero_keep_their_names_apart(measured):
    rows = measured(300)
    near, far = (infer("y ~ sex", "by=sex", data=rows.assign(y=rows["y"] + k)) for k in (0, 1e6))
    assert_allclose(far.means.filter(like="P("), near.means.filter(like="P("))
