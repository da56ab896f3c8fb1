"""Unfitted estimators as plain data for YAML, under names that later releases will still have."""

import inspect
import sys
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

import numpy as np

from ornc_bench.common.errors import InputError
from ornc_bench.models.trust import resolved

# A pipeline's cache folder holds pickles, which a refit must never open.
_NEVER_SET = "memory"
_CONTAINERS: dict[str, Any] = {"_tuple_": tuple, "_array_": np.array, "_items_": dict}


class _Indescribable(Exception):
    pass


def _public_path(named: Any) -> str:
    """From the highest module that exports it."""
    module, name = getattr(named, "__module__", None) or "", named.__name__
    parts = module.split(".")
    for parent in (".".join(parts[:depth]) for depth in range(1, len(parts) + 1)):
        if getattr(sys.modules.get(parent), name, None) is named:
            return f"{parent}.{name}"
    raise _Indescribable


def _changed_parameters(estimator: Any) -> dict[str, Any]:
    """A default is left out, since a later version may rename or drop it."""
    signature = inspect.signature(type(estimator)).parameters
    return {
        name: value
        for name, value in estimator.get_params(deep=False).items()
        if name != _NEVER_SET
        and not (name in signature and repr(signature[name].default) == repr(value))
    }


def _described(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, list):
        return [_described(each) for each in value]
    if isinstance(value, tuple):
        return {"_tuple_": _described(list(value))}
    if isinstance(value, np.ndarray):
        return {"_array_": _described(value.tolist())}
    if isinstance(value, dict):
        return {"_items_": [_described(list(pair)) for pair in value.items()]}
    if isinstance(value, partial):
        return {"_partial_": _described([value.func, list(value.args), value.keywords])}
    if callable(value) and hasattr(value, "__name__"):
        return {"_name_": _public_path(value)}
    if hasattr(value, "get_params"):
        parameters = {name: _described(each) for name, each in _changed_parameters(value).items()}
        return {"_target_": _public_path(type(value)), **parameters}
    raise _Indescribable


def recipe_of(steps: Sequence[Any]) -> list[Any] | None:
    """None if a step holds something that has no name to import, such as a lambda."""
    try:
        return [_described(step) for step in steps]
    except _Indescribable:
        return None


def built(recipe: Any, trusted: Collection[str]) -> Any:
    if isinstance(recipe, list):
        return [built(each, trusted) for each in recipe]
    if not isinstance(recipe, dict):
        return recipe
    parts = {key: built(each, trusted) for key, each in recipe.items() if key != _NEVER_SET}
    if "_target_" in parts:
        return resolved(parts.pop("_target_"), trusted)(**parts)
    ((kind, content),) = parts.items()
    if kind == "_items_" and any(str(key).split("__")[-1] == _NEVER_SET for key, _ in content):
        raise InputError(f"A recipe may not set {_NEVER_SET}, not even through a search.")
    if kind == "_name_":
        return resolved(content, trusted)
    if kind == "_partial_":
        return partial(content[0], *content[1], **content[2])
    return _CONTAINERS[kind](content)
