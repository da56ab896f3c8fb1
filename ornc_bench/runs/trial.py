"""One trial: tune, fit and predict. It reads and writes no file."""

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
    """Keeps arrays of a fitted model for a figure, so that drawing it again needs no fit."""

    applies: Callable[[Sequence[Any], Dataset, Split], bool]  # to these unfitted steps
    record: Callable[[TableClassifier, Dataset, Split], Mapping[str, Array]]
    every_trial: bool = False  # or only a cell's first


@dataclass(frozen=True)
class Trial:
    split: Split
    seed: int
    recorders: Mapping[str, Recorder] = field(default_factory=dict)
    probabilities: bool = False


def _predict(model: TableClassifier, data: Dataset, split: Split) -> Array:
    if split.gallery is not None:
        faces = model.input_of(len(model.steps_) - 1, data.rows(split.gallery))
        model.pipeline_[-1].enroll(faces, data.y[split.gallery])
    return model.forecaster_.predict(data.rows(split.test))


def _diagnostics(model: TableClassifier) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for step in model.steps_:
        if isinstance(step, HasDiagnostics):
            found |= step.diagnostics()
        if hasattr(step, "duality_gap_"):
            found["duality_gap"] = float(f"{step.duality_gap_:.2g}")
    return found


def run_trial(learner: Learner, trial: Trial, data: Dataset) -> Outcome:
    """Fit on the training rows, and predict the test rows. Records are named ``RECORDER/ARRAY``."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.simplefilter("error", ZeroWeightsWarning)
        start = charged_seconds()
        model = TableClassifier().fit_pipeline(learner, data.take(trial.split.train), trial.seed)
        seconds = charged_seconds() - start
        records = {}
        if trial.probabilities:
            if not model.forecaster_.has_own_probabilities:
                model.fit_probabilities(
                    learner, data.take(trial.split.train), trial.seed, roughly=True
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
