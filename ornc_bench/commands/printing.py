"""Print how a run goes, and what it found."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ornc_bench.common.errors import DataUnavailable, LicenceNeeded, listed
from ornc_bench.config.run import RunSize
from ornc_bench.data.dataset import Dataset
from ornc_bench.execution import Listener, write_report
from ornc_bench.report.forms.plain import terminal
from ornc_bench.report.notices import edge_notices, trial_warnings
from ornc_bench.results.folder import write_folder
from ornc_bench.results.ownership import staged
from ornc_bench.results.results import Results
from ornc_bench.runs.processes import Child

_WARNINGS_SHOWN = 20


class Printer(Listener):
    """With `waits_for_data`, a run that is passed over for want of a licence prints nothing."""

    def __init__(self, *, waits_for_data: bool = False) -> None:
        super().__init__()
        self._waits_for_data, self._held = waits_for_data, ""
        self.download_failed = False

    def on_size(self, size: RunSize) -> None:
        self._held = f"Planned: {size}.\n"
        if not self._waits_for_data:
            self._print("")

    def on_data(self, label: str, data: Dataset) -> None:
        self._print(f"{label}: " + "\n  ".join([*data.describe(), *data.notices]) + "\n")

    def on_warning(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def on_absent(self, absent: Mapping[str, DataUnavailable]) -> None:
        super().on_absent(absent)
        self.download_failed = not all(isinstance(each, LicenceNeeded) for each in absent.values())

    def on_finished(self, n_fitted: int, n_stored: int) -> None:
        self._print(f"Trials: {n_fitted} fitted, {n_stored} from the store.\n")

    def on_choice(self, label: str, n_rows: int) -> None:
        self._print(f"Tuning and fitting {label} on all {n_rows} rows.\n")

    def _print(self, text: str) -> None:
        print(self._held + text, end="", flush=True)
        self._held = ""


def write_and_show(
    results: Results, out: Path, *, whole_run: bool, painter: Child | None = None
) -> None:
    """Write the report, and the raw files too for a whole run, and print its tables and notices."""
    with staged(out, whole_run=whole_run) as stage:
        if whole_run:
            write_folder(results, stage.folder)
        shown = results.presentation.written_to(out)
        report = write_report(replace(results, presentation=shown), stage.folder, painter)
    for table in (table for table in report.tables if not table.is_detail):
        print(f"\n{terminal(table)}", flush=True)
    for notice in report.notices:
        print(f"\n{notice}")
    if edges := edge_notices(results):
        print(f"\nWinners on the edge of the search: {listed(edges, 1)}. See report.html.")
    warnings = trial_warnings(results)
    for warning in warnings[:_WARNINGS_SHOWN]:
        print(warning, file=sys.stderr)
    if len(warnings) > _WARNINGS_SHOWN:
        print(f"report.html lists {len(warnings) - _WARNINGS_SHOWN} more.", file=sys.stderr)
    print("", *stage.notices, f"Written to {out}", sep="\n")
