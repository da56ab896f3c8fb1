"""The rules that cut a projection into classes, and the base of the estimators that use them.

An estimator finds its direction first, and then applies the rule that its `thresholds` names. Each
rule takes the training projections u, the ranks and the weights. It returns ascending thresholds,
and the rank that each interval predicts, from the lowest interval to the highest.
"""

import numpy as np
from numpy.typing import ArrayLike

from ornc_bench.common.arrays import Array
from ornc_bench.common.validation import check_test_data
from ornc_bench.ordinal.linear import LinearClassifier
from ornc_bench.ordinal.training import TrainingSet


def _cut_at_pooled_means(u: Array, ranks: Array, weights: Array) -> tuple[Array, Array]:
    """Cut at the mean projection of each two neighbouring classes together: the paper's eq. 10.

    One class at 0 and 2 and the next at 7 give the threshold 3. The paper predicts by the first
    threshold that a row lies below, so thresholds out of order act as their running maximum.
    """
    sums, counts = np.bincount(ranks, weights * u), np.bincount(ranks, weights)
    pooled_means = (sums[1:] + sums[:-1]) / (counts[1:] + counts[:-1])
    return np.maximum.accumulate(pooled_means), np.arange(len(counts))


def _cut_between_centroids(u: Array, ranks: Array, weights: Array) -> tuple[Array, Array]:
    """Cut halfway between neighbouring projected centroids, as in the paper's footnote 4.

    The centroids need not be in the order of their ranks, and then neither are the intervals.
    """
    centroids = np.bincount(ranks, weights * u) / np.bincount(ranks, weights)
    order = np.argsort(centroids, kind="stable")
    return (centroids[order][1:] + centroids[order][:-1]) / 2, order


def _cut_for_least_mae(u: Array, ranks: Array, weights: Array) -> tuple[Array, Array]:
    """Cut where the training MAE is least.

    The MAE is the sum over k of the errors on "is the rank above k?", so each threshold is found
    alone, by trying every gap between the sorted projections. The ranks 0, 1, 0, 0, 1, 1 at u = 1
    to 6 give the threshold 4.5, which makes one error.
    """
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


THRESHOLD_RULES = {
    "paper": _cut_at_pooled_means,
    "nearest_centroid": _cut_between_centroids,
    "optimal": _cut_for_least_mae,
}


class ThresholdClassifier(LinearClassifier):
    """A linear model that projects rows on `coef_`, and cuts that line at `thresholds_`."""

    coef_: Array
    thresholds_: Array

    def project(self, X: ArrayLike) -> Array:
        """Return each row's projection ``X @ coef_``, with the shape (n_samples,)."""
        return np.asarray(check_test_data(self, X) @ self.coef_)

    def predict_projected(self, projections: Array) -> Array:
        """Predict the label for each value that `project` has returned."""
        return np.asarray(self.classes_[self._ranks_at(projections)])

    def _set_direction(self, training: TrainingSet, w: Array, rule: str) -> None:
        """Set `coef_` from the direction w, and `thresholds_` by the named rule.

        w is in the training set's coordinates, and both attributes are in those of the input.
        """
        self.coef_ = training.in_input_space(w)
        u = training.samples @ w
        cuts, self._interval_ranks = THRESHOLD_RULES[rule](u, training.ranks, training.weights)
        self.thresholds_ = cuts + training.centre @ self.coef_

    def _predict_ranks(self, X: Array) -> Array:
        return self._ranks_at(X @ self.coef_)

    def _ranks_at(self, projections: Array) -> Array:
        """Return the rank of each projection's interval. One on a threshold goes to the upper."""
        return self._interval_ranks[np.searchsorted(self.thresholds_, projections, side="right")]
