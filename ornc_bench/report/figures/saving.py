"""Draw every figure of a run, and save it."""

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
    for grid in grids:
        yield from (draw_learning_curves if grid.sizes_vary else draw_scores)(grid)
        yield from draw_sweep_curves(grid)
        yield from draw_heat_maps(grid)
    for draw in (draw_critical_differences, draw_times, *extras):
        yield from draw(grids[0])


def save_figures(
    grids: Sequence[Grid], extras: Sequence[FigureMaker], folder: Path
) -> list[SavedFigure | Omission]:
    """Save the figures of a run's grids, and list them and what had to be left out."""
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
