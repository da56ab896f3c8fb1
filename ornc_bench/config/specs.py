"""What a run is asked to do: the frozen result of reading the configuration.

`run.py` makes a `RunSpec`, which holds the cells. The packages that load data, plan trials and
report on them work from these classes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ornc_bench.config.method import Method
from ornc_bench.config.presentation import Presentation

if TYPE_CHECKING:  # listing the catalogue needs no NumPy
    from ornc_bench.common.costs import Costs
    from ornc_bench.config.own_metrics import OwnMetric

LIVE = "live_estimator"  # the key under which a cell's config describes a live estimator
# The keys that make the training rows harder, which a cell's condition always names.
HANDICAP_KEYS = ("label_noise", "imbalance")
# The keys that every protocol takes, whatever its file has. No splitter gets them.
SHARED_PROTOCOL_KEYS = ("cv", "search", "budget", "repeats", *HANDICAP_KEYS)


@dataclass(frozen=True)
class Places:
    """Where data comes from and where results are kept. None of it changes a number."""

    data_dir: Path
    cache_dir: Path
    mirror: str | None = None


@dataclass(frozen=True)
class EncoderNames:
    """The pretrained encoders that the keys `encoder.image` and `encoder.text` name, if any."""

    image: str | None = None
    text: str | None = None


@dataclass(frozen=True)
class DatasetSpec:
    """How to load a data set: the function to call, and its options. `data/load.py` does that.

    `name` is that of its YAML file, and `label` is what tables show.
    """

    name: str
    label: str
    loader: str  # an import path
    options: Mapping[str, Any]
    must_use: tuple[str, ...] = ()  # the options that the user wrote, so none may be ignored
    frame: Any = field(default=None, repr=False, compare=False)  # stands in for a file
    encoders: EncoderNames = EncoderNames()


@dataclass(frozen=True)
class ProtocolSpec:
    """How to split a data set into trials, and how to tune within each.

    `options` are for the splitter, and `must_use` names those that the user wrote. `cv` is the
    number of inner folds, which None leaves to the number of rows. `search` is the tuning strategy,
    and `budget` limits its candidates. Each split is fitted `repeats` times, with other seeds.
    `runs/handicaps.py` applies `label_noise` and `imbalance`.
    """

    name: str
    splitter: str  # an import path
    options: Mapping[str, Any]
    must_use: tuple[str, ...] = ()
    cv: int | None = None
    search: str = "staged"
    budget: int | None = None
    repeats: int = 1
    label_noise: float | None = None
    imbalance: float | None = None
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
    own_metrics: "Mapping[str, OwnMetric]" = field(default_factory=dict)  # that the run names

    @property
    def is_plain_regression(self) -> bool:
        """Whether it is a cumulative link model with no kernel.

        Its coefficients are then for the user's own columns, which a kernel's are not.
        """
        return self.kernel == "linear" and getattr(
            self.recipe.pipeline[-1], "is_cumulative_link", False
        )


@dataclass(frozen=True)
class RunSpec:
    """All that a run or a fit is asked to do: its cells, how to run them, and how to show them.

    `command` has the words that repeat it, without those that only concern this machine, such as
    `out` and `jobs`. `notices` are messages to the user about the configuration.
    """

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
    mistakes: Path | None = None  # the folder for a fit's held-out answers
