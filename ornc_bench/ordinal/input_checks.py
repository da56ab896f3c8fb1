"""Two ways in which input misleads an ordinal fit: the labels' order and the features' scales."""

import warnings
from typing import Any

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.ordinal.training import TrainingSet

_SMALL_VARIANCE = 1e-3  # as a share of the largest feature's
_BEYOND_CHANCE = 10  # n * r^2 of an unrelated feature is about 1


def declared_order(y: Any) -> list[Any] | None:
    """The categories of an ordered pandas Categorical, also as a Series or a lone column."""
    column = y.iloc[:, 0] if hasattr(y, "columns") and hasattr(y, "iloc") else y
    dtype: Any = getattr(column, "dtype", None)
    return list(dtype.categories) if getattr(dtype, "ordered", False) else None


def in_order(classes: Array, codes: Array, order: list[Any] | None) -> tuple[Array, Array]:
    """Sorted classes and the rows' positions in them, rearranged to follow `order`."""
    if order is not None:
        arrangement = np.argsort([order.index(label) for label in classes])
        return classes[arrangement], np.argsort(arrangement)[codes]
    if len(classes) > 2 and isinstance(classes[0], str | bytes):
        warnings.warn(
            f"The labels are text, so they are ranked alphabetically: "
            f"{' < '.join(map(str, classes))}. To give their order, pass y as "
            "pandas.Categorical(y, categories=[lowest, ..., highest], ordered=True).",
            stacklevel=4,
        )
    return classes, codes


def warn_of_swamped_features(X: Array, training: TrainingSet, ridge: float) -> None:
    """Warn if the ridge, which follows the largest features, hides many or telling small ones."""
    if np.einsum("ij,ij->i", X, X).max() <= 1 + 1e-4:
        return  # kernel features lie in the unit ball, and their falling scales are meant
    centred = training.samples if training.basis is None else X - training.centre
    variances = np.einsum("ij,ij->j", centred, centred) / len(X)
    varies = variances > 1e-24 * training.centre**2
    limit = min(ridge * np.trace(training.within_scatter), _SMALL_VARIANCE * variances.max())
    swamped = varies & (variances < limit)
    if not swamped.any():
        return
    ranks = training.ranks - training.ranks.mean()
    r_squared = (ranks @ centred / len(X)) ** 2 / np.where(varies, variances, np.inf) / ranks.var()
    signal = np.where(len(X) * r_squared > _BEYOND_CHANCE, r_squared, 0)
    if 2 * swamped.sum() >= varies.sum() or signal[swamped].sum() > 0.1 * signal.sum():
        warnings.warn(
            "The features' scales are so unequal that the ridge swamps the small ones. "
            "Standardise them, with StandardScaler or preprocess=standardize.",
            stacklevel=3,
        )
