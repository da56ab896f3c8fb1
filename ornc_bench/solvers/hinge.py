"""Solve a `HingeProblem` to a proven duality gap. The hinge-loss estimators call `run_solver`.

There may be too many pairs to list, so it works in two stages. L-BFGS gets close, using only the
loss's value and subgradient. An interior-point method then solves exactly for a *working set*: the
pairs nearest their *kink*, where the margin is just met. That set grows until the gap is closed.
"""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from scipy.linalg import block_diag, qr, solve_triangular
from scipy.linalg.blas import dtrsv
from scipy.optimize import fmin_l_bfgs_b

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.interior_point import solve_pairs
from ornc_bench.solvers.literal import solve_literally
from ornc_bench.solvers.losses import HingeLoss, LinearBound, Pairs, ThresholdLoss
from ornc_bench.solvers.problem import HingeProblem, Solution

HINGE_SOLVERS = ("auto", "lbfgs", "cvxopt")
ROUGH_TOL = 1e-3  # for fits that calibrate, or are members of an ensemble
_MAX_WORKING_PAIRS = 4_000_000  # about 1 GB of interior-point state
_NEAR_MISS = 1e-2  # a gap that a few more pairs will close, so the set grows slowly at first
_WIDER = 50  # times the working set's size: the pairs among which crossed ones are looked for
_SHORTER_STEPS = (0.25, 0.5, 0.75)  # shares of the way to a working set's solution, also tried
_PATIENCE = 6  # the evaluations over which L-BFGS's progress is measured
_LEAST_PROGRESS = 1e-5  # below this share in _PATIENCE evaluations, the kinks are in the way
_MAX_EVALUATIONS = 200  # of the objective, by L-BFGS


class _Finished(Exception):
    """Raised inside the objective to stop SciPy's L-BFGS."""


def descend(problem: HingeProblem, start: Array, metric_root: Array, tol: float) -> Solution:
    """Run L-BFGS from `start`, and return the best point and the best bound that it has seen.

    It stops when the gap is at most `tol`, when the objective stalls, or after `_MAX_EVALUATIONS`.
    It suits the hinges because with many pairs their sum is nearly smooth.

    `metric_root` is the lower Cholesky factor of a guess at the Hessian. It affects the speed, and
    has no part in the proof of the bound.
    """
    best = Solution(start, np.inf, 0.0)
    history: list[float] = []
    progress = 1 + max(tol, _LEAST_PROGRESS)

    def objective(step: Array) -> tuple[float, Array]:
        nonlocal best
        here, gradient = problem.evaluate(start + dtrsv(metric_root, step, lower=1, trans=1))
        best = best.merged(here)
        history.append(best.objective)
        stalled = len(history) > _PATIENCE and history[-_PATIENCE - 1] < best.objective * progress
        if best.gap <= tol or stalled or len(history) == _MAX_EVALUATIONS:
            raise _Finished
        return here.objective, dtrsv(metric_root, gradient, lower=1)

    with suppress(_Finished):
        fmin_l_bfgs_b(objective, np.zeros(len(start)), factr=0, pgtol=0)
    return best


def _first_working_size(problem: HingeProblem) -> int:
    """Return the number of pairs in the first working set."""
    # At the optimum at most about one pair a dimension is on its kink, and mostly far fewer.
    return 200 + len(problem.root) * 2 // 3 + problem.loss.n_pairs // 5000


def _with_thresholds(loss: HingeLoss, u: Array) -> Array:
    """Return the projections u, followed by the best thresholds for them if the loss has any."""
    return np.concatenate([u, loss.thresholds(u)]) if isinstance(loss, ThresholdLoss) else u


def _working_set(
    loss: HingeLoss, u: Array, count: int, missed: Sequence[Array]
) -> tuple[Pairs, Array]:
    """Choose the pairs to solve for at the projections u, and return them with their dual values.

    They are the `count` pairs nearest their kink. `missed` holds the projections of earlier
    solutions, which were poor because pairs outside their sets had crossed their kinks. So up to
    `count` further pairs join: those that cross first on the way from u to any of them.
    """
    near, near_duals = loss.near_kink(u, count)
    if not missed or count >= loss.n_pairs:
        return near, near_duals
    wide, duals = loss.near_kink(u, min(_WIDER * count, _MAX_WORKING_PAIRS))
    here = wide.shortfall(_with_thresholds(loss, u))
    there = np.array([wide.shortfall(_with_thresholds(loss, each)) for each in missed])
    beyond_kink = np.where(duals > 0, -there, there).max(axis=0)
    n_nodes = len(u) + loss.n_free
    is_near = np.isin(wide.heads * n_nodes + wide.tails, near.heads * n_nodes + near.tails)
    crossed = np.flatnonzero((beyond_kink > 0) & ~is_near)
    first = crossed[np.argsort(np.abs(here[crossed]) / beyond_kink[crossed])[:count]]
    return near.joined(wide, first), np.concatenate([near_duals, duals[first]])


def _solve_near_kinks(
    problem: HingeProblem, best: Solution, count: int, tol: float, missed: Sequence[Array]
) -> Solution:
    """Solve for the pairs of the `_working_set` at `best`, and rate that point on all pairs.

    Every other pair is replaced by the linear term that its hinge is at `best`. That is a lower
    bound on the loss, so the small problem's dual bound holds for the whole problem. The point may
    be worse than `best`, if pairs outside the set have crossed their kink.
    """
    loss, root = problem.loss, problem.root
    u = problem.nodes @ best.point
    n_nodes = len(u) + loss.n_free
    pairs, duals = _working_set(loss, u, count, missed)
    whole, part = loss.cut(u), pairs.cut_of(duals, n_nodes)
    multipliers = whole.multipliers - part.multipliers[: len(u)]
    whitened_term = solve_triangular(
        root, multipliers @ problem.nodes, lower=True, check_finite=False
    )
    fixed = LinearBound(
        whole.offset - part.offset, np.concatenate([whitened_term, -part.multipliers[len(u) :]])
    )

    used = np.zeros(n_nodes, dtype=bool)
    used[pairs.heads] = used[pairs.tails] = True
    number = np.cumsum(used) - 1
    pairs = Pairs(
        number[pairs.heads], number[pairs.tails], pairs.margins, pairs.weights, loss.n_free
    )
    whitened_nodes = solve_triangular(
        root, problem.nodes[used[: len(u)]].T, lower=True, check_finite=False
    ).T
    start = root.T @ best.point
    if isinstance(loss, ThresholdLoss):
        whitened_nodes = block_diag(whitened_nodes, np.eye(loss.n_free))
        start = np.concatenate([start, loss.thresholds(u)])

    small = solve_pairs(
        whitened_nodes, pairs, fixed, start, tol / 2, problem.threshold_limit(best.objective)
    )
    w = solve_triangular(root, small.point[: len(root)], lower=True, trans="T", check_finite=False)
    found, _ = problem.evaluate(w)
    return found._replace(bound=max(found.bound, small.bound))


def _polish(problem: HingeProblem, best: Solution, tol: float) -> Solution:
    """Improve `best` by solving ever larger working sets, until its gap is at most `tol`.

    It also stops once a set has held all pairs or `_MAX_WORKING_PAIRS`, whatever the gap.
    """
    count, missed = _first_working_size(problem), list[Array]()
    while best.gap > tol:
        found = _solve_near_kinks(problem, best, count, tol, missed)
        missed.append(problem.nodes @ found.point)
        start, best = best.point, best.merged(found)
        # Pairs outside the set may have crossed their kink, and then a shorter step is better.
        for share in _SHORTER_STEPS if best.gap > tol else ():
            best = best.merged(problem.evaluate(start + share * (found.point - start))[0])
        if count >= min(problem.loss.n_pairs, _MAX_WORKING_PAIRS):
            break
        # A fit that can interpolate has nearly every pair on its kink, and no small set will do.
        interpolates = found.gap > 0.5 and len(problem.nodes) < 1.1 * len(problem.root)
        growth = min(1 + 2 ** len(missed) / 20, 4) if best.gap < _NEAR_MISS else 4
        count = min(
            problem.loss.n_pairs if interpolates else int(growth * count), _MAX_WORKING_PAIRS
        )
    return best


def solve_hinge(problem: HingeProblem, start: Array, metric_root: Array, tol: float) -> Solution:
    """Minimise from `start` to a relative gap of `tol`, by L-BFGS and then on working sets.

    L-BFGS is skipped if all pairs fit in the first working set. See `descend` for `metric_root`.
    """
    if problem.loss.n_pairs <= _first_working_size(problem):
        return _polish(problem, problem.evaluate(start)[0], tol)
    return _polish(problem, descend(problem, start, metric_root, tol), tol)


def solve_small_hinge(problem: HingeProblem, tol: float) -> Solution:
    """Minimise a problem with few nodes, such as centroids, to a relative gap of `tol`.

    It is solved in the span of the whitened nodes, which has no more dimensions than nodes.
    """
    basis, coordinates = qr(
        solve_triangular(problem.root, problem.nodes.T, lower=True), mode="economic"
    )
    size = len(coordinates)
    reduced = HingeProblem(coordinates.T, problem.loss, np.eye(size))
    best = _polish(reduced, reduced.evaluate(np.zeros(size))[0], tol)
    w = solve_triangular(problem.root, basis @ best.point, lower=True, trans="T")
    return best._replace(point=w)


def run_solver(
    solver: str, problem: HingeProblem, guess: tuple[Array, Array], tol: float
) -> Solution:
    """Solve the problem with the one of `HINGE_SOLVERS` that `solver` names.

    `guess` is the start and the `metric_root` of `descend`, as `TrainingSet.least_squares` returns
    them. cvxopt does not use it.
    """
    if solver == "cvxopt":
        return solve_literally(problem, tol)
    return (descend if solver == "lbfgs" else solve_hinge)(problem, *guess, tol)
