"""Estimate a trial's peak memory, so that one that cannot fit is refused before any fit.

`check_memory` in `plan.py` compares the estimate with what the machine has. A step of a pipeline
tells its own need by implementing `KnowsMemoryNeed`.
"""

from typing import Any

from ornc_bench.common.contracts import FEWER_COLUMNS, KnowsMemoryNeed, Size
from ornc_bench.data.dataset import Dataset

INTERPRETER_BYTES = 200e6  # the allowance for a worker process before it has any data


def trial_bytes(pipeline: Any, data: Dataset, n_train: int) -> tuple[float, str]:
    """Return a trial's estimated peak in bytes, and advice on how to cut its largest part.

    The estimate adds up the interpreter, the data with copies of its `n_train` training rows, and
    the needs of those steps of the unfitted pipeline that can tell theirs.
    """
    n_features = data.X.shape[1] if data.schema is None else data.schema.n_encoded
    size = Size(float(n_train), float(n_features), len(data.classes))
    # Counts of 8-byte numbers. Four copies of the training rows are alive at once.
    parts = [(data.X.size + 4 * size.n_rows * size.n_features, FEWER_COLUMNS)]
    if data.schema is not None:  # a byte for each colour of a pixel, and four as the method's float
        n_colours = len(data.y) * sum(3 * side**2 for side in data.schema.pixels.values())
        parts.append((5 * n_colours / 8, "lower method.image_pixels"))
    for _, step in pipeline.steps:
        if isinstance(step, KnowsMemoryNeed):
            need = step.memory_need(size)
            parts += [(count, advice) for advice, count in need.numbers.items()]
            size = size._replace(n_features=need.n_features_out or size.n_features)
    return INTERPRETER_BYTES + 8 * sum(count for count, _ in parts), max(parts)[1]
