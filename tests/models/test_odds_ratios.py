"""The odds ratios in a report of `pom`, against statsmodels."""

import html
import re

import numpy as np
import pandas as pd
import pytest
from statsmodels.miscmodels.ordinal_model import OrderedModel

import ornc_bench

pytestmark = pytest.mark.filterwarnings("ignore")
POM = ("method=pom", "protocol.trials=1")


def odds_ratios(page):
    """Each term's estimate and interval, with NaN for a blank."""
    rows = re.findall(r">([^<]+, (?:per|against) [^<]+)</td>(.*?)</tr>", page)
    return {
        html.unescape(term): [float(cell or "nan") for cell in re.findall(r"<td>(.*?)</td>", cells)]
        for term, cells in rows
    }


def theirs(X, y):
    fit = OrderedModel(y, X.astype(float), distr="logit").fit(method="newton", disp=0)
    return np.exp(np.c_[fit.params, fit.conf_int()][: X.shape[1]])


def trial(n_rows=400):
    rng = np.random.default_rng(0)
    arm = rng.choice(["control", "low", "treated"], n_rows, p=[0.2, 0.3, 0.5])
    dose = rng.uniform(0, 10, n_rows).round(2)
    latent = 0.3 * dose + 2 * (arm == "treated") + rng.logistic(size=n_rows)
    return pd.DataFrame({"dose": dose, "arm": arm, "y": np.searchsorted([1, 2.5, 4], latent)})


@pytest.mark.parametrize("declared", [None, ["low", "treated", "control"]])
def test_the_reference_is_the_first_level_and_not_the_commonest(fit, declared):
    frame = trial()
    if declared:
        frame["arm"] = pd.Categorical(frame["arm"], declared)
    base, *others = declared or ["control", "low", "treated"]
    found = odds_ratios(fit(*POM, data=frame).report)
    assert list(found) == ["dose, per unit", *(f"arm: {each}, against {base}" for each in others)]
    X = pd.get_dummies(frame[["dose", "arm"]], drop_first=True)
    np.testing.assert_allclose(list(found.values()), theirs(X, frame["y"]), rtol=2e-3)


def test_they_describe_the_model_that_predicts(fit):
    model = fit(*POM, data=trial().assign(dose=lambda rows: 1000 * rows["dose"]))
    rows = pd.DataFrame({"dose": [3000, 4000, 3000], "arm": ["control", "control", "treated"]})
    odds = 1 / model.predict_proba(rows)[:, 0] - 1
    found = odds_ratios(model.report)
    shown = found["dose, per 1000"][0], found["arm: treated, against control"][0]
    np.testing.assert_allclose(odds[1:] / odds[0], shown, rtol=2e-3)


@pytest.mark.parametrize("words", ["method.alpha=100", "preprocess=quantile"])
def test_they_are_not_shown_for_another_model(fit, words):
    page = fit(*POM, words, data=trial()).report
    assert not odds_ratios(page)
    assert "makes this model differ from a plain regression" in page


def test_a_kernel_has_none(fit):
    page = fit(*POM, "kernel=rbf", "kernel.width=1", "kernel.rank=9", data=trial()).report
    assert "Each column's effect" not in page


def test_a_confounder_with_gaps_is_not_filled_in(fit):
    rng = np.random.default_rng(1)
    severity = rng.normal(size=900).round(2)
    treated = (severity + rng.normal(size=900) > 0).astype(int)
    y = np.searchsorted([-1.5, 0, 1.5], 1.5 * severity + rng.logistic(size=900))
    frame = pd.DataFrame({"treated": treated, "severity": severity, "y": y})
    frame.loc[rng.random(900) < 0.4, "severity"] = np.nan
    page, complete = fit(*POM, data=frame).report, frame.dropna()
    expected = theirs(complete.iloc[:, :2], complete["y"])
    np.testing.assert_allclose(list(odds_ratios(page).values()), expected, rtol=2e-3)
    assert expected[0, 1] < 1 < expected[0, 2]
    assert f"the {len(complete)} complete rows of 900" in page


def test_of_a_full_set_of_dummies_one_is_the_reference(fit):
    frame = pd.get_dummies(trial(), dtype=int)
    page = fit(*POM, "dataset.target=y", data=frame).report
    expected = theirs(frame[["dose", "arm_control", "arm_low"]], frame["y"])
    np.testing.assert_allclose(list(odds_ratios(page).values()), expected, rtol=2e-3)
    assert "settle it: arm_treated" in page


@pytest.mark.parametrize("n_groups", [5, 50])
def test_the_estimate_stands_however_few_the_groups(fit, n_groups):
    frame = trial().assign(ward=np.arange(400) % n_groups)
    page = fit(*POM, "dataset.target=y", "dataset.group=ward", data=frame).report
    found = np.array(list(odds_ratios(page).values()))
    X = pd.get_dummies(frame[["dose", "arm"]], drop_first=True)
    np.testing.assert_allclose(found[:, 0], theirs(X, frame["y"])[:, 0], rtol=2e-3)
    assert np.isnan(found[:, 1:]).all() == ("sandwich" not in page) == (n_groups < 7)


@pytest.mark.parametrize("words", [[], ["dataset.group=ward"], ["dataset.weight=ward"]])
def test_the_figures_are_those_of_infer(fit, words):
    frame = trial().assign(ward=0.5 + np.arange(400) % 30) if words else trial()
    page = fit(*POM, "dataset.target=y", *words, data=frame).report
    analysis = ornc_bench.infer("y ~ dose + arm", *words, data=frame)
    expected = analysis.coefficients.filter(like="odds_ratio")
    np.testing.assert_allclose(list(odds_ratios(page).values()), expected, rtol=1e-3)
    for df, statistic, _ in analysis.proportional_odds.itertuples(index=False):
        assert f"<td>{df}</td><td>{statistic:.2f}</td>" in page


def test_a_level_that_separates_is_blank_and_the_others_stand(fit):
    frame = trial()
    is_special = (frame["y"] == 3) & (frame.index < 25)
    page = fit(*POM, data=frame.assign(arm=frame["arm"].mask(is_special, "special"))).report
    found, rest = odds_ratios(page), frame[~is_special]
    assert np.isnan(found.pop("arm: special, against control")).all()
    X = pd.get_dummies(rest[["dose", "arm"]], drop_first=True)
    np.testing.assert_allclose(list(found.values()), theirs(X, rest["y"]), rtol=2e-3)
