"""Read dates and times as days since 1970.

A time is read as it is written: 09:00-07:00 is nine o'clock. Its zone is kept beside it, since
only the order in time needs that.
"""

import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from pandas.tseries.api import guess_datetime_format

from ornc_bench.common.arrays import Array

_ONE_DAY, _EPOCH = timedelta(days=1), datetime(1970, 1, 1)
_ROUNDING = 1e-6  # hours, by which a day's fraction may fall short of a full hour
_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?"
_ZONE_NAME = r"(?:utc|[a-z]{2,3}t)(?:[-+]\d{1,2}(?::\d\d)?)?"
_ZONE = rf"z|{_ZONE_NAME}|(?P<sign>[-+])(?P<hours>\d\d)(?::?(?P<minutes>\d\d))?"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
_EITHER_WAY = r"(?P<first>\d{1,2})[-/.] ?(?P<second>\d{1,2})[-/.] ?"
_WITH_A_NAME = rf"(?:[a-z]{{3,9}}, )?(?:{_DAY}[- ]?{_MONTH}|{_MONTH} {_DAY}),?[- ]?"
_DATE = re.compile(
    rf"(?P<month>\d{{4}}[-/](?:0[1-9]|1[0-2])|{_MONTH}[- ]\d{{4}})|(?P<clock>{_CLOCK})"
    rf"|(?:(?P<head>{_EITHER_WAY}|{_WITH_A_NAME})(?P<year>\d{{4}}|\d\d)"
    rf"|(?P<whole>\d{{4}}[-/.]\d{{1,2}}[-/.]\d{{1,2}}))"
    rf"(?:(?P<time>(?:t|,? +){_CLOCK})(?: ?(?:{_ZONE}))?)?",
    re.IGNORECASE,
)
_MONTH_NUMBER = "(?P<month>0?[1-9]|1[0-2])"
_MONTHS = (
    re.compile(rf"{_MONTH_NUMBER}[-/.](?P<year>(?:19|20)\d\d?)"),  # as a number, 10.2020 is 10.202
    re.compile(rf"(?P<year>(?:19|20)\d\d)\.{_MONTH_NUMBER}"),
)


class Dates(NamedTuple):
    days: Array  # NaN where a text is no date
    zone_offsets: Array  # in days, ahead of UTC
    could_swap: Array  # marks those whose day and month could swap, if nothing says which is first
    day_first: bool | None  # as the texts show it


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def as_days(cell: date | time | timedelta) -> float:
    """Convert one of Python's dates, times of day or durations."""
    if isinstance(cell, datetime):
        return (cell.replace(tzinfo=None) - _EPOCH) / _ONE_DAY
    if isinstance(cell, date):
        return (cell - _EPOCH.date()) / _ONE_DAY
    if isinstance(cell, time):
        return as_days(datetime.combine(_EPOCH, cell))
    return cell / _ONE_DAY


def days_since_1970(moments: Any) -> Array:
    """Convert pandas' timestamps, which have no zone."""
    return np.asarray((moments.to_numpy() - np.datetime64(0, "s")) / np.timedelta64(1, "D"))


def calendar_numbers(days: Array, part: str) -> Array:
    """Return each date's "month", "weekday" or "hour", counted from 0, or NaN for a gap."""
    if part == "hour":
        return np.asarray(np.floor(days % 1 * 24 + _ROUNDING) % 24)
    if part == "weekday":
        return np.asarray((np.floor(days) + 3) % 7)  # 1970 began on a Thursday
    whole_days = np.floor(np.nan_to_num(days)).astype("datetime64[D]")
    return np.where(np.isnan(days), np.nan, whole_days.astype("datetime64[M]").astype(int) % 12)


def months_as_days(texts: Sequence[str]) -> Array | None:
    """Return the first day of each month such as 03.2021, or None unless all texts are months."""
    for pattern in _MONTHS:
        if not texts or not all(map(pattern.fullmatch, texts)):
            continue
        found = [match for text in texts if (match := pattern.fullmatch(text))]
        if pattern is _MONTHS[1] and all(len(each["month"]) == 1 for each in found):
            continue  # 2021.5 is the middle of a year
        firsts = (date(int(each["year"].ljust(4, "0")), int(each["month"]), 1) for each in found)
        return np.array(list(map(as_days, firsts)))
    return None


def _without_zone(found: re.Match[str]) -> str:
    """Spell it with a date and a century. pandas' rule for that depends on the year it runs in."""
    if year := found["year"]:
        century = "" if len(year) == 4 else "20" if int(year) < 30 else "19"
        return f"{found['head']}{century}{year}{found['time'] or ''}"
    if found["clock"]:
        return f"1970-01-01 {found['clock']}"
    return found["month"] or f"{found['whole']}{found['time'] or ''}"


def _by_pandas(texts: dict[int, str], days: Array, *, day_first: bool) -> None:
    """Parse the texts into their places in `days`."""
    left = pd.Series(texts, dtype=object)
    with warnings.catch_warnings(action="ignore"):
        usual = guess_datetime_format(left.iloc[0], dayfirst=day_first)
        for form in filter(None, [usual, "mixed"]):  # the second is slow, and takes what is left
            moments = pd.to_datetime(left, format=form, dayfirst=day_first, errors="coerce")
            days[left.index] = days_since_1970(moments)
            left = left[moments.isna()]


def read_dates(texts: Sequence[str], day_first: bool | None) -> Dates:
    """Read the texts. With no `day_first`, the order is the one that most of them demand."""
    days, offsets = np.full(len(texts), np.nan), np.zeros(len(texts))
    first, second = np.zeros((2, len(texts)), dtype=int)
    one_way, either_way = dict[int, str](), dict[int, str]()
    for place, found in enumerate(map(_DATE.fullmatch, texts)):
        if found is None:
            continue
        if found["sign"]:
            hours = int(found["hours"]) + int(found["minutes"] or 0) / 60
            offsets[place] = hours / (24 if found["sign"] == "+" else -24)
        if found["first"]:
            first[place], second[place] = int(found["first"]), int(found["second"])
            either_way[place] = _without_zone(found)
            continue
        with suppress(ValueError):
            days[place] = as_days(datetime.fromisoformat(_without_zone(found)))
            continue
        one_way[place] = _without_zone(found)
    n_first, n_second = np.count_nonzero(first > 12), np.count_nonzero(second > 12)
    shown = bool(n_first > n_second) if n_first or n_second else None
    could_swap = (first != second) & (day_first is None and shown is None)
    day_first = bool(shown if day_first is None else day_first)
    for left, is_day_first in ((one_way, False), (either_way, day_first)):
        if left:
            _by_pandas(left, days, day_first=is_day_first)
    days[(second if day_first else first) > 12] = np.nan  # pandas would swap these in silence
    return Dates(days, offsets, could_swap, shown)


def were_swapped(typed_days: Array, texts: Sequence[str]) -> bool:
    """Say whether a spreadsheet in another locale typed 1/2 wrongly, and left 13/2 as text."""
    typed = pd.to_datetime(typed_days[~np.isnan(typed_days)], unit="D")
    has_text = any(re.match(_EITHER_WAY, text) for text in texts)
    return bool(has_text and len(typed) > 2 and (typed.day <= 12).all())


def could_start_with_year(texts: Sequence[str]) -> bool:
    """Say whether the first part of dates such as 21/01/07 takes far fewer values than the last."""
    pattern = re.compile(r"\d\d[-/.]\d\d[-/.]([0-2]\d|3[01])(\D|$)")
    if not all(map(pattern.match, texts)):
        return False
    return len({text[6:8] for text in texts}) > max(8, 2 * len({text[:2] for text in texts}))
