"""What the estimators have in common that learn each row's distribution over the ranks."""

from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin

from ornc_bench.arrays import Array, row_blocks, rows_or_none
from ornc_bench.contracts import withdraw_sharing_from_own_fit
from ornc_bench.ordinal.class_weights import CLASS_WEIGHT, class_factors
from ornc_bench.ordinal.decisions import DECISIONS, from_cumulative
from ornc_bench.ordinal.training import content_order
from ornc_bench.rules import Rule, one_of
from ornc_bench.validation import (
    RandomState,
    check_ordinal_data,
    check_parameters,
    check_test_data,
    group_codes,
    random_generator,
)

_MOST_COUNTED_ROWS = 1_000_000
_AFTER_THE_FIT = ("class_weight", "decision")


class Rows(NamedTuple):
    """Training rows. `ranks` are 0..K-1, and `groups` are numbered from 0."""

    X: Array
    ranks: Array
    weights: Array
    groups: Array | None
    n_classes: int

    def take(self, places: Array) -> "Rows":
        groups = rows_or_none(self.groups, places)
        return Rows(
            self.X[places], self.ranks[places], self.weights[places], groups, self.n_classes
        )

    @property
    def at_most(self) -> Array:
        """Whether each row's rank is at most k, for all ranks k but the last."""
        return np.asarray(self.ranks[:, None] <= np.arange(self.n_classes - 1))

    def fold_numbers(self, n_folds: int, rng: Generator) -> Array:
        """Whole groups, or else rows that are dealt out class by class. Late folds may be empty."""
        if self.groups is not None and self.groups.max() > 0:
            return np.asarray(rng.permutation(self.groups.max() + 1)[self.groups] % n_folds)
        order = np.lexsort([rng.random(len(self.ranks)), self.ranks])
        return np.argsort(order) % n_folds


def _training_rows(estimator: Any, X: Any, y: Any, sample_weight: Any, groups: Any) -> Rows:
    """Whole weights become rows, so that a held-out part takes people and not whole cells."""
    rows, ranks, weights, kept = check_ordinal_data(estimator, X, y, sample_weight)
    if groups is not None:
        groups = group_codes(groups, y, kept)
    order = content_order(rows, ranks)
    if not (weights % 1).any() and weights.sum() <= _MOST_COUNTED_ROWS:
        order, weights = np.repeat(order, weights[order].astype(int)), np.ones(len(weights))
    return Rows(rows, ranks, weights / weights.mean(), groups, len(estimator.classes_)).take(order)


class DistributionClassifier(ClassifierMixin, BaseEstimator):
    """A subclass gives `_fit` and `_cumulative`. Class weights only tilt its probabilities."""

    classes_: Array
    class_weight: Any
    decision: str
    random_state: RandomState

    _rules: ClassVar[dict[str, Rule]] = {
        "class_weight": CLASS_WEIGHT,
        "decision": one_of(*DECISIONS),
    }

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        withdraw_sharing_from_own_fit(cls)

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | None = None,
    ) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,).

        A method that holds rows out keeps those of one of the `groups` together. If every
        `sample_weight` is whole, and they sum to at most a million, a row stands for that many
        people, who are held out one by one. Survey weights are no such counts: divide them by
        their mean.
        """
        rows = _training_rows(self, X, y, sample_weight, groups)
        self._totals = np.bincount(rows.ranks, rows.weights)
        class_factors(self.class_weight, self.classes_, self._totals)  # refuses a wrong label now
        self._fit(rows, random_generator(self.random_state))
        return self

    def fit_shared(
        self,
        X: ArrayLike,
        y: ArrayLike,
        shared: dict[Any, Any],
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | None = None,
    ) -> Self:
        """As `fit`, but candidates that differ only in what follows the fit share it."""
        parameters = self.get_params()
        key = repr([value for name, value in parameters.items() if name not in _AFTER_THE_FIT])
        if key in shared:
            check_parameters(self)
            self.__dict__.update(shared[key])
        else:
            fitted = vars(self.fit(X, y, sample_weight, groups))
            shared[key] = {name: value for name, value in fitted.items() if name not in parameters}
        return self

    def predict_proba(self, X: ArrayLike) -> Array:
        """The probability of each class, of shape (n_samples, n_classes)."""
        rows = check_test_data(self, X)
        blocks = row_blocks(len(rows), n_columns=500)
        tilted = np.concatenate([from_cumulative(self._cumulative(rows[each])) for each in blocks])
        tilted *= class_factors(self.class_weight, self.classes_, self._totals)
        return np.asarray(tilted / tilted.sum(axis=1, keepdims=True))

    def predict(self, X: ArrayLike) -> Array:
        """The label that `decision` chooses for each row of X."""
        ranks = DECISIONS[self.decision](self.predict_proba(X))
        return np.asarray(self.classes_[ranks])

    def _fit(self, rows: Rows, rng: Generator) -> None:
        raise NotImplementedError

    def _cumulative(self, X: Array) -> Array:
        """``P(rank <= k)``, of shape (n_samples, n_classes - 1)."""
        raise NotImplementedError

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # scikit-learn's test classes have no order
        return tags
