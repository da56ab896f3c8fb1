"""The interior-point method of `grouped_slack.py`, for a positive semidefinite matrix M.

    minimise trace(M) + mu * sum(slack)
    subject to   left[c] @ M @ right[c] + slack[groups[c]] >= 1,   slack >= 0

In the coordinates of Nesterov and Todd, M and its dual Z are one diagonal matrix. A step there is
a step of the linear program whose weights are M's upper triangle.
"""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.grouped_slack import NewtonSystem
from ornc_bench.solvers.interior_point import step_length
from ornc_bench.solvers.problem import Solution

_MAX_STEPS = 60
_TO_BOUNDARY = 0.97  # a matrix needs more room than a vector


class _Triangle:
    """Writes symmetric matrices as vectors with the same inner products."""

    def __init__(self, size: int) -> None:
        self.size, (self.i, self.j) = size, np.triu_indices(size)
        self._factors = np.where(self.i == self.j, 1, np.sqrt(2))

    def vector(self, matrix: Array) -> Array:
        """Take the symmetric part."""
        return np.asarray((matrix + matrix.T)[self.i, self.j] * self._factors / 2)

    def outer_vectors(self, left: Array, right: Array) -> Array:
        """Write the symmetric part of each row's outer product."""
        products = left.take(self.i, axis=1) * right.take(self.j, axis=1)
        products += left.take(self.j, axis=1) * right.take(self.i, axis=1)
        return np.asarray(np.multiply(products, self._factors / 2, out=products))

    def matrix(self, vector: Array) -> Array:
        matrix = np.empty((self.size, self.size))
        matrix[self.i, self.j] = matrix[self.j, self.i] = vector / self._factors
        return matrix


class _State:
    """A point on both sides. ``M = R diag(values) R'``, and ``R' Z R`` is the same diagonal."""

    def __init__(self, primal: Array, dual: Array, R: Array, values: Array) -> None:
        self.primal, self.dual, self.R, self.values = primal, dual, R, values

    @property
    def complementarity(self) -> float:
        return float(self.primal @ self.dual + self.values @ self.values)

    def _longest(self, vector: Array, d_vector: Array, d_matrix: Array) -> float:
        relative = np.linalg.eigvalsh(d_matrix / np.sqrt(np.outer(self.values, self.values)))
        return min(step_length(vector, d_vector), step_length(np.ones(1), relative[:1]))

    def moved(self, d_primal: Array, d_dual: Array, dM: Array, dZ: Array) -> "_State":
        """Go most of the way to the boundary, and scale anew."""
        up = _TO_BOUNDARY * self._longest(self.primal, d_primal, dM)
        down = _TO_BOUNDARY * self._longest(self.dual, d_dual, dZ)
        root, dual_root = (
            np.linalg.cholesky(np.diag(self.values) + d) for d in (up * dM, down * dZ)
        )
        _, values, turn = np.linalg.svd(dual_root.T @ root)
        R = self.R @ root @ turn.T / np.sqrt(values)
        return _State(self.primal + up * d_primal, self.dual + down * d_dual, R, values)


def _step(state: _State, left: Array, right: Array, groups: Array, mu: float) -> _State:
    """Take Mehrotra's predictor and corrector."""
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
    """Solve from a multiple of the identity with the trace of `start`.

    Any multipliers give a bound, once they are scaled until no group's sum exceeds mu and the
    constraints' sum has no eigenvalue above 1.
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
