"""Demsar's critical-difference diagram."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from ornc_bench.common.arrays import Array
from ornc_bench.report.caption import kernel_clause
from ornc_bench.report.figures.cases import MOST_METHODS, panel_title
from ornc_bench.report.figures.layout import fitted, inches, n_lines
from ornc_bench.report.figures.style import LINE_INCHES, Drawing
from ornc_bench.report.standings import Ranking, rankings
from ornc_bench.report.table import Omission
from ornc_bench.report.tables.ranks import failure_clause
from ornc_bench.report.text import file_name
from ornc_bench.results.grid import Grid

_TOP, _BAR_STEP = 0.62, 0.055  # inches: above the axis, and between two bars


def cliques(ranks: Array, distance: float) -> list[tuple[int, int]]:
    """The first and last of each longest run of sorted ranks that lie within `distance`."""
    reach = np.searchsorted(ranks, ranks + distance) - 1
    return [(i, int(j)) for i, j in enumerate(reach) if j > i and (i == 0 or j > reach[i - 1])]


def _draw_names(
    ax: Any, names: Sequence[str], ranks: Array, edge: float, depths: Array, align: str
) -> None:
    for name, rank, depth in zip(names, ranks, depths, strict=False):
        ax.plot([rank, rank, edge], [0, depth, depth], "k", linewidth=0.6, clip_on=False)
        offset = (-2 if align == "right" else 2, 0)
        ax.annotate(name, (edge, depth), offset, textcoords="offset points", ha=align, va="center")


def _diagram(found: Ranking, width: float) -> Figure:
    """Down the axes, a unit is an inch."""
    ranks, distance = np.array(list(found.mean_ranks.values())), found.critical_difference
    names = [fitted(label, 0.33 * width) for label in found.mean_ranks]
    bars, half, step = cliques(ranks, distance), math.ceil(len(names) / 2), n_lines(names) + 0.15
    depths = _BAR_STEP * (len(bars) + 1) + LINE_INCHES * step * (np.arange(half) + 0.5)
    bottom = depths[-1] + LINE_INCHES * step / 2 + 0.03
    left, right = (max(map(inches, side)) + 0.07 for side in (names[:half], names[half:]))
    figure = Figure(figsize=(width, _TOP + bottom))
    ax = figure.add_axes((left / width, 0, 1 - (left + right) / width, bottom / (_TOP + bottom)))
    first, last = math.floor(ranks[0]), math.ceil(max(ranks[-1], math.floor(ranks[0]) + distance))
    margin = 0.04 * (last - first)
    _draw_names(ax, names[:half], ranks, first - margin, depths, "right")
    _draw_names(ax, names[: half - 1 : -1], ranks[::-1], last + margin, depths, "left")
    for level, ends in enumerate(bars, 1):
        ax.plot(ranks[list(ends)], [_BAR_STEP * level] * 2, "k", linewidth=2.2)
    ax.plot([first, first + distance], [-0.27] * 2, "k|-", linewidth=0.8, clip_on=False)
    ax.text(first + distance, -0.27, f"  CD = {distance:.2f}", va="center")
    ax.set(xlim=(first - margin, last + margin), ylim=(bottom, 0), yticks=[])
    every = math.ceil(0.22 * (last - first) / (width - left - right))
    ax.set_xticks(range(first, last + 1, every))
    ax.xaxis.tick_top()
    ax.spines[["left", "bottom"]].set_visible(False)
    ax.spines["top"].set(visible=True, bounds=(first, last))
    title = panel_title(f"Mean rank over {len(found.cases)} data sets", found.kernel)
    figure.text(0.5, 1 - 0.06 / (_TOP + bottom), title, ha="center", va="top")
    return figure


def critical_differences(grid: Grid) -> Iterator[Drawing | Omission]:
    """With too few data sets, the tables say why there is none."""
    for found in (each for each in rankings(grid) if each.can_be_tested):
        name = file_name(f"critical_difference {found.kernel}")
        if len(found.labels) > MOST_METHODS:
            yield Omission(f"There is no figure {name}: it holds up to {MOST_METHODS} methods.")
            continue
        clauses = [
            f"Mean ranks in {grid.metric.name}. A bar joins methods that lie within the critical "
            "difference (CD) of Nemenyi's test at 5%",
            failure_clause(found.with_failures),
            kernel_clause(grid),
        ]
        figure = _diagram(found, grid.results.presentation.figure_width)
        yield Drawing(name, "; ".join(filter(None, clauses)) + ".", figure, has_rows=True)
