"""The paper-shaped table of scores, and its comparison with the published figures."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from ornc_bench.report.caption import score_caption
from ornc_bench.report.table import BLANK, Section, Table, Value, values
from ornc_bench.report.tables.marks import (
    Marks,
    case_title,
    key,
    method_name,
    rank_value,
    score_value,
    section_title,
)
from ornc_bench.report.text import kernel_title
from ornc_bench.results.grid import Case, Grid, with_case_first

_MOST_COLUMNS = 7  # of methods, in a table of one row


def _published_value(figures: Sequence[float] | None) -> Value:
    if not figures:
        return Value(BLANK)
    digits = 2 if round(figures[0], 2) == figures[0] else 4
    return Value(f"{figures[0]:.{digits}f}", deviation=figures[1] if len(figures) > 1 else None)


def _published_numbers(name: str, figures: Sequence[float] | None) -> dict[str, float]:
    mean, std = [*(figures or []), math.nan, math.nan][:2]
    return {f"{name} mean": mean, f"{name} std": std}


def _source(grid: Grid) -> str:
    paper = grid.results.presentation.published or {}
    return f"the published figures are quoted from {paper.get('source')}, and not measured here"


def _has_published(grid: Grid) -> bool:
    return any(grid.published(case, label) for case, label in grid.entries)


def _title(grid: Grid) -> str:
    return grid.metric.title + ("" if grid.name == "table" else f": {grid.name.replace('_', ' ')}")


def _methods_as_columns(marks: Marks) -> Table:
    grid, sections = marks.grid, []
    for kernel in grid.kernels:
        rows = [
            [Value(grid.title(case)), *(marks[case, label] for label in grid.labels)]
            for case in grid.cases_of(kernel)
        ]
        sections.append(Section(section_title(kernel), rows))
        if ranking := marks.rankings.get(kernel):
            ranks = [rank_value(ranking, label) for label in grid.labels]
            sections.append(Section("", [[Value("Mean rank"), *ranks]]))
    header = [Value("Data set"), *(method_name(grid, label) for label in grid.labels)]
    text = score_caption(grid)
    return Table(grid.name, _title(grid), text, header, sections, grid.frame(), key=key([marks]))


def _methods_as_rows(marks: Marks, *, with_published: bool) -> Table:
    grid, header = marks.grid, ["Method"]
    rows = {label: [method_name(grid, label)] for label in grid.labels}
    records: dict[str, dict[str, Any]] = {label: {"method": label} for label in grid.labels}
    for case in grid.cases:
        header.append(title := case_title(grid, case))
        for label in grid.labels:
            rows[label].append(marks[case, label])
            if entry := grid.entries.get((case, label)):
                records[label] |= entry.columns(title)
        published = {label: grid.published(case, label) for label in grid.labels}
        if with_published and any(published.values()):
            header.append("Published")
            for label, figures in published.items():
                rows[label].append(_published_value(figures))
                records[label] |= _published_numbers(f"{title} published", figures)
    for kernel, ranking in marks.rankings.items():
        header.append(", ".join(filter(None, ["Mean rank", kernel_title(kernel)])))
        for label in grid.labels:
            rows[label].append(rank_value(ranking, label))
    text = score_caption(grid, _source(grid) if with_published else "")
    sections, frame = [Section("", list(rows.values()))], pd.DataFrame(records.values())
    return Table(grid.name, _title(grid), text, values(*header), sections, frame, key=key([marks]))


def _comparison(grid: Grid) -> Table:
    sections = []
    records: list[dict[str, Any]] = []
    by_test_set: dict[tuple[str, str], list[Case]] = {}
    for case in grid.cases:
        by_test_set.setdefault((case.dataset_label, case.test_set), []).append(case)
    for (dataset, test_set), cases in by_test_set.items():
        quoted = {label: grid.published(cases[0], label) for label in grid.labels}
        source = ", ".join(filter(None, ["published", test_set]))
        rows = [[*values(dataset, source), *map(_published_value, quoted.values())]]
        records.append({"dataset": dataset, "source": source})
        for label, figures in quoted.items():
            records[-1] |= _published_numbers(label, figures)
        for case in cases:
            detail = grid.title(case._replace(dataset_label=""))
            source = ", ".join(filter(None, ["ours", kernel_title(case.kernel), detail]))
            entries = {label: grid.entries.get((case, label)) for label in grid.labels}
            rows.append([*values("", source), *(score_value(e, 2) for e in entries.values())])
            records.append({"dataset": dataset, "source": source})
            for label, entry in entries.items():
                if entry:
                    records[-1] |= entry.columns(label)
                    del records[-1][f"{label} trials"]
        sections.append(Section("", rows))
    header = [*values("Data set", "Source"), *(method_name(grid, each) for each in grid.labels)]
    title, text = "Beside the published figures", score_caption(grid, _source(grid))
    return Table("comparison", title, text, header, sections, with_case_first(records), 2)


def score_tables(grid: Grid) -> list[Table]:
    """The scores. With methods as columns, any published figures follow in a table of their own."""
    marks, layout = Marks(grid), grid.results.presentation.layout
    is_one_long_row = len(grid.cases) == 1 and len(grid.labels) > _MOST_COLUMNS
    if layout == "rows" or (layout is None and is_one_long_row):
        return [_methods_as_rows(marks, with_published=_has_published(grid))]
    table = _methods_as_columns(marks)
    if layout is None:
        table = replace(table, transposed=_methods_as_rows(marks, with_published=False))
    return [table, _comparison(grid)] if _has_published(grid) else [table]
