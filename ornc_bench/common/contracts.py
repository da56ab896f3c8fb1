"""What an estimator may offer to the search and the runner. Each is optional."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, Self, runtime_checkable


@runtime_checkable
class SharesWork(Protocol):
    def fit_shared(self, X: Any, y: Any, shared: dict[Any, Any]) -> Self:
        """Fit, and keep in `shared` what another candidate can use.

        All candidates of one class that are fitted on the same X and y get the same dictionary.
        The key of an entry must hold every parameter that the entry depends on. Neither this
        nor a prediction may change its X.
        """


def withdraw_sharing_from_own_fit(subclass: Any) -> None:
    """Set `fit_shared` to None in a subclass with its own `fit`, which a search must call."""
    nearest = next(kind for kind in subclass.__mro__ if {"fit", "fit_shared"} & vars(kind).keys())
    if "fit_shared" not in vars(nearest):
        subclass.fit_shared = None


@runtime_checkable
class HasDiagnostics(Protocol):
    def diagnostics(self) -> Mapping[str, Any]:
        """Return single values that describe the fit. Each becomes a column of trials.csv."""


@runtime_checkable
class ProjectsDirectly(Protocol):
    def transform_along(self, X: Any, direction: Any) -> Any:
        """Return ``transform(X) @ direction`` by a quicker way."""


@runtime_checkable
class CutsProjection(Protocol):
    coef_: Any

    def predict_projected(self, projections: Any) -> Any:
        """Return what `predict` gives for the rows X with ``X @ coef_ == projections``."""


@runtime_checkable
class RespondsAtOnce(Protocol):
    def respond(self, X: Any) -> tuple[Any, Any]:
        """Return ``project(X)`` and ``predict(X)`` by a quicker way."""


@runtime_checkable
class DecidesByProbabilities(Protocol):
    classes_: Any

    def decide(self, probabilities: Any) -> Any:
        """Return what `predict` gives for the rows with these answers of `predict_proba`."""


@runtime_checkable
class FitsRoughly(Protocol):
    def rough_parameters(self) -> Mapping[str, Any]:
        """Return parameters that make a fit much quicker, and its scores nearly the same."""

    def set_params(self, **parameters: Any) -> Self: ...


class ChiSquareTest(NamedTuple):
    statistic: float
    degrees_of_freedom: int
    p_value: float


class Inference(NamedTuple):
    """Of a linear model with no penalty. A standard error is NaN where none can be estimated."""

    coefficients: Any
    standard_errors: Any
    are_log_odds: bool
    parallel_slopes: ChiSquareTest | None  # None if it cannot be computed
    is_identified: Any  # false for a feature that repeats others, or that separates the classes


@runtime_checkable
class OffersInference(Protocol):
    def inference(self, X: Any, y: Any, sample_weight: Any = None, groups: Any = None) -> Inference:
        """Fit with no penalty, on the user's numbers and indicators for all levels but one."""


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
        """Estimate the peak of a fit on data of this size."""


FEWER_COLUMNS = "drop columns with dataset.drop, or lower protocol.train_size"
