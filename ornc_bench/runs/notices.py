"""Say, before any fit, where a run may not do what its user has in mind."""

from collections.abc import Iterator, Sequence

from ornc_bench.config.specs import RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.metrics import METRICS, tuning_metric
from ornc_bench.runs.plan import PlannedCell


def _tuning_notices(plan: Sequence[PlannedCell], asked: str | None) -> Iterator[str]:
    cells = [planned.cell for planned in plan]
    tuned = {tuning_metric(c.tune_metric, c.model.task): None for c in cells if c.model.axes}
    is_ordinal = any(cell.model.task == "ordinal" for cell in cells)
    shown = tuning_metric(asked, "ordinal" if is_ordinal else "nominal")
    if tuned and shown not in tuned and METRICS[shown].function:
        yield (
            f"The table shows {shown}, but parameters are tuned for {' and '.join(tuned)}. "
            f"To tune for what you report, set tune_metric={shown}."
        )


def _given_split_notices(plan: Sequence[PlannedCell]) -> Iterator[str]:
    for planned in plan:
        has_groups = isinstance(planned.data, Dataset) and planned.data.groups is not None
        if has_groups and planned.jobs[0].data.groups is None:
            label = planned.cell.dataset.label
            yield f"The given splits of {label} are used as they are, and may part its groups."


def plan_notices(plan: Sequence[PlannedCell], spec: RunSpec) -> list[str]:
    """A model is tuned for its probabilities on purpose, so that needs no notice."""
    tuning = () if spec.makes_model else _tuning_notices(plan, spec.presentation.metric)
    return list(dict.fromkeys([*tuning, *_given_split_notices(plan)]))
