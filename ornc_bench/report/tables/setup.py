"""How the scores came about: a row for each data set, and a row for each method."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from ornc_bench.config.components import RESERVED
from ornc_bench.config.specs import LIVE
from ornc_bench.learning.metrics import METRICS
from ornc_bench.report.caption import distinct, row_column, some, span, trial_name, with_note
from ornc_bench.report.table import Section, Table, plain_table
from ornc_bench.report.tables.marks import method_name
from ornc_bench.report.text import kernel_title, spelled
from ornc_bench.results.cells import CellSummary
from ornc_bench.results.grid import Grid

_THRESHOLDS = {
    "paper": "eq. 10 of Tian and Chen",
    "optimal": "least training MAE",
    "nearest_centroid": "nearest centroid",
}
_NOT_PARAMETERS = {*RESERVED, LIVE, "name", "thresholds", "description", "comment"}


def _protocol(cell: CellSummary) -> str:
    parts = [f"{trial_name(cell)}s"]
    if group := row_column(cell, "group"):
        parts.append(f"each {group} on one side")
    if weight := row_column(cell, "weight"):
        parts.append(f"weighted by {weight}")
    return ", ".join(parts)


def _data_row(cells: Sequence[CellSummary], trials: Any) -> dict[str, str]:
    cell = cells[0]
    assert cell.data
    rows, features, classes = re.findall(r"\d+", cell.data.understood[0])[:3]
    sizes = trials.dropna(subset="n_train")
    return {
        "Data set": ", ".join(filter(None, [cell.dataset_label, cell.condition])),
        "Protocol": distinct(map(_protocol, cells), "; "),
        "Rows": rows,
        "Features": features,
        "Classes": classes,
        "Train": span(sizes["n_train"]),
        "Test": span(sizes["n_test"]),
        "Trials": span(trials.groupby("cell")["trial"].nunique()),
    }


def _by(grid: Grid, keys: list[str]) -> Iterator[tuple[list[CellSummary], Any]]:
    results = grid.results
    ran = results.trials[results.trials["status"] != "unavailable"]
    for _, trials in ran.groupby(keys, sort=False):
        yield [results.cells[number] for number in trials["cell"].unique()], trials


def _data_table(grid: Grid) -> Table:
    frame = pd.DataFrame([_data_row(*each) for each in _by(grid, ["dataset_label", "condition"])])
    subject = "The data sets, with the training and test rows of one trial"
    protocol = ""
    if frame["Protocol"].nunique() == 1:
        protocol = f"the trials are {frame['Protocol'][0]}"
    shown = frame.drop(columns="Protocol") if protocol else frame
    text = f"{with_note(grid, subject, protocol)} All methods saw the same splits."
    table = plain_table("setup_data", text, shown, [""] * 6, "Data sets")
    return replace(table, frame=frame, is_detail=True, subject="data")


def _parameters(cell: CellSummary, group: str) -> Iterator[str]:
    config = cell.config.get(group, {})
    searched, may_step = config.get("search", {}), cell.config["protocol"].get("search") != "grid"
    for name, candidates in searched.items():
        text = f"{name} in {{{', '.join(map(spelled, candidates))}}}"
        if may_step and (bounds := config.get("search_bounds", {}).get(name)):
            text += f" ({' to '.join(map(spelled, bounds))})"
        yield text
    for name, value in config.items():
        is_told = name in searched or (group, name) == ("preprocess", "n_components")
        if name not in _NOT_PARAMETERS and not is_told and value is not None:
            yield f"{name} = {spelled(value)}"
    if LIVE in config:
        yield str(config[LIVE])


def _preprocessing(cell: CellSummary) -> str:
    step = cell.config.get("preprocess", {"name": "none"})
    name, count = str(step.get("label", step["name"])), step.get("n_components")
    if not isinstance(count, int | float) or "n_components" in step.get("search", {}):
        return name
    return (
        f"{name} to {count} dimensions" if count >= 1 else f"{name} to {count:.0%} of the variance"
    )


def _is_mapped(cell: CellSummary) -> bool:
    return cell.kernel != "linear" and not cell.baseline


def _own_settings(cell: CellSummary) -> Iterator[str]:
    for group in ("preprocess", "method"):
        yield from _parameters(cell, group)
    if cell.thresholds:
        yield f"thresholds: {_THRESHOLDS.get(cell.thresholds, cell.thresholds)}"


def _settings(cells: Sequence[CellSummary], *, with_preprocessing: bool) -> str:
    """A linear kernel is no map at all, and says nothing of a kernel that the method has itself."""
    parts = []
    if with_preprocessing:
        parts.append(f"preprocessing: {distinct(map(_preprocessing, cells), ' or ')}")
    if mapped := [kernel_title(cell.kernel) for cell in cells if _is_mapped(cell)]:
        also = "with and without the " if len(mapped) < len(cells) else ""
        parts.append(f"{also}{distinct(mapped, ' or ')} map")
    datasets_of: dict[str, set[str]] = {}
    for cell in cells:
        for text in _own_settings(cell):
            datasets_of.setdefault(text, set()).add(cell.dataset_label)
    every = {cell.dataset_label for cell in cells}
    for text, datasets in datasets_of.items():
        parts.append(text if datasets == every else f"{text} (on {some(sorted(datasets))})")
    return distinct(parts, "; ") or "its defaults, with no search"


def _kernel_rows(grid: Grid) -> Iterator[list[str]]:
    for cells, trials in _by(grid, ["kernel"]):
        if cells[0].kernel != "linear":
            parts = [text for cell in cells for text in _parameters(cell, "kernel")]
            maps = trials["kernel_map"].dropna() if "kernel_map" in trials else []
            if ranks := [each.split("-")[1] for each in maps if "-" in each]:
                parts.append(f"Nystroem approximation above {distinct(ranks, ' or ')} rows")
            yield [f"{kernel_title(cells[0].kernel)} map", distinct(parts, "; ")]


def _shared_steps(grid: Grid, steps: Collection[str]) -> Iterator[str]:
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
        yield f"PCA kept {span(kept)} dimensions"


def _method_table(grid: Grid) -> Table:
    groups = list(_by(grid, ["label"]))
    cells = [cell for own, _ in groups for cell in own]
    steps = {_preprocessing(cell) for cell in cells if not cell.baseline}
    rows = [[own[0].label, _settings(own, with_preprocessing=len(steps) > 1)] for own, _ in groups]
    frame = pd.DataFrame(
        [*rows, *_kernel_rows(grid)], columns=["Method", "Settings and search space"]
    )
    text = with_note(grid, "Each method's settings and search space", *_shared_steps(grid, steps))
    if tuned := [METRICS[cell.tuned_for].name for cell in cells if cell.tuned_for]:
        goal = distinct(tuned, " or ")
        text += f" Cross-validation on the training rows chose from each list, for {goal}"
        has_bounds = frame.iloc[:, 1].str.contains(r"\} \(").any()
        text += "; it may step past a list within the range that follows it." if has_bounds else "."
    table = plain_table("setup_methods", text, frame, [""], "Methods and search spaces")
    methods = [
        [method_name(grid, name.text) if name.text in grid.labels else name, settings]
        for name, settings in table.rows[: len(rows)]
    ]
    sections = [Section("", methods), Section("", table.rows[len(rows) :])]
    return replace(table, sections=sections, ends_in_prose=True, is_detail=True, subject="methods")


def setup_tables(grid: Grid) -> list[Table]:
    """Of the whole run, and not of this grid alone."""
    if not any(cell.data for cell in grid.results.cells):
        return []
    return [_data_table(grid), _method_table(grid)]
