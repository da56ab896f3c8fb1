"""Lay one of the user's columns along a panel's horizontal axis."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.report.text import shorten
from ornc_bench.tables.columns import Column

_LETTERS_ACROSS = 72  # a figure of two panels or more


def _name_axis(ax: Any, column: Column) -> None:
    ax.set_xlabel(shorten(column.name, 40) + (f" ({column.unit})" if column.unit else ""))


def lay_out_levels(ax: Any, column: Column, levels: Sequence[str]) -> Array:
    """Give each level a tick, and return the ticks' places."""
    _name_axis(ax, column)
    names, places = [shorten(level, 16) for level in levels], np.arange(len(levels))
    room = _LETTERS_ACROSS / max(ax.get_gridspec().ncols, 2)
    is_crowded = len(names) * max(map(len, names)) > room
    ax.set_xticks(places, names, **({"rotation": 35, "ha": "right"} if is_crowded else {}))
    return places


def lay_out_numbers(ax: Any, column: Column, ascending: Sequence[float]) -> Any:
    """Return the values as they are to be drawn: as hours, as dates, or as they are."""
    _name_axis(ax, column)
    values = np.array(ascending)
    if column.is_time_of_day:
        ax.set_xlabel(f"{shorten(column.name, 34)} (hour)")
        return 24 * values
    if column.kind == "date":
        ax.tick_params("x", labelrotation=90)
        return pd.to_datetime(values, unit="D")
    if values[0] > 0 and values[-1] > 200 * values[0] and values[-1] > 10 * np.median(values):
        ax.set_xscale("log")
    return values
