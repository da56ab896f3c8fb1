"""Turn a cell of the config into the `Learner` that tunes and fits its method.

`runs/plan.py` takes `learner_for` for a run's trials, and `models/building.py` takes
`final_learner_for` for the model that is kept. `TableClassifier.fit` has no cell, so
`learner_from_keys` first composes one from its parameters.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError, listed
from ornc_bench.config.specs import Cell
from ornc_bench.learning.learner import Learner
from ornc_bench.learning.metrics import Metric, find_metric, proper_score, tuning_metric

_OWN_METHOD = "estimator"  # the name that the config gives an estimator in `method`
# How the keys of `parameters` may begin.
_KEYS = ("method.", "kernel.", "preprocess.", "protocol.cv", "protocol.search", "protocol.budget")


def metric_of(cell: Cell, name: str) -> Metric:
    """Return the metric of this name as the cell's run has it: with its costs, or as its own."""
    return find_metric(name, cell.costs, cell.own_metrics)


def learner_for(cell: Cell) -> Learner:
    """Return the learner of a cell's trials, with the cell's metric, inner folds and search."""
    return Learner(
        cell.recipe,
        metric_of(cell, tuning_metric(cell.tune_metric, cell.recipe.task)),
        cell.protocol.cv,
        cell.protocol.search,
        cell.protocol.budget,
        by_person=bool(cell.protocol.options.get("by_person")),
        # A penalty that is chosen by chance would move the probabilities with the seed.
        prefers_first_candidate=cell.uses_default_metric and cell.is_plain_regression,
        penalises_label_loss=cell.uses_default_metric and cell.costs is None,
    )


def final_learner_for(cell: Cell) -> Learner:
    """Return the learner of a model that is kept, which is that of the trials with no halving.

    The model is tuned only once, so it can afford to score each candidate on every fold.
    """
    learner = learner_for(cell)
    return replace(learner, strategy="staged") if learner.strategy == "halving" else learner


def tune_for_probabilities(cell: Cell, named: str | None = None) -> Cell:
    """Return a copy of the cell that is tuned for a proper score, unless the user named a metric.

    The cell's own `tune_metric` comes first, and then `named`, which is the metric that the run
    shows. The default is a proper score because errors of whole ranks hardly tell good
    probabilities from poor ones. Costs are such errors too, so a `named` "cost" is ignored.
    """
    named = cell.tune_metric or (None if named == "cost" else named)
    metric = named or proper_score(cell.recipe.task)
    config = {**cell.config, "tune_metric": metric}
    return replace(cell, tune_metric=metric, config=config, uses_default_metric=not named)


def _as_config_value(value: Any) -> Any:
    """Convert arrays, DataFrames, tuples and NumPy scalars to plain Python data, at any depth."""
    if isinstance(value, np.generic | np.ndarray | pd.DataFrame):
        return np.asarray(value).tolist()
    if isinstance(value, Mapping):
        return {key: _as_config_value(each) for key, each in value.items()}
    is_sequence = isinstance(value, list | tuple | range)
    return [_as_config_value(each) for each in value] if is_sequence else value


def learner_from_keys(
    method: Any, named: Mapping[str, Any], parameters: Mapping[str, Any]
) -> Learner:
    """Build the learner that `ornc-bench fit` would use for this method on a user's file.

    `method` is a method's name or an estimator. `named` and `parameters` both map config keys to
    values. In `named`, None means "not given". `parameters` are the user's own and take precedence,
    and a key there that is not about the method or its tuning raises InputError.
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
