"""The main command, and `--cfg job`."""

import sys
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from ornc_bench import api
from ornc_bench.commands.export import write_and_show
from ornc_bench.config.import_path import own_modules
from ornc_bench.config.run import RunSize, read_run
from ornc_bench.config.showing import annotated_yaml
from ornc_bench.data.dataset import Dataset
from ornc_bench.errors import DataUnavailable, LicenceNeeded


class _Printer(api.Listener):
    """With `waits_for_data`, a run that is passed over for want of a licence prints nothing."""

    def __init__(self, *, waits_for_data: bool) -> None:
        super().__init__()
        self._waits_for_data, self._held = waits_for_data, ""
        self.download_failed = False

    def on_size(self, size: RunSize) -> None:
        self._held = f"Planned: {size}.\n"
        if not self._waits_for_data:
            self._print("")

    def on_data(self, label: str, data: Dataset) -> None:
        self._print(f"{label}: " + "\n  ".join([*data.describe(), *data.notices]) + "\n")
        for text in data.warnings:
            self.on_warning(f"Warning on {label}: {text}")

    def on_warning(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def on_absent(self, absent: Mapping[str, DataUnavailable]) -> None:
        super().on_absent(absent)
        self.download_failed = not all(isinstance(each, LicenceNeeded) for each in absent.values())

    def on_finished(self, n_fitted: int, n_stored: int) -> None:
        self._print(f"Trials: {n_fitted} fitted, {n_stored} from the store.\n")

    def _print(self, text: str) -> None:
        print(self._held + text, end="", flush=True)
        self._held = ""


def print_config(words: Sequence[str], config_dir: str | None) -> int:
    with own_modules(config_dir):
        print("---\n".join(map(annotated_yaml, read_run(words, config_dir).cells)), end="")
    return 0


def run(words: Sequence[str], config_dir: str | None, skip_unlicensed: bool) -> int:
    printer = _Printer(waits_for_data=skip_unlicensed)
    with own_modules(config_dir):
        spec = read_run(words, config_dir, on_size=printer.on_size)
        stamp = f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{uuid.uuid4().hex[:4]}"
        out = spec.out or Path("results/runs", stamp)
        try:
            results = api.execute(replace(spec, out=out), printer)
        except api.NothingToRun as reason:
            if not (skip_unlicensed and reason.needs_only_licences):
                raise
            printer.on_warning(str(reason))
            return 0
    write_and_show(results, out, whole_run=True)
    return int(printer.download_failed or (results.trials["status"] == "failed").any())
