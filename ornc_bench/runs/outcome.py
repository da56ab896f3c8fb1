"""How a trial ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ornc_bench.common.arrays import Array

PROBABILITIES = "probabilities"  # they are stored as a recorder's arrays are, under this name


@dataclass(frozen=True)
class Outcome:
    predicted: Array  # class codes, one for each test row
    columns: Mapping[str, Any]
    warnings: tuple[str, ...] = ()
    records: Mapping[str, Array] = field(default_factory=dict)
    search: Sequence[Mapping[str, Any]] = ()  # each scored candidate's parameters and score
    inputs: Mapping[str, str] = field(default_factory=dict)  # the checksums of the files it read

    @property
    def probabilities(self) -> Array | None:
        """One row for each test row, and one column for each class."""
        return self.records.get(f"{PROBABILITIES}/test")

    @property
    def figure_records(self) -> dict[str, Array]:
        parts = ((name.split("/"), array) for name, array in self.records.items())
        return {part: array for (recorder, part), array in parts if recorder != PROBABILITIES}


@dataclass(frozen=True)
class Failure:
    reason: str
