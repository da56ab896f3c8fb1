"""Let the methods that are tried on one split reuse each other's kernel maps and scatter matrices.

A worker calls `keep_results_for` before each trial, and the functions marked `reusable` then keep
their results in its memory. Outside a worker nothing is kept.

A trial is charged the first computation's time for each result that it takes from another, so its
`fit_seconds` are those of a trial that ran alone. It is not charged for what a library imports on
its first use, which only a worker's first trial would pay.
"""

import builtins
import sys
import time
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import wraps
from threading import Lock
from typing import Any, NamedTuple, ParamSpec, TypeVar

import numpy as np

from ornc_bench.common.arrays import digest
from ornc_bench.common.machine import cpu_seconds

_P = ParamSpec("_P")
_T = TypeVar("_T")


class _Kept(NamedTuple):
    """A function's result, and the CPU seconds that it took to compute."""

    value: Any
    seconds: float


@dataclass
class _Shelf:
    """This process's cache of results for one split, and the CPU time that reuse has saved."""

    split: str = ""
    room: float = 0  # the bytes that are still free
    kept: dict[str, _Kept] = field(default_factory=dict)
    charged: set[str] = field(default_factory=set)  # the keys that this trial has paid for
    seconds_saved: float = 0
    seconds_importing: float = 0


_shelf = _Shelf()


def keep_results_for(split: str, n_bytes: float) -> None:
    """Start to keep up to `n_bytes` of results for this split, and forget those of any other.

    A new trial begins with it. If the split is the same as in the last call, the results stay.
    """
    _shelf.charged = set()
    if split != _shelf.split:
        _shelf.split, _shelf.room, _shelf.kept = split, n_bytes, {}


def charged_seconds() -> float:
    """Return the CPU time so far, plus what reusing results has saved, less that of imports."""
    return cpu_seconds() + _shelf.seconds_saved - _shelf.seconds_importing


def stop_charging_for_imports() -> None:
    """Have `charged_seconds` leave out all later imports of this process, which cannot be undone.

    PyTorch, for one, imports for a second or so when it makes its first optimiser.
    """
    plain_import, outermost = builtins.__import__, Lock()

    def timed_import(name: str, *arguments: Any, **named: Any) -> Any:
        if name in sys.modules or not outermost.acquire(blocking=False):
            return plain_import(name, *arguments, **named)
        start = time.thread_time()
        try:
            return plain_import(name, *arguments, **named)
        finally:
            _shelf.seconds_importing += time.thread_time() - start
            outermost.release()

    builtins.__import__ = timed_import


def _fingerprint(argument: Any) -> Any:
    """Return a short stand-in for a matrix in a cache key, and any other argument as it is.

    It hashes one weighted sum of the rows and one of the columns, which is quicker than hashing
    every entry.
    """
    if np.ndim(argument) != 2:
        return argument
    left, right = (np.sqrt(np.arange(2, size + 2)) for size in argument.shape)
    return digest(left @ argument, argument @ right)


def reusable(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Decorate a function, so that a worker answers a repeated call with a copy of its result.

    The function must take arrays and numbers, and return an array or a tuple of arrays. A call with
    keyword arguments is never cached, nor is a result for which there is no room.
    """

    @wraps(function)
    def reuse(*arguments: _P.args, **named: _P.kwargs) -> _T:
        if named or not (_shelf.room or _shelf.kept):
            return function(*arguments, **named)
        start = time.process_time()
        key = digest(function.__qualname__, *map(_fingerprint, arguments))
        is_new_to_trial = key not in _shelf.charged
        _shelf.charged.add(key)
        if found := _shelf.kept.get(key):
            value: _T = deepcopy(found.value)  # a caller may overwrite it
            if is_new_to_trial:
                _shelf.seconds_saved += found.seconds - (time.process_time() - start)
            return value
        value = function(*arguments, **named)
        parts: Any = value if isinstance(value, tuple) else [value]
        if (n_bytes := sum(part.nbytes for part in parts)) <= _shelf.room:
            _shelf.room -= n_bytes
            _shelf.kept[key] = _Kept(deepcopy(value), time.process_time() - start)
        return value

    return reuse
