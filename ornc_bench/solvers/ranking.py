"""The ranking loss of RW-LDA (eq. 15) and NaRW-LDA (eq. 20), and its two solvers."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.solvers.grouped_slack import solve_grouped_slack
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


def _scan(problem: RankingProblem, w: Array, known: Array, depth: int) -> tuple[float, Array]:
    """The objective at `w`, and up to `depth` new violated pairs a sample, the worst first.

    A pair is numbered ``sample * n_classes + rival``, and `known` is sorted.
    """
    n_classes = len(problem.means)
    slack, found, violations = 0.0, [], []
    for samples, shortfall in problem.shortfalls(w):
        worst = shortfall.max(axis=1).clip(min=0)
        slack += worst.sum() if problem.worst_only else shortfall[worst > 0].clip(min=0).sum()
        first = samples[0] * n_classes
        inside = known[slice(*np.searchsorted(known, [first, first + shortfall.size]))] - first
        paid = np.zeros(len(samples))
        if problem.worst_only:
            np.maximum.at(paid, inside // n_classes, shortfall.flat[inside])
        shortfall.flat[inside] = -np.inf
        rows = np.flatnonzero(worst > paid)
        if depth == 1:
            rivals = shortfall.argmax(axis=1)[rows, None]
        else:
            rivals = np.argpartition(-shortfall[rows], min(depth, n_classes - 1))[:, :depth]
        unpaid = shortfall[rows[:, None], rivals] - paid[rows, None]
        found.append((samples[rows, None] * n_classes + rivals)[unpaid > 0])
        violations.append(unpaid[unpaid > 0])
    worst_first = np.argsort(-np.concatenate(violations), kind="stable")
    return float(w.sum() + problem.mu * slack), np.concatenate(found)[worst_first]


def _solve_restricted(problem: RankingProblem, pairs: Array, start: Array, tol: float) -> Solution:
    samples, rivals = np.divmod(pairs, len(problem.means))
    slack_of = samples if problem.worst_only else pairs
    groups = np.unique(slack_of, return_inverse=True)[1]
    return solve_grouped_slack(problem.margin_rows(samples, rivals), groups, problem.mu, start, tol)


def solve_ranking_lp(problem: RankingProblem, tol: float) -> Solution:
    """Alternate scans and restricted programs until the restricted value meets the objective."""
    start, best = problem.equal_weights(), problem.at_zero()
    pairs = np.empty(0, dtype=np.intp)
    # Just under a quarter of the equal weights leaves about half the samples short of a margin.
    _, new_pairs = _scan(problem, start / 4.5, pairs, 1)
    depth = 1 if problem.worst_only else 4
    while best.gap > tol and len(new_pairs):
        # The set at most doubles, so a poor early point cannot flood it.
        pairs = np.union1d(pairs, new_pairs[: max(len(pairs), 30 * len(start))])
        restricted = _solve_restricted(problem, pairs, start, tol / 1000)
        objective, new_pairs = _scan(problem, restricted.point, pairs, depth)
        best = best.merged(restricted._replace(objective=objective))
        if not problem.worst_only:
            depth = min(2 * depth, len(problem.means))
    return best
