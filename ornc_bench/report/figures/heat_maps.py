"""Draw the score as a colour, against two swept numbers.

`saving.py` calls `draw_heat_maps`. Each pair of swept keys gets a figure for each case, with a
panel for each method and kernel. `swept.py` reads the swept values from the entries.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.colors import Normalize
from matplotlib.patches import Rectangle

from ornc_bench.report.figures.drawing import (
    LINE_INCHES,
    Drawing,
    flow_panels,
    measure_inches,
    name_panel,
    set_title,
    wrap_to_inches,
    write_caveats,
)
from ornc_bench.report.figures.swept import (
    MOST_SWEEP_FIGURES,
    case_without,
    label_without,
    list_swept_keys,
    name_in_sentence,
    name_parameter,
    name_sweep_file,
    read_swept_numbers,
)
from ornc_bench.report.table import Omission
from ornc_bench.report.text import spell_value
from ornc_bench.runs.results.grid import Case, Entry, Grid

Panel = dict[tuple[float, float], Entry]  # by the values of the two swept keys
_MOST_PANELS = 12  # a figure with more is left out
_MARGIN_INCHES = 1.15, 0.65  # of a panel's width and height, for its labels and the colour bar


def _group_by_panel(grid: Grid, keys: tuple[str, str]) -> dict[Case, dict[str, Panel]]:
    """Group the entries by their figure's case, and then by their panel's title.

    A panel is one method and kernel. It is kept only if both keys take several values in it.
    """
    panels: dict[tuple[Case, str], Panel] = {}
    for case in grid.cases:
        for entry in grid.scored_entries(case).values():
            if (numbers := read_swept_numbers(entry)).keys() >= set(keys):
                place = (
                    case_without(case, keys),
                    name_panel(label_without(entry, keys), case.kernel),
                )
                panels.setdefault(place, {})[numbers[keys[0]], numbers[keys[1]]] = entry
    found: dict[Case, dict[str, Panel]] = {}
    for (case, title), panel in panels.items():
        if all(len(set(values)) > 1 for values in zip(*panel, strict=True)):
            found.setdefault(case, {})[title] = panel
    return found


def _label_axis(axis: Any, values: list[float], inches: float, each_needs: float) -> None:
    """Label every nth value, so that labels of `each_needs` inches fit on an axis of `inches`."""
    step = int(np.ceil(len(values) * each_needs / inches))
    axis.set_ticks(range(0, len(values), step), map(spell_value, values[::step]))


def _draw_panel(ax: Any, grid: Grid, panel: Panel, scale: Normalize) -> Any:
    """Colour each pair's mean score, write it if there is room, and frame the best.

    Return the image, from which the colour bar is made.
    """
    xs, ys = (sorted(set(values)) for values in zip(*panel, strict=True))
    means = np.array([[panel[x, y].mean if (x, y) in panel else np.nan for x in xs] for y in ys])
    sign = 1 if grid.metric.higher_is_better else -1
    colours = "cividis" if sign > 0 else "cividis_r"
    image = ax.imshow(means, colours, scale, aspect="auto", origin="lower", interpolation="none")
    n_rows, n_columns = ax.get_gridspec().get_geometry()
    width, height = (ax.figure.get_size_inches() / [n_columns, n_rows] - _MARGIN_INCHES).clip(0.5)
    widest = max(measure_inches(spell_value(x)) for x in xs)
    _label_axis(ax.xaxis, xs, width, widest + 0.05)
    _label_axis(ax.yaxis, ys, height, LINE_INCHES)
    texts = {at: f"{v:z.{grid.metric.decimals}f}" for at, v in np.ndenumerate(means) if v == v}
    needed = len(xs) * (max(map(measure_inches, texts.values())) + 0.03), len(ys) * LINE_INCHES
    for (row, column), text in texts.items() if needed[0] < width and needed[1] < height else ():
        is_light = sign * (scale(means[row, column]) - 0.5) > 0
        ax.text(column, row, text, ha="center", va="center", color="k" if is_light else "w")
    for row, column in np.argwhere(sign * means == np.nanmax(sign * means)):
        frame = Rectangle((column - 0.5, row - 0.5), 1, 1, fill=False, lw=1.2, ec="#D55E00")
        ax.add_patch(frame).set(clip_on=False, zorder=3)
    return image


def _draw_heat_map(
    grid: Grid, keys: tuple[str, str], case: Case, panels: Mapping[str, Panel]
) -> Drawing | Omission:
    """Draw one case's panels on one colour scale, or return an `Omission` if they are too many."""
    entries = [entry for panel in panels.values() for entry in panel.values()]
    name = name_sweep_file(grid, keys, case, entries[0])
    if len(panels) > _MOST_PANELS:
        return Omission(f"There is no figure {name}: it holds up to {_MOST_PANELS} panels.")
    width = grid.results.presentation.figure_width
    figure, axes = flow_panels(len(panels), width, narrowest=2.8)
    low, high = min(each.mean for each in entries), max(each.mean for each in entries)
    scale = Normalize(low, high) if low < high else Normalize(low - 0.5, high + 0.5)
    for ax, (title, panel) in zip(axes, panels.items(), strict=True):
        image = _draw_panel(ax, grid, panel, scale)
        set_title(ax, title)
        ax.set_xlabel(wrap_to_inches(name_parameter(keys[0]), 0.6 * width))
        ax.set_ylabel(wrap_to_inches(name_parameter(keys[1]), 1.6))
    label = wrap_to_inches(grid.metric.title, 1.6)
    figure.colorbar(image, ax=axes, label=label, aspect=10 * figure.get_figheight())
    swept = " and ".join(map(name_in_sentence, keys))
    caption = (
        f"{grid.title(case)}: mean {grid.metric.name} against {swept}. "
        "Lighter is better. The framed pair is the best on the test rows, so its score flatters it."
    )
    return Drawing(name, caption + write_caveats(grid), figure)


def draw_heat_maps(grid: Grid) -> Iterator[Drawing | Omission]:
    """Yield a heat map for each pair of swept numbers, and each case in which both vary.

    Beyond `MOST_SWEEP_FIGURES` figures, an `Omission` stands for the rest.
    """
    pairs = combinations(list_swept_keys(grid), 2)
    found = [(keys, *each) for keys in pairs for each in _group_by_panel(grid, keys).items()]
    if len(found) > MOST_SWEEP_FIGURES:
        yield Omission(f"Only the first {MOST_SWEEP_FIGURES} of {len(found)} heat maps were drawn.")
    for keys, case, panels in found[:MOST_SWEEP_FIGURES]:
        yield _draw_heat_map(grid, keys, case, panels)
