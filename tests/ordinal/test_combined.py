"""OHRank and the ensemble, against the same recipes built from other libraries."""

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.svm import SVC

from ornc_bench import SVORIMC, OHRank, OrdinalEnsemble, QPOrNCP


def draw(width):
    y = np.arange(80) % 4
    return np.random.default_rng(0).normal(size=(80, width)) + 0.6 * y[:, None] + 3, y


@pytest.mark.parametrize("width", [3, 100])
def test_ohrank_counts_the_yeses_of_weighted_svms(width):
    X, y = draw(width)
    model, yeses = OHRank(C=0.5, tol=1e-9).fit(X, y), 0
    for k in range(3):
        costs = np.where(y > k, y - k, k + 1 - y)
        svm = SVC(kernel="linear", C=0.5, tol=1e-8).fit(X, y > k, sample_weight=costs)
        np.testing.assert_allclose(model.coef_[k], svm.coef_[0], atol=1e-3)
        yeses += svm.predict(X)
    assert (model.predict(X) == yeses).all()


def fitted_probabilities(u, groups):
    def probabilities(parameters):
        below = expit(np.sort(parameters[1:]) - parameters[0] * (u - u.mean())[:, None])
        return np.diff(below, prepend=0, append=1)

    def loss(parameters):
        return -np.log(probabilities(parameters)[np.arange(len(u)), groups]).sum()

    start = np.r_[1.0, np.arange(groups.max())]
    return probabilities(minimize(loss, start, method="Nelder-Mead", tol=1e-9).x)


@pytest.mark.parametrize("inner", [QPOrNCP(), SVORIMC()])
def test_ensemble_multiplies_shared_probabilities(inner):
    X, y = draw(3)
    product = np.ones((len(y), 4))
    for k in range(4):
        groups = np.unique(np.sign(np.arange(4) - k), return_inverse=True)[1]
        model = (inner if 0 < k < 3 else SVORIMC()).fit(X, groups[y])
        product *= (fitted_probabilities(model.project(X), groups[y]) / np.bincount(groups))[
            :, groups
        ]
    ensemble = OrdinalEnsemble(estimator=inner).fit(X, y)
    expected = product / product.sum(axis=1, keepdims=True)
    np.testing.assert_allclose(ensemble.predict_proba(X), expected, atol=2e-3)
