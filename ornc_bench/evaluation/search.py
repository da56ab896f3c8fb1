"""Choose parameters by cross-validation on the training rows.

A small space is tried whole. A large one is searched in two stages: a coarse grid, then steps to
the best neighbour until none is better.
"""

import math
import warnings
from collections.abc import Iterable, Sequence
from itertools import product
from numbers import Real
from typing import Any

import numpy as np
from sklearn.base import clone

from ornc_bench.arrays import Array
from ornc_bench.errors import ZeroWeightsWarning
from ornc_bench.evaluation.folds import Fold
from ornc_bench.evaluation.splits import fold_numbers, stratified_sample
from ornc_bench.specs import Axis, Model, Protocol

_Point = tuple[int, ...]  # a position on each axis
_WHOLE_GRID = 20  # candidates
_LARGE = 2000  # rows; above it there are fewer folds, and the coarse grid sees a subsample


def n_inner_folds(protocol: Protocol, n_rows: int) -> int:
    return protocol.cv or (3 if n_rows > _LARGE else 5)


def _is_ordered(axis: Axis) -> bool:
    return all(isinstance(value, Real) for value in axis.values)


def _coarse_positions(axis: Axis) -> Sequence[int]:
    size = len(axis.values)
    if size < 3 or not _is_ordered(axis):
        return range(size)
    return sorted({1, (size - 1) // 2, size - 2})


def _neighbours(point: _Point, axes: Sequence[Axis]) -> set[_Point]:
    """Steps along one axis, and along the first two together: width and ridge trade off."""
    moves = [
        [i for i in range(len(axis.values)) if abs(i - at) <= 1 or not _is_ordered(axis)]
        for at, axis in zip(point, axes, strict=True)
    ]
    single = {(*point[:n], i, *point[n + 1 :]) for n, places in enumerate(moves) for i in places}
    return single | {(*pair, *point[2:]) for pair in product(*moves[:2])}


class _CrossValidation:
    def __init__(self, pipeline: Any, model: Model, X: Array, y: Array, folds: Array) -> None:
        self.model = model
        tuned = [axis.parameter for axis in model.axes]
        masks = [folds == fold for fold in np.unique(folds)]
        # A fold that would train on one class says nothing about any candidate.
        self.folds = [Fold(pipeline.steps, tuned, X, y, m) for m in masks if len(set(y[~m])) > 1]
        self.errors: dict[_Point, float] = {}
        self.failures: list[Exception] = []

    def parameters(self, point: _Point) -> dict[str, Any]:
        return {a.parameter: a.values[i] for a, i in zip(self.model.axes, point, strict=True)}

    def _error(self, point: _Point) -> float:
        try:
            misses = [np.abs(fold.differences(self.parameters(point))) for fold in self.folds]
        except Exception as error:  # one impossible candidate must not end the search
            self.failures.append(error)
            return math.inf
        return float(sum((m > 0 if self.model.task == "nominal" else m).sum() for m in misses))

    def best_of(self, points: Iterable[_Point]) -> _Point:
        """The best candidate so far; of equals, the one nearest the middle of the grid."""
        for point in sorted(set(points) - self.errors.keys()):
            self.errors[point] = self._error(point)
        middle = np.array([(len(axis.values) - 1) / 2 for axis in self.model.axes])
        return min(self.errors, key=lambda p: (self.errors[p], np.abs(p - middle).sum(), p))


def choose_parameters(
    pipeline: Any,
    model: Model,
    protocol: Protocol,
    X: Array,
    y: Array,
    people: Array | None,
    seed: int,
) -> dict[str, Any]:
    """The pipeline's best parameters. Only training rows come in, so nothing can leak."""
    axes = model.axes
    sizes = [len(axis.values) for axis in axes]
    if math.prod(sizes) == 1:
        return {axis.parameter: axis.values[0] for axis in axes}
    rng = np.random.default_rng(seed)
    folds = fold_numbers(y, n_inner_folds(protocol, len(y)), rng, people)
    quick = clone(pipeline).set_params(**model.search_with)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the final fit reports its own
        warnings.simplefilter("error", ZeroWeightsWarning)
        validation = _CrossValidation(quick, model, X, y, folds)
        if protocol.search == "grid" or math.prod(sizes) <= _WHOLE_GRID:
            best = validation.best_of(product(*map(range, sizes)))
        else:
            rows = stratified_sample(y, _LARGE, rng) if len(y) > _LARGE else None
            early = (
                validation
                if rows is None
                else _CrossValidation(quick, model, X[rows], y[rows], folds[rows])
            )
            best = early.best_of(product(*map(_coarse_positions, axes)))
            while (better := validation.best_of(_neighbours(best, axes))) != best:
                best = better
    if math.isinf(validation.errors[best]):
        raise validation.failures[0]
    if failures := validation.failures:
        warnings.warn(f"Some candidates failed and were passed over: {failures[0]}", stacklevel=2)
    return validation.parameters(best)
