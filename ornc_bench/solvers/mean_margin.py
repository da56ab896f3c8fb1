"""Solve KDLOR's and MOR's problem: ``min w'Sw - min_k w'(m[k+1] - m[k])``.

That is eq. 1 and 2 of the OrNCP paper with C = 1, where m holds the class means and S is the
method's scatter matrix. Its dual asks for the point nearest the origin in the convex hull of the
whitened steps between class means.
"""

import numpy as np
from scipy.linalg import block_diag, solve_triangular

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.linalg import nearest_mixture
from ornc_bench.solvers.literal import QuadraticProgram, run_cvxopt
from ornc_bench.solvers.problem import Solution

_COLLAPSE = 1e-5  # a hull this near the origin, relative to the longest step, is taken to hold it


def solve_mean_margin(means: Array, root: Array, tol: float, literal: bool) -> Solution | None:
    """Return the best direction w, or None if no direction puts the class means in order.

    `means` has shape (n_classes, n_features), and `root` is the lower Cholesky factor of S. With
    `literal`, cvxopt solves the primal as the paper states it. Only then is `tol` used.
    """
    steps = np.diff(means, axis=0)
    whitened_steps = solve_triangular(root, steps.T, lower=True, check_finite=False)
    longest = np.linalg.norm(whitened_steps, axis=0).max()
    if longest == 0:
        return None
    shares = nearest_mixture(vertices := whitened_steps / longest)
    nearest = longest * (vertices @ shares / shares.sum())
    if np.linalg.norm(nearest) <= _COLLAPSE * longest:
        return None
    if literal:
        program = QuadraticProgram(
            P=block_diag(2 * root @ root.T, 0.0),
            q=np.append(np.zeros(len(root)), -1.0),
            G=np.column_stack([-steps, np.ones(len(steps))]),
            h=np.zeros(len(steps)),
        )
        w = run_cvxopt(program, tol)[0][:-1]
    else:
        w = solve_triangular(root, nearest / 2, lower=True, trans="T", check_finite=False)
    objective = ((root.T @ w) ** 2).sum() - (steps @ w).min()
    return Solution(w, float(objective), float(-nearest @ nearest / 4))
