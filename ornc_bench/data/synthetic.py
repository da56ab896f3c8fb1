"""Synthetic data sets."""

from functools import partial
from typing import Any

import numpy as np

from ornc_bench.data.dataset import Dataset, numbered_classes
from ornc_bench.errors import InputError

_NO_ORDER = "its classes have no order. Use a nominal method such as lda."
_STREAM = 1  # keeps these draws apart from the splits' under the same seed


def draw_gaussians(
    means: Any, covariances: Any, per_class: int, ordinal: bool, seed: int, trial: int = 0
) -> Dataset:
    """One Gaussian per class, drawn anew for each trial."""
    rng = np.random.default_rng([seed, trial, _STREAM])
    try:
        classes = [
            rng.multivariate_normal(mean, covariance, per_class, method="cholesky")
            for mean, covariance in zip(means, covariances, strict=True)
        ]
    except (ValueError, TypeError) as error:
        raise InputError(f"dataset.means and dataset.covariances do not fit: {error}.") from None
    return Dataset(
        np.vstack(classes),
        np.repeat(np.arange(len(classes)), per_class),
        numbered_classes(len(classes)),
        order_problem="" if ordinal else _NO_ORDER,
        summary=("synthetic, drawn anew for each trial",),
        redraw=partial(draw_gaussians, means, covariances, per_class, ordinal, seed),
    )


def many_classes(
    n_classes: int, per_class: int, n_features: int, noise: float, seed: int
) -> Dataset:
    """Gaussian classes on axes of unequal scale that separate less and less, as LDA's axes do."""
    rng = np.random.default_rng([seed, 0, _STREAM])
    y = np.repeat(np.arange(n_classes), per_class)
    means = rng.standard_normal((n_classes, n_features)) * np.geomspace(1, 0.2, n_features)
    X = (means[y] + noise * rng.standard_normal((len(y), n_features))) * rng.uniform(
        0.5, 2, n_features
    )
    return Dataset(X, y, numbered_classes(n_classes), _NO_ORDER, summary=("synthetic",))
