"""Fit estimators from outside this package on labels 0..K-1, and read their answers as ranks.

A fold may lack a class. Its ranks then have a hole, which many classifiers cannot take.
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
    return np.unique(y, return_inverse=True)[1]


@contextmanager
def _class_weights_renumbered(estimator: Any, ranks: Array) -> Iterator[None]:
    """Renumber the ranks in `class_weight` like the labels without holes, during a fit."""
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
    """Fits `estimator` in place, as a pipeline does its steps."""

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
    """Fits `estimator` in place. A regressor learns the ranks themselves, holes and all."""

    finds_copies: ClassVar[bool] = True  # its estimator may

    def __init__(self, estimator: Any) -> None:
        self.estimator = estimator

    def _labels(self, y: Array) -> Array:
        """Return what the estimator is to learn, and set the rank of each label it may give."""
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
        if not libsvm.is_rbf_machine(self.estimator, X):
            return self.project(X), self.predict(X)
        values, scores = libsvm.answer(self.estimator, X)
        return scores, self._as_ranks(values, X.shape[0])

    def project(self, X: Any) -> Array:
        if libsvm.is_rbf_machine(self.estimator, X):
            return self.respond(X)[0]
        return rising_scores(self.estimator, X.copy())

    def enroll(self, X: Any, y: Array) -> Self:
        self.estimator.enroll(X, self._labels(y))
        return self

    def predict(self, X: Any) -> Array:
        if libsvm.is_rbf_machine(self.estimator, X):
            return self.respond(X)[1]
        return self._as_ranks(np.ravel(self.estimator.predict(X.copy())), X.shape[0])

    def _as_ranks(self, values: Array, n_rows: int) -> Array:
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
    """Wrap a step that is from outside, or holds one. Our own estimators take any labels."""
    parts = [step, *(each for each in step.get_params().values() if hasattr(each, "get_params"))]
    if all(type(part).__module__.split(".")[0] == "ornc_bench" for part in parts):
        return step
    return RankPredictor(step) if is_last else RankTransformer(step)


def unwrap(step: Any) -> Any:
    return step.estimator if isinstance(step, RankPredictor | RankTransformer) else step
