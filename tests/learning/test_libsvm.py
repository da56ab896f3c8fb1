"""SVC and SVR give libsvm's own answers, though their kernel is computed here."""

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.svm import SVC, SVR

from ornc_bench.learning import libsvm
from ornc_bench.learning.forecaster import rising_scores
from ornc_bench.learning.foreign import RankPredictor


def rows(n_classes):
    rng = np.random.default_rng(n_classes)
    X = rng.normal(size=(240, 3)) + 50
    latent = X[:, 0] + np.sin(2 * X[:, 1]) + rng.normal(0, 0.5, len(X))
    y = np.searchsorted(np.quantile(latent, np.linspace(0, 1, n_classes + 1)[1:-1]), latent)
    return X[:120], y[:120], rng.uniform(0.5, 2, 120), X[120:]


@pytest.mark.parametrize("n_classes", [2, 3, 6])
@pytest.mark.parametrize(
    "machine",
    [
        SVC(gamma=0.3, C=10),
        SVC(gamma=2, class_weight="balanced"),
        SVR(gamma=0.3),
        SVR(gamma=1, epsilon=9),
    ],
)
@pytest.mark.parametrize("is_shared", [False, True])
def test_the_answers_are_those_of_libsvm(machine, n_classes, is_shared):
    X, y, weights, new = rows(n_classes)
    weights[:5] *= n_classes != 3  # rows with no weight
    machine = clone(machine).set_params(tol=1e-8)
    theirs, ours = clone(machine).fit(X, y, sample_weight=weights), RankPredictor(machine)
    ours.fit_shared(X, y, {}, weights) if is_shared else ours.fit(X, y, weights)
    assert libsvm.is_rbf_machine(machine, new)
    np.testing.assert_allclose(ours.project(new), rising_scores(theirs, new), atol=1e-4)
    expected = np.rint(theirs.predict(new)).clip(0, n_classes - 1)
    np.testing.assert_array_equal(ours.predict(new), expected)


@pytest.mark.parametrize("options", [{"kernel": "poly"}, {"gamma": "scale"}, {"break_ties": True}])
def test_other_options_are_left_to_scikit_learn(options):
    X, y, _, new = rows(4)
    machine = SVC(gamma=0.3).set_params(**options)
    expected = clone(machine).fit(X - 50, y).predict(new - 50)
    ours = RankPredictor(machine).fit_shared(X - 50, y, {})
    np.testing.assert_array_equal(ours.predict(new - 50), expected)


@pytest.mark.parametrize("is_shared", [False, True])
@pytest.mark.parametrize("far_in_training", [False, True])
def test_a_far_outlier_spoils_no_answer_and_a_gap_is_refused(far_in_training, is_shared):
    X, y, _, new = rows(4)
    new[0, 0] = 1e9
    X[0, 0] = 1e9 if far_in_training else X[0, 0]
    ours, theirs = RankPredictor(SVR(gamma=0.3, tol=1e-8)), SVR(gamma=0.3, tol=1e-8).fit(X, y)
    ours.fit_shared(X, y, {}) if is_shared else ours.fit(X, y)
    np.testing.assert_allclose(ours.project(new), theirs.predict(new), atol=1e-4)
    with pytest.raises(ValueError, match="NaN"):
        ours.predict(new * np.nan)
