"""What a run is asked to do: the frozen result of reading the configuration."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Places:
    """Where data comes from and where results are kept. None of it changes a number."""

    data_dir: Path
    cache_dir: Path
    mirror: str | None = None


@dataclass(frozen=True)
class DatasetSpec:
    name: str
    label: str
    loader: str
    options: Mapping[str, Any]


@dataclass(frozen=True)
class Protocol:
    kind: str
    trials: int | None = None
    train_size: float | None = None
    path: str | None = None
    by_person: bool = False
    cv: int | None = None
    search: str = "staged"


@dataclass(frozen=True)
class Axis:
    """One tuned parameter: its config name, its name in the pipeline, and its candidates."""

    name: str
    parameter: str
    values: tuple[Any, ...]


@dataclass(frozen=True)
class Model:
    """An unfitted scikit-learn pipeline and its search space."""

    pipeline: Any
    axes: tuple[Axis, ...] = ()
    search_with: Mapping[str, Any] = field(default_factory=dict)
    task: str = "ordinal"
    baseline: bool = False
    recipe: Mapping[str, Any] = field(default_factory=dict)  # the config that built it


@dataclass(frozen=True)
class Cell:
    """One method on one data set under one protocol: one entry of a table."""

    method: str
    kernel: str
    model: Model
    dataset: DatasetSpec
    protocol: Protocol
    seed: int
    label: str
    variant: str = ""  # every setting that tells it from another cell of the same method
    condition: str = ""  # a name for what it changes about the data or the protocol
    table: str = "table"


@dataclass(frozen=True)
class Presentation:
    """How the results are shown. It is saved with them, so `export` needs no configuration."""

    title: str = ""
    note: str = ""
    metric: str | None = None
    layout: str = "columns"  # where the methods go
    published: Mapping[str, Any] | None = None
    pairs: tuple[tuple[str, str], ...] = ()
    figures: tuple[str, ...] = ()
    figure_names: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RunSpec:
    cells: tuple[Cell, ...]
    presentation: Presentation
    places: Places
    out: Path
    command: tuple[str, ...]
    jobs: int
    time_limit: float | None = None
    scheduler: str | None = None
