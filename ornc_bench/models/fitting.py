"""Fit one learner on all rows, with the probabilities and ranges that a model gives."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn import config_context
from threadpoolctl import threadpool_limits

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.errors import InputError, error_text
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.forecaster import FoldModel, Forecaster
from ornc_bench.learning.learner import Learner, TunedModel
from ornc_bench.learning.ranges import RangeRule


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


def _range_rule(whole: Forecaster, folds: Sequence[FoldModel], data: Dataset) -> RangeRule:
    """Set the ranges by the folds' held-out rows, and so that they cover the final model's too.

    With a few discrete features, many rows share one probability. The folds' values for them fall
    on either side of the final model's by chance, which could shut them all out.
    """
    if not folds:
        return RangeRule(np.empty(0), np.empty(0))
    rows = np.concatenate([fold.held_out for fold in folds])
    true, weights = data.y[rows], rows_or_none(data.weights, rows)
    parts = [fold.forecaster.predict_proba(data.rows(fold.held_out)) for fold in folds]
    in_sample = RangeRule.fitted(whole.predict_proba(data.rows(rows)), true, weights)
    return RangeRule.fitted(np.concatenate(parts), true, weights).no_narrower_than(in_sample)


def fit_on_all_rows(learner: Learner, data: Dataset, seed: int) -> FinalFit:
    rows = np.arange(len(data.y))
    with as_in_a_trial():
        tuned = learner.fit(data, rows, seed)
        whole, folds = learner.forecasters(tuned, data, rows, seed, with_folds=True)
        return FinalFit(tuned, Predictor(whole, _range_rule(whole, folds, data)), folds)
