"""The metrics, which score predicted ranks or probabilities against the true ranks.

`METRICS` lists them by the names that users give. The search (through `scorers.py`), the results
and the reports all take them from there. A class that a test set lacks keeps its rank, so the
distances between the other classes do not shrink.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError, unknown

NO_COSTS = 'The metric cost needs a run with costs, such as "costs={under:3,over:1}".'
_LEAST_PROBABILITY = 1e-15  # so that one impossible row costs 34.5, and not infinity


@dataclass(frozen=True)
class Metric:
    """One metric: how it is computed, which direction is better, and how a report prints it.

    `function` takes the true ranks, what the metric `reads`, and the rows' weights. Probabilities
    have a column for each rank. It is None for a metric that a trial measures itself, such as its
    time.
    """

    title: str
    function: Callable[[Array, Array, Array], float] | None
    higher_is_better: bool = False
    needs_order: bool = True
    decimals: int = 3
    reads: Literal["ranks", "probabilities"] = "ranks"

    @property
    def name(self) -> str:
        """The title as it stands inside a sentence, with no unit."""
        text = self.title.removesuffix(" in ranks").removesuffix(" in percent")
        is_proper = text[:2].isupper() or "'" in text
        return text if is_proper else text[0].lower() + text[1:]

    @property
    def unit(self) -> str:
        """The text that follows a value: " ranks", " %" or nothing."""
        return {"ranks": " ranks", "percent": " %"}.get(self.title.rpartition(" in ")[2], "")

    @property
    def needs_probabilities(self) -> bool:
        return self.reads == "probabilities"

    def score(self, true: Array, answers: Array, weights: Array | None = None) -> float:
        """Return the metric's value for `answers`, which are ranks or probabilities, as it `reads`.

        The sign is not changed, so an error is positive. With no weights, all rows count alike.
        """
        assert self.function is not None
        answers = answers.astype(float if self.needs_probabilities else np.int64)
        weights = np.ones(len(true)) if weights is None else weights
        return float(self.function(true.astype(np.int64), answers, weights))


def _mean(values: Array, weights: Array) -> float:
    return float((values * weights).sum() / weights.sum())


def _by_class(true: Array, values: Array, weights: Array) -> Array:
    """Return the weighted mean of the values in each class that occurs among the true ranks."""
    totals = np.bincount(true, weights)
    return np.asarray(np.bincount(true, values * weights)[totals > 0] / totals[totals > 0])


def confusion(true: Array, predicted: Array, weights: Array | None, n_classes: int) -> Array:
    """Return the confusion matrix, with a row for each true rank and a column for each predicted.

    An entry is the sum of its rows' weights, or their count if there are no weights.
    """
    pairs = true.astype(np.int64) * n_classes + predicted
    return np.bincount(pairs, weights, n_classes**2).reshape(n_classes, n_classes)


def share_within(ranks: int, true: Array, predicted: Array, weights: Array | None = None) -> float:
    """Return the percentage of rows that are off by at most so many ranks."""
    return float(100 * np.average(np.abs(true - predicted) <= ranks, weights=weights))


def _quadratic_kappa(true: Array, predicted: Array, weights: Array) -> float:
    """Return Cohen's kappa with quadratic weights, or 0 if all ranks on both sides are the same.

    It is 1 minus the mean squared error over that which independent answers would have.
    """
    if not np.ptp(np.concatenate([true, predicted])):
        return 0.0
    means = _mean(true, weights), _mean(predicted, weights)
    spreads = _mean((true - means[0]) ** 2 + (predicted - means[1]) ** 2, weights)
    return 1 - _mean((true - predicted) ** 2, weights) / (spreads + (means[0] - means[1]) ** 2)


def _kendall_tau(true: Array, predicted: Array, weights: Array) -> float:
    """Return tau-b, or 0 if either side is constant."""
    if not np.ptp(true) or not np.ptp(predicted):
        return 0.0
    ranks = np.arange(1 + max(true.max(), predicted.max()))
    table, signs = confusion(true, predicted, weights, len(ranks)), np.sign(ranks[:, None] - ranks)
    untied = [table.sum() ** 2 - (table.sum(axis) ** 2).sum() for axis in (0, 1)]
    return float((table * (signs @ table @ signs.T)).sum() / np.sqrt(untied[0] * untied[1]))


def _spearman_rho(true: Array, predicted: Array, weights: Array) -> float:
    """Return the weighted correlation of the two sides' midranks, or 0 if either is constant."""

    def midranks(ranks: Array) -> Array:
        """Return each row's midrank among all rows by weight, centred on 0."""
        totals = np.bincount(ranks, weights)
        return np.asarray((np.cumsum(totals) - totals / 2 - totals.sum() / 2)[ranks])

    if not np.ptp(true) or not np.ptp(predicted):
        return 0.0
    a, b = midranks(true), midranks(predicted)
    return float(_mean(a * b, weights) / np.sqrt(_mean(a**2, weights) * _mean(b**2, weights)))


def _ranked_probability_score(true: Array, probabilities: Array, weights: Array) -> float:
    """Average ``sum_k (P(rank <= k) - [true <= k])^2``, with no division by K - 1.

    The probabilities [0.2, 0.5, 0.3] with the true rank 1 give 0.2^2 + 0.3^2 = 0.13.
    """
    reached = true[:, None] <= np.arange(probabilities.shape[1])
    return _mean(((probabilities.cumsum(axis=1) - reached) ** 2).sum(axis=1), weights)


def _log_loss(true: Array, probabilities: Array, weights: Array) -> float:
    """Return the weighted mean of minus the natural logarithm of the true rank's probability."""
    of_truth = probabilities[np.arange(len(true)), true]
    return _mean(-np.log(of_truth.clip(_LEAST_PROBABILITY, 1)), weights)


def _mean_cost(costs: Costs | None, true: Array, probabilities: Array, weights: Array) -> float:
    """Return the mean cost of the answers of least expected cost. It raises if `costs` is None."""
    if costs is None:
        raise InputError(NO_COSTS)
    return _mean(costs.of(true, costs.decide(probabilities)), weights)


_percent = partial(Metric, decimals=2)
METRICS = {
    "mae": Metric("MAE in ranks", lambda t, p, w: _mean(np.abs(t - p), w)),
    "error_rate": _percent(
        "Error rate in percent", lambda t, p, w: 100 * _mean(t != p, w), needs_order=False
    ),
    "accuracy": _percent("Accuracy in percent", partial(share_within, 0), True, needs_order=False),
    "balanced_accuracy": _percent(
        "Balanced accuracy in percent",
        lambda t, p, w: 100 * _by_class(t, t == p, w).mean(),
        True,
        needs_order=False,
    ),
    "amae": Metric(
        "Macro-averaged MAE in ranks", lambda t, p, w: _by_class(t, np.abs(t - p), w).mean()
    ),
    "mmae": Metric(
        "Worst-class MAE in ranks", lambda t, p, w: _by_class(t, np.abs(t - p), w).max()
    ),
    "off_by_one": _percent("Off-by-one accuracy in percent", partial(share_within, 1), True),
    "cs5": _percent("Cumulative score at 5 ranks in percent", partial(share_within, 5), True),
    "qwk": Metric("Quadratic weighted kappa", _quadratic_kappa, True),
    "kendall_tau": Metric("Kendall's tau-b", _kendall_tau, True),
    "spearman_rho": Metric("Spearman's rho", _spearman_rho, True),
    "rps": Metric("Ranked probability score", _ranked_probability_score, reads="probabilities"),
    "log_loss": Metric("Log loss", _log_loss, needs_order=False, reads="probabilities"),
    "cost": Metric(
        "Mean cost", partial(_mean_cost, None), needs_order=False, reads="probabilities"
    ),
    "fit_seconds": Metric("Seconds to tune and fit", None, needs_order=False),
}


def find_metric(name: str, costs: Costs | None = None) -> Metric:
    """Return the metric of this name, or raise InputError if there is none.

    The metric "cost" can score only if it is given the `costs` here.
    """
    if name not in METRICS:
        raise unknown("metric", name, METRICS)
    is_cost = name == "cost"
    return replace(METRICS[name], function=partial(_mean_cost, costs)) if is_cost else METRICS[name]


def proper_score(task: str) -> str:
    """Name the metric that judges a task's probabilities, and not only its likeliest classes."""
    return "log_loss" if task == "nominal" else "rps"


def tuning_metric(asked: str | None, task: str) -> str:
    """Name the metric that a search optimises: as `asked`, or else the task's error rate or MAE."""
    return asked or ("error_rate" if task == "nominal" else "mae")
