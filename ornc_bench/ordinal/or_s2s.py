"""OR-S2S: hinge losses between samples."""

from ornc_bench.common.contracts import Size
from ornc_bench.ordinal.base import PairwiseClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.losses import AllPairsLoss
from ornc_bench.solvers.problem import HingeProblem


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
