"""Find where the runs behind a claim depart from the experiments that should test it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ornc_bench.common.errors import listed
from ornc_bench.config.specs import Cell
from ornc_bench.results.cells import CellSummary, cell_settings
from ornc_bench.results.contents import Contents
from ornc_bench.results.versions import changed_keys

_LOCATIONS = ("dataset.path", "dataset.train_list")  # of a licensed copy
_SHOWN = 3

Settings = dict[tuple[Any, ...], Mapping[str, Any]]  # by the cell's place


def _place(cell: Cell | CellSummary) -> tuple[Any, ...]:
    config = cell.config
    size = config["protocol"].get("train_size")
    return config["dataset"]["name"], cell.condition, cell.kernel, size, cell.label


def _bears_on(claim: Mapping[str, Any], cell: Cell | CellSummary) -> bool:
    if cell.table != claim.get("table", "table"):
        return False
    if "pairs" not in claim:
        return not cell.config["method"].get("baseline")
    name = cell.config["dataset"]["name"]
    return claim.get("licensed", name) == name and any(cell.label in p for p in claim["pairs"])


def _settings(claim: Mapping[str, Any], cells: Iterable[Cell | CellSummary]) -> Settings:
    return {_place(cell): cell_settings(cell.config) for cell in cells if _bears_on(claim, cell)}


def _finished(run: Contents) -> set[tuple[Any, ...]]:
    """The places of the cells that finished every trial that they were to run."""
    counts = run.trials[run.trials["status"] == "ok"].groupby("cell")["trial"].nunique()
    return {
        (cell.table, *_place(cell))
        for number, cell in enumerate(run.cells)
        if counts.get(number, 0) >= (cell.config["protocol"].get("trials") or 1)
    }


def departures(
    claim: Mapping[str, Any], runs: Mapping[str, Contents], designs: Mapping[str, Sequence[Cell]]
) -> list[str]:
    """Say what is missing, added or changed. `designs` holds each experiment's own cells.

    A licensed data set is only missed by the claims that name it, or if a part of it ran.
    """
    n_needed = n_finished = n_added = 0
    changed: dict[str, None] = {}
    for name in claim["experiments"]:
        run = runs.get(name)
        ran = _settings(claim, (cell for cell in run.cells if cell.data) if run else ())
        at_hand = {claim.get("licensed"), *(dataset for dataset, *_ in ran)}
        needed = {
            place: settings
            for place, settings in _settings(claim, designs[name]).items()
            if place[0] in at_hand or not settings["dataset"].get("licensed")
        }
        finished = _finished(run) if run else set()
        n_needed += len(needed)
        n_finished += sum((claim.get("table", "table"), *place) in finished for place in needed)
        n_added += len(ran.keys() - needed.keys())
        for place in (place for place in needed if place in ran):
            changed |= dict.fromkeys(changed_keys(ran[place], needed[place]))
    keys = [f"`{key}`" for key in changed if key not in _LOCATIONS]
    found = {
        f"{n_finished} of its {n_needed} cells ran in full": n_finished < n_needed,
        f"{n_added} other cells ran": n_added,
        f"{listed(keys, _SHOWN)} changed": keys,
    }
    return [text for text, applies in found.items() if applies]
