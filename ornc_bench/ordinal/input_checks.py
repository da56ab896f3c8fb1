"""Notice features whose scales mislead an ordinal fit."""

import warnings

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.ordinal.training import TrainingSet

_SMALL_VARIANCE = 1e-3  # as a share of the largest feature's
_BEYOND_CHANCE = 10  # n * r^2 of an unrelated feature is about 1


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
