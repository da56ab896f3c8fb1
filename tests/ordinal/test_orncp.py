from itertools import combinations

import numpy as np
import pytest

from ornc_bench import OrNCP, QPOrNCP


def draw(seed, width):
    y = np.arange(12) % 3
    return np.random.default_rng(seed).normal(size=(12, width)) + 0.8 * y[:, None], y


def conditions(X, y):
    """Eq. 5 as rows, lower limits, upper limits and weights."""
    n, k = len(y), y.max() + 1
    found = []
    for x, own in zip(X, y, strict=True):
        for other in range(k):
            row, gap = x - X[y == other].mean(axis=0), own - other
            order = (np.sign(gap) * row, abs(gap), np.inf, abs(gap) / (n * (k - 1)))
            found.append(order if gap else (row, -1, 1, 1 / (n * k)))
    return [np.array(part) for part in zip(*found, strict=True)]


def score(points, X, y):
    rows, lower, upper, weights = conditions(X, y)
    values = np.atleast_2d(points) @ rows.T
    return ((lower < values) & (values < upper)) @ weights


def brute_force(X, y, box):
    """Look at every cell of the arrangement, from just beside each of its corners."""
    rows, lower, upper, _ = conditions(X, y)
    eye, finite = np.eye(len(box)), np.isfinite(upper)
    normals, offsets = np.r_[rows, rows[finite], eye, eye], np.r_[lower, upper[finite], box, -box]
    nudges = 1e-7 * (2 * np.array(list(np.ndindex(*[2] * len(box)))) - 1)
    points = np.vstack(
        [
            np.linalg.solve(normals[chosen], (offsets[chosen] + nudges).T).T
            for chosen in map(list, combinations(range(len(normals)), len(box)))
            if abs(np.linalg.det(normals[chosen])) > 1e-9
        ]
    )
    return score(points[(np.abs(points) <= box).all(axis=1)], X, y).max()


@pytest.mark.parametrize("width", [1, 2])
@pytest.mark.parametrize("seed", range(4))
def test_milp_alone_equals_brute_force(seed, width):
    X, y = draw(seed, width)
    model = OrNCP(n_lines=0).fit(X, y)
    assert model.optimal_
    assert model.score_ == pytest.approx(brute_force(X, y, model.box_))
    assert model.score_ == pytest.approx(score(model.coef_, X, y)[0])


@pytest.mark.parametrize("seed", range(4))
def test_one_line_search_is_exact_in_one_dimension(seed):
    X, y = draw(seed, 1)
    model = OrNCP(solver="line_search", n_lines=1).fit(X, y)
    assert model.score_ == pytest.approx(brute_force(X, y, model.box_))


@pytest.mark.parametrize(("width", "lam"), [(5, 1), (20, 1e-4)])
def test_larger_problems_beat_their_start_and_claim_no_proof(width, lam):
    X, y = draw(0, width)
    model = OrNCP(lam=lam).fit(X, y)
    assert model.relaxed_score_ == pytest.approx(
        score(QPOrNCP(lam=lam).fit(X, y).coef_, X, y)[0], abs=0.05
    )
    assert score(model.coef_, X, y)[0] == pytest.approx(model.score_)
    assert model.score_ > model.relaxed_score_
    assert not model.optimal_
