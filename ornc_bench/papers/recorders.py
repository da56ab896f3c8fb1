"""What trials keep of their fitted models for the papers' figures.

They stand apart from the drawing, so that a change to a figure's look refits nothing.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array, class_means
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.discriminant.rw_lda import RWLDA
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.ordinal.thresholds import ThresholdClassifier
from ornc_bench.runs.trial import Recorder
from ornc_bench.solvers.ranking import RankingProblem


def _is_linear_in_the_plane(steps: Sequence[Any], data: Dataset, split: Split) -> bool:
    n_features = data.X.shape[1] if data.schema is None else data.schema.n_encoded
    return len(steps) == 1 and n_features == 2 and isinstance(steps[0], ThresholdClassifier)


def _direction(model: TableClassifier, data: Dataset, split: Split) -> dict[str, Array]:
    points, direction = model.input_of(0, data.X), model.steps_[0].coef_
    return {"direction": direction, "points": points, "classes": data.y, "train": split.train}


def _reweights(steps: Sequence[Any], data: Dataset, split: Split) -> bool:
    return any(isinstance(step, RWLDA) for step in steps)


def _reweighting(model: TableClassifier, data: Dataset) -> tuple[RWLDA, Array]:
    """The RW-LDA step, and all rows as it receives them."""
    place = next(i for i, step in enumerate(model.steps_) if isinstance(step, RWLDA))
    return model.steps_[place], model.input_of(place, data.X)


def _plane(model: TableClassifier, data: Dataset, split: Split) -> dict[str, Array]:
    """Two re-weighted axes, with the points on them."""
    step, points = _reweighting(model, data)
    if points.shape[1] != 2:
        return {}
    return {"weights": step.weights_, "points": points, "classes": data.y, "train": split.train}


def _descends(steps: Sequence[Any], data: Dataset, split: Split) -> bool:
    by_gradient = any(isinstance(step, RWLDA) and step.solver == "gradient" for step in steps)
    return by_gradient and split.gallery is None


def _convergence(model: TableClassifier, data: Dataset, split: Split) -> dict[str, Array]:
    """The rank-1 rate and the mean rank of the true class at each gradient step."""
    step, points = _reweighting(model, data)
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
        curves[f"rank1_{side}"] = 100 * (ranks == 1).mean(axis=1)
        curves[f"mean_rank_{side}"] = ranks.mean(axis=1)
    return curves


DIRECTION = Recorder(_is_linear_in_the_plane, _direction)
PLANE = Recorder(_reweights, _plane)
CONVERGENCE = Recorder(_descends, _convergence, every_trial=True)
