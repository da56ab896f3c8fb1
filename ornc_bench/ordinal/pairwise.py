"""QP-OrNCP, OR-M2M and OR-S2S: one hinge loss, on three choices of pairs.

They pair samples with centroids, centroids with centroids, and samples with samples. Each builds a
`HingeProblem`, `solvers/hinge.py` finds its direction, and a rule from `thresholds.py` cuts the
projection into classes.
"""

from typing import ClassVar

import numpy as np

from ornc_bench.common.contracts import Size
from ornc_bench.common.rules import POSITIVE, Rule, one_of
from ornc_bench.common.validation import record_gap
from ornc_bench.ordinal.thresholds import THRESHOLD_RULES, ThresholdClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.hinge import HINGE_SOLVERS, run_solver, solve_small_hinge
from ornc_bench.solvers.losses import AllPairsLoss, SampleCentroidLoss
from ornc_bench.solvers.problem import HingeProblem, Solution


class PairwiseClassifier(ThresholdClassifier):
    """The base of the estimators that keep pairs of points their gap in ranks apart.

    It minimises ``w'Sw + lam * sum(g * max(0, g - w'(a - b))) / sum(g)`` over pairs (a, b), where g
    is a pair's gap in ranks. Subclasses choose the pairs; `QPOrNCP` lists the parameters.
    """

    _rules: ClassVar[dict[str, Rule]] = {
        "lam": POSITIVE,
        "ridge": POSITIVE,
        "thresholds": one_of(*THRESHOLD_RULES),
        "solver": one_of(*HINGE_SOLVERS),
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
        """Build the hinge problem over this method's pairs."""
        raise NotImplementedError

    def _solve(self, training: TrainingSet, problem: HingeProblem) -> Solution:
        """Solve the problem with the chosen solver, from a least-squares fit of the ranks."""
        penalty = training.with_ridge(training.within_scatter, self.ridge)
        # The hinges curve about as much as a square loss with a tenth of their weight.
        guess = training.least_squares(penalty, self.lam / 10)
        return run_solver(self.solver, problem, guess, self.tol)

    def _fit(self, training: TrainingSet) -> None:
        solution = self._solve(training, self._problem(training))
        record_gap(self, solution.objective, solution.gap)
        self._set_direction(training, solution.point, self.thresholds)


class QPOrNCP(PairwiseClassifier):
    """Keep each sample its rank gap away from the centroid of every other class.

    It minimises ``w'Sw + lam * sum(g * max(0, g - w'(a - b))) / sum(g)``. S is the within-class
    scatter with its ridge. (a, b) runs over the pairs of a sample and a class centroid,
    and g > 0 is the rank of a minus the rank of b.

    Parameters
    ----------
    lam : float, default=10
        Weight of the mean hinge loss against the within-class scatter.
    ridge : float, default=1e-3
        Added to the scatter's diagonal, as a share of its trace.
    thresholds : {"optimal", "paper", "nearest_centroid"}, default="optimal"
        How the projection is cut into classes: for the least training MAE, at the pooled mean
        of each two neighbouring classes, or halfway between the projected class means.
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
    .. [1] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015, eq. 7.

    Examples
    --------
    >>> from ornc_bench import QPOrNCP
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> QPOrNCP(lam=10).fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    def _problem(self, training: TrainingSet) -> HingeProblem:
        loss = SampleCentroidLoss(training.ranks, training.weights, self.lam)
        return HingeProblem(training.nodes, loss, training.scatter_root(self.ridge))


class ORM2M(PairwiseClassifier):
    """Keep every two class centroids their rank gap apart.

    It minimises ``w'Sw + lam * sum(g * max(0, g - w'(a - b))) / sum(g)``. S is the within-class
    scatter with its ridge. (a, b) runs over the pairs of class centroids,
    and g > 0 is the rank of a minus the rank of b.

    Parameters
    ----------
    lam : float, default=10
        Weight of the mean hinge loss against the within-class scatter.
    ridge : float, default=1e-3
        Added to the scatter's diagonal, as a share of its trace.
    thresholds : {"optimal", "paper", "nearest_centroid"}, default="optimal"
        How the projection is cut into classes: for the least training MAE, at the pooled mean
        of each two neighbouring classes, or halfway between the projected class means.
    solver : {"auto", "lbfgs", "cvxopt"}, default="auto"
        "auto" runs an interior-point method in the span of the centroids. "lbfgs"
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
    .. [1] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015, eq. 16.

    Examples
    --------
    >>> from ornc_bench import ORM2M
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> ORM2M().fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    def _problem(self, training: TrainingSet) -> HingeProblem:
        n_classes = len(training.counts)
        loss = AllPairsLoss(np.arange(n_classes), np.ones(n_classes), self.lam)
        return HingeProblem(training.centroids, loss, training.scatter_root(self.ridge))

    def _solve(self, training: TrainingSet, problem: HingeProblem) -> Solution:
        """Solve in the span of the centroids if `solver` is "auto", and else as the base does."""
        if self.solver == "auto":
            return solve_small_hinge(problem, self.tol)
        return super()._solve(training, problem)


class ORS2S(PairwiseClassifier):
    """Keep every two samples their rank gap apart.

    It minimises ``w'Sw + lam * sum(g * max(0, g - w'(a - b))) / sum(g)``. S is the within-class
    scatter with its ridge. (a, b) runs over all pairs of samples,
    and g > 0 is the rank of a minus the rank of b. One sort gives the loss of all pairs, so
    a pass costs O(N log N) and not O(N^2).

    Parameters
    ----------
    lam : float, default=10
        Weight of the mean hinge loss against the within-class scatter.
    ridge : float, default=1e-3
        Added to the scatter's diagonal, as a share of its trace.
    thresholds : {"optimal", "paper", "nearest_centroid"}, default="optimal"
        How the projection is cut into classes: for the least training MAE, at the pooled mean
        of each two neighbouring classes, or halfway between the projected class means.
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
    .. [1] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015, eq. 17.

    Examples
    --------
    >>> from ornc_bench import ORS2S
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> ORS2S().fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    def _n_constraints(self, size: Size) -> float:
        return size.n_rows**2 / 2

    def _problem(self, training: TrainingSet) -> HingeProblem:
        loss = AllPairsLoss(training.ranks, training.weights, self.lam)
        return HingeProblem(training.samples, loss, training.scatter_root(self.ridge))
