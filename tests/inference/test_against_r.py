"""Every kind of model beside R's ordinal, rms and emmeans."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from ornc_bench import infer

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
FIT = "list(ll = c(logLik(m)), estimates = coef(m), errors = sqrt(diag(vcov(m)))[seq(coef(m))])"


def assert_same_fit(analysis, theirs, tolerance=1e-4, order=slice(None), signs=1):
    ours = pd.concat([analysis.thresholds, analysis.coefficients]).iloc[order]
    assert analysis.log_likelihood == pytest.approx(theirs["ll"], abs=tolerance)
    assert_allclose(signs * ours["estimate"], theirs["estimates"], atol=1e-3)
    assert_allclose(ours["std_error"], theirs["errors"], rtol=0.01)


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog", "loglog"])
def test_links(link, make_trial, in_r):
    analysis = infer("y ~ x + arm * sex", f"link={link}", data=(rows := make_trial()))
    theirs = in_r(
        rows, f"m <- clm(y ~ x + arm * sex, data = d, link = '{link}'); c({FIT}, aic = AIC(m))"
    )
    assert_same_fit(analysis, theirs)
    assert analysis.aic == pytest.approx(theirs["aic"], abs=2e-4)


def test_the_cauchit(make_trial, in_r):
    """clm's own figure is a little low, as if the Cauchy distribution ended at 100000."""
    analysis = infer("y ~ x + arm", "link=cauchit", data=(rows := make_trial()))
    code = f"""
        m <- clm(y ~ x + arm, data = d, link = "cauchit")
        u <- model.matrix(~ x + arm, d)[, -1] %*% m$beta; k <- as.integer(d$y)
        ll <- function(end) sum(log(
            pcauchy(c(m$alpha, end)[k] - u) - pcauchy(c(-end, m$alpha)[k] - u)))
        c({FIT}, exact = ll(Inf), cut_off = ll(1e5))"""
    theirs = in_r(rows, code)
    assert theirs["ll"] == pytest.approx(theirs["cut_off"], abs=1e-8)
    assert_same_fit(analysis, theirs | {"ll": theirs["exact"]})


@pytest.mark.parametrize(
    "terms",
    [
        "bs(age, df=5) + sex",
        "ns(age, df=3) * sex",
        "ns(age, knots=c(40, 60)) + bs(x, degree=2, knots=0)",
        "poly(x, 3) + log(age) + scale(weight)",
        "I(x^2) + I(age > 50) + sqrt(age):x + I(arm == 'b')",
        "I((age > 60) + (x > 0) * (age > 30) - ((x > 1) | (sex == 'm')))",
        "factor(count) + (x + age + sex)^2",
    ],
)
def test_transformations(terms, make_trial, in_r):
    analysis = infer(f"y ~ {terms}", data=(rows := make_trial()))
    assert_same_fit(analysis, in_r(rows, f"m <- clm(y ~ {terms}, data = d); {FIT}"))


def test_a_reference_level(make_trial, in_r):
    analysis = infer("y ~ arm * x", "reference={arm:c}", data=(rows := make_trial()))
    assert list(analysis.coefficients.index) == ["arm[a]", "arm[b]", "x", "arm[a]:x", "arm[b]:x"]
    code = f"d$arm <- relevel(d$arm, 'c'); m <- clm(y ~ arm * x, data = d); {FIT}"
    assert_same_fit(analysis, in_r(rows, code))


@pytest.mark.parametrize("link", ["logit", "cloglog"])
def test_nominal_and_scale(link, make_trial, in_r):
    words = "nominal=[arm]", "scale=[sex,x]", f"link={link}"
    analysis = infer("y ~ x + sex + arm", *words, data=(rows := make_trial(600, spread=0.5)))
    code = f"m <- clm(y ~ x + sex, ~ sex + x, ~ arm, data = d, link = '{link}'); {FIT}"
    # clm lists the nominal effects first, and adds them to the thresholds.
    order, signs = np.r_[0:3, 5:11, 3:5, 11:13], np.repeat([1, -1, 1], [3, 6, 4])
    assert_same_fit(analysis, in_r(rows, code), order=order, signs=signs)


def test_counts(make_trial, in_r):
    words = "dataset.weight=count", "dataset.weight_kind=counts"
    analysis = infer("y ~ x + arm", *words, data=(rows := make_trial()))
    code = f"m <- clm(y ~ x + arm, data = d, weights = count); {FIT}"
    assert_same_fit(analysis, in_r(rows, code))


def assert_same_deviations(analysis, theirs):
    ours = analysis.variances.sort_values("n_groups", ascending=False)["std_dev"]
    assert_allclose(ours, theirs["deviations"], atol=1e-3)


MIXED = f"c({FIT}, deviations = list(unname(unlist(m$ST))))"


@pytest.mark.parametrize(
    ("words", "arguments"),
    [
        ([], "nAGQ = 25"),
        (["nodes=1"], "nAGQ = 1"),
        (["nodes=3", "link=probit"], "nAGQ = 3, link = 'probit'"),
        (["dataset.weight=count", "dataset.weight_kind=counts"], "nAGQ = 25, weights = count"),
    ],
)
def test_a_random_intercept(words, arguments, make_trial, in_r):
    formula, rows = "y ~ x + sex + (1 | patient)", make_trial(150, patient_sd=1.3)
    analysis = infer(formula, *words, data=rows)
    theirs = in_r(rows, f"m <- clmm({formula}, data = d, {arguments}); {MIXED}")
    assert_same_fit(analysis, theirs)
    assert_same_deviations(analysis, theirs)


@pytest.mark.parametrize(
    ("link", "cdf"),
    [("cloglog", "1 - exp(-exp(z))"), ("loglog", "exp(-exp(-z))"), ("cauchit", "pcauchy(z)")],
)
def test_a_random_intercept_against_plain_integration(link, cdf, make_trial, in_r):
    """clmm 2022.11.16 takes each log-log link for the other, and fails on the cauchit."""
    rows = make_trial(100, patient_sd=1.3)
    analysis = infer("y ~ x + (1 | patient)", f"link={link}", data=rows)
    point = [*analysis.thresholds["estimate"], *analysis.coefficients["estimate"]]
    code = f"""
        cdf <- function(z) {cdf}; k <- as.integer(d$y)
        ll <- function(p) sum(sapply(split(seq(k), d$patient), function(i) {{
            below <- function(cuts, b) cdf(outer(cuts[k[i]] - p[4] * d$x[i], p[5] * b, "-"))
            chance <- function(b)
                apply(below(c(p[1:3], Inf), b) - below(c(-Inf, p[1:3]), b), 2, prod)
            log(integrate(function(b) dnorm(b) * chance(b), -9, 9, abs.tol = 0)$value)
        }}))
        p <- c{(*point, float(analysis.variances["std_dev"].iloc[0]))}
        slopes <- apply(diag(5) / 1000, 1, function(h) 500 * (ll(p + h) - ll(p - h)))
        list(ll = ll(p), slopes = slopes)"""
    theirs = in_r(rows, code)
    assert analysis.log_likelihood == pytest.approx(theirs["ll"], abs=1e-4)
    assert_allclose(theirs["slopes"], 0, atol=2e-3)


@pytest.mark.parametrize("random", ["(1 | patient) + (1 | rater)", "(1 | site/patient)"])
@pytest.mark.slow
def test_crossed_and_nested_intercepts(random, make_trial, in_r):
    rows = make_trial(240, patient_sd=1, rater_sd=1)
    rows["y"] = (rows["y"] + rows["site"].isin(["s1", "s2", "s5"])).clip(upper=4)
    analysis = infer(formula := f"y ~ x + {random}", data=rows)
    theirs = in_r(rows, f"m <- clmm({formula}, data = d); {MIXED}")
    assert_same_fit(analysis, theirs, tolerance=1e-3)
    assert_same_deviations(analysis, theirs)


def test_a_random_intercept_with_nominal_and_scale(make_trial, in_r):
    rows = make_trial(200, patient_sd=1)
    analysis = infer("y ~ x + sex + (1 | patient)", "nominal=[sex]", "scale=[x]", data=rows)
    code = """
        m <- clmm2(y ~ x, ~ x, ~ sex, random = patient, data = d, nAGQ = 15, Hess = TRUE)
        list(ll = c(logLik(m)), estimates = coef(m)[1:8], errors = sqrt(diag(vcov(m)))[1:8])"""
    order, signs = np.r_[0:3, 4:7, 3, 7], np.repeat([1, -1, 1], [3, 3, 2])
    assert_same_fit(analysis, in_r(rows, code), order=order, signs=signs)


def test_clustered_errors(make_trial, in_r):
    analysis = infer(
        "y ~ x + arm", "dataset.group=patient", data=(rows := make_trial(patient_sd=1.5))
    )
    code = """
        m <- rms::robcov(rms::lrm(y ~ x + arm, data = d, x = TRUE, y = TRUE), d$patient)
        list(ll = c(logLik(m)), estimates = coef(m), errors = sqrt(diag(vcov(m))))"""
    assert_same_fit(analysis, in_r(rows, code), signs=np.repeat([-1, 1], 3))


def test_survey_weights(make_trial, in_r):
    """rms has no survey weights, but a row of weight 3 is a cluster of three copies."""
    rows = make_trial().assign(weight=lambda frame: frame["count"] / 2)
    analysis = infer("y ~ x + arm", "dataset.weight=weight", data=rows)
    code = """
        row <- rep(seq_len(nrow(d)), d$count)
        m <- rms::robcov(rms::lrm(y ~ x + arm, data = d[row, ], x = TRUE, y = TRUE), row)
        list(ll = c(logLik(m)) / 2, estimates = coef(m), errors = sqrt(diag(vcov(m))))"""
    assert_same_fit(analysis, in_r(rows, code), signs=np.repeat([-1, 1], 3))
    assert np.isnan(analysis.aic)


def test_profile_intervals(make_trial, in_r):
    words = "intervals=profile", "confidence=0.9", "scale=[sex]"
    analysis = infer("y ~ x + arm", *words, data=(rows := make_trial(80)))
    theirs = in_r(rows, "confint(clm(y ~ x + arm, ~ sex, data = d), level = 0.9)")
    assert_allclose(analysis.coefficients[["low", "high"]], theirs, atol=1e-3)


def test_the_profile_interval_of_a_deviation(make_trial, in_r):
    rows = make_trial(100, patient_sd=1.5)
    analysis = infer("y ~ x + (1 | patient)", "intervals=profile", "nodes=7", data=rows)
    low, high = analysis.variances[["low", "high"]].iloc[0]
    code = f"""sapply(c({low}, {high}), function(sd)
        c(logLik(clmm2(y ~ x, random = patient, data = d, nAGQ = 7, sdFixed = sd))))"""
    assert_allclose(2 * (analysis.log_likelihood - np.array(in_r(rows, code))), 3.8415, atol=1e-3)


def assert_same_tests(ours, theirs):
    theirs = pd.DataFrame(theirs).set_index("_row").drop("<none>")
    assert_allclose(ours.loc[theirs.index], theirs[["Df", "LRT", "Pr(>Chi)"]], atol=2e-4)


def test_the_tests_of_terms_and_of_proportional_odds(make_trial, in_r):
    formula, rows = "y ~ arm * sex + x + x:sex + ns(age, df = 2)", make_trial(900)
    analysis = infer(formula, data=rows)
    names = {"sex:x": "x:sex", "ns(age, df = 2)": "ns(age, df=2)"}
    code = f"""
        m <- clm({formula}, data = d)
        list(highest = drop1(m, test = "Chisq"), nominal = nominal_test(m), arm = drop1(
            update(m, . ~ . - arm:sex), "arm", test = "Chisq"))"""
    theirs = {
        key: [row | {"_row": names.get(row["_row"], row["_row"])} for row in table]
        for key, table in in_r(rows, code).items()
    }
    assert_same_tests(analysis.term_tests, theirs["highest"])
    assert_same_tests(analysis.term_tests, theirs["arm"])
    assert len(theirs["nominal"]) == 1 + len(analysis.proportional_odds)
    # nominal_test leaves sex alone in x:sex, so its figure depends on where x has its zero.
    assert_same_tests(analysis.proportional_odds, theirs["nominal"][:-1])
    code = f"c(logLik(clm({formula}, nominal = ~ x * sex, data = d)))"
    gain = in_r(rows, f"list(ll = {code})")["ll"] - analysis.log_likelihood
    assert analysis.proportional_odds.loc["x:sex", "statistic"] == pytest.approx(2 * gain, abs=1e-4)


def test_proportional_odds_with_empty_cells_at_the_ends(make_trial, in_r):
    rows = make_trial(900).query("not (sex == 'm' and y == 1 or sex == 'f' and y == 4)")
    theirs = in_r(rows, "nominal_test(clm(y ~ x + sex, data = d))")
    assert_same_tests(infer("y ~ x + sex", data=rows).proportional_odds, theirs)


def test_the_comparison_of_two_fits(make_trial, in_r):
    analysis = infer("y ~ ns(age, df=3) + x", "compare=y ~ age", data=(rows := make_trial()))
    code = "anova(clm(y ~ age, data = d), clm(y ~ ns(age, df = 3) + x, data = d))"
    theirs = pd.DataFrame(in_r(rows, code))[
        ["no.par", "logLik", "AIC", "df", "LR.stat", "Pr(>Chisq)"]
    ]
    assert_allclose(analysis.comparison.drop(columns="model"), theirs, atol=2e-4)


@pytest.mark.parametrize(
    ("random", "words", "call"),
    [
        ("", ["link=probit"], "clm({}, data = d, link = 'probit')"),
        ("", ["scale=[sex]"], "clm({}, ~ sex, data = d)"),
        ("+ (1 | patient)", ["nodes=1"], "clmm({}, data = d)"),
    ],
)
def test_probabilities_at_given_rows(random, words, call, make_trial, in_r):
    formula, rows = f"y ~ sex * age {random}", make_trial(150, patient_sd=1)
    new = pd.DataFrame({"sex": ["f", "m", "f", "m"], "age": [30, 30, 65, 65]})
    code = f"""
        m <- {call.format(formula)}
        grid <- emmeans::emmeans(m, ~ y + sex + age, mode = "prob", at = list(age = c(30, 65)))
        as.data.frame(grid)[c("prob", "SE")]"""
    theirs, ours = pd.DataFrame(in_r(rows, code)), infer(formula, *words, data=rows).predict(new)
    assert_allclose(ours["probability"], theirs["prob"], atol=1e-4)
    assert_allclose(ours["std_error"], theirs["SE"], rtol=0.01)


def test_the_intervals_of_probabilities_under_nominal(make_trial, in_r):
    analysis = infer("y ~ ns(age, df=2) + sex", "nominal=[sex]", data=(rows := make_trial()))
    code = """
        m <- clm(y ~ ns(age, df = 2), nominal = ~ sex, data = d)
        predict(m, data.frame(age = c(25, 95), sex = c("f", "m")), interval = TRUE)"""
    theirs, ours = (
        in_r(rows, code),
        analysis.predict(pd.DataFrame({"age": [25, 95], "sex": ["f", "m"]})),
    )
    for own, other in {"probability": "fit", "low": "lwr", "high": "upr"}.items():
        assert_allclose(ours[own], np.ravel(theirs[other]), atol=1e-4)


def test_average_marginal_effects(make_trial, in_r):
    rows = make_trial(120)
    effects = infer("y ~ sex * x + I(x^2)", data=rows).marginal_effects
    code = """
        m <- clm(y ~ sex * x + I(x^2), data = d)
        effects <- function(point) {
            m$alpha[] <- m$Theta[] <- point[1:3]; m$beta[] <- point[-(1:3)]
            m$coefficients[] <- point
            at <- function(...) colMeans(predict(m, transform(d[c("sex", "x")], ...))$fit)
            c(at(sex = "m") - at(sex = "f"), (at(x = x + 1e-4) - at(x = x - 1e-4)) / 2e-4)
        }
        slopes <- numDeriv::jacobian(effects, coef(m), method = "simple")
        list(effects = effects(coef(m)), errors = sqrt(diag(slopes %*% vcov(m) %*% t(slopes))))"""
    theirs = in_r(rows, code)
    assert list(effects["change"].unique()) == ["f to m", "slope"]
    assert_allclose(effects["estimate"], theirs["effects"], atol=1e-5)
    assert_allclose(effects["std_error"], theirs["errors"], rtol=0.01)
