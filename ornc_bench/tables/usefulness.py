"""Tell the columns that can say nothing about a new row."""

import re

import numpy as np

from ornc_bench.common.arrays import Array

_INDEX_NAME = re.compile(r"column 1|unnamed: ?\d+|index|idx|row([ _.]?(id|names?|number))?|#")
ID_NAME = re.compile(
    r"(^|[\W_\d])(?i:id|uuid|guid|identifier)$|[a-z](Id|ID)$|^(?i:id)[\W_]"
    r"|(?i:(case|user|patient|resp|respondent|subject|customer|record|person|sample|passenger)id)$"
)
# A quantity may have such a name too, so its values must agree.
LIKE_ID_NAME = re.compile(
    r"(?![abklm]id)[a-z]id|case|record|serial|seqn|mrn|.*(nr|num|number|nummer|numero|[\W_]no)\.?",
    re.IGNORECASE,
)
# Many rows are about one of these, and so will new rows be. It is a category, and not a subject.
THING_NAME = re.compile(
    r"(.*[\W_])?(product|sku|brand|street|road|city|town|job|occupation)"
    r"[\W_]?(name|(?P<code>id|code))?",
    re.IGNORECASE,
)
_PROPER_NAME = re.compile(r"(.*[\W_]|full|sur|first|last)?name|nom|nombre|nome", re.IGNORECASE)
COUNT_NAME = re.compile(r"freq(uency)?|counts?|n|num(ber)?|cases", re.IGNORECASE)
_FEW = 20  # different texts, of which each may well be a level
_EXPECTED_TIES = 8  # a measurement would hardly escape so many


def names_whom(name: str) -> bool:
    """Say whether a heading is that of an identifier or of people's names."""
    is_like_one = ID_NAME.search(name) or _PROPER_NAME.fullmatch(name)
    return bool(is_like_one) and not THING_NAME.fullmatch(name)


def _is_numbering(numbers: Array) -> bool:
    """Say whether whole numbers lie so close together that a measurement would often repeat."""
    distinct = np.unique(numbers)
    if len(distinct) < _FEW or np.abs(distinct).max() >= 2**53:
        return False
    steps = np.diff(distinct).astype(np.int64)
    # Uniform values with a median step of s, in their own unit, have about n / 3s ties.
    expected = len(numbers) / 3 / (np.median(steps) / np.gcd.reduce(steps))
    return bool(expected >= _EXPECTED_TIES and len(numbers) - len(distinct) <= expected / 20)


def why_useless(name: str, numbers: Array, *, is_first: bool, has_header: bool) -> str | None:
    """Judge a column of numbers, with NaN where one is missing, by its heading and its start."""
    is_named_index = has_header and (_INDEX_NAME.fullmatch(name.casefold()) if name else is_first)
    may_count = is_first and numbers[0] in (0, 1)
    if may_count and (np.diff(numbers) == 1).all():
        return "it is a row index"
    is_named_id = has_header and ID_NAME.search(name)
    may_be_id = has_header and LIKE_ID_NAME.fullmatch(name)
    if not (is_named_id or is_named_index or may_be_id):
        return None
    known = numbers[~np.isnan(numbers)]
    if (known % 1).any():
        return None
    n_distinct = len(np.unique(known))
    if n_distinct == len(numbers) and is_named_index:
        return "it is a row index"
    if (is_named_id and _tells_rows_apart(n_distinct, len(known))) or (
        may_be_id and n_distinct == len(known) >= _FEW
    ):
        return "it is an identifier"
    return None


def numbers_the_rows(numbers: Array) -> bool:
    """Say whether the column gives each row a serial number, whatever it is called."""
    head = numbers[: 50 * _FEW]
    head = head[~np.isnan(head)]
    if (head % 1).any() or len(np.unique(head)) < 0.95 * len(head):
        return False
    known = numbers[np.isfinite(numbers)]
    return not (known % 1).any() and _is_numbering(known)


def _tells_rows_apart(n_distinct: int, n_rows: int) -> bool:
    """Unlike the ids of a few shops or regions, which are levels."""
    return n_distinct == n_rows or n_distinct >= max(10, n_rows / 10)


def why_text_is_useless(name: str, codes: Array, *, by_name: bool) -> str | None:
    n_known = int(np.count_nonzero(codes >= 0))
    n_distinct = int(np.count_nonzero(np.bincount(codes[codes >= 0])))
    if n_distinct == n_known > len(codes) / 2:
        return "its text is unique to each row. If it is free text, name it in dataset.text"
    is_named_id = by_name and ID_NAME.search(name) and not THING_NAME.fullmatch(name)
    if is_named_id and _tells_rows_apart(n_distinct, n_known):
        return "it is an identifier"
    if n_distinct > max(_FEW, 0.9 * n_known):
        return "its text is nearly unique to each row. If it is free text, name it in dataset.text"
    return None


def names_the_groups(codes: Array, groups: Array) -> bool:
    """Say whether a text column is another name for the groups, as a patient's name is."""
    is_known = codes >= 0
    n_groups, n_texts = len(np.unique(groups[is_known])), len(np.unique(codes[is_known]))
    n_pairs = np.unique([codes[is_known], groups[is_known]], axis=1).shape[1]
    return n_texts >= max(10, 0.9 * n_groups) and n_pairs == n_groups
