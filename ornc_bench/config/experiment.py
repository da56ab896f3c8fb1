"""An experiment file: its rows, and how the command line narrows them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ornc_bench.common.errors import InputError, unknown
from ornc_bench.config.keys import check_key
from ornc_bench.config.layers import Layer
from ornc_bench.config.library import Library
from ornc_bench.config.overrides import LIST_IS_SWEEP, Removal, Settings, own_key, parse_overrides
from ornc_bench.config.presentation import Presentation
from ornc_bench.config.tree import Origin, Tree

_CHOICES = ("method", "dataset", "kernel", "preprocess")
_TRIALS = "protocol.trials"
NARROWED_KEYS = (*_CHOICES, _TRIALS)
_KEYS = ("label", "overrides", "rows", "layout", "published", "pairs", "figures", "figure_names")
_ROW_KEYS = ("label", "condition", "table", "overrides")
_RAW_FILES = ("trials", "search_results")


@dataclass(frozen=True)
class Row:
    settings: Settings = field(default_factory=dict)
    label: str = ""
    condition: str = ""
    table: str = "table"


@dataclass(frozen=True)
class Experiment:
    settings: Settings = field(default_factory=dict)
    rows: tuple[Row, ...] = (Row(),)
    presentation: Presentation = field(default_factory=Presentation)
    source: str = "default"
    by_user: bool = False

    def layer(self, row: Row | None = None) -> Layer:
        """The settings of the whole experiment, or of one row."""
        return Layer((row or self).settings, self.source, self.by_user)


def _check_keys(found: Any, valid: Collection[str], where: str) -> None:
    if not isinstance(found, Mapping):
        raise InputError(f"{where} must hold the keys {', '.join(valid)}.")
    for key, value in found.items():
        if key not in valid:
            raise unknown(f"key in {where}:", str(key), valid)
        check_key(f"experiment.{key}", value)


def _row(row: Any, where: str, library: Library) -> Row:
    _check_keys(row, _ROW_KEYS, f"a row of {where}")
    texts = {
        key: str(value) for key, value in row.items() if key != "overrides" and value is not None
    }
    if not re.fullmatch(r"\w+", texts.get("table", "table")) or texts.get("table") in _RAW_FILES:
        raise InputError(f"{where}: '{texts['table']}' cannot name a table's files.")
    return Row(parse_overrides(row.get("overrides", []), library.names), **texts)


def _resolved(value: Any, file: Tree, library: Library) -> Any:
    """What the file alone can resolve is resolved now, and the rest in each cell."""
    if isinstance(value, dict):
        return {key: _resolved(each, file, library) for key, each in value.items()}
    if isinstance(value, list):
        return [_resolved(each, file, library) for each in value]
    return library.resolved("experiment", value, file)


def _contents(library: Library, name: str) -> tuple[Tree, Settings]:
    """The experiment's own keys, and what a file in Hydra's `_global_` form sets beside them."""
    contents = library.global_contents("experiment", name)
    if contents is None:
        return library.option("experiment", name), {}
    file, settings = Tree(), {}
    for key, value in contents.items():
        if key.startswith("experiment.") or key.split(".")[0] in _KEYS:
            file.set(key.removeprefix("experiment."), value, Origin(name, by_user=True))
        else:
            is_sweep = key in LIST_IS_SWEEP and isinstance(value, list)
            settings[own_key(key)] = value if is_sweep else [value]
    return file, settings


def read_experiment(library: Library, name: str) -> Experiment:
    (file, settings), where = _contents(library, name), f"experiment/{name}.yaml"
    config = _resolved(file.values, file, library)
    _check_keys(config, _KEYS, where)
    if any(not isinstance(pair, list) or len(pair) != 2 for pair in config.get("pairs", [])):
        raise InputError(f"{where}: each of the pairs must be a list of two labels.")
    published = None
    if config.get("published"):
        figures = library.option("published", config["published"])
        published = library.resolved("published", figures.values, figures)
    return Experiment(
        settings | parse_overrides(config.get("overrides", []), library.names),
        tuple(_row(row, where, library) for row in config.get("rows") or [{}]),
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


def with_methods(experiment: Experiment, names: list[str]) -> Experiment:
    """The experiment with more methods beside its own, or in place of the default one."""
    rows = list(experiment.rows)
    methods = list(dict.fromkeys([*experiment.settings.get("method", []), *names]))
    if all("method" in row.settings for row in rows):
        rows += _rows_for_new_values(rows, "method", names)
    return replace(experiment, settings=experiment.settings | {"method": methods}, rows=tuple(rows))


def narrow(rows: tuple[Row, ...], given: Settings) -> list[Row]:
    """Apply the command line to rows that set the same keys.

    A row keeps the values that were asked for, and goes if it has none. A method, data set, kernel
    or preprocessing that no row has gets a new row. A row's own number of trials can only fall.
    For any other key the command line wins.
    """
    kept = [_with_fewer_trials(row, given.get(_TRIALS, [])) for row in rows]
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
            narrowed += _rows_for_new_values(kept, key, new)
        kept = narrowed
    return kept


def _with_fewer_trials(row: Row, counts: list[Any]) -> Row:
    if _TRIALS not in row.settings or not counts:
        return row
    if Removal.REMOVED in (*counts, *row.settings[_TRIALS]):  # one side has no number to compare
        return replace(row, settings={**row.settings, _TRIALS: counts})
    for count in (*counts, *row.settings[_TRIALS]):
        check_key(_TRIALS, count)
    least = min(filter(None, [*counts, *row.settings[_TRIALS]]), default=None)
    return replace(row, settings={**row.settings, _TRIALS: [least]})


def _rows_for_new_values(rows: list[Row], key: str, values: list[Any]) -> list[Row]:
    """One unlabelled row for each distinct thing that the main table's rows do besides `key`."""
    found: list[Row] = []
    for row in rows:
        new = replace(row, settings={**row.settings, key: values}, label="")
        if row.table == "table" and key in row.settings and new not in found:
            found.append(new)
    return found
