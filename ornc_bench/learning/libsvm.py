"""Compute the RBF kernel of scikit-learn's SVC and SVR by matrix products.

libsvm takes one pair of rows at a time, which is about ten times as slow. It still solves every
problem, and the answers are its own up to rounding.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
from numbers import Real
from typing import Any

import numpy as np
from scipy.special import softmax
from sklearn.base import is_regressor
from sklearn.utils import assert_all_finite

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.features.rbf import rbf_kernel

_MOST_SHARED_ROWS = 5000  # whose kernel matrix takes 200 MB, as libsvm's own cache does
_LARGEST_SQUARE = 1e7  # in the exponent. Beyond it, a product of rows would round distances away
_PLAIN = {"kernel": "rbf", "break_ties": False, "decision_function_shape": "ovr"}


def is_rbf_machine(estimator: Any, X: Any) -> bool:
    """Tell whether it is an SVC or SVR whose answers for these rows can be computed here."""
    kind = type(estimator)
    if not (kind.__module__.startswith("sklearn.svm.") and kind.__name__ in ("SVC", "SVR")):
        return False
    support = getattr(estimator, "support_vectors_", X)
    return (
        all(getattr(estimator, name, value) == value for name, value in _PLAIN.items())
        and isinstance(estimator.gamma, Real)
        and not hasattr(estimator, "predict_proba")
        and all(type(each) is np.ndarray and each.dtype == float for each in (X, support))
        and estimator.gamma * (support**2).sum(axis=1).max(initial=0) < _LARGEST_SQUARE
    )


@contextmanager
def shared_kernel(machine: Any, X: Array, shared: dict[Any, Any]) -> Iterator[Array]:
    """Yield what to fit a candidate on: X's kernel matrix, which the next with this gamma gets too.

    Afterwards only `answer` can ask the machine.
    """
    if len(X) > _MOST_SHARED_ROWS:
        yield X.copy()
        return
    if machine.gamma not in shared:
        shared.clear()
        shared[machine.gamma] = rbf_kernel(X, X, machine.gamma)
    machine.kernel = "precomputed"
    yield shared[machine.gamma]
    machine.kernel, machine.support_vectors_ = "rbf", X[machine.support_]


def _decide(machine: Any, X: Array, coefficients: Array) -> Array:
    assert_all_finite(X)
    support = machine.support_vectors_
    parts = [
        rbf_kernel(X[block], support, machine.gamma) @ coefficients
        for block in row_blocks(len(X), len(support))
    ]
    return np.asarray(np.concatenate(parts) + machine.intercept_)


def answer(machine: Any, X: Array) -> tuple[Array, Array]:
    """Return the machine's predictions, and the scores that `rising_scores` gives for it."""
    if is_regressor(machine) or len(machine.classes_) == 2:
        scores = _decide(machine, X, machine.dual_coef_[0])
        return scores if is_regressor(machine) else machine.classes_[1 * (scores > 0)], scores
    # One machine for each pair of classes, whose decision is positive for the first.
    each_class = np.eye(len(machine.classes_))
    first, second = np.array(list(combinations(range(len(each_class)), 2))).T
    owners, duals = np.repeat(each_class, machine.n_support_, axis=0), machine.dual_coef_.T
    coefficients = owners[:, first] * duals[:, second - 1] + owners[:, second] * duals[:, first]
    decisions = _decide(machine, X, coefficients)
    votes = (decisions > 0) @ each_class[first] + (decisions <= 0) @ each_class[second]
    leads = decisions @ (each_class[first] - each_class[second])
    standings = votes + leads / (3 * (np.abs(leads) + 1))  # scikit-learn's decision_function
    return machine.classes_[votes.argmax(axis=1)], softmax(standings, axis=1) @ machine.classes_
