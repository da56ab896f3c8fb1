"""Prepare a table for `fit`, so that the model cannot hold the name of a rare level."""

import re
from dataclasses import replace

from ornc_bench.common.errors import quoted
from ornc_bench.data.dataset import Dataset
from ornc_bench.tables.cells.levels import level_key
from ornc_bench.tables.columns import Column
from ornc_bench.tables.rare_levels import count_holders, hide_rare_levels

_QUOTATION = re.compile(r"(?<!\w)'(.+?)'(?!\w)")


def _without_names(notices: tuple[str, ...], names: list[str]) -> tuple[str, ...]:
    """Take these levels out of the notices, which quote cells in any of their spellings."""
    keys = {level_key(quoted(name)[1:-1]) for name in names} if notices else set()

    def hidden(quotation: re.Match[str]) -> str:
        return "a rare level" if level_key(quotation[1]) in keys else quotation[0]

    return tuple(_QUOTATION.sub(hidden, notice) for notice in notices)


def with_rare_levels_hidden(data: Dataset, *, goes_to_user_code: bool) -> Dataset:
    """Rename the levels that too few rows or groups have. See `tables/rare_levels.py`."""
    if (schema := data.schema) is None:
        return data
    X, changed, names = data.X.copy(deep=False), dict[str, Column](), list[str]()
    once = data.each_row_once()
    for column in schema.features("category"):
        n_holders = count_holders(once.X[column.name], once.groups)
        changed[column.name], X[column.name], rare = hide_rare_levels(
            column, X[column.name], n_holders, goes_to_user_code=goes_to_user_code
        )
        names += rare
    if not names:
        return data
    columns = (changed.get(c.name, c) if c.role == "feature" else c for c in schema.columns)
    schema = replace(schema, columns=tuple(columns))
    return replace(data, X=X, schema=schema, notices=_without_names(data.notices, names))
