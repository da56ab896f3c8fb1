"""Draw the figures of an analysis: a forest plot, the columns' effects, interactions and residuals.

`folder.py` calls `draw_analysis` and saves the drawings. The curves come from
`inference/effects.py`, and the interactions from `interactions.py`.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator, PercentFormatter

from ornc_bench.inference.answers import Answers
from ornc_bench.inference.effects import (
    CURVE_ROWS,
    MOST_CURVES,
    MOST_LEVELS_DRAWN,
    Curve,
)
from ornc_bench.inference.goodness import BinnedResiduals, bin_residuals
from ornc_bench.report.analysis.cells import name_interval
from ornc_bench.report.analysis.interactions import (
    MOST_PANELS,
    draw_interactions,
    draw_means,
    list_interactions,
)
from ornc_bench.report.analysis.panels import draw_curve, lay_out_panels
from ornc_bench.report.analysis.sentences import name_mean
from ornc_bench.report.figures.column_axis import lay_out_numbers
from ornc_bench.report.figures.drawing import Drawing, make_panels, style_series
from ornc_bench.report.text import shorten

_MOST_IN_FOREST = 40  # coefficients that the forest plot shows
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


def _draw_effects(answers: Answers, curves: Sequence[Curve]) -> Drawing:
    """Draw the figure `effects`, with a panel for each curve and a caption that says its limits."""
    has_many, target = answers.outcome.has_many_classes, answers.table.schema.target.name
    figure, axes = lay_out_panels(len(curves), target if has_many else "Mean probability")
    colours = colormaps["viridis"](np.linspace(0, 0.8, len(curves[0].names)))
    styles = [style_series(k) | {"color": c, "linestyle": "-"} for k, c in enumerate(colours)]
    if has_many:
        styles[-1] = style_series(1)  # the mean, beside the quartiles
    for ax, curve in zip(axes, curves, strict=True):
        handles = draw_curve(ax, answers.model.design, curve, styles)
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


def _draw_residuals(answers: Answers, columns: Sequence[BinnedResiduals]) -> Drawing:
    """Draw the mean residual in bins of each number, with bars of two standard errors."""
    figure, axes = lay_out_panels(len(columns), "Mean residual")
    style = style_series(0)
    for ax, (place, centres, means, errors) in zip(axes, columns, strict=True):
        values = lay_out_numbers(ax, answers.table.schema.columns[place], centres.tolist())
        ax.axhline(0, **style_series(0, baseline=True))
        ax.vlines(values, means - 2 * errors, means + 2 * errors, color=style["color"], linewidth=1)
        ax.plot(values, means, **style | {"linestyle": ""})
    text = (
        "Probability-scale residuals against each number, as means in bins, with bars of two "
        "standard errors. Above zero, the classes are higher than the model "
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
        yield draw_means(answers, answers.grid)
    if grids := list(islice(list_interactions(answers), MOST_PANELS)):
        yield draw_interactions(answers, grids)
    if columns := list(islice(bin_residuals(answers.model), MOST_CURVES)):
        yield _draw_residuals(answers, columns)
