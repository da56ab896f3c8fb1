"""Decide which cells mean "missing": the usual words, and the values in `dataset.missing`.

Guessing and parsing both get a column's `MissingValues` from `missing_values`, so they agree on its
gaps.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

import numpy as np

from ornc_bench.common.text import folded
from ornc_bench.tables.cells.numbers import in_single_precision, plain_numbers
from ornc_bench.tables.options import EVERY_COLUMN, TableOptions, missing_by_column
from ornc_bench.tables.sheet import Distinct, RawColumn

# "none" and "-" are not here: they are as likely to be a category.
USUAL_WORDS = ("?", "na", "n/a", "nan", "null", "#n/a", "<na>")
# Among numbers, these are gaps too: Stata's and SAS's dots, dashes, "n.a." and "k.A.".
# "n.d." is not, since it may mean "not detected".
_PLACEHOLDER = re.compile(r"\.+|\.[a-z]|[-\u2013\u2014_]+|n\. ?a\.?|k\. ?a\.?", re.IGNORECASE)


def is_gap_among_numbers(text: str) -> bool:
    """Say whether a text means "missing" in a column of numbers or dates, as "NA" and "-" do."""
    return text.lower() in USUAL_WORDS or bool(_PLACEHOLDER.fullmatch(text))


class MissingValues:
    """The values that `dataset.missing` lists for one column.

    `words` holds them as texts. `codes` holds those that are numbers, each also rounded to single
    precision, since a file may store them so.
    """

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = tuple(each.strip() for each in words)
        codes = plain_numbers(list(self.words))
        self.codes = np.union1d(codes, in_single_precision(codes))
        self._names = set(map(folded, self.words))

    def lists(self, text: str) -> bool:
        """Say whether a text is one of the listed values, as a number or as a word in any case."""
        if not self.words:
            return False
        with suppress(ValueError):
            return float(text) in self.codes or folded(text) in self._names
        return folded(text) in self._names

    def labelled_by(self, labels: Mapping[float, str]) -> "MissingValues":
        """Return these values with both the code and the label of each one that has a label.

        The user may name a value of a Stata or SPSS file by either. So if `labels` is {9:
        "refused"}, listing 9 also lists "refused", and the reverse.
        """
        named = [
            (str(c), text) for c, text in labels.items() if c in self.codes or self.lists(text)
        ]
        return MissingValues(self.words + sum(named, ())) if named else self

    def present(self, column: RawColumn, *, keep_usual_words: bool = False) -> Distinct:
        """Return a column's distinct texts, with the listed values and usual words made gaps.

        The `USUAL_WORDS`, such as "NA", stay as texts with `keep_usual_words`, or if the format
        declares the column as text.
        """
        usual = () if keep_usual_words or column.is_declared_text else USUAL_WORDS
        texts = column.distinct.texts
        kept = ["" if text.lower() in usual or self.lists(text) else text for text in texts]
        return column.distinct.renamed(kept)


_missing_values = lru_cache(maxsize=256)(MissingValues)


def missing_values(options: TableOptions, own: Iterable[str], column: RawColumn) -> MissingValues:
    """Return the values that mean "missing" in one column.

    They are those that `dataset.missing` lists for every column, and those for this column alone
    (`own`), completed by the column's value labels.
    """
    everywhere = missing_by_column(options.missing).get(EVERY_COLUMN, []) if options.missing else []
    return _missing_values((*everywhere, *own)).labelled_by(column.value_labels)
