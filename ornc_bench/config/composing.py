"""Compose one YAML file with its `defaults` list, and leave ``${...}`` for later.

Hydra's `compose` needs Hydra's global state, which an application around us may hold. It also
forgets which file set a value. So this calls the two parts of Hydra beneath it.
"""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from hydra._internal.config_repository import ConfigRepository
from hydra._internal.config_search_path_impl import ConfigSearchPathImpl
from hydra._internal.core_plugins.file_config_source import FileConfigSource
from hydra._internal.defaults_list import create_defaults_list
from hydra._internal.sources_registry import SourcesRegistry
from hydra.core.default_element import ConfigDefault, GroupDefault
from hydra.core.utils import setup_globals
from hydra.errors import HydraException
from hydra.version import VersionBase, setbase
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ornc_bench.config.tree import Origin, Tree, leaves
from ornc_bench.errors import InputError, one_line

_BUILT_IN, _USER = "built-in", "user"
_NAME_KEYS = {
    "target",
    "group",
    "time",
    "weight",
    "order",
    "missing",
    "drop",
    "categorical",
    "as_is",
}
_UNREADABLE = (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError, OSError)


@contextmanager
def _reading(path: str) -> Iterator[None]:
    theirs = VersionBase.instance().version_base
    setbase("1.3")
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*Defaults list is missing `_self_`")
            yield
    except InputError:
        raise
    except _UNREADABLE as error:
        raise InputError(f"Cannot read {path}.yaml: {one_line(error)}") from None
    finally:
        VersionBase.instance().version_base = theirs


def _contents(config: Any, path: str) -> dict[str, Any]:
    if not isinstance(config, DictConfig):
        raise InputError(f"{path}.yaml must hold keys with values.")
    values: Any = OmegaConf.to_container(config, resolve=False)
    return {str(key): value for key, value in values.items()}


def _as_spelled(value: Any, text: Any) -> Any:
    """Undo YAML's reading of `no` as false and of `010` as 8. `text` has the same with no types."""
    if isinstance(value, list):
        return [_as_spelled("" if v is None else v, t) for v, t in zip(value, text, strict=True)]
    if isinstance(value, dict):
        return {key: _as_spelled(v, text[key]) for v, key in zip(value.values(), text, strict=True)}
    return value if value is None or str(value) == text else text


def _read_values(loaded: Any, path: str, *, is_dataset: bool) -> dict[str, Any]:
    """Return a file's values, with the user's names of columns and labels as they are written."""
    values = _contents(loaded.config, path)
    own = values if is_dataset else values.get("dataset")
    if loaded.provider == _USER and isinstance(own, dict) and (keys := own.keys() & _NAME_KEYS):
        file = Path(loaded.path.removeprefix("file://"), f"{path.removesuffix('.yaml')}.yaml")
        texts = yaml.load(file.read_bytes(), yaml.BaseLoader)
        texts = texts if is_dataset else texts["dataset"]
        own |= {key: _as_spelled(own[key], texts[key]) for key in keys & texts.keys()}
    return values


class Composer:
    """Reads from `own_folders` first, and then from the built-in folder."""

    def __init__(self, own_folders: Sequence[Path], built_in: Path) -> None:
        if not OmegaConf.has_resolver("now"):
            setup_globals()
        SourcesRegistry.instance().types.setdefault("file", FileConfigSource)
        search_path = ConfigSearchPathImpl()
        for folder in own_folders:
            search_path.append(_USER, f"file://{folder}")
        search_path.append(_BUILT_IN, f"file://{built_in}")
        self._repository = ConfigRepository(search_path)

    def compose(self, path: str) -> Tree:
        """The file's values under its group's name, or where its `@package` line puts them."""
        tree, merged = Tree(), OmegaConf.create()
        with _reading(path):
            parts = create_defaults_list(self._repository, path, [], False, False).defaults
            for strength, part in enumerate(parts):
                loaded = self._repository.load_config(str(part.config_path))
                assert loaded is not None
                is_dataset = part.package == "dataset"
                values = _read_values(loaded, str(part.config_path), is_dataset=is_dataset)
                for name in reversed(part.package.split(".") if part.package else []):
                    values = {name: values}
                origin = Origin(f"{part.config_path}.yaml", loaded.provider == _USER, strength)
                tree.origins |= {key: origin for key, _ in leaves(values)}
                merged = OmegaConf.merge(merged, values)  # type: ignore[assignment]
        tree.values = _contents(merged, path)
        tree.origins = {key: tree.origins[key] for key, _ in leaves(tree.values)}
        return tree

    def global_contents(self, path: str) -> dict[str, Any] | None:
        """The dotted keys and the groups that a ``# @package _global_`` file sets, if it is one."""
        with _reading(path):
            loaded = self._repository.load_config(path)
        if loaded is None or loaded.header.get("package") != "_global_":
            return None
        found: dict[str, Any] = {}
        for default in loaded.defaults_list or []:
            if isinstance(default, GroupDefault):
                found[str(default.group).strip("/")] = default.value
            elif isinstance(default, ConfigDefault) and not default.is_self():
                base = f"{path.split('/')[0]}/{str(default.path).rsplit('/', 1)[-1]}"
                if (inherited := self.global_contents(base)) is None:
                    raise InputError(f"{path}.yaml needs {base}.yaml to be @package _global_ too.")
                found |= inherited
        values = _read_values(loaded, path, is_dataset=False)
        dataset = values.get("dataset")
        # Its keys are columns, whose names may hold dots.
        if isinstance(dataset, dict) and "missing" in dataset:
            found["dataset.missing"] = dataset.pop("missing")
            if not dataset:
                del values["dataset"]
        return found | dict(leaves(values))
