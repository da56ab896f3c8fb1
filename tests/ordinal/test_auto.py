"""`OrdinalGP` and `AutoOrdinal`."""

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import approx_fprime, minimize
from scipy.special import expit
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern

import ornc_bench
from ornc_bench import AutoOrdinal, OrdinalGP, get_scorer
from ornc_bench.ordinal.distribution import Rows
from ornc_bench.ordinal.neighbourhoods import NeighbourScores, PlaceMap
from ornc_bench.solvers.gaussian_process import Block, matern, posterior_loss, regress
from ornc_bench.solvers.linalg import blend_weights

pytestmark = pytest.mark.filterwarnings("error")
CUTS = np.array([-2, 0, 2])


def drawn(n_rows, seed):
    """A skewed feature and a wave decide the class, and the third feature is noise."""
    rng = np.random.default_rng(seed)
    normal = rng.normal(size=(n_rows, 3))
    latent = 2 * normal[:, 0] + 2.5 * np.sin(2 * normal[:, 1])
    X = np.c_[1e4 * np.exp(2 * normal[:, 0]), normal[:, 1:]]
    return (
        X,
        np.searchsorted(CUTS, latent + rng.logistic(size=n_rows)),
        expit(CUTS - latent[:, None]),
    )


def test_the_regression_and_its_folds_are_scikit_learns():
    rng = np.random.default_rng(0)
    Z, y, weights = rng.normal(size=(40, 2)), rng.normal(size=40), rng.uniform(0.5, 2, 40)
    folds, new = np.arange(40) % 4, rng.normal(size=(9, 2))
    later = np.arange(30, 40)
    splits = [(np.flatnonzero(folds != 2), np.flatnonzero(folds == 2)), (np.arange(25), later)]
    ours = regress(Z, y, weights, splits, noise=0.3, n_landmarks=40, rng=rng)

    def theirs(rows):
        kernel = Matern(np.sqrt(3), nu=1.5)
        return GaussianProcessRegressor(kernel, alpha=0.3 / weights[rows], optimizer=None).fit(
            Z[rows], y[rows]
        )

    np.testing.assert_allclose(
        matern(new, ours.landmarks) @ ours.coefficients, theirs(folds >= 0).predict(new), atol=1e-6
    )
    held_out = np.concatenate([theirs(train).predict(Z[test]) for train, test in splits])
    np.testing.assert_allclose(ours.held_out, held_out, atol=1e-6)


def test_the_likelihoods_gradient_is_that_of_finite_differences():
    rng = np.random.default_rng(1)
    blocks = [
        Block(rng.normal(size=(n, 3)), rng.normal(size=n), rng.uniform(1, 2, n)) for n in (9, 14)
    ]
    logs = rng.normal(size=4)
    numeric = approx_fprime(logs, lambda each: posterior_loss(each, blocks, 0.7)[0], 1e-6)
    np.testing.assert_allclose(posterior_loss(logs, blocks, 0.7)[1], numeric, atol=1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_the_blend_is_the_optimum_on_the_simplex(seed):
    rng = np.random.default_rng(seed)
    at_most = rng.random((200, 2)) < 0.5
    members = [at_most + rng.normal(0, noise, (200, 2)) for noise in (0.3, 0.4, 0.9)]
    members.append(3 * members[0] - 2 * at_most)  # the first one's errors, only larger
    pull = 50 * ((members[0] - at_most) ** 2).sum() / 200
    best = minimize(
        lambda w: ((np.tensordot(w, members, 1) - at_most) ** 2).sum() + pull * w @ w,
        np.full(4, 0.25),
        bounds=[(0, 1)] * 4,
        constraints={"type": "eq", "fun": lambda w: w.sum() - 1},
    )
    np.testing.assert_allclose(blend_weights(members, at_most, np.ones(200)), best.x, atol=1e-3)


@pytest.mark.parametrize("rank", [600, 80])
def test_the_process_finds_the_probabilities_and_ignores_noise(rank):
    (X, y, _), (new, _, truth) = drawn(600, 2), drawn(500, 3)
    warped, plain = (OrdinalGP(warp=warp, rank=rank).fit(X, y) for warp in (True, False))
    errors = [
        np.abs(m.predict_proba(new).cumsum(axis=1)[:, :-1] - truth).mean() for m in (warped, plain)
    ]
    assert errors[0] < min(0.05, 0.8 * errors[1])
    assert warped.length_scales_[2] > 3 * warped.length_scales_[:2].max()


@pytest.mark.parametrize("n_rows", [300, 1600])
def test_auto_finds_the_probabilities(n_rows):
    (X, y, _), (new, _, truth) = drawn(n_rows, 4), drawn(500, 5)
    model = AutoOrdinal().fit(X, y)
    assert (
        np.abs(model.predict_proba(new).cumsum(axis=1)[:, :-1] - truth).mean()
        < 1.3 / np.sqrt(n_rows) + 0.01
    )
    assert sum(model.shares_.values()) == pytest.approx(1)


def test_auto_leans_on_the_margin_where_there_is_no_noise():
    X = np.random.default_rng(6).uniform(-1, 1, (1300, 3))
    y = np.searchsorted([-0.4, 0.4], X @ [1, -1, 0.5])
    model = AutoOrdinal().fit(X[:300], y[:300])
    assert model.shares_["margin"] > 0.7
    assert model.score(X[300:], y[300:]) > 0.95


def on_a_map(n_rows, seed):
    """The class follows one smooth feature, and fine waves over the columns 1 and 3."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(-1, 1, (n_rows, 5))
    waves = np.sin(5 * X[:, 1] + 12 * X[:, 3] ** 2) * np.cos(11 * X[:, 1])
    latent = 2 * X[:, 0] + X[:, 1] + X[:, 3] + 1.5 * waves + rng.normal(0, 0.2, n_rows)
    return X, np.searchsorted([-1.5, -0.5, 0.5, 1.5], latent)


def test_a_model_with_a_map_opens_with_no_trust(small_auto, monkeypatch, tmp_path):
    monkeypatch.setattr("ornc_bench.ordinal.members.find_map", lambda *_: [1, 3])
    monkeypatch.setattr("ornc_bench.ordinal.members._CLEAR_GAIN", -1)
    monkeypatch.setattr("ornc_bench.ordinal.auto._LEAST_SHARE", 0)
    X, y = on_a_map(100, 0)
    table = pd.DataFrame(X, columns=[*"abcde"]).assign(y=y)
    fitted = ornc_bench.fit("method=auto", "protocol.trials=1", data=table)
    fitted.save(tmp_path / "model")
    opened = ornc_bench.load_model(tmp_path / "model")
    assert opened.classifier.steps_[-1]._members["forest"].scores.training_map.places.size == 200
    np.testing.assert_array_equal(opened.predict_proba(table), fitted.predict_proba(table))


def test_auto_finds_a_map_and_gains_from_it(monkeypatch):
    (X, y), (new, true) = on_a_map(1600, 0), on_a_map(1000, 1)
    model = AutoOrdinal().fit(X, y)
    assert sorted(model._members["boosting"].scores.columns[:2]) == [1, 3]
    monkeypatch.setattr("ornc_bench.ordinal.members.find_map", lambda *_: None)
    with_map, without = (-get_scorer("rps")(m, new, true) for m in (model, AutoOrdinal().fit(X, y)))
    assert with_map < 0.95 * without


def test_a_rows_neighbour_scores_know_nothing_of_its_own_group():
    rng, group = np.random.default_rng(0), np.repeat(range(150), 4)
    X, y = rng.normal(size=(150, 3))[group], rng.integers(5, size=150)[group]
    rows = Rows(X + rng.normal(0, 1e-3, X.shape), y, np.ones(600), 5, group)
    scores, scored = NeighbourScores.cross_fitted(rows, [0, 1], np.arange(3), rows.splits(5, rng))
    assert np.corrcoef(y, scored[:, 3:].T)[0, 1:].max() < 0.2
    assert np.corrcoef(y, scores(rows.X)[:, 3])[0, 1] > 0.9  # what a leak would look like


def test_neighbour_scores_on_a_lattice_do_not_depend_on_the_rows_order():
    rng = np.random.default_rng(1)
    places, values = rng.integers(12, size=(500, 2)).astype(float), rng.normal(size=(500, 1))
    forward, backward = (PlaceMap.of(places[::s], np.ones(500), values[::s]) for s in (1, -1))
    np.testing.assert_allclose(forward.around(places), backward.around(places), atol=1e-9)


def test_groups_reach_auto_through_the_runner_and_keep_it_honest():
    rng, firm = np.random.default_rng(7), np.repeat(range(60), 5)
    X = rng.normal(size=(60, 3))[firm] + rng.normal(0, 0.01, (300, 3))
    frame = pd.DataFrame(X).assign(firm=firm, y=rng.integers(0, 3, 60)[firm])
    words = ("method=auto,median", "dataset.group=firm", "protocol.trials=1", "metric=log_loss")
    auto, constant = ornc_bench.run(*words, data=frame).trials["log_loss"]
    assert auto < 1.15 * constant
    unaware = AutoOrdinal().fit(X[:225], frame["y"][:225])
    assert -get_scorer("log_loss")(unaware, X[225:], frame["y"][225:]) > 1.3 * constant


@pytest.mark.parametrize("seed", range(8))
def test_auto_takes_any_tiny_table(seed, small_auto):
    rng = np.random.default_rng(seed)
    y = np.r_[0, 1, rng.integers(0, 4, 3 * seed)]
    X = rng.integers(0, 1 + seed % 3, (len(y), 1 + seed)) * 10.0 ** rng.integers(-6, 6, 1 + seed)
    groups = rng.integers(0, 1 + seed, len(y)) if seed % 2 else None
    model = AutoOrdinal().fit(X, y, rng.uniform(0.1, 2, len(y)), groups)
    np.testing.assert_allclose(model.predict_proba(X + 1).sum(axis=1), 1)
