"""The sentence that opens a caption. The setup tables hold the details that it leaves out."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from ornc_bench.common.errors import counted, listed
from ornc_bench.learning.metrics import METRICS
from ornc_bench.report.text import name_kernel
from ornc_bench.runs.results.grid import Grid
from ornc_bench.runs.results.run_data import CellSummary

_NAMES_SHOWN = 3
_ROW_CLAUSES = {
    "group": "rows with the same {} stay on one side of every split",
    "weight": "rows are weighted by {}",
}


def join_distinct(things: Iterable[Any], joint: str = ", ") -> str:
    """Join the things as text, each of them once."""
    return joint.join(dict.fromkeys(map(str, things)))


def name_some(names: Iterable[str]) -> str:
    """Name the first few, and count the others."""
    return listed(dict.fromkeys(names), _NAMES_SHOWN)


def format_span(numbers: Collection[float]) -> str:
    """Write the lowest and the highest number, or one if they are equal."""
    low, high = (f"{pick(numbers):.0f}" for pick in (min, max))
    return low if low == high else f"{low} to {high}"


def format_p(p_value: float) -> str:
    return "" if p_value != p_value else "<0.001" if p_value < 0.001 else f"{p_value:.3f}"


def state_p(p_value: float) -> str:
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"


def name_trial(cell: CellSummary) -> str:
    return "independent draw" if cell.data and cell.data.independent_trials else cell.trial_name


def find_row_column(cell: CellSummary, key: str) -> str | None:
    """Return the column that groups or weighs the rows, if one does."""
    dataset = cell.config["dataset"]
    is_ignored = key == "weight" and dataset.get("weight_kind") == "ignored"
    return None if is_ignored or dataset.get(key) is None else str(dataset[key])


def name_kernel_free(grid: Grid) -> str:
    """Name the methods that stand under every kernel because they take none."""
    apart = [cell.label for cell in grid.cells if not (cell.takes_kernel or cell.baseline)]
    if len(grid.kernels) < 2 or not apart:
        return ""
    return f"the kernels named do not apply to {name_some(apart)}"


def _name_mixed_kernels(grid: Grid) -> str:
    """Name each method's kernel where methods with different ones stand side by side."""
    labels: dict[str, list[str]] = {}
    for case in grid.cases:
        kernels = {
            label: name_kernel(entry.cell.kernel)
            for label, entry in grid.attempted_entries(case).items()
            if entry.cell.takes_kernel and not entry.cell.baseline
        }
        if len(set(kernels.values())) > 1:
            for label, kernel in kernels.items():
                labels.setdefault(kernel, []).append(label)
    parts = [f"{kernel} for {join_distinct(own)}" for kernel, own in labels.items()]
    return f"the kernels are mixed ({'; '.join(parts)})" if parts else ""


def describe_kernels(grid: Grid) -> str:
    """Say what the headings leave unsaid about the kernels."""
    return name_kernel_free(grid) if any(grid.kernels) else _name_mixed_kernels(grid)


def note_kernels(grid: Grid) -> str:
    """Make `describe_kernels` a sentence that can follow another."""
    clause = describe_kernels(grid)
    return f" {clause[0].upper()}{clause[1:]}." if clause else ""


def _describe_trials(grid: Grid) -> str:
    entries = [entry for entry in grid.entries.values() if entry.cell.data]
    names = {name_trial(entry.cell) for entry in entries}
    name, counts = names.pop() if len(names) == 1 else "trial", [len(e.trials) for e in entries]
    if max(counts) == 1:
        return f"on {counted(1, name)}"
    return f"as mean and standard deviation over {format_span(counts)} {name}s"


def _describe_rows(cells: Sequence[CellSummary]) -> Iterator[str]:
    for key, clause in _ROW_CLAUSES.items():
        if named := [cell for cell in cells if find_row_column(cell, key)]:
            where = name_some(cell.condition or cell.dataset_label for cell in named)
            columns = name_some(str(find_row_column(cell, key)) for cell in named)
            yield clause.format(columns) + ("" if len(named) == len(cells) else f" ({where})")


def _describe_encoders(cells: Sequence[CellSummary]) -> Iterator[str]:
    """Name an encoder that all cells were given. Different ones are named by their conditions."""
    for kind in ("image", "text"):
        names = {cell.config.get("encoder", {}).get(kind) for cell in cells}
        if len(names) == 1 and (name := names.pop()):
            yield f"{kind}s are embedded by {name}"


def _describe_costs(cells: Sequence[CellSummary]) -> str:
    costs = cells[0].costs
    return f"each answer has the least expected cost ({costs})" if costs else ""


def _describe_tuning(cells: Sequence[CellSummary], shown: Sequence[str]) -> Iterator[str]:
    tuned = [cell for cell in cells if cell.tuned_for]
    if not any(METRICS[name].function for name in shown):
        return
    for name in dict.fromkeys(str(cell.tuned_for) for cell in tuned):
        own = [cell.label for cell in tuned if cell.tuned_for == name]
        who = "parameters" if len(own) == len(tuned) else f"the parameters of {name_some(own)}"
        if name not in shown:
            yield f"{who} were tuned for {METRICS[name].name}, and not for the metric shown"
        elif len(shown) > 1:
            yield f"{who} were tuned for {METRICS[name].name}"


def join_with_note(grid: Grid, *clauses: str) -> str:
    """Join the clauses into one sentence, and add the run's note."""
    sentence = "; ".join(filter(None, clauses))
    return f"{sentence}. {grid.results.presentation.note}".strip()


def write_caption(grid: Grid, subject: str, *clauses: str) -> str:
    """Write the caption of a table of the grid's cases, whose headings name their kernels."""
    return join_with_note(grid, subject, *clauses, describe_kernels(grid))


def _add_title(grid: Grid, subject: str) -> str:
    return ": ".join(filter(None, [grid.results.presentation.title, subject]))


def _join_metric_titles(names: Sequence[str]) -> str:
    first, *others = (METRICS[name].title for name in names)
    # MAE and Kendall's tau keep their capitals within a sentence.
    others = [t if t[1].isupper() or "'s " in t else t[0].lower() + t[1:] for t in others]
    return f"{', '.join([first, *others[:-1]])} and {others[-1]}" if others else first


def write_score_caption(grid: Grid, *clauses: str, metrics: Sequence[str] = ()) -> str:
    """Write a score table's caption. `metrics` are those shown, if not just the grid's own."""
    shown, cells = metrics or [grid.metric_name], [cell for cell in grid.cells if cell.data]
    if not cells:
        return write_caption(grid, _add_title(grid, "No data set was available"))
    subject = _add_title(grid, f"{_join_metric_titles(shown)}, {_describe_trials(grid)}")
    return write_caption(
        grid,
        subject,
        *_describe_rows(cells),
        *_describe_encoders(cells),
        _describe_costs(cells),
        *_describe_tuning(cells, shown),
        *clauses,
    )
