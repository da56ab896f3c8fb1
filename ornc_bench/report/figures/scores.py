"""Draw the figures that set methods side by side: by score, by mean rank and by time.

`saving.py` calls `draw_scores`, `draw_critical_differences` and `draw_times`. They take their
numbers from the same functions as the tables do.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import counted
from ornc_bench.report.caption import describe_kernels
from ornc_bench.report.figures.drawing import (
    LINE_INCHES,
    MOST_METHODS,
    Drawing,
    add_legend_below,
    choose_shape,
    count_lines,
    find_score_limits,
    group_cases_by_data,
    make_panels,
    measure_inches,
    name_panel,
    style_series,
    wrap_to_inches,
    write_caveats,
)
from ornc_bench.report.standings import Standings, choose_case_noun, list_standings, sort_best_first
from ornc_bench.report.table import Omission
from ornc_bench.report.tables.comparisons import state_failures
from ornc_bench.report.tables.runtime import ONLY_SHARED, average_seconds, keep_shared_cases
from ornc_bench.report.text import make_file_name, name_kernel
from ornc_bench.runs.results.grid import Case, Grid

_TALLEST = 8.0  # inches; rows of panels that need more give way to one panel of gaps
_NARROWEST_PANEL = 0.95  # inches, for one data set's scores
Groups = Mapping[tuple[str, str], Mapping[str, Sequence[Case]]]  # see group_cases_by_data
_TOP = 0.62  # inches above the axis of a critical-difference diagram
_BAR_STEP = 0.055  # inches between two of its bars
_SHORTEST = 1e-4  # seconds: the times are stored to four decimals


class _Rows:
    """The layout of a figure with a row for each method, and its name on the left.

    In inches, `width` is the figure's, `room` is what the names leave of it, and `height` is that
    of all rows together.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid, self.width = grid, grid.results.presentation.figure_width
        self.names = [wrap_to_inches(label, 0.45 * self.width) for label in grid.labels]
        self.room = self.width - max(map(measure_inches, self.names)) - 0.15
        row = LINE_INCHES * max(count_lines(self.names) + 0.1, 0.7 * len(grid.kernels))
        self.height = row * (len(self.names) + 0.3)

    def place(self, label: str, kernel: str) -> float:
        """Return the y of a method's marks: its row's number, shifted a little for each kernel."""
        kernels = self.grid.kernels
        return self.grid.labels.index(label) + 0.36 * (
            kernels.index(kernel) - (len(kernels) - 1) / 2
        )

    def style(self, kernel: str) -> dict[str, Any]:
        """Return matplotlib's keywords for a kernel's marks, with its name for the legend."""
        found = style_series(self.grid.kernels.index(kernel))
        return found | {"linestyle": "", "label": name_kernel(kernel)}

    def finish(self, figure: Figure, axes: Sequence[Any], quantity: str) -> None:
        """Add the methods' names, grid lines, the x label `quantity`, and any legend of kernels."""
        axes[0].set_yticks(range(len(self.names)), self.names)
        axes[0].set_ylim(len(self.names) - 0.4, -0.6)
        for ax in axes:
            ax.grid(alpha=0.2)
            ax.tick_params("y", length=0)
            ax.locator_params("x", nbins=3 if len(axes) > 1 else 5)
        axes[-1].set_xlabel(wrap_to_inches(quantity, self.room / axes[0].get_gridspec().ncols))
        if len(self.grid.kernels) > 1:
            add_legend_below(figure, axes)


def _write_at_edge(ax: Any, height: float, text: str, *, on_right: bool) -> None:
    """Write a text with an outward arrow at a panel's left or right edge, at the y `height`."""
    ax.text(
        int(on_right),
        height,
        f"{text} \u2192" if on_right else f"\u2190 {text}",
        transform=ax.get_yaxis_transform(),
        ha="right" if on_right else "left",
        va="center",
        color="0.3",
    )


def _draw_dots(ax: Any, rows: _Rows, by_kernel: Mapping[str, Sequence[Case]]) -> None:
    """Draw one data set's panel: each method's mean and standard deviation under each kernel.

    A mean that is off the scale is written at the edge instead.
    """
    grid = rows.grid
    found = {kernel: grid.scored_entries(cases[0]) for kernel, cases in by_kernel.items()}
    low, high = find_score_limits(
        [entry for entries in found.values() for entry in entries.values()]
    )
    beyond: dict[str, float] = {}
    for kernel, entries in found.items():
        shown = {label: entry for label, entry in entries.items() if low <= entry.mean <= high}
        beyond |= {label: entry.mean for label, entry in entries.items() if label not in shown}
        means, spreads = ([getattr(e, name) for e in shown.values()] for name in ("mean", "std"))
        heights = [rows.place(label, kernel) for label in shown]
        ax.errorbar(means, heights, xerr=spreads, elinewidth=0.8, **rows.style(kernel))
    for label, mean in beyond.items():
        text = f"{mean:z.{grid.metric.decimals}f}"
        _write_at_edge(ax, grid.labels.index(label), text, on_right=mean > high)


def _draw_dot_panels(rows: _Rows, groups: Groups) -> tuple[Figure, str] | None:
    """Draw a panel of scores for each data set, and return the figure and its caption.

    Return None if the panels need several rows, and would not fit a page.
    """
    n_rows, n_columns = choose_shape(len(groups), rows.room, _NARROWEST_PANEL)
    titles = [wrap_to_inches(title, rows.room / n_columns - 0.1) for _, title in groups]
    height = 0.25 + n_rows * (rows.height + 0.35 + LINE_INCHES * count_lines(titles))
    if height > _TALLEST and n_rows > 1:
        return None
    figure, found = make_panels(n_rows, n_columns, (rows.width, height), sharey=True)
    axes = list(found.flat[: len(groups)])
    for ax in found.flat[len(groups) :]:
        ax.remove()
    for ax, title, by_kernel in zip(axes, titles, groups.values(), strict=True):
        _draw_dots(ax, rows, by_kernel)
        ax.set_title(title)
    rows.finish(figure, axes, rows.grid.metric.title)
    for ax in axes[-n_columns:]:
        ax.set_xlabel(axes[-1].get_xlabel())
    return figure, f"{rows.grid.metric.title}: mean and one standard deviation."


def _measure_gaps(grid: Grid) -> dict[tuple[str, str], list[float]]:
    """List how far a method's mean is behind the best in each case, by its label and kernel.

    If the grid has only one method, its scores are listed instead.
    """
    found: dict[tuple[str, str], list[float]] = {}
    for case in grid.cases:
        errors = {label: grid.sign * e.mean for label, e in grid.scored_entries(case).items()}
        for label, error in errors.items():
            gap = error - min(errors.values()) if len(grid.labels) > 1 else grid.sign * error
            found.setdefault((label, case.kernel), []).append(gap)
    return found


def _draw_gaps(rows: _Rows) -> tuple[Figure, str]:
    """Draw one panel of how far each method is behind the best. Return the figure and caption.

    A dot is one case, and a bar is their mean. This stands in for `_draw_dot_panels` where the data
    sets are too many. The scale ends at the largest gap of a method that is no baseline.
    """
    grid, gaps = rows.grid, _measure_gaps(rows.grid)
    figure, axes = make_panels(1, 1, (rows.width, 0.6 + 1.2 * rows.height))
    own = [max(found) for (label, _), found in gaps.items() if not grid.cell_of(label).baseline]
    ax, limit = axes[0, 0], max(own, default=0) or np.inf
    for (label, kernel), found in gaps.items():
        height, style, mean = rows.place(label, kernel), rows.style(kernel), np.mean(found)
        if mean > limit:
            _write_at_edge(ax, height, f"mean {mean:z.{grid.metric.decimals}f}", on_right=True)
            continue
        shown = [gap for gap in found if gap <= limit]
        ax.plot(shown, [height] * len(shown), alpha=0.5, markeredgewidth=0, **style)
        ax.plot(mean, height, "k|", markersize=7, markeredgewidth=1.3)
        if len(shown) < len(found):
            _write_at_edge(ax, height, "", on_right=True)
            ax.set_xlim(-0.04 * limit, 1.1 * limit)
    is_gap = len(grid.labels) > 1
    quantity = f"{grid.metric.title}, behind the best method" if is_gap else grid.metric.title
    rows.finish(figure, [ax], quantity)
    noun = choose_case_noun(grid.cases_of(grid.kernels[0]))
    return figure, f"{quantity}. A dot is one {noun}, and the bar is their mean."


def draw_scores(grid: Grid) -> Iterator[Drawing | Omission]:
    """Yield the figure of every method's scores, with the best method at the top.

    It has a panel for each data set, or if those do not fit, one panel of the gaps to the best.
    With no finished trial or too many methods, an `Omission` is yielded instead.
    """
    name, groups = "scores" if grid.name == "table" else grid.name, group_cases_by_data(grid)
    if not groups:
        yield Omission(f"There is no figure {name}: no trial finished.")
    elif len(grid.labels) > MOST_METHODS:
        yield Omission(f"There is no figure {name}: it holds up to {MOST_METHODS} methods.")
    else:
        rows = _Rows(sort_best_first(grid))
        figure, text = _draw_dot_panels(rows, groups) or _draw_gaps(rows)
        if any(ax.texts for ax in figure.axes):
            text += " An arrow points to a baseline's scores that lie off the scale."
        yield Drawing(name, text + write_caveats(grid), figure, has_rows=True)


def find_cliques(means: Array, distance: float) -> list[tuple[int, int]]:
    """List the groups of methods whose sorted mean ranks differ by less than `distance`.

    Each is given by its first and last index, and becomes a bar of the critical-difference diagram.
    A lone method, or a group within a larger one, is left out. For the means 1.2, 1.9, 2.6 and 3.9
    and a distance of 1, the groups are (0, 1) and (1, 2).
    """
    reach = np.searchsorted(means, means + distance) - 1
    return [(i, int(j)) for i, j in enumerate(reach) if j > i and (i == 0 or j > reach[i - 1])]


def _draw_names(
    ax: Any, names: Sequence[str], means: Array, edge: float, depths: Array, align: str
) -> None:
    """Write the names at one side of a diagram, each joined by a bent line to its mean rank.

    `edge` is the x at which the lines end, and `depths` holds each name's y.
    """
    for name, mean, depth in zip(names, means, depths, strict=False):
        ax.plot([mean, mean, edge], [0, depth, depth], "k", linewidth=0.6, clip_on=False)
        offset = (-2 if align == "right" else 2, 0)
        ax.annotate(name, (edge, depth), offset, textcoords="offset points", ha=align, va="center")


def _draw_diagram(found: Standings, width: float) -> Figure:
    """Draw Demsar's critical-difference diagram, `width` inches wide.

    The mean ranks lie along the top. The better half of the methods is named on the left and the
    rest on the right, and thick bars join those that do not differ significantly. A unit of y is an
    inch.
    """
    means, distance = np.array(list(found.means.values())), found.critical_difference
    names = [wrap_to_inches(label, 0.33 * width) for label in found.means]
    bars = find_cliques(means, distance)
    half = math.ceil(len(names) / 2)
    step = count_lines(names) + 0.15
    depths = _BAR_STEP * (len(bars) + 1) + LINE_INCHES * step * (np.arange(half) + 0.5)
    bottom = depths[-1] + LINE_INCHES * step / 2 + 0.03
    left, right = (max(map(measure_inches, side)) + 0.07 for side in (names[:half], names[half:]))
    figure = Figure(figsize=(width, _TOP + bottom))
    ax = figure.add_axes((left / width, 0, 1 - (left + right) / width, bottom / (_TOP + bottom)))
    first, last = math.floor(means[0]), math.ceil(max(means[-1], math.floor(means[0]) + distance))
    margin = 0.04 * (last - first)
    _draw_names(ax, names[:half], means, first - margin, depths, "right")
    _draw_names(ax, names[: half - 1 : -1], means[::-1], last + margin, depths, "left")
    for level, ends in enumerate(bars, 1):
        ax.plot(means[list(ends)], [_BAR_STEP * level] * 2, "k", linewidth=2.2)
    ax.plot([first, first + distance], [-0.27] * 2, "k|-", linewidth=0.8, clip_on=False)
    ax.text(first + distance, -0.27, f"  CD = {distance:.2f}", va="center")
    ax.set(xlim=(first - margin, last + margin), ylim=(bottom, 0), yticks=[])
    every = math.ceil(0.22 * (last - first) / (width - left - right))
    ax.set_xticks(range(first, last + 1, every))
    ax.xaxis.tick_top()
    ax.spines[["left", "bottom"]].set_visible(False)
    ax.spines["top"].set(visible=True, bounds=(first, last))
    title = name_panel(f"Mean rank over {len(found.cases)} data sets", found.kernel)
    figure.text(0.5, 1 - 0.06 / (_TOP + bottom), title, ha="center", va="top")
    return figure


def draw_critical_differences(grid: Grid) -> Iterator[Drawing | Omission]:
    """Yield a critical-difference diagram for each kernel that has enough data sets.

    With too few there is no `Omission`, since the tables already give one.
    """
    for found in (each for each in list_standings(grid) if each.can_be_tested):
        name = make_file_name(f"critical_difference {found.kernel}")
        if len(found.labels) > MOST_METHODS:
            yield Omission(f"There is no figure {name}: it holds up to {MOST_METHODS} methods.")
            continue
        clauses = [
            f"Mean ranks in {grid.metric.name}. A bar joins methods that lie within the critical "
            "difference (CD) of Nemenyi's test at 5%",
            state_failures(found.with_failures),
            describe_kernels(grid),
        ]
        figure = _draw_diagram(found, grid.results.presentation.figure_width)
        yield Drawing(name, "; ".join(filter(None, clauses)) + ".", figure, has_rows=True)


def _draw_time(grid: Grid, kernel: str, times: Any, which: str) -> Drawing:
    """Draw each method's mean score against its mean seconds per trial, for one kernel.

    `times` holds that kernel's rows of `average_seconds`. `which` is a clause for the caption on
    the cases that were counted, or is empty.
    """
    cases = [grid.cases[number] for number in times["case"].unique()]
    scores = [
        grid.entries[grid.cases[n], label].mean for n, label in times[["case", "Method"]].values
    ]
    means = times.assign(score=scores).groupby("Method")[["Total", "score"]].mean()
    means = means.sort_values("score", kind="stable")
    means["Total"] = means["Total"].clip(lower=_SHORTEST)
    width = grid.results.presentation.figure_width
    names = [wrap_to_inches(label, 0.36 * width) for label in means.index]
    row = LINE_INCHES * count_lines(names)
    inner = max(min(0.55 * width, 3), row * len(names))
    figure, axes = make_panels(1, 1, (width, inner + 0.65))
    ax = axes[0, 0]
    ax.set(
        xscale="log",
        xlabel="Seconds for one trial",
        ylabel=wrap_to_inches(grid.metric.title, inner),
    )
    low, high = np.log10(means["Total"].agg(["min", "max"]))
    ax.set_xlim(10 ** np.floor(low - 0.05), 10 ** np.ceil(high + 0.05))
    ax.xaxis.set_major_formatter("{x:g}")
    ax.xaxis.set_minor_formatter(NullFormatter())
    points = [
        ax.plot(*point, **style_series(number) | {"linestyle": "", "markersize": 4})[0]
        for number, point in enumerate(means.to_numpy())
    ]
    # The names run down in the order of their points.
    spacing = {"handlelength": 0.8, "labelspacing": 0.25, "borderpad": 0}
    ax.legend(points, names, loc="center left", bbox_to_anchor=(1, 0.5), reverse=True, **spacing)
    noun = choose_case_noun(cases)
    where = grid.title(cases[0]) if len(cases) == 1 else f"Mean of {counted(len(cases), noun)}"
    ax.set_title(wrap_to_inches(name_panel(where, kernel), 0.55 * width))
    text = f"{grid.metric.title} against the time to tune and fit on one core{which}."
    if any(cell.baseline for cell in grid.cells):
        text += " Baselines are left out."
    return Drawing(
        make_file_name(f"time {kernel}"), text + write_caveats(grid), figure, has_rows=True
    )


def draw_times(grid: Grid) -> Iterator[Drawing | Omission]:
    """Yield a figure of the score against the time that it cost, for each kernel.

    Baselines are left out. There is no figure with fewer than two other methods, or if the metric
    is a trial's own column, such as its time.
    """
    learners = [label for label in grid.labels if not grid.cell_of(label).baseline]
    if len(learners) < 2 or grid.metric.function is None:
        return  # there is nothing to set against each other
    if len(learners) > MOST_METHODS:
        yield Omission(f"There is no figure time: it holds up to {MOST_METHODS} methods.")
        return
    times = average_seconds(grid.reorder(learners))
    shared = keep_shared_cases(times)
    which = f", {ONLY_SHARED}" if len(shared) < len(times) else ""
    for kernel, rows in shared.groupby("kernel", sort=False):
        yield _draw_time(grid, kernel, rows, which)
