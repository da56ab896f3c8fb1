"""Carry out a fit: compare the methods, fit the best on all rows, and assess it.

The `fit` command and `ornc_bench.fit` both call `execute_fit`, and follow its progress through a
`Listener`. The comparison is an ordinary run (`execution.py`). `models/` picks its winner and
builds the `Model`, which the caller then saves.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count

from tqdm import tqdm

from ornc_bench.common.errors import InputError
from ornc_bench.config.specs import RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.execution import Listener, make_plan, plan_notices, run_plan
from ornc_bench.models.building import Assessment, OnStep, build_model
from ornc_bench.models.comparing import as_comparison, check_can_be_built, importance_recorders
from ornc_bench.models.folder import cannot_save
from ornc_bench.models.held_out import pick_winner
from ornc_bench.models.model import Model
from ornc_bench.models.saving import HAS_RECIPE, PROBLEM, SAVING
from ornc_bench.report.mistakes_page import check_mistakes_folder, write_mistakes
from ornc_bench.report.model_page import model_page
from ornc_bench.runs.outcome import Outcome
from ornc_bench.runs.plan import Job, PlannedCell
from ornc_bench.runs.results.ownership import MODEL_FILES
from ornc_bench.runs.results.portable import portable_paths_of
from ornc_bench.runs.results.run_data import list_trial_warnings

_N_STEPS = 4  # the three of `build_model`, and drawing the report


@contextmanager
def _show_steps(total: int) -> Iterator[OnStep]:
    """Show a bar of `total` steps, and yield a function to call with each step's name as it begins.

    The bar shows no time remaining, since the steps differ too much in length.
    """
    layout = "{percentage:3.0f}%|{bar}| {n_fmt}/{total_fmt} [{elapsed}] {desc}"
    with tqdm(total=total, bar_format=layout) as bar:
        n_finished = count()

        def begin(step: str) -> None:
            bar.n = next(n_finished)
            bar.set_description_str(step)

        yield begin
        begin("Done")


def _check_can_be_saved(
    spec: RunSpec, plan: Sequence[PlannedCell], job: Job, outcome: Outcome
) -> None:
    """Raise InputError if this trial found that its model could be neither saved nor refitted."""
    found = outcome.figure_records
    if str(found.get(PROBLEM, "")) and not (spec.keep_data and found[HAS_RECIPE]):
        cell = next(each.cell for each in plan if each.jobs[0].key == job.key)
        way_out = " Or add keep_data=true, to have it fitted again whenever it is opened."
        raise InputError(
            cannot_save(cell.method, found[PROBLEM]) + way_out * bool(found[HAS_RECIPE])
        )


def execute_fit(spec: RunSpec, listener: Listener) -> tuple[Model, Assessment]:
    """Compare the cells under their protocol, and fit the best on all rows.

    It returns the model, with its HTML report, and the assessment that the report was made from.
    Warnings go to the listener. The model is not saved. But if it is to be, in `spec.out`, a method
    that cannot be saved is refused after its first trial. Any `spec.mistakes` are written.
    """
    spec = as_comparison(spec)
    if spec.mistakes:
        check_mistakes_folder(spec.mistakes, spec.out)
    recorders = importance_recorders(spec) | ({"saving": SAVING} if spec.out else {})
    plan = make_plan(spec, listener, MODEL_FILES, recorders)
    check_can_be_built(plan)
    results = run_plan(spec, plan, listener, partial(_check_can_be_saved, spec, plan))
    tested = pick_winner(results, plan)
    winner = plan[tested.cell]
    assert isinstance(winner.data, Dataset)
    listener.on_choice(winner.cell.label, len(winner.data.each_row_once().y))
    figure_warnings = list[str]()
    with _show_steps(_N_STEPS) as on_step:
        assessment = build_model(results, tested, winner, on_step)
        on_step("Drawing the report")
        report = model_page(
            assessment, plan_notices(plan, spec), portable_paths_of(spec), figure_warnings.append
        )
    if spec.mistakes:
        assert winner.as_loaded is not None
        write_mistakes(spec.mistakes, assessment, winner.as_loaded.each_row_once())
    for text in [*list_trial_warnings(results), *assessment.warnings, *figure_warnings[:1]]:
        listener.on_warning(text)
    return replace(assessment.model, report=report, keeps_table=spec.keep_data), assessment
