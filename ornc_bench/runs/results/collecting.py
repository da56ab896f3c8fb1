"""Score a run's outcomes, and gather them with a summary of each cell into a `RunData`.

`execution.py` calls `collect` once `runner.py` has finished the trials. The result holds plain data
only, with no estimator and with portable paths, ready for the run folder and the report.
"""

import platform
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench import __version__
from ornc_bench.common.arrays import Array, digest, rows_or_none
from ornc_bench.common.layout import PortablePaths
from ornc_bench.config.overrides import spell_command
from ornc_bench.config.specs import LIVE, RunSpec
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.cell_learners import metric_of
from ornc_bench.runs.outcome import Failure, Outcome
from ornc_bench.runs.plan import PlannedCell
from ornc_bench.runs.results.csv_text import arrange_search, arrange_trials
from ornc_bench.runs.results.portable import (
    portable_paths_of,
    remember_command,
    respell_cell,
    respell_frame,
)
from ornc_bench.runs.results.run_data import (
    NAME_COLUMNS,
    CellSummary,
    DataSummary,
    Predictions,
    Provenance,
    RunData,
    extract_settings,
)
from ornc_bench.runs.runner import Outcomes

_IMAGES_PER_CLASS = 10  # kept for figures, if the classes are ordered


def _fingerprint_own_code(planned: PlannedCell, outcomes: Outcomes) -> dict[str, str]:
    """Return what identifies the user's code in a cell, for `CellSummary.own_code`.

    It maps each of the user's modules, and the name of each file that the trials read, to a
    checksum. It maps each package that the method adds to its version. A cell with no jobs has no
    entries.
    """
    if not planned.jobs:
        return {}
    code, found = planned.jobs[0].fit_call.code, defaultdict(set)
    for name, source in code.users_sources.items():
        found[name].add(digest(source.replace(b"\r\n", b"\n")))
    for outcome in (outcomes.get(job.key) for job in planned.jobs):
        for path, checksum in outcome.inputs.items() if isinstance(outcome, Outcome) else ():
            found[Path(path).name].add(checksum)  # the other run may lie in another folder
    checksums = {name: digest(*sorted(each))[:16] for name, each in sorted(found.items())}
    return checksums | code.added_versions


def summarise_cell(planned: PlannedCell, outcomes: Outcomes) -> CellSummary:
    """Describe a planned cell as plain data, as the run folder stores it.

    The outcomes only tell which files its trials read. Paths are left as they are.
    """
    cell, data, trial_name = planned.cell, None, planned.splitter.trial_name
    if isinstance(planned.data, Dataset):
        if planned.data.groups is not None or cell.protocol.options.get("by_person"):
            trial_name = planned.splitter.grouped_trial_name or trial_name
        draws = {job.data.checksum for job in planned.jobs}
        independent = planned.data.redraw is not None and len(draws) == planned.jobs[-1].number + 1
        understood = (*planned.data.describe(), *planned.data.notices)
        has_pixels = bool(planned.data.schema and planned.data.schema.pixels)
        data = DataSummary(
            planned.data.checksum, independent, understood, planned.data.photos_checksum, has_pixels
        )
    brings_its_split = planned.jobs and planned.jobs[0].trial.split.test_sets
    parameters = cell.recipe.pipeline.get_params()
    rules = (value for key, value in parameters.items() if key.endswith("__thresholds"))
    is_tuned = any(axis.parameter.endswith("__thresholds") for axis in cell.recipe.axes)
    rule = "chosen by cross-validation" if is_tuned else next(rules, None)
    return CellSummary(
        dataset=cell.dataset.name,
        dataset_label=cell.dataset.label,
        method=cell.method,
        label=cell.label,
        kernel=cell.kernel,
        variant=cell.variant,
        train_size=None if brings_its_split else cell.protocol.options.get("train_size"),
        condition=cell.condition,
        table=cell.table,
        config=extract_settings(cell.config),
        task=cell.recipe.task,
        baseline=cell.recipe.baseline,
        takes_kernel=cell.takes_kernel,
        thresholds=rule if isinstance(rule, str) else None,
        trial_name=trial_name,
        size_is_per_class=planned.splitter.size_is_per_class,
        learner_key=planned.jobs[0].fit_call.key[:16] if planned.jobs else "",
        data=data,
        own_code=_fingerprint_own_code(planned, outcomes),
        brought=[
            key
            for key, source in cell.sources.items()
            if source.startswith("dataset/") and not key.startswith(("dataset.", "protocol."))
        ],
    )


def _score_trials(
    planned: PlannedCell, outcomes: Outcomes, metrics: Sequence[str]
) -> Iterator[tuple[dict[str, Any], tuple[Outcome, Predictions] | None]]:
    """Score a cell's trials, and yield a pair for each trial and test set.

    The first part is its row of trials.csv, without the cell's names. The second is its outcome and
    its predictions of that test set, or None if it failed or had no data. The scores are the MAE,
    the error rate, `metrics` and any cost, as far as they apply. With costs and probabilities, the
    predicted class is the one with the lowest expected cost.
    """
    if not planned.jobs:
        for trial in range(planned.cell.protocol.options.get("trials") or 1):
            yield {"trial": trial, "status": "unavailable", "warning": "No data."}, None
    costs = planned.cell.costs
    for job in planned.jobs:
        outcome, split, data = outcomes[job.key], job.trial.split, job.data
        for test_set, rows in (split.test_sets or {"": split.test}).items():
            row: dict[str, Any] = {"trial": job.number, "repeat": job.repeat, "test_set": test_set}
            row |= {"n_train": len(split.train), "n_test": len(rows)}
            if isinstance(outcome, Failure):
                yield {**row, "status": "failed", "warning": outcome.reason}, None
                continue
            places = np.searchsorted(split.test, rows) if test_set else np.arange(len(rows))
            probabilities = rows_or_none(outcome.probabilities, places)
            predicted = outcome.predicted[places]
            if costs is not None and probabilities is not None:
                predicted = costs.decide(probabilities).astype(predicted.dtype)
            answers = Predictions(
                data.in_source(rows),
                data.classes,
                data.y[rows].astype(np.min_scalar_type(len(data.classes))),
                predicted,
                probabilities,
                rows_or_none(data.weights, rows),
            )
            for name in ["mae", "error_rate", *metrics, *(["cost"] if costs else [])]:
                metric = metric_of(planned.cell, name)
                if metric.function and (data.ordered or not metric.needs_order):
                    row[name] = answers.score(metric)
            warning = " ".join(filter(None, [planned.warning, *outcome.warnings]))
            yield {**outcome.columns, **row, "status": "ok", "warning": warning}, (outcome, answers)


def _sample_images(data: Dataset, images: Array) -> dict[str, Array]:
    """Return images for figures under the keys "rows", "labels" and "images", with 8-bit pixels.

    Ordered classes give their first `_IMAGES_PER_CLASS` each. Unordered ones, such as people, give
    all.
    """
    limit = _IMAGES_PER_CLASS if data.ordered else None
    rows = np.concatenate([np.flatnonzero(data.y == k)[:limit] for k in range(len(data.classes))])
    pixels = np.rint(255 * images[rows].clip(0, 1)).astype(np.uint8)
    return {"rows": rows, "labels": data.classes[data.y[rows]], "images": pixels}


def _spell_command(spec: RunSpec, words: Sequence[str]) -> str:
    """Return the command line that repeats the run with these words.

    If the run got a DataFrame or an estimator object, which only Python can give, it returns the
    Python call, with "..." in their place.
    """
    live = dict.fromkeys(cell.method for cell in spec.cells if LIVE in cell.config["method"])
    objects = ["data=..."] if any(cell.dataset.frame is not None for cell in spec.cells) else []
    if live:
        objects.append(f"estimators={{{', '.join(f'{name!r}: ...' for name in live)}}}")
    return spell_command("fit" if spec.makes_model else "run", words, objects)


def _record_provenance(
    spec: RunSpec, plan: Sequence[PlannedCell], layout: PortablePaths
) -> Provenance:
    """Return a run's release, command with portable paths, versions and code checksum."""
    codes = [planned.jobs[0].fit_call.code for planned in plan if planned.jobs]
    versions = dict(sorted(pair for code in codes for pair in code.versions.items()))
    return Provenance(
        release=__version__,
        command=_spell_command(spec, layout.respell_all(spec.command)),
        versions={"python": platform.python_version(), **versions},
        code=digest(*sorted({code.checksum for code in codes})),
    )


def collect(
    spec: RunSpec, plan: Sequence[PlannedCell], outcomes: Outcomes, *, keep_images: bool
) -> RunData:
    """Score the outcomes of a plan's trials, and return all that the run found.

    `keep_images` also keeps sample images of the data sets, for figures that show them. Absolute
    paths are made portable, and the command with the real ones is noted in the user's cache.
    """
    layout = portable_paths_of(spec)
    metrics = [*spec.presentation.metrics, *spec.presentation.own_metrics]
    cells = tuple(respell_cell(summarise_cell(planned, outcomes), layout) for planned in plan)
    rows: list[dict[str, Any]] = []
    candidates, predictions, records = [], {}, {}
    images: dict[str, dict[str, Array]] = {}
    for number, (cell, planned) in enumerate(zip(cells, plan, strict=True)):
        names = {name: getattr(cell, name) for name in (*NAME_COLUMNS, "train_size")}
        for columns, finished in _score_trials(planned, outcomes, metrics):
            trial_id = len(rows)
            rows.append({**columns, **names, "cell": number, "id": trial_id})
            if finished:
                outcome, predictions[trial_id] = finished
                candidates += [{"id": trial_id, **each} for each in outcome.search]
                if outcome.figure_records:
                    records[trial_id] = outcome.figure_records
        data = planned.data
        if keep_images and isinstance(data, Dataset) and data.images is not None:
            images[cell.dataset] = images.get(cell.dataset) or _sample_images(data, data.images)
    trials, search = (
        respell_frame(pd.DataFrame(each, dtype=object), layout) for each in (rows, candidates)
    )
    contents = RunData(
        cells=cells,
        trials=arrange_trials(trials, metrics),
        search=arrange_search(search),
        predictions=predictions,
        records=records,
        images=images,
        presentation=spec.presentation,
        provenance=_record_provenance(spec, plan, layout),
    )
    remember_command(contents, _spell_command(spec, spec.command))
    return contents
