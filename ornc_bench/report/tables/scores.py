"""The tables of scores: with their marks, under several metrics, and beside published figures.

`report/render.py` calls the three public `make_*` functions. `values.py` formats the scores, and
the `_lay_*` functions put them in rows and columns.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from ornc_bench.common.errors import counted
from ornc_bench.report.caption import format_span, write_caption, write_score_caption
from ornc_bench.report.table import BLANK, Section, Table, Value, make_values, tabulate_frame
from ornc_bench.report.tables.values import (
    Marks,
    format_score,
    format_standing,
    name_case,
    name_method,
    name_section,
    write_key,
)
from ornc_bench.report.text import name_kernel, name_metric
from ornc_bench.runs.results.grid import Case, Grid, put_case_first
from ornc_bench.runs.splitters import GivenSplits

_MOST_COLUMNS = 7  # with one case and more methods than this, the methods become rows


def _format_published(figures: Sequence[float] | None) -> Value:
    """Format a published mean and any standard deviation, or a dash if there are none.

    A mean with more than two decimals is shown with four.
    """
    if not figures:
        return Value(BLANK)
    digits = 2 if round(figures[0], 2) == figures[0] else 4
    return Value(f"{figures[0]:.{digits}f}", deviation=figures[1] if len(figures) > 1 else None)


def _record_published(name: str, figures: Sequence[float] | None) -> dict[str, float]:
    """Return the CSV fields "NAME mean" and "NAME std" of published figures, NaN where missing."""
    mean, std = [*(figures or []), math.nan, math.nan][:2]
    return {f"{name} mean": mean, f"{name} std": std}


def _state_source(grid: Grid) -> str:
    """Write the caption's clause that says where the published figures are quoted from."""
    paper = grid.results.presentation.published or {}
    return f"the published figures are quoted from {paper.get('source')}, and not measured here"


def _has_published(grid: Grid) -> bool:
    """Tell whether the paper has a figure for any of the grid's entries."""
    return any(grid.published(case, label) for case, label in grid.entries)


def _name_table(grid: Grid) -> str:
    """Return a score table's title: the metric, and the table's name unless it is the main one."""
    return grid.metric.title + ("" if grid.name == "table" else f": {grid.name.replace('_', ' ')}")


def _lay_methods_in_columns(marks: Marks) -> Table:
    """Make the score table with a row for each case and a column for each method.

    Each kernel has a section, and a row of mean ranks if it has standings.
    """
    grid, sections = marks.grid, []
    for kernel in grid.kernels:
        rows = [
            [Value(grid.title(case)), *(marks[case, label] for label in grid.labels)]
            for case in grid.cases_of(kernel)
        ]
        sections.append(Section(name_section(kernel), rows))
        if standings := marks.standings.get(kernel):
            means = [format_standing(standings, label) for label in grid.labels]
            sections.append(Section("", [[Value("Mean rank"), *means]]))
    header = [Value("Data set"), *(name_method(grid, label) for label in grid.labels)]
    text = write_score_caption(grid)
    return Table(
        grid.name, _name_table(grid), text, header, sections, grid.frame(), key=write_key([marks])
    )


def _lay_methods_in_rows(marks: Marks, *, with_published: bool) -> Table:
    """Make the score table with a row for each method, and columns for cases and mean ranks.

    With `with_published`, a case that has published figures is followed by a column of them.
    """
    grid, header = marks.grid, ["Method"]
    rows = {label: [name_method(grid, label)] for label in grid.labels}
    records: dict[str, dict[str, Any]] = {label: {"method": label} for label in grid.labels}
    for case in grid.cases:
        header.append(title := name_case(grid, case))
        for label in grid.labels:
            rows[label].append(marks[case, label])
            if entry := grid.entries.get((case, label)):
                records[label] |= entry.columns(title)
        published = {label: grid.published(case, label) for label in grid.labels}
        if with_published and any(published.values()):
            header.append("Published")
            for label, figures in published.items():
                rows[label].append(_format_published(figures))
                records[label] |= _record_published(f"{title} published", figures)
    for kernel, standings in marks.standings.items():
        header.append(", ".join(filter(None, ["Mean rank", name_kernel(kernel)])))
        for label in grid.labels:
            rows[label].append(format_standing(standings, label))
    text = write_score_caption(grid, _state_source(grid) if with_published else "")
    sections, frame = [Section("", list(rows.values()))], pd.DataFrame(records.values())
    return Table(
        grid.name,
        _name_table(grid),
        text,
        make_values(*header),
        sections,
        frame,
        key=write_key([marks]),
    )


def _make_published_table(grid: Grid) -> Table:
    """Make the table `comparison`: for each data set, a row of published figures above ours."""
    sections = []
    records: list[dict[str, Any]] = []
    by_test_set: dict[tuple[str, str], list[Case]] = {}
    for case in grid.cases:
        by_test_set.setdefault((case.dataset_label, case.test_set), []).append(case)
    for (dataset, test_set), cases in by_test_set.items():
        quoted = {label: grid.published(cases[0], label) for label in grid.labels}
        source = ", ".join(filter(None, ["published", test_set]))
        rows = [[*make_values(dataset, source), *map(_format_published, quoted.values())]]
        records.append({"dataset": dataset, "source": source})
        for label, figures in quoted.items():
            records[-1] |= _record_published(label, figures)
        for case in cases:
            detail = grid.title(case._replace(dataset_label=""))
            source = ", ".join(filter(None, ["ours", name_kernel(case.kernel), detail]))
            entries = {label: grid.entries.get((case, label)) for label in grid.labels}
            rows.append([*make_values("", source), *(format_score(e, 2) for e in entries.values())])
            records.append({"dataset": dataset, "source": source})
            for label, entry in entries.items():
                if entry:
                    records[-1] |= entry.columns(label)
                    del records[-1][f"{label} trials"]
        sections.append(Section("", rows))
    header = [
        *make_values("Data set", "Source"),
        *(name_method(grid, each) for each in grid.labels),
    ]
    title, text = "Beside the published figures", write_score_caption(grid, _state_source(grid))
    return Table("comparison", title, text, header, sections, put_case_first(records), 2)


def make_score_tables(grid: Grid) -> list[Table]:
    """Make a grid's table of scores, followed by a table of published figures if it needs one.

    The methods are columns, unless the run's `layout` asks for rows, or leaves the choice open and
    there is one case with many methods. With methods as rows, published figures stand in the same
    table.
    """
    marks, layout = Marks(grid), grid.results.presentation.layout
    is_one_long_row = len(grid.cases) == 1 and len(grid.labels) > _MOST_COLUMNS
    if layout == "rows" or (layout is None and is_one_long_row):
        return [_lay_methods_in_rows(marks, with_published=_has_published(grid))]
    table = _lay_methods_in_columns(marks)
    if layout is None:
        table = replace(table, transposed=_lay_methods_in_rows(marks, with_published=False))
    return [table, _make_published_table(grid)] if _has_published(grid) else [table]


def _make_metrics_frame(grids: Sequence[Grid]) -> Any:
    """Make a frame with a row for each method in each case, and three columns for each metric."""
    records = []
    for case, record in grids[0].case_names().items():
        for label in (label for label in grids[0].labels if (case, label) in grids[0].entries):
            records.append({**record, "method": label})
            for grid in grids:
                records[-1] |= grid.entries[case, label].columns(grid.metric_name)
    return put_case_first(records)


def _lay_metrics_in_rows(marks: Sequence[Marks]) -> tuple[Value, list[Value], list[Section]]:
    """Lay out the metrics table with a row for each method, and a group of columns for each case.

    Return the first column's heading, the groups' headings and the sections. A group has a column
    for each metric, and the mean ranks are further groups.
    """
    grid = marks[0].grid
    groups = [name_case(grid, case) for case in grid.cases]
    groups += [", ".join(filter(None, ["Mean rank", name_kernel(k)])) for k in marks[0].standings]
    rows = [
        [
            name_method(grid, label),
            *(each[case, label] for case in grid.cases for each in marks),
            *(
                format_standing(each.standings[k], label)
                for k in marks[0].standings
                for each in marks
            ),
        ]
        for label in grid.labels
    ]
    return Value("Method"), make_values(*groups), [Section("", rows)]


def _lay_metrics_in_columns(marks: Sequence[Marks]) -> tuple[Value, list[Value], list[Section]]:
    """Lay out the metrics table with a row for each case, and a group of columns for each method.

    Return the first column's heading, the groups' headings and the sections. A group has a column
    for each metric, and the mean ranks are further rows.
    """
    grid, sections = marks[0].grid, []
    pairs = [(label, each) for label in grid.labels for each in marks]
    for kernel in grid.kernels:
        rows = [
            [Value(grid.title(case)), *(each[case, label] for label, each in pairs)]
            for case in grid.cases_of(kernel)
        ]
        sections.append(Section(name_section(kernel), rows))
        if kernel in marks[0].standings:
            means = [format_standing(each.standings[kernel], label) for label, each in pairs]
            sections.append(Section("", [[Value("Mean rank"), *means]]))
    return Value("Data set"), [name_method(grid, label) for label in grid.labels], sections


def make_metrics_table(grids: Sequence[Grid]) -> Table:
    """Make the table `metrics`, which puts the scores under several metrics side by side.

    `grids` hold the same trials, each with another metric.
    """
    grid, marks = grids[0], [Marks(each) for each in grids]
    layout = grid.results.presentation.layout
    as_rows = layout == "rows" or (layout is None and len(grid.cases) <= len(grid.labels))
    corner, groups, sections = (_lay_metrics_in_rows if as_rows else _lay_metrics_in_columns)(marks)
    names = [each.metric_name for each in grids]
    return Table(
        "metrics",
        "The metrics side by side",
        write_score_caption(grid, metrics=names),
        [corner, *(Value(name_metric(name)) for _ in groups for name in names)],
        sections,
        _make_metrics_frame(grids),
        key=write_key(marks),
        groups=[Value(""), *(group for group in groups for _ in names)],
        is_detail=len(grid.cases) > 1,
    )


def _join_outside_scores(grid: Grid) -> pd.DataFrame:
    """Make a frame of our means and the published ones, with a column for each case.

    Its index holds a method's name with "ours" or "published". Only data sets that have published
    figures and ran on their given splits are included.
    """
    published, columns = (grid.results.presentation.published or {})["values"], {}
    for case in grid.cases:
        entries = grid.scored_entries(case)
        cell = next((entry.cell for entry in entries.values()), None)
        if cell and cell.dataset in published and cell.trial_name == GivenSplits.trial_name:
            ours = {(label, "ours"): entry.mean for label, entry in entries.items()}
            theirs = {(name, "published"): v[0] for name, v in published[cell.dataset].items()}
            title = ", ".join(filter(None, [grid.title(case), case.kernel]))
            columns[title] = pd.Series(ours | theirs)
    return pd.DataFrame(columns)


def _apply_latex_labels(grid: Grid, table: Table) -> Table:
    """Return the table with our methods named by `name_method`, so their LaTeX labels apply."""
    rows = [
        [name_method(grid, name.text) if source.text == "ours" else name, source, *numbers]
        for name, source, *numbers in table.rows
    ]
    return replace(table, sections=[Section("", rows)])


def make_published_ranks_tables(grid: Grid) -> list[Table]:
    """Make the tables that rank our methods among other methods' published figures.

    `comparison_ranks` has the means and mean ranks, and `comparison` adds each data set. The list
    is empty unless this is the main grid, and the run quotes other methods in its metric and on its
    splits.
    """
    paper = grid.results.presentation.published or {}
    if not paper.get("other_methods") or paper["metric"] != grid.metric_name:
        return []
    if grid.name != "table" or (scores := _join_outside_scores(grid)).empty:
        return []
    scores = scores.rename_axis(["Method", "Source"])
    # Published figures have four decimals, and a finer one of ours must not break their ties.
    means = (grid.sign * scores.dropna().round(4)).rank().mean(axis=1)
    summary = pd.DataFrame({"Mean": scores.mean(axis=1, skipna=False), "Mean rank": means})
    frame = summary.join(scores).sort_values("Mean rank", kind="stable").reset_index()
    counts = [len(e.scores) for case in grid.cases for e in grid.scored_entries(case).values()]
    text = write_caption(
        grid,
        f"{grid.metric.title} on {counted(scores.shape[1], 'data set')}, with ranks among all rows",
        f"ours are means over {format_span(counts)} of the splits",
    )
    text += f" The published figures are quoted from {paper['source']}, and not measured here."
    digits, title = f".{grid.metric.decimals}f", "Beside the published figures"
    short = tabulate_frame("comparison_ranks", text, frame.iloc[:, :4], [digits, ".2f"], title)
    formats = [digits, ".2f", *[digits] * scores.shape[1]]
    whole = tabulate_frame("comparison", text, frame, formats, f"{title}, by data set")
    return [_apply_latex_labels(grid, each) for each in (short, replace(whole, is_detail=True))]
