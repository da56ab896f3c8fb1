"""Take the absolute paths out of a run's results, which get passed on in folders and reports.

`collecting.py` applies it to all that a run stores. To *respell* a text is to put portable paths in
it, as `common/layout.py` describes. The command with the real paths stays in the user's cache,
where a bundle finds it.
"""

from dataclasses import replace

import pandas as pd

from ornc_bench.common.layout import PortablePaths, recall, remember, values_in
from ornc_bench.config.specs import RunSpec
from ornc_bench.runs.results.run_data import NAME_COLUMNS, CellSummary, RunData, extract_settings


def portable_paths_of(spec: RunSpec) -> PortablePaths:
    """Return the portable forms of the existing paths that a run's command or settings name."""
    words = [part for word in spec.command for part in (word, word.partition("=")[2])]
    settings = [extract_settings(cell.config) for cell in spec.cells]
    return PortablePaths.of_absolute_paths([*words, *values_in(settings)])


def respell_cell(cell: CellSummary, layout: PortablePaths) -> CellSummary:
    """Return the cell with portable paths in its names, its config and its data's description."""
    texts = {name: layout.respell_all(getattr(cell, name)) for name in (*NAME_COLUMNS, "config")}
    data = cell.data and replace(cell.data, understood=layout.respell_all(cell.data.understood))
    return replace(cell, data=data, **texts)


def respell_frame(frame: pd.DataFrame, layout: PortablePaths) -> pd.DataFrame:
    """Return a frame of objects, such as parameters and warnings, with portable paths in them."""
    if not layout.respelled:
        return frame
    respelled = [[layout.respell_all(cell) for cell in row] for row in frame.to_numpy()]
    return pd.DataFrame(respelled, frame.index, frame.columns, dtype=object)


def _key_of(run: RunData) -> str:
    """Return a run's key in the user's cache: its portable command and its cells' ids."""
    return " ".join([run.provenance.command, *(cell.id for cell in run.cells)])


def remember_command(run: RunData, typed: str) -> None:
    """Keep the command as `typed`, with its real paths, in the user's cache for `command_as_typed`.

    A bundle needs it to plan the run again. Nothing is kept if it equals the run's portable
    command.
    """
    if typed != run.provenance.command:
        remember(_key_of(run), typed)


def command_as_typed(run: RunData) -> str:
    """Return a run's command with its real paths if this user's cache has it, or else as stored."""
    return recall(_key_of(run)) or run.provenance.command
