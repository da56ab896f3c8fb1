"""Decide which settings reach a cell.

From weakest to strongest: the groups' files, what the data set brings, the experiment, its row and
the command line. But a built-in data set never overrides what a user wrote in a file. A setting
applies to every cell that has its key.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ornc_bench.config.overrides import Removal, Settings
from ornc_bench.config.tree import Origin, Tree, leaves

_FIRST_STRENGTH = 1000  # above any file's


@dataclass(frozen=True)
class Layer:
    settings: Settings
    source: str
    by_user: bool
    yields_to_files: bool = False


@dataclass(frozen=True)
class Setting:
    values: list[Any]
    origin: Origin


def _parameter_name(key: str) -> str:
    return key.replace("__", ".").rsplit(".", 1)[-1]


def _names_within(key: str, value: Any) -> Iterator[str]:
    yield _parameter_name(key)
    for item in value if isinstance(value, list) else []:
        for inner in leaves(item) if isinstance(item, dict) else []:
            yield from _names_within(*inner)


def written_by_user(files: Tree) -> set[str]:
    """``GROUP.NAME`` for each parameter that a user's file fixes or searches, at any depth."""
    return {
        f"{key.split('.')[0]}.{name}"
        for key, value in leaves(files.values)
        if key in files.origins and files.origins[key].by_user and ".search_" not in key
        for name in _names_within(key, value)
    }


def choose_kernels(method: Mapping[str, Any], layers: Sequence[Layer]) -> list[Any] | None:
    """The kernels to run a method with, or None if it takes none.

    A method whose file says nothing of kernels gets one only if the user alone asks for it.
    """
    takes = method.get("takes_kernel", True if "default_kernel" in method else None)
    asking = [layer for layer in layers if "kernel" in layer.settings]
    if takes is None:
        takes = bool(asking) and all(layer.by_user for layer in asking)
    if not takes or method.get("baseline"):
        return None
    return asking[-1].settings["kernel"] if asking else [method.get("default_kernel", "linear")]


def applicable(
    layers: Sequence[Layer],
    protocol: str,
    files: Tree,
    keys: Collection[str],
    kept: Collection[str],
) -> dict[str, Setting]:
    """The strongest setting for each of a cell's keys. `kept` is what the user's files set."""
    found: dict[str, Setting] = {}
    protocols: list[Any] = []
    for strength, layer in enumerate(layers, _FIRST_STRENGTH):
        # A size or a number of trials belongs to the protocol that it was set for.
        protocols = layer.settings.get("protocol", protocols)
        for key, values in layer.settings.items():
            if key.startswith("protocol.") and protocol not in protocols:
                continue
            if layer.yields_to_files and key in kept:
                continue
            if values == [Removal.REMOVED]:
                applies = key in found or ("." in key and files.has(key))
            else:
                applies = key in keys
            if applies:
                found[key] = Setting(values, Origin(layer.source, layer.by_user, strength, True))
    return found
