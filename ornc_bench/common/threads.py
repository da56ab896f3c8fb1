"""Keep BLAS and OpenMP to one thread while an estimator or `infer` works.

Their threads spin while they wait for each other. So if another process holds a core, a fit on two
threads can take many times as long as on one. One thread also gives the same sums on any machine
of a kind. The workers of a run get this from their environment. In a user's own process,
`validation.py` wraps our estimators' methods in `one_thread`, and `TableClassifier` and `infer` use
it too.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache

from threadpoolctl import ThreadpoolController


@cache
def _find_pools(has_scikit_learn: bool) -> ThreadpoolController:
    """Return the loaded libraries of BLAS and of OpenMP. Finding them takes milliseconds.

    They are found again once scikit-learn is imported, since it brings an OpenMP of its own.
    """
    return ThreadpoolController()


@contextmanager
def one_thread() -> Iterator[None]:
    """Run a block, or as a decorator a function, on one thread. Then restore the former limits.

    It does nothing if the user has chosen a number in the variable OMP_NUM_THREADS.
    """
    if "OMP_NUM_THREADS" in os.environ:
        yield
        return
    pools = _find_pools("sklearn" in sys.modules)
    # A pool that is at 1 is left alone. Another thread may have limited it, and will restore it.
    wide = [pool.filepath for pool in pools.lib_controllers if (pool.num_threads or 1) > 1]
    with pools.select(filepath=wide).limit(limits=1) if wide else nullcontext():
        yield
