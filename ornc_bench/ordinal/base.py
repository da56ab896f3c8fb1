"""What the ordinal estimators have in common."""

from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import (
    FEWER_COLUMNS,
    MemoryNeed,
    Size,
    withdraw_sharing_from_own_fit,
)
from ornc_bench.common.rules import POSITIVE, Rule, one_of
from ornc_bench.common.validation import (
    check_ordinal_data,
    check_parameters,
    check_test_data,
    record_gap,
)
from ornc_bench.ordinal.class_weights import class_factors
from ornc_bench.ordinal.input_checks import warn_of_swamped_features
from ornc_bench.ordinal.thresholds import THRESHOLD_RULES
from ornc_bench.ordinal.training import TrainingSet, merge_copies
from ornc_bench.solvers.hinge import solve_hinge
from ornc_bench.solvers.literal import solve_literally
from ornc_bench.solvers.problem import HingeProblem, Solution
from ornc_bench.solvers.quasi_newton import descend

HINGE_SOLVERS = one_of("auto", "lbfgs", "cvxopt")


class OrdinalClassifier(ClassifierMixin, BaseEstimator):
    """A classifier whose labels have an order: an ordered Categorical's, or that of numbers."""

    classes_: Array

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        withdraw_sharing_from_own_fit(cls)

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,).

        A row with a `sample_weight` of 2 counts as two rows, and one with 0 as none.
        """
        rows, training = self._training_set(X, y, sample_weight)
        self._fit(training)
        if ridge := self._relative_ridge():
            warn_of_swamped_features(rows, training, ridge)
        return self

    def fit_shared(
        self,
        X: ArrayLike,
        y: ArrayLike,
        shared: dict[Any, Any],
        sample_weight: ArrayLike | None = None,
    ) -> Self:
        """As `fit`, with the checked data and its scatter matrices kept in `shared`."""
        if (key := repr(self._class_weight())) in shared:
            check_parameters(self)
            self.__dict__.update(shared[key][1])
        else:
            _, training = self._training_set(X, y, sample_weight)
            names = ("classes_", "n_features_in_", "feature_names_in_")
            shared[key] = training, {name: vars(self)[name] for name in names if name in vars(self)}
        self._fit(shared[key][0])
        return self

    def _training_set(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None
    ) -> tuple[Array, TrainingSet]:
        rows, ranks, weights, _ = check_ordinal_data(self, X, y, sample_weight)
        rows, ranks, weights = self._samples(rows, ranks, weights)
        factors = class_factors(self._class_weight(), self.classes_, np.bincount(ranks, weights))
        return rows, TrainingSet(rows, ranks, weights * factors[ranks], factors)

    def _samples(self, X: Array, ranks: Array, weights: Array) -> tuple[Array, Array, Array]:
        return merge_copies(X, ranks, weights)

    def _class_weight(self) -> Any:
        return None

    def _relative_ridge(self) -> float:
        """The ridge as a share of the scatter's trace, or 0 for a method that has none."""
        return float(getattr(self, "ridge", 0))

    def memory_need(self, size: Size) -> MemoryNeed:
        """A few square matrices, and a few numbers for each row and class."""
        numbers = {
            FEWER_COLUMNS: 5 * min(size.n_rows, size.n_features) ** 2,
            "make fewer classes with dataset.bins": 6 * size.n_rows * size.n_classes,
        }
        if getattr(self, "solver", None) == "cvxopt":
            numbers["use method.solver=auto"] = 12 * self._n_constraints(size) * size.n_features
        return MemoryNeed(numbers)

    def _n_constraints(self, size: Size) -> float:
        return size.n_rows * size.n_classes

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

    def predict_projected(self, projections: Array) -> Array:
        """The label of each value that `project` has given."""
        return np.asarray(self.classes_[self._ranks_at(projections)])

    def _set_direction(self, training: TrainingSet, w: Array, rule: str) -> None:
        self.coef_ = training.in_input_space(w)
        u = training.samples @ w
        cuts, self._interval_ranks = THRESHOLD_RULES[rule](u, training.ranks, training.weights)
        self.thresholds_ = cuts + training.centre @ self.coef_

    def _predict_ranks(self, X: Array) -> Array:
        return self._ranks_at(X @ self.coef_)

    def _ranks_at(self, projections: Array) -> Array:
        return self._interval_ranks[np.searchsorted(self.thresholds_, projections, side="right")]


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
