"""Take the absolute paths out of a run's results, which get passed on in folders and reports."""

from dataclasses import replace

import pandas as pd

from ornc_bench.common.layout import PortablePaths, recall, remember, values_in
from ornc_bench.config.specs import RunSpec
from ornc_bench.runs.results.run_data import NAME_COLUMNS, CellSummary, RunData, extract_settings


def layout_of(spec: RunSpec) -> PortablePaths:
    """Find the paths that a run names, in its command or in any YAML file."""
    words = [part for word in spec.command for part in (word, word.partition("=")[2])]
    settings = [extract_settings(cell.config) for cell in spec.cells]
    return PortablePaths.of_absolute_paths([*words, *values_in(settings)])


def respell_cell(cell: CellSummary, layout: PortablePaths) -> CellSummary:
    """Respell the paths in a cell's names, its config and what was understood of its data."""
    texts = {name: layout.respell_all(getattr(cell, name)) for name in (*NAME_COLUMNS, "config")}
    data = cell.data and replace(cell.data, understood=layout.respell_all(cell.data.understood))
    return replace(cell, data=data, **texts)


def respell_frame(frame: pd.DataFrame, layout: PortablePaths) -> pd.DataFrame:
    """Respell the paths in a frame of objects, such as the trials' parameters and warnings."""
    if not layout.respelled:
        return frame
    respelled = [[layout.respell_all(cell) for cell in row] for row in frame.to_numpy()]
    return pd.DataFrame(respelled, frame.index, frame.columns, dtype=object)


def _key_of(run: RunData) -> str:
    return " ".join([run.provenance.command, *(cell.id for cell in run.cells)])


def remember_command(run: RunData, typed: str) -> None:
    """Keep the command's real paths in the user's cache, since a bundle plans the run again."""
    if typed != run.provenance.command:
        remember(_key_of(run), typed)


def command_as_typed(run: RunData) -> str:
    """Return a run's command, with its real paths if it was this user's."""
    return recall(_key_of(run)) or run.provenance.command
