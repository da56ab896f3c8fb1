"""A finished trial's answers."""

from dataclasses import dataclass

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.learning.metrics import Metric


@dataclass(frozen=True)
class Predictions:
    """One entry for each test row. A rank is a position in `classes`."""

    rows: Array
    classes: Array
    true_ranks: Array
    predicted_ranks: Array
    probabilities: Array | None = None  # of shape (n_rows, n_classes)
    weights: Array | None = None

    @property
    def true(self) -> Array:
        return np.asarray(self.classes[self.true_ranks])

    @property
    def predicted(self) -> Array:
        return np.asarray(self.classes[self.predicted_ranks])

    def score(self, metric: Metric) -> float:
        answers = self.probabilities if metric.needs_probabilities else self.predicted_ranks
        assert answers is not None
        return metric.score(self.true_ranks, answers, self.weights)
