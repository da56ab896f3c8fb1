"""Score a file's predictions piece by piece, in memory that does not grow with the file.

`predicting.py` adds each piece to a `RunningScores`, and `commands/predict.py` prints the scores.
Intervals and subgroups need every row's answer, and are in `checking.py`.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.costs import Costs
from ornc_bench.learning.classifier import Forecast
from ornc_bench.learning.metrics import METRICS
from ornc_bench.tables.new_rows import NewRows


def whole_scale(positions: Array, n_classes: int) -> Array:
    """Return the model's ranks with any other positions that a file's classes have, in order.

    Whole steps between them count too. With 3 classes, the positions -2 and 0.5 give the scale
    [-2, -1, 0, 0.5, 1, 2].
    """
    whole = np.arange(min(positions.min(), 0) // 1, max(positions.max(), n_classes - 1) + 0.5)
    return np.union1d(whole, positions)


@dataclass
class RunningScores:
    """Running sums over a file's pieces, from which the usual metrics are computed at the end.

    The sums are kept by the true class's position on the model's scale. The file may have classes
    that training lacked, so the whole scale is known only at the end.
    """

    n_classes: int
    costs: Costs | None = None
    n_rows: int = 0
    is_weighted: bool = False
    _log_loss: float = 0.0
    _sums: dict[float, Array] = field(init=False)

    def __post_init__(self) -> None:
        # For each rank: the weight that was predicted, and the sums of P(<= rank) and its square.
        self._sums = defaultdict(lambda: np.zeros((3, self.n_classes)))
        self._covered = defaultdict[float, float](float)

    def add(self, rows: NewRows, forecast: Forecast) -> None:
        """Add one piece's rows and their forecast. Rows with no label or no weight are skipped."""
        if rows.y is None:
            return
        weights = np.ones(len(rows.y)) if rows.weights is None else rows.weights
        if not (known := ~np.isnan(rows.y) & (weights > 0)).any():
            return
        true, weights = rows.y[known], weights[known]
        predicted, probabilities, low, high = (each[known] for each in forecast)
        self.n_rows, self.is_weighted = self.n_rows + len(true), rows.weights is not None
        is_covered = (low <= true) & (true <= high)
        # A class that training lacked takes a further column, with no probability.
        ranks = np.where(np.isin(true, np.arange(self.n_classes)), true, self.n_classes)
        padded = np.pad(probabilities, [(0, 0), (0, 1)])
        self._log_loss += weights.sum() * METRICS["log_loss"].score(ranks, padded, weights)
        for position in np.unique(true):
            own = true == position
            cumulative, own_weights = probabilities[own].cumsum(axis=1), weights[own]
            self._covered[position] += float(own_weights @ is_covered[own])
            answers = np.bincount(predicted[own], own_weights, self.n_classes)
            self._sums[position] += [answers, own_weights @ cumulative, own_weights @ cumulative**2]

    @property
    def coverage(self) -> float:
        """The weighted share of the scored rows whose range holds their true class."""
        return sum(self._covered.values()) / sum(sums[0].sum() for sums in self._sums.values())

    def coverage_by_class(self, labels: Sequence[Any]) -> dict[str, float]:
        """Return the share of covered rows in each of the model's classes that the file has."""
        return {
            str(label): self._covered[rank] / self._sums[rank][0].sum()
            for rank, label in enumerate(labels)
            if rank in self._sums
        }

    @staticmethod
    def can_score(name: str) -> bool:
        """Say whether the sums are enough for this metric. The others need every row."""
        return name in ("rps", "log_loss", "cost") or (
            name in METRICS and not METRICS[name].needs_probabilities
        )

    def score(self, name: str) -> float:
        """Return the value of the metric with this name, over all rows that were added.

        Classes that training lacked are put into the scale, and count as steps of it. "cost" is NaN
        if there are such classes and the costs are a matrix.
        """
        positions, ranks = np.array(list(self._sums)), np.arange(self.n_classes)
        answers, cumulative, squares = np.stack(list(self._sums.values()), axis=1)
        scale = whole_scale(positions, self.n_classes)
        if name == "log_loss":
            return float(self._log_loss / answers.sum())
        if name == "rps":  # (P - reached)^2, multiplied out, at each step of the scale
            steps = np.searchsorted(ranks, scale, side="right")
            first, second = (np.pad(s, [(0, 0), (1, 0)])[:, steps] for s in (cumulative, squares))
            reached, totals = positions[:, None] <= scale, answers.sum(axis=1, keepdims=True)
            return float((second + reached * (totals - 2 * first)).sum() / answers.sum())
        true, predicted = np.nonzero(answers)
        pairs = np.searchsorted(scale, [positions[true], predicted])
        if name != "cost":
            return METRICS[name].score(pairs[0], pairs[1], answers[true, predicted])
        assert self.costs is not None
        if self.costs.table and len(scale) > self.n_classes:
            return np.nan  # the matrix has no row for a class that training lacked
        return float(np.average(self.costs.of(*pairs), weights=answers[true, predicted]))
