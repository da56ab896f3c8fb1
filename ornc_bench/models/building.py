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

from ornc_bench.common.errors import InputError, ZeroWeightsWarning, error_text, one_line
from ornc_bench.config.specs import Cell, RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.classifier import TableClassifier, as_in_a_worker
from ornc_bench.learning.intake import final_learner_for, tune_for_probabilities
from ornc_bench.learning.metrics import find_metric
from ornc_bench.learning.ranges import DEFAULT_COVERAGE, RangeRule
from ornc_bench.models.card import Card
from ornc_bench.models.effects import Coefficients, NoCoefficients, coefficients_of
from ornc_bench.models.explaining import Explanation, explain
from ornc_bench.models.held_out import HeldOut, pick_winner
from ornc_bench.models.model import Model, explainer_of
from ornc_bench.models.profile import Profile
from ornc_bench.models.refitting import table_bytes, write_recipe
from ornc_bench.results.contents import Contents
from ornc_bench.runs.plan import PlannedCell, check_memory

# Where our estimators and scikit-learn's keep all or some of the rows.
_ROW_ATTRIBUTES = {"_landmarks", "support_vectors_", "_fit_X", "X_train_", "X_fit_"}


@dataclass(frozen=True)
class Assessment:
    """What a model's report tells of it."""

    model: Model
    data: Dataset
    comparison: Contents
    held_out: HeldOut
    explanation: Explanation
    coefficients: Coefficients | NoCoefficients | None  # None if the method has none
    keeps_rows: bool  # by its nature, as a kernel does
    warnings: Sequence[str]  # of the fit on all rows, and of what the held-out rows showed


def as_comparison(spec: RunSpec) -> RunSpec:
    """Turn a run into the comparison that `fit` makes."""
    if len({repr((cell.dataset, cell.protocol, cell.seed)) for cell in spec.cells}) > 1:
        raise InputError(
            "fit makes one model, so it takes one data set, one protocol and one seed. "
            "Methods and their parameters may be several."
        )
    shown, tuned_for = spec.presentation, {cell.tune_metric for cell in spec.cells}
    if shown.metric and find_metric(shown.metric).function is None:
        raise InputError(f"fit keeps the best by the first metric, which cannot be {shown.metric}.")
    # All in one table, so that every cell is compared with every other.
    cells = [replace(tune_for_probabilities(c, shown.metric), table="table") for c in spec.cells]
    if shown.metric is None and len(tuned_for) == 1:
        shown = shown.with_metrics(tuned_for.pop())
    return replace(
        spec, cells=tuple(cells), presentation=shown, probabilities=True, makes_model=True
    )


def check_can_be_built(plan: Sequence[PlannedCell]) -> None:
    for planned in plan:
        assert isinstance(planned.data, Dataset)
        if planned.data.schema is None:
            label = planned.cell.dataset.label
            raise InputError(
                f"fit needs a table, whose columns a new file can name, unlike {label}."
            )
        data = planned.data.each_row_once()
        check_memory(planned.cell, data, len(data.y), at_once=1)


@contextmanager
def _fitting_here() -> Iterator[list[warnings.WarningMessage]]:
    """Fit in this process as a worker would, on one thread, and collect the warnings."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.simplefilter("error", ZeroWeightsWarning)
        try:
            with threadpool_limits(1), as_in_a_worker():
                yield caught
        except (InputError, MemoryError):
            raise
        except Exception as error:  # a user's method can raise anything
            raise InputError(f"The fit on all rows failed. {error_text(error)}") from error


def _card(cell: Cell, classifier: TableClassifier, results: Contents, tested: HeldOut) -> Card:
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
        folds={"count": cell.protocol.cv, "ordinal": cell.model.task == "ordinal"},
        takes_frame=cell.model.takes_frame,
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


def build_model(
    results: Contents, plan: Sequence[PlannedCell], on_choice: Callable[[str, int], None]
) -> Assessment:
    """Fit and assess the winner. `on_choice` first hears its label and the number of rows."""
    tested = pick_winner(results, plan)
    cell, data = plan[tested.cell].cell, plan[tested.cell].data
    assert isinstance(data, Dataset)
    data, classifier = (
        data.each_row_once(),
        TableClassifier(cell.method, costs=cell.config["costs"]),
    )
    on_choice(cell.label, len(data.y))
    with _fitting_here() as caught:
        folds = classifier.fit_typed(final_learner_for(cell), data, cell.seed)
        card, profile = _card(cell, classifier, results, tested), Profile.of(classifier, data)
        model = Model(card, classifier, profile, table_bytes(data), report="", keeps_table=False)
        metric = find_metric(tested.metric, cell.costs)
        explanation = explain(explainer_of(model), folds, data, metric, cell.seed)
        coefficients = coefficients_of(classifier, data) if cell.is_plain_regression else None
    texts = [f"In the fit on all rows: {one_line(each.message)}" for each in caught]
    if not tested.beats_constant:
        texts.append(f"On held-out rows, {cell.label} is no better than a constant answer.")
    if data.ordered and not plan[tested.cell].splitter.shuffles:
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
