"""Search continuous ranges, alone or beside lists, with a budget of candidates.

It takes the place of the grid and the climb of `stages.py` if a parameter has a distribution, or if
there is a budget. Half of the budget is spread over the whole space. The rest goes, in two rounds,
into ever smaller boxes around the best candidate so far. `StagedSearchCV` calls
`search_by_sampling`.
"""

import math
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.stats import qmc

from ornc_bench.common.arrays import Array
from ornc_bench.learning.stages import Point, Walk

DEFAULT_BUDGET = 20
# Each round's share of the budget, and the side of its box as a share of each range.
_ROUNDS = ((0.5, 1.0), (0.25, 0.4), (0.25, 0.2))
_EDGE = 0.05  # the share of a range, at either end, in which a winner counts as on its edge
_TRIES = 20  # draws for a round, since whole numbers and lists give some candidates twice
_INSIDE = 1e-9  # a distribution may have no value at a share of exactly 0 or 1


def is_distribution(candidates: Any) -> bool:
    """Say whether a parameter's candidates are drawn, as from one of SciPy's distributions."""
    return hasattr(candidates, "ppf")


def _draw_value(distribution: Any, share: float) -> float:
    """Return the distribution's value at this share: a whole number, or one of few digits.

    It keeps three digits, so that a table can show it in full and a user can type it. In a narrow
    range, such as 0.99 to 0.999, those are the first three that vary.
    """
    value = distribution.ppf(share)
    if isinstance(value, int) or hasattr(distribution, "pmf"):
        return int(value)
    unit = min(abs(value), distribution.ppf(0.75) - distribution.ppf(0.25))
    rounded = round(float(value), 2 - math.floor(math.log10(unit))) if unit else float(value)
    return rounded if distribution.ppf(0) <= rounded <= distribution.ppf(1) else float(value)


class SampledSpace:
    """A space of lists and distributions, whose points come from the unit cube.

    A `Point` holds a position for each list, and the value itself for each distribution. A list of
    numbers is sorted, so that near places in the cube have near values.
    """

    def __init__(self, candidates: Mapping[str, Any]) -> None:
        self.names = list(candidates)
        self._axes = [each if is_distribution(each) else list(each) for each in candidates.values()]
        for axis in filter(self._is_list_of_numbers, self._axes):
            axis.sort()
        self._places: dict[Point, Array] = {}  # in the cube, of each point that was drawn

    @staticmethod
    def _is_list_of_numbers(axis: Any) -> bool:
        return isinstance(axis, list) and all(isinstance(value, Real) for value in axis)

    def _point_at(self, place: Array) -> Point:
        """Return the candidate at a place in the unit cube."""
        return tuple(
            _draw_value(axis, float(share)) if is_distribution(axis) else int(share * len(axis))
            for axis, share in zip(self._axes, place.clip(_INSIDE, 1 - _INSIDE), strict=True)
        )

    def draw(self, count: int, around: Point | None, side: float, rng: Generator) -> list[Point]:
        """Draw up to `count` new points, as a Latin hypercube in a box around a point.

        `side` is the box's side as a share of each range. With no point to be `around`, or once the
        box has no new points left, they come from the whole space.
        """
        found: list[Point] = []
        for attempt in range(_TRIES):
            places = qmc.LatinHypercube(len(self._axes), rng=rng).random(count)
            if around is not None and attempt < _TRIES // 2:
                corner = (self._places[around] - side / 2).clip(0, 1 - side)
                places = corner + side * places
            for place in places:
                if (point := self._point_at(place)) not in self._places:
                    self._places[point] = place
                    found.append(point)
                if len(found) == count:
                    return found
        return found

    def parameters(self, point: Point) -> dict[str, Any]:
        """Return the values at this point, by their parameters' names."""
        parts = zip(self.names, self._axes, point, strict=True)
        return {name: at if is_distribution(axis) else axis[at] for name, axis, at in parts}

    def edges_at(self, point: Point) -> list[str]:
        """Name the parameters whose value at this point lies at an end of their range or list."""

        def is_on_edge(axis: Any, at: float, share: float) -> bool:
            if is_distribution(axis):
                return not _EDGE < share < 1 - _EDGE
            return self._is_list_of_numbers(axis) and len(axis) > 2 and at in (0, len(axis) - 1)

        parts = zip(self.names, self._axes, point, self._places[point], strict=True)
        return [name for name, axis, at, share in parts if is_on_edge(axis, at, share)]

    def distance_from_middle(self, point: Point) -> float:
        """Add up how far this point lies from the middle of each range, as a share of it."""
        return float(np.abs(self._places[point] - 0.5).sum())


def search_by_sampling(
    space: SampledSpace, walk: Walk, budget: int, rng: Generator, *, closes_in: bool
) -> Point:
    """Score `budget` points of the space, and return the best.

    Unless it `closes_in` on the best so far, all are spread over the whole space.
    """
    rounds: Sequence[tuple[float, float]] = _ROUNDS if closes_in else [(1.0, 1.0)]
    best, left = None, budget
    for share, side in rounds:
        if count := min(math.ceil(share * budget), left):
            best, left = walk.best_after(space.draw(count, best, side, rng)), left - count
    assert best is not None
    return best
