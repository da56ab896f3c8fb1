"""The tables of the methods' running times.

`report/render.py` calls `make_runtime_tables`. The figure of running times uses the same averages.
"""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from ornc_bench.common.errors import counted
from ornc_bench.report.caption import write_caption
from ornc_bench.report.table import BLANK, Section, Table, Value, make_values
from ornc_bench.report.tables.values import name_case, name_method, name_section
from ornc_bench.report.text import name_kernel
from ornc_bench.runs.results.grid import Case, Grid

_PARTS = ["Tuning", "Final fit", "Total"]  # the columns of seconds
ONLY_SHARED = "counting only where every method finished a trial"


def average_seconds(grid: Grid) -> Any:
    """Make a frame of the finished trials' mean seconds, with a row for each case and method.

    The columns are "case" (its index in `grid.cases`), "kernel", "Method", "Tuning", "Final fit"
    and "Total". A run in format 1 has only the total, and NaN for its two parts.
    """
    rows = []
    for number, case in enumerate(grid.cases):
        for label, entry in grid.scored_entries(case).items():
            trials = entry.trials[entry.trials["status"] == "ok"]
            total = trials["fit_seconds"].mean()
            tuning = trials["tune_seconds"].mean() if "tune_seconds" in trials else float("nan")
            rows.append([number, case.kernel, label, tuning, total - tuning, total])
    return pd.DataFrame(rows, columns=["case", "kernel", "Method", *_PARTS])


def keep_shared_cases(times: Any) -> Any:
    """Keep the rows of `average_seconds` for the cases in which all of a kernel's methods scored.

    The methods' means are then over the same cases. A kernel with no such case keeps all its rows.
    """
    n_methods = times.groupby("case")["Method"].transform("size")
    is_shared = n_methods == times.groupby("kernel")["Method"].transform("nunique")
    return times[is_shared | ~is_shared.groupby(times["kernel"]).transform("any")]


def _format_seconds(time: float) -> Value:
    """Format seconds to three decimals, or as a dash if they are NaN."""
    return Value(f"{time:.3f}" if time == time else BLANK)


def _write_runtime_caption(grid: Grid, times: Any, where: str) -> str:
    """Write a running-time table's caption. `where` ends the phrase "as the mean ..."."""
    subject = f"Seconds for one trial on one core, as the mean {where}"
    is_old = times["Tuning"].isna().any()
    old = "a run in format 1 has only the total" if is_old else ""
    parts = "Tuning is the whole search, and the final fit is one fit on all training rows"
    return (
        f"{write_caption(grid, subject, old)} {parts}, with any search that a method does itself."
    )


def _make_runtime_summary(grid: Grid, times: Any) -> Table:
    """Make the table `runtime`: each method's mean seconds over the shared cases, fastest first."""
    shared = keep_shared_cases(times)
    means = shared.groupby(["kernel", "Method"], sort=False)[_PARTS].mean().reset_index()
    sections = [
        Section(
            name_section(kernel),
            [
                [name_method(grid, label), *map(_format_seconds, parts)]
                for _, label, *parts in rows.sort_values("Total", kind="stable").values
            ],
        )
        for kernel, rows in means.groupby("kernel", sort=False)
    ]
    cases: list[Case] = [grid.cases[number] for number in shared["case"].unique()]
    where = f"over {counted(len({case.dataset_label for case in cases}), 'data set')}"
    where += f", {ONLY_SHARED}" if len(shared) < len(times) else ""
    frame = means.assign(kernel=means["kernel"].map(name_kernel)).round(6)
    frame = frame.rename(columns={"kernel": "Kernel"})
    if grid.kernels == [""]:
        frame = frame.drop(columns="Kernel")
    text, header = _write_runtime_caption(grid, times, where), make_values("Method", *_PARTS)
    return Table("runtime", "Running time", text, header, sections, frame, is_detail=True)


def _make_runtime_by_dataset(grid: Grid, times: Any) -> Table:
    """Make the table `runtime_by_dataset`: a row for each case, and each method's seconds in it."""
    titles = [name_case(grid, case) for case in grid.cases]
    found = {(row["case"], row["Method"]): row for row in times.to_dict("records")}
    parts = ["Tuning", "Final fit"] if times["Tuning"].notna().any() else []
    if times["Tuning"].isna().any():  # format 1 has only the total
        parts.append("Total")
    rows = [
        [
            Value(title),
            *(
                _format_seconds(found[number, label][part])
                if (number, label) in found
                else Value("")
                for label in grid.labels
                for part in parts
            ),
        ]
        for number, title in enumerate(titles)
    ]
    frame = times[["Method", *_PARTS]].round(6)
    frame.insert(0, "Data set", [titles[number] for number in times["case"]])
    return Table(
        "runtime_by_dataset",
        "Running time, by data set",
        _write_runtime_caption(grid, times, "of the finished trials"),
        make_values("Data set", *parts * len(grid.labels)),
        [Section("", rows)],
        frame,
        groups=[Value(""), *(name_method(grid, label) for label in grid.labels for _ in parts)],
        is_detail=True,
    )


def make_runtime_tables(grid: Grid) -> Iterator[Table]:
    """Yield the tables of how long a trial takes, with tuning and the final fit apart.

    A summary comes first, and a table by data set follows if some kernel has several cases. Nothing
    is yielded if no trial finished.
    """
    if (times := average_seconds(grid)).empty:
        return
    yield _make_runtime_summary(grid, times)
    if len(grid.cases) > len(grid.kernels):
        yield _make_runtime_by_dataset(grid, times)
