"""Find the words that weigh most in a text column, among those that many texts share.

`explaining.py` calls `weigh_words` for a model's report, and `profile.py` calls `list_shared_words`
for the rows of its check. A word is *shared* if at least `FEWEST_HOLDERS` different texts and
groups have it. No other word is given out, since it could tell of one person.
"""

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.linalg import lsqr

from ornc_bench.common.arrays import Array
from ornc_bench.features.words import Words

FEWEST_HOLDERS = 10  # different texts and groups with a word, so that it tells of none of them
_RIDGE = 10.0  # the penalty on the words' squared weights
_SHOWN = 12  # the most words that are shown in each direction
_CHECKED = 100  # the most words of a column that are kept for a model's check
ROWS_FOR_WORDS = 4000  # the size of the sample in which callers look for words


def _terms(words: Words) -> tuple[Array, Array]:
    """Return two arrays with an entry for each term in the texts: its row, and its spelling.

    A term is a word or, in a script with no spaces, also a pair of neighbouring characters.
    """
    spellings = np.array(words.vocabulary, dtype=object)[words.places]
    is_character = words.are_characters()[words.places]
    firsts = np.flatnonzero(is_character[:-1] & is_character[1:] & (np.diff(words.rows) == 0))
    pairs = spellings[firsts] + spellings[firsts + 1]
    return np.append(words.rows, words.rows[firsts]), np.append(spellings, pairs)


def _find_shared_terms(texts: pd.Series, groups: Array) -> tuple[Array, Array, Array, Array]:
    """Split the texts into terms, and find those that enough texts and groups share.

    It returns four arrays. The first two have an entry for each occurrence: its row, and its index
    among the distinct terms. The last two have one for each distinct term: its spelling, and
    whether it is shared.
    """
    rows, spellings = _terms(Words.of(texts))
    places, names = pd.factorize(spellings)
    holders = pd.DataFrame({"text": pd.factorize(texts)[0][rows], "group": groups[rows]})
    is_shared = (holders.groupby(places).nunique().min(axis=1) >= FEWEST_HOLDERS).to_numpy()
    return rows, places, names, is_shared


def list_shared_words(texts: pd.Series, groups: Array) -> list[str]:
    """List the commonest shared words, from which the texts of a model's check are made up.

    Words with characters beyond ASCII come first, and are given up to half of the places.
    """
    _, places, names, is_shared = _find_shared_terms(texts, groups)
    by_count = np.argsort(-np.bincount(places, minlength=len(names)), kind="stable")
    shared = names[by_count[is_shared[by_count]]].tolist()
    accented = [word for word in shared if not word.isascii()][: _CHECKED // 2]
    return [*dict.fromkeys([*accented, *shared])][:_CHECKED]


def weigh_words(texts: pd.Series, moves: Array, groups: Array) -> pd.Series:
    """Return the shared words with the most positive and most negative weights, highest first.

    `moves` says how far each row's text moved its prediction. The weights come from a ridge
    regression of those on which shared words a text has. The result is indexed by word, and is
    empty if none is shared.
    """
    rows, places, names, is_shared = _find_shared_terms(texts, groups)
    if not is_shared.any():
        return pd.Series(dtype=float)
    held = sparse.csr_array((np.ones(len(rows)), (rows, places)), (len(texts), len(names))).sign()
    constant = np.full((len(texts), 1), 100.0)  # so large that the ridge leaves it free
    solution = lsqr(sparse.hstack([constant, held[:, is_shared]]), moves, np.sqrt(_RIDGE))[0]
    weights = pd.Series(solution[1:], names[is_shared]).sort_values(ascending=False)
    return pd.concat([weights[weights > 0].head(_SHOWN), weights[weights < 0].tail(_SHOWN)])
