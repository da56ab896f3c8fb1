"""The values of a table of scores with their marks, and the key that explains them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ornc_bench.report.standings import TEST_NAMES, Ranking, rankings, standing
from ornc_bench.report.table import BLANK, Value
from ornc_bench.report.text import kernel_title
from ornc_bench.results.grid import Case, Entry, Grid

_NO_POWER = "°"


def method_name(grid: Grid, label: str) -> Value:
    """A method's `latex_label` stands for its label, also where a swept value follows that."""
    method = grid.cell_of(label).config["method"]
    own, latex = str(method.get("label", method["name"])), method.get("latex_label")
    if latex is None or not (label == own or label.startswith(f"{own} (")):
        return Value(label)
    return Value(own, suffix=label.removeprefix(own), latex=latex)


def case_title(grid: Grid, case: Case) -> str:
    return ", ".join(filter(None, [grid.title(case), kernel_title(case.kernel)]))


def section_title(kernel: str) -> str:
    return f"{kernel_title(kernel)} kernel" if kernel else ""


def score_value(entry: Entry | None, decimals: int, n_trials: int = 0) -> Value:
    """It shows its count if it has fewer trials than it tried, or than `n_trials`."""
    if entry is None:
        return Value("")
    count, expected = len(entry.scores), max(n_trials, len(entry.trials))
    if not count:
        return Value(entry.trials["status"].iloc[0])
    return Value(
        f"{entry.mean:z.{decimals}f}",
        deviation=entry.std if count > 1 else None,
        suffix=f" ({count}/{expected})" if count < expected else "",
    )


def rank_value(ranking: Ranking, label: str) -> Value:
    if (rank := ranking.mean_ranks.get(label)) is None:
        return Value(BLANK)
    return Value(f"{rank:.2f}", bold=rank == min(ranking.mean_ranks.values()))


class Marks:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.rankings = grid, {each.kernel: each for each in rankings(grid)}
        self._standings = {case: standing(grid, case) for case in grid.cases}
        self._tested = [case for case, found in self._standings.items() if found.best]
        self._weak = [case for case in self._tested if self._standings[case].lacks_power]
        self._values = {
            (case, label): value for case in grid.cases for label, value in self._marked(case)
        }

    def _marked(self, case: Case) -> Iterator[tuple[str, Value]]:
        grid, found = self.grid, self._standings[case]
        most = max((len(e.trials) for e in grid.attempted_entries(case).values()), default=0)
        for label in grid.labels:
            value = score_value(grid.entries.get((case, label)), grid.metric.decimals, most)
            value = replace(value, bold=label in found.best, underlined=label in found.runners_up)
            if value.bold and found.lacks_power and self._weak != self._tested:
                value = replace(value, suffix=_NO_POWER + value.suffix)
            yield label, value

    def __getitem__(self, place: tuple[Case, str]) -> Value:
        return self._values[place]

    def clauses(self) -> Iterator[str]:
        test = self.grid.results.presentation.test
        has_trials = any(value.deviation is not None for value in self._values.values())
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
        if any("/" in value.suffix for value in self._values.values()):
            yield "(k/n): the mean of k trials out of n"
        if any(ranking.with_failures for ranking in self.rankings.values()):
            yield "a method is ranked by its finished trials, and last where it has none"
        if any(ranking.n_left_out for ranking in self.rankings.values()):
            yield "ranks are over the data sets that all methods ran"


def key(marks: Sequence[Marks]) -> str:
    text = "; ".join(dict.fromkeys(clause for each in marks for clause in each.clauses()))
    return f"{text[0].upper()}{text[1:]}." if text else ""
