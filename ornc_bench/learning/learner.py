"""Tune and fit one method on given rows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator
from sklearn.base import clone
from sklearn.pipeline import Pipeline

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.contracts import CutsProjection, ProjectsDirectly
from ornc_bench.common.folds import TrainAndTest, fold_numbers, group_folds, time_folds
from ornc_bench.common.per_row import PerRow
from ornc_bench.config.method import Axis
from ornc_bench.data.dataset import Dataset
from ornc_bench.features.encoding import TableEncoder
from ornc_bench.learning.forecaster import FoldModel, Forecaster, calibrated, fit_folds
from ornc_bench.learning.foreign import on_ranks, unwrapped
from ornc_bench.learning.links import LinkKinds, link_kinds
from ornc_bench.learning.metrics import Metric
from ornc_bench.learning.scorers import RankScorer
from ornc_bench.learning.search import StagedSearchCV

_MANY_ROWS = 2000  # above it there are fewer inner folds
_HALVE_AFTER = 200  # held-out rows; fewer cannot tell the better half of the candidates
_CLEAR_GAIN = 0.02
_CLASS_WEIGHT = "__class_weight"
ENCODER = "encoder"


def n_inner_folds(asked: int | None, n_rows: int) -> int:
    return asked or (3 if n_rows > _MANY_ROWS else 5)


def _for_every_rank(class_weight: Any, data: Dataset) -> Any:
    """A mapping that names only some ranks would look wrong to a fold that lacks one of them."""
    ones = dict.fromkeys(range(len(data.classes)), 1.0)
    names_ranks = isinstance(class_weight, dict) and class_weight.keys() <= ones.keys()
    return ones | class_weight if names_ranks else class_weight


def _class_weight_axis(axis: Axis, data: Dataset, metric: Metric) -> Axis:
    """Class weights are for decisions, so a score of probabilities has no reason to choose any."""
    if metric.needs_probabilities and None in axis.values:
        return replace(axis, values=(None,), spellings=(axis.spellings[axis.values.index(None)],))
    return replace(axis, values=tuple(_for_every_rank(value, data) for value in axis.values))


def _spelled(axes: Sequence[Axis], parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Values in the axes' order, as the config names and writes them."""
    return {
        axis.name: next(
            (s for v, s in zip(axis.values, axis.spellings, strict=True) if v is value), value
        )
        for axis, value in zip(axes, parameters.values(), strict=True)
    }


def _first_unless_beaten(first: Mapping[str, Any], results: Mapping[str, Any]) -> int:
    """Choose the best candidate only if it leads by a clear share, and by two standard errors."""
    best, means = int(np.argmin(results["rank_test_score"])), results["mean_test_score"]
    if first not in results["params"] or np.isnan(means[place := results["params"].index(first)]):
        return best
    gains = [row[best] - row[place] for key, row in results.items() if key.startswith("split")]
    by_chance = 2 * np.std(gains) / math.sqrt(max(len(gains) - 1, 1))
    is_beaten = means[best] - means[place] > max(by_chance, _CLEAR_GAIN * abs(means[place]))
    return best if is_beaten else int(place)


@dataclass(frozen=True)
class TunedModel:
    """A pipeline from the data set's rows to ranks, and how its parameters were chosen."""

    pipeline: Any
    chosen: Mapping[str, Any]  # by config key
    candidates: list[dict[str, Any]] = field(default_factory=list)
    refit_seconds: float | None = None  # None if there was no search
    on_edge: Sequence[str] = ()  # the keys whose chosen value is the last that could be tried

    @property
    def steps(self) -> list[Any]:
        """The fitted estimators as the config named them, with no encoder and no wrappers."""
        return [unwrapped(step) for name, step in self.pipeline.steps if name != ENCODER]

    def input_of(self, place: int, X: Any) -> Any:
        """Rows of the data set as ``steps[place]`` receives them."""
        for _, step in self.pipeline.steps[: place - len(self.steps)]:
            X = step.transform(X)
        return X

    def predict(self, X: Any) -> Array:
        """The pipeline's ranks. An estimator from outside is wrapped, and so takes no shortcut."""
        *earlier, last = (step for _, step in self.pipeline.steps)
        if (
            earlier
            and isinstance(earlier[-1], ProjectsDirectly)
            and isinstance(last, CutsProjection)
        ):
            rows = self.input_of(len(self.steps) - 2, X)
            return np.asarray(last.predict_projected(earlier[-1].transform_along(rows, last.coef_)))
        return np.asarray(self.pipeline.predict(X))


@dataclass(frozen=True)
class Learner:
    """Everything about a trial that neither the data, the split nor the seed decides."""

    pipeline: Any
    axes: tuple[Axis, ...]
    search_with: Mapping[str, Any]
    tune_metric: str
    n_folds: int | None = None
    strategy: str = "staged"
    by_person: bool = False
    by_time: bool = False
    is_ordinal: bool = True
    prefers_first_candidate: bool = False  # unless another is clearly better
    minds_answers: bool = False  # see `RankScorer`

    def inner_splits(self, data: Dataset, rows: Array, rng: Generator) -> list[TrainAndTest]:
        """Places among `rows`. They keep apart whatever the protocol keeps apart."""
        y, groups = data.y[rows], rows_or_none(data.groups, rows)
        n_folds = n_inner_folds(self.n_folds, len(y))
        if self.by_time and data.times is not None:
            return time_folds(data.times[rows], groups, n_folds, rng)
        if groups is not None:
            return group_folds(y, groups, n_folds, rng)
        people = rows_or_none(data.people, rows) if self.by_person else None
        folds = fold_numbers(y, n_folds, rng, people)
        return [(np.flatnonzero(folds != k), np.flatnonzero(folds == k)) for k in np.unique(folds)]

    def _per_row(self, data: Dataset, rows: Array) -> PerRow:
        """The data set has settled which rows belong together, so no method looks for copies."""
        groups = data.people if self.by_person and data.groups is None else data.groups
        return PerRow(
            data.relative_weights(rows),
            False if groups is None else groups[rows],
            rows_or_none(data.times, rows) if self.by_time else None,
        )

    def _links(self, data: Dataset) -> LinkKinds:
        return link_kinds(labels_are_ordered=data.ordered, method_is_ordinal=self.is_ordinal)

    def forecasters(
        self, model: TunedModel, data: Dataset, rows: Array, seed: int, *, with_folds: bool = False
    ) -> tuple[Forecaster, list[FoldModel]]:
        """The model with probabilities, and its copies on inner folds if asked for or needed."""
        whole = Forecaster(model.pipeline, len(data.classes))
        if whole.has_own_probabilities and not with_folds:
            return whole, []
        X, y, per_row = data.rows(rows), data.y[rows], self._per_row(data, rows)
        # Other folds than the search's, on which the chosen parameters would look too good.
        splits = self.inner_splits(data, rows, np.random.default_rng([seed, 1]))
        folds = fit_folds(whole, X, y, per_row, splits)
        if not whole.has_own_probabilities:
            whole = calibrated(whole, folds, X, y, per_row.sample_weight, self._links(data))
        return whole, [FoldModel(replace(each, link=whole.link), held) for each, held in folds]

    def fit(self, data: Dataset, rows: Array, seed: int) -> TunedModel:
        """It sees only the given rows, so nothing can leak from the others."""
        X, y, pipeline = data.rows(rows), data.y[rows], self._unfitted(data, seed)
        per_row = self._per_row(data, rows)
        np.random.seed(seed)  # for a user's method that draws from NumPy's global generator
        rng = np.random.default_rng(seed)
        scorer = RankScorer(self.tune_metric, self._links(data), self.minds_answers)
        axes = [
            _class_weight_axis(a, data, scorer.metric) if a.parameter.endswith(_CLASS_WEIGHT) else a
            for a in self.axes
        ]
        grid = {self._path(pipeline, axis.parameter): axis.values for axis in axes}
        first = {path: values[0] for path, values in grid.items()}
        if math.prod(map(len, grid.values())) == 1:
            pipeline.set_params(**clone(first, safe=False))
            pipeline.fit(X, y, **per_row.arguments_for(pipeline))
            return TunedModel(pipeline, _spelled(axes, first))

        # The first folds in time have few training rows, and would judge unfairly.
        halves = self.strategy == "halving" and not (self.by_time or self.prefers_first_candidate)
        search = StagedSearchCV(
            pipeline,
            grid,
            scoring=scorer,
            cv=self.inner_splits(data, rows, rng),
            strategy="grid" if self.strategy == "grid" else "staged",
            bounds={self._path(pipeline, a.parameter): a.bounds for a in self.axes if a.bounds},
            search_with={self._path(pipeline, k): v for k, v in self.search_with.items()},
            halve_after=_HALVE_AFTER if halves else None,
            refit=partial(_first_unless_beaten, first) if self.prefers_first_candidate else True,
            weight_folds=True,
            random_state=rng,
        ).fit(X, y, score_weight=per_row.sample_weight, **per_row.arguments_for(pipeline))
        results = search.cv_results_
        candidates = [
            {**_spelled(axes, parameters), "score": scorer.signed(float(score))}
            for parameters, score in zip(results["params"], results["mean_test_score"], strict=True)
        ]
        chosen = _spelled(axes, search.best_params_)
        on_edge = [
            axis.name for axis, path in zip(self.axes, grid, strict=True) if path in search.on_edge_
        ]
        return TunedModel(search.best_estimator_, chosen, candidates, search.refit_time_, on_edge)

    def _unfitted(self, data: Dataset, seed: int) -> Any:
        *first, (last_name, last) = clone(self.pipeline).steps
        steps = [(name, on_ranks(step, is_last=False)) for name, step in first]
        steps.append((last_name, on_ranks(last, is_last=True)))
        if data.schema is not None:
            steps.insert(0, (ENCODER, TableEncoder(*data.schema.encoder_columns)))
        pipeline = Pipeline(steps)
        parameters = pipeline.get_params().items()
        unseeded = [key for key, v in parameters if key.endswith("__random_state") and v is None]
        weights = {k: _for_every_rank(v, data) for k, v in parameters if k.endswith(_CLASS_WEIGHT)}
        return pipeline.set_params(**dict.fromkeys(unseeded, seed), **weights)

    @staticmethod
    def _path(pipeline: Any, parameter: str) -> str:
        """A parameter's name once its step may be wrapped."""
        name, rest = parameter.split("__", 1)
        is_wrapped = unwrapped(pipeline[name]) is not pipeline[name]
        return f"{name}__estimator__{rest}" if is_wrapped else parameter
