"""Load a run's data, check that every cell can run, and list its trials. Nothing is fitted here.

`execution.py` calls `plan_run` with the `RunSpec` that `config/` has read. Each cell gets a `Job`
for each split and repeat, with the key under which the trial is stored. `runner.py` then runs the
jobs, and `results/collecting.py` joins the plan with their outcomes.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product

import numpy as np

from ornc_bench.common.arrays import digest
from ornc_bench.common.errors import DataUnavailable, InputError
from ornc_bench.common.machine import machine_bytes, process_bytes_left
from ornc_bench.config.specs import Cell, RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.embedded import embed_table
from ornc_bench.data.hiding import with_rare_levels_hidden
from ornc_bench.data.load import load_dataset
from ornc_bench.learning.cell_learners import learner_for, metric_of
from ornc_bench.learning.learner import n_inner_folds, takes_raw_table
from ornc_bench.runs.handicaps import with_handicaps
from ornc_bench.runs.memory import trial_bytes
from ornc_bench.runs.outcome import PROBABILITIES
from ornc_bench.runs.own_files import OwnFiles
from ornc_bench.runs.packing import Packed, Packer
from ornc_bench.runs.splitters import Draw, Splitter, build_splitter, with_time_protocol
from ornc_bench.runs.trial import Recorder, Trial, run_trial


@dataclass(frozen=True)
class Job:
    """One planned trial, with all that is needed to run it or to find it in the store.

    Its outcome is stored under `key`. The arrays of each recorder, and the probabilities, are
    stored apart from it, under the key that `record_keys` has for that name. `number` counts the
    cell's splits from 0, and `repeat` the seeds of one split.
    """

    key: str
    fit_call: Packed  # a call that takes the trial and the data
    trial: Trial
    data: Dataset
    record_keys: Mapping[str, str]
    sent: Dataset  # what its worker gets: `data`, without the features if nothing needs them
    number: int
    repeat: int

    @property
    def split_key(self) -> str:
        """A hash of the data, the split and the seed, which different methods' trials share."""
        return digest(self.data.key, self.trial.split.checksum, str(self.trial.seed))


@dataclass(frozen=True)
class PlannedCell:
    """A cell with its data and one job per trial.

    If the data set is unavailable, `data` is the reason and there are no jobs. `warning` tells of a
    rare class, and is added to the warnings of each finished trial. `as_loaded` is kept only for a
    page of mistakes: the same rows with their sheet, their photos and the names of rare levels.
    """

    cell: Cell
    splitter: Splitter
    data: Dataset | DataUnavailable
    jobs: list[Job] = field(default_factory=list)
    warning: str = ""
    as_loaded: Dataset | None = None


def _ignores_features(cell: Cell) -> bool:
    """Say whether the cell's method never looks at X, as a constant answer does."""
    return getattr(cell.recipe.pipeline[0], "ignores_features", False)


def _check_gallery(cell: Cell, *, probabilities: bool) -> None:
    """Raise `InputError` unless the cell can run on splits that have a gallery.

    Its method must be able to enroll new people, and the run must not ask for `probabilities`.
    """
    if not hasattr(cell.recipe.pipeline[-1], "enroll"):
        raise InputError(f"A gallery needs a method that can enroll people, unlike {cell.method}.")
    if probabilities:
        raise InputError("A gallery's people are not in training, so they have no probabilities.")


def _rare_class_warning(cell: Cell, jobs: Sequence[Job]) -> str:
    """Return a warning if some trial has too few training rows of a class, and otherwise "".

    A tuned method needs a row for each inner fold, and any other needs one. Gallery splits are
    exempt, and so is a class that has no rows in the whole data set.
    """
    data, first = jobs[0].data, jobs[0].trial.split
    if first.gallery is not None:
        return ""
    labels = (job.data.y[job.trial.split.train] for job in jobs)
    counts = np.min([np.bincount(each, minlength=len(data.classes)) for each in labels], axis=0)
    counts[np.bincount(data.y, minlength=len(counts)) == 0] = len(data.y)  # a gap in the scale
    needed = n_inner_folds(cell.protocol.cv, len(first.train)) if cell.recipe.axes else 1
    if counts.min() >= needed:
        return ""
    rare = f"The class {data.classes[counts.argmin()]} is rare: some trial trains on"
    if not counts.min():
        return f"{rare} none of its rows, and so never predicts it."
    return f"{rare} {counts.min()} of its rows, too few for {needed} inner folds."


def check_memory(cell: Cell, data: Dataset, n_train: int, at_once: int) -> None:
    """Raise `InputError`, with advice, if the cell's trials would not fit in memory.

    One trial on `n_train` rows must fit within this process's limits, and `at_once` of them within
    the machine's memory.
    """
    needed, advice = trial_bytes(cell.recipe.pipeline, data, n_train)
    available = machine_bytes()
    if needed > (cap := process_bytes_left()):
        limit = f"and this process's limit leaves {cap / 1e9:.1f} GB"
    elif needed * at_once > available:
        limit = f"with {at_once} at once, and there are {available / 1e9:.1f} GB"
        advice = (
            f"set jobs={int(available // needed)}, or {advice}" if needed < available else advice
        )
    else:
        return
    raise InputError(
        f"{cell.method} on {cell.dataset.label} needs about {needed / 1e9:.1f} GB of memory "
        f"per trial, {limit}: {advice}."
    )


class _Planner:
    """Plans the cells of one run, loading each data set and drawing each protocol's splits once."""

    def __init__(
        self,
        spec: RunSpec,
        recorders: Mapping[str, Recorder],
        on_data: Callable[[str, Dataset], None],
    ) -> None:
        self._spec, self._recorders, self._on_data = spec, recorders, on_data
        shown = spec.presentation
        metrics = (metric_of(spec.cells[0], name) for name in (*shown.metrics, *shown.own_metrics))
        self._probabilities = spec.probabilities or any(m.needs_probabilities for m in metrics)
        self._packer, self._own_files = Packer(), OwnFiles(spec)
        self._recorder_keys = {name: self._packer.pack(r).key for name, r in recorders.items()}
        self._loaded: dict[str, Dataset | DataUnavailable] = {}
        self._prepared: dict[str, Dataset] = {}
        self._draws: dict[str, list[Draw]] = {}

    def plan(self, cell: Cell) -> PlannedCell:
        """Load the cell's data, check that the cell can run, and return it with its jobs.

        An unavailable data set gives no jobs, and any other obstacle raises `InputError`. If the
        audit found a column of times, the returned cell may have ``protocol=time`` in place of the
        default.
        """
        splitter, loaded = build_splitter(cell.protocol), self._load(cell)
        if not isinstance(loaded, Dataset):
            return PlannedCell(cell, splitter, loaded)
        if problem := learner_for(cell).problem_with(loaded):
            raise InputError(f"{cell.method} cannot run on {cell.dataset.label}: {problem}")
        if cell.costs is not None:
            cell.costs.check(loaded.classes, ordered=loaded.ordered)
        has_images = loaded.schema is not None and loaded.schema.features("image")
        pixels = self._choose_pixels(cell) if has_images else None
        if (source := repr((cell.dataset, cell.seed, pixels))) not in self._prepared:
            self._prepared[source] = self._prepare(cell, loaded, pixels)  # it may take long
        data = self._prepared[source]
        if data.found_time:
            cell = with_time_protocol(cell)
            splitter = build_splitter(cell.protocol)
        if (setting := repr((source, cell.protocol))) not in self._draws:
            self._draws[setting] = self._draw(cell, splitter, data)
        draws = self._draws[setting]
        if draws[0].split.gallery is not None:
            _check_gallery(cell, probabilities=self._probabilities)
        if self._spec.scheduler is None:
            n_train = max(len(draw.split.train) for draw in draws)
            check_memory(
                cell,
                draws[0].data,
                n_train,
                min(self._spec.jobs, len(draws) * cell.protocol.repeats),
            )
        jobs = self._jobs(cell, draws)
        warning = _rare_class_warning(cell, jobs)
        as_loaded = loaded if self._spec.mistakes else None
        return PlannedCell(cell, splitter, data, jobs, warning, as_loaded)

    def _load(self, cell: Cell) -> Dataset | DataUnavailable:
        """Return the cell's data set as its loader gives it, or the reason that there is none."""
        if (source := repr((cell.dataset, cell.seed))) not in self._loaded:
            try:
                data = load_dataset(cell.dataset, self._spec.places, cell.seed)
                self._loaded[source] = data if self._spec.mistakes else replace(data, sheet=None)
            except DataUnavailable as reason:
                self._loaded[source] = reason
        return self._loaded[source]

    def _choose_pixels(self, cell: Cell) -> int | None:
        """Return the side of the images that the cell's data get, or None for embeddings.

        In a run, a method that looks at no feature shares another's pixels, and needs no encoder.
        """
        shares = _ignores_features(cell) and not self._spec.makes_model
        deciding = self._spec.cells if shares else [cell]
        return next(filter(None, (each.recipe.image_pixels for each in deciding)), None)

    def _prepare(self, cell: Cell, loaded: Dataset, pixels: int | None) -> Dataset:
        """Embed the data or scale its images to `pixels`. For a model, also hide rare levels."""
        data = replace(loaded, sheet=None, sheet_rows=None)
        data = embed_table(data, cell.dataset.encoders, self._spec.places.cache_dir, pixels)
        self._on_data(cell.dataset.label, data)
        if not self._spec.makes_model:
            return data
        is_raw = any(takes_raw_table(each.recipe) for each in self._spec.cells)
        return with_rare_levels_hidden(data, goes_to_user_code=is_raw)

    def _draw(self, cell: Cell, splitter: Splitter, data: Dataset) -> list[Draw]:
        """Draw and check the cell's splits, and name the data set in any error."""
        splits_file = self._spec.places.data_dir / "splits" / f"{cell.dataset.name}.txt"
        try:
            return splitter.checked_draws(data, cell.seed, splits_file)
        except InputError as error:
            raise InputError(f"{cell.dataset.label}: {error}") from None

    def _jobs(self, cell: Cell, draws: Sequence[Draw]) -> list[Job]:
        """Make a job for each draw and repeat, with its own seed and the recorders that apply.

        A job's key covers the learner with its code, the data, the split, the seed and the user's
        files. It raises `InputError` if the learner cannot be pickled.
        """
        try:
            fit_call = self._packer.pack(partial(run_trial, learner_for(cell)))
        except Exception as error:  # pickling runs the user's code
            raise InputError(f"{cell.method} cannot be sent to a worker process: {error}") from None
        steps, jobs = [step for _, step in cell.recipe.pipeline.steps], list[Job]()
        files = self._own_files.checksums(cell, fit_call.code)
        for number, repeat in product(range(len(draws)), range(cell.protocol.repeats)):
            data, split = draws[number]
            seeds = np.random.SeedSequence([cell.seed, number, 2]).generate_state(repeat + 1)
            split = with_handicaps(split, data, cell.protocol, seed := int(seeds[repeat]))
            key = digest(fit_call.key, data.key, split.checksum, str(seed), *files)
            recorders = {
                name: recorder
                for name, recorder in self._recorders.items()
                if (recorder.every_trial or not jobs) and recorder.applies(steps, data, split)
            }
            record_keys = {name: digest(key, self._recorder_keys[name]) for name in recorders}
            if self._probabilities:
                record_keys[PROBABILITIES] = digest(key, PROBABILITIES)
            trial = Trial(split, seed, recorders, self._probabilities)
            sent = data.without_features if _ignores_features(cell) and not recorders else data
            jobs.append(Job(key, fit_call, trial, data, record_keys, sent, number, repeat))
        return jobs


def plan_run(
    spec: RunSpec,
    recorders: Mapping[str, Recorder],
    on_data: Callable[[str, Dataset], None] = lambda label, data: None,
) -> list[PlannedCell]:
    """Load the data, and return each cell with its jobs, in the order of `spec.cells`.

    `recorders`, by name, are given to the trials that they apply to. `on_data` is called with the
    label and the data once for each data set that is loaded. It raises `InputError` for a cell that
    cannot run.
    """
    planner = _Planner(spec, recorders, on_data)
    return [planner.plan(cell) for cell in spec.cells]
