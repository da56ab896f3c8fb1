"""Seed the global random generators that a user's method may draw from, and put them back.

Those are Python's, NumPy's and PyTorch's. ornc-bench never imports torch for this: it is seeded
only if the method has imported it. `Learner.tune` seeds them before each fit.
"""

import random
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

import numpy as np


def import_torch_if_used(modules: Collection[str]) -> None:
    """Import torch now if it is among the `modules` that a method's source imports.

    A method that imports it only inside its `fit` would otherwise miss the seed in its first trial.
    """
    if "torch" in modules:
        with suppress(ImportError):  # the method may do without it, or will say so itself
            import_module("torch")


def seed_global_generators(seed: int) -> None:
    """Seed Python's and NumPy's global generators, and PyTorch's on all devices if it is loaded."""
    random.seed(seed)
    np.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)


@contextmanager
def keeping_global_generators() -> Iterator[None]:
    """Run a block, and then put the global generators of the CPU back as they were."""
    torch = sys.modules.get("torch")
    python_state, numpy_state = random.getstate(), np.random.get_state()
    torch_state = torch.get_rng_state() if torch else None
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
        if torch:
            torch.set_rng_state(torch_state)
