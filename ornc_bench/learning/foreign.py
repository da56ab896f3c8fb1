"""Wrap estimators from outside this package, so that they learn from ranks and answer in ranks.

A fold may lack a class. Its ranks then have a hole, as in 0, 1, 3, which many classifiers cannot
take. The wrappers fit on the labels 0, 1, 2 instead, and map the answers back. `Learner` passes
each step of a method through `on_ranks` when it builds a pipeline.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin, is_regressor
from sklearn.utils.metaestimators import available_if

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import SharesWork
from ornc_bench.common.per_row import PerRow
from ornc_bench.learning import libsvm
from ornc_bench.learning.forecaster import rising_scores


def _without_holes(y: Array) -> Array:
    """Renumber the ranks consecutively from 0, so that [0, 3, 1, 3] becomes [0, 2, 1, 2]."""
    return np.unique(y, return_inverse=True)[1]


@contextmanager
def _class_weights_renumbered(estimator: Any, ranks: Array) -> Iterator[None]:
    """Renumber the keys of the estimator's `class_weight` like the labels, while the block runs.

    `ranks` are those that occur, ascending, and become 0, 1 and so on. Nothing changes unless
    `class_weight` is a dictionary that has them all.
    """
    by_rank = getattr(estimator, "class_weight", None)
    if not isinstance(by_rank, dict) or not set(ranks) <= by_rank.keys():
        yield
        return
    estimator.class_weight = {label: by_rank[rank] for label, rank in enumerate(ranks)}
    try:
        yield
    finally:
        estimator.class_weight = by_rank


class RankTransformer(TransformerMixin, BaseEstimator, auto_wrap_output_keys=None):  # type: ignore[call-arg]
    """A wrapper that fits a foreign transformer on ranks that are renumbered to have no holes.

    It fits `estimator` itself and not a clone, as a pipeline does its steps.
    """

    def __init__(self, estimator: Any) -> None:
        self.estimator = estimator

    def fit(self, X: Any, y: Array, sample_weight: Array | None = None) -> Self:
        self.estimator_ = self.estimator
        weights = PerRow(sample_weight).arguments_for(self.estimator)
        self.estimator_.fit(X, _without_holes(y), **weights)
        return self

    def fit_transform(self, X: Any, y: Array, sample_weight: Array | None = None) -> Any:
        if not hasattr(self.estimator, "fit_transform"):
            return self.fit(X, y, sample_weight).transform(X)
        self.estimator_ = self.estimator
        weights = PerRow(sample_weight).arguments_for(self.estimator)
        return self.estimator_.fit_transform(X, _without_holes(y), **weights)

    def transform(self, X: Any) -> Any:
        return self.estimator_.transform(X)


class RankPredictor(ClassifierMixin, BaseEstimator):
    """A wrapper that makes a foreign classifier or regressor predict ranks.

    A classifier learns the ranks renumbered to have no holes. A regressor learns the ranks
    themselves, and its predictions are rounded and clipped to their range. It fits `estimator`
    itself and not a clone.
    """

    finds_copies: ClassVar[bool] = True  # its estimator may

    def __init__(self, estimator: Any) -> None:
        self.estimator = estimator

    def _labels(self, y: Array) -> Array:
        """Return the labels that the estimator is to learn, and note how its answers map to ranks.

        Afterwards the answer ``v`` stands for the rank ``classes_[v - _first]``.
        """
        if is_regressor(self.estimator):
            self._first, self.classes_ = y.min(), np.arange(y.min(), y.max() + 1)
            return y.copy()
        self._first, self.classes_ = 0, np.unique(y)
        return _without_holes(y)

    def fit(
        self, X: Any, y: Array, sample_weight: Any = None, groups: Any = None, times: Any = None
    ) -> Self:
        by_row = PerRow(sample_weight, groups, times).arguments_for(self.estimator)
        labels = self._labels(y)
        with _class_weights_renumbered(self.estimator, self.classes_):
            self.estimator.fit(X, labels, **by_row)
        return self

    def fit_shared(
        self,
        X: Any,
        y: Array,
        shared: dict[Any, Any],
        sample_weight: Any = None,
        groups: Any = None,
        times: Any = None,
    ) -> Self:
        """Fit as one candidate of a search, and reuse the work in `shared` where that is possible.

        An SVC or SVR with an RBF kernel shares its kernel matrix. An estimator with a `fit_shared`
        of its own uses that, unless it takes weights, groups or times here. Any other is fitted
        plainly, on a copy of X.
        """
        # libsvm drops a row with no weight, and would then misread the kernel matrix.
        if libsvm.is_rbf_machine(self.estimator, X) and (
            sample_weight is None or sample_weight.all()
        ):
            with libsvm.shared_kernel(self.estimator, X, shared.setdefault("kernel", {})) as kernel:
                return self.fit(kernel, y, sample_weight)
        by_row = PerRow(sample_weight, groups, times).arguments_for(self.estimator)
        if by_row or not isinstance(self.estimator, SharesWork):
            return self.fit(X.copy(), y, sample_weight, groups, times)
        labels = self._labels(y)
        with _class_weights_renumbered(self.estimator, self.classes_):
            self.estimator.fit_shared(X, labels, shared.setdefault(type(self.estimator), {}))
        return self

    @available_if(lambda self: hasattr(self.estimator, "predict_proba"))  # type: ignore[untyped-decorator]
    def predict_proba(self, X: Any) -> Array:
        return np.asarray(self.estimator.predict_proba(X.copy()))

    def respond(self, X: Any) -> tuple[Array, Array]:
        """Return what `project` and `predict` give. An RBF SVM computes its kernel only once."""
        if not libsvm.is_rbf_machine(self.estimator, X):
            return self.project(X), self.predict(X)
        values, scores = libsvm.answer(self.estimator, X)
        return scores, self._as_ranks(values, X.shape[0])

    def project(self, X: Any) -> Array:
        """Return a score for each row that rises with its rank, as `rising_scores` defines it."""
        if libsvm.is_rbf_machine(self.estimator, X):
            return self.respond(X)[0]
        return rising_scores(self.estimator, X.copy())

    def enroll(self, X: Any, y: Array) -> Self:
        """Replace the people that a face recogniser knows by the gallery X, whose people are y."""
        self.estimator.enroll(X, self._labels(y))
        return self

    def predict(self, X: Any) -> Array:
        if libsvm.is_rbf_machine(self.estimator, X):
            return self.respond(X)[1]
        return self._as_ranks(np.ravel(self.estimator.predict(X.copy())), X.shape[0])

    def _as_ranks(self, values: Array, n_rows: int) -> Array:
        """Convert the estimator's predictions to ranks.

        Floats and a regressor's values are rounded, and clipped to the ranks of training. It raises
        ValueError for anything but `n_rows` finite numbers, and for a classifier's unknown label.
        """
        if values.dtype.kind not in "iuf" or not np.isfinite(values).all():
            raise ValueError("The method predicted something that is not a finite number.")
        if len(values) != n_rows:
            raise ValueError(f"The method gave {len(values)} predictions for {n_rows} rows.")
        places, last = np.rint(values) - self._first, len(self.classes_) - 1
        is_estimate = values.dtype.kind == "f" or is_regressor(self.estimator)
        if not is_estimate and (places.min() < 0 or places.max() > last):
            raise ValueError("The method predicted a class that it was not trained on.")
        return np.asarray(self.classes_[places.clip(0, last).astype(int)])


def on_ranks(step: Any, *, is_last: bool) -> Any:
    """Return a pipeline's step, wrapped if it is from outside this package or holds one that is.

    The last step becomes a `RankPredictor`, and any other a `RankTransformer`. Our own estimators
    take any labels, and need no wrapper.
    """
    parts = [step, *(each for each in step.get_params().values() if hasattr(each, "get_params"))]
    if all(type(part).__module__.split(".")[0] == "ornc_bench" for part in parts):
        return step
    return RankPredictor(step) if is_last else RankTransformer(step)


def unwrap(step: Any) -> Any:
    """Return the estimator inside a wrapper that `on_ranks` made, or any other step as it is."""
    return step.estimator if isinstance(step, RankPredictor | RankTransformer) else step
