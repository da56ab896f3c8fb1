"""Draw the score as a line: against the training size, and against any swept number.

`saving.py` calls `draw_learning_curves` and `draw_sweep_curves`. Both group a grid's entries into a
panel for each kernel, with a line for each method, and `_draw_curves` makes the figure.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ornc_bench.report.figures.drawing import (
    Drawing,
    add_legend_below,
    find_score_limits,
    flow_panels,
    group_cases_by_data,
    name_panel,
    set_title,
    style_series,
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

Line = dict[float, Entry]  # by the value on the x axis
Panel = dict[str, Line]  # by the name in the legend
_MOST_LINES = 20  # a figure with more is left out
_MOST_TICKS = 7  # about the most labelled ticks on an x axis


def _place_on_axis(values: Sequence[float], every: Sequence[float]) -> Any:
    """Return the x positions of `values`: their logarithms, or the values themselves.

    `every` holds all of the panel's values, sorted. Logarithms are used if those are positive, span
    a factor of 8 or more, and are unevenly spaced. So 1, 10, 100 gets them, and 10, 50, 90 does
    not.
    """
    is_logarithmic = every[-1] >= 8 * every[0] > 0 and np.ptp(np.diff(every)) > 1e-9
    return np.log(values) if is_logarithmic else np.array(values)


def _name_off_scale(grid: Grid, name: str, line: Line) -> str:
    """Write the legend's text for a line that is off the scale, with its mean score."""
    means = [entry.mean for entry in line.values()]
    return f"{name}: {np.mean(means):z.{grid.metric.decimals}f}, off the scale"


def _draw_panel(
    ax: Any, grid: Grid, panel: Panel, names: Sequence[str], limits: tuple[float, float]
) -> None:
    """Draw one panel's lines, with bars of one standard deviation.

    `names` lists the whole figure's lines, so that each has one style in all panels. A line that
    leaves the scores' `limits` is only named in the legend. One whose only x is NaN does not depend
    on x, and runs across the panel.
    """
    every = sorted({x for line in panel.values() for x in line if x == x})
    places = _place_on_axis(every, every) if every else np.zeros(1)
    for name, line in panel.items():
        number, entries = names.index(name), [line[x] for x in sorted(line)]
        style = style_series(number, baseline=entries[0].cell.baseline)
        means, spreads = np.array([(entry.mean, entry.std) for entry in entries]).T
        if means.min() < limits[0] or means.max() > limits[1]:
            ax.errorbar([], [], linestyle="", label=_name_off_scale(grid, name, line))
        elif np.isnan(list(line)).any():
            ax.errorbar(places[[0, -1]], [means[0]] * 2, label=name, **style | {"marker": ""})
        else:
            # Shifted a little, so that the error bars do not hide each other.
            shift = (number - (len(names) - 1) / 2) * np.ptp(places) / max(90, 10 * len(names))
            x = _place_on_axis(sorted(line), every) + shift
            ax.errorbar(x, means, spreads, elinewidth=0.5, label=name, **style)
    ticks = _choose_ticks(places) if every else []
    ax.set_xticks(places[ticks], [spell_value(every[each]) for each in ticks])
    ax.grid(axis="y", alpha=0.25)


def _choose_ticks(places: Any) -> list[int]:
    """Return the indices of the sorted `places` that lie far enough apart to be labelled."""
    kept = [0]
    for number in range(1, len(places)):
        if places[number] - places[kept[-1]] >= np.ptp(places) / (_MOST_TICKS + 0.5):
            kept.append(number)
    return kept


def _draw_curves(
    grid: Grid, name: str, subject: str, quantity: str, by_title: Mapping[str, Panel]
) -> Drawing | Omission:
    """Draw a figure with a panel for each title, or return an `Omission` for too many lines.

    `name` is the figure's, `subject` opens its caption, and `quantity` labels the x axis.
    """
    names = list(dict.fromkeys(each for panel in by_title.values() for each in panel))
    if len(names) > _MOST_LINES:
        return Omission(f"There is no figure {name}: it holds up to {_MOST_LINES} lines.")
    width = grid.results.presentation.figure_width
    figure, axes = flow_panels(len(by_title), width, sharey=True)
    limits = find_score_limits(
        [e for p in by_title.values() for line in p.values() for e in line.values()]
    )
    for ax, (title, panel) in zip(axes, by_title.items(), strict=True):
        _draw_panel(ax, grid, panel, names, limits)
        set_title(ax, title)
        ax.set_xlabel(wrap_to_inches(quantity, 0.7 * width))
        if ax.get_subplotspec().is_first_col():
            ax.set_ylabel(wrap_to_inches(grid.metric.title, 1.6))
    add_legend_below(figure, axes)
    return Drawing(name, f"{subject} Bars are one standard deviation.{write_caveats(grid)}", figure)


def draw_learning_curves(grid: Grid) -> Iterator[Drawing | Omission]:
    """Yield a figure of score against training size for each data set, with a panel per kernel."""
    for (name, title), by_kernel in group_cases_by_data(grid).items():
        by_title: dict[str, Panel] = {}
        for kernel, cases in by_kernel.items():
            panel = by_title[name_panel(title, kernel)] = {}
            for case in cases:
                for label, entry in grid.scored_entries(case).items():
                    panel.setdefault(label, {})[float(case.train_size or "nan")] = entry
        quantity = "Training rows per class" if entry.cell.size_is_per_class else "Training size"
        yield _draw_curves(
            grid, f"curve_{name}", f"{title}: the learning curves.", quantity, by_title
        )


def _group_sweep(grid: Grid, key: str) -> dict[Case, dict[str, Panel]]:
    """Group the entries into lines over a swept key: by their figure's case, then by kernel.

    An entry without that key gets NaN for x. A figure in which no line has two points is left out.
    """
    found: dict[Case, dict[str, Panel]] = {}
    for case in grid.cases:
        shared = case_without(case, [key])
        for entry in grid.scored_entries(case).values():
            panel = found.setdefault(shared, {}).setdefault(case.kernel, {})
            panel.setdefault(label_without(entry, [key]), {})[
                read_swept_numbers(entry).get(key, np.nan)
            ] = entry
    return {
        case: by_kernel
        for case, by_kernel in found.items()
        if any(len(line) > 1 for panel in by_kernel.values() for line in panel.values())
    }


def draw_sweep_curves(grid: Grid) -> Iterator[Drawing | Omission]:
    """Yield a figure of the score against each swept number, for each case in which it varies.

    Beyond `MOST_SWEEP_FIGURES` figures, an `Omission` stands for the rest.
    """
    keys = list_swept_keys(grid)
    found = [(key, *each) for key in keys for each in _group_sweep(grid, key).items()]
    if len(found) > MOST_SWEEP_FIGURES:
        limit = f"{MOST_SWEEP_FIGURES} of {len(found)}"
        yield Omission(f"Only the first {limit} figures of swept parameters were drawn.")
    for key, case, by_kernel in found[:MOST_SWEEP_FIGURES]:
        title = grid.title(case)
        first = next(e for p in by_kernel.values() for line in p.values() for e in line.values())
        name = name_sweep_file(grid, [key], case, first)
        by_title = {name_panel(title, kernel): panel for kernel, panel in by_kernel.items()}
        subject = f"{title}: {grid.metric.name} against {name_in_sentence(key)}."
        yield _draw_curves(grid, name, subject, name_parameter(key), by_title)
