"""What an estimator may offer to the search and the runner. Each is optional."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, Self, runtime_checkable


@runtime_checkable
class SharesWork(Protocol):
    def fit_shared(self, X: Any, y: Any, shared: dict[Any, Any]) -> Self:
        """As `fit`, but keep in `shared` what another candidate can use.

        All candidates of one class that are fitted on the same X and y get the same dictionary.
        The key of an entry must hold every parameter that the entry depends on. Neither this
        nor a prediction may change its X.
        """


@runtime_checkable
class HasDiagnostics(Protocol):
    def diagnostics(self) -> Mapping[str, Any]:
        """Single values that describe the fit. Each becomes a column of trials.csv."""


class Size(NamedTuple):
    """The training data as one step of a pipeline receives it."""

    n_rows: float
    n_features: float
    n_classes: int


@dataclass(frozen=True)
class MemoryNeed:
    """`numbers` counts the 8-byte numbers of a fit, under the advice that would lower them."""

    numbers: Mapping[str, float]
    n_features_out: float | None = None  # if the step changes it


@runtime_checkable
class KnowsMemoryNeed(Protocol):
    def memory_need(self, size: Size) -> MemoryNeed:
        """A rough peak for a fit on data of this size."""


FEWER_COLUMNS = "drop columns with dataset.drop, or lower protocol.train_size"
