"""The OrNCP paper's quadratic programs, written out in full and solved by cvxopt.

An estimator comes here with ``solver="cvxopt"``. Every pair is a constraint, so this is slow, but
it follows the paper's equations directly.
"""

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import solve_triangular

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.losses import Pairs
from ornc_bench.solvers.problem import HingeProblem, Solution


class QuadraticProgram(NamedTuple):
    """The program ``min x'Px / 2 + q'x`` subject to ``Gx <= h``. P and G may be sparse."""

    P: Any
    q: Array
    G: Any
    h: Array


def run_cvxopt(program: QuadraticProgram, tol: float) -> tuple[Array, Array]:
    """Solve the program with cvxopt, and return x and the constraints' dual values.

    It asks for a relative gap of ``tol / 10``, and does not check that cvxopt reached it.
    """
    import cvxopt

    def convert(matrix: Any) -> Any:
        if not sparse.issparse(matrix):
            return cvxopt.matrix(np.asarray(matrix, dtype=float))
        coo = matrix.tocoo()
        return cvxopt.spmatrix(coo.data.tolist(), coo.row.tolist(), coo.col.tolist(), coo.shape)

    options = {"show_progress": False, "abstol": 0.0, "reltol": tol / 10, "feastol": 1e-8}
    result = cvxopt.solvers.qp(*map(convert, program), options=options)
    return np.ravel(result["x"]), np.ravel(result["z"])


def _all_pairs(problem: HingeProblem) -> tuple[Pairs, Any]:
    """Return all the loss's pairs, and their constraint matrix over w and the thresholds."""
    pairs, _ = problem.loss.near_kink(np.zeros(len(problem.nodes)), problem.loss.n_pairs)
    nodes = sparse.block_diag([problem.nodes, sparse.eye_array(pairs.n_free)], format="csr")
    return pairs, nodes[pairs.heads] - nodes[pairs.tails]


def primal_program(problem: HingeProblem) -> QuadraticProgram:
    """Write a hinge problem as a quadratic program in the form of eq. 7.

    Its unknowns are w, then any thresholds, then one slack for each pair.
    """
    pairs, rows = _all_pairs(problem)
    identity = sparse.eye_array(pairs.n_pairs)
    unpenalised = sparse.csr_array((pairs.n_free + pairs.n_pairs,) * 2)
    return QuadraticProgram(
        P=sparse.block_diag([2 * problem.root @ problem.root.T, unpenalised]),
        q=np.concatenate([np.zeros(rows.shape[1]), pairs.weights]),
        G=sparse.block_array([[-rows, -identity], [None, -identity]]),
        h=np.concatenate([-pairs.margins, np.zeros(pairs.n_pairs)]),
    )


def solve_literally(problem: HingeProblem, tol: float) -> Solution:
    """Solve a hinge problem with cvxopt, and prove a lower bound from the dual values.

    It solves the primal (eq. 7), or the dual (eq. 8) if there are more features than pairs and no
    thresholds.
    """
    pairs, rows = _all_pairs(problem)
    root, n_features = problem.root, len(problem.root)
    if n_features > pairs.n_pairs and not pairs.n_free:
        whitened_rows = solve_triangular(root, rows.toarray().T, lower=True)
        identity = np.eye(pairs.n_pairs)
        limits = np.concatenate([np.zeros(pairs.n_pairs), pairs.weights])
        dual = QuadraticProgram(
            whitened_rows.T @ whitened_rows / 2,
            -pairs.margins,
            np.vstack([-identity, identity]),
            limits,
        )
        duals, _ = run_cvxopt(dual, tol * 1e-5)  # a dual error is magnified in w
        w = solve_triangular(root, whitened_rows @ duals / 2, lower=True, trans="T")  # eq. 9
    else:
        x, duals = run_cvxopt(primal_program(problem), tol)
        w = x[:n_features]
    found, _ = problem.evaluate(w)
    duals = np.clip(duals[: pairs.n_pairs], 0, pairs.weights)
    linear_term = rows.T @ duals
    whitened_term = solve_triangular(root, linear_term[:n_features], lower=True)
    unbalanced = problem.threshold_limit(found.objective) * np.abs(linear_term[n_features:]).sum()
    bound = duals @ pairs.margins - whitened_term @ whitened_term / 4 - unbalanced
    return found._replace(bound=max(found.bound, float(bound)))
