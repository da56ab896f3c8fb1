"""Keep the names of rare levels out of a model, since they may be people's names or addresses.

Before `fit` trains anything, each rare level is renamed to its *pseudonym*, a hash such as
``rare3fa9c2d1e0``. So no estimator, file or report ever sees the name. When new rows are parsed,
their texts are hashed in the same way, and a rare level is recognised again.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.text import tidied
from ornc_bench.tables.cells.levels import YES_OR_NO, level_key
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.columns import MAX_LEVELS, UNTICKED, Column

FEWEST_HOLDERS = 5  # the rows, and the groups, that a level needs for a model to name it
_PSEUDONYM = re.compile(r"rare[0-9a-f]{10}")


def is_pseudonym(level: object) -> bool:
    """Say whether a level stands in for a rare one."""
    return isinstance(level, str) and bool(_PSEUDONYM.fullmatch(level))


def _hashed(text: str) -> str:
    return f"rare{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:10]}"


def _exact_pseudonyms(texts: Sequence[str]) -> list[str]:
    return [_hashed(f"={tidied(text)}") for text in texts]


def _loose_pseudonyms(texts: Sequence[str]) -> list[str]:
    """Hash the texts so that all spellings of a level agree, as "Ann" and "ann", or 2 and 2.0."""
    numbers = plain_numbers(list(texts)).tolist()
    pairs = zip(texts, numbers, strict=True)
    return [_hashed(level_key(text) if np.isnan(n) else repr(n + 0.0)) for text, n in pairs]


def _pseudonyms(levels: Sequence[str]) -> list[str]:
    """Give each level its own pseudonym. Declared levels may differ in their spelling alone."""
    loose = _loose_pseudonyms(levels)
    n_alike, exact = Counter(loose), _exact_pseudonyms(levels)
    return [own if n_alike[own] == 1 else other for own, other in zip(loose, exact, strict=True)]


def recognise_levels(levels: Sequence[str], texts: Iterable[str]) -> Sequence[str]:
    """Return the levels, with each pseudonym replaced by a text that it stands for, if one does."""
    if not any(map(is_pseudonym, levels)) or not (new := sorted(set(texts).difference(levels))):
        return levels
    candidates = [*YES_OR_NO, *new]  # a rare "yes" must be known as such, or "TRUE" is no match
    text_of = dict(zip(_loose_pseudonyms(candidates), candidates, strict=True))
    text_of |= zip(_exact_pseudonyms(new), new, strict=True)
    return [text_of.get(level, level) for level in levels]


def count_holders(cells: pd.Series, groups: Array | None = None) -> Array:
    """Count the rows that have each of a Categorical's levels, or else the groups."""
    codes = cells.cat.codes.to_numpy()
    if groups is not None:
        codes = pd.DataFrame({"code": codes, "group": groups}).drop_duplicates()["code"].to_numpy()
    return np.bincount(codes + 1, minlength=len(cells.cat.categories) + 1)[1:]


def _listing_only(column: Column, cells: pd.Series, places: Array) -> Column:
    """List the levels at these places among the cells' categories, and note the others' share."""
    sizes = count_holders(cells)
    levels = tuple(cells.cat.categories[places])
    return replace(column, levels=levels, unlisted=float(1 - sizes[places].sum() / sizes.sum()))


def with_common_levels(column: Column, cells: pd.Series) -> Column:
    """List only the commonest of very many levels. Methods know the others by a `LevelScore`."""
    if len(column.levels) <= MAX_LEVELS or column.codes or column.ordered:
        return column
    sizes = count_holders(cells)
    common = np.sort(np.argsort(-sizes, kind="stable")[:MAX_LEVELS])
    return _listing_only(column, cells, common[sizes[common] >= FEWEST_HOLDERS])


def hide_rare_levels(
    column: Column, cells: pd.Series, n_holders: Array, *, goes_to_user_code: bool
) -> tuple[Column, pd.Series, list[str]]:
    """Return the column and its cells with no rare level's name, and list those names.

    Our own steps keep only hashes of a category with very many levels, and learn from the words in
    its names. So its cells are renamed only if they also go to the user's code.
    """
    names = cells.cat.categories
    is_rare = (n_holders < FEWEST_HOLDERS) & (names != UNTICKED)
    if not is_rare.any():
        return column, cells, []
    rare = names[is_rare].tolist()
    if column.unlisted and not goes_to_user_code:
        listed = np.flatnonzero(names.isin(column.levels) & ~is_rare)
        return _listing_only(column, cells, listed), cells, rare
    levels = np.where(is_rare, _pseudonyms(names.tolist()), names).tolist()
    renamed = cells.cat.rename_categories(levels)
    return replace(column, levels=tuple(levels), unlisted=0.0), renamed, rare
