"""Links from what a model says of a row to the probability of each rank."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.cumulative_link import CumulativeLogit, fit_logit

_UNSCORED_CLASS = 0.5  # the rows that a class of the training set counts as, if none was scored


class Responses(NamedTuple):
    scores: Array  # they rise with the rank
    predicted: Array  # ranks


@dataclass(frozen=True)
class ScoreCalibration:
    """The cumulative logistic link on the scores. `ranks` are those with any probability."""

    slope: float
    cuts: Array
    ranks: Array

    @classmethod
    def fitted(cls, responses: Responses, true: Array, weights: Array, ranks: Array) -> Self:
        scores, unscored = responses.scores, np.setdiff1d(ranks, true)
        # Scores are on the scale of the ranks, so such a class stands at its own.
        scores, true = np.append(scores, unscored), np.append(true, unscored)
        weights = np.append(weights, np.full(len(unscored), _UNSCORED_CLASS * weights.mean()))
        if len(ranks) == 1:
            return cls(0.0, np.empty(0), ranks)
        slope, cuts = fit_logit(scores, np.searchsorted(ranks, true), weights)
        return cls(float(slope), cuts, ranks)

    def probabilities(self, responses: Responses) -> Array:
        """One column for each of `ranks`."""
        return np.exp(CumulativeLogit(self.slope, self.cuts).log_probabilities(responses.scores))


@dataclass(frozen=True)
class HitRateCalibration:
    """For classes with no order: the predicted one gets `trust`, and all share out the rest."""

    trust: float
    shares: Array
    ranks: Array

    @classmethod
    def fitted(cls, responses: Responses, true: Array, weights: Array, ranks: Array) -> Self:
        one_row = weights.mean()
        totals = np.bincount(np.searchsorted(ranks, true), weights, len(ranks))
        totals = np.where(totals > 0, totals, _UNSCORED_CLASS * one_row)
        shares = totals / totals.sum()
        by_chance = np.average((responses.predicted[:, None] == ranks) @ shares, weights=weights)
        # One more row that is right only by chance keeps the trust below 1.
        beyond_chance = weights @ ((responses.predicted == true) - by_chance)
        room = (weights.sum() + one_row) * (1 - by_chance)
        return cls(float(max(beyond_chance, 0) / room) if room else 0.0, shares, ranks)

    def probabilities(self, responses: Responses) -> Array:
        """One column for each of `ranks`."""
        trusted = self.trust * (responses.predicted[:, None] == self.ranks)
        return np.asarray(trusted + (1 - trusted.sum(axis=1, keepdims=True)) * self.shares)


Calibration = ScoreCalibration | HitRateCalibration
CalibrationKinds = Sequence[type[ScoreCalibration] | type[HitRateCalibration]]


def calibration_kinds(*, labels_are_ordered: bool, method_is_ordinal: bool) -> CalibrationKinds:
    """Numbers count as ordered labels, though under a nominal method they may be mere names."""
    if not labels_are_ordered:
        return (HitRateCalibration,)
    return (ScoreCalibration,) if method_is_ordinal else (ScoreCalibration, HitRateCalibration)


def likeliest_calibration(
    kinds: CalibrationKinds, responses: Responses, true: Array, weights: Array, ranks: Array
) -> Calibration:
    def likelihood(link: Calibration) -> float:
        of_truth = link.probabilities(responses)[np.arange(len(true)), np.searchsorted(ranks, true)]
        return float(weights @ np.log(of_truth.clip(min=1e-300)))

    return max((kind.fitted(responses, true, weights, ranks) for kind in kinds), key=likelihood)
