"""Write the findings of a run in sentences: who won, by how much, and how sure that is.

`page.py` calls `write_findings` for report.html. The numbers come from `standings.py`, as those of
the tables do. A finding is about the control if the user named one, and otherwise about the winner.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ornc_bench.common.errors import counted
from ornc_bench.config.presentation import find_control_label
from ornc_bench.report.caption import name_methods_without_kernel, name_some, note_kernels, state_p
from ornc_bench.report.standings import (
    TEST_NAMES,
    Duel,
    Standings,
    are_distinct_datasets,
    can_tell_apart,
    choose_case_noun,
    compare_entries,
    compute_standings,
    count_significant,
    duel_across_cases,
    duel_within_case,
    find_contested_cases,
    find_leaders,
    select_holm_family,
    split_off_best,
)
from ornc_bench.report.statistics import ALPHA, DECIMALS, compute_smallest_holm_p
from ornc_bench.report.tables.values import name_case, name_section
from ornc_bench.runs.results.grid import Case, Entry, Grid

_NO_TEST = "No test was asked for, so that may be chance."
_NO_POWER = "These splits are too few, or overlap too much, to tell that from chance."


@dataclass(frozen=True)
class Finding:
    """The conclusion about one kernel: a headline, and the sentences that back it."""

    headline: str
    details: Sequence[str] = ()


def _format_number(grid: Grid, value: float) -> str:
    """Format a value with the metric's number of decimals, and no unit."""
    return f"{value:z.{grid.metric.decimals}f}"


def _format_score(grid: Grid, entry: Entry) -> str:
    """Format an entry's mean score, with the metric's unit."""
    return _format_number(grid, entry.mean) + grid.metric.unit


def _judge_lead(grid: Grid, case: Case, best: Entry, second: Entry) -> Iterator[str]:
    """Yield sentences on whether the best entry's lead over the second is significant.

    They give the lead's 95% interval and its p, or say why there is no test. If several runners-up
    are not significantly worse, a second sentence names them.
    """
    test = grid.results.presentation.test
    if test == "none":
        yield _NO_TEST
    elif not can_tell_apart(best, second, test):
        yield _NO_POWER
    else:
        found = compare_entries(second, best, test)
        low, high = (
            _format_number(grid, each) for each in sorted(grid.sign * v for v in found[1:3])
        )
        verdict = "is significant" if found.p_value < ALPHA else "may be chance"
        spread, test_name = f"its 95% interval runs from {low} to {high}", TEST_NAMES[test]
        if found.low == found.high:
            spread, test_name = "it is the same in every trial", "the sign test"
        yield f"That lead {verdict}: {spread} ({state_p(found.p_value)} by {test_name})."
        if best.complete and len(close := find_leaders(grid, case).runners_up) > 1:
            yield f"{name_some(close)} are not significantly worse."


def _list_failures(grid: Grid, case: Case) -> Iterator[str]:
    """Yield sentences that name the methods with some or all trials failed in this case."""
    entries, scored = grid.attempted_entries(case), grid.scored_entries(case)
    if partly := [label for label, entry in scored.items() if not entry.complete]:
        yield f"Some trials of {name_some(partly)} failed, and the mean is that of the others."
    if wholly := [label for label in entries if label not in scored]:
        yield f"Every trial of {name_some(wholly)} failed."


def _remark_on_kernels(grid: Grid) -> list[str]:
    """List the sentence on methods that take no kernel or mix them, if one is needed."""
    return [note.strip()] if (note := note_kernels(grid)) else []


def _name_best(tied: Sequence[str]) -> str:
    """Begin a sentence with "A has the best", or for a tie with "A and B share the best"."""
    return f"{name_some(tied)} {'share' if len(tied) > 1 else 'has'} the best"


def _state_margin(grid: Grid, subject: str, duel: Duel, aside: str = "") -> str:
    """Write a sentence with a duel's wins, ties, losses and, if known, mean difference.

    `subject` is what the sentence calls the duel's control. `aside` follows the rival's name.
    """
    text = f"Against {duel.rival}{aside}, {subject} wins {duel.wins}, "
    text += f"ties {duel.ties} and loses {duel.losses}"
    if duel.difference == duel.difference:
        direction = "higher" if duel.difference > 0 else "lower"
        text += (
            f", and its mean {grid.metric.name} is {_format_number(grid, abs(duel.difference))} "
        )
        text += direction
    return f"{text}."


def _state_outcome(test: str, duels: Sequence[Duel], is_ahead: Callable[[Duel], bool]) -> str:
    """Write a sentence that names the rivals that are significantly worse, better or neither.

    `test` is the test's name. `is_ahead` tells whether the duel's control is the better of the two.
    """
    rivals = {
        "significantly better than": [d for d in duels if d.is_significant and is_ahead(d)],
        "significantly worse than": [d for d in duels if d.is_significant and not is_ahead(d)],
        "not significantly different from": [d for d in duels if not d.is_significant],
    }
    clauses = [f"{how} {name_some(d.rival for d in own)}" for how, own in rivals.items() if own]
    return f"By {test} with Holm's correction, it is {'; '.join(clauses)}."


def _state_outcome_within(grid: Grid, duels: Sequence[Duel]) -> str:
    """Write a sentence on what the t-tests within one case show, or on why there are none."""
    if (test := grid.results.presentation.test) == "none":
        return _NO_TEST
    if not (testable := [duel for duel in select_holm_family(grid, duels) if duel.has_power]):
        return _NO_POWER
    return _state_outcome(TEST_NAMES[test], testable, lambda duel: grid.sign * duel.difference < 0)


def _find_in_one_case(grid: Grid, case: Case, control: str | None) -> Finding:
    """Write the finding of a single case: who has the best mean score, and how surely.

    With a `control`, it sets that method against its best rival and tests it against the others.
    Otherwise it tests the winner against the second. Remarks on baselines and failures follow.
    """
    entries, where = grid.scored_entries(case), f"on {name_case(grid, case)}"
    if not entries:
        return Finding(f"No trial finished {where}.")
    tied, others = split_off_best(grid, entries)
    ordered = [*tied, *others]
    best, name = entries[ordered[0]], grid.metric.name
    details = []
    headline = f"{_name_best(tied)} {name} {where}: {_format_score(grid, best)}."
    if len(ordered) == 1:
        headline = f"The {name} of {ordered[0]} {where} is {_format_score(grid, best)}."
    elif control and (duels := duel_within_case(grid, case, control)):
        if control not in tied:
            own = _format_score(grid, entries[control])
            details.append(f"{_name_best(tied)}: {_format_score(grid, best)}.")
            headline = f"The {name} of {control}, the control, {where} is {own}."
        details.append(
            _state_margin(grid, control, min(duels, key=lambda d: ordered.index(d.rival)))
        )
        details.append(_state_outcome_within(grid, duels))
    elif len(tied) == 1:
        second = entries[ordered[1]]
        lead = _format_number(grid, abs(second.mean - best.mean))
        details.append(f"It leads {ordered[1]} ({_format_score(grid, second)}) by {lead}.")
        details += _judge_lead(grid, case, best, second)
    for label in (label for label in ordered[2:] if entries[label].cell.baseline):
        details.append(f"The baseline {label} has {_format_score(grid, entries[label])}.")
    if best.cell.baseline and len(ordered) > 1 and grid.metric.function:
        details.append("No method beats this baseline, which ignores the features.")
    return Finding(headline, [*details, *_list_failures(grid, case), *_remark_on_kernels(grid)])


def _judge_case_by_case(grid: Grid, cases: Sequence[Case], winner: str, second: str) -> str:
    """Write a sentence that counts the cases in which `winner` significantly beats `second`.

    It counts the significant losses too. This takes the place of a test across the cases where none
    is possible. `winner` may also be the control.
    """
    test, noun = TEST_NAMES[grid.results.presentation.test], choose_case_noun(cases)
    duels = [d for case in cases for d in duel_within_case(grid, case, winner) if d.rival == second]
    if not (n_testable := sum(duel.has_power for duel in duels)):
        return f"Within each {noun}, {test} has no power on these splits."
    wins, losses = count_significant(grid, duels)[second]
    return (
        f"Of {counted(n_testable, noun)} that can be tested alone, it is significantly better "
        f"than {second} in {wins} and worse in {losses}, by {test} with Holm's correction."
    )


def _state_winners_outcome(duels: Sequence[Duel]) -> Iterator[str]:
    """Yield a sentence on how many rivals the winner beats significantly by Wilcoxon's test.

    If it beats any of several rivals, a second sentence warns that the tests were chosen after it
    won.
    """
    beaten = [d.rival for d in duels if d.is_significant and d.leads_by_rank]
    others = [d.rival for d in duels if d.rival not in beaten]
    how_many = f"{len(beaten)} of the {len(duels)} others" if beaten else "no other method"
    yield (
        "By Wilcoxon's test with Holm's correction, it is significantly better than "
        + (how_many if others else "every other method")
        + (f", but not than {name_some(others)}." if beaten and others else ".")
    )
    if len(duels) > 1 and beaten:
        yield "These tests were chosen after it had won, which flatters it a little."


def _judge_across(
    grid: Grid, cases: Sequence[Case], subject: str, rival: str, *, is_control: bool
) -> Iterator[str]:
    """Yield sentences on whether `subject`, the control or the winner, differs from the others.

    Wilcoxon's test is used if each case has its own data set, and there are enough of them for a
    significant result. Otherwise the sentences say why not, and count the cases in which `subject`
    differs significantly from `rival`, unless the user asked for no test.
    """
    duels = select_holm_family(grid, duel_across_cases(grid, cases, subject))
    are_distinct = are_distinct_datasets(cases)
    if are_distinct and compute_smallest_holm_p(len(cases), len(duels)) < ALPHA:
        if is_control:
            yield _state_outcome("Wilcoxon's test", duels, lambda duel: duel.leads_by_rank)
        else:
            yield from _state_winners_outcome(duels)
        return
    if are_distinct:
        yield "These data sets are too few for Wilcoxon's test to tell it from the others."
    else:
        yield "These cases share their data, so there is no test across them."
    if grid.results.presentation.test != "none":
        yield _judge_case_by_case(grid, cases, subject, rival)


def _list_unbeaten_baselines(grid: Grid, found: Standings, winner: str) -> Iterator[str]:
    """Yield a sentence for each baseline that `winner` fails to beat in some of the cases."""
    for duel in duel_across_cases(grid, found.cases, winner):
        if grid.metric.function and grid.cell_of(duel.rival).baseline and duel.wins < duel.count:
            count = counted(duel.count - duel.wins, choose_case_noun(found.cases))
            yield f"In {count}, it does not beat the baseline {duel.rival}."


def _list_remarks(grid: Grid, found: Standings) -> Iterator[str]:
    """Yield the sentences that end a finding across cases: on failed trials, and on kernels."""
    if found.with_failures:
        yield f"Trials of {name_some(found.with_failures)} failed; the others are counted."
    yield from _remark_on_kernels(grid)


def _find_across_cases(grid: Grid, found: Standings, control: str | None) -> Finding:
    """Write the finding of several cases: who has the best mean rank, and how surely.

    The `control`, or else the winner, is set against its best rival and tested against the others.
    A tie for the best rank with no control has no winner, and so no test.
    """
    means = found.means
    winner, best = next(iter(means.items()))
    scope = f"in {grid.metric.name} over {counted(len(found.cases), choose_case_noun(found.cases))}"
    if found.kernel:
        link = (
            "where the methods that take a kernel have"
            if name_methods_without_kernel(grid)
            else "with"
        )
        scope += f", {link} the {name_section(found.kernel)}"
    tied = [label for label, each in means.items() if round(each - best, DECIMALS) == 0]
    headline, details = f"{_name_best(tied)} mean rank {scope}: {best:.2f}.", []
    if len(tied) > 1 and not control:
        return Finding(headline, ["So there is no winner.", *_list_remarks(grid, found)])
    if control and control not in tied:
        details.append(f"{_name_best(tied)} mean rank: {best:.2f}.")
        own = f"has a mean rank of {means[control]:.2f}" if control in means else "is not ranked"
        headline = f"{control}, the control, {own} {scope}."
    subject = control or winner
    # The control is judged on the cases of its table, which may be more than all methods ran.
    cases = find_contested_cases(grid, found.kernel, control) if control else found.cases
    duels = {duel.rival: duel for duel in duel_across_cases(grid, cases, subject)}
    rival = next(label for label in (*means, *duels) if label in duels)
    if tied == [subject]:
        details.append(
            _state_margin(grid, "it", duels[rival], f", which is next with {means[rival]:.2f}")
        )
    else:
        details.append(_state_margin(grid, subject, duels[rival]))
    details += _judge_across(grid, cases, subject, rival, is_control=bool(control))
    details += _list_unbeaten_baselines(grid, found, subject)
    return Finding(headline, [*details, *_list_remarks(grid, found)])


def write_findings(grid: Grid) -> Iterator[Finding]:
    """Yield a finding for each kernel, about the control if there is one, or else the winner."""
    name = grid.results.presentation.control
    label = find_control_label(name, grid.results.cells) if name else None
    for kernel in grid.kernels:
        cases = [case for case in grid.cases_of(kernel) if grid.attempted_entries(case)]
        found = compute_standings(grid, kernel)
        control = label if label and find_contested_cases(grid, kernel, label) else None
        if found and len(found.cases) > 1:
            yield _find_across_cases(grid, found, control)
        elif found or len(cases) == 1:
            yield _find_in_one_case(grid, (found.cases if found else cases)[0], control)
        elif cases and len(grid.labels) == 1:
            yield Finding(f"Only {grid.labels[0]} ran, so there is no winner.")
        elif cases:
            yield Finding("No case was run by every method, so there is no overall winner.")
