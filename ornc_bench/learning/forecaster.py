"""A fitted estimator that answers in ranks, with its own probabilities or with calibrated ones."""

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
from ornc_bench.learning.calibration import (
    Calibration,
    CalibrationKinds,
    Responses,
    likeliest_calibration,
)

_ROWS_AT_ONCE = 4000  # which bounds the memory of a kernel map


def _transform(steps: Iterable[tuple[str, Any]], X: Any) -> Any:
    """Apply fitted transformers. For one row, a pipeline's own checks would take longer."""
    for _, step in steps:
        X = X if step in (None, "passthrough") else step.transform(X)
    return X


def _last_step(estimator: Any, X: Any) -> tuple[Any, Any]:
    """Return the estimator that predicts, out of any pipelines and searches, and its input."""
    if type(estimator) is Pipeline:
        return _last_step(estimator.steps[-1][1], _transform(estimator.steps[:-1], X))
    if isinstance(estimator, Pipeline):  # a subclass may pass over some steps
        return _last_step(estimator[-1], estimator[:-1].transform(X) if len(estimator) > 1 else X)
    if hasattr(estimator, "best_estimator_"):
        return _last_step(estimator.best_estimator_, X)
    return estimator, X


def _project_directly(estimator: Any, X: Any) -> Array | None:
    """Project without forming a kernel map's features, if the last two steps allow that."""
    if type(estimator) is not Pipeline or len(estimator) < 2:
        return None
    *earlier, (_, kernel_map), (_, last) = estimator.steps
    if not (isinstance(kernel_map, ProjectsDirectly) and isinstance(last, CutsProjection)):
        return None
    return np.asarray(kernel_map.transform_along(_transform(earlier, X), last.coef_))


def _predict(estimator: Any, X: Any) -> Array:
    if (projections := _project_directly(estimator, X)) is not None:
        return np.asarray(estimator[-1].predict_projected(projections))
    *earlier, (_, last) = estimator.steps if type(estimator) is Pipeline else [("", estimator)]
    return np.asarray(last.predict(_transform(earlier, X)))


def rising_scores(estimator: Any, X: Any) -> Array:
    """Return the finest number that rises with the rank, from an estimator fitted on ranks."""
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
    """A fitted estimator and its calibration. With none, the probabilities are its own."""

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

    def predict(self, X: Any) -> Array:
        parts = [_predict(self.estimator, block) for block in _blocks(X)]
        return np.concatenate(parts) if parts else np.empty(0, int)

    def responses(self, X: Any) -> Responses:
        parts = [_respond(self.estimator, block) for block in _blocks(X)]
        scores, predicted = map(np.concatenate, zip(*parts, strict=True))
        return Responses(self.offset + self.factor * scores, predicted)

    def predict_proba(self, X: Any) -> Array:
        if self.calibration or not len(X):
            return self.predict_both(X)[1]
        parts = [self._own_probabilities(*_last_step(self.estimator, each)) for each in _blocks(X)]
        return np.concatenate(parts)

    def predict_both(self, X: Any) -> tuple[Array, Array]:
        """Return the ranks and their probabilities. A rank that training lacked has none."""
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
        probabilities = self._own_probabilities(last, rows.copy())
        if isinstance(last, DecidesByProbabilities):
            return last.decide(probabilities[:, last.classes_]), probabilities
        return np.asarray(last.predict(rows)), probabilities

    def _own_probabilities(self, last: Any, rows: Any) -> Array:
        own, ranks = np.asarray(last.predict_proba(rows)), np.asarray(last.classes_)
        is_distribution = (own >= -1e-9).all() and (np.abs(own.sum(axis=-1) - 1) <= 1e-4).all()
        if own.shape != (rows.shape[0], len(ranks)) or not is_distribution:
            raise ValueError("predict_proba must give each class a share, and they must sum to 1.")
        return self._by_rank(own.clip(min=0), ranks)

    def _by_rank(self, probabilities: Array, ranks: Array) -> Array:
        by_rank = np.zeros((len(probabilities), self.n_classes))
        by_rank[:, ranks] = probabilities
        return by_rank

    def on_rank_scale(self, X: Any, ranks: Array, weights: Array | None) -> "Forecaster":
        """Rescale the scores so that these rows' have the mean and deviation of their ranks.

        Each fit's projection has an origin and a unit of its own, but one calibration serves all.
        """
        scores = np.concatenate([rising_scores(self.estimator, block) for block in _blocks(X)])
        (mean, spread), wanted = (mean_and_deviation(each, weights) for each in (scores, ranks))
        factor = wanted[1] / spread
        return replace(self, offset=wanted[0] - factor * mean, factor=factor)


class Fold(NamedTuple):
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
) -> list[Fold]:
    """Fit a copy of the estimator on each split. One that cannot be fitted is left out."""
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
            folds.append(Fold(fold, test))
    return folds


def calibrate_in_place(
    whole: Forecaster, X: Any, ranks: Array, weights: Array | None, kinds: CalibrationKinds
) -> Forecaster:
    """Add a calibration that is fitted on its own answers for these rows."""
    whole = whole.on_rank_scale(X, ranks, weights)
    weights = np.ones(len(ranks)) if weights is None else weights
    calibration = likeliest_calibration(kinds, whole.responses(X), ranks, weights, np.unique(ranks))
    return replace(whole, calibration=calibration)


def calibrate(
    whole: Forecaster,
    folds: Sequence[Fold],
    X: Any,
    ranks: Array,
    weights: Array | None,
    kinds: CalibrationKinds,
) -> Forecaster:
    """Add a calibration that is fitted on the folds' answers for their held-out rows."""
    if not folds:
        message = "No fold could be fitted, so the probabilities rest on training rows alone."
        warnings.warn(message, stacklevel=3)
        return calibrate_in_place(whole, X, ranks, weights, kinds)
    parts = [fold.forecaster.responses(X.take(fold.held_out, axis=0)) for fold in folds]
    responses = Responses(*map(np.concatenate, zip(*parts, strict=True)))
    rows = np.concatenate([fold.held_out for fold in folds])
    held_weights = np.ones(len(rows)) if weights is None else weights[rows]
    calibration = likeliest_calibration(
        kinds, responses, ranks[rows], held_weights, np.unique(ranks)
    )
    return replace(whole.on_rank_scale(X, ranks, weights), calibration=calibration)
