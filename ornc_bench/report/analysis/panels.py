"""Lay out the panels of an analysis's figures, and draw a curve with its intervals in one."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ornc_bench.inference.design import Design
from ornc_bench.inference.effects import (
    Curve,
)
from ornc_bench.report.figures.column_axis import lay_out_levels, lay_out_numbers
from ornc_bench.report.figures.drawing import make_panels
from ornc_bench.report.text import shorten


def draw_curve(
    ax: Any, design: Design, curve: Curve, styles: Sequence[dict[str, Any]]
) -> list[Any]:
    """Draw one column's curve on `ax`, and return a handle for each line, for the legend.

    A continuous number gets lines with bands. Anything else gets points with bars, which are joined
    if the column's values have an order.
    """
    column, handles = design.schema.columns[curve.place], []
    steps = design.list_steps(curve.place) or ()
    is_joined = not steps or (len(steps) > 2 and (column.ordered or column.kind != "category"))
    if steps:
        width = 0.25 if is_joined else 0.5
        values = lay_out_levels(ax, column, [design.spell(curve.place, v) for v in curve.values])
        ax.set_xlim(-0.5, len(values) - 0.5)
    else:
        values, width = lay_out_numbers(ax, column, curve.values), 0
        if not curve.is_continuous and column.kind == "number" and len(values) > 1:
            ax.set_xticks(values, [f"{each:.4g}" for each in values])
            width = 0.05 * np.ptp(values) * (ax.get_xscale() == "linear")
    shifts = width * (np.arange(len(styles)) - (len(styles) - 1) / 2) / max(len(styles) - 1, 2)
    for k, (style, shift) in enumerate(zip(styles, shifts, strict=True)):
        estimate, low, high = curve.estimate[:, k], curve.low[:, k], curve.high[:, k]
        if curve.is_continuous:
            ax.fill_between(values, low, high, color=style["color"], alpha=0.18, linewidth=0)
            handles += ax.plot(values, estimate, **style, markevery=6)
        else:
            places = values + shift if shift else values
            ax.vlines(places, low, high, color=style["color"], linewidth=1)
            handles += ax.plot(places, estimate, **style | ({} if is_joined else {"linestyle": ""}))
    return handles


def lay_out_panels(count: int, label: str) -> tuple[Any, list[Any]]:
    """Make a figure of so many panels, which share a y axis with this label."""
    n_columns = min(count, 2 if count < 5 else 3)
    n_rows = math.ceil(count / n_columns)
    size = min(1.4 + 2.6 * n_columns, 6.5), 0.2 + (2.2 if n_columns < 3 else 1.8) * n_rows
    figure, axes = make_panels(n_rows, n_columns, size, sharey=True)
    for ax in axes.flat[count:]:
        ax.set_visible(False)
    for ax in axes[:, 0]:
        ax.set_ylabel(shorten(label, 30))
    return figure, list(axes.flat[:count])
