"""Draw the figures that explain a model: its calibration, its columns' importance and effects.

`report/model_page.py` calls these and embeds the pictures in the model's page. The numbers come
ready, from the held-out predictions and from `models/explaining.py`.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.ticker import PercentFormatter

from ornc_bench.learning.metrics import Metric
from ornc_bench.models.explaining import Curve
from ornc_bench.report.figures.column_axis import lay_out_levels, lay_out_numbers
from ornc_bench.report.figures.drawing import Drawing, make_panels, style_series
from ornc_bench.report.text import shorten
from ornc_bench.runs.results.run_data import Predictions

_BINS = 10  # of probability, in the calibration figure
_FEWEST_IN_A_BIN = 10  # a bin with fewer probabilities is left out, unless it is the fullest
_COLUMNS_SHOWN = 20  # in the figure of importance
_CLASSES_IN_LEGEND = 16  # of more classes, an evenly spaced choice is named


def draw_calibration(answers: Predictions) -> Drawing:
    """Draw a reliability diagram: the stated probabilities against how often they came true.

    Every class's probability for every row counts, with the row's weight. They are pooled in bins
    of equal width, and sparse bins are left out. `answers` must hold probabilities.
    """
    assert answers.probabilities is not None
    stated = answers.probabilities.ravel()
    happened = (answers.true_ranks[:, None] == np.arange(len(answers.classes))).ravel()
    by_row = np.ones(len(answers.rows)) if answers.weights is None else answers.weights
    weights = np.repeat(by_row, len(answers.classes))
    bins = np.minimum(stated * _BINS, _BINS - 1).astype(int)
    counts, totals = np.bincount(bins), np.bincount(bins, weights)
    shown = counts >= min(_FEWEST_IN_A_BIN, counts.max())
    x, y = (np.bincount(bins, weights * each)[shown] / totals[shown] for each in (stated, happened))
    figure, axes = make_panels(1, 1, (3.9, 3.7))
    ax, colour = axes[0, 0], style_series(0)["color"]
    ax.plot([0, 1], [0, 1], **style_series(0, baseline=True))
    ax.plot(x, y, color=colour, linewidth=1)
    ax.scatter(x, y, 6 + 150 * totals[shown] / totals.max(), colour, clip_on=False, zorder=3)
    ax.set(xlim=(0, 1), ylim=(0, 1), aspect="equal")
    ax.set(
        xlabel="Probability that the model gave a class", ylabel="How often it was the true class"
    )
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    text = (
        "Every class's probability for every held-out row, in ten bins. Honest probabilities lie "
        "on the dotted line. A larger dot holds more of them, and a bin with under ten is left out."
    )
    return Drawing("calibration", text, figure)


def draw_importance(importances: pd.DataFrame, metric: Metric) -> Drawing:
    """Draw each column's permutation importance as a bar, with a dot for each fold.

    `importances` has a row for each fold, and its columns sorted with the most important first.
    Only the first `_COLUMNS_SHOWN` are drawn.
    """
    shown = importances.iloc[:, :_COLUMNS_SHOWN]
    figure, axes = make_panels(1, 1, (6, 0.8 + 0.26 * shown.shape[1]))
    ax, places = axes[0, 0], np.arange(shown.shape[1])
    ax.barh(places, shown.mean(), 0.7, color="#9ecae1")
    ax.plot(shown.to_numpy().ravel(), np.tile(places, len(shown)), "k.", markersize=3)
    ax.axvline(0, color="0.45", linewidth=0.8)
    ax.set_yticks(places, [shorten(name) for name in shown.columns])
    ax.set(ylim=(len(places) - 0.4, -0.6))
    ax.set_xlabel(f"{metric.title}: {'fall' if metric.higher_is_better else 'rise'} when shuffled")
    text = (
        "How much worse held-out rows are predicted when one column is shuffled among them. A bar "
        "is the mean of the folds, and a dot is one fold."
    )
    if shown.shape[1] < importances.shape[1]:
        text += f" These are the first {shown.shape[1]} of {importances.shape[1]} columns."
    return Drawing("importance", text, figure)


def _draw_curve(ax: Any, curve: Curve, colours: Any) -> list[Any]:
    """Stack the classes' probabilities against one column. Return a legend handle for each class.

    A category, or a number with at most two values, gets bars. Any other column gets areas.
    """
    shares, column = curve.probabilities.T, curve.column
    if column.kind == "category" or (column.kind == "number" and len(curve.values) <= 2):
        names = [v if column.kind == "category" else f"{v:g}" for v in curve.values]
        places, bottoms = lay_out_levels(ax, column, names), shares.cumsum(axis=0) - shares
        parts = zip(shares, bottoms, colours, strict=True)
        return [ax.bar(places, share, bottom=low, color=colour)[0] for share, low, colour in parts]
    values = lay_out_numbers(ax, column, curve.values)
    ax.margins(x=0)
    return list(ax.stackplot(values, shares, colors=colours, edgecolor="white", linewidth=0.4))


def draw_effects(
    curves: Sequence[Curve], labels: Sequence[Any], target: str, *, ordered: bool
) -> Drawing:
    """Draw a panel for each curve, which shows how the classes' probabilities vary with a column.

    These are partial dependence plots. `labels` are the classes in order, and `target` heads their
    legend. Ordered classes, or more than ten, take their colours from a gradient.
    """
    n_columns, n_rows = min(len(curves), 2), math.ceil(len(curves) / 2)
    figure, axes = make_panels(
        n_rows, n_columns, (1.6 + 3.1 * n_columns, 0.3 + 2.7 * n_rows), sharey=True
    )
    if ordered or len(labels) > 10:
        colours = colormaps["viridis"](np.linspace(0.05, 0.95, len(labels)))
    else:
        colours = colormaps["tab10"](np.arange(len(labels)))
    for ax, curve in zip(axes.flat, curves, strict=False):
        handles = _draw_curve(ax, curve, colours)
    for ax in axes.flat[len(curves) :]:
        ax.set_visible(False)
    for ax in axes[:, 0]:
        ax.set(ylim=(0, 1), ylabel="Mean probability")
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    named = np.unique(np.linspace(0, len(labels) - 1, _CLASSES_IN_LEGEND).round().astype(int))[::-1]
    figure.legend(
        [handles[rank] for rank in named],
        [shorten(labels[rank], 18) for rank in named],
        title=shorten(target, 18),
        loc="outside right upper",
        handlelength=1.2,
    )
    text = (
        "The classes' mean probabilities if every row had one value in the column, and kept its "
        "other values. Numbers run from their 2nd to their 98th percentile, and a category shows "
        "its ten commonest levels."
    )
    return Drawing("effects", text, figure)
