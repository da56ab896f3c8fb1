"""Imputing gaps, and pooling stacked imputations, beside R's mice."""

import shlex

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from scipy import stats

from ornc_bench import infer

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "error::RuntimeWarning")
FORMULA = "y ~ x + arm + sex + age"


def with_gaps(rows, seed=0):
    """Gaps in x that are likelier in high classes of men, and gaps in arm at random."""
    draws = np.random.default_rng(seed).random((2, len(rows)))
    is_lost = draws[0] < np.where((rows["y"] > 2) & (rows["sex"] == "m"), 0.7, 0.1)
    return rows.assign(x=rows["x"].mask(is_lost), arm=rows["arm"].mask(draws[1] < 0.15))


@pytest.fixture(scope="module")
def gappy(make_trial):
    rows = make_trial(600, visits=1)[["y", "x", "arm", "sex", "age", "weight"]]
    return with_gaps(rows.assign(age=(rows["age"] + 10 * rows["x"]) / 20))


IMPUTE = """
    library(mice); d$weight <- NULL; d$arm[d$arm == ""] <- NA; d$arm <- droplevels(d$arm)
    imputed <- mice(d, {}, seed = 1, printFlag = FALSE)
    fits <- with(imputed, MASS::polr(y ~ x + arm + sex + age, Hess = TRUE,
        control = list(reltol = 0)))
"""


def test_a_stacked_file_is_pooled_as_by_mice(gappy, in_r):
    code = """
        write.csv(complete(imputed, "long", include = TRUE), "long.csv", row.names = FALSE)
        estimates <- sapply(fits$analyses, coef)[2:3, ]; mean <- rowMeans(estimates)
        within <- solve(Reduce("+", lapply(fits$analyses, vcov))[2:3, 2:3] / 5)
        increase <- 1.2 * sum(diag(cov(t(estimates)) %*% within)) / 2
        list(pooled = pool(fits)$pooled[1:5, ],
            arm = c(mean %*% within %*% mean) / (2 * (1 + increase)))"""
    theirs = in_r(gappy, IMPUTE.format(5) + code)
    found = infer(FORMULA, "dataset.path=long.csv", "dataset.imputation=.imp")
    pooled, ours = pd.DataFrame(theirs["pooled"]), found.coefficients
    assert_allclose(ours["estimate"], pooled["estimate"], atol=1e-4)
    assert_allclose(ours["std_error"] ** 2, pooled["t"], rtol=1e-3)
    assert_allclose(ours["missing_information"], pooled["fmi"], atol=4e-3)
    assert_allclose(
        (ours["high"] - ours["estimate"]) / ours["std_error"],
        stats.t.ppf(0.975, pooled["df"]),
        rtol=1e-3,
    )
    assert found.term_tests.loc["arm", "statistic"] == pytest.approx(theirs["arm"], rel=1e-3)
    assert found.term_tests.loc["x", "p_value"] == pytest.approx(ours.loc["x", "p_value"])
    assert (found.n_rows, len(found.fits.models)) == (600, 5)
    assert "left out as the original" in str(found)
    with pytest.raises(ValueError, match=r"To go on, add: dataset.imputation=\.imp"):
        infer(FORMULA, "dataset.path=long.csv")


@pytest.mark.slow
def test_imputing_agrees_with_mice_within_its_monte_carlo_error(gappy, in_r):
    pooled = pd.DataFrame(in_r(gappy, IMPUTE.format(30) + "pool(fits)$pooled[1:5, ]"))
    ours = infer(FORMULA, "impute=60", data=gappy).coefficients.reset_index()
    distances, by_chance = abs(ours["estimate"] - pooled["estimate"]), np.sqrt(pooled["b"] / 20)
    # mice draws a category from a multinomial model, so arm differs by the method too.
    limits = np.where(ours["term"].str.startswith("arm"), ours["std_error"] / 4, 3 * by_chance)
    assert (distances < limits).all()
    assert_allclose(ours["std_error"], np.sqrt(pooled["t"]), rtol=0.1)


def test_it_mends_the_bias_of_complete_cases_also_in_an_interaction():
    rng = np.random.default_rng(0)
    x, is_male = rng.normal(size=20_000), rng.random(20_000) < 0.5
    y = 1 + np.searchsorted([-1, 0, 1], x * (0.3 + is_male) + rng.logistic(size=20_000))
    rows = with_gaps(pd.DataFrame({"y": y, "x": x, "sex": np.where(is_male, "m", "f"), "arm": 0}))
    complete, imputed = (
        infer("y ~ x * sex", *words, data=rows).coefficients["estimate"]
        for words in ([], ["impute=5"])
    )
    assert complete["sex[m]"] < -0.5
    assert_allclose(imputed, [0.3, 0, 1], atol=0.08)


def test_it_is_seeded_and_fills_in_only_values_that_occur(gappy):
    first, again, other = (infer(FORMULA, "impute=3", f"seed={n}", data=gappy) for n in (0, 0, 1))
    assert_frame_equal(first.coefficients, again.coefficients)
    assert not first.coefficients.equals(other.coefficients)
    for model in first.fits.models:
        filled = model.design.frame["x"].reset_index(drop=True)
        assert filled.isin(gappy["x"].dropna()).all()
        assert filled.mask(gappy["x"].isna()).equals(gappy["x"])


def test_a_patient_gets_one_value_of_what_never_varies_within_a_patient(make_trial):
    rows = make_trial(patient_sd=1)
    is_lost = (rows.index < 50) | (rows.index % 10 == 3)
    gaps = rows.assign(arm=rows["arm"].mask(is_lost), x=rows["x"].mask(rows.index % 8 == 0))
    found = infer("y ~ arm + x + (1 | patient)", "impute=3", "contrast=arm", data=gaps)
    for model in found.fits.models:
        arms = model.design.frame["arm"].astype(str)
        assert (arms.groupby(rows["patient"].to_numpy()).nunique() == 1).all()
        assert arms.tolist()[50:] == rows["arm"].tolist()[50:]
    assert_allclose(found.contrasts.drop(columns="p_holm"), found.coefficients[:2])
    assert found.term_tests["p_value"].lt(0.05).tolist()[1:] == [True, True]


def test_copies_of_a_table_with_no_gaps_give_its_own_estimates_and_errors(make_trial):
    rows = make_trial(600).assign(stratum=lambda d: d.index // 60)
    words = ["dataset.weight=weight", "dataset.group=patient", "dataset.strata=stratum"]
    words += ["subset=age > 30", "contrast=arm", "by=sex", "compare=y ~ x"]
    stacked = pd.concat([rows.assign(copy=number) for number in range(3)])
    one = infer("y ~ arm * sex + x", *words, data=rows)
    three = infer("y ~ arm * sex + x", *words, "dataset.imputation=copy", data=stacked)
    for name in ("coefficients", "contrasts", "differences", "means", "marginal_effects"):
        assert_frame_equal(
            *(getattr(each, name)[["estimate", "std_error"]] for each in (one, three))
        )
    assert_frame_equal(one.covariance, three.covariance)
    assert_allclose(one.comparison["statistic"], three.comparison["statistic"])
    assert_allclose(one.proportional_odds["p_value"], three.proportional_odds["p_value"], atol=0.01)
    assert_allclose(one.predict(rows[:3])["std_error"], three.predict(rows[:3])["std_error"])


def test_with_many_gaps_it_gives_the_command_that_imputes(cli, gappy):
    gappy.to_csv("my rows.csv", index=False)
    said = cli("infer", FORMULA, "dataset.path=my rows.csv", "out=first").out
    (command,) = (line for line in said.splitlines() if "impute=20" in line)
    second = cli(*shlex.split(command)[1:])
    assert second.out.startswith("600 rows used, none left out. Gaps (x ")
    assert "impute" not in str(infer("y ~ sex", data=gappy))


def test_rows_with_no_target_are_left_out_and_not_imputed(gappy):
    rows = gappy.assign(y=gappy["y"].mask(gappy.index % 5 == 0))
    found = infer(FORMULA, "impute=2", data=rows)
    assert (found.n_rows, found.n_left_out) == (480, 120)
    assert "impute=20 would not help" in str(infer("y ~ sex", data=rows))
    assert "nothing is imputed" in str(infer("y ~ sex", "impute=5", data=rows))


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (["intervals=profile"], "does not hold with imputations"),
        (["dataset.weight=n", "dataset.weight_kind=counts"], "a row for each person"),
        (["compare=y ~ rare"], "'rare' has 3 values, too few to impute"),
    ],
)
def test_what_cannot_be_imputed(words, text, gappy):
    rows = gappy.assign(n=2, rare=pd.Series([0.1, 0.5, 0.7]))
    with pytest.raises(ValueError, match=text):
        infer(FORMULA, "impute=2", *words, data=rows)


def test_the_original_is_known_by_its_gaps_in_any_column(make_trial):
    rows = make_trial()[["y", "x", "age"]]
    original = rows.assign(age=rows["age"].mask(rows.index % 3 == 0), copy=0)
    stacked = pd.concat([original, *(rows.assign(copy=number) for number in (1, 2))])
    found = infer("y ~ x", "dataset.imputation=copy", "subset=age > 50", data=stacked)
    assert (len(found.fits.models), found.n_rows) == (2, (rows["age"] > 50).sum())
    with pytest.raises(ValueError, match="the original and one imputation"):
        infer("y ~ x", "dataset.imputation=copy", data=stacked.query("copy < 2"))
