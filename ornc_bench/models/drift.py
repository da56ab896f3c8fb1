"""Tell which columns of new rows differ from the training rows by more than chance.

Each column is asked some yes-or-no questions, such as "is it at most the median?". A G test
compares each share of yes between the two tables, with Bonferroni's correction for all questions.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import chdtrc, xlogy

from ornc_bench.common.arrays import Array, stack_vectors
from ornc_bench.common.errors import listed, quoted
from ornc_bench.common.groups import numbered
from ornc_bench.data.dataset import Dataset
from ornc_bench.features.cross_fitting import level_hashes
from ornc_bench.features.words import Words, hashes
from ornc_bench.tables.columns import Column, TextForm
from ornc_bench.tables.schema import Schema

_FALSE_ALARMS = 0.04  # of fresh tables from the training table's source, at most
_QUANTILES = (0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99)
_LEVEL_BUCKETS, _WORD_BUCKETS = 32, 256
_COORDINATES = 64  # of an image's embedding
_FEWEST_ROWS, _MOST_ROWS = 10, 50_000  # of a table or a piece; a longer one is sampled


class Usual(TypedDict):
    """What one training column answered."""

    cuts: list[float]  # of a number, a date, a text's length, or each of an image's numbers
    known: list[int]  # the hashes of a category's levels, if they are too many to ask for each
    shares: list[float]
    n_rows: int
    alikeness: float  # how many rows weigh as one independent row, since groups resemble


def _indicators(rows: Array, places: Array, shape: tuple[int, int]) -> Array:
    marks = np.zeros(shape, dtype=bool)
    marks[rows, places] = True
    return marks


def _answers(
    column: Column, cells: pd.Series, cuts: list[float], known: list[int], form: TextForm
) -> Array:
    """Return each row's answers. For a category of many levels, the last is "is it known?"."""
    gaps, rows = cells.isna().to_numpy(), np.arange(len(cells))
    if column.kind == "image":
        return np.asarray(stack_vectors(cells)[:, : len(cuts)] <= cuts)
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
    return np.random.default_rng(0).permutation(n_rows)[:_MOST_ROWS]


def _alikeness(answers: Array, groups: Array) -> float:
    """Estimate the design effect: the variance of the groups' sums over that of single rows."""
    shares, sizes = answers.mean(axis=0), np.bincount(groups)
    if len(sizes) == len(groups) or not (alone := len(groups) * shares @ (1 - shares)):
        return 1.0
    sums = sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups))))) @ answers
    together = ((sums - np.outer(sizes, shares)) ** 2).sum() * len(sizes) / max(len(sizes) - 1, 1)
    return float(max(1, together / alone))


def _describe(column: Column, cells: pd.Series, groups: Array, form: TextForm) -> Usual:
    cuts, known, rows = list[float](), list[int](), _sample(len(cells))
    if column.kind == "image":
        cuts = np.nanmedian(stack_vectors(cells.iloc[rows])[:, :_COORDINATES], axis=0).tolist()
    elif column.kind != "category":
        sample = cells.iloc[rows]
        numbers = Words.of(sample, form).lengths() if column.kind == "text" else sample.dropna()
        cuts = np.unique(np.quantile(numbers, _QUANTILES) if len(numbers) else []).tolist()
    elif column.unlisted or len(column.levels) > _LEVEL_BUCKETS:
        known = np.unique(hashed := level_hashes(cells)).tolist()
    answers = _answers(column, cells.iloc[rows], cuts, known, form)
    if known:  # a fresh row's level is known as often as a training row's is in another group
        answers[:, -1] = pd.Series(groups).groupby(hashed).transform("nunique").iloc[rows] > 1
    alikeness, shares = _alikeness(answers, numbered(groups[rows])), answers.mean(axis=0).tolist()
    return Usual(cuts=cuts, known=known, shares=shares, n_rows=len(rows), alikeness=alikeness)


def describe_columns(data: Dataset) -> dict[str, Usual]:
    assert data.schema is not None
    groups = np.arange(len(data.y)) if data.groups is None else data.groups
    return {
        each.name: _describe(each, data.X[each.name], groups, data.schema.conventions.text_form)
        for each in data.schema.features()
        if not each.is_calendar  # new rows are meant to come later
    }


def _p_values(first: Array, n_first: float, second: Array, n_second: float) -> Array:
    """Run G tests, with Yates's correction, that two counts of yes have the same share."""
    observed = np.array([[first, n_first - first], [second, n_second - second]])
    expected = observed.sum(axis=0) * observed.sum(axis=1, keepdims=True) / (n_first + n_second)
    observed = observed + (expected - observed).clip(-0.5, 0.5)
    statistics = 2 * xlogy(observed, observed / expected.clip(min=1e-300)).sum(axis=(0, 1))
    return np.asarray(chdtrc(1, statistics.clip(min=0)))


class DriftWatch:
    """Counts the answers of new rows, piece by piece."""

    def __init__(self, schema: Schema, usual: Mapping[str, Usual]) -> None:
        self._columns = [column for column in schema.features() if column.name in usual]
        self._usual, self._form, self._n_rows = usual, schema.conventions.text_form, 0
        self._counts: dict[str, Any] = Counter()

    def add(self, features: pd.DataFrame) -> None:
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
        usual = self._usual[name]
        n_trained, n_new = usual["n_rows"] / usual["alikeness"], self._n_rows / usual["alikeness"]
        trained = n_trained * np.array(usual["shares"])
        new = self._counts[name] / usual["alikeness"]
        return float(_p_values(trained, n_trained, new, n_new).min() * len(trained))

    def warnings(self) -> Iterator[str]:
        """Name the columns that differ, the surest first."""
        p_values = {name: self._p_value(name) * len(self._columns) for name in self._counts}
        if drifted := sorted((p, name) for name, p in p_values.items() if p < _FALSE_ALARMS):
            names = listed((quoted(name) for _, name in drifted), 10)
            yield (
                f"Drift: these rows differ from the training rows by more than chance in {names}. "
                "The expected error and the ranges may not hold for them."
            )
