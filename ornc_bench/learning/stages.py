"""Walk a parameter grid: all of it, or a coarse grid and then steps to better neighbours."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from numbers import Integral, Real
from typing import Any

Point = tuple[int, ...]  # a position on each axis
_MOST_STEPS = 30  # beyond one end of a list
_TIE = 1e-12  # scores this close, relatively, differ by the order of their sums alone


def _beyond(last: Any, before: Any, bound: Any) -> list[Any]:
    """Continue a list from its end to its bound, in the ratio of its last two."""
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


class ParameterGrid:
    """The candidates' axes. One of numbers is sorted, and any other has no order.

    With `bounds`, an axis goes on beyond its listed values. Only steps to neighbours get there.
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
                below = _beyond(axis[0], axis[1], bounds[name][0])[::-1]
                above = _beyond(axis[-1], axis[-2], bounds[name][1])
            self.axes.append([*below, *axis, *above])
            self._ordered.append(ordered)
            self._listed.append(range(len(below), len(below) + len(axis)))
        self.size = math.prod(map(len, self._listed))

    def edges_at(self, point: Point) -> list[str]:
        """Name the parameters that could go no further, among those with three values or more."""
        parts = zip(self.names, self.axes, self._ordered, point, strict=True)
        return [
            n
            for n, axis, ordered, at in parts
            if ordered and len(axis) > 2 and at in (0, len(axis) - 1)
        ]

    def parameters(self, point: Point) -> dict[str, Any]:
        return {name: axis[at] for name, axis, at in zip(self.names, self.axes, point, strict=True)}

    def all_points(self) -> Iterable[Point]:
        return product(*self._listed)

    def coarse_points(self) -> Iterable[Point]:
        """Combine the second, the middle and the last but one value of each ordered axis."""
        positions: list[Iterable[int]] = []
        for listed, ordered in zip(self._listed, self._ordered, strict=True):
            if ordered and len(listed) > 2:
                positions.append({listed[1], listed[(len(listed) - 1) // 2], listed[-2]})
            else:
                positions.append(listed)
        return product(*positions)

    def neighbours(self, point: Point) -> set[Point]:
        """Step along one axis, and along the first two together, as width and ridge trade off."""
        moves = [
            [place for place in range(len(axis)) if abs(place - at) <= 1 or not ordered]
            for at, axis, ordered in zip(point, self.axes, self._ordered, strict=True)
        ]
        single = {(*point[:n], to, *point[n + 1 :]) for n, axis in enumerate(moves) for to in axis}
        return single | {(*pair, *point[2:]) for pair in product(*moves[:2])}

    def distance_from_middle(self, point: Point) -> float:
        middles: Sequence[float] = [(listed[0] + listed[-1]) / 2 for listed in self._listed]
        return sum(abs(at - middle) for at, middle in zip(point, middles, strict=True))


class Walk:
    """Climbs a grid from point to better point.

    `score` is given some points, and returns the scores of all points that have one so far.
    NaN is the score of a candidate that failed.
    """

    def __init__(
        self, grid: ParameterGrid, score: Callable[[Iterable[Point]], Mapping[Point, float]]
    ) -> None:
        self.grid, self._score = grid, score

    def best_after(self, points: Iterable[Point]) -> Point:
        """Score these points, and return the best so far: of equals, the nearest the middle."""
        scores = self._score(points)
        top = max((score for score in scores.values() if not math.isnan(score)), default=None)
        tied = [
            point
            for point, score in scores.items()
            if top is None or math.isclose(score, top, rel_tol=_TIE)
        ]
        return min(tied, key=lambda point: (self.grid.distance_from_middle(point), point))

    def climb_from(self, best: Point) -> Point:
        while (better := self.best_after(self.grid.neighbours(best))) != best:
            best = better
        return best
