"""What the estimators have in common that learn each row's distribution over the ranks."""

from typing import Any, ClassVar, Literal, NamedTuple, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin

from ornc_bench.common.arrays import Array, row_blocks, rows_or_none
from ornc_bench.common.contracts import withdraw_sharing_from_own_fit
from ornc_bench.common.copies import copy_groups, equal_rows, is_frequency_table, numbered
from ornc_bench.common.folds import TrainAndTest, time_folds
from ornc_bench.common.rules import Rule, one_of
from ornc_bench.common.validation import (
    RandomState,
    check_ordinal_data,
    check_parameters,
    check_test_data,
    random_generator,
    row_codes,
)
from ornc_bench.ordinal.class_weights import CLASS_WEIGHT, class_factors, tilted
from ornc_bench.ordinal.decisions import DECISIONS, from_cumulative
from ornc_bench.ordinal.training import content_order

_MOST_COUNTED_ROWS = 1_000_000
_PERIODS = 3
_AFTER_THE_FIT = ("class_weight", "decision")


class Rows(NamedTuple):
    """Training rows. `ranks` are 0..K-1, and `groups` are numbered from 0."""

    X: Array
    ranks: Array
    weights: Array
    n_classes: int
    groups: Array | None = None
    times: Array | None = None

    def take(self, places: Array) -> "Rows":
        context = (rows_or_none(each, places) for each in (self.groups, self.times))
        return Rows(
            self.X[places], self.ranks[places], self.weights[places], self.n_classes, *context
        )

    @property
    def at_most(self) -> Array:
        """Whether each row's rank is at most k, for all ranks k but the last."""
        return np.asarray(self.ranks[:, None] <= np.arange(self.n_classes - 1))

    def splits(self, n_folds: int, rng: Generator) -> list[TrainAndTest]:
        """Split into folds of whole groups, or class by class. With times, test on later periods.

        The first split is the one to use alone: with times, it has the most training rows.
        """
        if self.times is not None and (pairs := time_folds(self.times, self.groups, _PERIODS, rng)):
            return pairs[::-1]
        if self.groups is not None and self.groups.max() > 0:
            folds = rng.permutation(self.groups.max() + 1)[self.groups] % n_folds
        else:
            folds = np.argsort(np.lexsort([rng.random(len(self.ranks)), self.ranks])) % n_folds
        return [(np.flatnonzero(folds != k), np.flatnonzero(folds == k)) for k in np.unique(folds)]


def _are_counts(weights: Array) -> bool:
    return not (weights % 1).any() and weights.max() > 1 and weights.sum() <= _MOST_COUNTED_ROWS


def _one_row_for_each_count(rows: Rows) -> Rows:
    people = rows.take(np.repeat(np.arange(len(rows.X)), rows.weights.astype(int)))
    return people._replace(weights=np.ones(len(people.X)))


def _with_copies_merged(rows: Rows) -> Rows:
    """Make a row and its copies one weighted row, and group those that differ only in rank."""
    times = [] if rows.times is None else [rows.times]
    if (groups := copy_groups([*rows.X.T, *times], rows.ranks)) is None:
        return rows
    cells = equal_rows([groups, rows.ranks], len(groups))
    first = np.sort(np.unique(cells, return_index=True)[1])
    merged = rows.take(first)._replace(weights=np.bincount(cells, rows.weights)[cells[first]])
    share_a_group = len(first) > groups.max() + 1
    return merged._replace(groups=numbered(groups[first])) if share_a_group else merged


def _training_rows(
    estimator: Any, X: Any, y: Any, sample_weight: Any, groups: Any, times: Any
) -> Rows:
    """Check the data, and settle which rows no split may part."""
    matrix, ranks, weights, kept = check_ordinal_data(estimator, X, y, sample_weight)
    context = row_codes("groups", groups, y, kept), row_codes("times", times, y, kept)
    rows = Rows(matrix, ranks, weights, len(estimator.classes_), *context)
    rows, are_counts = rows.take(content_order(matrix, ranks)), _are_counts(weights)
    if groups is None and estimator.finds_copies:
        # A cell of a cross-table counts many people, and holding it out whole would mislead.
        are_counts = are_counts and is_frequency_table(equal_rows(matrix.T, len(ranks)), ranks)
        rows = rows if are_counts else _with_copies_merged(rows)
    if are_counts:
        return _one_row_for_each_count(rows)
    return rows._replace(weights=rows.weights / rows.weights.mean())


class DistributionClassifier(ClassifierMixin, BaseEstimator):
    """A subclass gives `_fit` and `_cumulative`. Class weights only move its decision."""

    classes_: Array
    class_weight: Any
    decision: str
    random_state: RandomState

    finds_copies: ClassVar[bool] = False  # true of those that hold rows out
    probabilities_ignore_class_weight: ClassVar[bool] = True
    _stored_tilt: Array | float = 1.0
    _rules: ClassVar[dict[str, Rule]] = {
        "class_weight": CLASS_WEIGHT,
        "decision": one_of(*DECISIONS),
    }

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        withdraw_sharing_from_own_fit(cls)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """In a model folder of format 1, the probabilities and ranges hold the class weights."""
        if (totals := state.pop("_totals", None)) is not None:
            state["_stored_tilt"] = class_factors(state["class_weight"], state["classes_"], totals)
            state |= {"class_weight": None, "_class_totals": totals}
        super().__setstate__(state)

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | Literal[False] | None = None,
        times: ArrayLike | None = None,
    ) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,).

        A method that holds rows out parts none of the `groups`, and tests only on later `times`.
        With no `groups`, it keeps a weighted row and the copies of a row whole. The exception is
        a table of frequencies, whose whole weights count people who are held out one by one.
        `groups=False` says that every row, and every unit of a whole weight, is independent.
        """
        rows = _training_rows(self, X, y, sample_weight, groups, times)
        self._class_totals, self._stored_tilt = np.bincount(rows.ranks, rows.weights), 1.0
        self._class_factors()  # refuses a wrong label now
        self._fit(rows, random_generator(self.random_state))
        return self

    def fit_shared(
        self,
        X: ArrayLike,
        y: ArrayLike,
        shared: dict[Any, Any],
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | Literal[False] | None = None,
        times: ArrayLike | None = None,
    ) -> Self:
        """As `fit`, but candidates that differ only in what follows the fit share it."""
        parameters = self.get_params()
        key = repr([value for name, value in parameters.items() if name not in _AFTER_THE_FIT])
        if key in shared:
            check_parameters(self)
            self.__dict__.update(shared[key])
        else:
            fitted = vars(self.fit(X, y, sample_weight, groups, times))
            shared[key] = {name: value for name, value in fitted.items() if name not in parameters}
        return self

    def predict_proba(self, X: ArrayLike) -> Array:
        """The probability of each class, of shape (n_samples, n_classes)."""
        rows = check_test_data(self, X)
        blocks = row_blocks(len(rows), n_columns=500)
        parts = [from_cumulative(self._cumulative(rows[each])) for each in blocks]
        return tilted(np.concatenate(parts), self._stored_tilt)

    def predict(self, X: ArrayLike) -> Array:
        """The label that `decision` chooses for each row of X, under any class weights."""
        ranks = DECISIONS[self.decision](tilted(self.predict_proba(X), self._class_factors()))
        return np.asarray(self.classes_[ranks])

    def _class_factors(self) -> Array:
        return class_factors(self.class_weight, self.classes_, self._class_totals)

    def _fit(self, rows: Rows, rng: Generator) -> None:
        raise NotImplementedError

    def _cumulative(self, X: Array) -> Array:
        """``P(rank <= k)``, of shape (n_samples, n_classes - 1)."""
        raise NotImplementedError

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # scikit-learn's test classes have no order
        return tags
