"""Tell free text from categories and codes, and find the rows that share a text."""

from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.common.copies import numbered
from ornc_bench.common.text import UNSPACED
from ornc_bench.tables.sheet import text_array
from ornc_bench.tables.usefulness import names_whom
from ornc_bench.tables.values import Values

_PHRASE, _SENTENCE = 2.5, 5  # words, on average. A person's name has fewer than a phrase
_FEWEST_PHRASES = 5
_FEW = 20  # different sentences are answers from a list, and so is one that more rows share
_SAMPLE = 1000


def _count_words(texts: list[str]) -> Array:
    """Count the words with a letter. In a script with no spaces, two characters make a word."""
    cells = text_array(texts)
    spaced = pc.count_substring_regex(cells, rf"[^\PL{UNSPACED}][^\s{UNSPACED}]*")
    unspaced = pc.count_substring_regex(cells, f"[{UNSPACED}]")
    return np.asarray(spaced.to_numpy() + unspaced.to_numpy() / 2)


def as_free_text(values: Values, rows: Array) -> Values:
    """Give a category the kind "text" if these rows hold sentences, or mostly unique phrases."""
    if values.kind != "category" or values.is_code or values.column.is_ordered:
        return values
    texts, places = values.distinct()
    sizes = np.bincount(places[rows] + 1)[1:]
    if not len(present := np.flatnonzero(sizes)):
        return values
    n_words = _count_words([texts[n] for n in present[:: 1 + len(present) // _SAMPLE]]).mean()
    are_sentences = n_words >= _SENTENCE
    if 2 * len(present) > sizes.sum():
        are_phrases = n_words >= _PHRASE and len(present) >= _FEWEST_PHRASES
        is_text = are_sentences or (are_phrases and not names_whom(values.column.name))
    else:
        # A few remarks of one row each are no list of answers, and a model must not name them.
        most_rows = _FEW if len(present) > _FEW else 1
        is_text = are_sentences and np.median(sizes[present]) <= most_rows
    return replace(values, kind="text", notice="") if is_text else values


def rows_of_one_sentence(values: Values) -> Array | None:
    """Group the rows that share a sentence, as the ratings of one essay do. None if none do."""
    texts, places = values.distinct()
    sizes = np.bincount(places + 1, minlength=len(texts) + 1)[1:]
    shared = np.flatnonzero((sizes > 1) & (sizes <= _FEW))
    if not len(shared := shared[_count_words([texts[n] for n in shared]) >= _SENTENCE]):
        return None
    return numbered(np.where(np.isin(places, shared), places, len(texts) + np.arange(len(places))))
