"""All that an estimator may offer to the search, the runner and the reports. Each is optional.

The methods are the protocols below. These attributes and plainer methods count too:

``table_input = "frame"``
    It takes the typed DataFrame, and not a matrix of numbers.
``image_pixels = 64``
    It takes that DataFrame with the images themselves, as arrays of 64 by 64 by 3 bytes.
``wants_compact_columns = True``
    It does better with one number for a scale or a month than with a flag for each level.
``ignores_features = True``
    It never looks at X, so a worker is not sent the features.
``probabilities_ignore_class_weight = True``
    Its `predict_proba` is not tilted by `class_weight`, and so needs no calibration.
``ranks_classes = True``
    Its `classes_` are lowest first, so a scorer may take their order.
``is_cumulative_link = True``, with ``link``
    It is a cumulative link model of its inputs, so a model's report lists its odds ratios.
``finds_copies = True``
    It looks for the copies of a row by itself, and so is told when the groups are settled.
``duality_gap_``
    How far its fit may be from the optimum, which becomes a column of trials.csv.
``project(X)``
    Return a score that rises with the rank. Calibration and the reasons use it.
``enroll(X, y)``
    Replace the known people by a new gallery, as `protocol=gallery` needs.
``fit(..., sample_weight, groups, times)``
    It gets each of these that its `fit` names. See `per_row.py`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, Self, runtime_checkable


@runtime_checkable
class SharesWork(Protocol):
    """An estimator whose candidates in a search can reuse each other's work on the same rows."""

    def fit_shared(self, X: Any, y: Any, shared: dict[Any, Any]) -> Self:
        """Fit, and keep in `shared` what another candidate can use.

        All candidates of one class that are fitted on the same X and y get the same dictionary.
        The key of an entry must hold every parameter that the entry depends on. Neither this
        nor a prediction may change its X.
        """


def disable_inherited_fit_shared(subclass: Any) -> None:
    """Set a subclass's `fit_shared` to None if it overrides `fit` and only inherits `fit_shared`.

    A search would otherwise call the inherited method, and so bypass the subclass's own `fit`.
    """
    nearest = next(kind for kind in subclass.__mro__ if {"fit", "fit_shared"} & vars(kind).keys())
    if "fit_shared" not in vars(nearest):
        subclass.fit_shared = None


@runtime_checkable
class HasDiagnostics(Protocol):
    """An estimator that reports facts about its fit, for a trial to record."""

    def diagnostics(self) -> Mapping[str, Any]:
        """Return single values that describe the fit. Each becomes a column of trials.csv."""


@runtime_checkable
class ProjectsDirectly(Protocol):
    """A transformer, such as a kernel map, that can project rows without forming their features."""

    def transform_along(self, X: Any, direction: Any) -> Any:
        """Return ``transform(X) @ direction`` by a quicker way."""


@runtime_checkable
class CutsProjection(Protocol):
    """An estimator whose predictions depend on the rows only through ``X @ coef_``."""

    coef_: Any

    def predict_projected(self, projections: Any) -> Any:
        """Return what `predict` gives for the rows X with ``X @ coef_ == projections``."""


@runtime_checkable
class RespondsAtOnce(Protocol):
    """An estimator that can give its scores and its predictions from one pass over the rows."""

    def respond(self, X: Any) -> tuple[Any, Any]:
        """Return ``project(X)`` and ``predict(X)`` by a quicker way."""


@runtime_checkable
class DecidesByProbabilities(Protocol):
    """An estimator whose predictions follow from its probabilities, so that one pass gives both."""

    classes_: Any

    def decide(self, probabilities: Any) -> Any:
        """Return what `predict` gives for the rows with these answers of `predict_proba`."""


@runtime_checkable
class FitsRoughly(Protocol):
    """An estimator with a quicker setting, for the inner folds on which a trial calibrates it."""

    def rough_parameters(self) -> Mapping[str, Any]:
        """Return parameters that make a fit much quicker, and its scores nearly the same."""

    def set_params(self, **parameters: Any) -> Self: ...


class HeldOutAnswers(NamedTuple):
    """Probabilities for training rows from fits that did not see them, with labels and weights.

    The columns are those of `predict_proba`, and `true` holds each row's index among them.
    """

    probabilities: Any
    true: Any
    weights: Any


@runtime_checkable
class HoldsRowsOut(Protocol):
    """An estimator that cross-validates inside its fit, so that its ranges need no further fits."""

    def pop_held_out(self) -> HeldOutAnswers | None:
        """Return the last fit's held-out answers, and forget them, so that no model keeps them."""


class Size(NamedTuple):
    """The training data as one step of a pipeline receives it."""

    n_rows: float
    n_features: float
    n_classes: int


@dataclass(frozen=True)
class MemoryNeed:
    """An estimate of the memory that one step's fit needs.

    `numbers` has an entry for each part of that need. The value counts its 8-byte numbers, and the
    key is the advice to the user that would lower it, such as `FEWER_COLUMNS`.
    """

    numbers: Mapping[str, float]
    n_features_out: float | None = None  # if the step changes it


@runtime_checkable
class KnowsMemoryNeed(Protocol):
    """An estimator that can estimate its memory, which `runs/memory.py` checks before any fit."""

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate the peak memory of a fit on data of this size."""


FEWER_COLUMNS = "drop columns with dataset.drop, or lower protocol.train_size"
