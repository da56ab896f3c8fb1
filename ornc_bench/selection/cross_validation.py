"""The scores of a grid's candidates on a list of folds."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy.stats import rankdata

from ornc_bench.selection.folds import Fold, Template
from ornc_bench.selection.stages import ParameterGrid, Point, Walk


class FoldScorer(NamedTuple):
    function: Callable[..., float]
    needs_whole_pipeline: bool


class CrossValidation:
    """A `Walk` asks for each score when it needs it."""

    def __init__(
        self,
        grid: ParameterGrid,
        template: Template,
        folds: list[Fold],
        scorer: FoldScorer,
        *,
        weight_folds: bool,
    ) -> None:
        self._grid, self._template, self._folds, self._scorer = grid, template, folds, scorer
        self._weights = [fold.test_weight for fold in folds] if weight_folds else None
        self.fold_scores: dict[Point, list[float]] = {}
        self.failures: list[Exception] = []
        self.means: dict[Point, float] = {}

    def walk(self) -> Walk:
        """It is not kept here: a cycle would hold the folds' features until a full collection."""
        return Walk(self._grid, self._mean_score)

    def _mean_score(self, point: Point) -> float:
        # A wrong parameter name raises here, since it is no failure of one candidate.
        candidate = self._template.candidate(self._grid.parameters(point), point)
        try:
            scores = [
                fold.score(
                    candidate, self._scorer.function, whole=self._scorer.needs_whole_pipeline
                )
                for fold in self._folds
            ]
        except Exception as error:  # one impossible candidate must not end the search
            self.failures.append(error)
            scores = [np.nan] * len(self._folds)
        self.fold_scores[point] = scores
        self.means[point] = float(np.average(scores, weights=self._weights)) if scores else np.nan
        return self.means[point]

    def results(self) -> dict[str, Any]:
        parameters = [self._grid.parameters(point) for point in self.fold_scores]
        scores = np.array(list(self.fold_scores.values()))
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
            "rank_test_score": rankdata(np.nan_to_num(-means, nan=np.inf), "min").astype(int),
        }
