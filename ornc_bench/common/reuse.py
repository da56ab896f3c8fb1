"""Let the methods that are tried on one split reuse each other's kernel maps and scatter matrices.

A trial is charged the first computation's time for each result that it reuses, so its
`fit_seconds` are those of a trial that ran alone. Outside a worker nothing is kept.
"""

import time
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

import numpy as np

from ornc_bench.common.arrays import digest
from ornc_bench.common.machine import cpu_seconds

_P = ParamSpec("_P")
_T = TypeVar("_T")


class _Kept(NamedTuple):
    value: Any
    seconds: float


@dataclass
class _Shelf:
    split: str = ""
    room: float = 0  # in bytes
    kept: dict[str, _Kept] = field(default_factory=dict)
    seconds_saved: float = 0


_shelf = _Shelf()


def keep_results_for(split: str, n_bytes: float) -> None:
    """Keep up to `n_bytes` of results, and forget those of any other split."""
    if split != _shelf.split:
        _shelf.split, _shelf.room, _shelf.kept = split, n_bytes, {}


def charged_seconds() -> float:
    """Return the CPU time so far, with the time that reusing results has saved."""
    return cpu_seconds() + _shelf.seconds_saved


def _fingerprint(argument: Any) -> Any:
    """Shrink a matrix to a mix of its rows and one of its columns, which are quicker to hash."""
    if np.ndim(argument) != 2:
        return argument
    left, right = (np.sqrt(np.arange(2, size + 2)) for size in argument.shape)
    return digest(left @ argument, argument @ right)


def reusable(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Mark a function of arrays and numbers, whose result is an array or a tuple of them."""

    @wraps(function)
    def reuse(*arguments: _P.args, **named: _P.kwargs) -> _T:
        if named or not (_shelf.room or _shelf.kept):
            return function(*arguments, **named)
        start = time.process_time()
        key = digest(function.__qualname__, *map(_fingerprint, arguments))
        if found := _shelf.kept.get(key):
            value: _T = deepcopy(found.value)  # a caller may overwrite it
            _shelf.seconds_saved += found.seconds - (time.process_time() - start)
            return value
        value = function(*arguments, **named)
        parts: Any = value if isinstance(value, tuple) else [value]
        if (n_bytes := sum(part.nbytes for part in parts)) <= _shelf.room:
            _shelf.room -= n_bytes
            _shelf.kept[key] = _Kept(deepcopy(value), time.process_time() - start)
        return value

    return reuse
