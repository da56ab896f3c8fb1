"""Nonparametric discriminant analysis (Li et al.), reconstructed: the paper only cites it."""

from typing import ClassVar

import numpy as np
from scipy.spatial.distance import cdist

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.common.rules import POSITIVE, Rule, at_least
from ornc_bench.discriminant.lda import LDA


def _neighbourhoods(X: Array, members: Array, k: int) -> tuple[Array, Array]:
    """Each row's offset from the mean of its k nearest `members`, and its distance to the last.

    A row is never its own neighbour, and k is capped by the members that are left.
    """
    offsets, reach = np.zeros_like(X), np.zeros(len(X))
    for block in row_blocks(len(X), len(members)):
        rows = np.arange(len(X))[block]
        distances = cdist(X[block], X[members])
        distances[rows[:, None] == members] = np.inf
        nearest = np.argsort(distances, axis=1, kind="stable")[:, :k]
        distances = np.take_along_axis(distances, nearest, axis=1)
        real = np.isfinite(distances)
        differences = (X[block, None] - X[members[nearest]]) * real[:, :, None]
        offsets[block] = differences.sum(axis=1) / real.sum(axis=1, keepdims=True).clip(min=1)
        reach[block] = np.where(real, distances, 0).max(axis=1)
    return offsets, reach


class NDA(LDA):
    """Nonparametric discriminant analysis: `LDA` about the means of nearest neighbours.

    This is a reconstruction, and may differ from the original in detail.

    Parameters
    ----------
    n_components : int or None, default=None
        The number of axes. None keeps ``n_classes - 1``, though NDA can give more.
    n_neighbors : int, default=2
        The neighbours in each class whose mean a sample is compared with.
    alpha : float, default=2
        A sample's term for another class has the weight ``min(a, b) / (a + b)``, where a and b
        are its distances to the last neighbour in its own and that class, to this power.
    ridge : float, default=1e-9
        Added to the within-class scatter's diagonal, as a share of its mean diagonal entry.

    Attributes
    ----------
    components_ : ndarray of shape (n_components, n_features)
        The axes, each of length 1, with the most discriminant first.
    mean_ : ndarray of shape (n_features,)
        The mean of the training rows.
    classes_ : ndarray of shape (n_classes,)
        The labels, sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] Z. Li, W. Liu, D. Lin and X. Tang, "Nonparametric subspace analysis for face
       recognition", CVPR, 2005.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import NDA
    >>> X, y = load_iris(return_X_y=True)
    >>> NDA().fit_transform(X, y).shape
    (150, 2)
    """

    _rules: ClassVar[dict[str, Rule]] = {
        **LDA._rules,
        "n_neighbors": at_least(1),
        "alpha": POSITIVE,
    }

    def __init__(
        self,
        *,
        n_components: int | None = None,
        n_neighbors: int = 2,
        alpha: float = 2,
        ridge: float = 1e-9,
    ) -> None:
        super().__init__(n_components=n_components, ridge=ridge)
        self.n_neighbors = n_neighbors
        self.alpha = alpha

    def _scatters(self, X: Array, classes: Array) -> tuple[Array, Array]:
        groups = [np.flatnonzero(classes == k) for k in range(len(self.classes_))]
        own_offsets, own_reach = np.empty_like(X), np.empty(len(X))
        for members in groups:
            own = _neighbourhoods(X[members], np.arange(len(members)), self.n_neighbors)
            own_offsets[members], own_reach[members] = own
        between = np.zeros((X.shape[1],) * 2)
        for members in groups:
            offsets, reach = _neighbourhoods(X, members, self.n_neighbors)
            nearer, farther = np.minimum(own_reach, reach), np.maximum(own_reach, reach)
            ratio = (nearer / np.where(farther > 0, farther, 1)) ** self.alpha
            weights = ratio / (1 + ratio)
            weights[members] = 0
            offsets *= np.sqrt(weights)[:, None]
            between += offsets.T @ offsets
        return between / len(X), own_offsets.T @ own_offsets / len(X)

    def _count(self) -> int:
        return self.n_components or super()._count()
