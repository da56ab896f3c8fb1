"""Support vector methods: SVOR-IMC (the OrNCP paper's SVOR-IMX), SVOR-EXC and OHRank.

The first two put a hinge between samples and thresholds, and `solvers/hinge.py` finds the
direction. With two classes SVOR-IMC is a linear SVM, and OHRank fits one for each threshold.
"""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import POSITIVE, Rule, one_of
from ornc_bench.common.validation import record_gap
from ornc_bench.ordinal.base import CLASS_WEIGHT
from ornc_bench.ordinal.linear import LinearClassifier
from ornc_bench.ordinal.thresholds import ThresholdClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.hinge import HINGE_SOLVERS, ROUGH_TOL, run_solver
from ornc_bench.solvers.losses import AdjacentThresholdLoss, ThresholdLoss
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

    _rules: ClassVar[dict[str, Rule]] = {
        "C": POSITIVE,
        "solver": one_of(*HINGE_SOLVERS),
        "tol": POSITIVE,
    }

    def __init__(self, *, C: float = 1, solver: str = "auto", tol: float = 1e-6) -> None:
        self.C = C
        self.solver = solver
        self.tol = tol

    def rough_parameters(self) -> Mapping[str, Any]:
        """Return a looser `tol`, for a quicker fit whose scores are nearly the same.

        The solver stays, so the wider gap is still proven. At a large C, L-BFGS alone stalls far
        from the optimum.
        """
        is_settable = "tol" in self.get_params()  # a subclass may lack it
        return {"tol": max(self.tol, ROUGH_TOL)} if is_settable else {}

    def _loss(self, ranks: Array, costs: Array) -> ThresholdLoss:
        """Build the hinge loss between the thresholds and samples with these ranks and costs."""
        return ThresholdLoss(ranks, costs)

    def _fit(self, training: TrainingSet, sample_costs: Array | float = 1) -> None:
        """Fit the direction and the thresholds. `sample_costs` multiplies each sample's cost."""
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


class SVOREXC(SVORIMC):
    """Support vector ordinal regression with explicit constraints.

    It is `SVORIMC` with each threshold seeing only the two classes next to it. The thresholds
    then have no order of their own, so ``b_1 <= ... <= b_{K-1}`` is a constraint.

    Parameters
    ----------
    C : float, default=1
        Cost of each margin violation.
    class_weight : "balanced", dict or None, default=None
        A weight for each label's rows. "balanced" gives every class the same total.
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
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import SVOREXC
    >>> X, y = load_iris(return_X_y=True)
    >>> SVOREXC().fit(X, y).predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    _rules: ClassVar[dict[str, Rule]] = {**SVORIMC._rules, "class_weight": CLASS_WEIGHT}

    def __init__(
        self, *, C: float = 1, class_weight: Any = None, solver: str = "auto", tol: float = 1e-6
    ) -> None:
        super().__init__(C=C, solver=solver, tol=tol)
        self.class_weight = class_weight

    def _class_weight(self) -> Any:
        return self.class_weight

    def _loss(self, ranks: Array, costs: Array) -> ThresholdLoss:
        return AdjacentThresholdLoss(ranks, costs)


class OHRank(LinearClassifier):
    """Count the yeses of K-1 linear SVMs that answer "is the rank above k?".

    A sample costs its distance in ranks from the cut, which is 1 for both classes next to it.
    This is a reconstruction, and may differ from the original in detail.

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
    coef_ : ndarray of shape (n_classes - 1, n_features)
        Each SVM's direction.
    intercept_ : ndarray of shape (n_classes - 1,)
        Each SVM's offset.
    duality_gap_ : float
        The largest of the SVMs' relative duality gaps.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] K. Y. Chang, C. S. Chen and Y. P. Hung, "Ordinal hyperplanes ranker with cost
       sensitivities for age estimation", CVPR, 2011.

    Examples
    --------
    >>> from ornc_bench import OHRank
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> OHRank().fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    _rules: ClassVar[dict[str, Rule]] = SVORIMC._rules

    def __init__(self, *, C: float = 1, solver: str = "auto", tol: float = 1e-6) -> None:
        self.C = C
        self.solver = solver
        self.tol = tol

    def _fit(self, training: TrainingSet) -> None:
        machines = []
        for k in range(len(training.counts) - 1):
            machine = SVORIMC(C=self.C, solver=self.solver, tol=self.tol)
            costs = np.abs(training.ranks - (k + 0.5)) + 0.5
            machine._fit(training.with_classes_split_at(k), costs)
            machines.append(machine)
        self.coef_ = np.array([machine.coef_ for machine in machines])
        self.intercept_ = -np.concatenate([machine.thresholds_ for machine in machines])
        self.duality_gap_ = max(machine.duality_gap_ for machine in machines)

    def _predict_ranks(self, X: Array) -> Array:
        return np.asarray((X @ self.coef_.T + self.intercept_ >= 0).sum(axis=1))
