"""The process in which trials run: requests come in on stdin, and answers leave on stdout."""

import os
import pickle
import queue
import signal
import sys
import threading
from dataclasses import replace
from typing import Any, BinaryIO

from ornc_bench.common.errors import error_text
from ornc_bench.runs.code import Code, CodeReader
from ornc_bench.runs.inputs import InputWatcher
from ornc_bench.runs.outcome import Failure, Outcome
from ornc_bench.runs.sandbox import Request


def _listen(requests: BinaryIO, inbox: "queue.SimpleQueue[Any]") -> None:
    """Read on while a trial runs, so that a parent's death ends this process at once."""
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)  # also whatever the method has started
        os._exit(0)


def _code_problem(request: Request, code: Code) -> str | None:
    """Other code than the trial's key stands for would store a wrong number."""
    for name, version in request.versions.items():
        if (here := code.versions.get(name, "no version")) != version:
            return f"The worker has {here} of {name}, and the run began with {version}."
    if code.checksum != request.code_checksum:
        return "The worker has other code than the run began with: ornc-bench's, or your own."
    return None


def _answer(
    request: Request, datasets: dict[str, Any], reader: CodeReader, watcher: InputWatcher
) -> Outcome | Failure:
    try:
        code = reader.reached_from(request.modules)
        if problem := _code_problem(request, code):
            return Failure(problem)
        if isinstance(data := datasets[request.data_checksum], bytes):
            data = datasets[request.data_checksum] = pickle.loads(data)
        with watcher.watch(code) as inputs:  # unpickling imports the user's modules
            outcome: Outcome = pickle.loads(request.learner)(pickle.loads(request.trial), data)
        return replace(outcome, inputs=inputs)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else repr(stop.code or 0)
        return Failure(f"The method called sys.exit, with exit status {status}.")
    except BaseException as error:  # whatever a method raises costs only its trial
        return Failure(error_text(error))


def main() -> None:
    # A method that prints or reads must not touch the two pipes.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    datasets: dict[str, Any] = {}
    reader, watcher = CodeReader(), InputWatcher()
    watcher.install()
    answer: object = "ready"
    while True:
        sys.stdout.flush()
        pickle.dump(answer, answers)
        answers.flush()
        request, data = inbox.get()
        if data is not None:
            datasets[request.data_checksum] = data
        answer = _answer(request, datasets, reader, watcher)
