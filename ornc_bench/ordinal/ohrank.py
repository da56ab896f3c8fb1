"""OHRank (Chang et al.), reconstructed: the paper only cites it."""

from typing import ClassVar

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.ordinal.base import OrdinalClassifier
from ornc_bench.ordinal.svor_imc import SVORIMC
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.rules import Rule


class OHRank(OrdinalClassifier):
    """Count the yeses of K-1 linear SVMs that answer "is the rank above k?".

    A sample costs its distance in ranks from the cut, which is 1 for both classes next to it.

    Parameters
    ----------
    C, solver, tol
        As in `SVORIMC`, which with two classes is the SVM.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes - 1, n_features)
    intercept_ : ndarray of shape (n_classes - 1,)
    duality_gap_ : float
        The largest of the SVMs' gaps.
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
