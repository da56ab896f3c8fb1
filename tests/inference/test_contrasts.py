"""Contrasts and marginal means, beside R's emmeans and against known answers."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from ornc_bench import infer
from ornc_bench.inference.contrasts import HIGHER, holm

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "error::RuntimeWarning")
FIGURES = ["estimate", "std_error"]


@pytest.mark.parametrize(
    ("random", "words", "call"),
    [
        ("", [], "clm({}, data = d)"),
        ("", ["link=probit"], "clm({}, data = d, link = 'probit')"),
        ("+ (1 | patient)", ["nodes=1"], "clmm({}, data = d)"),
    ],
)
def test_against_emmeans(random, words, call, make_trial, in_r):
    rows = make_trial(patient_sd=1).assign(smokes=lambda d: 1 * (d["count"] > 3))
    formula = f"y ~ arm * x + arm * sex + log(age) + smokes {random}"
    words = [*words, "contrast=arm", "by={x:[-1,2]}", "dataset.as_is=[patient,site]"]
    found = infer(formula, *words, data=rows)
    code = f"""
        library(emmeans); m <- {call.format(formula)}
        at <- function(mode, by = ~ arm | x) emmeans(m, by, mode = mode, at = list(x = c(-1, 2)))
        against <- function(grid) as.data.frame(summary(
            contrast(grid, "trt.vs.ctrl"), by = NULL, adjust = "holm"))
        list(latent = as.data.frame(at("latent")), class = as.data.frame(at("mean.class")),
            prob = as.data.frame(at("prob", ~ y | arm + x)), odds = against(at("latent")),
            in_class = against(at("mean.class")), in_prob = against(at("prob", ~ arm | y + x)))"""
    theirs = {key: pd.DataFrame(table) for key, table in in_r(rows, code).items()}

    def assert_same(ours, key, column):
        assert_allclose(np.asarray(ours).reshape(-1, 2)[:, 0], theirs[key][column], atol=1e-3)
        assert_allclose(np.asarray(ours).reshape(-1, 2)[:, 1], theirs[key]["SE"], rtol=0.01)

    means, differences = found.means, found.differences
    assert_same(means[FIGURES], "latent", "emmean")
    assert_same(means[["mean_class", "mean_class_std_error"]], "class", "mean.class")
    assert_same(means.filter(regex=r"^P\(\d\)(_std_error)?$"), "prob", "prob")
    assert_same(found.contrasts[FIGURES], "odds", "estimate")
    assert_allclose(found.contrasts["p_holm"], theirs["odds"]["p.value"], atol=2e-3)
    assert_same(differences.xs("mean class", level="measure")[FIGURES], "in_class", "estimate")
    of_classes = differences.reset_index().query("measure.str.startswith('P')")
    assert_same(
        of_classes.sort_values(["x", "measure", "contrast"])[FIGURES], "in_prob", "estimate"
    )
    assert list(found.contrasts) == [*found.coefficients, "p_holm"]


def test_holms_method():
    assert_allclose(holm(np.array([0.01, np.nan, 0.04, 0.03])), [0.03, np.nan, 0.06, 0.06])


def test_in_a_saturated_model_the_chance_of_a_higher_class_is_mann_and_whitneys(make_trial):
    rows = make_trial(2000)
    found = infer("y ~ sex", "nominal=[sex]", "contrast=sex", data=rows)
    women, men = (own.to_numpy() for _, own in rows.groupby("sex")["y"])
    wins = (np.sign(men[:, None] - women) + 1) / 2
    by_delong = np.sqrt(wins.mean(axis=1).var() / len(men) + wins.mean(axis=0).var() / len(women))
    higher, mean = (found.differences.loc["m vs f", each] for each in (HIGHER, "mean class"))
    assert_allclose(higher[FIGURES], [wins.mean(), by_delong], rtol=1e-5)
    assert_allclose(
        mean[FIGURES],
        [men.mean() - women.mean(), np.hypot(*(stats.sem(each, ddof=0) for each in (men, women)))],
        rtol=1e-5,
    )
    assert found.contrasts.index.tolist() == [("m vs f", cut) for cut in ("1|2", "2|3", "3|4")]
    assert_allclose(found.contrasts.drop(columns="p_holm"), found.coefficients)


def test_under_a_scale_a_contrast_is_the_odds_ratio_at_each_threshold(make_trial):
    found = infer("y ~ sex + x", "scale=[sex]", "contrast=sex", "by={x:[1]}", data=make_trial(600))

    def log_ratios(point):
        cuts, (male, slope, log_scale) = point[:3], point[3:]
        return (male + slope - cuts) / np.exp(log_scale) - (slope - cuts)

    point = found.model.fit.point
    slopes = (
        np.array([log_ratios(point + h) - log_ratios(point - h) for h in 1e-6 * np.eye(6)]) / 2e-6
    )
    errors = np.sqrt(np.diag(slopes.T @ found.covariance.to_numpy() @ slopes))
    assert_allclose(found.contrasts[FIGURES].T, [log_ratios(point), errors], rtol=1e-6)


def test_numbers_and_dates_take_their_values_or_quartiles(make_trial):
    rows = make_trial().assign(
        day=lambda d: pd.Timestamp("2024-01-01") + pd.to_timedelta(d["age"].round(), "D")
    )
    found = infer("y ~ count * x + day", "contrast={x:[0,2]}", "by=[count]", data=rows)
    slopes = found.coefficients["estimate"]
    assert found.contrasts.index.tolist() == [(count, "2 vs 0") for count in (1, 2, 3, 4)]
    assert_allclose(
        found.contrasts["estimate"], 2 * (slopes["x"] + slopes["count:x"] * np.arange(1, 5))
    )
    by_day = infer("y ~ x + day", "by={day:[2024-02-01],x:[]}", data=rows)
    assert by_day.contrasts is None
    assert by_day.means.index[1] == (pd.Timestamp("2024-02-01"), rows["x"].quantile(0.5, "nearest"))
    assert "2024-02-01  " in str(by_day)
    with pytest.warns(UserWarning, match="'x' is asked for outside its range"):
        infer("y ~ x", "by={x:[9]}", data=rows)


def test_with_many_other_categories_the_odds_ratios_stay_exact(make_trial):
    rng, rows = np.random.default_rng(0), make_trial(900)
    rows = rows.assign(**{name: rng.choice([*"pqrstuv"], 900) for name in "efgh"})
    found = infer("y ~ sex * e + f + g + h", "contrast=sex", data=rows)
    slopes = found.coefficients["estimate"]
    expected = slopes["sex[m]"] + slopes.filter(like=":").sum() / 7
    assert found.contrasts.loc["m vs f", "estimate"] == pytest.approx(expected)
    assert "in a sample of 2000 combinations" in " ".join(str(found).split())


def test_a_cell_with_no_rows_is_blank(make_trial):
    rows = make_trial().query("not (arm == 'c' and sex == 'm')")
    found = infer("y ~ arm * sex", "contrast=arm", "by=sex", data=rows)
    assert found.contrasts["p_holm"].isna().tolist() == [False, False, False, True]
    assert found.means.loc["m", "c"].isna().all()


def test_the_answer_leads_with_what_was_asked_and_the_folder_has_the_rest(
    cli, make_trial, tmp_path
):
    make_trial().to_csv("trial.csv", index=False)
    words = "y ~ arm * count", "dataset.path=trial.csv", "contrast=arm", "by=[count]", "out=out"
    blocks = cli("infer", *words).out.split("\n\n")
    assert blocks[1].split()[:4] == ["count", "Contrast", "Estimate", "SE"]
    assert not any(block.startswith(("Threshold", "Column")) for block in blocks)
    saved = pd.read_csv("out/contrasts.csv", index_col=[0, 1])
    assert_allclose(saved, infer(*words[:-1]).contrasts)
    names = {path.name for path in (tmp_path / "out").iterdir()}
    assert {"means.pdf", "interactions.pdf", "differences.tex", "thresholds.csv"} < names


def test_errors_keep_their_digits_beside_nearly_collinear_columns(make_trial):
    rows = make_trial().assign(year=lambda d: 2000 + d["age"] // 4)
    raw, centred = (
        infer(f"y ~ arm + poly(year, 3{more})", "contrast=arm", data=rows).differences
        for more in (", raw=TRUE", "")
    )
    assert_allclose(raw[FIGURES], centred[FIGURES], rtol=1e-3)


def test_odd_values_and_names_in_by(make_trial):
    rows = make_trial().rename(columns={"sex": "measure", "count": "low"})
    infer("y ~ arm + measure + low", "contrast=arm", "by=[measure,low]", "out=out", data=rows)
    assert [*pd.read_csv("out/differences.csv")][:4] == [
        "measure (given)",
        "low (given)",
        "contrast",
        "measure",
    ]
    with pytest.raises(ValueError, match="a term has no value at 'age' = 0, -1"):
        infer("y ~ log(age)", "by={age:[0,-1,50]}", data=rows)
