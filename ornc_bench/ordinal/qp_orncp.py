"""QP-OrNCP, eq. 7."""

from ornc_bench.ordinal.base import PairwiseClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.losses import SampleCentroidLoss
from ornc_bench.solvers.problem import HingeProblem


class QPOrNCP(PairwiseClassifier):
    """Keep each sample its rank gap away from the centroid of every other class.

    Parameters
    ----------
    lam : float, default=10
        Weight of the mean hinge loss against the within-class scatter.
    ridge : float, default=1e-3
        Added to the scatter's diagonal, as a share of its trace.
    thresholds : {"optimal", "paper", "nearest_centroid"}, default="optimal"
        The least training MAE, eq. 10, or footnote 4.
    solver : {"auto", "lbfgs", "cvxopt"}, default="auto"
        "lbfgs" is the first stage of "auto" alone: quick, but it may stop above `tol`.
        "cvxopt" is the paper's literal program.
    tol : float, default=1e-6
        The relative duality gap to reach. A fit that misses it warns.

    Attributes
    ----------
    coef_ : ndarray of shape (n_features,)
    thresholds_ : ndarray of shape (n_classes - 1,)
    classes_ : ndarray of shape (n_classes,)
    objective_, duality_gap_ : float
    """

    def _problem(self, training: TrainingSet) -> HingeProblem:
        loss = SampleCentroidLoss(training.ranks, self.lam)
        return HingeProblem(training.nodes, loss, training.scatter_root(self.ridge))
