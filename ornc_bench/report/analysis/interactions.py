"""Draw the mean class on a grid of columns: for the keys `contrast` and `by`, and for interactions.

`inference/contrasts.py` works out the means, and `figures.py` is the caller.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np

from ornc_bench.inference.answers import Answers
from ornc_bench.inference.contrasts import Grid, list_values
from ornc_bench.inference.effects import (
    MOST_LEVELS_DRAWN,
    Curve,
    spread_values,
)
from ornc_bench.inference.formula import places_in
from ornc_bench.inference.pooling import Estimates
from ornc_bench.report.analysis.asked import describe_grid
from ornc_bench.report.analysis.cells import name_interval
from ornc_bench.report.analysis.panels import draw_curve, lay_out_panels
from ornc_bench.report.analysis.sentences import name_mean
from ornc_bench.report.figures.drawing import Drawing, style_series
from ornc_bench.report.text import shorten

_MOST_LINES = 7  # in a panel of an interaction
MOST_PANELS = 6  # of interactions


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
    handles = draw_curve(ax, design, curve, list(map(style_series, range(len(names) or 1))))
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


def draw_means(answers: Answers, grid: Grid) -> Drawing:
    """Draw the marginal means, with a panel for each setting of any columns beyond two."""
    outer = [*grid.axes.items()][:-2]
    settings = list(product(*(values for _, values in outer)))
    found, design = grid.mean_class(), grid.design
    figure, axes = lay_out_panels(
        min(len(settings), MOST_PANELS), f"Mean {answers.table.schema.target.name}"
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
        len(settings) > MOST_PANELS
        or max(sizes) > MOST_LEVELS_DRAWN
        or (len(sizes) > 1 and sizes[-1] > _MOST_LINES)
    ):
        text += " The table has more than could be drawn."
    return Drawing("means", text, figure)


def list_interactions(answers: Answers) -> Iterator[Grid]:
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


def draw_interactions(answers: Answers, grids: Sequence[Grid]) -> Drawing:
    """Draw the mean class in each grid of two columns, in a panel of its own."""
    figure, axes = lay_out_panels(len(grids), f"Mean {answers.table.schema.target.name}")
    for ax, grid in zip(axes, grids, strict=True):
        _draw_cells(ax, grid, grid.mean_class(), slice(None))
    text = (
        f"Interactions: {name_mean(answers)}, with its {name_interval(answers)}. Other numbers are "
        "at their means, and the levels of other categories count equally. A number with many "
        f"values has lines at its quartiles. At most {MOST_PANELS} interactions, {_MOST_LINES} "
        f"lines and {MOST_LEVELS_DRAWN} levels are shown."
    )
    text += " The random effects are zero." if answers.model.random_terms else ""
    return Drawing("interactions", text, figure)
