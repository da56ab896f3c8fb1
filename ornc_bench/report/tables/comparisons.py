"""The tables that rank all methods across data sets, and test every pair of them.

`report/render.py` calls `make_standings_tables`, and `report/standings.py` does the comparing. A
function with `state` in its name returns a clause or a sentence for a caption.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.errors import counted
from ornc_bench.report.caption import (
    format_p,
    format_span,
    join_distinct,
    name_some,
    state_p,
    write_caption,
)
from ornc_bench.report.standings import (
    Standings,
    are_distinct_datasets,
    compute_standings,
    list_standings,
)
from ornc_bench.report.statistics import (
    ALPHA,
    FEWEST_DATASETS,
    adjust_by_holm,
    compute_friedman_p,
    compute_smallest_holm_p,
    compute_wilcoxon_p,
)
from ornc_bench.report.table import BLANK, Omission, Section, Table, Value, make_values
from ornc_bench.report.tables.values import format_standing, name_method, name_section
from ornc_bench.report.text import name_kernel, name_metric
from ornc_bench.runs.results.grid import Grid


def record_kernel(kernel: str) -> dict[str, str]:
    """Return the "Kernel" field of a CSV record, or no field if the kernel is empty."""
    return {"Kernel": name_kernel(kernel)} if kernel else {}


def state_failures(labels: Sequence[str]) -> str:
    """Write a caption's clause on how these methods' failed trials count, or "" for no labels."""
    if not labels:
        return ""
    return (
        f"where trials of {name_some(labels)} failed, the mean is that of the finished ones, "
        "and a method with none comes last"
    )


def state_smallest_p(n_datasets: int, n_tests: int) -> str:
    """Write a clause that warns that no Wilcoxon test can be significant here, or "" if one can."""
    if (floor := compute_smallest_holm_p(n_datasets, n_tests)) < ALPHA:
        return ""
    return (
        f"with {counted(n_datasets, 'data set')} and {counted(n_tests, 'test')}, "
        f"Holm's p cannot fall below {floor:.3g}"
    )


def _state_tests(grid: Grid, found: Sequence[Standings]) -> str:
    """Write a sentence with each kernel's Friedman p and Nemenyi's critical difference.

    Friedman's test needs three methods. If no kernel has enough data sets, the sentence says so.
    """
    findings = []
    for each in (each for each in found if each.can_be_tested):
        text = f"Nemenyi's critical difference is {each.critical_difference:.2f}"
        if len(each.labels) > 2:
            text = f"Friedman's test gives {state_p(compute_friedman_p(each.errors))}, and {text}"
        findings.append(text + (f" ({name_section(each.kernel)})" if each.kernel else ""))
    if not findings:
        return "These are too few data sets for a test of the ranks."
    return f"For {grid.metric.name}, {'; '.join(findings)}."


def _make_standings_table(grids: Sequence[Grid], found: Sequence[Standings]) -> Table:
    """Make the table `ranks`: each method's mean score and mean rank over the data sets.

    `grids` has one grid for each metric, and each gets two columns. `found` holds each kernel's
    standings under the first metric, which order the rows.
    """
    grid, sections = grids[0], []
    records: list[dict[str, Any]] = []
    for main in found:
        by_metric = [(each, compute_standings(each, main.kernel) or main) for each in grids]
        rows = {label: [name_method(grid, label)] for label in main.means}
        for label, row in rows.items():
            records.append({**record_kernel(main.kernel), "Method": label})
            for each, own in by_metric:
                mean = each.sign * own.errors_of(label).mean()
                text = f"{mean:z.{each.metric.decimals}f}" if np.isfinite(mean) else BLANK
                row += [Value(text), format_standing(own, label)]
                ending = "" if each is grid else f" {each.metric_name}"
                records[-1][f"Mean rank{ending}"] = own.means[label]
                records[-1][f"Mean{ending}"] = mean if np.isfinite(mean) else np.nan
        sections.append(Section(name_section(main.kernel), list(rows.values())))
    n_sets = format_span([len(each.cases) for each in found])
    which = " that all methods ran" if any(each.n_left_out for each in found) else ""
    failures = state_failures([label for each in found for label in each.with_failures])
    subject = f"Mean score and mean rank over the {n_sets} data sets{which}, where 1 is best"
    return Table(
        "ranks",
        "Mean ranks",
        f"{write_caption(grid, subject, failures)} {_state_tests(grid, found)}",
        make_values("Method", *["Mean", "Rank"] * len(grids)),
        sections,
        pd.DataFrame(records),
        groups=make_values(
            "", *(name_metric(each.metric_name) for each in grids for _ in range(2))
        ),
    )


def _make_wilcoxon_table(grid: Grid, found: Sequence[Standings]) -> Table:
    """Make the table `wilcoxon`: Holm's p from Wilcoxon's test for every pair of methods.

    It is a triangular matrix for each kernel, whose row has the better mean rank. Its CSV has a row
    for each pair, with the raw p too.
    """
    columns = list(dict.fromkeys(label for each in found for label in list(each.means)[1:]))
    sections, records, floors = [], [], []
    for each in found:
        pairs = list(combinations(each.labels, 2))
        with np.errstate(invalid="ignore"):  # two methods that both failed tie
            raw = np.array(
                [compute_wilcoxon_p(each.errors_of(a) - each.errors_of(b)) for a, b in pairs]
            )
        shown, order = {}, list(each.means)
        for (a, b), p, adjusted in zip(pairs, raw, adjust_by_holm(raw), strict=True):
            names = {**record_kernel(each.kernel), "Method": a, "Against": b}
            records.append({**names, "p": p, "Holm p": adjusted})
            better, worse = sorted((a, b), key=order.index)
            shown[better, worse] = Value(format_p(adjusted), bold=adjusted < ALPHA)
        rows = [
            [name_method(grid, a), *(shown.get((a, b), Value("")) for b in columns)]
            for a in order[:-1]
        ]
        sections.append(Section(name_section(each.kernel), rows))
        floors.append(state_smallest_p(len(each.cases), len(pairs)))
    subject = (
        f"Holm's p for each pair, from two-sided Wilcoxon tests on the data sets' mean "
        f"{grid.metric.name}"
    )
    failures = state_failures([label for each in found for label in each.with_failures])
    return Table(
        "wilcoxon",
        "Tests of all pairs",
        write_caption(grid, subject, failures, join_distinct(filter(None, floors), "; ")),
        [Value("Method"), *(name_method(grid, label) for label in columns)],
        sections,
        pd.DataFrame(records),
        key="{bold}: below 0.05; the row has the better mean rank.",
        is_detail=True,
    )


def make_standings_tables(grids: Sequence[Grid]) -> Iterator[Table | Omission]:
    """Yield the tables that compare all methods across data sets: `ranks` and `wilcoxon`.

    `grids` has one grid for each metric, and only the first is tested. A run with a control gets no
    `wilcoxon`. If several data sets ran but cannot be tested, an `Omission` says what the tests
    need.
    """
    grid = grids[0]
    found = [each for each in list_standings(grid) if are_distinct_datasets(each.cases)]
    tested = [each for each in found if each.can_be_tested]
    if found:
        yield _make_standings_table(grids, found)
    if tested and not grid.results.presentation.control:
        yield _make_wilcoxon_table(grid, tested)
    n_datasets = len({cell.dataset_label for cell in grid.cells if cell.data})
    if not tested and n_datasets > 1 and len(grid.labels) > 1:
        yield Omission(
            "There is no Friedman test, critical-difference diagram or test of all pairs. They "
            f"need {FEWEST_DATASETS} data sets that all methods ran, with one protocol and size."
        )
