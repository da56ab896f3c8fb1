"""The main command."""

from collections.abc import Sequence
from dataclasses import replace

from ornc_bench.commands.printing import Printer, write_and_show
from ornc_bench.common.paths import new_folder_in
from ornc_bench.config.import_path import own_modules
from ornc_bench.config.run import read_run
from ornc_bench.execution import NothingToRun, execute
from ornc_bench.runs.processes import Child


def run(
    words: Sequence[str], config_dir: str | None, skip_unlicensed: bool, painter: Child | None
) -> int:
    """Carry out a run and write its folder. `painter` is a process that can draw its figures."""
    printer = Printer(waits_for_data=skip_unlicensed)
    with own_modules(config_dir):
        spec = read_run(words, config_dir, on_size=printer.on_size)
        out = spec.out or new_folder_in("results/runs")
        try:
            results = execute(replace(spec, out=out), printer)
        except NothingToRun as reason:
            if not (skip_unlicensed and reason.needs_only_licences):
                raise
            printer.on_warning(str(reason))
            return 0
    write_and_show(results, out, whole_run=True, painter=painter)
    return int(printer.download_failed or (results.trials["status"] == "failed").any())
