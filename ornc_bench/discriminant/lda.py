"""LDA with vectors of unit length (eq. 1, 2 and 7)."""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import eigh, qr
from sklearn.base import ClassNamePrefixFeaturesOutMixin

from ornc_bench.common.arrays import Array, class_means, with_fixed_signs
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.rules import NULL, POSITIVE, Rule, at_least
from ornc_bench.common.validation import check_test_data, check_training_data
from ornc_bench.discriminant.base import SupervisedTransformer


class LDA(ClassNamePrefixFeaturesOutMixin, SupervisedTransformer):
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
        """Coordinates of shape (n_samples, n_components)."""
        return np.asarray((check_test_data(self, X) - self.mean_) @ self.components_.T)

    def memory_need(self, size: Size) -> MemoryNeed:
        """The two scatter matrices with the eigensolver's copies, and a basis of wide rows."""
        side = min(size.n_rows, size.n_features)
        return MemoryNeed({"use preprocess=pca": 6 * side**2 + 3 * side * size.n_features})

    def _scatters(self, X: Array, classes: Array) -> tuple[Array, Array]:
        own_means = class_means(X, classes)[classes]
        spread = X - own_means
        return own_means.T @ own_means / len(X), spread.T @ spread / len(X)

    def _count(self) -> int:
        return min(self.n_components or len(self.classes_), len(self.classes_) - 1)

    def _normalised(self, axes: Array) -> Array:
        return np.asarray(axes / np.linalg.norm(axes, axis=1, keepdims=True))
