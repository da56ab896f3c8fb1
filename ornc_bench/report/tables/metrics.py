"""Several metrics side by side."""

from collections.abc import Sequence
from typing import Any

from ornc_bench.report.caption import score_caption
from ornc_bench.report.table import Section, Table, Value, values
from ornc_bench.report.tables.marks import (
    Marks,
    case_title,
    key,
    method_name,
    rank_value,
    section_title,
)
from ornc_bench.report.text import kernel_title, metric_heading
from ornc_bench.results.grid import Grid, with_case_first


def _frame(grids: Sequence[Grid]) -> Any:
    """A row for each method in each case, and three columns for each metric."""
    records = []
    for case, record in grids[0].case_names().items():
        for label in (label for label in grids[0].labels if (case, label) in grids[0].entries):
            records.append({**record, "method": label})
            for grid in grids:
                records[-1] |= grid.entries[case, label].columns(grid.metric_name)
    return with_case_first(records)


def _methods_as_rows(marks: Sequence[Marks]) -> tuple[Value, list[Value], list[Section]]:
    grid = marks[0].grid
    groups = [case_title(grid, case) for case in grid.cases]
    groups += [", ".join(filter(None, ["Mean rank", kernel_title(k)])) for k in marks[0].rankings]
    rows = [
        [
            method_name(grid, label),
            *(each[case, label] for case in grid.cases for each in marks),
            *(rank_value(each.rankings[k], label) for k in marks[0].rankings for each in marks),
        ]
        for label in grid.labels
    ]
    return Value("Method"), values(*groups), [Section("", rows)]


def _methods_as_columns(marks: Sequence[Marks]) -> tuple[Value, list[Value], list[Section]]:
    grid, sections = marks[0].grid, []
    pairs = [(label, each) for label in grid.labels for each in marks]
    for kernel in grid.kernels:
        rows = [
            [Value(grid.title(case)), *(each[case, label] for label, each in pairs)]
            for case in grid.cases_of(kernel)
        ]
        sections.append(Section(section_title(kernel), rows))
        if kernel in marks[0].rankings:
            ranks = [rank_value(each.rankings[kernel], label) for label, each in pairs]
            sections.append(Section("", [[Value("Mean rank"), *ranks]]))
    return Value("Data set"), [method_name(grid, label) for label in grid.labels], sections


def metrics_table(grids: Sequence[Grid]) -> Table:
    """`grids` hold the same trials, each with another metric."""
    grid, marks = grids[0], [Marks(each) for each in grids]
    layout = grid.results.presentation.layout
    as_rows = layout == "rows" or (layout is None and len(grid.cases) <= len(grid.labels))
    corner, groups, sections = (_methods_as_rows if as_rows else _methods_as_columns)(marks)
    names = [each.metric_name for each in grids]
    return Table(
        "metrics",
        "The metrics side by side",
        score_caption(grid, metrics=names),
        [corner, *(Value(metric_heading(name)) for _ in groups for name in names)],
        sections,
        _frame(grids),
        key=key(marks),
        groups=[Value(""), *(group for group in groups for _ in names)],
        is_detail=len(grid.cases) > 1,
    )
