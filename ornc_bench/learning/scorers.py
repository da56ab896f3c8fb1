"""Wrap the metrics of `metrics.py` as scikit-learn's scorers, for which higher is better.

`RankScorer` is what a `Learner` tunes with, where the labels are ranks already. The exported
`get_scorer` serves a user's own searches, and first works out the order of the user's labels.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import is_regressor
from sklearn.pipeline import Pipeline
from sklearn.utils.metadata_routing import MetadataRequest

from ornc_bench.common.arrays import Array, lower_median
from ornc_bench.common.errors import InputError
from ornc_bench.common.validation import declared_order, order_of_texts
from ornc_bench.learning.calibration import CalibrationKinds
from ornc_bench.learning.forecaster import Forecaster, calibrate_in_sample
from ornc_bench.learning.metrics import NO_COSTS, Metric, find_metric

# A candidate's labels may have this many times the error of its calibration's labels with no
# penalty, since the calibration has seen the scored rows.
_TOLERATED_RATIO = 1.1


@dataclass(frozen=True)
class _Scorer:
    """The base of the scorers. It holds a metric, and refuses one that scores no answers."""

    metric: Metric

    def __post_init__(self) -> None:
        if self.metric.function is None:
            raise InputError(
                f"The {self.metric.name} say nothing of predictions, so nothing is tuned for them."
            )

    @property
    def response_method(self) -> str:
        """The name of the estimator's method whose answers are scored."""
        return "predict_proba" if self.metric.needs_probabilities else "predict"

    def signed(self, value: float) -> float:
        """Negate the value if lower is better, which turns a metric into a score, and also back."""
        return value if self.metric.higher_is_better else -value


@dataclass(frozen=True)
class RankScorer(_Scorer):
    """A scorer of a search's candidates, for labels that are ranks.

    If the metric needs probabilities, a candidate with none gets one of the `calibrations`, fitted
    on the scored rows themselves. Its few parameters flatter all candidates alike, and spare a
    cross-validation inside each fold.

    That calibration also rescues a candidate that is shrunk until it predicts the same label for
    nearly every row. `penalises_label_loss` prevents that. It compares the error of the candidate's
    own labels with that of the labels that its probabilities would give, and takes any excess over
    1.1 times the latter off the score. If the two MAEs are 0.8 and 0.5, the score falls by 0.25.
    For a metric that needs no order, the error is the share of wrong labels.
    """

    calibrations: CalibrationKinds = ()
    penalises_label_loss: bool = False

    def __call__(self, estimator: Any, X: Any, y: Array, sample_weight: Any = None) -> float:
        if not self.metric.needs_probabilities:
            return self.signed(self.metric.score(y, estimator.predict(X), sample_weight))
        forecaster = Forecaster(estimator, 1 + int(max(y.max(), *estimator.classes_)))
        if forecaster.has_own_probabilities:
            return self.signed(self.metric.score(y, forecaster.predict_proba(X), sample_weight))
        forecaster = calibrate_in_sample(forecaster, X, y, sample_weight, self.calibrations)
        answers, probabilities = forecaster.predict_both(X)
        score = self.signed(self.metric.score(y, probabilities, sample_weight))
        if not self.penalises_label_loss:
            return score
        if self.metric.needs_order:
            errors = np.abs([answers - y, lower_median(probabilities) - y])
        else:
            errors = np.array([answers != y, probabilities.argmax(axis=1) != y])
        own, possible = np.average(errors, axis=1, weights=sample_weight)
        return score - max(0.0, float(own - _TOLERATED_RATIO * possible))


def _scale(y: Any, known: list[Any], *, is_ranked: bool, needs_order: bool) -> list[Any]:
    """List the labels of y and an estimator's `known` classes together, lowest first.

    An ordered Categorical settles the order. So does an estimator that `is_ranked`, as ours are.
    Any other classifier lists its classes by the alphabet, which says nothing of their order, so
    the labels are sorted as numbers. It raises ValueError if the order cannot be found. Unless the
    metric `needs_order`, any order will do.
    """
    if declared := declared_order(y):
        return declared
    unknown = set(np.ravel(y).tolist()).difference(known)
    labels = [*known, *unknown]
    if not needs_order or (is_ranked and not unknown):
        return labels
    scale = (
        order_of_texts(np.array(labels)) if isinstance(known[0], str | bytes) else sorted(labels)
    )
    if is_ranked and [label for label in scale if label not in unknown] != known:
        raise ValueError(f"The rank of {unknown} is unknown. Pass y as an ordered Categorical.")
    return scale


def _ranks_its_classes(estimator: Any) -> bool:
    """Say whether an estimator's `classes_` are lowest first, also inside a search or a pipeline.

    They count as such if it declares `ranks_classes`, or if they are not in sorted order.
    """
    if isinstance(estimator, Pipeline):
        return _ranks_its_classes(estimator[-1])
    if hasattr(estimator, "best_estimator_"):
        return _ranks_its_classes(estimator.best_estimator_)
    known = list(estimator.classes_)
    return getattr(estimator, "ranks_classes", False) or known != sorted(known)


@dataclass(frozen=True)
class _LabelScorer(_Scorer):
    """The scorer that `get_scorer` returns, which scores the user's labels as ranks."""

    name: str
    weight_request: bool | str | None = True

    def set_score_request(self, *, sample_weight: bool | str | None) -> "_LabelScorer":
        """Say which weights to score with under metadata routing, as scikit-learn's scorers do."""
        object.__setattr__(self, "weight_request", sample_weight)
        return self

    def get_metadata_routing(self) -> Any:
        """Tell scikit-learn's metadata routing whether, and as what, to pass `sample_weight`."""
        request = MetadataRequest(owner=repr(self))
        request.score.add_request(param="sample_weight", alias=self.weight_request)
        return request

    def _accept_sample_weight(self) -> bool:
        """Tell scikit-learn that it takes weights, when it is one of several scorers."""
        return True

    def __repr__(self) -> str:
        return f"get_scorer({self.name!r})"

    def __call__(self, estimator: Any, X: Any, y: ArrayLike, sample_weight: Any = None) -> float:
        if self.metric.needs_probabilities and not hasattr(estimator, "predict_proba"):
            raise InputError(f"{self.name} needs predict_proba, which CalibratedOrdinal adds.")
        answers = getattr(estimator, self.response_method)(X)
        if is_regressor(estimator):
            answers = np.rint(answers)
            both = np.concatenate([np.ravel(y), np.ravel(answers)])
            known = list(range(int(both.min()), int(both.max()) + 1))
            scale = _scale(np.ravel(y), known, is_ranked=False, needs_order=True)
        else:
            known = np.asarray(estimator.classes_).tolist()
            is_ranked = _ranks_its_classes(estimator)
            scale = _scale(y, known, is_ranked=is_ranked, needs_order=self.metric.needs_order)
        rank_of = {label: rank for rank, label in enumerate(scale)}

        def ranks(labels: Any) -> Array:
            return np.array([rank_of[label] for label in np.ravel(labels).tolist()])

        if self.metric.needs_probabilities:
            by_rank = np.zeros((len(answers), len(scale)))
            by_rank[:, ranks(known)] = answers
        else:
            by_rank = ranks(answers)
        weights = None if sample_weight is None else np.asarray(sample_weight, dtype=float)
        return self.signed(self.metric.score(ranks(y), by_rank, weights))


def get_scorer(name: str) -> Callable[..., float]:
    """Make a scorer of a metric, for scikit-learn's searches and for `StagedSearchCV`.

    Higher is better, so an error comes with a minus sign. Labels are ranked in the order of an
    ordered pandas Categorical, or else in the order that one of our ordinal estimators has learned,
    or else by their value as numbers. Other words are refused by a metric that needs an order. A
    regressor's labels must be ranks, and its predictions are rounded to whole numbers.

    Parameters
    ----------
    name : str
        Any `metric` but "cost" and "fit_seconds". "rps", "log_loss" and "ece" need an estimator
        with `predict_proba`, which `CalibratedOrdinal` adds.

    Returns
    -------
    callable
        ``scorer(estimator, X, y, sample_weight=None)``.

    Examples
    --------
    >>> from ornc_bench import MedianRank, get_scorer
    >>> X, y = [[0], [0], [0], [0]], [1, 1, 1, 5]
    >>> get_scorer("amae")(MedianRank().fit(X, y), X, y)
    -0.5
    """
    if name == "cost":
        raise InputError(NO_COSTS)
    return _LabelScorer(find_metric(name), name)
