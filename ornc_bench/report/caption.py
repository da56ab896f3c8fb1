"""Write the captions of a run's tables and figures, and the small phrases that reports share.

A caption opens with one sentence: its subject, and then clauses on what a reader must know to read
the numbers, such as groups, weights, costs and tuning. The setup tables hold the details that it
leaves out. A function that makes a clause gives "", or yields nothing, if it has nothing to say.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from ornc_bench.common.errors import counted, listed
from ornc_bench.report.text import name_kernel
from ornc_bench.runs.results.grid import Grid
from ornc_bench.runs.results.run_data import CellSummary

_NAMES_SHOWN = 3  # in a list of names; any others are only counted
_HANDICAP_CLAUSES = {
    "label_noise": "label noise is the share of training labels that were moved to another class",
    "imbalance": "imbalance is the largest class over the smallest, in the thinned training rows",
}
_ROW_CLAUSES = {
    "group": "rows with the same {} stay on one side of every split",
    "weight": "rows are weighted by {}",
}


def join_distinct(things: Iterable[Any], joint: str = ", ") -> str:
    """Join the things as text, each of them once."""
    return joint.join(dict.fromkeys(map(str, things)))


def name_some(names: Iterable[str]) -> str:
    """List the first few different names as text, and say how many more there are."""
    return listed(dict.fromkeys(names), _NAMES_SHOWN)


def format_span(numbers: Collection[float]) -> str:
    """Format the lowest and highest number with no decimals: "10 to 20", or "10" if they agree."""
    low, high = (f"{pick(numbers):.0f}" for pick in (min, max))
    return low if low == high else f"{low} to {high}"


def format_p(p_value: float) -> str:
    """Format a p-value for a table's cell: "0.042", "<0.001", or "" for NaN."""
    return "" if p_value != p_value else "<0.001" if p_value < 0.001 else f"{p_value:.3f}"


def state_p(p_value: float) -> str:
    """Format a p-value for a sentence: "p = 0.042" or "p < 0.001"."""
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"


def name_trial(cell: CellSummary) -> str:
    """Return the noun for one of a cell's trials: "independent draw", or its protocol's word."""
    return "independent draw" if cell.data and cell.data.independent_trials else cell.trial_name


def find_row_column(cell: CellSummary, key: str) -> str | None:
    """Return the name of the column that groups or weights the cell's rows, or None if none does.

    `key` is "group" or "weight". Weights that the user had ignored count as none.
    """
    dataset = cell.config["dataset"]
    is_ignored = key == "weight" and dataset.get("weight_kind") == "ignored"
    return None if is_ignored or dataset.get(key) is None else str(dataset[key])


def name_methods_without_kernel(grid: Grid) -> str:
    """Return a clause that names the methods that take no kernel, and so stand under every kernel.

    It is "" unless the grid has several kernels and such a method. Baselines are not named.
    """
    apart = [cell.label for cell in grid.cells if not (cell.takes_kernel or cell.baseline)]
    if len(grid.kernels) < 2 or not apart:
        return ""
    return f"the kernels named do not apply to {name_some(apart)}"


def _name_mixed_kernels(grid: Grid) -> str:
    """Return a clause with each method's kernel, or "" unless different ones meet in some case."""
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
    """Return a clause on what the headings leave unsaid about the kernels, or "" if nothing.

    If the headings name kernels, it names the methods that take none. Otherwise it names each
    method's kernel, if those differ.
    """
    return name_methods_without_kernel(grid) if any(grid.kernels) else _name_mixed_kernels(grid)


def note_kernels(grid: Grid) -> str:
    """Return `describe_kernels` as a sentence with a space before it, or "" if that is empty."""
    clause = describe_kernels(grid)
    return f" {clause[0].upper()}{clause[1:]}." if clause else ""


def _describe_trials(grid: Grid) -> str:
    """Return a phrase on the trials, as in "as mean and standard deviation over 20 trials"."""
    entries = [entry for entry in grid.entries.values() if entry.cell.data]
    names = {name_trial(entry.cell) for entry in entries}
    name, counts = names.pop() if len(names) == 1 else "trial", [e.n_splits for e in entries]
    seeds = [len(entry.trials) // entry.n_splits for entry in entries]
    splits = counted(1, name) if max(counts) == 1 else f"{format_span(counts)} {name}s"
    if max(seeds) > 1:
        where = splits if max(counts) == 1 else f"each of {splits}"
        return f"as mean and standard deviation over {format_span(seeds)} seeds on {where}"
    return f"on {splits}" if max(counts) == 1 else f"as mean and standard deviation over {splits}"


def _describe_handicaps(cells: Sequence[CellSummary]) -> Iterator[str]:
    """Yield a clause on what label noise means and one on imbalance, if any cell has them."""
    for key, clause in _HANDICAP_CLAUSES.items():
        if any(cell.config["protocol"].get(key) for cell in cells):
            yield clause


def _describe_rows(cells: Sequence[CellSummary]) -> Iterator[str]:
    """Yield a clause on the column that groups the rows and one on that which weights them, if any.

    If only some cells have the column, the clause names their conditions or data sets.
    """
    for key, clause in _ROW_CLAUSES.items():
        if named := [cell for cell in cells if find_row_column(cell, key)]:
            where = name_some(cell.condition or cell.dataset_label for cell in named)
            columns = name_some(str(find_row_column(cell, key)) for cell in named)
            yield clause.format(columns) + ("" if len(named) == len(cells) else f" ({where})")


def _describe_encoders(cells: Sequence[CellSummary]) -> Iterator[str]:
    """Yield a clause for the image encoder and for the text encoder, if all cells have the same.

    Different ones need no clause, since their conditions name them.
    """
    for kind in ("image", "text"):
        names = {cell.config.get("encoder", {}).get(kind) for cell in cells}
        if len(names) == 1 and (name := names.pop()):
            yield f"{kind}s are embedded by {name}"


def _describe_costs(cells: Sequence[CellSummary]) -> str:
    """Return a clause on the costs that decided the answers, or "" if the run has none."""
    costs = cells[0].costs
    return f"each answer has the least expected cost ({costs})" if costs else ""


def _describe_tuning(grid: Grid, shown: Sequence[str]) -> Iterator[str]:
    """Yield a clause for each metric that parameters were tuned for, unless it alone is `shown`.

    There is none if no metric that is shown scores predictions, as in a table of times.
    """
    tuned, named = [c for c in grid.cells if c.data and c.tuned_for], grid.results.metric_named
    if not any(named(name).function for name in shown):
        return
    for name in dict.fromkeys(str(cell.tuned_for) for cell in tuned):
        own = [cell.label for cell in tuned if cell.tuned_for == name]
        who = "parameters" if len(own) == len(tuned) else f"the parameters of {name_some(own)}"
        clause = f"{who} were tuned for {grid.results.name_in_words(name)}"
        if name not in shown:
            yield f"{clause}, and not for the metric shown"
        elif len(shown) > 1:
            yield clause


def join_with_note(grid: Grid, *clauses: str) -> str:
    """Join the non-empty clauses with semicolons into a sentence, and add the run's note."""
    sentence = "; ".join(filter(None, clauses))
    return f"{sentence}. {grid.results.presentation.note}".strip()


def write_caption(grid: Grid, subject: str, *clauses: str) -> str:
    """Return a caption of the subject, the clauses, a clause on the kernels, and the run's note.

    It is for a table of the grid's cases, whose headings name their kernels.
    """
    return join_with_note(grid, subject, *clauses, describe_kernels(grid))


def _add_title(grid: Grid, subject: str) -> str:
    """Put the run's title and a colon before the subject, if the run has a title."""
    return ": ".join(filter(None, [grid.results.presentation.title, subject]))


def _join_metric_titles(grid: Grid, names: Sequence[str]) -> str:
    """Join the metrics' titles, as in "MAE in ranks and error rate in percent"."""
    first, *others = (grid.results.metric_named(name).title for name in names)
    # MAE and Kendall's tau keep their capitals within a sentence.
    others = [t if t[1:2].isupper() or "'s " in t else t[0].lower() + t[1:] for t in others]
    return f"{', '.join([first, *others[:-1]])} and {others[-1]}" if others else first


def write_score_caption(grid: Grid, *clauses: str, metrics: Sequence[str] = ()) -> str:
    """Return a score table's caption: its metrics, its trials, how they ran, and then `clauses`.

    `metrics` names those that are shown, if they are not just the grid's own.
    """
    shown, cells = metrics or [grid.metric_name], [cell for cell in grid.cells if cell.data]
    if not cells:
        return write_caption(grid, _add_title(grid, "No data set was available"))
    subject = _add_title(grid, f"{_join_metric_titles(grid, shown)}, {_describe_trials(grid)}")
    return write_caption(
        grid,
        subject,
        *_describe_rows(cells),
        *_describe_handicaps(cells),
        *_describe_encoders(cells),
        _describe_costs(cells),
        *_describe_tuning(grid, shown),
        *clauses,
    )
