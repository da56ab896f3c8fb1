"""What a trial keeps of its fitted model, so that no table or figure needs a second fit."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ornc_bench.arrays import Array, class_means
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.discriminant.rw_lda import RWLDA
from ornc_bench.features.pca import PrincipalComponents
from ornc_bench.features.rbf import RBFFeatures
from ornc_bench.ordinal.base import ThresholdClassifier
from ornc_bench.ordinal.orncp import OrNCP
from ornc_bench.solvers.ranking_loss import RankingProblem


def measures(pipeline: Any) -> dict[str, Any]:
    """Single values, which become columns of trials.csv."""
    found: dict[str, Any] = {}
    for _, step in pipeline.steps:
        if isinstance(step, PrincipalComponents):
            found["pca_components"] = len(step.components_)
        if isinstance(step, RBFFeatures):
            found["kernel_map"] = "exact" if step.exact_ else f"nystroem-{step.rank}"
        if isinstance(step, OrNCP):
            found |= {
                "eq5": step.score_,
                "eq5_relaxed": step.relaxed_score_,
                "eq5_proven": step.optimal_,
            }
        if hasattr(step, "duality_gap_"):
            found["duality_gap"] = float(f"{step.duality_gap_:.2g}")
    return found


def _direction(pipeline: Any, data: Dataset, split: Split) -> dict[str, Array]:
    """A linear model of two raw features, with its points."""
    model = pipeline[-1]
    if len(pipeline) > 1 or data.X.shape[1] != 2 or not isinstance(model, ThresholdClassifier):
        return {}
    return {"direction": model.coef_, "points": data.X, "classes": data.y, "train": split.train}


def _reweighting(pipeline: Any, data: Dataset) -> tuple[Any, Array] | None:
    """The RW-LDA step, if there is one, and all rows as it receives them."""
    for place, (_, step) in enumerate(pipeline.steps):
        if isinstance(step, RWLDA):
            return step, pipeline[:place].transform(data.X) if place else data.X
    return None


def _plane(pipeline: Any, data: Dataset, split: Split) -> dict[str, Array]:
    """Two re-weighted axes, with the points on them."""
    found = _reweighting(pipeline, data)
    if found is None or found[1].shape[1] != 2:
        return {}
    return {
        "weights": found[0].weights_,
        "points": found[1],
        "classes": data.y,
        "train": split.train,
    }


def _convergence(pipeline: Any, data: Dataset, split: Split) -> dict[str, Array]:
    """The rank-1 rate and the mean rank of the true class at each gradient step."""
    found = _reweighting(pipeline, data)
    if found is None or not hasattr(found[0], "path_") or split.gallery is not None:
        return {}
    step, points = found
    codes = np.searchsorted(step.classes_, data.y)
    means = class_means(points[split.train], codes[split.train])
    curves = {}
    for side, rows in (("training", split.train), ("test", split.test)):
        rows = rows[np.isin(data.y[rows], step.classes_)]
        problem = RankingProblem(points[rows], codes[rows], means, step.mu, worst_only=False)
        ranks = np.array(
            [
                np.concatenate([1 + (s > 1).sum(axis=1) for _, s in problem.shortfalls(w)])
                for w in step.path_
            ]
        )
        curves[f"rank1_{side}"], curves[f"mean_rank_{side}"] = (
            100 * (ranks == 1).mean(axis=1),
            ranks.mean(axis=1),
        )
    return curves


# By the figure that needs them.
RECORDERS: dict[str, Callable[[Any, Dataset, Split], dict[str, Array]]] = {
    "directions": _direction,
    "regions": _plane,
    "convergence": _convergence,
}
