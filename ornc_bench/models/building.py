"""From a finished comparison to a model: fit its winner on all rows, and describe it."""

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ornc_bench.common.errors import InputError, ZeroWeightsWarning, one_line
from ornc_bench.config.specs import Cell
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.learner import Learner
from ornc_bench.learning.metrics import METRICS
from ornc_bench.learning.ranges import DEFAULT_COVERAGE
from ornc_bench.models.card import Card
from ornc_bench.models.effects import Coefficients, NoCoefficients, coefficients_of
from ornc_bench.models.explaining import Explanation, explain
from ornc_bench.models.fitting import FinalFit, Predictor, as_in_a_trial, fit_on_all_rows
from ornc_bench.models.held_out import HeldOut, held_out
from ornc_bench.models.kept_rows import keeps_rows
from ornc_bench.models.recipe import recipe_of
from ornc_bench.results.contents import Contents
from ornc_bench.runs.plan import PlannedCell, check_memory, learner_for


@dataclass(frozen=True)
class BuiltModel:
    """A model with all that its report tells."""

    card: Card
    predictor: Predictor
    data: Dataset
    comparison: Contents
    held_out: HeldOut
    explanation: Explanation
    coefficients: Coefficients | NoCoefficients | None  # None if the method has none
    keeps_rows: bool  # by its nature, as a kernel does
    warnings: Sequence[str]  # of the fit on all rows, and of what the held-out rows showed


def check_one_case(cells: Sequence[Cell]) -> None:
    if len({repr((cell.dataset, cell.protocol, cell.seed)) for cell in cells}) > 1:
        raise InputError(
            "fit makes one model, so it takes one data set, one protocol and one seed. "
            "Methods and their parameters may be several."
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


def _without_halving(learner: Learner) -> Learner:
    """The model that is kept is tuned only once, so it can afford every fold."""
    return replace(learner, strategy="staged") if learner.strategy == "halving" else learner


def _card(cell: Cell, data: Dataset, fit: FinalFit, results: Contents, tested: HeldOut) -> Card:
    assert data.schema is not None
    learner = learner_for(cell)
    return Card(
        ornc_bench=results.provenance.release,
        command=results.provenance.command,
        versions=dict(results.provenance.versions),
        method=cell.method,
        label=cell.label,
        parameters=dict(fit.tuned.chosen),
        held_out=tested.scores.mean().to_dict(),
        config=dict(results.cells[tested.cell].config),
        schema=data.schema,
        steps=recipe_of(fit.tuned.steps),
        folds={"count": learner.n_folds, "by_time": learner.by_time, "ordinal": learner.is_ordinal},
    )


def _drift_warnings(tested: HeldOut, predictor: Predictor, data: Dataset) -> Iterator[str]:
    """Tell of a shortfall of two points that chance does not explain.

    Chance has two sources: the rows that set the ranges, and the rows that test them.
    """
    covered, _ = tested.range_quality(predictor.range_rule, DEFAULT_COVERAGE)
    n_setting = len(predictor.range_rule.levels) or 1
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
) -> BuiltModel:
    """`on_choice` hears the winner's label and the number of rows, before the fit on them."""
    tested = held_out(results, plan)
    cell, data = plan[tested.cell].cell, plan[tested.cell].data
    assert isinstance(data, Dataset)
    data = data.each_row_once()
    on_choice(cell.label, len(data.y))
    with warnings.catch_warnings(record=True, action="always") as caught:
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.simplefilter("error", ZeroWeightsWarning)
        fit = fit_on_all_rows(_without_halving(learner_for(cell)), data, cell.seed)
        explanation = explain(fit, data, METRICS[tested.metric], cell.seed)
        with as_in_a_trial():
            coefficients = coefficients_of(fit.tuned, data) if cell.is_plain_regression else None
    texts = [f"In the fit on all rows: {one_line(each.message)}" for each in caught]
    if not tested.beats_constant:
        texts.append(f"On held-out rows, {cell.label} is no better than a constant answer.")
    if data.ordered and not plan[tested.cell].splitter.shuffles:
        texts += _drift_warnings(tested, fit.predictor, data)
    card = _card(cell, data, fit, results, tested)
    return BuiltModel(
        card,
        fit.predictor,
        data,
        results,
        tested,
        explanation,
        coefficients,
        keeps_rows(fit.tuned.pipeline, len(data.y)),
        [*dict.fromkeys(texts)],
    )
