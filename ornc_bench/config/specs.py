"""What a run is asked to do: the frozen result of reading the configuration."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ornc_bench.config.method import Method
from ornc_bench.config.presentation import Presentation

if TYPE_CHECKING:  # listing the catalogue needs no NumPy
    from ornc_bench.common.costs import Costs

LIVE = "live_estimator"  # the key under which a cell's config describes one


@dataclass(frozen=True)
class Places:
    """Where data comes from and where results are kept. None of it changes a number."""

    data_dir: Path
    cache_dir: Path
    mirror: str | None = None


@dataclass(frozen=True)
class EncoderNames:
    """The keys `encoder.image` and `encoder.text`."""

    image: str | None = None
    text: str | None = None


@dataclass(frozen=True)
class DatasetSpec:
    name: str
    label: str
    loader: str  # an import path
    options: Mapping[str, Any]
    must_use: tuple[str, ...] = ()  # the options that the user wrote, so none may be ignored
    frame: Any = field(default=None, repr=False, compare=False)  # stands in for a file
    encoders: EncoderNames = EncoderNames()


@dataclass(frozen=True)
class ProtocolSpec:
    name: str
    splitter: str  # an import path
    options: Mapping[str, Any]
    must_use: tuple[str, ...] = ()
    cv: int | None = None
    search: str = "staged"
    is_default: bool = False  # holdout, of which nobody has set the splits
    yields_to_time: bool = False  # the user has chosen neither it nor its training size


@dataclass(frozen=True)
class Cell:
    """One method on one data set under one protocol: one entry of a table."""

    method: str
    kernel: str  # "linear", which is no map, if the method takes none
    takes_kernel: bool
    recipe: Method  # the unfitted pipeline, with its parameter grid
    dataset: DatasetSpec
    protocol: ProtocolSpec
    seed: int
    config: Mapping[str, Any]  # the resolved tree that the fields above were built from
    sources: Mapping[str, str]  # the file or command line behind each dotted key of the tree
    label: str
    variant: str = ""  # every setting that tells it from another cell of the same method
    condition: str = ""  # a name for what it changes about the data or the protocol
    table: str = "table"
    tune_metric: str | None = None  # None leaves it to the method's task
    uses_default_metric: bool = False  # as `fit` tunes when the user names no metric
    costs: "Costs | None" = None

    @property
    def is_plain_regression(self) -> bool:
        """Whether it has coefficients for the user's own columns, which a kernel's are not."""
        return self.kernel == "linear" and getattr(
            self.recipe.pipeline[-1], "is_cumulative_link", False
        )


@dataclass(frozen=True)
class RunSpec:
    cells: tuple[Cell, ...]
    presentation: Presentation
    places: Places
    out: Path | None
    command: tuple[str, ...]
    jobs: int
    time_limit: float | None = None
    scheduler: str | None = None
    notices: tuple[str, ...] = ()
    probabilities: bool = False  # store them, though no metric needs them
    config_dir: str | None = None
    makes_model: bool = False  # the command was `fit`
    keep_data: bool = False  # in the model's folder
