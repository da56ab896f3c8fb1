"""Load a CSV file, beside `pandas.read_csv`. Each load has a process of its own."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.data.tabular import load_file
from ornc_bench.tables.options import TableOptions
from scripts.bench.scale import peak_megabytes

_REPEATS = 3
_SHAPES = ((10**5, 10), (10**6, 10), (10**4, 100), (10**4, 1000))


class Load(NamedTuple):
    rows: int
    columns: int
    file_megabytes: float
    seconds: float
    pandas_seconds: float
    megabytes: float  # that the load adds to the process's peak


def _write(path: Path, n_rows: int, n_columns: int) -> None:
    """Of each ten columns, seven are measurements, one has gaps, one is text and one counts."""
    rng, columns = np.random.default_rng(0), {}
    for place in range(n_columns):
        values: Array = rng.standard_normal(n_rows).round(6)
        if place % 10 == 7:
            values[rng.random(n_rows) < 0.05] = np.nan
        elif place % 10 == 8:
            values = rng.choice(["north", "south", "east", "west"], n_rows)
        elif place % 10 == 9:
            values = rng.integers(1, 6, n_rows)
        columns[f"c{place}"] = values
    pd.DataFrame(columns).to_csv(path, index=False)


def _load(path: Path, ours: bool) -> tuple[float, float]:
    before, start = peak_megabytes(), time.perf_counter()
    if ours:
        load_file(TableOptions(), str(path))
    else:
        pd.read_csv(path)
    return time.perf_counter() - start, peak_megabytes() - before


def _best(path: Path, *, ours: bool) -> tuple[float, float]:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        return min(processes.submit(_load, path, ours).result() for _ in range(_REPEATS))


def loads() -> Iterator[Load]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for shape in _SHAPES:
            _write(path, *shape)
            (seconds, megabytes), (theirs, _) = _best(path, ours=True), _best(path, ours=False)
            yield Load(*shape, path.stat().st_size / 1e6, seconds, theirs, megabytes)
