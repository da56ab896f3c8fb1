"""Fit a comparison's winner on all rows, and gather what its report will tell of it.

`fitting.py` calls `build_model` once `held_out.py` has picked the winner. The `Assessment` that
comes back holds the `Model`, and `report/model_page.py` renders it.
"""

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from sklearn.kernel_approximation import Nystroem
from threadpoolctl import threadpool_limits

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, ZeroWeightsWarning, error_text, one_line
from ornc_bench.common.seeding import import_torch_if_used
from ornc_bench.config.specs import Cell
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.cell_learners import final_learner_for
from ornc_bench.learning.classifier import TableClassifier, isolated_global_state
from ornc_bench.learning.importance import Shuffling
from ornc_bench.learning.ranges import DEFAULT_COVERAGE, RangeRule
from ornc_bench.models.card import Card
from ornc_bench.models.effects import Coefficients, NoCoefficients, coefficients_of
from ornc_bench.models.explaining import Explanation, explain
from ornc_bench.models.held_out import HeldOut
from ornc_bench.models.model import Model, explainer_of
from ornc_bench.models.profile import Profile
from ornc_bench.models.refitting import table_bytes, write_recipe
from ornc_bench.models.state import held_objects
from ornc_bench.models.tensors import holds_data_tensor
from ornc_bench.runs.plan import PlannedCell
from ornc_bench.runs.results.run_data import RunData

OnStep = Callable[[str], None]
# Where our estimators and scikit-learn's keep all or some of the rows.
_ROW_ATTRIBUTES = {"_landmarks", "training_map", "support_vectors_", "_fit_X", "X_train_", "X_fit_"}


@dataclass(frozen=True)
class Assessment:
    """A newly fitted model, with its training data and all the findings that its report shows."""

    model: Model
    data: Dataset
    comparison: RunData
    held_out: HeldOut
    out_of_fold: tuple[Array, Array]  # rows of `data`, and their probabilities from other rows
    explanation: Explanation
    coefficients: Coefficients | NoCoefficients | None  # None if the method has none
    keeps_rows: bool  # by its nature, as a kernel does
    warnings: Sequence[str]  # of the fit on all rows, and of what the held-out rows showed


@contextmanager
def _fitting_here() -> Iterator[list[warnings.WarningMessage]]:
    """Run a fit in this process as a worker would, on one thread, and yield its list of warnings.

    A `ZeroWeightsWarning` counts as an error. Any error but a MemoryError leaves as an InputError.
    """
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


def _card(cell: Cell, classifier: TableClassifier, results: RunData, tested: HeldOut) -> Card:
    """Make the model's card from its cell, its fitted classifier and the comparison."""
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


def keeps_rows(estimator: Any, n_rows: int) -> bool:
    """Say whether a fitted estimator holds training rows, as a kernel method does.

    Known classes are recognised by their attributes. Any other counts if it holds an array of
    `n_rows` rows or images, which is the size of the training set, or a tensor of data.
    """
    return holds_data_tensor(held_objects(estimator)) or any(
        isinstance(part, Nystroem)
        or not _ROW_ATTRIBUTES.isdisjoint(getattr(part, "__dict__", ()))
        or (
            isinstance(ndim := getattr(part, "ndim", 0), int)
            and ndim > 1
            and part.shape[0] == n_rows
        )
        for part in held_objects(estimator)
    )


def _drift_warnings(tested: HeldOut, rule: RangeRule, data: Dataset) -> Iterator[str]:
    """Yield a warning if the default ranges covered too few of the held-out rows.

    The shortfall must exceed two percentage points, and three standard errors. Those have two
    sources: the rows that set the ranges, and the rows that test them.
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
    results: RunData, tested: HeldOut, planned: PlannedCell, on_step: OnStep
) -> Assessment:
    """Fit the winning cell on all rows, explain it, and return the model with its assessment.

    `results` is the comparison, `tested` the winner's held-out results, and `planned` its cell and
    data. `on_step` is called with the name of each of the three steps as it begins. The model's
    `report` is still empty.
    """
    assert isinstance(planned.data, Dataset)
    cell, data = planned.cell, planned.data.each_row_once()
    classifier = TableClassifier(cell.method, costs=cell.config["costs"])
    import_torch_if_used(planned.jobs[0].fit_call.code.modules)
    with _fitting_here() as caught:
        on_step("Fitting on all rows")
        folds, out_of_fold = classifier.fit_typed(
            final_learner_for(cell), data, cell.seed, tested.out_of_fold_probabilities
        )
        shuffling = Shuffling(tested.importance_metric, cell.costs, cell.seed)
        on_step("Measuring the columns' importance")
        losses = tested.losses or [shuffling.losses(fold, data) for fold in folds]
        on_step("Finding the columns' effects")
        card, profile = _card(cell, classifier, results, tested), Profile.of(classifier, data)
        model = Model(card, classifier, profile, table_bytes(data), report="")
        profile = profile._replace(stand_ins=explainer_of(model).fewest_stand_ins(data.X))
        model = replace(model, profile=profile)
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
        out_of_fold,
        explanation,
        coefficients,
        keeps_rows(classifier.pipeline_, len(data.y)),
        [*dict.fromkeys(texts)],
    )
