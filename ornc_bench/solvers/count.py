"""Eq. 5 itself: maximise a weighted count of satisfied conditions on w."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp

from ornc_bench.common.arrays import Array

STRICT_MARGIN = 1e-4  # how the MILP writes the strict inequalities


@dataclass(frozen=True)
class CountProblem:
    """Condition e earns `weights[e]` if ``lower[e] < u[heads[e]] - u[tails[e]] < upper[e]``."""

    nodes: Array
    heads: Array
    tails: Array
    lower: Array
    upper: Array
    weights: Array

    def differences(self, w: Array) -> Array:
        u = self.nodes @ w
        return np.asarray(u[self.heads] - u[self.tails])

    def score(self, w: Array) -> float:
        values = self.differences(w)
        return float(self.weights @ ((self.lower < values) & (values < self.upper)))


class MilpResult(NamedTuple):
    point: Array
    upper_bound: float


def eq5_problem(nodes: Array, ranks: Array, copies: Array) -> CountProblem:
    """Eq. 5. The nodes are the samples, each for `copies` rows, and then the centroids."""
    n_samples, n_classes = len(ranks), len(nodes) - len(ranks)
    samples, classes = np.divmod(np.arange(n_samples * n_classes), n_classes)
    gaps = ranks[samples] - classes
    centroids, own = n_samples + classes, gaps == 0
    earnings = np.where(own, 1 / n_classes, np.abs(gaps) / (n_classes - 1))
    return CountProblem(
        nodes,
        heads=np.where(gaps >= 0, samples, centroids),
        tails=np.where(gaps >= 0, centroids, samples),
        lower=np.where(own, -1.0, np.abs(gaps)),
        upper=np.where(own, 1.0, np.inf),
        weights=earnings * copies[samples] / copies.sum(),
    )


def _best_on_line(problem: CountProblem, w: Array, direction: Array, box: Array) -> Array:
    """The best point of a line within the box. Each condition holds on one interval of it."""
    moving = direction != 0
    if not moving.any():
        return w
    walls = (np.array([-box, box]) - w)[:, moving] / direction[moving]
    first, last = walls.min(axis=0).max(), walls.max(axis=0).min()
    slopes = problem.differences(direction)
    varies = slopes != 0
    limits = np.array([problem.lower, problem.upper]) - problem.differences(w)
    ends = np.sort(limits[:, varies] / slopes[varies], axis=0).clip(first, last)
    places = np.concatenate([[first], ends.ravel(), [last]])
    changes = np.concatenate([[0], problem.weights[varies], -problem.weights[varies], [0]])
    order = np.argsort(places)
    places, totals = places[order], np.cumsum(changes[order])[:-1]
    best = np.argmax(np.where(np.diff(places) > 1e-12 * (last - first), totals, -np.inf))
    return np.asarray(w + direction * (places[best] + places[best + 1]) / 2)


def climb(
    problem: CountProblem, w: Array, box: Array, n_lines: int, rng: np.random.Generator
) -> Array:
    """Exact line searches, in turn along w, an axis and a random direction. Never descends."""
    score = problem.score(w)
    for line in range(n_lines):
        axis = np.arange(len(w)) == line // 3 % len(w)
        direction = (w, box * axis, box * rng.standard_normal(len(w)))[line % 3]
        candidate = _best_on_line(problem, w, direction, box)
        if (found := problem.score(candidate)) > score:
            w, score = candidate, found
    return w


def solve_milp(problem: CountProblem, box: Array, node_limit: int) -> MilpResult | None:
    """Big-M formulation over ``|w| <= box``, with one binary a condition."""
    rows = (problem.nodes[problem.heads] - problem.nodes[problem.tails]) * box
    reach = np.abs(rows).sum(axis=1)
    two_sided = np.isfinite(problem.upper)
    constraints = []
    for sign, limits, used in ((1, problem.lower, slice(None)), (-1, -problem.upper, two_sided)):
        # sign * row @ w >= limit + margin when the binary is 1, and >= -reach otherwise
        big_m = np.maximum(limits + STRICT_MARGIN + reach, 0)
        matrix = sparse.hstack([sparse.csr_array(sign * rows), sparse.diags_array(-big_m)], "csr")
        constraints.append(LinearConstraint(matrix[used], lb=-reach[used]))
    is_binary = np.arange(len(box) + len(rows)) >= len(box)
    scale = 1 / problem.weights.min()
    result = milp(
        np.concatenate([np.zeros(len(box)), -scale * problem.weights]),
        constraints=constraints,
        integrality=is_binary,
        bounds=Bounds(np.where(is_binary, 0, -1), 1),
        options={"node_limit": node_limit, "mip_rel_gap": 0},
    )
    if result.x is None:
        return None
    return MilpResult(result.x[: len(box)] * box, -result.mip_dual_bound / scale)
