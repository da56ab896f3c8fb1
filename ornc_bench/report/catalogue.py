"""Which tables a run gets, and what their files are called."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from ornc_bench.config.presentation import Presentation
from ornc_bench.config.specs import Cell
from ornc_bench.report.forms.files import ENDINGS
from ornc_bench.report.statistics import FEWEST_DATASETS
from ornc_bench.report.table import Omission, Table
from ornc_bench.report.tables.control import control_tables
from ornc_bench.report.tables.metrics import metrics_table
from ornc_bench.report.tables.outside import outside_tables
from ornc_bench.report.tables.pairs import paired_tables
from ornc_bench.report.tables.ranks import rank_tables
from ornc_bench.report.tables.runtime import runtime_tables
from ornc_bench.report.tables.scores import score_tables
from ornc_bench.report.tables.setup import setup_tables
from ornc_bench.results.grid import Grid

TableMaker = Callable[[Grid], Iterable[Table]]


def _made(
    by_metric: Sequence[Sequence[Grid]], extras: Sequence[TableMaker]
) -> Iterator[Table | Omission]:
    grids, mains = by_metric[0], [each[0] for each in by_metric]
    for grid in grids:
        yield from score_tables(grid)
    for grid in (grid for further in by_metric[1:] for grid in further):
        table, name = score_tables(grid)[0], f"{grid.name}_{grid.metric_name}"
        yield replace(table, name=name, is_detail=len(grid.cases) == 1 and grid in mains)
    if len(mains) > 1:
        yield metrics_table(mains)
    yield from rank_tables(mains)
    for make in (control_tables, outside_tables, paired_tables, *extras):
        yield from make(grids[0])
    yield from runtime_tables(grids[0])
    yield from setup_tables(grids[0])


def all_tables(
    by_metric: Sequence[Sequence[Grid]], extras: Sequence[TableMaker]
) -> tuple[list[Table], list[Omission]]:
    """`by_metric` has the run's grids under each metric. A user's table keeps a shared name."""
    tables: dict[str, Table] = {}
    omissions = []
    for each in _made(by_metric, extras):
        if isinstance(each, Omission):
            omissions.append(each)
            continue
        name = each.name
        while name.casefold() in tables:
            name += "_2"
        tables[name.casefold()] = replace(each, name=name)
    return list(tables.values()), omissions


def expected_files(cells: Sequence[Cell], shown: Presentation) -> list[str]:
    """The tables that these cells will give, as far as can be told before they are fitted."""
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
