"""`Learner`: build a method's pipeline for a data set, choose its parameters, and fit it.

`cell_learners.py` makes a learner from a cell of the config, and `TableClassifier` calls its
`tune`. The pipeline is the method's own steps, after the steps that encode a table's columns
(`features/expanding.py`, `features/encoding.py`). `search.py` searches the grid.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from sklearn.base import clone
from sklearn.pipeline import Pipeline

from ornc_bench.common.folds import TrainAndTest, inner_folds
from ornc_bench.common.per_row import PerRow, first_estimator, inner_estimators, unweighted_step
from ornc_bench.common.seeding import seed_global_generators
from ornc_bench.config.method import Axis, Method
from ornc_bench.data.dataset import Dataset
from ornc_bench.features.encoding import FrameEncoder, TableEncoder
from ornc_bench.features.expanding import ColumnExpander
from ornc_bench.learning.calibration import CalibrationKinds, calibration_kinds
from ornc_bench.learning.foreign import on_ranks, unwrap
from ornc_bench.learning.metrics import METRICS, Metric
from ornc_bench.learning.scorers import RankScorer
from ornc_bench.learning.search import StagedSearchCV
from ornc_bench.tables.schema import Schema

_MANY_ROWS = 2000  # above it there are fewer inner folds
_HALVE_AFTER = 200  # held-out rows; fewer cannot tell the better half of the candidates
_CLEAR_GAIN = 0.02  # the share of the first candidate's score by which another must beat it
_NEARLY_EQUAL = 1.05  # the largest class over the smallest, up to which they count as balanced
_CLASS_WEIGHT = "__class_weight"
EXPANDER, ENCODER = "expander", "encoder"  # the names of these steps in a pipeline


def n_inner_folds(asked: int | None, n_rows: int) -> int:
    """Return the number of inner folds: as `asked`, or else 5, or 3 if there are many rows."""
    return asked or (3 if n_rows > _MANY_ROWS else 5)


def _for_every_rank(class_weight: Any, data: Dataset) -> Any:
    """Complete a `class_weight` dictionary with a weight of 1 for each rank that it leaves out.

    One that names only some ranks would look wrong to some folds. Any other value, such as
    "balanced", is returned as it is.
    """
    ones = dict.fromkeys(range(len(data.classes)), 1.0)
    names_ranks = isinstance(class_weight, dict) and class_weight.keys() <= ones.keys()
    return ones | class_weight if names_ranks else class_weight


def _class_weight_axis(axis: Axis, data: Dataset, metric: Metric) -> Axis:
    """Return the grid's axis of class weights, cut down to None if no other value could do better.

    That is so if the metric scores probabilities, or if the classes are balanced already and the
    only other value is "balanced". Otherwise, or if None is not on the axis, all values stay, and
    each dictionary is completed to every rank.
    """
    totals = np.bincount(data.y, data.weights)
    is_balanced = totals.max() <= _NEARLY_EQUAL * totals[totals > 0].min()
    are_alike = is_balanced and all(value in (None, "balanced") for value in axis.values)
    if (metric.needs_probabilities or are_alike) and None in axis.values:
        return replace(axis, values=(None,), spellings=(axis.spellings[axis.values.index(None)],))
    return replace(axis, values=tuple(_for_every_rank(value, data) for value in axis.values))


def _spell(axes: Sequence[Axis], parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Return a candidate's parameters by their config keys, with values as trials.csv shows them.

    `parameters` must be in the order of the axes. A value that its axis does not list stays as it
    is.
    """
    return {
        axis.name: next(
            (s for v, s in zip(axis.values, axis.spellings, strict=True) if v is value), value
        )
        for axis, value in zip(axes, parameters.values(), strict=True)
    }


def _first_unless_beaten(first: Mapping[str, Any], results: Mapping[str, Any]) -> int:
    """Return the index in `cv_results_` of the candidate `first`, unless the best clearly beats it.

    To do so, the best must lead by the share `_CLEAR_GAIN` of the first's score, and by two
    standard errors of the folds' differences. It also wins if the first has no score.
    """
    best, means = int(np.argmin(results["rank_test_score"])), results["mean_test_score"]
    if first not in results["params"] or np.isnan(means[place := results["params"].index(first)]):
        return best
    gains = [row[best] - row[place] for key, row in results.items() if key.startswith("split")]
    by_chance = 2 * np.std(gains) / math.sqrt(max(len(gains) - 1, 1))
    is_beaten = means[best] - means[place] > max(by_chance, _CLEAR_GAIN * abs(means[place]))
    return best if is_beaten else int(place)


def _parameter_path(pipeline: Any, parameter: str) -> str:
    """Return a parameter's name in a pipeline whose steps may be wrapped by `on_ranks`.

    For a wrapped step, "svc__C" becomes "svc__estimator__C".
    """
    name, rest = parameter.split("__", 1)
    is_wrapped = unwrap(pipeline[name]) is not pipeline[name]
    return f"{name}__estimator__{rest}" if is_wrapped else parameter


def _wants_compact_columns(method: Method) -> bool:
    """Say whether the method wants one number for a scale or a month, and no flag for each level.

    For a method that takes the DataFrame, its first estimator decides. Otherwise any of them may
    ask.
    """
    pipeline = method.pipeline
    deciding = [first_estimator(pipeline)] if method.takes_frame else inner_estimators(pipeline)
    return any(getattr(each, "wants_compact_columns", False) for each in deciding)


def takes_raw_table(method: Method) -> bool:
    """Say whether the method is a user's estimator that wants the table's own columns.

    Its texts and categories are then not replaced by learned scores.
    """
    return method.takes_frame and not _wants_compact_columns(method)


def _encoders(method: Method, schema: Schema | None) -> list[tuple[str, Any]]:
    """Return the named, unfitted steps that turn the typed table into what the method takes.

    They are a `ColumnExpander` if any column needs one, and then an encoder to a matrix or a
    DataFrame. With no schema the data are a matrix already, which needs a step only if the method
    takes a DataFrame.
    """
    if schema is None:
        return [(ENCODER, FrameEncoder())] if method.takes_frame else []
    dates = [column.name for column in schema.features("date") if not column.is_calendar]
    encoder = (
        FrameEncoder(dates, schema.pixels) if method.takes_frame else TableEncoder(schema.flagged)
    )
    if takes_raw_table(method):
        expander = ColumnExpander.for_embeddings(schema)
    else:
        expander = ColumnExpander.for_schema(schema, compact=_wants_compact_columns(method))
    return [(EXPANDER, expander), (ENCODER, encoder)] if expander else [(ENCODER, encoder)]


class Tuning(NamedTuple):
    """The outcome of a search: the chosen parameters, and the candidates that were scored."""

    chosen: Mapping[str, Any]  # by config key
    candidates: Sequence[dict[str, Any]] = ()  # each with its score
    refit_seconds: float | None = None  # None if there was no search
    on_edge: Sequence[str] = ()  # the keys whose chosen value is the last that could be tried


@dataclass(frozen=True)
class Learner:
    """A method with the settings of its tuning: all about a fit but the rows and the seed.

    `n_folds` counts the inner folds, and None lets the number of rows decide. `strategy` is "grid",
    "staged", or "halving", which is "staged" with successive halving. `budget` limits the
    candidates. `by_person` keeps all photos of a person in one inner fold.
    """

    method: Method
    metric: Metric = METRICS["mae"]  # what the search optimises
    n_folds: int | None = None
    strategy: str = "staged"
    budget: int | None = None
    by_person: bool = False
    prefers_first_candidate: bool = False  # unless another is clearly better
    penalises_label_loss: bool = False  # see `RankScorer`

    def problem_with(self, data: Dataset) -> str | None:
        """Return the reason that the method cannot learn from this data set, or None if it can."""
        if self.method.task == "ordinal" and not data.ordered:
            return data.order_problem
        if data.weights is not None and (step := unweighted_step(self.method.pipeline)) is not None:
            return f"its rows have weights, and {type(step).__name__} takes no sample_weight."
        if RankScorer(self.metric).metric.needs_order and not data.ordered:
            return f"it is tuned for {self.metric.name}, which needs ordered labels."
        return None

    def inner_splits(self, data: Dataset, rng: Generator) -> list[TrainAndTest]:
        """Split the rows into folds that keep apart whatever the protocol keeps apart."""
        n_folds = n_inner_folds(self.n_folds, len(data.y))
        people = data.people if self.by_person else None
        return inner_folds(
            data.y, n_folds, rng, groups=data.groups, times=data.times, people=people
        )

    def per_row(self, data: Dataset) -> PerRow:
        """Return the rows' weights, groups and times, to be passed to `fit`.

        With no groups, `groups` is False and not None. The groups are settled by now, and that
        keeps an estimator from looking for copies of rows by itself.
        """
        groups = data.people if self.by_person and data.groups is None else data.groups
        return PerRow(data.relative_weights, False if groups is None else groups, data.times)

    def calibrations(self, data: Dataset) -> CalibrationKinds:
        """Return the kinds of calibration that suit this method and these labels."""
        is_ordinal = self.method.task == "ordinal"
        return calibration_kinds(labels_are_ordered=data.ordered, method_is_ordinal=is_ordinal)

    def tune(self, data: Dataset, seed: int) -> tuple[Any, Tuning]:
        """Choose the parameters on inner folds, and fit the pipeline with them on all rows.

        It returns that pipeline and the record of the choice. A grid of one candidate needs no
        search. It seeds the global generators as a side effect, for a user's method.
        """
        pipeline, per_row = self._build_pipeline(data, seed), self.per_row(data)
        seed_global_generators(seed)
        rng, path = np.random.default_rng(seed), partial(_parameter_path, pipeline)
        scorer = RankScorer(self.metric, self.calibrations(data), self.penalises_label_loss)
        axes = [
            _class_weight_axis(a, data, scorer.metric) if a.parameter.endswith(_CLASS_WEIGHT) else a
            for a in self.method.axes
        ]
        grid = {path(axis.parameter): axis.interval or axis.values for axis in axes}
        first = {path(axis.parameter): axis.values[0] for axis in axes}
        if all(len(axis.values) == 1 for axis in axes):
            pipeline.set_params(**clone(first, safe=False))
            pipeline.fit(data.X, data.y, **per_row.arguments_for(pipeline))
            return pipeline, Tuning(_spell(axes, first))
        # The first folds in time have few training rows, and would judge unfairly.
        may_halve = data.times is None and not self.prefers_first_candidate
        search = StagedSearchCV(
            pipeline,
            grid,
            scoring=scorer,
            cv=self.inner_splits(data, rng),
            strategy="grid" if self.strategy == "grid" else "staged",
            budget=self.budget,
            bounds={path(axis.parameter): axis.bounds for axis in axes if axis.bounds},
            search_with={path(name): value for name, value in self.method.search_with.items()},
            halve_after=_HALVE_AFTER if self.strategy == "halving" and may_halve else None,
            refit=partial(_first_unless_beaten, first) if self.prefers_first_candidate else True,
            weight_folds=True,
            random_state=rng,
        ).fit(data.X, data.y, score_weight=per_row.sample_weight, **per_row.arguments_for(pipeline))
        results = search.cv_results_
        candidates = [
            {**_spell(axes, parameters), "score": scorer.signed(float(score))}
            for parameters, score in zip(results["params"], results["mean_test_score"], strict=True)
        ]
        on_edge = [axis.name for axis in axes if path(axis.parameter) in search.on_edge_]
        tuning = Tuning(_spell(axes, search.best_params_), candidates, search.refit_time_, on_edge)
        return search.best_estimator_, tuning

    def _build_pipeline(self, data: Dataset, seed: int) -> Any:
        """Return an unfitted pipeline of the method's encoders and a clone of its steps.

        Foreign steps are wrapped, each `random_state` that is None becomes `seed`, and class
        weights are completed to every rank.
        """
        *first, (last_name, last) = clone(self.method.pipeline).steps
        steps = [(name, on_ranks(step, is_last=False)) for name, step in first]
        steps.append((last_name, on_ranks(last, is_last=True)))
        pipeline = Pipeline([*_encoders(self.method, data.schema), *steps])
        parameters = pipeline.get_params().items()
        unseeded = [key for key, v in parameters if key.endswith("__random_state") and v is None]
        weights = {k: _for_every_rank(v, data) for k, v in parameters if k.endswith(_CLASS_WEIGHT)}
        return pipeline.set_params(**dict.fromkeys(unseeded, seed), **weights)
