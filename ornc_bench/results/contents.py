"""Everything that a run found, as plain data, and how it is scored."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError
from ornc_bench.config.presentation import Presentation
from ornc_bench.learning.metrics import find_metric
from ornc_bench.results.cells import CellSummary
from ornc_bench.results.predictions import Predictions


@dataclass(frozen=True)
class Provenance:
    release: str  # of ornc-bench
    command: str
    versions: Mapping[str, str]  # of Python, and of the packages that the trials imported
    code: str  # a checksum of their sources


@dataclass(frozen=True, eq=False, repr=False)
class Contents:
    """`Results` describes the fields. The mappings of arrays are keyed by a trial's `id`."""

    cells: tuple[CellSummary, ...]
    trials: pd.DataFrame
    search: pd.DataFrame
    predictions: Mapping[int, Predictions]
    records: Mapping[int, Mapping[str, Array]]
    images: Mapping[str, Mapping[str, Array]]  # by data set; never to be passed on
    presentation: Presentation
    provenance: Provenance

    def metric_name(self, asked: str | None = None) -> str:
        """The metric asked for, or the run's, or else MAE wherever it has a meaning."""
        is_ordinal = any(cell.task == "ordinal" for cell in self.cells) and self._has_order()
        return str(asked or self.presentation.metric or ("mae" if is_ordinal else "error_rate"))

    def _has_order(self) -> bool:
        return bool(self.trials.loc[self.trials["status"] == "ok", "mae"].notna().all())

    def score(self, metric: str | None = None) -> pd.Series:
        """Each trial's score, in the order of `trials`; NaN for one that did not finish."""
        name = self.metric_name(metric)
        found = find_metric(name)
        if found.needs_order and not self._has_order():
            raise InputError(f"metric={name} needs ordered labels. Use error_rate.")
        ids = self.trials.loc[self.trials["status"] == "ok", "id"]
        # After a merge, a column may cover only the trials of the run that asked for it.
        if name in self.trials and self.trials.loc[ids.index, name].notna().all():
            return self.trials[name].astype(float)
        scores = []
        for answers in map(self.predictions_of, ids):
            if found.needs_probabilities and answers.probabilities is None:
                raise InputError(f"metric={name} needs probabilities, {self._how_to_store_them()}")
            scores.append(answers.score(found))
        return pd.Series(scores, ids.index, float, name).reindex(self.trials.index)

    def _how_to_store_them(self) -> str:
        command = self.provenance.command
        if command.startswith("ornc-bench") and " && " not in command:
            return f"which this run did not store. Run: {command} probabilities=true"
        return f"which were not stored. Add probabilities=true to the words of: {command}"

    def predictions_of(self, trial_id: int) -> Predictions:
        if not self.predictions:
            raise InputError("The run has no predictions.npz. Run its command again to write it.")
        return self.predictions[trial_id]
