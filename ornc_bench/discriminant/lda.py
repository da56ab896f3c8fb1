"""LDA with vectors of unit length (eq. 1, 2 and 7)."""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import eigh

from ornc_bench.arrays import Array, class_means, with_fixed_signs
from ornc_bench.discriminant.base import SupervisedTransformer
from ornc_bench.rules import NULL, POSITIVE, Rule, at_least
from ornc_bench.validation import check_test_data, check_training_data


class LDA(SupervisedTransformer):
    """Project on Fisher's directions, each of length 1. scikit-learn's are whitened instead.

    Parameters
    ----------
    n_components : int or None, default=None
        A cap on the number of axes; None keeps ``n_classes - 1``.
    ridge : float, default=1e-9
        Added to the within-class scatter's diagonal, as a share of its mean diagonal entry.

    Attributes
    ----------
    components_ : ndarray of shape (n_components, n_features)
        In the order of falling Fisher ratio.
    mean_ : ndarray of shape (n_features,)
    """

    _rules: ClassVar[dict[str, Rule]] = {"n_components": at_least(1) | NULL, "ridge": POSITIVE}

    def __init__(self, *, n_components: int | None = None, ridge: float = 1e-9) -> None:
        self.n_components = n_components
        self.ridge = ridge

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,)."""
        rows, classes = check_training_data(self, X, y)
        self.mean_ = rows.mean(axis=0)
        between, within = self._scatters(rows - self.mean_, classes)
        size = len(within)
        trace = max(np.trace(within), 1e-8 * np.trace(between)) or 1.0
        vectors = eigh(between, within + self.ridge * trace / size * np.eye(size))[1]
        axes = vectors[:, ::-1][:, : self._count()].T
        self.components_ = with_fixed_signs(self._normalised(axes))
        return self

    def transform(self, X: ArrayLike) -> Array:
        """Coordinates of shape (n_samples, n_components)."""
        return np.asarray((check_test_data(self, X) - self.mean_) @ self.components_.T)

    def _scatters(self, X: Array, classes: Array) -> tuple[Array, Array]:
        own_means = class_means(X, classes)[classes]
        spread = X - own_means
        return own_means.T @ own_means / len(X), spread.T @ spread / len(X)

    def _count(self) -> int:
        return min(self.n_components or len(self.classes_), len(self.classes_) - 1)

    def _normalised(self, axes: Array) -> Array:
        return np.asarray(axes / np.linalg.norm(axes, axis=1, keepdims=True))
