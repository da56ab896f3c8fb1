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
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ornc_bench.evaluation.outcome import Failure, Outcome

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
    "import gc; gc.disable(); from ornc_bench.evaluation import worker; "
    "gc.freeze(); gc.enable(); worker.main()"
)


class Request(NamedTuple):
    """A trial, which only the sandbox unpickles, and what identifies its data and code."""

    trial: bytes
    data_checksum: str
    code: str
    time_limit: float | None


class Sandbox:
    """One worker process, started when needed and again after each death. One trial at a time."""

    def __init__(self, import_paths: Sequence[str] = ()) -> None:
        self._import_path = os.pathsep.join([*import_paths, *filter(None, sys.path)])
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False
        self._code = ""
        self._sent: set[str] = set()

    def _start(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._closed:
                raise RuntimeError("the run has ended")
            self._code, self._sent = "", set()
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _LAUNCH],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, **_ENVIRONMENT, "PYTHONPATH": self._import_path},
                start_new_session=True,  # Ctrl-C is for the parent, which then ends its workers
            )
            return self._process

    def run(self, request: Request, data: bytes) -> Outcome | Failure:
        """`data` is the pickled data set. It crosses the pipe once."""
        process = self._process if self._process and self._process.poll() is None else self._start()
        assert process.stdin
        assert process.stdout
        timed_out = threading.Event()

        def expire() -> None:
            timed_out.set()
            _kill(process)

        timer = threading.Timer(request.time_limit or threading.TIMEOUT_MAX, expire)
        timer.daemon = True
        try:
            self._code = self._code or pickle.load(process.stdout)
            if self._code != request.code:
                return Failure("The worker has other versions of ornc-bench or its libraries.")
            unsent = None if request.data_checksum in self._sent else data
            pickle.dump((request.data_checksum, unsent, request.trial), process.stdin)
            process.stdin.flush()
            self._sent.add(request.data_checksum)
            timer.start()
            answer: Outcome | Failure = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            _kill(process)
            if timed_out.is_set():
                return Failure(f"It passed the time limit of {request.time_limit:g} s.")
            return Failure(f"Its worker died with exit status {process.returncode}.")
        finally:
            timer.cancel()
        return answer

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                _kill(self._process)


def _kill(process: "subprocess.Popen[Any]") -> None:
    if process.returncode is None:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
    process.wait()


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
