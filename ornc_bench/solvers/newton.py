"""Newton's method for linear models with cuts: the cumulative link, and the all-threshold loss.

A point is the direction w followed by the K-1 cuts. The penalty is ``alpha * w'w / 2``.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_solve

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.cumulative_link import Distribution, RowTerms
from ornc_bench.solvers.linalg import cholesky_with_jitter

_MAX_STEPS, _MAX_HALVINGS = 100, 40
_DAMPING = 1e-10  # of the diagonal, so that collinear features leave the step finite


class Local(NamedTuple):
    """The objective at a point, and a call for its gradient and Hessian there."""

    value: float
    derivatives: Callable[[], tuple[Array, Array]]


class Minimum(NamedTuple):
    point: Array
    value: float
    converged: bool


def minimise(objective: Callable[[Array], Local], start: Array, tol: float) -> Minimum:
    """It stops when a full step promises to lower the objective by less than `tol`."""
    point, here = start, objective(start)
    for _ in range(_MAX_STEPS):
        gradient, hessian = here.derivatives()
        diagonal = hessian.diagonal()
        hessian[np.diag_indices_from(hessian)] += np.where(diagonal > 0, _DAMPING * diagonal, 1)
        step = -cho_solve((cholesky_with_jitter(hessian), True), gradient, check_finite=False)
        if (promised := -gradient @ step / 2) <= tol:
            return Minimum(point, here.value, converged=True)
        for length in 0.5 ** np.arange(_MAX_HALVINGS):
            if (
                there := objective(point + length * step)
            ).value <= here.value - 1e-4 * length * promised:
                break
        else:
            break
        point, here = point + length * step, there
    return Minimum(point, here.value, converged=False)


@dataclass(frozen=True)
class _LinearModel:
    X: Array
    ranks: Array
    weights: Array
    alpha: float

    def _penalised(self, w: Array, losses: Array) -> float:
        return float(self.weights @ losses + self.alpha * w @ w / 2)

    def _assembled(
        self, w: Array, by_u: Array, by_cut: Array, in_u: Array, mixed: Array, in_cuts: Array
    ) -> tuple[Array, Array]:
        """From the weighted derivatives in each row's u. `mixed` is (n_rows, n_cuts)."""
        scaled = self.X * np.sqrt(in_u.clip(min=0))[:, None]
        in_w, across = scaled.T @ scaled + self.alpha * np.eye(len(w)), self.X.T @ mixed
        gradient = np.concatenate([by_u @ self.X + self.alpha * w, by_cut])
        return gradient, np.block([[in_w, across], [across.T, in_cuts]])


@dataclass(frozen=True)
class CumulativeObjective(_LinearModel):
    """Minus the log likelihood."""

    link: Distribution

    def terms(self, point: Array) -> RowTerms:
        w, cuts = np.split(point, [self.X.shape[1]])
        return RowTerms(self.link, self.X @ w, cuts, self.ranks)

    def at_cuts(self, of_upper: Array, of_lower: Array) -> Array:
        """Each row's two values in the columns of its two cuts."""
        placed, rows = np.zeros((len(self.ranks), self.ranks.max() + 2)), np.arange(len(self.ranks))
        placed[rows, self.ranks + 1], placed[rows, self.ranks] = of_upper, of_lower
        return placed[:, 1:-1]

    def __call__(self, point: Array) -> Local:
        w, cuts = np.split(point, [self.X.shape[1]])
        terms, weights = self.terms(point), self.weights

        def derivatives() -> tuple[Array, Array]:
            upper, lower, both = (weights * each for each in terms.curvatures())
            beside = np.diag(np.bincount(self.ranks, both)[1:-1], 1)
            return self._assembled(
                w,
                by_u=weights * terms.by_u,
                by_cut=terms.per_cut(weights * terms.by_upper, weights * terms.by_lower),
                in_u=upper + lower + 2 * both,
                mixed=self.at_cuts(-upper - both, -lower - both),
                in_cuts=np.diag(terms.per_cut(upper, lower)) + beside + beside.T,
            )

        is_ordered = (np.diff(cuts) > 0).all()
        return Local(self._penalised(w, terms.losses) if is_ordered else np.inf, derivatives)


class AllThresholdObjective(_LinearModel):
    """The logistic loss of "is the rank at most k?", summed over every k."""

    @cached_property
    def _signs(self) -> Array:
        """One row for each cut, since sums along the long axis are quicker."""
        return np.where(self.ranks <= np.arange(self.ranks.max())[:, None], 1.0, -1.0)

    def __call__(self, point: Array) -> Local:
        w, cuts = np.split(point, [self.X.shape[1]])
        margins = self._signs * (cuts[:, None] - self.X @ w)
        shortfalls = np.minimum(margins, 0)
        likelier = 1 / (1 + np.exp(-np.abs(margins)))  # the probability of the likelier answer
        losses = -(np.log(likelier) + shortfalls).sum(axis=0)

        def derivatives() -> tuple[Array, Array]:
            wrong = 0.5 - np.copysign(likelier - 0.5, margins)
            by_side = self._signs * wrong * -self.weights
            curvature = likelier * (1 - likelier) * self.weights
            return self._assembled(
                w,
                by_u=-by_side.sum(axis=0),
                by_cut=by_side.sum(axis=1),
                in_u=curvature.sum(axis=0),
                mixed=-curvature.T,
                in_cuts=np.diag(curvature.sum(axis=1)),
            )

        return Local(self._penalised(w, losses), derivatives)
