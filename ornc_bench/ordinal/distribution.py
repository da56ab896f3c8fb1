"""The fit that is shared by the estimators that learn each row's distribution over the ranks.

Those are the forest, the booster, the Gaussian process, the network and `AutoOrdinal`. Several hold
rows out inside their own fit. So this module checks the data, settles which rows must stay
together, and gives the estimator `Rows` that it can split safely.
"""

from typing import Any, ClassVar, Literal, NamedTuple, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from ornc_bench.common.arrays import Array, row_blocks, rows_or_none
from ornc_bench.common.folds import TrainAndTest, as_splits, deal_out, inner_folds
from ornc_bench.common.groups import equal_rows, numbered
from ornc_bench.common.validation import (
    RandomState,
    check_ordinal_data,
    check_parameters,
    random_generator,
    row_codes,
)
from ornc_bench.ordinal.base import (
    ProbabilisticClassifier,
    from_cumulative,
    tilted,
)
from ornc_bench.ordinal.training import content_order
from ornc_bench.tables.audit.copies import copy_groups
from ornc_bench.tables.audit.counts import are_cells_of_a_cross_table

_MOST_COUNTED_ROWS = 1_000_000  # whole weights with a larger sum are not expanded into rows
_PERIODS = 3  # the number of folds to ask for if the rows have times
_AFTER_THE_FIT = ("class_weight", "decision")  # parameters that change only the choice of a class


class Rows(NamedTuple):
    """Training rows. `ranks` are 0..K-1, and `groups` are numbered from 0."""

    X: Array
    ranks: Array
    weights: Array
    n_classes: int
    groups: Array | None = None
    times: Array | None = None

    def take(self, places: Array) -> "Rows":
        """Return the rows at these indices. Their groups are not numbered anew."""
        context = (rows_or_none(each, places) for each in (self.groups, self.times))
        return Rows(
            self.X[places], self.ranks[places], self.weights[places], self.n_classes, *context
        )

    @property
    def at_most(self) -> Array:
        """Whether each row's rank is at most k, for all ranks k but the last."""
        return np.asarray(self.ranks[:, None] <= np.arange(self.n_classes - 1))

    def summed_rps(self, cumulative: Array) -> float:
        """Return the weighted sum of the rows' ranked probability scores for ``P(rank <= k)``."""
        return float(self.weights @ ((cumulative - self.at_most) ** 2).sum(axis=1))

    def splits(self, n_folds: int, rng: Generator) -> list[TrainAndTest]:
        """Return pairs of training and test indices, for a fit that holds rows out.

        With times, each split tests a later period, and `n_folds` is not used. Without them, or if
        they allow no split, the `n_folds` folds consist of whole groups. With fewer than two
        groups, each class's rows are dealt out.

        A caller that needs one split takes the first: with times, it has the most training rows.
        """
        if self.times is not None:
            pairs = inner_folds(self.ranks, _PERIODS, rng, groups=self.groups, times=self.times)
            if pairs:
                return pairs[::-1]
        if self.groups is not None and self.groups.max() > 0:
            # They are dealt out as people are, since stratifying many groups is slow.
            return inner_folds(self.ranks, n_folds, rng, people=self.groups)
        # The leaderboard's figures rest on this way to shuffle.
        return as_splits(deal_out(np.lexsort([rng.random(len(self.ranks)), self.ranks]), n_folds))


def _are_counts(weights: Array) -> bool:
    """Say whether the weights can be expanded into rows: whole, not all 1, and not too many."""
    return not (weights % 1).any() and weights.max() > 1 and weights.sum() <= _MOST_COUNTED_ROWS


def _one_row_for_each_count(rows: Rows) -> Rows:
    """Replace each row of the whole weight n by n rows of weight 1."""
    people = rows.take(np.repeat(np.arange(len(rows.X)), rows.weights.astype(int)))
    return people._replace(weights=np.ones(len(people.X)))


def _with_copies_merged(rows: Rows) -> Rows:
    """Merge each row and its copies into one row that has their total weight.

    `copy_groups` decides which equal rows are copies. Those that differ in rank stay separate rows,
    but get one group, so that no split parts them.
    """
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
    """Check the arguments of `fit`, set `classes_`, and return `Rows` that are safe to split.

    The rows are sorted by their values, so that their given order does not matter. Whole weights
    are expanded into rows, and other weights are scaled to a mean of 1. But if the estimator
    `finds_copies` and `groups` is None, only a table of frequencies is expanded. Any other table
    keeps its weights and has its copies merged.
    """
    matrix, ranks, weights, kept = check_ordinal_data(estimator, X, y, sample_weight)
    context = row_codes("groups", groups, y, kept), row_codes("times", times, y, kept)
    rows = Rows(matrix, ranks, weights, len(estimator.classes_), *context)
    rows, are_counts = rows.take(content_order(matrix, ranks)), _are_counts(weights)
    if groups is None and estimator.finds_copies:
        # A cell of a cross-table counts many people, and holding it out whole would mislead.
        are_counts = are_counts and are_cells_of_a_cross_table(list(matrix.T), ranks)
        rows = rows if are_counts else _with_copies_merged(rows)
    if are_counts:
        return _one_row_for_each_count(rows)
    return rows._replace(weights=rows.weights / rows.weights.mean())


class DistributionClassifier(ProbabilisticClassifier):
    """The base of the estimators that learn ``P(rank <= k)`` for each row.

    A subclass gives `_fit`, which gets `Rows` that it may split, and `_cumulative`.
    """

    random_state: RandomState

    finds_copies: ClassVar[bool] = False  # true of those that hold rows out
    _stored_tilt: Array | float = 1.0  # the class weights that an old model's probabilities hold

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
        rows = _training_rows(self, self._read_training_table(X), y, sample_weight, groups, times)
        self._set_class_totals(np.bincount(rows.ranks, rows.weights))
        self._stored_tilt = 1.0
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
        """Fit as `fit` does, or copy the fit of an earlier candidate of the search from `shared`.

        Candidates share a fit if they differ only in `class_weight` and `decision`.
        """
        parameters = self.get_params()
        key = repr([value for name, value in parameters.items() if name not in _AFTER_THE_FIT])
        if key in shared:
            check_parameters(self)
            self.__dict__.update(shared[key])
        else:
            fitted = vars(self.fit(X, y, sample_weight, groups, times))
            shared[key] = {name: value for name, value in fitted.items() if name not in parameters}
        return self

    def _read_training_table(self, X: Any) -> Any:
        """Return X ready for the numeric checks. The tree methods encode their categories here."""
        return X

    def _predict_probabilities(self, X: Array) -> Array:
        parts = [from_cumulative(self._cumulative(X[rows])) for rows in row_blocks(len(X), 500)]
        return tilted(np.concatenate(parts), self._stored_tilt)

    def _fit(self, rows: Rows, rng: Generator) -> None:
        """Set the fitted attributes from checked rows, drawing any random numbers from `rng`."""
        raise NotImplementedError

    def _cumulative(self, X: Array) -> Array:
        """Return ``P(rank <= k)`` for checked rows, with the shape (n_samples, n_classes - 1)."""
        raise NotImplementedError
