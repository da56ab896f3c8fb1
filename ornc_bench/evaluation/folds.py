"""Score candidate parameters on one inner fold, doing shared work once."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from sklearn.base import clone, is_regressor

from ornc_bench.arrays import Array
from ornc_bench.ordinal.base import OrdinalClassifier
from ornc_bench.ordinal.training import TrainingSet

Steps = Sequence[tuple[str, Any]]
_CACHE_BYTES = 120e6  # for each fold


def as_ranks(estimator: Any, predicted: Any, known: Array) -> Array:
    """Predictions as class codes. A regressor's are rounded into the known range."""
    values = np.ravel(predicted)
    if values.dtype.kind not in "iuf" or not np.isfinite(values).all():
        raise ValueError("The method predicted something that is not a finite number.")
    if is_regressor(estimator) or values.dtype.kind == "f":
        return np.asarray(np.rint(values).clip(known.min(), known.max()).astype(int))
    if values.min() < known.min() or values.max() > known.max():
        raise ValueError("The method predicted a class that it was not trained on.")
    return values


def _configured(name: str, step: Any, parameters: Mapping[str, Any]) -> Any:
    prefix = f"{name}__"
    own = {k.removeprefix(prefix): v for k, v in parameters.items() if k.startswith(prefix)}
    return clone(step).set_params(**clone(own, safe=False))


class _Features:
    """A fold's two sides after some transformers, which were fitted on the training side."""

    def __init__(self, train: Any, y: Array, held_out: Any) -> None:
        self.train, self.y, self.held_out = train, y, held_out

    def through(self, steps: Steps, parameters: Mapping[str, Any]) -> "_Features":
        train, held_out = self.train, self.held_out
        for name, step in steps:
            fitted = _configured(name, step, parameters)
            train = fitted.fit_transform(train.copy(), self.y)
            held_out = fitted.transform(held_out.copy())
        return _Features(train, self.y, held_out)

    @cached_property
    def _ordinal(self) -> tuple[Array, TrainingSet]:
        classes, ranks = np.unique(self.y, return_inverse=True)
        return classes, TrainingSet(np.asarray(self.train, dtype=float), ranks)

    def fit_predict(self, estimator: Any) -> Array:
        kind = type(estimator)
        if (kind.fit, kind.predict) == (OrdinalClassifier.fit, OrdinalClassifier.predict):
            classes, training = self._ordinal
            estimator._fit(training)
            return np.asarray(classes[estimator._predict_ranks(np.asarray(self.held_out))])
        # Copies, since an estimator may overwrite what the next candidate needs.
        estimator.fit(self.train.copy(), self.y.copy())
        return as_ranks(estimator, estimator.predict(self.held_out.copy()), self.y)


class Fold:
    def __init__(
        self, steps: Steps, tuned: Sequence[str], X: Array, y: Array, held_out: Array
    ) -> None:
        """`tuned` names the parameters that vary, and `held_out` is a mask over the rows."""
        *transformers, self.final = steps
        varying = {parameter.split("__")[0] for parameter in tuned}
        first = next((i for i, (name, _) in enumerate(transformers) if name in varying), len(steps))
        self.transformers = transformers[first:]
        self.upstream = [each for each in tuned if each.split("__")[0] != self.final[0]]
        self.start = _Features(X[~held_out], y[~held_out], X[held_out]).through(
            transformers[:first], {}
        )
        self.truth = y[held_out]
        self._cache: dict[str, _Features] = {}

    def differences(self, parameters: Mapping[str, Any]) -> Array:
        """Predicted less true class on the held-out rows."""
        key = repr([parameters[name] for name in self.upstream])
        if key not in self._cache:
            if sum(3 * 8 * each.train.size for each in self._cache.values()) > _CACHE_BYTES:
                del self._cache[next(iter(self._cache))]
            self._cache[key] = self.start.through(self.transformers, parameters)
        predicted = self._cache[key].fit_predict(_configured(*self.final, parameters))
        return np.asarray(predicted - self.truth)
