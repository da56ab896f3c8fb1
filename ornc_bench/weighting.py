"""Hand the rows' weights and groups to an estimator, or to each step of a pipeline."""

from typing import Any

from sklearn.pipeline import Pipeline
from sklearn.utils import get_tags
from sklearn.utils.validation import has_fit_parameter

from ornc_bench.arrays import Array


def _working_steps(pipeline: Any) -> list[tuple[str, Any]]:
    return [(name, step) for name, step in pipeline.steps if step not in (None, "passthrough")]


def row_parameters(
    estimator: Any, weights: Array | None, groups: Array | None = None
) -> dict[str, Array]:
    """The arguments that give these to its `fit`, as far as it takes them."""
    offered = {"sample_weight": weights, "groups": groups}
    given = {name: values for name, values in offered.items() if values is not None}
    if not given or not isinstance(estimator, Pipeline):
        return {
            name: values for name, values in given.items() if has_fit_parameter(estimator, name)
        }
    return {
        f"{name}__{key}": values
        for name, step in _working_steps(estimator)
        for key, values in row_parameters(step, weights, groups).items()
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
