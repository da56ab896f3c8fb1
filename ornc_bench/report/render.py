"""Write every table and figure of a run, and its page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ornc_bench.report.catalogue import TableMaker, all_tables
from ornc_bench.report.figures.curves import learning_curves, sweep_curves
from ornc_bench.report.figures.ranks import critical_differences
from ornc_bench.report.figures.scores import score_plots
from ornc_bench.report.figures.style import Drawing, figure_style
from ornc_bench.report.figures.time import time_plots
from ornc_bench.report.forms.files import save_table
from ornc_bench.report.page import write_page
from ornc_bench.report.standings import best_first
from ornc_bench.report.table import Omission, Table
from ornc_bench.report.text import file_name
from ornc_bench.results.contents import Contents
from ornc_bench.results.grid import Grid, grids

FigureMaker = Callable[[Grid], Iterable[Drawing | Omission]]


@dataclass(frozen=True)
class Extras:
    """Tables and figures beyond those that every run gets. Each is made from the main grid."""

    tables: Sequence[TableMaker] = ()
    figures: Sequence[FigureMaker] = ()


@dataclass(frozen=True)
class Report:
    tables: Sequence[Table]
    notices: Sequence[str]  # of what was left out, or does not fit


def _drawings(own: Sequence[Grid], extras: Extras) -> Iterator[Drawing | Omission]:
    for grid in own:
        yield from (learning_curves if grid.sizes_vary else score_plots)(grid)
        yield from sweep_curves(grid)
    for draw in (critical_differences, time_plots, *extras.figures):
        yield from draw(own[0])


def _save_figures(own: Sequence[Grid], extras: Extras, folder: Path) -> list[Drawing | Omission]:
    shown = own[0].results.presentation
    found: list[Drawing | Omission] = []
    names: set[str] = set()
    with figure_style():
        for each in _drawings(own, extras):
            if isinstance(each, Drawing):
                name = file_name(shown.figure_names.get(each.name, each.name))
                each = replace(each, name=f"{name}_{len(names)}" if name in names else name)
                names.add(each.name)
                if shown.figure_height and shown.figure_height < each.least_height:
                    need = f"{each.least_height:.1f} inches high, to stay legible"
                    found.append(Omission(f"The figure {each.name} is {need}."))
                each.save(folder, shown.figure_height, shown.latex_prefix)
            found.append(each)
    return found


def _in_order_of_rank(by_metric: Sequence[Sequence[Grid]]) -> list[list[Grid]]:
    orders = [best_first(grid).labels for grid in by_metric[0]]
    return [list(map(Grid.reordered, own, orders)) for own in by_metric]


def render(results: Contents, extras: Extras, folder: Path) -> Report:
    """The files keep the methods in the order that was asked for, and the page sorts them."""
    shown = results.presentation
    by_metric = [grids(results, metric) for metric in (None, *shown.further_metrics)]
    tables, omissions = all_tables(by_metric, extras.tables)
    notices = [text for table in tables for text in save_table(table, folder, shown.latex_prefix)]
    figures = _save_figures(by_metric[0], extras, folder)
    omissions += [each for each in figures if isinstance(each, Omission)]
    notices = list(dict.fromkeys([*(each.text for each in omissions), *notices]))
    ranked = _in_order_of_rank(by_metric)
    drawings = [each for each in figures if isinstance(each, Drawing)]
    write_page(ranked[0][0], all_tables(ranked, extras.tables)[0], drawings, notices, folder)
    return Report(tables, notices)
