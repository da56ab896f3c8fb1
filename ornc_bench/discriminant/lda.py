"""Linear discriminant analysis (LDA), and its orthogonal and nonparametric forms.

LDA's axes have unit length, as in eq. 1, 2 and 7 of Ma et al. All three are exported transformers.
Their output goes to `NearestMean`, either directly or after `RWLDA` has re-weighted the axes. The
two other forms override only how the scatter matrices are made, or how the axes are counted and
scaled.
"""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import eigh, qr
from scipy.spatial.distance import cdist
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin

from ornc_bench.common.arrays import Array, class_means, row_blocks, with_fixed_signs
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.rules import NULL, POSITIVE, Rule, at_least
from ornc_bench.common.validation import Estimator, check_test_data, check_training_data


class LDA(ClassNamePrefixFeaturesOutMixin, TransformerMixin, Estimator):
    """Project on Fisher's directions, each of length 1. scikit-learn's are whitened instead.

    Parameters
    ----------
    n_components : int or None, default=None
        The most axes to keep. None keeps ``n_classes - 1``.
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
    .. [1] Y. Ma, Y. Ijiri, S. Lao and M. Kawade, "Re-weighting Linear Discrimination Analysis under
       Ranking Loss", eq. 1, 2 and 7.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import LDA
    >>> X, y = load_iris(return_X_y=True)
    >>> LDA().fit_transform(X, y).shape
    (150, 2)
    """

    _rules: ClassVar[dict[str, Rule]] = {"n_components": at_least(1) | NULL, "ridge": POSITIVE}

    def __init__(self, *, n_components: int | None = None, ridge: float = 1e-9) -> None:
        self.n_components = n_components
        self.ridge = ridge

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,)."""
        rows, classes = check_training_data(self, X, y)
        self.mean_ = rows.mean(axis=0)
        rows, (n_samples, n_features), basis = rows - self.mean_, rows.shape, None
        if self._count() <= n_samples < n_features:  # the axes lie in the rows' span
            basis, coordinates = qr(rows.T, mode="economic", check_finite=False)
            rows = coordinates.T
        between, within = self._scatters(rows, classes)
        trace = max(np.trace(within), 1e-8 * np.trace(between)) or 1.0
        vectors = eigh(between, within + self.ridge * trace / n_features * np.eye(len(within)))[1]
        axes = vectors[:, ::-1][:, : self._count()].T
        axes = axes if basis is None else axes @ basis.T
        self.components_ = with_fixed_signs(self._normalised(axes))
        self._n_features_out = len(axes)
        return self

    def transform(self, X: ArrayLike) -> Array:
        """Return the rows' coordinates on the axes, of shape (n_samples, n_components)."""
        return np.asarray((check_test_data(self, X) - self.mean_) @ self.components_.T)

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate the memory for both scatters, the eigensolver's copies and wide rows' basis."""
        side = min(size.n_rows, size.n_features)
        return MemoryNeed({"use preprocess=pca": 6 * side**2 + 3 * side * size.n_features})

    def _scatters(self, X: Array, classes: Array) -> tuple[Array, Array]:
        """Return the between-class and the within-class scatter of centred rows, divided by n."""
        own_means = class_means(X, classes)[classes]
        spread = X - own_means
        return own_means.T @ own_means / len(X), spread.T @ spread / len(X)

    def _count(self) -> int:
        """Return the most axes to keep: `n_components`, but no more than ``n_classes - 1``."""
        return min(self.n_components or len(self.classes_), len(self.classes_) - 1)

    def _normalised(self, axes: Array) -> Array:
        """Return the axes, which are rows, each scaled to length 1."""
        return np.asarray(axes / np.linalg.norm(axes, axis=1, keepdims=True))


class OLDA(LDA):
    """Orthogonal LDA: the axes of `LDA`, made orthonormal in order.

    This is a reconstruction, and may differ from the original in detail.

    Parameters
    ----------
    n_components : int or None, default=None
        The most axes to keep. None keeps ``n_classes - 1``.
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
    .. [1] J. Ye, "Characterization of a family of algorithms for generalized discriminant analysis
       on undersampled problems", JMLR 6, 2005.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import OLDA
    >>> X, y = load_iris(return_X_y=True)
    >>> OLDA().fit_transform(X, y).shape
    (150, 2)
    """

    def _normalised(self, axes: Array) -> Array:
        """Return the axes made orthonormal in order, so that the first keeps its line."""
        return np.linalg.qr(axes.T)[0].T


def _neighbourhoods(X: Array, members: Array, k: int) -> tuple[Array, Array]:
    """Return each row's offset from the mean of its k nearest `members`, and its reach.

    The reach is the distance to the farthest of those. `members` are row numbers in X. A row is
    never its own neighbour, and k is capped by the members that are left. A row with no neighbour
    gets zeros.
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
        """Return the between-class and the within-class scatter about the means of neighbours.

        The first sums each row's weighted offsets from its neighbours in every other class. The
        second sums its offset from those in its own class. Both are divided by the number of rows.
        """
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
        """Return the most axes to keep: `n_components` with no cap, or else ``n_classes - 1``."""
        return self.n_components or super()._count()
