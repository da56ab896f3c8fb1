"""The two ways in which a trial ends: with an `Outcome` or with a `Failure`.

A worker returns one of them, `store.py` keeps the outcomes, and `results/collecting.py` scores
them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ornc_bench.common.arrays import Array

PROBABILITIES = "probabilities"  # they are stored as a recorder's arrays are, under this name


@dataclass(frozen=True)
class Outcome:
    """What a finished trial returns: its predictions, and facts about its fit.

    `columns` holds its values for trials.csv, such as the times and the chosen parameters.
    `records` holds arrays under names of the form ``RECORDER/ARRAY``: those for figures, and any
    probabilities.
    """

    predicted: Array  # class codes, one for each test row
    columns: Mapping[str, Any]
    warnings: tuple[str, ...] = ()
    records: Mapping[str, Array] = field(default_factory=dict)
    search: Sequence[Mapping[str, Any]] = ()  # each scored candidate's parameters and score
    inputs: Mapping[str, str] = field(default_factory=dict)  # the checksums of the files it read

    @property
    def probabilities(self) -> Array | None:
        """A row for each test row and a column for each class, or None if none were asked for."""
        return self.records.get(f"{PROBABILITIES}/test")

    @property
    def figure_records(self) -> dict[str, Array]:
        """The records other than the probabilities, by array name without the recorder's name."""
        parts = ((name.split("/"), array) for name, array in self.records.items())
        return {part: array for (recorder, part), array in parts if recorder != PROBABILITIES}


@dataclass(frozen=True)
class Failure:
    """A trial that did not finish, with the reason as the user will read it. It is never stored."""

    reason: str
