"""`RankBoost` on pairs of rows, the method that RW-LDA is compared with in its paper.

It learns a score for "these two rows are of one class", and labels a new row by its best match in a
gallery. A pair of one class is a *same* pair, and any other is an *impostor* pair.
"""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist, pdist
from sklearn.base import ClassifierMixin

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.rules import FLAG, NULL, Rule, at_least
from ornc_bench.common.validation import (
    Estimator,
    check_gallery,
    check_test_data,
    check_training_data,
)


class RankBoost(ClassifierMixin, Estimator):
    """Score pairs by their absolute feature differences, so that same-class pairs rank first.

    Each round adds a look-up table on one distance. The prediction is the label of the gallery row
    that scores best; the gallery is the training set until `enroll` replaces it. This is a
    reconstruction, and may differ from the original in detail.

    Parameters
    ----------
    n_rounds : int, default=10
        The number of look-up tables.
    n_bins : int, default=20
        Bins of equal width over the training distances.
    n_groups : int, default=None
        Feature j joins the group ``j % n_groups``, and a table sees the L1 distance over a group.
        With 80, a group is one grid cell of a face's Gabor features. None takes each feature alone.
    own_impostors : bool, default=False
        Rank a same-class pair only above the pairs that share its first row, and not above all.

    Attributes
    ----------
    features_ : ndarray of shape (n_rounds,)
        The feature or group that each round chose.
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

    _rules: ClassVar[dict[str, Rule]] = {
        "n_rounds": at_least(1),
        "n_bins": at_least(2),
        "n_groups": at_least(1) | NULL,
        "own_impostors": FLAG,
    }

    def __init__(
        self,
        *,
        n_rounds: int = 10,
        n_bins: int = 20,
        n_groups: int | None = None,
        own_impostors: bool = False,
    ) -> None:
        self.n_rounds = n_rounds
        self.n_bins = n_bins
        self.n_groups = n_groups
        self.own_impostors = own_impostors

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate eight numbers for each pair of rows, and one byte for each pair and group."""
        n_groups = min(size.n_features, self.n_groups or size.n_features)
        return MemoryNeed({"lower protocol.train_size": size.n_rows**2 / 2 * (8 + n_groups / 8)})

    def _members(self, rows: Array, group: int) -> Array:
        """Return the columns of `rows` that belong to one group of features."""
        return np.ascontiguousarray(rows[:, group :: self.n_groups or rows.shape[1]])

    def _bins(self, distances: Array, group: int) -> Array:
        """Return the bin of each distance over a group. The last bin takes all larger distances."""
        bins = (distances / self._bin_widths[group]).clip(max=self.n_bins - 1)
        return np.asarray(bins.astype(np.min_scalar_type(self.n_bins)))

    def _pair_weights(self, losses: Array, side: Array, pairs: tuple[Array, Array]) -> Array:
        """Return each pair's weight in the next round. Those of each side add up to 1.

        `side` is 1 for a same pair and 0 for an impostor pair, and `pairs` holds the numbers of
        their first and second rows. A pair's weight is the sum over its comparisons "this same pair
        ranks above that impostor pair". Each comparison weighs the product of the two pairs'
        `losses`, so none is ever listed. With `own_impostors`, only pairs that share a row are
        compared.
        """
        if not self.own_impostors:
            return np.asarray(losses / np.bincount(side, losses)[side])
        size = 2 * (pairs[1].max() + 1)
        by_row_and_side = np.sum([np.bincount(2 * row + side, losses, size) for row in pairs], 0)
        weights = losses * sum(by_row_and_side[2 * row + 1 - side] for row in pairs)
        return np.asarray(2 * weights / weights.sum())

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on all pairs of rows of X, of shape (n_samples, n_features)."""
        rows, classes = check_training_data(self, X, y)
        first, second = np.triu_indices(len(rows), 1)
        same = classes[first] == classes[second]
        if not same.any():
            raise ValueError("RankBoost needs a class with two samples.")
        self._bin_widths, bins = np.ones(min(rows.shape[1], self.n_groups or rows.shape[1])), []
        for group in range(len(self._bin_widths)):
            distances = pdist(self._members(rows, group), "cityblock")
            self._bin_widths[group] = (distances.max() or 1) / self.n_bins
            bins.append(self._bins(distances, group))

        losses, side = np.ones(len(same)), same.astype(np.intp)
        smoothing = 1 / len(same)
        features, tables = [], []
        for _ in range(self.n_rounds):
            weights = self._pair_weights(losses, side, (first, second))
            cells = [np.bincount(b + self.n_bins * side, weights, 2 * self.n_bins) for b in bins]
            others, sames = np.reshape(cells, (-1, 2, self.n_bins)).transpose(1, 0, 2)
            best = int(np.sqrt(others * sames).sum(axis=1).argmin())
            table = 0.5 * np.log((sames[best] + smoothing) / (others[best] + smoothing))
            losses *= np.exp(np.where(same, -1, 1) * table[bins[best]])
            losses /= np.bincount(side, losses)[side]
            features.append(best)
            tables.append(table)
        self.features_, self.tables_ = np.array(features), np.array(tables)
        self._gallery, self._gallery_classes = rows.copy(), classes
        return self

    def enroll(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Replace the gallery by the rows X with the labels y, and keep the learned tables."""
        gallery, self._gallery_classes = check_gallery(self, X, y)
        self._gallery = gallery.copy()
        return self

    def predict(self, X: ArrayLike) -> Array:
        """Predict for each row of X the label of the gallery row that scores best with it."""
        rows = check_test_data(self, X)
        matches = []
        for block in row_blocks(len(rows), len(self._gallery)):
            scores = []
            for group, table in zip(self.features_, self.tables_, strict=True):
                probes, gallery = (
                    self._members(each, group) for each in (rows[block], self._gallery)
                )
                scores.append(table[self._bins(cdist(probes, gallery, "cityblock"), group)])
            matches.append(np.sum(scores, axis=0).argmax(axis=1))
        return np.asarray(self.classes_[self._gallery_classes[np.concatenate(matches)]])
