"""How long a trial takes, with tuning and the final fit apart."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from ornc_bench.common.errors import counted
from ornc_bench.report.caption import caption
from ornc_bench.report.table import BLANK, Section, Table, Value, values
from ornc_bench.report.tables.marks import case_title, method_name, section_title
from ornc_bench.report.text import kernel_title
from ornc_bench.results.grid import Case, Grid

_PARTS = ["Tuning", "Final fit", "Total"]
ONLY_SHARED = "counting only where every method finished a trial"


def seconds(grid: Grid) -> Any:
    """The mean seconds of the finished trials, with a row for each case and method."""
    rows = []
    for number, case in enumerate(grid.cases):
        for label, entry in grid.scored_entries(case).items():
            trials = entry.trials[entry.trials["status"] == "ok"]
            total = trials["fit_seconds"].mean()
            tuning = trials["tune_seconds"].mean() if "tune_seconds" in trials else float("nan")
            rows.append([number, case.kernel, label, tuning, total - tuning, total])
    return pd.DataFrame(rows, columns=["case", "kernel", "Method", *_PARTS])


def in_shared_cases(times: Any) -> Any:
    """Means over different cases would not compare. In a kernel with no shared case, all count."""
    n_methods = times.groupby("case")["Method"].transform("size")
    is_shared = n_methods == times.groupby("kernel")["Method"].transform("nunique")
    return times[is_shared | ~is_shared.groupby(times["kernel"]).transform("any")]


def _value(time: float) -> Value:
    return Value(f"{time:.3f}" if time == time else BLANK)


def _caption(grid: Grid, times: Any, where: str) -> str:
    subject = f"Seconds for one trial on one core, as the mean {where}"
    is_old = times["Tuning"].isna().any()
    old = "a run in format 1 has only the total" if is_old else ""
    parts = "Tuning is the whole search, and the final fit is one fit on all training rows"
    return f"{caption(grid, subject, old)} {parts}, with any search that a method does itself."


def _summary(grid: Grid, times: Any) -> Table:
    shared = in_shared_cases(times)
    means = shared.groupby(["kernel", "Method"], sort=False)[_PARTS].mean().reset_index()
    sections = [
        Section(
            section_title(kernel),
            [
                [method_name(grid, label), *map(_value, parts)]
                for _, label, *parts in rows.sort_values("Total", kind="stable").values
            ],
        )
        for kernel, rows in means.groupby("kernel", sort=False)
    ]
    cases: list[Case] = [grid.cases[number] for number in shared["case"].unique()]
    where = f"over {counted(len({case.dataset_label for case in cases}), 'data set')}"
    where += f", {ONLY_SHARED}" if len(shared) < len(times) else ""
    frame = means.assign(kernel=means["kernel"].map(kernel_title)).round(6)
    frame = frame.rename(columns={"kernel": "Kernel"})
    if grid.kernels == [""]:
        frame = frame.drop(columns="Kernel")
    text, header = _caption(grid, times, where), values("Method", *_PARTS)
    return Table("runtime", "Running time", text, header, sections, frame, is_detail=True)


def _by_dataset(grid: Grid, times: Any) -> Table:
    titles = [case_title(grid, case) for case in grid.cases]
    found = {(row["case"], row["Method"]): row for row in times.to_dict("records")}
    parts = ["Tuning", "Final fit"] if times["Tuning"].notna().any() else []
    if times["Tuning"].isna().any():  # format 1 has only the total
        parts.append("Total")
    rows = [
        [
            Value(title),
            *(
                _value(found[number, label][part]) if (number, label) in found else Value("")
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
        _caption(grid, times, "of the finished trials"),
        values("Data set", *parts * len(grid.labels)),
        [Section("", rows)],
        frame,
        groups=[Value(""), *(method_name(grid, label) for label in grid.labels for _ in parts)],
        is_detail=True,
    )


def runtime_tables(grid: Grid) -> Iterator[Table]:
    if (times := seconds(grid)).empty:
        return
    yield _summary(grid, times)
    if len(grid.cases) > len(grid.kernels):
        yield _by_dataset(grid, times)
