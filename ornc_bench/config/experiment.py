"""Read an experiment's rows, narrow them by the command line, and choose a cell's settings.

An experiment is a YAML file of overrides for a whole run, and of *rows* that each add their own. A
run with no experiment has one empty row. `run.py` reads and narrows the rows. `sweeps.py` then
stacks every source's settings as *layers*, from weakest to strongest, and has `choose_settings`
pick among them.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ornc_bench.common.errors import InputError, unknown
from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library
from ornc_bench.config.overrides import LIST_IS_SWEEP, Removal, Settings, parse_overrides, read_key
from ornc_bench.config.presentation import Presentation
from ornc_bench.config.tree import Origin, Tree, leaves

_FIRST_STRENGTH = 1000  # above any file's
# The groups by which the command line selects among rows.
_CHOICES = ("method", "dataset", "kernel", "preprocess")
_TRIALS = "protocol.trials"
NARROWED_KEYS = (*_CHOICES, _TRIALS)
_KEYS = ("label", "overrides", "rows", "layout", "published", "pairs", "figures", "figure_names")
_ROW_KEYS = ("label", "condition", "table", "overrides")
# The names of a run folder's own CSV files, which no table may take.
_RAW_FILES = ("trials", "search_results")


@dataclass(frozen=True)
class Layer:
    """The settings that one source makes, such as an experiment, a row or the command line.

    `source` names it in messages, and `by_user` is false for what is built in. With
    `yields_to_files`, it does not override a parameter that the user's own file sets.
    """

    settings: Settings
    source: str
    by_user: bool
    yields_to_files: bool = False


@dataclass(frozen=True)
class Setting:
    """The values that one key takes in a sweep, and the source that gave them."""

    values: list[Any]
    origin: Origin


def _name_parameter(key: str) -> str:
    """Return the last part of a key: "C" for "method.search.C" or for "method.svc__C"."""
    return key.replace("__", ".").rsplit(".", 1)[-1]


def _list_names_within(key: str, value: Any) -> Iterator[str]:
    """Yield the last part of the key, and of each key in a list of mappings such as `steps`."""
    yield _name_parameter(key)
    for item in value if isinstance(value, list) else []:
        for inner in leaves(item) if isinstance(item, dict) else []:
            yield from _list_names_within(*inner)


def list_users_parameters(files: Tree) -> set[str]:
    """List ``GROUP.NAME`` for each parameter that a user's file fixes or searches, at any depth."""
    return {
        f"{key.split('.')[0]}.{name}"
        for key, value in leaves(files.values)
        if key in files.origins and files.origins[key].by_user and ".search_" not in key
        for name in _list_names_within(key, value)
    }


def choose_kernels(method: Mapping[str, Any], layers: Sequence[Layer]) -> list[Any] | None:
    """Choose the kernels to run a method with, given its file's keys, or None if it takes none.

    They are those of the strongest layer that names any, or else the method's default. A baseline
    takes none. A method whose file says nothing of kernels gets one only if the user alone asks for
    it.
    """
    takes = method.get("takes_kernel", True if "default_kernel" in method else None)
    asking = [layer for layer in layers if "kernel" in layer.settings]
    if takes is None:
        takes = bool(asking) and all(layer.by_user for layer in asking)
    if not takes or method.get("baseline"):
        return None
    return asking[-1].settings["kernel"] if asking else [method.get("default_kernel", "linear")]


def choose_settings(
    layers: Sequence[Layer],
    protocol: str,
    files: Tree,
    keys: Collection[str],
    kept: Collection[str],
) -> dict[str, Setting]:
    """Choose the strongest setting for each of a cell's `keys` that some layer sets.

    From weakest to strongest: the groups' `files`, what the data set brings, the experiment, its
    row and the command line. But a built-in data set never overrides `kept`, the keys that a user
    wrote in a file. A `protocol.*` key applies only if `protocol` is among those chosen by its own
    layer, or else by the nearest weaker one. A ``~key`` applies only if there is something to
    remove.
    """
    found: dict[str, Setting] = {}
    protocols: list[Any] = []
    for strength, layer in enumerate(layers, _FIRST_STRENGTH):
        # A size or a number of trials belongs to the protocol that it was set for.
        protocols = layer.settings.get("protocol", protocols)
        for key, values in layer.settings.items():
            if key.startswith("protocol.") and protocol not in protocols:
                continue
            if layer.yields_to_files and key in kept:
                continue
            if values == [Removal.REMOVED]:
                applies = key in found or ("." in key and files.has(key))
            else:
                applies = key in keys
            if applies:
                found[key] = Setting(values, Origin(layer.source, layer.by_user, strength, True))
    return found


@dataclass(frozen=True)
class Row:
    """One entry of an experiment's `rows`: its own overrides, and the names of its cells.

    A `label` replaces the method's, a `condition` names what the row changes about the data or the
    protocol, and `table` names the table that its cells go in.
    """

    settings: Settings = field(default_factory=dict)
    label: str = ""
    condition: str = ""
    table: str = "table"


@dataclass(frozen=True)
class Experiment:
    """An experiment's file as it was read. The default, with one empty row, stands for none."""

    settings: Settings = field(default_factory=dict)
    rows: tuple[Row, ...] = (Row(),)
    presentation: Presentation = field(default_factory=Presentation)
    source: str = "default"
    by_user: bool = False

    def layer(self, row: Row | None = None) -> Layer:
        """Return the settings of the whole experiment as a layer, or else those of one row."""
        return Layer((row or self).settings, self.source, self.by_user)


def _check_keys(found: Any, valid: Collection[str], where: str) -> None:
    """Refuse all but a mapping of `valid` keys with good values. `where` is for the message."""
    if not isinstance(found, Mapping):
        raise InputError(f"{where} must hold the keys {', '.join(valid)}.")
    for key, value in found.items():
        if key not in valid:
            raise unknown(f"key in {where}:", str(key), valid)
        check_key(f"experiment.{key}", value)


def _read_row(row: Any, where: str, library: Library) -> Row:
    """Parse one entry of `rows`. Refuse an unknown key, or a `table` that cannot name its files."""
    _check_keys(row, _ROW_KEYS, f"a row of {where}")
    texts = {
        key: str(value) for key, value in row.items() if key != "overrides" and value is not None
    }
    if not re.fullmatch(r"\w+", texts.get("table", "table")) or texts.get("table") in _RAW_FILES:
        raise InputError(f"{where}: '{texts['table']}' cannot name a table's files.")
    return Row(parse_overrides(row.get("overrides", []), library.names), **texts)


def _resolve_early(value: Any, file: Tree, library: Library) -> Any:
    """Resolve each ``${...}`` that the file alone settles, and leave the rest to each cell."""
    if isinstance(value, dict):
        return {key: _resolve_early(each, file, library) for key, each in value.items()}
    if isinstance(value, list):
        return [_resolve_early(each, file, library) for each in value]
    return library.resolve("experiment", value, file)


def _read_contents(library: Library, name: str) -> tuple[Tree, Settings]:
    """Return the experiment's own keys, and the settings that its file makes besides.

    Only a file in Hydra's `_global_` form has any of the second.
    """
    contents = library.global_contents("experiment", name)
    if contents is None:
        return library.option("experiment", name), {}
    file, settings = Tree(), {}
    for key, value in contents.items():
        if key.startswith("experiment.") or key.split(".")[0] in _KEYS:
            file.set(key.removeprefix("experiment."), value, Origin(name, by_user=True))
        else:
            is_sweep = key in LIST_IS_SWEEP and isinstance(value, list)
            settings[read_key(key)] = value if is_sweep else [value]
    return file, settings


def read_experiment(library: Library, name: str) -> Experiment:
    """Read and check the experiment of this name, with any published scores that it names."""
    (file, settings), where = _read_contents(library, name), f"experiment/{name}.yaml"
    config = _resolve_early(file.values, file, library)
    _check_keys(config, _KEYS, where)
    if any(not isinstance(pair, list) or len(pair) != 2 for pair in config.get("pairs", [])):
        raise InputError(f"{where}: each of the pairs must be a list of two labels.")
    published = None
    if config.get("published"):
        figures = library.option("published", config["published"])
        published = library.resolve("published", figures.values, figures)
    return Experiment(
        settings | parse_overrides(config.get("overrides", []), library.names),
        tuple(_read_row(row, where, library) for row in config.get("rows") or [{}]),
        Presentation(
            title=str(config.get("label", name)),
            layout=config.get("layout"),
            published=published,
            pairs=tuple((base, other) for base, other in config.get("pairs", [])),
            figures=tuple(config.get("figures", [])),
            figure_names=config.get("figure_names", {}),
        ),
        source=where,
        by_user=library.is_own("experiment", name),
    )


def add_methods(experiment: Experiment, names: list[str]) -> Experiment:
    """Return the experiment with these methods added to its own, or in place of the default one.

    If every row names its methods, the new ones get rows of their own.
    """
    rows = list(experiment.rows)
    methods = list(dict.fromkeys([*experiment.settings.get("method", []), *names]))
    if all("method" in row.settings for row in rows):
        rows += _make_rows_for(rows, "method", names)
    return replace(experiment, settings=experiment.settings | {"method": methods}, rows=tuple(rows))


def narrow(rows: tuple[Row, ...], given: Settings) -> list[Row]:
    """Return the rows as they are once the command line's settings, `given`, have narrowed them.

    This concerns the method, data set, kernel and preprocessing. A row that sets one keeps the
    values that were asked for, and goes if it has none. A value that no row has gets a new row.
    With rows for method=a,b and for method=c, ``method=b,d`` leaves one row for b and adds one for
    d.

    A row's own number of trials can only fall. For any other key the command line wins later, as
    the strongest layer.
    """
    kept = [_limit_trials(row, given.get(_TRIALS, [])) for row in rows]
    for key in _CHOICES:
        offered = [value for row in rows for value in row.settings.get(key, [])]
        if key not in given or not offered:
            continue
        new = [value for value in given[key] if value not in offered]
        narrowed = []
        for row in kept:
            values = [value for value in row.settings.get(key, given[key]) if value in given[key]]
            if key not in row.settings:
                narrowed.append(row)
            elif values:
                narrowed.append(replace(row, settings={**row.settings, key: values}))
        if new:
            narrowed += _make_rows_for(kept, key, new)
        kept = narrowed
    return kept


def _limit_trials(row: Row, counts: list[Any]) -> Row:
    """Lower a row's own `protocol.trials` to the least of it and the `counts` that were typed.

    A row that sets none stays as it is. If either side removes the key, the command line wins.
    """
    if _TRIALS not in row.settings or not counts:
        return row
    if Removal.REMOVED in (*counts, *row.settings[_TRIALS]):  # one side has no number to compare
        return replace(row, settings={**row.settings, _TRIALS: counts})
    for count in (*counts, *row.settings[_TRIALS]):
        check_key(_TRIALS, count)
    least = min(filter(None, [*counts, *row.settings[_TRIALS]]), default=None)
    return replace(row, settings={**row.settings, _TRIALS: [least]})


def _make_rows_for(rows: list[Row], key: str, values: list[Any]) -> list[Row]:
    """Copy the main table's rows that set `key`, with `values` for it, no label and no repeats."""
    found: list[Row] = []
    for row in rows:
        new = replace(row, settings={**row.settings, key: values}, label="")
        if row.table == "table" and key in row.settings and new not in found:
            found.append(new)
    return found
