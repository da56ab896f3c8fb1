"""Turn each combination of a sweep into a cell: one config tree, resolved and built."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.config.components import Component, build_model
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library
from ornc_bench.config.method import Method
from ornc_bench.config.naming import name_cell
from ornc_bench.config.overrides import GROUPS, AsTyped, Removal
from ornc_bench.config.specs import LIVE, Cell, DatasetSpec, ProtocolSpec
from ornc_bench.config.sweeps import FILE_LOADER, PIPELINE_GROUPS, Sweep
from ornc_bench.config.targets import argument_names, imported
from ornc_bench.config.tree import Tree, leaves

# A file may hold these beside its arguments. They are passed on only if the target names them.
_REMARKS = ("description", "comment", "note", "notes", "credit", "citation", "url", "name")
_ROW = "_row"  # where a row's texts stand while they are resolved


def _referenced(tree: Tree, group: str) -> set[str]:
    return {key.split(".")[1] for key in tree.references() if key.startswith(f"{group}.")}


def _arguments(
    group: str, name: str, config: Mapping[str, Any], tree: Tree, *others: str
) -> tuple[dict[str, Any], tuple[str, ...]]:
    """What goes to a loader or splitter, and which of it the user wrote for that purpose."""
    if remarks := config.keys() & _REMARKS:
        remarks -= {*argument_names(imported(config["_target_"], f"{group}/{name}.yaml"))}
    own = {"_target_", "label", *remarks, *others}
    options = {key: value for key, value in config.items() if key not in own}
    written = {
        k.split(".")[0] for k, origin in tree.origins_within(group).items() if origin.by_user
    }
    written -= _referenced(tree, group)
    in_effect = [key for key, value in options.items() if value is not None and value is not False]
    return options, tuple(key for key in in_effect if key in written)


def _name_of(path: Path) -> str:
    if path.is_dir():
        from ornc_bench.files.partitions import find_partitions  # the readers are slow to import

        with suppress(InputError):  # loading it will say what is wrong
            return find_partitions(path).name
    return Path(re.sub(r"\.(gz|zip)$", "", path.name)).stem


def _check_none_follows_a_search(tree: Tree, model: Method) -> None:
    references = tree.references()
    for axis in model.axes:
        if axis.name in references:
            raise InputError(
                f"{references[axis.name]} follows {axis.name}, which is tuned. "
                "A ${...} can only follow a fixed value."
            )


class CellBuilder:
    """`frame` stands in for the file of every data set that would read one."""

    def __init__(self, library: Library, frame: Any = None) -> None:
        self._library, self._frame = library, frame
        self._components: dict[str, Component] = {}
        self.notices: dict[str, None] = {}

    def cells(self, sweep: Sweep) -> Iterator[Cell]:
        for values in sweep.combinations():
            tree = sweep.files.copy()
            for key in sorted(values, key=lambda key: sweep.settings[key].origin.strength):
                tree.set(key, values[key], sweep.settings[key].origin)
            yield self._cell(sweep, tree, values)

    def _resolved(self, sweep: Sweep, tree: Tree) -> dict[str, Any]:
        """``${dataset.name}`` and its like give the chosen file's name."""
        named = tree.copy()
        unnamed = [g for g in GROUPS if g in tree.values and "name" not in tree.values[g]]
        for group in unnamed:
            named.values[group]["name"] = sweep.choice[group]
        row = sweep.row
        named.values[_ROW] = {"label": AsTyped(row.label), "condition": AsTyped(row.condition)}
        config: dict[str, Any] = named.resolved(self._library.resolver_cache)
        for group in unnamed:
            del config[group]["name"]
        for key, value in leaves(config):
            check_key(key, value)
        return config

    def _component(self, group: str, name: str, config: dict[str, Any], tree: Tree) -> Component:
        arguments = (group, name, config, tree.origins_within(group), _referenced(tree, group))
        if (key := repr(arguments)) not in self._components:
            estimator = self._library.estimators.get(name) if group == "method" else None
            self._components[key] = Component(*arguments, estimator)
            self.notices |= dict.fromkeys(self._components[key].notices)
        return self._components[key]

    def _dataset(self, name: str, config: Mapping[str, Any], tree: Tree) -> DatasetSpec:
        options, must_use = _arguments("dataset", name, config, tree, "brings")
        path, loader = options.get("path"), config["_target_"]
        frame = self._frame if loader == FILE_LOADER else None
        if frame is not None and name == "file" and path:
            raise InputError("Give data= or dataset.path, not both.")
        label = name
        if name in ("file", "faces") and (path or frame is not None):
            label = _name_of(user_path(path)) if path else "data"
        return DatasetSpec(name, config.get("label", label), loader, options, must_use, frame)

    def _cell(self, sweep: Sweep, tree: Tree, values: Mapping[str, Any]) -> Cell:
        choice, config = sweep.choice, self._resolved(sweep, tree)
        row = replace(sweep.row, **config.pop(_ROW))
        groups = [group for group in PIPELINE_GROUPS if group in config]
        components = [self._component(g, choice[g], config[g], tree) for g in groups]
        if (
            sweep.scales_by_default
            and components[-1].takes_frame
            and config.pop("preprocess", None)
        ):
            del components[0]
        config |= {component.group: component.config for component in components}
        model = build_model(components)
        if (live := self._library.estimators.get(choice["method"])) is not None:
            config["method"] = {**config["method"], LIVE: re.sub(r"\s+| at 0x\w+", " ", repr(live))}
        _check_none_follows_a_search(tree, model)

        protocol, dataset = config["protocol"], config["dataset"]
        final = dict(leaves(config))
        shown = {k: v if v is Removal.REMOVED else final.get(k, v) for k, v in values.items()}
        label = config["method"].get("label", choice["method"])
        names = name_cell(label, {**choice, **shown}, row, sweep.swept)
        config["dataset"] = {key: value for key, value in dataset.items() if key != "brings"}
        return Cell(
            method=choice["method"],
            kernel=choice.get("kernel", "linear"),
            takes_kernel="kernel" in choice,
            model=model,
            dataset=self._dataset(choice["dataset"], dataset, tree),
            protocol=ProtocolSpec(
                choice["protocol"],
                protocol["_target_"],
                *_arguments("protocol", choice["protocol"], protocol, tree, "cv", "search"),
                cv=protocol.get("cv"),
                search=protocol.get("search", "halving"),
            ),
            seed=config["seed"],
            config={k: {"name": choice[k], **v} if k in GROUPS else v for k, v in config.items()},
            sources={key: origin.source for key, origin in tree.origins.items()},
            label=names.label,
            variant=names.variant,
            condition=names.condition,
            table=row.table,
            tune_metric=config.get("tune_metric"),
        )
