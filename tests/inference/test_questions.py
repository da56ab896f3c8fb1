"""`infer` asks about what would make its errors or its effects wrong, in any column of the file."""

import re

import numpy as np
import pandas as pd
import pytest

from ornc_bench import infer
from ornc_bench.common.errors import InputError


def question(formula, *words, data):
    with pytest.raises(InputError) as caught:
        infer(formula, *words, data=data)
    return str(caught.value)


def column(analysis, name):
    return analysis.coefficients[name]


@pytest.mark.parametrize("name", ["patient_id", "k7"])
def test_repeated_subjects_get_both_ways_and_both_errors(make_trial, name):
    rows = make_trial(600, patient_sd=2)[["y", "arm", "x", "patient"]].rename(
        columns={"patient": name}
    )
    said = question("y ~ arm + x", data=rows)
    assert f"+ (1 | {name})" in said
    assert f"dataset.group={name}" in said
    term, *errors = re.search(r"of '(.*)' is (\S+) if .* and (\S+) if those", said).groups()
    plain, clustered = (
        column(infer("y ~ arm + x", word, data=rows), "std_error")[term]
        for word in (f"dataset.as_is=[{name}]", f"dataset.group={name}")
    )
    assert list(map(float, errors)) == pytest.approx([plain, clustered], rel=0.005)
    assert clustered > 1.4 * plain
    infer(f"y ~ arm + x + (1 | {name})", data=rows)


def test_a_quantity_that_the_formula_omits_is_no_cluster(make_trial):
    rows = make_trial(900)
    assert infer("y ~ arm", data=rows.assign(x=rows["x"].round(1))[["y", "arm", "x"]]).n_rows == 900


@pytest.mark.parametrize("name", ["Jumlah", "n"])
def test_counts_that_the_formula_does_not_name_are_asked_about(make_trial, name):
    rows = make_trial(2000)[["arm", "sex", "y"]]
    counted = rows.value_counts().rename(name).reset_index()
    assert question("y ~ arm + sex", data=counted).endswith(f"dataset.weight={name}")
    weighted = infer("y ~ arm + sex", f"dataset.weight={name}", data=counted)
    assert weighted.log_likelihood == pytest.approx(
        infer("y ~ arm + sex", data=rows).log_likelihood
    )


def test_stacked_imputations_are_not_taken_for_more_people(make_trial):
    rows, rng = make_trial(150)[["y", "x", "age"]], np.random.default_rng(0)
    filled = [rows["age"].mask(rows.index % 4 == 0, rng.uniform(20, 80, 150)) for _ in range(5)]
    stacked = pd.concat(rows.assign(age=age, k=number) for number, age in enumerate(filled))
    assert re.search("'k'.* 5 .*imputations", question("y ~ x + age", data=stacked))


def test_a_code_that_another_column_names_is_no_quantity():
    rng = np.random.default_rng(0)
    country = rng.integers(12, size=900)
    latent = 1.5 * (country % 2) + rng.logistic(size=900)
    rows = pd.DataFrame({"y": np.searchsorted([0, 1, 2], latent), "s003": 8 + 13 * country})
    rows["land"] = [f"{'abcdefghijkl'[each]}land" for each in country]
    assert question("y ~ s003", data=rows).endswith("dataset.categorical=[s003]")
    assert len(infer("y ~ C(s003)", data=rows).coefficients) == 11


@pytest.mark.parametrize("square", ["x**2", "x^2", "x:x"])
def test_a_square_that_would_vanish_is_refused(make_trial, square):
    assert "I(x^2)" in question(f"y ~ x + {square}", data=make_trial(200))


def test_a_targets_code_that_may_be_a_class_gets_both_answers():
    rng = np.random.default_rng(0)
    days = np.where(rng.random(400) < 0.24, -1, rng.integers(0, 22, 400))
    rows = pd.DataFrame({"age": rng.integers(30, 90, 400), "osfd": days})
    said = question("osfd ~ age", data=rows)
    assert "If it is a class, add: dataset.as_is=[osfd]" in said
    assert "If those rows have no answer, add: 'dataset.missing={osfd:[-1]}'" in said.replace(
        '"', "'"
    )
    assert "To go on" not in said
    assert infer("osfd ~ age", "dataset.as_is=[osfd]", data=rows).n_rows == 400


@pytest.mark.parametrize(
    "levels",
    [
        ["(5,10]", "(10,20]", "(20,100]"],
        ["<12 yrs", "12 yrs", "13-15 yrs", "16+ yrs"],
        ["Month 6", "Month 12", "Month 18"],
        ["unter 18", "18 bis 64", "65 und mehr"],
        ["第2周", "第10周", "第12周"],
    ],
    ids=lambda levels: levels[0],
)
def test_the_lowest_band_is_the_reference(make_trial, levels):
    rows = make_trial(200)[["y"]].assign(band=np.resize(levels[::-1], 200))
    terms = infer("y ~ band", data=rows).coefficients.index
    assert all(level in term for level, term in zip(levels[1:], terms, strict=True))


def test_a_stray_sign_makes_no_level_of_its_own(make_trial):
    rows = make_trial(200)[["y", "arm"]].replace({"a": "drug", "b": "placebo", "c": "usual care"})
    typed = rows.assign(arm=rows["arm"].mask(rows.index % 40 == 0, rows["arm"] + "."))
    expected, found = (infer("y ~ arm", data=each) for each in (rows, typed))
    pd.testing.assert_frame_equal(found.coefficients, expected.coefficients)
    pd.testing.assert_frame_equal(expected.predict(typed), expected.predict(rows))


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_few_huge_groups_are_found_in_a_long_table(make_trial):
    rows = make_trial(100_000, visits=10_000, patient_sd=1)[["y", "arm", "patient"]]
    with pytest.raises(ValueError, match="rows with the same 'patient' are alike, in 10 groups"):
        infer("y ~ arm", data=rows)
