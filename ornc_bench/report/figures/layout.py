"""Fit panels, names and a legend into a figure of a given width."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from matplotlib.figure import Figure

from ornc_bench.report.figures.style import FONT_POINTS, LINE_INCHES
from ornc_bench.report.forms import widths

_EM_INCHES = 1.17 * FONT_POINTS / 72  # DejaVu Sans is that much wider than LaTeX's font
_MOST_LINES = 3
_AXIS_INCHES = 0.6  # the ticks and the label at a panel's left
_HANDLE_INCHES = 0.42  # a legend entry's line, with the space around it


def inches(text: str) -> float:
    return _EM_INCHES * max(map(widths.width, text.split("\n")))


def fitted(text: str, limit: float) -> str:
    """In lines of at most `limit` inches. A long name keeps its end, which tells it from others."""
    lines = widths.wrapped(text, limit / _EM_INCHES)
    if len(lines) > _MOST_LINES:
        lines = [lines[0], f"{lines[1][:-1]}\u2026", lines[-1]]
    return "\n".join(lines)


def n_lines(texts: Iterable[str]) -> int:
    return max((text.count("\n") + 1 for text in texts), default=1)


def panels(
    n_rows: int, n_columns: int, size: tuple[float, float], **shared: Any
) -> tuple[Figure, Any]:
    figure = Figure(figsize=size, layout="constrained")
    return figure, figure.subplots(n_rows, n_columns, squeeze=False, **shared)


def shape(count: int, room: float, narrowest: float) -> tuple[int, int]:
    """The fewest rows that hold `count` panels in `room` inches, and then the fewest columns."""
    n_rows = math.ceil(count / max(1, int(room // narrowest)))
    return n_rows, math.ceil(count / n_rows)


def flowing_panels(
    count: int, width: float, narrowest: float = 2.2, aspect: float = 0.68, **shared: Any
) -> tuple[Figure, list[Any]]:
    """Side by side as far as the width allows, and then one below another."""
    n_rows, n_columns = shape(count, width, narrowest)
    height = n_rows * (0.2 + min(aspect * width / n_columns, 3.2))
    figure, axes = panels(n_rows, n_columns, (width, height), **shared)
    for ax in axes.flat[count:]:
        ax.remove()
    return figure, list(axes.flat[:count])


def set_title(ax: Any, text: str) -> None:
    room = ax.figure.get_figwidth() / ax.get_gridspec().ncols
    ax.set_title(fitted(text, max(room - _AXIS_INCHES, room / 2)))


def legend_below(figure: Figure, axes: Sequence[Any]) -> None:
    """The figure grows by the legend's height."""
    width = figure.get_figwidth() - 0.1
    found = {
        label: handle
        for ax in axes
        for handle, label in zip(*ax.get_legend_handles_labels(), strict=True)
    }
    names = [fitted(label, width - _HANDLE_INCHES) for label in found]
    n_rows, n_columns = shape(len(names), width, _HANDLE_INCHES + max(map(inches, names)))
    figure.legend(found.values(), names, loc="outside lower center", ncols=n_columns)
    rows = n_rows * (n_lines(names) + 0.35)
    figure.set_figheight(figure.get_figheight() + 0.1 + rows * LINE_INCHES)
