"""SVOR-EXC (Chu and Keerthi)."""

from typing import Any, ClassVar

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import Rule
from ornc_bench.ordinal.class_weights import CLASS_WEIGHT
from ornc_bench.ordinal.svor_imc import SVORIMC
from ornc_bench.solvers.adjacent_loss import AdjacentThresholdLoss
from ornc_bench.solvers.losses import ThresholdLoss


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
