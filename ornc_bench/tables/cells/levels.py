"""Decide which texts are the same level of a category, by one rule for training and new rows.

`guessing.py` and `target.py` merge spellings into levels with `group_spellings`. `parsing.py` and
`classes.py` then match cells to those levels with `find_levels`.

Case, extra spaces and stray signs do not matter, so "Drug", "drug " and "drug." are one level,
unless the format or `dataset.categorical` declares the levels. Signs that can carry a meaning do
matter, as in "A+", "A*", "C#" and "<5".
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from ornc_bench.common.text import folded, tidied
from ornc_bench.tables.cells.numbers import in_single_precision, plain_numbers
from ornc_bench.tables.columns import UNTICKED

_QUOTES = "'\"`\u2018\u2019\u201c\u201d"
# Punctuation at either end of a level. The quote of 5' and the star of A* are no stray signs.
_STRAY_SIGNS = re.compile(
    rf"^[,;:{_QUOTES} ]+|(?:[.,;:!?\u3002\u3001 ]|(?<!\d)[{_QUOTES}]|(?<=\w\w)\*)+$"
)
# The lower-case spellings of "no" (0) and of "yes" (1).
YES_OR_NO = {
    **dict.fromkeys(("0", "0.0", "false", "no", "falsch", "nein", "faux", "non", "falso"), 0),
    **dict.fromkeys(("1", "1.0", "true", "yes", "wahr", "ja", "vrai", "oui", "verdadero"), 1),
}


def level_key(text: str) -> str:
    """Return the form in which levels are compared, with no case, extra spaces or stray signs.

    So " Drug." becomes "drug". A text of nothing but stray signs keeps them.
    """
    key = folded(text)
    is_bare = key[:1].isalnum() and key[-1:].isalnum()
    return key if is_bare else _STRAY_SIGNS.sub("", key) or key


def group_spellings(
    texts: Sequence[str], sizes: Sequence[int], *, are_declared: bool = False
) -> list[list[str]]:
    """Group the texts that spell the same level. Return one list of spellings for each level.

    The levels are sorted, and each has its commonest spelling first, by the row counts in `sizes`.
    If the levels `are_declared`, texts merge only if they differ in spaces or Unicode form alone.
    """
    groups = defaultdict(list)
    for _, text in sorted(zip(sizes, texts, strict=True), key=lambda pair: -pair[0]):
        groups[(folded(text), tidied(text)) if are_declared else (level_key(text), "")].append(text)
    return [groups[key] for key in sorted(groups)]


def label_codes(levels: Sequence[str], value_labels: Mapping[float, str]) -> tuple[float, ...]:
    """Return the numeric code of each level, or () unless every level has one.

    `value_labels` maps codes to labels, as Stata and SPSS files do.
    """
    code_of = {tidied(label): code for code, label in value_labels.items()}
    codes = (
        tuple(code_of[name] for name in map(tidied, levels) if name in code_of) if code_of else ()
    )
    return codes if len(codes) == len(levels) else ()


def find_levels(
    texts: Sequence[str],
    levels: Sequence[Sequence[str]],
    codes: Sequence[float] = (),
    value_labels: Mapping[float, str] | None = None,
    mark: str = "point",
) -> list[int]:
    """Return the index of the level that each text spells, or -1 if it spells none.

    Each of the `levels` is a list of spellings. A text is compared with them in ever looser forms,
    and the first form in which it fits exactly one level decides:

    1. as it is, then with no extra spaces, then with no case, then with no stray signs;
    2. as a number, so that "2.0" finds "2", also if a file has rounded it to single precision;
    3. as a number among the levels' `codes`, so that "1" finds the level whose code is 1;
    4. as a yes or a no, so that "TRUE" finds "yes", if every level is a yes or a no, or if the
       levels are those of a checkbox.

    `value_labels` are those of the texts' own file: a text that is such a label has its code as its
    number. `mark` is the decimal mark, "point" or "comma", for texts that do not show theirs.
    """
    names = [name for level in levels for name in level]
    places = [place for place, level in enumerate(levels) for _ in level]
    exact = dict(zip(names, places, strict=True))
    if not (left := [text for text in texts if text not in exact]) or not names:
        return [exact.get(text, -1) for text in texts]
    code_of = {label: code for code, label in (value_labels or {}).items()}

    def each(form: Callable[[str], Any]) -> Callable[[list[str]], Any]:
        return lambda some: list(map(form, some))

    def numbers(some: list[str]) -> list[float]:
        """Return each text's code if it is a value label, or else its number, or else NaN."""
        return list(map(code_of.get, some, plain_numbers(some, mark)))

    def answers(some: list[str]) -> list[Any]:
        """Return 1 for a yes, 0 for a no, or NaN. The levels count only if all are answers."""
        if names[0] == UNTICKED and some is names:
            return [0, 1]
        found = [YES_OR_NO.get(folded(text), np.nan) for text in some]
        return [np.nan] * len(some) if some is names and np.isnan(found).any() else found

    forms: list[tuple[Callable[[list[str]], Any], Callable[[list[str]], Any]]] = [
        *((each(form), each(form)) for form in (tidied, folded, level_key)),
        (numbers, plain_numbers),
        (numbers, lambda some: in_single_precision(plain_numbers(some))),
        (numbers, lambda _: codes if len(codes) == len(names) else ()),
        (answers, answers),
    ]
    found = {text: exact.get(text, -1) for text in texts}
    for of_texts, of_names in forms:
        if not left:
            break
        place_of: dict[Any, int] = {}
        for key, place in zip(of_names(names), places, strict=False):
            if key == key:  # NaN is no number
                place_of[key] = place if place_of.get(key, place) == place else -1
        if place_of:
            found |= {
                text: place_of.get(k, -1) for text, k in zip(left, of_texts(left), strict=True)
            }
            left = [text for text in left if found[text] < 0]
    return [found[text] for text in texts]
