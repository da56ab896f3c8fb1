"""The paper-shaped table of scores, and its comparison with the published figures."""

import math
from collections.abc import Collection, Sequence
from typing import Any

import pandas as pd

from ornc_bench.report.caption import caption
from ornc_bench.report.outside import outside_table
from ornc_bench.report.standings import standing
from ornc_bench.report.table import Section, Table, Value
from ornc_bench.report.text import kernel_title
from ornc_bench.results.grid import Case, Entry, Grid, with_case_first

_BOLD = "Bold: best."
_DAGGER = "†: not significantly worse than the best (Nadeau-Bengio corrected t-test, p ≥ 0.05)."
_WEAK = "With so many test rows to each training row, that test has almost no power."
_PARTIAL = "(k/n): only k of n trials finished."


def _shown(entry: Entry | None, decimals: int, *, best: bool = False, close: bool = False) -> Value:
    if entry is None:
        return Value("")
    count = len(entry.scores)
    if not count:
        return Value(entry.trials["status"].iloc[0])
    text = f"{entry.mean:.{decimals}f}" + (f" ± {entry.std:.{decimals}f}" if count > 1 else "")
    text += "" if entry.complete else f" ({count}/{len(entry.trials)})"
    return Value(f"{text}†" if close else text, best)


def _published_shown(figures: Sequence[float] | None) -> Value:
    digits = 2 if figures and round(figures[0], 2) == figures[0] else 4
    return Value(" ± ".join(f"{figure:.{digits}f}" for figure in figures) if figures else "\u2013")


def _published_numbers(name: str, figures: Sequence[float] | None) -> dict[str, float]:
    mean, std = [*(figures or []), math.nan, math.nan][:2]
    return {f"{name} mean": mean, f"{name} std": std}


def _section_title(kernel: str) -> str:
    return f"{kernel_title(kernel)} kernel" if kernel else ""


def _marked_values(grid: Grid) -> dict[tuple[Case, str], Value]:
    values = {}
    for case in grid.cases:
        best, close = standing(grid, case)
        for label in grid.labels:
            entry, decimals = grid.entries.get((case, label)), grid.metric.decimals
            values[case, label] = _shown(entry, decimals, best=label in best, close=label in close)
    return values


def _legend(grid: Grid, values: Collection[Value]) -> list[str]:
    daggered = any("†" in value.text for value in values)
    lopsided = (grid.trials["n_test"] > 10 * grid.trials["n_train"]).any()
    used = {
        _BOLD: any(value.bold for value in values),
        _DAGGER: daggered,
        _WEAK: daggered and lopsided,
        _PARTIAL: any("/" in value.text for value in values),
    }
    return [sentence for sentence, is_used in used.items() if is_used]


def _source(grid: Grid) -> str:
    paper = grid.results.presentation.published or {}
    return f"Published: {paper.get('source')}, quoted and not measured here."


def _has_published(grid: Grid) -> bool:
    return any(grid.published(case, label) for case, label in grid.entries)


def _methods_as_columns(grid: Grid) -> Table:
    values, sections = _marked_values(grid), []
    for kernel in grid.kernels:
        cases = [case for case in grid.cases if case.kernel == kernel]
        rows = [[Value(grid.title(c)), *(values[c, label] for label in grid.labels)] for c in cases]
        sections.append(Section(_section_title(kernel), rows))
    text = caption(grid, *_legend(grid, values.values()))
    return Table(grid.name, text, ["Data set", *grid.labels], sections, grid.frame())


def _methods_as_rows(grid: Grid) -> Table:
    """With the published figure beside each of ours, where there is one."""
    values, header = _marked_values(grid), ["Method"]
    rows = {label: [Value(label)] for label in grid.labels}
    records: dict[str, dict[str, Any]] = {label: {"method": label} for label in grid.labels}
    for case in grid.cases:
        title = ", ".join(filter(None, [grid.title(case), kernel_title(case.kernel)]))
        header.append(title)
        for label in grid.labels:
            rows[label].append(values[case, label])
            if entry := grid.entries.get((case, label)):
                records[label] |= entry.columns(title)
        published = {label: grid.published(case, label) for label in grid.labels}
        if any(published.values()):
            header.append("Published")
            for label, figures in published.items():
                rows[label].append(_published_shown(figures))
                records[label] |= _published_numbers(f"{title} published", figures)
    source = _source(grid) if _has_published(grid) else ""
    text = caption(grid, *_legend(grid, values.values()), source)
    sections = [Section("", list(rows.values()))]
    return Table(grid.name, text, header, sections, pd.DataFrame(records.values()))


def _comparison(grid: Grid) -> Table:
    sections = []
    records: list[dict[str, Any]] = []
    for dataset in dict.fromkeys(case.dataset_label for case in grid.cases):
        cases = [case for case in grid.cases if case.dataset_label == dataset]
        quoted = {label: grid.published(cases[0], label) for label in grid.labels}
        rows = [[Value(dataset), Value("published"), *map(_published_shown, quoted.values())]]
        records.append({"dataset": dataset, "source": "published"})
        for label, figures in quoted.items():
            records[-1] |= _published_numbers(label, figures)
        for case in cases:
            detail = grid.title(case._replace(dataset_label=""))
            source = ", ".join(filter(None, ["ours", kernel_title(case.kernel), detail]))
            entries = {label: grid.entries.get((case, label)) for label in grid.labels}
            rows.append([Value(""), Value(source), *(_shown(e, 2) for e in entries.values())])
            records.append({"dataset": dataset, "source": source})
            for label, entry in entries.items():
                if entry:
                    records[-1] |= entry.columns(label)
                    del records[-1][f"{label} trials"]
        sections.append(Section("", rows))
    header = ["Data set", "Source", *grid.labels]
    return Table(
        "comparison", caption(grid, _source(grid)), header, sections, with_case_first(records), 2
    )


def _own_tables(grid: Grid) -> list[Table]:
    if grid.results.presentation.layout == "rows" or (
        len(grid.cases) == 1 and len(grid.labels) > 7
    ):
        return [_methods_as_rows(grid)]
    if _has_published(grid):
        return [_methods_as_columns(grid), _comparison(grid)]
    return [_methods_as_columns(grid)]


def score_tables(grid: Grid) -> list[Table]:
    return [*_own_tables(grid), *filter(None, [outside_table(grid)])]
