"""Mehrotra's interior-point method for the hinge losses of an explicit list of pairs.

`hinge.py` calls `solve_pairs` for each working set. The slacks are eliminated, so a step solves one
system in the features and thresholds. Its matrix is ``Z' L Z``, where Z holds the nodes and L is a
Laplacian of the pairs' graph; the constraint matrix of a large graph is never built. With few
pairs, a step solves a system in their dual values instead.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import sparse
from scipy.linalg import cho_solve
from scipy.linalg.lapack import dpotrs

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.linalg import cholesky_with_jitter
from ornc_bench.solvers.losses import LinearBound, Pairs
from ornc_bench.solvers.problem import Solution

_MAX_STEPS = 80
_PAIRS_PER_UNKNOWN = 1.5  # with fewer, a system in the pairs is the cheaper to factorise
TO_BOUNDARY = 0.995  # the share of the longest step that an interior-point method takes


def step_length(state: Array, change: Array) -> float:
    """Return the largest t, up to 1, for which ``state + t * change`` has no negative entry."""
    return float(1 / max(1.0, -(change / state).min()))


class _Differences:
    """The constraint matrix A, with the row ``nodes[head] - nodes[tail]`` for each pair.

    `rows` holds A if it is small. Otherwise it is None, and the products go through the nodes.
    """

    def __init__(self, nodes: Array, pairs: Pairs) -> None:
        self.nodes, self.pairs = nodes, pairs
        few = pairs.n_pairs <= 2 * len(nodes) or pairs.n_pairs * nodes.shape[1] <= 50_000
        self.rows = nodes[pairs.heads] - nodes[pairs.tails] if few else None
        if not few:
            self.by_head = np.argsort(pairs.heads, kind="stable")
            ends = np.cumsum(np.bincount(pairs.heads, minlength=len(nodes)))
            layout = (pairs.weights, pairs.tails[self.by_head], np.concatenate([[0], ends]))
            self.adjacency = sparse.csr_array(layout, shape=(len(nodes), len(nodes)))

    def times(self, x: Array) -> Array:
        """Return ``A @ x``, with one value for each pair."""
        if self.rows is not None:
            return np.asarray(self.rows @ x)
        u = self.nodes @ x
        return np.asarray(u[self.pairs.heads] - u[self.pairs.tails])

    def transposed_times(self, values: Array) -> Array:
        """Return ``A.T @ values``, given one value for each pair."""
        if self.rows is not None:
            return np.asarray(values @ self.rows)
        return np.asarray(self.pairs.cut_of(values, len(self.nodes)).multipliers @ self.nodes)

    def gram(self, weights: Array) -> Array:
        """Return ``A.T @ diag(weights) @ A``, given one weight for each pair."""
        if self.rows is not None:
            scaled = self.rows * np.sqrt(weights)[:, None]
            return np.asarray(scaled.T @ scaled)
        heads, tails, n_nodes = self.pairs.heads, self.pairs.tails, len(self.nodes)
        degrees = np.bincount(heads, weights, n_nodes) + np.bincount(tails, weights, n_nodes)
        self.adjacency.data = weights[self.by_head]
        adjacency = self.adjacency.toarray() if 16 * len(heads) > n_nodes**2 else self.adjacency
        half = self.nodes.T @ (degrees[:, None] / 2 * self.nodes - adjacency @ self.nodes)
        return np.asarray(half + half.T)


# Takes each constraint's wanted change and the dual residual. Returns the steps in the unknowns x
# and in the pairs' dual values alpha.
_Solver = Callable[[Array, Array], tuple[Array, Array]]


def _factorise_in_x(matrix: _Differences, curvature: Array, theta: Array) -> _Solver:
    """Factorise a step's equations as a system in the unknowns x, and return their solver.

    `curvature` is the diagonal of the penalty's Hessian, and `theta` is each pair's weight in the
    system's matrix ``A' diag(theta) A + diag(curvature)``.
    """
    root = cholesky_with_jitter(matrix.gram(theta) + np.diag(curvature))

    def solve(change: Array, residual: Array) -> tuple[Array, Array]:
        dx = dpotrs(root, matrix.transposed_times(theta * change) - residual, lower=1)[0]
        return dx, theta * (change - matrix.times(dx))

    return solve


def _factorise_in_alpha(features: Array, thresholds: Array, gram: Array, theta: Array) -> _Solver:
    """Factorise a step's equations as a system in the pairs' dual values, and return their solver.

    The constraint matrix is ``[features, thresholds]``, and `gram` is ``features @ features.T``.
    """
    root = cholesky_with_jitter(gram / 2 + np.diag(1 / theta))
    per_threshold = cho_solve((root, True), thresholds, check_finite=False)

    def solve(change: Array, residual: Array) -> tuple[Array, Array]:
        penalised, free = np.split(residual, [features.shape[1]])
        d_alpha = dpotrs(root, change + features @ penalised / 2, lower=1)[0]
        d_free = np.linalg.solve(thresholds.T @ per_threshold, d_alpha @ thresholds - free)
        d_alpha -= per_threshold @ d_free
        return np.concatenate([(d_alpha @ features - penalised) / 2, d_free]), d_alpha

    return solve


def _choose_system(matrix: _Differences, curvature: Array) -> Callable[[Array], _Solver]:
    """Return the cheaper of the two ways to factorise a step, as a function of `theta` alone."""
    if matrix.rows is None or len(matrix.rows) > _PAIRS_PER_UNKNOWN * len(curvature):
        return partial(_factorise_in_x, matrix, curvature)
    features, thresholds = matrix.rows[:, curvature > 0], matrix.rows[:, curvature == 0]
    return partial(_factorise_in_alpha, features, thresholds, features @ features.T)


def _newton_direction(
    solve: _Solver, residual: Array, state: Array, wanted: Array
) -> tuple[Array, Array]:
    """Return the steps in x and in `state` that change the complementary products by `wanted`.

    The rows of `state` are the pairs' surpluses, their slacks, and the duals of those two. The two
    rows of `wanted` are for ``surplus * alpha`` and ``slack * beta``.
    """
    surplus, slack, alpha, beta = state
    dx, d_alpha = solve(wanted[0] / alpha - wanted[1] / beta, residual)
    d_surplus = (wanted[0] - surplus * d_alpha) / alpha
    d_slack = (wanted[1] + slack * d_alpha) / beta
    return dx, np.array([d_surplus, d_slack, d_alpha, -d_alpha])


def solve_pairs(
    nodes: Array, pairs: Pairs, fixed: LinearBound, start: Array, tol: float, threshold_limit: float
) -> Solution:
    """Minimise ``|v|^2 + fixed.offset - fixed.multipliers @ x + hinges(nodes @ x)`` over x.

    x is v followed by the `pairs.n_free` thresholds, which are not penalised. The search begins at
    `start`, and aims at a relative gap of `tol`. `threshold_limit` bounds the size of the optimal
    thresholds, which the solution's lower bound needs.
    """
    matrix = _Differences(nodes, pairs)
    n_penalised = len(start) - pairs.n_free
    curvature = np.where(np.arange(len(start)) < n_penalised, 2.0, 0.0)
    x, factorise = start.copy(), _choose_system(matrix, curvature)
    shortfall = pairs.margins - matrix.times(x)
    room = max(float(np.abs(shortfall).mean()), 1e-3)
    half = pairs.weights / 2
    # Rows: each constraint's surplus and slack, then their two duals, which sum to the weight.
    state = np.array(
        [np.maximum(-shortfall, 0) + room, np.maximum(shortfall, 0) + room, half, half]
    )
    best = Solution(x, np.inf, -np.inf)
    for _ in range(_MAX_STEPS):
        linear_term = fixed.multipliers + matrix.transposed_times(state[2])
        hinges = pairs.weights @ np.maximum(pairs.margins - matrix.times(x), 0)
        objective = fixed.offset + (curvature / 2 * x - fixed.multipliers) @ x + hinges
        bound = fixed.offset + state[2] @ pairs.margins - (linear_term[:n_penalised] ** 2).sum() / 4
        bound -= threshold_limit * np.abs(linear_term[n_penalised:]).sum()
        best = best.merged(Solution(x, float(objective), float(bound)))
        products = state[:2] * state[2:]
        if best.gap <= tol or products.sum() <= 1e-16 * abs(objective):
            break
        theta = 1 / (state[:2] / state[2:]).sum(axis=0)
        system = (factorise(theta), curvature * x - linear_term, state)

        _, affine = _newton_direction(*system, -products)
        reached = state + step_length(state, affine) * affine
        centring = ((reached[:2] * reached[2:]).sum() / products.sum()) ** 3
        wanted = centring * products.mean() - products - affine[:2] * affine[2:]
        dx, change = _newton_direction(*system, wanted)
        step = TO_BOUNDARY * step_length(state, change)
        x, state = x + step * dx, state + step * change
    return best
