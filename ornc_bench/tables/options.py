"""The `dataset.*` keys that say how to read a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class TableOptions:
    target: str | None = None
    group: str | None = None
    time: str | None = None
    weight: str | None = None
    weight_kind: str | None = None
    drop: Sequence[str] | None = None
    categorical: Sequence[str] | None = None
    missing: Sequence[Any] | None = None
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
