"""Orthogonal LDA (Ye), reconstructed: the paper only cites it."""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.discriminant.lda import LDA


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
        return np.linalg.qr(axes.T)[0].T
