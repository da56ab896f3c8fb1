"""What trials keep of their fitted models for the papers' figures.

Each `Recorder` pairs a check of whether it applies to a trial's unfitted steps with a function that
takes arrays from the fitted model. `figures.py` names the recorder that a figure needs, and draws
from those arrays. They stand apart from the drawing, so that a change to a figure's look refits
nothing.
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
    """Tell whether the only step is a `ThresholdClassifier`, and the data has two features."""
    n_features = data.X.shape[1] if data.schema is None else data.schema.n_encoded
    return len(steps) == 1 and n_features == 2 and isinstance(steps[0], ThresholdClassifier)


def _record_direction(model: TableClassifier, data: Dataset, split: Split) -> dict[str, Array]:
    """Return the learned direction, all rows' points and classes, and which rows trained."""
    points, direction = model.input_of(0, data.X), model.steps_[0].coef_
    return {"direction": direction, "points": points, "classes": data.y, "train": split.train}


def _has_rw_lda(steps: Sequence[Any], data: Dataset, split: Split) -> bool:
    """Tell whether any of the steps is RW-LDA."""
    return any(isinstance(step, RWLDA) for step in steps)


def _find_rw_lda_step(model: TableClassifier, data: Dataset) -> tuple[RWLDA, Array]:
    """Return the model's fitted RW-LDA step, and all rows as that step receives them."""
    place = next(i for i, step in enumerate(model.steps_) if isinstance(step, RWLDA))
    return model.steps_[place], model.input_of(place, data.X)


def _record_plane(model: TableClassifier, data: Dataset, split: Split) -> dict[str, Array]:
    """Return RW-LDA's weights, all rows' points and classes, and which rows trained.

    The result is empty unless RW-LDA receives exactly two axes.
    """
    step, points = _find_rw_lda_step(model, data)
    if points.shape[1] != 2:
        return {}
    return {"weights": step.weights_, "points": points, "classes": data.y, "train": split.train}


def _uses_gradient_descent(steps: Sequence[Any], data: Dataset, split: Split) -> bool:
    """Tell whether RW-LDA is solved by gradient descent, on a split that has no gallery."""
    by_gradient = any(isinstance(step, RWLDA) and step.solver == "gradient" for step in steps)
    return by_gradient and split.gallery is None


def _record_convergence(model: TableClassifier, data: Dataset, split: Split) -> dict[str, Array]:
    """Return the rank-1 rate in percent and the true class's mean rank, at each gradient step.

    Here a class has rank 1 if its mean is the nearest to the row. The keys are `rank1_training`,
    `mean_rank_training`, `rank1_test` and `mean_rank_test`. Rows of classes unseen in training are
    left out.
    """
    step, points = _find_rw_lda_step(model, data)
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


DIRECTION = Recorder(_is_linear_in_the_plane, _record_direction)
PLANE = Recorder(_has_rw_lda, _record_plane)
CONVERGENCE = Recorder(_uses_gradient_descent, _record_convergence, every_trial=True)
