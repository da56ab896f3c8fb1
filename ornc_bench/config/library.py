"""The YAML files: the user's `--config-dir` first, then the built-in `conf`."""

import copy
import sys
from pathlib import Path
from typing import Any

import yaml
from hydra import compose, initialize_config_dir
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ornc_bench.errors import InputError, unknown
from ornc_bench.files import shipped, user_path


class Library:
    def __init__(self, config_dir: str | None = None) -> None:
        self.folders = [shipped("conf")]
        self._loaded: dict[str, dict[str, Any]] = {}
        if config_dir is not None:
            folder = user_path(config_dir).resolve()
            if not folder.is_dir():
                raise InputError(f"--config-dir {config_dir} is not a folder.")
            self.folders.insert(0, folder)
            # The user's own modules may lie beside their YAML files, or where they stand.
            sys.path.extend(str(place) for place in (folder, folder / "method", Path.cwd()))

    def names(self, group: str) -> list[str]:
        files = (file for folder in self.folders for file in (folder / group).glob("[!_]*.yaml"))
        return sorted({file.stem for file in files})

    def root(self) -> dict[str, Any]:
        """The defaults of the keys outside the groups."""
        root = OmegaConf.to_container(OmegaConf.load(shipped("conf") / "config.yaml"), resolve=True)
        assert isinstance(root, dict)
        return {str(key): None if value == "" else value for key, value in root.items()}

    def option(self, group: str, name: Any) -> dict[str, Any]:
        """One file of a group, composed with its `defaults` list. The caller may change it."""
        if name not in self.names(group):
            if (self.folders[0] / f"{name}.yaml").exists():
                raise InputError(f"Move {name}.yaml into the folder {self.folders[0] / group}.")
            raise unknown(group, str(name), self.names(group))
        path = f"{group}/{name}"
        if path not in self._loaded:
            self._loaded[path] = self._compose(path, group)
        return copy.deepcopy(self._loaded[path])

    def _compose(self, path: str, group: str) -> dict[str, Any]:
        built_in = QuotedString(f"file://{self.folders[-1]}", Quote.single).with_quotes()
        fallback = [f"hydra.searchpath=[{built_in}]"] if len(self.folders) > 1 else []
        first = next(folder for folder in self.folders if (folder / f"{path}.yaml").exists())
        try:
            with initialize_config_dir(str(first), version_base="1.3"):
                composed = compose(path, overrides=fallback)
            content = OmegaConf.to_container(composed[group], resolve=True)
        except (
            HydraException,
            OmegaConfBaseException,
            yaml.YAMLError,
            ValueError,
            OSError,
        ) as error:
            raise InputError(f"Cannot read {path}.yaml: {' '.join(str(error).split())}") from None
        if not isinstance(content, dict):
            raise InputError(f"{path}.yaml must hold keys with values.")
        return {str(key): value for key, value in content.items()}
