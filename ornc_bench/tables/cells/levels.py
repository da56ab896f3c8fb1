"""The one rule for which texts are the same level, in training rows and in new ones.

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
_STRAY_SIGNS = re.compile(
    rf"^[,;:{_QUOTES} ]+|(?:[.,;:!?\u3002\u3001 ]|(?<!\d)[{_QUOTES}]|(?<=\w\w)\*)+$"
)
YES_OR_NO = {
    **dict.fromkeys(("0", "0.0", "false", "no", "falsch", "nein", "faux", "non", "falso"), 0),
    **dict.fromkeys(("1", "1.0", "true", "yes", "wahr", "ja", "vrai", "oui", "verdadero"), 1),
}


def level_key(text: str) -> str:
    """Return the form in which levels are compared."""
    key = folded(text)
    is_bare = key[:1].isalnum() and key[-1:].isalnum()
    return key if is_bare else _STRAY_SIGNS.sub("", key) or key


def group_spellings(
    texts: Sequence[str], sizes: Sequence[int], *, are_declared: bool = False
) -> list[list[str]]:
    """Group the texts into sorted levels, each with its commonest spelling first."""
    groups = defaultdict(list)
    for _, text in sorted(zip(sizes, texts, strict=True), key=lambda pair: -pair[0]):
        groups[(folded(text), tidied(text)) if are_declared else (level_key(text), "")].append(text)
    return [groups[key] for key in sorted(groups)]


def label_codes(levels: Sequence[str], value_labels: Mapping[float, str]) -> tuple[float, ...]:
    """Return each level's number if all are value labels, and otherwise none."""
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
    """Return each text's place among the levels, or -1. A level may have several spellings.

    The texts are compared in ever looser forms, and the first that fits just one level counts: as
    they are, with no case, with no stray signs, as numbers, as the `codes` of the levels, and as a
    yes or a no. With `value_labels`, a text's number is the code that it labels.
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
        return list(map(code_of.get, some, plain_numbers(some, mark)))

    def answers(some: list[str]) -> list[Any]:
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
