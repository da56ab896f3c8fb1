"""`MedianRank`: the baseline that every ordinal method should beat.

It ignores the features, so its error shows what they add to the other methods.
"""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from ornc_bench.common.arrays import Array, lower_median
from ornc_bench.common.validation import check_ordinal_data
from ornc_bench.ordinal.base import OrdinalClassifier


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

    ignores_features: ClassVar[bool] = True

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Find the median of the labels y. A row with a `sample_weight` of 2 counts as two."""
        _, ranks, weights, _ = check_ordinal_data(self, X, y, sample_weight)
        self.rank_ = int(lower_median(np.bincount(ranks, weights)))
        return self

    def _predict_ranks(self, X: Array) -> Array:
        return np.full(len(X), self.rank_)
