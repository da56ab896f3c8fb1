"""Speed up scikit-learn's SVC and SVR by computing their RBF kernel with matrix products.

libsvm takes one pair of rows at a time, which is about ten times as slow. It still solves every
problem, and the answers are its own up to rounding. `RankPredictor` in `foreign.py` uses
`shared_kernel` while tuning, and `answer` for every prediction.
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
# The only settings under which `answer` gives what the SVM itself would.
_PLAIN = {"kernel": "rbf", "break_ties": False, "decision_function_shape": "ovr"}


def is_rbf_machine(estimator: Any, X: Any) -> bool:
    """Say whether the estimator is an SVC or SVR that this module can speed up on these rows.

    It needs an RBF kernel with a numeric gamma, the default way of voting, no probabilities, and a
    dense array of floats that are not so large that rounding would spoil the distances.
    """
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
    """Yield X's kernel matrix to fit the SVM on, with its kernel set to "precomputed".

    `shared` keeps the latest matrix for the next candidate with the same gamma. Afterwards the SVM
    has its RBF kernel and its support vectors back, but only `answer` can predict with it. If X has
    too many rows for a matrix, a copy of X is yielded and the SVM is left as it is.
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


def _decision_values(machine: Any, X: Array, coefficients: Array) -> Array:
    """Return the decision values ``kernel(X, support vectors) @ coefficients + intercept``."""
    assert_all_finite(X)
    support = machine.support_vectors_
    parts = [
        rbf_kernel(X[block], support, machine.gamma) @ coefficients
        for block in row_blocks(len(X), len(support))
    ]
    return np.asarray(np.concatenate(parts) + machine.intercept_)


def answer(machine: Any, X: Array) -> tuple[Array, Array]:
    """Return a fitted SVM's predictions, and the scores that `rising_scores` would give for it.

    With more than two classes, it repeats libsvm's one-against-one vote.
    """
    if is_regressor(machine) or len(machine.classes_) == 2:
        scores = _decision_values(machine, X, machine.dual_coef_[0])
        return scores if is_regressor(machine) else machine.classes_[1 * (scores > 0)], scores
    # One machine for each pair of classes, whose decision is positive for the first.
    each_class = np.eye(len(machine.classes_))
    first, second = np.array(list(combinations(range(len(each_class)), 2))).T
    owners, duals = np.repeat(each_class, machine.n_support_, axis=0), machine.dual_coef_.T
    coefficients = owners[:, first] * duals[:, second - 1] + owners[:, second] * duals[:, first]
    decisions = _decision_values(machine, X, coefficients)
    votes = (decisions > 0) @ each_class[first] + (decisions <= 0) @ each_class[second]
    leads = decisions @ (each_class[first] - each_class[second])
    standings = votes + leads / (3 * (np.abs(leads) + 1))  # scikit-learn's decision_function
    return machine.classes_[votes.argmax(axis=1)], softmax(standings, axis=1) @ machine.classes_
