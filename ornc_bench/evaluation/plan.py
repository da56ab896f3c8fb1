"""Load the data, check that every cell can run, and list the trials. Nothing is fitted here."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ornc_bench.data.dataset import Dataset, Split, digest
from ornc_bench.data.load import load_dataset
from ornc_bench.errors import DataUnavailable, InputError
from ornc_bench.evaluation.fingerprint import code_fingerprint
from ornc_bench.evaluation.memory import machine_bytes, trial_bytes
from ornc_bench.evaluation.records import RECORDERS
from ornc_bench.evaluation.search import n_inner_folds
from ornc_bench.evaluation.splits import make_trials
from ornc_bench.evaluation.trial import Trial
from ornc_bench.specs import Cell, RunSpec


@dataclass(frozen=True)
class Job:
    key: str
    trial: Trial
    data: Dataset


@dataclass(frozen=True)
class PlannedCell:
    """A cell with its data and one job a trial, or with the reason why it has none."""

    cell: Cell
    data: Dataset | DataUnavailable
    jobs: list[Job] = field(default_factory=list)
    warning: str = ""


def _check_suits(cell: Cell, data: Dataset) -> None:
    if data.unordered and cell.model.task == "ordinal":
        raise InputError(f"{cell.method} cannot run on {cell.dataset.label}: {data.unordered}")
    if cell.protocol.kind == "gallery" and not hasattr(cell.model.pipeline[-1], "enroll"):
        raise InputError(
            f"protocol=gallery needs a method that can enroll people, unlike {cell.method}."
        )


def _rare_class_warning(cell: Cell, data: Dataset, splits: list[Split]) -> str:
    if cell.protocol.kind == "gallery":
        return ""
    counts = np.min(
        [np.bincount(data.y[s.train], minlength=len(data.classes)) for s in splits], axis=0
    )
    needed = n_inner_folds(cell.protocol, len(splits[0].train)) if cell.model.axes else 1
    if counts.min() >= needed:
        return ""
    rare = f"The class {data.classes[counts.argmin()]} is rare: some trial trains on"
    if not counts.min():
        return f"{rare} none of its rows, and so never predicts it."
    return f"{rare} {counts.min()} of its rows, too few for {needed} inner folds."


def _jobs(cell: Cell, trials: list[tuple[Dataset, Split]], figures: tuple[str, ...]) -> list[Job]:
    model, protocol = cell.model, cell.protocol
    recipe = {group: {**part, "label": None} for group, part in model.recipe.items()}
    tuning = [[axis.name for axis in model.axes], protocol.cv, protocol.search, protocol.by_person]
    setup = digest(json.dumps([recipe, tuning], sort_keys=True), code_fingerprint(model.pipeline))
    jobs = []
    for number, (data, split) in enumerate(trials):
        seed = int(np.random.SeedSequence([cell.seed, number, 2]).generate_state(1)[0])
        # Only the convergence curves are averaged; the other figures show the first trial.
        recorders = tuple(
            f for f in figures if f in RECORDERS and (f == "convergence" or not number)
        )
        key = digest(setup, data.checksum, split.checksum, str((seed, recorders)))
        jobs.append(Job(key, Trial(model, protocol, split, seed, recorders), data))
    return jobs


def _check_memory(cell: Cell, jobs: list[Job], workers: int) -> None:
    needed, advice = trial_bytes(cell.model, jobs[0].data, len(jobs[0].trial.split.train))
    available, at_once = machine_bytes(), min(workers, len(jobs))
    if needed * at_once > available:
        advice = (
            f"set jobs={int(available // needed)}, or {advice}" if needed < available else advice
        )
        raise InputError(
            f"{cell.method} on {cell.dataset.label} needs about {needed / 1e9:.1f} GB of memory "
            f"a trial, with {at_once} at once, and there are {available / 1e9:.1f} GB: {advice}."
        )


def plan_run(spec: RunSpec, announce: Callable[[Cell, Dataset], None]) -> list[PlannedCell]:
    """`announce` hears of each data set once, as soon as it is loaded."""
    loaded: dict[str, Dataset | DataUnavailable] = {}
    splits: dict[str, list[tuple[Dataset, Split]]] = {}
    plan = []
    for cell in spec.cells:
        source = repr((cell.dataset, cell.seed))
        if is_new := source not in loaded:
            try:
                loaded[source] = load_dataset(cell.dataset, spec.places, cell.seed)
            except DataUnavailable as reason:
                loaded[source] = reason
        data = loaded[source]
        if not isinstance(data, Dataset):
            plan.append(PlannedCell(cell, data))
            continue
        _check_suits(cell, data)
        if is_new:
            announce(cell, data)
        setting = repr((source, cell.protocol))
        if setting not in splits:
            splits_file = spec.places.data_dir / "splits" / f"{cell.dataset.name}.txt"
            try:
                splits[setting] = make_trials(data, cell.protocol, cell.seed, splits_file)
            except InputError as error:
                raise InputError(f"{cell.dataset.label}: {error}") from None
        jobs = _jobs(cell, splits[setting], spec.presentation.figures)
        if spec.scheduler is None:
            _check_memory(cell, jobs, spec.jobs)
        warning = _rare_class_warning(cell, jobs[0].data, [job.trial.split for job in jobs])
        plan.append(PlannedCell(cell, data, jobs, warning))
    return plan
