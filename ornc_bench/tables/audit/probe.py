"""A quick learner that memorises, to try whether a way of splitting moves the error.

A score is too good when a random split lets a learner recall what new rows will not repeat. So the
probe is scored twice on the same rows: on random folds, and on folds that keep some groups whole.
It blends three parts:

1. a ridge regression on the columns' ranks;
2. extra trees on what that leaves, which recognise a row by its near neighbours;
3. the mean of what it leaves in the rows that have the very same fixed features, such as a height.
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

SAMPLE_ROWS, N_FOLDS = 2000, 3
_MOST_FLAGS = 20  # levels of a category that the ridge is told of
_SEED = 73_019_244  # not 0, whose numbers may be the very ones that made a simulated table
_MOST_COLUMNS, _MOST_CLASSES, _N_TREES = 40, 6, 8
_VARYING = 0.05  # the share of a group's further rows that may differ in a fixed feature
_WIDE, _SURE = 1.08, 2.0  # a ratio of two errors, and its lead in standard errors


class Gap(NamedTuple):
    """The probe's root mean squared error on random folds, and on folds that keep groups whole."""

    usual: float
    apart: float
    lead: float  # of the second over the first, in standard errors

    @property
    def is_wide(self) -> bool:
        return self.apart >= _WIDE * self.usual

    @property
    def is_sure(self) -> bool:
        return self.lead >= _SURE

    @property
    def is_clear(self) -> bool:
        return self.is_wide and self.is_sure

    def sentence(self, apart: str) -> str:
        """Give both errors. `apart` says under which split the second arose."""
        usual = f"A quick model errs by {self.usual:.2f} on random splits"
        return f"{usual}, and by {self.apart:.2f} {apart}."


def row_keys(columns: Collection[Values], y: Array) -> Array:
    """Give each row a random number that follows from its values, and not from its place."""

    def numbers(values: Values) -> Array:
        if values.column.kind not in ("text", "image"):
            return values.numbers
        return values.distinct.spread([zlib.crc32(text.encode()) for text in values.texts])

    return row_hashes([y, *map(numbers, columns)], len(y), _SEED)


def rows_of_some_values(values: Array, n_rows: int = SAMPLE_ROWS) -> Array:
    """Draw about `n_rows` rows, with every row of each value that is drawn."""
    if len(values) <= n_rows:
        return np.arange(len(values))
    return np.flatnonzero(row_hashes([values], len(values), _SEED) < 2**64 * n_rows / len(values))


def sample_of_groups(keys: Array, groups: Array) -> Array:
    """Draw whole groups, which are numbered from 0, and put their rows in the order of the keys."""
    firsts = np.full(groups.max() + 1, np.iinfo(np.uint64).max, dtype=np.uint64)
    np.minimum.at(firsts, groups, keys)
    rows = rows_of_some_values((firsts >> 12)[groups])
    # Of a few huge groups, each must give some rows.
    rows = rows if SAMPLE_ROWS / 2 < len(rows) < 2 * SAMPLE_ROWS else np.arange(len(keys))
    return np.asarray(rows[np.argsort(keys[rows], kind="stable")][: 2 * SAMPLE_ROWS])


def deal_out(groups: Array) -> Array:
    """Give each row a fold, so that no group is parted. The groups' numbers do not matter."""
    groups = pd.factorize(groups)[0]
    return np.asarray(np.random.default_rng(_SEED).permutation(groups.max() + 1)[groups] % N_FOLDS)


def each_fold(folds: Array) -> Iterator[Array]:
    """Mark the rows of each fold in turn."""
    return (folds == fold for fold in np.unique(folds))


def _ranks(numbers: Array) -> Array:
    """Spread the numbers evenly from -1 to 1. A gap counts as the lowest."""
    _, places, sizes = np.unique(
        np.nan_to_num(numbers, nan=-np.inf), return_inverse=True, return_counts=True
    )
    return np.asarray((2 * np.cumsum(sizes) - sizes)[places] / len(numbers) - 1)


def _ridge(X: Array, targets: Array, is_train: Array) -> Array:
    """Fit on some rows, and predict all."""
    X, mean = X - X[is_train].mean(axis=0), targets[is_train].mean(axis=0)
    train = X[is_train]
    penalised = train.T @ train + np.eye(X.shape[1]) * (1 + X.shape[1] / 3)
    return np.asarray(mean + X @ np.linalg.solve(penalised, train.T @ (targets[is_train] - mean)))


class _Input(NamedTuple):
    """What one column gives the ridge and the trees."""

    linear: list[Array]
    for_trees: list[Array]


def _as_input(values: Values, rows: Array) -> _Input:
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
    """The probe on some `rows` of a table, which are in the order of their keys."""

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
        first = list(self._features.items())[:_MOST_COLUMNS]
        return {place: _as_input(values, self.rows) for place, values in first}

    def _matrix(self, part: str, without: Collection[int] = ()) -> Array:
        inputs = (each for place, each in self._inputs.items() if place not in without)
        return np.column_stack(
            [np.zeros(len(self.rows)), *(c for each in inputs for c in getattr(each, part))]
        )

    def residuals(self, groups: Array) -> Array:
        """Return what the ridge alone leaves unexplained, on folds that keep the groups whole."""
        X, residuals = self._matrix("linear"), self._targets.copy()
        for is_test in each_fold(deal_out(groups)):
            residuals[is_test] -= _ridge(X, self._targets, ~is_test)[is_test]
        return residuals

    def _predict(self, folds: Array, without: Collection[int]) -> Array:
        """Return the ridge's and the trees' predictions, out of these folds."""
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
        """Number the rows by those of their features that hardly ever vary within a group."""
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
        """Return each row's squared error under the best blend, in which overfitting is no gap."""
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
    ) -> Gap:
        """Compare folds that keep the `usual` groups whole with ones that keep `apart` whole too.

        The probe does `without` some features. With `periods`, those are the second folds.
        """
        patterns = (
            self._fixed_patterns(apart, without) if periods is None else np.arange(len(apart))
        )
        before, after = (
            self._losses(folds, patterns, without, is_in_time=periods is not None)
            for folds in (deal_out(usual), deal_out(apart) if periods is None else periods)
        )
        excess = after - before
        error = np.linalg.norm(np.bincount(numbered(apart), excess - excess.mean()))
        return Gap(np.sqrt(before.mean()), np.sqrt(after.mean()), excess.sum() / (error or np.inf))
