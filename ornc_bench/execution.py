"""Carry out a run: check and plan it, fit its trials, and gather the results.

The `run` command and `ornc_bench.run` both call `execute` with the `RunSpec` that `config/` has
read, and follow its progress through a `Listener`. They then save the results, for which
`write_report` makes the tables and figures. `fitting.py` uses the same steps to compare the
candidates for a model.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ornc_bench.common.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.config.presentation import find_control_label
from ornc_bench.config.run import RunSize
from ornc_bench.config.specs import RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.cell_learners import metric_of, tune_for_probabilities
from ornc_bench.learning.metrics import tuning_metric
from ornc_bench.report.render import Extras, Report, list_expected_files, render
from ornc_bench.runs.plan import PlannedCell, plan_run
from ornc_bench.runs.processes import Child
from ornc_bench.runs.results.collecting import collect
from ornc_bench.runs.results.csv_text import check_metric_names
from ornc_bench.runs.results.folder import CONFIG, PREDICTIONS, TRIALS
from ornc_bench.runs.results.ownership import check_writable
from ornc_bench.runs.results.results import Results
from ornc_bench.runs.results.run_data import RunData
from ornc_bench.runs.runner import OnOutcome, run_jobs
from ornc_bench.runs.trial import Recorder

# What to tell a user whose encoder of this kind has nothing to embed.
_ENCODER_HINTS = {
    "image": "Name a table's column of paths in dataset.image, or use a set of photos.",
    "text": "If a column's text is not recognised, name it in dataset.text.",
}


def _warn_of_tuning(plan: Sequence[PlannedCell], asked: str | None) -> Iterator[str]:
    """Yield a notice if the table shows a metric that none of the run's searches tunes for.

    `asked` is the metric to show, or None for the default. Cost and time get no notice.
    """
    cells = [planned.cell for planned in plan]
    tuned = {tuning_metric(c.tune_metric, c.recipe.task): None for c in cells if c.recipe.axes}
    is_ordinal = any(cell.recipe.task == "ordinal" for cell in cells)
    shown = tuning_metric(asked, "ordinal" if is_ordinal else "nominal")
    if tuned and shown not in (*tuned, "cost") and metric_of(cells[0], shown).function:
        yield (
            f"The table shows {shown}, but parameters are tuned for {' and '.join(tuned)}. "
            f"To tune for what you report, set tune_metric={shown}."
        )


def _warn_of_given_splits(plan: Sequence[PlannedCell]) -> Iterator[str]:
    """Yield a notice for each cell whose given splits ignore the groups that the audit found."""
    for planned in plan:
        has_groups = isinstance(planned.data, Dataset) and planned.data.groups is not None
        if has_groups and planned.jobs[0].data.groups is None:
            label = planned.cell.dataset.label
            yield f"The given splits of {label} are used as they are, and may part its groups."


def plan_notices(plan: Sequence[PlannedCell], spec: RunSpec) -> list[str]:
    """Return distinct notices on where a planned run may not do what its user has in mind.

    They tell of tuning for another metric than the one shown, and of given splits that may part
    groups. A model is tuned for its probabilities on purpose, so its tuning needs no notice.
    """
    tuning = () if spec.makes_model else _warn_of_tuning(plan, spec.presentation.metric)
    return list(dict.fromkeys([*tuning, *_warn_of_given_splits(plan)]))


class NothingToRun(InputError):
    """The error for a run whose data sets are all unavailable. `absent` has the reasons by label.

    `needs_only_licences` tells whether all are licensed data sets that the user has not supplied.
    """

    def __init__(self, absent: Mapping[str, DataUnavailable]) -> None:
        super().__init__(_explain_absence(absent))
        self.needs_only_licences = all(isinstance(each, LicenceNeeded) for each in absent.values())


def _explain_absence(absent: Mapping[str, DataUnavailable]) -> str:
    """Return a message with a line for each unavailable data set and its reason."""
    return "\n".join(f"{label} is unavailable. {reason}" for label, reason in absent.items())


class Listener:
    """Receives the events of a run or a fit. The commands subclass it to print them.

    This base class prints nothing. It collects in `warnings` what may spoil a result, and ignores
    the other events.
    """

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def on_size(self, size: RunSize) -> None:
        """Receive the size of the run, before its cells are built."""

    def on_data(self, label: str, data: Dataset) -> None:
        """Receive a data set that has just been loaded, and keep its notices as warnings."""
        texts = (f"{label}: {notice}" for notice in data.notices)
        self.warnings += [text for text in texts if text not in self.warnings]

    def on_warning(self, text: str) -> None:
        """Keep a message about something that may spoil the result."""
        self.warnings.append(text)

    def on_absent(self, absent: Mapping[str, DataUnavailable]) -> None:
        """Warn of the unavailable data sets, given by label, when the others can still run."""
        self.on_warning(_explain_absence(absent))

    def on_finished(self, n_fitted: int, n_stored: int) -> None:
        """Receive how many trials were run and how many came from the store, once all are done."""

    def on_choice(self, label: str, n_rows: int) -> None:
        """Receive the label of the method that `fit` chose, before it is fitted on all `n_rows`."""


def write_report(results: RunData, folder: Path, painter: Child | None = None) -> Report:
    """Write a run's tables, figures and report.html into `folder`, and return tables and notices.

    `painter` is a process that draws the figures meanwhile. `papers/` is imported only for a run
    with OrNCP, whose trials have the column `eq5`, or with the papers' figures.
    """
    extras = Extras()
    if "eq5" in results.trials:
        from ornc_bench.papers.relaxation import make_relaxation_tables

        extras = replace(extras, tables=[make_relaxation_tables])
    if names := results.presentation.figures:
        from ornc_bench.papers.figures import draw_figure

        extras = replace(extras, figures=[partial(draw_figure, str(name)) for name in names])
    return render(results, extras, folder, painter)


def _find_figure_needs(names: Sequence[str]) -> tuple[dict[str, Recorder], bool]:
    """Return the recorders that the named figures need, and whether any shows the data's images."""
    if not names:
        return {}, False
    from ornc_bench.papers.figures import find_figure

    figures = {name: find_figure(str(name)) for name in names}
    recorders = {name: each.recorder for name, each in figures.items() if each.recorder}
    return recorders, any(each.shows_images for each in figures.values())


def make_results(contents: RunData) -> Results:
    """Wrap a run's data as `Results`, whose `save` also writes the report."""
    return Results(**vars(contents), _write_report=write_report)


def _check_encoders_are_used(plan: Sequence[PlannedCell]) -> None:
    """Raise `InputError` if an image or text encoder is set, and none of its data sets uses it.

    An unavailable data set might have used it, and so prevents the error.
    """
    for kind, hint in _ENCODER_HINTS.items():
        asking = [each.data for each in plan if getattr(each.cell.dataset.encoders, kind)]
        if asking and all(isinstance(d, Dataset) and kind not in d.encoders for d in asking):
            raise InputError(f"encoder.{kind} has nothing to embed in this run. {hint}")


def _check_plan(plan: Sequence[PlannedCell], metrics: Sequence[str], listener: Listener) -> None:
    """Raise `InputError` if the plan as a whole cannot run, and tell the listener of absent data.

    It cannot if no data set is available, which raises `NothingToRun`, if an encoder has nothing to
    embed, or if one of the `metrics` needs ordered labels that a data set lacks.
    """
    absent = {p.cell.dataset.label: p.data for p in plan if isinstance(p.data, DataUnavailable)}
    if not any(planned.jobs for planned in plan):
        raise NothingToRun(absent)
    _check_encoders_are_used(plan)
    for metric in (name for name in metrics if metric_of(plan[0].cell, name).needs_order):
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
    """Load the data and plan the trials, checking all that can be checked before any fit.

    `files` names what will be written to `spec.out`, which must be free to take them. `recorders`
    are added to those that the run's figures need. A problem raises `InputError`, and notices go to
    the listener.
    """
    shown = spec.presentation
    check_metric_names(shown.own_metrics)
    for metric in shown.metrics:
        metric_of(spec.cells[0], metric)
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


def run_plan(
    spec: RunSpec,
    plan: Sequence[PlannedCell],
    listener: Listener,
    on_outcome: OnOutcome = lambda job, outcome: None,
) -> Results:
    """Fit the planned trials that the store lacks, and return the results of all of them."""
    outcomes, n_fitted = run_jobs(spec, [planned.jobs for planned in plan], on_outcome)
    listener.on_finished(n_fitted, len(outcomes) - n_fitted)
    _, keep_images = _find_figure_needs(spec.presentation.figures)
    return make_results(collect(spec, plan, outcomes, keep_images=keep_images))


def with_proper_tuning_under_costs(spec: RunSpec) -> RunSpec:
    """Return the spec as `run` carries it out, which differs only if it has costs.

    With costs, the predicted classes come from the probabilities. So each cell that names no
    `tune_metric` is then tuned by a proper score of its probabilities.
    """
    if spec.cells[0].costs is None:
        return spec
    return replace(spec, cells=tuple(map(tune_for_probabilities, spec.cells)))


def execute(spec: RunSpec, listener: Listener) -> Results:
    """Plan a run, fit its trials and return the results, without writing the run folder."""
    if spec.mistakes:
        raise InputError("mistakes is a key of fit. A run keeps its answers in predictions.npz.")
    spec = with_proper_tuning_under_costs(spec)
    tables = list_expected_files(spec.cells, spec.presentation)
    return run_plan(
        spec, make_plan(spec, listener, [CONFIG, TRIALS, PREDICTIONS, *tables]), listener
    )
