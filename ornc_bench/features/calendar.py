"""Turn dates, which are held as days since 1970, into categories: the month, weekday and hour.

`expanding.py` adds these to a table as features, and `models/effects.py` uses them to explain a
model.
"""

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.tables.cells.dates import calendar_numbers

# Each part of a date, with the names of its levels in order.
PARTS = {
    "month": ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"),
    "weekday": ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"),
    "hour": tuple(f"{hour:02d}:00" for hour in range(24)),
}
_TYPES = {part: pd.CategoricalDtype(names) for part, names in PARTS.items()}


def calendar_levels(days: Array, part: str) -> pd.Categorical:
    """Return each date's "month", "weekday" or "hour" by name, such as "Jan". NaN stays missing."""
    codes = np.nan_to_num(calendar_numbers(days, part), nan=-1).astype(int)
    return pd.Categorical.from_codes(codes, dtype=_TYPES[part])
