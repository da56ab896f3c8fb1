"""Choose the tables of a run, and write them, its figures and its page.

`execution.write_report` calls `render` for a finished run or an export. The trials are grouped into
grids, from which `tables/` and `figures/` make their parts. Each table is saved as CSV, Markdown
and LaTeX, and `page.py` then puts everything into report.html.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, fields, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ornc_bench.config.presentation import Presentation
from ornc_bench.config.specs import Cell
from ornc_bench.report.files import ENDINGS, save_table
from ornc_bench.report.page import write_page
from ornc_bench.report.standings import sort_best_first
from ornc_bench.report.statistics import FEWEST_DATASETS
from ornc_bench.report.table import Omission, SavedFigure, Table
from ornc_bench.report.tables.comparisons import make_standings_tables
from ornc_bench.report.tables.control import make_control_tables
from ornc_bench.report.tables.paired import make_paired_tables
from ornc_bench.report.tables.runtime import make_runtime_tables
from ornc_bench.report.tables.scores import (
    make_metrics_table,
    make_published_ranks_tables,
    make_score_tables,
)
from ornc_bench.report.tables.setup import make_setup_tables
from ornc_bench.runs.processes import Child, ChildDied
from ornc_bench.runs.results.grid import Grid, make_grids
from ornc_bench.runs.results.run_data import RunData

if TYPE_CHECKING:
    from ornc_bench.report.figures.saving import FigureMaker

TableMaker = Callable[[Grid], Iterable[Table]]
Figures = list[SavedFigure | Omission]


def _make_each_table(
    by_metric: Sequence[Sequence[Grid]], extras: Sequence[TableMaker]
) -> Iterator[Table | Omission]:
    """Yield a run's tables in the report's order, with an `Omission` for any that is left out."""
    grids, mains = by_metric[0], [each[0] for each in by_metric]
    for grid in grids:
        yield from make_score_tables(grid)
    for grid in (grid for further in by_metric[1:] for grid in further):
        table, name = make_score_tables(grid)[0], f"{grid.name}_{grid.metric_name}"
        yield replace(table, name=name, is_detail=len(grid.cases) == 1 and grid in mains)
    if len(mains) > 1:
        yield make_metrics_table(mains)
    yield from make_standings_tables(mains)
    for make in (make_control_tables, make_published_ranks_tables, make_paired_tables, *extras):
        yield from make(grids[0])
    yield from make_runtime_tables(grids[0])
    yield from make_setup_tables(grids[0])


def make_tables(
    by_metric: Sequence[Sequence[Grid]], extras: Sequence[TableMaker]
) -> tuple[list[Table], list[Omission]]:
    """Make a run's tables, and return them with the reasons for those that were left out.

    `by_metric` holds the run's grids once for each metric, with the main metric and the main grid
    first. `extras` make further tables from that main grid. Where two tables would share a name,
    the user's keeps it, and the later one gets the ending ``_2``.
    """
    tables: dict[str, Table] = {}
    omissions = []
    for each in _make_each_table(by_metric, extras):
        if isinstance(each, Omission):
            omissions.append(each)
            continue
        name = each.name
        while name.casefold() in tables:
            name += "_2"
        tables[name.casefold()] = replace(each, name=name)
    return list(tables.values()), omissions


def list_expected_files(cells: Sequence[Cell], shown: Presentation) -> list[str]:
    """List the names of the report's page and tables, as far as they are known before any fit."""
    tables = {cell.table for cell in cells}
    tables |= {f"{table}_{metric}" for table in tables for metric in shown.further_metrics}
    n_datasets = len({cell.dataset.label for cell in cells})
    n_cases = len({(c.dataset.label, c.condition, repr(c.protocol)) for c in cells})
    are_ranked = n_cases == n_datasets > 1 and len({cell.label for cell in cells}) > 1
    further = {
        "metrics": shown.further_metrics,
        "ranks": are_ranked,
        "wilcoxon": are_ranked and n_datasets >= FEWEST_DATASETS and not shown.control,
        "control": shown.control,
    }
    tables |= {"runtime", "setup_data", "setup_methods", *filter(further.get, further)}
    return ["report.html", *(name + ending for name in tables for ending in ENDINGS)]


@dataclass(frozen=True)
class Extras:
    """Tables and figures beyond those that every run gets. Each is made from the main grid."""

    tables: Sequence[TableMaker] = ()
    figures: Sequence["FigureMaker"] = ()


@dataclass(frozen=True)
class Report:
    """What `render` wrote: the tables, and the notices to show the user."""

    tables: Sequence[Table]
    notices: Sequence[str]  # of what was left out, or does not fit


def _save_figures(results: RunData, extras: Extras, folder: Path) -> Figures:
    """Draw and save the run's figures in this process. List them, and those left out."""
    from ornc_bench.report.figures.saving import save_figures  # matplotlib is slow to import

    return save_figures(make_grids(results), extras.figures, folder)


def _try_saving_figures(results: RunData, extras: Extras, folder: Path) -> Figures | None:
    """Save the figures, or return None on any error. This is what the painter process runs."""
    with suppress(Exception):
        return _save_figures(results, extras, folder)
    return None


@contextmanager
def _saving_figures(
    results: RunData, extras: Extras, folder: Path, painter: Child | None
) -> Iterator[Callable[[], Figures]]:
    """Have the `painter` process start on the figures, and yield a call that waits for them.

    Without a painter, or if it fails, that call draws them in this process. So any error is raised
    here too. The painter is closed when the block ends.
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
            plain = RunData(**{f.name: getattr(results, f.name) for f in fields(RunData)})
            painter.send(_try_saving_figures, plain, extras, folder.absolute())
        yield wait


def _sort_methods(by_metric: Sequence[Sequence[Grid]]) -> list[list[Grid]]:
    """Return the grids with their methods sorted best first, by mean rank in the first metric."""
    orders = [sort_best_first(grid).labels for grid in by_metric[0]]
    return [list(map(Grid.reorder, own, orders)) for own in by_metric]


def render(results: RunData, extras: Extras, folder: Path, painter: Child | None = None) -> Report:
    """Write a run's tables, its figures and report.html into `folder`.

    `painter` is a process that draws the figures while this one makes the tables. The files keep
    the methods in the order that was asked for, and the page sorts them best first.
    """
    shown = results.presentation
    with _saving_figures(results, extras, folder, painter) as wait_for_figures:
        by_metric = [make_grids(results, metric) for metric in (None, *shown.further_metrics)]
        tables, omissions = make_tables(by_metric, extras.tables)
        notices = [text for each in tables for text in save_table(each, folder, shown.latex_prefix)]
        by_standing = _sort_methods(by_metric)
        page_tables, _ = make_tables(by_standing, extras.tables)
        figures = wait_for_figures()
    omissions += [each for each in figures if isinstance(each, Omission)]
    saved = [each for each in figures if isinstance(each, SavedFigure)]
    notices += [each.notice for each in saved if each.notice][:1]
    notices = list(dict.fromkeys([*(each.text for each in omissions), *notices]))
    write_page(by_standing[0][0], page_tables, saved, notices, folder)
    return Report(tables, notices)
