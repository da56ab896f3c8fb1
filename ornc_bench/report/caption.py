"""The sentence that opens a caption. The setup tables hold the details that it leaves out."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from ornc_bench.common.errors import counted, listed
from ornc_bench.learning.metrics import METRICS
from ornc_bench.report.text import kernel_title
from ornc_bench.results.cells import CellSummary
from ornc_bench.results.grid import Grid

_NAMES_SHOWN = 3
_ROW_CLAUSES = {
    "group": "rows with the same {} stay on one side of every split",
    "weight": "rows are weighted by {}",
}


def distinct(things: Iterable[Any], joint: str = ", ") -> str:
    return joint.join(dict.fromkeys(map(str, things)))


def some(names: Iterable[str]) -> str:
    return listed(dict.fromkeys(names), _NAMES_SHOWN)


def span(numbers: Collection[float]) -> str:
    low, high = (f"{pick(numbers):.0f}" for pick in (min, max))
    return low if low == high else f"{low} to {high}"


def p_text(p_value: float) -> str:
    return "" if p_value != p_value else "<0.001" if p_value < 0.001 else f"{p_value:.3f}"


def p_clause(p_value: float) -> str:
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"


def trial_name(cell: CellSummary) -> str:
    return "independent draw" if cell.data and cell.data.independent_trials else cell.trial_name


def row_column(cell: CellSummary, key: str) -> str | None:
    """The column that groups or weighs the rows, if one does."""
    dataset = cell.config["dataset"]
    is_ignored = key == "weight" and dataset.get("weight_kind") == "ignored"
    return None if is_ignored or dataset.get(key) is None else str(dataset[key])


def own_kernel_clause(grid: Grid) -> str:
    """A method that takes no kernel stands under each, although it may have one of its own."""
    apart = [cell.label for cell in grid.cells if not (cell.takes_kernel or cell.baseline)]
    if len(grid.kernels) < 2 or not apart:
        return ""
    return f"the kernels named do not apply to {some(apart)}"


def _mixed_kernels_clause(grid: Grid) -> str:
    """Name each method's kernel where methods with different ones stand side by side."""
    labels: dict[str, list[str]] = {}
    for case in grid.cases:
        kernels = {
            label: kernel_title(entry.cell.kernel)
            if entry.cell.takes_kernel
            else "built in or none"
            for label, entry in grid.attempted_entries(case).items()
            if not entry.cell.baseline
        }
        if len(set(kernels.values())) > 1:
            for label, kernel in kernels.items():
                labels.setdefault(kernel, []).append(label)
    parts = [f"{kernel} for {distinct(own)}" for kernel, own in labels.items()]
    return f"the kernels are mixed ({'; '.join(parts)})" if parts else ""


def kernel_clause(grid: Grid) -> str:
    """Say what the headings leave unsaid about the kernels."""
    return own_kernel_clause(grid) if any(grid.kernels) else _mixed_kernels_clause(grid)


def kernel_note(grid: Grid) -> str:
    """The same as a sentence that follows another."""
    clause = kernel_clause(grid)
    return f" {clause[0].upper()}{clause[1:]}." if clause else ""


def _trials(grid: Grid) -> str:
    entries = [entry for entry in grid.entries.values() if entry.cell.data]
    names = {trial_name(entry.cell) for entry in entries}
    name, counts = names.pop() if len(names) == 1 else "trial", [len(e.trials) for e in entries]
    if max(counts) == 1:
        return f"on {counted(1, name)}"
    return f"as mean and standard deviation over {span(counts)} {name}s"


def _row_clauses(cells: Sequence[CellSummary]) -> Iterator[str]:
    for key, clause in _ROW_CLAUSES.items():
        if named := [cell for cell in cells if row_column(cell, key)]:
            where = some(cell.condition or cell.dataset_label for cell in named)
            columns = some(str(row_column(cell, key)) for cell in named)
            yield clause.format(columns) + ("" if len(named) == len(cells) else f" ({where})")


def _tuning_clauses(cells: Sequence[CellSummary], shown: Sequence[str]) -> Iterator[str]:
    tuned = [cell for cell in cells if cell.tuned_for]
    if not any(METRICS[name].function for name in shown):
        return
    for name in dict.fromkeys(str(cell.tuned_for) for cell in tuned):
        own = [cell.label for cell in tuned if cell.tuned_for == name]
        who = "parameters" if len(own) == len(tuned) else f"the parameters of {some(own)}"
        if name not in shown:
            yield f"{who} were tuned for {METRICS[name].name}, and not for the metric shown"
        elif len(shown) > 1:
            yield f"{who} were tuned for {METRICS[name].name}"


def with_note(grid: Grid, *clauses: str) -> str:
    """One sentence, and then the run's note."""
    sentence = "; ".join(filter(None, clauses))
    return f"{sentence}. {grid.results.presentation.note}".strip()


def caption(grid: Grid, subject: str, *clauses: str) -> str:
    """For a table of the grid's cases, whose headings name their kernels."""
    return with_note(grid, subject, *clauses, kernel_clause(grid))


def titled(grid: Grid, subject: str) -> str:
    return ": ".join(filter(None, [grid.results.presentation.title, subject]))


def _metric_titles(names: Sequence[str]) -> str:
    first, *others = (METRICS[name].title for name in names)
    # MAE and Kendall's tau keep their capitals within a sentence.
    others = [t if t[1].isupper() or "'s " in t else t[0].lower() + t[1:] for t in others]
    return f"{', '.join([first, *others[:-1]])} and {others[-1]}" if others else first


def score_caption(grid: Grid, *clauses: str, metrics: Sequence[str] = ()) -> str:
    """`metrics` are those shown, if there are more than the grid's own."""
    shown, cells = metrics or [grid.metric_name], [cell for cell in grid.cells if cell.data]
    if not cells:
        return caption(grid, titled(grid, "No data set was available"))
    subject = titled(grid, f"{_metric_titles(shown)}, {_trials(grid)}")
    return caption(grid, subject, *_row_clauses(cells), *_tuning_clauses(cells, shown), *clauses)
