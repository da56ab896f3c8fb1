"""Walk a parameter grid: all of it, or a coarse grid and then steps to better neighbours."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from numbers import Real
from typing import Any

Point = tuple[int, ...]  # a position on each axis
_TIE = 1e-12  # scores this close, relatively, differ by the order of their sums alone


class ParameterGrid:
    """An axis of numbers is sorted, so that its neighbours are near. Any other has no order."""

    def __init__(self, candidates: Mapping[str, Iterable[Any]]) -> None:
        self.names = list(candidates)
        axes = [list(values) for values in candidates.values()]
        self._ordered = [all(isinstance(value, Real) for value in axis) for axis in axes]
        self.axes = [
            sorted(axis) if ordered else axis
            for axis, ordered in zip(axes, self._ordered, strict=True)
        ]
        self.size = math.prod(map(len, axes))

    def parameters(self, point: Point) -> dict[str, Any]:
        return {name: axis[at] for name, axis, at in zip(self.names, self.axes, point, strict=True)}

    def all_points(self) -> Iterable[Point]:
        return product(*(range(len(axis)) for axis in self.axes))

    def coarse_points(self) -> Iterable[Point]:
        """The second, the middle and the last but one of each ordered axis."""
        positions: list[Iterable[int]] = []
        for axis, ordered in zip(self.axes, self._ordered, strict=True):
            size = len(axis)
            is_thinned = ordered and size > 2
            positions.append({1, (size - 1) // 2, size - 2} if is_thinned else range(size))
        return product(*positions)

    def neighbours(self, point: Point) -> set[Point]:
        """Steps along one axis, and along the first two together: width and ridge trade off."""
        moves = [
            [place for place in range(len(axis)) if abs(place - at) <= 1 or not ordered]
            for at, axis, ordered in zip(point, self.axes, self._ordered, strict=True)
        ]
        single = {(*point[:n], to, *point[n + 1 :]) for n, axis in enumerate(moves) for to in axis}
        return single | {(*pair, *point[2:]) for pair in product(*moves[:2])}

    def distance_from_middle(self, point: Point) -> float:
        middles: Sequence[float] = [(len(axis) - 1) / 2 for axis in self.axes]
        return sum(abs(at - middle) for at, middle in zip(point, middles, strict=True))


class Walk:
    """Scores points on demand, each once. NaN is the score of a candidate that failed."""

    def __init__(self, grid: ParameterGrid, score: Callable[[Point], float]) -> None:
        self.grid, self._score = grid, score
        self.scores: dict[Point, float] = {}

    def best_after(self, points: Iterable[Point]) -> Point:
        """The best point so far; of equals, the one nearest the middle of the grid."""
        for point in sorted(set(points) - self.scores.keys()):
            self.scores[point] = self._score(point)
        top = max((score for score in self.scores.values() if not math.isnan(score)), default=None)
        tied = [
            point
            for point, score in self.scores.items()
            if top is None or math.isclose(score, top, rel_tol=_TIE)
        ]
        return min(tied, key=lambda point: (self.grid.distance_from_middle(point), point))

    def climb_from(self, best: Point) -> Point:
        while (better := self.best_after(self.grid.neighbours(best))) != best:
            best = better
        return best
