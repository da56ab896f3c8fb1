"""How a trial ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ornc_bench.arrays import Array


@dataclass(frozen=True)
class Outcome:
    predicted: Array  # class codes, one for each test row
    columns: Mapping[str, Any]
    warnings: tuple[str, ...] = ()
    records: Mapping[str, Array] = field(default_factory=dict)
    search: Sequence[Mapping[str, Any]] = ()  # each scored candidate's parameters and score


@dataclass(frozen=True)
class Failure:
    reason: str
