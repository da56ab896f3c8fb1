"""`Forecaster`: one way to get ranks and probabilities from any estimator that was fitted on ranks.

If the estimator has no probabilities of its own, `fit_folds` refits it on inner folds, and
`calibrate` fits a calibration from `calibration.py` to their held-out scores. `TableClassifier` and
`CalibratedOrdinal` both do that, and then predict through the resulting forecaster.
"""

import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax
from sklearn.base import clone, is_regressor
from sklearn.pipeline import Pipeline

from ornc_bench.common.arrays import Array, mean_and_deviation
from ornc_bench.common.contracts import (
    CutsProjection,
    DecidesByProbabilities,
    FitsRoughly,
    ProjectsDirectly,
    RespondsAtOnce,
)
from ornc_bench.common.per_row import PerRow, inner_estimators
from ornc_bench.common.threads import one_thread
from ornc_bench.learning.calibration import (
    Calibration,
    CalibrationKinds,
    Responses,
    likeliest_calibration,
)

_ROWS_AT_ONCE = 4000  # which bounds the memory of a kernel map


def _transform(steps: Iterable[tuple[str, Any]], X: Any) -> Any:
    """Pass X through the fitted transformers in turn, and return the result.

    This bypasses the pipeline, whose own checks would take longer than the work on one row.
    """
    for _, step in steps:
        X = X if step in (None, "passthrough") else step.transform(X)
    return X


def _last_step(estimator: Any, X: Any) -> tuple[Any, Any]:
    """Unwrap pipelines and searches, and return the final estimator and X transformed for it."""
    if type(estimator) is Pipeline:
        return _last_step(estimator.steps[-1][1], _transform(estimator.steps[:-1], X))
    if isinstance(estimator, Pipeline):  # a subclass may pass over some steps
        return _last_step(estimator[-1], estimator[:-1].transform(X) if len(estimator) > 1 else X)
    if hasattr(estimator, "best_estimator_"):
        return _last_step(estimator.best_estimator_, X)
    return estimator, X


def _project_directly(estimator: Any, X: Any) -> Array | None:
    """Return the rows' projections without forming a kernel map's features, or None if it cannot.

    It can if the estimator is a pipeline that ends in a `ProjectsDirectly` and a `CutsProjection`.
    """
    if type(estimator) is not Pipeline or len(estimator) < 2:
        return None
    *earlier, (_, kernel_map), (_, last) = estimator.steps
    if not (isinstance(kernel_map, ProjectsDirectly) and isinstance(last, CutsProjection)):
        return None
    return np.asarray(kernel_map.transform_along(_transform(earlier, X), last.coef_))


def _predict(estimator: Any, X: Any) -> Array:
    """Return what ``estimator.predict(X)`` gives, by the direct projection if there is one."""
    if (projections := _project_directly(estimator, X)) is not None:
        return np.asarray(estimator[-1].predict_projected(projections))
    *earlier, (_, last) = estimator.steps if type(estimator) is Pipeline else [("", estimator)]
    return np.asarray(last.predict(_transform(earlier, X)))


def rising_scores(estimator: Any, X: Any) -> Array:
    """Return a score for each row that rises with its rank, from an estimator fitted on ranks.

    It is the finest that the estimator offers. In order of preference, that is its projection, its
    expected rank, a binary decision function, the ranks' mean under the softmax of an SVM's votes,
    or its prediction.
    """
    if (projections := _project_directly(estimator, X)) is not None:
        return projections
    estimator, X = _last_step(estimator, X)
    if hasattr(estimator, "project"):
        scores = estimator.project(X)
    elif hasattr(estimator, "predict_proba") and not is_regressor(estimator):
        scores = estimator.predict_proba(X) @ estimator.classes_
    elif hasattr(estimator, "decision_function") and len(getattr(estimator, "classes_", ())) == 2:
        scores = estimator.decision_function(X)
    elif getattr(estimator, "decision_function_shape", None) == "ovr":  # an SVM's votes
        scores = softmax(estimator.decision_function(X), axis=1) @ estimator.classes_
    else:
        scores = estimator.predict(X)
    return np.ravel(scores).astype(float)


def _respond(estimator: Any, X: Any) -> tuple[Array, Array]:
    """Return `rising_scores` and the predictions, and transform the rows only once for both."""
    if (projections := _project_directly(estimator, X)) is not None:
        return projections, estimator[-1].predict_projected(projections)
    last, rows = _last_step(estimator, X)
    if isinstance(last, RespondsAtOnce):
        return last.respond(rows)
    return rising_scores(last, rows.copy()), np.ravel(last.predict(rows))


def _blocks(X: Any) -> Iterable[Any]:
    """Yield copies of the rows in blocks, since an estimator may overwrite its input."""
    for start in range(0, len(X), _ROWS_AT_ONCE):
        yield (X if len(X) <= _ROWS_AT_ONCE else X[start : start + _ROWS_AT_ONCE]).copy()


@dataclass(frozen=True)
class Forecaster:
    """A fitted estimator and its calibration, which together give ranks and probabilities.

    If `calibration` is None, the probabilities are the estimator's own. They always have a column
    for each of the `n_classes` ranks. Rows are predicted in blocks, and are never changed.
    """

    estimator: Any
    n_classes: int
    calibration: Calibration | None = None
    offset: float = 0.0  # with `factor`, it takes the scores to the scale of the ranks
    factor: float = 1.0

    @property
    def has_own_probabilities(self) -> bool:
        """Whether the estimator gives probabilities that no class weights have tilted."""
        is_tilted = any(
            getattr(part, "class_weight", None) is not None
            and not getattr(part, "probabilities_ignore_class_weight", False)
            for part in (self.estimator, *inner_estimators(self.estimator))
        )
        return hasattr(self.estimator, "predict_proba") and not is_tilted

    @one_thread()
    def predict(self, X: Any) -> Array:
        """Return the estimator's own predicted ranks, which the calibration does not affect."""
        parts = [_predict(self.estimator, block) for block in _blocks(X)]
        return np.concatenate(parts) if parts else np.empty(0, int)

    @one_thread()
    def responses(self, X: Any) -> Responses:
        """Return the rows' scores, rescaled by `offset` and `factor`, and their predicted ranks."""
        parts = [_respond(self.estimator, block) for block in _blocks(X)]
        scores, predicted = map(np.concatenate, zip(*parts, strict=True))
        return Responses(self.offset + self.factor * scores, predicted)

    @one_thread()
    def predict_proba(self, X: Any) -> Array:
        """Return each row's probabilities: the calibrated ones, or else the estimator's own."""
        if self.calibration or not len(X):
            return self.predict_both(X)[1]
        parts = [self._own_probabilities(*_last_step(self.estimator, each)) for each in _blocks(X)]
        return np.concatenate(parts)

    @one_thread()
    def predict_both(self, X: Any) -> tuple[Array, Array]:
        """Return the predicted ranks and the probabilities. A rank that training lacked gets 0."""
        if not len(X):
            return np.empty(0, int), np.empty((0, self.n_classes))
        if self.calibration is None:
            parts = [self._own_answers(*_last_step(self.estimator, each)) for each in _blocks(X)]
            predicted, probabilities = map(np.concatenate, zip(*parts, strict=True))
            return predicted, probabilities
        responses = self.responses(X)
        probabilities = self.calibration.probabilities(responses)
        return responses.predicted, self._by_rank(probabilities, self.calibration.ranks)

    def _own_answers(self, last: Any, rows: Any) -> tuple[Array, Array]:
        """Return the last step's predicted ranks and own probabilities, for transformed rows."""
        probabilities = self._own_probabilities(last, rows.copy())
        if isinstance(last, DecidesByProbabilities):
            return last.decide(probabilities[:, last.classes_]), probabilities
        return np.asarray(last.predict(rows)), probabilities

    def _own_probabilities(self, last: Any, rows: Any) -> Array:
        """Return the last step's `predict_proba` for transformed rows, with a column per rank.

        It raises ValueError unless each row is a distribution over that step's classes.
        """
        own, ranks = np.asarray(last.predict_proba(rows)), np.asarray(last.classes_)
        is_distribution = (own >= -1e-9).all() and (np.abs(own.sum(axis=-1) - 1) <= 1e-4).all()
        if own.shape != (rows.shape[0], len(ranks)) or not is_distribution:
            raise ValueError("predict_proba must give each class a share, and they must sum to 1.")
        return self._by_rank(own.clip(min=0), ranks)

    def _by_rank(self, probabilities: Array, ranks: Array) -> Array:
        """Widen probabilities whose columns are these `ranks` to all ranks, filling in zeros."""
        by_rank = np.zeros((len(probabilities), self.n_classes))
        by_rank[:, ranks] = probabilities
        return by_rank

    def on_rank_scale(self, X: Any, ranks: Array, weights: Array | None) -> "Forecaster":
        """Return a copy whose scores for these rows have the mean and deviation of their `ranks`.

        Each fit's projection has an origin and a unit of its own. Rescaling lets one calibration
        serve the fits of all folds and the final one.
        """
        scores = np.concatenate([rising_scores(self.estimator, block) for block in _blocks(X)])
        (mean, spread), wanted = (mean_and_deviation(each, weights) for each in (scores, ranks))
        factor = wanted[1] / spread
        return replace(self, offset=wanted[0] - factor * mean, factor=factor)


class FittedFold(NamedTuple):
    """A forecaster that was fitted on one split, and the rows that it did not see."""

    forecaster: Forecaster
    held_out: Array  # places among the rows that were split


def fit_folds(
    whole: Forecaster,
    X: Any,
    ranks: Array,
    per_row: PerRow,
    splits: Iterable[tuple[Array, Array]],
    *,
    to_calibrate: bool = True,
    roughly: bool = False,
) -> list[FittedFold]:
    """Fit a clone of `whole`'s estimator on each split's training rows, and return the fits.

    A split is left out if a side is empty, if it trains on one class, or if its fit raises
    ValueError. `to_calibrate` puts each fit's scores on the scale of the ranks, as `calibrate`
    needs them. `roughly` sets the quicker parameters of any part that is a `FitsRoughly`.
    """
    folds = []
    for train, test in splits:
        if not (len(train) and len(test) and np.ptp(ranks[train])):
            continue
        rows, own = X.take(train, axis=0), per_row.take(train)
        # The fit on all rows has already given its warnings.
        with warnings.catch_warnings(action="ignore"), suppress(ValueError):
            estimator = clone(whole.estimator)
            for part in (estimator, *inner_estimators(estimator)):
                if roughly and isinstance(part, FitsRoughly):
                    part.set_params(**part.rough_parameters())
            estimator.fit(rows.copy(), ranks[train], **own.arguments_for(estimator))
            fold = Forecaster(estimator, whole.n_classes)
            if to_calibrate:
                fold = fold.on_rank_scale(rows, ranks[train], own.sample_weight)
            folds.append(FittedFold(fold, test))
    return folds


def calibrate_in_sample(
    whole: Forecaster, X: Any, ranks: Array, weights: Array | None, kinds: CalibrationKinds
) -> Forecaster:
    """Return a copy of the forecaster, calibrated on its own answers for these rows, with no folds.

    The likeliest of the `kinds` of calibration is taken. `whole` itself is not changed.
    """
    whole = whole.on_rank_scale(X, ranks, weights)
    weights = np.ones(len(ranks)) if weights is None else weights
    calibration = likeliest_calibration(kinds, whole.responses(X), ranks, weights, np.unique(ranks))
    return replace(whole, calibration=calibration)


def calibrate(
    whole: Forecaster,
    folds: Sequence[FittedFold],
    X: Any,
    ranks: Array,
    weights: Array | None,
    kinds: CalibrationKinds,
) -> Forecaster:
    """Return a copy of the forecaster, calibrated on the folds' answers for their held-out rows.

    `whole` was fitted on all of X, and `folds` come from `fit_folds`. The likeliest of the `kinds`
    of calibration is taken. With no folds, it warns and calibrates on the training rows.
    """
    if not folds:
        message = "No fold could be fitted, so the probabilities rest on training rows alone."
        warnings.warn(message, stacklevel=3)
        return calibrate_in_sample(whole, X, ranks, weights, kinds)
    parts = [fold.forecaster.responses(X.take(fold.held_out, axis=0)) for fold in folds]
    responses = Responses(*map(np.concatenate, zip(*parts, strict=True)))
    rows = np.concatenate([fold.held_out for fold in folds])
    held_weights = np.ones(len(rows)) if weights is None else weights[rows]
    calibration = likeliest_calibration(
        kinds, responses, ranks[rows], held_weights, np.unique(ranks)
    )
    return replace(whole.on_rank_scale(X, ranks, weights), calibration=calibration)
