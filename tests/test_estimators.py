import numpy as np
import pytest
from sklearn.utils.estimator_checks import check_estimator

import ornc_bench

LINEAR = ["KDLOR", "MOR", "ORM2M", "ORS2S", "QPOrNCP", "SVORIMC", "OrNCP"]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", ornc_bench.__all__)
def test_passes_scikit_learns_checks(name):
    quick = {"node_limit": 1, "n_lines": 6} if name == "OrNCP" else {}
    check_estimator(getattr(ornc_bench, name)(**quick))


@pytest.mark.parametrize("name", [*LINEAR, "OHRank", "OrdinalEnsemble"])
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
