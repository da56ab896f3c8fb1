"""Fit a saved model again from its training table and its recipe.

The *recipe* has the unfitted steps as plain data, under names that later releases will still have.
`building.py` writes it and the table when a model is made. `folder.py` calls `refit` if the saved
pipeline cannot be used, as under another version of a library.
"""

import inspect
import io
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline
from threadpoolctl import threadpool_limits

from ornc_bench.common.errors import InputError
from ornc_bench.config.method import Method
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.classifier import TableClassifier, isolated_global_state
from ornc_bench.learning.learner import Learner
from ornc_bench.models.card import Card
from ornc_bench.models.trust import import_trusted, is_known, public_path

# A pipeline's cache folder holds pickles, which a refit must never open.
_NEVER_SET = "memory"
_CONTAINERS: dict[str, Any] = {"_tuple_": tuple, "_array_": np.array, "_items_": dict}


def _changed_parameters(estimator: Any) -> dict[str, Any]:
    """Return the estimator's parameters that differ from their defaults, except for `memory`.

    The defaults are left out since a later version may rename or drop them.
    """
    signature = inspect.signature(type(estimator)).parameters
    return {
        name: value
        for name, value in estimator.get_params(deep=False).items()
        if name != _NEVER_SET
        and not (name in signature and repr(signature[name].default) == repr(value))
    }


def _describe(value: Any) -> Any:
    """Convert an estimator or a parameter's value to the plain data of a recipe, at any depth.

    What YAML lacks becomes a dictionary with a marker: the tuple (1, 2) is ``{"_tuple_": [1, 2]}``,
    and SVC(C=10) is ``{"_target_": "sklearn.svm.SVC", "C": 10}``. It raises ValueError for a
    value with no such form, such as a lambda.
    """
    if isinstance(value, np.generic):
        return value.item()
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, list):
        return [_describe(each) for each in value]
    if isinstance(value, tuple):
        return {"_tuple_": _describe(list(value))}
    if isinstance(value, np.ndarray):
        return {"_array_": _describe(value.tolist())}
    if isinstance(value, dict):
        return {"_items_": [_describe(list(pair)) for pair in value.items()]}
    if isinstance(value, partial):
        return {"_partial_": _describe([value.func, list(value.args), value.keywords])}
    if callable(value) and hasattr(value, "__name__"):
        return {"_name_": public_path(value)}
    if hasattr(value, "get_params"):
        parameters = {name: _describe(each) for name, each in _changed_parameters(value).items()}
        return {"_target_": public_path(type(value)), **parameters}
    raise ValueError(f"A recipe cannot hold {type(value).__name__}.")


def write_recipe(steps: Sequence[Any]) -> list[Any] | None:
    """Return the steps as plain data, or None if one holds something nameless, such as a lambda."""
    try:
        return [_describe(step) for step in steps]
    except ValueError:
        return None


def names_in_recipe(recipe: Any) -> set[str]:
    """Return the unknown import paths in a recipe, which the user must trust for a refit."""
    if not isinstance(recipe, list | dict):
        return set()
    entries = recipe if isinstance(recipe, dict) else dict(enumerate(recipe))
    named = {entries[key] for key in entries.keys() & {"_target_", "_name_"}}
    return {name for name in named if not is_known(name)}.union(
        *map(names_in_recipe, entries.values())
    )


def _build(recipe: Any, trusted: Collection[str]) -> Any:
    """Rebuild the unfitted objects that a recipe describes.

    It raises `Untrusted` for a class or function that is neither known nor in `trusted`. It never
    sets a parameter `memory`: that is dropped from an estimator, and refused in a search's grid.
    """
    if isinstance(recipe, list):
        return [_build(each, trusted) for each in recipe]
    if not isinstance(recipe, dict):
        return recipe
    parts = {key: _build(each, trusted) for key, each in recipe.items() if key != _NEVER_SET}
    if "_target_" in parts:
        return import_trusted(parts.pop("_target_"), trusted)(**parts)
    ((kind, content),) = parts.items()
    if kind == "_items_" and any(str(key).split("__")[-1] == _NEVER_SET for key, _ in content):
        raise InputError(f"A recipe may not set {_NEVER_SET}, not even through a search.")
    if kind == "_name_":
        return import_trusted(content, trusted)
    if kind == "_partial_":
        return partial(content[0], *content[1], **content[2])
    return _CONTAINERS[kind](content)


# The spaces keep these apart from the features, whose names are trimmed.
_BY_ROW = {"y": " rank ", "groups": " group ", "times": " time ", "weights": " weight "}


def table_bytes(data: Dataset) -> bytes:
    """Return the features as Parquet, together with the ranks and any groups, times and weights."""
    arrays = {name: getattr(data, field) for field, name in _BY_ROW.items()}
    return bytes(data.X.assign(**{k: v for k, v in arrays.items() if v is not None}).to_parquet())


def read_table(card: Card, content: bytes) -> Dataset:
    """Rebuild the training data from what `table_bytes` wrote, with the card's schema."""
    frame, schema = pd.read_parquet(io.BytesIO(content)), card.schema
    by_row = {field: frame.pop(name).to_numpy() for field, name in _BY_ROW.items() if name in frame}
    for column in schema.features("category"):
        levels = None if column.unlisted else column.levels
        frame[column.name] = pd.Categorical(
            frame[column.name].astype(object), levels, column.ordered
        )
    problem = "" if schema.ordered else "The labels have no order."
    return Dataset(
        frame, classes=np.array(schema.labels), order_problem=problem, schema=schema, **by_row
    )


def refit(card: Card, table: bytes, trusted: Collection[str]) -> TableClassifier:
    """Return a classifier that is fitted on the stored table by the card's recipe.

    It keeps the saved parameters and makes no new search. Its calibration and ranges are fitted
    anew.
    """
    steps = [(f"step{place}", step) for place, step in enumerate(_build(card.steps, trusted))]
    task = "ordinal" if card.folds["ordinal"] else "nominal"
    method = Method(Pipeline(steps), task=task, takes_frame=card.takes_frame)
    learner, classifier = Learner(method, n_folds=card.folds["count"]), TableClassifier(card.method)
    with threadpool_limits(1), isolated_global_state():
        classifier.fit_typed(learner, read_table(card, table), card.config["seed"])
    return classifier
