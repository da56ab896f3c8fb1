"""What the ordinal estimators have in common."""

from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin

from ornc_bench.arrays import Array
from ornc_bench.ordinal.thresholds import THRESHOLD_RULES
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.rules import POSITIVE, Rule, one_of
from ornc_bench.solvers.hinge import solve_hinge
from ornc_bench.solvers.literal import solve_literally
from ornc_bench.solvers.problem import HingeProblem, Solution
from ornc_bench.solvers.quasi_newton import descend
from ornc_bench.validation import check_test_data, check_training_data, record_gap

HINGE_SOLVERS = one_of("auto", "lbfgs", "cvxopt")


class OrdinalClassifier(ClassifierMixin, BaseEstimator):
    """A classifier whose labels are ordered as they sort."""

    classes_: Array

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,)."""
        self._fit(TrainingSet(*check_training_data(self, X, y)))
        return self

    def predict(self, X: ArrayLike) -> Array:
        """The label of each row of X."""
        ranks = self._predict_ranks(check_test_data(self, X))
        return np.asarray(self.classes_[ranks])

    def _fit(self, training: TrainingSet) -> None:
        raise NotImplementedError

    def _predict_ranks(self, X: Array) -> Array:
        raise NotImplementedError

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # scikit-learn's test classes have no order
        return tags


class ThresholdClassifier(OrdinalClassifier):
    """A direction `coef_`, and ascending `thresholds_` that cut it into classes."""

    coef_: Array
    thresholds_: Array

    def project(self, X: ArrayLike) -> Array:
        """``X @ coef_``, of shape (n_samples,)."""
        return np.asarray(check_test_data(self, X) @ self.coef_)

    def _set_direction(self, training: TrainingSet, w: Array, rule: str) -> None:
        self.coef_ = training.in_input_space(w)
        cuts, self._interval_ranks = THRESHOLD_RULES[rule](training.samples @ w, training.ranks)
        self.thresholds_ = cuts + training.centre @ self.coef_

    def _predict_ranks(self, X: Array) -> Array:
        intervals = np.searchsorted(self.thresholds_, X @ self.coef_, side="right")
        return self._interval_ranks[intervals]


def run_solver(
    solver: str, problem: HingeProblem, guess: tuple[Array, Array], tol: float
) -> Solution:
    """Solve with the named solver; `guess` is a start and a metric from least squares."""
    if solver == "cvxopt":
        return solve_literally(problem, tol)
    return (descend if solver == "lbfgs" else solve_hinge)(problem, *guess, tol)


class PairwiseClassifier(ThresholdClassifier):
    """Minimises ``w'Sw + lam * sum(g * max(0, g - w'(a - b))) / sum(g)`` over pairs (a, b).

    g is a pair's gap in ranks. Subclasses choose the pairs; `QPOrNCP` lists the parameters.
    """

    _rules: ClassVar[dict[str, Rule]] = {
        "lam": POSITIVE,
        "ridge": POSITIVE,
        "thresholds": one_of(*THRESHOLD_RULES),
        "solver": HINGE_SOLVERS,
        "tol": POSITIVE,
    }

    def __init__(
        self,
        *,
        lam: float = 10,
        ridge: float = 1e-3,
        thresholds: str = "optimal",
        solver: str = "auto",
        tol: float = 1e-6,
    ) -> None:
        self.lam = lam
        self.ridge = ridge
        self.thresholds = thresholds
        self.solver = solver
        self.tol = tol

    def _problem(self, training: TrainingSet) -> HingeProblem:
        raise NotImplementedError

    def _solve(self, training: TrainingSet, problem: HingeProblem) -> Solution:
        penalty = training.with_ridge(training.within_scatter, self.ridge)
        # The hinges curve about as much as a square loss with a tenth of their weight.
        guess = training.least_squares(penalty, self.lam / 10)
        return run_solver(self.solver, problem, guess, self.tol)

    def _fit(self, training: TrainingSet) -> None:
        solution = self._solve(training, self._problem(training))
        record_gap(self, solution.objective, solution.gap)
        self._set_direction(training, solution.point, self.thresholds)
