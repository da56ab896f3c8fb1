"""The `dataset.*` keys that say how to read a table.

`config/` gathers them from the user's words and YAML files, and they are passed to every step from
the file readers on. docs/files.md describes each key.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

EVERY_COLUMN = "*"  # among the columns of `dataset.missing`


@dataclass(frozen=True)
class TableOptions:
    """The values of the `dataset.*` keys for one table, with None for a key that is not set.

    A column is named by its heading, or by its number from 1.
    """

    target: str | None = None
    group: str | None = None
    time: str | None = None
    weight: str | None = None
    weight_kind: str | None = None
    strata: str | None = None  # this and the next are for `infer` alone
    imputation: str | None = None
    drop: Sequence[str] | None = None
    categorical: Sequence[str] | None = None
    text: Sequence[str] | None = None
    image: str | None = None
    image_folder: str | None = None
    as_is: Sequence[str] | None = None
    missing: Sequence[Any] | Mapping[str, Any] | None = None  # for all columns, or by column
    skip_missing_target: bool = False
    order: Sequence[Any] | None = None  # an inner list merges labels
    bins: int | None = None
    binning: str = "frequency"
    ties: str = "keep"
    header: bool | None = None
    header_rows: int | None = None
    sheet: str | int | None = None
    separator: str | None = None
    encoding: str | None = None
    decimal: str | None = None
    day_first: bool | None = None


def missing_by_column(missing: Sequence[Any] | Mapping[str, Any] | None) -> dict[str, list[str]]:
    """Convert any form of `dataset.missing` to a list of texts for each column's name.

    A plain list applies to every column, so [8, 9] gives {"*": ["8", "9"]}. Empty lists are
    dropped.
    """
    by_name = missing if isinstance(missing, Mapping) else {EVERY_COLUMN: missing}
    lists = {str(k): v if isinstance(v, list | tuple) else [v] for k, v in by_name.items()}
    return {name: list(map(str, own)) for name, own in lists.items() if own and own != [None]}
