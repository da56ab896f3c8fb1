"""The RBF kernel as explicit features, which turns any linear method into its kernel form.

`RBFFeatures` is exported, and goes before the method in a pipeline. It chooses some training rows
as *landmarks*. A row's features are its kernel values with those, times the inverse of a Cholesky
factor of the landmarks' own kernel matrix. The methods that are tried on one split share both
costly steps through `common/reuse.py`.
"""

from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg.blas import dtrmm, dtrmv
from scipy.linalg.lapack import dpstrf, dtrtri
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin

from ornc_bench.common.arrays import (
    CACHED_CELLS,
    Array,
    row_blocks,
    row_sums,
    squared_distance_factors,
)
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.kernel_rows import KernelRows, KernelSource
from ornc_bench.common.reuse import reusable
from ornc_bench.common.rules import FLAG, NULL, POSITIVE, Rule, at_least
from ornc_bench.common.validation import (
    Estimator,
    RandomState,
    check_test_data,
    check_training_rows,
    random_generator,
)

_NEGLIGIBLE = 1e-10  # a landmark this close to the others' span adds only rounding noise
_MIN_EXPONENT = -50.0  # smaller kernel values lead to subnormal numbers, which are slow


def rbf_kernel(rows: Array, landmarks: Array, gamma: float) -> Array:
    """Return the matrix of ``exp(-gamma * |x - z|^2)`` for each row x and landmark z.

    Both should lie near the origin, or the distances lose precision. No value is below exp(-50).
    """
    left, right = squared_distance_factors(rows, landmarks)
    right *= -gamma
    kernel = np.empty((len(rows), len(landmarks)))
    for block in row_blocks(*kernel.shape, CACHED_CELLS):
        exponent = np.matmul(left[block], right, out=kernel[block])
        np.exp(exponent.clip(_MIN_EXPONENT, 0, out=exponent), out=exponent)
    return kernel


@reusable
def _factorise(landmarks: Array, gamma: float) -> tuple[Array, Array]:
    """Return the landmarks that are linearly independent under the kernel, and their inverse root.

    That is the inverse of the lower triangular L for which ``L @ L.T`` is their kernel matrix. The
    landmarks come in the order of the pivoted Cholesky factorisation.
    """
    gram = rbf_kernel(landmarks, landmarks, gamma)
    root, pivots, kept, _ = dpstrf(gram.T, tol=_NEGLIGIBLE, lower=1, overwrite_a=1)
    return landmarks[pivots[:kept] - 1], dtrtri(root[:kept, :kept], lower=1)[0]


@reusable
def _map_to_features(rows: Array, landmarks: Array, gamma: float, inverse_root: Array) -> Array:
    """Return the features: the rows' kernel matrix with the landmarks, times ``inverse_root.T``."""
    kernel = rbf_kernel(rows, landmarks, gamma)
    return np.asarray(dtrmm(1.0, inverse_root, kernel.T, lower=1, overwrite_b=1).T)


class RBFFeatures(ClassNamePrefixFeaturesOutMixin, TransformerMixin, Estimator):
    """Features whose inner products are ``exp(-|x - z|^2 / (width * D))``.

    D is the mean squared distance between the training rows. A linear method that is fitted on
    these features solves its kernel form.

    Parameters
    ----------
    width : float, default=1
        The kernel's width, as a multiple of D.
    rank : int or None, default=500
        With more training rows than this, use Nystroem's approximation on `rank` random rows,
        the landmarks. None is always exact.
    literal : bool, default=False
        Divide by ``(width * D)^2``, as the paper prints it. That depends on the data's units.
    random_state : int, RandomState instance or None, default=0
        Draws the landmarks. None uses NumPy's global state.

    Attributes
    ----------
    exact_ : bool
        Whether every training row was a landmark.
    gamma_ : float
        The factor of the squared distance.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] B. Schölkopf and A. J. Smola, "Learning with Kernels", MIT Press, 2002.
    .. [2] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015.

    Examples
    --------
    >>> from ornc_bench import RBFFeatures
    >>> features = RBFFeatures(width=2).fit_transform([[0], [1]])
    >>> round(float(features[0] @ features[1]), 3)  # D is 1/2, so this is exp(-1)
    0.368
    """

    _needs_labels: ClassVar[bool] = False
    _rules: ClassVar[dict[str, Rule]] = {
        "width": POSITIVE,
        "rank": at_least(1) | NULL,
        "literal": FLAG,
    }

    def __init__(
        self,
        *,
        width: float = 1.0,
        rank: int | None = 500,
        literal: bool = False,
        random_state: RandomState = 0,
    ) -> None:
        self.width = width
        self.rank = rank
        self.literal = literal
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Set the bandwidth and the landmarks from X of shape (n_samples, n_features)."""
        rows = check_training_rows(self, X)
        self._centre = rows.mean(axis=0)
        bandwidth = self.width * (2 * rows.var(axis=0).sum() or 1.0)
        self.gamma_ = float(bandwidth**-2 if self.literal else 1 / bandwidth)
        self.exact_ = self.rank is None or len(rows) <= self.rank
        if not self.exact_:
            rows = random_generator(self.random_state).choice(rows, self.rank, replace=False)
        self._landmarks, self._inverse_root = _factorise(rows - self._centre, self.gamma_)
        self._n_features_out = len(self._landmarks)
        return self

    def transform(self, X: ArrayLike) -> Array:
        """Return the rows' features, of shape (n_samples, at most `rank`)."""
        rows = check_test_data(self, X)
        features = _map_to_features(
            rows - self._centre, self._landmarks, self.gamma_, self._inverse_root
        )
        return KernelRows(features, KernelSource(rows.copy(), self.gamma_, row_sums(features)))

    def transform_along(self, X: ArrayLike, direction: Array) -> Array:
        """Return ``transform(X) @ direction`` without forming the features, which is quicker."""
        kernel = rbf_kernel(check_test_data(self, X) - self._centre, self._landmarks, self.gamma_)
        return np.asarray(kernel @ dtrmv(self._inverse_root, direction, lower=1, trans=1))

    def diagnostics(self) -> dict[str, Any]:
        """Report whether the map is exact or Nystroem's approximation."""
        return {"kernel_map": "exact" if self.exact_ else f"nystroem-{self.rank}"}

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate the memory for the features, the landmarks' kernel matrix and their copies."""
        n_landmarks = min(size.n_rows, self.rank or size.n_rows)
        advice = "lower kernel.rank, or use kernel=linear"
        return MemoryNeed({advice: 6 * size.n_rows * n_landmarks + 6 * n_landmarks**2}, n_landmarks)
