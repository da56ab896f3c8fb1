"""The scores as dots: a panel for each data set, or with many, their gaps to the best."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from ornc_bench.report.figures.cases import MOST_METHODS, cases_by_data, caveats, extent
from ornc_bench.report.figures.layout import (
    fitted,
    inches,
    legend_below,
    n_lines,
    panels,
    shape,
)
from ornc_bench.report.figures.style import LINE_INCHES, Drawing, series_style
from ornc_bench.report.standings import best_first, case_noun
from ornc_bench.report.table import Omission
from ornc_bench.report.text import kernel_title
from ornc_bench.results.grid import Case, Grid

_TALLEST, _NARROWEST_PANEL = 8.0, 0.95  # inches
Groups = Mapping[tuple[str, str], Mapping[str, Sequence[Case]]]


class _Rows:
    """A row for each method, with its name on the left."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self.width = grid, grid.results.presentation.figure_width
        self.names = [fitted(label, 0.45 * self.width) for label in grid.labels]
        self.room = self.width - max(map(inches, self.names)) - 0.15
        row = LINE_INCHES * max(n_lines(self.names) + 0.1, 0.7 * len(grid.kernels))
        self.height = row * (len(self.names) + 0.3)

    def place(self, label: str, kernel: str) -> float:
        kernels = self.grid.kernels
        return self.grid.labels.index(label) + 0.36 * (
            kernels.index(kernel) - (len(kernels) - 1) / 2
        )

    def style(self, kernel: str) -> dict[str, Any]:
        found = series_style(self.grid.kernels.index(kernel))
        return found | {"linestyle": "", "label": kernel_title(kernel)}

    def finish(self, figure: Figure, axes: Sequence[Any], quantity: str) -> None:
        axes[0].set_yticks(range(len(self.names)), self.names)
        axes[0].set_ylim(len(self.names) - 0.4, -0.6)
        for ax in axes:
            ax.grid(alpha=0.2)
            ax.tick_params("y", length=0)
            ax.locator_params("x", nbins=3 if len(axes) > 1 else 5)
        axes[-1].set_xlabel(fitted(quantity, self.room / axes[0].get_gridspec().ncols))
        if len(self.grid.kernels) > 1:
            legend_below(figure, axes)


def _write_at_edge(ax: Any, height: float, text: str, *, on_right: bool) -> None:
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
    grid = rows.grid
    found = {kernel: grid.scored_entries(cases[0]) for kernel, cases in by_kernel.items()}
    low, high = extent([entry for entries in found.values() for entry in entries.values()])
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


def _dot_panels(rows: _Rows, groups: Groups) -> tuple[Figure, str] | None:
    """None if they would not fit a page."""
    n_rows, n_columns = shape(len(groups), rows.room, _NARROWEST_PANEL)
    titles = [fitted(title, rows.room / n_columns - 0.1) for _, title in groups]
    height = 0.25 + n_rows * (rows.height + 0.35 + LINE_INCHES * n_lines(titles))
    if height > _TALLEST and n_rows > 1:
        return None
    figure, found = panels(n_rows, n_columns, (rows.width, height), sharey=True)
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


def _gaps(grid: Grid) -> dict[tuple[str, str], list[float]]:
    """By label and kernel, each case's distance from its best method. One method has its score."""
    found: dict[tuple[str, str], list[float]] = {}
    for case in grid.cases:
        errors = {label: grid.sign * e.mean for label, e in grid.scored_entries(case).items()}
        for label, error in errors.items():
            gap = error - min(errors.values()) if len(grid.labels) > 1 else grid.sign * error
            found.setdefault((label, case.kernel), []).append(gap)
    return found


def _gap_plot(rows: _Rows) -> tuple[Figure, str]:
    grid, gaps = rows.grid, _gaps(rows.grid)
    figure, axes = panels(1, 1, (rows.width, 0.6 + 1.2 * rows.height))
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
    noun = case_noun(grid.cases_of(grid.kernels[0]))
    return figure, f"{quantity}. A dot is one {noun}, and the bar is their mean."


def score_plots(grid: Grid) -> Iterator[Drawing | Omission]:
    name, groups = "scores" if grid.name == "table" else grid.name, cases_by_data(grid)
    if not groups:
        yield Omission(f"There is no figure {name}: no trial finished.")
    elif len(grid.labels) > MOST_METHODS:
        yield Omission(f"There is no figure {name}: it holds up to {MOST_METHODS} methods.")
    else:
        rows = _Rows(best_first(grid))
        figure, text = _dot_panels(rows, groups) or _gap_plot(rows)
        if any(ax.texts for ax in figure.axes):
            text += " An arrow points to a baseline's scores that lie off the scale."
        yield Drawing(name, text + caveats(grid), figure, has_rows=True)
