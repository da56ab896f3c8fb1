"""Find the words that weigh most in a text column, among those that many texts share."""

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.linalg import lsqr

from ornc_bench.common.arrays import Array
from ornc_bench.features.words import Words

FEWEST_HOLDERS = 10  # different texts and groups with a word, so that it tells of none of them
_RIDGE = 10.0
_SHOWN = 12  # in each direction
_CHECKED = 100
ROWS_FOR_WORDS = 4000


def _terms(words: Words) -> tuple[Array, Array]:
    """Return the row and the spelling of each word, and of each pair in a script with no spaces."""
    spellings = np.array(words.vocabulary, dtype=object)[words.places]
    is_character = words.are_characters()[words.places]
    firsts = np.flatnonzero(is_character[:-1] & is_character[1:] & (np.diff(words.rows) == 0))
    pairs = spellings[firsts] + spellings[firsts + 1]
    return np.append(words.rows, words.rows[firsts]), np.append(spellings, pairs)


def _find_shared_terms(texts: pd.Series, groups: Array) -> tuple[Array, Array, Array, Array]:
    """Return each term's row and place, the spellings at the places, and which are shared."""
    rows, spellings = _terms(Words.of(texts))
    places, names = pd.factorize(spellings)
    holders = pd.DataFrame({"text": pd.factorize(texts)[0][rows], "group": groups[rows]})
    is_shared = (holders.groupby(places).nunique().min(axis=1) >= FEWEST_HOLDERS).to_numpy()
    return rows, places, names, is_shared


def list_shared_words(texts: pd.Series, groups: Array) -> list[str]:
    """List the commonest shared words, for a model's check. Those beyond ASCII come first."""
    _, places, names, is_shared = _find_shared_terms(texts, groups)
    by_count = np.argsort(-np.bincount(places, minlength=len(names)), kind="stable")
    shared = names[by_count[is_shared[by_count]]].tolist()
    accented = [word for word in shared if not word.isascii()][: _CHECKED // 2]
    return [*dict.fromkeys([*accented, *shared])][:_CHECKED]


def weigh_words(texts: pd.Series, moves: Array, groups: Array) -> pd.Series:
    """Regress the rows' `moves` on the words that they hold. Return the extremes, highest first."""
    rows, places, names, is_shared = _find_shared_terms(texts, groups)
    if not is_shared.any():
        return pd.Series(dtype=float)
    held = sparse.csr_array((np.ones(len(rows)), (rows, places)), (len(texts), len(names))).sign()
    constant = np.full((len(texts), 1), 100.0)  # so large that the ridge leaves it free
    solution = lsqr(sparse.hstack([constant, held[:, is_shared]]), moves, np.sqrt(_RIDGE))[0]
    weights = pd.Series(solution[1:], names[is_shared]).sort_values(ascending=False)
    return pd.concat([weights[weights > 0].head(_SHOWN), weights[weights < 0].tail(_SHOWN)])
