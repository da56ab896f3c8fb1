"""The Python interface. The commands call the same functions."""

import argparse
import warnings
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import pandas as pd

from ornc_bench.config.import_path import own_modules
from ornc_bench.config.run import RunSize, read_run
from ornc_bench.data.dataset import Dataset
from ornc_bench.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.evaluation.notices import plan_notices
from ornc_bench.evaluation.plan import PlannedCell, plan_run
from ornc_bench.evaluation.runner import run_jobs
from ornc_bench.files import user_path
from ornc_bench.papers.reporting import need_images, recorders, write_report
from ornc_bench.report.page import trial_warnings
from ornc_bench.report.render import expected_files
from ornc_bench.results.collecting import collect
from ornc_bench.results.contents import Contents
from ornc_bench.results.folder import CONFIG, PREDICTIONS, TRIALS, read_folder
from ornc_bench.results.ownership import check_writable
from ornc_bench.results.results import Results
from ornc_bench.selection.metrics import find_metric
from ornc_bench.specs import RunSpec


class NothingToRun(InputError):
    def __init__(self, absent: Mapping[str, DataUnavailable]) -> None:
        super().__init__(absence_notice(absent))
        self.needs_only_licences = all(isinstance(each, LicenceNeeded) for each in absent.values())


def absence_notice(absent: Mapping[str, DataUnavailable]) -> str:
    return "\n".join(f"{label} is unavailable. {reason}" for label, reason in absent.items())


class Listener:
    """Hears how a run goes. This one keeps what may spoil a result, and is silent on the rest."""

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def on_size(self, size: RunSize) -> None:
        pass

    def on_data(self, label: str, data: Dataset) -> None:
        self.warnings += [f"{label}: {notice}" for notice in (*data.notices, *data.warnings)]

    def on_warning(self, text: str) -> None:
        self.warnings.append(text)

    def on_absent(self, absent: Mapping[str, DataUnavailable]) -> None:
        self.on_warning(absence_notice(absent))

    def on_finished(self, n_fitted: int, n_stored: int) -> None:
        pass


def _as_results(contents: Contents) -> Results:
    return Results(**vars(contents), _write_report=write_report)


def _check_plan(plan: Sequence[PlannedCell], metrics: Sequence[str], listener: Listener) -> None:
    absent = {p.cell.dataset.label: p.data for p in plan if isinstance(p.data, DataUnavailable)}
    if not any(planned.jobs for planned in plan):
        raise NothingToRun(absent)
    for metric in (name for name in metrics if find_metric(name).needs_order):
        for planned in plan:
            if isinstance(planned.data, Dataset) and not planned.data.ordered:
                label = planned.cell.dataset.label
                raise InputError(f"metric={metric} needs ordered labels, unlike {label}'s.")
    if absent:
        listener.on_absent(absent)


def execute(spec: RunSpec, listener: Listener) -> Results:
    """Check everything that can be checked, and only then fit."""
    shown = spec.presentation
    for metric in shown.metrics:
        find_metric(metric)
    wanted = recorders(shown.figures)
    if spec.out is not None:
        tables = expected_files(spec.cells, shown.further_metrics)
        check_writable(spec.out, [CONFIG, TRIALS, PREDICTIONS, *tables])
    plan = plan_run(spec, wanted, listener.on_data)
    _check_plan(plan, shown.metrics, listener)
    for notice in (*spec.notices, *plan_notices(plan, shown.metric)):
        listener.on_warning(notice)
    outcomes, n_fitted = run_jobs(spec, [planned.jobs for planned in plan])
    listener.on_finished(n_fitted, len(outcomes) - n_fitted)
    return _as_results(collect(spec, plan, outcomes, keep_images=need_images(shown.figures)))


def _without_flags(words: Iterable[str]) -> tuple[list[str], str | None]:
    """The `key=value` words, and the folder of any `--config-dir` among them."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("-cd", "--config-dir")
    parser.add_argument("-m", "--multirun", action="store_true")
    try:
        flags, rest = parser.parse_known_args(list(map(fspath, words)))
    except argparse.ArgumentError as error:
        raise InputError(str(error)) from None
    except TypeError:
        raise InputError('Give each word as text: run("method=lda", "dataset=orl").') from None
    return rest, flags.config_dir


def run(
    *words: str,
    data: pd.DataFrame | None = None,
    estimators: Mapping[str, Any] | None = None,
    config_dir: str | PathLike[str] | None = None,
) -> Results:
    """Run a comparison, as the command `ornc-bench` does, and return its results.

    It prints only a progress bar. Notices about the data, and trials that warned or failed,
    become Python warnings. It writes a run folder only if the words include ``out=``.

    Parameters
    ----------
    *words : str
        The command line's words, such as "method=svor_imc,median" and "dataset=boston".
    data : pandas.DataFrame, optional
        Your own table, in place of a file. The `dataset.*` keys apply to it.
    estimators : dict, optional
        scikit-learn estimators by name, also ones defined in a notebook. They run beside the
        methods that the words or their experiment name.
    config_dir : path, optional
        A folder of your own YAML files and modules, as `--config-dir`.

    Returns
    -------
    Results

    Raises
    ------
    ValueError
        If the words, the data or an estimator cannot be used. The message says why.

    Examples
    --------
    >>> import ornc_bench
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.linear_model import Ridge
    >>> iris = load_iris(as_frame=True).frame
    >>> results = ornc_bench.run("method=median", data=iris, estimators={"ridge": Ridge()})
    >>> results.trials.groupby("method")["mae"].mean().idxmin()
    'ridge'
    """
    if data is not None and not isinstance(data, pd.DataFrame):
        raise InputError(f"data must be a pandas DataFrame, not a {type(data).__name__}.")
    if not isinstance(estimators or {}, Mapping) or not all(
        isinstance(name, str) and name for name in estimators or {}
    ):
        raise InputError('estimators must give each a name: {"mine": MyModel()}.')
    overrides, flagged_dir = _without_flags(words)
    folder, listener = flagged_dir if config_dir is None else fspath(config_dir), Listener()
    with own_modules(folder):
        spec = read_run(overrides, folder, frame=data, estimators=estimators)
        results = execute(spec, listener)
    for text in [*listener.warnings, *trial_warnings(results)]:
        warnings.warn(text, stacklevel=2)
    if spec.out is not None:
        results.save(spec.out)
    return results


def load_results(folder: str | PathLike[str]) -> Results:
    """Read a run folder that this or any earlier release wrote.

    Parameters
    ----------
    folder : path
        The `out` of a run, or the folder of `Results.save`.

    Returns
    -------
    Results

    Raises
    ------
    ValueError
        If it is not a run folder, or is one of a later release.
    """
    return _as_results(read_folder(user_path(Path(folder))))
