"""Decide how a cell's method is tuned: in a run's trial, and for a model that is kept."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError, listed
from ornc_bench.config.specs import Cell
from ornc_bench.learning.learner import Learner
from ornc_bench.learning.metrics import proper_score, tuning_metric

_OWN_METHOD = "estimator"  # the name that the config gives an estimator in `method`
_KEYS = ("method.", "kernel.", "preprocess.", "protocol.cv", "protocol.search")  # of `parameters`


def learner_for(cell: Cell) -> Learner:
    return Learner(
        cell.recipe,
        tuning_metric(cell.tune_metric, cell.recipe.task),
        cell.protocol.cv,
        cell.protocol.search,
        by_person=bool(cell.protocol.options.get("by_person")),
        # A penalty that is chosen by chance would move the probabilities with the seed.
        prefers_first_candidate=cell.uses_default_metric and cell.is_plain_regression,
        penalises_label_loss=cell.uses_default_metric and cell.costs is None,
        costs=cell.costs if cell.tune_metric == "cost" else None,
    )


def final_learner_for(cell: Cell) -> Learner:
    """Return the learner of a model that is kept. It is tuned once, so it can afford every fold."""
    learner = learner_for(cell)
    return replace(learner, strategy="staged") if learner.strategy == "halving" else learner


def tune_for_probabilities(cell: Cell, named: str | None = None) -> Cell:
    """Tune the cell by a proper score unless a metric is named.

    Errors of whole ranks hardly tell good probabilities from poor ones. Costs are such errors too.
    """
    named = cell.tune_metric or (None if named == "cost" else named)
    metric = named or proper_score(cell.recipe.task)
    config = {**cell.config, "tune_metric": metric}
    return replace(cell, tune_metric=metric, config=config, uses_default_metric=not named)


def _as_config_value(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray | pd.DataFrame):
        return np.asarray(value).tolist()
    if isinstance(value, Mapping):
        return {key: _as_config_value(each) for key, each in value.items()}
    is_sequence = isinstance(value, list | tuple | range)
    return [_as_config_value(each) for each in value] if is_sequence else value


def learner_from_keys(
    method: Any, named: Mapping[str, Any], parameters: Mapping[str, Any]
) -> Learner:
    """Build the learner that `fit` would use for a user's file, given a method's name or estimator.

    `named` holds config keys whose value may be None for "not given". `parameters` are the user's.
    """
    from ornc_bench.config.run import read_run  # predicting needs no Hydra

    if strangers := [key for key in parameters if not str(key).startswith(_KEYS)]:
        raise InputError(f"parameters takes keys such as method.C, unlike {listed(strangers)}.")
    values = {key: value for key, value in named.items() if value is not None} | dict(parameters)
    values |= {"dataset": "file", "method": method if isinstance(method, str) else _OWN_METHOD}
    (cell,) = read_run(
        [],
        values={key: _as_config_value(value) for key, value in values.items()},
        estimators=None if isinstance(method, str) else {_OWN_METHOD: method},
    ).cells
    return final_learner_for(tune_for_probabilities(cell))
