"""Our methods in one table with others' published figures, which have names of their own."""

from dataclasses import replace

import pandas as pd

from ornc_bench.common.errors import counted
from ornc_bench.report.caption import caption, span
from ornc_bench.report.table import Section, Table, plain_table
from ornc_bench.report.tables.marks import method_name
from ornc_bench.results.grid import Grid
from ornc_bench.runs.splitters import GivenSplits


def _scores(grid: Grid) -> pd.DataFrame:
    """Over the data sets for which figures were published, and that ran on their own splits."""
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


def _with_own_names(grid: Grid, table: Table) -> Table:
    rows = [
        [method_name(grid, name.text) if source.text == "ours" else name, source, *numbers]
        for name, source, *numbers in table.rows
    ]
    return replace(table, sections=[Section("", rows)])


def outside_tables(grid: Grid) -> list[Table]:
    """The means and mean ranks alone, and the same with a column for each data set."""
    paper = grid.results.presentation.published or {}
    if not paper.get("other_methods") or paper["metric"] != grid.metric_name:
        return []
    if grid.name != "table" or (scores := _scores(grid)).empty:
        return []
    scores = scores.rename_axis(["Method", "Source"])
    # Published figures have four decimals, and a finer one of ours must not break their ties.
    ranks = (grid.sign * scores.dropna().round(4)).rank().mean(axis=1)
    summary = pd.DataFrame({"Mean": scores.mean(axis=1, skipna=False), "Mean rank": ranks})
    frame = summary.join(scores).sort_values("Mean rank", kind="stable").reset_index()
    counts = [len(e.scores) for case in grid.cases for e in grid.scored_entries(case).values()]
    text = caption(
        grid,
        f"{grid.metric.title} on {counted(scores.shape[1], 'data set')}, with ranks among all rows",
        f"ours are means over {span(counts)} of the splits",
    )
    text += f" The published figures are quoted from {paper['source']}, and not measured here."
    digits, title = f".{grid.metric.decimals}f", "Beside the published figures"
    short = plain_table("comparison_ranks", text, frame.iloc[:, :4], [digits, ".2f"], title)
    formats = [digits, ".2f", *[digits] * scores.shape[1]]
    whole = plain_table("comparison", text, frame, formats, f"{title}, by data set")
    return [_with_own_names(grid, each) for each in (short, replace(whole, is_detail=True))]
