"""The process in which trials run: requests come in on stdin, and answers leave on stdout."""

import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any, BinaryIO

from ornc_bench.evaluation.fingerprint import trial_code_fingerprint
from ornc_bench.evaluation.outcome import Failure, Outcome
from ornc_bench.evaluation.trial import run_trial


def _listen(requests: BinaryIO, inbox: "queue.SimpleQueue[Any]") -> None:
    """Read on while a trial runs, so that a parent's death ends this process at once."""
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)  # also whatever the method has started
        os._exit(0)


def _answer(trial: bytes, data: Any) -> Outcome | Failure:
    try:
        return run_trial(pickle.loads(trial), data)
    except Exception as error:  # whatever a method raises costs only its trial
        return Failure(f"{type(error).__name__}: {' '.join(str(error).split())}")


def main() -> None:
    # A method that prints or reads must not touch the two pipes.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    datasets = {}
    answer: object = trial_code_fingerprint()
    while True:
        sys.stdout.flush()
        pickle.dump(answer, answers)
        answers.flush()
        checksum, data, trial = inbox.get()
        if data is not None:
            datasets[checksum] = pickle.loads(data)
        answer = _answer(trial, datasets[checksum])
