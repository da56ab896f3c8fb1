"""Tell whether a fitted estimator holds training rows, as a kernel does."""

from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

from sklearn.kernel_approximation import Nystroem

# Where our estimators and scikit-learn's keep all or some of the rows.
_ROW_ATTRIBUTES = {"_landmarks", "support_vectors_", "_fit_X", "X_train_", "X_fit_"}


def _parts(estimator: Any) -> Iterator[Any]:
    """Yield every object that it holds, at any depth."""
    waiting, seen = [estimator], set[int]()
    while waiting:
        if id(part := waiting.pop()) in seen or isinstance(part, type | ModuleType | FunctionType):
            continue
        seen.add(id(part))
        yield part
        held = part if isinstance(part, dict) else getattr(part, "__dict__", {})
        waiting += part if isinstance(part, list | tuple) else held.values()


def keeps_rows(estimator: Any, n_rows: int) -> bool:
    """A user's own class is judged by whether it holds a matrix with a row for each of `n_rows`."""
    return any(
        isinstance(part, Nystroem)
        or not _ROW_ATTRIBUTES.isdisjoint(getattr(part, "__dict__", ()))
        or (getattr(part, "ndim", None) == 2 and part.shape[0] == n_rows)
        for part in _parts(estimator)
    )
