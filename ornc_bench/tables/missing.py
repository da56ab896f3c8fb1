"""The cells that mean "missing"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow.compute as pc

from ornc_bench.tables.numbers import plain_numbers
from ornc_bench.tables.sheet import RawColumn, TextArray, text_array
from ornc_bench.tables.text import folded

# "none" and "-" are not here: they are as likely to be a category.
USUAL_WORDS = ("?", "na", "n/a", "nan", "null", "#n/a", "<na>")


def without_words(cells: TextArray, words: Sequence[str]) -> TextArray:
    if not words:
        return cells
    is_missing = pc.is_in(pc.utf8_lower(cells), text_array([word.lower() for word in words]))
    return pc.if_else(is_missing, None, cells)


class MissingValues:
    """What `dataset.missing` lists. A labelled value may be named by its code or by its label."""

    def __init__(self, listed: Sequence[Any] | None) -> None:
        self.words = [str(each).strip() for each in listed or []]
        self.codes = plain_numbers(self.words) if self.words else np.empty(0)

    def removed_from(self, column: RawColumn) -> RawColumn:
        if not self.words:
            return column
        names = set(map(folded, self.words))
        labelled = {
            code: label
            for code, label in column.value_labels.items()
            if code in self.codes or folded(label) in names
        }
        words, numbers, levels = [*self.words, *labelled.values()], column.numbers, column.levels
        if numbers is not None and not column.is_date:
            numbers = np.where(np.isin(numbers, [*self.codes, *labelled]), np.nan, numbers)
        if levels is not None:
            levels = tuple(each for each in levels if folded(each) not in map(folded, words))
        text = column.text
        if text is not None:
            text = without_words(replace(column, numbers=None).cells(), words)
        return replace(column, text=text, numbers=numbers, levels=levels)
