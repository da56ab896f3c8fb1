"""Prepare a table for `fit`, so that the saved model cannot hold the name of a rare level.

Such a name may be a person's. `runs/plan.py` calls this after loading and before any training. It
applies the pseudonyms of `tables/rare_levels.py` to a whole `Dataset`, including its notices.
"""

import re
from dataclasses import replace

from ornc_bench.common.errors import quoted
from ornc_bench.data.dataset import Dataset
from ornc_bench.tables.cells.levels import level_key
from ornc_bench.tables.columns import Column
from ornc_bench.tables.rare_levels import count_holders, hide_rare_levels

_QUOTATION = re.compile(r"(?<!\w)'(.+?)'(?!\w)")  # a text in single quotes, as `quoted` writes it


def _without_names(notices: tuple[str, ...], names: list[str]) -> tuple[str, ...]:
    """Replace each quotation of these levels in the notices by the words "a rare level".

    A notice may quote a cell in any of its spellings, so they are compared by `level_key`.
    """
    keys = {level_key(quoted(name)[1:-1]) for name in names} if notices else set()

    def hidden(quotation: re.Match[str]) -> str:
        return "a rare level" if level_key(quotation[1]) in keys else quotation[0]

    return tuple(_QUOTATION.sub(hidden, notice) for notice in notices)


def with_rare_levels_hidden(data: Dataset, *, goes_to_user_code: bool) -> Dataset:
    """Return the data with a pseudonym for each level that too few rows or groups have.

    Those levels also vanish from the schema and the notices. `goes_to_user_code` says that some
    method gets the raw table. Otherwise a category with very many levels keeps its cells, of which
    our own steps store only hashes. See `tables/rare_levels.py`.
    """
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
