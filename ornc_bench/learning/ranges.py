"""Cross-conformal ranges of classes, which grow outward from the median and so have no holes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from ornc_bench.common.arrays import Array, lower_median

DEFAULT_COVERAGE = 0.9
_FAR_BELOW = 0.15  # of the overall coverage. The end classes always fall a little short
_TIE_BREAK = 1e-12  # of equally likely classes, the one nearer the median enters first
_ROUNDING = 1e-9  # equal rows may get probabilities that differ by so much


def conformity(probabilities: Array) -> Array:
    """Give each row and rank the largest probability at that rank or further from the median.

    The ranks whose conformity reaches some level thus form the shortest range that holds the
    median and every class of at least that probability.
    """
    steps = np.arange(probabilities.shape[1]) - lower_median(probabilities)[:, None]
    from_below = np.maximum.accumulate(probabilities, axis=1)
    from_above = np.maximum.accumulate(probabilities[:, ::-1], axis=1)[:, ::-1]
    outward = np.where(steps < 0, from_below, from_above) - _TIE_BREAK * np.abs(steps)
    return np.where(steps == 0, 1.0, outward)


@dataclass(frozen=True)
class RangeRule:
    """The conformities of held-out rows' true ranks, ascending, and the share up to each."""

    levels: Array
    shares: Array

    @classmethod
    def fit(cls, probabilities: Array, true: Array, weights: Array | None) -> Self:
        levels = conformity(probabilities)[np.arange(len(true)), true]
        weights, order = np.ones(len(true)) if weights is None else weights, np.argsort(levels)
        # The new row counts too, which makes this k / (n + 1) for equal weights.
        total = weights.sum() + weights @ weights / weights.sum()
        return cls(levels[order], np.cumsum(weights[order]) / total)

    def no_narrower_than(self, other: "RangeRule") -> "RangeRule":
        """Take the lower of the two rules' levels at each of this one's shares."""
        places = np.searchsorted(other.shares, self.shares - 1e-12).clip(max=len(other.shares) - 1)
        return RangeRule(np.minimum(self.levels, other.levels[places] - _ROUNDING), self.shares)

    def ranges(
        self, probabilities: Array, predicted: Array, coverage: float
    ) -> tuple[Array, Array]:
        """Return each row's lowest and highest rank. The predicted rank lies between them."""
        n_missed = np.searchsorted(self.shares, 1 - coverage + 1e-12, side="right")
        inside = conformity(probabilities) >= (self.levels[n_missed - 1] if n_missed else -np.inf)
        low, high = inside.argmax(axis=1), inside.shape[1] - 1 - inside[:, ::-1].argmax(axis=1)
        return np.minimum(low, predicted), np.maximum(high, predicted)


def name_shortfall(by_class: Mapping[str, float], overall: float) -> str:
    """Return a clause on the least covered class if it is far below the rest, and else ""."""
    tested = {name: share for name, share in by_class.items() if not np.isnan(share)}
    worst = min(tested, key=tested.__getitem__, default=None)
    if worst is None or tested[worst] > overall - _FAR_BELOW:
        return ""
    return f"only {100 * tested[worst]:.0f} % of the class {worst}"


def shortest_span(totals: Array, coverage: float) -> int:
    """Count the fewest neighbouring classes that hold this share of the classes' totals."""
    passed = np.append(0, np.cumsum(totals)) / totals.sum()
    spans = range(1, len(totals) + 1)
    return next(n for n in spans if (passed[n:] - passed[:-n]).max() >= coverage - 1e-12)
