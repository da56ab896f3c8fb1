"""Draw the figures of an analysis: a forest plot, and each column's effect with its bands.

`folder.py` calls `draw_analysis` and saves the drawings. The curves come from
`inference/effects.py`.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator, PercentFormatter

from ornc_bench.inference.answers import Answers
from ornc_bench.inference.design import name_level
from ornc_bench.inference.effects import CURVE_ROWS, MOST_CURVES, MOST_LEVELS_DRAWN, Curve
from ornc_bench.report.analysis.tables import name_interval
from ornc_bench.report.figures.column_axis import lay_out_levels, lay_out_numbers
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


def _draw_curve(ax: Any, curve: Curve, styles: Sequence[dict[str, Any]]) -> list[Any]:
    """Draw one column's curve on `ax`, and return a handle for each class, for the legend.

    A number gets lines with bands, and a category gets points with bars.
    """
    handles = []
    if curve.is_continuous:
        values = lay_out_numbers(ax, curve.column, curve.values)
    else:
        values = lay_out_levels(ax, curve.column, list(map(name_level, curve.values)))
        ax.set_xlim(-0.5, len(values) - 0.5)
    shifts = np.linspace(-0.25, 0.25, len(styles))
    for k, (style, shift) in enumerate(zip(styles, shifts, strict=True)):
        chance, low, high = curve.probability[:, k], curve.low[:, k], curve.high[:, k]
        if curve.is_continuous:
            ax.fill_between(values, low, high, color=style["color"], alpha=0.18, linewidth=0)
            handles += ax.plot(values, chance, **style, markevery=6)
        else:
            ax.vlines(values + shift, low, high, color=style["color"], linewidth=1)
            handles += ax.plot(values + shift, chance, **{**style, "linestyle": ""})
    return handles


def _draw_effects(answers: Answers, curves: Sequence[Curve]) -> Drawing:
    """Draw the figure `effects`, with a panel for each curve and a caption that says its limits."""
    n_columns = min(len(curves), 2 if len(curves) < 5 else 3)
    n_rows, classes = math.ceil(len(curves) / n_columns), curves[0].classes
    size = min(1.4 + 2.6 * n_columns, 6.5), 0.2 + (2.2 if n_columns < 3 else 1.8) * n_rows
    figure, axes = make_panels(n_rows, n_columns, size, sharey=True)
    colours = colormaps["viridis"](np.linspace(0, 0.8, len(classes)))
    styles = [style_series(k) | {"color": c, "linestyle": "-"} for k, c in enumerate(colours)]
    for ax, curve in zip(axes.flat, curves, strict=False):
        handles = _draw_curve(ax, curve, styles)
    for ax in axes.flat[len(curves) :]:
        ax.set_visible(False)
    for ax in axes[:, 0]:
        ax.set(ylim=(0, None), ylabel="Mean probability")
        ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    names = [shorten(each, 18) for each in classes]
    title = shorten(answers.table.schema.target.name, 18)
    figure.legend(handles[::-1], names[::-1], title=title, loc="outside right upper")
    text = (
        f"The classes' mean probabilities, each with its {name_interval(answers)}, if every row "
        "had one value in a column and kept its others. Numbers run from their 2nd to their 98th "
        "percentile."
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


def draw_analysis(answers: Answers) -> Iterator[Drawing]:
    """Yield the forest plot and then the plot of effects, each if it has anything to show.

    The forest leaves out the coefficients of splines and polynomials.
    """
    stands_alone = [not each.term.is_basis for each in answers.model.coefficients]
    if any(stands_alone):
        yield _draw_forest(answers, answers.coefficients[stands_alone])
    if curves := [c for c in answers.population.curves() if np.isfinite(c.probability).any()]:
        yield _draw_effects(answers, curves)
