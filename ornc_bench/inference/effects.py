"""Average a model's predictions over the table's rows, while one column is set to other values.

That gives the marginal effects, and the curves of the figure `effects`. Both are weighted means
over the rows, and over any random effects.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.inference.cumulative import Cumulative, mean_cumulative
from ornc_bench.inference.design import name_level
from ornc_bench.inference.formula import places_in
from ornc_bench.inference.measures import QUARTILES, Measures, Outcome
from ornc_bench.inference.pooling import Estimates, Fits, Linearised
from ornc_bench.inference.regression import Regression

MOST_CURVES = 12  # columns that get a curve
CURVE_ROWS = 500  # the most rows over which a curve is averaged
MOST_LEVELS_DRAWN = 12  # of one category
_MOST_BANDS = 7  # lines in a curve. More classes than that are merged with their neighbours
_CURVE_POINTS = 25  # values at which a number's curve is worked out
_NUDGE = 1e-6  # of a standard deviation, for a slope


class Curve(NamedTuple):
    """Some measures of the outcome as one column takes several values, with their intervals.

    Each array has a row for each of `values`, and a column for each of `names`.
    """

    place: int  # of the column
    values: Sequence[Any]
    is_continuous: bool
    names: Sequence[str]
    estimate: Array
    low: Array
    high: Array


def spread_values(cells: pd.Series) -> list[float]:
    """Return evenly spaced values from a number's 2nd to its 98th percentile.

    If those are equal, the values cover its whole range.
    """
    low, high = cells.quantile([0.02, 0.98])
    low, high = (low, high) if low < high else (cells.min(), cells.max())
    return list(np.linspace(low, high, _CURVE_POINTS).tolist())


@dataclass(frozen=True)
class Population:
    """The table's rows under a fitted model, with one column at a time set to other values."""

    fits: Fits
    outcome: Outcome

    @property
    def measures(self) -> Measures:
        """What the marginal effects are of: the probabilities, and with many classes the mean."""
        shown = self.outcome.probabilities()
        return self.outcome.mean().then(shown) if self.outcome.has_many_classes else shown

    def _averages(self, model: Regression, matrices: Iterable[Array]) -> Iterator[Linearised]:
        """Yield the rows' mean `measures` for each of these matrices of the model's design."""
        shares, measures = model.sample.weights[None] / model.sample.weights.sum(), self.measures
        for matrix in matrices:
            yield measures.of(mean_cumulative(model, matrix, shares, over_groups=True))

    def _between_steps(self, place: int, steps: Sequence[Any], model: Regression) -> Linearised:
        """Return the changes from the column's first value in `steps` to each other."""
        first, *others = self._averages(model, model.design.vary(place, steps))
        return Linearised.joined([other.minus(first) for other in others])

    def _per_unit(self, place: int, start: float, end: float, model: Regression) -> Linearised:
        """Return the change for each unit, as what is added to a number goes from start to end."""
        before, after = self._averages(model, model.design.vary(place, [start, end], added=True))
        return after.minus(before, end - start)

    def _changes(self, place: int) -> tuple[list[str], Estimates]:
        """Name the moves of one column, and estimate each one's changes in the `measures`.

        A category, or a number with two values, moves from its first level to each other, as in
        "control to drug". Any other number gets its "slope", by central differences. It gets "+1",
        the change for one more unit, if the formula compares it or the slope is not finite.
        """
        design = self.fits.first.design
        name = design.name_of(place)
        if steps := design.list_steps(place):
            moves = [f"{name_level(steps[0])} to {name_level(step)}" for step in steps[1:]]
            return moves, self.fits.estimate(partial(self._between_steps, place, steps))
        if not any(place in places_in(f) and re.search("[<>]|[=!]=", f) for f in design.factors):
            nudge = _NUDGE * design.frame[name].std()
            slopes = self.fits.estimate(partial(self._per_unit, place, -nudge, nudge))
            if np.isfinite(slopes.values).all():
                return ["slope"], slopes
        # A step has no slope, nor has a root at zero.
        return ["+1"], self.fits.estimate(partial(self._per_unit, place, 0, 1))

    def marginal_effects(self) -> pd.DataFrame:
        """Tabulate the average marginal effects, with a row for each column, move and measure."""
        rows = list[tuple[Any, ...]]()
        for place in self.fits.first.places:
            (moves, changes), name = self._changes(place), self.fits.first.design.name_of(place)
            keys = [(name, move, measure) for move in moves for measure in self.measures.names]
            figures = zip(*changes.summary_with_tests().values(), strict=True)
            rows += [(*key, *own) for key, own in zip(keys, figures, strict=True)]
        columns = ["estimate", "std_error", "p_value", "low", "high"]
        return pd.DataFrame(rows, columns=["variable", "change", "class", *columns])

    def _cumulate(self, place: int, values: Sequence[Any], model: Regression) -> Cumulative:
        """Average over a fixed random sample of the rows, with each of the values in the column."""
        rows = np.random.default_rng(0).permutation(len(model.sample.ranks))[:CURVE_ROWS]
        matrices = [each.copy() for each in model.design.of_rows(rows).vary(place, values)]
        weights = model.sample.weights[rows]
        shares = np.tile(weights / weights.sum(), (len(values), 1))
        return mean_cumulative(model, np.vstack(matrices), shares, over_groups=True)

    def _trace(self, place: int) -> Curve:
        """Make the curve of the column at `place`, which for a category has its first levels.

        It shows the classes' probabilities, in up to seven bands of neighbours. With many classes
        it shows the quartiles and the mean.
        """
        design, outcome = self.fits.first.design, self.outcome
        name, steps = design.name_of(place), design.list_steps(place)
        values = steps[:MOST_LEVELS_DRAWN] if steps else spread_values(design.frame[name])
        found = {model: self._cumulate(place, values, model) for model in self.fits.models}
        bands = np.array_split(
            np.arange(len(outcome.labels)), min(len(outcome.labels), _MOST_BANDS)
        )
        cuts = np.array([band[-1] for band in bands[:-1]])
        shown = outcome.mean() if outcome.has_many_classes else outcome.bands(cuts)
        lines = self.fits.estimate(lambda model: shown.of(found[model]))
        if not outcome.has_many_classes:
            return Curve(
                place, values, not steps, shown.names, lines.values, *lines.limits_of_shares()
            )
        ranks = outcome.quantiles(self.fits, found.__getitem__, list(QUARTILES.values()))
        arrays = np.dstack([outcome.scores_at(ranks), [lines.values, *lines.limits()]])
        return Curve(place, values, not steps, [*QUARTILES, *shown.names], *arrays)

    def curves(self) -> Iterator[Curve]:
        """Yield a curve for each of the model's first columns."""
        return map(self._trace, self.fits.first.places[:MOST_CURVES])
