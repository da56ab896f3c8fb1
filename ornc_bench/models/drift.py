"""Tell which columns of new rows differ from the training rows by more than chance.

Each column is asked some yes-or-no questions, such as "is it at most the median?". A G test
compares each share of yes between the two tables, with Bonferroni's correction for all questions.

`describe_columns` records the training rows' shares in a model's profile. A `DriftWatch` counts the
answers of the rows that the model is later asked to predict, and words the warning.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import chdtrc, xlogy

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed, quoted
from ornc_bench.common.groups import numbered
from ornc_bench.data.dataset import Dataset
from ornc_bench.features.cross_fitting import level_hashes
from ornc_bench.features.words import Words, hashes
from ornc_bench.pretrained.frames import image_vectors
from ornc_bench.tables.columns import Column, TextForm
from ornc_bench.tables.schema import Schema

_FALSE_ALARMS = 0.04  # the highest chance of a warning for new rows that have not drifted
_QUANTILES = (0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99)  # at which a number is cut
_LEVEL_BUCKETS = 32  # a category with more levels is hashed into this many buckets
_WORD_BUCKETS = 256  # into which a text's words are hashed
_COORDINATES = 64  # how many numbers of an image's embedding are compared
_FEWEST_ROWS = 10  # fewer new rows are not tested
_MOST_ROWS = 50_000  # of a table or a piece; a longer one is sampled


class Usual(TypedDict):
    """One training column's questions, and the `shares` of its `n_rows` rows that answered yes."""

    cuts: list[float]  # of a number, a date, a text's length, or each of an image's numbers
    known: list[int]  # the hashes of a category's levels, if they are too many to ask for each
    shares: list[float]
    n_rows: int
    alikeness: float  # how many rows weigh as one independent row, since groups resemble


def _indicators(rows: Array, places: Array, shape: tuple[int, int]) -> Array:
    """Return a boolean matrix of this shape that is True at each pair of `rows` and `places`."""
    marks = np.zeros(shape, dtype=bool)
    marks[rows, places] = True
    return marks


def _answers(
    column: Column, cells: pd.Series, cuts: list[float], known: list[int], form: TextForm
) -> Array:
    """Return a boolean matrix with a row for each cell, and a column for each question.

    - A number or a date: is it missing, and is it at most each of the `cuts`?
    - A text: is it missing, is its length at most each cut, and has it a word in each hash bucket?
    - An image: is each of its embedding's first numbers at most that number's cut?
    - A category: is it each of the levels, a new level, or missing?
    - A category of many levels, whose hashes are `known`: is it missing, is it in each hash bucket,
      and last, is it known?
    """
    gaps, rows = cells.isna().to_numpy(), np.arange(len(cells))
    if column.kind == "image":
        return np.asarray(image_vectors(column, cells)[:, : len(cuts)] <= cuts)
    if column.kind == "text":
        words = Words.of(cells, form)
        buckets = (hashes(words.vocabulary) % _WORD_BUCKETS)[words.places]
        marks = _indicators(words.rows, buckets, (len(cells), _WORD_BUCKETS))
        return np.column_stack([gaps, words.lengths()[:, None] <= cuts, marks])
    if column.kind != "category":
        return np.column_stack([gaps, cells.to_numpy()[:, None] <= cuts])
    if not known:
        n_levels = len(column.levels)  # new levels follow them, and a gap's code is -1
        return _indicators(rows, cells.cat.codes.clip(upper=n_levels), (len(cells), n_levels + 2))
    hashed = level_hashes(cells)
    marks = _indicators(rows, hashed % _LEVEL_BUCKETS, (len(cells), _LEVEL_BUCKETS))
    return np.column_stack([gaps, marks, np.isin(hashed, known)])


def _sample(n_rows: int) -> Array:
    """Return the numbers of at most `_MOST_ROWS` random rows, which are the same at every call."""
    return np.random.default_rng(0).permutation(n_rows)[:_MOST_ROWS]


def _design_effect(answers: Array, groups: Array) -> float:
    """Estimate the design effect: how many rows are worth one independent row, which is at least 1.

    It is the variance of the groups' sums of answers, over that which independent rows would give.
    If every group is 5 copies of one row, it is about 5.
    """
    shares, sizes = answers.mean(axis=0), np.bincount(groups)
    if len(sizes) == len(groups) or not (alone := len(groups) * shares @ (1 - shares)):
        return 1.0
    sums = sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups))))) @ answers
    together = ((sums - np.outer(sizes, shares)) ** 2).sum() * len(sizes) / max(len(sizes) - 1, 1)
    return float(max(1, together / alone))


def _describe(column: Column, cells: pd.Series, groups: Array, form: TextForm) -> Usual:
    """Choose the questions for one training column, and record the share of yes to each."""
    cuts, known, rows = list[float](), list[int](), _sample(len(cells))
    if column.kind == "image":
        vectors = image_vectors(column, cells.iloc[rows])
        cuts = np.nanmedian(vectors[:, :_COORDINATES], axis=0).tolist()
    elif column.kind != "category":
        sample = cells.iloc[rows]
        numbers = Words.of(sample, form).lengths() if column.kind == "text" else sample.dropna()
        cuts = np.unique(np.quantile(numbers, _QUANTILES) if len(numbers) else []).tolist()
    elif column.unlisted or len(column.levels) > _LEVEL_BUCKETS:
        known = np.unique(hashed := level_hashes(cells)).tolist()
    answers = _answers(column, cells.iloc[rows], cuts, known, form)
    if known:  # a fresh row's level is known as often as a training row's is in another group
        answers[:, -1] = pd.Series(groups).groupby(hashed).transform("nunique").iloc[rows] > 1
    alikeness, shares = (
        _design_effect(answers, numbered(groups[rows])),
        answers.mean(axis=0).tolist(),
    )
    return Usual(cuts=cuts, known=known, shares=shares, n_rows=len(rows), alikeness=alikeness)


def describe_columns(data: Dataset) -> dict[str, Usual]:
    """Return each training feature's questions and shares by its name, except the time column's."""
    assert data.schema is not None
    groups = np.arange(len(data.y)) if data.groups is None else data.groups
    return {
        each.name: _describe(each, data.X[each.name], groups, data.schema.conventions.text_form)
        for each in data.schema.features()
        if not each.is_calendar  # new rows are meant to come later
    }


def _p_values(first: Array, n_first: float, second: Array, n_second: float) -> Array:
    """Return a p-value for each question, that its share of yes is the same in two tables.

    `first` and `second` count the yeses among `n_first` and `n_second` rows. The test is a G test
    with Yates's correction.
    """
    observed = np.array([[first, n_first - first], [second, n_second - second]])
    expected = observed.sum(axis=0) * observed.sum(axis=1, keepdims=True) / (n_first + n_second)
    observed = observed + (expected - observed).clip(-0.5, 0.5)
    statistics = 2 * xlogy(observed, observed / expected.clip(min=1e-300)).sum(axis=(0, 1))
    return np.asarray(chdtrc(1, statistics.clip(min=0)))


class DriftWatch:
    """A running count of new rows' answers, to compare with those of the training rows.

    Call `add` with each piece of a table, and `warnings` at the end. Only the columns in `usual`
    are watched.
    """

    def __init__(self, schema: Schema, usual: Mapping[str, Usual]) -> None:
        self._columns = [column for column in schema.features() if column.name in usual]
        self._usual, self._form, self._n_rows = usual, schema.conventions.text_form, 0
        self._counts: dict[str, Any] = Counter()

    def add(self, features: pd.DataFrame) -> None:
        """Count the answers of these typed rows, or of a sample if they are very many.

        They are ignored if the total would still be below `_FEWEST_ROWS`.
        """
        if not len(features) or self._n_rows + len(features) < _FEWEST_ROWS:
            return
        features = features.iloc[_sample(len(features))]
        self._n_rows += len(features)
        for column in self._columns:
            usual = self._usual[column.name]
            answers = _answers(
                column, features[column.name], usual["cuts"], usual["known"], self._form
            )
            self._counts[column.name] += answers.sum(axis=0)

    def _p_value(self, name: str) -> float:
        """Return the least p-value of a column's questions times their number, which may exceed 1.

        Both tables' counts are first divided by the design effect of the training groups.
        """
        usual = self._usual[name]
        n_trained, n_new = usual["n_rows"] / usual["alikeness"], self._n_rows / usual["alikeness"]
        trained = n_trained * np.array(usual["shares"])
        new = self._counts[name] / usual["alikeness"]
        return float(_p_values(trained, n_trained, new, n_new).min() * len(trained))

    def warnings(self) -> Iterator[str]:
        """Yield one warning if any columns differ. It names them, the surest first."""
        p_values = {name: self._p_value(name) * len(self._columns) for name in self._counts}
        if drifted := sorted((p, name) for name, p in p_values.items() if p < _FALSE_ALARMS):
            names = listed((quoted(name) for _, name in drifted), 10)
            yield (
                f"Drift: these rows differ from the training rows by more than chance in {names}. "
                "The expected error and the ranges may not hold for them."
            )
