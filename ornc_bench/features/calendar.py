"""The month, the weekday and the hour of dates, which are held as days since 1970."""

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array

PARTS = {
    "month": ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"),
    "weekday": ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"),
    "hour": tuple(f"{hour:02d}:00" for hour in range(24)),
}
_TYPES = {part: pd.CategoricalDtype(names) for part, names in PARTS.items()}
_ROUNDING = 1e-6  # hours, by which a day's fraction may fall short of a full hour


def calendar_numbers(days: Array, part: str) -> Array:
    """Return each date's place among the part's names, or NaN for a gap."""
    if part == "hour":
        return np.asarray(np.floor(days % 1 * 24 + _ROUNDING) % 24)
    if part == "weekday":
        return np.asarray((np.floor(days) + 3) % 7)  # 1970 began on a Thursday
    whole_days = np.floor(np.nan_to_num(days)).astype("datetime64[D]")
    return np.where(np.isnan(days), np.nan, whole_days.astype("datetime64[M]").astype(int) % 12)


def calendar_levels(days: Array, part: str) -> pd.Categorical:
    codes = np.nan_to_num(calendar_numbers(days, part), nan=-1).astype(int)
    return pd.Categorical.from_codes(codes, dtype=_TYPES[part])
