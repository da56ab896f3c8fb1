"""The cells that mean "missing"."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from ornc_bench.common.text import folded
from ornc_bench.tables.cells.numbers import in_single_precision, plain_numbers
from ornc_bench.tables.sheet import RawColumn, TextArray, text_array

# "none" and "-" are not here: they are as likely to be a category.
USUAL_WORDS = ("?", "na", "n/a", "nan", "null", "#n/a", "<na>")
# Among numbers, these are gaps too: Stata's and SAS's dots, dashes, "n.a." and "k.A.".
# "n.d." is not, since it may mean "not detected".
_PLACEHOLDER = r"(?i)^(\.+|\.[a-z]|[-\x{2013}\x{2014}_]+|n\. ?a\.?|k\. ?a\.?)$"


def without_placeholders(cells: TextArray) -> TextArray:
    return pc.if_else(pc.match_substring_regex(cells, _PLACEHOLDER), None, cells)


def without_words(cells: TextArray, words: Sequence[str]) -> TextArray:
    if not words:
        return cells
    is_missing = pc.is_in(pc.utf8_lower(cells), text_array([word.lower() for word in words]))
    return pc.if_else(is_missing, None, cells)


def _without_folded(cells: TextArray, words: set[str]) -> TextArray:
    """`words` are folded. Python folds only the cells for which lower case is not enough."""
    is_plain = pc.and_not(pc.ascii_is_printable(cells), pc.match_substring(cells, "  "))
    unusual = cells.filter(pc.invert(is_plain)).unique().to_pylist()
    named = text_array(cell for cell in unusual if folded(cell) in words)
    return without_words(pc.if_else(pc.is_in(cells, named), None, cells), list(words))


class MissingValues:
    """What `dataset.missing` lists. A labelled value may be named by its code or by its label."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = [each.strip() for each in words]
        codes = plain_numbers(self.words)
        self.codes = np.union1d(codes, in_single_precision(codes))
        self._names = set(map(folded, self.words))

    def lists(self, text: str) -> bool:
        return bool(self._names) and folded(text) in self._names

    def removed_from(self, column: RawColumn) -> RawColumn:
        if not self.words:
            return column
        labelled = {
            code: label
            for code, label in column.value_labels.items()
            if code in self.codes or self.lists(label)
        }
        words = self._names.union(map(folded, labelled.values()))
        numbers, levels = column.numbers, column.levels
        if numbers is not None and not column.is_date:
            numbers = np.where(np.isin(numbers, [*self.codes, *labelled]), np.nan, numbers)
        if levels is not None:
            levels = tuple(each for each in levels if folded(each) not in words)
        text = column.text
        if text is not None:
            text = _without_folded(replace(column, numbers=None).cells(), words)
        return replace(column, text=text, numbers=numbers, levels=levels)
