"""Settle what a model's parameters are chosen by, and what its methods are compared by."""

from dataclasses import replace

from ornc_bench.common.errors import InputError
from ornc_bench.config.specs import Cell, RunSpec
from ornc_bench.learning.metrics import find_metric


def _tuned_for_a_model(cell: Cell, named: str | None) -> Cell:
    """Errors of whole ranks hardly tell good probabilities from poor ones. A proper score does."""
    named = cell.tune_metric or named
    metric = named or ("rps" if cell.model.task == "ordinal" else "log_loss")
    return replace(
        cell,
        tune_metric=metric,
        config={**cell.config, "tune_metric": metric},
        is_tuned_with_care=not named,
        table="table",  # so that every cell is compared with every other
    )


def model_spec(spec: RunSpec) -> RunSpec:
    """Turn a run into the comparison that `fit` makes."""
    shown, tuned_for = spec.presentation, {cell.tune_metric for cell in spec.cells}
    if shown.metric and find_metric(shown.metric).function is None:
        raise InputError(f"fit keeps the best by the first metric, which cannot be {shown.metric}.")
    cells = tuple(_tuned_for_a_model(cell, shown.metric) for cell in spec.cells)
    if shown.metric is None and len(tuned_for) == 1:
        shown = shown.with_metrics(tuned_for.pop())
    return replace(spec, cells=cells, presentation=shown, probabilities=True, makes_model=True)
