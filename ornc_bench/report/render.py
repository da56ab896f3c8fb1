"""Write every table and figure of a run, and its page."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ornc_bench.report.catalogue import TableMaker, all_tables
from ornc_bench.report.forms.files import save_table
from ornc_bench.report.page import write_page
from ornc_bench.report.standings import best_first
from ornc_bench.report.table import Omission, SavedFigure, Table
from ornc_bench.results.contents import Contents
from ornc_bench.results.grid import Grid, grids
from ornc_bench.runs.processes import Child, ChildDied

if TYPE_CHECKING:
    from ornc_bench.report.figures.saving import FigureMaker

Figures = list[SavedFigure | Omission]


@dataclass(frozen=True)
class Extras:
    """Tables and figures beyond those that every run gets. Each is made from the main grid."""

    tables: Sequence[TableMaker] = ()
    figures: Sequence["FigureMaker"] = ()


@dataclass(frozen=True)
class Report:
    tables: Sequence[Table]
    notices: Sequence[str]  # of what was left out, or does not fit


def _save_figures(results: Contents, extras: Extras, folder: Path) -> Figures:
    from ornc_bench.report.figures.saving import save_figures  # matplotlib is slow to import

    return save_figures(grids(results), extras.figures, folder)


def _try_saving_figures(results: Contents, extras: Extras, folder: Path) -> Figures | None:
    with suppress(Exception):
        return _save_figures(results, extras, folder)
    return None


@contextmanager
def _saving_figures(
    results: Contents, extras: Extras, folder: Path, painter: Child | None
) -> Iterator[Callable[[], Figures]]:
    """Have the painter start on the figures, and yield a call that waits for them.

    Without a painter, or if it fails, that call draws them here. So any error is raised here too.
    """
    save_here = partial(_save_figures, results, extras, folder)
    if painter is None:
        yield save_here
        return

    def wait() -> Figures:
        with suppress(ChildDied):
            if isinstance(figures := painter.receive(), list):
                return figures
        return save_here()

    with closing(painter):  # it must not write on once the folder is given up
        with suppress(ChildDied):
            # A subclass would bring the modules that define it.
            plain = Contents(**{f.name: getattr(results, f.name) for f in fields(Contents)})
            painter.send(_try_saving_figures, plain, extras, folder.absolute())
        yield wait


def _sort_methods(by_metric: Sequence[Sequence[Grid]]) -> list[list[Grid]]:
    """Put each table's methods in the order of their standing under the first metric."""
    orders = [best_first(grid).labels for grid in by_metric[0]]
    return [list(map(Grid.reordered, own, orders)) for own in by_metric]


def render(results: Contents, extras: Extras, folder: Path, painter: Child | None = None) -> Report:
    """Write the tables, the figures and the page. `painter` is a process that can draw meanwhile.

    The files keep the methods in the order that was asked for, and the page sorts them.
    """
    shown = results.presentation
    with _saving_figures(results, extras, folder, painter) as wait_for_figures:
        by_metric = [grids(results, metric) for metric in (None, *shown.further_metrics)]
        tables, omissions = all_tables(by_metric, extras.tables)
        notices = [text for each in tables for text in save_table(each, folder, shown.latex_prefix)]
        by_standing = _sort_methods(by_metric)
        page_tables, _ = all_tables(by_standing, extras.tables)
        figures = wait_for_figures()
    omissions += [each for each in figures if isinstance(each, Omission)]
    notices = list(dict.fromkeys([*(each.text for each in omissions), *notices]))
    saved = [each for each in figures if isinstance(each, SavedFigure)]
    write_page(by_standing[0][0], page_tables, saved, notices, folder)
    return Report(tables, notices)
