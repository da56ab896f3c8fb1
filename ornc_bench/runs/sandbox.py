"""Run trials in a process that can crash or be killed at the cost of one trial.

The local runner and Dask's workers both use it. A process pool would not do: it cannot say which
task killed a worker, and Dask would let such a task take the others down with it.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from ornc_bench.runs.outcome import Failure, Outcome

# One BLAS thread: trials already fill the cores, and sums come out the same for any `jobs`.
_ENVIRONMENT = {
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")},
    "VECLIB_MAXIMUM_THREADS": "1",
    # glibc would otherwise return each large temporary array to the kernel and fault it in again.
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TRIM_THRESHOLD_": str(2**28),
}
# Collecting garbage while the scientific stack loads takes a fifth of the start-up time.
_LAUNCH = (
    "import gc; gc.disable(); from ornc_bench.runs import trial, worker; "
    "gc.freeze(); gc.enable(); worker.main()"
)
_SECONDS_TO_EXIT = 5


class Request(NamedTuple):
    """A learner and its trial, which only the sandbox unpickles, and their data and code."""

    learner: bytes
    trial: bytes
    data_checksum: str
    modules: frozenset[str]
    code_checksum: str
    versions: Mapping[str, str]
    time_limit: float | None


class _Died(Exception):
    pass


class _Worker:
    """A process and its answers. Its own children may keep its pipe open after it has died."""

    def __init__(self, import_path: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-B", "-c", _LAUNCH],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **_ENVIRONMENT, "PYTHONPATH": import_path},
            start_new_session=True,  # Ctrl-C is for the parent, which then ends its workers
        )
        self.is_ready = False
        self.has_data: set[str] = set()
        self._answers: SimpleQueue[Any] = SimpleQueue()
        for watch in (self._read_answers, self._await_death):
            threading.Thread(target=watch, daemon=True).start()

    def _read_answers(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe, suppress(Exception):
            while True:
                self._answers.put(pickle.load(pipe))
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_SECONDS_TO_EXIT)  # for its own exit status, and not the kill's
        self._signal_group()

    def _await_death(self) -> None:
        self.process.wait()
        self._signal_group()
        self._answers.put(_Died())

    def _signal_group(self) -> None:
        with suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                self.process.kill()

    def send(self, message: Any) -> None:
        assert self.process.stdin
        with suppress(OSError, ValueError):  # `receive` reports its death
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()

    def receive(self, seconds: float | None = None) -> Any:
        if isinstance(answer := self._answers.get(timeout=seconds), _Died):
            raise answer
        return answer

    def end(self) -> None:
        if self.process.poll() is None:
            self._signal_group()
        self.process.wait()
        assert self.process.stdin
        with suppress(OSError):
            self.process.stdin.close()


def _how_it_died(status: int) -> str:
    cause = f" ({signal.strsignal(-status)})" if status < 0 else ""
    return f"Its worker died with exit status {status}{cause}."


class Sandbox:
    """One worker process, started when needed and again after each death. One trial at a time."""

    def __init__(self, import_paths: Sequence[str] = ()) -> None:
        places = [str(Path(each).absolute()) for each in (*import_paths, *sys.path)]
        self._import_path = os.pathsep.join(places)
        self._worker: _Worker | None = None
        self._lock = threading.Lock()
        self._closed = False

    def _living_worker(self) -> _Worker:
        with self._lock:
            if self._closed:
                raise RuntimeError("the run has ended")
            if self._worker is None or self._worker.process.poll() is not None:
                self._worker = _Worker(self._import_path)
            return self._worker

    def run(self, request: Request, data: bytes) -> Outcome | Failure:
        """`data` is the pickled data set. It crosses the pipe once."""
        worker = self._living_worker()
        try:
            worker.is_ready = worker.is_ready or bool(worker.receive())
            worker.send((request, None if request.data_checksum in worker.has_data else data))
            worker.has_data.add(request.data_checksum)
            answer: Outcome | Failure = worker.receive(request.time_limit)
        except Empty:
            worker.end()
            return Failure(f"It passed the time limit of {request.time_limit:g} s.")
        except _Died:
            worker.end()
            return Failure(_how_it_died(worker.process.returncode))
        return answer

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker.end()


class SandboxPool:
    """A sandbox for each thread that asks."""

    def __init__(self, import_paths: Sequence[str] = ()) -> None:
        self._import_paths = import_paths
        self._by_thread: dict[int, Sandbox] = {}
        self._lock = threading.Lock()
        self._closed = False

    def run(self, request: Request, data: bytes) -> Outcome | Failure:
        with self._lock:
            if self._closed:
                raise RuntimeError("the run has ended")
            sandbox = self._by_thread.setdefault(threading.get_ident(), Sandbox(self._import_paths))
        return sandbox.run(request, data)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for sandbox in self._by_thread.values():
            sandbox.close()
