"""Lay one of the user's columns along a panel's horizontal axis.

The figures of a model's and of an analysis's effects call this before they plot. It labels the
axis, sets its ticks or its scale, and returns the x values to plot at.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.report.text import measure_ems, shorten
from ornc_bench.tables.columns import Column

_LETTERS_ACROSS = 72  # the letters that fit across a figure of two panels or more
_LETTERS_IF_SLANTED = 3.6  # the room along the axis that a slanted name takes


def _measure_in_letters(name: str) -> float:
    """Measure a name in letters of average width, with a gap to the next."""
    return 1 + 2 * measure_ems(name)


def _name_axis(ax: Any, column: Column) -> None:
    """Label the x axis with the column's name, shortened, and any unit."""
    ax.set_xlabel(shorten(column.name, 40) + (f" ({column.unit})" if column.unit else ""))


def lay_out_levels(ax: Any, column: Column, levels: Sequence[str]) -> Array:
    """Label the x axis, give each level a tick, and return the ticks' places: 0, 1, 2 and so on.

    The names are horizontal if they have room, else slanted, and else vertical.
    """
    _name_axis(ax, column)
    names, places = [shorten(level, 16) for level in levels], np.arange(len(levels))
    room = _LETTERS_ACROSS / max(ax.get_gridspec().ncols, 2)
    if len(names) * max(map(_measure_in_letters, names)) <= room:
        ax.set_xticks(places, names)
    elif len(names) * _LETTERS_IF_SLANTED <= room:
        ax.set_xticks(places, names, rotation=35, ha="right", rotation_mode="anchor")
    else:
        ax.set_xticks(places, names, rotation=90)
    return places


def lay_out_numbers(ax: Any, column: Column, ascending: Sequence[float]) -> Any:
    """Label the x axis, and return the sorted values as they are to be plotted.

    Times of day become hours, dates become timestamps, and numbers stay as they are. Positive
    numbers get a log scale if the largest is over 200 times the smallest, and over 10 times their
    median.
    """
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
