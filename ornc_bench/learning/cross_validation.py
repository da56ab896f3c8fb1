"""The scores of a grid's candidates on a list of folds."""

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import rankdata

from ornc_bench.common.arrays import Array
from ornc_bench.learning.fold_scores import Candidate, Fold, Template
from ornc_bench.learning.stages import ParameterGrid, Point, Walk


class FoldScorer(NamedTuple):
    function: Callable[..., float]
    needs_whole_pipeline: bool


def _places(scores: ArrayLike) -> Array:
    """Number the scores from 1 for the highest. Ties share their best place, and NaN is last."""
    shortfalls = np.nan_to_num(-np.asarray(scores), nan=np.inf)
    return np.asarray(rankdata(shortfalls, "min"), dtype=int)


class CrossValidation:
    """Scores a grid's candidates on the folds, as a `Walk` asks for them.

    The candidates of one step go through the folds together. After `halve_after` held-out rows
    the better half goes on, after twice as many rows the best quarter, and so on down to two.
    """

    def __init__(
        self,
        grid: ParameterGrid,
        template: Template,
        folds: list[Fold],
        scorer: FoldScorer,
        *,
        weight_folds: bool,
        halve_after: int | None,
    ) -> None:
        self._grid, self._template, self._folds, self._scorer = grid, template, folds, scorer
        self._weights = [fold.test_weight if weight_folds else 1.0 for fold in folds]
        self._halve_after = halve_after or math.inf
        self.fold_scores: dict[Point, list[float]] = {}  # on the first few folds, or on all
        self.failures: list[Exception] = []
        self.means: dict[Point, float] = {}  # of the candidates that went through every fold

    def walk(self) -> Walk:
        """Start a walk. Keeping it here would make a cycle that holds the folds' features."""
        return Walk(self._grid, self._means_after)

    def _means_after(self, points: Iterable[Point]) -> dict[Point, float]:
        """Score these points where they lack a score, and return the means of all finished ones."""
        running = asked = sorted(points)
        unfinished = [point for point in asked if point not in self.means]
        # A wrong parameter name raises here, since it is no failure of one candidate.
        candidates = {p: self._template.candidate(self._grid.parameters(p), p) for p in unfinished}
        n_rows_scored = 0
        for number, fold in enumerate(self._folds):
            if n_rows_scored >= self._halve_after:
                share = self._halve_after / n_rows_scored / 2
                running = self._leaders(running, number, max(2, math.ceil(share * len(asked))))
            for point in running:
                if len(self.fold_scores.setdefault(point, [])) == number:
                    self._score(point, candidates[point], fold)
            n_rows_scored += fold.n_test_rows
        for point in unfinished:
            if len(self.fold_scores.setdefault(point, [])) == len(self._folds):
                self.means[point] = self._mean(point, len(self._folds))
        dropped = candidates.keys() - self.means.keys()
        if dropped and np.isnan(list(self.means.values())).all():
            return self._means_after(dropped)  # the leaders all failed on later folds
        return self.means

    def _score(self, point: Point, candidate: Candidate, fold: Fold) -> None:
        function, whole = self._scorer
        try:
            self.fold_scores[point].append(fold.score(candidate, function, whole=whole))
        except Exception as error:  # one impossible candidate must not end the search
            self.failures.append(error)
            self.fold_scores[point] = [np.nan] * len(self._folds)

    def _mean(self, point: Point, n_folds: int) -> float:
        scores, weights = self.fold_scores[point][:n_folds], self._weights[:n_folds]
        return float(np.average(scores, weights=weights)) if scores else np.nan

    def _leaders(self, points: list[Point], n_folds: int, count: int) -> list[Point]:
        """Return the best `count` on the first `n_folds` folds, and those that tie with them."""
        places = _places([self._mean(point, n_folds) for point in points])
        return [p for p, place in zip(points, places, strict=True) if place <= count]

    def results(self) -> dict[str, Any]:
        parameters = [self._grid.parameters(point) for point in self.means]
        scores = np.array([self.fold_scores[point] for point in self.means])
        means = np.array(list(self.means.values()))
        columns = {
            f"param_{name}": np.fromiter((each[name] for each in parameters), dtype=object)
            for name in self._grid.names
        }
        return {
            "params": parameters,
            **columns,
            **{f"split{fold}_test_score": column for fold, column in enumerate(scores.T)},
            "mean_test_score": means,
            "std_test_score": scores.std(axis=1) if scores.size else means.copy(),
            "rank_test_score": _places(means),
        }
