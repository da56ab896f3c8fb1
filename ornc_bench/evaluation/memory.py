"""Refuse a job that cannot fit in memory, before it starts."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from ornc_bench.data.dataset import Dataset
from ornc_bench.discriminant.lda import LDA
from ornc_bench.discriminant.rankboost import RankBoost
from ornc_bench.features.pca import PrincipalComponents
from ornc_bench.features.rbf import RBFFeatures
from ornc_bench.ordinal.base import OrdinalClassifier
from ornc_bench.ordinal.median import MedianRank
from ornc_bench.ordinal.or_s2s import ORS2S
from ornc_bench.specs import Model

_INTERPRETER_BYTES = 200e6


def machine_bytes() -> float:
    """Physical memory, or the container's limit if that is less."""
    total = float(psutil.virtual_memory().total)
    for limit in ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"):
        with suppress(OSError, ValueError):
            total = min(total, int(Path(limit).read_text()))
    return total


def trial_bytes(model: Model, data: Dataset, n_train: int) -> tuple[float, str]:
    """A rough peak for one trial, and the advice that would cut its largest part."""
    n, n_classes = float(n_train), len(data.classes)
    extra_columns = sum(np.nanmax(data.X[:, column]) for column in data.text_columns)
    width = data.X.shape[1] + float(extra_columns)
    fewer_columns = "drop columns with dataset.drop, or lower protocol.train_size"
    # Counts of 8-byte numbers; the factors are the copies that are alive at once.
    parts = [(data.X.size + 4 * n * width, fewer_columns)]
    for _, step in model.pipeline.steps:
        if isinstance(step, PrincipalComponents):
            parts.append((4 * min(n, width) ** 2, fewer_columns))
            width = min(width, n, step.n_components if step.n_components >= 1 else width)
        elif isinstance(step, RBFFeatures):
            width = min(n, step.rank or n)
            parts.append((6 * n * width + 6 * width**2, "lower kernel.rank, or use kernel=linear"))
        elif isinstance(step, LDA):
            parts.append((6 * width**2, "use preprocess=pca"))
        elif isinstance(step, RankBoost):
            parts.append((n**2 / 2 * (8 + width / 8), "lower protocol.train_size"))
        elif isinstance(step, OrdinalClassifier) and not isinstance(step, MedianRank):
            parts.append((5 * min(n, width) ** 2, fewer_columns))
            parts.append((6 * n * n_classes, "make fewer classes with dataset.bins"))
            if getattr(step, "solver", None) == "cvxopt":
                pairs = n**2 / 2 if isinstance(step, ORS2S) else n * n_classes
                parts.append((12 * pairs * width, "use method.solver=auto"))
    return _INTERPRETER_BYTES + 8 * sum(count for count, _ in parts), max(parts)[1]
