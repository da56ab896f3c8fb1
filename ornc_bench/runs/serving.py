"""What our child processes run: a worker's loop, and the server that forks workers on Linux.

`processes.py` is the parent's side, and starts `serve_calls` or `serve_forks` in a new interpreter.
This module imports only the standard library, so that a server holds none of the code that a
trial's key covers, except installed packages.
"""

import gc
import os
import pickle
import select
import signal
import socket
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module, invalidate_caches
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO, NoReturn

# What the fork server imports once, for all its workers.
_LIBRARIES = ("pandas", "sklearn.linear_model", "sklearn.pipeline", "cloudpickle", "psutil")


def python_command(statement: str) -> list[str]:
    """Return the command that imports `serving` and runs the statement in a new interpreter."""
    return [sys.executable, "-P", "-B", "-c", f"from ornc_bench.runs import serving; {statement}"]


def _import_all(modules: Sequence[str]) -> None:
    """Import the modules with the garbage collector off, which saves a fifth of the time."""
    gc.disable()
    for name in modules:
        import_module(name)
    gc.freeze()
    gc.enable()


def settle_in(
    folder: Path, environment: Mapping[str, str], import_path: Sequence[str], modules: Sequence[str]
) -> None:
    """Adopt the parent's working folder, environment and import path, and import `modules`.

    This is every child's first call, since the parent may have changed those after the fork server
    started. It also reseeds NumPy's global generator.
    """
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:] = import_path
    invalidate_caches()
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()  # or all workers would draw the same numbers
    _import_all(modules)


def _listen(calls: BinaryIO, inbox: SimpleQueue[Any]) -> None:
    """Put each call from the parent into `inbox`, and kill this process when the pipe ends.

    It runs in a thread and reads on while a call runs, so that the parent's death ends this process
    at once.
    """
    try:
        while True:
            inbox.put(pickle.load(calls))
    finally:
        if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)  # also whatever a method has started
        os._exit(0)


def serve_calls() -> NoReturn:
    """Call each pickled function that arrives on stdin, and pickle its result to stdout, for ever.

    What the functions print goes to stderr, and they read nothing from stdin. An exception in one
    ends the process.
    """
    # A method that prints or reads must not touch the two pipes.
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    inbox: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls, inbox), daemon=True).start()
    while True:
        function, arguments = inbox.get()
        answer = function(*arguments)
        sys.stdout.flush()
        with suppress(BrokenPipeError):  # the parent has died, which the listener acts on
            pickle.dump(answer, answers)
            answers.flush()


def _has_one_thread() -> bool:
    """Tell whether this process surely has no other thread, not even a compiled library's."""
    with suppress(OSError):
        return len(list(Path("/proc/self/task").iterdir())) == 1
    return False


def _report(pipe: int, number: int) -> None:
    """Write a process id or an exit status as a line to the parent, if it still listens."""
    with suppress(BrokenPipeError):
        os.write(pipe, b"%d\n" % number)


def _become_worker(calls: int, answers: int, status: int, others: Sequence[int]) -> NoReturn:
    """Turn a new fork into a worker that leads its own process group, as a spawned one does.

    The arguments are file descriptors. `calls` and `answers` become stdin and stdout, the process
    id is written to `status`, and `others` are the server's, which the worker closes.
    """
    try:
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.setsid()
        _report(status, os.getpid())
        os.dup2(calls, 0)
        os.dup2(answers, 1)
        for each in (calls, answers, status, *others):
            os.close(each)
        serve_calls()
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        os._exit(1)


def serve_forks(*, preload: bool = True) -> None:
    """Fork a worker whenever three pipes arrive on stdin, a socket, until the parent closes it.

    The first pipe brings the worker's calls, and the second takes its answers. The third takes its
    process id, and later its exit status. With `preload`, the server first imports the large
    libraries, so that no worker has to. If that starts a thread, it starts afresh without them.
    """
    if preload:
        _import_all(_LIBRARIES)
        if not _has_one_thread():  # a fork would be unsafe, so each worker imports for itself
            os.execv(sys.executable, python_command("serving.serve_forks(preload=False)"))
    parent, (deaths, wakeup) = socket.socket(fileno=os.dup(0)), os.pipe()
    os.set_blocking(wakeup, False)
    signal.set_wakeup_fd(wakeup)
    signal.signal(signal.SIGCHLD, lambda number, frame: None)
    status_pipes: dict[int, int] = {}
    while True:
        if deaths in select.select([parent.fileno(), deaths], [], [])[0]:
            os.read(deaths, 4096)
            while status_pipes and (ended := os.waitpid(-1, os.WNOHANG))[0]:
                _report(status_pipes[ended[0]], os.waitstatus_to_exitcode(ended[1]))
                os.close(status_pipes.pop(ended[0]))
            continue
        if not (pipes := socket.recv_fds(parent, 1, 3)[1]):
            return
        calls, answers, status = pipes
        if not (pid := os.fork()):
            others = [parent.detach(), deaths, wakeup, *status_pipes.values()]
            _become_worker(calls, answers, status, others)
        status_pipes[pid] = status
        os.close(calls)
        os.close(answers)
