"""The `dataset.*` keys that say how to read a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class TableOptions:
    target: str | None = None
    drop: Sequence[str] | None = None
    categorical: Sequence[str] | None = None
    order: Sequence[Any] | None = None
    bins: int | None = None
    binning: str = "frequency"
    ties: str = "keep"
    header: bool | None = None
    decimal: str | None = None
