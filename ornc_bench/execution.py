"""Carry out a run. The commands and the Python interface both listen to it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ornc_bench.common.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.config.presentation import find_control_label
from ornc_bench.config.run import RunSize
from ornc_bench.config.specs import RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.cell_learners import tune_for_probabilities
from ornc_bench.learning.metrics import METRICS, find_metric, tuning_metric
from ornc_bench.report.render import Extras, Report, list_expected_files, render
from ornc_bench.runs.plan import PlannedCell, plan_run
from ornc_bench.runs.processes import Child
from ornc_bench.runs.results.collecting import collect
from ornc_bench.runs.results.folder import CONFIG, PREDICTIONS, TRIALS
from ornc_bench.runs.results.ownership import check_writable
from ornc_bench.runs.results.results import Results
from ornc_bench.runs.results.run_data import RunData
from ornc_bench.runs.runner import run_jobs
from ornc_bench.runs.trial import Recorder

_ENCODER_HINTS = {
    "image": "Name a table's column of paths in dataset.image, or use a set of photos.",
    "text": "If a column's text is not recognised, name it in dataset.text.",
}


def _warn_of_tuning(plan: Sequence[PlannedCell], asked: str | None) -> Iterator[str]:
    cells = [planned.cell for planned in plan]
    tuned = {tuning_metric(c.tune_metric, c.recipe.task): None for c in cells if c.recipe.axes}
    is_ordinal = any(cell.recipe.task == "ordinal" for cell in cells)
    shown = tuning_metric(asked, "ordinal" if is_ordinal else "nominal")
    if tuned and shown not in (*tuned, "cost") and METRICS[shown].function:
        yield (
            f"The table shows {shown}, but parameters are tuned for {' and '.join(tuned)}. "
            f"To tune for what you report, set tune_metric={shown}."
        )


def _warn_of_given_splits(plan: Sequence[PlannedCell]) -> Iterator[str]:
    for planned in plan:
        has_groups = isinstance(planned.data, Dataset) and planned.data.groups is not None
        if has_groups and planned.jobs[0].data.groups is None:
            label = planned.cell.dataset.label
            yield f"The given splits of {label} are used as they are, and may part its groups."


def plan_notices(plan: Sequence[PlannedCell], spec: RunSpec) -> list[str]:
    """List where a run may not do what its user has in mind.

    A model is tuned for its probabilities on purpose, so its tuning needs no notice.
    """
    tuning = () if spec.makes_model else _warn_of_tuning(plan, spec.presentation.metric)
    return list(dict.fromkeys([*tuning, *_warn_of_given_splits(plan)]))


class NothingToRun(InputError):
    def __init__(self, absent: Mapping[str, DataUnavailable]) -> None:
        super().__init__(_explain_absence(absent))
        self.needs_only_licences = all(isinstance(each, LicenceNeeded) for each in absent.values())


def _explain_absence(absent: Mapping[str, DataUnavailable]) -> str:
    return "\n".join(f"{label} is unavailable. {reason}" for label, reason in absent.items())


class Listener:
    """Hears how a run goes. This one keeps what may spoil a result, and is silent on the rest."""

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def on_size(self, size: RunSize) -> None:
        pass

    def on_data(self, label: str, data: Dataset) -> None:
        self.warnings += [f"{label}: {notice}" for notice in data.notices]

    def on_warning(self, text: str) -> None:
        self.warnings.append(text)

    def on_absent(self, absent: Mapping[str, DataUnavailable]) -> None:
        self.on_warning(_explain_absence(absent))

    def on_finished(self, n_fitted: int, n_stored: int) -> None:
        pass

    def on_choice(self, label: str, n_rows: int) -> None:
        pass


def write_report(results: RunData, folder: Path, painter: Child | None = None) -> Report:
    """Write a run's report. Only one with OrNCP, or with the papers' figures, needs `papers/`."""
    extras = Extras()
    if "eq5" in results.trials:
        from ornc_bench.papers.relaxation import make_relaxation_tables

        extras = replace(extras, tables=[make_relaxation_tables])
    if names := results.presentation.figures:
        from ornc_bench.papers.figures import draw_figure

        extras = replace(extras, figures=[partial(draw_figure, str(name)) for name in names])
    return render(results, extras, folder, painter)


def _find_figure_needs(names: Sequence[str]) -> tuple[dict[str, Recorder], bool]:
    """Return the recorders that the named figures need, and whether they show the data's images."""
    if not names:
        return {}, False
    from ornc_bench.papers.figures import find_figure

    figures = {name: find_figure(str(name)) for name in names}
    recorders = {name: each.recorder for name, each in figures.items() if each.recorder}
    return recorders, any(each.shows_images for each in figures.values())


def make_results(contents: RunData) -> Results:
    return Results(**vars(contents), _write_report=write_report)


def _check_encoders_are_used(plan: Sequence[PlannedCell]) -> None:
    for kind, hint in _ENCODER_HINTS.items():
        asking = [each.data for each in plan if getattr(each.cell.dataset.encoders, kind)]
        if asking and all(isinstance(d, Dataset) and kind not in d.encoders for d in asking):
            raise InputError(f"encoder.{kind} has nothing to embed in this run. {hint}")


def _check_plan(plan: Sequence[PlannedCell], metrics: Sequence[str], listener: Listener) -> None:
    absent = {p.cell.dataset.label: p.data for p in plan if isinstance(p.data, DataUnavailable)}
    if not any(planned.jobs for planned in plan):
        raise NothingToRun(absent)
    _check_encoders_are_used(plan)
    for metric in (name for name in metrics if find_metric(name).needs_order):
        for planned in plan:
            if isinstance(planned.data, Dataset) and not planned.data.ordered:
                label = planned.cell.dataset.label
                raise InputError(f"metric={metric} needs ordered labels, unlike {label}'s.")
    if absent:
        listener.on_absent(absent)


def make_plan(
    spec: RunSpec,
    listener: Listener,
    files: Sequence[str],
    recorders: Mapping[str, Recorder] | None = None,
) -> list[PlannedCell]:
    """Check everything that can be checked before any fit. `files` will be written to `out`."""
    shown = spec.presentation
    for metric in shown.metrics:
        find_metric(metric)
    if shown.control:
        find_control_label(shown.control, spec.cells)
    wanted, _ = _find_figure_needs(shown.figures)
    if spec.out is not None:
        check_writable(spec.out, files)
    plan = plan_run(spec, {**wanted, **(recorders or {})}, listener.on_data)
    _check_plan(plan, shown.metrics, listener)
    for notice in (*spec.notices, *plan_notices(plan, spec)):
        listener.on_warning(notice)
    return plan


def run_plan(spec: RunSpec, plan: Sequence[PlannedCell], listener: Listener) -> Results:
    """Fit the planned trials that the store lacks, and gather all their results."""
    outcomes, n_fitted = run_jobs(spec, [planned.jobs for planned in plan])
    listener.on_finished(n_fitted, len(outcomes) - n_fitted)
    _, keep_images = _find_figure_needs(spec.presentation.figures)
    return make_results(collect(spec, plan, outcomes, keep_images=keep_images))


def as_run(spec: RunSpec) -> RunSpec:
    """With costs, the answers come from the probabilities, so tune for those."""
    if spec.cells[0].costs is None:
        return spec
    return replace(spec, cells=tuple(map(tune_for_probabilities, spec.cells)))


def execute(spec: RunSpec, listener: Listener) -> Results:
    """Plan a run and carry it out."""
    spec = as_run(spec)
    tables = list_expected_files(spec.cells, spec.presentation)
    return run_plan(
        spec, make_plan(spec, listener, [CONFIG, TRIALS, PREDICTIONS, *tables]), listener
    )
