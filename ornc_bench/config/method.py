"""One tuned parameter. It stands apart from `specs.py`, so that a trial's code leaves that out."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Axis:
    """Its config key, its name in the pipeline, and its candidates."""

    name: str
    parameter: str
    values: tuple[Any, ...]
    spellings: tuple[Any, ...]  # each candidate as trials.csv shows it
    bounds: tuple[float, ...] | None = None  # within which the search may pass the list's ends
