"""Say what is reported of a distribution over the classes: probabilities, the mean or quantiles.

With few classes that is each one's probability. With many, as for a continuous outcome, it is the
mean, the quartiles, and the *exceedance*: the probability of being above some value. All but the
quantiles are weighted sums of cumulative probabilities, which `cumulative.py` gives.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.inference.cumulative import Cumulative
from ornc_bench.inference.design import name_level
from ornc_bench.inference.pooling import Fits, Linearised
from ornc_bench.inference.regression import Regression

MANY_CLASSES = 20  # with more than these, no table has a row or a column for each class
QUARTILES = {"lower quartile": 0.25, "median": 0.5, "upper quartile": 0.75}


class Measures(NamedTuple):
    """Named numbers of a distribution, each a constant plus a weighted sum over the cuts."""

    names: Sequence[Any]
    constants: Array
    weights: Array  # of the cumulative probabilities, with a row for each measure
    are_shares: Array  # which of them are probabilities

    def then(self, more: "Measures") -> "Measures":
        """Return these measures, followed by `more`."""
        arrays = (np.concatenate(pair) for pair in zip(self[1:], more[1:], strict=True))
        return Measures([*self.names, *more.names], *arrays)

    def of(self, cumulative: Cumulative) -> Linearised:
        """Work them out, with a row for each block and a column for each measure."""
        sums = cumulative.weighted_sums(self.weights)
        return sums._replace(values=sums.values + self.constants)


@dataclass(frozen=True, eq=False)
class Outcome:
    """The target's classes, lowest first, with the total weight of each one's rows."""

    labels: Sequence[Any]
    totals: Array

    @property
    def has_many_classes(self) -> bool:
        return len(self.labels) > MANY_CLASSES

    @cached_property
    def is_numeric(self) -> bool:
        """Whether the labels are rising numbers."""
        are_numbers = all(isinstance(label, int | float) for label in self.labels)
        return are_numbers and bool((np.diff(self.labels) > 0).all())

    @cached_property
    def scores(self) -> Array:
        """What each class counts for in a mean: its label if that is numeric, or else 1, 2, 3."""
        return np.array(self.labels if self.is_numeric else range(1, len(self.labels) + 1), float)

    def name_class(self, rank: int) -> str:
        """Spell a class for a heading.

        Among many, a fraction keeps five significant digits, or as many as tell it from others.
        """
        if not isinstance(label := self.labels[rank], float):
            return str(label)
        if self.has_many_classes and self.is_numeric:
            room = np.diff(self.scores[max(rank - 1, 0) : rank + 2]).min() / 2
            rounded = (float(f"{label:.{digits}g}") for digits in range(5, 18))
            return name_level(next(each for each in rounded if abs(each - label) <= room / 2))
        return name_level(label)

    def cuts_at(self, shares: Sequence[float]) -> Array:
        """Return the cuts that have these shares of the rows below them, or the nearest that do."""
        passed = np.cumsum(self.totals)[:-1] / self.totals.sum()
        return np.unique(np.abs(passed - np.array(shares)[:, None]).argmin(axis=1))

    @property
    def shown_cuts(self) -> Array:
        """The cuts that tables show: all, or among many those at the rows' quartiles."""
        if self.has_many_classes:
            return self.cuts_at(list(QUARTILES.values()))
        return np.arange(len(self.labels) - 1)

    def flags_of(self, cuts: Array) -> Array:
        """Return weights that pick each of these cuts, on a further last axis."""
        return np.asarray(cuts[..., None] == np.arange(len(self.labels) - 1), dtype=float)

    def bands(self, cuts: Array) -> Measures:
        """Return the probabilities of the bands of classes that these cuts part, as "1 to 3"."""
        ends = zip([0, *(cuts + 1)], [*cuts, len(self.labels) - 1], strict=True)
        names = [" to ".join(map(self.name_class, dict.fromkeys(pair))) for pair in ends]
        weights = np.diff(self.flags_of(cuts), axis=0, prepend=0, append=0)
        return Measures(names, np.eye(len(names))[-1], weights, np.ones(len(names), dtype=bool))

    def classes(self) -> Measures:
        """Return each class's probability, under its label."""
        return self.bands(np.arange(len(self.labels) - 1))._replace(names=self.labels)

    def exceedance(self, cuts: Array) -> Measures:
        """Return the probability of a class above each of these cuts, named as in "> 12.5"."""
        names, ones = [f"> {self.name_class(cut)}" for cut in cuts], np.ones(len(cuts))
        return Measures(names, ones, -self.flags_of(cuts), ones > 0)

    def mean(self) -> Measures:
        """Return the mean of the classes' `scores`."""
        return Measures(["mean"], self.scores[-1:], -np.diff(self.scores)[None], np.array([False]))

    def probabilities(self) -> Measures:
        """Return the probabilities that tables show: each class's, or among many the exceedance."""
        return self.exceedance(self.shown_cuts) if self.has_many_classes else self.classes()

    def quantiles(
        self, fits: Fits, find: Callable[[Regression], Cumulative], shares: Sequence[float]
    ) -> Array:
        """Return the ranks of quantiles, and of their intervals' low and high ends.

        The result's axes are those three, the blocks that `find` gives, and the `shares`. A
        quantile is the lowest class whose cumulative probability reaches its share. Its interval is
        Woodruff's: the quantiles at the ends of that probability's interval.
        """
        found = {model: find(model) for model in fits.models}
        passed = fits.mean_of(lambda model: found[model].values)[:, None]

        def ranks_at(reached: Array) -> Array:
            return np.asarray((passed < reached[..., None]).sum(axis=-1))

        ranks = ranks_at(np.array(shares))
        flags = self.flags_of(ranks.clip(max=len(self.labels) - 2))
        at_cuts = fits.estimate(lambda model: found[model].weighted_sums(flags))
        limits = map(ranks_at, at_cuts.limits_of_shares(np.array(shares)))
        return np.where(np.isnan(at_cuts.values), -1, [ranks, *limits])

    def scores_at(self, ranks: Array) -> Array:
        """Return the scores of these ranks, and NaN for -1, which means that there is no answer."""
        return np.asarray(np.append(self.scores, np.nan)[ranks])


def chance_of_higher(first: Cumulative, second: Cumulative) -> Linearised:
    """Return, for each pair of blocks, the chance that a row of the first has the higher class.

    A tie counts half, so equal distributions give 0.5. The result has one column.
    """
    own, other = (
        np.pad(each.values, ((0, 0), (1, 1)), constant_values=(0, 1)) for each in (first, second)
    )
    values = (np.diff(own) * (other[:, :-1] + other[:, 1:]) / 2).sum(axis=1, keepdims=True)
    by_first = first.weighted_sums((other[:, None, :-2] - other[:, None, 2:]) / 2)
    by_second = second.weighted_sums((own[:, None, 2:] - own[:, None, :-2]) / 2)
    return Linearised(values, by_first.gradients + by_second.gradients)
