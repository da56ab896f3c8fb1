"""Run trials in worker processes, for the local runner and for Dask's workers alike."""

import pickle
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from ornc_bench.common.errors import error_text
from ornc_bench.common.reuse import keep_results_for
from ornc_bench.runs.code import Code, CodeReader
from ornc_bench.runs.inputs import InputWatcher
from ornc_bench.runs.outcome import Failure, Outcome
from ornc_bench.runs.processes import FORK_SERVER, Child, ChildDied

_MODULES = (__name__, "ornc_bench.runs.trial")  # imported before a trial's time starts


class Request(NamedTuple):
    """A learner and its trial, which only a worker unpickles, and their data and code."""

    fit_call: bytes
    trial: bytes
    data_checksum: str
    modules: frozenset[str]
    code_checksum: str
    versions: Mapping[str, str]
    time_limit: float | None
    split: str  # a key of its rows and its seed
    bytes_to_keep: float  # of results that the split's other trials may reuse


@cache
def _worker_state() -> tuple[dict[str, Any], CodeReader, InputWatcher]:
    """Return what a worker keeps between trials: data sets, code read and files watched."""
    watcher = InputWatcher()
    watcher.install()
    return {}, CodeReader(), watcher


def _find_code_problem(request: Request, code: Code) -> str | None:
    """Say how the worker's code differs from what the trial's key stands for, if it does."""
    for name, version in request.versions.items():
        if (here := code.versions.get(name, "no version")) != version:
            return f"The worker has {here} of {name}, and the run began with {version}."
    if code.checksum != request.code_checksum:
        return "The worker has other code than the run began with: ornc-bench's, or your own."
    return None


def _answer(request: Request, new_data: bytes | None) -> Outcome | Failure:
    """Run a trial in this worker. `new_data` is None if the worker has had its data set."""
    datasets, reader, watcher = _worker_state()
    if new_data is not None:
        datasets[request.data_checksum] = new_data
    keep_results_for(request.split, request.bytes_to_keep)
    try:
        code = reader.read(request.modules)
        if problem := _find_code_problem(request, code):
            return Failure(problem)
        if isinstance(data := datasets[request.data_checksum], bytes):
            data = datasets[request.data_checksum] = pickle.loads(data)
        with watcher.watch(code) as inputs:  # unpickling imports the user's modules
            outcome: Outcome = pickle.loads(request.fit_call)(pickle.loads(request.trial), data)
        return replace(outcome, inputs=inputs)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else repr(stop.code or 0)
        return Failure(f"The method called sys.exit, with exit status {status}.")
    except BaseException as error:  # whatever a method raises costs only its trial
        return Failure(error_text(error))


class WorkerPool:
    """A worker for each thread that asks, started when needed and again after each death."""

    def __init__(self, import_paths: Sequence[str] = ()) -> None:
        self._import_paths = import_paths
        self._by_thread: dict[int, tuple[Child, set[str]]] = {}  # with the data that it has had
        self._lock, self._is_closed = threading.Lock(), False
        self._holding = ExitStack()
        self._holding.enter_context(FORK_SERVER.hold())

    def _find_worker(self) -> tuple[Child, set[str]]:
        thread = threading.get_ident()
        with self._lock:
            if self._is_closed:
                raise RuntimeError("the run has ended")
            if thread in self._by_thread and not self._by_thread[thread][0].is_alive:
                self._by_thread.pop(thread)[0].close()
            if thread not in self._by_thread:
                self._by_thread[thread] = Child(_MODULES, self._import_paths), set()
            return self._by_thread[thread]

    def run(self, request: Request, data: bytes) -> Outcome | Failure:
        """Run a trial on `data`, the pickled data set, which crosses each worker's pipe once."""
        worker, sent = self._find_worker()
        try:
            worker.send(_answer, request, None if request.data_checksum in sent else data)
            sent.add(request.data_checksum)
            answer: Outcome | Failure = worker.receive(request.time_limit)
        except TimeoutError:
            worker.close()
            return Failure(f"It passed the time limit of {request.time_limit:g} s.")
        except ChildDied as death:
            return Failure(f"Its worker died with {death}.")
        return answer

    def close(self) -> None:
        with self._lock, self._holding:
            self._is_closed = True
            for worker, _ in self._by_thread.values():
                worker.close()
