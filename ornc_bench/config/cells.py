"""Turn each combination of a sweep into a cell: resolved, built, and with a name of its own.

This is the last step of `run.py`, after `sweeps.py`. `CellBuilder` lays the settings over the
files, resolves each ``${...}``, and builds the pipeline and the specs of the data set and the
protocol. `make_distinct` then sees to it that no two cells share a place in a table.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.config.components import Component, build_method
from ornc_bench.config.experiment import Row
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library
from ornc_bench.config.method import Method
from ornc_bench.config.overrides import GROUPS, AsTyped, Removal
from ornc_bench.config.specs import (
    HANDICAP_KEYS,
    LIVE,
    SHARED_PROTOCOL_KEYS,
    Cell,
    DatasetSpec,
    EncoderNames,
    ProtocolSpec,
)
from ornc_bench.config.sweeps import FILE_LOADER, PIPELINE_GROUPS, Sweep
from ornc_bench.config.targets import import_target, list_argument_names
from ornc_bench.config.tree import Tree, leaves

# Keys that the results show by themselves, so that a cell's names need not repeat them.
_OWN_COLUMN = ("dataset", "method", "kernel", "protocol.train_size")
_OF_DATA = ("dataset", "protocol", "seed", "encoder")  # keys that change the rows or the splits
# A file may hold these beside its arguments. They are passed on only if the target names them.
_REMARKS = ("description", "comment", "note", "notes", "credit", "citation", "url", "name")
_ROW = "_row"  # where a row's texts stand while they are resolved


class _Names(NamedTuple):
    """The texts that tell a cell from others, as `Cell` has them."""

    label: str
    variant: str
    condition: str


def _spell_setting(key: str, value: Any) -> str:
    """Spell a setting as an override: "key=value", or "~key" for a removal."""
    if value is Removal.REMOVED:
        return f"~{key}"
    return f"{key}={value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"


def _name_cell(
    method_label: str, values: Mapping[str, Any], row: Row, swept: Sequence[str]
) -> _Names:
    """Make a cell's label, variant and condition from the settings that tell it from others.

    Those are the keys that its row sets or that are `swept`, but for any that have a column of
    their own in the results. The variant lists them all. A setting that changes the data or the
    splits goes in the condition, and any other in the label. So sweeping method.C and dataset.bins
    may give the label "SVC (C=1)", the condition "bins=5" and the variant "method.C=1
    dataset.bins=5".

    If the row has a label, a condition or a table of its own, only swept keys are added to those
    names.
    """
    keys = [
        k for k in dict.fromkeys([*row.settings, *swept]) if k in values and k not in _OWN_COLUMN
    ]
    row_is_named = bool(row.label or row.condition or row.table != "table")
    of_data = [row.condition] if row.condition else []
    of_model: list[str] = []
    for key in keys:
        if key != "dataset.path" and (key in swept or not row_is_named):
            place = of_data if key.startswith(_OF_DATA) else of_model
            place.append(_spell_setting(key.rsplit(".", 1)[-1], values[key]))
    label = row.label or method_label
    return _Names(
        label=f"{label} ({', '.join(of_model)})" if of_model else label,
        variant=" ".join(_spell_setting(key, values[key]) for key in keys),
        condition=", ".join(of_data),
    )


def _make_key(cell: Cell) -> tuple[Any, ...]:
    """Return what identifies a cell in the results: data set, method, kernel, size and variant."""
    return (
        cell.dataset.name,
        cell.method,
        cell.kernel,
        cell.protocol.options.get("train_size"),
        cell.variant,
    )


def _locate(cell: Cell) -> tuple[Any, ...]:
    """Return a cell's place in the report: its table, its case and its label."""
    case = cell.dataset.label, cell.condition, cell.kernel, cell.protocol.options.get("train_size")
    return cell.table, *case, cell.label


def make_distinct(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """Drop repeated cells, and lengthen the names that different cells would share.

    Different files with one label get their paths as labels. A cell with another's key but its own
    place in the report gets a number in its variant. One that would take another's place gets its
    method and variant added to its label.
    """
    files = {(cell.dataset.label, cell.dataset.options.get("path")) for cell in cells}
    namesakes = Counter(label for label, _ in files)
    found: dict[tuple[Any, ...], Cell] = {}
    places = set()
    for cell in cells:
        path = cell.dataset.options.get("path")
        if path and namesakes[cell.dataset.label] > 1:
            cell = replace(cell, dataset=replace(cell.dataset, label=path))
        if twin := found.get(_make_key(cell)):
            if _locate(twin) == _locate(cell):
                continue
            cell = replace(cell, variant=f"{cell.variant} cell={len(found)}".strip())
        if _locate(cell) in places:
            detail = f"{cell.method} {cell.variant}".strip()
            cell = replace(cell, label=f"{cell.label} ({detail})")
        places.add(_locate(cell))
        found[_make_key(cell)] = cell
    return tuple(found.values())


def _find_referenced(tree: Tree, group: str) -> set[str]:
    """Return the names of the group's own keys that some ``${...}`` in the tree refers to."""
    return {key.split(".")[1] for key in tree.references() if key.startswith(f"{group}.")}


def _select_arguments(
    group: str, name: str, config: Mapping[str, Any], tree: Tree, *others: str
) -> tuple[dict[str, Any], tuple[str, ...]]:
    """Return the options for a loader or splitter, and the names of those that it must use.

    The options are the keys of `config` but for `_target_`, `label`, the keys in `others`, and
    remarks that the target has no argument for. It must use those that the user wrote, unless they
    are None or False, or a ``${...}`` refers to them.
    """
    if remarks := config.keys() & _REMARKS:
        remarks -= {*list_argument_names(import_target(config["_target_"], f"{group}/{name}.yaml"))}
    own = {"_target_", "label", *remarks, *others}
    options = {key: value for key, value in config.items() if key not in own}
    written = {
        k.split(".")[0] for k, origin in tree.origins_within(group).items() if origin.by_user
    }
    written -= _find_referenced(tree, group)
    in_effect = [key for key, value in options.items() if value is not None and value is not False]
    return options, tuple(key for key in in_effect if key in written)


def _name_data(path: Path) -> str:
    """Name a data set after its file or folder, so that "wine.csv.gz" gives "wine".

    A folder of partitions gives the name that those share.
    """
    if path.is_dir():
        # The readers are slow to import.
        from ornc_bench.tables.formats.partitions import find_partitions

        with suppress(InputError):  # loading it will say what is wrong
            return find_partitions(path).name
        return path.resolve().name
    return Path(re.sub(r"\.(gz|zip)$", "", path.name)).stem


def _is_as_in_holdout(tree: Tree, *keys: str) -> bool:
    """Say whether these keys of the protocol come from the built-in holdout.yaml."""
    origins = map(tree.origins_within("protocol").get, keys)
    return all(
        each and each.source == "protocol/holdout.yaml" and not each.by_user for each in origins
    )


def _check_no_reference_is_tuned(tree: Tree, model: Method) -> None:
    """Refuse a ``${...}`` that refers to a tuned parameter, which has no one value."""
    references = tree.references()
    for axis in model.axes:
        if axis.name in references:
            raise InputError(
                f"{references[axis.name]} follows {axis.name}, which is tuned. "
                "A ${...} can only follow a fixed value."
            )


class CellBuilder:
    """A builder of the cells of sweeps, which builds equal components only once.

    `frame` stands in for the file of any data set that reads one. The keys of `notices` are the
    components' messages to the user, in order and without repeats.
    """

    def __init__(self, library: Library, frame: Any = None) -> None:
        self._library, self._frame = library, frame
        self._components: dict[str, Component] = {}
        self.notices: dict[str, None] = {}

    def build_cells(self, sweep: Sweep) -> Iterator[Cell]:
        """Yield a cell for each combination of the sweep's values. Stronger settings win."""
        for values in sweep.combinations():
            tree = sweep.files.copy()
            for key in sorted(values, key=lambda key: sweep.settings[key].origin.strength):
                tree.set(key, values[key], sweep.settings[key].origin)
            yield self._build_cell(sweep, tree, values)

    def _resolve(self, sweep: Sweep, tree: Tree) -> dict[str, Any]:
        """Resolve a cell's tree into plain values, and check each against its key's rule.

        ``${dataset.name}`` and its like give the name of the chosen file. The row's label and
        condition are resolved too, and come back under the key `_ROW`.
        """
        named = tree.copy()
        unnamed = [g for g in GROUPS if g in tree.values and "name" not in tree.values[g]]
        for group in unnamed:
            named.values[group]["name"] = sweep.choice[group]
        row = sweep.row
        named.values[_ROW] = {"label": AsTyped(row.label), "condition": AsTyped(row.condition)}
        config: dict[str, Any] = named.resolve(self._library.resolver_cache)
        for group in unnamed:
            del config[group]["name"]
        for key, value in leaves(config):
            check_key(key, value)
        return config

    def _build_component(
        self, group: str, name: str, config: dict[str, Any], tree: Tree
    ) -> Component:
        """Build one group's part of the pipeline, or return an equal one that was built before."""
        arguments = (group, name, config, tree.origins_within(group), _find_referenced(tree, group))
        if (key := repr(arguments)) not in self._components:
            estimator = self._library.estimators.get(name) if group == "method" else None
            self._components[key] = Component(*arguments, estimator)
            self.notices |= dict.fromkeys(self._components[key].notices)
        return self._components[key]

    def _build_dataset(
        self, name: str, config: Mapping[str, Any], tree: Tree, encoders: EncoderNames
    ) -> DatasetSpec:
        """Make the spec of a data set from its resolved keys. No data is loaded.

        The user's own data is labelled by the name of its file or folder, or "data" for a
        DataFrame, unless it has a `label`.
        """
        options, must_use = _select_arguments("dataset", name, config, tree, "brings")
        path, loader = options.get("path"), config["_target_"]
        frame = self._frame if loader == FILE_LOADER else None
        if frame is not None and name == "file" and path:
            raise InputError("Give data= or dataset.path, not both.")
        label = name
        if name in ("file", "faces", "folder") and (path or frame is not None):
            label = _name_data(user_path(path)) if path else "data"
        return DatasetSpec(
            name, config.get("label", label), loader, options, must_use, frame, encoders
        )

    def _build_cell(self, sweep: Sweep, tree: Tree, values: Mapping[str, Any]) -> Cell:
        """Build one cell from its `tree`, in which this combination's `values` are already set.

        A method that takes the typed DataFrame loses the standardising that the user did not ask
        for.
        """
        choice, config = sweep.choice, self._resolve(sweep, tree)
        row = replace(sweep.row, **config.pop(_ROW))
        groups = [group for group in PIPELINE_GROUPS if group in config]
        components = [self._build_component(g, choice[g], config[g], tree) for g in groups]
        if (
            sweep.scales_by_default
            and components[-1].takes_frame
            and config.pop("preprocess", None)
        ):
            del components[0]
        config |= {component.group: component.config for component in components}
        model = build_method(components)
        if (live := self._library.estimators.get(choice["method"])) is not None:
            config["method"] = {**config["method"], LIVE: re.sub(r"\s+| at 0x\w+", " ", repr(live))}
        _check_no_reference_is_tuned(tree, model)

        protocol, dataset = config["protocol"], config["dataset"]
        encoders = EncoderNames(**config.get("encoder", {}))
        final = dict(leaves(config))
        shown = {k: v if v is Removal.REMOVED else final.get(k, v) for k, v in values.items()}
        label = config["method"].get("label", choice["method"])
        handicaps = {f"protocol.{k}": protocol[k] for k in HANDICAP_KEYS if protocol.get(k)}
        # They are named even if they are not swept, so that no table or merge can overlook them.
        named = [*sweep.swept, *(() if row.condition else handicaps)]
        names = _name_cell(label, {**choice, **shown, **handicaps}, row, named)
        config["dataset"] = {key: value for key, value in dataset.items() if key != "brings"}
        is_unchosen = not sweep.names_protocol and _is_as_in_holdout(tree, "_target_", "train_size")
        return Cell(
            method=choice["method"],
            kernel=choice.get("kernel", "linear"),
            takes_kernel="kernel" in choice,
            recipe=model,
            dataset=self._build_dataset(choice["dataset"], dataset, tree, encoders),
            protocol=ProtocolSpec(
                choice["protocol"],
                protocol["_target_"],
                *_select_arguments(
                    "protocol", choice["protocol"], protocol, tree, *SHARED_PROTOCOL_KEYS
                ),
                cv=protocol.get("cv"),
                search=protocol.get("search", "halving"),
                budget=protocol.get("budget"),
                repeats=protocol.get("repeats") or 1,
                **{key: protocol.get(key) for key in HANDICAP_KEYS},
                is_default=is_unchosen and _is_as_in_holdout(tree, "trials"),
                yields_to_time=is_unchosen,
            ),
            seed=config["seed"],
            config={k: {"name": choice[k], **v} if k in GROUPS else v for k, v in config.items()},
            sources={key: origin.source for key, origin in tree.origins.items()},
            label=names.label,
            variant=names.variant,
            condition=names.condition,
            table=row.table,
            tune_metric=config.get("tune_metric"),
            costs=Costs.read(config.get("costs")),
        )
