"""The tables of how the scores came about: the data sets and the methods.

`report/render.py` calls `make_setup_tables`. These tables hold the details that captions leave out.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from ornc_bench.common.errors import counted
from ornc_bench.config.components import RESERVED
from ornc_bench.config.intervals import Interval
from ornc_bench.config.specs import LIVE
from ornc_bench.learning.sampling import DEFAULT_BUDGET
from ornc_bench.report.caption import (
    find_row_column,
    format_span,
    join_distinct,
    join_with_note,
    name_some,
    name_trial,
)
from ornc_bench.report.table import Section, Table, tabulate_frame
from ornc_bench.report.tables.values import name_method
from ornc_bench.report.text import name_kernel, spell_value
from ornc_bench.runs.results.grid import Grid
from ornc_bench.runs.results.run_data import CellSummary

_THRESHOLDS = {  # what the table calls each rule for thresholds
    "paper": "eq. 10 of Tian and Chen",
    "optimal": "least training MAE",
    "nearest_centroid": "nearest centroid",
}
_NOT_PARAMETERS = {*RESERVED, LIVE, "name", "thresholds", "description", "comment"}


def _describe_protocol(cell: CellSummary) -> str:
    """Say what a cell's trials are, and which columns group or weigh its rows."""
    parts = [f"{name_trial(cell)}s"]
    if (repeats := cell.config["protocol"].get("repeats") or 1) > 1:
        parts.append(f"each with {repeats} seeds")
    if group := find_row_column(cell, "group"):
        parts.append(f"each {group} on one side")
    if weight := find_row_column(cell, "weight"):
        parts.append(f"weighted by {weight}")
    return ", ".join(parts)


def _make_data_row(cells: Sequence[CellSummary], trials: Any) -> dict[str, str]:
    """Make the row of one data set and condition: its protocol, its size and its splits' sizes.

    The counts of rows, features and classes are read from the first line of the data's description.
    """
    cell = cells[0]
    assert cell.data
    rows, features, classes = re.findall(r"\d+", cell.data.understood[0])[:3]
    sizes = trials.dropna(subset="n_train")
    return {
        "Data set": ", ".join(filter(None, [cell.dataset_label, cell.condition])),
        "Protocol": join_distinct(map(_describe_protocol, cells), "; "),
        "Rows": rows,
        "Features": features,
        "Classes": classes,
        "Train": format_span(sizes["n_train"]),
        "Test": format_span(sizes["n_test"]),
        "Trials": format_span(trials.groupby("cell")["trial"].nunique()),
    }


def _group_cells(grid: Grid, keys: list[str]) -> Iterator[tuple[list[CellSummary], Any]]:
    """Group the whole run's trials by the columns `keys`, and yield each group's cells and trials.

    Trials whose data set was unavailable are left out.
    """
    results = grid.results
    ran = results.trials[results.trials["status"] != "unavailable"]
    for _, trials in ran.groupby(keys, sort=False):
        yield [results.cells[number] for number in trials["cell"].unique()], trials


def _make_data_table(grid: Grid) -> Table:
    """Make the table `setup_data`, with a row for each data set and condition.

    A protocol that all rows share moves from its column into the caption.
    """
    frame = pd.DataFrame(
        [_make_data_row(*each) for each in _group_cells(grid, ["dataset_label", "condition"])]
    )
    subject = "The data sets, with the training and test rows of one trial"
    protocol = ""
    if frame["Protocol"].nunique() == 1:
        protocol = f"the trials are {frame['Protocol'][0]}"
    shown = frame.drop(columns="Protocol") if protocol else frame
    text = f"{join_with_note(grid, subject, protocol)} All methods saw the same splits."
    table = tabulate_frame("setup_data", text, shown, [""] * 6, "Data sets")
    return replace(table, frame=frame, is_detail=True, subject="data")


def _find_budget(cell: CellSummary) -> int | None:
    """Return the most candidates that a cell's search tries, or None if it has no such limit."""
    draws = any(isinstance(each, Interval) for each in cell.search_space.values())
    budget = cell.config["protocol"].get("budget") or (DEFAULT_BUDGET if draws else None)
    return budget if cell.search_space else None


def _list_parameters(cell: CellSummary, group: str) -> Iterator[str]:
    """Yield a phrase for each searched and each fixed parameter of one part of a cell's config.

    `group` is "preprocess", "kernel" or "method". A searched parameter reads "C in {1, 10}",
    followed by its bounds if the search may step past that list. A fixed one reads "C = 1".
    """
    config = cell.config.get(group, {})
    searched, protocol = config.get("search", {}), cell.config["protocol"]
    may_step = protocol.get("search") != "grid" and not _find_budget(cell)
    for name, written in searched.items():
        if isinstance(candidates := cell.search_space[f"{group}.{name}"], Interval):
            yield f"{name} {candidates}"
            continue
        shown = (
            written if isinstance(written, str) else f"{{{', '.join(map(spell_value, written))}}}"
        )
        text = f"{name} in {shown}"
        if may_step and (bounds := config.get("search_bounds", {}).get(name)):
            text += f" ({' to '.join(map(spell_value, bounds))})"
        yield text
    for name, value in config.items():
        is_told = name in searched or (group, name) == ("preprocess", "n_components")
        if name not in _NOT_PARAMETERS and not is_told and value is not None:
            yield f"{name} = {spell_value(value)}"
    if LIVE in config:
        yield str(config[LIVE])


def _describe_preprocessing(cell: CellSummary) -> str:
    """Name a cell's preprocessing step, with any fixed dimensions or variance that it keeps."""
    step = cell.config.get("preprocess", {"name": "none"})
    name, count = str(step.get("label", step["name"])), step.get("n_components")
    if not isinstance(count, int | float) or "n_components" in step.get("search", {}):
        return name
    return (
        f"{name} to {count} dimensions" if count >= 1 else f"{name} to {count:.0%} of the variance"
    )


def _uses_kernel_map(cell: CellSummary) -> bool:
    """Tell whether the cell has a kernel other than the linear one, and is no baseline."""
    return cell.kernel != "linear" and not cell.baseline


def _list_own_settings(cell: CellSummary) -> Iterator[str]:
    """Yield a phrase for each setting of a cell's preprocessing, method and thresholds."""
    for group in ("preprocess", "method"):
        yield from _list_parameters(cell, group)
    if budget := _find_budget(cell):
        yield f"at most {counted(budget, 'candidate')}"
    if cell.thresholds:
        yield f"thresholds: {_THRESHOLDS.get(cell.thresholds, cell.thresholds)}"


def _describe_settings(cells: Sequence[CellSummary], *, with_preprocessing: bool) -> str:
    """Describe one method's settings over all its cells, in clauses parted by semicolons.

    A setting that holds on only some data sets names them. A linear kernel is no map, so it goes
    unsaid.
    """
    parts = []
    if with_preprocessing:
        parts.append(f"preprocessing: {join_distinct(map(_describe_preprocessing, cells), ' or ')}")
    if mapped := [name_kernel(cell.kernel) for cell in cells if _uses_kernel_map(cell)]:
        also = "with and without the " if len(mapped) < len(cells) else ""
        parts.append(f"{also}{join_distinct(mapped, ' or ')} map")
    datasets_of: dict[str, set[str]] = {}
    for cell in cells:
        for text in _list_own_settings(cell):
            datasets_of.setdefault(text, set()).add(cell.dataset_label)
    every = {cell.dataset_label for cell in cells}
    for text, datasets in datasets_of.items():
        parts.append(text if datasets == every else f"{text} (on {name_some(sorted(datasets))})")
    return join_distinct(parts, "; ") or "its defaults, with no search"


def _make_kernel_rows(grid: Grid) -> Iterator[list[str]]:
    """Yield a row for each kernel but the linear one: its name, and its parameters."""
    for cells, trials in _group_cells(grid, ["kernel"]):
        if cells[0].kernel != "linear":
            parts = [text for cell in cells for text in _list_parameters(cell, "kernel")]
            maps = trials["kernel_map"].dropna() if "kernel_map" in trials else []
            if ranks := [each.split("-")[1] for each in maps if "-" in each]:
                parts.append(f"Nystroem approximation above {join_distinct(ranks, ' or ')} rows")
            yield [f"{name_kernel(cells[0].kernel)} map", join_distinct(parts, "; ")]


def _describe_shared_steps(grid: Grid, steps: Collection[str]) -> Iterator[str]:
    """Yield a caption's clauses on preprocessing that all share, and on how much PCA kept.

    `steps` holds the distinct descriptions of the methods' preprocessing.
    """
    if len(steps) == 1:
        (step,) = steps
        yield (
            "there is no preprocessing"
            if step == "none"
            else f"all are preprocessed alike ({step})"
        )
    trials, is_fixed = grid.results.trials, all(step.endswith("dimensions") for step in steps)
    if (
        "pca_components" in trials
        and not is_fixed
        and len(kept := trials["pca_components"].dropna())
    ):
        yield f"PCA kept {format_span(kept)} dimensions"


def _make_method_table(grid: Grid) -> Table:
    """Make the table `setup_methods`: the settings and search space of each method and kernel."""
    groups = list(_group_cells(grid, ["label"]))
    cells = [cell for own, _ in groups for cell in own]
    steps = {_describe_preprocessing(cell) for cell in cells if not cell.baseline}
    rows = [
        [own[0].label, _describe_settings(own, with_preprocessing=len(steps) > 1)]
        for own, _ in groups
    ]
    frame = pd.DataFrame(
        [*rows, *_make_kernel_rows(grid)], columns=["Method", "Settings and search space"]
    )
    text = join_with_note(
        grid, "Each method's settings and search space", *_describe_shared_steps(grid, steps)
    )
    if tuned := [grid.results.name_in_words(c.tuned_for) for c in cells if c.tuned_for]:
        goal = join_distinct(tuned, " or ")
        text += f" Cross-validation on the training rows chose from each list, for {goal}"
        has_bounds = frame.iloc[:, 1].str.contains(r"\} \(").any()
        text += "; it may step past a list within the range that follows it." if has_bounds else "."
    table = tabulate_frame("setup_methods", text, frame, [""], "Methods and search spaces")
    methods = [
        [name_method(grid, name.text) if name.text in grid.labels else name, settings]
        for name, settings in table.rows[: len(rows)]
    ]
    sections = [Section("", methods), Section("", table.rows[len(rows) :])]
    return replace(table, sections=sections, ends_in_prose=True, is_detail=True, subject="methods")


def make_setup_tables(grid: Grid) -> list[Table]:
    """Make the tables of the data sets and the methods, or none if no data set was available.

    They cover the whole run, and not this grid alone.
    """
    if not any(cell.data for cell in grid.results.cells):
        return []
    return [_make_data_table(grid), _make_method_table(grid)]
