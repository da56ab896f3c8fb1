"""`MOR`, manifold ordinal regression: KDLOR with the scatter of a neighbour graph.

That scatter penalises a direction on which neighbours project far apart. `graphs.py` computes it,
and the rest of the fit is in `kdlor.py`.
"""

from typing import ClassVar

from numpy.typing import ArrayLike

from ornc_bench.common.arrays import Array
from ornc_bench.common.kernel_rows import KernelRows
from ornc_bench.common.rules import NULL, Rule, at_least
from ornc_bench.common.validation import check_ordinal_data
from ornc_bench.ordinal.graphs import PlacedSamples, full_scatter, neighbour_scatter
from ornc_bench.ordinal.kdlor import KDLOR
from ornc_bench.ordinal.training import TrainingSet, first_copies
from ornc_bench.solvers.linalg import cholesky_with_jitter


class MOR(KDLOR):
    """Manifold ordinal regression: neighbours project near each other, and means lie in order.

    It is `KDLOR` with ``X'LX / N`` in place of the within-class scatter. L is the Laplacian of
    the samples' neighbour graph. Given the very array that `RBFFeatures` returned, as in a
    pipeline, it takes the kernel's exact distances from the rows that went into that map. For a
    copy or a DataFrame it measures among the features, which approximate those distances.

    Parameters
    ----------
    n_neighbors : int or None, default=10
        Two samples are joined if either is among the other's nearest `n_neighbors`. None joins
        all. Tune it: with many features, a sparse graph leaves directions that cost nothing.
    block_size : int or None, default=None
        With ``n_neighbors=None``, join all samples only within blocks of this size. That is a
        quick estimate for a search. None is exact.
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
    .. [1] Y. Liu, Y. Liu and K. C. Chan, "Ordinal regression via manifold learning", AAAI, 2011.
    .. [2] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015, eq. 2.

    Examples
    --------
    >>> from ornc_bench import MOR
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> MOR(n_neighbors=2).fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    _rules: ClassVar[dict[str, Rule]] = {
        **KDLOR._rules,
        "n_neighbors": at_least(1) | NULL,
        "block_size": at_least(3) | NULL,
    }
    block_size: int | None = None  # for a model that was stored without it

    def __init__(
        self,
        *,
        n_neighbors: int | None = 10,
        block_size: int | None = None,
        ridge: float = 1e-3,
        thresholds: str = "optimal",
        solver: str = "auto",
        tol: float = 1e-6,
    ) -> None:
        super().__init__(ridge=ridge, thresholds=thresholds, solver=solver, tol=tol)
        self.n_neighbors = n_neighbors
        self.block_size = block_size

    def _training_set(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None
    ) -> tuple[Array, TrainingSet]:
        rows, ranks, weights, kept = check_ordinal_data(self, X, y, sample_weight)
        places, gamma = rows, None
        if isinstance(X, KernelRows) and (source := X.find_source()):
            places, gamma = source.inputs[kept], source.gamma
        first, totals = first_copies(places, ranks, weights)
        return rows[first], PlacedSamples(rows[first], ranks[first], totals, places[first], gamma)

    def _scatter(self, training: TrainingSet) -> Array:
        """Return ``X'LX / N`` for the graph that `n_neighbors` asks for."""
        assert isinstance(training, PlacedSamples)
        if self.n_neighbors is None:
            return full_scatter(training, self.block_size)
        return neighbour_scatter(training, self.n_neighbors)

    def _penalty_root(self, training: TrainingSet) -> Array:
        key = "graph", self.n_neighbors, self.block_size
        scatter = training.shared(key, lambda: self._scatter(training))
        return cholesky_with_jitter(training.with_ridge(scatter, self.ridge))
