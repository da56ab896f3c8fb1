"""An experiment file: its rows, and how the command line narrows them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ornc_bench.config.keys import check_key
from ornc_bench.config.library import Library
from ornc_bench.config.overrides import Settings, parse_overrides
from ornc_bench.errors import InputError, unknown
from ornc_bench.specs import Presentation

_CHOICES = ("method", "dataset", "kernel", "preprocess")
_TRIALS = "protocol.trials"
NARROWED_KEYS = (*_CHOICES, _TRIALS)
_KEYS = ("label", "overrides", "rows", "layout", "published", "pairs", "figures", "figure_names")
_ROW_KEYS = ("label", "condition", "table", "overrides")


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


def _check_keys(found: Any, valid: Collection[str], where: str) -> None:
    if not isinstance(found, Mapping):
        raise InputError(f"{where} must hold the keys {', '.join(valid)}.")
    for key, value in found.items():
        if key not in valid:
            raise unknown(f"key in {where}:", str(key), valid)
        check_key(f"experiment.{key}", value)


def _row(row: Any, where: str) -> Row:
    _check_keys(row, _ROW_KEYS, f"a row of {where}")
    texts = {key: str(value) for key, value in row.items() if key != "overrides"}
    if not re.fullmatch(r"\w+", texts.get("table", "table")) or texts.get("table") == "trials":
        raise InputError(f"{where}: '{texts['table']}' cannot name a table's files.")
    return Row(parse_overrides(row.get("overrides", [])), **texts)


def read_experiment(library: Library, name: str) -> Experiment:
    config, where = library.option("experiment", name), f"experiment/{name}.yaml"
    _check_keys(config, _KEYS, where)
    published = config.get("published")
    if any(not isinstance(pair, list) or len(pair) != 2 for pair in config.get("pairs", [])):
        raise InputError(f"{where}: each of the pairs must be a list of two labels.")
    return Experiment(
        parse_overrides(config.get("overrides", [])),
        tuple(_row(row, where) for row in config.get("rows") or [{}]),
        Presentation(
            title=str(config.get("label", name)),
            layout=config.get("layout", "columns"),
            published=library.option("published", published) if published else None,
            pairs=tuple((base, other) for base, other in config.get("pairs", [])),
            figures=tuple(config.get("figures", [])),
            figure_names=config.get("figure_names", {}),
        ),
    )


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
