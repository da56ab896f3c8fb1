"""Strata and subsets, beside R's survey."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from scipy import stats

from ornc_bench import infer

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "error::RuntimeWarning")
WEIGHTS, CLUSTERS, STRATA = "dataset.weight=weight", "dataset.group=psu", "dataset.strata=stratum"


@pytest.fixture(scope="module")
def survey(make_trial):
    """Ten strata of three clusters, whose codes are 1, 2 and 3 in each."""
    rows = make_trial(900, visits=30, patient_sd=0.7)
    stratum, psu = np.divmod(rows.index // 30, 3)
    y = (rows["y"] + (stratum < 3)).clip(upper=4)
    return rows[["x", "age", "sex", "weight"]].assign(y=y, stratum=stratum, psu=psu + 1)


@pytest.mark.parametrize(
    ("words", "design", "subset"),
    [
        ([WEIGHTS, CLUSTERS, STRATA], "~psu, strata = ~stratum, weights = ~weight", None),
        (
            [WEIGHTS, STRATA, "dataset.as_is=[psu]"],
            "~1, strata = ~stratum, weights = ~weight",
            None,
        ),
        ([CLUSTERS, STRATA], "~psu, strata = ~stratum, weights = ~1", "age >= 60 & sex != 'm'"),
        (
            [WEIGHTS, CLUSTERS, STRATA],
            "~psu, strata = ~stratum, weights = ~weight",
            "psu > 1 & stratum > 0 | stratum == 4",
        ),
        ([WEIGHTS, "dataset.group=stratum"], "~stratum, weights = ~weight", "stratum > 1"),
    ],
)
@pytest.mark.parametrize("flaw", ["none", "a lonely cluster", "a cluster of gaps"])
def test_against_svyolr(words, design, subset, flaw, survey, in_r):
    is_odd = (survey["stratum"] == 2) & (survey["psu"] != 2)
    rows = survey[~is_odd] if flaw == "a lonely cluster" else survey
    rows = rows.assign(x=rows["x"].mask(is_odd)) if flaw == "a cluster of gaps" else rows
    found = infer("y ~ x + age", *words, f"subset={subset or 'null'}", data=rows)
    code = f"""
        library(survey); options(survey.lonely.psu = "adjust")
        design <- svydesign({design}, data = d, nest = TRUE)
        design <- subset(design, ({subset or "TRUE"}) & !is.na(x))
        m <- svyolr(y ~ x + age, design, control = list(reltol = 1e-14))
        list(estimates = coef(m), errors = sqrt(diag(vcov(m))), df = degf(design))"""
    theirs, ours = in_r(rows, code), pd.concat([found.coefficients, found.thresholds])
    assert_allclose(ours["estimate"], theirs["estimates"], atol=1e-4)
    assert_allclose(ours["std_error"], theirs["errors"], rtol=0.01)
    reach = stats.t.ppf(0.975, theirs["df"]) * ours["std_error"]
    assert_allclose(ours["high"] - ours["estimate"], reach)
    assert found.term_tests.loc["x", "p_value"] == pytest.approx(ours.loc["x", "p_value"])


def test_the_design_is_told(survey):
    rows = survey.query("not (stratum == 2 and psu > 1)")
    text = str(infer("y ~ .", WEIGHTS, CLUSTERS, STRATA, "subset=30 <= age < 70", data=rows))
    n_inside = rows["age"].between(30, 70, "left").sum()
    assert text.startswith(f"{n_inside} rows used, {len(rows) - n_inside} outside the subset (30 ")
    assert "the 28 groups of psu and the 10 strata of stratum, with 18 degrees" in text
    assert "In 1 of the strata there is only one cluster" in text
    assert "\nstratum" not in text


def test_codes_that_repeat_point_to_the_strata(survey):
    with pytest.raises(ValueError, match=r"start again in each stratum.*dataset\.strata"):
        infer("y ~ x", WEIGHTS, CLUSTERS, data=survey)


def test_what_differs_between_strata_raises_no_question(make_trial):
    rows = make_trial(900, visits=30, patient_sd=2).assign(ward=lambda d: d["patient"] + "w")
    with pytest.raises(ValueError, match="are alike"):
        infer("y ~ arm", WEIGHTS, data=rows)
    assert infer("y ~ arm", WEIGHTS, "dataset.strata=ward", data=rows).n_rows == 900


@pytest.mark.parametrize(
    ("subset", "query"),
    [
        ("age != 50", "age != 50 and age == age"),
        ("sex != 'M' | x > 1", "sex == 'f' or x > 1"),
        ("(age > 60) + (x > 0) >= 1", "(age > 60 or x > 0) and age == age"),
        ("(age > 50) == 0", "age <= 50"),
        ("log(age) > 3.7", "age > 40.447"),
    ],
)
def test_with_no_design_a_subset_only_chooses_rows_and_a_gap_is_left_out(subset, query, make_trial):
    rows = make_trial(patient_sd=1)
    rows = rows.assign(
        age=rows["age"].mask(rows.index % 7 == 0), sex=rows["sex"].mask(rows.index % 9 == 0)
    )
    formula = "y ~ ns(x, 2) + (1 | patient)"
    found = infer(formula, f"subset={subset}", data=rows)
    assert_frame_equal(found.coefficients, infer(formula, data=rows.query(query)).coefficients)
    assert 0 < found.n_left_out <= rows[["age", "sex"]].isna().any(axis=1).sum()
    assert "left out for gaps (the subset's condition" in str(found)


def test_a_subset_takes_dates_in_quotes_and_truth_values(make_trial):
    days = pd.Timestamp("2024-01-01") + pd.to_timedelta(np.arange(300), "D")
    rows = make_trial().assign(day=days, consents=lambda d: d["count"] > 1)
    assert infer("y ~ x", "subset='2024-02-01' > day", data=rows).n_rows == 31
    assert infer("y ~ x", "subset=consents == TRUE", data=rows).n_rows == rows["consents"].sum()
    for day in ("2024-10-15", "2024"):
        with pytest.raises(ValueError, match="'day' is a date, so give a day in quotes"):
            infer("y ~ x", f"subset=day >= {day}", data=rows)


def test_a_code_for_missing_in_the_subsets_column_is_asked_about(make_trial):
    rows = make_trial().assign(age=lambda d: d["age"].mask(d.index < 20, 999))
    with pytest.raises(ValueError, match="'age' holds '999'"):
        infer("y ~ x", "subset=age >= 60", data=rows)


def test_other_commands_refuse_strata(refused, survey):
    survey.to_csv("survey.csv", index=False)
    for command in ([], ["fit"]):
        assert "dataset.strata" in refused(
            *command, "dataset=file", "dataset.path=survey.csv", STRATA
        )
