"""SVOR-IMC (Chu and Keerthi), which the paper also calls SVOR-IMX."""

from typing import ClassVar

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.ordinal.base import HINGE_SOLVERS, ThresholdClassifier, run_solver
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.rules import POSITIVE, Rule
from ornc_bench.solvers.losses import ThresholdLoss
from ornc_bench.solvers.problem import HingeProblem
from ornc_bench.validation import record_gap


class SVORIMC(ThresholdClassifier):
    """Minimise ``w'w / 2 + C * sum_ij max(0, 1 - s_ij (w'x_i - b_j))``.

    s_ij is 1 if ``y_i > j``, and -1 otherwise.

    Parameters
    ----------
    C : float, default=1
        Cost of each margin violation.
    solver, tol
        As in `QPOrNCP`, whose attributes it also has. It learns its own thresholds.
    """

    _rules: ClassVar[dict[str, Rule]] = {"C": POSITIVE, "solver": HINGE_SOLVERS, "tol": POSITIVE}

    def __init__(self, *, C: float = 1, solver: str = "auto", tol: float = 1e-6) -> None:
        self.C = C
        self.solver = solver
        self.tol = tol

    def _fit(self, training: TrainingSet, sample_costs: Array | None = None) -> None:
        costs = self.C * (np.ones(len(training.ranks)) if sample_costs is None else sample_costs)
        loss = ThresholdLoss(training.ranks, costs)
        identity = np.eye(training.samples.shape[1], order="F")
        problem = HingeProblem(training.samples, loss, identity * np.sqrt(0.5))
        # The hinges curve about as much as a square loss with 0.3 of their cost.
        guess = training.least_squares(identity / 2, 0.3 * costs.sum())
        solution = run_solver(self.solver, problem, guess, self.tol)
        record_gap(self, solution.objective, solution.gap)
        self.coef_ = training.in_input_space(solution.point)
        centred_thresholds = loss.thresholds(training.samples @ solution.point)
        self.thresholds_ = centred_thresholds + training.centre @ self.coef_
        self._interval_ranks = np.arange(len(training.counts))
