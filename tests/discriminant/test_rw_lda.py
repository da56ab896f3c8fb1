import re

import numpy as np
import pytest
from scipy.optimize import linprog

from ornc_bench import RWLDA, NaRWLDA
from ornc_bench.common.errors import ZeroWeightsWarning

both = pytest.mark.parametrize("method", [RWLDA, NaRWLDA])


def draw(seed, counts=(8, 5, 1, 9, 7, 6), width=5):
    rng, y = np.random.default_rng(seed), np.repeat(range(len(counts)), counts)
    X = 1.3 * rng.normal(size=(len(counts), width))[y] + rng.normal(size=(len(y), width))
    return X * rng.uniform(0.1, 10, width) + 5, y


def literal(method, X, y, mu):
    means = np.array([X[y == k].mean(axis=0) for k in range(y.max() + 1)])
    samples, rivals = np.nonzero(y[:, None] != np.arange(len(means)))
    rows = (X[samples] - means[rivals]) ** 2 - (X[samples] - means[y[samples]]) ** 2
    slacks = np.eye(len(y))[samples] if method is RWLDA else np.eye(len(rows))
    costs = np.r_[np.full(X.shape[1], X.var(axis=0).sum()), np.full(slacks.shape[1], mu)]

    def objective(w):
        return costs @ np.r_[w, (slacks * (1 - rows @ w).clip(0)[:, None]).max(axis=0)]

    return linprog(costs, -np.c_[rows, slacks], -np.ones(len(rows))).fun, objective


@both
@pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning", "ignore:Every weight")
@pytest.mark.parametrize("mu", [1e-4, 0.3, 1, 100])
@pytest.mark.parametrize(
    "shape", [{}, {"counts": (20, 20)}, {"width": 50}, {"width": 1}, {"counts": [3] * 20}]
)
@pytest.mark.parametrize("seed", range(2))
def test_reaches_the_literal_programs_optimum(method, mu, shape, seed):
    X, y = draw(seed, **shape)
    X = np.c_[X, X[:, 0], np.ones(len(y))] if seed else X
    optimum, objective = literal(method, X, y, mu)
    model = method(mu=mu).fit(X, y)
    assert (model.weights_ >= 0).all()
    assert model.objective_ == pytest.approx(optimum, rel=1e-6)
    assert objective(model.weights_) == pytest.approx(optimum, rel=1e-6)


@both
def test_gradient_descent_comes_near_and_bounds_its_gap(method):
    X, y = draw(0)
    X /= X.std(axis=0)
    optimum, objective = literal(method, X, y, 3)
    model = method(mu=3, solver="gradient", n_iterations=600).fit(X, y)
    assert model.objective_ == pytest.approx(objective(model.weights_))
    assert (
        model.objective_ * (1 - model.duality_gap_) <= optimum <= model.objective_ < 1.02 * optimum
    )
    assert np.ptp(model.path_[0]) == 0


def test_mu_does_not_depend_on_units():
    X, y = draw(0)
    np.testing.assert_allclose(
        RWLDA().fit_transform(X, y), RWLDA().fit_transform(1e3 * X, y), atol=1e-4
    )


@both
@pytest.mark.parametrize("solver", ["auto", "gradient"])
def test_too_small_a_mu_warns(method, solver):
    with pytest.warns(ZeroWeightsWarning, match="mu=0.0001 is too small"):
        assert not method(mu=1e-4, solver=solver).fit(*draw(0)).weights_.any()


@pytest.mark.parametrize("spread", [0.3, 0.6, 1, 2, 4])
def test_zero_weights_are_put_down_to_their_true_cause(spread):
    rng, y = np.random.default_rng(0), np.arange(100) % 5
    X = rng.normal(size=(100, 2)) + spread * y[:, None]
    squares = (X[:, None] - np.array([X[y == k].mean(axis=0) for k in range(5)])) ** 2
    samples, rivals = np.nonzero(y[:, None] != np.arange(5))
    margins = squares[samples, rivals] - squares[samples, y[samples]]
    # The largest sum of the samples' worst margins, for weights that add up to 1.
    rows, total = np.c_[-margins, np.eye(100)[samples]], [[1, 1] + [0] * 100]
    bounds = [(0, None)] * 2 + [(None, None)] * 100
    gain = -linprog([0, 0] + [-1] * 100, rows, 0 * samples, total, [1], bounds).fun
    with pytest.warns(ZeroWeightsWarning) as caught:
        RWLDA(mu=1e-4).fit(X, y)
    message = str(caught[0].message)
    if gain <= 0:
        assert "no mu helps" in message
        assert "narw_lda" in message
        assert NaRWLDA().fit(X, y).weights_.any()
    else:
        enough = float(re.search(r"mu=(\S+) is enough", message)[1])
        assert enough / 10 <= X.var(axis=0).sum() / gain < enough


def test_too_small_a_mu_fails_the_trial_and_no_other(run):
    result = run(
        "method=lda,rw_lda", "dataset=rwlda_toy", "method.mu=1e-6", "protocol.trials=1", status=1
    )
    assert result.trials["status"].tolist() == ["ok", "failed"]
    assert "too small" in result.err
