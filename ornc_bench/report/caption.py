"""Say in a caption how a table's numbers came about."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ornc_bench.report.text import kernel_title
from ornc_bench.results.cells import CellSummary
from ornc_bench.results.grid import Grid
from ornc_bench.selection.metrics import METRICS

_THRESHOLDS = {
    "paper": "eq. 10 of the paper",
    "optimal": "least training MAE",
    "nearest_centroid": "nearest centroid",
}
_ROW_SENTENCES = {
    "group": "Rows with the same {} stay on one side of every split",
    "weight": "Rows are weighted by {}",
}


def _listed(values: Iterable[Any], joint: str = ", ") -> str:
    return joint.join(dict.fromkeys(map(str, values)))


def _protocol(cells: Sequence[CellSummary], trials: Any) -> str:
    counts = _listed(trials.groupby("cell")["trial"].nunique(), " or ")
    if cells[0].size_is_per_class:
        sizes = f"{_listed(cell.train_size for cell in cells)} training rows per class"
    else:
        sizes = f"{_listed(trials.groupby('cell')['n_train'].max().astype(int))} training rows"
    drawn = all(cell.data and cell.data.independent_trials for cell in cells)
    if cells[0].config["protocol"].get("kind") == "time":
        sizes = f"up to {sizes} from the past"
    trial = "independent draw" if drawn else cells[0].trial_name
    return f"{counts} {trial if counts == '1' else f'{trial}s'} with {sizes}"


def _preprocessing(step: Any) -> str:
    name, count = str(step.get("label", step["name"])), step.get("n_components")
    if not isinstance(count, int | float):
        return name
    if count >= 1:
        return f"{name} to {count} dimensions"
    return f"{name} to {count:.0%} of the variance"


def _kernels(grid: Grid, cells: Sequence[CellSummary], trials: Any) -> str:
    mapped = [cell for cell in cells if cell.takes_kernel and not cell.baseline]
    if {cell.kernel for cell in mapped} <= {"linear"}:
        text = "linear" if any(cell.task == "ordinal" for cell in mapped) else ""
    elif grid.kernels == [""] and len({(c.condition, c.kernel) for c in mapped}) > len(
        {cell.condition for cell in mapped}
    ):
        text = "; ".join(
            f"{kernel_title(kernel)} for {_listed(c.label for c in mapped if c.kernel == kernel)}"
            for kernel in dict.fromkeys(cell.kernel for cell in mapped)
        )
    else:
        text = _listed((kernel_title(cell.kernel) for cell in mapped), " and ")
    maps = trials["kernel_map"].dropna() if "kernel_map" in trials else []
    if text and (ranks := [each.split("-")[1] for each in maps if "-" in each]):
        text += f" (Nystroem approximation above {_listed(ranks, ' or ')} rows)"
    without = [cell.label for cell in cells if not cell.takes_kernel and not cell.baseline]
    return f"{text}; none added for {_listed(without)}" if text and without else text


def _thresholds(cells: Sequence[CellSummary]) -> str:
    rules = [_THRESHOLDS.get(cell.thresholds, cell.thresholds) for cell in cells if cell.thresholds]
    own = [c.label for c in cells if not c.thresholds and c.task == "ordinal" and not c.baseline]
    if own:
        rules.append(f"the method's own for {_listed(own)}")
    return _listed(rules, "; ")


def _protocol_sentences(grid: Grid) -> str:
    trials = grid.trials[grid.trials["status"] != "unavailable"]
    if trials.empty:
        return "No data set was available."
    cell_of = {number: grid.results.cells[number] for number in trials["cell"].unique()}
    cells = list(cell_of.values())
    steps = (cell.config["preprocess"] for cell in cells if "preprocess" in cell.config)
    facts = {
        "Preprocessing": _listed(map(_preprocessing, steps), "; "),
        "Kernel": _kernels(grid, cells, trials),
        "Thresholds": _thresholds(cells),
    }
    kinds = trials.groupby([cell_of[number].trial_name for number in trials["cell"]], sort=False)
    protocols = "; ".join(
        _protocol([cell_of[number] for number in rows["cell"].unique()], rows) for _, rows in kinds
    )
    sentences = [f"{grid.metric.title}, mean ± standard deviation over {protocols}."]
    sentences += [f"{name}: {fact}." for name, fact in facts.items() if fact]
    if "pca_components" in trials and (counts := trials["pca_components"].dropna()).nunique() > 1:
        sentences.append(f"PCA kept {counts.min():.0f} to {counts.max():.0f} dimensions.")
    return " ".join([*sentences, *_row_sentences(cells), *_tuning_sentences(grid, cells)])


def _row_sentences(cells: Sequence[CellSummary]) -> Iterator[str]:
    for key, sentence in _ROW_SENTENCES.items():
        named = [cell for cell in cells if cell.config["dataset"].get(key) is not None]
        if key == "weight":
            named = [c for c in named if c.config["dataset"].get("weight_kind") != "ignored"]
        if named:
            where = _listed(filter(None, (c.condition or c.dataset_label for c in named)))
            columns = _listed(cell.config["dataset"][key] for cell in named)
            yield sentence.format(columns) + ("." if len(named) == len(cells) else f" ({where}).")


def _tuning_sentences(grid: Grid, cells: Sequence[CellSummary]) -> Iterator[str]:
    if tuned := [cell for cell in cells if cell.tuned_for]:
        yield "Parameters were chosen by cross-validation on the training rows."
    for name in dict.fromkeys(cell.tuned_for for cell in tuned):
        if name and name != grid.metric_name and grid.metric.function:
            own = [cell.label for cell in tuned if cell.tuned_for == name]
            who = "They were" if len(own) == len(tuned) else f"Those of {_listed(own)} were"
            yield f"{who} tuned for {METRICS[name].name}, and not for the metric shown."


def caption(grid: Grid, *closing: str) -> str:
    shown = grid.results.presentation
    opening = [f"{shown.title}." if shown.title else "", shown.note]
    return " ".join(filter(None, [*opening, _protocol_sentences(grid), *closing]))
