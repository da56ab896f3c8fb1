"""Convert dates and times to days since 1970, with the time of day as the fraction.

`guessing.py` calls this to recognise a column of dates, `parsing.py` to convert its texts, and the
readers in `formats/` to convert cells that the file has typed.

A time is read as it is written: 09:00-07:00 is nine o'clock. Its zone's offset is kept beside it,
since only sorting the rows in time needs that.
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

_ONE_DAY = timedelta(days=1)
_EPOCH = datetime(1970, 1, 1)  # day 0
_ROUNDING = 1e-6  # hours, by which a day's fraction may fall short of a full hour
_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?"
_OFFSET = r"(?P<sign>[-+])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?"
_ZONE = rf"z|(?:utc|[a-z]{{2,3}}t)?(?:{_OFFSET})?"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
# The start of a date such as 1/2/2024, in which either number may be the day.
_EITHER_WAY = r"(?P<first>\d{1,2})[-/.] ?(?P<second>\d{1,2})[-/.] ?"
# The start of a date that names its month, such as "3 Jan 2024" or "Monday, May 6th, 2024".
_WITH_A_NAME = rf"(?:[a-z]{{3,9}}, )?(?:{_DAY}[- ]?{_MONTH}|{_MONTH} {_DAY}),?[- ]?"
# A month, a time of day, or a date with its year last or first and perhaps a time and a zone.
_DATE = re.compile(
    rf"(?P<month>\d{{4}}[-/](?:0[1-9]|1[0-2])|{_MONTH}[- ]\d{{4}})|(?P<clock>{_CLOCK})"
    rf"|(?:(?P<head>{_EITHER_WAY}|{_WITH_A_NAME})(?P<year>\d{{4}}|\d\d)"
    rf"|(?P<whole>\d{{4}}[-/.]\d{{1,2}}[-/.]\d{{1,2}}))"
    rf"(?:(?P<time>(?:t|,? +){_CLOCK})(?: ?(?:{_ZONE}))?)?",
    re.IGNORECASE,
)
_MONTH_NUMBER = "(?P<month>0?[1-9]|1[0-2])"
# Months in digits, with the year last (03.2021) or first (2021.03).
_MONTHS = (
    re.compile(rf"{_MONTH_NUMBER}[-/.](?P<year>(?:19|20)\d\d?)"),  # as a number, 10.2020 is 10.202
    re.compile(rf"(?P<year>(?:19|20)\d\d)\.{_MONTH_NUMBER}"),
)


class Dates(NamedTuple):
    """The result of `read_dates`. Each array has one entry for each text."""

    days: Array  # NaN where a text is no date
    zone_offsets: Array  # in days, ahead of UTC. 0 for a zone that is only named, as EST is
    could_swap: Array  # marks dates such as 1/2/2024, if nothing says whether the day is first
    day_first: bool | None  # the order that the texts themselves show, or None if they show none


def is_date(cell: str) -> bool:
    """Say whether a cell has the form of a date, a month or a time of day, even an invalid one."""
    return bool(_DATE.fullmatch(cell))


def as_days(cell: date | time | timedelta) -> float:
    """Convert one of Python's dates, times of day or durations to a number of days.

    A date counts from 1 January 1970, and its zone is ignored. A time of day becomes a fraction, so
    noon is 0.5. A duration becomes its length.
    """
    if isinstance(cell, datetime):
        return (cell.replace(tzinfo=None) - _EPOCH) / _ONE_DAY
    if isinstance(cell, date):
        return (cell - _EPOCH.date()) / _ONE_DAY
    if isinstance(cell, time):
        return as_days(datetime.combine(_EPOCH, cell))
    return cell / _ONE_DAY


def days_since_1970(moments: Any) -> Array:
    """Convert a pandas Series or Index of timestamps with no zone to days. NaT becomes NaN."""
    return np.asarray((moments.to_numpy() - np.datetime64(0, "s")) / np.timedelta64(1, "D"))


def calendar_numbers(days: Array, part: str) -> Array:
    """Return each date's "month", "weekday" or "hour", as `part` asks, or NaN for a gap.

    `days` count from 1970. The results count from 0, which is January, Monday or midnight.
    """
    if part == "hour":
        return np.asarray(np.floor(days % 1 * 24 + _ROUNDING) % 24)
    if part == "weekday":
        return np.asarray((np.floor(days) + 3) % 7)  # 1970 began on a Thursday
    whole_days = np.floor(np.nan_to_num(days)).astype("datetime64[D]")
    return np.where(np.isnan(days), np.nan, whole_days.astype("datetime64[M]").astype(int) % 12)


def months_as_days(texts: Sequence[str]) -> Array | None:
    """Convert months such as 03.2021 or 2021.03 to their first days, in days since 1970.

    Return None unless there are texts, and all are months in the same one of these two forms.
    """
    for pattern in _MONTHS:
        if not texts or not all(map(pattern.fullmatch, texts)):
            continue
        found = [match for text in texts if (match := pattern.fullmatch(text))]
        if pattern is _MONTHS[1] and all(len(each["month"]) == 1 for each in found):
            continue  # 2021.5 is the middle of a year
        firsts = (date(int(each["year"].ljust(4, "0")), int(each["month"]), 1) for each in found)
        return np.array(list(map(as_days, firsts)))
    return None


def _spell_without_zone(found: re.Match[str]) -> str:
    """Spell a match of `_DATE` for a parser: with no zone, and with a year of four digits.

    The years 00 to 29 become 2000 to 2029, and 30 to 99 become 1930 to 1999. pandas' own rule would
    depend on the year in which it runs. A time with no date gets the date 1970-01-01.
    """
    if year := found["year"]:
        century = "" if len(year) == 4 else "20" if int(year) < 30 else "19"
        return f"{found['head']}{century}{year}{found['time'] or ''}"
    if found["clock"]:
        return f"1970-01-01 {found['clock']}"
    return found["month"] or f"{found['whole']}{found['time'] or ''}"


def _parse_with_pandas(texts: dict[int, str], days: Array, *, day_first: bool) -> None:
    """Parse each text into `days`, at the index that is its key. An invalid date becomes NaN."""
    left = pd.Series(texts, dtype=object)
    with warnings.catch_warnings(action="ignore"):
        usual = guess_datetime_format(left.iloc[0], dayfirst=day_first)
        for form in filter(None, [usual, "mixed"]):  # the second is slow, and takes what is left
            moments = pd.to_datetime(left, format=form, dayfirst=day_first, errors="coerce")
            days[left.index] = days_since_1970(moments)
            left = left[moments.isna()]


def read_dates(texts: Sequence[str], day_first: bool | None) -> Dates:
    """Convert texts to days since 1970, with NaN for any that is no valid date.

    `day_first` says how to read 1/2/2024. If it is None, the texts vote: 13/2/2024 counts for the
    day first and 2/13/2024 for the month first, which also wins a tie. A date that is valid only in
    the other order becomes NaN.
    """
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
            either_way[place] = _spell_without_zone(found)
            continue
        with suppress(ValueError):
            days[place] = as_days(datetime.fromisoformat(_spell_without_zone(found)))
            continue
        one_way[place] = _spell_without_zone(found)
    n_first, n_second = np.count_nonzero(first > 12), np.count_nonzero(second > 12)
    shown = bool(n_first > n_second) if n_first or n_second else None
    could_swap = (first != second) & (day_first is None and shown is None)
    day_first = bool(shown if day_first is None else day_first)
    for left, is_day_first in ((one_way, False), (either_way, day_first)):
        if left:
            _parse_with_pandas(left, days, day_first=is_day_first)
    days[(second if day_first else first) > 12] = np.nan  # pandas would swap these in silence
    return Dates(days, offsets, could_swap, shown)


def were_swapped(typed_days: Array, texts: Sequence[str]) -> bool:
    """Say whether a spreadsheet seems to have swapped day and month in a column of dates.

    A spreadsheet that expects the month first converts 1/2/2024 to the wrong date, and leaves
    13/2/2024 as text. So the sign is a column with such `texts`, beside three or more converted
    dates (`typed_days`) that all fall on the 12th of a month or earlier.
    """
    typed = pd.to_datetime(typed_days[~np.isnan(typed_days)], unit="D")
    has_text = any(re.match(_EITHER_WAY, text) for text in texts)
    return bool(has_text and len(typed) > 2 and (typed.day <= 12).all())


def could_start_with_year(texts: Sequence[str]) -> bool:
    """Say whether dates such as 21/01/07 may have the year first and the day last.

    That is so if every last part could be a day, and those parts take more than 8 different values,
    and more than twice as many as the first parts do.
    """
    pattern = re.compile(r"\d\d[-/.]\d\d[-/.]([0-2]\d|3[01])(\D|$)")
    if not all(map(pattern.match, texts)):
        return False
    return len({text[6:8] for text in texts}) > max(8, 2 * len({text[:2] for text in texts}))
