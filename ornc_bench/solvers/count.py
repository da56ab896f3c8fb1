"""Maximise a weighted count of satisfied conditions on a direction w: eq. 5 of the OrNCP paper.

The count is a step function of w, so gradients are of no use. `OrNCP` builds the problem with
`eq5_problem`, improves a starting point with `climb`, and on small problems also calls
`solve_milp`, which can prove a point optimal.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp

from ornc_bench.common.arrays import Array

STRICT_MARGIN = 1e-4  # the MILP writes the strict a > b as a >= b + STRICT_MARGIN


@dataclass(frozen=True)
class CountProblem:
    """Weighted conditions on the projections ``u = nodes @ w``, where a node is a row of features.

    Condition e earns `weights[e]` if ``lower[e] < u[heads[e]] - u[tails[e]] < upper[e]``.
    """

    nodes: Array
    heads: Array
    tails: Array
    lower: Array
    upper: Array
    weights: Array

    def differences(self, w: Array) -> Array:
        """Return ``u[head] - u[tail]`` for each condition, under the direction w."""
        u = self.nodes @ w
        return np.asarray(u[self.heads] - u[self.tails])

    def score(self, w: Array) -> float:
        """Return the total weight of the conditions that w satisfies."""
        values = self.differences(w)
        return float(self.weights @ ((self.lower < values) & (values < self.upper)))


class MilpResult(NamedTuple):
    """The best w that the mixed-integer program found, and a proven upper bound on the score.

    The bound holds within the box, and counts the conditions that are met by `STRICT_MARGIN`.
    """

    point: Array
    upper_bound: float


def eq5_problem(nodes: Array, ranks: Array, copies: Array) -> CountProblem:
    """Build eq. 5, with one condition for each sample and each class's centroid.

    `nodes` holds the samples and then the K centroids. Sample i stands for `copies[i]` rows, and
    the score is the mean of the rows' earnings.

    A sample earns 1 / K if it projects within 1 of its own centroid. For a class g ranks away, it
    earns g / (K - 1) if it projects more than g from that centroid, on the correct side. With three
    classes, a sample of rank 2 can thus earn 1/3 at its own centroid, 1/2 for lying more than 1
    above centroid 1, and 1 for lying more than 2 above centroid 0.
    """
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
    """Return the best-scoring point ``w + t * direction`` within the box ``|w| <= box``.

    Each condition holds on one interval of t. A sweep over the sorted ends of the intervals finds
    the stretch with the most weight, and the result is its middle. If two conditions hold on (0, 2)
    and on (1, 3), t is 1.5.
    """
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
    """Return w after `n_lines` exact line searches within the box ``|w| <= box``.

    The lines run in turn along w itself, along the next axis and in a random direction. A move is
    kept only if it raises the score, so the result never scores below the start.
    """
    score = problem.score(w)
    for line in range(n_lines):
        axis = np.arange(len(w)) == line // 3 % len(w)
        direction = (w, box * axis, box * rng.standard_normal(len(w)))[line % 3]
        candidate = _best_on_line(problem, w, direction, box)
        if (found := problem.score(candidate)) > score:
            w, score = candidate, found
    return w


def solve_milp(problem: CountProblem, box: Array, node_limit: int) -> MilpResult | None:
    """Maximise the score over ``|w| <= box`` as a mixed-integer linear program (MILP).

    This is the big-M formulation, with one binary variable for each condition. The search stops
    after `node_limit` branch-and-bound nodes. Return None if it has found no point.
    """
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
