"""From a finished comparison to a model: fit its winner on all rows, and describe it."""

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
from sklearn.kernel_approximation import Nystroem
from threadpoolctl import threadpool_limits

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, ZeroWeightsWarning, error_text, one_line
from ornc_bench.config.specs import Cell
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.classifier import TableClassifier, isolated_global_state
from ornc_bench.learning.importance import Shuffling
from ornc_bench.learning.intake import final_learner_for
from ornc_bench.learning.learner import EXPANDER
from ornc_bench.learning.ranges import DEFAULT_COVERAGE, RangeRule
from ornc_bench.models.card import Card
from ornc_bench.models.effects import Coefficients, NoCoefficients, coefficients_of
from ornc_bench.models.explaining import Explanation, explain
from ornc_bench.models.held_out import HeldOut
from ornc_bench.models.model import Model, explainer_of
from ornc_bench.models.profile import Profile
from ornc_bench.models.refitting import table_bytes, write_recipe
from ornc_bench.runs.plan import PlannedCell
from ornc_bench.runs.results.run_data import RunData
from ornc_bench.tables.schema import Schema

OnStep = Callable[[str], None]
# Where our estimators and scikit-learn's keep all or some of the rows.
_ROW_ATTRIBUTES = {"_landmarks", "support_vectors_", "_fit_X", "X_train_", "X_fit_"}


@dataclass(frozen=True)
class Assessment:
    """What a model's report tells of it."""

    model: Model
    data: Dataset
    comparison: RunData
    held_out: HeldOut
    explanation: Explanation
    coefficients: Coefficients | NoCoefficients | None  # None if the method has none
    keeps_rows: bool  # by its nature, as a kernel does
    warnings: Sequence[str]  # of the fit on all rows, and of what the held-out rows showed


@contextmanager
def _fitting_here() -> Iterator[list[warnings.WarningMessage]]:
    """Fit in this process as a worker would, on one thread, and collect the warnings."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.simplefilter("error", ZeroWeightsWarning)
        try:
            with threadpool_limits(1), isolated_global_state():
                yield caught
        except (InputError, MemoryError):
            raise
        except Exception as error:  # a user's method can raise anything
            raise InputError(f"The fit on all rows failed. {error_text(error)}") from error


def _with_optional_calendar(classifier: TableClassifier) -> Schema:
    """Let new rows lack the time column, if none of its month, weekday and hour was of use."""
    schema = classifier.schema_
    assert schema is not None
    columns = (
        replace(each, optional=not classifier.pipeline_[EXPANDER].parts_[each.name])
        if each.is_calendar
        else each
        for each in schema.columns
    )
    return replace(schema, columns=tuple(columns))


def _card(cell: Cell, classifier: TableClassifier, results: RunData, tested: HeldOut) -> Card:
    assert classifier.schema_ is not None
    return Card(
        ornc_bench=results.provenance.release,
        command=results.provenance.command,
        versions=dict(results.provenance.versions),
        method=cell.method,
        label=cell.label,
        parameters=classifier.best_params_,
        held_out=tested.scores.mean().to_dict(),
        config=dict(results.cells[tested.cell].config),
        schema=classifier.schema_,
        steps=write_recipe(classifier.steps_),
        folds={"count": cell.protocol.cv, "ordinal": cell.recipe.task == "ordinal"},
        takes_frame=cell.recipe.takes_frame,
    )


def _parts(estimator: Any) -> Iterator[Any]:
    """Yield every object that it holds, at any depth."""
    waiting, seen = [estimator], set[int]()
    while waiting:
        if id(part := waiting.pop()) in seen or isinstance(part, type | ModuleType | FunctionType):
            continue
        seen.add(id(part))
        yield part
        held = part if isinstance(part, dict) else getattr(part, "__dict__", {})
        waiting += part if isinstance(part, list | tuple) else held.values()


def keeps_rows(estimator: Any, n_rows: int) -> bool:
    """Say whether it holds training rows. A user's class does if it has a matrix of `n_rows`."""
    return any(
        isinstance(part, Nystroem)
        or not _ROW_ATTRIBUTES.isdisjoint(getattr(part, "__dict__", ()))
        or (getattr(part, "ndim", None) == 2 and part.shape[0] == n_rows)
        for part in _parts(estimator)
    )


def _drift_warnings(tested: HeldOut, rule: RangeRule, data: Dataset) -> Iterator[str]:
    """Tell of a shortfall of two points that chance does not explain.

    Chance has two sources: the rows that set the ranges, and the rows that test them.
    """
    covered, _ = tested.range_quality(rule, DEFAULT_COVERAGE)
    n_setting = len(rule.levels) or 1
    if data.groups is not None:
        n_setting = min(n_setting, len(np.unique(data.groups)))
    variance = DEFAULT_COVERAGE * (1 - DEFAULT_COVERAGE)
    by_chance = 3 * math.sqrt(variance / tested.n_independent + variance / n_setting)
    if covered < DEFAULT_COVERAGE - max(0.02, by_chance):
        yield (
            f"The {DEFAULT_COVERAGE:.0%} ranges held only {covered:.0%} of the held-out rows, as "
            "happens when the data drift. Expect them to be too narrow."
        )


def _fit_folds_and_ranges(
    classifier: TableClassifier, cell: Cell, data: Dataset, tested: HeldOut, on_step: OnStep
) -> Sequence[Array]:
    """Calibrate it and set its ranges. Return each fold's losses from shuffling the columns."""
    learner = final_learner_for(cell)
    if tested.losses:  # the trials were one cross-validation, and stand for the inner folds
        on_step("Setting the ranges")
        if not classifier.forecaster_.has_own_probabilities:
            classifier.fit_probabilities(learner, data, cell.seed)
        assert tested.pooled.probabilities is not None
        classifier.fit_ranges(data, tested.places, tested.pooled.probabilities)
        return tested.losses
    on_step("Fitting inner folds")
    folds = classifier.fit_probabilities(learner, data, cell.seed)
    classifier.fit_ranges_on(folds, data)
    shuffling = Shuffling(tested.importance_metric, cell.costs, cell.seed)
    return [shuffling.losses(fold, data) for fold in folds]


def build_model(
    results: RunData, tested: HeldOut, planned: PlannedCell, on_step: OnStep
) -> Assessment:
    """Fit and assess the winner. `on_step` hears of each of the three steps as it begins."""
    assert isinstance(planned.data, Dataset)
    cell, data = planned.cell, planned.data.each_row_once()
    classifier = TableClassifier(cell.method, costs=cell.config["costs"])
    with _fitting_here() as caught:
        on_step("Fitting on all rows")
        # A user's step may overwrite its rows.
        classifier.fit_pipeline(final_learner_for(cell), data.copy(), cell.seed)
        losses = _fit_folds_and_ranges(classifier, cell, data, tested, on_step)
        classifier.schema_ = _with_optional_calendar(classifier)
        on_step("Finding the columns' effects")
        card, profile = _card(cell, classifier, results, tested), Profile.of(classifier, data)
        model = Model(card, classifier, profile, table_bytes(data), report="", keeps_table=False)
        explanation = explain(explainer_of(model), losses, data, cell.seed)
        coefficients = coefficients_of(classifier, data) if cell.is_plain_regression else None
    texts = [f"In the fit on all rows: {one_line(each.message)}" for each in caught]
    if not tested.beats_constant:
        texts.append(f"On held-out rows, {cell.label} is no better than a constant answer.")
    if data.ordered and not planned.splitter.shuffles:
        texts += _drift_warnings(tested, classifier.range_rule_, data)
    return Assessment(
        model,
        data,
        results,
        tested,
        explanation,
        coefficients,
        keeps_rows(classifier.pipeline_, len(data.y)),
        [*dict.fromkeys(texts)],
    )
