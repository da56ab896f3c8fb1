"""`KDLOR`: the direction with the largest margin between neighbouring class means.

`solvers/mean_margin.py` solves its problem. If no direction orders the means, it solves the hinge
problem of `soft_form` instead. `MOR` is a subclass with another scatter matrix.
"""

import warnings
from typing import ClassVar

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import POSITIVE, Rule, one_of
from ornc_bench.common.validation import record_gap
from ornc_bench.ordinal.thresholds import THRESHOLD_RULES, ThresholdClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.hinge import solve_small_hinge
from ornc_bench.solvers.literal import solve_literally
from ornc_bench.solvers.losses import Pairs
from ornc_bench.solvers.mean_margin import solve_mean_margin
from ornc_bench.solvers.problem import HingeProblem

_SOFT_LAM = 10.0  # the weight of the soft form's hinges, which is QP-OrNCP's default


def soft_form(centroids: Array, root: Array, lam: float) -> HingeProblem:
    """Build the OrNCP paper's eq. 15: a hinge of margin 1 between each two neighbouring centroids.

    The hinges share the weight `lam` equally. `root` is the scatter's lower Cholesky factor.
    """
    lower = np.arange(len(centroids) - 1)
    ones = np.ones(len(lower))
    return HingeProblem(centroids, Pairs(lower + 1, lower, ones, ones * lam / len(lower)), root)


class KDLOR(ThresholdClassifier):
    """Discriminant learning for ordinal regression: tight classes, with their means in order.

    It minimises ``w'Sw - rho`` with every two neighbouring class means at least rho apart. S is
    the within-class scatter with its ridge. The paper's C only scales w, so it is 1. When no
    direction orders the means, the solution is zero. The fit then warns, and puts a hinge loss
    on each step between neighbouring means instead.

    Parameters
    ----------
    ridge : float, default=1e-3
        Added to the scatter's diagonal, as a share of its trace.
    thresholds : {"optimal", "paper", "nearest_centroid"}, default="optimal"
        How the projection is cut into classes: for the least training MAE, at the pooled mean
        of each two neighbouring classes, or halfway between the projected class means.
    solver : {"auto", "cvxopt"}, default="auto"
        "auto" solves the dual, in ``n_classes - 1`` variables. "cvxopt" solves the primal.
    tol : float, default=1e-6
        The relative duality gap to reach. A fit that misses it warns.

    Attributes
    ----------
    coef_ : ndarray of shape (n_features,)
        The direction w.
    thresholds_ : ndarray of shape (n_classes - 1,)
        The ascending values of ``X @ coef_`` at which the predicted class changes.
    soft_ : bool
        Whether no direction ordered the class means, so that the soft form was solved.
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
    .. [1] B. Y. Sun, J. Li, D. D. Wu, X. M. Zhang and W. B. Li, "Kernel discriminant learning for
       ordinal regression", IEEE Trans. Knowl. Data Eng. 22, 2010.
    .. [2] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015, eq. 1 and 15.

    Examples
    --------
    >>> from ornc_bench import KDLOR
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> KDLOR().fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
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
        """Return the lower Cholesky factor of S in the penalty ``w'Sw``, with its ridge."""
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
