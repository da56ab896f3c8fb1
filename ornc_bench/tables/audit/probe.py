"""Test whether a way of splitting matters, with the *probe*: a quick learner that memorises.

A score is too good when a random split lets a learner recall what new rows will not repeat. So the
probe is scored twice on the same rows: on random folds, and on folds that keep some groups whole.
The audit reaches it through `Evidence`, and shares the helpers here that sample rows and deal
folds. The probe blends three parts:

1. a ridge regression on the columns' ranks;
2. extra trees on the ridge's residuals, which recognise a row by its near neighbours;
3. the mean residual of the rows that have the very same fixed features, such as a height.
"""

import zlib
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, class_sums
from ornc_bench.common.groups import equal_rows, numbered, row_hashes
from ornc_bench.tables.cells.dates import calendar_numbers
from ornc_bench.tables.values import Values

SAMPLE_ROWS = 2000  # about so many rows are drawn from a larger table
N_FOLDS = 3  # of each cross-validation in the audit
_MOST_FLAGS = 20  # the ridge gets a category's indicators only if it has at most so many levels
_SEED = 73_019_244  # not 0, whose numbers may be the very ones that made a simulated table
_MOST_COLUMNS = 40  # the ridge and the trees use the first so many features
_MOST_CLASSES = 6  # of classes with no order, so many of the commonest are predicted
_N_TREES = 8  # in each fold
_VARYING = 0.05  # the share of a group's further rows that may differ in a fixed feature
_WIDE_RATIO = 1.08  # the ratio of the two errors from which a gap is wide
_SURE_LEAD = 2.0  # the standard errors from which a gap is sure


class ErrorRise(NamedTuple):
    """The probe's errors under two ways of splitting. A rise means that the first flatters it."""

    usual: float  # the root mean squared error on random folds, of any groups already known
    apart: float  # the same on folds that keep the new groups, or the periods, whole
    lead: float  # how far the second squared error exceeds the first, in standard errors

    @property
    def is_wide(self) -> bool:
        """Whether the second error is at least 8% above the first."""
        return self.apart >= _WIDE_RATIO * self.usual

    @property
    def is_sure(self) -> bool:
        """Whether the rise in error is at least two standard errors."""
        return self.lead >= _SURE_LEAD

    @property
    def is_clear(self) -> bool:
        """Whether the rise is both wide and sure."""
        return self.is_wide and self.is_sure

    def sentence(self, apart: str) -> str:
        """Write both errors as a sentence. `apart` ends it, and names the second split."""
        usual = f"A quick model errs by {self.usual:.2f} on random splits"
        return f"{usual}, and by {self.apart:.2f} {apart}."


def row_keys(columns: Collection[Values], y: Array) -> Array:
    """Return a pseudo-random 64-bit key for each row, as a hash of its values and of `y`.

    Sorting by the keys shuffles the rows in a way that does not depend on their order in the file.
    """

    def numbers(values: Values) -> Array:
        """Return a column's numbers, or a checksum of each cell if it holds texts or images."""
        if values.column.kind not in ("text", "image"):
            return values.numbers
        return values.distinct.spread([zlib.crc32(text.encode()) for text in values.texts])

    return row_hashes([y, *map(numbers, columns)], len(y), _SEED)


def sample_rows_by_value(values: Array, n_rows: int = SAMPLE_ROWS) -> Array:
    """Return the indices of about `n_rows` rows, with every row of each value that is drawn.

    The draw depends only on the values. If there are at most `n_rows` rows, all are returned.
    """
    if len(values) <= n_rows:
        return np.arange(len(values))
    return np.flatnonzero(row_hashes([values], len(values), _SEED) < 2**64 * n_rows / len(values))


def sample_of_groups(keys: Array, groups: Array) -> Array:
    """Return the indices of about `SAMPLE_ROWS` rows in whole groups, sorted by their `keys`.

    `keys` come from `row_keys`, and `groups` are numbered from 0. A small table gives all its rows.
    If a few huge groups make the draw far too small or too large, up to twice `SAMPLE_ROWS` rows
    are taken from all groups, which are then not whole.
    """
    firsts = np.full(groups.max() + 1, np.iinfo(np.uint64).max, dtype=np.uint64)
    np.minimum.at(firsts, groups, keys)
    rows = sample_rows_by_value((firsts >> 12)[groups])
    # Of a few huge groups, each must give some rows.
    rows = rows if SAMPLE_ROWS / 2 < len(rows) < 2 * SAMPLE_ROWS else np.arange(len(keys))
    return np.asarray(rows[np.argsort(keys[rows], kind="stable")][: 2 * SAMPLE_ROWS])


def assign_folds(groups: Array) -> Array:
    """Return a random fold for each row, from 0 to `N_FOLDS` - 1, so that no group is parted.

    The draw is seeded. It depends on the order in which the groups first appear, and not on their
    numbers.
    """
    groups = pd.factorize(groups)[0]
    return np.asarray(np.random.default_rng(_SEED).permutation(groups.max() + 1)[groups] % N_FOLDS)


def each_fold(folds: Array) -> Iterator[Array]:
    """Yield a boolean mask of the rows of each fold in turn."""
    return (folds == fold for fold in np.unique(folds))


def _ranks(numbers: Array) -> Array:
    """Return the numbers' mid-ranks, scaled to lie between -1 and 1. A gap counts as the lowest.

    For example, 10, 20, 20 and 30 give -0.75, 0, 0 and 0.75.
    """
    _, places, sizes = np.unique(
        np.nan_to_num(numbers, nan=-np.inf), return_inverse=True, return_counts=True
    )
    return np.asarray((2 * np.cumsum(sizes) - sizes)[places] / len(numbers) - 1)


def _ridge(X: Array, targets: Array, is_train: Array) -> Array:
    """Fit a ridge regression on the rows where `is_train` holds, and return predictions for all.

    The penalty is 1 plus a third of the number of columns.
    """
    X, mean = X - X[is_train].mean(axis=0), targets[is_train].mean(axis=0)
    train = X[is_train]
    penalised = train.T @ train + np.eye(X.shape[1]) * (1 + X.shape[1] / 3)
    return np.asarray(mean + X @ np.linalg.solve(penalised, train.T @ (targets[is_train] - mean)))


class _Input(NamedTuple):
    """The columns that one feature gives to the ridge (`linear`) and to the trees."""

    linear: list[Array]
    for_trees: list[Array]


def _as_input(values: Values, rows: Array) -> _Input:
    """Encode these rows of one feature for the ridge and for the trees.

    The trees get its ranks, and of a date also those of the weekday, the hour and the month. The
    ridge gets the ranks and their squares for numbers and ordered levels, and an indicator for each
    level of any other category, unless it has too many. Of a date it gets indicators of the weekday
    and the hour, and of the month if the dates span over two years.
    """
    numbers = values.numbers[rows]
    ranks = _ranks(numbers)
    if values.column.kind == "date":
        # No method can be trusted to carry a trend into the future, so the ridge does not get it.
        # Nor can a season be told from a drift until it has come twice.
        has_seasons = np.nanmax(values.numbers) - np.nanmin(values.numbers) > 2 * 365
        parts = [calendar_numbers(numbers, part) for part in ("weekday", "hour", "month")]
        flags = [
            (part == value) * 1.0
            for part in parts[: 2 + has_seasons]
            for value in np.unique(part)[1:]
        ]
        return _Input(flags, [ranks, *map(_ranks, parts)])
    if values.column.kind == "number" or values.column.ordered:
        return _Input([ranks, ranks**2], [ranks])
    levels = numbered(numbers)
    commonest = np.argsort(-np.bincount(levels), kind="stable")[:_MOST_FLAGS]
    flags = [(levels == level).astype(float) for level in commonest]
    return _Input(flags if levels.max() < _MOST_FLAGS else [], [ranks])


class Probe:
    """The quick learner on some `rows` of a table, which must be in the order of their keys.

    With `is_ordered` it predicts the rank `y`, and otherwise an indicator for each of the commonest
    classes. Texts and images are not used. In its methods, groups and folds have an entry for each
    of `rows`, and `without` has the places of features to leave out.
    """

    def __init__(
        self, features: Mapping[int, Values], y: Array, rows: Array, *, is_ordered: bool
    ) -> None:
        usable = ((p, v) for p, v in features.items() if v.column.kind not in ("text", "image"))
        self._features, self.rows = dict(usable), rows
        commonest = np.argsort(-np.bincount(y), kind="stable")[:_MOST_CLASSES]
        self._targets = (y[rows, None] if is_ordered else y[rows, None] == commonest).astype(float)
        self._predictions: dict[tuple[bytes, frozenset[int]], Array] = {}

    @cached_property
    def _inputs(self) -> dict[int, _Input]:
        """The first `_MOST_COLUMNS` features, encoded, by their places."""
        first = list(self._features.items())[:_MOST_COLUMNS]
        return {place: _as_input(values, self.rows) for place, values in first}

    def _matrix(self, part: str, without: Collection[int] = ()) -> Array:
        """Stack one `part` of the features' inputs, "linear" or "for_trees", into a matrix.

        It starts with a column of zeros, so it is never empty.
        """
        inputs = (each for place, each in self._inputs.items() if place not in without)
        return np.column_stack(
            [np.zeros(len(self.rows)), *(c for each in inputs for c in getattr(each, part))]
        )

    def residuals(self, groups: Array) -> Array:
        """Return the ridge's out-of-fold residuals, on folds that keep the groups whole.

        The result has one column, or one for each predicted class if the classes have no order.
        """
        X, residuals = self._matrix("linear"), self._targets.copy()
        for is_test in each_fold(assign_folds(groups)):
            residuals[is_test] -= _ridge(X, self._targets, ~is_test)[is_test]
        return residuals

    def _predict(self, folds: Array, without: Collection[int]) -> Array:
        """Return the out-of-fold predictions of the ridge and of the trees, stacked in that order.

        The trees predict the ridge's residuals. Their answers are summed, and `_losses` finds their
        scale. The result is cached.
        """
        from sklearn import config_context
        from sklearn.tree import ExtraTreeRegressor

        if (key := (folds.tobytes(), frozenset(without))) in self._predictions:
            return self._predictions[key]
        linear = self._matrix("linear", without)
        X = self._matrix("for_trees", without).astype(np.float32)
        predictions = self._predictions[key] = np.zeros((2, *self._targets.shape))
        tree = ExtraTreeRegressor(
            max_features=min(X.shape[1], 6), random_state=np.random.RandomState(_SEED)
        )
        for is_test in each_fold(folds):
            fitted = _ridge(linear, self._targets, ~is_test)
            predictions[0, is_test] = fitted[is_test]
            train, left = np.asfortranarray(X[~is_test]), (self._targets - fitted)[~is_test]
            with config_context(skip_parameter_validation=True):
                for _ in range(_N_TREES):
                    tree.fit(train, left, check_input=False)
                    answers = tree.predict(X[is_test], check_input=False)
                    predictions[1, is_test] += answers.reshape(len(answers), -1)
        return predictions

    def _fixed_patterns(self, groups: Array, without: Collection[int]) -> Array:
        """Number the rows so that those with the same fixed features share a number.

        A feature is fixed if it hardly ever varies within a group, as a patient's height does not.
        """
        columns = (
            each.numbers[self.rows] for p, each in self._features.items() if p not in without
        )
        n_groups, n_rows = len(np.unique(groups)), len(groups)
        allowed = n_groups + _VARYING * (n_rows - n_groups)
        fixed = (
            c
            for c in islice(columns, 5 * _MOST_COLUMNS)
            if equal_rows([groups, c], n_rows).max() < allowed
        )
        return equal_rows(fixed, n_rows)

    def _losses(
        self, folds: Array, patterns: Array, without: Collection[int], *, is_in_time: bool
    ) -> Array:
        """Return each row's out-of-fold squared error, under the best blend of the three parts.

        The third part is the mean residual of the training rows with the same number in `patterns`.
        The blend's weights are fitted to the held-out predictions, and are not negative. So a part
        that only overfits gets no weight, and causes no gap.

        Each fold is centred on its own means, unless the folds are periods, as `is_in_time` says.
        """
        from scipy.optimize import nnls

        by_ridge, by_trees = self._predict(folds, without)
        left, recalled = self._targets - by_ridge, np.zeros_like(by_ridge)
        for is_test in each_fold(folds):
            sums = class_sums(left, patterns, 1.0 * ~is_test)
            means = sums / (1 + np.bincount(patterns, ~is_test))[:, None]  # shrunk by one row
            recalled[is_test] = means[patterns[is_test]]
        parts = np.array([self._targets, by_ridge, by_trees, recalled])
        # Folds of a few groups differ in their means by chance. Between periods, that is the drift.
        for is_own in each_fold(folds * (not is_in_time)):
            parts[:, is_own] -= parts[:, is_own].mean(axis=1, keepdims=True)
        targets, *others = parts.reshape(4, -1)
        errors = targets - nnls(np.transpose(others), targets)[0] @ others
        return np.asarray((errors.reshape(len(folds), -1) ** 2).sum(axis=1))

    def gap(
        self,
        usual: Array,
        apart: Array,
        without: Collection[int] = (),
        periods: Array | None = None,
    ) -> ErrorRise:
        """Compare the errors on folds that keep the `usual` groups whole, and the `apart` groups.

        Each group of `apart` is made of whole groups of `usual`. If `periods` is given, it holds
        each row's fold for the second error, and the blend does without its third part. The
        standard error of the rise treats each group of `apart` as one observation.
        """
        patterns = (
            self._fixed_patterns(apart, without) if periods is None else np.arange(len(apart))
        )
        before, after = (
            self._losses(folds, patterns, without, is_in_time=periods is not None)
            for folds in (assign_folds(usual), assign_folds(apart) if periods is None else periods)
        )
        excess = after - before
        error = np.linalg.norm(np.bincount(numbered(apart), excess - excess.mean()))
        return ErrorRise(
            np.sqrt(before.mean()), np.sqrt(after.mean()), excess.sum() / (error or np.inf)
        )
