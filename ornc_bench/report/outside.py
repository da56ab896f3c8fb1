"""Our methods in one table with others' published figures, which have names of their own."""

import pandas as pd

from ornc_bench.report.caption import caption
from ornc_bench.report.table import Table, plain_table
from ornc_bench.results.grid import Grid


def outside_table(grid: Grid) -> Table | None:
    """Over the data sets for which figures were published, and that ran on their own splits."""
    paper = grid.results.presentation.published or {}
    if (
        not paper.get("other_methods")
        or paper["metric"] != grid.metric_name
        or grid.name != "table"
    ):
        return None
    columns = {}
    for case in grid.cases:
        entries = grid.complete_entries(case)
        cell = next((entry.cell for entry in entries.values()), None)
        if (
            cell
            and cell.dataset in paper["values"]
            and cell.config["protocol"].get("kind") == "splits"
        ):
            title = ", ".join(filter(None, [grid.title(case), case.kernel]))
            ours = {(label, "ours"): entry.mean for label, entry in entries.items()}
            theirs = {
                (name, "published"): v[0] for name, v in paper["values"][cell.dataset].items()
            }
            columns[title] = pd.Series(ours | theirs)
    if not columns:
        return None
    scores = pd.DataFrame(columns).rename_axis(["Method", "Source"])
    # Published figures have four decimals, and a finer one of ours must not break their ties.
    ranks = (grid.sign * scores.dropna().round(4)).rank().mean(axis=1)
    summary = pd.DataFrame({"Mean": scores.mean(axis=1, skipna=False), "Mean rank": ranks})
    frame = summary.join(scores).sort_values("Mean rank", kind="stable").reset_index()
    source = f"Published: {paper['source']}. They are quoted, and were not measured here."
    text = caption(grid, source, "Ranks are among all rows.").replace(" ± standard deviation", "")
    digits = f".{grid.metric.decimals}f"
    return plain_table("comparison", text, frame, [digits, ".2f", *[digits] * len(columns)])
