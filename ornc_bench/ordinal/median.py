"""The baseline that every ordinal method has to beat."""

import numpy as np

from ornc_bench.common.arrays import Array, lower_median
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.ordinal.base import OrdinalClassifier
from ornc_bench.ordinal.training import TrainingSet


class MedianRank(OrdinalClassifier):
    """Always predict the (lower) median training class: the constant with the least MAE.

    It has no parameters.

    Attributes
    ----------
    rank_ : int
        The position of the median class in `classes_`.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] T. Hastie, R. Tibshirani and J. Friedman, "The Elements of Statistical Learning",
       Springer, 2001, section 2.4.

    Examples
    --------
    >>> from ornc_bench import MedianRank
    >>> MedianRank().fit([[0], [0], [0], [0], [0]], [1, 1, 2, 3, 9]).predict([[7]])
    array([2])
    """

    def memory_need(self, size: Size) -> MemoryNeed:
        """Nothing beyond the data."""
        return MemoryNeed({})

    def _fit(self, training: TrainingSet) -> None:
        self.rank_ = int(lower_median(training.counts))

    def _predict_ranks(self, X: Array) -> Array:
        return np.full(len(X), self.rank_)
