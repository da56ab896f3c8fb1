"""The score against the time that it cost."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib.ticker import NullFormatter
from scipy.optimize import isotonic_regression

from ornc_bench.arrays import Array
from ornc_bench.errors import counted
from ornc_bench.report.figures.cases import MOST_METHODS, failure_note, panel_title
from ornc_bench.report.figures.layout import fitted, n_lines, panels
from ornc_bench.report.figures.style import LINE_INCHES, Drawing, series_style
from ornc_bench.report.standings import case_noun
from ornc_bench.report.table import Omission
from ornc_bench.report.tables.runtime import in_shared_cases, seconds
from ornc_bench.report.text import file_name
from ornc_bench.results.grid import Grid

_SHORTEST = 1e-4  # seconds: the times are stored to four decimals


def _apart(heights: Array, step: float) -> Array:
    """The nearest heights in [0, 1] that keep their order and are `step` apart."""
    steps = step * np.arange(len(heights))
    return np.asarray(isotonic_regression(heights - steps).x.clip(0, 1 - steps[-1]) + steps)


def _named_points(ax: Any, names: Sequence[str], points: Array, step: float) -> None:
    """Each name is in the right margin, where no two can collide, beside its point's marker."""
    styles = [series_style(n) | {"linestyle": "", "markersize": 4} for n in range(len(names))]
    for point, style in zip(points, styles, strict=True):
        ax.plot(*point, **style)
    low, high = ax.set_ylim(ax.get_ylim())
    heights = _apart((points[:, 1] - low) / (high - low), step)
    margin = {"transform": ax.transAxes, "clip_on": False, "in_layout": False}
    for name, point, style, height in zip(names, points, styles, heights, strict=True):
        x, y = ax.transLimits.transform(ax.transScale.transform(point))
        ax.plot([x, 0.97, 1.05], [y, y, height], color="0.8", linewidth=0.5, zorder=1, **margin)
        ax.plot(1.05, height, **style, **margin)
        ax.annotate(name, (1.05, height), (5, 0), "axes fraction", "offset points", va="center")


def _plot(grid: Grid, kernel: str, times: Any) -> Drawing:
    cases = [grid.cases[number] for number in times["case"].unique()]
    scores = [
        grid.entries[grid.cases[n], label].mean for n, label in times[["case", "Method"]].values
    ]
    means = times.assign(score=scores).groupby("Method")[["Total", "score"]].mean()
    means = means.sort_values("score", kind="stable")
    means["Total"] = means["Total"].clip(lower=_SHORTEST)
    width = grid.results.presentation.figure_width
    names = [fitted(label, 0.36 * width) for label in means.index]
    row = LINE_INCHES * n_lines(names)
    inner = max(min(0.55 * width, 3), row * len(names))
    figure, axes = panels(1, 1, (width, inner + 0.65))
    ax = axes[0, 0]
    ax.set(xscale="log", xlabel="Seconds for one trial", ylabel=fitted(grid.metric.title, inner))
    low, high = np.log10(means["Total"].agg(["min", "max"]))
    ax.set_xlim(10 ** np.floor(low - 0.05), 10 ** np.ceil(high + 0.05))
    ax.xaxis.set_major_formatter("{x:g}")
    ax.xaxis.set_minor_formatter(NullFormatter())
    _named_points(ax, names, means.to_numpy(), row / inner)
    noun = case_noun(cases)
    where = grid.title(cases[0]) if len(cases) == 1 else f"Mean of {counted(len(cases), noun)}"
    ax.set_title(fitted(panel_title(where, kernel), 0.55 * width))
    text = f"{grid.metric.title} against the time to tune and fit on one core."
    if any(cell.baseline for cell in grid.cells):
        text += " Baselines are left out."
    return Drawing(file_name(f"time {kernel}"), text + failure_note(grid), figure)


def time_plots(grid: Grid) -> Iterator[Drawing | Omission]:
    learners = [label for label in grid.labels if not grid.cell_of(label).baseline]
    if len(learners) < 2 or grid.metric.function is None:
        return
    if len(learners) > MOST_METHODS:
        yield Omission(f"There is no figure time: it holds up to {MOST_METHODS} methods.")
        return
    times = seconds(grid.reordered(learners))
    for kernel, rows in in_shared_cases(times).groupby("kernel", sort=False):
        yield _plot(grid, kernel, rows)
