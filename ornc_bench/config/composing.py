"""Compose one YAML file with its `defaults` list as Hydra does, and leave ``${...}`` for later.

Hydra's own `compose` needs its global state, which an application around us may hold. It also
forgets which file set a value.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from io import StringIO
from pathlib import Path
from posixpath import dirname, join
from typing import Any, NamedTuple

import yaml
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ornc_bench.common.errors import InputError, one_line
from ornc_bench.config.tree import Origin, Tree, leaves, merged

_SELF, _GLOBAL = "_self_", "_global_"
_PACKAGE_LINE = re.compile(r"\s*#\s*@package\s+(\S+)")
_NAME_KEYS = {
    *("target", "group", "time", "weight"),
    *("order", "missing", "drop", "categorical", "as_is"),
}


class _Default(NamedTuple):
    """An entry of a `defaults` list: ``NAME`` or ``GROUP: NAME``, either with ``@PACKAGE``."""

    group: str
    choice: Any  # a name, a list of names, or None
    package: str | None
    keywords: Sequence[str]  # "optional" and "override"

    @classmethod
    def parsed(cls, entry: Any, path: str) -> "_Default":
        if isinstance(entry, str):
            name, has_package, package = entry.partition("@")
            return cls(dirname(name), name.split("/")[-1], package if has_package else None, ())
        if not (isinstance(entry, dict) and len(entry) == 1):
            raise InputError(f"The defaults of {path}.yaml hold {entry}, not NAME or GROUP: NAME.")
        ((key, choice),) = entry.items()
        *keywords, place = str(key).split(" ")
        group, has_package, package = place.partition("@")
        return cls(group, choice, package if has_package else None, keywords)

    def folder(self, beside: str) -> str:
        """Return the folder of its files, for an entry in the file `beside`."""
        return join(dirname(beside), self.group).strip("/")

    def package_within(self, parent: Sequence[str]) -> list[str]:
        own = self.group.split("/") if self.package is None else self.package.split(".")
        names = [name for name in (*parent, *own) if name not in ("", "_here_")]
        return names[len(names) - names[::-1].index(_GLOBAL) :] if _GLOBAL in names else names


class _File(NamedTuple):
    path: str  # within its folder, with no ending
    by_user: bool
    text: str
    values: dict[str, Any]
    defaults: list[_Default]

    @property
    def package(self) -> str | None:
        """What a ``# @package`` line at its top names."""
        return found[1] if (found := _PACKAGE_LINE.match(self.text)) else None

    def values_as_spelled(self, *, is_dataset: bool) -> dict[str, Any]:
        """Return its values, with the user's names of columns and labels as they are written."""
        own = self.values if is_dataset else self.values.get("dataset")
        if not (self.by_user and isinstance(own, dict) and (keys := own.keys() & _NAME_KEYS)):
            return self.values
        texts = yaml.load(self.text, yaml.BaseLoader)
        texts = texts if is_dataset else texts["dataset"]
        own = own | {key: _as_spelled(own[key], texts[key]) for key in keys & texts.keys()}
        return own if is_dataset else self.values | {"dataset": own}


def _as_spelled(value: Any, text: Any) -> Any:
    """Undo YAML's reading of `no` as false and of `010` as 8. `text` has the same with no types."""
    if isinstance(value, list):
        return [_as_spelled("" if v is None else v, t) for v, t in zip(value, text, strict=True)]
    if isinstance(value, dict):
        return {key: _as_spelled(v, text[key]) for v, key in zip(value.values(), text, strict=True)}
    return value if value is None or str(value) == text else text


def _read(file: Path, path: str, *, by_user: bool) -> _File:
    try:
        text = file.read_text(encoding="utf-8-sig")
        contents = OmegaConf.to_container(OmegaConf.load(StringIO(text)), resolve=False)
    except (OmegaConfBaseException, yaml.YAMLError, ValueError, OSError) as error:
        raise InputError(f"Cannot read {path}.yaml: {one_line(error)}") from None
    if not isinstance(contents, dict):
        raise InputError(f"{path}.yaml must hold keys with values.")
    values = {str(key): value for key, value in contents.items()}
    if not isinstance(entries := values.pop("defaults", None) or [], list):
        raise InputError(f"defaults in {path}.yaml must be a list, as in [NAME, {_SELF}].")
    entries = entries if _SELF in entries else [*entries, _SELF]
    return _File(path, by_user, text, values, [_Default.parsed(each, path) for each in entries])


class Composer:
    """Reads from `own_folders` first, and then from the built-in folder."""

    def __init__(self, own_folders: Sequence[Path], built_in: Path) -> None:
        self._folders = {**dict.fromkeys(own_folders, True), built_in: False}

    def compose(self, path: str) -> Tree:
        """The file's values under its group's name, or where its `@package` line puts them."""
        tree, root = Tree(), _Default.parsed(path, path)
        for strength, (file, package) in enumerate(self._parts(root, [], [""], {})):
            values = file.values_as_spelled(is_dataset=package == ["dataset"])
            for name in reversed(package):
                values = {name: values}
            origin = Origin(f"{file.path}.yaml", file.by_user, strength)
            tree.origins |= {key: origin for key, _ in leaves(values)}
            tree.values = merged(tree.values, values)
        tree.origins = {key: tree.origins[key] for key, _ in leaves(tree.values)}
        return tree

    def global_contents(self, path: str, within: Sequence[str] = ()) -> dict[str, Any] | None:
        """The dotted keys and the groups that a ``# @package _global_`` file sets, if it is one."""
        if (file := self._find(path, within)) is None or file.package != _GLOBAL:
            return None
        found: dict[str, Any] = {}
        for default in (each for each in file.defaults if each.choice != _SELF):
            if (group := default.group.strip("/")) not in ("", dirname(path)):
                found[group] = default.choice
                continue
            base = join(dirname(path), str(default.choice))
            if (inherited := self.global_contents(base, [*within, path])) is None:
                raise InputError(f"{path}.yaml needs {base}.yaml to be @package _global_ too.")
            found |= inherited
        values = file.values_as_spelled(is_dataset=False)
        dataset = values.get("dataset")
        # Its keys are columns, whose names may hold dots.
        if isinstance(dataset, dict) and "missing" in dataset:
            found["dataset.missing"] = dataset.pop("missing")
            if not dataset:
                del values["dataset"]
        return found | dict(leaves(values))

    def _find(self, path: str, within: Sequence[str]) -> _File | None:
        if path in within:
            raise InputError(f"{path}.yaml builds on itself. Give your file a name of its own.")
        for folder, by_user in self._folders.items():
            if (file := folder / f"{path}.yaml").is_file():
                return _read(file, path, by_user=by_user)
        return None

    def _parts(
        self,
        default: _Default,
        parent: Sequence[str],
        within: Sequence[str],
        overrides: Mapping[tuple[str, ...], Any],
    ) -> Iterator[tuple[_File, list[str]]]:
        """Yield the files behind an entry of the last file in `within`, each with its package."""
        folder, package = default.folder(within[-1]), default.package_within(parent)
        choice = (
            overrides.get((folder, *package), default.choice) if default.group else default.choice
        )
        for name in [] if choice is None else choice if isinstance(choice, list) else [choice]:
            path = join(folder, str(name).removesuffix(".yaml"))
            if (file := self._find(path, within)) is None:
                if "optional" in default.keywords:
                    continue
                raise InputError(f"{within[-1]}.yaml builds on {path}.yaml, which does not exist.")
            own = package
            if default.package is None and file.package not in (None, "_group_"):
                own = default._replace(package=file.package).package_within([])
            changed = {
                (each.folder(path), *each.package_within(own)): each.choice
                for each in file.defaults
                if "override" in each.keywords
            }
            for each in file.defaults:
                if each.choice == _SELF:
                    yield file, own
                elif "override" not in each.keywords:
                    yield from self._parts(each, own, [*within, path], changed | dict(overrides))
