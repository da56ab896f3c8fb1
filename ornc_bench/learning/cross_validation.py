"""Keep the cross-validation scores of a grid's candidates, and compute them on demand.

`StagedSearchCV` makes a `CrossValidation` of its folds. A `Walk` from `stages.py` says which points
of the grid to score next, and each `Fold` from `fold_scores.py` does the fitting.
"""

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import rankdata

from ornc_bench.common.arrays import Array
from ornc_bench.learning.fold_scores import Candidate, Fold, Template
from ornc_bench.learning.stages import Point, Space, Walk


class FoldScorer(NamedTuple):
    """A scikit-learn scorer, and whether it needs the whole pipeline with the raw held-out rows.

    If it does not, it gets only the last step and the transformed rows, which is quicker.
    """

    function: Callable[..., float]
    needs_whole_pipeline: bool


def _places(scores: ArrayLike) -> Array:
    """Rank the scores from 1 for the highest. Ties share their best rank, and NaN is last.

    So [0.9, 0.7, 0.9, NaN] gives [1, 3, 1, 4].
    """
    shortfalls = np.nan_to_num(-np.asarray(scores), nan=np.inf)
    return np.asarray(rankdata(shortfalls, "min"), dtype=int)


class CrossValidation:
    """The scores of a grid's candidates on fixed folds, computed when a `Walk` asks for them.

    The candidates of one step go through the folds together. After `halve_after` held-out rows the
    better half goes on, after twice as many rows the best quarter, and so on down to two. With
    ``halve_after=200`` and five folds of 200 rows, a step of 8 candidates scores 8, 4, 2, 2 and 2
    of them, unless some tie. With None, all go through every fold.

    `weight_folds` weights a fold's score by the total weight of its held-out rows.
    """

    def __init__(
        self,
        grid: Space,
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
        """Return a new `Walk` over the grid, which takes its scores from this object.

        It is not stored here: that would make a reference cycle that keeps the folds' features
        alive.
        """
        return Walk(self._grid, self._score_points)

    def _score_points(self, points: Iterable[Point]) -> dict[Point, float]:
        """Score these points where they lack a score, and return the mean of every finished point.

        A point is finished once it has been through all folds, in this call or an earlier one. One
        that halving dropped has no entry, and one that failed has NaN.
        """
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
            return self._score_points(dropped)  # the leaders all failed on later folds
        return self.means

    def _score(self, point: Point, candidate: Candidate, fold: Fold) -> None:
        """Append the candidate's score on this fold to `fold_scores`.

        If it raises, the error goes into `failures`, and its score on every fold becomes NaN.
        """
        function, whole = self._scorer
        try:
            self.fold_scores[point].append(fold.score(candidate, function, whole=whole))
        except Exception as error:  # one impossible candidate must not end the search
            self.failures.append(error)
            self.fold_scores[point] = [np.nan] * len(self._folds)

    def _mean(self, point: Point, n_folds: int) -> float:
        """Return the point's weighted mean score on the first `n_folds` folds, or NaN with none."""
        scores, weights = self.fold_scores[point][:n_folds], self._weights[:n_folds]
        return float(np.average(scores, weights=weights)) if scores else np.nan

    def _leaders(self, points: list[Point], n_folds: int, count: int) -> list[Point]:
        """Return the best `count` points on the first `n_folds` folds, and any that tie."""
        places = _places([self._mean(point, n_folds) for point in points])
        return [p for p, place in zip(points, places, strict=True) if place <= count]

    def results(self) -> dict[str, Any]:
        """Return the finished candidates and their scores, as scikit-learn's `cv_results_`."""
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
