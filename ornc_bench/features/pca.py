"""Principal component analysis, as the exported transformer `PrincipalComponents`.

It is the step that ``preprocess=pca`` puts before a method.
"""

import warnings
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin

from ornc_bench.common.arrays import Array, with_fixed_signs
from ornc_bench.common.contracts import FEWER_COLUMNS, MemoryNeed, Size
from ornc_bench.common.rules import SHARE, Rule, at_least
from ornc_bench.common.validation import Estimator, check_test_data, check_training_rows


class PrincipalComponents(ClassNamePrefixFeaturesOutMixin, TransformerMixin, Estimator):
    """Exact PCA through the smaller of the covariance and the Gram matrix.

    scikit-learn's refuses a count above what the data span, which small inner folds run into, and
    its exact solver is several times slower on few faces with many features.

    Parameters
    ----------
    n_components : int or float, default=0.95
        A count, or the share of the variance to keep.

    Attributes
    ----------
    components_ : ndarray of shape (n_components, n_features)
        The axes, each of length 1, with the largest variance first.
    mean_ : ndarray of shape (n_features,)
        The mean of the training rows.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] T. Hastie, R. Tibshirani and J. Friedman, "The Elements of Statistical Learning",
       Springer, 2001.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import PrincipalComponents
    >>> PrincipalComponents(n_components=0.95).fit_transform(load_iris().data).shape
    (150, 2)
    """

    _needs_labels: ClassVar[bool] = False
    _rules: ClassVar[dict[str, Rule]] = {"n_components": at_least(1) | SHARE}

    def __init__(self, *, n_components: float = 0.95) -> None:
        self.n_components = n_components

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Fit on X of shape (n_samples, n_features)."""
        rows = check_training_rows(self, X)
        self.mean_ = rows.mean(axis=0)
        rows = rows - self.mean_
        wide = rows.shape[1] > len(rows)
        variances, vectors = np.linalg.eigh(rows @ rows.T if wide else rows.T @ rows)
        count = self._count(variances[::-1])
        axes = vectors[:, ::-1][:, :count].T
        if wide:
            axes = axes @ rows
            axes /= np.linalg.norm(axes, axis=1, keepdims=True).clip(min=1e-300)
        self.components_ = with_fixed_signs(axes)
        self._n_features_out = count
        return self

    def diagnostics(self) -> dict[str, Any]:
        """Report the number of components that were kept."""
        return {"pca_components": len(self.components_)}

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate the memory for the eigenvectors of the covariance or the smaller Gram matrix."""
        side = min(size.n_rows, size.n_features)
        kept = min(side, self.n_components) if self.n_components >= 1 else side
        return MemoryNeed({FEWER_COLUMNS: 4 * side**2}, kept)

    def _count(self, variances: Array) -> int:
        """Return how many components to keep, given their variances in descending order.

        It is never more than the data span, and warns if `n_components` is a count above that.
        """
        spanned = max(1, int((variances > 1e-14 * variances[0]).sum()))
        if self.n_components < 1:
            needed = np.searchsorted(np.cumsum(variances), self.n_components * variances.sum())
            return min(int(needed) + 1, spanned)
        if self.n_components > spanned:
            message = (
                f"PCA keeps {spanned} components, not {self.n_components}: the data span no more."
            )
            warnings.warn(message, stacklevel=3)
        return min(int(self.n_components), spanned)

    def transform(self, X: ArrayLike) -> Array:
        """Return the rows' coordinates on the axes, of shape (n_samples, n_components)."""
        return np.asarray((check_test_data(self, X) - self.mean_) @ self.components_.T)
