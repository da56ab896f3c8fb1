"""The hinge problem that the margin methods share, and a solution with its proven bound.

QP-OrNCP, OR-M2M, OR-S2S and the SVOR methods each build a `HingeProblem` from a loss in
`losses.py`, and `hinge.py` solves it. The solvers of the other convex problems return a `Solution`
too.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.linalg.blas import dtrmv, dtrsv

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.losses import HingeLoss


class Solution(NamedTuple):
    """A point, its objective, and a proven lower bound on the optimum."""

    point: Array
    objective: float
    bound: float

    @property
    def gap(self) -> float:
        """The relative duality gap, ``(objective - bound) / |objective|``."""
        return max(self.objective - self.bound, 0.0) / max(abs(self.objective), 1e-300)

    def merged(self, other: "Solution") -> "Solution":
        """Return the point with the lower objective of the two, and the higher of their bounds."""
        best = other if other.objective < self.objective else self
        return Solution(best.point, best.objective, max(self.bound, other.bound))


@dataclass(frozen=True)
class HingeProblem:
    """The problem of minimising ``w'Sw + loss(nodes @ w)`` over the direction w.

    `nodes` has shape (n_nodes, n_features): the samples or centroids that the loss compares. `root`
    has shape (n_features, n_features): the lower Cholesky factor, ``S = root @ root.T``. To whiten
    is to change to the coordinates ``root.T @ w``, in which S is the identity.
    """

    nodes: Array
    loss: HingeLoss
    root: Array

    def evaluate(self, w: Array) -> tuple[Solution, Array]:
        """Return `w` as a `Solution` with its objective and a lower bound, and a subgradient there.

        The bound comes from the loss's cutting plane at `w`. By that, the objective is at least
        ``w'Sw + offset - c'w``, with the linear term ``c = nodes.T @ multipliers``. The least value
        of this is ``offset - c' inv(S) c / 4``.
        """
        u = self.nodes @ w
        offset, multipliers = self.loss.cut(u)
        linear_term = multipliers @ self.nodes
        whitened_w = dtrmv(self.root, w, lower=1, trans=1)
        whitened_term = dtrsv(self.root, linear_term, lower=1)
        objective = float(whitened_w @ whitened_w + offset - multipliers @ u)
        bound = float(offset - whitened_term @ whitened_term / 4)
        return Solution(w, objective, bound), 2 * dtrmv(
            self.root, whitened_w, lower=1
        ) - linear_term

    def threshold_limit(self, objective: float) -> float:
        """Return a bound on the size of the optimal thresholds, given any attained objective.

        A dual point should sum to zero at each threshold. The solvers subtract this limit times any
        imbalance from their lower bound, which keeps it valid. It is 0 with no thresholds, and
        otherwise relies on a diagonal `root` and on margins of 1.
        """
        if not self.loss.n_free:
            return 0.0
        longest = np.sqrt(np.einsum("ij,ij->i", self.nodes, self.nodes).max())
        return float(1 + longest * np.sqrt(objective) / self.root.diagonal().min())
