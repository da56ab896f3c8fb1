"""The problem that QP-OrNCP, OR-M2M, OR-S2S and SVOR-IMC share, and its certificate."""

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
        """The relative duality gap."""
        return max(self.objective - self.bound, 0.0) / max(abs(self.objective), 1e-300)

    def merged(self, other: "Solution") -> "Solution":
        """The better point of the two, with the better bound."""
        best = other if other.objective < self.objective else self
        return Solution(best.point, best.objective, max(self.bound, other.bound))


@dataclass(frozen=True)
class HingeProblem:
    """Minimise ``w'Sw + loss(nodes @ w)``.

    `nodes` has shape (n_nodes, n_features): the samples or centroids that the loss compares.
    `root` has shape (n_features, n_features): the lower Cholesky factor, ``S = root @ root.T``.
    To whiten is to change to the coordinates ``root.T @ w``, in which S is the identity.
    """

    nodes: Array
    loss: HingeLoss
    root: Array

    def evaluate(self, w: Array) -> tuple[Solution, Array]:
        """The objective at `w` with the dual bound of its own cut, and a subgradient.

        Under the cut the objective is at least ``w'Sw + offset - c'w``, with the linear term
        ``c = nodes.T @ multipliers``. The least value of that is ``offset - c' inv(S) c / 4``.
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
        """A bound on the optimal thresholds' size, given any attained objective.

        It prices what a dual point leaves unbalanced at the thresholds, which keeps its bound
        valid. Problems with thresholds have a diagonal `root` and unit margins.
        """
        if not self.loss.n_free:
            return 0.0
        longest = np.sqrt(np.einsum("ij,ij->i", self.nodes, self.nodes).max())
        return float(1 + longest * np.sqrt(objective) / self.root.diagonal().min())
