"""Who won, by how much, and how sure that is, in sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ornc_bench.errors import counted
from ornc_bench.presentation import control_label
from ornc_bench.report.caption import own_kernel_note, p_clause, some
from ornc_bench.report.duels import duels_across, duels_within, significant_counts
from ornc_bench.report.standings import (
    TEST_NAMES,
    Ranking,
    are_distinct_datasets,
    best_and_others,
    case_noun,
    difference,
    has_power,
    ranking,
    standing,
)
from ornc_bench.report.statistics import ALPHA, DECIMALS, smallest_holm_p
from ornc_bench.report.tables.marks import case_title, section_title
from ornc_bench.results.grid import Case, Entry, Grid


@dataclass(frozen=True)
class Finding:
    headline: str
    details: Sequence[str] = ()


def _number(grid: Grid, value: float) -> str:
    return f"{value:z.{grid.metric.decimals}f}"


def _score(grid: Grid, entry: Entry) -> str:
    return _number(grid, entry.mean) + grid.metric.unit


def _sureness_within(grid: Grid, case: Case, best: Entry, second: Entry) -> Iterator[str]:
    test = grid.results.presentation.test
    if test == "none":
        yield "No test was asked for, so that may be chance."
    elif not has_power(best, second, test):
        yield "These trials are too few, or overlap too much, to tell that from chance."
    else:
        found = difference(second, best, test)
        low, high = (_number(grid, each) for each in sorted(grid.sign * v for v in found[1:3]))
        verdict = "is significant" if found.p_value < ALPHA else "may be chance"
        spread, test_name = f"its 95% interval runs from {low} to {high}", TEST_NAMES[test]
        if found.low == found.high:
            spread, test_name = "it is the same in every trial", "the sign test"
        yield f"That lead {verdict}: {spread} ({p_clause(found.p_value)} by {test_name})."
        if best.complete and len(close := standing(grid, case).runners_up) > 1:
            yield f"{some(close)} are not significantly worse."


def _failures_within(grid: Grid, case: Case) -> Iterator[str]:
    entries, scored = grid.attempted_entries(case), grid.scored_entries(case)
    if partly := [label for label, entry in scored.items() if not entry.complete]:
        yield f"Some trials of {some(partly)} failed, and the mean is that of the others."
    if wholly := [label for label in entries if label not in scored]:
        yield f"Every trial of {some(wholly)} failed."


def _kernel_remarks(grid: Grid) -> list[str]:
    return [note.strip()] if (note := own_kernel_note(grid)) else []


def _one_case(grid: Grid, case: Case) -> Finding:
    entries, where = grid.scored_entries(case), f"on {case_title(grid, case)}"
    if not entries:
        return Finding(f"No trial finished {where}.")
    tied, others = best_and_others(grid, entries)
    ordered = [*tied, *others]
    best, name = entries[ordered[0]], grid.metric.name
    details = []
    if len(ordered) == 1:
        headline = f"The {name} of {ordered[0]} {where} is {_score(grid, best)}."
    elif len(tied) > 1:
        headline = f"{some(tied)} share the best {name} {where}: {_score(grid, best)}."
    else:
        second = entries[ordered[1]]
        headline = f"{ordered[0]} has the best {name} {where}: {_score(grid, best)}."
        lead = _number(grid, abs(second.mean - best.mean))
        details.append(f"It leads {ordered[1]} ({_score(grid, second)}) by {lead}.")
        details += _sureness_within(grid, case, best, second)
    for label in (label for label in ordered[2:] if entries[label].cell.baseline):
        details.append(f"The baseline {label} has {_score(grid, entries[label])}.")
    if best.cell.baseline and len(ordered) > 1 and grid.metric.function:
        details.append("No method beats this baseline, which ignores the features.")
    return Finding(headline, [*details, *_failures_within(grid, case), *_kernel_remarks(grid)])


def _one_by_one(grid: Grid, cases: Sequence[Case], winner: str, second: str) -> str:
    test, noun = TEST_NAMES[grid.results.presentation.test], case_noun(cases)
    duels = [d for case in cases for d in duels_within(grid, case, winner) if d.rival == second]
    if not (n_testable := sum(duel.has_power for duel in duels)):
        return f"Within each {noun}, {test} has no power on these splits."
    wins, losses = significant_counts(grid, duels)[second]
    return (
        f"Of {counted(n_testable, noun)} that can be tested alone, it is significantly better "
        f"than {second} in {wins} and worse in {losses}, by {test} with Holm's correction."
    )


def _sureness_across(grid: Grid, found: Ranking, winner: str, second: str) -> Iterator[str]:
    duels, shown = duels_across(grid, found.cases, winner), grid.results.presentation
    are_distinct = are_distinct_datasets(found.cases)
    if are_distinct and smallest_holm_p(len(found.cases), len(duels)) < ALPHA:
        beaten = [d.rival for d in duels if d.is_significant and d.wins > d.losses]
        others = [label for label in grid.labels if label not in (winner, *beaten)]
        how_many = f"{len(beaten)} of the {len(duels)} others" if beaten else "no other method"
        yield (
            "By Wilcoxon's test with Holm's correction, it is significantly better than "
            + (how_many if others else "every other method")
            + (f", but not than {some(others)}." if beaten and others else ".")
        )
        control = shown.control and control_label(shown.control, grid.results.cells)
        if len(duels) > 1 and beaten and control != winner:
            yield "These tests were chosen after it had won, which flatters it a little."
        return
    if are_distinct:
        yield "These data sets are too few for Wilcoxon's test to tell it from the others."
    else:
        yield "These cases share their data, so there is no test across them."
    if shown.test != "none":
        yield _one_by_one(grid, found.cases, winner, second)


def _unbeaten_baselines(grid: Grid, found: Ranking, winner: str) -> Iterator[str]:
    for duel in duels_across(grid, found.cases, winner):
        if grid.metric.function and grid.cell_of(duel.rival).baseline and duel.wins < duel.count:
            count = counted(duel.count - duel.wins, case_noun(found.cases))
            yield f"In {count}, it does not beat the baseline {duel.rival}."


def _remarks(grid: Grid, found: Ranking) -> Iterator[str]:
    if found.with_failures:
        yield f"Trials of {some(found.with_failures)} failed; the others are counted."
    yield from _kernel_remarks(grid)


def _many_cases(grid: Grid, found: Ranking) -> Finding:
    (winner, rank), (second, second_rank), *_ = found.mean_ranks.items()
    scope = f"in {grid.metric.name} over {counted(len(found.cases), case_noun(found.cases))}"
    if found.kernel:
        link = "where the methods that take a kernel have" if own_kernel_note(grid) else "with"
        scope += f", {link} the {section_title(found.kernel)}"
    tied = [label for label, each in found.mean_ranks.items() if round(each - rank, DECIMALS) == 0]
    remarks = list(_remarks(grid, found))
    if len(tied) > 1:
        headline = f"{some(tied)} share the best mean rank {scope}: {rank:.2f}."
        return Finding(headline, ["So there is no winner.", *remarks])
    duel = next(each for each in duels_across(grid, found.cases, winner) if each.rival == second)
    margin = f"Against {second}, which is next with {second_rank:.2f}, it wins {duel.wins}, "
    margin += f"ties {duel.ties} and loses {duel.losses}"
    if duel.difference == duel.difference:
        direction = "higher" if duel.difference > 0 else "lower"
        margin += f", and its mean {grid.metric.name} is {_number(grid, abs(duel.difference))} "
        margin += direction
    details = [
        f"{margin}.",
        *_sureness_across(grid, found, winner, second),
        *_unbeaten_baselines(grid, found, winner),
        *remarks,
    ]
    return Finding(f"{winner} has the best mean rank {scope}: {rank:.2f}.", details)


def findings(grid: Grid) -> Iterator[Finding]:
    """One for each kernel."""
    for kernel in grid.kernels:
        cases = [case for case in grid.cases_of(kernel) if grid.attempted_entries(case)]
        found = ranking(grid, kernel)
        if found and len(found.cases) > 1:
            yield _many_cases(grid, found)
        elif found or len(cases) == 1:
            yield _one_case(grid, (found.cases if found else cases)[0])
        elif cases and len(grid.labels) == 1:
            yield Finding(f"Only {grid.labels[0]} ran, so there is no winner.")
        elif cases:
            yield Finding("No case was run by every method, so there is no overall winner.")
