"""Work out class probabilities and their changes, with errors by the delta method.

`mean_cumulative` gives a fitted model's cumulative probabilities with their gradients. `Population`
averages them over the table's rows, for the marginal effects and for the curves in the figure
`effects`. `new_rows.py` uses `mean_cumulative` for single rows.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from ornc_bench.common.arrays import Array
from ornc_bench.inference.design import name_level
from ornc_bench.inference.estimates import Confidence
from ornc_bench.inference.formula import places_in
from ornc_bench.inference.regression import Regression
from ornc_bench.solvers.cumulative_link import LINKS
from ornc_bench.tables.columns import Column
from ornc_bench.tables.variables import Variables

MOST_CURVES = 12  # columns that get a curve
CURVE_ROWS = 500  # the most rows over which a curve is averaged
MOST_LEVELS_DRAWN = 12  # of one category
_MOST_BANDS = 7  # lines in a curve. More classes than that are merged with their neighbours
_CURVE_POINTS = 25  # values at which a number's curve is worked out
_NUDGE = 1e-6  # of a standard deviation, for a slope
_REACH = 6.5  # of the grid over the intercepts, in standard deviations


class Chances(NamedTuple):
    """Probabilities or their changes, with the gradients that the delta method needs.

    `values` has a row for each block of rows, and a column for each cut or class. `gradients` has a
    further last axis, for the parameters.
    """

    values: Array
    gradients: Array

    def by_class(self) -> "Chances":
        """Turn cumulative probabilities into those of single classes, which adds one column.

        So 0.2 and 0.7 at two cuts become 0.2, 0.5 and 0.3.
        """
        return Chances(
            np.diff(self.values, axis=1, prepend=0, append=1),
            np.diff(self.gradients, axis=1, prepend=0, append=0),
        )

    def errors(self, covariance: Array) -> Array:
        """Return each value's standard error, given the covariance of the parameters."""
        variances: Array = (self.gradients @ covariance * self.gradients).sum(axis=-1)
        return np.asarray(np.sqrt(variances.clip(min=0)))

    def summarise(self, covariance: Array, confidence: Confidence) -> dict[str, Array]:
        """Return the arrays `probability`, `std_error`, `low` and `high`, by those names.

        The interval is made on the scale of the log odds, and so stays between 0 and 1.
        """
        values, errors = self.values.clip(1e-300, 1 - 1e-16), self.errors(covariance)
        reach = confidence.critical_value * errors / (values * (1 - values))
        limits = {"low": expit(logit(values) - reach), "high": expit(logit(values) + reach)}
        return {"probability": self.values, "std_error": errors, **limits}


def _make_normal_grid(deviation: float) -> tuple[Array, Array]:
    """Return evenly spaced nodes and their weights, for a mean over a standard normal variable.

    The larger the intercepts' standard `deviation`, the finer the grid. Zero gives one node, at 0.
    """
    half = int(np.ceil(_REACH * max(1.5, 2 * deviation))) if deviation else 0
    nodes = np.linspace(-_REACH, _REACH, 2 * half + 1) if half else np.zeros(1)
    return nodes, np.exp(-(nodes**2) / 2) / np.exp(-(nodes**2) / 2).sum()


def mean_cumulative(
    model: Regression, rows: pd.DataFrame, shares: Array, *, over_groups: bool
) -> Chances:
    """Average ``P(rank <= k)`` over each block of rows, and return it with its gradients.

    `shares` has the shape (blocks, rows in a block), and holds each row's weight in its block's
    mean. `rows` has the blocks one after another. So one column of ones gives each row's own
    probabilities, and one row of 1/n gives the mean of n rows.

    The random intercepts are zero, unless it averages `over_groups`: it then integrates over the
    normal law of their sum. A row gives NaN, and so does its block, if its cuts cross, or if it is
    a combination that the fitted rows cannot tell of.
    """
    predictors, point = model.arrange(matrix := model.design.encode(rows)), model.fit.point
    link, deviations = LINKS[model.link], point[predictors.parts.deviations] * over_groups
    spread, numerators = float(np.linalg.norm(deviations)), predictors.numerators(point)
    numerators[(np.diff(numerators) < 0).any(axis=1) | ~model.can_estimate(matrix)] = np.nan
    inverse_scales = predictors.inverse_scales(point)[:, None]
    sums = np.zeros((4, *numerators.shape))
    for node, weight in zip(*_make_normal_grid(spread), strict=True):
        sides = ((numerators - spread * node) * inverse_scales).clip(-link.far, link.far)
        density = link.density(sides, below := link.cdf(sides), link.tail(sides))
        sums += weight * np.array([below, density, density * sides, density * node])
    sums[[1, 3]] *= inverse_scales
    values, by_cut, by_scale, by_spread = sums.reshape(4, *shares.shape, -1) * shares[..., None]

    def against(slopes: Array, columns: Array) -> Array:
        """Sum minus the slopes times the columns over each block, by cut and by column."""
        return np.asarray(-slopes.mT @ columns.reshape(*shares.shape, columns.shape[1]))

    each_cut = np.eye(predictors.n_cuts)
    nominal = against(by_cut, predictors.nominal)[..., None] * each_cut[:, None]
    gradients = [
        by_cut.sum(axis=1)[..., None] * each_cut,
        against(by_cut, predictors.location),
        nominal.reshape(*nominal.shape[:2], -1),
        against(by_scale, predictors.scale),
        -by_spread.sum(axis=1)[..., None] * deviations / (spread or 1),
    ]
    return Chances(values.sum(axis=1), np.concatenate(gradients, axis=2))


class Curve(NamedTuple):
    """The classes' mean probabilities as one column takes several values, with their intervals.

    Each array has a row for each of `values`, and a column for each of `classes`.
    """

    column: Column
    values: Sequence[Any]
    is_continuous: bool
    classes: Sequence[str]
    probability: Array
    low: Array
    high: Array


@dataclass(frozen=True)
class Population:
    """The table's rows under a fitted model, in which one column at a time is set to other values.

    Its probabilities are weighted means over the rows, and over the random intercepts.
    """

    model: Regression
    table: Variables
    confidence: Confidence

    def _average(self, name: str, values: Any) -> Chances:
        """Return the classes' mean probabilities if the column `name` held `values`.

        Those are one value for all rows, or one for each.
        """
        rows, weights = self.table.frame.assign(**{name: values}), self.model.sample.weights
        return mean_cumulative(
            self.model, rows, weights[None] / weights.sum(), over_groups=True
        ).by_class()

    def _list_steps(self, place: int) -> list[Any] | None:
        """List the values of a category, or of a number that has only two. Otherwise give None."""
        if place in self.model.design.levels:
            return self.model.design.levels[place]
        values = self.table.frame[self.model.design.name_of(place)].unique()
        return sorted(values) if len(values) == 2 else None

    def _changes(self, place: int) -> Iterator[tuple[str, Chances]]:
        """Yield each move of one column by name, with its change in the mean probabilities.

        A category, or a number with two values, moves from its first level to each other, as in
        "control to drug". Any other number gets its "slope", by central differences. It gets "+1",
        the change for one more unit, if the formula compares it or the slope is not finite.
        """
        name = self.model.design.name_of(place)
        if steps := self._list_steps(place):
            first = self._average(name, steps[0])
            for step in steps[1:]:
                change = _subtract(self._average(name, step), first)
                yield f"{name_level(steps[0])} to {name_level(step)}", change
            return
        cells, factors = self.table.frame[name], self.model.design.factors
        if not any(place in places_in(each) and re.search("[<>]|[=!]=", each) for each in factors):
            nudge = _NUDGE * cells.std()
            above, below = (self._average(name, cells + step) for step in (nudge, -nudge))
            if np.isfinite((slope := _subtract(above, below, 2 * nudge)).values).all():
                yield "slope", slope
                return
        # A step has no slope, nor has a root at zero.
        yield "+1", _subtract(self._average(name, cells + 1), self._average(name, cells))

    def marginal_effects(self) -> pd.DataFrame:
        """Tabulate the average marginal effects, with a row for each column, move and class."""
        keys, estimates, errors = [], list[float](), list[float]()
        for place in self.model.places:
            for change, chances in self._changes(place):
                name = self.model.design.name_of(place)
                keys += [(name, change, label) for label in self.table.schema.labels]
                estimates += chances.values[0].tolist()
                errors += chances.errors(self.model.fit.covariance)[0].tolist()
        frame = pd.DataFrame(keys, columns=["variable", "change", "class"])
        return frame.assign(**self.confidence.summarise(np.array(estimates), np.array(errors)))

    def _trace(self, place: int, rows: Array, cuts: Array, classes: Sequence[str]) -> Curve:
        """Make the curve of the column at `place`, averaged over `rows`.

        A category takes its first levels. A number runs from its 2nd to its 98th percentile, or
        over its whole range if those are equal. `cuts` are the indices of the cuts that part the
        bands of classes, and `classes` are those bands' names.
        """
        column, weights = self.table.schema.columns[place], self.model.sample.weights[rows]
        steps, cells = self._list_steps(place), self.table.frame[column.name]
        if steps:
            values = steps[:MOST_LEVELS_DRAWN]
        else:
            low, high = cells.quantile([0.02, 0.98])
            low, high = (low, high) if low < high else (cells.min(), cells.max())
            values = np.linspace(low, high, _CURVE_POINTS).tolist()
        frame = self.table.frame.iloc[np.tile(rows, len(values))].reset_index(drop=True)
        frame[column.name] = np.repeat(values, len(rows))
        shares = np.tile(weights / weights.sum(), (len(values), 1))
        below = mean_cumulative(self.model, frame, shares, over_groups=True)
        chances = Chances(below.values[:, cuts], below.gradients[:, cuts]).by_class()
        found = chances.summarise(self.model.fit.covariance, self.confidence)
        return Curve(
            column, values, not steps, classes, found["probability"], found["low"], found["high"]
        )

    def curves(self) -> list[Curve]:
        """Make a curve for each of the model's first columns, on a fixed random sample of the rows.

        More than seven classes are merged into seven bands of neighbours, with names such as "1 to
        3".
        """
        rows = np.random.default_rng(0).permutation(len(self.table.ranks))[:CURVE_ROWS]
        labels = self.table.schema.labels
        bands = np.array_split(np.arange(len(labels)), min(len(labels), _MOST_BANDS))
        ends = [dict.fromkeys(str(labels[rank]) for rank in band[[0, -1]]) for band in bands]
        cuts, classes = np.array([band[-1] for band in bands[:-1]]), list(map(" to ".join, ends))
        return [
            self._trace(place, rows, cuts, classes) for place in self.model.places[:MOST_CURVES]
        ]


def _subtract(after: Chances, before: Chances, step: float = 1) -> Chances:
    """Return ``(after - before) / step``, for the values and for their gradients."""
    return Chances(*((a - b) / step for a, b in zip(after, before, strict=True)))
