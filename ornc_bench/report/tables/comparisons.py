"""The tables that test methods against each other: all of them, a control, or given pairs.

`report/render.py` calls the three public `make_*` functions, and `report/standings.py` does the
comparing. A private `_state_*` function returns a clause or a sentence for a caption.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.errors import counted
from ornc_bench.config.presentation import find_control_label
from ornc_bench.report.caption import (
    format_p,
    format_span,
    join_distinct,
    name_some,
    note_kernels,
    state_p,
    write_caption,
)
from ornc_bench.report.standings import (
    TEST_NAMES,
    Duel,
    Standings,
    are_distinct_datasets,
    compare_entries,
    compute_standings,
    count_significant,
    duel_across_cases,
    duel_within_case,
    find_contested_cases,
    list_standings,
    select_holm_family,
)
from ornc_bench.report.statistics import (
    ALPHA,
    FEWEST_DATASETS,
    adjust_by_holm,
    compute_friedman_p,
    compute_smallest_holm_p,
    compute_wilcoxon_p,
)
from ornc_bench.report.table import (
    BLANK,
    Omission,
    Section,
    Table,
    Value,
    make_values,
    tabulate_frame,
)
from ornc_bench.report.tables.scores import format_standing, name_case, name_method, name_section
from ornc_bench.report.text import name_kernel, name_metric
from ornc_bench.runs.results.grid import Case, Grid

_HEADER = ("Against", "W/T/L", "Difference", "p", "Holm p")
_PAIRED_COLUMNS = (
    "Data set",
    "Method",
    "Base",
    "Difference",
    "Low",
    "High",
    "Low (NB)",
    "High (NB)",
)


def _record_kernel(kernel: str) -> dict[str, str]:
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


def _state_smallest_p(n_datasets: int, n_tests: int) -> str:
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
            records.append({**_record_kernel(main.kernel), "Method": label})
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
            names = {**_record_kernel(each.kernel), "Method": a, "Against": b}
            records.append({**names, "p": p, "Holm p": adjusted})
            better, worse = sorted((a, b), key=order.index)
            shown[better, worse] = Value(format_p(adjusted), bold=adjusted < ALPHA)
        rows = [
            [name_method(grid, a), *(shown.get((a, b), Value("")) for b in columns)]
            for a in order[:-1]
        ]
        sections.append(Section(name_section(each.kernel), rows))
        floors.append(_state_smallest_p(len(each.cases), len(pairs)))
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
            records.append(
                {**_record_kernel(kernel), **_record_duel(grid, control, duel), **counts}
            )
        floors.append(_state_smallest_p(len(cases), len(select_holm_family(grid, duels))))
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


def make_paired_tables(grid: Grid) -> list[Table]:
    """Make the table `paired`: the differences between the pairs that an experiment asks for.

    Each has a plain and a corrected 95% interval. A pair needs two trials or more, and none that
    failed. The list is empty if no pair has that.
    """
    rows = []
    for case in grid.cases:
        entries = grid.complete_entries(case)
        for base, other in grid.results.presentation.pairs:
            if base in entries and other in entries and len(entries[base].scores) > 1:
                plain = compare_entries(entries[other], entries[base], "paired")
                corrected = compare_entries(entries[other], entries[base], "corrected")
                intervals = [plain.low, plain.high, corrected.low, corrected.high]
                rows.append([name_case(grid, case), other, base, plain.mean, *intervals])
    if not rows:
        return []
    text = (
        f"{grid.metric.title}: each method minus its base on the same splits, with 95% "
        "t intervals. The first holds for further random splits of this data set. The second "
        "(Nadeau-Bengio) allows for the trials' overlap, and so for another sample like it."
    ) + note_kernels(grid)
    frame = pd.DataFrame(rows, columns=_PAIRED_COLUMNS)
    formats = [f"+z.{grid.metric.decimals}f"] * 5
    return [tabulate_frame("paired", text, frame, formats, "Paired differences")]
