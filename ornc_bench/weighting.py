"""Hand the rows' weights to an estimator, or to each step of a pipeline that takes them."""

from typing import Any

from sklearn.pipeline import Pipeline
from sklearn.utils import get_tags
from sklearn.utils.validation import has_fit_parameter

from ornc_bench.arrays import Array


def _working_steps(pipeline: Any) -> list[tuple[str, Any]]:
    return [(name, step) for name, step in pipeline.steps if step not in (None, "passthrough")]


def weight_parameters(estimator: Any, weights: Array | None) -> dict[str, Array]:
    """The arguments that give these weights to its `fit`."""
    if weights is None:
        return {}
    if not isinstance(estimator, Pipeline):
        return {"sample_weight": weights} if has_fit_parameter(estimator, "sample_weight") else {}
    return {
        f"{name}__{key}": weights
        for name, step in _working_steps(estimator)
        for key in weight_parameters(step, weights)
    }


def unweighted_step(estimator: Any, *, is_last: bool = True) -> Any | None:
    """The first step that learns from the labels and takes no weights, if there is one."""
    if isinstance(estimator, Pipeline):
        steps = [step for _, step in _working_steps(estimator)]
        found = (unweighted_step(each, is_last=is_last and each is steps[-1]) for each in steps)
        return next((step for step in found if step is not None), None)
    has_tags = hasattr(estimator, "__sklearn_tags__")
    uses_labels = is_last or (has_tags and get_tags(estimator).target_tags.required)
    return estimator if uses_labels and not has_fit_parameter(estimator, "sample_weight") else None
