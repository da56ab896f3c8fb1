"""Draw the figures of an analysis: a forest plot, the columns' effects, interactions and residuals.

`folder.py` calls `draw_analysis` and saves the drawings. The curves come from
`inference/effects.py`, and the interactions from `inference/contrasts.py`.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator, PercentFormatter

from ornc_bench.inference.answers import Answers
from ornc_bench.inference.contrasts import Grid, list_values
from ornc_bench.inference.design import Design
from ornc_bench.inference.effects import (
    CURVE_ROWS,
    MOST_CURVES,
    MOST_LEVELS_DRAWN,
    Curve,
    spread_values,
)
from ornc_bench.inference.formula import places_in
from ornc_bench.inference.goodness import BinnedResiduals, bin_residuals
from ornc_bench.inference.pooling import Estimates
from ornc_bench.report.analysis.asked import describe_grid
from ornc_bench.report.analysis.cells import name_interval
from ornc_bench.report.analysis.sentences import name_mean
from ornc_bench.report.figures.column_axis import lay_out_levels, lay_out_numbers
from ornc_bench.report.figures.drawing import Drawing, make_panels, style_series
from ornc_bench.report.text import shorten

_MOST_IN_FOREST = 40  # coefficients that the forest plot shows
_MOST_LINES = 7  # in a panel of an interaction
_MOST_PANELS = 6  # of interactions
_WIDEST_LOG = 30  # from a log odds ratio of this size on, the forest shows plain estimates


def _use_ratio_axis(ax: Any) -> None:
    """Make the x axis logarithmic with plain numbers, or linear if it spans under 0.7 decades."""
    ax.set_xscale("log")
    decades = np.ptp(np.log10(ax.get_xlim()))
    if decades < 0.7:
        ax.set_xscale("linear")
        return
    ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if decades < 3 else (1,)))
    ax.xaxis.set_minor_locator(NullLocator())
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))


def _draw_forest(answers: Answers, coefficients: pd.DataFrame) -> Drawing:
    """Draw the first of these coefficients, each as a point with its interval.

    They are shown as odds ratios if the table has those, and none is too extreme for an axis.
    """
    frame, colour = coefficients.head(_MOST_IN_FOREST), style_series(0)["color"]
    values = frame[["estimate", "low", "high"]].replace([-np.inf, np.inf], np.nan).to_numpy().T
    has_ratios = "odds_ratio" in frame and np.nanmax(np.abs(values)) < _WIDEST_LOG
    estimates, low, high = np.exp(values) if has_ratios else values
    figure, axes = make_panels(1, 1, (5.5, 0.8 + 0.22 * len(frame)))
    ax, places = axes[0, 0], np.arange(len(frame))
    ax.axvline(int(has_ratios), **style_series(0, baseline=True))
    ax.hlines(places, low, high, color=colour, linewidth=1.2)
    ax.plot(estimates, places, "s", color=colour, markersize=4)
    ax.set_yticks(places, [shorten(name, 45) for name in frame.index])
    ax.set(ylim=(len(frame) - 0.4, -0.6), xlabel="Odds ratio" if has_ratios else "Estimate")
    if has_ratios:
        _use_ratio_axis(ax)
    text = f"Each {'odds ratio' if has_ratios else 'estimate'}, with its {name_interval(answers)}."
    if len(frame) < len(coefficients):
        text += f" These are the first {len(frame)} of {len(coefficients)}."
    if len(coefficients) < len(answers.coefficients):
        text += " Splines and polynomials are left to the effect plots."
    return Drawing("forest", text, figure, has_rows=True)


def _draw_curve(
    ax: Any, design: Design, curve: Curve, styles: Sequence[dict[str, Any]]
) -> list[Any]:
    """Draw one column's curve on `ax`, and return a handle for each line, for the legend.

    A continuous number gets lines with bands. Anything else gets points with bars, which are joined
    if the column is a number.
    """
    column, handles = design.schema.columns[curve.place], []
    is_category, width = bool(design.list_steps(curve.place)), 0.5
    if is_category:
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
            handles += ax.plot(
                places, estimate, **style | ({"linestyle": ""} if is_category else {})
            )
    return handles


def _lay_out_panels(count: int, label: str) -> tuple[Any, list[Any]]:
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


def _draw_effects(answers: Answers, curves: Sequence[Curve]) -> Drawing:
    """Draw the figure `effects`, with a panel for each curve and a caption that says its limits."""
    has_many, target = answers.outcome.has_many_classes, answers.table.schema.target.name
    figure, axes = _lay_out_panels(len(curves), target if has_many else "Mean probability")
    colours = colormaps["viridis"](np.linspace(0, 0.8, len(curves[0].names)))
    styles = [style_series(k) | {"color": c, "linestyle": "-"} for k, c in enumerate(colours)]
    if has_many:
        styles[-1] = style_series(1)  # the mean, beside the quartiles
    for ax, curve in zip(axes, curves, strict=True):
        handles = _draw_curve(ax, answers.model.design, curve, styles)
    if not has_many:
        axes[0].set_ylim(0, None)
        axes[0].yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    names, title = [shorten(each, 18) for each in curves[0].names], shorten(target, 18)
    figure.legend(handles[::-1], names[::-1], title=title, loc="outside right upper")
    shown = (
        f"The quartiles and {name_mean(answers)}" if has_many else "The classes' mean probabilities"
    )
    text = (
        f"{shown}, each with its {name_interval(answers)}, if every row had one value in a column "
        "and kept its others. Numbers run from their 2nd to their 98th percentile."
    )
    if answers.model.random_terms:
        text += " They are averaged over the population of groups."
    if answers.n_rows > CURVE_ROWS:
        text += f" The means are over {CURVE_ROWS} rows, drawn at random."
    levels = answers.model.design.levels.values()
    if len(answers.model.places) > MOST_CURVES or any(
        len(each) > MOST_LEVELS_DRAWN for each in levels
    ):
        text += f" Only the first {MOST_CURVES} columns and {MOST_LEVELS_DRAWN} levels are shown."
    return Drawing("effects", text, figure)


def _draw_cells(ax: Any, grid: Grid, found: Estimates, blocks: slice) -> None:
    """Draw the mean class of some cells of a grid, with a legend for its last axis's lines.

    The axis before that runs along x. A grid of one axis has only that one, and a single line.
    """
    design, (*others, (place, values)) = grid.design, grid.axes.items()
    (across, along), lines = others[-1] if others else (place, values), values if others else [""]
    arrays = (each[blocks].reshape(len(along), -1) for each in (found.values, *found.limits()))
    order = np.arange(len(along)) if across in design.levels else np.argsort(along)
    is_continuous = len(along) > MOST_LEVELS_DRAWN and across not in design.levels
    order = order if is_continuous else order[:MOST_LEVELS_DRAWN]
    names = [shorten(design.spell(place, each), 18) for each in lines[:_MOST_LINES] if others]
    curve = Curve(
        across, [along[k] for k in order], is_continuous, names, *(a[order] for a in arrays)
    )
    handles = _draw_curve(ax, design, curve, list(map(style_series, range(len(names) or 1))))
    if others:
        ax.legend(
            handles,
            names,
            title=shorten(design.name_of(place), 18),
            fontsize="small",
            title_fontsize="small",
            frameon=False,
            loc="lower center",
            bbox_to_anchor=(0.5, 1),
            ncols=min(len(names), 3),
            columnspacing=0.8,
            handlelength=1.5,
            handletextpad=0.4,
        )


def _draw_means(answers: Answers, grid: Grid) -> Drawing:
    """Draw the marginal means, with a panel for each setting of any columns beyond two."""
    outer = [*grid.axes.items()][:-2]
    settings = list(product(*(values for _, values in outer)))
    found, design = grid.mean_class(), grid.design
    figure, axes = _lay_out_panels(
        min(len(settings), _MOST_PANELS), f"Mean {answers.table.schema.target.name}"
    )
    size = len(found.values) // len(settings)
    for number, (ax, setting) in enumerate(zip(axes, settings, strict=False)):
        _draw_cells(ax, grid, found, slice(number * size, (number + 1) * size))
        named = (
            f"{design.name_of(p)} = {design.spell(p, v)}"
            for (p, _), v in zip(outer, setting, strict=True)
        )
        ax.set_xlabel("\n".join([ax.get_xlabel(), *(shorten(each, 30) for each in named)]))
    text = f"Marginal means: {name_mean(answers)}, with its {name_interval(answers)}."
    text += describe_grid(grid)
    sizes = [len(values) for values in grid.axes.values()]
    if (
        len(settings) > _MOST_PANELS
        or max(sizes) > MOST_LEVELS_DRAWN
        or (len(sizes) > 1 and sizes[-1] > _MOST_LINES)
    ):
        text += " The table has more than could be drawn."
    return Drawing("means", text, figure)


def _list_interactions(answers: Answers) -> Iterator[Grid]:
    """Yield a grid for each interaction of two columns.

    A number runs along x, or else the category with more levels. The other column makes the lines.
    """
    design = answers.model.design
    crossed = (places_in(str(term)) for term in answers.model.terms if len(term.factors) == 2)
    for pair in dict.fromkeys(tuple(sorted(each)) for each in crossed if len(each) == 2):
        values = {place: list_values(design, place) for place in pair}
        lines, across = sorted(pair, key=lambda p: (not design.list_steps(p), len(values[p])))
        cells = design.frame[design.name_of(across)]
        is_continuous = across not in design.levels and cells.nunique() > len(values[across])
        along = spread_values(cells) if is_continuous else values[across][:MOST_LEVELS_DRAWN]
        shown = values[lines][:_MOST_LINES] if lines in design.levels else values[lines]
        step = math.ceil(len(shown) / _MOST_LINES)
        yield Grid(answers.fits, answers.outcome, {across: along, lines: shown[::step]})


def _draw_interactions(answers: Answers, grids: Sequence[Grid]) -> Drawing:
    """Draw the mean class in each grid of two columns, in a panel of its own."""
    figure, axes = _lay_out_panels(len(grids), f"Mean {answers.table.schema.target.name}")
    for ax, grid in zip(axes, grids, strict=True):
        _draw_cells(ax, grid, grid.mean_class(), slice(None))
    text = (
        f"Interactions: {name_mean(answers)}, with its {name_interval(answers)}. Other numbers are "
        "at their means, and the levels of other categories count equally. A number with many "
        f"values has lines at its quartiles. At most {_MOST_PANELS} interactions, {_MOST_LINES} "
        f"lines and {MOST_LEVELS_DRAWN} levels are shown."
    )
    text += " The random effects are zero." if answers.model.random_terms else ""
    return Drawing("interactions", text, figure)


def _draw_residuals(answers: Answers, columns: Sequence[BinnedResiduals]) -> Drawing:
    """Draw the mean residual in bins of each number, with bars of two standard errors."""
    figure, axes = _lay_out_panels(len(columns), "Mean residual")
    style = style_series(0)
    for ax, (place, centres, means, errors) in zip(axes, columns, strict=True):
        values = lay_out_numbers(ax, answers.table.schema.columns[place], centres.tolist())
        ax.axhline(0, **style_series(0, baseline=True))
        ax.vlines(values, means - 2 * errors, means + 2 * errors, color=style["color"], linewidth=1)
        ax.plot(values, means, **style | {"linestyle": ""})
    text = (
        "Probability-scale residuals against each number, as means in bins, with bars of two "
        "standard errors for independent rows. Above zero, the classes are higher than the model "
        "expects. A curve calls for a spline or a logarithm."
    )
    return Drawing(
        "residuals", text + " This is the first imputation." * answers.fits.is_pooled, figure
    )


def draw_analysis(answers: Answers) -> Iterator[Drawing]:
    """Yield each figure of an analysis that has anything to show.

    The forest leaves out the coefficients of splines and polynomials.
    """
    stands_alone = [not each.term.is_basis for each in answers.model.coefficients]
    if any(stands_alone):
        yield _draw_forest(answers, answers.coefficients[stands_alone])
    if curves := [c for c in answers.population.curves() if np.isfinite(c.estimate).any()]:
        yield _draw_effects(answers, curves)
    if answers.grid:
        yield _draw_means(answers, answers.grid)
    if grids := list(islice(_list_interactions(answers), _MOST_PANELS)):
        yield _draw_interactions(answers, grids)
    if columns := list(islice(bin_residuals(answers.model), MOST_CURVES)):
        yield _draw_residuals(answers, columns)
