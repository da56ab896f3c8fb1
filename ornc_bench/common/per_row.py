"""Hand the rows' weights, groups and times to an estimator, or to each step of a pipeline.

`learning/` fits estimators that it does not know, the user's included. `PerRow` gives each `fit`
only the arguments that it takes, and `unweighted_step` finds a step that would ignore the weights.
"""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import numpy as np
from sklearn.pipeline import Pipeline
from sklearn.utils import get_tags
from sklearn.utils.validation import has_fit_parameter

from ornc_bench.common.arrays import Array

# Their `fit` names no `sample_weight`, and hands it on to the estimators inside them.
_FORWARDERS = {
    "GridSearchCV",
    "RFE",
    "RandomizedSearchCV",
    "SelectFromModel",
    "StackingClassifier",
    "StackingRegressor",
    "StagedSearchCV",
    "TransformedTargetRegressor",
    "VotingClassifier",
    "VotingRegressor",
}


class PerRow(NamedTuple):
    """The rows' weights, groups and times, under the names that `fit` gives them.

    Each is None if it is not given. `groups` is False if the rows are known to be independent. That
    is passed only to an estimator with `finds_copies`, which would otherwise group equal rows
    itself.
    """

    sample_weight: Array | None = None
    groups: Array | Literal[False] | None = None
    times: Array | None = None

    def take(self, rows: Array) -> "PerRow":
        """Return the weights, groups and times of these rows alone."""
        parts: list[Any] = [each[rows] if isinstance(each, np.ndarray) else each for each in self]
        return PerRow(*parts)

    def arguments_for(self, estimator: Any) -> dict[str, Any]:
        """Return keyword arguments for the estimator's `fit`, with those of these that it takes.

        For a pipeline they are named by step, as in ``scale__sample_weight``.
        """
        if isinstance(estimator, Pipeline):
            return {
                f"{name}__{key}": values
                for name, step in _working_steps(estimator)
                for key, values in self.arguments_for(step).items()
            }
        takes = {
            "sample_weight": _takes_weights(estimator),
            "groups": has_fit_parameter(estimator, "groups")
            and (self.groups is not False or getattr(estimator, "finds_copies", False)),
            "times": has_fit_parameter(estimator, "times"),
        }
        given = self._asdict().items()
        return {name: values for name, values in given if values is not None and takes[name]}


def _working_steps(pipeline: Any) -> list[tuple[str, Any]]:
    """Return a pipeline's names and steps, without those that are None or "passthrough"."""
    return [(name, step) for name, step in pipeline.steps if step not in (None, "passthrough")]


def _takes_weights(estimator: Any) -> bool:
    """Say whether its `fit` takes `sample_weight`, for itself or for the estimators inside it."""
    is_forwarder = type(estimator).__name__ in _FORWARDERS
    return is_forwarder or bool(has_fit_parameter(estimator, "sample_weight"))


def inner_estimators(estimator: Any) -> Iterator[Any]:
    """Yield the estimators among its parameters, at any depth."""
    for value in estimator.get_params().values():
        if hasattr(value, "fit") and hasattr(value, "get_params") and not isinstance(value, type):
            yield value


def first_estimator(estimator: Any) -> Any:
    """Return the estimator that gets the rows first: this one, or the first step of its pipelines.

    A pipeline that declares its own `table_input` is returned whole.
    """
    while isinstance(estimator, Pipeline) and not hasattr(estimator, "table_input"):
        estimator = estimator.steps[0][1]
    return estimator


def _uses_labels(estimator: Any) -> bool:
    """Say whether it learns from the labels. SelectKBest does, although its tags deny it."""
    has_tags = hasattr(estimator, "__sklearn_tags__")
    return hasattr(estimator, "score_func") or (
        has_tags and get_tags(estimator).target_tags.required
    )


def unweighted_step(estimator: Any, *, is_last: bool = True) -> Any | None:
    """Return the first part that would learn from the labels but takes no weights, or None.

    It looks at a pipeline's steps, and at the estimators inside each. `is_last` says that this is
    the final step, which always counts as learning from the labels. An earlier step that ignores
    them, such as a scaler, needs no weights.
    """
    if isinstance(estimator, Pipeline):
        steps = [step for _, step in _working_steps(estimator)]
        found = (unweighted_step(each, is_last=is_last and each is steps[-1]) for each in steps)
        return next((step for step in found if step is not None), None)
    inner = list(inner_estimators(estimator))
    learners = [each for each in inner if _uses_labels(each)]
    if not (is_last or learners or _uses_labels(estimator)):
        return None
    if type(estimator).__module__.startswith("sklearn."):
        # A pipeline inside one of these would need its steps' names in the argument.
        learners += [each for each in inner if isinstance(each, Pipeline)]
    return next((each for each in (estimator, *learners) if not _takes_weights(each)), None)
