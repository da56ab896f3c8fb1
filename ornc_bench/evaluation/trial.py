"""One trial: tune, fit and predict. It reads and writes no file."""

import time
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.pipeline import Pipeline

from ornc_bench.arrays import Array
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.errors import ZeroWeightsWarning
from ornc_bench.evaluation.folds import as_ranks
from ornc_bench.evaluation.outcome import Outcome
from ornc_bench.evaluation.records import RECORDERS, measures
from ornc_bench.evaluation.search import choose_parameters
from ornc_bench.features.encoding import table_encoder
from ornc_bench.specs import Model, Protocol

_PREDICTION_ROWS = 4000  # at a time, which bounds the memory of a kernel map


@dataclass(frozen=True)
class Trial:
    model: Model
    protocol: Protocol
    split: Split
    seed: int
    recorders: tuple[str, ...] = ()


def fit_trial(trial: Trial, data: Dataset) -> tuple[Any, dict[str, Any]]:
    """The pipeline fitted on the training rows, and the parameters that were chosen for it."""
    rows = trial.split.train
    X, y = data.X[rows], data.y[rows]
    steps = clone(trial.model.pipeline).steps
    if data.text_columns or np.isnan(data.X).any():
        steps = [("encoder", table_encoder(data.text_columns)), *steps]
    pipeline = Pipeline(steps)
    unseeded = [
        k for k, v in pipeline.get_params().items() if k.endswith("__random_state") and v is None
    ]
    pipeline.set_params(**dict.fromkeys(unseeded, trial.seed))
    np.random.seed(trial.seed)  # for a user's method that draws from NumPy's global generator
    people = data.people[rows] if trial.protocol.by_person and data.people is not None else None
    chosen = choose_parameters(pipeline, trial.model, trial.protocol, X, y, people, trial.seed)
    return pipeline.set_params(**clone(chosen, safe=False)).fit(X, y), chosen


def _predict(pipeline: Any, data: Dataset, split: Split) -> Array:
    known = split.train
    if split.gallery is not None:
        known, faces = split.gallery, data.X[split.gallery]
        pipeline[-1].enroll(
            pipeline[:-1].transform(faces) if len(pipeline) > 1 else faces, data.y[known]
        )
    blocks = np.array_split(split.test, 1 + len(split.test) // _PREDICTION_ROWS)
    predicted = np.concatenate([np.ravel(pipeline.predict(data.X[rows])) for rows in blocks])
    if len(predicted) != len(split.test):
        raise ValueError(
            f"The method gave {len(predicted)} predictions for {len(split.test)} rows."
        )
    return as_ranks(pipeline[-1], predicted, data.y[known]).astype(np.min_scalar_type(data.y.max()))


def run_trial(trial: Trial, data: Dataset) -> Outcome:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.simplefilter("error", ZeroWeightsWarning)
        start = time.perf_counter()
        pipeline, chosen = fit_trial(trial, data)
        seconds = time.perf_counter() - start
        predicted = _predict(pipeline, data, trial.split)
    return Outcome(
        predicted=predicted,
        columns={
            "fit_seconds": round(seconds, 4),
            **{axis.name: chosen[axis.parameter] for axis in trial.model.axes},
            **measures(pipeline),
        },
        warnings=tuple(dict.fromkeys(" ".join(str(each.message).split()) for each in caught)),
        records={
            name: array
            for recorder in trial.recorders
            for name, array in RECORDERS[recorder](pipeline, data, trial.split).items()
        },
    )
