"""A tree of config values that knows where each came from, and resolves ``${...}`` last.

`library.py` reads each file into a `Tree`, `sweeps.py` joins those, and `cells.py` sets the
overrides and resolves the result. The origins decide which source wins, and `--cfg job` shows them.
The values are plain dicts, and OmegaConf is used only to resolve.
"""

import copy
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hydra.core.utils import setup_globals
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ornc_bench.common.errors import InputError
from ornc_bench.common.text import DEEPEST
from ornc_bench.config.overrides import AsTyped, Removal, Verbatim

_REFERENCE = re.compile(r"\$\{\s*(\.*)([\w.]+)")
_MISSING = "???"  # in a file, a value that the user must give
_MOST_REFERENCES = 1000  # that are followed for one key
# One cache for all trees, so that ${now:...} is the same in every cell of a run.
ResolverCache = dict[str, Any]


class Origin(NamedTuple):
    """Where a config value came from. `is_override` marks a layer's, as opposed to a file's own."""

    source: str  # a file's name, or "command line"
    by_user: bool
    strength: int = 0  # a later file of a `defaults` list, or a later layer, is stronger
    is_override: bool = False


def leaves(values: Mapping[Any, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each dotted key with its value, so that {"a": {"b": 1}} gives ("a.b", 1).

    A list is one value, and so is an empty mapping.
    """
    for key, value in values.items():
        if isinstance(value, Mapping) and value:
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _find_texts(value: Any) -> Iterator[str]:
    """Yield every string in a value, at any depth of its lists and mappings."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _find_texts(each)


def needs_resolving(value: Any) -> bool:
    """Say whether a value holds a ``${...}`` or a ``???`` at any depth."""
    return any("${" in text or text == _MISSING for text in _find_texts(value))


def _make_plain(value: Any, *, escape: bool) -> Any:
    """Copy a value, with each `AsTyped` or `Verbatim` text in it turned into a plain string.

    With `escape`, any ``${`` in those is escaped, so that OmegaConf leaves it as it is.
    """
    if isinstance(value, Mapping):
        return {key: _make_plain(each, escape=escape) for key, each in value.items()}
    if isinstance(value, list):
        return [_make_plain(each, escape=escape) for each in value]
    if isinstance(value, AsTyped | Verbatim):
        return re.sub(r"(\\*)\$\{", r"\1\1\\${", value) if escape else str(value)
    return value


def _list_references(key: str, value: Any) -> Iterator[str]:
    """Yield the dotted key behind each ``${...}`` in a key's value.

    Leading dots are relative to `key`, so ``${.C}`` in method.lam gives "method.C".
    """
    for text in _find_texts(value):
        for dots, name in _REFERENCE.findall(text):
            yield ".".join([*(key.split(".")[: -len(dots)] if dots else []), name])


def _check_references(values: Mapping[Any, Any]) -> None:
    """Refuse a key that leads to too many references, counting those that they lead to in turn.

    References can multiply, and OmegaConf follows each anew, so ten levels take for ever.
    """
    names_in = {k: names for k, v in leaves(values) if (names := list(_list_references(k, v)))}
    for first in names_in:
        waiting, n_followed = Counter([first]), 0
        for _ in range(DEEPEST):  # a circle is OmegaConf's to report
            following = Counter[str]()
            for key, count in waiting.items():
                for name in names_in[key]:
                    n_followed += count
                    following.update({other: count for other in names_in if is_within(other, name)})
            waiting = following
        if n_followed > _MOST_REFERENCES:
            raise InputError(f"{first} leads to more than {_MOST_REFERENCES} references.")


def is_within(key: str, parent: str) -> bool:
    """Say whether a dotted key is `parent` itself or lies under it, as "a.b" does under "a"."""
    return f"{key}.".startswith(f"{parent}.")


@dataclass
class Tree:
    """Nested config `values`, with the origin of each leaf by its dotted key."""

    values: dict[str, Any] = field(default_factory=dict)
    origins: dict[str, Origin] = field(default_factory=dict)

    def copy(self) -> "Tree":
        """Return a deep copy, which can be changed freely."""
        return Tree(copy.deepcopy(self.values), dict(self.origins))

    def graft(self, key: str, branch: "Tree") -> None:
        """Put a copy of another tree, with its origins, under a key at the top of this one."""
        self.values[key] = copy.deepcopy(branch.values)
        self.origins |= {f"{key}.{name}": origin for name, origin in branch.origins.items()}

    def origins_within(self, parent: str) -> dict[str, Origin]:
        """Return the origins of the keys under `parent`, by their names relative to it."""
        prefix = f"{parent}."
        return {k.removeprefix(prefix): v for k, v in self.origins.items() if k.startswith(prefix)}

    def has(self, key: str) -> bool:
        """Say whether some source has set this dotted key, or any key under it."""
        return any(is_within(leaf, key) for leaf in self.origins)

    def set(self, key: str, value: Any, origin: Origin) -> None:
        """Set a dotted key as Hydra would: a mapping merges into a mapping, and all else replaces.

        Missing parents are made. The value `REMOVED` deletes the key.
        """
        *parents, name = key.split(".")
        node = self.values
        for parent in parents:
            if not isinstance(node.get(parent), dict):
                if value is Removal.REMOVED:
                    return
                node[parent] = {}
            node = node[parent]
        if isinstance(value, dict) and isinstance(node.get(name), dict):
            node[name] = merge_mappings(node[name], value)
        else:
            self.origins = {k: v for k, v in self.origins.items() if not is_within(k, key)}
            if value is Removal.REMOVED:
                node.pop(name, None)
                return
            node[name] = copy.deepcopy(value)
        self.origins |= {leaf: origin for leaf, _ in leaves({key: value})}

    def references(self) -> dict[str, str]:
        """Map each key that a ``${...}`` names to a key that names it."""
        return {
            name: key for key, value in leaves(self.values) for name in _list_references(key, value)
        }

    def resolve(self, cache: ResolverCache, only: str | None = None) -> Any:
        """Return the values, or those under the key `only`, with every ``${...}`` replaced.

        The tree stays as it is. `cache` keeps the results of resolvers such as ``${now:...}``
        between calls. Raise `InputError` for a reference that fails, or a ``???`` with no value.
        """
        wanted = self.values if only is None else self.values[only]
        if not needs_resolving(wanted):
            return _make_plain(wanted, escape=False)
        _check_references(self.values)
        if not OmegaConf.has_resolver("now"):
            setup_globals()  # Hydra's resolvers, such as ${now:%Y}
        try:
            root = OmegaConf.create(_make_plain(self.values, escape=True))
            OmegaConf.get_cache(root).update(cache)
            self._resolve_typed_text(root)
            node = root if only is None else root[only]
            if OmegaConf.is_config(node):
                node = OmegaConf.to_container(node, resolve=True, throw_on_missing=True)
        except OmegaConfBaseException as error:
            raise self._explain(error) from None
        cache.update(OmegaConf.get_cache(root))
        return node

    def _resolve_typed_text(self, root: DictConfig) -> None:
        """Resolve each `AsTyped` text within `root`, and leave it as typed if that fails."""
        for key, text in leaves(self.values):
            if isinstance(text, AsTyped) and "${" in text:
                try:
                    OmegaConf.update(root, key, str(text))
                    value = OmegaConf.select(root, key)
                except OmegaConfBaseException:
                    value = text
                OmegaConf.update(root, key, _make_plain(Verbatim(value), escape=True))

    def _explain(self, error: OmegaConfBaseException) -> InputError:
        """Turn OmegaConf's error into one for the user, which names any ``???`` before all else."""
        key, problem = str(error.full_key), str(error).splitlines()[0]
        values = dict(leaves(self.values))
        unset = [name for name, value in values.items() if value == _MISSING]
        if unset:
            return InputError(f"{unset[0]} is ??? and needs a value: add {unset[0]}=VALUE.")
        source = f" ({self.origins[key].source})" if key in self.origins else ""
        return InputError(f"Cannot resolve {key}{source}: {problem}.")


def merge_mappings(base: dict[Any, Any], changes: Mapping[Any, Any]) -> dict[Any, Any]:
    """Return `base` with `changes` laid over it: mappings merge, and anything else replaces."""
    result = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merge_mappings(base[key], value) if both else copy.deepcopy(value)
    return result
