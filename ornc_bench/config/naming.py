"""Name each cell so that it has its own key in trials.csv and its own place in a table."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ornc_bench.config.experiment import Row
from ornc_bench.config.overrides import Removal
from ornc_bench.config.specs import Cell

_OWN_COLUMN = ("dataset", "method", "kernel", "protocol.train_size")


class Names(NamedTuple):
    label: str
    variant: str
    condition: str


def _spelled(key: str, value: Any) -> str:
    if value is Removal.REMOVED:
        return f"~{key}"
    return f"{key}={value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"


def name_cell(
    method_label: str, values: Mapping[str, Any], row: Row, swept: Sequence[str]
) -> Names:
    """A setting that changes the data or the splits goes in the condition; others in the label."""
    keys = [
        k for k in dict.fromkeys([*row.settings, *swept]) if k in values and k not in _OWN_COLUMN
    ]
    row_is_named = bool(row.label or row.condition or row.table != "table")
    of_data = [row.condition] if row.condition else []
    of_model: list[str] = []
    for key in keys:
        if key != "dataset.path" and (key in swept or not row_is_named):
            place = of_data if key.startswith(("dataset", "protocol", "seed")) else of_model
            place.append(_spelled(key.rsplit(".", 1)[-1], values[key]))
    label = row.label or method_label
    return Names(
        label=f"{label} ({', '.join(of_model)})" if of_model else label,
        variant=" ".join(_spelled(key, values[key]) for key in keys),
        condition=", ".join(of_data),
    )


def _key(cell: Cell) -> tuple[Any, ...]:
    return (
        cell.dataset.name,
        cell.method,
        cell.kernel,
        cell.protocol.options.get("train_size"),
        cell.variant,
    )


def _place(cell: Cell) -> tuple[Any, ...]:
    case = cell.dataset.label, cell.condition, cell.kernel, cell.protocol.options.get("train_size")
    return cell.table, *case, cell.label


def distinct(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """Drop repeated cells, and lengthen the names that different cells would share."""
    files = {(cell.dataset.label, cell.dataset.options.get("path")) for cell in cells}
    namesakes = Counter(label for label, _ in files)
    found: dict[tuple[Any, ...], Cell] = {}
    places = set()
    for cell in cells:
        path = cell.dataset.options.get("path")
        if path and namesakes[cell.dataset.label] > 1:
            cell = replace(cell, dataset=replace(cell.dataset, label=path))
        if twin := found.get(_key(cell)):
            if _place(twin) == _place(cell):
                continue
            cell = replace(cell, variant=f"{cell.variant} cell={len(found)}".strip())
        if _place(cell) in places:
            detail = f"{cell.method} {cell.variant}".strip()
            cell = replace(cell, label=f"{cell.label} ({detail})")
        places.add(_place(cell))
        found[_key(cell)] = cell
    return tuple(found.values())
