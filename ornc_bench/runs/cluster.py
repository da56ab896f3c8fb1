"""Run trials on a Dask cluster, in place of this machine's worker processes.

`runner.py` calls it when the run names a `scheduler`. The data and the user's modules travel over
the network, so the machines need no shared folder. Each Dask worker hands its trials to a
`WorkerPool` of its own, so that time limits and crashes are handled as in a local run.
"""

import time
import uuid
import warnings
from collections.abc import Generator, Mapping
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from ornc_bench.common.errors import InputError
from ornc_bench.runs.outcome import Failure, Outcome
from ornc_bench.runs.worker import Request, WorkerPool

_CONNECT_SECONDS = 10  # to reach the scheduler, and to fetch a finished result
_NO_WORKER_SECONDS = 60.0  # with no worker for this long, the remaining trials fail

# On a worker: each run's worker processes, and the folder that holds its modules.
_runs: dict[str, tuple[WorkerPool, TemporaryDirectory[str]]] = {}
_runs_lock = Lock()


def _run_on_worker(run: str, sources: Mapping[str, bytes], request: Request, data: bytes) -> Any:
    """Run one trial on a Dask worker, and return its `Outcome` or `Failure`.

    `run` is the run's unique id. Its first trial on each worker writes `sources`, the user's
    modules by relative path, to a temporary folder, and starts a pool that imports from there.
    `data` is the pickled data set.
    """
    with _runs_lock:
        if run not in _runs:
            folder = TemporaryDirectory()
            for name, code in sources.items():
                path = Path(folder.name, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(code)
            _runs[run] = WorkerPool([folder.name]), folder
    return _runs[run][0].run(request, data)


def _end_on_worker(run: str) -> None:
    """Kill this Dask worker's processes for the run with this id, and delete the run's modules."""
    with _runs_lock:
        if run in _runs:
            pool, folder = _runs[run]
            pool.close()  # it stays listed, so that a late task starts no new process
            folder.cleanup()


def _identity(value: Any) -> Any:
    """Return the value unchanged. Submitting this as a task puts the value on the cluster."""
    return value


def connect(address: str) -> Any:
    """Return a Dask client of the scheduler at this address.

    It raises `InputError` if Dask is not installed or the scheduler cannot be reached.
    """
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            'scheduler= needs Dask: pip install ".[cluster]" in the checkout.'
        ) from None
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot reach a Dask scheduler at {address}: {error}") from None


def _has_workers(client: Any) -> bool:
    """Tell whether the client is still connected, and its cluster has at least one worker."""
    try:
        return client.status == "running" and bool(client.nthreads())
    except OSError:
        return False


def run_on_cluster(
    client: Any,
    requests: Mapping[str, Request],
    datasets: Mapping[str, bytes],
    sources: Mapping[str, bytes],
) -> Generator[tuple[str, Outcome | Failure]]:
    """Run the requests on the cluster, and yield each one's key and result as it finishes.

    `datasets` holds the pickled data sets by `Request.data_key`, and `sources` the user's
    modules by relative path. An error in Dask becomes that trial's `Failure`. If the cluster has no
    worker for a minute, all remaining trials fail. When the generator ends or is closed, it cancels
    what is pending and closes the client.
    """
    run, finished = uuid.uuid4().hex, SimpleQueue[Any]()
    with client, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        # As a task's result, data reaches a worker once, and is sent again if its holder dies.
        data = {
            name: client.submit(_identity, blob, key=f"data-{name}")
            for name, blob in datasets.items()
        }
        modules = client.submit(_identity, sources, key=f"modules-{run}")
        pending = {}
        try:
            for key, request in requests.items():
                arguments = (run, modules, request, data[request.data_key])
                future = client.submit(_run_on_worker, *arguments, key=f"trial-{run}{key}")
                pending[future] = key
                future.add_done_callback(finished.put)
            last_sign_of_life = time.monotonic()
            while pending and time.monotonic() - last_sign_of_life < _NO_WORKER_SECONDS:
                try:
                    future = finished.get(timeout=1)
                except Empty:
                    last_sign_of_life = (
                        time.monotonic() if _has_workers(client) else last_sign_of_life
                    )
                    continue
                try:
                    result = future.result(timeout=_CONNECT_SECONDS)
                except TimeoutError:  # its worker died before the result was fetched
                    future.add_done_callback(finished.put)
                    continue
                except Exception as error:
                    result = Failure(f"Dask: {type(error).__name__}: {error}")
                last_sign_of_life = time.monotonic()
                yield pending.pop(future), result
            for key in pending.values():
                yield key, Failure(f"The cluster had no worker for {_NO_WORKER_SECONDS:g} s.")
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.cancel(list(pending))
                    client.run(_end_on_worker, run, on_error="ignore")
