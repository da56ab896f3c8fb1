"""The score against the time that it cost."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.ticker import NullFormatter

from ornc_bench.common.errors import counted
from ornc_bench.report.figures.cases import MOST_METHODS, caveats, panel_title
from ornc_bench.report.figures.layout import fitted, n_lines, panels
from ornc_bench.report.figures.style import LINE_INCHES, Drawing, series_style
from ornc_bench.report.standings import case_noun
from ornc_bench.report.table import Omission
from ornc_bench.report.tables.runtime import ONLY_SHARED, in_shared_cases, seconds
from ornc_bench.report.text import file_name
from ornc_bench.results.grid import Grid

_SHORTEST = 1e-4  # seconds: the times are stored to four decimals


def _plot(grid: Grid, kernel: str, times: Any, which: str) -> Drawing:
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
    points = [
        ax.plot(*point, **series_style(number) | {"linestyle": "", "markersize": 4})[0]
        for number, point in enumerate(means.to_numpy())
    ]
    # The names run down in the order of their points.
    spacing = {"handlelength": 0.8, "labelspacing": 0.25, "borderpad": 0}
    ax.legend(points, names, loc="center left", bbox_to_anchor=(1, 0.5), reverse=True, **spacing)
    noun = case_noun(cases)
    where = grid.title(cases[0]) if len(cases) == 1 else f"Mean of {counted(len(cases), noun)}"
    ax.set_title(fitted(panel_title(where, kernel), 0.55 * width))
    text = f"{grid.metric.title} against the time to tune and fit on one core{which}."
    if any(cell.baseline for cell in grid.cells):
        text += " Baselines are left out."
    return Drawing(file_name(f"time {kernel}"), text + caveats(grid), figure, has_rows=True)


def time_plots(grid: Grid) -> Iterator[Drawing | Omission]:
    learners = [label for label in grid.labels if not grid.cell_of(label).baseline]
    if len(learners) < 2 or grid.metric.function is None:
        return  # there is nothing to set against each other
    if len(learners) > MOST_METHODS:
        yield Omission(f"There is no figure time: it holds up to {MOST_METHODS} methods.")
        return
    times = seconds(grid.reordered(learners))
    shared = in_shared_cases(times)
    which = f", {ONLY_SHARED}" if len(shared) < len(times) else ""
    for kernel, rows in shared.groupby("kernel", sort=False):
        yield _plot(grid, kernel, rows, which)
