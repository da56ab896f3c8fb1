"""The ranking loss of RW-LDA (eq. 15) and NaRW-LDA (eq. 20), and the paper's gradient solver."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.solvers.problem import Solution


@dataclass(frozen=True)
class RankingProblem:
    """Minimise ``sum(w) + mu * sum(slacks)`` over w >= 0.

    A sample's margin over a rival class is its weighted squared distance to the rival's mean less
    that to its own, and the slack is what the margin lacks to 1. With `worst_only`, each sample
    pays its largest slack alone.
    """

    samples: Array
    classes: Array
    means: Array
    mu: float
    worst_only: bool

    def shortfalls(self, w: Array) -> Iterator[tuple[Array, Array]]:
        """Blocks of sample numbers, each with 1 - margin for every class (-inf for its own)."""
        slopes, offsets = 2 * (self.means * w).T, self.means**2 @ w
        numbers = np.arange(len(self.samples))
        for block in row_blocks(len(self.samples), len(self.means), 500_000):
            closeness = self.samples[block] @ slopes
            closeness -= offsets
            own = (np.arange(len(closeness)), self.classes[block])
            closeness -= closeness[own][:, None] - 1
            closeness[own] = -np.inf
            yield numbers[block], closeness

    def margin_rows(self, samples: Array, rivals: Array) -> Array:
        """Rows whose product with w is the margin of each sample over its rival."""
        own, other = self.means[self.classes[samples]], self.means[rivals]
        return np.asarray((own - other) * (2 * self.samples[samples] - own - other))

    def evaluate(self, w: Array) -> tuple[Solution, Array]:
        """The objective at `w`, with the bound of its active constraints, and a subgradient."""
        active_sum, n_active = np.zeros(len(w)), 0
        for samples, shortfall in self.shortfalls(w):
            if self.worst_only:
                rivals = shortfall.argmax(axis=1)
                rows = np.flatnonzero(shortfall[np.arange(len(rivals)), rivals] > 0)
                active = sparse.csr_array(
                    (np.ones(len(rows)), (rows, rivals[rows])), shortfall.shape
                )
            else:
                active = sparse.csr_array(shortfall > 0, dtype=float)
            # The sum of the active margin rows, with (x - m)^2 expanded.
            x, own = self.samples[samples], self.means[self.classes[samples]]
            active_sum += active.sum(axis=0) @ self.means**2 - 2 * (x * (active @ self.means)).sum(
                axis=0
            )
            active_sum -= active.sum(axis=1) @ (own * (own - 2 * x))
            n_active += active.nnz
        objective = w.sum() + self.mu * (n_active - active_sum @ w)
        bound = self.mu * n_active / max(1.0, self.mu * active_sum.max())
        return Solution(w, float(objective), float(bound)), 1 - self.mu * active_sum

    def at_zero(self) -> Solution:
        """With no weight, every slack is 1."""
        n_slacks = len(self.samples) * (1 if self.worst_only else len(self.means) - 1)
        return Solution(np.zeros(self.samples.shape[1]), self.mu * n_slacks, 0.0)

    def equal_weights(self) -> Array:
        """Plain nearest-mean weights, scaled so that a typical nearest rival is 4 margins away."""
        ones = np.ones(self.samples.shape[1])
        margins = np.concatenate([1 - block.max(axis=1) for _, block in self.shortfalls(ones)])
        return ones * 4 / (float(np.median(np.abs(margins))) or 1.0)


def project_gradient(problem: RankingProblem, n_iterations: int) -> tuple[Solution, Array]:
    """Section 3.1's solver: the best point, and the best so far at each step from equal weights.

    The paper gives no step size. Step t here has the length ``0.2 |w_0| / sqrt(t)``.
    """
    w = problem.equal_weights()
    best, gradient = problem.evaluate(w)
    path, first_length = [w], 0.2 * np.linalg.norm(w)
    for iteration in range(1, n_iterations + 1):
        gradient = np.where((w == 0) & (gradient > 0), 0, gradient)
        length = first_length / np.sqrt(iteration)
        w = np.maximum(w - length * gradient / (np.linalg.norm(gradient) or 1), 0)
        here, gradient = problem.evaluate(w)
        best = best.merged(here)
        path.append(best.point)
    return best.merged(problem.at_zero()), np.array(path)
