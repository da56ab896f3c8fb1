"""Say, before any fit, where a run may not do what its user has in mind."""

from collections.abc import Iterator, Sequence

from ornc_bench.data.dataset import Dataset
from ornc_bench.evaluation.plan import PlannedCell
from ornc_bench.selection.metrics import METRICS, tuning_metric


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


def _time_notices(plan: Sequence[PlannedCell]) -> Iterator[str]:
    with_times = [p for p in plan if isinstance(p.data, Dataset) and p.data.times is not None]
    if with_times and not any(planned.splitter.follows_time for planned in with_times):
        yield (
            f"protocol={with_times[0].cell.protocol.name} does not follow dataset.time. "
            "To train on the past only, set protocol=time."
        )


def plan_notices(plan: Sequence[PlannedCell], metric: str | None) -> list[str]:
    return [*_tuning_notices(plan, metric), *_time_notices(plan)]
