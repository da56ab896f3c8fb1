"""The interior-point method of `grouped_slack.py`, for a positive semidefinite matrix M.

    minimise trace(M) + mu * sum(slack)
    subject to   left[c] @ M @ right[c] + slack[groups[c]] >= 1,   slack >= 0

`MetricProblem` in `ranking.py` calls it. In the coordinates of Nesterov and Todd, M and its dual Z
are one diagonal matrix. A step there is a step of the linear program whose weights are M's upper
triangle.
"""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.grouped_slack import NewtonSystem
from ornc_bench.solvers.interior_point import step_length
from ornc_bench.solvers.problem import Solution

_MAX_STEPS = 60
_TO_BOUNDARY = 0.97  # the share of the longest step taken; a matrix needs more room than a vector


class _Triangle:
    """A conversion between symmetric matrices and vectors that keeps their inner products.

    The vector is the upper triangle, with the entries off the diagonal multiplied by sqrt(2).
    """

    def __init__(self, size: int) -> None:
        self.size, (self.i, self.j) = size, np.triu_indices(size)
        self._factors = np.where(self.i == self.j, 1, np.sqrt(2))

    def vector(self, matrix: Array) -> Array:
        """Return the vector of a matrix's symmetric part."""
        return np.asarray((matrix + matrix.T)[self.i, self.j] * self._factors / 2)

    def outer_vectors(self, left: Array, right: Array) -> Array:
        """Return ``vector(outer(left[c], right[c]))`` for each row c."""
        products = left.take(self.i, axis=1) * right.take(self.j, axis=1)
        products += left.take(self.j, axis=1) * right.take(self.i, axis=1)
        return np.asarray(np.multiply(products, self._factors / 2, out=products))

    def matrix(self, vector: Array) -> Array:
        """Return the symmetric matrix that a vector stands for."""
        matrix = np.empty((self.size, self.size))
        matrix[self.i, self.j] = matrix[self.j, self.i] = vector / self._factors
        return matrix


class _State:
    """An interior point of the primal and the dual problem.

    `primal` holds the constraints' surpluses and then the slacks, and `dual` their multipliers. The
    matrices are ``M = R diag(values) R'`` and Z, for which ``R' Z R`` is the same diagonal.
    """

    def __init__(self, primal: Array, dual: Array, R: Array, values: Array) -> None:
        self.primal, self.dual, self.R, self.values = primal, dual, R, values

    @property
    def complementarity(self) -> float:
        """``primal @ dual + trace(M Z)``, which is zero at the optimum."""
        return float(self.primal @ self.dual + self.values @ self.values)

    def _longest(self, vector: Array, d_vector: Array, d_matrix: Array) -> float:
        """Return the longest step, up to 1, that keeps a vector and a matrix in their cones.

        The vector must stay non-negative, and ``diag(values) + step * d_matrix`` semidefinite.
        """
        relative = np.linalg.eigvalsh(d_matrix / np.sqrt(np.outer(self.values, self.values)))
        return min(step_length(vector, d_vector), step_length(np.ones(1), relative[:1]))

    def moved(self, d_primal: Array, d_dual: Array, dM: Array, dZ: Array) -> "_State":
        """Return the state after a step most of the way to the boundary, in new coordinates.

        `dM` and `dZ` are in the present coordinates. The primal and the dual step each get their
        own length.
        """
        up = _TO_BOUNDARY * self._longest(self.primal, d_primal, dM)
        down = _TO_BOUNDARY * self._longest(self.dual, d_dual, dZ)
        root, dual_root = (
            np.linalg.cholesky(np.diag(self.values) + d) for d in (up * dM, down * dZ)
        )
        _, values, turn = np.linalg.svd(dual_root.T @ root)
        R = self.R @ root @ turn.T / np.sqrt(values)
        return _State(self.primal + up * d_primal, self.dual + down * d_dual, R, values)


def _step(state: _State, left: Array, right: Array, groups: Array, mu: float) -> _State:
    """Return the state after one of Mehrotra's predictor-corrector steps."""
    R, values, n_linear = state.R, state.values, len(state.primal)
    triangle = _Triangle(len(values))
    # The product of the diagonal with a step D is D * means, so both sides stand as those means.
    means = (values[triangle.i] + values[triangle.j]) / 2
    system = NewtonSystem(
        triangle.outer_vectors(left @ R, right @ R),
        groups,
        mu,
        np.append(state.primal, means),
        np.append(state.dual, means),
        costs=triangle.vector(R.T @ R - np.diag(values)) + means,
    )

    def direction(linear: Array, matrix: Array) -> tuple[Array, Array, Array, Array]:
        """Return the steps in `primal`, `dual`, M and Z for these changes of their products."""
        up, down = system.direction(np.append(linear, triangle.vector(matrix)))
        dM, dZ = triangle.matrix(up[n_linear:]), triangle.matrix(down[n_linear:])
        return up[:n_linear], down[:n_linear], dM, dZ

    products, total = state.primal * state.dual, state.complementarity
    d_primal, d_dual, dM, dZ = affine = direction(-products, -np.diag(values**2))
    target = (state.moved(*affine).complementarity / total) ** 3 * total / (n_linear + len(values))
    wanted = target - products - d_primal * d_dual, np.diag(target - values**2) - dM @ dZ
    return state.moved(*direction(*wanted))


def solve_trace_slack(
    left: Array, right: Array, groups: Array, mu: float, start: Array, tol: float
) -> Solution:
    """Return the matrix M that solves the module's program, to a relative gap of `tol`.

    `groups` ascends through 0..G-1. The search begins at a multiple of the identity with twice the
    trace of `start`. Any multipliers give a lower bound, once they are scaled until no group's sum
    exceeds mu and the constraints' sum has no eigenvalue above 1.
    """
    firsts, size = np.flatnonzero(np.diff(groups, prepend=-1)), len(start)
    scale = 2 * np.trace(start) / size
    margins = scale * (left * right).sum(axis=1)
    slack = np.maximum.reduceat(1 - margins, firsts).clip(min=0) + np.abs(1 - margins).mean() + 1
    primal = np.append(margins + slack[groups] - 1, slack)
    product = max(mu * slack.mean() / 2, scale)
    values = np.full(size, np.sqrt(product))
    state = _State(primal, product / primal, np.diag(np.sqrt(scale / values)), values)
    best = Solution(start, np.inf, 0.0)
    for _ in range(_MAX_STEPS):
        M, alpha = (state.R * state.values) @ state.R.T, state.dual[: len(groups)]
        shortfalls = np.maximum.reduceat(1 - ((left @ M) * right).sum(axis=1), firsts)
        objective, pull = np.trace(M) + mu * shortfalls.clip(min=0).sum(), (left.T * alpha) @ right
        largest = np.linalg.eigvalsh((pull + pull.T) / 2)[-1]
        excess = max(1.0, largest, np.bincount(groups, alpha).max() / mu)
        best = best.merged(Solution(M, float(objective), float(alpha.sum() / excess)))
        if best.gap <= tol or state.complementarity <= 1e-13 * objective:
            break
        state = _step(state, left, right, groups, mu)
    return best
