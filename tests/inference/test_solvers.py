"""The derivatives against differences, and the sparse factor against NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import linalg, sparse, stats

from ornc_bench.solvers.cumulative_link import LINKS
from ornc_bench.solvers.elimination import factorise
from ornc_bench.solvers.link_model import FixedEffects, LinkModel, Predictors, expected_hessian
from ornc_bench.solvers.mixed_likelihood import MixedEffects
from ornc_bench.solvers.random_effects import GroupedColumns, RandomEffects

N_ROWS = 90
POINT = np.array([-1, 0, 1, 0.2, -0.3, 0.05, 0.1, 0.15, 0.2, -0.1])
PUPILS, RATERS = np.arange(N_ROWS) // 3, np.arange(N_ROWS) % 7
GROUPINGS = {
    "nested": [PUPILS // 5, PUPILS, PUPILS // 10],
    "crossed": [PUPILS, RATERS],
    "both": [RATERS, PUPILS, PUPILS // 3],
}


def make_model(link):
    random = np.random.default_rng(0)
    location, nominal, scale = np.split(random.normal(size=(N_ROWS, 5)), [2, 3], axis=1)
    ranks, weights = random.integers(4, size=N_ROWS), random.integers(1, 3, N_ROWS)
    return LinkModel(Predictors(location + 3, nominal, scale, 3), ranks, 1.0 * weights, LINKS[link])


def differentiate(function, point):
    return [(function(point + h) - function(point - h)) / 2e-6 for h in 1e-6 * np.eye(len(point))]


@pytest.mark.parametrize(
    ("link", "law"),
    [
        ("logit", stats.logistic),
        ("probit", stats.norm),
        ("cloglog", stats.gumbel_l),
        ("loglog", stats.gumbel_r),
        ("cauchit", stats.cauchy),
    ],
)
def test_the_likelihood_is_the_formula_with_exact_derivatives(link, law):
    model = make_model(link)
    x, w, z = model.predictors.location, model.predictors.nominal, model.predictors.scale
    sides = (POINT[:3] - (x @ POINT[3:5])[:, None] - w * POINT[5:8]) / np.exp(z @ POINT[8:])[
        :, None
    ]
    chances = np.diff(law.cdf(sides), prepend=0, append=1)[np.arange(N_ROWS), model.ranks]
    here = FixedEffects(model, POINT)
    assert here.value == pytest.approx(-model.weights @ np.log(chances), abs=1e-7)
    slopes = differentiate(lambda point: FixedEffects(model, point).value, POINT)
    scores = here.scores(np.eye(len(POINT)))
    assert_allclose([here.gradient(), scores.sum(axis=0)], [slopes] * 2, atol=1e-5)
    bends = differentiate(lambda point: FixedEffects(model, point).gradient(), POINT)
    assert_allclose(here.hessian().dense(), bends, atol=1e-5)


@pytest.mark.parametrize("n_free", [7, 4])
def test_the_bordered_inverse_is_that_of_the_whole_matrix(n_free):
    hessian = FixedEffects(make_model("logit"), POINT * (np.arange(10) < 3)).hessian()
    hessian = hessian._replace(corner=hessian.corner + 1e4 * np.eye(7))
    directions = np.random.default_rng(0).normal(size=(7, n_free))
    free, inverse = linalg.block_diag(np.eye(3), directions), hessian.inverted(directions)
    expected = free @ np.linalg.inv(free.T @ hessian.dense() @ free) @ free.T
    assert inverse.is_regular
    assert_allclose(inverse.solve(np.eye(10)), expected, atol=1e-10)
    repaired = hessian._replace(band=-hessian.band).inverted()
    assert not repaired.is_regular
    assert np.linalg.eigvalsh(repaired.solve(np.eye(10))).min() > 0


def test_the_expected_hessian_is_fishers_information():
    model = make_model("probit")
    predictors = model.predictors

    def chances(point):
        sides = predictors.numerators(point) * predictors.inverse_scales(point)[:, None]
        return np.diff(stats.norm.cdf(sides), prepend=0, append=1)

    slopes, shares = differentiate(chances, POINT), model.weights[:, None] / chances(POINT)
    information = np.einsum("pik,qik,ik->pq", slopes, slopes, shares)
    assert_allclose(expected_hessian(model, POINT), information, atol=1e-4)


def test_whitening_changes_only_the_coordinates():
    model = make_model("logit")
    whitened, basis = model.predictors.whitened()
    same = LinkModel(whitened, model.ranks, model.weights, model.link)
    value = FixedEffects(same, np.linalg.solve(np.c_[np.eye(10, 3), basis], POINT)).value
    assert value == pytest.approx(FixedEffects(model, POINT).value, abs=1e-9)
    assert_allclose(np.cov(whitened.location.T, ddof=0), np.eye(2), atol=1e-12)


def term(groups, *columns):
    """A random term with these columns, of which number 0 is the intercept."""
    choices = np.c_[np.ones(N_ROWS), np.random.default_rng(1).normal(size=(N_ROWS, 2))]
    return GroupedColumns(groups, choices[:, columns])


@pytest.mark.parametrize(
    ("link", "terms", "n_nodes"),
    [
        *((link, [term(PUPILS, 0)], n_nodes) for link in LINKS for n_nodes in (1, 3)),
        *(("probit", [term(each, 0) for each in codes], 1) for codes in GROUPINGS.values()),
        ("logit", [term(PUPILS, 1)], 3),
        ("cloglog", [term(RATERS, 0, 1, 2)], 1),
        ("logit", [term(PUPILS, 0), term(PUPILS, 1)], 1),
        ("logit", [term(RATERS, 0, 2), term(PUPILS, 0, 1)], 1),
        ("logit", [term(PUPILS // 5, 0, 1), term(PUPILS, 0, 1)], 1),
    ],
)
def test_the_gradient_follows_the_modes(link, terms, n_nodes):
    model, random = make_model(link), RandomEffects(terms)
    point = np.append(POINT, [0.8, 0.5, 0.6, -0.3, 0.2, 0.7][: len(random.start)])
    here = MixedEffects(model, random, n_nodes, point, np.zeros(random.count))
    slopes = differentiate(lambda p: MixedEffects(model, random, n_nodes, p, here.u).value, point)
    assert_allclose(here.gradient(), slopes, atol=1e-5)


@pytest.mark.parametrize("codes", GROUPINGS.values(), ids=GROUPINGS)
def test_the_factor_is_that_of_the_whole_matrix(codes, monkeypatch):
    monkeypatch.setattr("ornc_bench.solvers.elimination._CELLS_AT_ONCE", 50)
    random, codes = np.random.default_rng(0), sorted(codes, key=np.max, reverse=True)
    flags = np.hstack([np.eye(each.max() + 1)[each] for each in codes])
    matrix = np.eye(flags.shape[1]) + flags.T * random.random(N_ROWS) @ flags
    factor = factorise(sparse.csr_array(matrix), [each.max() + 1 for each in codes])
    right, is_used = random.normal(size=(len(matrix), 2)), matrix != 0
    assert factor.log_determinant == pytest.approx(np.linalg.slogdet(matrix)[1])
    assert_allclose(factor.solve(right), np.linalg.solve(matrix, right))
    assert_allclose(factor.inverse().toarray()[is_used], np.linalg.inv(matrix)[is_used])
