"""All methods across data sets: their mean ranks, and the tests of all pairs."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.errors import counted
from ornc_bench.report.caption import caption, distinct, p_clause, p_text, some, span
from ornc_bench.report.standings import Ranking, are_distinct_datasets, ranking, rankings
from ornc_bench.report.statistics import (
    ALPHA,
    FEWEST_DATASETS,
    friedman_p,
    holm,
    smallest_holm_p,
    wilcoxon_p,
)
from ornc_bench.report.table import BLANK, Omission, Section, Table, Value, values
from ornc_bench.report.tables.marks import method_name, rank_value, section_title
from ornc_bench.report.text import kernel_title, metric_heading
from ornc_bench.results.grid import Grid


def kernel_column(kernel: str) -> dict[str, str]:
    """For a CSV's record, if the table has a part for each kernel."""
    return {"Kernel": kernel_title(kernel)} if kernel else {}


def failure_clause(labels: Sequence[str]) -> str:
    if not labels:
        return ""
    return (
        f"where trials of {some(labels)} failed, the mean is that of the finished ones, "
        "and a method with none comes last"
    )


def floor_clause(n_datasets: int, n_tests: int) -> str:
    if (floor := smallest_holm_p(n_datasets, n_tests)) < ALPHA:
        return ""
    return (
        f"with {counted(n_datasets, 'data set')} and {counted(n_tests, 'test')}, "
        f"Holm's p cannot fall below {floor:.3g}"
    )


def _tests(grid: Grid, found: Sequence[Ranking]) -> str:
    findings = []
    for each in (each for each in found if each.can_be_tested):
        text = f"Nemenyi's critical difference is {each.critical_difference:.2f}"
        if len(each.labels) > 2:
            text = f"Friedman's test gives {p_clause(friedman_p(each.errors))}, and {text}"
        findings.append(text + (f" ({section_title(each.kernel)})" if each.kernel else ""))
    if not findings:
        return "These are too few data sets for a test of the ranks."
    return f"For {grid.metric.name}, {'; '.join(findings)}."


def _rank_table(grids: Sequence[Grid], found: Sequence[Ranking]) -> Table:
    grid, sections = grids[0], []
    records: list[dict[str, Any]] = []
    for main in found:
        by_metric = [(each, ranking(each, main.kernel) or main) for each in grids]
        rows = {label: [method_name(grid, label)] for label in main.mean_ranks}
        for label, row in rows.items():
            records.append({**kernel_column(main.kernel), "Method": label})
            for each, own in by_metric:
                mean = each.sign * own.errors_of(label).mean()
                text = f"{mean:z.{each.metric.decimals}f}" if np.isfinite(mean) else BLANK
                row += [Value(text), rank_value(own, label)]
                ending = "" if each is grid else f" {each.metric_name}"
                records[-1][f"Mean rank{ending}"] = own.mean_ranks[label]
                records[-1][f"Mean{ending}"] = mean if np.isfinite(mean) else np.nan
        sections.append(Section(section_title(main.kernel), list(rows.values())))
    n_sets = span([len(each.cases) for each in found])
    which = " that all methods ran" if any(each.n_left_out for each in found) else ""
    failures = failure_clause([label for each in found for label in each.with_failures])
    subject = f"Mean score and mean rank over the {n_sets} data sets{which}, where 1 is best"
    return Table(
        "ranks",
        "Mean ranks",
        f"{caption(grid, subject, failures)} {_tests(grid, found)}",
        values("Method", *["Mean", "Rank"] * len(grids)),
        sections,
        pd.DataFrame(records),
        groups=values("", *(metric_heading(each.metric_name) for each in grids for _ in range(2))),
    )


def _all_pairs(grid: Grid, found: Sequence[Ranking]) -> Table:
    """A matrix for the reader, and a row for each pair in the CSV."""
    columns = list(dict.fromkeys(label for each in found for label in list(each.mean_ranks)[1:]))
    sections, records, floors = [], [], []
    for each in found:
        pairs = list(combinations(each.labels, 2))
        with np.errstate(invalid="ignore"):  # two methods that both failed tie
            raw = np.array([wilcoxon_p(each.errors_of(a) - each.errors_of(b)) for a, b in pairs])
        shown, order = {}, list(each.mean_ranks)
        for (a, b), p, adjusted in zip(pairs, raw, holm(raw), strict=True):
            names = {**kernel_column(each.kernel), "Method": a, "Against": b}
            records.append({**names, "p": p, "Holm p": adjusted})
            better, worse = sorted((a, b), key=order.index)
            shown[better, worse] = Value(p_text(adjusted), bold=adjusted < ALPHA)
        rows = [
            [method_name(grid, a), *(shown.get((a, b), Value("")) for b in columns)]
            for a in order[:-1]
        ]
        sections.append(Section(section_title(each.kernel), rows))
        floors.append(floor_clause(len(each.cases), len(pairs)))
    subject = (
        f"Holm's p for each pair, from two-sided Wilcoxon tests on the data sets' mean "
        f"{grid.metric.name}"
    )
    failures = failure_clause([label for each in found for label in each.with_failures])
    return Table(
        "wilcoxon",
        "Tests of all pairs",
        caption(grid, subject, failures, distinct(filter(None, floors), "; ")),
        [Value("Method"), *(method_name(grid, label) for label in columns)],
        sections,
        pd.DataFrame(records),
        key="{bold}: below 0.05; the row has the better mean rank.",
        is_detail=True,
    )


def rank_tables(grids: Sequence[Grid]) -> Iterator[Table | Omission]:
    """`grids` hold the same trials, each with another metric. The tests are of the first."""
    grid = grids[0]
    found = [each for each in rankings(grid) if are_distinct_datasets(each.cases)]
    tested = [each for each in found if each.can_be_tested]
    if found:
        yield _rank_table(grids, found)
    if tested and not grid.results.presentation.control:
        yield _all_pairs(grid, tested)
    n_datasets = len({cell.dataset_label for cell in grid.cells if cell.data})
    if not tested and n_datasets > 1 and len(grid.labels) > 1:
        yield Omission(
            "There is no Friedman test, critical-difference diagram or test of all pairs. They "
            f"need {FEWEST_DATASETS} data sets that all methods ran, with one protocol and size."
        )
