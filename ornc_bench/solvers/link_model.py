"""The likelihood of ``P(rank <= k) = F((cut_k - x'b - w'b_k - offset) / exp(z'g))``.

This is the model of `inference/`. x holds a row's *location* columns, which act on all cuts alike,
w its *nominal* columns, which act on each cut in its own way, and z its *scale* columns. The
*offset* comes from any random effects. The *numerator* is the top of the fraction. A *point* is the
vector of all parameters, and `Parts` says where each kind lies in it. `descent.py` searches for the
likeliest point.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import block_diag, solve_triangular

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.bordered import Bordered
from ornc_bench.solvers.cumulative_link import Distribution, SideTerms

_WIDEST_LOG_SCALE = 200.0  # the cap on |z'g|


class Parts(NamedTuple):
    """Where each kind of parameter lies in a point."""

    cuts: slice
    location: slice  # b
    nominal: slice  # the b_k: for each column of w in turn, one coefficient for each cut
    scale: slice  # g
    random: slice  # those of `RandomEffects`; empty if there are none

    @property
    def linear(self) -> slice:
        """The cuts, b and the b_k, in which the numerator is linear."""
        return slice(0, self.nominal.stop)

    @property
    def coefficients(self) -> slice:
        """Everything between the cuts and the random terms' parameters."""
        return slice(self.location.start, self.scale.stop)


@dataclass(frozen=True)
class Predictors:
    """The columns that act on all cuts alike, on each cut in its own way, and on the scale."""

    location: Array
    nominal: Array
    scale: Array
    n_cuts: int

    @cached_property
    def parts(self) -> Parts:
        """Where each kind of parameter lies in a point of this model."""
        location, nominal, scale = (
            each.shape[1] for each in (self.location, self.nominal, self.scale)
        )
        starts = accumulate([0, self.n_cuts, location, nominal * self.n_cuts, scale])
        return Parts(*(slice(*ends) for ends in pairwise([*starts, None])))

    @property
    def size(self) -> int:
        """The number of parameters, without any random terms."""
        return int(self.parts.scale.stop)

    def take(self, rows: Array) -> "Predictors":
        """Return the predictors of these rows only."""
        return Predictors(self.location[rows], self.nominal[rows], self.scale[rows], self.n_cuts)

    def at_cuts(self, chosen: Array) -> Array:
        """Return the derivatives of each row's numerator at one cut, in b and in the b_k.

        `chosen` has a cut's number for each row. A row of the result is zero if there is no such
        cut. With the location x = 3, the nominal w = 5 and two cuts, cut 1 gives [-3, 0, -5].
        """
        rows, exists = np.arange(len(chosen)), (chosen >= 0) & (chosen < self.n_cuts)
        by_cut = np.zeros((*self.nominal.shape, self.n_cuts))
        by_cut[rows[exists], :, chosen[exists]] = self.nominal[exists]
        return -np.hstack([self.location * exists[:, None], by_cut.reshape(len(rows), -1)])

    def numerators(self, point: Array, cuts: Array | slice = slice(None)) -> Array:
        """Return ``cut_k - x'b - w'b_k``, with a column for each k among the `cuts`."""
        parts = self.parts
        own = self.nominal @ point[parts.nominal].reshape(-1, self.n_cuts)[:, cuts]
        shared = self.location @ point[parts.location]
        return np.asarray(point[parts.cuts][cuts] - shared[:, None] - own)

    def find_crossed(self, point: Array) -> Array:
        """Mark the rows whose cuts are out of order, which gives a class a negative chance."""
        if not self.nominal.shape[1]:
            return np.zeros(len(self.nominal), dtype=bool)
        return np.asarray((np.diff(self.numerators(point)) <= 0).any(axis=1))

    def inverse_scales(self, point: Array) -> Array:
        """Return each row's ``1 / exp(z'g)``, with the exponent capped against overflow."""
        logs = self.scale @ point[self.parts.scale]
        return np.asarray(np.exp(-logs.clip(-_WIDEST_LOG_SCALE, _WIDEST_LOG_SCALE)))

    def whitened(self) -> tuple["Predictors", Array]:
        """Return the same model with whitened columns, and a matrix that converts its points.

        Within each kind, the new columns are orthogonal and of unit size. The location and nominal
        ones are centred too. The matrix has a column for each new coefficient, which says what one
        unit of it adds to the point of the original columns. The cuts carry over as they are.
        """
        location, in_location = whiten(self.location - self.location.mean(axis=0))
        nominal, in_nominal = whiten(self.nominal - self.nominal.mean(axis=0))
        scale, in_scale = whiten(self.scale)
        each_cut = np.eye(self.n_cuts) if in_nominal.size else np.empty((self.n_cuts, 0))
        in_cuts = [
            np.tile(self.location.mean(axis=0) @ in_location, (self.n_cuts, 1)),
            np.kron(self.nominal.mean(axis=0) @ in_nominal, each_cut),
            np.zeros((self.n_cuts, len(in_scale))),
        ]
        in_others = block_diag(in_location, np.kron(in_nominal, each_cut), in_scale)
        basis = np.vstack([np.hstack(in_cuts), in_others])
        return replace(self, location=location, nominal=nominal, scale=scale), basis


def whiten(columns: Array) -> tuple[Array, Array]:
    """Return ``columns @ mixing``, which are orthogonal with a mean square of 1, and `mixing`."""
    if not columns.shape[1]:
        return columns, np.eye(0)
    root = np.linalg.qr(columns, mode="r") / np.sqrt(len(columns))
    mixing = solve_triangular(root, np.diag(np.sign(root.diagonal())))
    return columns @ mixing, mixing


@dataclass(frozen=True)
class LinkModel:
    """All that a likelihood needs but the point: the rows' predictors, ranks and weights, and F."""

    predictors: Predictors
    ranks: Array
    weights: Array
    link: Distribution

    @cached_property
    def sides(self) -> Array:
        """The derivatives of the upper and lower numerators in b and the b_k, as two matrices.

        A row's upper numerator is at the cut above its class, and its lower one at the cut below.
        """
        return np.array([self.predictors.at_cuts(self.ranks - below) for below in (0, 1)])

    @cached_property
    def _edges(self) -> Array:
        """Each row's upper and lower cut, from 1. The open ends are 0 and one past the last."""
        return np.array([self.ranks + 1, self.ranks])

    @cached_property
    def _summing(self) -> Any:
        """The sparse matrix that adds up values of the upper and then the lower sides by cut."""
        size, shape = self._edges.size, (self.predictors.n_cuts + 2, self._edges.size)
        return sparse.csc_array((np.ones(size), self._edges.ravel(), np.arange(size + 1)), shape)

    def sum_by_cut(self, of_sides: Array) -> Array:
        """Add up an array whose first axes are (2, n_rows) into one entry or row for each cut."""
        stacked = of_sides.reshape(self._edges.size, *of_sides.shape[2:])
        return np.asarray(self._summing @ stacked)[1:-1]

    def moves(self, steps: Array) -> Array:
        """Return how far the rows' upper and lower numerators move if the point moves by `steps`.

        `steps` is one vector, or a matrix with one in each column. An open end does not move.
        """
        n_cuts, still = self.predictors.n_cuts, np.zeros((1, *steps.shape[1:]))
        of_cuts = np.concatenate([still, steps[:n_cuts], still])[self._edges]
        return np.asarray(of_cuts + self.sides @ steps[n_cuts : self.predictors.parts.linear.stop])

    @cached_property
    def _open_ends(self) -> Array:
        """What to add to the numerators: inf above the last class, -inf below the first, else 0."""
        is_open = np.array([self.ranks == self.predictors.n_cuts, self.ranks == 0])
        return np.where(is_open, [[np.inf], [-np.inf]], 0)

    def bounds(self, point: Array) -> Array | None:
        """Return the rows' upper and lower numerators, with the shape (2, n_rows).

        Return None if some row's upper one is not above its lower, so that it has no probability.
        """
        bounds = self.moves(point) + self._open_ends
        return bounds if (bounds[0] > bounds[1]).all() else None

    def gradient(self, by_bounds: Array, by_log_scale: Array) -> Array:
        """Return the gradient in the point, without any random part, by the chain rule.

        The arguments are the derivatives with respect to `bounds` and to each row's ``z'g``.
        """
        linear = np.tensordot(by_bounds, self.sides, 2)
        of_scale = by_log_scale @ self.predictors.scale
        return np.concatenate([self.sum_by_cut(by_bounds), linear, of_scale])


class FixedEffects:
    """Minus the log likelihood at one point, with the rows' `offsets` taken as known.

    `value` is infinite if some row's class has no probability. There are then no derivatives.
    """

    def __init__(self, model: LinkModel, point: Array, offsets: Array | float = 0) -> None:
        self._model, self.value = model, np.inf
        if (bounds := model.bounds(point)) is not None:
            self._inverse_scales = model.predictors.inverse_scales(point)
            self._terms = SideTerms(model.link, (bounds - offsets) * self._inverse_scales)
            self.value = float(model.weights @ self._terms.losses)

    def scores(self, steps: Array) -> Array:
        """Return the derivative of each row's weighted loss along each column of `steps`.

        So the identity matrix gives each row's term of the gradient.
        """
        predictors, by_sides = self._model.predictors, self._model.weights * self._terms.by_sides
        linear = np.einsum("si,sip->ip", by_sides * self._inverse_scales, self._model.moves(steps))
        by_log_scale = -(by_sides * self._terms.sides).sum(axis=0)[:, None]
        return np.asarray(linear + by_log_scale * predictors.scale @ steps[predictors.parts.scale])

    def gradient(self) -> Array:
        """Return the gradient of `value` with respect to the point."""
        by_sides = self._model.weights * self._terms.by_sides
        by_log_scale = -(by_sides * self._terms.sides).sum(axis=0)
        return self._model.gradient(by_sides * self._inverse_scales, by_log_scale)

    def hessian(self) -> Bordered:
        """Return the Hessian of `value`, which is the observed information."""
        model, factors = self._model, self._inverse_scales
        jacobians, scale = model.sides, model.predictors.scale  # of the sides, in the coefficients
        if n_scales := scale.shape[1]:
            parts = jacobians * factors[:, None], -self._terms.sides[..., None] * scale
            jacobians = np.concatenate(parts, axis=2)
        curvatures = model.weights * np.array(self._terms.curvatures())
        # Each side's derivative changes with the coefficients, through both sides.
        changes = curvatures[:2, :, None] * jacobians
        changes += curvatures[2, :, None] * jacobians[::-1]
        beside = np.bincount(model.ranks, curvatures[2] * factors**2, model.predictors.n_cuts + 1)
        band = np.array([model.sum_by_cut(curvatures[:2] * factors**2), np.append(beside[1:-1], 0)])
        corner = jacobians[0].T @ changes[0] + jacobians[1].T @ changes[1]
        if n_scales:
            # A side's own second derivative in g and any parameter is -z times its first.
            bends = (model.weights * self._terms.by_sides)[..., None] * scale
            bent = np.tensordot(jacobians, bends, ((0, 1), (0, 1)))
            corner[:, -n_scales:] -= bent
            corner[-n_scales:, :-n_scales] -= bent[:-n_scales].T
            changes[..., -n_scales:] -= bends
            changes *= factors[:, None]
        return Bordered(band, model.sum_by_cut(changes), corner)


def expected_hessian(model: LinkModel, point: Array) -> Array:
    """Return the expected information: the Hessian, averaged over the classes a row might have.

    Each class counts by its probability at `point`, where every row's cuts must be in order.
    """
    predictors = model.predictors
    sides = predictors.numerators(point) * predictors.inverse_scales(point)[:, None]
    chances = np.diff(model.link.cdf(sides), prepend=0, append=1)
    total = np.zeros((len(point), len(point)))
    for rank, chance in enumerate(chances.T):
        ranks, weights = np.full_like(model.ranks, rank), model.weights * chance
        total += FixedEffects(replace(model, ranks=ranks, weights=weights), point).hessian().dense()
    return total
