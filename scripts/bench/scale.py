"""Large fits, each in a process of its own so that its peak memory is its own."""

import resource
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

import ornc_bench
from ornc_bench.common.arrays import Array
from ornc_bench.data.synthetic import many_classes
from ornc_bench.tables.target import cut_into_bins
from scripts.bench.common import real_data


class Measurement(NamedTuple):
    work: str
    seconds: float
    megabytes: float
    gap: float


def peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # on Linux, getrusage would count the parent's peak too
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def _data(kind: str, n_rows: int) -> tuple[Array, Array]:
    if kind in ("census", "diamonds"):
        return real_data(kind, n_rows)[:2]
    if kind == "classes":
        data = many_classes(2500, 31, 200, noise=1.25, seed=0)
        rows = np.sort(np.random.default_rng(0).permutation(len(data.y))[:n_rows])
        return data.X[rows], data.y[rows]
    rng = np.random.default_rng(0)
    X = rng.standard_normal((n_rows, 20))
    latent = X @ rng.standard_normal(20) + 2 * rng.standard_normal(n_rows)
    return X, cut_into_bins(latent, 10, "frequency", "split")


def _fit(estimator: Any, kind: str, n_rows: int) -> tuple[float, float, float]:
    X, y = _data(kind, n_rows)
    with threadpool_limits(1):
        start = time.perf_counter()
        estimator.fit(X, y)
    return time.perf_counter() - start, peak_megabytes(), getattr(estimator, "duality_gap_", np.nan)


def _measure(work: str, *arguments: Any) -> Measurement:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return Measurement(work, *process.submit(_fit, *arguments).result())


def large_fits() -> Iterator[Measurement]:
    yield _measure("OR-S2S, Census, 6000 rows", ornc_bench.ORS2S(), "census", 6000)
    for name, estimator in (("QP-OrNCP", ornc_bench.QPOrNCP()), ("OR-S2S", ornc_bench.ORS2S())):
        for n_rows in (10**4, 10**5, 10**6):
            yield _measure(f"{name}, synthetic, {n_rows} x 20", estimator, "linear", n_rows)
    work = "RW-LDA, synthetic, 77000 x 200, 2500 classes"
    yield _measure(work, ornc_bench.RWLDA(tol=1e-4), "classes", 77000)


def auto_fits() -> Iterator[Measurement]:
    for n_rows in (5394, 53940):
        yield _measure(f"Diamonds, {n_rows} rows", ornc_bench.AutoOrdinal(), "diamonds", n_rows)
    for n_rows in (10**4, 10**5, 10**6):
        yield _measure(f"synthetic, {n_rows} x 20", ornc_bench.AutoOrdinal(), "linear", n_rows)
