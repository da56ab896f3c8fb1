"""Print how a run goes."""

import sys
from collections.abc import Mapping

from ornc_bench.common.errors import DataUnavailable, LicenceNeeded
from ornc_bench.config.run import RunSize
from ornc_bench.data.dataset import Dataset
from ornc_bench.execution import Listener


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
