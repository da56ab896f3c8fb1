"""The metrics, which score predicted ranks or probabilities against the true ranks.

`METRICS` lists the built-in ones by the names that users give, and `find_metric` also knows a
user's own. The search (through `scorers.py`), the results and the reports all take them from there.
A class that a test set lacks keeps its rank, so the distances between the other classes do not
shrink.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError, error_text, unknown
from ornc_bench.config.targets import accepted

if TYPE_CHECKING:  # it brings Hydra, which a trial's worker does not need
    from ornc_bench.config.own_metrics import OwnMetric

NO_COSTS = 'The metric cost needs a run with costs, such as "costs={under:3,over:1}".'
_LEAST_PROBABILITY = 1e-15  # so that one impossible row costs 34.5, and not infinity
_CONFIDENCE_BINS = 15  # of the calibration error, as in Guo et al. (ICML 2017)
_MOST_REPEATED = 10_000_000  # rows that stand in for whole weights, if a function takes none


@dataclass(frozen=True)
class Metric:
    """One metric: how it is computed, which direction is better, and how a report prints it.

    `function` takes the true ranks, what the metric `reads`, and the rows' weights. Probabilities
    have a column for each rank. It is None for a metric that a trial measures itself, such as its
    time. `span` holds its least and greatest possible value.
    """

    title: str
    function: Callable[[Array, Array, Array], float] | None
    higher_is_better: bool = False
    needs_order: bool = True
    decimals: int = 3
    reads: Literal["ranks", "probabilities"] = "ranks"
    span: tuple[float, float] = (0, math.inf)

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


def _mean_absolute_error(true: Array, predicted: Array, weights: Array) -> float:
    return _mean(np.abs(true - predicted), weights)


def _root_mean_squared_error(true: Array, predicted: Array, weights: Array) -> float:
    return math.sqrt(_mean((true - predicted) ** 2, weights))


def _error_rate(true: Array, predicted: Array, weights: Array) -> float:
    return 100 * _mean(true != predicted, weights)


def _balanced_accuracy(true: Array, predicted: Array, weights: Array) -> float:
    return float(100 * _by_class(true, true == predicted, weights).mean())


def _error_over_classes(
    combine: Callable[[Array], float], true: Array, predicted: Array, weights: Array
) -> float:
    """Find the MAE within each true class, and `combine` those, as by their mean."""
    return combine(_by_class(true, np.abs(true - predicted), weights))


def confusion(true: Array, predicted: Array, weights: Array | None, n_classes: int) -> Array:
    """Return the confusion matrix, with a row for each true rank and a column for each predicted.

    An entry is the sum of its rows' weights, or their count if there are no weights.
    """
    pairs = true.astype(np.int64) * n_classes + predicted
    return np.bincount(pairs, weights, n_classes**2).reshape(n_classes, n_classes)


def share_within(ranks: int, true: Array, predicted: Array, weights: Array | None = None) -> float:
    """Return the percentage of rows that are off by at most so many ranks."""
    return float(100 * np.average(np.abs(true - predicted) <= ranks, weights=weights))


def _macro_f1(true: Array, predicted: Array, weights: Array) -> float:
    """Average F1 over the classes that are true or predicted for some row.

    A class's F1 is twice its hits, over the rows that have it plus the rows that are given it.
    """
    table = confusion(true, predicted, weights, 1 + max(true.max(), predicted.max()))
    sizes = table.sum(axis=0) + table.sum(axis=1)
    return float(np.mean(2 * table.diagonal()[sizes > 0] / sizes[sizes > 0]))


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


def _calibration_error(true: Array, probabilities: Array, weights: Array) -> float:
    """Return how far the likeliest class's probability lies from how often that class is right.

    The rows are sorted into equally wide bins by that probability. The gap between a bin's mean
    probability and its share of hits counts by the bin's weight.
    """
    confidence, is_hit = probabilities.max(axis=1), probabilities.argmax(axis=1) == true
    bins = np.ceil(confidence * _CONFIDENCE_BINS).clip(1, _CONFIDENCE_BINS).astype(int)
    return float(np.abs(np.bincount(bins, weights * (confidence - is_hit))).sum() / weights.sum())


def _mean_cost(costs: Costs | None, true: Array, probabilities: Array, weights: Array) -> float:
    """Return the mean cost of the answers of least expected cost. It raises if `costs` is None."""
    if costs is None:
        raise InputError(NO_COSTS)
    return _mean(costs.of(true, costs.decide(probabilities)), weights)


_percent = partial(Metric, decimals=2, span=(0, 100))
_correlation = partial(Metric, higher_is_better=True, span=(-1, 1))
METRICS = {
    "mae": Metric("MAE in ranks", _mean_absolute_error),
    "rmse": Metric("RMSE in ranks", _root_mean_squared_error),
    "error_rate": _percent("Error rate in percent", _error_rate, needs_order=False),
    "accuracy": _percent("Accuracy in percent", partial(share_within, 0), True, needs_order=False),
    "balanced_accuracy": _percent(
        "Balanced accuracy in percent", _balanced_accuracy, True, needs_order=False
    ),
    "macro_f1": Metric("Macro-averaged F1", _macro_f1, True, needs_order=False, span=(0, 1)),
    "amae": Metric("Macro-averaged MAE in ranks", partial(_error_over_classes, np.mean)),
    "mmae": Metric("Worst-class MAE in ranks", partial(_error_over_classes, np.max)),
    "off_by_one": _percent("Off-by-one accuracy in percent", partial(share_within, 1), True),
    "cs5": _percent("Cumulative score at 5 ranks in percent", partial(share_within, 5), True),
    "qwk": _correlation("Quadratic weighted kappa", _quadratic_kappa),
    "kendall_tau": _correlation("Kendall's tau-b", _kendall_tau),
    "spearman_rho": _correlation("Spearman's rho", _spearman_rho),
    "rps": Metric("Ranked probability score", _ranked_probability_score, reads="probabilities"),
    "log_loss": Metric("Log loss", _log_loss, needs_order=False, reads="probabilities"),
    "ece": Metric(
        "Expected calibration error", _calibration_error, needs_order=False, reads="probabilities"
    ),
    "cost": Metric(
        "Mean cost", partial(_mean_cost, None), needs_order=False, reads="probabilities"
    ),
    "fit_seconds": Metric("Seconds to tune and fit", None, needs_order=False),
}


def _call_own(name: str, own: "OwnMetric", true: Array, answers: Array, weights: Array) -> float:
    """Score with a user's function, and raise InputError unless it gives one finite number.

    Weights go to its `sample_weight`. If it has none, whole weights become repeated rows.
    """
    if own.function is None:
        raise InputError(f"To score by {name}, add --config-dir with its file metric/{name}.yaml.")
    weighting = {"sample_weight": weights} if np.ptp(weights) else {}
    if weighting and not accepted(own.function, weighting):
        if (weights % 1).any() or weights.sum() > _MOST_REPEATED:
            raise InputError(
                f"The rows have weights, and the metric {name} takes no sample_weight."
            )
        rows, weighting = np.repeat(np.arange(len(true)), weights.astype(int)), {}
        true, answers = true[rows], answers[rows]
    try:
        value = float(own.function(true, answers, **own.arguments, **weighting))
    except Exception as error:  # the user's function can raise anything
        raise InputError(f"The metric {name} failed. {error_text(error)}") from None
    if not math.isfinite(value):
        raise InputError(
            f"The metric {name} gave {value}. It must give a number for any answers, also for "
            "constant ones."
        )
    return value


def find_metric(
    name: str, costs: Costs | None = None, own: Mapping[str, "OwnMetric"] | None = None
) -> Metric:
    """Return the metric of this name, or raise InputError if there is none.

    The metric "cost" can score only if it is given the `costs` here. `own` has the user's metrics
    by name.
    """
    if own and name in own:
        found = own[name]
        return Metric(
            found.label,
            partial(_call_own, name, found),
            found.higher_is_better,
            found.needs_order,
            found.decimals,
            found.reads,
            span=(-math.inf, math.inf),
        )
    if name not in METRICS:
        error = unknown("metric", name, [*METRICS, *(own or ())])
        raise InputError(f"{error} A metric of your own needs --config-dir.")
    is_cost = name == "cost"
    return replace(METRICS[name], function=partial(_mean_cost, costs)) if is_cost else METRICS[name]


def proper_score(task: str) -> str:
    """Name the metric that judges a task's probabilities, and not only its likeliest classes."""
    return "log_loss" if task == "nominal" else "rps"


def tuning_metric(asked: str | None, task: str) -> str:
    """Name the metric that a search optimises: as `asked`, or else the task's error rate or MAE."""
    return asked or ("error_rate" if task == "nominal" else "mae")
