"""Scores of predicted against true ranks. A class that a test set lacks keeps its rank."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.errors import unknown


@dataclass(frozen=True)
class Metric:
    title: str
    function: Callable[[Array, Array], float]
    higher_is_better: bool = False
    needs_order: bool = True
    decimals: int = 3

    def score(self, true: Array, predicted: Array) -> float:
        return float(self.function(true.astype(np.int64), predicted.astype(np.int64)))


@dataclass(frozen=True)
class Scorer:
    """A metric as a scikit-learn scorer, for which higher is better. Labels must be ranks."""

    metric: Metric
    response_method: ClassVar[str] = "predict"

    def __call__(self, estimator: Any, X: Any, y: Array) -> float:
        return self.metric_value(self.metric.score(y, estimator.predict(X)))

    def metric_value(self, score: float) -> float:
        """The metric from a score, and the other way round: at most the sign differs."""
        return score if self.metric.higher_is_better else -score


def _class_errors(true: Array, predicted: Array) -> Array:
    """The MAE of each class that occurs among the true ranks."""
    counts = np.bincount(true)
    return np.asarray(np.bincount(true, np.abs(true - predicted))[counts > 0] / counts[counts > 0])


def share_within(ranks: int, true: Array, predicted: Array) -> float:
    """The cumulative score, in percent."""
    return float(100 * np.mean(np.abs(true - predicted) <= ranks))


def _quadratic_kappa(true: Array, predicted: Array) -> float:
    by_chance = true.var() + predicted.var() + (true.mean() - predicted.mean()) ** 2
    return float(1 - np.mean((true - predicted) ** 2) / by_chance) if by_chance else 0.0


def _correlation(name: str, true: Array, predicted: Array) -> float:
    """A constant has no correlation with anything, and scores 0."""
    from scipy import stats

    constant = not np.ptp(true) or not np.ptp(predicted)
    return 0.0 if constant else float(getattr(stats, name)(true, predicted).statistic)


METRICS = {
    "mae": Metric("MAE in ranks", lambda t, p: np.abs(t - p).mean()),
    "error_rate": Metric(
        "Error rate in percent", lambda t, p: 100 * (t != p).mean(), needs_order=False, decimals=2
    ),
    "amae": Metric("Macro-averaged MAE in ranks", lambda t, p: _class_errors(t, p).mean()),
    "mmae": Metric("Worst-class MAE in ranks", lambda t, p: _class_errors(t, p).max()),
    "off_by_one": Metric(
        "Off-by-one accuracy in percent", partial(share_within, 1), True, decimals=2
    ),
    "cs5": Metric(
        "Cumulative score at 5 ranks in percent", partial(share_within, 5), True, decimals=2
    ),
    "qwk": Metric("Quadratic weighted kappa", _quadratic_kappa, True),
    "kendall_tau": Metric("Kendall's tau-b", partial(_correlation, "kendalltau"), True),
    "spearman_rho": Metric("Spearman's rho", partial(_correlation, "spearmanr"), True),
}


def find_metric(name: str) -> Metric:
    if name not in METRICS:
        raise unknown("metric", name, METRICS)
    return METRICS[name]
