"""Data and timing for the benchmarks."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ornc_bench.common.arrays import Array
from ornc_bench.common.folds import stratified_sample
from ornc_bench.config.run import read_run
from ornc_bench.data.load import load_dataset
from ornc_bench.features.encoding import TableEncoder

_ENOUGH_SECONDS = 3
_MAX_REPEATS = 15


def real_data(name: str, n_train: int) -> tuple[Array, Array, Array, Array]:
    """Standardised training rows and their ranks, then the same for the other rows."""
    spec = read_run([f"dataset={name}"])
    data = load_dataset(spec.cells[0].dataset, spec.places, seed=0)
    train = stratified_sample(data.y, n_train, np.random.default_rng(0))
    test = np.delete(np.arange(len(data.y)), train)
    steps = make_pipeline(TableEncoder(), StandardScaler())
    X = steps.fit(data.rows(train)).transform(data.X)
    return X[train], data.y[train], X[test], data.y[test]


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    """The median time of as many runs as fit in a few seconds, and the last result."""
    times: list[float] = []
    while sum(times) < _ENOUGH_SECONDS and len(times) < _MAX_REPEATS:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return statistics.median(times), result
