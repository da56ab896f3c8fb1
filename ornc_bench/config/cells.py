"""Expand layers of settings into cells.

From weakest to strongest: the group's file, what the data set brings, the experiment, its row and
the command line. A setting applies to every cell that has its key.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from itertools import product
from pathlib import Path
from typing import Any

from ornc_bench.config.components import Component, build_model
from ornc_bench.config.experiment import NARROWED_KEYS, Row
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library
from ornc_bench.config.naming import name_cell
from ornc_bench.config.overrides import GROUPS, Settings, parse_overrides
from ornc_bench.errors import InputError, unknown
from ornc_bench.files import user_path
from ornc_bench.specs import Cell, DatasetSpec, Protocol

_STRUCTURE = ("brings", "loader", "source", "licensed", "kind")  # of a file; not for overrides


def _within(group: str, values: Mapping[str, Any]) -> dict[str, Any]:
    prefix = f"{group}."
    return {key.removeprefix(prefix): v for key, v in values.items() if key.startswith(prefix)}


def _combinations(settings: Settings) -> Iterator[dict[str, Any]]:
    return (dict(zip(settings, values, strict=True)) for values in product(*settings.values()))


class CellBuilder:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.known_keys: set[str] = set()
        self._components: dict[tuple[str, str], Component] = {}

    def _component(self, group: str, name: Any) -> Component:
        config = self.library.option(group, name)
        if (group, name) not in self._components:
            self._components[group, name] = Component(group, name, config)
        return self._components[group, name]

    def expand(self, base: Settings, row: Row, given: Settings) -> Iterator[Cell]:
        # `narrow` has already applied these keys to the rows that set them.
        given = {k: v for k, v in given.items() if k not in NARROWED_KEYS or k not in row.settings}
        upper = {**base, **row.settings, **given}
        paths = upper.get("dataset.path", [None])
        for dataset, path, method in product(upper["dataset"], paths, upper["method"]):
            layers = [self._defaults(dataset, path, method), base, row.settings, given]
            merged = {key: values for layer in layers for key, values in layer.items()}
            layers.append({"dataset.path": [path]} if path else {})
            for chosen in _combinations({group: merged[group] for group in GROUPS[2:]}):
                choice = {"dataset": dataset, "method": method, **chosen}
                settings = self._applicable(layers, choice)
                swept = [key for key in (*GROUPS, *settings) if len(merged[key]) > 1]
                for values in _combinations(settings):
                    yield self._cell({**choice, **values}, row, swept)

    def _defaults(self, dataset: Any, path: str | None, method: Any) -> Settings:
        config = self.library.option("dataset", dataset)
        defaults = {
            "kernel": [self._component("method", method).config.get("default_kernel", "linear")],
            "preprocess": ["none"],
            "protocol": ["holdout"],
            **parse_overrides(config.get("brings", [])),
        }
        path = path or config.get("path")
        if config.get("loader") == "file" and path and user_path(path).is_dir():
            defaults["protocol"] = ["splits"]  # an ORCA folder
        return defaults

    def _pipeline_groups(self, choice: Mapping[str, Any]) -> list[Component]:
        parts = [self._component(g, choice[g]) for g in ("preprocess", "kernel", "method")]
        return parts[-1:] if parts[-1].config.get("baseline") else parts

    def _applicable(self, layers: list[Settings], choice: Mapping[str, Any]) -> Settings:
        keys = {"seed"}
        for part in self._pipeline_groups(choice):
            keys |= {f"{part.group}.{key}" for key in part.keys()}  # noqa: SIM118
        for group in ("dataset", "protocol"):
            names = {*self.library.option(group, choice[group]), "label"} - {*_STRUCTURE}
            keys |= {f"{group}.{key}" for key in names}
        self.known_keys |= keys
        settings: Settings = {}
        protocols: list[Any] = []
        for layer in layers:
            # A size or a number of trials belongs to the protocol that it was set for.
            protocols = layer.get("protocol", protocols)
            for key, values in layer.items():
                if key in keys and (choice["protocol"] in protocols or "protocol." not in key):
                    settings[key] = values
        return settings

    def _plain(self, group: str, values: Mapping[str, Any]) -> dict[str, Any]:
        config = {**self.library.option(group, values[group]), **_within(group, values)}
        for key, value in config.items():
            check_key(f"{group}.{key}", value)
        return config

    def _dataset(self, values: Mapping[str, Any]) -> DatasetSpec:
        name, options = values["dataset"], self._plain("dataset", values)
        if "loader" not in options:
            raise InputError(f"dataset/{name}.yaml needs 'defaults: [file, _self_]' or a loader.")
        path, loader = options.get("path"), options.pop("loader")
        own_name = Path(path).name.removesuffix(".gz") if path and name == loader else name
        options.pop("brings", None)
        return DatasetSpec(name, str(options.pop("label", Path(own_name).stem)), loader, options)

    def _protocol(self, values: Mapping[str, Any]) -> Protocol:
        config, valid = self._plain("protocol", values), [each.name for each in fields(Protocol)]
        config.pop("label", None)
        for key in config.keys() - valid:
            raise unknown(f"key in protocol/{values['protocol']}.yaml:", key, valid)
        return Protocol(**config)

    def _cell(self, values: Mapping[str, Any], row: Row, swept: list[str]) -> Cell:
        for key, value in values.items():
            check_key(key, value)
        parts = [p.overridden(_within(p.group, values)) for p in self._pipeline_groups(values)]
        names = name_cell(parts[-1].config.get("label", values["method"]), values, row, swept)
        return Cell(
            method=values["method"],
            kernel=values["kernel"],
            model=build_model(parts),
            dataset=self._dataset(values),
            protocol=self._protocol(values),
            seed=values["seed"],
            label=names.label,
            variant=names.variant,
            condition=names.condition,
            table=row.table,
        )
