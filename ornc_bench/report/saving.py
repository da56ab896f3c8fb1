"""Write a run's raw results: trials.csv, the predictions, the records and config.yaml."""

import platform
import shlex
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import yaml

from ornc_bench import __version__
from ornc_bench.arrays import Array
from ornc_bench.data.dataset import Dataset
from ornc_bench.evaluation.fingerprint import library_versions, trial_code_fingerprint
from ornc_bench.evaluation.metrics import METRICS
from ornc_bench.evaluation.outcome import Failure
from ornc_bench.evaluation.plan import PlannedCell
from ornc_bench.evaluation.runner import Results
from ornc_bench.report.folder import PREDICTIONS, PRIVATE, RECORDS, RUN_FORMAT
from ornc_bench.report.text import write_csv
from ornc_bench.specs import Cell, RunSpec

_FIRST_COLUMNS = [
    *("dataset", "method", "kernel", "variant", "train_size", "test_set", "trial"),
    *("n_train", "n_test", "status", "mae", "error_rate", "fit_seconds"),
]
_LAST_COLUMNS = ["warning", "table", "label", "condition", "dataset_label", "cell", "id"]
_SAMPLES_A_CLASS = 10


def cell_config(cell: Cell, data: object = None) -> dict[str, Any]:
    config = {
        "dataset": {
            "name": cell.dataset.name,
            "loader": cell.dataset.loader,
            **cell.dataset.options,
        },
        "protocol": asdict(cell.protocol),
        **cell.model.recipe,
        "seed": cell.seed,
        "task": cell.model.task,
        "baseline": cell.model.baseline,
        "thresholds": next(
            (v for k, v in cell.model.pipeline.get_params().items() if k.endswith("__thresholds")),
            None,
        ),
    }
    if isinstance(data, Dataset):
        config["data"] = {
            "sha256": data.checksum,
            "independent_trials": data.redraw is not None and cell.protocol.kind != "kfold",
            "understood": [*data.describe(), *data.notices],
        }
    return config


def _write_config(spec: RunSpec, plan: Sequence[PlannedCell], path: Path) -> None:
    # Equal parts become one object, which YAML then writes once and refers to.
    seen: dict[str, Any] = {}
    cells = [
        {k: seen.setdefault(repr(v), v) for k, v in cell_config(p.cell, p.data).items()}
        for p in plan
    ]
    config = {
        "format": RUN_FORMAT,
        "ornc_bench": __version__,
        "command": shlex.join(["ornc-bench", *spec.command]),
        "versions": {"python": platform.python_version(), **library_versions()},
        "code": trial_code_fingerprint(),
        "presentation": asdict(spec.presentation),
        "cells": cells,
    }
    text = yaml.safe_dump(config, sort_keys=False, allow_unicode=True, default_flow_style=None)
    path.write_text(text, encoding="utf-8")


def _save_arrays(path: Path, arrays: Iterable[tuple[str, Array]]) -> None:
    """As `np.savez_compressed`, but one array at a time, and at the fastest level."""
    arrays = iter(arrays)
    if (first := next(arrays, None)) is None:
        return
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, array in chain([first], arrays):
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)


class _Scored(NamedTuple):
    """A finished trial on one test set."""

    data: Dataset
    rows: Array
    predicted: Array
    records: Mapping[str, Array]


def _cell_columns(planned: PlannedCell) -> dict[str, Any]:
    cell = planned.cell
    brings_its_split = planned.jobs and planned.jobs[0].trial.split.test_sets
    size = None if brings_its_split else cell.protocol.train_size
    names = ("method", "kernel", "variant", "table", "label", "condition")
    return {
        **{name: getattr(cell, name) for name in names},
        "dataset": cell.dataset.name,
        "dataset_label": cell.dataset.label,
        "train_size": size,
    }


def _trial_columns(
    planned: PlannedCell, results: Results
) -> Iterator[tuple[dict[str, Any], _Scored | None]]:
    if not planned.jobs:
        for trial in range(planned.cell.protocol.trials or 1):
            yield {"trial": trial, "status": "unavailable", "warning": "No data."}, None
    for trial, job in enumerate(planned.jobs):
        result, split = results[job.key], job.trial.split
        for test_set, rows in (split.test_sets or {"": split.test}).items():
            row: dict[str, Any] = {"trial": trial, "test_set": test_set}
            row |= {"n_train": len(split.train), "n_test": len(rows)}
            if isinstance(result, Failure):
                yield {**row, "status": "failed", "warning": result.reason}, None
                continue
            predicted = result.predicted[np.searchsorted(split.test, rows)]
            for name in ["error_rate"] if job.data.unordered else ["mae", "error_rate"]:
                row[name] = METRICS[name].score(job.data.y[rows], predicted)
            warning = " ".join(filter(None, [planned.warning, *result.warnings]))
            row |= {**result.columns, "status": "ok", "warning": warning}
            yield row, _Scored(job.data, rows, predicted, result.records)


def _predictions(scored: Mapping[int, _Scored]) -> Iterator[tuple[str, Array]]:
    for trial_id, (data, rows, predicted, _) in scored.items():
        classes = data.classes
        if classes.dtype.kind == "i" and np.abs(classes).max() < 2**14:
            classes = classes.astype(np.int16)
        yield f"{trial_id}/rows", rows.astype(np.int32)
        yield f"{trial_id}/true", classes[data.y[rows]]
        yield f"{trial_id}/predicted", classes[predicted]
        yield f"{trial_id}/classes", classes


def _records(scored: Mapping[int, _Scored]) -> Iterator[tuple[str, Array]]:
    for trial_id, trial in scored.items():
        yield from ((f"{trial_id}/{name}", array) for name, array in trial.records.items())


def _samples(plan: Sequence[PlannedCell]) -> Iterator[tuple[str, Array]]:
    """Images with their rows and labels: all faces of people, and a few of each ordered class."""
    for name, data in {planned.cell.dataset.name: planned.data for planned in plan}.items():
        if isinstance(data, Dataset) and data.images is not None:
            limit = None if data.unordered else _SAMPLES_A_CLASS
            rows = np.concatenate(
                [np.flatnonzero(data.y == k)[:limit] for k in range(len(data.classes))]
            )
            yield f"{name}/rows", rows
            yield f"{name}/labels", data.classes[data.y[rows]]
            yield f"{name}/images", np.rint(255 * data.images[rows].clip(0, 1)).astype(np.uint8)


def save_run(spec: RunSpec, plan: Sequence[PlannedCell], results: Results, folder: Path) -> None:
    rows: list[dict[str, Any]] = []
    scored = {}
    for number, planned in enumerate(plan):
        for columns, finished in _trial_columns(planned, results):
            if finished:
                scored[len(rows)] = finished
            rows.append({**_cell_columns(planned), **columns, "cell": number, "id": len(rows)})
    trials = pd.DataFrame(rows, dtype=object)
    middle = sorted(set(trials.columns) - {*_FIRST_COLUMNS, *_LAST_COLUMNS})
    trials = trials.reindex(columns=[*_FIRST_COLUMNS, *middle, *_LAST_COLUMNS])
    write_csv(trials, folder / "trials.csv")
    _write_config(spec, plan, folder / "config.yaml")
    _save_arrays(folder / PREDICTIONS, _predictions(scored))
    _save_arrays(folder / RECORDS, _records(scored))
    if {"samples", "corrected"} & {*spec.presentation.figures}:
        _save_arrays(folder / PRIVATE / "samples.npz", _samples(plan))
