"""The paper-shaped table of scores, and its comparison with the published figures."""

import math
from collections.abc import Collection, Sequence
from typing import Any

import pandas as pd

from ornc_bench.report.caption import caption
from ornc_bench.report.grid import Case, Entry, Grid, kernel_title
from ornc_bench.report.table import Section, Table, Value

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
    return Value(text + "†" * close, best)


def _numbers(name: str, entry: Entry | None) -> dict[str, Any]:
    if entry is None:
        return {}
    return {
        f"{name} mean": round(entry.mean, 6),
        f"{name} std": round(entry.std, 6),
        f"{name} trials": len(entry.scores),
    }


def _published_shown(figures: Sequence[float] | None) -> Value:
    digits = 2 if figures and round(figures[0], 2) == figures[0] else 4
    return Value(" ± ".join(f"{figure:.{digits}f}" for figure in figures) if figures else "\u2013")


def _published_numbers(name: str, figures: Sequence[float] | None) -> dict[str, float]:
    mean, std = [*(figures or []), math.nan, math.nan][:2]
    return {f"{name} mean": mean, f"{name} std": std}


def _section_title(kernel: str) -> str:
    return f"{kernel_title(kernel)} kernel" if kernel else ""


def _case_columns(grid: Grid, case: Case) -> dict[str, str]:
    columns = {"kernel": case.kernel, "dataset": case.dataset_label, "condition": case.condition}
    columns |= {"train_size": case.train_size if grid.sizes_vary else "", "test_set": case.test_set}
    return {name: value for name, value in columns.items() if value}


def _frame(records: list[dict[str, Any]]) -> Any:
    frame = pd.DataFrame(records)
    names = [
        name
        for name in ("kernel", "dataset", "condition", "train_size", "test_set")
        if name in frame
    ]
    return frame[[*names, *frame.columns.drop(names)]]


def _marked_values(grid: Grid) -> dict[tuple[Case, str], Value]:
    values = {}
    for case in grid.cases:
        best, close = grid.standing(case)
        for label in grid.labels:
            entry, decimals = grid.entries.get((case, label)), grid.run.metric.decimals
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
    paper = grid.run.shown.published or {}
    return f"Published: {paper.get('source')}, quoted and not measured here."


def _has_published(grid: Grid) -> bool:
    return any(grid.published(case, label) for case, label in grid.entries)


def _methods_as_columns(grid: Grid) -> Table:
    values, sections, records = _marked_values(grid), [], []
    for kernel in grid.kernels:
        cases = [case for case in grid.cases if case.kernel == kernel]
        rows = [[Value(grid.title(c)), *(values[c, label] for label in grid.labels)] for c in cases]
        sections.append(Section(_section_title(kernel), rows))
    for case in grid.cases:
        records.append(_case_columns(grid, case))
        for label in grid.labels:
            records[-1] |= _numbers(label, grid.entries.get((case, label)))
    text = caption(grid, *_legend(grid, values.values()))
    return Table(grid.name, text, ["Data set", *grid.labels], sections, _frame(records))


def _methods_as_rows(grid: Grid) -> Table:
    """With the published figure beside each of ours, where there is one."""
    values, header = _marked_values(grid), ["Method"]
    rows = {label: [Value(label)] for label in grid.labels}
    records: dict[str, dict[str, Any]] = {label: {"method": label} for label in grid.labels}
    for case in grid.cases:
        title = ", ".join(filter(None, [grid.title(case), kernel_title(case.kernel)]))
        quoted = any(grid.published(case, label) for label in grid.labels)
        header += [title, *["Published"] * quoted]
        for label in grid.labels:
            figures = grid.published(case, label)
            rows[label] += [values[case, label], *[_published_shown(figures)] * quoted]
            records[label] |= _numbers(title, grid.entries.get((case, label)))
            records[label] |= _published_numbers(f"{title} published", figures) if quoted else {}
    text = caption(grid, *_legend(grid, values.values()), _source(grid) * _has_published(grid))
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
                records[-1] |= {
                    k: v for k, v in _numbers(label, entry).items() if k != f"{label} trials"
                }
        sections.append(Section("", rows))
    header = ["Data set", "Source", *grid.labels]
    return Table("comparison", caption(grid, _source(grid)), header, sections, _frame(records), 2)


def score_tables(grid: Grid) -> list[Table]:
    if grid.run.shown.layout == "rows" or (len(grid.cases) == 1 and len(grid.labels) > 7):
        return [_methods_as_rows(grid)]
    return [_methods_as_columns(grid), *([_comparison(grid)] if _has_published(grid) else [])]
