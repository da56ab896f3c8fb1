"""The field's baselines, each against an independent implementation or a known answer."""

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import approx_fprime
from scipy.special import expit
from scipy.stats import gumbel_l
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.linear_model import LogisticRegression

import ornc_bench
from ornc_bench import (
    SVOREXC,
    CumulativeLink,
    LogisticAT,
    OrdinalBoosting,
    OrdinalForest,
    OrdinalMLP,
)
from ornc_bench.ordinal.distribution import Rows
from ornc_bench.ordinal.mlp import NetworkLoss
from ornc_bench.solvers.cumulative_link import LINKS, CumulativeLogit, RowTerms
from ornc_bench.solvers.literal import QuadraticProgram, run_cvxopt

CUTS = np.array([-1.5, 0, 0.7, 2])


def drawn(n_rows, seed, bend=0):
    """Rows of a proportional odds model, with their true distribution functions."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_rows, 3))
    latent = X @ [1.2, -0.7, 0] + bend * (np.abs(X[:, 2]) - 0.8)
    y = np.searchsorted(CUTS, latent + rng.logistic(size=n_rows))
    return X, y, expit(CUTS - latent[:, None])


@pytest.fixture
def ordered_model():
    return pytest.importorskip("statsmodels.miscmodels.ordinal_model").OrderedModel


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("link", "theirs"), [("logit", "logit"), ("probit", "probit"), ("cloglog", gumbel_l)]
)
def test_pom_is_statsmodels(ordered_model, link, theirs):
    X, y, _ = drawn(150, 0)
    X = X * [1, 3, 0.5] + 2
    model = CumulativeLink(link=link).fit(X, y)
    fit = ordered_model(y, X, distr=theirs).fit(method="bfgs", gtol=1e-7, maxiter=500, disp=0)
    assert model.objective_ == pytest.approx(-fit.llf, rel=1e-9)
    np.testing.assert_allclose(model.coef_, fit.params[:3], atol=1e-4)
    np.testing.assert_allclose(model.standard_errors_, fit.bse[:3], rtol=1e-3)
    np.testing.assert_allclose(model.predict_proba(X), fit.predict(X), atol=1e-4)


def test_an_odds_ratio_of_a_two_by_two_table():
    model = CumulativeLink().fit([[0], [0], [1], [1]], [0, 1, 0, 1], sample_weight=[30, 10, 15, 20])
    assert model.odds_ratios_ == pytest.approx([4], rel=1e-4)
    assert model.standard_errors_ == pytest.approx(
        [np.sqrt(1 / 30 + 1 / 10 + 1 / 15 + 1 / 20)], rel=1e-4
    )


@pytest.mark.filterwarnings("error")
def test_what_cannot_be_estimated_has_no_standard_error():
    X, y, _ = drawn(200, 1)
    only_in_top = (y == 4) & (np.arange(200) % 2 == 0)
    model = CumulativeLink().fit(np.c_[X, 2 * X[:, 0], only_in_top, np.ones(200)], y)
    assert np.isnan(model.standard_errors_).tolist() == [True, False, False, True, True, True]
    assert np.isnan(CumulativeLink(alpha=1).fit(X, y).standard_errors_).all()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("alpha", [0.01, 10])
def test_logistic_at_is_mords(alpha):
    X, y, _ = drawn(200, 3)
    weights = np.linspace(0.5, 2, 200)
    theirs = pytest.importorskip("mord").LogisticAT(alpha=alpha).fit(X, y, sample_weight=weights)
    ours = LogisticAT(alpha=alpha).fit(X, y, sample_weight=weights)
    np.testing.assert_allclose(ours.coef_, theirs.coef_, atol=1e-3)
    np.testing.assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-3)
    assert (ours.predict(X) == theirs.predict(X)).mean() > 0.99


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("alpha", [0, 1])
@pytest.mark.parametrize("model", [CumulativeLink(), CumulativeLink(link="cloglog"), LogisticAT()])
def test_the_sparse_solver_reaches_the_dense_optimum(model, alpha, monkeypatch):
    """The columns have far origins and unequal units, and some are empty or repeat others."""
    monkeypatch.setattr("ornc_bench.ordinal.linear_link._DENSE_CELLS", 0)
    (X, y, _), rng = drawn(400, 0), np.random.default_rng(1)
    X = np.c_[X * [1e4, 1, 1e-3] + [0, 2000, 0], np.eye(9)[rng.integers(0, 8, 400)]]
    weights = rng.integers(0, 3, 400)
    dense = model.set_params(alpha=alpha).fit(X, y, weights).predict_proba(X)
    optimum, rows = model.objective_, sparse.csr_matrix(X)
    np.testing.assert_allclose(model.fit(rows, y, weights).predict_proba(rows), dense, atol=1e-4)
    assert model.objective_ == pytest.approx(optimum, rel=1e-8)


@pytest.mark.parametrize("kind", [CumulativeLink, LogisticAT])
def test_two_classes_of_wide_sparse_rows_give_scikit_learns_logistic_regression(kind):
    rng = np.random.default_rng(2)
    places = np.repeat(range(2000), 10), rng.zipf(1.3, 20_000) % 100_000
    X = sparse.csr_array((np.ones(20_000), places), (2000, 100_000))
    y = X @ rng.normal(0, 0.5, 100_000) + rng.logistic(size=2000) > 0
    theirs = LogisticRegression(C=0.5, solver="newton-cg", tol=1e-9).fit(X, y)
    np.testing.assert_allclose(kind(alpha=2).fit(X, y).coef_, theirs.coef_[0], atol=1e-4)


def explicit_objective(X, y, C, w, b):
    edges = np.r_[-np.inf, b, np.inf]
    hinges = np.maximum(0, 1 - (X @ w - edges[y])) + np.maximum(0, 1 - (edges[y + 1] - X @ w))
    return w @ w / 2 + C * hinges.sum()


def explicit_optimum(X, y, C):
    """Chu and Keerthi's program, over w, the thresholds and a slack for each constraint."""
    size, cuts = X.shape[1], np.eye(y.max())
    margins = [np.r_[-x, cuts[k]] for x, k in zip(X, y, strict=True) if k < y.max()]
    margins += [np.r_[x, -cuts[k - 1]] for x, k in zip(X, y, strict=True) if k > 0]
    n, order = len(margins), np.c_[np.zeros((y.max() - 1, size)), np.diff(cuts, axis=0)]
    G = -np.block(
        [
            [np.array(margins), np.eye(n)],
            [np.zeros((n, size + y.max())), np.eye(n)],
            [order, np.zeros((len(order), n))],
        ]
    )
    P = np.diag(np.r_[np.ones(size), np.zeros(y.max() + n)])
    q, h = (
        np.r_[np.zeros(size + y.max()), np.full(n, C)],
        np.r_[-np.ones(n), np.zeros(n + len(order))],
    )
    x = run_cvxopt(QuadraticProgram(P, q, G, h), 1e-8)[0]
    return x @ P @ x / 2 + q @ x, np.diff(x[size : size + y.max()])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(12))
def test_svor_exc_solves_the_program_as_written(seed):
    """The small middle classes make the order of the thresholds bind, and rounding makes ties."""
    rng, C = np.random.default_rng(seed), [0.01, 1, 30][seed % 3]
    y = np.repeat(range(6), np.array([12, 1, 2, 9, 1, 10]) * (1 + 5 * (seed > 8)))
    X = (rng.normal(size=(len(y), 3)) + 0.4 * y[:, None]).round(seed % 2 * 5)
    optimum, steps = explicit_optimum(X, y, C)
    assert steps.min() < 1e-5
    for solver in ("auto", "cvxopt"):
        model = SVOREXC(C=C, solver=solver).fit(X, y)
        assert (np.diff(model.thresholds_) >= 0).all()
        assert model.objective_ == pytest.approx(optimum, rel=2e-6)
        assert explicit_objective(X, y, C, model.coef_, model.thresholds_) == pytest.approx(
            optimum, rel=2e-6
        )


def test_the_forest_is_extra_trees_on_the_indicators():
    (X, y, _), (new, _, _) = drawn(300, 4), drawn(100, 5)
    ours = OrdinalForest(n_estimators=150, min_samples_leaf=10).fit(X, y).predict_proba(new)
    theirs = ExtraTreesRegressor(150, min_samples_leaf=10, random_state=0).fit(
        X, y[:, None] <= np.arange(4)
    )
    assert np.abs(ours.cumsum(axis=1)[:, :-1] - theirs.predict(new)).mean() < 0.012


def test_the_networks_gradient_is_that_of_finite_differences():
    X, y, _ = drawn(40, 6)
    rows = Rows(X, y, np.linspace(0.5, 2, 40), 5)
    loss, exact = NetworkLoss(rows, 4, alpha=0.7), NetworkLoss(rows, 4, alpha=0.7, precision=float)
    point = loss.start(np.random.default_rng(0))
    np.testing.assert_allclose(
        loss(point)[1], approx_fprime(point, lambda p: exact(p)[0]), atol=1e-6
    )


@pytest.mark.parametrize(
    "model",
    [
        OrdinalBoosting(max_leaf_nodes=6),
        OrdinalMLP(n_hidden=5),
        OrdinalForest(n_estimators=40, min_samples_leaf=9),
    ],
)
def test_flexible_models_find_a_bend_that_a_line_misses(model):
    (X, y, _), (new, _, truth) = drawn(1500, 7, bend=3), drawn(500, 8, bend=3)
    flexible, line = (
        np.abs(each.fit(X, y).predict_proba(new).cumsum(axis=1)[:, :-1] - truth).mean()
        for each in (model, CumulativeLink())
    )
    assert flexible < min(0.09, line / 2)


@pytest.mark.filterwarnings("ignore")
def test_boosting_and_the_network_are_no_worse_than_their_peers():
    ogboost, skordinal = map(pytest.importorskip, ("ogboost", "skordinal.classifiers"))
    (X, y, _), (new, new_y, _) = drawn(400, 9, bend=3), drawn(3000, 10, bend=3)
    for ours, theirs in [
        (OrdinalBoosting(), ogboost.GradientBoostingOrdinal(n_estimators=40)),
        (OrdinalMLP(n_hidden=5), skordinal.NNPOM(n_hidden=5, max_iter=100, random_state=0)),
    ]:
        maes = [np.abs(each.fit(X, y).predict(new) - new_y).mean() for each in (ours, theirs)]
        assert maes[0] < maes[1] + 0.02


def test_boosting_does_not_take_a_groups_copies_for_progress():
    rng, groups = np.random.default_rng(0), np.repeat(range(100), 5)
    X, y = rng.normal(size=(100, 3))[groups], rng.integers(0, 3, 100)[groups]
    model = OrdinalBoosting(max_iter=150)
    assert model.fit(X, y, groups=groups).n_iter_ < 40
    assert model.fit(X, y, groups=False).n_iter_ > 100


@pytest.mark.parametrize(
    "name",
    ["CumulativeLink", "LogisticAT", "SVOREXC", "OrdinalForest", "OrdinalBoosting", "OrdinalMLP"],
)
def test_balancing_the_classes_lowers_amae(name):
    rng = np.random.default_rng(0)
    y = rng.choice(3, 1600, p=[0.07, 0.86, 0.07])
    X = rng.normal(size=(1600, 1)) + 1.2 * y[:, None]
    options = {"n_estimators": 20, "min_samples_leaf": 20} if name == "OrdinalForest" else {}
    plain, balanced = (
        -ornc_bench.get_scorer("amae")(
            getattr(ornc_bench, name)(class_weight=weight, **options).fit(X[:600], y[:600]),
            X[600:],
            y[600:],
        )
        for weight in (None, "balanced")
    )
    assert balanced < 0.85 * plain


@pytest.mark.parametrize(("factor", "offset"), [(1, 1.7e9), (1e-9, 0), (1e39, 0)])
def test_the_forest_does_not_depend_on_units(factor, offset):
    X, y, _ = drawn(200, 12)
    plain, moved = (
        OrdinalForest(n_estimators=60, min_samples_leaf=10).fit(rows, y).predict_proba(rows)
        for rows in (X, X * factor + offset)
    )
    assert np.abs(plain - moved).mean() < 0.015


def test_a_class_weight_for_no_label_is_refused():
    with pytest.raises(ValueError, match="names high, and the labels are 0, 1"):
        LogisticAT(class_weight={"high": 2}).fit([[0], [1]], [0, 1])


def test_the_logistic_likelihood_is_exact_far_into_the_tails():
    u, ranks = np.repeat([-2000, -495, -101, 0.3, 101, 495, 2000], 5), np.tile(range(5), 7)
    terms, link = RowTerms(LINKS["logit"], u, CUTS, ranks), CumulativeLogit(1, CUTS)
    closed, above, below = (
        -link.log_probabilities(u + step)[range(35), ranks] for step in (0, 1e-4, -1e-4)
    )
    np.testing.assert_allclose(terms.losses, closed, atol=1e-12)
    np.testing.assert_allclose(terms.by_u, (above - below) / 2e-4, atol=1e-7)
