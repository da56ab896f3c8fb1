"""Sum up a column of embeddings in a few numbers, which other columns can stand beside."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from sklearn.utils.extmath import randomized_svd

from ornc_bench.common.arrays import Array
from ornc_bench.features.cross_fitting import Lesson

_REGRESSED, _COMPONENTS = 256, 8  # principal components: in the regression, and given as they are
_RIDGES = (0.03, 0.1, 0.3, 1, 3, 10, 30, 100)  # on rows whose mean squared length is 1


def _centred(vectors: Array, mean: Array) -> Array:
    return np.asarray(np.nan_to_num(vectors - mean))


def _regress(X: Array, lesson: Lesson) -> tuple[Array, Array]:
    """Return the coefficients and the out-of-fold scores, under each target's best ridge."""
    grams = np.array([X.T @ (weights[:, None] * X) for weights in lesson.weights.T])
    sides = X.T @ lesson.weighted_residuals.transpose(1, 0, 2)
    fits = np.array([np.linalg.solve(grams + r * np.eye(X.shape[1]), sides) for r in _RIDGES])
    scores = np.array([lesson.out_of_fold((X @ each).transpose(1, 0, 2)) for each in fits])
    best = (lesson.weights[:, -1] @ (scores - lesson.targets) ** 2).argmin(axis=0)
    targets = np.arange(len(best))
    return fits[best, -1, :, targets].T, scores[best, :, targets].T


@dataclass(frozen=True)
class EmbeddingScore:
    """Ridge regressions on the embeddings, and then their first principal components."""

    mean: Array
    directions: Array

    @classmethod
    def learn(cls, vectors: Array, lesson: Lesson) -> tuple[Self, Array]:
        """Return it, and the training rows' numbers. Those of the regressions are out of fold."""
        mean = np.ma.masked_invalid(vectors).mean(axis=0, dtype=float).filled(0)
        centred = _centred(vectors, mean)
        axes = randomized_svd(centred, _REGRESSED, n_iter=2, random_state=0)[2].T
        axes /= np.sqrt((centred**2).sum(axis=1).mean()) or 1
        X = centred @ axes
        coefficients, scores = _regress(X, lesson)
        directions = np.hstack([axes @ coefficients, axes[:, :_COMPONENTS]])
        return cls(mean, directions), np.hstack([scores, X[:, :_COMPONENTS]])

    def __call__(self, vectors: Array) -> Array:
        return np.asarray(_centred(vectors, self.mean) @ self.directions)
