"""`Results`: a run's results, as the Python interface gives them.

It adds to `RunData` the methods that users call to tabulate, select, merge and save. `make_results`
in `execution.py` creates one, from a finished run or from a folder that was read.
"""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError, counted
from ornc_bench.common.paths import user_path
from ornc_bench.runs.results.combining import assemble_fields, merge_fields
from ornc_bench.runs.results.folder import write_folder
from ornc_bench.runs.results.grid import make_grids
from ornc_bench.runs.results.ownership import stage_files
from ornc_bench.runs.results.run_data import RunData

Names = str | Sequence[str] | None


@dataclass(frozen=True, eq=False, repr=False)
class Results(RunData):
    """The trials of a run, with their predictions. `run` and `load_results` return one.

    Attributes
    ----------
    trials : pandas.DataFrame
        One row per trial, as in trials.csv. Its `cell` is a position in `cells`.
    cells : tuple
        One entry for each method on each data set, with its `id`, its names (`method`, `label`,
        `dataset`, `dataset_label`, `kernel`, `variant`) and its resolved `config`.
    predictions : mapping
        For the `id` of each finished trial, the test `rows`, their `true` and `predicted` labels,
        and the `classes` in rank order. `probabilities` and `weights` are None if there are none.
    search : pandas.DataFrame
        One row for each candidate that a trial's search scored on every fold: the trial's `id`, the
        parameters, and the `score` in the inner cross-validation.

    References
    ----------
    .. [1] The manual's page "Outputs" (docs/outputs.md) has the columns and the folder's format.

    Examples
    --------
    >>> import ornc_bench
    >>> words = ("method=kdlor,median", "dataset=machine_cpu", "kernel=linear", "protocol.trials=2")
    >>> results = ornc_bench.run(*words)
    >>> results.trials["method"].tolist()
    ['kdlor', 'kdlor', 'median', 'median']
    >>> results.select(method="median").table("mae").round(2)
          dataset  median mean  median std  median trials
    0  MachineCPU         2.46         0.0              2
    """

    # The report is made in the layers above this one, so they hand it in.
    _write_report: Callable[[RunData, Path], object] = field(kw_only=True)

    def __repr__(self) -> str:
        return (
            f"<Results: {counted(len(self.trials), 'trial')} in {counted(len(self.cells), 'cell')}>"
        )

    def table(self, metric: str | None = None) -> pd.DataFrame:
        """Tabulate each method's mean, deviation and number of trials, with a row per data set.

        `metric` may be any of the metrics, and needs no new fit. The default is the run's.
        """
        return make_grids(self, metric)[0].frame()

    def select(self, *, method: Names = None, dataset: Names = None, kernel: Names = None) -> Self:
        """Return new results with the cells that have the given names or labels, in that order.

        Each argument is a name or a list of them, and None keeps all. A method that takes no kernel
        is kept under any `kernel`. It raises `InputError` for an unknown name, or if no cell is
        left.
        """
        asked = {"dataset": dataset, "method": method, "kernel": kernel}
        wanted = {
            k: [str(each) for each in np.atleast_1d(v)] for k, v in asked.items() if v is not None
        }
        return replace(self, **assemble_fields([self], wanted))

    def merge(self, *others: "Results") -> Self:
        """Return new results that hold these cells and the others', with any duplicate kept once.

        It raises `InputError` for runs whose splits or costs differ, and for two versions of one
        method. Where their numbers of trials differ, it keeps those that all methods ran, with a
        warning.
        """
        if not all(isinstance(each, Results) for each in others):
            raise InputError("merge takes results one by one: first.merge(second, third).")
        notices: list[str] = []
        fields = merge_fields([self, *others], {}, notices.append)
        for notice in notices:
            warnings.warn(notice, stacklevel=2)
        return replace(self, **fields)

    def save(self, folder: str | PathLike[str]) -> None:
        """Write the run folder, with its tables, figures and report.

        It replaces an earlier run there, with a warning, and never a file that is not a run's.
        """
        out = user_path(Path(folder))
        with stage_files(out, whole_run=True) as stage:
            write_folder(self, stage.folder)
            shown = self.presentation.written_to(out)
            self._write_report(replace(self, presentation=shown), stage.folder)
        for notice in stage.notices:
            warnings.warn(notice, stacklevel=2)
