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
from ornc_bench.report.standings import are_distinct_datasets
from ornc_bench.report.table import Omission
from ornc_bench.report.tables.runtime import in_shared_cases, seconds
from ornc_bench.report.text import file_name
from ornc_bench.results.grid import Grid

_SHORTEST = 1e-4  # seconds: the times are stored to four decimals


def _apart(heights: Array, step: float) -> Array:
    """The nearest heights in [0, 1] that keep their order and are `step` apart."""
    steps = step * np.arange(len(heights))
    return np.asarray(isotonic_regression(heights - steps).x.clip(0, 1 - steps[-1]) + steps)


def _name_points(ax: Any, names: Sequence[str], points: Array, step: float) -> None:
    """In the right margin, where no two names can collide."""
    low, high = ax.get_ylim()
    heights = _apart((points[:, 1] - low) / (high - low), step)
    for name, (x, y), height in zip(names, points, heights, strict=True):
        ax.annotate(name, (1.09, height), xycoords="axes fraction", va="center")
        line = {"color": "0.7", "linewidth": 0.5, "zorder": 1, "clip_on": False, "in_layout": False}
        start = ax.transLimits.transform(ax.transScale.transform((x, y)))
        ax.plot([start[0], 1, 1.07], [start[1], start[1], height], transform=ax.transAxes, **line)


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
    ax.plot(means["Total"], means["score"], **series_style(0) | {"linestyle": "", "markersize": 4})
    ax.set(xscale="log", xlabel="Seconds for one trial", ylabel=fitted(grid.metric.title, inner))
    low, high = np.log10(means["Total"].agg(["min", "max"]))
    ax.set_xlim(10 ** np.floor(low - 0.05), 10 ** np.ceil(high + 0.05))
    ax.xaxis.set_major_formatter("{x:g}")
    ax.xaxis.set_minor_formatter(NullFormatter())
    ax.set_ylim(ax.get_ylim())
    _name_points(ax, names, means.to_numpy(), row / inner)
    noun = "data set" if are_distinct_datasets(cases) else "case"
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
