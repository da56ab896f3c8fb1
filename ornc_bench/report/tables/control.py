"""The control method against each of the others."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from ornc_bench.config.presentation import control_label
from ornc_bench.report.caption import caption, distinct, p_text, some
from ornc_bench.report.duels import (
    Duel,
    contested_cases,
    duels_across,
    duels_within,
    holm_family,
    significant_counts,
)
from ornc_bench.report.standings import TEST_NAMES, are_distinct_datasets
from ornc_bench.report.table import BLANK, Omission, Section, Table, Value, values
from ornc_bench.report.tables.marks import case_title, method_name, section_title
from ornc_bench.report.tables.ranks import failure_clause, floor_clause, kernel_column
from ornc_bench.results.grid import Case, Grid

_HEADER = ("Against", "W/T/L", "Difference", "p", "Holm p")


def _record(grid: Grid, control: str, duel: Duel) -> dict[str, Any]:
    excess = grid.sign * duel.difference
    return {
        "Control": control,
        "Against": duel.rival,
        "Wins": duel.wins,
        "Ties": duel.ties,
        "Losses": duel.losses,
        "Mean difference": duel.difference,
        "Favours": control if excess < 0 else duel.rival if excess > 0 else "",
        "p": duel.p_value,
        "Holm p": duel.holm_p,
    }


def _difference(grid: Grid, duel: Duel) -> str:
    is_known = duel.difference == duel.difference
    return f"{duel.difference:+z.{grid.metric.decimals}f}" if is_known else BLANK


def _row(grid: Grid, duel: Duel) -> list[Value]:
    tally = f"{duel.wins}/{duel.ties}/{duel.losses}"
    return [
        method_name(grid, duel.rival),
        *values(tally, _difference(grid, duel), p_text(duel.p_value) or BLANK),
        Value(p_text(duel.holm_p) or BLANK, bold=duel.is_significant),
    ]


def _direction(grid: Grid, control: str) -> str:
    sign = "positive" if grid.metric.higher_is_better else "negative"
    return f"the mean difference in {grid.metric.name}, which favours {control} when {sign}"


def _closest_first(grid: Grid, duels: Sequence[Duel]) -> list[Duel]:
    return sorted(duels, key=lambda duel: (duel.wins - duel.losses, -grid.sign * duel.difference))


def _holm_clause(grid: Grid, duels: Sequence[Duel]) -> str:
    family = {duel.rival for duel in holm_family(grid, duels)}
    apart = [duel.rival for duel in duels if duel.rival not in family]
    return "with Holm's correction" + (
        f", which leaves out the baseline {some(apart)}" if apart else ""
    )


def _within_key(grid: Grid, duels: Sequence[Duel]) -> str:
    if (test := grid.results.presentation.test) == "none":
        return ""
    key = f"{{bold}}: significant at 5% by {TEST_NAMES[test]}, {_holm_clause(grid, duels)}"
    if not all(duel.has_power for duel in duels):
        key += "; on some of these splits that test has no power, and marks nothing"
    return f"{key}."


def _within(grid: Grid, control: str, found: Mapping[Case, Sequence[Duel]]) -> Table:
    sections = [
        Section(case_title(grid, case), [_row(grid, d) for d in _closest_first(grid, duels)])
        for case, duels in found.items()
    ]
    records = [
        {"Data set": case_title(grid, case), **_record(grid, control, duel)}
        for case, duels in found.items()
        for duel in duels
    ]
    absent = [label for (_, label), e in grid.entries.items() if e.cell.data and e.scores.empty]
    subject = (
        f"{control} against each other method: its wins, ties and losses in the trials that both "
        f"finished, and {_direction(grid, control)}"
    )
    return Table(
        "control",
        f"{control} against the others",
        caption(
            grid,
            subject,
            f"there is no test where every trial failed ({some(absent)})" if absent else "",
        ),
        values(*_HEADER),
        sections,
        pd.DataFrame(records),
        key=_within_key(grid, [duel for duels in found.values() for duel in duels]),
    )


def _by_dataset(grid: Grid, control: str, found: Mapping[Case, Sequence[Duel]]) -> Table:
    """A matrix for the reader, and every test in the CSV."""
    rivals, rows = [label for label in grid.labels if label != control], []
    for case, duels in found.items():
        shown = {d.rival: Value(_difference(grid, d), bold=d.is_significant) for d in duels}
        rows.append([Value(case_title(grid, case)), *(shown.get(r, Value("")) for r in rivals)])
    return replace(
        _within(grid, control, found),
        name="control_by_dataset",
        title=f"{control} against the others, by data set",
        caption=caption(grid, f"{control} minus each other method: {_direction(grid, control)}"),
        header=[Value("Data set"), *(method_name(grid, label) for label in rivals)],
        sections=[Section("", rows)],
        is_detail=True,
    )


def _across(
    grid: Grid,
    control: str,
    by_kernel: Mapping[str, Sequence[Case]],
    within: Mapping[Case, Sequence[Duel]],
) -> Table:
    sections, records, floors, every_duel = [], [], [], []
    for kernel, cases in by_kernel.items():
        duels = _closest_first(grid, duels_across(grid, cases, control))
        significant = significant_counts(grid, (d for case in cases for d in within.get(case, ())))
        sections.append(Section(section_title(kernel), [_row(grid, duel) for duel in duels]))
        for duel in duels:
            wins, losses = significant[duel.rival]
            is_tested = duel in holm_family(grid, duels)
            counts = {"Significant wins": wins, "Significant losses": losses} if is_tested else {}
            records.append({**kernel_column(kernel), **_record(grid, control, duel), **counts})
        floors.append(floor_clause(len(cases), len(holm_family(grid, duels))))
        every_duel += duels
    failed = [label for (_, label), e in grid.entries.items() if e.cell.data and not e.complete]
    subject = (
        f"{control} against each other method: its wins, ties and losses over the data sets, "
        f"and {_direction(grid, control)}"
    )
    test = "{bold}: significant at 5% by Wilcoxon's two-sided test, " + _holm_clause(
        grid, every_duel
    )
    return Table(
        "control",
        f"{control} against the others",
        caption(grid, subject, failure_clause(failed)),
        values(*_HEADER),
        sections,
        pd.DataFrame(records),
        key=f"{distinct(filter(None, [test, *floors]), '; ')}.",
    )


def control_tables(grid: Grid) -> Iterator[Table | Omission]:
    if not (name := grid.results.presentation.control):
        return
    control = control_label(name, grid.results.cells)
    found = {case: duels for case in grid.cases if (duels := duels_within(grid, case, control))}
    if not found:
        yield Omission(f"{control} is tested against nothing: no other method shares a trial.")
        return
    by_kernel = {k: cases for k in grid.kernels if (cases := contested_cases(grid, k, control))}
    if all(len(cases) > 1 and are_distinct_datasets(cases) for cases in by_kernel.values()):
        yield _across(grid, control, by_kernel, found)
        yield _by_dataset(grid, control, found)
    else:
        yield _within(grid, control, found)
