"""Levels that stand for bands of numbers, such as "<18", "18-24" and "65+"."""

import math
import re
from collections.abc import Sequence

_AMOUNT = r"[$€£]?(-?\d+(?:,\d{3})*(?:\.\d+)?) ?[k%]?"
_UNIT = r"[a-z )\]]*"
_BELOW = re.compile(rf"(?:<=?|≤|under|below|less than|up to) ?{_AMOUNT}{_UNIT}")
_ABOVE = re.compile(
    rf"(?:(?:>=?|≥|over|above|more than) ?{_AMOUNT}|{_AMOUNT} ?(?:\+|or more|and over)){_UNIT}"
)
_BETWEEN = re.compile(rf"[(\[]?{_AMOUNT} ?(?:[-\u2013]|to|, ) ?{_AMOUNT}{_UNIT}")
_NUMBER = re.compile(_AMOUNT)


def _ends(name: str) -> tuple[float, float] | None:
    for pattern in (_BELOW, _ABOVE, _BETWEEN, _NUMBER):
        if found := pattern.fullmatch(name.casefold()):
            numbers = [float(each.replace(",", "")) for each in found.groups() if each]
            low, high = numbers[0], numbers[-1]
            return -math.inf if pattern is _BELOW else low, math.inf if pattern is _ABOVE else high
    return None


def is_band(name: str) -> bool:
    return (ends := _ends(name)) is not None and ends[0] < ends[1]


def order_of_bands(names: Sequence[str]) -> list[str] | None:
    """Sort bands and any single numbers between them. Return None for other or overlapping ones."""
    if not any(map(is_band, names[:100])):
        return None
    known = {name: ends for name in names if (ends := _ends(name))}
    in_order = sorted(known, key=known.__getitem__)
    all_ends = [end for name in in_order for end in known[name]]
    return in_order if len(known) == len(names) and all_ends == sorted(all_ends) else None
