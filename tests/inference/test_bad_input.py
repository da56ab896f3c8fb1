"""Bad input gets a message that names its cause, and no number."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from ornc_bench import infer
from ornc_bench.common.errors import InputError


@pytest.fixture(scope="module")
def rows(make_trial):
    return make_trial(200)


def refuses(text):
    return pytest.raises(InputError, match=re.escape(text))


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        ("y ~ agee", "no column 'agee'. Did you mean 'age'?"),
        ("y ~ x + (1 | pateint)", "Did you mean 'patient'?"),
        ("y ~", "a target, a ~ and terms"),
        ("y ~ (x", "cannot read '(x'"),
        ("y ~ x + y", "the target cannot be a term"),
        ("y ~ (0 | patient)", "A random term is added in brackets"),
        ("y ~ (arm | patient)", "'arm[b]' never varies within a group of patient"),
        ("y ~ (x + I(2 * x) | patient)", "are collinear"),
        ("y ~ (1 | patient) + (x | patient)", "make the same groups for one effect"),
        ("y ~ (y | patient)", "the target cannot be a term"),
        ("y ~ x * (1 | patient)", "A random term is added in brackets"),
        ("y ~ x + 1 | patient", "A random term is added in brackets"),
        ("y ~ (1 | sex)", "2 groups, too few"),
        ("y ~ (1 | x)", "only one row"),
        ("y ~ (1 | patient) + (1 | site/patient)", "make the same groups"),
        ("y ~ log(x)", "log(x): it has no finite value in"),
        ("y ~ log(arm)", "'arm' is a category"),
        ("y ~ I(arm == 'z')", "no complete row has 'z' in 'arm'"),
        ("y ~ bs(x, dff=3)", "unexpected keyword argument 'dff'"),
        ("y ~ poly(count, 4)", "its degree must be less"),
        ("y ~ I(age > 60 & x > 0)", "put each comparison in brackets"),
        ("y ~ c(x)", "cannot work out c(x)"),
        ("y ~ bs(x, df=1000000)", "from 1 to 50"),
        ("y ~ patient * site * rater", "The limits are 1000 parameters"),
        ("y ~ (x + age + arm)**99", "up to 300 terms"),
        ("y ~ " + "*".join(f"I(x + {k})" for k in range(40)), "up to 300 terms"),
        ("y ~ I(9**9**9 * x)", "no column, nor a function of one"),
        ("y ~ I([1] * 99999999999 + x)", "no column, nor a function of one"),
    ],
    ids=lambda text: text[:25],
)
def test_a_formula(formula, text, rows):
    with refuses(text):
        infer(formula, data=rows)


@pytest.mark.parametrize(
    "term",
    [
        "open('made', 'w')",
        "I(__import__('pathlib').Path('made').touch())",
        "{x.to_csv('made')}",
        "I(x).tofile('made')",
        "np.savetxt('made', x)",
        "I(`x.to_csv('made')`)",
        "I((lambda: open)()('made', 'w'))",
    ],
)
def test_a_formula_is_data(term, rows):
    with pytest.raises(InputError, match=r"cannot call|cannot read|no column"):
        infer(f"y ~ {term}", data=rows)
    assert not list(Path().glob("made*"))


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("link=logti", "Did you mean logit?"),
        ("nominal=[agee]", "Did you mean 'age'?"),
        ("reference={arm:z}", "The choices are: a, b, c."),
        ("reference={x:1}", "such as C(x)"),
        ("dataset.wieght=count", "Did you mean 'dataset.weight'?"),
        ("dataset.target=x", "left side is the target"),
        ("dataset.path=other.csv", "needs one table"),
        ("compare=x~arm", "the same target"),
        ("nodes=5", "with a random term"),
        ("nodes=5 compare=y~(x|patient)", "need Laplace's approximation"),
        ("contrast=age", "unlike 'age'. It has 'x', 'arm'"),
        ("contrast=[arm,x]", "contrast takes one column"),
        ("contrast=arm by=arm", "name 'arm' twice"),
        ("contrast={arm:[b]}", "needs two values or more"),
        ("contrast=arm by={x:[low]}", "'x' takes numbers, unlike 'low'"),
        ("compare=y~1 by={x:[nan]}", "'x' takes numbers"),
        ("subset=x>9**9**9**9", "no row is in the subset"),
        ("by={arm:[z]}", "The choices are: a, b, c."),
        ("subset=age>100", "no row is in the subset"),
        ("subset=age", "it must be true or false in each row"),
        ("subset=sex='m'", "cannot read subset"),
        ("subset=sex=='x'", "The choices are: f, m."),
        ("subset=sex>1", "'sex' is a category"),
        ("subset=age=='m'", "can only be compared with a category or a date"),
        ("subset=y>1", "cannot choose rows by the target"),
        ("subset=open('made')", "cannot call 'open'"),
        ("impute=1", "from 2 to 200"),
        ("impute=5 dataset.imputation=count", "Give impute to fill gaps, or"),
        ("dataset.imputation=count", "Each imputation must hold the whole table"),
        ("dataset.strata=patient dataset.group=patient", "no stratum has rows of two clusters"),
        ("dataset.strata=site compare=y~(1|patient)", "Choose one of the two"),
        ("dataset.strata=site dataset.weight=count dataset.weight_kind=counts", "a row for each"),
        ("compare=y~log(x)", "data, in compare: cannot work out log(x)"),
        ("dataset.group=sex", "there are 2 for 6"),
        ("dataset.group=patient intervals=profile", "does not hold"),
        ("dataset.weight=weight compare=y~(1|patient)", "Choose one of the two"),
    ],
)
def test_a_key(words, text, rows):
    with refuses(text):
        infer("y ~ x + arm", *words.split(), data=rows)


@pytest.mark.parametrize("words", ["link=logit", "link=cloglog", "link=cauchit", "scale=[x]"])
@pytest.mark.parametrize(
    ("target", "text"),
    [
        (lambda d: d["y"].mask(d["arm"] == "c", 4), "'arm[c]' separates"),
        (lambda d: d["y"].mask(d["arm"] == "a", 1), "'arm' separates"),
        (lambda d: pd.qcut(d["x"], 4, labels=False), "'x' separates"),
        (lambda d: pd.qcut(d["x"] + d["age"] / 20, 4, labels=False), "'age', 'x' together"),
    ],
)
def test_separation_names_the_term(target, text, words, rows):
    with refuses(text):
        infer("y ~ age + x + arm + sex", words, data=rows.assign(y=target))


def test_separation_under_a_random_intercept(rows):
    with refuses("'sex[m]' separates"):
        infer("y ~ sex + (1 | patient)", data=rows.assign(y=rows["y"].mask(rows["sex"] == "m", 4)))


def test_a_strong_effect_and_a_far_outlier_are_no_separation(rows):
    hidden = 20 * rows["x"] + np.random.default_rng(0).logistic(size=len(rows))
    steep = rows.assign(y=pd.qcut(hidden, 4, labels=False))
    steep.loc[steep["x"].idxmax(), "x"] = 1e5
    assert (
        10 < infer("y ~ x", "dataset.as_is=[x]", data=steep).coefficients.loc["x", "estimate"] < 80
    )


def test_a_fit_that_does_not_converge(rows):
    narrow = rows.assign(y=rows["y"].mask(rows["sex"] == "m", 2))  # their scale shrinks to nothing
    with refuses(
        "did not converge, so there are no estimates. The rows may say too little about scale: sex"
    ):
        infer("y ~ sex", "scale=[sex]", data=narrow)


def test_negative_probabilities_under_nominal(rows):
    with refuses("with 'sex' in nominal, the thresholds cross, which gives negative probabilities"):
        infer("y ~ x", "nominal=[sex]", data=rows.query("not (sex == 'm' and y == 2)"))
    found = infer("y ~ 1", "nominal=[x]", data=rows)
    with refuses("nominal gives negative probabilities"):
        found.predict(pd.DataFrame({"x": [0, 1e3, -1e3]}))


def test_a_collinear_term_is_dropped_by_name(rows):
    with pytest.warns(UserWarning, match="Dropped 'months', which is collinear with 'age'"):
        found = infer("y ~ age + months + x", data=rows.assign(months=12 * rows["age"] + 6))
    plain = infer("y ~ age + x", data=rows)
    pd.testing.assert_frame_equal(found.coefficients, plain.coefficients)
    pd.testing.assert_frame_equal(found.marginal_effects, plain.marginal_effects)
    with pytest.warns(UserWarning, match="Dropped 'sex', which has one level"):
        assert list(infer("y ~ x + sex", data=rows.assign(sex="f")).coefficients.index) == ["x"]


@pytest.mark.parametrize("arm", ["a", "c"])
def test_an_empty_cell_gets_no_probability(arm, rows):
    with pytest.warns(UserWarning, match=r"Dropped 'arm\[c\]:sex\[m\]'"):
        found = infer("y ~ arm * sex", data=rows[(rows["arm"] != arm) | (rows["sex"] == "f")])
    assert len(found.predict(pd.DataFrame({"arm": [arm, "b"], "sex": ["f", "m"]}))) == 8
    with refuses("no fitted row has such a combination"):
        found.predict(pd.DataFrame({"arm": [arm], "sex": ["m"]}))
    assert found.marginal_effects.query("variable == 'sex'")["estimate"].isna().all()


def test_a_variance_at_zero_gets_no_number(rows):
    even = rows.sort_values("y").assign(ward=np.arange(len(rows)) % 10)
    with pytest.warns(UserWarning, match=r"The variance of \(1 \| ward\) is zero"):
        found = infer("y ~ x + (1 | ward)", "intervals=profile", data=even)
    assert found.variances.drop(columns="n_groups").isna().all(axis=None)
    plain = infer("y ~ x", data=even).coefficients[["estimate", "std_error"]]
    pd.testing.assert_frame_equal(found.coefficients[plain.columns], plain, rtol=1e-4)


@pytest.mark.parametrize(
    ("new", "text"),
    [
        (
            {"arm": ["a", "bb"], "age": [30, 40]},
            "no 'bb' in 'arm' (1 row, at row 2). Did you mean 'b'?",
        ),
        ({"arm": ["a", "b"], "age": [30, None]}, "'age' is missing or unknown in 1 row, at row 2"),
        ({"arm": ["a"], "agee": [30]}, "lacks the column 'age'"),
        ({"arm": ["a"], "age": [-3]}, "a term has no value there"),
    ],
)
def test_rows_to_predict(new, text, rows):
    with refuses(text):
        infer("y ~ arm + log(age)", data=rows).predict(pd.DataFrame(new))


def test_a_spline_beyond_its_range_says_so(rows):
    with pytest.warns(UserWarning, match="'age' is outside the range of the fitted rows in 1 row"):
        chances = infer("y ~ bs(age, df=4)", data=rows).predict(pd.DataFrame({"age": [50, 85]}))
    assert chances.groupby("row")["probability"].sum().tolist() == pytest.approx([1, 1])


def test_a_table_of_frequencies_without_its_counts(rows):
    cells = (
        rows.value_counts(["y", "arm", "sex"])
        .unstack(fill_value=0)
        .stack()
        .reset_index(name="Freq")
    )
    with refuses("To go on, add: dataset.weight=Freq"):
        infer("y ~ arm", data=cells)
    with refuses("To go on, add: dataset.weight=Freq"):
        infer("y ~ arm", data=cells.iloc[1:])
    assert infer("y ~ arm", "dataset.as_is=[Freq]", data=cells.iloc[1:]).n_rows == len(cells) - 1


def test_labels_need_an_order(rows):
    with refuses("rearranging dataset.order=[high,low]"):
        infer("y ~ x", data=rows.assign(y=np.where(rows["y"] > 2, "high", "low")))


@pytest.mark.parametrize("level", ["a", "z"])
def test_an_effect_in_one_cluster_has_no_clustered_error(level, rows):
    drug = np.where(rows["patient"] == "p7", level, "m")
    with refuses("the effect of 'drug["):
        infer("y ~ x + drug", "dataset.group=patient", data=rows.assign(drug=drug))


def test_rows_to_predict_need_their_headings(rows):
    Path("bare.csv").write_text("30,1\n40,2\n")
    with refuses("lacks the columns"):
        infer("y ~ age + x", data=rows).predict("bare.csv")
