"""Decide which points of a parameter grid to try: all, or a coarse grid and then neighbours.

`ParameterGrid` lays out the candidates, and `Walk` climbs from one to a better one. Neither fits
anything: `StagedSearchCV` drives the walk, and `cross_validation.py` supplies the scores.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from numbers import Integral, Real
from typing import Any, Protocol

Point = tuple[Any, ...]  # a position on each axis
_MOST_STEPS = 30  # beyond one end of a list
_TIE = 1e-12  # scores this close, relatively, differ by the order of their sums alone


def _extend_to_bound(last: Any, before: Any, bound: Any) -> list[Any]:
    """Return the values that continue a list up to `bound`, in the ratio of its last two.

    For a list that ends in 10 (`before`) and 100 (`last`), the bound 10000 gives [1000, 10000]. If
    all three are integers, so are the values. There are none unless all three are positive.
    """
    values: list[Any] = []
    if min(last, before, bound) <= 0 or last == before:
        return values
    are_counts = all(isinstance(each, Integral) for each in (last, before, bound))
    for power in range(1, _MOST_STEPS + 1):
        value = float(f"{last * (last / before) ** power:.6g}")
        if (value - bound) * (last - before) > 0:
            break
        values.append(round(value) if are_counts else value)
    return [value for value in dict.fromkeys(values) if value != last]


class Space(Protocol):
    """The candidates of a search: a `ParameterGrid`, or the `SampledSpace` of `sampling.py`."""

    names: list[str]

    def parameters(self, point: Point) -> dict[str, Any]: ...
    def edges_at(self, point: Point) -> list[str]: ...
    def distance_from_middle(self, point: Point) -> float: ...


class ParameterGrid:
    """A grid with an axis of values for each parameter. A `Point` is a position on each axis.

    An axis of numbers is sorted, and any other has no order. With `bounds`, an axis goes on beyond
    its listed values: [1, 10, 100] with the bounds (0.1, 1000) becomes [0.1, 1, 10, 100, 1000].
    Only steps to neighbours reach those further values, and `size` does not count them.
    """

    def __init__(
        self, candidates: Mapping[str, Iterable[Any]], bounds: Mapping[str, Sequence[Any]]
    ) -> None:
        self.names = list(candidates)
        self.axes: list[list[Any]] = []
        self._ordered: list[bool] = []
        self._listed: list[range] = []  # the positions of the listed values
        for name, values in candidates.items():
            axis, below, above = list(values), [], []
            if ordered := all(isinstance(value, Real) for value in axis):
                axis.sort()
            if ordered and name in bounds and len(axis) > 1:
                below = _extend_to_bound(axis[0], axis[1], bounds[name][0])[::-1]
                above = _extend_to_bound(axis[-1], axis[-2], bounds[name][1])
            self.axes.append([*below, *axis, *above])
            self._ordered.append(ordered)
            self._listed.append(range(len(below), len(below) + len(axis)))
        self.size = math.prod(map(len, self._listed))

    def edges_at(self, point: Point) -> list[str]:
        """Name the parameters whose value at this point is the first or the last of their axis.

        Only axes of three numbers or more count.
        """
        parts = zip(self.names, self.axes, self._ordered, point, strict=True)
        return [
            n
            for n, axis, ordered, at in parts
            if ordered and len(axis) > 2 and at in (0, len(axis) - 1)
        ]

    def parameters(self, point: Point) -> dict[str, Any]:
        """Return the values at this point, by their parameters' names."""
        return {name: axis[at] for name, axis, at in zip(self.names, self.axes, point, strict=True)}

    def all_points(self) -> Iterable[Point]:
        """Return every combination of the listed values, with none that `bounds` added."""
        return product(*self._listed)

    def coarse_points(self) -> Iterable[Point]:
        """Return the points of the coarse grid, with which a staged search starts.

        It combines the second, the middle and the last but one of each axis's listed numbers. An
        axis with no order, or with at most two values, gives all of them.
        """
        positions: list[Iterable[int]] = []
        for listed, ordered in zip(self._listed, self._ordered, strict=True):
            if ordered and len(listed) > 2:
                positions.append({listed[1], listed[(len(listed) - 1) // 2], listed[-2]})
            else:
                positions.append(listed)
        return product(*positions)

    def neighbours(self, point: Point) -> set[Point]:
        """Return the point itself and all that are one step from it.

        A step goes along one axis, or along the first two together, since those trade off, as a
        kernel's width and a ridge do. On an axis with no order, every value is one step away.
        """
        moves = [
            [place for place in range(len(axis)) if abs(place - at) <= 1 or not ordered]
            for at, axis, ordered in zip(point, self.axes, self._ordered, strict=True)
        ]
        single = {(*point[:n], to, *point[n + 1 :]) for n, axis in enumerate(moves) for to in axis}
        return single | {(*pair, *point[2:]) for pair in product(*moves[:2])}

    def distance_from_middle(self, point: Point) -> float:
        """Count the steps from the middle of the listed values to this point, over all axes."""
        middles: Sequence[float] = [(listed[0] + listed[-1]) / 2 for listed in self._listed]
        return sum(abs(at - middle) for at, middle in zip(point, middles, strict=True))


class Walk:
    """The way through a space of candidates, from one point to a better one.

    `score` is given some points, and returns the scores of all points that have one so far. Higher
    is better, and NaN is the score of a candidate that failed.
    """

    def __init__(
        self, grid: Space, score: Callable[[Iterable[Point]], Mapping[Point, float]]
    ) -> None:
        self.grid, self._score = grid, score

    def best_after(self, points: Iterable[Point]) -> Point:
        """Score these points, and return the best of all that have been scored so far.

        Of equals, the one nearest the middle of the grid wins. If all failed, all count as equal.
        """
        scores = self._score(points)
        top = max((score for score in scores.values() if not math.isnan(score)), default=None)
        tied = [
            point
            for point, score in scores.items()
            if top is None or math.isclose(score, top, rel_tol=_TIE)
        ]
        return min(tied, key=lambda point: (self.grid.distance_from_middle(point), point))

    def climb_from(self, best: Point, grid: ParameterGrid) -> Point:
        """Score the best point's neighbours until none is better, and return the final best."""
        while (better := self.best_after(grid.neighbours(best))) != best:
            best = better
        return best
