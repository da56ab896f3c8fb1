"""RW-LDA with a full Mahalanobis metric in place of a weight for each axis.

Ma et al. leave this form open. `RWMahalanobis` is exported, and goes between `LDA` and
`NearestMean`. It scales its input as `rw_lda.py` does, and `solvers/ranking.py` solves its problem.
"""

import warnings
from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import OneToOneFeatureMixin, TransformerMixin

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.errors import ZeroWeightsWarning
from ornc_bench.common.rules import POSITIVE, Rule
from ornc_bench.common.validation import Estimator, check_test_data, check_training_data, record_gap
from ornc_bench.discriminant.rw_lda import explain_zero_weights, with_unit_variance
from ornc_bench.solvers.ranking import MetricProblem, solve_ranking

_MOST_FEATURES = 100  # a step's time grows with the sixth power


class RWMahalanobis(OneToOneFeatureMixin, TransformerMixin, Estimator):
    """Learn a metric in which each sample is nearest to its own class mean, by a margin.

    It minimises ``v * trace(metric_) + mu * sum(slacks)`` over the positive semidefinite matrices,
    where `RWLDA` allows only diagonal ones. Put it after `LDA`. It takes at most 100 features.

    Parameters
    ----------
    mu : float, default=1
        Cost of the slacks. If it is so small that the metric is zero, the fit warns.
    tol : float, default=1e-6
        The relative duality gap to reach.

    Attributes
    ----------
    metric_ : ndarray of shape (n_features, n_features)
        The matrix M of the squared distance ``d @ M @ d``. `transform` multiplies by its root.
    objective_ : float
        The objective at the solution.
    duality_gap_ : float
        A proven bound on how far `objective_` is above the optimum, as a share of it.
    classes_ : ndarray of shape (n_classes,)
        The labels, sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] Y. Ma, Y. Ijiri, S. Lao and M. Kawade, "Re-weighting Linear Discrimination Analysis under
       Ranking Loss", eq. 15 and the conclusion.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.pipeline import make_pipeline
    >>> from ornc_bench import LDA, NearestMean, RWMahalanobis
    >>> X, y = load_iris(return_X_y=True)
    >>> model = make_pipeline(LDA(), RWMahalanobis(), NearestMean()).fit(X, y)
    >>> round(model.score(X, y), 2)
    0.98
    """

    _rules: ClassVar[dict[str, Rule]] = {"mu": POSITIVE, "tol": POSITIVE}

    def __init__(self, *, mu: float = 1, tol: float = 1e-6) -> None:
        self.mu = mu
        self.tol = tol

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate the memory for the solver's matrices, whose columns are the metric's entries.

        Three are square, and three have a row for each pair of a sample and a rival class.
        """
        n_entries = min(size.n_features, _MOST_FEATURES) ** 2 / 2
        advice = "lower method.n_components"
        return MemoryNeed(
            {advice: 3 * n_entries * (n_entries + min(size.n_classes, 20) * size.n_rows)}
        )

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,)."""
        rows, classes = check_training_data(self, X, y)
        if rows.shape[1] > _MOST_FEATURES:
            raise ValueError(
                f"RWMahalanobis takes at most {_MOST_FEATURES} features, not {rows.shape[1]}. "
                "Lower n_components in the step before it."
            )
        rows, means, variance = with_unit_variance(rows, classes)
        problem = MetricProblem(rows, classes, means, self.mu, worst_only=True)
        solution = solve_ranking(problem, self.tol)
        record_gap(self, solution.objective, solution.gap)
        self.metric_ = solution.point / variance
        if not self.metric_.any():
            warnings.warn(explain_zero_weights(problem, self.tol), ZeroWeightsWarning, stacklevel=2)
        return self

    def transform(self, X: ArrayLike) -> Array:
        """Return X times the symmetric square root of the metric."""
        rows = check_test_data(self, X)
        values, axes = np.linalg.eigh(self.metric_)
        return np.asarray(rows @ ((axes * np.sqrt(values.clip(min=0))) @ axes.T))
