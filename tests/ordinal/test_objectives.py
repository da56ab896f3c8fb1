"""Each method against its program, written out here from the paper and given to cvxopt."""

from itertools import product

import cvxopt
import numpy as np
import pytest
from scipy.linalg import block_diag
from scipy.spatial.distance import cdist
from sklearn.exceptions import ConvergenceWarning
from sklearn.pipeline import make_pipeline

from ornc_bench import KDLOR, MOR, ORM2M, ORS2S, SVORIMC, QPOrNCP, RBFFeatures
from ornc_bench.ordinal.kdlor import soft_form
from ornc_bench.solvers.hinge import solve_small_hinge

pytestmark = pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning")
SHAPES = {
    "plain": ([9, 9, 9, 9], 4),
    "many pairs": ([26, 25, 27, 24], 2),
    "wide": ([3, 4, 3], 70),
    "duplicates": ([8, 8, 8], 3),
    "constant column": ([8, 8, 8], 4),
    "two classes": ([12, 15], 3),
    "lone sample": ([10, 1, 10, 7], 3),
    "unequal": ([30, 3, 9], 3),
    "discrete": ([14, 14, 14], 2),
}
problems = pytest.mark.parametrize(("shape", "seed"), list(product(SHAPES, range(2))))


def draw(shape, seed):
    rng, (counts, width) = np.random.default_rng(seed), SHAPES[shape]
    y = np.repeat(range(len(counts)), counts)
    X = rng.normal(size=(len(y), width)) + np.outer(y, rng.uniform(0.5, 1, width))
    if shape == "duplicates":
        X[1::2] = X[::2]
    if shape == "constant column":
        X[:, 1] = 0.1
    return (X.round() if shape == "discrete" else X * rng.uniform(0.3, 3, width)), y


def means_and_scatter(X, y):
    means = np.array([X[y == k].mean(axis=0) for k in range(y.max() + 1)])
    return means, (X - means[y]).T @ (X - means[y]) / len(y)


def with_ridge(scatter, ridge=1e-3):
    return scatter + ridge * np.trace(scatter) * np.eye(len(scatter))


def solve_qp(P, q, G, h):
    options = {"show_progress": False, "abstol": 1e-12, "reltol": 1e-9, "feastol": 1e-9}
    sparse = [cvxopt.sparse(cvxopt.matrix(matrix)) for matrix in (P, G)]
    result = cvxopt.solvers.qp(
        sparse[0], cvxopt.matrix(q), sparse[1], cvxopt.matrix(h), options=options
    )
    return result["primal objective"], np.ravel(result["x"])


def hinge_program(S, rows, margins, weights):
    eye = np.eye(len(rows))
    G = np.block([[-rows, -eye], [np.zeros_like(rows), -eye]])
    q, h = np.r_[np.zeros(len(S)), weights], np.r_[-margins, np.zeros(len(rows))]
    return solve_qp(block_diag(2 * S, 0 * eye), q, G, h)


def pairs(method, X, y, means):
    samples, centroids = (
        list(zip(X, y, strict=True)),
        list(zip(means, range(len(means)), strict=True)),
    )
    candidates = {
        QPOrNCP: [*product(samples, centroids), *product(centroids, samples)],
        ORM2M: product(centroids, centroids),
        ORS2S: product(samples, samples),
    }[method]
    rows, gaps = zip(*((a - b, i - j) for (a, i), (b, j) in candidates if i > j), strict=True)
    return np.array(rows), np.array(gaps, dtype=float)


@problems
@pytest.mark.parametrize("method", [QPOrNCP, ORM2M, ORS2S])
def test_pairwise_methods_reach_the_literal_optimum(method, shape, seed):
    X, y = draw(shape, seed)
    if method is ORS2S and shape == "many pairs":
        X, y = X[::2], y[::2]
    lam, (means, scatter) = (10, 100)[seed], means_and_scatter(X, y)
    S, (rows, gaps) = with_ridge(scatter), pairs(method, X, y, means)
    weights = lam * gaps / gaps.sum()
    optimum, _ = hinge_program(S, rows, gaps, weights)
    for solver in ("auto", "cvxopt"):
        model = method(lam=lam, solver=solver).fit(X, y)
        attained = model.coef_ @ S @ model.coef_ + weights @ (gaps - rows @ model.coef_).clip(0)
        assert model.objective_ == pytest.approx(attained, rel=1e-7)
        assert attained == pytest.approx(optimum, rel=1e-6)
        assert model.objective_ * (1 - model.duality_gap_) <= optimum * (1 + 1e-8)


@problems
def test_svor_reaches_the_literal_optimum(shape, seed):
    X, y = draw(shape, seed)
    C, eye = (1, 30)[seed], np.eye(y.max())
    rows = np.array(
        [(1 if y[i] > j else -1) * np.r_[X[i], -eye[j]] for i, j in np.ndindex(len(y), len(eye))]
    )
    S, ones = block_diag(np.eye(X.shape[1]) / 2, 0 * eye), np.ones(len(rows))
    optimum, _ = hinge_program(S, rows, ones, C * ones)
    for solver in ("auto", "cvxopt"):
        model = SVORIMC(C=C, solver=solver).fit(X, y)
        x = np.r_[model.coef_, model.thresholds_]
        assert x @ S @ x + C * (1 - rows @ x).clip(0).sum() == pytest.approx(optimum, rel=1e-6)
        assert model.objective_ == pytest.approx(optimum, rel=1e-6)
        assert model.objective_ * (1 - model.duality_gap_) <= optimum * (1 + 1e-8)


def graph_scatter(X, k=10, squared=None):
    squared = cdist(X, X, "sqeuclidean") if squared is None else squared
    linked = np.zeros(squared.shape, dtype=bool)
    for i, row in enumerate(squared):
        linked[i, [j for j in np.argsort(row) if j != i][:k]] = True
    linked |= linked.T
    weights = linked * np.exp(-squared / squared[linked].mean())
    return X.T @ (np.diag(weights.sum(axis=1)) - weights) @ X / len(X)


@problems
@pytest.mark.parametrize("method", [KDLOR, MOR])
def test_mean_margin_methods_reach_the_literal_optimum(method, shape, seed):
    X, y = draw(shape, seed)
    means, scatter = means_and_scatter(X, y)
    # Equal distances leave the nearest neighbours open, so there everyone is a neighbour.
    k = len(y) if shape in ("duplicates", "discrete") else 10
    S, steps = (
        with_ridge(scatter if method is KDLOR else graph_scatter(X, k)),
        np.diff(means, axis=0),
    )
    G = np.c_[-steps, np.ones(len(steps))]
    optimum, _ = solve_qp(block_diag(2 * S, 0), np.r_[np.zeros(len(S)), -1], G, np.zeros(len(G)))
    for solver in ("auto", "cvxopt"):
        model = method(solver=solver, **({"n_neighbors": k} if method is MOR else {})).fit(X, y)
        assert model.coef_ @ S @ model.coef_ - (steps @ model.coef_).min() == pytest.approx(
            optimum, rel=1e-6
        )
        assert model.objective_ == pytest.approx(optimum, rel=1e-6)


@pytest.mark.parametrize("n_rows", [30, 1100])  # in double precision, and in single
def test_mors_full_graph_joins_every_two_rows(n_rows):
    rng, y = np.random.default_rng(0), np.arange(n_rows) % 3
    X = rng.normal(size=(n_rows, 4)) + y[:, None]
    X, y = np.r_[X, X[:9]], np.r_[y, y[:9]]
    S, steps = with_ridge(graph_scatter(X, len(y))), np.diff(means_and_scatter(X, y)[0], axis=0)
    G = np.c_[-steps, np.ones(2)]
    optimum, _ = solve_qp(block_diag(2 * S, 0), np.r_[np.zeros(4), -1], G, np.zeros(2))
    assert MOR(n_neighbors=None).fit(X, y).objective_ == pytest.approx(optimum, rel=1e-5)


@pytest.mark.parametrize(("k", "rank"), [(10, 8), (10, None), (None, None)])
def test_after_a_kernel_map_mors_edges_have_the_kernels_exact_lengths(k, rank):
    X, y = draw("plain", 0)
    weights = np.arange(len(y)) % 7 > 0
    model = make_pipeline(RBFFeatures(rank=rank), MOR(n_neighbors=k))
    model.fit(X, y, mor__sample_weight=weights)
    X, y, features = X[weights], y[weights], model[0].transform(X[weights])
    squared = 2 - 2 * np.exp(-model[0].gamma_ * cdist(X, X, "sqeuclidean"))
    S = with_ridge(graph_scatter(features, k or len(y), squared))
    steps = np.diff(means_and_scatter(features, y)[0], axis=0)
    G = np.c_[-steps, np.ones(len(steps))]
    optimum, _ = solve_qp(block_diag(2 * S, 0), np.r_[np.zeros(len(S)), -1], G, np.zeros(len(G)))
    assert model[1].objective_ == pytest.approx(optimum, rel=1e-6)


def test_mors_graph_is_the_same_however_the_features_reach_it(tmp_path):
    X, y = draw("plain", 0)
    expected = make_pipeline(RBFFeatures(rank=8), MOR()).fit(X, y)[1].objective_
    cached = make_pipeline(RBFFeatures(rank=8), MOR(), memory=str(tmp_path))
    assert [cached.fit(X, y)[1].objective_ for _ in range(2)] == [pytest.approx(expected)] * 2
    features = RBFFeatures(rank=8).fit(X).transform(X)
    X[:] = 0
    assert MOR().fit(features, y).objective_ == pytest.approx(expected)


def test_features_that_were_changed_in_place_get_a_graph_of_their_own():
    X, y = draw("plain", 0)
    features, order = RBFFeatures().fit_transform(X), np.random.default_rng(0).permutation(len(y))
    expected = MOR().fit(features, y).objective_
    features[:] = features[order]
    assert MOR().fit(features, y[order]).objective_ == pytest.approx(expected, rel=1e-4)


def test_blocks_of_the_full_graph_give_nearly_its_objective():
    X, y = np.random.default_rng(0).normal(size=(1500, 4)), np.arange(1500) // 500
    whole, blocks = (
        make_pipeline(RBFFeatures(rank=40), MOR(n_neighbors=None, block_size=size))
        .fit(X + y[:, None], y)[1]
        .objective_
        for size in (None, 400)
    )
    assert blocks != whole
    assert blocks == pytest.approx(whole, rel=0.01)


@pytest.mark.parametrize("seed", range(3))
def test_soft_form_has_kdlors_direction_at_large_lambda(seed):
    X, y = draw("plain", seed)
    means, scatter = means_and_scatter(X, y)
    soft = solve_small_hinge(
        soft_form(means, np.linalg.cholesky(with_ridge(scatter)), 1e5), 1e-10
    ).point
    hard = KDLOR().fit(X, y).coef_
    np.testing.assert_allclose(soft / np.linalg.norm(soft), hard / np.linalg.norm(hard), atol=1e-4)


def test_kdlor_falls_back_to_the_soft_form_when_no_direction_orders_the_means():
    y = np.repeat(range(5), 10)
    X = (np.array([0, 1, 0.8, 2, 3])[y] + np.tile(np.linspace(-0.3, 0.3, 10), 5))[:, None]
    means, scatter = means_and_scatter(X, y)
    with pytest.warns(UserWarning, match="soft form"):
        model = KDLOR().fit(X, y)
    optimum, _ = hinge_program(
        with_ridge(scatter), np.diff(means, axis=0), np.ones(4), np.full(4, 2.5)
    )
    assert model.soft_
    assert model.objective_ == pytest.approx(optimum, rel=1e-6)


@pytest.mark.parametrize("seed", range(2))
def test_kernel_form_is_equation_12_with_its_ridge(seed):
    X, y = draw("plain", seed)
    new = np.random.default_rng(9).normal(size=(5, X.shape[1]))
    bandwidth = 0.3 * cdist(X, X, "sqeuclidean").mean()
    kernel, at_new = (np.exp(-cdist(rows, X, "sqeuclidean") / bandwidth) for rows in (X, new))
    means, theta = means_and_scatter(kernel, y)
    trace = 1 - np.mean(means[y, np.arange(len(y))])
    rows, gaps = pairs(QPOrNCP, kernel, y, means)
    optimum, x = hinge_program(theta + 1e-3 * trace * kernel, rows, gaps, 10 * gaps / gaps.sum())
    model = make_pipeline(RBFFeatures(width=0.3), QPOrNCP(tol=1e-9)).fit(X, y)
    assert model[1].objective_ == pytest.approx(optimum, rel=1e-6)
    np.testing.assert_allclose(
        model[1].project(model[0].transform(new)), at_new @ x[: len(y)], atol=1e-3
    )


@pytest.mark.parametrize("method", [QPOrNCP, ORM2M, ORS2S, SVORIMC, KDLOR, MOR])
@pytest.mark.parametrize(
    "case", ["noise", "exact", "binary", "huge", "tiny", "constant", "singletons"]
)
@pytest.mark.filterwarnings("ignore:No direction")
def test_hard_cases_close_their_gap(method, case):
    rng, y = np.random.default_rng(0), np.arange(600) % 6
    noise = rng.normal(size=(600, 4))
    X = {
        "noise": noise,
        "exact": np.c_[y, noise],
        "binary": (noise + y[:, None] > 2.5).astype(float),
        "huge": (noise + y[:, None]) * [1e6, 1e3, 1, 1e-3],
        "tiny": (noise + y[:, None]) * 1e-6,
        "constant": np.full((600, 2), 0.1),
        "singletons": noise[:6],
    }[case]
    assert method().fit(X, y[: len(X)]).duality_gap_ <= 1e-6


def test_a_missed_gap_warns():
    with pytest.warns(ConvergenceWarning, match="duality gap"):
        model = SVORIMC(C=100, solver="lbfgs").fit(*draw("plain", 0))
    assert model.duality_gap_ > 1e-6
