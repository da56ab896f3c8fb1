"""Expand an experiment's rows into sweeps: one choice for each group, and the values to vary.

This is the step of `run.py` between `experiment.py` and `cells.py`. ``method=a,b method.C=1,10``
gives one sweep for each method, and a sweep has two cells if its method has a C, and otherwise one.
So a run can be counted, and its keys checked, before any cell is built.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Any

from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.config.components import Component
from ornc_bench.config.experiment import (
    NARROWED_KEYS,
    Layer,
    Row,
    Setting,
    choose_kernels,
    choose_settings,
    list_users_parameters,
)
from ornc_bench.config.library import Library
from ornc_bench.config.overrides import ENCODER_KEYS, GROUPS, Removal, Settings, parse_overrides
from ornc_bench.config.specs import SHARED_PROTOCOL_KEYS
from ornc_bench.config.tree import Origin, Tree, needs_resolving

FILE_LOADER = "ornc_bench.data.tabular.load_file"
PIPELINE_GROUPS = ("preprocess", "kernel", "method")
_STRUCTURE = {"_target_", "brings", "source", "licensed"}  # not for overrides
_SCALER = "standardize"  # the preprocessing that a method on the typed DataFrame skips by default
_DEFAULTS = Layer({"preprocess": ["none"], "protocol": ["holdout"]}, "default", by_user=False)


@dataclass(frozen=True)
class Sweep:
    """The cells that share their files, and differ in the values of `settings`."""

    choice: Mapping[str, str]  # a name for each group that takes part
    files: Tree
    settings: Mapping[str, Setting]
    swept: Sequence[str]  # the groups and keys that have several values in this run
    row: Row
    scales_by_default: bool  # it has preprocess=standardize, and the user did not ask for that
    names_protocol: bool  # the user chose it, and no built-in file

    @property
    def n_cells(self) -> int:
        """The number of combinations of the settings' values."""
        return math.prod(len(setting.values) for setting in self.settings.values())

    def values_of_protocol(self, name: str) -> list[Any]:
        """List the values of a protocol's key, each of which has an equal share of the cells."""
        setting = self.settings.get(f"protocol.{name}")
        return setting.values if setting else [self.files.values["protocol"].get(name)]

    def combinations(self) -> Iterator[dict[str, Any]]:
        """Yield each cell's settings, as one value for each key."""
        for values in product(*(setting.values for setting in self.settings.values())):
            yield dict(zip(self.settings, values, strict=True))


class SweepBuilder:
    """A builder of sweeps, which also gathers what `run.py` needs to check the keys.

    `root` has the keys outside the groups. As rows are expanded, `known_keys` collects each key
    that some sweep takes, and `brought` the settings that the user's own data sets bring.
    """

    def __init__(self, library: Library, root: Tree) -> None:
        self._library, self._root = library, root
        self._probes: dict[tuple[str, str], set[str]] = {}
        self.known_keys: set[str] = set()
        self.brought: list[Layer] = []

    def expand(
        self, base: Sequence[Layer], row: Row, row_layer: Layer, typed: Layer
    ) -> list[Sweep]:
        """Return a row's sweeps, one for each combination of the groups' options and the paths.

        The layers are, from weakest to strongest: `base`, with the defaults and the experiment,
        then `row_layer`, and then `typed`, the command line.
        """
        # `narrow` has already applied these keys to the rows that set them.
        own = {*NARROWED_KEYS} & row.settings.keys()
        given = {key: values for key, values in typed.settings.items() if key not in own}
        upper = [*base, row_layer, Layer(given, typed.source, by_user=True)]
        merged = {key: values for layer in upper for key, values in layer.settings.items()}
        paths = merged.get("dataset.path", [None])
        return [
            sweep
            for dataset, path, method in product(merged["dataset"], paths, merged["method"])
            for sweep in self._build_sweeps(upper, row, dataset, path, method)
        ]

    def _build_sweeps(
        self, upper: list[Layer], row: Row, dataset: str, path: Any, method: str
    ) -> Iterator[Sweep]:
        """Yield a sweep for each kernel, preprocessing and protocol of one data set and method.

        `upper` has the layers above what the data set brings. `path` is one value of
        `dataset.path`, or None.
        """
        layers = [_DEFAULTS, self._read_brings(dataset, path, upper), *upper]
        merged = {key: values for layer in layers for key, values in layer.settings.items()}
        if path:
            last = next(layer for layer in reversed(upper) if "dataset.path" in layer.settings)
            layers.append(Layer({"dataset.path": [path]}, last.source, last.by_user))
        for kernel in merged.get("kernel", []):
            self._library.option("kernel", kernel)  # a wrong name is an error even if unused
        method_file = self._library.option("method", method).values
        kernels = choose_kernels(method_file, layers) or [None]
        is_asked = any(
            key.startswith("preprocess") for each in layers if each.by_user for key in each.settings
        )
        names_protocol = any("protocol" in each.settings for each in layers if each.by_user)
        for kernel, preprocess, protocol in product(
            kernels, merged["preprocess"], merged["protocol"]
        ):
            optional = {"kernel": kernel, "preprocess": preprocess}
            choice = {"dataset": dataset, "method": method, "protocol": protocol}
            choice |= {group: name for group, name in optional.items() if name}
            files = self._build_files(choice, baseline=bool(method_file.get("baseline")))
            keys = self._list_keys(choice, files, merged)
            kept = list_users_parameters(files)
            if method in self._library.estimators:
                kept |= {key for key in keys if key.startswith("method.")}
            settings = choose_settings(layers, protocol, files, keys, kept)
            self.known_keys |= {key for key in keys if merged.get(key) != [Removal.REMOVED]}
            self.known_keys |= settings.keys()
            swept = [key for key in (*GROUPS, *settings) if len(merged.get(key, [])) > 1]
            scales_by_default = preprocess == _SCALER and not is_asked
            yield Sweep(choice, files, settings, swept, row, scales_by_default, names_protocol)

    def _read_brings(self, name: str, path: Any, upper: Sequence[Layer]) -> Layer:
        """Return the layer of settings that a data set `brings`, such as its protocol.

        A time column brings ``protocol=time``, unless the user's own file brings a protocol. A
        folder in place of a table's file brings ``protocol=splits``. `path` and the `upper` layers
        may override the file's own `path` and `time`.
        """
        file = self._library.option("dataset", name)
        words = file.values.get("brings", [])
        if not isinstance(words, list):
            raise InputError(f"brings in dataset/{name}.yaml must be a list of key=value words.")
        words = [self._library.resolve("dataset", word, file) for word in words]
        settings: Settings = parse_overrides(words, self._library.names)
        origin = file.origins.get("brings", Origin(f"dataset/{name}.yaml", by_user=False))
        if origin.by_user:
            self.brought.append(Layer(dict(settings), origin.source, by_user=True))
        times = [[file.values.get("time")], *(each.settings.get("dataset.time") for each in upper)]
        has_time = next(filter(None, reversed(times)))[0] not in (None, Removal.REMOVED)
        if has_time and not (origin.by_user and "protocol" in settings):
            settings["protocol"] = ["time"]
        path = path or self._library.resolve("dataset", file.values.get("path"), file)
        if (
            file.values["_target_"] == FILE_LOADER
            and isinstance(path, str)
            and user_path(path).is_dir()
        ):
            settings["protocol"] = ["splits"]  # a folder brings its partitions
        return Layer(settings, origin.source, origin.by_user, yields_to_files=not origin.by_user)

    def _build_files(self, choice: Mapping[str, str], *, baseline: bool) -> Tree:
        """Join the root keys and the chosen files in a tree. A baseline gets no preprocessing."""
        files = self._root.copy()
        for group in ("dataset", "protocol", *PIPELINE_GROUPS):
            if group in choice:
                file = self._library.option(group, choice[group])
                if not (baseline and group == "preprocess"):
                    files.graft(group, file)
        return files

    def _list_keys(self, choice: Mapping[str, str], files: Tree, merged: Settings) -> set[str]:
        """Return all the dotted keys that an override may set in a cell of these files."""
        keys = {"seed", "tune_metric", *ENCODER_KEYS}
        for group in (group for group in GROUPS if group in files.values):
            keys |= {
                f"{group}.{k}" for k in self._list_keys_of(group, choice[group], files, merged)
            }
        return keys

    def _list_keys_of(self, group: str, name: str, files: Tree, merged: Settings) -> set[str]:
        """Return the keys that an override may set in one option, without the group's name.

        A data set has those of its file, and a protocol also those that all protocols take. A
        component is built once, to ask it for its parameters.
        """
        if group not in PIPELINE_GROUPS:
            shared = SHARED_PROTOCOL_KEYS if group == "protocol" else ()
            return {*files.values[group], "label", *shared} - _STRUCTURE
        if (group, name) not in self._probes:
            config = self._probe_config(group, files, merged)
            helpers = [key.removeprefix(f"{group}.").split(".")[0] for key in files.references()]
            estimator = self._library.estimators.get(name) if group == "method" else None
            origins = files.origins_within(group)
            component = Component(group, name, config, origins, helpers, estimator)
            self._probes[group, name] = component.override_keys()
        return self._probes[group, name]

    def _probe_config(self, group: str, files: Tree, merged: Settings) -> dict[str, Any]:
        """Resolve a group's file well enough to build its component, and return its own keys.

        Its ``${...}`` and ``???`` may need any setting, so each in `merged` takes its first value.
        """
        tree = files.copy()
        if needs_resolving(files.values[group]):
            for key, values in merged.items():
                if key not in GROUPS and key.split(".")[0] in tree.values:
                    tree.set(key, values[0], Origin("command line", by_user=True))
            for other in (each for each in GROUPS if each in tree.values and each != group):
                tree.values[other].setdefault("name", other)
        config = tree.resolve(self._library.resolver_cache, only=group)
        return {key: value for key, value in config.items() if key in files.values[group]}

    def could_apply(self, key: str) -> bool:
        """Tell whether any option of the key's group has it, in this run or not."""
        group, _, name = key.partition(".")
        for option in self._library.names(group) if group in GROUPS else []:
            with suppress(InputError):  # a file that cannot be built has no keys
                files = self._root.copy()
                files.graft(group, self._library.option(group, option))
                if name in self._list_keys_of(group, option, files, {}):
                    return True
        return False
