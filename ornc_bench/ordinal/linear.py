"""The fit that the linear ordinal estimators share.

It checks the data, merges equal rows, applies the class weights and builds a `TrainingSet`, which a
subclass's `_fit` then solves on. The candidates of a parameter search share that set.
"""

import warnings
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import FEWER_COLUMNS, MemoryNeed, Size
from ornc_bench.common.validation import check_ordinal_data, check_parameters
from ornc_bench.ordinal.base import OrdinalClassifier, class_factors
from ornc_bench.ordinal.training import TrainingSet, merge_copies

_SMALL_VARIANCE = 1e-3  # a feature is small below this share of the largest feature's variance
_BEYOND_CHANCE = 10  # the n * r^2 above which a feature is related to the rank; chance gives 1


class LinearClassifier(OrdinalClassifier):
    """The base of the ordinal estimators that are linear in the features.

    A subclass gives `_fit`, which gets the rows centred and with their copies merged.
    """

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,).

        A row with a `sample_weight` of 2 counts as two rows, and one with 0 as none.
        """
        rows, training = self._training_set(X, y, sample_weight)
        self._fit(training)
        if ridge := self._relative_ridge():
            _warn_of_swamped_features(rows, training, ridge)
        return self

    def fit_shared(
        self,
        X: ArrayLike,
        y: ArrayLike,
        shared: dict[Any, Any],
        sample_weight: ArrayLike | None = None,
    ) -> Self:
        """Fit as `fit` does, but keep the checked data and its scatter matrices in `shared`.

        Later candidates of the search with the same class weights reuse them. Unlike `fit`, it does
        not warn of features that the ridge swamps.
        """
        if (key := repr(self._class_weight())) in shared:
            check_parameters(self)
            self.__dict__.update(shared[key][1])
        else:
            _, training = self._training_set(X, y, sample_weight)
            names = ("classes_", "n_features_in_", "feature_names_in_")
            shared[key] = training, {name: vars(self)[name] for name in names if name in vars(self)}
        self._fit(shared[key][0])
        return self

    def _training_set(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None
    ) -> tuple[Array, TrainingSet]:
        """Check the data and set `classes_`. Return the merged rows and their `TrainingSet`.

        The rows are not centred. The set's weights include the class weights.
        """
        rows, ranks, weights, _ = check_ordinal_data(self, X, y, sample_weight)
        rows, ranks, weights = self._samples(rows, ranks, weights)
        factors = class_factors(self._class_weight(), self.classes_, np.bincount(ranks, weights))
        return rows, TrainingSet(rows, ranks, weights * factors[ranks], factors)

    def _samples(self, X: Array, ranks: Array, weights: Array) -> tuple[Array, Array, Array]:
        """Return the rows, ranks and weights to train on, with equal rows of one rank merged."""
        return merge_copies(X, ranks, weights)

    def _class_weight(self) -> Any:
        """Return the `class_weight` that multiplies the training rows' weights, if any."""
        return None

    def _relative_ridge(self) -> float:
        """Return the ridge as a share of the scatter's trace, or 0 for a method that has none."""
        return float(getattr(self, "ridge", 0))

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate a few square matrices, a few numbers per row and class, and cvxopt's need."""
        numbers = {
            FEWER_COLUMNS: 5 * min(size.n_rows, size.n_features) ** 2,
            "make fewer classes with dataset.bins": 6 * size.n_rows * size.n_classes,
        }
        if getattr(self, "solver", None) == "cvxopt":
            numbers["use method.solver=auto"] = 12 * self._n_constraints(size) * size.n_features
        return MemoryNeed(numbers)

    def _n_constraints(self, size: Size) -> float:
        """Return roughly how many constraints cvxopt would get for data of this size."""
        return size.n_rows * size.n_classes

    def _fit(self, training: TrainingSet) -> None:
        """Solve the method's problem on the training set, and set the fitted attributes."""
        raise NotImplementedError


def _warn_of_swamped_features(X: Array, training: TrainingSet, ridge: float) -> None:
    """Warn if the features' scales are so unequal that the ridge hides the small ones.

    The ridge is a share of the scatter's trace, and so follows the largest features. A feature is
    swamped if its variance is below both that ridge and `_SMALL_VARIANCE` of the largest. It warns
    if at least half of the varying features are swamped, or if the swamped ones hold over a tenth
    of the squared correlations with the rank that are beyond chance.
    """
    if np.einsum("ij,ij->i", X, X).max() <= 1 + 1e-4:
        return  # kernel features lie in the unit ball, and their falling scales are meant
    centred = training.samples if training.basis is None else X - training.centre
    variances = np.einsum("ij,ij->j", centred, centred) / len(X)
    varies = variances > 1e-24 * training.centre**2
    limit = min(ridge * np.trace(training.within_scatter), _SMALL_VARIANCE * variances.max())
    swamped = varies & (variances < limit)
    if not swamped.any():
        return
    ranks = training.ranks - training.ranks.mean()
    r_squared = (ranks @ centred / len(X)) ** 2 / np.where(varies, variances, np.inf) / ranks.var()
    signal = np.where(len(X) * r_squared > _BEYOND_CHANCE, r_squared, 0)
    if 2 * swamped.sum() >= varies.sum() or signal[swamped].sum() > 0.1 * signal.sum():
        warnings.warn(
            "The features' scales are so unequal that the ridge swamps the small ones. "
            "Standardise them, with StandardScaler or preprocess=standardize.",
            stacklevel=3,
        )
