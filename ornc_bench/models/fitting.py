"""Fit one learner on all rows, with the probabilities and ranges that a model gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn import config_context
from threadpoolctl import threadpool_limits

from ornc_bench.arrays import Array, rows_or_none
from ornc_bench.calibration.forecaster import FoldModel, Forecaster
from ornc_bench.calibration.ranges import RangeRule
from ornc_bench.data.dataset import Dataset
from ornc_bench.errors import InputError, error_text
from ornc_bench.evaluation.learner import Learner, TunedModel


class Forecast(NamedTuple):
    """Ranks, one for each row."""

    predicted: Array
    probabilities: Array
    low: Array
    high: Array


@dataclass(frozen=True)
class Predictor:
    forecaster: Forecaster
    range_rule: RangeRule

    def forecast(self, features: pd.DataFrame, coverage: float) -> Forecast:
        if len(features):
            predicted, probabilities = self.forecaster.predict_both(features)
        else:
            predicted, probabilities = np.empty(0, int), np.empty((0, self.forecaster.n_classes))
        return Forecast(
            predicted, probabilities, *self.range_rule.ranges(probabilities, predicted, coverage)
        )


class FinalFit(NamedTuple):
    tuned: TunedModel
    predictor: Predictor
    folds: list[FoldModel]


@contextmanager
def as_in_a_trial() -> Iterator[None]:
    """Use one thread and no metadata routing, as a worker does, and keep NumPy's random state."""
    state = np.random.get_state()
    try:
        with threadpool_limits(1), config_context(enable_metadata_routing=False):
            yield
    except (InputError, MemoryError):
        raise
    except Exception as error:  # a user's method can raise anything
        raise InputError(f"The fit on all rows failed. {error_text(error)}") from error
    finally:
        np.random.set_state(state)


def fit_on_all_rows(learner: Learner, data: Dataset, seed: int) -> FinalFit:
    rows = np.arange(len(data.y))
    with as_in_a_trial():
        tuned = learner.fit(data, rows, seed)
        whole, folds = learner.forecasters(tuned, data, rows, seed, with_folds=True)
        parts = [fold.forecaster.predict_proba(data.rows(fold.held_out)) for fold in folds]
    held_out = np.concatenate([rows[:0], *(fold.held_out for fold in folds)])
    probabilities = np.concatenate([np.empty((0, whole.n_classes)), *parts])
    rule = RangeRule.fitted(probabilities, data.y[held_out], rows_or_none(data.weights, held_out))
    return FinalFit(tuned, Predictor(whole, rule), folds)
