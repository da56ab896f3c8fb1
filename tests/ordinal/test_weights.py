import numpy as np
import pytest
from scipy.sparse.csgraph import laplacian
from scipy.spatial.distance import cdist

import ornc_bench
from ornc_bench import SVOREXC, OrdinalEnsemble, OrdinalForest
from ornc_bench.ordinal.graphs import PlacedSamples, neighbour_scatter
from ornc_bench.solvers.count import eq5_problem

LINEAR = ["KDLOR", "MOR", "ORM2M", "ORS2S", "QPOrNCP", "SVORIMC"]


def counted(seed):
    rng = np.random.default_rng(seed)
    y = np.arange(40) % 4
    return rng.normal(size=(40, 3)) + 0.6 * y[:, None], y, rng.integers(0, 5, 40), rng


@pytest.mark.parametrize("name", [*LINEAR, "OHRank", "OrdinalEnsemble"])
@pytest.mark.parametrize("seed", range(2))
def test_counts_give_the_model_of_rows_that_nearly_repeat(name, seed):
    """The rows are moved apart a little, so that the fit cannot merge them into weights."""
    X, y, counts, rng = counted(seed)
    repeated = np.repeat(X, counts, axis=0) + rng.normal(0, 1e-7, (counts.sum(), 3))
    weighted = getattr(ornc_bench, name)().fit(X, y, sample_weight=counts)
    expanded = getattr(ornc_bench, name)().fit(repeated, np.repeat(y, counts))
    unweighted = getattr(ornc_bench, name)().fit(X, y)
    tolerance = 0.03 if name == "MOR" else 0.003  # its copies choose among themselves by the noise
    assert np.abs(weighted.coef_ - expanded.coef_).max() < tolerance * np.abs(expanded.coef_).max()
    assert np.abs(unweighted.coef_ - expanded.coef_).max() > 0.04 * np.abs(expanded.coef_).max()
    new = rng.normal(1, 1.5, (300, 3))
    assert (weighted.predict(new) == expanded.predict(new)).mean() > 0.98


@pytest.mark.parametrize("rule", ["paper", "nearest_centroid", "optimal"])
def test_each_rule_weighs_its_thresholds(rule):
    X, y, counts, rng = counted(2)
    repeated = np.repeat(X, counts, axis=0) + rng.normal(0, 1e-13, (counts.sum(), 3))
    np.testing.assert_allclose(
        ornc_bench.KDLOR(thresholds=rule).fit(X, y, counts).thresholds_,
        ornc_bench.KDLOR(thresholds=rule).fit(repeated, np.repeat(y, counts)).thresholds_,
        atol=1e-8,
    )


@pytest.mark.parametrize("n_neighbors", [1, 3, 10, 500])
def test_the_weighted_graph_is_that_of_the_repeated_rows(n_neighbors):
    X, _, counts, _ = counted(3)
    rows = np.repeat(X, counts + 1, axis=0)
    squares = cdist(rows, rows, "sqeuclidean")
    np.fill_diagonal(squares, np.inf)
    place = np.argsort(np.argsort(squares, kind="stable"), kind="stable")
    joined = ((place < n_neighbors) | (place < n_neighbors).T) & np.isfinite(squares)
    graph = np.where(joined, np.exp(-squares / squares[joined].mean()), 0)
    expected = rows.T @ laplacian(graph) @ rows / len(rows)
    np.testing.assert_allclose(
        neighbour_scatter(PlacedSamples(X, 0 * counts, counts + 1.0, X, None), n_neighbors),
        expected,
        atol=1e-10,
    )


def test_the_count_of_orncp_weighs_its_samples():
    X, y, counts, rng = counted(4)
    centroids, w = rng.normal(size=(4, 3)), rng.normal(size=3)
    rows = np.repeat(np.arange(40), counts)
    expanded = eq5_problem(np.r_[X[rows], centroids], y[rows], np.ones(len(rows)))
    weighted = eq5_problem(np.r_[X, centroids], y, counts)
    assert weighted.score(w) == pytest.approx(expanded.score(w))


def test_a_class_with_no_weight_is_no_class():
    model = ornc_bench.MedianRank().fit(np.zeros((4, 1)), [1, 2, 3, 4], [0, 0.5, 0.2, 0.8])
    assert model.classes_.tolist() == [2, 3, 4]
    assert model.predict([[0]]) == 4


@pytest.mark.parametrize("weights", [[1, -1, 1, 1], [1, np.nan, 1, 1], [0, 0, 0, 0], [1, 1]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(ValueError, match="sample_weight"):
        ornc_bench.SVORIMC().fit(np.eye(4), [0, 0, 1, 1], weights)


def test_the_ensemble_takes_its_estimators_class_weights():
    X, y, _, _ = counted(0)
    by_class = OrdinalEnsemble(estimator=SVOREXC(class_weight={0: 5})).fit(X, y)
    by_row = OrdinalEnsemble(estimator=SVOREXC()).fit(X, y, np.where(y == 0, 5, 1))
    np.testing.assert_allclose(by_class.coef_, by_row.coef_)


def test_wrong_class_weights_and_groups_are_refused_at_once():
    X, y, _, _ = counted(0)
    with pytest.raises(ValueError, match="class_weight names 99"):
        OrdinalForest(class_weight={99: 2}).fit(X, y)
    with pytest.raises(ValueError, match="groups has 99 entries"):
        OrdinalForest().fit(X, y, groups=np.arange(99))
