"""Find the order that labels spell out, by one rule for classes, features and a formula's terms.

The rule goes by the numbers in the labels, and so needs no word of any language. These are scales:

    Month 6, Month 12, Month 20              the same words around each number
    under 18, 18-24, 25 to 64, 65 or more    only the lowest and the highest have further words
    1 - poor, 2 - fair, 3 - good             any words, after numbers that count up

"6 months, 1 year" is no scale, since the units differ, and neither is "1-0, 2-1, 0-3".
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ornc_bench.tables.columns import MAX_LEVELS, MOST_STEPS

_NUMBER = re.compile(r"(?:(?<![^ (\[<>=≤≥])-)?(?:\d+(?:[.,]\d+)*(?:e[-+]\d+)?|\binf\b)")
_INTERVAL = re.compile(r"[(\[]([^,]*|.*), ?(?<=, )(.*)[)\]]|[(\[]([^,]*),([^,]*)[)\]]")  # (5,10]
# A point or comma that separates thousands: one before exactly three digits, but not in 0.125.
_THOUSANDS = re.compile(r"(?<=\d)(?<!^0)[.,](?=\d{3}(?!\d))")
_STEM = 3  # words are compared by so many letters, so that "year" and "years" are one word


class _Label(NamedTuple):
    """A label, split into its numbers and its words. With one number, `low` equals `high`."""

    low: float
    high: float
    side: int  # -1 for "<5", and 1 for ">5" or "5+"
    words: list[str]  # before and after the numbers
    name: str


def _parse_label(name: str) -> _Label | None:
    """Split a label into its numbers and words. Return None unless it has one or two numbers."""
    text = name.casefold()
    if interval := _INTERVAL.fullmatch(text):
        text = " to ".join(filter(None, interval.groups()))
    if not 1 <= len(found := list(_NUMBER.finditer(text))) <= 2:
        return None
    try:
        numbers = [float(_THOUSANDS.sub("", each[0]).replace(",", ".")) for each in found]
    except ValueError:  # such as 1.2.3
        return None
    side = bool(re.search(r"[>≥]|\d\w* ?\+", text)) - bool(re.search("[<≤]", text))
    words = re.findall(r"[^\W\d_]+", f"{text[: found[0].start()]} {text[found[-1].end() :]}")
    return _Label(numbers[0], numbers[-1], side, words, name)


def _sort_labels(labels: list[_Label]) -> list[_Label]:
    """Sort labels by their numbers, lowest first.

    Signs order equal numbers, as in "<5", "5", ">5". If those agree too, the one with more words
    lies further out. So "under 5 years" precedes "5 years" if 5 is the lowest number, and otherwise
    "over 5 years" follows it.
    """
    lowest = min(each.low for each in labels)
    return sorted(
        labels, key=lambda e: (e.low, e.high, e.side, len(e.words) * (-1 if e.low == lowest else 1))
    )


def _share_their_unit(labels: list[_Label]) -> bool:
    """Say whether sorted labels all have the same words, such as "years", around their numbers.

    The first and the last may have further words, as "under 18 years" does. The first may also have
    no word at all, as in "0, 1 year, 2 years".
    """
    unit = min((each.words for each in labels[1:-1] or labels), key=len)
    stems = [word[:_STEM] for word in unit]
    return all(
        all(
            any(stem in (word[: len(stem)], word[-len(stem) :]) for word in each.words)
            for stem in stems
        )
        and (len(each.words) == len(unit) or place in (0, len(labels) - 1))
        for place, each in enumerate(labels)
        if place or each.words
    )


def rising_order(names: Sequence[str]) -> list[str] | None:
    """Sort the names by the numbers in them, or return None if those give them no order.

    There must be two or more names, each with one or two numbers, and their ranges must not overlap
    except at their ends. They must also share their words, or start with numbers that count up by
    one. The module's docstring has examples.
    """
    labels = []
    for name in names:
        if (label := _parse_label(name)) is None:
            return None
        labels.append(label)
    if len(labels) < 2:
        return None
    labels = _sort_labels(labels)
    ends = [end for each in labels for end in (each.low, each.high)]
    do_differ = len({(e.low, e.high, e.side, len(e.words)) for e in labels}) == len(labels)
    count_up = all(
        e.low == e.high == ends[0] + n and e.name[0].isdigit() for n, e in enumerate(labels)
    )
    is_scale = ends == sorted(ends) and do_differ and (count_up or _share_their_unit(labels))
    return [each.name for each in labels] if is_scale and ends[0] < ends[-1] else None


def scale_of(names: Sequence[str]) -> list[str] | None:
    """Return the names in rising order if they are a scale, and otherwise None.

    This is stricter than `rising_order`, since numbered things such as "site 1" to "site 40" are no
    scale, and neither are bare numbers that were saved as text. So more than `MOST_STEPS` names
    must be bands, such as "18-24", or have an open end, such as "65 or more". More than
    `MAX_LEVELS` are never a scale.
    """
    if len(names) > MAX_LEVELS or all(map(_NUMBER.fullmatch, names)):
        return None
    if not (order := rising_order(names)) or len(order) <= MOST_STEPS:
        return order
    labels = [label for name in order if (label := _parse_label(name))]
    has_bands = any(each.low < each.high or each.side for each in labels)
    is_open_ended = len({len(each.words) for each in labels}) > 1
    return order if is_open_ended or (has_bands and order[1][0] in "0123456789([$€£") else None
