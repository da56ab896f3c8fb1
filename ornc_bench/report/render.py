"""Make every table and figure of a run."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from matplotlib import rc_context

from ornc_bench.report.analysis_tables import analysis_tables
from ornc_bench.report.figures import scores
from ornc_bench.report.figures.style import RC, Drawing
from ornc_bench.report.page import write_page
from ornc_bench.report.score_tables import score_tables
from ornc_bench.report.table import Table
from ornc_bench.report.text import file_name
from ornc_bench.results.grid import Grid
from ornc_bench.results.grid import grids as metric_grids
from ornc_bench.specs import Cell


@dataclass(frozen=True)
class Extras:
    """Tables and figures beyond those that every run gets. Each is made from the main grid."""

    tables: Sequence[Callable[[Grid], Iterable[Table]]] = ()
    figures: Sequence[Callable[[Grid], Iterable[Drawing]]] = ()


def _drawings(grids: Sequence[Grid], extras: Extras) -> Iterator[Drawing]:
    for grid in grids:
        yield from (scores.learning_curves if grid.sizes_vary else scores.dot_plots)(grid)
    for draw in (scores.critical_differences, *extras.figures):
        yield from draw(grids[0])


def _save_figures(
    grids: Sequence[Grid], extras: Extras, folder: Path
) -> list[tuple[Drawing, Path]]:
    saved: dict[str, tuple[Drawing, Path]] = {}
    names = grids[0].results.presentation.figure_names
    with rc_context(RC), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        for drawing in _drawings(grids, extras):
            name = file_name(names.get(drawing.name, drawing.name))
            name = f"{name}_{len(saved)}" if name in saved else name
            saved[name] = drawing, replace(drawing, name=name).save(folder)
    return list(saved.values())


def all_tables(grids: Sequence[Grid], extras: Extras) -> list[Table]:
    tables = [table for grid in grids for table in score_tables(grid)]
    for metric in grids[0].results.presentation.further_metrics:
        for grid in metric_grids(grids[0].results, metric):
            tables.append(replace(score_tables(grid)[0], name=f"{grid.name}_{metric}"))
    return tables + [
        table for make in (analysis_tables, *extras.tables) for table in make(grids[0])
    ]


def expected_files(cells: Sequence[Cell], further_metrics: Sequence[str]) -> list[str]:
    """The tables that these cells will give, as far as can be told before they are fitted."""
    tables = {cell.table for cell in cells}
    tables |= {f"{table}_{metric}" for table in tables for metric in further_metrics}
    n_datasets = len({cell.dataset.label for cell in cells})
    n_cases = len({(c.dataset.label, c.condition, repr(c.protocol)) for c in cells})
    if n_cases == n_datasets > 1 and len({cell.label for cell in cells}) > 1:
        tables |= {"ranks", "wilcoxon"}
    return ["report.html", *(f"{name}.{kind}" for name in tables for kind in ("csv", "md", "tex"))]


def render(grids: Sequence[Grid], extras: Extras, folder: Path) -> list[Table]:
    tables = all_tables(grids, extras)
    for table in tables:
        table.save(folder)
    write_page(grids[0], tables, _save_figures(grids, extras, folder), folder / "report.html")
    return tables
