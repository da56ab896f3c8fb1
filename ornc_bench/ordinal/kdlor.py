"""KDLOR, eq. 1."""

import warnings
from typing import ClassVar

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.ordinal.base import ThresholdClassifier
from ornc_bench.ordinal.thresholds import THRESHOLD_RULES
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.rules import POSITIVE, Rule, one_of
from ornc_bench.solvers.hinge import solve_small_hinge
from ornc_bench.solvers.literal import solve_literally
from ornc_bench.solvers.losses import Pairs
from ornc_bench.solvers.mean_margin import solve_mean_margin
from ornc_bench.solvers.problem import HingeProblem
from ornc_bench.validation import record_gap

_SOFT_LAM = 10.0  # QP-OrNCP's default


def soft_form(centroids: Array, root: Array, lam: float) -> HingeProblem:
    """Eq. 15, with `lam` shared equally among the steps between neighbouring centroids."""
    lower = np.arange(len(centroids) - 1)
    ones = np.ones(len(lower))
    return HingeProblem(centroids, Pairs(lower + 1, lower, ones, ones * lam / len(lower)), root)


class KDLOR(ThresholdClassifier):
    """Minimise ``w'Sw - rho`` with every two neighbouring class means at least rho apart.

    The paper's C only scales w, so it is 1. When no direction orders the means, the solution is
    zero; the estimator then warns, solves the soft form (15) and sets `soft_`.

    Parameters
    ----------
    solver : {"auto", "cvxopt"}, default="auto"
    ridge, thresholds, tol
        As in `QPOrNCP`, whose attributes it also has.
    """

    _rules: ClassVar[dict[str, Rule]] = {
        "ridge": POSITIVE,
        "thresholds": one_of(*THRESHOLD_RULES),
        "solver": one_of("auto", "cvxopt"),
        "tol": POSITIVE,
    }

    def __init__(
        self,
        *,
        ridge: float = 1e-3,
        thresholds: str = "optimal",
        solver: str = "auto",
        tol: float = 1e-6,
    ) -> None:
        self.ridge = ridge
        self.thresholds = thresholds
        self.solver = solver
        self.tol = tol

    def _penalty_root(self, training: TrainingSet) -> Array:
        return training.scatter_root(self.ridge)

    def _fit(self, training: TrainingSet) -> None:
        root, literal = self._penalty_root(training), self.solver == "cvxopt"
        solution = solve_mean_margin(training.centroids, root, self.tol, literal)
        self.soft_ = solution is None
        if solution is None:
            message = "No direction orders the class means; solved the soft form (eq. 15)."
            warnings.warn(message, stacklevel=3)
            solve = solve_literally if literal else solve_small_hinge
            solution = solve(soft_form(training.centroids, root, _SOFT_LAM), self.tol)
        record_gap(self, solution.objective, solution.gap)
        self._set_direction(training, solution.point, self.thresholds)
