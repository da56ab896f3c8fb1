"""The options of each group: live estimators first, then `--config-dir`, then the built-in ones."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf

from ornc_bench.common.errors import InputError, unknown
from ornc_bench.common.paths import shipped, user_path
from ornc_bench.config.composing import Composer
from ornc_bench.config.tree import Origin, ResolverCache, Tree


def own_folder(config_dir: str | Path) -> Path:
    folder = user_path(config_dir).resolve()
    if not folder.is_dir():
        raise InputError(f"--config-dir {config_dir} is not a folder.")
    return folder


def _check_has_target(group: str, name: str, values: Mapping[str, Any]) -> None:
    """A data set names its loader, and a protocol its splitter, by `_target_` and no other key."""
    if group not in ("dataset", "protocol"):
        return
    key, base = ("loader", "file") if group == "dataset" else ("kind", "holdout")
    if key in values or "_target_" not in values:
        start = f"'defaults: [{values.get(key) or base}, _self_]'"
        instead = f", in place of '{key}'" if key in values else ""
        raise InputError(f"{group}/{name}.yaml needs {start} or a _target_{instead}.")


class Library:
    def __init__(
        self, config_dir: str | Path | None = None, estimators: Mapping[str, Any] | None = None
    ) -> None:
        self.estimators = dict(estimators or {})
        self.resolver_cache: ResolverCache = {}
        self._own = [] if config_dir is None else [own_folder(config_dir)]
        self._built_in = shipped("conf")
        self._options: dict[tuple[str, str], Tree] = {}

    def names(self, group: str) -> list[str]:
        folders = [*self._own, self._built_in]
        stems = {file.stem for each in folders for file in (each / group).glob("[!_]*.yaml")}
        return sorted(stems.union(self.estimators if group == "method" else ()))

    def is_own(self, group: str, name: str) -> bool:
        return any((folder / group / f"{name}.yaml").exists() for folder in self._own)

    def root(self) -> dict[str, Any]:
        """The defaults of the keys outside the groups."""
        root = OmegaConf.to_container(OmegaConf.load(self._built_in / "config.yaml"), resolve=True)
        assert isinstance(root, dict)
        return {str(key): None if value == "" else value for key, value in root.items()}

    def option(self, group: str, name: Any) -> Tree:
        """One file of a group, composed with its `defaults` list. The caller must not change it."""
        if (group, str(name)) not in self._options:
            self._options[group, str(name)] = self._read(group, name)
        return self._options[group, str(name)]

    def global_contents(self, group: str, name: Any) -> dict[str, Any] | None:
        return self._composer(group, name).global_contents(f"{group}/{name}")

    def _composer(self, group: str, name: Any) -> Composer:
        if name not in self.names(group):
            if self._own and (self._own[0] / f"{name}.yaml").exists():
                raise InputError(f"Move {name}.yaml into the folder {self._own[0] / group}.")
            raise unknown(group, str(name), self.names(group))
        # A user's file can build on ours, and cannot change what ours build on.
        return Composer(self._own if self.is_own(group, name) else [], self._built_in)

    def _read(self, group: str, name: Any) -> Tree:
        if group == "method" and isinstance(name, str) and name in self.estimators:
            return Tree({"label": name}, {"label": Origin("estimators=", by_user=True)})
        composed = self._composer(group, name).compose(f"{group}/{name}")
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

    def resolved(self, group: str, value: Any, file: Tree) -> Any:
        """A value of a file, with ``${...}`` resolved if that file is enough, or else as it is."""
        tree = Tree({group: file.values, "value": value})
        try:
            return tree.resolved(self.resolver_cache, only="value")
        except InputError:
            return value
