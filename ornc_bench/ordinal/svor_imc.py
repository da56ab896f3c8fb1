"""SVOR-IMC (Chu and Keerthi), which the paper also calls SVOR-IMX."""

from typing import ClassVar

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import POSITIVE, Rule
from ornc_bench.common.validation import record_gap
from ornc_bench.ordinal.base import HINGE_SOLVERS, ThresholdClassifier, run_solver
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.losses import ThresholdLoss
from ornc_bench.solvers.problem import HingeProblem


class SVORIMC(ThresholdClassifier):
    """Support vector ordinal regression with implicit constraints.

    It minimises ``w'w / 2 + C * sum_ij max(0, 1 - s_ij (w'x_i - b_j))`` over the direction w and
    the thresholds b. s_ij is 1 if sample i lies above class j, and -1 otherwise.

    Parameters
    ----------
    C : float, default=1
        Cost of each margin violation.
    solver : {"auto", "lbfgs", "cvxopt"}, default="auto"
        "auto" runs L-BFGS and finishes with an interior-point method. "lbfgs" is quicker, but
        may stop above `tol`. "cvxopt" solves the quadratic program as written, and is slow.
    tol : float, default=1e-6
        The relative duality gap to reach. A fit that misses it warns.

    Attributes
    ----------
    coef_ : ndarray of shape (n_features,)
        The direction w.
    thresholds_ : ndarray of shape (n_classes - 1,)
        The ascending values of ``X @ coef_`` at which the predicted class changes.
    objective_ : float
        The objective at the solution.
    duality_gap_ : float
        A proven bound on how far `objective_` is above the optimum, as a share of it.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] W. Chu and S. S. Keerthi, "New approaches to support vector ordinal regression", ICML,
       2005.

    Examples
    --------
    >>> from ornc_bench import SVORIMC
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> SVORIMC(C=1).fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    _rules: ClassVar[dict[str, Rule]] = {"C": POSITIVE, "solver": HINGE_SOLVERS, "tol": POSITIVE}

    def __init__(self, *, C: float = 1, solver: str = "auto", tol: float = 1e-6) -> None:
        self.C = C
        self.solver = solver
        self.tol = tol

    def _loss(self, ranks: Array, costs: Array) -> ThresholdLoss:
        return ThresholdLoss(ranks, costs)

    def _fit(self, training: TrainingSet, sample_costs: Array | float = 1) -> None:
        costs = self.C * training.weights * sample_costs
        loss = self._loss(training.ranks, costs)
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
