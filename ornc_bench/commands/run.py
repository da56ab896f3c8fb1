"""The main command, which compares methods, and the printing that `fit` and `export` share with it.

`config/run.py` reads the words, and `execution.py` carries out the trials. This module prints their
progress, writes the run folder, and shows its tables.
"""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ornc_bench.common.errors import DataUnavailable, LicenceNeeded, listed
from ornc_bench.common.paths import new_folder_in
from ornc_bench.config.library import user_import_path
from ornc_bench.config.run import RunSize, read_run
from ornc_bench.config.specs import RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.execution import Listener, NothingToRun, execute, write_report
from ornc_bench.report.table import format_for_terminal
from ornc_bench.runs.processes import Child
from ornc_bench.runs.results.folder import write_folder
from ornc_bench.runs.results.ownership import stage_files
from ornc_bench.runs.results.portable import portable_paths_of
from ornc_bench.runs.results.results import Results
from ornc_bench.runs.results.run_data import list_edge_winners, list_trial_warnings

_WARNINGS_SHOWN = 20  # of the trials' warnings. The rest are left to report.html


class Printer(Listener):
    """A listener that prints how a run goes.

    With `waits_for_data`, it holds back the run's size until a data set is loaded.
    `download_failed` becomes true if a data set is absent for another reason than its licence.
    """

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
        """Print the text at once, after any that was held back."""
        print(self._held + text, end="", flush=True)
        self._held = ""


def write_and_show(
    results: Results, out: Path, *, spec: RunSpec | None = None, painter: Child | None = None
) -> None:
    """Write the report into `out`, and print its main tables, notices and warnings.

    `spec` is given for a run that was just made. Its raw files are then written too, and replace
    any earlier run there, and its warnings are printed with the real paths. `painter` is a process
    that can draw the figures.
    """
    with stage_files(out, whole_run=spec is not None) as stage:
        if spec:
            write_folder(results, stage.folder)
        shown = results.presentation.written_to(out)
        report = write_report(replace(results, presentation=shown), stage.folder, painter)
    for table in (table for table in report.tables if not table.is_detail):
        print(f"\n{format_for_terminal(table)}", flush=True)
    for notice in report.notices:
        print(f"\n{notice}")
    if edges := list_edge_winners(results):
        print(f"\nWinners on the edge of the search: {listed(edges, 1)}. See report.html.")
    warnings = list_trial_warnings(results)
    for warning in warnings[:_WARNINGS_SHOWN]:
        print(portable_paths_of(spec).restore(warning) if spec else warning, file=sys.stderr)
    if len(warnings) > _WARNINGS_SHOWN:
        print(f"report.html lists {len(warnings) - _WARNINGS_SHOWN} more.", file=sys.stderr)
    print("", *stage.notices, f"Written to {out}", sep="\n")


def run(
    words: Sequence[str], config_dir: str | None, skip_unlicensed: bool, painter: Child | None
) -> int:
    """Carry out a run and write its folder. Return 1 if a trial or a download failed, or else 0.

    With `skip_unlicensed`, a run that has only absent licensed data is no error: it warns and
    returns 0. `painter` is a process that can draw the figures.
    """
    printer = Printer(waits_for_data=skip_unlicensed)
    with user_import_path(config_dir):
        spec = read_run(words, config_dir, on_size=printer.on_size)
        out = spec.out or new_folder_in("results/runs")
        try:
            results = execute(replace(spec, out=out), printer)
        except NothingToRun as reason:
            if not (skip_unlicensed and reason.needs_only_licences):
                raise
            printer.on_warning(str(reason))
            return 0
    write_and_show(results, out, spec=spec, painter=painter)
    return int(printer.download_failed or (results.trials["status"] == "failed").any())
