"""The likelihood of ``P(rank <= k) = F((cut_k - x'b - w'b_k - intercepts) / exp(z'g))``.

This is the model of `inference/`. x holds a row's *location* columns, which act on all cuts alike,
w its *nominal* columns, which act on each cut in its own way, and z its *scale* columns. The
*numerator* is the top of the fraction. A *point* is the vector of all parameters, and `Parts` says
where each kind lies in it. `descent.py` searches for the likeliest point.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from scipy.linalg import block_diag, solve_triangular

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.cumulative_link import Distribution, SideTerms

_WIDEST_LOG_SCALE = 200.0  # the cap on |z'g|


class Parts(NamedTuple):
    """Where each kind of parameter lies in a point."""

    cuts: slice
    location: slice  # b
    nominal: slice  # the b_k: for each column of w in turn, one coefficient for each cut
    scale: slice  # g
    deviations: slice  # the random terms' standard deviations; empty if there are none

    @property
    def linear(self) -> slice:
        """The cuts, b and the b_k, in which the numerator is linear."""
        return slice(0, self.nominal.stop)

    @property
    def coefficients(self) -> slice:
        """Everything between the cuts and the deviations."""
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
        """Return the matrix that turns a point's linear part into each row's numerator at one cut.

        `chosen` has a cut's number for each row. A row of the matrix is zero if there is no such
        cut. With two cuts and the single column x = 3, choosing cut 1 gives the row [0, 1, -3].
        """
        flags = (chosen[:, None] == np.arange(self.n_cuts)).astype(float)
        by_cut = (self.nominal[:, :, None] * flags[:, None, :]).reshape(len(flags), -1)
        return np.hstack([flags, self.location * -flags.sum(axis=1, keepdims=True), -by_cut])

    def numerators(self, point: Array) -> Array:
        """Return ``cut_k - x'b - w'b_k``, with a column for each k."""
        parts = self.parts
        cuts, shared, by_cut = point[parts.cuts], point[parts.location], point[parts.nominal]
        own = self.nominal @ by_cut.reshape(-1, self.n_cuts)
        return np.asarray(cuts - (self.location @ shared)[:, None] - own)

    def inverse_scales(self, point: Array) -> Array:
        """Return each row's ``1 / exp(z'g)``, with the exponent capped against overflow."""
        logs = self.scale @ point[self.parts.scale]
        return np.asarray(np.exp(-logs.clip(-_WIDEST_LOG_SCALE, _WIDEST_LOG_SCALE)))

    def whitened(self) -> tuple["Predictors", Array]:
        """Return the same model with whitened columns, and a matrix that converts its points.

        Within each kind, the new columns are orthogonal and of unit size. The location and nominal
        ones are centred too. ``matrix @ point`` is the same point for the original columns.
        """
        location, in_location = _whiten(self.location - self.location.mean(axis=0))
        nominal, in_nominal = _whiten(self.nominal - self.nominal.mean(axis=0))
        scale, in_scale = _whiten(self.scale)
        each_cut = np.eye(self.n_cuts)
        basis = block_diag(each_cut, in_location, np.kron(in_nominal, each_cut), in_scale)
        basis[self.parts.cuts, self.n_cuts : self.parts.nominal.stop] = np.hstack(
            [
                np.tile(self.location.mean(axis=0) @ in_location, (self.n_cuts, 1)),
                np.kron(self.nominal.mean(axis=0) @ in_nominal, each_cut),
            ]
        )
        return replace(self, location=location, nominal=nominal, scale=scale), basis


def _whiten(columns: Array) -> tuple[Array, Array]:
    """Return ``columns @ mixing``, which are orthogonal with a mean square of 1, and `mixing`."""
    if not columns.shape[1]:
        return columns, np.eye(0)
    root = np.linalg.qr(columns, mode="r") / np.sqrt(len(columns))
    mixing = solve_triangular(root, np.eye(len(root)))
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
        """The two matrices that turn a point's linear part into the upper and lower numerators.

        A row's upper numerator is at the cut above its class, and its lower one at the cut below.
        """
        return np.array([self.predictors.at_cuts(self.ranks - below) for below in (0, 1)])

    @cached_property
    def _open_ends(self) -> Array:
        """What to add to the numerators: inf above the last class, -inf below the first, else 0."""
        is_open = np.array([self.ranks == self.predictors.n_cuts, self.ranks == 0])
        return np.where(is_open, [[np.inf], [-np.inf]], 0)

    def bounds(self, point: Array) -> Array | None:
        """Return the rows' upper and lower numerators, with the shape (2, n_rows).

        Return None if some row's upper one is not above its lower, so that it has no probability.
        """
        bounds = self.sides @ point[self.predictors.parts.linear] + self._open_ends
        return bounds if (bounds[0] > bounds[1]).all() else None

    def gradient(self, by_bounds: Array, by_log_scale: Array) -> Array:
        """Return the gradient with respect to the point, without any deviations, by the chain rule.

        The arguments are the derivatives with respect to `bounds` and to each row's ``z'g``.
        """
        linear = by_bounds.ravel() @ self.sides.reshape(by_bounds.size, -1)
        return np.append(linear, by_log_scale @ self.predictors.scale)


class FixedEffects:
    """Minus the log likelihood at one point, with the rows' random `intercepts` taken as known.

    `value` is infinite if some row's class has no probability. There are then no derivatives.
    """

    def __init__(self, model: LinkModel, point: Array, intercepts: Array | float = 0) -> None:
        self._model, self.value = model, np.inf
        if (bounds := model.bounds(point)) is not None:
            self._inverse_scales = model.predictors.inverse_scales(point)
            self._terms = SideTerms(model.link, (bounds - intercepts) * self._inverse_scales)
            self.value = float(model.weights @ self._terms.losses)

    @cached_property
    def _jacobians(self) -> Array:
        """The derivatives of the rows' two sides, with the shape (2, n_rows, n_parameters)."""
        linear, scale = self._model.sides, self._model.predictors.scale
        if not scale.shape[1]:
            return linear
        parts = linear * self._inverse_scales[:, None], -self._terms.sides[..., None] * scale
        return np.concatenate(parts, axis=2)

    def scores(self) -> Array:
        """Return each row's term of the gradient, with the shape (n_rows, n_parameters)."""
        by_sides = self._model.weights * self._terms.by_sides
        return np.asarray(np.einsum("si,sip->ip", by_sides, self._jacobians))

    def gradient(self) -> Array:
        """Return the gradient of `value` with respect to the point."""
        by_sides = self._model.weights * self._terms.by_sides
        by_log_scale = -(by_sides * self._terms.sides).sum(axis=0)
        return self._model.gradient(by_sides * self._inverse_scales, by_log_scale)

    def hessian(self) -> Array:
        """Return the Hessian of `value`, which is the observed information."""
        upper, lower = self._jacobians
        in_upper, in_lower, in_both = self._model.weights * np.array(self._terms.curvatures())
        across = upper.T * in_both @ lower
        hessian = upper.T * in_upper @ upper + lower.T * in_lower @ lower + across + across.T
        if (scale := self._model.predictors.scale).shape[1]:
            # A side's own second derivative in g and any parameter is -z times its first.
            first, bent = self._model.predictors.parts.scale.start, self.scores().T @ scale
            hessian[:, first:] -= bent
            hessian[first:, :first] -= bent[:first].T
        return np.asarray(hessian)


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
        total += FixedEffects(replace(model, ranks=ranks, weights=weights), point).hessian()
    return total
