"""The exact optimum of RW-LDA's and NaRW-LDA's linear programs, by adding violated constraints."""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.grouped_slack import solve_grouped_slack
from ornc_bench.solvers.problem import Solution
from ornc_bench.solvers.ranking_loss import RankingProblem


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
