"""Find a schema's columns in another table, wherever they stand."""

from collections import defaultdict

import numpy as np

from ornc_bench.common.errors import InputError, close_match, listed
from ornc_bench.common.text import folded
from ornc_bench.tables.options import quoted
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import RawColumn, Sheet


def _headings(schema: Schema) -> list[str]:
    """As the training file had them, before a repeated one got its number."""
    names = {column.name for column in schema.columns}
    stems = (c.name.removesuffix(f" ({number})") for number, c in enumerate(schema.columns, 1))
    return [s if s in names else c.name for s, c in zip(stems, schema.columns, strict=True)]


def _by_position(sheet: Sheet, schema: Schema) -> dict[int, RawColumn]:
    columns, every = list(sheet.columns), range(len(schema.columns))
    last = columns[-1].cells()
    if len(columns) == len(every) + 1 and last.null_count == len(last):
        columns.pop()  # each line ends in a separator
    roles = [column.role for column in schema.columns]
    for left_out in ((), ("target",), ("target", "group", "time", "weight", "unused")):
        if len(places := [p for p in every if roles[p] not in left_out]) == len(columns):
            return dict(zip(places, columns, strict=True))
    raise InputError(
        f"{sheet.source} has {len(columns)} columns, and they can only be matched by position. "
        f"Give the {len(every)} of the training table in their order, with or without the target."
    )


def _by_name(sheet: Sheet, schema: Schema) -> dict[int, RawColumn]:
    """Namesakes pair up in their order, if both tables have equally many."""
    named = sheet.named_columns()
    headings, found = _headings(schema), dict[int, RawColumn]()
    for form in (str, folded):
        wanted, offered = defaultdict(list), defaultdict(list)
        for place, heading in enumerate(headings):
            if place not in found:
                wanted[form(heading)].append(place)
        taken = set(map(id, found.values()))
        for column in (each for each in named if id(each) not in taken):
            offered[form(column.name)].append(column)
        for name, places in wanted.items():
            features = [place for place in places if schema.columns[place].role == "feature"]
            if len(offered[name]) == len(places):
                found |= zip(places, offered[name], strict=True)
            elif offered[name] and features:
                raise InputError(
                    f"{sheet.source}: {len(offered[name])} columns are named {quoted(name)}, and "
                    f"the training table had {len(places)}, so they cannot be matched."
                )
    return found


def matched_columns(sheet: Sheet, schema: Schema) -> dict[int, RawColumn]:
    """By their place in the schema. Every feature is among them."""
    found = _by_name(sheet, schema) if sheet.n_header_rows else _by_position(sheet, schema)
    lacking = {
        place: column.name
        for place, column in enumerate(schema.columns)
        if column.role == "feature" and place not in found
    }
    if sheet.is_sparse:
        return found | {p: RawColumn(n, numbers=np.zeros(sheet.n_rows)) for p, n in lacking.items()}
    if lacking and not schema.conventions.has_header and not found:
        return _by_position(sheet, schema)
    if lacking:
        others = {column.name for column in sheet.columns} - {c.name for c in found.values()}
        first = next(iter(lacking.values()))
        match = close_match(first, sorted(others))
        hint = f" Is {quoted(match)} meant to be {quoted(first)}?" if match else ""
        noun = "column" if len(lacking) == 1 else "columns"
        names = listed(map(quoted, lacking.values()))
        raise InputError(f"{sheet.source} lacks the {noun} {names}, which the model needs.{hint}")
    return found
