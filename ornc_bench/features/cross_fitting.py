"""Turn a column of texts, or of very many levels, into a few scores that predict the labels.

`expanding.py` plans one `CrossFitPlan` for a table, and learns a `TextScore` or a `LevelScore` for
each such column. The scores are cross-fitted: a training row gets its score from a fit that never
saw it, so that a method can tell how far to trust it on new rows. A score is a predicted difference
from the mean, and is 0 where nothing is known.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.random import Generator

from ornc_bench.common.arrays import Array
from ornc_bench.common.folds import inner_folds
from ornc_bench.common.text import folded
from ornc_bench.features.words import TermMatrix, Vocabulary, Words, hashes

_FOLDS = 5  # of the cross-fitting, if the rows have no times
_PERIODS = 9  # if they have times: the periods that are each scored from their past
_MOST_TARGETS = 8  # the classes that get an indicator, if they have no order
_PADDED_NUMBER = re.compile(r"0*(\d+?)(\.0+)?")  # a whole number, perhaps as 007 or 7.0
_RIDGE = 2.5  # the penalty of a text's regression, on rows of unit length
_MOST_STEPS = 40  # of conjugate gradients
_TOLERANCE = 3e-3  # they stop once each residual is this share of its first length
# The limits on how many rows at the overall mean are mixed into each level's own mean.
_LEAST_PRIOR = 0.5
_MOST_PRIOR = 1000.0


def _targets(ranks: Array, *, is_ordinal: bool) -> Array:
    """Return the columns that the scores are to predict, made from the rows' classes.

    Ordered classes give the rank and its square, made orthogonal, each with mean 0 and variance 1.
    Other classes give an indicator for each of the commonest, up to `_MOST_TARGETS`. Either way, K
    classes give at most K - 1 columns, but always one.
    """
    n_free = max(1, len(np.unique(ranks)) - 1)
    if not is_ordinal:
        commonest = np.argsort(-np.bincount(ranks), kind="stable")[: min(n_free, _MOST_TARGETS)]
        return np.asarray(ranks[:, None] == commonest, dtype=float)
    powers = np.vander(ranks - ranks.mean(), 1 + min(n_free, 2), increasing=True)
    basis, triangle = np.linalg.qr(powers)
    return np.asarray((basis * np.sign(triangle.diagonal()))[:, 1:] * np.sqrt(len(ranks)))


class CrossFitPlan(NamedTuple):
    """The plan of a cross-fitting: the targets to predict, and the rows that each fit may see.

    There is one fit for each fold, and a last one on all rows, which serves new rows. `targets` has
    a column for each target. `weights` has a column for each fit, with zeros for the rows that it
    may not see.
    """

    targets: Array
    weights: Array
    fit_of_row: Array  # the fit that scores each row, or -1 if none does, as for the earliest

    @classmethod
    def plan(
        cls,
        ranks: Array,
        weights: Array | None,
        groups: Array | None,
        times: Array | None,
        rng: Generator,
        *,
        is_ordinal: bool,
    ) -> Self:
        """Make the targets and the folds for rows of these classes.

        The folds keep the `groups` whole. With `times`, each fit learns only from earlier rows than
        those it scores.
        """
        if times is None:
            splits = inner_folds(ranks, _FOLDS, rng, people=groups)
        else:
            splits = inner_folds(ranks, _PERIODS, rng, groups=groups, times=times)
        splits = [(train, test) for train, test in splits if len(train)]
        is_seen, fit_of_row = np.zeros((len(ranks), len(splits) + 1)), np.full(len(ranks), -1)
        for number, (train, test) in enumerate(splits):
            is_seen[train, number], fit_of_row[test] = 1, number
        is_seen[:, -1] = 1
        by_fit = is_seen if weights is None else is_seen * weights[:, None]
        return cls(_targets(ranks, is_ordinal=is_ordinal), by_fit, fit_of_row)

    @property
    def weighted_residuals(self) -> Array:
        """Each target minus its mean in a fit, times the row's weight, as (rows, fits, targets)."""
        means = self.weights.T @ self.targets / self.weights.sum(axis=0)[:, None]
        return np.asarray(self.weights[:, :, None] * (self.targets[:, None] - means))

    def out_of_fold(self, by_fit: Array) -> Array:
        """Pick each row's values from the fit that held it out, or zeros if no fit did.

        `by_fit` has the shape (rows, fits, values), and the result (rows, values).
        """
        picked = by_fit[np.arange(len(by_fit)), self.fit_of_row]
        return np.asarray(picked * (self.fit_of_row >= 0)[:, None])


def _solve_ridges(X: TermMatrix, weights: Array, weighted_targets: Array) -> Array:
    """Return the coefficients of many ridge regressions on X, with a column for each.

    Each column of `weights` is the diagonal of one W, and that of `weighted_targets` is its Wy. It
    solves ``(X'WX + ridge I) b = X'Wy`` for all columns at once, approximately, by conjugate
    gradients.
    """
    residual = X.transposed_times(weighted_targets)
    solution, direction = np.zeros_like(residual), residual.copy()
    size = first_size = np.einsum("ij,ij->j", residual, residual)
    for _ in range(_MOST_STEPS):
        if (size <= _TOLERANCE**2 * first_size).all():
            break
        product = X.transposed_times(weights * X.times(direction)) + _RIDGE * direction
        step = size / np.einsum("ij,ij->j", direction, product).clip(min=1e-30)
        solution += step * direction
        residual -= step * product
        size, before = np.einsum("ij,ij->j", residual, residual), size
        direction = residual + size / before.clip(min=1e-30) * direction
    return solution


@dataclass(frozen=True)
class TextScore:
    """A fitted ridge regression on the TF-IDF of hashed words, pairs of words and pieces of words.

    Calling it on new texts returns their scores, with a column for each target.
    """

    vocabulary: Vocabulary
    coefficients: Array

    @classmethod
    def learn(cls, words: Words, plan: CrossFitPlan) -> tuple[Self, Array]:
        """Return the fit on all the training texts, and those rows' out-of-fold scores."""
        vocabulary, targets = Vocabulary.learn(words), plan.weighted_residuals.astype(np.float32)
        X, n_targets = vocabulary.matrix(words), targets.shape[2]
        weights = np.repeat(plan.weights, n_targets, axis=1).astype(np.float32)
        coefficients = _solve_ridges(X, weights, targets.reshape(len(targets), -1))
        scores = plan.out_of_fold(X.times(coefficients).reshape(targets.shape))
        return cls(vocabulary, coefficients[:, -n_targets:].copy()), scores

    def __call__(self, words: Words) -> Array:
        return self.vocabulary.matrix(words).times(self.coefficients.astype(float))


def _normalise_level(level: str) -> str:
    """Return the form in which levels are compared: "7" for "007" or "7.0", and "ab" for "Ab"."""
    number = _PADDED_NUMBER.fullmatch(level)
    return number[1] if number else folded(level)


def level_hashes(column: pd.Series) -> Array:
    """Return a 32-bit hash of each row's level, ignoring its case and a whole number's padding.

    So 02139 and 2139.0 are one level. A missing value is a level too.
    """
    codes, levels = pd.factorize(column)
    return np.asarray(hashes([*map(_normalise_level, levels.tolist()), ""])[codes])


def _prior_rows(places: Array, targets: Array, weights: Array) -> Array:
    """Return, for each target, how many rows at the overall mean to mix into each level's mean.

    `places` numbers each row's level from 0. The count is the variance within the levels divided by
    that between them, estimated by the method of moments, and kept within limits. If it is 4, a
    level with 12 rows keeps 12 / (12 + 4) of its difference from the overall mean.
    """
    totals, n_rows = np.bincount(places, weights), weights.sum()
    centred = targets - np.average(targets, axis=0, weights=weights)
    between = np.array([(np.bincount(places, weights * t) ** 2 / totals).sum() for t in centred.T])
    within = (weights @ centred**2 - between) / max(n_rows - len(totals), 1)
    of_levels = (between - (len(totals) - 1) * within) / max(n_rows - totals @ totals / n_rows, 1)
    return np.asarray((within / of_levels.clip(min=1e-12)).clip(_LEAST_PRIOR, _MOST_PRIOR))


@dataclass(frozen=True)
class LevelScore:
    """A fitted target encoding of a category, which holds hashes of the levels and not their names.

    `levels` holds the hashes in ascending order, and `scores` has a row for each. That row has each
    target's difference from the overall mean, shrunk toward 0, and last ``log(1 + count)`` of the
    level. Calling it on a column returns each row's scores, which are zeros for an unknown level.
    """

    levels: Array
    scores: Array

    @classmethod
    def learn(cls, column: pd.Series, plan: CrossFitPlan) -> tuple[Self, Array]:
        """Return the fit on the whole training column, and its rows' out-of-fold scores."""
        levels, places = np.unique(level_hashes(column), return_inverse=True)
        residuals, weights = plan.weighted_residuals, plan.weights
        sums = np.zeros((len(levels), *residuals.shape[1:]))
        totals = np.zeros((len(levels), weights.shape[1], 1))
        np.add.at(sums, places, residuals)
        np.add.at(totals, places, weights[:, :, None])
        means = sums / (totals + _prior_rows(places, plan.targets, weights[:, -1]))
        counts = np.log1p(totals * len(places) / totals.sum(axis=0))
        scores = np.concatenate([means, counts], axis=2)
        return cls(levels, scores[:, -1].copy()), plan.out_of_fold(scores[places])

    def __call__(self, column: pd.Series) -> Array:
        hashed = level_hashes(column)
        places = np.searchsorted(self.levels, hashed).clip(max=len(self.levels) - 1)
        return np.asarray(self.scores[places] * (self.levels[places] == hashed)[:, None])
