"""L-BFGS on the hinge objective itself, which is nearly smooth when there are many pairs."""

from contextlib import suppress

import numpy as np
from scipy.linalg.blas import dtrsv
from scipy.optimize import fmin_l_bfgs_b

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.problem import HingeProblem, Solution

_PATIENCE = 6
_LEAST_PROGRESS = 1e-5  # below this share in _PATIENCE evaluations, the kinks are in the way
_MAX_EVALUATIONS = 200


class _Finished(Exception):
    pass


def descend(problem: HingeProblem, start: Array, metric_root: Array, tol: float) -> Solution:
    """Descend until the gap is at most `tol`, or the objective stalls.

    `metric_root` is the lower Cholesky factor of a guess at the Hessian. It sets the speed and
    has no part in the certificate.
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
