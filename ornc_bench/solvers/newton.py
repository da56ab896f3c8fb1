"""Newton's method with a line search, and the objectives of two linear models with cuts.

`minimise` serves `ordinal/linear_link.py` and `descent.py`. The objectives are those of
`CumulativeLink` and `LogisticAT`. Their point is the direction w followed by the K-1 cuts, and
their penalty is ``alpha * w'w / 2``. For a sparse X the Hessian is never formed, and conjugate
gradients find each step.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import cho_solve
from scipy.sparse.linalg import LinearOperator, cg

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.bordered import Inverse
from ornc_bench.solvers.cumulative_link import Distribution, RowTerms
from ornc_bench.solvers.linalg import cholesky_with_jitter

MAX_STEPS = 100
_MAX_HALVINGS = 40  # the most lengths of one step that the line search tries
_DAMPING = 1e-10  # the share added to the diagonal, so that collinear features give a finite step
_STEP_RESIDUAL = 1e-4  # the relative residual at which conjugate gradients stop
_MAX_PRODUCTS = 1000  # the most iterations of conjugate gradients for one step


class SparseHessian(NamedTuple):
    """The Hessian ``[[X'DX + alpha I, across], [across', in_cuts]]`` of a sparse X, kept in parts.

    D is the diagonal matrix of `in_u`, the second derivatives in the rows' scores.
    """

    X: Any
    in_u: Array
    alpha: float
    across: Array
    in_cuts: Array

    def diagonal(self) -> Array:
        return np.append(self.in_u @ self.X.power(2) + self.alpha, self.in_cuts.diagonal())

    def times(self, step: Array) -> Array:
        """Return the Hessian times a vector, without forming the Hessian."""
        w, cuts = np.split(step, [self.X.shape[1]])
        in_w = (self.in_u * (self.X @ w)) @ self.X + self.alpha * w + self.across @ cuts
        return np.append(in_w, w @ self.across + self.in_cuts @ cuts)


class Local(NamedTuple):
    """An objective's value at one point, and a function that computes its gradient and Hessian."""

    value: float
    derivatives: Callable[[], tuple[Array, Any]]  # with an array, SparseHessian or Inverse


class Minimum(NamedTuple):
    """Where a search ended, the objective's value there, and whether it met its tolerance."""

    point: Array
    value: float
    converged: bool


def _find_step(gradient: Array, hessian: Array | SparseHessian | Inverse) -> Array:
    """Return the Newton step, with a slight damping that is added to a dense `hessian` in place."""
    if isinstance(hessian, Inverse):
        return -hessian.solve(gradient)
    diagonal = hessian.diagonal()
    damping = np.where(diagonal > 0, _DAMPING * diagonal, 1)
    if not isinstance(hessian, SparseHessian):
        hessian[np.diag_indices_from(hessian)] += damping
        root = cholesky_with_jitter(hessian)
        return np.asarray(-cho_solve((root, True), gradient, check_finite=False))
    # With a unit diagonal, neither the speed nor the stopping rule depends on the features' units.
    scales = (diagonal + damping) ** -0.5
    scaled = LinearOperator(
        (len(scales),) * 2,
        lambda v: scales * (hessian.times(scales * v) + damping * scales * v),
        dtype=float,
    )
    solved, _ = cg(scaled, scales * gradient, rtol=_STEP_RESIDUAL, maxiter=_MAX_PRODUCTS)
    return np.asarray(-scales * solved)


def minimise(
    objective: Callable[[Array], Local], start: Array, tol: float, max_steps: int = MAX_STEPS
) -> Minimum:
    """Minimise from `start` by Newton steps, until a full one promises to gain at most `tol`.

    Each step is halved until the objective falls enough. The result is not `converged` if the
    halvings or the steps run out.
    """
    point, here = start, objective(start)
    for _ in range(max_steps):
        gradient, hessian = here.derivatives()
        step = _find_step(gradient, hessian)
        if (promised := -gradient @ step / 2) <= tol:
            return Minimum(point, here.value, converged=True)
        for length in 0.5 ** np.arange(_MAX_HALVINGS):
            there = objective(point + length * step)
            if there.value <= here.value - 1e-4 * length * promised:
                break
        else:
            break
        point, here = point + length * step, there
    return Minimum(point, here.value, converged=False)


@dataclass(frozen=True)
class _LinearModel:
    """The data and the penalty of an objective in the scores ``u = X @ w`` and the cuts.

    Calling a subclass's instance with a point returns the `Local` that `minimise` needs.
    """

    X: Array
    ranks: Array
    weights: Array
    alpha: float

    def _add_penalty(self, w: Array, losses: Array) -> float:
        """Return the objective: the weighted sum of the rows' losses, plus the penalty on w."""
        return float(self.weights @ losses + self.alpha * w @ w / 2)

    def _assemble(
        self, w: Array, by_u: Array, by_cut: Array, in_u: Array, mixed: Array, in_cuts: Array
    ) -> tuple[Array, Any]:
        """Return the gradient and the Hessian in the point, from weighted derivatives of the loss.

        `by_u` and `by_cut` are the first derivatives in each row's score and in each cut. `in_u`
        and `in_cuts` are the second derivatives, and `mixed` holds those in a score and a cut, with
        a row for each score.
        """
        gradient = np.concatenate([by_u @ self.X + self.alpha * w, by_cut])
        in_u, across = in_u.clip(min=0), self.X.T @ mixed
        if sparse.issparse(self.X):
            return gradient, SparseHessian(self.X, in_u, self.alpha, across, in_cuts)
        scaled = self.X * np.sqrt(in_u)[:, None]
        in_w = scaled.T @ scaled + self.alpha * np.eye(len(w))
        return gradient, np.block([[in_w, across], [across.T, in_cuts]])


@dataclass(frozen=True)
class CumulativeObjective(_LinearModel):
    """Minus the log likelihood of a cumulative link model, plus the penalty.

    It is infinite where the cuts do not strictly ascend.
    """

    link: Distribution

    def terms(self, point: Array) -> RowTerms:
        """Return the rows' unweighted losses and their derivatives at a point."""
        w, cuts = np.split(point, [self.X.shape[1]])
        return RowTerms(self.link, self.X @ w, cuts, self.ranks)

    def at_cuts(self, of_upper: Array, of_lower: Array) -> Array:
        """Spread the values of each row's two sides over a matrix with a column for each cut.

        A row of rank k has `of_upper` in column k and `of_lower` in column k - 1, if those exist.
        """
        placed, rows = np.zeros((len(self.ranks), self.ranks.max() + 2)), np.arange(len(self.ranks))
        placed[rows, self.ranks + 1], placed[rows, self.ranks] = of_upper, of_lower
        return placed[:, 1:-1]

    def __call__(self, point: Array) -> Local:
        w, cuts = np.split(point, [self.X.shape[1]])
        terms, weights = self.terms(point), self.weights

        def derivatives() -> tuple[Array, Any]:
            upper, lower, both = (weights * each for each in terms.curvatures())
            beside = np.diag(np.bincount(self.ranks, both)[1:-1], 1)
            return self._assemble(
                w,
                by_u=weights * terms.by_u,
                by_cut=terms.per_cut(weights * terms.by_upper, weights * terms.by_lower),
                in_u=upper + lower + 2 * both,
                mixed=self.at_cuts(-upper - both, -lower - both),
                in_cuts=np.diag(terms.per_cut(upper, lower)) + beside + beside.T,
            )

        is_ordered = (np.diff(cuts) > 0).all()
        return Local(self._add_penalty(w, terms.losses) if is_ordered else np.inf, derivatives)


class AllThresholdObjective(_LinearModel):
    """The logistic loss of "is the rank at most k?", summed over every k, plus the penalty."""

    @cached_property
    def _signs(self) -> Array:
        """1 where a sample's rank is at most k, and -1 elsewhere.

        It has a row for each cut k, since sums along the long axis are quicker.
        """
        return np.where(self.ranks <= np.arange(self.ranks.max())[:, None], 1.0, -1.0)

    def __call__(self, point: Array) -> Local:
        w, cuts = np.split(point, [self.X.shape[1]])
        margins = self._signs * (cuts[:, None] - self.X @ w)
        shortfalls = np.minimum(margins, 0)
        likelier = 1 / (1 + np.exp(-np.abs(margins)))  # the probability of the likelier answer
        losses = -(np.log(likelier) + shortfalls).sum(axis=0)

        def derivatives() -> tuple[Array, Any]:
            wrong = 0.5 - np.copysign(likelier - 0.5, margins)
            by_side = self._signs * wrong * -self.weights
            curvature = likelier * (1 - likelier) * self.weights
            return self._assemble(
                w,
                by_u=-by_side.sum(axis=0),
                by_cut=by_side.sum(axis=1),
                in_u=curvature.sum(axis=0),
                mixed=-curvature.T,
                in_cuts=np.diag(curvature.sum(axis=1)),
            )

        return Local(self._add_penalty(w, losses), derivatives)
