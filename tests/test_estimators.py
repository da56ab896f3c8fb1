import warnings

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.utils import estimator_checks, get_tags
from sklearn.utils.estimator_checks import check_estimator

import ornc_bench
from ornc_bench.features.quantiles import NormalQuantiles
from ornc_bench.models import trust

LINEAR = ["KDLOR", "MOR", "ORM2M", "ORS2S", "QPOrNCP", "SVORIMC", "SVOREXC", "OrNCP"]
ORDINAL = [*LINEAR, "OHRank", "OrdinalEnsemble"]
# With the parameters that keep their checks quick.
PROBABILISTIC = {
    "CumulativeLink": {},
    "LogisticAT": {},
    "OrdinalForest": {"n_estimators": 5},
    "OrdinalBoosting": {"max_iter": 15, "learning_rate": 0.5},
    "OrdinalMLP": {"max_iter": 20},
    "OrdinalGP": {},
    "AutoOrdinal": {},
}
TRANSFORMERS = [
    "LDA",
    "OLDA",
    "NDA",
    "RWLDA",
    "NaRWLDA",
    "RWMahalanobis",
    "PrincipalComponents",
    "RBFFeatures",
]
ESTIMATORS = [*ORDINAL, *TRANSFORMERS, "MedianRank", "NearestMean", "RankBoost"]
GRADES = ["low", "mid", "high", "top"]
NO_ORDER = {"check_classifiers_classes": "its labels 'one', 'two' and 'three' have no order"}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", ESTIMATORS)
def test_passes_scikit_learns_checks(name):
    quick = {"node_limit": 1, "n_lines": 6} if name == "OrNCP" else {}
    refused = NO_ORDER if name in (*ORDINAL, "MedianRank") else None
    check_estimator(getattr(ornc_bench, name)(**quick), expected_failed_checks=refused)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", PROBABILISTIC)
def test_probabilistic_estimators_pass_scikit_learns_checks(name, small_auto):
    estimator = getattr(ornc_bench, name)(decision="mode", **PROBABILISTIC[name])
    check_estimator(estimator, expected_failed_checks=NO_ORDER)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", PROBABILISTIC)
def test_probabilistic_estimators_answer_with_the_median_in_the_declared_order(name):
    X, ranks = ranked()
    model = getattr(ornc_bench, name)(**PROBABILISTIC[name])
    model.fit(X, pd.Categorical.from_codes(ranks, GRADES, ordered=True))
    medians = (model.predict_proba(X).cumsum(axis=1) < 0.5 - 1e-9).sum(axis=1)
    assert model.predict(X).tolist() == np.take(GRADES, medians).tolist()
    assert (medians == ranks).mean() > 0.85


def test_every_exported_estimator_is_checked():
    exported = {name for name in ornc_bench.__all__ if hasattr(getattr(ornc_bench, name), "fit")}
    assert exported == {
        *ESTIMATORS,
        *PROBABILISTIC,
        "CalibratedOrdinal",
        "StagedSearchCV",
        "TableClassifier",
    }


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("inner", [None, ornc_bench.KDLOR()])
def test_the_calibrated_estimator_passes_scikit_learns_checks(inner):
    estimator = ornc_bench.CalibratedOrdinal(inner, decision="mode")
    check_estimator(estimator, expected_failed_checks=NO_ORDER)


def foreign_parts(value):
    """Yield what a model folder cannot hold as JSON and arrays."""
    kind = type(value)
    if kind.__module__.startswith("ornc_bench."):
        assert trust.find_own_class(kind.__name__) is kind
        yield from foreign_parts(value._asdict() if isinstance(value, tuple) else vars(value))
    elif kind in (list, tuple, dict):
        for each in value.items() if kind is dict else value:
            yield from foreign_parts(each)
    elif kind is np.ndarray:
        if value.dtype.kind not in "biufU" and not all(type(each) is str for each in value.flat):
            yield value
    elif not (isinstance(value, int | float | str | np.number | None) or sparse.issparse(value)):
        yield value


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "estimator",
    [
        *(getattr(ornc_bench, name)() for name in ESTIMATORS),
        *(getattr(ornc_bench, name)(**quick) for name, quick in PROBABILISTIC.items()),
        ornc_bench.CalibratedOrdinal(ornc_bench.KDLOR()),
        NormalQuantiles(),
    ],
    ids=lambda each: type(each).__name__,
)
def test_a_fitted_estimator_holds_only_plain_data(estimator, small_auto, monkeypatch):
    monkeypatch.setattr("ornc_bench.ordinal.auto._LEAST_SHARE", 0)
    X, ranks = ranked(40)
    labels = pd.Categorical.from_codes(ranks, GRADES, ordered=True)
    assert list(foreign_parts(estimator.fit(pd.DataFrame(X, columns=[*"abc"]), labels))) == []


@pytest.mark.parametrize("name", [*ESTIMATORS, *PROBABILISTIC, "CalibratedOrdinal"])
def test_sparse_input_is_taken_or_refused_as_the_tags_say(name):
    (X, y), estimator = ranked(), getattr(ornc_bench, name)()
    assert get_tags(estimator).input_tags.sparse == (name in ("CumulativeLink", "LogisticAT"))
    if get_tags(estimator).input_tags.sparse:
        found = estimator.fit(sparse.coo_array(X), y).predict_proba(sparse.csc_matrix(X))
        np.testing.assert_allclose(found, estimator.fit(X, y).predict_proba(X), atol=1e-12)
    else:
        with pytest.raises(TypeError, match=f"{name} does not take sparse input.*CumulativeLink"):
            estimator.fit(sparse.csr_array(X), y)


@pytest.mark.parametrize("name", ORDINAL)
def test_separable_classes_come_back_under_their_own_labels(name):
    labels = np.repeat([-4, 3, 5, 70], 8)
    X = np.random.default_rng(0).normal(0, 0.05, (32, 3)) + np.repeat(range(4), 8)[:, None] + 1e4
    assert (getattr(ornc_bench, name)().fit(X, labels).predict(X) == labels).all()


@pytest.mark.parametrize("name", LINEAR)
def test_prediction_is_the_interval_of_the_projection(name):
    rng = np.random.default_rng(1)
    y = np.arange(60) % 5
    X = rng.normal(size=(60, 4)) + y[:, None] + 7
    model = getattr(ornc_bench, name)().fit(X, y)
    assert model.coef_.shape == (4,)
    assert (np.diff(model.thresholds_) >= 0).all()
    np.testing.assert_allclose(model.project(X), X @ model.coef_)
    assert (model.predict(X) == (model.project(X)[:, None] >= model.thresholds_).sum(axis=1)).all()


@pytest.mark.parametrize(
    ("name", "parameters", "message"),
    [
        ("QPOrNCP", {"ridge": 0}, "ridge must be a positive number"),
        ("QPOrNCP", {"thresholds": "optimum"}, "Did you mean optimal"),
        ("SVORIMC", {"C": float("nan")}, "C must be a positive number"),
        ("RWLDA", {"mu": -1}, "mu must be a positive number"),
        ("RBFFeatures", {"rank": 2.5}, "rank must be a whole number"),
    ],
)
def test_bad_parameters_are_named(name, parameters, message):
    with pytest.raises(ValueError, match=message):
        getattr(ornc_bench, name)(**parameters).fit(np.eye(4), [0, 0, 1, 1])


def ranked(n_rows=120, n_features=3):
    ranks = np.arange(n_rows) % 4
    return np.random.default_rng(0).normal(0, 0.4, (n_rows, n_features)) + ranks[:, None], ranks


@pytest.mark.filterwarnings("error", "ignore:A column-vector y")
@pytest.mark.parametrize("name", [*ORDINAL, "MedianRank"])
@pytest.mark.parametrize("form", [lambda y: y, pd.Series, lambda y: pd.DataFrame({"y": y})])
def test_an_ordered_categorical_gives_the_model_of_its_ranks(name, form):
    X, ranks = ranked()
    labels = pd.Categorical(np.take(GRADES, ranks), ["unused", *GRADES], ordered=True)
    model = getattr(ornc_bench, name)().fit(X, form(labels))
    assert model.classes_.tolist() == GRADES
    by_rank = getattr(ornc_bench, name)().fit(X, ranks).predict(X)
    assert model.predict(X).tolist() == np.take(GRADES, by_rank).tolist()


@pytest.mark.parametrize("form", [list, np.array, pd.Series, pd.Categorical])
@pytest.mark.parametrize("name", [*ORDINAL, *PROBABILISTIC, "MedianRank", "CalibratedOrdinal"])
def test_text_labels_with_no_order_are_refused(form, name):
    X, ranks = ranked()
    with pytest.raises(ValueError, match=r"high, low, mid, top are text with no order.*ordered"):
        getattr(ornc_bench, name)().fit(X, form(np.take(GRADES, ranks).tolist()))


@pytest.mark.parametrize("labels", [["no", "no", "yes", "yes"], ["8", "9", "10", "11"]])
def test_two_texts_or_texts_that_spell_numbers_need_no_order(labels):
    X, ranks = ranked()
    model = ornc_bench.SVORIMC().fit(X, np.take(labels, ranks))
    assert model.classes_.tolist() == list(dict.fromkeys(labels))
    assert model.score(X, np.take(labels, ranks)) > 0.9


@pytest.mark.parametrize("name", ["QPOrNCP", "ORM2M", "ORS2S", "KDLOR", "MOR", "OrdinalEnsemble"])
@pytest.mark.parametrize("n_large", [1, 6])
def test_features_that_the_ridge_swamps_warn(name, n_large):
    X, y = ranked()
    incomes = np.random.default_rng(1).normal(5e4, 2e4, (len(y), n_large))
    with pytest.warns(UserWarning, match="ridge swamps the small ones"):
        getattr(ornc_bench, name)().fit(np.c_[X, incomes], y)


@pytest.mark.parametrize("width", [0.01, 1, 10])
@pytest.mark.parametrize("n_features", [1, 3, 200])
def test_equal_scales_and_kernel_features_do_not_warn(width, n_features):
    X, y = ranked(n_features=n_features)
    constants = np.full((len(y), 5), 0.1)
    with warnings.catch_warnings():
        warnings.filterwarnings("error", ".*swamps")
        for rows in (
            1e4 * np.c_[X, constants],
            ornc_bench.RBFFeatures(width=width).fit_transform(X),
        ):
            assert ornc_bench.KDLOR(ridge=1).fit(rows, y).score(rows, y) > 0.5


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", TRANSFORMERS)
def test_transformers_name_their_output(name):
    for check in (
        estimator_checks.check_transformer_get_feature_names_out,
        estimator_checks.check_transformer_get_feature_names_out_pandas,
        estimator_checks.check_set_output_transform_pandas,
        estimator_checks.check_get_feature_names_out_error,
    ):
        check(name, getattr(ornc_bench, name)())


def test_numpys_scalars_are_valid_parameters():
    X, _ = ranked()
    plain = ornc_bench.RBFFeatures(literal=True, rank=9, width=0.5)
    numpys = ornc_bench.RBFFeatures(literal=np.True_, rank=np.int32(9), width=np.float32(0.5))
    np.testing.assert_allclose(numpys.fit_transform(X), plain.fit_transform(X), rtol=1e-4)


@pytest.mark.parametrize(
    "fitted",
    [
        lambda state: ornc_bench.RBFFeatures(rank=9, random_state=state).fit_transform(ranked()[0]),
        lambda state: ornc_bench.OrNCP(n_lines=30, random_state=state).fit(*ranked()).coef_,
    ],
)
def test_random_state_follows_scikit_learns_convention(fitted):
    def after_seeding(seed):
        np.random.seed(seed)
        return fitted(None)

    assert np.array_equal(after_seeding(1), after_seeding(1))
    assert np.array_equal(after_seeding(1), fitted(np.random.RandomState(1)))
    assert not np.array_equal(after_seeding(1), after_seeding(2))
