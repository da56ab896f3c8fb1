"""OHRank (Chang et al.), reconstructed: the paper only cites it."""

from typing import ClassVar

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import Rule
from ornc_bench.ordinal.base import OrdinalClassifier
from ornc_bench.ordinal.svor_imc import SVORIMC
from ornc_bench.ordinal.training import TrainingSet


class OHRank(OrdinalClassifier):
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
            machine._fit(training.cut_at(k), costs)
            machines.append(machine)
        self.coef_ = np.array([machine.coef_ for machine in machines])
        self.intercept_ = -np.concatenate([machine.thresholds_ for machine in machines])
        self.duality_gap_ = max(machine.duality_gap_ for machine in machines)

    def _predict_ranks(self, X: Array) -> Array:
        return np.asarray((X @ self.coef_.T + self.intercept_ >= 0).sum(axis=1))
