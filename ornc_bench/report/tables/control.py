"""The tables that test one method, the control, against each of the others.

`report/render.py` calls `make_control_tables`, and `report/standings.py` does the comparing. A
`_state_*` function returns a phrase for a caption.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from ornc_bench.config.presentation import find_control_label
from ornc_bench.report.caption import format_p, join_distinct, name_some, write_caption
from ornc_bench.report.standings import (
    TEST_NAMES,
    Duel,
    are_distinct_datasets,
    count_significant,
    duel_across_cases,
    duel_within_case,
    find_contested_cases,
    select_holm_family,
)
from ornc_bench.report.table import BLANK, Omission, Section, Table, Value, make_values
from ornc_bench.report.tables.comparisons import record_kernel, state_failures, state_smallest_p
from ornc_bench.report.tables.values import name_case, name_method, name_section
from ornc_bench.runs.results.grid import Case, Grid

_HEADER = ("Against", "W/T/L", "Difference", "p", "Holm p")


def _record_duel(grid: Grid, control: str, duel: Duel) -> dict[str, Any]:
    """Return a duel as a record for the CSV, which also names the method that it favours."""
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


def _format_difference(grid: Grid, duel: Duel) -> str:
    """Format a duel's mean difference with its sign, or as a dash if it is unknown."""
    is_known = duel.difference == duel.difference
    return f"{duel.difference:+z.{grid.metric.decimals}f}" if is_known else BLANK


def _make_duel_row(grid: Grid, duel: Duel) -> list[Value]:
    """Make a duel's row under `_HEADER`, with Holm's p in bold if it is significant."""
    tally = f"{duel.wins}/{duel.ties}/{duel.losses}"
    return [
        name_method(grid, duel.rival),
        *make_values(tally, _format_difference(grid, duel), format_p(duel.p_value) or BLANK),
        Value(format_p(duel.holm_p) or BLANK, bold=duel.is_significant),
    ]


def _state_direction(grid: Grid, control: str) -> str:
    """Write the phrase that names the mean difference, and the sign that favours the control."""
    sign = "positive" if grid.metric.higher_is_better else "negative"
    return f"the mean difference in {grid.metric.name}, which favours {control} when {sign}"


def _sort_strongest_first(grid: Grid, duels: Sequence[Duel]) -> list[Duel]:
    """Sort the duels with the strongest rival first: by the control's wins minus its losses.

    The mean difference breaks ties.
    """
    return sorted(duels, key=lambda duel: (duel.wins - duel.losses, -grid.sign * duel.difference))


def _state_holm(grid: Grid, duels: Sequence[Duel]) -> str:
    """Write the phrase that names Holm's correction, and any baselines that it leaves out."""
    family = {duel.rival for duel in select_holm_family(grid, duels)}
    apart = [duel.rival for duel in duels if duel.rival not in family]
    return "with Holm's correction" + (
        f", which leaves out the baseline {name_some(apart)}" if apart else ""
    )


def _write_within_key(grid: Grid, duels: Sequence[Duel]) -> str:
    """Write the key that explains bold for t-tests within cases, or "" if no test was asked for."""
    if (test := grid.results.presentation.test) == "none":
        return ""
    key = f"{{bold}}: significant at 5% by {TEST_NAMES[test]}, {_state_holm(grid, duels)}"
    if not all(duel.has_power for duel in duels):
        key += "; on some of these splits that test has no power, and marks nothing"
    return f"{key}."


def _make_control_table_within(
    grid: Grid, control: str, found: Mapping[Case, Sequence[Duel]]
) -> Table:
    """Make the table `control` from tests within cases, with a section for each case."""
    sections = [
        Section(
            name_case(grid, case),
            [_make_duel_row(grid, d) for d in _sort_strongest_first(grid, duels)],
        )
        for case, duels in found.items()
    ]
    records = [
        {"Data set": name_case(grid, case), **_record_duel(grid, control, duel)}
        for case, duels in found.items()
        for duel in duels
    ]
    absent = [label for (_, label), e in grid.entries.items() if e.cell.data and e.scores.empty]
    subject = (
        f"{control} against each other method: its wins, ties and losses in the trials that both "
        f"finished, and {_state_direction(grid, control)}"
    )
    return Table(
        "control",
        f"{control} against the others",
        write_caption(
            grid,
            subject,
            f"there is no test where every trial failed ({name_some(absent)})" if absent else "",
        ),
        make_values(*_HEADER),
        sections,
        pd.DataFrame(records),
        key=_write_within_key(grid, [duel for duels in found.values() for duel in duels]),
    )


def _make_control_matrix(grid: Grid, control: str, found: Mapping[Case, Sequence[Duel]]) -> Table:
    """Make the table `control_by_dataset`: the control's mean difference by case and rival.

    Significant differences are bold. Its CSV has every test in full.
    """
    rivals, rows = [label for label in grid.labels if label != control], []
    for case, duels in found.items():
        shown = {d.rival: Value(_format_difference(grid, d), bold=d.is_significant) for d in duels}
        rows.append([Value(name_case(grid, case)), *(shown.get(r, Value("")) for r in rivals)])
    return replace(
        _make_control_table_within(grid, control, found),
        name="control_by_dataset",
        title=f"{control} against the others, by data set",
        caption=write_caption(
            grid, f"{control} minus each other method: {_state_direction(grid, control)}"
        ),
        header=[Value("Data set"), *(name_method(grid, label) for label in rivals)],
        sections=[Section("", rows)],
        is_detail=True,
    )


def _make_control_table_across(
    grid: Grid,
    control: str,
    by_kernel: Mapping[str, Sequence[Case]],
    within: Mapping[Case, Sequence[Duel]],
) -> Table:
    """Make the table `control` from Wilcoxon's tests across data sets, with a row for each rival.

    `by_kernel` holds the cases of each section. `within` holds each case's own duels, whose
    significant wins and losses the CSV counts.
    """
    sections, records, floors, every_duel = [], [], [], []
    for kernel, cases in by_kernel.items():
        duels = _sort_strongest_first(grid, duel_across_cases(grid, cases, control))
        significant = count_significant(grid, (d for case in cases for d in within.get(case, ())))
        sections.append(
            Section(name_section(kernel), [_make_duel_row(grid, duel) for duel in duels])
        )
        for duel in duels:
            wins, losses = significant[duel.rival]
            is_tested = duel in select_holm_family(grid, duels)
            counts = {"Significant wins": wins, "Significant losses": losses} if is_tested else {}
            records.append({**record_kernel(kernel), **_record_duel(grid, control, duel), **counts})
        floors.append(state_smallest_p(len(cases), len(select_holm_family(grid, duels))))
        every_duel += duels
    failed = [label for (_, label), e in grid.entries.items() if e.cell.data and not e.complete]
    subject = (
        f"{control} against each other method: its wins, ties and losses over the data sets, "
        f"and {_state_direction(grid, control)}"
    )
    test = "{bold}: significant at 5% by Wilcoxon's two-sided test, " + _state_holm(
        grid, every_duel
    )
    return Table(
        "control",
        f"{control} against the others",
        write_caption(grid, subject, state_failures(failed)),
        make_values(*_HEADER),
        sections,
        pd.DataFrame(records),
        key=f"{join_distinct(filter(None, [test, *floors]), '; ')}.",
    )


def make_control_tables(grid: Grid) -> Iterator[Table | Omission]:
    """Yield the tables that compare the control with each other method, if the run has a control.

    If every kernel has several cases, each with its own data set, the tests are across data sets,
    and a second table gives the differences in each. Otherwise one table holds the tests within
    each case.
    """
    if not (name := grid.results.presentation.control):
        return
    control = find_control_label(name, grid.results.cells)
    found = {case: duels for case in grid.cases if (duels := duel_within_case(grid, case, control))}
    if not found:
        yield Omission(f"{control} is tested against nothing: no other method shares a trial.")
        return
    by_kernel = {
        k: cases for k in grid.kernels if (cases := find_contested_cases(grid, k, control))
    }
    if all(len(cases) > 1 and are_distinct_datasets(cases) for cases in by_kernel.values()):
        yield _make_control_table_across(grid, control, by_kernel, found)
        yield _make_control_matrix(grid, control, found)
    else:
        yield _make_control_table_within(grid, control, found)
