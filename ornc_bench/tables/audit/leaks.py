"""Ask about a feature that gives the target away, so that a new row would hardly have it.

`tables/training.py` calls `ask_about_leaks` after the groups are settled. A column is a leak if it
alone predicts the class almost without error, on folds that keep the groups whole. On random folds,
a patient's height would seem to give that patient's diagnosis away.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import quoted
from ornc_bench.common.groups import numbered
from ornc_bench.tables.audit.probe import assign_folds, each_fold, row_keys, sample_of_groups
from ornc_bench.tables.problems import Problem
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.values import Values

_FEWEST_ROWS = 20  # below which anything can look like a pattern
_COLUMNS_AT_EACH_END = 250  # of a wide table, only so many first and last features are tried
_MOST_TEXTS = 5  # columns of free text that are tried
_TEXT_ROWS = 600  # rows on which each of those is tried
_TEXT_END = 300  # letters at either end of a long text, where a label would stand
# The most mistakes that a leak leaves, as shares of those of a constant answer:
_AS_A_MEASUREMENT = 0.05  # less for two or three classes, which a good measurement can part so well
_AS_A_RECODING = 0.2  # as when some labels were corrected in one column only
_AS_A_QUOTED_LABEL = 0.7  # since only some of the texts may hold it
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # Thai, Lao, kana and Chinese characters
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+|[^\w\s]+")


class _Mistakes(NamedTuple):
    """The shares of held-out rows that a rule gets wrong, and that a constant answer does."""

    by_rule: float
    by_constant: float

    @classmethod
    def of(cls, guesses: Array, answers: Array) -> "_Mistakes":
        """Measure the error rates of `guesses` and of always giving the commonest answer."""
        return cls(np.mean(guesses != answers), 1 - np.bincount(answers).max() / len(answers))

    def sentence(self, what: str) -> str:
        """Write both error rates as a sentence, whose subject `what` is the thing predicted."""
        return (
            f"{what} is missed in {self.by_rule:.0%} of held-out rows, against "
            f"{self.by_constant:.0%} for a constant answer."
        )


def _score_lookup(values: Array, answers: Array, folds: Array, *, has_order: bool) -> _Mistakes:
    """Cross-validate a look-up table from `values` to `answers`, and return its error rates.

    Both are numbered from 0. A row is guessed to have the commonest answer among the other folds'
    rows with its value. If they lack that value, it gets the guess for the nearest one with
    `has_order`, and otherwise their commonest answer.
    """
    size, guesses = answers.max() + 1, np.empty_like(answers)
    for is_test in each_fold(folds):
        pairs, counts = np.unique((values * size + answers)[~is_test], return_counts=True)
        pairs = pairs[np.lexsort([-counts, pairs // size])]
        known, commonest = np.unique(pairs // size, return_index=True)
        nearest = np.searchsorted((known[1:] + known[:-1]) / 2, values[is_test])
        is_known = has_order | (known[nearest] == values[is_test])
        usual = np.bincount(answers[~is_test]).argmax()
        guesses[is_test] = np.where(is_known, pairs[commonest][nearest] % size, usual)
    return _Mistakes.of(guesses, answers)


def _describe_column_leak(numbers: Array, y: Array, folds: Array, *, has_order: bool) -> str:
    """Return a sentence on how the column `numbers` gives the class away, or "" if it does not.

    It does if a look-up from its values makes at most 5% of the mistakes of a constant answer, or
    2% for up to three classes. So with five classes, where a constant misses 60% of the rows, the
    look-up may miss 3%. A column that may be a recoding of three or more classes, with at most two
    values for each, is allowed 20% of those mistakes.

    A column with fewer values than there are classes is also a leak if the class predicts it almost
    without error.
    """
    levels, n_classes = numbered(numbers), len(np.unique(y))
    n_levels, mistakes = levels.max() + 1, _score_lookup(levels, y, folds, has_order=has_order)
    allowed = _AS_A_MEASUREMENT * (1 if n_classes > 3 else 0.4) * mistakes.by_constant
    if n_classes > 2 and n_levels <= 2 * n_classes:
        allowed = _AS_A_RECODING * mistakes.by_constant
    elif has_order and n_levels > len(y) / 5:  # a value may fall on either side of each boundary
        allowed += (n_classes - 1) / 2 / len(y)
    if mistakes.by_rule <= allowed:
        return mistakes.sentence("From it alone, the class")
    if n_levels < n_classes:  # it may merge classes, as "recommended" does of stars
        mistakes = _score_lookup(y, levels, folds, has_order=False)
        if mistakes.by_rule + 1 / len(y) <= 0.8 * _AS_A_MEASUREMENT * mistakes.by_constant:
            return mistakes.sentence("From the class alone, its value")
    return ""


def _phrases(text: str) -> list[str]:
    """List a text's distinct words and runs of two and three words, case-folded and sorted.

    Its start and end count as the words "^" and "$", so "Good" gives "good", "^ good", "good $", "^
    good $" and those two marks. Punctuation counts as a word, and so does each character of a
    script with no spaces. Of a long text only the two ends are used.
    """
    text = text if len(text) <= 2 * _TEXT_END else f"{text[:_TEXT_END]} {text[-_TEXT_END:]}"
    words = ["^", *_TOKEN.findall(text.casefold()), "$"]
    pairs = list(map(" ".join, pairwise(words)))
    return sorted({*words, *pairs, *map(" ".join, zip(pairs, words[2:], strict=False))})


def _describe_text_leak(
    texts: Sequence[str], y: Array, folds: Array, labels: Sequence[str], *, is_alone: bool
) -> str:
    """Return a sentence on how the texts give the class away, or "" if they do not.

    In each fold, every class gets one marker: the phrase whose training rows in that class most
    outnumber those in the others. A held-out text gets the class of the most reliable marker that
    it contains, or else the commonest class.

    The texts are a leak if this makes at most 20% of the mistakes of a constant answer. The limit
    is 70% if most markers share a word with their class's label, which `labels` gives by rank. If
    the column `is_alone` as the only feature, only such markers make a leak.
    """
    by_row, classes, guesses = list(map(_phrases, texts)), np.unique(y), np.empty_like(y)
    places, phrases = pd.factorize(np.array([each for own in by_row for each in own], dtype=object))
    has_phrase = sparse.csr_array((np.ones(len(places)), places, np.cumsum([0, *map(len, by_row)])))
    for is_test in each_fold(folds):
        counts = has_phrase[~is_test].T @ (y[~is_test, None] == classes).astype(float)
        totals = counts.sum(axis=1, keepdims=True)
        markers = (2 * counts - totals).argmax(axis=0)  # in most rows of its class, less the others
        purities = (counts / (totals + 1))[markers].diagonal()
        votes = has_phrase[is_test][:, markers].toarray() * purities
        usual = np.bincount(y).argmax()
        guesses[is_test] = np.where(votes.any(axis=1), classes[votes.argmax(axis=1)], usual)
    n_quoting = sum(
        not {*_TOKEN.findall(labels[rank].casefold())}.isdisjoint(phrase.split())
        for rank, phrase in zip(classes, phrases[markers], strict=True)
    )
    quote_labels, mistakes = 2 * n_quoting > len(classes), _Mistakes.of(guesses, y)
    allowed = (_AS_A_QUOTED_LABEL if quote_labels else _AS_A_RECODING) * mistakes.by_constant
    # If the text is all there is, a telling word may be just what the user wants learned.
    if mistakes.by_rule > allowed or (is_alone and not quote_labels):
        return ""
    example = quoted(phrases[markers[-1]].strip("^$:. "))
    return mistakes.sentence(f"From one phrase for each class, such as {example}, the class")


def ask_about_leaks(
    reading: Reading, features: Mapping[int, Values], rows: Array, groups: Array | None
) -> Iterator[Problem]:
    """Yield a question for each feature that alone tells the class, which proposes to drop it.

    A sample of `rows` is judged. `groups` has a group for each of the rows, or is None if there are
    none. Nothing is asked if the rows are too few, overall or for their classes. Images and `as_is`
    columns are passed over, and so is a table's only feature unless it is text.
    """
    places = [p for p, each in features.items() if each.column.kind != "image"]
    places = sorted({*places[:_COLUMNS_AT_EACH_END], *places[-_COLUMNS_AT_EACH_END:]})
    doubted = {p: features[p].take(rows) for p in places if p not in reading.roles.as_is}
    if len(rows) < _FEWEST_ROWS or not doubted:
        return
    groups = np.arange(len(rows)) if groups is None else groups
    sample = sample_of_groups(row_keys(list(doubted.values())[:6], reading.y[rows]), groups)
    y, folds, is_alone = reading.y[rows][sample], assign_folds(groups[sample]), len(features) == 1
    sizes, labels = np.bincount(y), list(map(str, reading.classes.labels))
    if len(y) - sizes.max() < _FEWEST_ROWS / 2 or np.count_nonzero(sizes) > len(y) / 4:
        return
    of_text = [place for place, each in doubted.items() if each.column.kind == "text"]
    for place, values in doubted.items() if folds.any() else ():
        found, few = "", slice(_TEXT_ROWS)
        if place in of_text[:_MOST_TEXTS]:
            texts = [text or "" for text in values.as_array(sample[few])]
            found = _describe_text_leak(texts, y[few], folds[few], labels, is_alone=is_alone)
        elif place not in of_text and not is_alone:
            found = _describe_column_leak(
                values.numbers[sample], y, folds, has_order=values.is_measured
            )
        if found:
            key, name = reading.sheet.key_for(place), quoted(values.name)
            text = f"{name} gives the target away, so a new row would hardly have it. {found}"
            yield Problem(text, {"drop": [key]}, key)
