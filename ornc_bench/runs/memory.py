"""Estimate what a trial needs, so that one that cannot fit in memory is refused beforehand."""

from typing import Any

from ornc_bench.common.contracts import FEWER_COLUMNS, KnowsMemoryNeed, Size
from ornc_bench.data.dataset import Dataset

INTERPRETER_BYTES = 200e6


def trial_bytes(pipeline: Any, data: Dataset, n_train: int) -> tuple[float, str]:
    """Estimate a trial's peak, and give the advice that would cut its largest part."""
    n_features = data.X.shape[1] if data.schema is None else data.schema.n_encoded
    size = Size(float(n_train), float(n_features), len(data.classes))
    # Counts of 8-byte numbers. Four copies of the training rows are alive at once.
    parts = [(data.X.size + 4 * size.n_rows * size.n_features, FEWER_COLUMNS)]
    for _, step in pipeline.steps:
        if isinstance(step, KnowsMemoryNeed):
            need = step.memory_need(size)
            parts += [(count, advice) for advice, count in need.numbers.items()]
            size = size._replace(n_features=need.n_features_out or size.n_features)
    return INTERPRETER_BYTES + 8 * sum(count for count, _ in parts), max(parts)[1]
