"""The base class of every estimator, and its checks of parameters, data and the solver's gap.

An estimator's `fit` starts with `check_training_rows`, `check_training_data` or
`check_ordinal_data`, and its predictions start with `check_test_data`. These follow scikit-learn's
conventions, and skip its slow validation for input that is already a finite float64 matrix.
"""

import math
import warnings
from collections.abc import Mapping
from types import FunctionType
from typing import Any, ClassVar

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import disable_inherited_fit_shared
from ornc_bench.common.errors import listed
from ornc_bench.common.kernel_rows import KernelRows
from ornc_bench.common.rules import Rule
from ornc_bench.common.threads import one_thread

RandomState = int | np.random.RandomState | np.random.Generator | None
# The methods by which a user's program hands an estimator its work.
_COMPUTING = {"fit", "fit_transform", "transform", "project", "predict", "predict_proba"}


class Estimator(BaseEstimator):
    """The base of our estimators, whose class attributes declare what input each one takes.

    The checks in this module and scikit-learn's tags both follow those attributes. Their fits and
    predictions run on one thread: see `threads.py`.
    """

    classes_: Array

    _rules: ClassVar[dict[str, Rule]] = {}  # the values that each parameter may take
    _needs_labels: ClassVar[bool] = True
    _takes_gaps: ClassVar[bool] = False  # whether X may hold NaN
    _takes_sparse: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if hasattr(cls, "fit_shared"):
            disable_inherited_fit_shared(cls)
        if cls.__module__.startswith("ornc_bench."):  # a user's subclass may want its threads
            for name in _COMPUTING.intersection(vars(cls)):
                if isinstance(method := vars(cls)[name], FunctionType):
                    setattr(cls, name, one_thread()(method))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = self._needs_labels
        tags.input_tags.allow_nan, tags.input_tags.sparse = self._takes_gaps, self._takes_sparse
        return tags


def check_parameters(estimator: Any) -> None:
    """Raise `ValueError` if one of the estimator's parameters breaks its rule in `_rules`."""
    rules: Mapping[str, Rule] = getattr(estimator, "_rules", {})
    for name, rule in rules.items():
        rule.check(name, getattr(estimator, name))


def _needs_no_conversion(estimator: Any, X: Any) -> bool:
    """Say whether X is a finite float64 matrix, and the estimator has no feature names to check.

    scikit-learn's validation can then be skipped. A search passes such rows thousands of times, and
    that validation takes far longer than this test.
    """
    is_array = type(X) in (np.ndarray, KernelRows)
    is_matrix = is_array and X.dtype == np.float64 and X.ndim == 2 and X.size > 0
    # The sum of squares is the quickest pass. If it overflows, the full check decides.
    return is_matrix and "feature_names_in_" not in vars(estimator) and math.isfinite(np.vdot(X, X))


def _validate(estimator: Any, X: Any, y: Any = "no_validation", *, reset: bool = True) -> Any:
    """Run scikit-learn's `validate_data`, allowing NaN or sparse input if the estimator does.

    Returns X as float64, or X and y if y is given. With `reset` it records the features on the
    estimator, and otherwise checks X against them.
    """
    takes = estimator.__sklearn_tags__().input_tags
    if sparse.issparse(X) and not takes.sparse:
        raise TypeError(
            f"{type(estimator).__name__} does not take sparse input. Pass X.toarray(), or use "
            "CumulativeLink (method=pom) or LogisticAT (method=logistic_at), which do."
        )
    finite = "allow-nan" if takes.allow_nan else True
    return validate_data(
        estimator, X, y, reset, accept_sparse="csr", dtype=np.float64, ensure_all_finite=finite
    )


def check_training_rows(estimator: Any, X: Any) -> Array:
    """Check the parameters and X for a fit with no labels, set `n_features_in_`, and return X."""
    check_parameters(estimator)
    if not _needs_no_conversion(estimator, X):
        return np.asarray(_validate(estimator, X))
    estimator.n_features_in_ = X.shape[1]
    return np.asarray(X)


def check_training_data(estimator: Any, X: Any, y: Any) -> tuple[Array, Array]:
    """Check the parameters and the data, set `classes_`, and return X and y coded 0..K-1.

    `classes_` holds the labels in sorted order. Raises `ValueError` if there is only one.
    """
    are_codes = type(y) is np.ndarray and y.dtype.kind in "iu"
    if are_codes and _needs_no_conversion(estimator, X) and y.shape == X.shape[:1]:
        X = check_training_rows(estimator, X)
    else:
        check_parameters(estimator)
        X, y = _validate(estimator, X, y)
        with warnings.catch_warnings():
            # Two photos per person are many classes, and no sign of a regression target.
            warnings.filterwarnings("ignore", "The number of unique classes")
            check_classification_targets(y)
    estimator.classes_, codes = np.unique(y, return_inverse=True)
    if len(estimator.classes_) < 2:
        raise ValueError(f"{type(estimator).__name__} needs two classes, but y has one class.")
    return X, codes


def check_weights(sample_weight: Any, n_rows: int) -> Array:
    """Return one weight for each row. None gives ones, and a single number is repeated.

    Raises `ValueError` for the wrong length, or weights that are negative, not finite or all zero.
    """
    if sample_weight is None:
        return np.ones(n_rows)
    weights = np.asarray(sample_weight, dtype=float)
    if weights.shape not in ((), (n_rows,)):
        raise ValueError(f"sample_weight has the shape {weights.shape}, and X has {n_rows} rows.")
    if not (np.isfinite(weights).all() and weights.min() >= 0 and weights.any()):
        raise ValueError("sample_weight must be finite and not negative, and not all zero.")
    return np.full(n_rows, weights)


def declared_order(y: Any) -> list[Any] | None:
    """Return the categories of an ordered pandas Categorical, lowest first, or else None.

    The Categorical may also come as a Series, or as a DataFrame's only column.
    """
    column = y.iloc[:, 0] if hasattr(y, "columns") and hasattr(y, "iloc") else y
    dtype: Any = getattr(column, "dtype", None)
    return list(dtype.categories) if getattr(dtype, "ordered", False) else None


def order_of_texts(classes: Array) -> list[Any]:
    """Sort text labels by the numbers that they spell, so that "2" comes before "10".

    No order is guessed for other texts. Two of those are returned as they are, and more raise
    `ValueError`.
    """
    try:
        return sorted(classes, key=float)
    except ValueError:
        if len(classes) == 2:  # either order gives the same model
            return list(classes)
        raise ValueError(
            f"The labels {listed(classes)} are text with no order. Pass y as "
            "pandas.Categorical(y, categories=[lowest, ..., highest], ordered=True)."
        ) from None


def _in_order(classes: Array, codes: Array, order: list[Any] | None) -> tuple[Array, Array]:
    """Return the sorted `classes` rearranged into rank order, and the rows' `codes` as ranks.

    `order` lists the labels from the lowest. If it is None, texts follow `order_of_texts`, and
    other labels stay sorted.
    """
    if order is None and isinstance(classes[0], str | bytes):
        order = order_of_texts(classes)
    if order is None:
        return classes, codes
    arrangement = np.argsort([order.index(label) for label in classes])
    return classes[arrangement], np.argsort(arrangement)[codes]


def check_ordinal_data(
    estimator: Any, X: Any, y: Any, sample_weight: Any
) -> tuple[Array, Array, Array, Array]:
    """Check an ordinal fit's input, set `classes_` in rank order, and drop rows of weight zero.

    Returns the remaining rows of X, their ranks from 0, their weights, and their positions in the
    original X. A class that has no remaining row is left out of `classes_`.
    """
    rows, codes = check_training_data(estimator, X, y)
    weights = check_weights(sample_weight, len(codes))
    if len(kept := np.flatnonzero(weights)) < len(codes):
        present, codes = np.unique(codes[kept], return_inverse=True)
        rows, weights, estimator.classes_ = rows[kept], weights[kept], estimator.classes_[present]
        if len(present) < 2:
            raise ValueError("The rows whose weight is not zero have only one class.")
    estimator.classes_, ranks = _in_order(estimator.classes_, codes, declared_order(y))
    return rows, ranks, weights, kept


def row_codes(name: str, values: Any, y: Any, kept: Array) -> Array | None:
    """Return the groups or times of the `kept` rows as codes from 0, in the values' order.

    `kept` is the last result of `check_ordinal_data`. If `values` is None or False, it returns
    None. Raises `ValueError`, naming the argument `name`, if `values` and y differ in length.
    """
    if values is None or values is False:
        return None
    if len(values) != (n_rows := len(np.asarray(y))):
        raise ValueError(f"{name} has {len(values)} entries, and y has {n_rows}.")
    if (order := declared_order(values)) is not None:
        values = [order.index(each) for each in values]
    return np.unique(np.asarray(values)[kept], return_inverse=True)[1]


def check_test_data(estimator: Any, X: Any) -> Array:
    """Check that the estimator is fitted and X has its features, and return X as float64."""
    if _needs_no_conversion(estimator, X) and X.shape[1] == vars(estimator).get("n_features_in_"):
        return np.asarray(X)
    check_is_fitted(estimator)
    rows: Array = _validate(estimator, X, reset=False)
    return rows


def check_gallery(estimator: Any, X: Any, y: Any) -> tuple[Array, Array]:
    """Check a fitted estimator's new gallery, set `classes_`, and return X and y coded 0..K-1."""
    check_is_fitted(estimator)
    X, y = _validate(estimator, X, y, reset=False)
    estimator.classes_, codes = np.unique(y, return_inverse=True)
    return X, codes


def random_generator(random_state: Any) -> np.random.Generator:
    """Return a NumPy `Generator` for a `random_state`. None means NumPy's global state."""
    return np.random.default_rng(check_random_state(None) if random_state is None else random_state)


def record_gap(estimator: Any, objective: float, gap: float) -> None:
    """Set `objective_` and `duality_gap_`, and warn if the gap misses the estimator's `tol`."""
    estimator.objective_, estimator.duality_gap_ = objective, gap
    if not gap <= estimator.tol:
        name = type(estimator).__name__
        message = f"{name} stopped at a duality gap of {gap:.1e}, above tol={estimator.tol:g}."
        warnings.warn(message, ConvergenceWarning, stacklevel=3)
