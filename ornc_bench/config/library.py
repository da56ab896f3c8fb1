"""Find the YAML files of each group and the user's modules, and compose a file as Hydra does.

The rest of `config/` asks a `Library` for an option by its group and name, and gets a `Tree`. To
*compose* a file is to merge it with those in its `defaults` list. A file's *package* is, as in
Hydra, the path of keys under which its values go. Any ``${...}`` is left for later.

Hydra's own `compose` needs its global state, which an application around us may hold. It also
forgets which file set a value.
"""

import importlib
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import StringIO
from pathlib import Path
from posixpath import dirname, join
from typing import Any, NamedTuple

import yaml
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ornc_bench.common.errors import InputError, one_line, unknown
from ornc_bench.common.paths import shipped, user_path
from ornc_bench.common.plain_yaml import check_yaml
from ornc_bench.config.tree import Origin, ResolverCache, Tree, leaves, merge_mappings

_SELF = "_self_"  # in a `defaults` list, where the file's own values are merged
_GLOBAL = "_global_"  # the package at the root of the config
_PACKAGE_LINE = re.compile(r"\s*#\s*@package\s+(\S+)")
# A data set's keys whose values are the user's own names or labels, and so are read as written.
_NAME_KEYS = {
    *("target", "group", "time", "weight", "image", "image_folder"),
    *("order", "missing", "drop", "categorical", "text", "as_is"),
}


class _Default(NamedTuple):
    """An entry of a `defaults` list: ``NAME`` or ``GROUP: NAME``, either with ``@PACKAGE``."""

    group: str
    choice: Any  # a name, a list of names, or None
    package: str | None
    keywords: Sequence[str]  # "optional" and "override"

    @classmethod
    def parse(cls, entry: Any, path: str) -> "_Default":
        """Parse an entry of the `defaults` in the file `path`, which an error then names."""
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
        """Return the path of keys under which its values go, given that of the file that lists it.

        Under ["method"], the entry ``kernel: rbf`` gives ["method", "kernel"], and
        ``kernel@inner: rbf`` gives ["method", "inner"]. `_global_` starts again from the root.
        """
        own = self.group.split("/") if self.package is None else self.package.split(".")
        names = [name for name in (*parent, *own) if name not in ("", "_here_")]
        return names[len(names) - names[::-1].index(_GLOBAL) :] if _GLOBAL in names else names


class _File(NamedTuple):
    """One YAML file as it was read, with its `defaults` list apart from its other values."""

    path: str  # within its folder, with no ending
    by_user: bool
    text: str
    values: dict[str, Any]
    defaults: list[_Default]

    @property
    def package(self) -> str | None:
        """What a ``# @package`` line at its top names, or None if it has none."""
        return found[1] if (found := _PACKAGE_LINE.match(self.text)) else None

    def values_as_spelled(self, *, is_dataset: bool) -> dict[str, Any]:
        """Return its values, with the user's names of columns and labels as they are written.

        `is_dataset` says that the whole file is a data set's. Otherwise the names are sought under
        its key `dataset`.
        """
        own = self.values if is_dataset else self.values.get("dataset")
        if not (self.by_user and isinstance(own, dict) and (keys := own.keys() & _NAME_KEYS)):
            return self.values
        texts = yaml.load(self.text, yaml.BaseLoader)
        texts = texts if is_dataset else texts["dataset"]
        own = own | {key: _respell(own[key], texts[key]) for key in keys & texts.keys()}
        return own if is_dataset else self.values | {"dataset": own}


def _respell(value: Any, text: Any) -> Any:
    """Return a value with its written text wherever YAML's reading would spell it otherwise.

    That undoes the reading of `no` as false and of `010` as 8. `text` is the same value, loaded
    with no types.
    """
    if isinstance(value, list):
        return [_respell("" if v is None else v, t) for v, t in zip(value, text, strict=True)]
    if isinstance(value, dict):
        return {key: _respell(v, text[key]) for v, key in zip(value.values(), text, strict=True)}
    return value if value is None or str(value) == text else text


@lru_cache(maxsize=256)  # a program's later runs read the same files again
def _parse(text: str) -> Any:
    """Check YAML text and load it with OmegaConf. The result is cached, so do not change it."""
    check_yaml(text)
    return OmegaConf.load(StringIO(text))


def _read_file(file: Path, path: str, *, by_user: bool) -> _File:
    """Read one YAML file, or raise `InputError`. `path` is its name, such as "method/pom".

    A `defaults` list that lacks `_self_` gets it at its end, so that the file's own values win.
    """
    try:
        text = file.read_text(encoding="utf-8-sig")
        contents = OmegaConf.to_container(_parse(text), resolve=False)
    except (OmegaConfBaseException, yaml.YAMLError, ValueError, OSError) as error:
        raise InputError(f"Cannot read {path}.yaml: {one_line(error)}") from None
    if not isinstance(contents, dict):
        raise InputError(f"{path}.yaml must hold keys with values.")
    values = {str(key): value for key, value in contents.items()}
    if not isinstance(entries := values.pop("defaults", None) or [], list):
        raise InputError(f"defaults in {path}.yaml must be a list, as in [NAME, {_SELF}].")
    entries = entries if _SELF in entries else [*entries, _SELF]
    return _File(path, by_user, text, values, [_Default.parse(each, path) for each in entries])


class Composer:
    """A reader of files with their `defaults`, which seeks each in the user's folders first."""

    def __init__(self, own_folders: Sequence[Path], built_in: Path) -> None:
        self._folders = {**dict.fromkeys(own_folders, True), built_in: False}

    def compose(self, path: str) -> Tree:
        """Merge a file, such as "method/pom", with those it builds on, and note each key's origin.

        Its values go under its group's name, or where `@package` puts them.
        """
        tree, root = Tree(), _Default.parse(path, path)
        for strength, (file, package) in enumerate(self._list_parts(root, [], [""], {})):
            values = file.values_as_spelled(is_dataset=package == ["dataset"])
            for name in reversed(package):
                values = {name: values}
            origin = Origin(f"{file.path}.yaml", file.by_user, strength)
            tree.origins |= {key: origin for key, _ in leaves(values)}
            tree.values = merge_mappings(tree.values, values)
        tree.origins = {key: tree.origins[key] for key, _ in leaves(tree.values)}
        return tree

    def global_contents(self, path: str, within: Sequence[str] = ()) -> dict[str, Any] | None:
        """Read the dotted keys and groups of a ``# @package _global_`` file; None for any other.

        A default such as ``override /method: pom`` becomes the key "method". A default in the
        file's own folder is read in the same way, and the file's values win over it. `within` lists
        the files that led here.
        """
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
        """Read the file from the first folder that has it, or return None.

        `within` lists the files that led here. Raise `InputError` if it is one of them.
        """
        if path in within:
            raise InputError(f"{path}.yaml builds on itself. Give your file a name of its own.")
        for folder, by_user in self._folders.items():
            if (file := folder / f"{path}.yaml").is_file():
                return _read_file(file, path, by_user=by_user)
        return None

    def _list_parts(
        self,
        default: _Default,
        parent: Sequence[str],
        within: Sequence[str],
        overrides: Mapping[tuple[str, ...], Any],
    ) -> Iterator[tuple[_File, list[str]]]:
        """Yield the files behind one entry of a `defaults` list, each with its package.

        They come in the order of merging, with the files that they build on in turn. `within` lists
        the files that led here, of which the last has the entry, and `parent` is that one's
        package. `overrides` has the choices of outer `override` entries, by folder and package.
        """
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
                    yield from self._list_parts(
                        each, own, [*within, path], changed | dict(overrides)
                    )


def _find_own_folder(config_dir: str | Path) -> Path:
    """Return the absolute path of `--config-dir`, or raise `InputError` if it is no folder."""
    folder = user_path(config_dir).resolve()
    if not folder.is_dir():
        raise InputError(f"--config-dir {config_dir} is not a folder.")
    return folder


def _check_has_target(group: str, name: str, values: Mapping[str, Any]) -> None:
    """Refuse a data set or a protocol that names no loader or splitter by `_target_`."""
    if group not in ("dataset", "protocol"):
        return
    key, base = ("loader", "file") if group == "dataset" else ("kind", "holdout")
    if key in values or "_target_" not in values:
        start = f"'defaults: [{values.get(key) or base}, _self_]'"
        instead = f", in place of '{key}'" if key in values else ""
        raise InputError(f"{group}/{name}.yaml needs {start} or a _target_{instead}.")


class Library:
    """The options of each group: live estimators, then `--config-dir`, then the built-in ones.

    Of those with one name, the first wins. A *live* estimator is an object that was given from
    Python in `estimators`, and counts as a method.
    """

    def __init__(
        self, config_dir: str | Path | None = None, estimators: Mapping[str, Any] | None = None
    ) -> None:
        self.estimators = dict(estimators or {})
        self.resolver_cache: ResolverCache = {}
        self._own = [] if config_dir is None else [_find_own_folder(config_dir)]
        self._built_in = shipped("conf")
        self._options: dict[tuple[str, str], Tree] = {}

    def names(self, group: str) -> list[str]:
        """List a group's options in sorted order, but for files whose names start with "_"."""
        folders = [*self._own, self._built_in]
        stems = {file.stem for each in folders for file in (each / group).glob("[!_]*.yaml")}
        return sorted(stems.union(self.estimators if group == "method" else ()))

    def is_own(self, group: str, name: str) -> bool:
        """Say whether the user's `--config-dir` has a file for this option."""
        return any((folder / group / f"{name}.yaml").exists() for folder in self._own)

    def root(self) -> dict[str, Any]:
        """Read the defaults of the keys outside the groups from config.yaml, into a new dict."""
        text = (self._built_in / "config.yaml").read_text(encoding="utf-8")
        root = OmegaConf.to_container(_parse(text), resolve=True)
        assert isinstance(root, dict)
        return {str(key): None if value == "" else value for key, value in root.items()}

    def option(self, group: str, name: Any) -> Tree:
        """Return one option, composed with its `defaults` list, with keys relative to its group.

        It is cached, so the caller must not change it. Raise `InputError` for an unknown name or a
        bad file.
        """
        if (group, str(name)) not in self._options:
            self._options[group, str(name)] = self._read(group, name)
        return self._options[group, str(name)]

    def global_contents(self, group: str, name: Any) -> dict[str, Any] | None:
        """Return an option's dotted keys if its file is ``# @package _global_``, and else None."""
        return self._find_composer(group, name).global_contents(f"{group}/{name}")

    def _find_composer(self, group: str, name: Any) -> Composer:
        """Return the composer for an option. Raise `InputError` if the group lacks it."""
        if name not in self.names(group):
            if self._own and (self._own[0] / f"{name}.yaml").exists():
                raise InputError(f"Move {name}.yaml into the folder {self._own[0] / group}.")
            raise unknown(group, str(name), self.names(group))
        # A user's file can build on ours, and cannot change what ours build on.
        return Composer(self._own if self.is_own(group, name) else [], self._built_in)

    def _read(self, group: str, name: Any) -> Tree:
        """Compose an option. Refuse it if it sets another group's keys or lacks a needed target.

        A live estimator has no file, and gets only its name as a label.
        """
        if group == "method" and isinstance(name, str) and name in self.estimators:
            return Tree({"label": name}, {"label": Origin("estimators=", by_user=True)})
        composed = self._find_composer(group, name).compose(f"{group}/{name}")
        for key, origin in composed.origins.items():
            if key.split(".")[0] != group:
                raise InputError(
                    f"{origin.source} sets {key}, but a file in {group}/ can only set its own "
                    "group's keys. Put it in an experiment, or on the command line."
                )
        values = composed.values.get(group, {})
        if not isinstance(values, dict):
            raise InputError(f"{group}/{name}.yaml must hold keys with values.")
        _check_has_target(group, name, values)
        return Tree(values, composed.origins_within(group))

    def resolve(self, group: str, value: Any, file: Tree) -> Any:
        """Resolve the ``${...}`` in a value if its own `file` is enough, or else leave it."""
        tree = Tree({group: file.values, "value": value})
        try:
            return tree.resolve(self.resolver_cache, only="value")
        except InputError:
            return value


def _lies_in(module_name: str, folders: list[Path]) -> bool:
    """Tell whether the module, or its package, was found directly in one of the folders."""
    spec = getattr(sys.modules.get(module_name.split(".")[0]), "__spec__", None)
    places = spec and (spec.submodule_search_locations or [spec.origin or ""])
    return any(Path(place).parent in folders for place in places or [])


@contextmanager
def user_import_path(config_dir: str | Path | None) -> Iterator[None]:
    """Let the block import from `config_dir`, its `method` folder and the working folder.

    The user's modules are forgotten afterwards.
    """
    folders = []
    if config_dir is not None:
        folders = [
            _find_own_folder(config_dir),
            _find_own_folder(config_dir) / "method",
            Path.cwd(),
        ]
    path, loaded, skips_bytecode = list(sys.path), set(sys.modules), sys.dont_write_bytecode
    sys.path.extend(map(str, folders))
    # Python would take cached bytecode for a file that was edited within the same second.
    sys.dont_write_bytecode |= bool(folders)
    importlib.invalidate_caches()
    try:
        yield
    finally:
        # Forget them, so that the next run reads them as they are by then.
        new = sys.modules.keys() - loaded
        for name in [each for each in new if each.split(".")[0] in new and _lies_in(each, folders)]:
            del sys.modules[name]
        sys.path[:], sys.dont_write_bytecode = path, skips_bytecode
