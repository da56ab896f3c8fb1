"""Score predictions piece by piece, in memory that does not grow with the rows."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from ornc_bench.columns.new_rows import NewRows
from ornc_bench.common.arrays import Array
from ornc_bench.learning.metrics import METRICS
from ornc_bench.models.fitting import Forecast


@dataclass
class RunningScores:
    """The scale is known only at the end, so the sums are kept by the true class's position."""

    n_classes: int
    n_rows: int = 0
    is_weighted: bool = False
    _covered: float = 0.0
    _log_loss: float = 0.0
    _sums: dict[float, Array] = field(init=False)

    def __post_init__(self) -> None:
        # For each rank: the weight that was predicted, and the sums of P(<= rank) and its square.
        self._sums = defaultdict(lambda: np.zeros((3, self.n_classes)))

    def add(self, rows: NewRows, forecast: Forecast) -> None:
        if rows.y is None:
            return
        weights = np.ones(len(rows.y)) if rows.weights is None else rows.weights
        if not (known := ~np.isnan(rows.y) & (weights > 0)).any():
            return
        true, weights = rows.y[known], weights[known]
        predicted, probabilities, low, high = (each[known] for each in forecast)
        self.n_rows, self.is_weighted = self.n_rows + len(true), rows.weights is not None
        self._covered += float(weights @ ((low <= true) & (true <= high)))
        # A class that training lacked takes a further column, with no probability.
        ranks = np.where(np.isin(true, np.arange(self.n_classes)), true, self.n_classes)
        padded = np.pad(probabilities, [(0, 0), (0, 1)])
        self._log_loss += weights.sum() * METRICS["log_loss"].score(ranks, padded, weights)
        for position in np.unique(true):
            own = true == position
            cumulative, own_weights = probabilities[own].cumsum(axis=1), weights[own]
            answers = np.bincount(predicted[own], own_weights, self.n_classes)
            self._sums[position] += [answers, own_weights @ cumulative, own_weights @ cumulative**2]

    @property
    def coverage(self) -> float:
        return self._covered / sum(float(sums[0].sum()) for sums in self._sums.values())

    def score(self, name: str) -> float:
        positions, ranks = np.array(list(self._sums)), np.arange(self.n_classes)
        answers, cumulative, squares = np.stack(list(self._sums.values()), axis=1)
        whole = np.arange(min(positions.min(), 0) // 1, max(positions.max(), ranks[-1]) + 0.5)
        scale = np.union1d(whole, positions)
        if name == "log_loss":
            return float(self._log_loss / answers.sum())
        if name == "rps":  # (P - reached)^2, multiplied out, at each step of the scale
            steps = np.searchsorted(ranks, scale, side="right")
            first, second = (np.pad(s, [(0, 0), (1, 0)])[:, steps] for s in (cumulative, squares))
            reached, totals = positions[:, None] <= scale, answers.sum(axis=1, keepdims=True)
            return float((second + reached * (totals - 2 * first)).sum() / answers.sum())
        true, predicted = np.nonzero(answers)
        pairs = np.searchsorted(scale, [positions[true], predicted])
        return METRICS[name].score(pairs[0], pairs[1], answers[true, predicted])
