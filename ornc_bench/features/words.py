"""Turn texts in any script into hashed words, pairs of words and pieces of words.

`Words.of` splits a column, `Vocabulary.learn` chooses what to keep from the training texts, and
`Vocabulary.matrix` gives the TF-IDF features that `cross_fitting.py` regresses on.

A *term* is a word or a pair of neighbouring words. A *piece* is a run of two to four characters in
a word. Each is hashed to a *bucket*, a column number, so a fitted model holds no words.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from sklearn.utils import murmurhash3_32

from ornc_bench.common.arrays import Array
from ornc_bench.common.text import UNSPACED
from ornc_bench.tables.columns import TextForm
from ornc_bench.tables.sheet import normalised

# A character of a script with no spaces counts as a word, and so does a mark or an emoji.
_STANDS_ALONE = rf"((?:[{UNSPACED}]|[^\pL\pM\pN\pZ\s])\pM*)"
_BUCKETS = 2**22  # the columns that terms, and separately pieces, are hashed to
_MIXER = 0x9E3779B1  # an odd multiplier, so that the order within a pair or a piece matters
_LONGEST_PIECE = 4  # characters
_FEWEST_ROWS = 3  # that must share a term, or it is not kept
_PIECES_WEIGHT = 1.2  # the length of a word's vector of pieces. A row's terms have a length of 1


def hashes(names: list[str]) -> Array:
    """Hash each name to 32 bits, the same way on every machine."""
    return np.array([murmurhash3_32(name, positive=True) for name in names], dtype=np.uint32)


def _buckets(hashed: Array) -> Array:
    """Map 32-bit hashes to bucket numbers, from 0 to `_BUCKETS` - 1."""
    return np.asarray((hashed * np.uint32(_MIXER)) // np.uint32(2**32 // _BUCKETS), dtype=np.int32)


def _counts(rows: Array, columns: Array, shape: tuple[int, int]) -> sparse.csr_array:
    """Return a sparse matrix with ``1 + log(count)`` for each pair of a row and a column given."""
    counts = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)
    counts.data = 1 + np.log(counts.data)
    return counts


class Words(NamedTuple):
    """A column of texts, split into words.

    `vocabulary` lists the different words. `rows` and `places` have an entry for each occurrence of
    a word, in reading order: its row, and its position in `vocabulary`. The texts "a b" and "b"
    give the vocabulary ["a", "b"], the rows [0, 0, 1] and the places [0, 1, 1].
    """

    rows: Array
    places: Array
    vocabulary: list[str]
    n_rows: int

    @classmethod
    def of(cls, column: pd.Series, form: TextForm = "NFKC") -> Self:
        """Split a column of texts into lower-case words, after normalising to this Unicode `form`.

        Each punctuation mark, emoji and character of a script with no spaces is a word of its own.
        A missing text has no words.
        """
        texts = pa.array(column.to_numpy(object), pa.large_string(), from_pandas=True)
        texts = pc.utf8_lower(normalised(texts.fill_null(""), form))
        lists = pc.utf8_split_whitespace(pc.replace_substring_regex(texts, _STANDS_ALONE, r" \1 "))
        words, rows = lists.flatten(), pc.list_parent_indices(lists).to_numpy().astype(np.int32)
        is_word = pc.not_equal(words, "")
        coded = words.filter(is_word).dictionary_encode()
        rows = rows[is_word.to_numpy(zero_copy_only=False)]
        return cls(rows, coded.indices.to_numpy(), coded.dictionary.to_pylist(), len(column))

    def by_row(self) -> sparse.csr_array:
        """Return ``1 + log(count)`` of each row's words, with a column for each of `vocabulary`."""
        return _counts(self.rows, self.places, (self.n_rows, len(self.vocabulary)))

    def terms_by_row(self) -> sparse.csr_array:
        """Return ``1 + log(count)`` of each row's words and pairs of words, by row and bucket."""
        hashed, follows = hashes(self.vocabulary)[self.places], self.rows[1:] == self.rows[:-1]
        pairs = hashed[:-1][follows] * np.uint32(_MIXER) + hashed[1:][follows]
        rows, terms = np.append(self.rows, self.rows[1:][follows]), np.append(hashed, pairs)
        return _counts(rows, _buckets(terms), (self.n_rows, _BUCKETS))

    def pieces_by_word(self) -> sparse.csr_array:
        """Return ``1 + log(count)`` of the pieces in each word of `vocabulary`, by word and bucket.

        A word gets a space at either end first. So the pieces of "to" are " t", "to", "o ", " to",
        "to " and " to ".
        """
        padded = [f" {word} " for word in self.vocabulary]
        letters = np.frombuffer("".join(padded).encode("utf-32-le"), np.uint32)
        owners = np.repeat(np.arange(len(padded), dtype=np.int32), [len(each) for each in padded])
        hashed, words, pieces = letters, [], []
        for last in range(1, _LONGEST_PIECE):
            hashed = hashed[:-1] * np.uint32(_MIXER) + letters[last:]
            is_inside = owners[last:] == owners[: len(hashed)]
            words.append(owners[last:][is_inside])
            pieces.append(_buckets(hashed[is_inside]))
        return _counts(np.concatenate(words), np.concatenate(pieces), (len(padded), _BUCKETS))

    def mean_by_row(self, by_word: Array) -> Array:
        """Return each row's mean over its words, given a number for each word of `vocabulary`.

        A row with no words gets 0.
        """
        totals = np.bincount(self.rows, by_word[self.places], self.n_rows)
        return np.asarray(totals / self.lengths().clip(min=1))

    def are_characters(self) -> Array:
        """Mark the words of the vocabulary that are characters of a script with no spaces."""
        found = pc.match_substring_regex(pa.array(self.vocabulary, pa.string()), f"[{UNSPACED}]")
        return np.asarray(found.to_numpy(zero_copy_only=False))

    def lengths(self) -> Array:
        """Return the number of words in each row."""
        return np.bincount(self.rows, minlength=self.n_rows)


def _unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """Scale each row to a length of 1, in place."""
    squares = sparse.csr_array((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape)
    matrix.data /= np.repeat(np.sqrt(squares.sum(axis=1)), np.diff(matrix.indptr))
    return matrix


@dataclass(frozen=True)
class SharedTerms:
    """The buckets that several training rows share, ascending, and each one's *rarity*.

    A rarity is an inverse document frequency (IDF): ``1 + log((1 + n_rows) / (1 + n_holders))``,
    where the holders are the rows that have the bucket.
    """

    buckets: Array
    rarities: Array
    rarest: float  # the rarity for a bucket that is not kept, as if one row held it

    @classmethod
    def among(cls, n_holders: Array, n_rows: int) -> Self:
        """Keep the buckets that at least `_FEWEST_ROWS` rows hold, given that count for each."""
        buckets = np.flatnonzero(n_holders >= _FEWEST_ROWS).astype(np.int32)
        holders = np.append(n_holders[buckets].clip(max=n_rows), 1)
        rarities = (1 + np.log((1 + n_rows) / (1 + holders))).astype(np.float32)
        return cls(buckets, rarities[:-1], float(rarities[-1]))

    def places_of(self, buckets: Array) -> Array:
        """Return each bucket's position among the kept ones, or -1 if it is not kept."""
        return np.asarray(pd.Index(self.buckets).get_indexer(buckets), dtype=np.int32)

    def weigh(self, counts: sparse.csr_array) -> sparse.csr_array:
        """Turn counts by bucket into TF-IDF on the kept buckets, with rows of length 1."""
        places = self.places_of(counts.indices)
        is_kept = places >= 0
        starts = np.append(0, np.cumsum(is_kept))[counts.indptr].astype(counts.indptr.dtype)
        parts = counts.data[is_kept] * self.rarities[places[is_kept]], places[is_kept], starts
        return _unit_rows(sparse.csr_array(parts, (counts.shape[0], len(self.buckets))))


class TermMatrix(NamedTuple):
    """The features of some texts: the matrix ``[terms, words @ pieces]``, held as its factors.

    `terms` is rows by kept terms, `words` is rows by words, and `pieces` is words by kept pieces.
    The factors have a tenth of the entries of the whole.
    """

    terms: sparse.csr_array
    words: sparse.csr_array
    pieces: sparse.csr_array

    def times(self, coefficients: Array) -> Array:
        """Return the whole matrix times `coefficients`, without forming it."""
        of_terms, of_pieces = np.split(coefficients, [self.terms.shape[1]])
        return np.asarray(self.terms @ of_terms + self.words @ (self.pieces @ of_pieces))

    def transposed_times(self, by_row: Array) -> Array:
        """Return the whole matrix's transpose times `by_row`, without forming it."""
        return np.vstack([self.terms.T @ by_row, self.pieces.T @ (self.words.T @ by_row)])


@dataclass(frozen=True)
class Vocabulary:
    """What is kept of the training texts: hashes of the terms and pieces that rows share."""

    terms: SharedTerms
    pieces: SharedTerms

    @classmethod
    def learn(cls, words: Words) -> Self:
        """Find the terms and pieces that several training rows share, and their rarities.

        A piece counts once for each different word of a row that contains it.
        """
        by_term = np.bincount(words.terms_by_row().indices, minlength=_BUCKETS)
        by_word = np.bincount(words.by_row().indices, minlength=len(words.vocabulary))
        by_piece = words.pieces_by_word().sign().T @ by_word
        return cls(*(SharedTerms.among(each, words.n_rows) for each in (by_term, by_piece)))

    def rarities(self, words: Words) -> Array:
        """Return the IDF of each word in ``words.vocabulary``. A word not kept gets the highest."""
        places = self.terms.places_of(_buckets(hashes(words.vocabulary)))
        return np.append(self.terms.rarities, np.float32(self.terms.rarest))[places]

    def matrix(self, words: Words) -> TermMatrix:
        """Return the TF-IDF features of these texts, on the terms and pieces kept in training."""
        by_row = words.by_row()
        by_row.data *= self.rarities(words)[by_row.indices]
        pieces = np.float32(_PIECES_WEIGHT) * self.pieces.weigh(words.pieces_by_word())
        return TermMatrix(self.terms.weigh(words.terms_by_row()), _unit_rows(by_row), pieces)
