"""Who won, by how much, and how sure that is, in sentences."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ornc_bench.common.errors import counted
from ornc_bench.config.presentation import control_label
from ornc_bench.report.caption import kernel_note, own_kernel_clause, p_clause, some
from ornc_bench.report.duels import (
    Duel,
    contested_cases,
    duels_across,
    duels_within,
    holm_family,
    significant_counts,
)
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

_NO_TEST = "No test was asked for, so that may be chance."
_NO_POWER = "These trials are too few, or overlap too much, to tell that from chance."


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
        yield _NO_TEST
    elif not has_power(best, second, test):
        yield _NO_POWER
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
    return [note.strip()] if (note := kernel_note(grid)) else []


def _have_the_best(tied: Sequence[str]) -> str:
    return f"{some(tied)} {'share' if len(tied) > 1 else 'has'} the best"


def _margin(grid: Grid, subject: str, duel: Duel, aside: str = "") -> str:
    text = f"Against {duel.rival}{aside}, {subject} wins {duel.wins}, "
    text += f"ties {duel.ties} and loses {duel.losses}"
    if duel.difference == duel.difference:
        direction = "higher" if duel.difference > 0 else "lower"
        text += f", and its mean {grid.metric.name} is {_number(grid, abs(duel.difference))} "
        text += direction
    return f"{text}."


def _outcome(test: str, duels: Sequence[Duel], is_ahead: Callable[[Duel], bool]) -> str:
    """Sort the rivals by what the tests say of them."""
    rivals = {
        "significantly better than": [d for d in duels if d.is_significant and is_ahead(d)],
        "significantly worse than": [d for d in duels if d.is_significant and not is_ahead(d)],
        "not significantly different from": [d for d in duels if not d.is_significant],
    }
    clauses = [f"{how} {some(d.rival for d in own)}" for how, own in rivals.items() if own]
    return f"By {test} with Holm's correction, it is {'; '.join(clauses)}."


def _outcome_within(grid: Grid, duels: Sequence[Duel]) -> str:
    if (test := grid.results.presentation.test) == "none":
        return _NO_TEST
    if not (testable := [duel for duel in holm_family(grid, duels) if duel.has_power]):
        return _NO_POWER
    return _outcome(TEST_NAMES[test], testable, lambda duel: grid.sign * duel.difference < 0)


def _one_case(grid: Grid, case: Case, control: str | None) -> Finding:
    entries, where = grid.scored_entries(case), f"on {case_title(grid, case)}"
    if not entries:
        return Finding(f"No trial finished {where}.")
    tied, others = best_and_others(grid, entries)
    ordered = [*tied, *others]
    best, name = entries[ordered[0]], grid.metric.name
    details = []
    headline = f"{_have_the_best(tied)} {name} {where}: {_score(grid, best)}."
    if len(ordered) == 1:
        headline = f"The {name} of {ordered[0]} {where} is {_score(grid, best)}."
    elif control and (duels := duels_within(grid, case, control)):
        if control not in tied:
            own = _score(grid, entries[control])
            details.append(f"{_have_the_best(tied)}: {_score(grid, best)}.")
            headline = f"The {name} of {control}, the control, {where} is {own}."
        details.append(_margin(grid, control, min(duels, key=lambda d: ordered.index(d.rival))))
        details.append(_outcome_within(grid, duels))
    elif len(tied) == 1:
        second = entries[ordered[1]]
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


def _winners_outcome(duels: Sequence[Duel]) -> Iterator[str]:
    beaten = [d.rival for d in duels if d.is_significant and d.wins > d.losses]
    others = [d.rival for d in duels if d.rival not in beaten]
    how_many = f"{len(beaten)} of the {len(duels)} others" if beaten else "no other method"
    yield (
        "By Wilcoxon's test with Holm's correction, it is significantly better than "
        + (how_many if others else "every other method")
        + (f", but not than {some(others)}." if beaten and others else ".")
    )
    if len(duels) > 1 and beaten:
        yield "These tests were chosen after it had won, which flatters it a little."


def _sureness_across(
    grid: Grid, cases: Sequence[Case], subject: str, rival: str, *, is_control: bool
) -> Iterator[str]:
    duels = holm_family(grid, duels_across(grid, cases, subject))
    are_distinct = are_distinct_datasets(cases)
    if are_distinct and smallest_holm_p(len(cases), len(duels)) < ALPHA:
        if is_control:
            yield _outcome("Wilcoxon's test", duels, lambda duel: duel.wins > duel.losses)
        else:
            yield from _winners_outcome(duels)
        return
    if are_distinct:
        yield "These data sets are too few for Wilcoxon's test to tell it from the others."
    else:
        yield "These cases share their data, so there is no test across them."
    if grid.results.presentation.test != "none":
        yield _one_by_one(grid, cases, subject, rival)


def _unbeaten_baselines(grid: Grid, found: Ranking, winner: str) -> Iterator[str]:
    for duel in duels_across(grid, found.cases, winner):
        if grid.metric.function and grid.cell_of(duel.rival).baseline and duel.wins < duel.count:
            count = counted(duel.count - duel.wins, case_noun(found.cases))
            yield f"In {count}, it does not beat the baseline {duel.rival}."


def _remarks(grid: Grid, found: Ranking) -> Iterator[str]:
    if found.with_failures:
        yield f"Trials of {some(found.with_failures)} failed; the others are counted."
    yield from _kernel_remarks(grid)


def _many_cases(grid: Grid, found: Ranking, control: str | None) -> Finding:
    ranks = found.mean_ranks
    winner, best = next(iter(ranks.items()))
    scope = f"in {grid.metric.name} over {counted(len(found.cases), case_noun(found.cases))}"
    if found.kernel:
        link = "where the methods that take a kernel have" if own_kernel_clause(grid) else "with"
        scope += f", {link} the {section_title(found.kernel)}"
    tied = [label for label, each in ranks.items() if round(each - best, DECIMALS) == 0]
    headline, details = f"{_have_the_best(tied)} mean rank {scope}: {best:.2f}.", []
    if len(tied) > 1 and not control:
        return Finding(headline, ["So there is no winner.", *_remarks(grid, found)])
    if control and control not in tied:
        details.append(f"{_have_the_best(tied)} mean rank: {best:.2f}.")
        own = f"has a mean rank of {ranks[control]:.2f}" if control in ranks else "is not ranked"
        headline = f"{control}, the control, {own} {scope}."
    subject = control or winner
    # The control is judged on the cases of its table, which may be more than all methods ran.
    cases = contested_cases(grid, found.kernel, control) if control else found.cases
    duels = {duel.rival: duel for duel in duels_across(grid, cases, subject)}
    rival = next(label for label in (*ranks, *duels) if label in duels)
    if tied == [subject]:
        details.append(
            _margin(grid, "it", duels[rival], f", which is next with {ranks[rival]:.2f}")
        )
    else:
        details.append(_margin(grid, subject, duels[rival]))
    details += _sureness_across(grid, cases, subject, rival, is_control=bool(control))
    details += _unbeaten_baselines(grid, found, subject)
    return Finding(headline, [*details, *_remarks(grid, found)])


def findings(grid: Grid) -> Iterator[Finding]:
    """Give one for each kernel. It is about the control if there is one, or else the winner."""
    name = grid.results.presentation.control
    label = control_label(name, grid.results.cells) if name else None
    for kernel in grid.kernels:
        cases = [case for case in grid.cases_of(kernel) if grid.attempted_entries(case)]
        found = ranking(grid, kernel)
        control = label if label and contested_cases(grid, kernel, label) else None
        if found and len(found.cases) > 1:
            yield _many_cases(grid, found, control)
        elif found or len(cases) == 1:
            yield _one_case(grid, (found.cases if found else cases)[0], control)
        elif cases and len(grid.labels) == 1:
            yield Finding(f"Only {grid.labels[0]} ran, so there is no winner.")
        elif cases:
            yield Finding("No case was run by every method, so there is no overall winner.")
