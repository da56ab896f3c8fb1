"""Random slopes, beside R's clmm and against plain integration."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.special import expit

from ornc_bench import infer
from ornc_bench.common.errors import InputError
from scripts.bench.features import Shape, draw_table

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "error::RuntimeWarning")


def visits(n_patients=40, seed=0, slope_sd=0.25):
    rng, n_rows = np.random.default_rng(seed), 6 * n_patients
    patient, week = np.divmod(np.arange(n_rows), 6)
    rows = pd.DataFrame({"week": 2 * week, "arm": patient % 2, "x": rng.normal(size=n_rows)})
    start, slope = rng.normal(size=(2, n_patients))[:, patient] * [[1.5], [slope_sd]]
    rater = rng.integers(8, size=n_rows)
    hidden = start + (slope - 0.1 * rows["arm"]) * rows["week"] + rng.normal(size=8)[rater] / 2
    y = np.searchsorted([-1.5, 0, 1.5], hidden + rng.logistic(size=n_rows))
    return rows.assign(
        y=y, patient=[f"p{each:02}" for each in patient], rater=[f"r{r}" for r in rater]
    )


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("(1 + week | patient)", None),
        ("(0 + week | patient)", None),
        ("(1 + week || patient)", "(1 | patient) + (0 + week | patient)"),
        ("(week | patient) + (1 | rater)", None),
    ],
)
@pytest.mark.slow
def test_against_clmm(ours, theirs, in_r):
    found = infer(f"y ~ arm * week + {ours}", data=(rows := visits()))
    code = f"""
        m <- clmm(y ~ arm * week + {theirs or ours}, data = d); v <- VarCorr(m)
        list(ll = c(logLik(m)), estimates = coef(m), errors = sqrt(diag(vcov(m)))[seq(coef(m))],
            deviations = I(unname(unlist(lapply(v, attr, "stddev")))),
            correlations = I(unname(unlist(lapply(v, function(a) cov2cor(a)[upper.tri(a)])))))"""
    theirs, fixed = in_r(rows, code), pd.concat([found.thresholds, found.coefficients])
    assert found.log_likelihood == pytest.approx(theirs["ll"], abs=1e-3)
    assert_allclose(fixed["estimate"], theirs["estimates"], atol=2e-3)
    assert_allclose(fixed["std_error"], theirs["errors"], rtol=0.01)
    assert_allclose(sorted(found.variances["std_dev"]), sorted(theirs["deviations"]), atol=2e-3)
    assert_allclose(found.correlations["correlation"], theirs["correlations"], atol=2e-3)


@pytest.mark.slow
def test_the_groups_own_effects_are_clmms_and_stay_out_of_the_folder(in_r):
    found = infer("y ~ week + (week | patient)", "out=out", data=(rows := visits()))
    theirs = pd.DataFrame(in_r(rows, "ranef(clmm(y ~ week + (week | patient), data = d))$patient"))
    ours = found.group_effects.pivot_table("estimate", "level", "term")
    assert_allclose(ours, theirs.set_index("_row").loc[ours.index], atol=2e-3)
    assert not any("p07" in path.read_text() for path in Path("out").glob("*.[cy]*"))
    assert pd.read_csv("out/variances.csv")["group"].tolist() == ["patient", "week | patient"]


def test_the_answers_do_not_depend_on_the_slopes_origin_or_unit():
    rows, formula = visits(), "y ~ week + (week | patient)"
    first, scaled, moved = (
        infer(formula, data=rows.assign(week=week))
        for week in (rows["week"], 1e4 * rows["week"], 2020 + rows["week"])
    )
    assert moved.log_likelihood == pytest.approx(first.log_likelihood, abs=1e-6)
    assert_allclose(moved.variances.iloc[1], first.variances.iloc[1], rtol=1e-3)
    assert_allclose(
        scaled.variances["std_error"] * [1, 1e4], first.variances["std_error"], rtol=1e-3
    )
    assert_allclose(scaled.correlations.iloc[:, 3:], first.correlations.iloc[:, 3:], atol=1e-3)


def test_marginal_effects_and_the_errors_of_deviations_follow_the_covariance():
    """The parameters here are those that are shown: deviations and a correlation."""
    found = infer("y ~ arm + (week | patient)", data=(rows := visits()))
    (nodes, weights), weeks = np.polynomial.hermite_e.hermegauss(80), rows["week"].unique()

    def effects(point):
        cuts, (shift, start, slope, correlation) = point[:3], point[3:]
        spreads = np.sqrt(start**2 + 2 * correlation * start * slope * weeks + (slope * weeks) ** 2)
        sides = cuts - np.outer(spreads, nodes)[..., None]
        change = weights @ (expit(sides - shift) - expit(sides)).mean(axis=0) / weights.sum()
        return np.diff(change, prepend=0, append=0)

    shown = found.thresholds["estimate"], found.coefficients["estimate"], found.variances["std_dev"]
    point = np.concatenate([*shown, found.correlations["correlation"]])
    slopes = np.array([effects(point + h) - effects(point - h) for h in 1e-6 * np.eye(7)]) / 2e-6
    errors = np.sqrt(np.diag(slopes.T @ found.covariance.to_numpy() @ slopes))
    assert_allclose(
        found.marginal_effects[["estimate", "std_error"]].T, [effects(point), errors], atol=1e-5
    )


def test_a_slope_is_tested_against_the_model_without_it():
    words = ["compare=y ~ week + (1 | patient)"]
    found = infer("y ~ week + (week | patient)", *words, data=visits(slope_sd=0.15))
    df, statistic, p_value = found.term_tests.loc["(week | patient)"]
    assert (df, found.term_tests.index.tolist()) == (2, ["week", "(week | patient)"])
    assert p_value == pytest.approx(stats.chi2.sf(statistic, [1, 2]).mean())
    assert_allclose(found.comparison.iloc[1, -3:].tolist(), [df, statistic, p_value], atol=1e-6)
    apart = infer("y ~ week + (week || patient)", data=visits(slope_sd=0.15)).compare(found).iloc[1]
    assert apart["p_value"] == pytest.approx(stats.chi2.sf(apart["statistic"], 1))


def test_a_slope_alone_takes_quadrature_and_a_profile_interval():
    rows, words = visits(), ["nodes=25", "intervals=profile"]
    found = infer("y ~ week + (0 + week | patient)", *words, data=rows)
    point, nodes = found.model.fit.point, np.linspace(-7, 7, 1401)
    edges, deviation = np.r_[-np.inf, point[:3], np.inf], found.variances["std_dev"].iloc[0]
    scores = np.outer(point[3] + deviation * nodes, rows["week"])
    chances = expit(edges[rows["y"] + 1] - scores) - expit(edges[rows["y"]] - scores)
    by_patient = stats.norm.pdf(nodes) @ chances.reshape(len(nodes), -1, 6).prod(axis=2) / 100
    assert found.log_likelihood == pytest.approx(np.log(by_patient).sum(), abs=1e-4)
    wald = infer("y ~ week + (0 + week | patient)", words[0], data=rows).variances
    assert_allclose(found.variances[["low", "high"]], wald[["low", "high"]], rtol=0.03)


@pytest.mark.slow
def test_slopes_that_do_not_vary_always_have_an_answer_which_says_if_it_is_singular():
    n_singular = 0
    for seed in range(20):
        rows = visits(30, seed, slope_sd=0)
        found = infer("y ~ week + (week + x | patient)", data=rows)
        smaller = infer("y ~ week + (week | patient)", data=rows)
        assert found.log_likelihood > smaller.log_likelihood - 1e-5
        (correlation,) = smaller.correlations["correlation"]
        is_singular = any("is singular" in text for text in smaller.warnings)
        assert (
            is_singular == (not abs(correlation) < 1 - 1e-9) == smaller.correlations["low"].hasnans
        )
        assert np.isfinite(found.coefficients["std_error"]).all()
        n_singular += is_singular
    assert n_singular > 5


def test_a_bar_within_a_call_still_means_or():
    rows = visits()
    inside = infer("y ~ I(x + ((week > 4) | (arm > 0))) + (1 | patient)", data=rows)
    column = rows["x"] + ((rows["week"] > 4) | (rows["arm"] > 0))
    plain = infer("y ~ x + (1 | patient)", data=rows.assign(x=column))
    assert inside.log_likelihood == pytest.approx(plain.log_likelihood)


def test_groups_that_differ_far_more_than_their_rows_do_are_fitted():
    """As in a growth study, where a child's heights lie close to its own line."""
    rng, (child, age) = np.random.default_rng(0), np.divmod(np.arange(200), 8)
    start, rate = rng.normal(size=(2, 25))[:, child] * [[30], [1]]
    height = start + (4 + rate) * age + rng.logistic(size=200)
    rows = pd.DataFrame({"height": height, "age": age, "child": child})
    found = infer("height ~ age + (age | child)", data=rows)
    assert found.variances["std_dev"].iloc[0] > 20
    assert found.fit_statistics.notna().all()
    assert found.marginal_effects["estimate"][0] == pytest.approx(4, abs=0.8)


@pytest.mark.slow
def test_a_small_table_with_a_scale_gets_an_answer_or_a_clear_refusal():
    causes = set()
    for seed in range(25):
        try:
            infer("y ~ arm + x + week + (week | patient)", "scale=[x]", data=visits(5, seed))
        except InputError as error:
            causes.add("did not converge" in str(error))
    assert True in causes


def test_a_slope_that_does_not_vary_has_an_answer_beside_many_columns():
    numbers = " + ".join(f"x{place}" for place in range(40))
    found = infer(f"y ~ {numbers} + site + arm + (x0 | person)", data=draw_table(Shape(columns=40)))
    assert any("is singular" in text for text in found.warnings)
    assert np.isfinite(found.coefficients["std_error"]).all()
