"""The likelihood of a `LinkModel` with its random effects integrated out, for `descent.py`.

`random_effects.py` writes those effects in terms of a standard normal vector u. The integral is
taken around the mode of u: by adaptive Gauss-Hermite quadrature if each row has one effect, or by
Laplace's approximation, which is that with one node. The gradient is exact: it follows the mode and
the curvature there as they move with the point.
"""

import weakref
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
from scipy.linalg import block_diag
from scipy.special import roots_hermitenorm

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.cumulative_link import SideTerms
from ornc_bench.solvers.elimination import Diagonal, Factor
from ornc_bench.solvers.link_model import FixedEffects, LinkModel
from ornc_bench.solvers.random_effects import RandomEffects

# The largest standard deviation for each cut. Beyond it, the groups alone settle the classes.
_WIDEST = 20.0
_MAX_STEPS = 100  # Newton steps in the search for the mode
_MAX_HALVINGS = 30  # the most lengths of one such step that are tried
_SETTLED = 1e-9  # the mode is found when a Newton step would move every u by less
_ROUNDING = 1e-13  # the share by which a step may raise the sum of losses, for its rounding


class _Mode:
    """A candidate u for the mode, with the derivatives that Newton's method needs there.

    `value` is the weighted sum of the rows' losses plus ``u'u / 2``, which is least at the mode.
    """

    def __init__(self, at: "MixedEffects", u: Array) -> None:
        # Its owner holds it. A strong reference back would keep both, with all their arrays,
        # until the garbage collector next ran.
        self._at: MixedEffects = weakref.proxy(at)
        self.u = u
        self.terms = at.terms_for(at.offsets_of(u))
        self.value = float(at.model.weights @ self.terms.losses + u @ u / 2)

    @cached_property
    def slopes(self) -> Array:
        """The derivative of each row's weighted loss with respect to its offset."""
        return np.asarray(self._at.model.weights * self._at.inverse_scales * self.terms.by_u)

    @cached_property
    def slopes_by_bounds(self) -> Array:
        """The derivatives of `slopes` with respect to each row's upper and lower numerator."""
        factors = self._at.model.weights * self._at.inverse_scales**2
        return np.asarray(-factors * self.terms.shift_slope_by_sides())

    @cached_property
    def curvatures(self) -> Array:
        """The second derivative of each row's weighted loss with respect to its offset."""
        return np.asarray(-self.slopes_by_bounds.sum(axis=0))

    @cached_property
    def factor(self) -> Factor:
        """The factorised Hessian in u. If it is indefinite, negative curvatures count as zero."""
        try:
            return self._at.random.factorise(self.curvatures, self._at.loadings)
        except np.linalg.LinAlgError:  # the cauchit's loss is not convex away from the mode
            return self._at.random.factorise(self.curvatures.clip(min=0), self._at.loadings)

    def newton_step(self) -> Array:
        """Return the change of u that a full Newton step toward the mode makes."""
        return -self.factor.solve(self.u + self._at.sum_by_u(self.slopes))


class MixedEffects:
    """Minus the log likelihood at one point, with the random effects integrated out.

    The search for the mode begins at `start`, and `u` holds the result. `value` is infinite if a
    deviation is too large, a row's class has no probability, or no mode is found. There are then no
    derivatives.
    """

    def __init__(
        self, model: LinkModel, random: RandomEffects, n_nodes: int, point: Array, start: Array
    ) -> None:
        self.model, self.random, self._point, self.value = model, random, point, np.inf
        self._root = random.root(point[model.predictors.parts.random])
        self.loadings = self._root.T @ random.columns
        self._loading_matrix = random.as_matrix(self.loadings)
        self.inverse_scales, self._n_nodes = model.predictors.inverse_scales(point), n_nodes
        widest = _WIDEST * model.predictors.n_cuts
        is_diverging = np.abs(self._root).max() * self.inverse_scales.min() > widest
        if is_diverging or (bounds := model.bounds(point)) is None:
            return
        self._bounds = bounds
        try:
            if (mode := self._find_mode(start)) is None:
                return
        except np.linalg.LinAlgError:  # a scale has shrunk until the curvatures lost their digits
            return
        self._mode, self.u = mode, mode.u
        at_nodes = self._integrate() if n_nodes > 1 else mode.value
        self.value = at_nodes + mode.factor.log_determinant / 2

    def offsets_of(self, u: Array) -> Array:
        """Return what the effects of this u add to each row's score."""
        return np.asarray((self.loadings * u[self.random.places]).sum(axis=0))

    def terms_for(self, offsets: Array) -> SideTerms:
        """Return the rows' losses and their derivatives under these offsets.

        `offsets` has the shape (n_rows,), or (n_nodes, n_rows) for the quadrature.
        """
        bounds = self._bounds if offsets.ndim == 1 else self._bounds[:, None]
        return SideTerms(self.model.link, (bounds - offsets) * self.inverse_scales)

    def sum_by_u(self, by_offsets: Array) -> Array:
        """Turn derivatives with respect to the rows' offsets into those with respect to u."""
        return np.asarray(self._loading_matrix @ by_offsets)

    def _find_mode(self, start: Array) -> _Mode | None:
        """Return the likeliest u by Newton's method from `start`, or None if that fails."""
        here = _Mode(self, start)
        for _ in range(_MAX_STEPS):
            if np.abs(step := here.newton_step()).max() < _SETTLED:
                return here
            tries = (_Mode(self, here.u + step / 2**count) for count in range(_MAX_HALVINGS))
            limit = here.value * (1 + _ROUNDING)
            if (there := next((each for each in tries if each.value <= limit), None)) is None:
                break
            here = there
        return None

    @cached_property
    def _inverse(self) -> Any:
        """The inverse of the Hessian in u at the mode, at least between groups that share a row."""
        return self._mode.factor.inverse()

    def _inverse_by_row(self) -> Array:
        """Return the entries of `_inverse` between each row's groups, as (column, column, row)."""
        places = self.random.places
        pairs = np.array([self._inverse[a, b] for a, b in product(places, repeat=2)])
        return pairs.reshape(len(places), *places.shape)

    def effects_by_row(self) -> tuple[Array, Array]:
        """Return the likeliest effects of each row's groups, and their standard errors.

        Both have a row for each original column. The errors take the point as known.
        """
        root = self.random.mixing @ self._root
        variances = np.einsum("ca,abi,cb->ci", root, self._inverse_by_row(), root)
        return root @ self.u[self.random.places], np.sqrt(variances.clip(min=0))

    def _integrate(self) -> float:
        """Return the quadrature's `value` without its log determinant, for a single random column.

        Each group's nodes lie around its mode, spread according to the curvature there. The nodes
        and their shares of the group's likelihood are kept for the gradient.
        """
        assert isinstance(self._mode.factor, Diagonal)
        steps, weights = (each[:, None] for each in roots_hermitenorm(self._n_nodes))
        self._steps, self._spreads = steps, self._mode.factor.diagonal**-0.5
        self._nodes = self.u + steps * self._spreads
        self._at_nodes = self.terms_for(self.loadings * self._nodes[:, self.random.places[0]])
        losses = self.random.sum((self.model.weights * self._at_nodes.losses).T).T
        logs = np.log(weights / weights.sum()) + (steps**2 - self._nodes**2) / 2 - losses
        shares = np.exp(logs - (largest := logs.max(axis=0)))
        self._shares = shares / (totals := shares.sum(axis=0))
        return -float((largest + np.log(totals)).sum())

    def _collect(self, by_bounds: Array, by_log_scale: Array, by_loadings: Array) -> Array:
        """Build a gradient from derivatives in the numerators, log scales and loadings."""
        by_root = self.random.columns @ by_loadings.T
        return np.append(self.model.gradient(by_bounds, by_log_scale), by_root[self.random.entries])

    def _gradient_at_mode(self) -> tuple[Array, Array, Array]:
        """Return the derivatives of Laplace's value: in the point, the mode and the Hessian in u.

        Each holds the other two fixed. The last has the shape of the loadings. Take twice the
        derivative in the Hessian's entry that joins row i's groups for the columns s and t: entry
        (t, i) is the sum of those over s, each times the row's loading for s.
        """
        mode = self._mode
        by_sides = self.model.weights * mode.terms.by_sides
        direct = self._collect(
            by_sides * self.inverse_scales,
            -(by_sides * mode.terms.sides).sum(axis=0),
            mode.u[self.random.places] * mode.slopes,
        )
        by_hessian = (self.loadings[:, None] * self._inverse_by_row()).sum(axis=0)
        return direct, np.zeros(self.random.count), by_hessian

    def _gradient_at_nodes(self) -> tuple[Array, Array, Array]:
        """Return the three derivatives of `_gradient_at_mode` for the quadrature's value."""
        (places,), terms, spreads = self.random.places, self._at_nodes, self._spreads
        by_sides = self._shares[:, places] * self.model.weights * terms.by_sides
        slopes = -by_sides.sum(axis=0) * self.inverse_scales
        direct = self._collect(
            by_sides.sum(axis=1) * self.inverse_scales,
            -(by_sides * terms.sides).sum(axis=(0, 1)),
            (slopes * self._nodes[:, places]).sum(axis=0, keepdims=True),
        )
        by_nodes = self.sum_by_u(slopes.T).T + self._shares * self._nodes
        by_hessian = spreads**2 - spreads**3 * (by_nodes * self._steps).sum(axis=0)
        return direct, by_nodes.sum(axis=0), self.loadings * by_hessian[places]

    def gradient(self) -> Array:
        """Return the exact gradient of `value`, including the moves of the mode and its Hessian."""
        mode, places = self._mode, self.random.places
        differentiate = self._gradient_at_nodes if self._n_nodes > 1 else self._gradient_at_mode
        direct, by_mode, by_hessian = differentiate()
        by_curvatures = (self.loadings * by_hessian).sum(axis=0) / 2
        factors = by_curvatures * self.model.weights * self.inverse_scales**3
        by_bounds = factors * mode.terms.shift_curvature_by_sides()
        # The mode keeps the gradient in u at zero, and so moves against any change of that.
        pull = -mode.factor.solve(by_mode - self.sum_by_u(by_bounds.sum(axis=0)))
        by_slopes = self.offsets_of(pull)
        by_bounds += by_slopes * mode.slopes_by_bounds
        by_log_scale = -(by_bounds * mode.terms.sides).sum(axis=0) / self.inverse_scales
        by_log_scale -= 2 * by_curvatures * mode.curvatures + by_slopes * mode.slopes
        by_loadings = by_hessian * mode.curvatures + pull[places] * mode.slopes
        by_loadings -= mode.u[places] * by_bounds.sum(axis=0)
        return np.asarray(direct + self._collect(by_bounds, by_log_scale, by_loadings))

    def rough_hessian(self) -> Array:
        """Return a cheap guess at the Hessian, from which BFGS can start.

        It treats the model as linear, and each entry of L as independent of all other parameters.
        """
        model, mode, linear = self.model, self._mode, self.model.predictors.parts.linear
        fixed = FixedEffects(model, self._point, self.offsets_of(self.u)).hessian().dense()
        sides = model.moves(np.eye(linear.stop))
        across = self.sum_by_u(np.einsum("si,sip->ip", mode.slopes_by_bounds, sides))
        fixed[linear, linear] -= across.T @ mode.factor.solve(across)
        # How much the rows tell of each column's effects, in numbers of groups.
        learned = np.bincount(self.random.column_of, (1 - self._inverse.diagonal()) ** 2)
        (rows, columns), variances = self.random.entries, (self._root**2).sum(axis=1) + 1e-12
        in_root = (1 + (rows == columns)) * np.sqrt(learned[rows] * learned[columns])
        return np.asarray(block_diag(fixed, np.diag(in_root / variances[rows])))
