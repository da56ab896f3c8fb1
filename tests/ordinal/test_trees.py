"""Trees as plain arrays, against scikit-learn's, and the tables that the tree methods take."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import ExtraTreesRegressor, HistGradientBoostingClassifier

import ornc_bench
from ornc_bench import OrdinalBoosting, OrdinalForest
from ornc_bench.ordinal.trees import Trees


def with_gaps(n_rows, seed):
    """The second feature tells only by its gaps, and the last has gaps only with seed 1."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_rows, 4)).round(1).astype(np.float32)
    X[rng.random(X.shape) < [0.2, 0.3, 0, 0.2 * seed]] = np.nan
    latent = np.nan_to_num(X) @ [1, 0, 1, 1] + 2 * np.isnan(X[:, 1]) + rng.normal(size=n_rows)
    return X, latent


@pytest.mark.parametrize("cuts", [[0], [-1, 0, 2], [99, 100]])
@pytest.mark.parametrize("n_rows", [1, 5000])
def test_a_copied_forest_gives_the_same_sums(cuts, n_rows):
    (X, latent), (new, _) = with_gaps(300, 0), with_gaps(n_rows, 1)
    targets = np.squeeze(latent[:, None] < cuts)
    forest = ExtraTreesRegressor(12, min_samples_leaf=2, random_state=0).fit(X, targets)
    ours = Trees.from_forest(forest).predict(new) / 12
    np.testing.assert_allclose(ours, forest.predict(new).reshape(n_rows, -1), rtol=0, atol=1e-15)


def test_a_copied_booster_gives_the_same_log_odds():
    (X, latent), (new, _) = with_gaps(600, 0), with_gaps(5000, 1)
    booster = HistGradientBoostingClassifier(max_iter=12).fit(X, latent > 0)
    ours = Trees.from_booster(booster).predict(new)
    np.testing.assert_array_equal(ours[:, 0], booster.decision_function(new))


def test_a_copied_booster_splits_categories_alike():
    """Training has only the even levels, and only one of its two categories has gaps."""
    (X, latent), (new, _) = with_gaps(3000, 0), with_gaps(5000, 1)
    rng = np.random.default_rng(2)
    X[:, 1], X[:, 3] = 2 * rng.integers(0, 40, 3000) + 0 * X[:, 1], 2 * rng.integers(0, 5, 3000)
    new[:, [1, 3]] = rng.integers(0, [90, 12], (5000, 2)) + 0 * new[:, [1, 3]]
    answers = latent + 2 * np.sin(np.nan_to_num(X[:, [1, 3]])).sum(axis=1) > 0
    booster = HistGradientBoostingClassifier(max_iter=12, categorical_features=[1, 3])
    trees = Trees.from_booster(booster.fit(X, answers))
    assert set(trees.columns[trees.side_rows >= 0] // 2) == {1, 3}
    np.testing.assert_array_equal(trees.predict(new)[:, 0], booster.decision_function(new))


def table(n_rows, seed):
    """The rank counts four facts: a gap, a set of levels, a high grade and a late date."""
    rng = np.random.default_rng(seed)
    dose = np.where(rng.random(n_rows) < 0.4, np.nan, rng.normal(size=n_rows))
    site, grade = rng.choice([*"abcdef", None], n_rows), rng.integers(0, 3, n_rows)
    day = pd.to_datetime(19_000 + rng.integers(0, 10, n_rows), unit="D", utc=True)
    frame = pd.DataFrame({"dose": dose, "site": pd.Categorical(site), "day": day})
    frame["grade"] = pd.cut(grade, [-1, 0, 1, 2])
    frame.insert(
        0, "ward", rng.choice([f"w{n}" for n in range(17)], n_rows, p=[0.84, *[0.01] * 16])
    )
    frame = frame.assign(empty=np.nan, count=pd.array([1, None] * (n_rows // 2), "Int64"))
    facts = (
        np.isnan(dose),
        np.isin(site, ["b", "e", None]),
        grade == 2,
        day >= day.max().floor("5D"),
    )
    return frame, np.sum(facts, axis=0)


@pytest.fixture(params=["boosting", "forest"])
def model(request):
    if request.param == "forest":
        return OrdinalForest(n_estimators=20, min_samples_leaf=1)
    return OrdinalBoosting(max_iter=40, learning_rate=0.5)


@pytest.mark.filterwarnings("error")
def test_gaps_categories_and_dates_are_learned_as_they_are(model):
    (frame, y), (new, truth) = table(800, 0), table(400, 1)
    assert model.fit(frame, y).score(new, truth) > 0.95
    expected = model.predict_proba(new)
    for site in (new["site"].astype(object), new["site"].cat.set_categories([*"zfedcba"])):
        np.testing.assert_array_equal(model.predict_proba(new.assign(site=site)), expected)
    as_gaps = model.predict_proba(new.assign(site=None))
    np.testing.assert_array_equal(model.predict_proba(new.assign(site="unseen")), as_gaps)


def test_one_split_of_the_booster_parts_two_sets_of_levels():
    frame, _ = table(400, 6)
    y = frame["site"].isin(["a", "d", "f"])
    stump = OrdinalBoosting(max_iter=1, max_leaf_nodes=2, max_features=1, learning_rate=1)
    assert stump.fit(frame, y).score(frame, y) == 1


def test_neither_the_order_of_rows_nor_text_for_a_categorical_changes_the_model(model):
    frame, y = table(200, 2)
    expected = model.fit(frame, y).predict_proba(frame)
    backward = frame.astype({"site": object})[::-1]
    np.testing.assert_array_equal(model.fit(backward, y[::-1]).predict_proba(frame), expected)


def test_only_the_most_frequent_levels_are_told_apart(model):
    names = np.r_[np.repeat(["low", "high"], 100), [f"rare{n:03}" for n in range(300)]]
    model.fit(pd.DataFrame({"name": names}), np.repeat([0, 2, 1], [100, 100, 300]))
    assert model.predict(pd.DataFrame({"name": ["low", "high", "rare299"]})).tolist() == [0, 2, 1]


def test_new_rows_must_have_the_training_columns(model):
    frame, y = table(60, 3)
    with pytest.raises(ValueError, match="has learned categories, so pass a DataFrame"):
        model.fit(frame, y).predict(np.zeros(frame.shape))
    with pytest.raises(ValueError, match="same order"):
        model.predict(frame[frame.columns[::-1]])


@pytest.mark.parametrize(
    "words",
    [
        ["method=ordinal_boosting", "method.max_leaf_nodes=8", "method.max_iter=30"],
        ["method=ordinal_forest", "method.min_samples_leaf=1", "method.n_estimators=10"],
    ],
)
@pytest.mark.filterwarnings("ignore")
def test_a_fit_hands_the_trees_the_table_and_saves_them_as_arrays(words):
    (frame, y), (new, truth) = table(300, 4), table(200, 5)
    frame, new = (each.astype({"grade": str}).iloc[:, 1:5] for each in (frame, new))
    fixed = "protocol.trials=1", "protocol.cv=2", "method.max_features=1", "dataset.as_is=[day]"
    fitted = ornc_bench.fit(*words, *fixed, data=frame.assign(y=y))
    fitted.save("model")
    assert not list(Path("model").glob("*.skops"))
    loaded = ornc_bench.load_model("model")
    np.testing.assert_array_equal(loaded.predict_proba(new), fitted.predict_proba(new))
    assert (loaded.predict(new) == truth).mean() > 0.85


@pytest.mark.parametrize("change", ["a new meaning", "a new name"])
def test_a_booster_that_is_kept_in_another_way_fails_clearly(monkeypatch, change):
    copy = Trees.from_booster

    def misread(booster):
        if change == "a new name":
            raise AttributeError("_predictors")
        return replace(trees := copy(booster), values=0.9 * trees.values)

    monkeypatch.setattr(Trees, "from_booster", misread)
    X = np.random.default_rng(0).normal(size=(80, 2))
    with pytest.raises(RuntimeError, match="keeps its trees in a way"):
        OrdinalBoosting(max_iter=3).fit(X, np.digitize(X[:, 0], [-0.5, 0.5]))
