"""Read dates and times as days since 1970."""

import re
import warnings
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from pandas.tseries.api import guess_datetime_format

from ornc_bench.common.arrays import Array
from ornc_bench.tables.sheet import TextArray, as_mask

_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?"
_ZONE_NAME = r"(?:utc|[a-z]{2,3}t)(?:[-+]\d{1,2}(?::\d\d)?)?"  # left out, so the time is local
_TIME = rf"(?:(?:t|,? +){_CLOCK}(?: ?(?:z|{_ZONE_NAME}|[-+]\d\d(?::?\d\d)?))?)?"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?"
_YEAR, _DAY = r"(?:\d{4}|\d\d)", r"\d{1,2}(?:st|nd|rd|th|\.)?"
_EITHER_WAY = rf"(?P<first>\d{{1,2}})[-/.] ?(?P<second>\d{{1,2}})[-/.] ?{_YEAR}{_TIME}"
_ONE_WAY = "|".join(
    [
        rf"\d{{4}}[-/.]\d{{1,2}}[-/.]\d{{1,2}}{_TIME}",
        r"\d{4}[-/](?:0[1-9]|1[0-2])",
        rf"(?:[a-z]{{3,9}}, )?(?:{_DAY}[- ]?{_MONTH}|{_MONTH} {_DAY}),?[- ]?{_YEAR}{_TIME}",
        rf"{_MONTH}[- ]\d{{4}}",
    ]
)
_MONTH_NUMBER = "(?P<month>0?[1-9]|1[0-2])"
# As a number, 10.2020 has lost its last zero.
_MONTH_FIRST = rf"^{_MONTH_NUMBER}[-/.](?P<year>(?:19|20)\d\d?)$"
_YEAR_FIRST = rf"^(?P<year>(?:19|20)\d\d)\.{_MONTH_NUMBER}$"
_ANY = f"(?i)^(?:{_EITHER_WAY}|{_ONE_WAY}|{_CLOCK})$"


class Dates(NamedTuple):
    days: Array  # NaN where a cell is no date
    could_swap: Array  # the rows whose day and month could swap, if nothing says which is first
    day_first: bool | None  # as the cells show it


def is_date(cell: str) -> bool:
    return bool(re.match(_ANY, cell))


def share_of_dates(cells: TextArray) -> float:
    return float(pc.mean(pc.match_substring_regex(cells, _ANY)).as_py() or 0)


def days_since_1970(moments: Any) -> Array:
    """Of pandas' timestamps. One with no time zone counts as UTC."""
    index = pd.DatetimeIndex(moments)
    naive = index if index.tz is None else index.tz_convert(None)
    return np.asarray((naive.to_numpy() - np.datetime64(0, "s")) / np.timedelta64(1, "D"))


def months_as_days(cells: TextArray) -> Array | None:
    """Return the first day of each month such as 03.2021, or None unless all cells are months."""
    for pattern in (_MONTH_FIRST, _YEAR_FIRST):
        parts = pc.extract_regex(cells, pattern)
        if parts.null_count > cells.null_count:
            continue
        months, years = (pc.struct_field(parts, name) for name in ("month", "year"))
        if pattern == _YEAR_FIRST and pc.max(pc.utf8_length(months)).as_py() != 2:
            continue  # 2021.5 is the middle of a year
        years, months = (
            pc.cast(each, "float64").to_numpy(zero_copy_only=False)
            for each in (pc.utf8_rpad(years, 4, "0"), months)
        )
        count = np.nan_to_num(12 * (years - 1970) + months - 1).astype(np.int64)
        days = count.astype("datetime64[M]").astype("datetime64[D]").astype(float)
        return np.where(np.isnan(years), np.nan, days)
    return None


def _tidied(text: str) -> str:
    """With a century as spreadsheets give it; pandas' rule depends on the year in which it runs."""
    text = re.sub(rf"(?i)({_CLOCK}) ?{_ZONE_NAME}$", r"\1", text)
    short = re.match(rf"(?i)(?!\d{{4}})([^:]*?[-/. a-z])(\d\d)({_TIME})$", text)
    if short is None:
        return text
    return f"{short[1]}{'20' if int(short[2]) < 30 else '19'}{short[2]}{short[3]}"


def _parsed(cells: TextArray, pattern: str, *, day_first: bool, date: str = "") -> Array:
    """The cells that fit the pattern, after `date`."""
    days, fits = (
        np.full(len(cells), np.nan),
        as_mask(pc.match_substring_regex(cells, f"(?i)^({pattern})$")),
    )
    texts = date + pd.Series(cells.filter(fits).to_pylist(), np.flatnonzero(fits), dtype=object)
    texts = texts.map(_tidied)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        usual = guess_datetime_format(texts.iloc[0], dayfirst=day_first) if len(texts) else None
        for form in filter(None, [usual, "mixed"]):  # the second is slow, and takes what is left
            moments = pd.to_datetime(
                texts, format=form, dayfirst=day_first, utc=True, errors="coerce"
            )
            days[texts.index] = days_since_1970(moments)
            texts = texts[moments.isna()]
    return days


def read_dates(cells: TextArray, day_first: bool | None) -> Dates:
    encoded = pc.dictionary_encode(cells)
    distinct, rows = encoded.dictionary, encoded.indices.fill_null(-1).to_numpy()
    first, second = (
        pc.cast(part, "int64").fill_null(0).to_numpy()
        for part in pc.extract_regex(distinct, f"(?i)^{_EITHER_WAY}$").flatten()
    )
    n_first, n_second = np.count_nonzero(first > 12), np.count_nonzero(second > 12)
    shown = bool(n_first > n_second) if n_first or n_second else None
    is_open = (first != second) & (day_first is None and shown is None)
    day_first = bool(shown if day_first is None else day_first)
    either_way = _parsed(distinct, _EITHER_WAY, day_first=day_first)
    either_way[(second if day_first else first) > 12] = np.nan  # pandas would swap these in silence
    one_way = _parsed(distinct, _ONE_WAY, day_first=False)
    clock = _parsed(distinct, _CLOCK, day_first=False, date="1970-01-01 ")
    days = np.fmax.reduce([either_way, one_way, clock])
    could_swap = np.flatnonzero(np.append(is_open, False)[rows])
    return Dates(np.append(days, np.nan)[rows], could_swap, shown)


def were_swapped(typed_days: Array, cells: TextArray) -> bool:
    """A spreadsheet in another locale types 1/2 the wrong way round, and leaves 13/2 as text."""
    typed = pd.to_datetime(typed_days[~np.isnan(typed_days)], unit="D")
    has_text = pc.any(pc.match_substring_regex(cells, f"(?i)^{_EITHER_WAY}$")).as_py()
    return bool(has_text and len(typed) > 2 and (typed.day <= 12).all())


def are_labels(cells: TextArray) -> bool:
    """Seasons such as 2012-13, or a few versions such as 4.1.12, which only look like dates."""
    distinct = cells.drop_null().unique()
    has_season = pc.any(pc.match_substring_regex(distinct, r"^\d{4}[-/](00|1[3-9]|[2-9]\d)$"))
    are_versions = pc.all(pc.match_substring_regex(distinct, r"^\d\.\d{1,2}\.\d{1,2}$"))
    return bool(has_season.as_py() or (are_versions.as_py() and 2 * len(distinct) < len(cells)))


def could_start_with_year(cells: TextArray) -> bool:
    """In 21/01/07, the part that takes far fewer values is likelier to be the year."""
    pattern = r"^(?P<first>\d\d)[-/.]\d\d[-/.](?P<last>[0-2]\d|3[01])(?:\D|$)"
    parts = pc.extract_regex(cells.drop_null().unique(), pattern)
    n_first, n_last = (pc.count_distinct(part).as_py() for part in parts.flatten())
    return bool(not parts.null_count and n_last > max(8, 2 * n_first))
