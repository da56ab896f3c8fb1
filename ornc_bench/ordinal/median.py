"""The baseline that every ordinal method has to beat."""

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.ordinal.base import OrdinalClassifier
from ornc_bench.ordinal.training import TrainingSet


class MedianRank(OrdinalClassifier):
    """Always predict the (lower) median training class: the constant with the least MAE."""

    def _fit(self, training: TrainingSet) -> None:
        self.rank_ = int(np.quantile(training.ranks, 0.5, method="lower"))

    def _predict_ranks(self, X: Array) -> Array:
        return np.full(len(X), self.rank_)
