"""Ranges of classes that hold the true class at a chosen rate, by cross-conformal prediction.

A range grows outward from the median of a row's probabilities, and so has no holes.
`TableClassifier` fits a `RangeRule` to held-out probabilities, which then says how far to grow for
any coverage. The last two functions help the reports to describe the ranges.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, lower_median
from ornc_bench.common.errors import InputError

DEFAULT_COVERAGE = 0.9
# How far below the overall coverage a class must be to be named. The end classes always fall a
# little short.
_FAR_BELOW = 0.15
_TIE_BREAK = 1e-12  # of equally likely classes, the one nearer the median enters first
_ROUNDING = 1e-9  # equal rows may get probabilities that differ by so much


def conformity(probabilities: Array) -> Array:
    """Return a score for each row and rank. The higher it is, the sooner the rank enters the range.

    The median scores 1. Any other rank scores the largest probability at that rank or further from
    the median on its side. The ranks whose conformity reaches some level thus form the shortest
    range that holds the median and every class of at least that probability.

    The probabilities [0.3, 0.1, 0.4, 0.2] have the median 2, and give [0.3, 0.3, 1, 0.2] but for a
    tiny tie-break. At the level 0.25, the range is from rank 0 to rank 2.
    """
    steps = np.arange(probabilities.shape[1]) - lower_median(probabilities)[:, None]
    from_below = np.maximum.accumulate(probabilities, axis=1)
    from_above = np.maximum.accumulate(probabilities[:, ::-1], axis=1)[:, ::-1]
    outward = np.where(steps < 0, from_below, from_above) - _TIE_BREAK * np.abs(steps)
    return np.where(steps == 0, 1.0, outward)


@dataclass(frozen=True)
class RangeRule:
    """A fitted rule that gives, for any coverage, the conformity that puts a rank in a range.

    `levels` are the conformities of held-out rows' true ranks, ascending, and `shares` the share of
    rows up to each. With 99 rows of equal weight the shares are 0.01 to 0.99, so a 90 % range holds
    the ranks that reach the tenth lowest level. If there are too few rows for the coverage, a range
    holds every class.

    `of_classes` has such a rule for each rank, made from the rows of that class alone. A model of
    0.3.0 or earlier has none.
    """

    levels: Array
    shares: Array
    of_classes: tuple["RangeRule", ...] = ()

    @classmethod
    def _of_levels(cls, levels: Array, weights: Array) -> Self:
        """Make a rule with no `of_classes`, from some rows' conformities and weights."""
        order = np.argsort(levels)
        # The new row counts too, which makes this k / (n + 1) for equal weights.
        total = weights.sum() + weights @ weights / weights.sum() if len(weights) else 1
        return cls(levels[order], np.cumsum(weights[order]) / total)

    @classmethod
    def fit(cls, probabilities: Array, true: Array, weights: Array | None) -> Self:
        """Make the rule from held-out rows' probabilities, their true ranks and any weights."""
        levels = conformity(probabilities)[np.arange(len(true)), true]
        weights = np.ones(len(true)) if weights is None else weights
        members = (true == rank for rank in range(probabilities.shape[1]))
        of_classes = tuple(cls._of_levels(levels[own], weights[own]) for own in members)
        return replace(cls._of_levels(levels, weights), of_classes=of_classes)

    def as_frame(self) -> pd.DataFrame:
        """Return the columns "levels", "shares" and "rank", which is -1 for all rows' rule."""
        rules = enumerate((self, *self.of_classes), -1)
        return pd.concat(
            [pd.DataFrame({"levels": r.levels, "shares": r.shares, "rank": k}) for k, r in rules],
            ignore_index=True,
        )

    @classmethod
    def from_frame(cls, frame: pd.DataFrame, n_classes: int) -> Self:
        """Rebuild the rule from `as_frame`, or from a table with no ranks, as old models have."""
        has_ranks = "rank" in frame
        parts = [frame[frame["rank"] == k] for k in range(-1, n_classes)] if has_ranks else [frame]
        whole, *own = (cls(each["levels"].to_numpy(), each["shares"].to_numpy()) for each in parts)
        return replace(whole, of_classes=tuple(own))

    def no_narrower_than(self, other: "RangeRule") -> "RangeRule":
        """Return a rule whose ranges are at least as wide as those of both rules.

        At each of this rule's shares, it takes the lower of the two levels.
        """
        places = np.searchsorted(other.shares, self.shares - 1e-12).clip(max=len(other.shares) - 1)
        levels = np.minimum(self.levels, other.levels[places] - _ROUNDING)
        of_classes = map(RangeRule.no_narrower_than, self.of_classes, other.of_classes)
        return RangeRule(levels, self.shares, tuple(of_classes))

    def _level_for(self, coverage: float) -> float:
        """Return the conformity that a rank needs in order to enter a range of this coverage."""
        n_missed = np.searchsorted(self.shares, 1 - coverage + 1e-12, side="right")
        return float(self.levels[n_missed - 1]) if n_missed else -np.inf

    def ranges(
        self, probabilities: Array, predicted: Array, coverage: float, *, by_class: bool = False
    ) -> tuple[Array, Array]:
        """Return the lowest and the highest rank of each row's range, at this coverage.

        With `by_class`, each rank enters at its own level, so that the rows of every class are
        covered as often as asked. That is Vovk's Mondrian conformal prediction. A range is widened
        to have no hole, and to hold the row's `predicted` rank.
        """
        if by_class and not self.of_classes:
            raise InputError("This model is too old for coverage_by_class. Fit it again.")
        needed = [rule._level_for(coverage) for rule in (self.of_classes if by_class else [self])]
        inside = conformity(probabilities) >= needed
        low, high = inside.argmax(axis=1), inside.shape[1] - 1 - inside[:, ::-1].argmax(axis=1)
        return np.minimum(low, predicted), np.maximum(high, predicted)


def name_shortfall(by_class: Mapping[str, float], overall: float) -> str:
    """Return a clause on the least covered class if it is far below the overall coverage, or "".

    An example is "only 60 % of the class poor". `by_class` maps each class's name to the share of
    its rows that were covered, which is NaN if none was tested.
    """
    tested = {name: share for name, share in by_class.items() if not np.isnan(share)}
    worst = min(tested, key=tested.__getitem__, default=None)
    if worst is None or tested[worst] > overall - _FAR_BELOW:
        return ""
    return f"only {100 * tested[worst]:.0f} % of the class {worst}"


def shortest_span(totals: Array, coverage: float) -> int:
    """Count the fewest neighbouring classes that together hold the share `coverage` of the rows.

    `totals` are the classes' counts or weights. For [10, 50, 30, 10] and 0.8, the answer is 2.
    """
    passed = np.append(0, np.cumsum(totals)) / totals.sum()
    spans = range(1, len(totals) + 1)
    return next(n for n in spans if (passed[n:] - passed[:-n]).max() >= coverage - 1e-12)
