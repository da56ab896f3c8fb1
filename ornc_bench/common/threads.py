"""Keep BLAS and OpenMP to one thread while an estimator works.

Their threads spin while they wait for each other. So if another process holds a core, a fit on two
threads can take many times as long as on one. One thread also gives the same sums on any machine
of a kind. The workers of a run get this from their environment. In a user's own process,
`validation.py` wraps our estimators' methods in `one_thread`, and `TableClassifier` uses it too.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController


@cache
def _find_pools() -> tuple[ThreadpoolController, ThreadpoolController]:
    """Return the loaded libraries of BLAS and of OpenMP. Finding them takes milliseconds."""
    found = ThreadpoolController()
    return found.select(user_api="blas"), found.select(user_api="openmp")


class _BlasLimit:
    """The limit on BLAS, which holds for the whole process while any thread is inside it."""

    def __init__(self) -> None:
        self._lock, self._n_inside, self._limit = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._n_inside:
                self._limit.enter_context(_find_pools()[0].limit(limits=1))
            self._n_inside += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._n_inside -= 1
            if not self._n_inside:
                self._limit.close()


_BLAS_LIMIT, _this_thread = _BlasLimit(), threading.local()


@contextmanager
def one_thread() -> Iterator[None]:
    """Run a block, or as a decorator a function, on one thread. Then restore the former limits.

    It does nothing if the user has chosen a number in the variable OMP_NUM_THREADS.
    """
    if getattr(_this_thread, "is_limited", False) or "OMP_NUM_THREADS" in os.environ:
        yield
        return
    _this_thread.is_limited = True
    try:
        with _BLAS_LIMIT, _find_pools()[1].limit(limits=1):  # OpenMP's limit is each thread's own
            yield
    finally:
        _this_thread.is_limited = False
