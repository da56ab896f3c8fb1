import clarabel
import numpy as np
import pytest
from scipy import sparse
from scipy.stats import ortho_group

from ornc_bench import RWLDA, RWMahalanobis
from ornc_bench.common.errors import ZeroWeightsWarning


def draw(seed, n_classes=6, each=7, width=4):
    rng, y = np.random.default_rng(seed), np.arange(n_classes * each) % n_classes
    noise = rng.normal(size=(len(y), width)) @ rng.normal(0, 0.5, (width, width))
    return 5 + 2 * rng.normal(size=(n_classes, width))[y] + noise, y


def margins(X, y):
    """For each rival of a row, give the row and the matrix whose product with M is its margin."""
    means = [X[y == k].mean(axis=0) for k in np.unique(y)]
    for row, x in enumerate(X):
        squares = [np.outer(x - mean, x - mean) for mean in means]
        yield from ((row, each - squares[y[row]]) for k, each in enumerate(squares) if k != y[row])


def clarabels_optimum(X, y, mu):
    i, j = np.tril_indices(X.shape[1])
    factors, n_rows = np.where(i == j, 1, np.sqrt(2)), len(X)
    rows = [np.append(A[i, j] * factors, np.arange(n_rows) == row) for row, A in margins(X, y)]
    signs = np.eye(len(i) + n_rows)
    A = -np.vstack([rows, signs[len(i) :], signs[: len(i)]])
    b = np.append(-np.ones(len(rows)), np.zeros(len(signs)))
    costs = np.append(X.var(axis=0).sum() * (i == j), np.full(n_rows, mu))
    cones = [clarabel.NonnegativeConeT(len(rows) + n_rows), clarabel.PSDTriangleConeT(X.shape[1])]
    settings = clarabel.DefaultSettings()
    settings.verbose = False
    P = sparse.csc_matrix(signs.shape)
    return (
        clarabel.DefaultSolver(P, costs, sparse.csc_matrix(A), b, cones, settings).solve().obj_val
    )


@pytest.mark.parametrize("mu", [1, 30])
@pytest.mark.parametrize(("seed", "shape"), [(0, (6, 7, 4)), (1, (5, 3, 6)), (2, (3, 30, 2))])
def test_reaches_clarabels_optimum_and_its_gap_is_true(seed, shape, mu):
    X, y = draw(seed, *shape)
    model, best = RWMahalanobis(mu=mu).fit(X, y), clarabels_optimum(X, y, mu)
    slacks = np.zeros(len(X))
    for row, A in margins(X, y):
        slacks[row] = max(slacks[row], 1 - (A * model.metric_).sum())
    literal = X.var(axis=0).sum() * np.trace(model.metric_) + mu * slacks.sum()
    assert model.objective_ == pytest.approx(literal, rel=1e-9)
    assert model.objective_ == pytest.approx(best, rel=2e-6)
    assert model.duality_gap_ <= 1e-6
    assert np.linalg.eigvalsh(model.metric_)[0] >= 0
    loose = RWMahalanobis(mu=mu, tol=0.5).fit(X, y)
    assert loose.objective_ * (1 - loose.duality_gap_) <= best * (1 + 1e-7)


def test_it_beats_the_diagonal_and_does_not_depend_on_the_axes():
    X, y = draw(3)
    model, turned = RWMahalanobis().fit(X, y), 100 * X @ ortho_group.rvs(4, random_state=0)
    assert model.objective_ < RWLDA().fit(X, y).objective_
    assert RWMahalanobis().fit(turned, y).objective_ == pytest.approx(model.objective_, rel=1e-5)
    step = X[0] - X[1]
    assert (model.transform([step]) ** 2).sum() == pytest.approx(step @ model.metric_ @ step)


def test_too_small_a_mu_warns_and_too_many_features_are_refused():
    with pytest.warns(ZeroWeightsWarning, match="is enough"):
        RWMahalanobis(mu=1e-4).fit(*draw(0))
    with pytest.raises(ValueError, match="at most 100 features"):
        RWMahalanobis().fit(*draw(0, width=101))
