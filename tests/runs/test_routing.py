"""Weights reach every step that learns from the labels, or the run refuses."""

import numpy as np
import pandas as pd
import pytest
from sklearn import config_context
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.ensemble import VotingRegressor
from sklearn.feature_selection import RFE, SelectFromModel, SelectKBest
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV, KFold, cross_validate
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import ornc_bench
from ornc_bench import KDLOR, CalibratedOrdinal, StagedSearchCV, get_scorer

WORDS = ("dataset.weight=w", "protocol.trials=1", "jobs=1")


@pytest.fixture
def frame():
    """The few heavy rows follow a, and the many light ones follow b."""
    rng = np.random.default_rng(0)
    (a, b), is_heavy = rng.uniform(0, 3, (2, 400)), np.arange(400) % 4 == 0
    y = np.where(is_heavy, a, b).astype(int)
    return pd.DataFrame({"a": a, "b": b, "w": np.where(is_heavy, 500.5, 1.5), "y": y})


@pytest.mark.parametrize(
    "estimator",
    [
        make_pipeline(SelectFromModel(Ridge(), max_features=1), Ridge()),
        make_pipeline(RFE(Ridge(), n_features_to_select=1), Ridge()),
        TransformedTargetRegressor(Ridge()),
        VotingRegressor([("a", Ridge()), ("b", Ridge(2))]),
        GridSearchCV(Ridge(), {"alpha": [1, 2]}, cv=2),
    ],
    ids=lambda estimator: str(estimator)[:40],
)
def test_weights_reach_the_estimators_inside_another(frame, estimator):
    results = ornc_bench.run(*WORDS, data=frame, estimators={"mine": estimator})
    assert results.trials["mae"][0] < 0.2


@pytest.mark.parametrize(
    ("estimator", "name"),
    [
        (make_pipeline(SelectFromModel(KNeighborsRegressor()), Ridge()), "KNeighborsRegressor"),
        (make_pipeline(make_column_transformer((SelectKBest(k=1), [0, 1])), Ridge()), "Column"),
        (VotingRegressor([("a", make_pipeline(StandardScaler(), Ridge()))]), "Pipeline"),
        (OneVsRestClassifier(LogisticRegression()), "OneVsRestClassifier"),
    ],
)
def test_a_part_that_would_not_get_them_is_refused_by_name(frame, estimator, name):
    with pytest.raises(ValueError, match=rf"{name}\w* takes no sample_weight"):
        ornc_bench.run(*WORDS, data=frame, estimators={"mine": estimator})


@pytest.mark.filterwarnings("ignore:Class")
def test_metadata_routing_changes_no_weighted_fit(frame):
    X, y, weights = frame[["a", "b"]], frame["y"], frame["w"]

    def probabilities():
        model = ornc_bench.fit(*WORDS, "method=kdlor", "kernel=linear", data=frame)
        calibrated = CalibratedOrdinal(make_pipeline(StandardScaler(), KDLOR())).fit(X, y, weights)
        return model.predict_proba(frame), calibrated.predict_proba(X)

    plain = probabilities()
    with config_context(enable_metadata_routing=True):
        np.testing.assert_allclose(probabilities(), plain)


@pytest.mark.parametrize("search", [GridSearchCV, StagedSearchCV])
def test_a_scorer_gets_the_weights_under_metadata_routing(frame, search):
    X, y, weights = frame[["a", "b"]].to_numpy(), frame["y"].to_numpy(), frame["w"].to_numpy()
    errors = []
    for train, test in KFold(2).split(X):
        predicted = KDLOR().fit(X[train], y[train], weights[train]).predict(X[test])
        errors.append(np.average(abs(predicted - y[test]), weights=weights[test]))
    with config_context(enable_metadata_routing=True):
        model = KDLOR().set_fit_request(sample_weight=True)
        options = {"scoring": get_scorer("mae"), "cv": KFold(2)}
        found = search(model, {"ridge": [model.ridge]}, **options).fit(X, y, sample_weight=weights)
        assert found.best_score_ == pytest.approx(-np.mean(errors))
        options["scoring"] = get_scorer("mae").set_score_request(sample_weight=False)
        unweighted = cross_validate(model, X, y, params={"sample_weight": weights}, **options)
        assert -unweighted["test_score"].mean() > 2 * np.mean(errors)
