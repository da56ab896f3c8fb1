"""Tell the columns that can say nothing about a new row."""

import re

import numpy as np

from ornc_bench.arrays import Array

_INDEX_NAME = re.compile(r"column 1|unnamed: ?\d+|index|idx|row([ _.]?(id|names?|number))?|#")
ID_NAME = re.compile(
    r"(^|[\W_\d])(?i:id|uuid|guid|identifier)$|[a-z](Id|ID)$|^(?i:id)[\W_]"
    r"|(?i:(case|user|patient|resp|respondent|subject|customer|record|person|sample|passenger)id)$"
)
_FEW = 20  # different texts, of which each may well be a level
_SENTENCE = 4  # words


def why_useless(name: str, numbers: Array, *, is_first: bool, has_header: bool) -> str | None:
    """For a column of numbers, with NaN where one is missing. `name` is its heading, if any."""
    is_named_id = has_header and ID_NAME.search(name)
    is_named_index = has_header and (_INDEX_NAME.fullmatch(name.casefold()) if name else is_first)
    may_count = is_first and numbers[0] in (0, 1)
    if not (is_named_id or is_named_index or may_count):
        return None
    if may_count and (np.diff(numbers) == 1).all():
        return "it is a row index"
    known = numbers[~np.isnan(numbers)]
    if (known % 1).any():
        return None
    n_distinct = len(np.unique(known))
    if n_distinct == len(numbers) and is_named_index:
        return "it is a row index"
    if is_named_id and _tells_rows_apart(n_distinct, len(known)):
        return "it is an identifier"
    return None


def _tells_rows_apart(n_distinct: int, n_rows: int) -> bool:
    """Unlike the ids of a few shops or regions, which are levels."""
    return n_distinct == n_rows or n_distinct >= max(10, n_rows / 10)


def why_text_is_useless(name: str, codes: Array, levels: list[str], *, by_name: bool) -> str | None:
    n_known = int(np.count_nonzero(codes >= 0))
    n_distinct = int(np.count_nonzero(np.bincount(codes[codes >= 0])))
    if n_distinct == n_known > len(codes) / 2:
        return "its text is unique to each row"
    if by_name and ID_NAME.search(name) and _tells_rows_apart(n_distinct, n_known):
        return "it is an identifier"
    if n_distinct > max(_FEW, 0.9 * n_known):
        return "its text is nearly unique to each row"
    n_words = np.mean([len(level.split()) for level in levels[:1000]])
    if n_distinct > max(4, n_known / 2) and n_words >= _SENTENCE:
        return "it is free text"
    return None
