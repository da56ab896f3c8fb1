"""Gaussian process regression with a Matern 3/2 kernel and one length scale for each feature.

The kernel is ``(1 + r) exp(-r)`` with ``r = |(x - z) / scales|``, and the noise's variance is
relative to it. `OrdinalGP` first finds the scales and the noise with `likeliest`, and then gets its
coefficients and out-of-fold predictions from `regress`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.linalg import cho_solve
from scipy.linalg.blas import dtrmm
from scipy.linalg.lapack import dpotri, dpstrf, dtrtri
from scipy.optimize import fmin_l_bfgs_b

from ornc_bench.common.arrays import CACHED_CELLS, Array, row_blocks, squared_distance_factors
from ornc_bench.common.folds import TrainAndTest
from ornc_bench.common.groups import equal_rows
from ornc_bench.solvers.linalg import cholesky_with_jitter

_MAX_DISTANCE = 50.0  # smaller kernel values lead to subnormal numbers, which are slow
_NEGLIGIBLE = 1e-8  # a landmark this close to the others' span adds only rounding noise
_LOG_NOISE = (np.log(1e-6), np.log(1e3))  # the search's bounds on the log of the noise's variance


def _distance_blocks(A: Array, B: Array) -> Iterator[tuple[slice, Array]]:
    """Yield blocks of A's rows, with their Euclidean distances to the rows of B.

    A block is small enough to stay in the processor's cache. No distance exceeds `_MAX_DISTANCE`.
    """
    left, right = squared_distance_factors(A, B)
    for rows in row_blocks(len(A), len(B), CACHED_CELLS):
        squares = left[rows] @ right
        yield rows, np.sqrt(squares.clip(0, _MAX_DISTANCE**2, out=squares), out=squares)


def matern(A: Array, B: Array) -> Array:
    """Return the kernel between the rows of A and B, both already divided by the length scales."""
    kernel = np.empty((len(A), len(B)))
    for rows, distances in _distance_blocks(A, B):
        decay = np.exp(np.negative(distances, out=kernel[rows]), out=kernel[rows])
        distances += 1
        decay *= distances
    return kernel


class Block(NamedTuple):
    """Training rows with centred targets y, taken as independent of other blocks in the likelihood.

    A row's noise variance is divided by its weight.
    """

    X: Array
    y: Array
    weights: Array


class Hyperparameters(NamedTuple):
    """Each feature's length scale, and the noise's variance as a multiple of the signal's."""

    scales: Array
    noise: float


def _block_terms(block: Block, scales: Array, noise: float) -> tuple[float, float, Array, Array]:
    """Return ``y' inv(C) y``, ``log det C``, and the gradient of each, for a block's covariance C.

    The gradients are with respect to the logs of the scales, followed by the log of the noise.
    """
    Z, noises = block.X / scales, noise / block.weights
    distances = np.concatenate([each for _, each in _distance_blocks(Z, Z)])
    decay = np.exp(-distances)
    covariance = (1 + distances) * decay
    covariance.flat[:: len(Z) + 1] = 1 + noises
    root = cholesky_with_jitter(covariance)
    log_determinant = 2 * np.log(root.diagonal()).sum()
    alpha = cho_solve((root, True), block.y, check_finite=False)
    lower_inverse = dpotri(root, lower=1, overwrite_c=1)[0].T

    # d C_ij / d log scale_d = exp(-r_ij) (Z_id - Z_jd)^2, summed here with no n x n x d array.
    weighted = alpha[:, None] * Z
    of_fit = 2 * ((alpha * (decay @ alpha)) @ Z**2 - (weighted * (decay @ weighted)).sum(axis=0))
    half = lower_inverse * decay
    of_determinant = 2 * (
        (half.sum(axis=0) + half.sum(axis=1)) @ Z**2 - 2 * (Z * (half @ Z)).sum(axis=0)
    )
    return (
        float(block.y @ alpha),
        float(log_determinant),
        -np.append(of_fit, alpha**2 @ noises),
        np.append(of_determinant, lower_inverse.diagonal() @ noises),
    )


def posterior_loss(logs: Array, blocks: Sequence[Block], spread: float) -> tuple[float, Array]:
    """Return minus the log posterior of the hyperparameters, and its gradient.

    `logs` holds the logs of the length scales, followed by the log of the noise. The kernel's
    amplitude is at its best value. The log scales have a normal prior of deviation `spread` about
    their own mean, and wide priors keep that mean and the noise finite.
    """
    parts = [_block_terms(block, np.exp(logs[:-1]), np.exp(logs[-1])) for block in blocks]
    fit, log_determinant, by_fit, by_determinant = (sum(each) for each in zip(*parts, strict=True))
    n_rows, fit = sum(len(block.y) for block in blocks), max(fit, 1e-300)
    apart = logs[:-1] - logs[:-1].mean()
    level = logs[:-1].mean() - np.log(len(apart)) / 2
    prior = apart @ apart / spread**2 + (level / 2) ** 2 + ((logs[-1] + 2) / 3) ** 2
    by_prior = np.append(apart / spread**2 + level / 4 / len(apart), (logs[-1] + 2) / 9)
    value = (n_rows * np.log(fit) + log_determinant + prior) / 2
    return float(value), (n_rows * by_fit / fit + by_determinant) / 2 + by_prior


def likeliest(blocks: Sequence[Block], spread: float, n_steps: int) -> Hyperparameters:
    """Return the length scales and the noise that minimise `posterior_loss`.

    L-BFGS gets about `n_steps` evaluations. The features should have a standard deviation near 1,
    since the start and the bounds assume so.
    """
    size = blocks[0].X.shape[1]
    start = np.append(np.full(size, np.log(size) / 2), -1.5)
    bounds = [(start[0] - 6, start[0] + 6)] * size + [_LOG_NOISE]
    unit = np.sqrt(sum(len(block.y) for block in blocks))  # so that the first step is of order 1

    def scaled(logs: Array) -> tuple[float, Array]:
        value, gradient = posterior_loss(logs, blocks, spread)
        return value / unit, gradient / unit

    logs = fmin_l_bfgs_b(scaled, start, bounds=bounds, maxfun=n_steps, factr=1e11)[0]
    return Hyperparameters(np.exp(logs[:-1]), float(np.exp(logs[-1])))


class Posterior(NamedTuple):
    """A fitted regression, whose prediction at x is ``matern(x, landmarks) @ coefficients``."""

    landmarks: Array
    coefficients: Array
    held_out: Array  # each split's predictions for its test rows, one split after another


def _landmarks(Z: Array, n_landmarks: int, rng: Generator) -> tuple[Array, Array]:
    """Choose up to `n_landmarks` rows, and return them and their kernel's inverse Cholesky factor.

    They are drawn at random if Z has more. Those that nearly repeat the others are then dropped.
    """
    rows = Z if len(Z) <= n_landmarks else rng.choice(Z, n_landmarks, replace=False)
    root, pivots, kept, _ = dpstrf(matern(rows, rows).T, tol=_NEGLIGIBLE, lower=1, overwrite_a=1)
    return rows[pivots[:kept] - 1], np.tril(dtrtri(root[:kept, :kept], lower=1)[0])


def regress(
    Z: Array,
    y: Array,
    weights: Array,
    splits: Sequence[TrainAndTest],
    noise: float,
    n_landmarks: int,
    rng: Generator,
) -> Posterior:
    """Fit the regression of y on all rows, and also predict each split's test rows out of fold.

    Z holds the rows divided by their length scales. y is centred, and may have a column for each of
    several targets. The fit is exact up to `n_landmarks` rows, and uses Nystroem's approximation
    with more.
    """
    landmarks, inverse_root = _landmarks(Z, n_landmarks, rng)
    # Rows that train in the same splits form a part, whose sums all those splits share.
    parts = equal_rows((np.isin(np.arange(len(Z)), train) for train, _ in splits), len(Z))
    grams = np.zeros((parts.max() + 1, len(landmarks), len(landmarks)))
    moments = np.zeros((len(grams), len(landmarks), *y.shape[1:]))

    def blocks(rows: Array) -> list[Array]:
        return [rows[each] for each in row_blocks(len(rows), n_landmarks)]

    for part in range(len(grams)):
        for rows in blocks(np.flatnonzero(parts == part)):
            kernel = matern(Z[rows], landmarks).T
            features = dtrmm(1.0, inverse_root, kernel, lower=1, overwrite_b=1)
            moments[part] += features * weights[rows] @ y[rows]
            features *= np.sqrt(weights[rows])
            grams[part] += features @ features.T

    def coefficients(train: Array) -> Array:
        """Return the landmarks' coefficients for a fit on these rows, which are whole parts."""
        used = np.unique(parts[train])
        gram = sum((grams[part] for part in used), noise * np.eye(len(landmarks)))
        factor = cholesky_with_jitter(gram), True
        solved = cho_solve(factor, moments[used].sum(axis=0), check_finite=False)
        return np.asarray(inverse_root.T @ solved)

    held_out = []
    for train, test in splits:
        fitted = coefficients(train)
        held_out += [matern(Z[rows], landmarks) @ fitted for rows in blocks(test)]
    return Posterior(landmarks, coefficients(np.arange(len(Z))), np.concatenate(held_out))
