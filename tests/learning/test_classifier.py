"""`TableClassifier` as scikit-learn's users meet it."""

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn import config_context
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.utils.estimator_checks import check_estimator

import ornc_bench
from ornc_bench import TableClassifier, get_scorer

GRADES = ["low", "mid", "high"]


def visits(n_rows=240, seed=0):
    rng = np.random.default_rng(seed)
    dose, clinic, day = rng.normal(size=n_rows), *rng.integers([3, 700], size=(n_rows, 2)).T
    latent = dose + clinic + day / 350 + rng.logistic(0, 0.4, n_rows)
    X = pd.DataFrame(
        {
            "dose": dose.round(3),
            "clinic": np.where(rng.random(n_rows) < 0.05, None, np.take([*"ENW"], clinic)),
            "seen": pd.Timestamp("2024-01-01") + pd.to_timedelta(day, "D"),
            "age": np.where(rng.random(n_rows) < 0.2, np.nan, rng.integers(20, 80, n_rows)),
        },
        index=rng.permutation(n_rows) + 1000,
    )
    y = pd.Categorical.from_codes(np.searchsorted([1.3, 2.7], latent), GRADES, ordered=True)
    return X, pd.Series(y, X.index, name="grade")


def plain(**options):
    return TableClassifier("pom", parameters={"method.alpha": 0.001}, **options)


@pytest.mark.parametrize("method", ["pom", "svor_imc"])
def test_it_answers_as_the_model_of_fit_does(method):
    (X, y), (new, _) = visits(), visits(50, 1)
    ours = TableClassifier(method, kernel="linear").fit(X, y)
    words = f"method={method}", "kernel=linear", "protocol.trials=1", "jobs=1"
    model = ornc_bench.fit(*words, data=X.assign(grade=y))
    assert ours.classes_.tolist() == GRADES
    assert ours.best_params_ == model.parameters
    with pytest.warns(UserWarning, match="Missing values"):
        expected = model.predict_proba(new), model.predict_range(new, 0.8)
    np.testing.assert_allclose(ours.predict_proba(new), expected[0], atol=1e-9)
    np.testing.assert_array_equal(ours.predict_range(new, 0.8), expected[1])


@pytest.mark.parametrize("method", ["pom", "ordinal_boosting", "ordinal_forest", "auto", Ridge()])
def test_it_learns_from_every_kind_of_column_and_survives_a_pickle(method, small_auto):
    (X, y), (new, truth) = visits(), visits(600, 1)
    model = pickle.loads(pickle.dumps(clone(TableClassifier(method)).fit(X, y)))
    assert -get_scorer("mae")(model, new, truth) < 0.42  # the dose alone gives 0.55
    low, high = (pd.Index(GRADES).get_indexer(end) for end in model.predict_range(new))
    assert 0.85 < truth.cat.codes.between(low, high).mean() < 0.99
    reordered = new.iloc[:3, ::-1].assign(other=1)
    np.testing.assert_allclose(model.predict_proba(reordered), model.predict_proba(new)[:3])
    one = model.predict_proba(new.iloc[2].to_dict())
    np.testing.assert_allclose(one, model.predict_proba(new)[2:3])
    assert model.predict_proba(new[:0]).shape == (0, 3)


def test_dates_and_numbers_may_be_written_as_text():
    X, y = visits()
    written = X.assign(seen=X["seen"].dt.strftime("%d.%m.%Y"), dose=X["dose"].astype(str))
    expected = plain().fit(X, y).predict_proba(X)
    np.testing.assert_allclose(plain().fit(written, y).predict_proba(written), expected)


@pytest.mark.parametrize("routes", [False, True])
def test_it_works_in_scikit_learns_searches_with_groups_and_weights(routes):
    X, y = visits()
    by_row = {"groups": np.arange(240) // 4, "sample_weight": np.linspace(0.5, 2, 240)}
    with config_context(enable_metadata_routing=routes):
        model = plain().set_fit_request(groups=True, sample_weight=True) if routes else plain()
        options = {"cv": GroupKFold(2), "scoring": get_scorer("rps"), "error_score": "raise"}
        grid = {"parameters": [{"method.alpha": each} for each in np.array([1e4, 0.01])]}
        search = GridSearchCV(model, grid, **options).fit(X, y, **by_row)
        groups = None if routes else by_row["groups"]
        scores = cross_val_score(model, X, y, groups=groups, params=by_row, **options)
    assert search.best_index_ == 1
    assert scores.mean() == pytest.approx(search.best_score_, rel=0.1)


@pytest.mark.parametrize("how", ["groups", "copies", "weights"])
@pytest.mark.filterwarnings("ignore:.*copies")
def test_its_inner_folds_keep_together_what_belongs_together(how):
    rng = np.random.default_rng(0)
    X, y, who = rng.normal(size=(60, 3)), np.arange(60) % 3, np.repeat(np.arange(60), 4)
    model = TableClassifier(KNeighborsRegressor(1) if how != "weights" else "ordinal_forest")
    if how == "weights":
        model.fit(X, y, sample_weight=np.full(60, 4))
    else:
        noise = rng.normal(0, 0.01, (240, 3)) * (how == "groups")
        model.fit(X[who] + noise, y[who], groups=who if how == "groups" else None)
    low, high = model.predict_range(np.clip(rng.normal(size=(300, 3)), -2, 2))
    assert (high - low).mean() > 1.3  # the labels are noise, so a range must be wide


def test_whole_weights_count_the_people_of_a_table_of_frequencies():
    lines = pd.MultiIndex.from_product([["a", "b"], ["u", "v"], [1, 2, 3]]).to_frame(index=False)
    counts = np.array([30, 9, 2, 20, 15, 5, 8, 20, 11, 1, 10, 31])
    people = lines.loc[lines.index.repeat(counts)]
    counted = plain().fit(lines[[0, 1]], lines[2], sample_weight=counts)
    listed = plain().fit(people[[0, 1]], people[2])
    np.testing.assert_allclose(counted.predict_proba(lines), listed.predict_proba(lines))
    np.testing.assert_array_equal(counted.predict_range(lines), listed.predict_range(lines))


def test_an_identifier_is_left_out_unless_it_is_taken_as_it_is():
    X, y = visits()
    X, y = X.assign(id=np.argsort(np.argsort(y.cat.codes, kind="stable")).to_numpy()), y
    with pytest.warns(UserWarning, match="Left out the column 'id'"):
        assert plain().fit(X, y).score(X.drop(columns="id"), y) < 0.85
    assert plain(as_is=["id"]).fit(X, y).score(X, y) > 0.9


def test_words_need_an_order_only_under_an_ordinal_method():
    X, y = visits()
    with pytest.raises(ValueError, match=r"no order\. Give order="):
        plain().fit(X, y.astype(str))
    ordered = plain(order=["none", *GRADES]).fit(X, y.astype(str))
    np.testing.assert_allclose(ordered.predict_proba(X), plain().fit(X, y).predict_proba(X))
    nominal = TableClassifier("lda").fit(X, y.astype(str))
    assert nominal.score(X, y) > 0.6
    with pytest.raises(ValueError, match="no range"):
        nominal.predict_range(X)


@pytest.mark.parametrize(
    ("model", "arguments", "message"),
    [
        (TableClassifier("pon"), {}, "Did you mean 'pom'"),
        (TableClassifier("pom", parameters={"method.alfa": 1}), {}, "method.alpha"),
        (TableClassifier("pom", parameters={"alpha": 1}), {}, "keys such as method.C"),
        (plain(order=["low", "mid"]), {}, "order lacks high"),
        (plain(), {"groups": [1, 2]}, "inconsistent numbers"),
        (plain(), {"times": [None] * 240}, "times has missing"),
        (TableClassifier(KNeighborsRegressor()), {"sample_weight": [0.5] * 240}, "takes no sample"),
    ],
)
def test_bad_input_is_named(model, arguments, message):
    with pytest.raises(ValueError, match=message):
        model.fit(*visits(), **arguments)


def test_a_fit_leaves_the_table_and_numpys_random_state_alone():
    (X, y), state = visits(), repr(np.random.get_state())
    plain().fit(X, y).predict(X)
    pd.testing.assert_frame_equal(X, visits()[0])
    assert repr(np.random.get_state()) == state


class ByClinic(ClassifierMixin, BaseEstimator):
    table_input = "frame"

    def fit(self, X, y):
        assert [each.kind for each in X.dtypes] == ["f", "O", "M", "f"]
        assert X["age"].isna().any()
        assert X["seen"].dt.year.isin([2024, 2025]).all()
        self.classes_ = np.unique(y)
        return self

    def predict(self, X):
        return X["clinic"].astype(object).map({"E": 0, "W": 2, "south": 2}).fillna(1).to_numpy(int)


def test_an_estimator_that_asks_for_the_frame_gets_it_with_its_new_levels():
    X, y = visits()
    model = TableClassifier(ByClinic()).fit(X, y)
    with pytest.warns(UserWarning, match="a level that training lacked"):
        found = model.predict(X[:3].assign(clinic=["E", "south", "N"]))
    assert found.tolist() == ["low", "high", "mid"]


def test_a_key_asks_for_the_frame_and_the_store_tells_its_words_apart():
    X, y = visits()
    encoder = OneHotEncoder(categories=[["W"]], handle_unknown="ignore")
    by_name = make_pipeline(make_column_transformer((encoder, ["clinic"])), LogisticRegression())
    assert TableClassifier(by_name, table_input="frame").fit(X, y).score(X, y) > 0.4
    words = "method=pom", "method.table_input=frame", "protocol.trials=1", "jobs=1"
    scores = [
        ornc_bench.run(*words, data=each.assign(grade=y), estimators={"mine": by_name})
        .trials["mae"]
        .tolist()
        for each in (X, X.replace({"W": "X"}))
    ]
    assert scores[0][0] == scores[1][0]
    assert scores[0][1] != scores[1][1]


def test_an_estimator_with_no_wish_gets_a_standardised_matrix():
    X, y = visits()
    model = TableClassifier(Ridge()).fit(X, y)
    assert [type(step).__name__ for step in model.steps_] == ["StandardScaler", "Ridge"]
    assert model.steps_[-1].n_features_in_ == 8  # four indicators, three numbers and a flag


@pytest.mark.filterwarnings("ignore")
def test_it_passes_scikit_learns_checks():
    check_estimator(
        TableClassifier("kdlor", kernel="linear", parameters={"method.ridge": 0.01}),
        expected_failed_checks={
            "check_classifiers_train": "it answers as its method does, and not with the mode",
            "check_classifiers_classes": "its text labels have no order",
            "check_sample_weight_equivalence_on_dense_data": "its weights are relative",
        },
    )


@pytest.mark.parametrize(("n_noise", "n_fits"), [(0, 1), (30, 6)])
def test_auto_sets_its_ranges_in_one_fit_unless_the_rows_are_few(
    small_auto, monkeypatch, n_noise, n_fits
):
    fits, fit = [], ornc_bench.AutoOrdinal._fit
    monkeypatch.setattr(ornc_bench.AutoOrdinal, "_fit", lambda *a: fits.append(fit(*a)))
    rng = np.random.default_rng(0)
    X = rng.normal(size=(4300, 2 + n_noise))
    y = np.array([0, 1, 3, 4])[np.digitize(X[:, 0] + rng.normal(0, 0.6, 4300), [-1, 0, 1])]
    model = TableClassifier(order=range(5)).fit(X[:300], y[:300])
    low, high = model.predict_range(X[300:])
    assert len(fits) == n_fits
    assert np.mean((low <= y[300:]) & (y[300:] <= high)) == pytest.approx(0.9, abs=0.05)
    assert model.steps_[-1].pop_held_out() is None
