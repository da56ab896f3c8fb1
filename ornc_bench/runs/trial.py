"""Carry out one trial: tune and fit on a split's training rows, and predict its test rows.

`plan.py` packs a call of `run_trial` for each cell, and a worker runs it. This module reads and
writes no file, and scores nothing: `results/collecting.py` does that from the predictions.
"""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import HasDiagnostics
from ornc_bench.common.errors import ZeroWeightsWarning, one_line
from ornc_bench.common.reuse import charged_seconds
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.learner import Learner
from ornc_bench.runs.outcome import PROBABILITIES, Outcome


@dataclass(frozen=True)
class Recorder:
    """A hook that takes arrays from a trial's fitted model, so that a redrawn figure needs no fit.

    `applies` tells beforehand whether a trial has anything to record, and `record` returns the
    arrays by name.
    """

    applies: Callable[[Sequence[Any], Dataset, Split], bool]  # to these unfitted steps
    record: Callable[[TableClassifier, Dataset, Split], Mapping[str, Array]]
    every_trial: bool = False  # or only a cell's first


@dataclass(frozen=True)
class Trial:
    """The settings of one trial: its split, its seed, and what to return besides predictions."""

    split: Split
    seed: int
    recorders: Mapping[str, Recorder] = field(default_factory=dict)
    probabilities: bool = False


def _predict(model: TableClassifier, data: Dataset, split: Split) -> Array:
    """Return the test rows' predicted class codes, after enrolling any gallery in the model."""
    if split.gallery is not None:
        faces = model.input_of(len(model.steps_) - 1, data.rows(split.gallery))
        model.pipeline_[-1].enroll(faces, data.y[split.gallery])
    return model.forecaster_.predict(data.rows(split.test))


def _diagnostics(model: TableClassifier) -> dict[str, Any]:
    """Return the columns for trials.csv that the fitted steps report, with any duality gap."""
    found: dict[str, Any] = {}
    for step in model.steps_:
        if isinstance(step, HasDiagnostics):
            found |= step.diagnostics()
        if hasattr(step, "duality_gap_"):
            found["duality_gap"] = float(f"{step.duality_gap_:.2g}")
    return found


def run_trial(learner: Learner, trial: Trial, data: Dataset) -> Outcome:
    """Tune and fit the learner on the trial's training rows, and predict its test rows.

    If the trial wants probabilities and the method has none of its own, it is calibrated, which
    does not count in `fit_seconds`. Warnings are collected in the outcome, but a
    `ZeroWeightsWarning` is raised. Records are named ``RECORDER/ARRAY``.
    """
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.simplefilter("error", ZeroWeightsWarning)
        start = charged_seconds()
        model = TableClassifier().fit_pipeline(learner, data.training_rows(trial.split), trial.seed)
        seconds = charged_seconds() - start
        records = {}
        if trial.probabilities:
            if not model.forecaster_.has_own_probabilities:
                model.fit_probabilities(
                    learner, data.training_rows(trial.split), trial.seed, roughly=True
                )
            predicted, probabilities = model.forecaster_.predict_both(data.rows(trial.split.test))
            records[f"{PROBABILITIES}/test"] = probabilities.astype(np.float32)
        else:
            predicted = _predict(model, data, trial.split)
    for name, recorder in trial.recorders.items():
        parts = recorder.record(model, data, trial.split)
        records |= {f"{name}/{part}": array for part, array in parts.items()}
    tuning = model.tuning_
    searching = 0 if tuning.refit_seconds is None else seconds - tuning.refit_seconds
    return Outcome(
        predicted=predicted.astype(np.min_scalar_type(len(data.classes))),
        columns={
            "fit_seconds": round(seconds, 4),
            "tune_seconds": round(searching, 4),
            **tuning.chosen,
            **({"on_edge": " ".join(tuning.on_edge)} if tuning.candidates else {}),
            **_diagnostics(model),
        },
        warnings=tuple(dict.fromkeys(one_line(each.message) for each in caught)),
        records=records,
        search=tuning.candidates,
    )
