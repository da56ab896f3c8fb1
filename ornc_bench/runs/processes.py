"""Start child processes that run calls, and that can crash or be killed at the cost of one call.

`worker.py` runs trials in a `Child`, and the report draws its figures in one. `serving.py` is the
child's side. A process pool would not do: it cannot say which task killed a worker, and its
children import the user's script again.

On Linux one *fork server* imports the libraries, and each child is a fork of it. Elsewhere each is
a new interpreter. This module imports only the standard library, so that a command can start the
server before its own imports.
"""

import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from ornc_bench.runs.serving import python_command, settle_in

_CAN_FORK = sys.platform == "linux"  # macOS has a fork, which its system libraries do not survive
_ENVIRONMENT = {
    # One BLAS thread: trials already fill the cores, and sums come out the same for any `jobs`.
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")},
    "VECLIB_MAXIMUM_THREADS": "1",
    # Importing pyarrow would otherwise start a thread, and then the server could not fork.
    "JE_ARROW_MALLOC_CONF": "background_thread:false",
    # glibc would otherwise return each large temporary array to the kernel and fault it in again.
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TRIM_THRESHOLD_": str(2**28),
}
_SECONDS_TO_EXIT = 5  # for a child whose pipe has ended, before it is killed


def _import_path(first: Sequence[str] = ()) -> list[str]:
    """Return a child's import path: the folders in `first` and then `sys.path`, all absolute."""
    return [str(Path(each).absolute()) for each in (*first, *sys.path)]


def _environment(import_path: Sequence[str]) -> dict[str, str]:
    """Return a child's environment: this process's, with `_ENVIRONMENT` and this PYTHONPATH."""
    return {**os.environ, **_ENVIRONMENT, "PYTHONPATH": os.pathsep.join(import_path)}


def _spawn(statement: str, stdin: Any, stdout: Any) -> subprocess.Popen[bytes]:
    """Start a new interpreter that runs a statement such as ``serving.serve_calls()``.

    It gets a session of its own, so that Ctrl-C reaches only the parent.
    """
    return subprocess.Popen(
        python_command(statement),
        stdin=stdin,
        stdout=stdout,
        env=_environment(_import_path()),
        start_new_session=True,
    )


class _Fork:
    """A child of the fork server, with as much of the interface of `Popen` as `Child` uses.

    Making one sends the server three pipes, and does not wait for the fork. `pid` is 0 until `wait`
    has read it.
    """

    def __init__(self, server: socket.socket) -> None:
        calls, answers, status = os.pipe(), os.pipe(), os.pipe()
        self.stdin, self.stdout = os.fdopen(calls[1], "wb"), os.fdopen(answers[0], "rb")
        self._status = os.fdopen(status[0], "rb")
        self.pid = 0  # until the server has done its imports
        with suppress(OSError):  # a server that has died shows in `wait`
            socket.send_fds(server, [b"."], [calls[0], answers[1], status[1]])
        for theirs in (calls[0], answers[1], status[1]):
            os.close(theirs)

    def wait(self) -> int:
        """Set `pid` once the fork exists, wait for it to end, and return its exit status.

        If the server dies first, the status is that of SIGKILL, and `Child` then kills the fork.
        """
        with self._status as lines:
            self.pid = int(lines.readline() or 0)
            return int(lines.readline() or -signal.SIGKILL)


class _ForkServer:
    """The parent's handle on the fork server, which runs while any `hold` block is open."""

    def __init__(self) -> None:
        self._lock, self._n_holders = threading.Lock(), 0
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def _connect(self) -> socket.socket:
        """Return the server's socket, and first start a server if none is alive.

        It does not wait for the server's imports.
        """
        if self._running is None or self._running[0].poll() is not None:
            self._stop()
            ours, theirs = socket.socketpair()
            with theirs:
                self._running = _spawn("serving.serve_forks()", theirs, subprocess.DEVNULL), ours
        return self._running[1]

    def _stop(self) -> None:
        """Kill the server, if there is one, and close its socket."""
        if self._running:
            (process, connection), self._running = self._running, None
            process.kill()
            process.wait()
            connection.close()

    @contextmanager
    def hold(self) -> Iterator[None]:
        """Keep the server running during the block, and end it when the last such block ends.

        On a system that cannot fork, no server is started.
        """
        with self._lock:
            if _CAN_FORK:
                self._connect()
            self._n_holders += 1
        try:
            yield
        finally:
            with self._lock:
                self._n_holders -= 1
                if not self._n_holders:
                    self._stop()

    def start_child(self) -> _Fork | subprocess.Popen[bytes]:
        """Fork a child if the server is held and the system allows it, and spawn one otherwise."""
        with self._lock:
            if _CAN_FORK and self._n_holders:
                return _Fork(self._connect())
        return _spawn("serving.serve_calls()", subprocess.PIPE, subprocess.PIPE)


FORK_SERVER = _ForkServer()


class ChildDied(Exception):
    """A child process has ended. The message gives its exit status, and names any signal."""

    def __init__(self, status: int) -> None:
        cause = f" ({signal.strsignal(-status)})" if status < 0 else ""
        super().__init__(f"exit status {status}{cause}")


class Child:
    """A child process that runs one call at a time: `send` starts a call, and `receive` ends it.

    Making one does not wait for it to start. It first imports `modules`, and looks for them in
    `import_paths` before the parent's path.
    """

    def __init__(self, modules: Sequence[str], import_paths: Sequence[str] = ()) -> None:
        self._process = FORK_SERVER.start_child()
        self._answers: SimpleQueue[Any] = SimpleQueue()
        self._has_ended = threading.Event()
        self._is_ready = self._is_closed = False
        # Two threads, because the child's own children may keep its pipe open after it has died.
        for watch in (self._read_answers, self._await_death):
            threading.Thread(target=watch, daemon=True).start()
        path = _import_path(import_paths)
        self._write(settle_in, (Path.cwd(), _environment(path), path, modules))

    @property
    def is_alive(self) -> bool:
        """Whether it has neither been closed nor been seen to end."""
        return not (self._is_closed or self._has_ended.is_set())

    def _read_answers(self) -> None:
        """Queue each result that the child writes, until its pipe ends or cannot be read.

        If the child then does not exit soon, it is killed. This runs in a thread of its own.
        """
        assert self._process.stdout
        with self._process.stdout as pipe, suppress(Exception):
            while True:
                self._answers.put(pickle.load(pipe))
        if not self._has_ended.wait(_SECONDS_TO_EXIT):  # for its own exit status, not the kill's
            self._kill_group()

    def _await_death(self) -> None:
        """Wait for the child to end, kill what it has started, and queue a `ChildDied`.

        This runs in a thread of its own.
        """
        status = self._process.wait()
        self._kill_group()
        self._has_ended.set()
        self._answers.put(ChildDied(status))

    def _kill_group(self) -> None:
        """Kill the child's process group, or only the child on a system that has no groups."""
        with suppress(OSError):
            if isinstance(self._process, subprocess.Popen) and not hasattr(os, "killpg"):
                self._process.kill()
            elif self._process.pid:
                os.killpg(self._process.pid, signal.SIGKILL)

    def _write(self, function: Callable[..., Any], arguments: Sequence[Any]) -> None:
        """Pickle a call into the child's pipe. A dead child raises no error here."""
        assert self._process.stdin
        with suppress(OSError, ValueError):  # `receive` reports its death
            pickle.dump((function, arguments), self._process.stdin)
            self._process.stdin.flush()

    def send(self, function: Callable[..., Any], *arguments: Any) -> None:
        """Have the child start on ``function(*arguments)``, without waiting for the result.

        The first call waits until the child has done its imports, and raises `ChildDied` if it dies
        meanwhile. The function and its arguments must be picklable.
        """
        if not self._is_ready:
            self.receive()
            self._is_ready = True
        self._write(function, arguments)

    def receive(self, seconds: float | None = None) -> Any:
        """Wait for the result of the call that was sent, and return it.

        It raises `TimeoutError` after `seconds`, where None is no limit, and leaves the child
        running. It raises `ChildDied` if the child has ended, which it also does if the call
        raises.
        """
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None
        if isinstance(answer, ChildDied):
            self._answers.put(answer)  # for any later call too
            raise answer
        return answer

    def close(self) -> None:
        """Kill the child and all that it has started."""
        self._is_closed = True
        # One that is not yet forked finds its pipe closed, and ends by itself.
        if self._process.pid and not self._has_ended.is_set():
            self._kill_group()
            self._has_ended.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
