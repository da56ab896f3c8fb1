"""Keep the names of rare levels out of a model, since they may be people's names or addresses.

Before `fit` trains anything, `hide_rare_levels` renames each rare level to its *pseudonym*, a hash
such as ``rare3fa9c2d1e0``. So no estimator, file or report ever sees the name. When new rows are
parsed, `recognise_levels` hashes their texts in the same way, and so finds a rare level again.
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
    """Say whether a level is a hash that stands in for a rare level's name."""
    return isinstance(level, str) and bool(_PSEUDONYM.fullmatch(level))


def _hashed(text: str) -> str:
    """Return "rare" and the first 10 hexadecimal digits of the text's SHA-256."""
    return f"rare{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:10]}"


def _exact_pseudonyms(texts: Sequence[str]) -> list[str]:
    """Hash each text with its case and its signs, so that "Ann" and "ann" differ."""
    return [_hashed(f"={tidied(text)}") for text in texts]


def _loose_pseudonyms(texts: Sequence[str]) -> list[str]:
    """Hash the texts so that all spellings of a level agree, as "Ann" and "ann", or 2 and 2.0."""
    numbers = plain_numbers(list(texts)).tolist()
    pairs = zip(texts, numbers, strict=True)
    return [_hashed(level_key(text) if np.isnan(n) else repr(n + 0.0)) for text, n in pairs]


def _pseudonyms(levels: Sequence[str]) -> list[str]:
    """Return a different pseudonym for each level.

    It is the loose one, unless two levels would share that. Those get their exact ones, since
    declared levels may differ in their spelling alone.
    """
    loose = _loose_pseudonyms(levels)
    n_alike, exact = Counter(loose), _exact_pseudonyms(levels)
    return [own if n_alike[own] == 1 else other for own, other in zip(loose, exact, strict=True)]


def recognise_levels(levels: Sequence[str], texts: Iterable[str]) -> Sequence[str]:
    """Return the levels, with each pseudonym replaced by a text that hashes to it, if one does.

    `texts` are the cells of new rows, which can then be matched to the levels as usual.
    """
    if not any(map(is_pseudonym, levels)) or not (new := sorted(set(texts).difference(levels))):
        return levels
    candidates = [*YES_OR_NO, *new]  # a rare "yes" must be known as such, or "TRUE" is no match
    text_of = dict(zip(_loose_pseudonyms(candidates), candidates, strict=True))
    text_of |= zip(_exact_pseudonyms(new), new, strict=True)
    return [text_of.get(level, level) for level in levels]


def count_holders(cells: pd.Series, groups: Array | None = None) -> Array:
    """Count the rows that have each level of a categorical Series, in the order of its categories.

    With `groups`, which has an entry for each row, count the different groups instead.
    """
    codes = cells.cat.codes.to_numpy()
    if groups is not None:
        codes = pd.DataFrame({"code": codes, "group": groups}).drop_duplicates()["code"].to_numpy()
    return np.bincount(codes + 1, minlength=len(cells.cat.categories) + 1)[1:]


def _listing_only(column: Column, cells: pd.Series, places: Array) -> Column:
    """Return the column with only some of the cells' categories, at `places`, as its levels.

    Its `unlisted` becomes the share of the filled cells that have any other level.
    """
    sizes = count_holders(cells)
    levels = tuple(cells.cat.categories[places])
    return replace(column, levels=levels, unlisted=float(1 - sizes[places].sum() / sizes.sum()))


def with_common_levels(column: Column, cells: pd.Series) -> Column:
    """Return the column with only its commonest levels listed, if it has over `MAX_LEVELS`.

    At most that many stay, each with `FEWEST_HOLDERS` rows or more. Methods know the others by a
    `LevelScore`. An ordered category, or one with value labels, keeps all its levels.
    """
    if len(column.levels) <= MAX_LEVELS or column.codes or column.ordered:
        return column
    sizes = count_holders(cells)
    common = np.sort(np.argsort(-sizes, kind="stable")[:MAX_LEVELS])
    return _listing_only(column, cells, common[sizes[common] >= FEWEST_HOLDERS])


def hide_rare_levels(
    column: Column, cells: pd.Series, n_holders: Array, *, goes_to_user_code: bool
) -> tuple[Column, pd.Series, list[str]]:
    """Rename rare levels to pseudonyms. Return the column, the cells and the rare levels' names.

    A level is rare if its count in `n_holders`, from `count_holders`, is below `FEWEST_HOLDERS`.

    A category with very many levels is an exception. Our own steps keep only hashes of it, and
    learn from the words in its names. So its rare levels are only taken off the column's list, and
    its cells are renamed only if it also `goes_to_user_code`.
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
