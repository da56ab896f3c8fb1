"""Draw synthetic data sets of Gaussian classes.

The loaders are named in `conf/dataset/` and called by `load.py`. Those that take a `trial` also set
`Dataset.redraw`, through which each trial gets rows of its own.
"""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from scipy.stats import special_ortho_group

from ornc_bench.common.errors import InputError
from ornc_bench.data.dataset import Dataset, numbered_classes

_NO_ORDER = "its classes have no order. Use a nominal method such as lda."
# Each is appended to the seed, to keep these draws apart from the splits' under the same seed.
_STREAM = 1  # for the rows
_SHAPE_STREAM = 2  # for the means and covariances of `draw_random_gaussians`


def draw_gaussians(
    means: Any, covariances: Any, per_class: int, ordinal: bool, seed: int, trial: int = 0
) -> Dataset:
    """Draw `per_class` rows for each class, from the Gaussian with its mean and covariance.

    Each `trial` gives other rows. If `ordinal`, the classes are ordered as they are listed. Raises
    `InputError` if the means and covariances do not describe Gaussians.
    """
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


def draw_random_gaussians(
    n_classes: int, side: float, variances: Any, per_class: int, seed: int, trial: int = 0
) -> Dataset:
    """Draw unordered classes in the plane, from Gaussians that are chosen anew for each trial.

    The means are uniform in a square with this `side`, and each class's axes are turned at random.
    The variance along each axis is log-uniform between the two numbers in `variances`.
    """
    rng = np.random.default_rng([seed, trial, _SHAPE_STREAM])
    means = rng.uniform(0, side, (n_classes, 2))
    turns = special_ortho_group.rvs(2, n_classes, rng)
    low, high = np.log(variances)
    scales = np.exp(rng.uniform(low, high, (n_classes, 1, 2)))
    data = draw_gaussians(
        means, (turns * scales) @ turns.swapaxes(1, 2), per_class, False, seed, trial
    )
    redraw = partial(draw_random_gaussians, n_classes, side, variances, per_class, seed)
    return replace(data, redraw=redraw, summary=("synthetic, with other classes in each trial",))


def many_classes(
    n_classes: int, per_class: int, n_features: int, noise: float, seed: int
) -> Dataset:
    """Draw unordered Gaussian classes whose features resemble the output of LDA.

    Each feature separates the classes less than the one before: the standard deviation of the class
    means falls from 1 to 0.2, while that within a class is `noise`. Each feature is then multiplied
    by a random factor between 0.5 and 2.
    """
    rng = np.random.default_rng([seed, 0, _STREAM])
    y = np.repeat(np.arange(n_classes), per_class)
    means = rng.standard_normal((n_classes, n_features)) * np.geomspace(1, 0.2, n_features)
    X = (means[y] + noise * rng.standard_normal((len(y), n_features))) * rng.uniform(
        0.5, 2, n_features
    )
    return Dataset(X, y, numbered_classes(n_classes), _NO_ORDER, summary=("synthetic",))
