"""Known answers and invariances, which need no R."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from scipy import stats
from scipy.special import expit

from ornc_bench import CumulativeLink, infer
from ornc_bench.solvers.link_model import Predictors
from ornc_bench.solvers.maximum_likelihood import fit_link_model
from ornc_bench.solvers.sample import Sample

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "error::RuntimeWarning")


def test_a_table_of_two_by_two_has_the_textbook_odds_ratio_and_error():
    cells = pd.DataFrame({"arm": list("aabb"), "y": [0, 1, 0, 1], "n": [4e9, 1e9, 2e9, 3e9]})
    row = infer("y ~ arm", "dataset.weight=n", data=cells).coefficients.loc["arm[b]"]
    assert row["odds_ratio"] == pytest.approx(6)
    assert row["std_error"] == pytest.approx(np.sqrt((1 / cells["n"]).sum()))
    assert row["high"] - row["estimate"] == pytest.approx(1.959964 * row["std_error"])


def test_it_is_the_model_of_pom(make_trial):
    rows = make_trial()
    fitted, found = (
        CumulativeLink().fit(rows[["x", "age"]], rows["y"]),
        infer("y ~ x + age", data=rows),
    )
    assert_allclose(found.coefficients["estimate"], fitted.coef_, atol=1e-5)
    assert_allclose(found.coefficients["std_error"], fitted.standard_errors_, atol=1e-5)
    assert found.log_likelihood == pytest.approx(-fitted.objective_)


def test_rows_with_gaps_are_left_out_and_counted_in_the_first_line(make_trial):
    rows = make_trial(patient_sd=1)
    gappy = rows.assign(weight=np.nan)
    for start, name in enumerate(["y", "x", "arm", "patient"]):
        gappy[name] = gappy[name].mask(gappy.index % 30 == start)
    formula = "y ~ ns(x, df=2) + arm + (1 | patient)"
    found, complete = infer(formula, data=gappy), infer(formula, data=rows[rows.index % 30 > 3])
    assert_frame_equal(found.coefficients, complete.coefficients)
    assert (found.n_rows, found.n_left_out) == (260, 40)
    assert str(found).startswith(
        "260 rows used, 40 left out for gaps (y 10, x 10, arm 10, patient 10)."
    )


def test_only_the_named_columns_are_questioned(make_trial):
    rows = make_trial()
    messy = rows.assign(leak=rows["y"], coded=rows["age"].mask(rows.index < 20, -999))
    messy["worded"] = rows["x"].astype(object).mask(rows.index == 7, "broken")
    messy.to_csv("messy.csv", index=False)
    found = infer("y ~ x", "dataset=file", "dataset.path=messy.csv")
    assert_frame_equal(found.coefficients, infer("y ~ x", data=rows).coefficients)
    assert not found.table.notices
    with pytest.raises(ValueError, match=r"'coded' holds '-999'.*dataset.missing=\{coded:\[-999"):
        infer("y ~ x + coded", "dataset.path=messy.csv")


def test_names_and_levels_may_hold_anything(make_trial):
    rows = make_trial()
    names = {
        "y": "pain score",
        "x": "body mass",
        "age": "age, in (years)",
        "arm": "C",
        "count": "center",
    }
    odd = rows.assign(arm=rows["arm"].map({"a": "t0", "b": "v1]:'", "c": "}{"})).rename(
        columns=names
    )
    formula = "pain score ~ body mass + log(`age, in (years)`) + center(center) + C"
    found = infer(formula, 'scale=["age, in (years)"]', data=odd)
    plain = infer("y ~ x + log(age) + center(count) + arm", "scale=[age]", data=rows)
    assert_allclose(found.coefficients, plain.coefficients)
    assert list(found.coefficients.index) == [
        *("body mass", "log(age, in (years))", "center(center)", "C[v1]:']", "C[}{]"),
        "scale: age, in (years)",
    ]


def test_groups_keep_their_spelling_and_numeric_levels_their_order(make_trial):
    rows = make_trial(patient_sd=1)
    rows["ward"] = [f"1.{1 + row // 15}" for row in rows.index]  # 1.1 is not 1.10
    rows.assign(dose=5 * rows["count"]).to_csv("wards.csv", index=False)
    found = infer("y ~ dose + (1 | ward)", "dataset.path=wards.csv", "dataset.categorical=[dose]")
    assert found.variances.loc["ward", "n_groups"] == 20
    assert list(found.coefficients.index) == ["dose[10]", "dose[15]", "dose[20]"]


@pytest.mark.parametrize("random", ["", "+ (1 | patient)"])
def test_the_answers_do_not_depend_on_units_order_or_reference(random, make_trial):
    formula, rows = f"y ~ arm * x + ns(age, 2) {random}", make_trial(200, patient_sd=1)
    first = infer(formula, data=rows)
    moved = rows.sample(frac=1, random_state=0).assign(x=lambda frame: 1e4 * (frame["x"] + 5))
    second = infer(formula, "reference={arm:c}", data=moved)
    assert second.log_likelihood == pytest.approx(first.log_likelihood, abs=1e-6)
    assert_frame_equal(second.term_tests, first.term_tests, atol=1e-4)
    assert_frame_equal(second.proportional_odds, first.proportional_odds, atol=1e-4)


def test_a_cubic_in_the_year_is_fitted_like_a_centred_one(make_trial):
    rows = make_trial().assign(year=lambda frame: 2000 + frame["age"] / 2)
    raw, centred = (infer(f"y ~ poly(year, 3{more})", data=rows) for more in (", raw=TRUE", ""))
    assert raw.log_likelihood == pytest.approx(centred.log_likelihood, abs=1e-5)


def test_counts_are_repeated_rows_and_the_size_of_survey_weights_is_immaterial(make_trial):
    rows, clustered = make_trial(), "dataset.group=patient"
    counted = infer(
        "y ~ x", "dataset.weight=count", "dataset.weight_kind=counts", clustered, data=rows
    )
    repeated = infer("y ~ x", clustered, data=rows.loc[rows.index.repeat(rows["count"])])
    assert_frame_equal(counted.coefficients, repeated.coefficients)
    assert_frame_equal(counted.marginal_effects, repeated.marginal_effects)
    larger = rows.assign(weight=(1e6 * rows["weight"]).round())
    first, second = (infer("y ~ x", "dataset.weight=weight", data=each) for each in (rows, larger))
    assert_frame_equal(first.coefficients, second.coefficients, rtol=1e-4)


def test_wald_tests_agree_with_the_covariance(make_trial):
    rows, words = make_trial(600, patient_sd=1), ["dataset.group=patient", "dataset.weight=weight"]
    found = infer("y ~ x + arm", *words, data=rows)
    relaxed = infer("y ~ x + arm", *words, "nominal=[x]", data=rows)

    def wald(analysis, names, contrasts):
        distance = contrasts @ analysis.coefficients.loc[names, "estimate"]
        covariance = contrasts @ analysis.covariance.loc[names, names].to_numpy() @ contrasts.T
        statistic = distance @ np.linalg.solve(covariance, distance) * 116 / (2 * 120)
        return [2, statistic, stats.f.sf(statistic, 2, 116)]  # 120 patients, in 3 arms

    assert found.term_tests.loc["x", "p_value"] == pytest.approx(
        found.coefficients.loc["x", "p_value"]
    )
    assert_allclose(found.term_tests.loc["arm"], wald(found, ["arm[b]", "arm[c]"], np.eye(2)))
    expected = wald(relaxed, ["x at 1|2", "x at 2|3", "x at 3|4"], np.diff(np.eye(3), axis=0))
    assert_allclose(found.proportional_odds.loc["x"], expected, rtol=0.1)  # by the score
    assert_allclose(
        found.compare(relaxed).iloc[1][["df", "statistic", "p_value"]].tolist(), expected
    )


def test_intervals_allow_for_what_few_clusters_have_to_estimate(make_trial):
    """Of 12 patients, 3 go to the arms' means, as in a t-test of the patients' own means."""
    found = infer("y ~ x + arm", "dataset.group=patient", data=make_trial(240, visits=20))
    row = found.coefficients.loc["arm[b]"]
    law = stats.t(9, row["estimate"], row["std_error"] * np.sqrt(12 / 9))
    assert_allclose([row["low"], row["high"]], law.interval(0.95))
    assert row["p_value"] == pytest.approx(2 * min(law.cdf(0), law.sf(0)))


def test_proportional_odds_is_tested_where_a_level_lacks_a_middle_class(make_trial):
    rows = make_trial().query("not (sex == 'm' and y == 2)")
    found, counts = infer("y ~ sex", data=rows), pd.crosstab(rows["sex"], rows["y"]).to_numpy()
    saturated = np.sum(counts * np.log((counts / counts.sum(axis=1)[:, None]).clip(min=1e-300)))
    statistic = found.proportional_odds.loc["sex", "statistic"]
    assert statistic == pytest.approx(2 * (saturated - found.log_likelihood), abs=2e-3)
    assert "'scale=[sex]'" in str(found)


def test_fits_are_compared_on_the_same_rows_and_by_the_same_approximation(make_trial):
    rows = make_trial(patient_sd=1.5, rater_sd=1)
    one, both = (
        infer(f"y ~ x + (1 | patient){more}", data=rows) for more in ("", " + (1 | rater)")
    )
    small, large = both.compare(one).to_dict("records")
    laplace = infer("y ~ x + (1 | patient)", "nodes=1", data=rows).log_likelihood
    assert small["log_likelihood"] == laplace != pytest.approx(one.log_likelihood, abs=0.01)
    assert large["p_value"] == pytest.approx(stats.chi2.sf(large["statistic"], 1) / 2)
    plain = infer("y ~ x", data=rows)
    for other in (
        infer("y ~ age + sex", data=rows),
        infer("y ~ x + sex", "link=probit", data=rows),
    ):
        assert plain.compare(other)["p_value"].isna().all()
    gappy = rows.assign(age=rows["age"].mask(rows.index < 9))
    with pytest.raises(ValueError, match="300 and 291 rows"):
        plain.compare(infer("y ~ x + age", data=gappy))
    assert infer("y ~ x", "compare=y ~ x + age", data=gappy).n_rows == 291


def test_marginal_effects_average_over_the_groups(make_trial):
    rows = make_trial(patient_sd=2)
    found = infer("y ~ sex + (1 | patient)", "scale=[sex]", data=rows)
    nodes, weights = np.polynomial.hermite_e.hermegauss(120)

    def effects(point):
        cuts, (shift, log_scale, deviation) = point[:3], point[3:]
        sides = cuts - deviation * nodes[:, None]
        change = weights @ (expit((sides - shift) / np.exp(log_scale)) - expit(sides))
        return np.diff(change / weights.sum(), prepend=0, append=0)

    point = found.model.fit.point
    slopes = np.array([effects(point + h) - effects(point - h) for h in 1e-5 * np.eye(6)]) / 2e-5
    errors = np.sqrt(np.diag(slopes.T @ found.covariance.to_numpy() @ slopes))
    assert_allclose(found.marginal_effects["estimate"], effects(point), atol=1e-7)
    assert_allclose(found.marginal_effects["std_error"], errors, atol=1e-7)
    assert "within a group" in str(found)
    assert "odds_ratio" not in found.coefficients


def test_a_step_has_the_effect_of_one_unit_and_no_slope(make_trial):
    rows = make_trial()
    found = infer("y ~ I(count > 2) + x", data=rows)
    before, after = (found.predict(rows.assign(count=rows["count"] + k)) for k in (0, 1))
    change = (after["probability"] - before["probability"]).groupby(before["class"]).mean()
    assert_allclose(found.marginal_effects.query("change == '+1'")["estimate"], change)


@pytest.mark.parametrize("is_clustered", [False, True])
def test_intervals_hold_the_truth_as_often_as_they_say(is_clustered):
    """`make bench ARGS=coverage` does this for every kind of model, through `infer`."""
    random, hits, clusters = np.random.default_rng(0), [], np.arange(240) // 3
    for _ in range(300):
        rows = clusters if is_clustered else np.arange(240)  # a cluster is three copies of a row
        x, noise = random.normal(size=(240, 4))[rows], random.logistic(size=240)[rows]
        sample = Sample(
            np.searchsorted([-1, 1], x.sum(axis=1) / 3 + noise),
            np.ones(240),
            clusters if is_clustered else None,
        )
        fit = fit_link_model(Predictors(x, x[:, :0], x[:, :0], 2), sample, "logit")
        hits.append(np.abs(fit.point[2:] - 1 / 3) < 1.99 * np.sqrt(fit.variances_of(np.eye(6)[2:])))
    assert 0.93 < np.mean(hits) < 0.97


@pytest.mark.parametrize(
    ("n_classes", "words"), [(11, []), (5, ["dataset.weight=w"]), (11, ["dataset.weight=w"])]
)
def test_thresholds_that_cross_do_not_fail_proportional_odds_on_noise(n_classes, words):
    """With 11 classes, a relaxed fit with negative probabilities would fail a quarter of these."""
    random, n_failed = np.random.default_rng(0), 0
    for _ in range(40):
        rows = pd.DataFrame(
            {"x": random.normal(size=100), "y": random.integers(n_classes, size=100)}
        )
        found = infer("y ~ x", *words, data=rows.assign(w=0.5))
        n_failed += not found.proportional_odds.loc["x", "p_value"] > 0.05
    assert n_failed <= 5


def test_the_score_test_finds_a_failure_that_walds_cannot(make_trial):
    rows = make_trial(600).query("not (sex == 'm' and y == 2)")
    found = infer("y ~ sex", "dataset.weight=weight", data=rows)
    assert found.proportional_odds.loc["sex", "p_value"] < 1e-6
    assert "The score test" in " ".join(str(found).split())


def test_advice_names_the_term_to_blame_and_only_a_model_that_fits(make_trial):
    text = str(infer("y ~ x * sex", "compare=y ~ x", data=make_trial(900, spread=1)))
    assert text.count("fails for") == 1
    assert text.endswith("infer('y ~ x * sex', 'nominal=[sex]', data=...)")
    narrow = make_trial().assign(y=lambda d: d["y"].mask(d["sex"] == "m", 2))
    assert str(infer("y ~ sex", data=narrow)).endswith("and test again.")


@pytest.mark.parametrize(
    ("value", "n_blank", "n_used"),
    [("F", 15, 285), (50, 15, 285), (1, 15, 300), ("Email", 200, 300)],
)
def test_blanks_beside_one_value_are_gaps_unless_it_is_a_checkbox(
    value, n_blank, n_used, make_trial
):
    rows = make_trial().assign(one=[None] * n_blank + [value] * (300 - n_blank))
    found = infer("y ~ x + one", data=rows)
    assert found.n_rows == n_used
    assert ("is read as a checkbox" in str(found)) == (n_used == 300)
    assert infer("y ~ x + one", "dataset.as_is=[one]", data=rows).n_rows == 300 - n_blank


def test_rows_with_no_weight_are_counted(make_trial):
    rows = make_trial().assign(weight=lambda d: d["weight"].mask(d.index < 20, 0))
    found = infer("y ~ x", "dataset.weight=weight", data=rows)
    assert found.n_left_out == 20
    assert str(found).startswith("280 rows used, 20 left out for a weight of zero.")


def test_keys_know_a_term_as_the_formula_has_it(make_trial):
    rows = make_trial(600).rename(columns={"age": "a,b"})
    found = infer("y ~ C(count) + `a,b`", "nominal=[count,`a,b`]", data=rows)
    assert found.coefficients.index.str.contains(" at ").all()
    words = "nominal=[ns(x, 2)]", "compare=y ~ x"
    assert infer("y ~ ns(x, 2)", *words, data=rows).comparison["n_parameters"].tolist() == [4, 9]


def test_the_reference_follows_a_declared_order_and_takes_a_labels_code(make_trial):
    rows = make_trial()
    declared = rows.assign(dose=pd.Categorical(5 * rows["count"], [20, 15, 10, 5]))
    assert infer("y ~ dose", data=declared).coefficients.index[0] == "dose[15]"
    labels = {"count": {1: "one", 2: "two", 3: "three", 4: "four"}}
    rows[["y", "count"]].to_stata("coded.dta", write_index=False, value_labels=labels)
    found = infer("y ~ count", "dataset.path=coded.dta", "reference={count:2}")
    assert list(found.coefficients.index) == ["count[one]", "count[three]", "count[four]"]
