"""What all tables of a run show alike: the names of methods, cases and sections, and the scores.

`Marks` formats the scores, and marks the leaders that `report/standings.py` finds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ornc_bench.report.standings import TEST_NAMES, Standings, find_leaders, list_standings
from ornc_bench.report.table import BLANK, Value
from ornc_bench.report.text import name_kernel
from ornc_bench.runs.results.grid import Case, Entry, Grid

_NO_POWER = "°"  # follows the best score of a case in which the test has no power


def name_method(grid: Grid, label: str) -> Value:
    """Return a method's label as a `Value`, which LaTeX shows by its `latex_label` if it has one.

    Settings that follow the name, as in "SVOR (C=1)", are kept as a suffix.
    """
    method = grid.cell_of(label).config["method"]
    own, latex = str(method.get("label", method["name"])), method.get("latex_label")
    if latex is None or not (label == own or label.startswith(f"{own} (")):
        return Value(label)
    return Value(own, suffix=label.removeprefix(own), latex=latex)


def name_case(grid: Grid, case: Case) -> str:
    """Name a case by its title and any kernel, such as "Bank, RBF"."""
    return ", ".join(filter(None, [grid.title(case), name_kernel(case.kernel)]))


def name_section(kernel: str) -> str:
    """Return the title of a kernel's section, such as "RBF kernel", or "" for no kernel."""
    return f"{name_kernel(kernel)} kernel" if kernel else ""


def format_score(entry: Entry | None, decimals: int, n_splits: int = 0) -> Value:
    """Format an entry's mean and standard deviation as an unmarked `Value`.

    A count such as "(8/10)" follows if fewer trials finished than it tried, or than it would have
    on `n_splits` splits. If none finished, the value is the first trial's status. With no entry it
    is empty.
    """
    if entry is None:
        return Value("")
    n_repeats = len(entry.trials) // entry.n_splits
    count, expected = entry.n_scored, max(n_splits * n_repeats, len(entry.trials))
    if not count:
        return Value(entry.trials["status"].iloc[0])
    return Value(
        f"{entry.mean:z.{decimals}f}",
        deviation=entry.std if count > 1 else None,
        suffix=f" ({count}/{expected})" if count < expected else "",
    )


def format_standing(standings: Standings, label: str) -> Value:
    """Format a method's mean rank, in bold if it is the best, or as a dash if it has none."""
    if (mean := standings.means.get(label)) is None:
        return Value(BLANK)
    return Value(f"{mean:.2f}", bold=mean == min(standings.means.values()))


class Marks:
    """A grid's formatted scores, with the best in bold and their runners-up underlined.

    ``marks[case, label]`` gives one `Value`. `standings` holds those of each kernel with several
    cases.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid, self.standings = grid, {each.kernel: each for each in list_standings(grid)}
        self._leaders = {case: find_leaders(grid, case) for case in grid.cases}
        self._tested = [case for case, found in self._leaders.items() if found.best]
        self._weak = [case for case in self._tested if self._leaders[case].lacks_power]
        self._values = {
            (case, label): value for case in grid.cases for label, value in self._mark(case)
        }

    def _mark(self, case: Case) -> Iterator[tuple[str, Value]]:
        """Yield each method's label and its marked score in one case.

        If the test lacks power here but not in every case, the best score gets the sign
        `_NO_POWER`.
        """
        grid, found = self.grid, self._leaders[case]
        most = max((e.n_splits for e in grid.attempted_entries(case).values()), default=0)
        for label in grid.labels:
            value = format_score(grid.entries.get((case, label)), grid.metric.decimals, most)
            value = replace(value, bold=label in found.best, underlined=label in found.runners_up)
            if value.bold and found.lacks_power and self._weak != self._tested:
                value = replace(value, suffix=_NO_POWER + value.suffix)
            yield label, value

    def __getitem__(self, place: tuple[Case, str]) -> Value:
        return self._values[place]

    def clauses(self) -> Iterator[str]:
        """Yield the clauses of the table's key, which explain the marks and counts that it uses."""
        test = self.grid.results.presentation.test
        entries = self.grid.entries.values()
        has_trials = any(len(entry.scores) > 1 for entry in entries)
        if self._tested:
            yield "{bold}: best"
        if self._weak and self._weak == self._tested:
            yield f"no ties are marked, since on these splits {TEST_NAMES[test]} has no power"
        elif self._tested and has_trials and test != "none":
            yield (
                "{underlined}: runners-up that are not significantly worse "
                f"at 5% by {TEST_NAMES[test]}"
            )
            if self._weak:
                yield f"{_NO_POWER}: that test has no power here, so it marks no ties"
        if self._tested and test != "none" and any(len(e.trials) > e.n_splits for e in entries):
            yield (
                "the test takes each split's mean over its seeds"
                if has_trials
                else "there is no test, since the seeds share one split"
            )
        if any("/" in value.suffix for value in self._values.values()):
            yield "(k/n): the mean of k trials out of n"
        if any(standings.with_failures for standings in self.standings.values()):
            yield "a method is ranked by its finished trials, and last where it has none"
        if any(standings.n_left_out for standings in self.standings.values()):
            yield "ranks are over the data sets that all methods ran"


def write_key(marks: Sequence[Marks]) -> str:
    """Write one sentence that explains the marks of all these grids, or "" if none is needed."""
    text = "; ".join(dict.fromkeys(clause for each in marks for clause in each.clauses()))
    return f"{text[0].upper()}{text[1:]}." if text else ""
