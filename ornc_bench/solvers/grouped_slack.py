"""Mehrotra's interior-point method for a linear program with few weights and many slacks.

    minimise sum(w) + mu * sum(slack)   subject to   rows @ w + slack[groups] >= 1,  w, slack >= 0

`ranking.py` calls it for RW-LDA's weights. The slacks are eliminated, so a step solves one system
of the size of w. A simplex solver is several times slower on tens of thousands of dense rows.
"""

import numpy as np
from scipy import sparse
from scipy.linalg.lapack import dpotrs

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.solvers.interior_point import TO_BOUNDARY, step_length
from ornc_bench.solvers.linalg import cholesky_with_jitter
from ornc_bench.solvers.problem import Solution

_MAX_STEPS = 150


class NewtonSystem:
    """The factorised Newton equations at one interior point, from which steps are solved.

    `primal` holds each constraint's surplus, then the slacks, then the weights. `dual` holds the
    multiplier of each of those. `costs` are the weights' coefficients in the objective.
    """

    def __init__(
        self,
        rows: Array,
        groups: Array,
        mu: float,
        primal: Array,
        dual: Array,
        costs: Array | float = 1,
    ) -> None:
        self.rows, self.groups, self.primal = rows, groups, primal
        self.ends = [len(rows), len(primal) - rows.shape[1]]
        self.ratio = dual / primal
        for_rows, for_slacks, for_weights = np.split(self.ratio, self.ends)
        alpha, beta, reduced_costs = np.split(dual, self.ends)
        self.slack_residual = mu - np.bincount(groups, alpha) - beta
        self.weight_residual = costs - alpha @ rows - reduced_costs
        self.totals = np.bincount(groups, for_rows) + for_slacks
        shares = (for_rows / self.totals[groups], groups, np.arange(len(rows) + 1))
        self.centres = sparse.csc_array(shares) @ rows
        # The Schur complement as a sum of squares about each group's centre: nothing cancels.
        matrix = np.diag(for_weights)
        for block in row_blocks(len(rows), len(for_weights), max(200_000, 2 * matrix.size)):
            spread = (rows[block] - self.centres[groups[block]]) * np.sqrt(for_rows[block, None])
            centres = self.centres[block] * np.sqrt(for_slacks[block, None])
            matrix += spread.T @ spread + centres.T @ centres
        self.root = cholesky_with_jitter(matrix)

    def direction(self, wanted: Array) -> tuple[Array, Array]:
        """Return the primal and the dual step that change ``primal * dual`` by `wanted`.

        That holds to first order. A full step also makes the dual point feasible.
        """
        right_side = wanted / self.primal
        on_rows, on_slacks, on_weights = np.split(right_side, self.ends)
        slack_side = np.bincount(self.groups, on_rows) + on_slacks - self.slack_residual
        side = on_rows @ self.rows + on_weights - self.weight_residual - slack_side @ self.centres
        dw = dpotrs(self.root, side, lower=1)[0]
        d_slack = slack_side / self.totals - self.centres @ dw
        d_primal = np.concatenate([self.rows @ dw + d_slack[self.groups], d_slack, dw])
        return d_primal, right_side - self.ratio * d_primal


def solve_grouped_slack(
    rows: Array, groups: Array, mu: float, start: Array, tol: float
) -> Solution:
    """Return the weights w that solve the module's linear program, to a relative gap of `tol`.

    `groups` gives the slack of each row, and ascends through 0..G-1. The search begins near the
    weights `start`, which must not all be zero. If it ends early, the solution's gap shows that.
    Weights too small to matter are returned as exact zeros.
    """
    firsts = np.flatnonzero(np.diff(groups, prepend=-1))
    w = start + start.mean()
    margins = rows @ w
    slack = np.maximum.reduceat(1 - margins, firsts).clip(min=0) + np.abs(1 - margins).mean() + 1
    primal = np.concatenate([margins + slack[groups] - 1, slack, w])
    # Centred, and large enough that neither kind of cost starts far out of reach.
    dual = max(mu * slack.mean() / 2, w.max()) / primal
    best = Solution(w, np.inf, 0.0)
    for _ in range(_MAX_STEPS):
        alpha, w = dual[: len(rows)], primal[-len(w) :]
        objective = w.sum() + mu * np.maximum.reduceat(1 - rows @ w, firsts).clip(min=0).sum()
        excess = max(1.0, (alpha @ rows).max(), np.bincount(groups, alpha).max() / mu)
        best = best.merged(Solution(w, float(objective), float(alpha.sum() / excess)))
        products = primal * dual
        if best.gap <= tol or products.sum() <= 1e-15 * objective:
            break
        system = NewtonSystem(rows, groups, mu, primal, dual)
        d_primal, d_dual = system.direction(-products)
        reached = (primal + step_length(primal, d_primal) * d_primal) @ (
            dual + step_length(dual, d_dual) * d_dual
        )
        target = (reached / products.sum()) ** 3 * products.mean()
        d_primal, d_dual = system.direction(target - products - d_primal * d_dual)
        primal = primal + TO_BOUNDARY * step_length(primal, d_primal) * d_primal
        dual = dual + TO_BOUNDARY * step_length(dual, d_dual) * d_dual
    # An interior point has no exact zeros: clear the weights that change no margin noticeably.
    influence = best.point * (1 + mu * np.abs(rows).sum(axis=0))
    cleared = np.where(influence > tol * best.objective, best.point, 0)
    return best._replace(point=cleared)
