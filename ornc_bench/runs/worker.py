"""Run trials in worker processes, so that a crash or a time limit costs only one trial.

`WorkerPool` is the parent's side, which `runner.py` uses locally and `cluster.py` on each Dask
worker. `_run_request` is what the child process runs: it checks that it has the planned code, and
then calls `run_trial`.
"""

import pickle
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from ornc_bench.common.errors import error_text
from ornc_bench.common.reuse import keep_results_for, stop_charging_for_imports
from ornc_bench.common.seeding import import_torch_if_used
from ornc_bench.runs.code import Code, CodeReader
from ornc_bench.runs.inputs import InputWatcher
from ornc_bench.runs.outcome import Failure, Outcome
from ornc_bench.runs.processes import FORK_SERVER, Child, ChildDied

_MODULES = (__name__, "ornc_bench.runs.trial")  # imported before a trial's time starts
_SECONDS_TO_IMPORT = 60  # that a method's libraries may take, beyond the time limit of a trial


class Request(NamedTuple):
    """All that a worker needs for one trial, except the data set, which `data_key` names.

    `fit_call` and `trial` are pickles, which only the worker loads. `modules`, `code_checksum` and
    `versions` describe the code that the trial's key stands for, which the worker must have too.
    """

    fit_call: bytes
    trial: bytes
    data_key: str
    modules: frozenset[str]
    code_checksum: str
    versions: Mapping[str, str]
    time_limit: float | None
    split: str  # a key of its rows and its seed
    bytes_to_keep: float  # of results that the split's other trials may reuse


@cache
def _worker_state() -> tuple[dict[str, Any], CodeReader, InputWatcher]:
    """Return what this worker keeps between trials, which the first call creates.

    The parts are its data sets by checksum, its reader of code, and its watcher of files.
    """
    watcher = InputWatcher()
    watcher.install()
    stop_charging_for_imports()
    return {}, CodeReader(), watcher


def _find_code_problem(request: Request, code: Code) -> str | None:
    """Return a message on how the worker's `code` differs from the planned code, or None."""
    for name, version in request.versions.items():
        if (here := code.versions.get(name, "no version")) != version:
            return f"The worker has {here} of {name}, and the run began with {version}."
    if code.checksum != request.code_checksum:
        return "The worker has other code than the run began with: ornc-bench's, or your own."
    return None


def _import_method(request: Request) -> None:
    """Import a method's modules and libraries. Any error is left for its trial to report."""
    _, reader, watcher = _worker_state()
    with suppress(BaseException), watcher.watch(reader.read(request.modules)):
        pickle.loads(request.fit_call)
        import_torch_if_used(request.modules)


def _run_request(request: Request, new_data: bytes | None) -> Outcome | Failure:
    """Run a trial in this process, and return its outcome with the files that it read.

    `new_data` is the pickled data set, or None if this worker has already had it. Any exception,
    even `SystemExit`, becomes a `Failure`, and so does code that differs from the plan's.
    """
    datasets, reader, watcher = _worker_state()
    if new_data is not None:
        datasets[request.data_key] = new_data
    keep_results_for(request.split, request.bytes_to_keep)
    try:
        code = reader.read(request.modules)
        if problem := _find_code_problem(request, code):
            return Failure(problem)
        if isinstance(data := datasets[request.data_key], bytes):
            data = datasets[request.data_key] = pickle.loads(data)
        with watcher.watch(code) as inputs:  # unpickling imports the user's modules
            outcome: Outcome = pickle.loads(request.fit_call)(pickle.loads(request.trial), data)
        return replace(outcome, inputs=inputs)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else repr(stop.code or 0)
        return Failure(f"The method called sys.exit, with exit status {status}.")
    except BaseException as error:  # whatever a method raises costs only its trial
        return Failure(error_text(error))


class WorkerPool:
    """A worker process for each thread that calls `run`, started when needed and again if it dies.

    The workers look for modules in `import_paths` first. The pool keeps the fork server running
    until `close`.
    """

    def __init__(self, import_paths: Sequence[str] = ()) -> None:
        self._import_paths = import_paths
        self._by_thread: dict[int, tuple[Child, set[str]]] = {}
        self._lock, self._is_closed = threading.Lock(), False
        self._holding = ExitStack()
        self._holding.enter_context(FORK_SERVER.hold())

    def _find_worker(self) -> tuple[Child, set[str]]:
        """Return this thread's worker, and the checksums of the data and code that it has had.

        It starts one if the thread has none alive, and raises `RuntimeError` once the pool is
        closed.
        """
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
        """Run a trial in the calling thread's worker, wait for it, and return its result.

        `data` is the pickled data set, which is sent to each worker only once. If the worker dies,
        or is killed for passing the time limit, the result is a `Failure`. The limit starts once
        the worker has imported the method.
        """
        worker, sent = self._find_worker()
        try:
            if request.code_checksum not in sent:
                worker.send(_import_method, request)
                worker.receive(request.time_limit and request.time_limit + _SECONDS_TO_IMPORT)
                sent.add(request.code_checksum)
            worker.send(_run_request, request, None if request.data_key in sent else data)
            sent.add(request.data_key)
            answer: Outcome | Failure = worker.receive(request.time_limit)
        except TimeoutError:
            worker.close()
            return Failure(f"It passed the time limit of {request.time_limit:g} s.")
        except ChildDied as death:
            return Failure(f"Its worker died with {death}.")
        return answer

    def close(self) -> None:
        """Kill all workers, also those in the middle of a trial, and release the fork server."""
        with self._lock, self._holding:
            self._is_closed = True
            for worker, _ in self._by_thread.values():
                worker.close()
