"""Import and call a function that a YAML file names in `_target_`, with its keys as arguments.

`data/load.py` does that for loaders, and `runs/splitters.py` for splitters. A mistake in the file
becomes an `InputError`, whose message names the file by the argument `where`.
"""

import inspect
import pkgutil
from collections.abc import Callable, Collection, Mapping
from typing import Any

from ornc_bench.common.errors import InputError, unknown


def import_target(target: str, where: str) -> Callable[..., Any]:
    """Import the function or class at a dotted path, or raise an `InputError` about `where`."""
    try:
        found: Callable[..., Any] = pkgutil.resolve_name(target)
    except Exception as error:  # importing the user's module can raise anything
        raise InputError(f"{where}: cannot import {target}: {error}") from None
    return found


def list_argument_names(function: Callable[..., Any]) -> list[str]:
    """List the names of a function's arguments, but for any ``**kwargs``."""
    parameters = inspect.signature(function).parameters.values()
    return [each.name for each in parameters if each.kind != each.VAR_KEYWORD]


def accepted(function: Callable[..., Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """Keep the options that the function has arguments for: all, if it takes ``**kwargs``."""
    parameters = inspect.signature(function).parameters
    takes_any = any(each.kind == each.VAR_KEYWORD for each in parameters.values())
    return {key: value for key, value in options.items() if takes_any or key in parameters}


def check_used(keys: Collection[str], used: Collection[str], where: str) -> None:
    """Raise an `InputError` about `where` for the first of `keys` that is not among the `used`."""
    for key in keys:
        if key not in used:
            raise unknown(f"key in {where}:", key, used)


def call(function: Callable[..., Any], arguments: Mapping[str, Any], where: str) -> Any:
    """Call a function with keyword arguments. Raise `InputError` if its signature refuses them."""
    try:
        inspect.signature(function).bind(**arguments)
    except TypeError as error:
        raise InputError(f"{where}: {error}.") from None
    return function(**arguments)
