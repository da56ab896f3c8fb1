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


@pytest.mark.parametrize("inner", [QPOrNCP(thresholds="paper"), SVORIMC(C=0.01)])
def test_the_published_rule_follows_its_formulas(inner):
    (X, y), K = draw(3), 4
    product = np.ones((len(y), K))
    for k in range(K):
        groups = np.unique(np.sign(np.arange(K) - k), return_inverse=True)[1]
        model = (inner if 0 < k < K - 1 else SVORIMC(C=getattr(inner, "C", 1))).fit(X, groups[y])
        t = model.thresholds_
        s = max(1, 4 / abs(t[1] - t[0])) if len(t) == 2 else 1
        below = 1 / (1 + np.exp(-s * (t - model.project(X)[:, None])))
        product *= (np.diff(below, prepend=0, append=1) / np.bincount(groups))[:, groups]
    for j in range(1, K + 1):
        shares = [1 / (i - 1) if i > j else 1 / (K - i) for i in range(1, K + 1) if i != j]
        product[:, j - 1] /= 1 + sum(shares)
    found = OrdinalEnsemble(estimator=inner, rule="published").fit(X, y).predict_proba(X)
    np.testing.assert_allclose(found, product / product.sum(axis=1, keepdims=True), atol=2e-3)


@pytest.mark.parametrize("seed", range(3))
def test_the_published_rule_does_not_magnify_the_solvers_rounding(seed):
    """With few rows a class, about half of SVOR's pairs of thresholds coincide."""
    rng = np.random.default_rng(seed)
    y = np.arange(1120) % 20
    X = 0.3 * rng.normal(size=(len(y), 29))
    X[:, 0] += y / 10
    rough, exact = (
        OrdinalEnsemble(estimator=SVORIMC(tol=tol), rule="published")
        .fit(X[:120], y[:120])
        .predict(X[120:])
        for tol in (1e-6, 1e-9)
    )
    assert (rough != exact).mean() < 0.02
