"""OR-M2M, eq. 16."""

import numpy as np

from ornc_bench.ordinal.base import PairwiseClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.hinge import solve_small_hinge
from ornc_bench.solvers.losses import AllPairsLoss
from ornc_bench.solvers.problem import HingeProblem, Solution


class ORM2M(PairwiseClassifier):
    """Keep every two centroids their rank gap apart. Parameters and attributes as `QPOrNCP`."""

    def _problem(self, training: TrainingSet) -> HingeProblem:
        n_classes = len(training.counts)
        loss = AllPairsLoss(np.arange(n_classes), np.ones(n_classes), self.lam)
        return HingeProblem(training.centroids, loss, training.scatter_root(self.ridge))

    def _solve(self, training: TrainingSet, problem: HingeProblem) -> Solution:
        if self.solver == "auto":
            return solve_small_hinge(problem, self.tol)
        return super()._solve(training, problem)
