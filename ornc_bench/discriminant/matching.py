"""Classifiers that match a row with a gallery: the nearest mean (eq. 8), and RankBoost."""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import ClassifierMixin

from ornc_bench.common.arrays import Array, class_means, row_blocks
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.rules import Rule, at_least, one_of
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
        """Replace the known classes by those of a gallery."""
        self.means_ = class_means(*check_gallery(self, X, y))
        return self

    def predict(self, X: ArrayLike) -> Array:
        """The label of each row of X."""
        from sklearn.metrics import pairwise_distances_argmin

        rows = check_test_data(self, X)
        # Centring keeps Euclidean distances precise far from the origin.
        centre = self.means_.mean(axis=0) if self.distance == "euclidean" else 0
        means = self.means_ - centre
        nearest = pairwise_distances_argmin(rows - centre, means, metric=self.distance)
        return np.asarray(self.classes_[nearest])


class RankBoost(ClassifierMixin, Estimator):
    """Score pairs by their absolute feature differences, so that same-class pairs rank first.

    Each round adds one feature's look-up table. The prediction is the label of the gallery row
    that scores best; the gallery is the training set until `enroll` replaces it. This is a
    reconstruction, and may differ from the original in detail.

    Parameters
    ----------
    n_rounds : int, default=10
        The number of look-up tables.
    n_bins : int, default=20
        Bins of equal width over the training differences.

    Attributes
    ----------
    features_ : ndarray of shape (n_rounds,)
        The feature that each round chose.
    tables_ : ndarray of shape (n_rounds, n_bins)
        Each round's score for each bin.
    classes_ : ndarray of shape (n_classes,)
        The labels, sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] Y. Freund, R. Iyer, R. E. Schapire and Y. Singer, "An efficient boosting algorithm for
       combining preferences", JMLR 4, 2003.
    .. [2] Y. Ma, Y. Ijiri, S. Lao and M. Kawade, "Re-weighting Linear Discrimination Analysis under
       Ranking Loss", section 5.

    Examples
    --------
    >>> from ornc_bench import RankBoost
    >>> model = RankBoost(n_bins=4).fit([[0], [1], [10], [11]], ["a", "a", "b", "b"])
    >>> model.predict([[2], [9]]).tolist()
    ['a', 'b']
    """

    _rules: ClassVar[dict[str, Rule]] = {"n_rounds": at_least(1), "n_bins": at_least(2)}

    def __init__(self, *, n_rounds: int = 10, n_bins: int = 20) -> None:
        self.n_rounds = n_rounds
        self.n_bins = n_bins

    def memory_need(self, size: Size) -> MemoryNeed:
        """Eight numbers for each pair of rows, and one byte for each pair and feature."""
        n_pairs = size.n_rows**2 / 2
        return MemoryNeed({"lower protocol.train_size": n_pairs * (8 + size.n_features / 8)})

    def _bins(self, differences: Array, feature: int) -> Array:
        bins = np.abs(differences) / self._bin_widths[feature]
        return np.asarray(bins.clip(max=self.n_bins - 1).astype(np.min_scalar_type(self.n_bins)))

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on all pairs of rows of X, of shape (n_samples, n_features)."""
        rows, classes = check_training_data(self, X, y)
        first, second = np.triu_indices(len(rows), 1)
        same = classes[first] == classes[second]
        if not same.any():
            raise ValueError("RankBoost needs a class with two samples.")
        spans = np.ptp(rows, axis=0)
        self._bin_widths = np.where(spans > 0, spans, 1) / self.n_bins
        bins = [self._bins(x[first] - x[second], feature) for feature, x in enumerate(rows.T)]

        # The weight of "this same pair above that other pair" is the product of one weight each.
        weights, side = np.ones(len(same)), same.astype(np.intp)
        smoothing = 1 / len(same)
        features, tables = [], []
        for _ in range(self.n_rounds):
            weights /= np.bincount(side, weights)[side]
            cells = [np.bincount(b + self.n_bins * side, weights, 2 * self.n_bins) for b in bins]
            others, sames = np.reshape(cells, (-1, 2, self.n_bins)).transpose(1, 0, 2)
            best = int(np.sqrt(others * sames).sum(axis=1).argmin())
            table = 0.5 * np.log((sames[best] + smoothing) / (others[best] + smoothing))
            weights *= np.exp(np.where(same, -1, 1) * table[bins[best]])
            features.append(best)
            tables.append(table)
        self.features_, self.tables_ = np.array(features), np.array(tables)
        self._gallery, self._gallery_classes = rows.copy(), classes
        return self

    def enroll(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Replace the gallery, and keep the learned tables."""
        gallery, self._gallery_classes = check_gallery(self, X, y)
        self._gallery = gallery.copy()
        return self

    def predict(self, X: ArrayLike) -> Array:
        """The label of each row of X."""
        rows = check_test_data(self, X)
        matches = []
        for block in row_blocks(len(rows), len(self._gallery)):
            scores = [
                table[self._bins(rows[block, feature, None] - self._gallery[:, feature], feature)]
                for feature, table in zip(self.features_, self.tables_, strict=True)
            ]
            matches.append(np.sum(scores, axis=0).argmax(axis=1))
        return np.asarray(self.classes_[self._gallery_classes[np.concatenate(matches)]])
