"""Calibrations: small models that turn an estimator's scores or predicted ranks into probabilities.

`ScoreCalibration` is for ordered classes, and `HitRateCalibration` for classes with no order.
`forecaster.py` collects an estimator's `Responses`, usually on held-out rows, and has
`likeliest_calibration` fit and choose one. A model folder stores the fields of the result.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.cumulative_link import CumulativeLogit, fit_logit

_UNSCORED_CLASS = 0.5  # the rows that a class of the training set counts as, if none was scored


class Responses(NamedTuple):
    """An estimator's score and predicted rank for each row, which are a calibration's input."""

    scores: Array  # they rise with the rank
    predicted: Array  # ranks


@dataclass(frozen=True)
class ScoreCalibration:
    """A fitted cumulative logistic link, ``P(rank <= k) = expit(cuts[k] - slope * score)``.

    `ranks` are those that occur in the training set, and no other gets any probability. There is a
    cut between each two of them.
    """

    slope: float
    cuts: Array
    ranks: Array

    @classmethod
    def fitted(cls, responses: Responses, true: Array, weights: Array, ranks: Array) -> Self:
        """Fit the link to the rows' scores, their `true` ranks and their weights.

        `ranks` lists the training set's ranks, ascending. One that is missing from `true` is given
        half a row, so that it keeps some probability.
        """
        scores, unscored = responses.scores, np.setdiff1d(ranks, true)
        # Scores are on the scale of the ranks, so such a class stands at its own.
        scores, true = np.append(scores, unscored), np.append(true, unscored)
        weights = np.append(weights, np.full(len(unscored), _UNSCORED_CLASS * weights.mean()))
        if len(ranks) == 1:
            return cls(0.0, np.empty(0), ranks)
        slope, cuts = fit_logit(scores, np.searchsorted(ranks, true), weights)
        return cls(float(slope), cuts, ranks)

    def probabilities(self, responses: Responses) -> Array:
        """Return each row's probabilities, with a column for each of `ranks`."""
        return np.exp(CumulativeLogit(self.slope, self.cuts).log_probabilities(responses.scores))


@dataclass(frozen=True)
class HitRateCalibration:
    """A fitted calibration for classes with no order, which looks only at the predicted class.

    That class gets the probability `trust`. The rest is divided among all of `ranks` by their
    `shares` of the rows. With a trust of 0.6 and the shares [0.5, 0.3, 0.2], a row that is
    predicted to be of the second class gets [0.2, 0.72, 0.08].
    """

    trust: float
    shares: Array
    ranks: Array

    @classmethod
    def fitted(cls, responses: Responses, true: Array, weights: Array, ranks: Array) -> Self:
        """Estimate the classes' shares, and the trust, from the predicted and the `true` ranks.

        The trust is about ``(hit rate - chance) / (1 - chance)``, and at least 0. `ranks` lists the
        training set's ranks, ascending. One that is missing from `true` counts as half a row.
        """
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
        """Return each row's probabilities, with a column for each of `ranks`."""
        trusted = self.trust * (responses.predicted[:, None] == self.ranks)
        return np.asarray(trusted + (1 - trusted.sum(axis=1, keepdims=True)) * self.shares)


Calibration = ScoreCalibration | HitRateCalibration
CalibrationKinds = Sequence[type[ScoreCalibration] | type[HitRateCalibration]]


def calibration_kinds(*, labels_are_ordered: bool, method_is_ordinal: bool) -> CalibrationKinds:
    """Return the kinds of calibration that suit these labels and this method.

    A nominal method on ordered labels gets both kinds, for the likelihood to choose between. That
    is because numbers count as ordered labels, though under such a method they may be mere names.
    """
    if not labels_are_ordered:
        return (HitRateCalibration,)
    return (ScoreCalibration,) if method_is_ordinal else (ScoreCalibration, HitRateCalibration)


def likeliest_calibration(
    kinds: CalibrationKinds, responses: Responses, true: Array, weights: Array, ranks: Array
) -> Calibration:
    """Fit each kind of calibration, and return the one with the highest weighted log-likelihood.

    `true` holds the rows' true ranks, and `ranks` the training set's distinct ranks, ascending.
    """

    def likelihood(link: Calibration) -> float:
        of_truth = link.probabilities(responses)[np.arange(len(true)), np.searchsorted(ranks, true)]
        return float(weights @ np.log(of_truth.clip(min=1e-300)))

    return max((kind.fitted(responses, true, weights, ranks) for kind in kinds), key=likelihood)
