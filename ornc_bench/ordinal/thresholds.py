"""The rules that cut a projection into classes, and the estimators that use them.

Each rule takes the training projections, ranks and weights. It returns ascending thresholds and
the rank that each of the intervals between them predicts.
"""

import numpy as np
from numpy.typing import ArrayLike

from ornc_bench.common.arrays import Array
from ornc_bench.common.validation import check_test_data
from ornc_bench.ordinal.linear import LinearClassifier
from ornc_bench.ordinal.training import TrainingSet


def _paper(u: Array, ranks: Array, weights: Array) -> tuple[Array, Array]:
    """Eq. 10. It takes the first crossing, so values out of order act as their running maximum."""
    sums, counts = np.bincount(ranks, weights * u), np.bincount(ranks, weights)
    pooled_means = (sums[1:] + sums[:-1]) / (counts[1:] + counts[:-1])
    return np.maximum.accumulate(pooled_means), np.arange(len(counts))


def _nearest_centroid(u: Array, ranks: Array, weights: Array) -> tuple[Array, Array]:
    """Footnote 4. The projected centroids need not be in the order of their ranks."""
    centroids = np.bincount(ranks, weights * u) / np.bincount(ranks, weights)
    order = np.argsort(centroids, kind="stable")
    return (centroids[order][1:] + centroids[order][:-1]) / 2, order


def _optimal(u: Array, ranks: Array, weights: Array) -> tuple[Array, Array]:
    """The least training MAE, which is the sum over k of the errors on "is the rank above k?"."""
    order = np.argsort(u)
    u, ranks, weights = u[order], ranks[order], weights[order]
    beyond = max(u[-1] - u[0], np.abs(u).max()) or 1.0
    cuts = np.concatenate([[u[0] - beyond], (u[1:] + u[:-1]) / 2, [u[-1] + beyond]])
    # Equal rows can project a rounding error apart, and no threshold may separate them.
    apart = np.diff(u) > 1e-12 * beyond
    places = np.flatnonzero(np.concatenate([[True], apart, [True]]))
    best = []
    for k in range(ranks.max()):
        extra_errors = np.concatenate([[0], np.cumsum(np.where(ranks > k, weights, -weights))])
        best.append(places[extra_errors[places].argmin()])
    # Under fractional weights, rounding can break a tie differently for each k.
    return cuts[np.maximum.accumulate(best)], np.arange(ranks.max() + 1)


THRESHOLD_RULES = {"paper": _paper, "nearest_centroid": _nearest_centroid, "optimal": _optimal}


class ThresholdClassifier(LinearClassifier):
    """A direction `coef_`, and ascending `thresholds_` that cut it into classes."""

    coef_: Array
    thresholds_: Array

    def project(self, X: ArrayLike) -> Array:
        """``X @ coef_``, of shape (n_samples,)."""
        return np.asarray(check_test_data(self, X) @ self.coef_)

    def predict_projected(self, projections: Array) -> Array:
        """The label of each value that `project` has given."""
        return np.asarray(self.classes_[self._ranks_at(projections)])

    def _set_direction(self, training: TrainingSet, w: Array, rule: str) -> None:
        self.coef_ = training.in_input_space(w)
        u = training.samples @ w
        cuts, self._interval_ranks = THRESHOLD_RULES[rule](u, training.ranks, training.weights)
        self.thresholds_ = cuts + training.centre @ self.coef_

    def _predict_ranks(self, X: Array) -> Array:
        return self._ranks_at(X @ self.coef_)

    def _ranks_at(self, projections: Array) -> Array:
        return self._interval_ranks[np.searchsorted(self.thresholds_, projections, side="right")]
