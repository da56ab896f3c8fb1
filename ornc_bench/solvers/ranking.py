"""The ranking loss of RW-LDA (eq. 15 of its paper) and NaRW-LDA (eq. 20), and its solvers.

The estimators in `discriminant/` learn a weighted distance under which each sample is nearer to its
own class's mean than to any other class's, a *rival*. A *pair* is a sample and a rival, and has the
number ``sample * n_classes + rival``. `solve_ranking` solves the problem to a proven gap, and
`project_gradient` is the paper's own method.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, repeat
from typing import ClassVar

import numpy as np
from scipy import sparse

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.solvers.grouped_slack import solve_grouped_slack
from ornc_bench.solvers.problem import Solution
from ornc_bench.solvers.trace_slack import solve_trace_slack

_NO_PAIRS = np.empty(0, dtype=np.intp)


def _doubling_depths(most: int) -> Iterator[int]:
    """Return the endless sequence 4, 8, 16 and so on, with each value capped at `most`."""
    return (min(4 * 2**n, most) for n in count())


@dataclass(frozen=True)
class RankingProblem:
    """The problem of minimising ``sum(w) + mu * sum(slacks)`` over the features' weights w >= 0.

    A sample's margin over a rival is its weighted squared distance to the rival's mean, minus that
    to its own mean. The slack is by how much the margin falls short of 1. A sample at 1 with its
    own mean at 0 and a rival's at 3 has, for w = 0.2, the margin 0.2 * (4 - 1) = 0.6 and the slack
    0.4. With `worst_only`, each sample pays only its largest slack.
    """

    samples: Array
    classes: Array
    means: Array
    mu: float
    worst_only: bool
    precision: ClassVar[float] = 1000  # a restricted program is solved to the gap tol / precision

    def identity(self) -> Array:
        """Return the weights that give the plain Euclidean distance."""
        return np.ones(self.samples.shape[1])

    def _weighted_means(self, w: Array) -> Array:
        """Return the class means with the weights applied, a row for each class."""
        return np.asarray(self.means * w)

    def shortfalls(self, w: Array) -> Iterator[tuple[Array, Array]]:
        """Yield the samples block by block: their numbers, and ``1 - margin`` over every class.

        The matrix has a row for each sample of the block, with -inf for the sample's own class.
        """
        weighted = self._weighted_means(w)
        slopes, offsets = 2 * weighted.T, (weighted * self.means).sum(axis=1)
        numbers = np.arange(len(self.samples))
        for block in row_blocks(len(self.samples), len(self.means), 500_000):
            closeness = self.samples[block] @ slopes
            closeness -= offsets
            own = (np.arange(len(closeness)), self.classes[block])
            closeness -= closeness[own][:, None] - 1
            closeness[own] = -np.inf
            yield numbers[block], closeness

    def _margin_factors(self, pairs: Array) -> tuple[Array, Array, Array]:
        """Return the matrices `left` and `right` with a row for each pair, and its slack's number.

        Pair p has the margin ``(left[p] * right[p]) @ w``. With `worst_only`, the pairs of one
        sample share a slack.
        """
        samples, rivals = np.divmod(pairs, len(self.means))
        own, other = self.means[self.classes[samples]], self.means[rivals]
        groups = np.unique(samples if self.worst_only else pairs, return_inverse=True)[1]
        return own - other, 2 * self.samples[samples] - own - other, groups

    def solve_among(self, pairs: Array, start: Array, tol: float) -> Solution:
        """Solve the restricted program, which has only these pairs, from near the weights `start`.

        `pairs` is sorted. The result's bound holds for the whole problem, but its objective counts
        only these pairs.
        """
        left, right, groups = self._margin_factors(pairs)
        return solve_grouped_slack(left * right, groups, self.mu, start, tol)

    def first_pairs(self, start: Array) -> Array:
        """Return the pairs to begin with: each sample's worst violated one under shrunken weights.

        `start` is the result of `equal_weights`.
        """
        # Just under a quarter of the equal weights leaves about half the samples short of a margin.
        return _scan(self, start / 4.5, _NO_PAIRS, 1)[1]

    def depths(self) -> Iterator[int]:
        """Return an endless sequence of how many new rivals each scan may find for one sample."""
        return repeat(1) if self.worst_only else _doubling_depths(len(self.means))

    def evaluate(self, w: Array) -> tuple[Solution, Array]:
        """Return `w` as a `Solution` with its objective and a lower bound, and a subgradient there.

        The bound comes from the pairs that pay a slack at `w`, which must be a vector.
        """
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
        """Return the solution whose weights are all zero, where every slack is 1."""
        n_slacks = len(self.samples) * (1 if self.worst_only else len(self.means) - 1)
        return Solution(0 * self.identity(), self.mu * n_slacks, 0.0)

    def equal_weights(self) -> Array:
        """Return the Euclidean weights, scaled to a typical margin of 4 over the nearest rival.

        The typical margin is the median of the samples' absolute margins.
        """
        ones = self.identity()
        margins = np.concatenate([1 - block.max(axis=1) for _, block in self.shortfalls(ones)])
        return np.asarray(ones * 4 / (float(np.median(np.abs(margins))) or 1.0))


class MetricProblem(RankingProblem):
    """A `RankingProblem` with a positive semidefinite matrix as weights, and its trace as penalty.

    A full metric ties each sample with many rivals, so its scans look for many.
    """

    precision: ClassVar[float] = 10

    def first_pairs(self, start: Array) -> Array:
        """Return all pairs if they are few beside the unknowns, and else the usual first pairs.

        With so many unknowns each round is costly, and with all pairs one round is enough.
        """
        if len(self.samples) * len(self.means) > 6 * start.size:
            return super().first_pairs(start)
        return _scan(self, 0 * start, _NO_PAIRS, len(self.means))[1]

    def depths(self) -> Iterator[int]:
        return _doubling_depths(len(self.means))

    def identity(self) -> Array:
        return np.eye(self.samples.shape[1])

    def _weighted_means(self, w: Array) -> Array:
        return np.asarray(self.means @ w)

    def solve_among(self, pairs: Array, start: Array, tol: float) -> Solution:
        return solve_trace_slack(*self._margin_factors(pairs), self.mu, start, tol)


def project_gradient(problem: RankingProblem, n_iterations: int) -> tuple[Solution, Array]:
    """Minimise by projected subgradient steps from equal weights, as in the paper's section 3.1.

    Return the best solution, which may be the zero weights, and the path of the search. The path
    has a row for the start and one for each step, with the best weights up to then.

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
    """Return the whole objective at `w`, and new pairs that `w` violates, the worst first.

    A sample gives up to `depth` pairs that are not among the sorted `known` ones. With
    `worst_only`, a pair counts only if it falls shorter than all of the sample's known pairs.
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
    return float((w * problem.identity()).sum() + problem.mu * slack), np.concatenate(found)[
        worst_first
    ]


def solve_ranking(problem: RankingProblem, tol: float) -> Solution:
    """Solve the problem to a relative gap of `tol`, by adding the violated pairs round by round.

    Each round solves the program restricted to the pairs so far, which gives a lower bound. A scan
    of all pairs then gives the true objective and more violated pairs. It ends when the gap is
    closed, or when there is no pair to add.
    """
    start, best = problem.equal_weights(), problem.at_zero()
    pairs, new_pairs, depths = _NO_PAIRS, problem.first_pairs(start), problem.depths()
    while best.gap > tol and len(new_pairs):
        # The set at most doubles, so a poor early point cannot flood it.
        pairs = np.union1d(pairs, new_pairs[: max(len(pairs), 30 * start.size)])
        restricted = problem.solve_among(pairs, start, tol / problem.precision)
        objective, new_pairs = _scan(problem, restricted.point, pairs, next(depths))
        best = best.merged(restricted._replace(objective=objective))
    return best
