"""Classify a row by the nearest class mean (eq. 8 of Ma et al.).

`NearestMean` is exported, and is the last step after a projection such as `LDA`. In face
recognition, a trial calls `enroll` after the fit, so that test faces are matched with a *gallery*
of known people, who need not be those of the training rows.
"""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import ClassifierMixin

from ornc_bench.common.arrays import Array, class_means
from ornc_bench.common.rules import Rule, one_of
from ornc_bench.common.validation import (
    Estimator,
    check_gallery,
    check_test_data,
    check_training_data,
)


class NearestMean(ClassifierMixin, Estimator):
    """Predict the class whose mean is nearest.

    Parameters
    ----------
    distance : {"euclidean", "cosine"}, default="euclidean"
        "cosine" takes the mean with the largest normalised correlation.

    Attributes
    ----------
    means_ : ndarray of shape (n_classes, n_features)
        The mean of each class in the training rows, or in the gallery after `enroll`.
    classes_ : ndarray of shape (n_classes,)
        The labels, sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] Y. Ma, Y. Ijiri, S. Lao and M. Kawade, "Re-weighting Linear Discrimination Analysis under
       Ranking Loss", eq. 8.

    Examples
    --------
    >>> from ornc_bench import NearestMean
    >>> model = NearestMean().fit([[0], [2], [10], [12]], ["a", "a", "b", "b"])
    >>> model.predict([[3], [9]]).tolist()
    ['a', 'b']
    """

    _rules: ClassVar[dict[str, Rule]] = {"distance": one_of("euclidean", "cosine")}

    def __init__(self, *, distance: str = "euclidean") -> None:
        self.distance = distance

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,)."""
        self.means_ = class_means(*check_training_data(self, X, y))
        return self

    def enroll(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Replace the fitted classes and their means by those of the gallery X, labelled y."""
        self.means_ = class_means(*check_gallery(self, X, y))
        return self

    def predict(self, X: ArrayLike) -> Array:
        """Return, for each row of X, the label of the nearest mean."""
        from sklearn.metrics import pairwise_distances_argmin

        rows = check_test_data(self, X)
        # Centring keeps Euclidean distances precise far from the origin.
        centre = self.means_.mean(axis=0) if self.distance == "euclidean" else 0
        means = self.means_ - centre
        nearest = pairwise_distances_argmin(rows - centre, means, metric=self.distance)
        return np.asarray(self.classes_[nearest])
