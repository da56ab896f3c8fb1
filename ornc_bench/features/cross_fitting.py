"""Scores of texts and of levels, which are learned from the labels.

A training row gets its score from a fold that never saw it, so that a method can tell how far to
trust it on new rows. A score is a distance from the mean, and is 0 where nothing is known.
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

_FOLDS, _PERIODS = 5, 9
_MOST_TARGETS = 8  # for classes with no order
_PADDED_NUMBER = re.compile(r"0*(\d+?)(\.0+)?")
_RIDGE = 2.5  # on rows of unit length
_MOST_STEPS, _TOLERANCE = 40, 3e-3
_LEAST_PRIOR, _MOST_PRIOR = 0.5, 1000.0  # rows' worth of the mean, in a level's own mean


def _targets(ranks: Array, *, is_ordinal: bool) -> Array:
    """Return the standardised rank and its square, or else indicators of the commonest classes."""
    n_free = max(1, len(np.unique(ranks)) - 1)
    if not is_ordinal:
        commonest = np.argsort(-np.bincount(ranks), kind="stable")[: min(n_free, _MOST_TARGETS)]
        return np.asarray(ranks[:, None] == commonest, dtype=float)
    powers = np.vander(ranks - ranks.mean(), 1 + min(n_free, 2), increasing=True)
    basis, triangle = np.linalg.qr(powers)
    return np.asarray((basis * np.sign(triangle.diagonal()))[:, 1:] * np.sqrt(len(ranks)))


class Lesson(NamedTuple):
    """What a column is to predict, and from which rows.

    There is one fit for each fold, and a last one on all rows. `weights` has a column for each fit,
    with zeros for the rows that it may not see.
    """

    targets: Array
    weights: Array
    fit_of_row: Array  # the fit that tests each row, or -1 for a row with no past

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
        """Make folds that keep the groups whole, and that learn only from earlier times."""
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
        """Each row's weight times its targets' distance from the fit's mean, by fit and target."""
        means = self.weights.T @ self.targets / self.weights.sum(axis=0)[:, None]
        return np.asarray(self.weights[:, :, None] * (self.targets[:, None] - means))

    def out_of_fold(self, by_fit: Array) -> Array:
        """Pick each row's values from its own fit, given them by row, fit and target."""
        picked = by_fit[np.arange(len(by_fit)), self.fit_of_row]
        return np.asarray(picked * (self.fit_of_row >= 0)[:, None])


def _solve_ridges(X: TermMatrix, weights: Array, weighted_targets: Array) -> Array:
    """Solve ``(X'WX + ridge I) b = X'Wy`` for all columns at once, by conjugate gradients."""
    residual = X.transposed_times(weighted_targets)
    solution, direction = np.zeros_like(residual), residual.copy()
    size = first_size = np.einsum("ij,ij->j", residual, residual)
    for _ in range(_MOST_STEPS):
        if (size <= _TOLERANCE**2 * first_size).all():
            break
        bent = X.transposed_times(weights * X.times(direction)) + _RIDGE * direction
        step = size / np.einsum("ij,ij->j", direction, bent).clip(min=1e-30)
        solution += step * direction
        residual -= step * bent
        size, before = np.einsum("ij,ij->j", residual, residual), size
        direction = residual + size / before.clip(min=1e-30) * direction
    return solution


@dataclass(frozen=True)
class TextScore:
    """A ridge regression on the TF-IDF of hashed words, pairs of words and pieces of words."""

    vocabulary: Vocabulary
    coefficients: Array

    @classmethod
    def learn(cls, words: Words, lesson: Lesson) -> tuple[Self, Array]:
        """Return it, and the training rows' out-of-fold scores."""
        vocabulary, targets = Vocabulary.learn(words), lesson.weighted_residuals.astype(np.float32)
        X, n_targets = vocabulary.matrix(words), targets.shape[2]
        weights = np.repeat(lesson.weights, n_targets, axis=1).astype(np.float32)
        coefficients = _solve_ridges(X, weights, targets.reshape(len(targets), -1))
        scores = lesson.out_of_fold(X.times(coefficients).reshape(targets.shape))
        return cls(vocabulary, coefficients[:, -n_targets:].copy()), scores

    def __call__(self, words: Words) -> Array:
        return self.vocabulary.matrix(words).times(self.coefficients.astype(float))


def _plainly(level: str) -> str:
    number = _PADDED_NUMBER.fullmatch(level)
    return number[1] if number else folded(level)


def level_hashes(column: pd.Series) -> Array:
    """Hash each row's level, whatever its case. 02139 is 2139.0, and a gap is a level too."""
    codes, levels = pd.factorize(column)
    return np.asarray(hashes([*map(_plainly, levels.tolist()), ""])[codes])


def _prior_rows(places: Array, targets: Array, weights: Array) -> Array:
    """Estimate each target's variance within the levels over that between them, by moments."""
    totals, n_rows = np.bincount(places, weights), weights.sum()
    centred = targets - np.average(targets, axis=0, weights=weights)
    between = np.array([(np.bincount(places, weights * t) ** 2 / totals).sum() for t in centred.T])
    within = (weights @ centred**2 - between) / max(n_rows - len(totals), 1)
    of_levels = (between - (len(totals) - 1) * within) / max(n_rows - totals @ totals / n_rows, 1)
    return np.asarray((within / of_levels.clip(min=1e-12)).clip(_LEAST_PRIOR, _MOST_PRIOR))


@dataclass(frozen=True)
class LevelScore:
    """Each hashed level's mean targets, shrunk toward the overall mean, and how common it is."""

    levels: Array
    scores: Array

    @classmethod
    def learn(cls, column: pd.Series, lesson: Lesson) -> tuple[Self, Array]:
        """Return it, and the training rows' out-of-fold scores."""
        levels, places = np.unique(level_hashes(column), return_inverse=True)
        residuals, weights = lesson.weighted_residuals, lesson.weights
        sums = np.zeros((len(levels), *residuals.shape[1:]))
        totals = np.zeros((len(levels), weights.shape[1], 1))
        np.add.at(sums, places, residuals)
        np.add.at(totals, places, weights[:, :, None])
        means = sums / (totals + _prior_rows(places, lesson.targets, weights[:, -1]))
        counts = np.log1p(totals * len(places) / totals.sum(axis=0))
        scores = np.concatenate([means, counts], axis=2)
        return cls(levels, scores[:, -1].copy()), lesson.out_of_fold(scores[places])

    def __call__(self, column: pd.Series) -> Array:
        hashed = level_hashes(column)
        places = np.searchsorted(self.levels, hashed).clip(max=len(self.levels) - 1)
        return np.asarray(self.scores[places] * (self.levels[places] == hashed)[:, None])
