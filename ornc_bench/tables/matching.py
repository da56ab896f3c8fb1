"""Match the columns of a table of new rows to those of a schema, in whatever order they stand.

`Schema.parse` calls `matched_columns` before it parses any cell. Columns are matched by name if the
table has a header, and otherwise by position.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ornc_bench.common.errors import InputError, close_match, listed, quoted
from ornc_bench.common.text import folded
from ornc_bench.tables.columns import Column
from ornc_bench.tables.sheet import RawColumn, Sheet


def _original_headings(columns: Sequence[Column]) -> list[str]:
    """List the columns' headings as the training file had them.

    A repeated heading got its column's number in training, as in "age (5)". That is removed.
    """
    names = {column.name for column in columns}
    stems = (c.name.removesuffix(f" ({number})") for number, c in enumerate(columns, 1))
    return [s if s in names else c.name for s, c in zip(stems, columns, strict=True)]


def _is_needed(column: Column) -> bool:
    """Say whether new rows must have this column: it is a feature, and is not optional."""
    return column.role == "feature" and not column.optional


def _by_position(sheet: Sheet, columns: Sequence[Column]) -> dict[int, RawColumn]:
    """Pair the sheet's columns with `columns` in their order. Return them by their places there.

    The sheet may have all the training table's columns, or all but the target, or only the
    features. Raise `InputError` if its number of columns fits none of these.
    """
    offered, every = list(sheet.columns), range(len(columns))
    if len(offered) == len(every) + 1 and not offered[-1].distinct.texts:
        offered.pop()  # each line ends in a separator
    roles = ["time" if each.is_calendar else each.role for each in columns]
    for left_out in ((), ("target",), ("target", "group", "time", "weight", "unused")):
        places = [p for p in every if roles[p] not in left_out or _is_needed(columns[p])]
        if len(places) == len(offered):
            return dict(zip(places, offered, strict=True))
    raise InputError(
        f"{sheet.source} has {len(offered)} columns, and they can only be matched by position. "
        f"Give the {len(every)} of the training table in their order, with or without the target."
    )


def _by_name(sheet: Sheet, columns: Sequence[Column]) -> dict[int, RawColumn]:
    """Match columns by heading, first exactly and then in any case. Return them by their places.

    A column with no match is absent from the result. Columns that share a heading pair up in their
    order. Raise `InputError` if a feature's heading occurs in both tables, but not equally often.
    """
    named = sheet.columns if all(each.name for each in sheet.columns) else sheet.named_columns()
    headings, found = _original_headings(columns), dict[int, RawColumn]()
    by_name = {column.name: column for column in named}
    if len(by_name) == len(named) and len(set(headings)) == len(headings):
        found = {place: by_name[name] for place, name in enumerate(headings) if name in by_name}
    for form in (str, folded) if len(found) < len(named) else ():
        wanted, offered = defaultdict(list), defaultdict(list)
        for place, heading in enumerate(headings):
            if place not in found:
                wanted[form(heading)].append(place)
        taken = set(map(id, found.values()))
        for column in (each for each in named if id(each) not in taken):
            offered[form(column.name)].append(column)
        for name, places in wanted.items():
            features = [place for place in places if columns[place].role == "feature"]
            if len(offered[name]) == len(places):
                found |= zip(places, offered[name], strict=True)
            elif offered[name] and features:
                raise InputError(
                    f"{sheet.source}: {len(offered[name])} columns are named {quoted(name)}, and "
                    f"the training table had {len(places)}, so they cannot be matched."
                )
    return found


def matched_columns(
    sheet: Sheet, columns: Sequence[Column], *, has_header: bool
) -> dict[int, RawColumn]:
    """Return the sheet's columns, keyed by the places of their matches among `columns`.

    Raise `InputError` if the sheet lacks a feature, except that a sparse sheet gets a column of
    zeros for it, and an optional feature gets a column of gaps. A column with another role may be
    absent. `has_header` says whether the training table had a header. If it had none and no name
    matches, the columns are matched by position.
    """
    found = _by_name(sheet, columns) if sheet.n_header_rows else _by_position(sheet, columns)
    lacking = {
        place: column.name
        for place, column in enumerate(columns)
        if column.role == "feature" and place not in found
    }
    if sheet.is_sparse:
        return found | {p: RawColumn(n, numbers=np.zeros(sheet.n_rows)) for p, n in lacking.items()}
    if lacking and not has_header and not found:
        return _by_position(sheet, columns)
    for place in [place for place in lacking if columns[place].optional]:
        found[place] = RawColumn(lacking.pop(place), numbers=np.full(sheet.n_rows, np.nan))
    if lacking:
        others = {column.name for column in sheet.columns} - {c.name for c in found.values()}
        first = next(iter(lacking.values()))
        match = close_match(first, sorted(others))
        hint = f" Is {quoted(match)} meant to be {quoted(first)}?" if match else ""
        hint += sheet.encoding_hint
        noun = "column" if len(lacking) == 1 else "columns"
        names = listed(map(quoted, lacking.values()))
        raise InputError(f"{sheet.source} lacks the {noun} {names}, which the model needs.{hint}")
    return found
