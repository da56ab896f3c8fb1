"""Draw every figure of a run, and save it.

`report/render.py` calls `save_figures`, often in a process of its own. It imports this module only
then, since matplotlib is slow to import.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ornc_bench.report.figures.curves import draw_learning_curves, draw_sweep_curves
from ornc_bench.report.figures.drawing import Drawing, use_figure_style
from ornc_bench.report.figures.heat_maps import draw_heat_maps
from ornc_bench.report.figures.scores import draw_critical_differences, draw_scores, draw_times
from ornc_bench.report.table import Omission, SavedFigure
from ornc_bench.report.text import make_file_name
from ornc_bench.runs.results.grid import Grid

FigureMaker = Callable[[Grid], Iterable[Drawing | Omission]]


def _draw_all(grids: Sequence[Grid], extras: Sequence[FigureMaker]) -> Iterator[Drawing | Omission]:
    """Yield each grid's figures of scores and sweeps, and then those of the main grid alone.

    Those are the critical-difference diagrams, the running times and the `extras`.
    """
    for grid in grids:
        yield from (draw_learning_curves if grid.sizes_vary else draw_scores)(grid)
        yield from draw_sweep_curves(grid)
        yield from draw_heat_maps(grid)
    for draw in (draw_critical_differences, draw_times, *extras):
        yield from draw(grids[0])


def save_figures(
    grids: Sequence[Grid], extras: Sequence[FigureMaker], folder: Path
) -> list[SavedFigure | Omission]:
    """Save the figures of a run's grids into `folder`, and list them and what was left out.

    The run's `figure_names` rename them, and a name that is taken gets a number. An `Omission` also
    tells of a figure that had to be higher than the run's `figure_height`.
    """
    shown = grids[0].results.presentation
    found: list[SavedFigure | Omission] = []
    names: set[str] = set()
    with use_figure_style():
        for each in _draw_all(grids, extras):
            if isinstance(each, Omission):
                found.append(each)
                continue
            name = make_file_name(shown.figure_names.get(each.name, each.name))
            each = replace(each, name=f"{name}_{len(names)}" if name in names else name)
            names.add(each.name)
            if shown.figure_height and shown.figure_height < each.least_height:
                need = f"{each.least_height:.1f} inches high, to stay legible"
                found.append(Omission(f"The figure {each.name} is {need}."))
            found.append(each.save(folder, shown.figure_height, shown.latex_prefix))
    return found
