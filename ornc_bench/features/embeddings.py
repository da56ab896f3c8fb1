"""Reduce a column of embeddings to a few numbers, so that it does not swamp the other columns.

`pretrained/` has made the embeddings, and `expanding.py` calls this inside each fit. The numbers
are cross-fitted predictions of the targets, as in `cross_fitting.py`, and a few principal
components.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from sklearn.utils.extmath import randomized_svd

from ornc_bench.common.arrays import Array
from ornc_bench.features.cross_fitting import CrossFitPlan

_REGRESSED = 256  # the principal components that the regressions use
_COMPONENTS = 8  # the principal components that are also passed on as they are
_RIDGES = (0.03, 0.1, 0.3, 1, 3, 10, 30, 100)  # penalties to try, on a mean squared length of 1


def _centred(vectors: Array, mean: Array) -> Array:
    """Subtract the mean from the embeddings. A missing one, which is all NaN, becomes zeros."""
    return np.asarray(np.nan_to_num(vectors - mean))


def _regress(X: Array, plan: CrossFitPlan) -> tuple[Array, Array]:
    """Fit a ridge regression for each target, with the penalty whose out-of-fold error is least.

    Returns the coefficients of the fit on all rows, as (features, targets), and the out-of-fold
    scores, as (rows, targets).
    """
    grams = np.array([X.T @ (weights[:, None] * X) for weights in plan.weights.T])
    sides = X.T @ plan.weighted_residuals.transpose(1, 0, 2)
    fits = np.array([np.linalg.solve(grams + r * np.eye(X.shape[1]), sides) for r in _RIDGES])
    scores = np.array([plan.out_of_fold((X @ each).transpose(1, 0, 2)) for each in fits])
    best = (plan.weights[:, -1] @ (scores - plan.targets) ** 2).argmin(axis=0)
    targets = np.arange(len(best))
    return fits[best, -1, :, targets].T, scores[best, :, targets].T


@dataclass(frozen=True)
class EmbeddingScore:
    """A fitted linear map from embeddings to a few numbers, which calling it applies.

    The numbers are a ridge regression's score for each target, and then the first principal
    components.
    """

    mean: Array
    directions: Array

    @classmethod
    def learn(cls, vectors: Array, plan: CrossFitPlan) -> tuple[Self, Array]:
        """Fit on the training embeddings, and return the fitted map and those rows' numbers.

        Among these numbers, the regressions' scores are out of fold.
        """
        mean = np.ma.masked_invalid(vectors).mean(axis=0, dtype=float).filled(0)
        centred = _centred(vectors, mean)
        axes = randomized_svd(centred, _REGRESSED, n_iter=2, random_state=0)[2].T
        axes /= np.sqrt((centred**2).sum(axis=1).mean()) or 1
        X = centred @ axes
        coefficients, scores = _regress(X, plan)
        directions = np.hstack([axes @ coefficients, axes[:, :_COMPONENTS]])
        return cls(mean, directions), np.hstack([scores, X[:, :_COMPONENTS]])

    def __call__(self, vectors: Array) -> Array:
        return np.asarray(_centred(vectors, self.mean) @ self.directions)
