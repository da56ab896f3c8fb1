"""The likelihood of a `LinkModel` with its random intercepts integrated out, for `descent.py`.

A random *term*, such as the rater, has one intercept for each of its groups. An intercept is its
term's standard deviation times a standard normal u. The integral is taken around the mode of u: by
adaptive Gauss-Hermite quadrature for one term, or by Laplace's approximation, which is that with
one node. The gradient is exact: it follows the mode and the curvature there as they move with the
point.
"""

import weakref
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
from scipy import sparse
from scipy.linalg import block_diag
from scipy.special import roots_hermitenorm

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.cumulative_link import SideTerms
from ornc_bench.solvers.elimination import Diagonal, Factor, factorise
from ornc_bench.solvers.link_model import FixedEffects, LinkModel

_WIDEST = 20.0  # the largest standard deviation; beyond it the groups alone settle the classes
_MAX_STEPS = 100  # Newton steps in the search for the mode
_MAX_HALVINGS = 30  # the most lengths of one such step that are tried
_SETTLED = 1e-9  # the mode is found when a Newton step would move every u by less
_ROUNDING = 1e-13  # the share by which a step may raise the sum of losses, for its rounding


class Groups:
    """The groups of all random terms, laid out as one vector u with `count` entries.

    `codes` numbers the rows' groups from 0, for each term. ``places[t, i]`` is the index in u of
    row i's group in term t, and `term_of` gives the term of each entry of u.
    """

    def __init__(self, codes: Sequence[Array]) -> None:
        sizes = np.array([each.max() + 1 for each in codes])
        order = np.argsort(-sizes, kind="stable")  # eliminating the largest first leaves least
        self._sizes, self.count = sizes[order].tolist(), int(sizes.sum())
        starts = (np.cumsum(sizes[order]) - sizes[order])[np.argsort(order)]
        self.places = np.array(codes) + starts[:, None]  # of each term's u, for each row
        self.term_of = np.repeat(order, sizes[order])
        rows = np.tile(np.arange(len(codes[0])), len(codes))
        self._summing = sparse.csr_array((np.ones(len(rows)), (self.places.ravel(), rows)))

    def sum(self, of_rows: Array) -> Array:
        """Add up the rows' values into one sum for each entry of u."""
        return np.asarray(self._summing @ of_rows)

    def factorise(self, curvatures: Array, deviations: Array) -> Factor:
        """Return the factorised Hessian in u of the rows' losses plus ``u'u / 2``.

        `curvatures` are the losses' second derivatives in the rows' intercepts.
        """
        if len(deviations) == 1:
            return Diagonal(1 + deviations**2 * self.sum(curvatures))
        scaled = sparse.diags_array(deviations[self.term_of]) @ self._summing
        hessian = scaled @ sparse.diags_array(curvatures) @ scaled.T
        return factorise(hessian + sparse.eye_array(self.count), self._sizes)


class _Mode:
    """A candidate u for the mode, with the derivatives that Newton's method needs there.

    `value` is the weighted sum of the rows' losses plus ``u'u / 2``, which is least at the mode.
    """

    def __init__(self, at: "MixedEffects", u: Array) -> None:
        # Its owner holds it. A strong reference back would keep both, with all their arrays,
        # until the garbage collector next ran.
        self._at: MixedEffects = weakref.proxy(at)
        self.u = u
        self.terms = at.terms_for(at.deviations @ u[at.groups.places])
        self.value = float(at.model.weights @ self.terms.losses + u @ u / 2)

    @cached_property
    def slopes(self) -> Array:
        """The derivative of each row's weighted loss with respect to its intercept."""
        return np.asarray(self._at.model.weights * self._at.inverse_scales * self.terms.by_u)

    @cached_property
    def slopes_by_bounds(self) -> Array:
        """The derivatives of `slopes` with respect to each row's upper and lower numerator."""
        factors = self._at.model.weights * self._at.inverse_scales**2
        return np.asarray(-factors * self.terms.shift_slope_by_sides())

    @cached_property
    def curvatures(self) -> Array:
        """The second derivative of each row's weighted loss with respect to its intercept."""
        return np.asarray(-self.slopes_by_bounds.sum(axis=0))

    @cached_property
    def factor(self) -> Factor:
        """The factorised Hessian in u. If it is indefinite, negative curvatures count as zero."""
        try:
            return self._at.groups.factorise(self.curvatures, self._at.deviations)
        except np.linalg.LinAlgError:  # the cauchit's loss is not convex away from the mode
            return self._at.groups.factorise(self.curvatures.clip(min=0), self._at.deviations)

    def newton_step(self) -> Array:
        """Return the change of u that a full Newton step toward the mode makes."""
        return -self.factor.solve(self.u + self._at.sum_by_u(self.slopes))


class MixedEffects:
    """Minus the log likelihood at one point, with the random intercepts integrated out.

    The search for the mode begins at `start`, and `u` holds the result. `value` is infinite if a
    deviation is too large, a row's class has no probability, or no mode is found. There are then no
    derivatives.
    """

    def __init__(
        self, model: LinkModel, groups: Groups, n_nodes: int, point: Array, start: Array
    ) -> None:
        self.model, self.groups, self._point, self.value = model, groups, point, np.inf
        self.deviations = point[model.predictors.parts.deviations]
        self.inverse_scales, self._n_nodes = model.predictors.inverse_scales(point), n_nodes
        is_diverging = np.abs(self.deviations).max() * self.inverse_scales.min() > _WIDEST
        if is_diverging or (bounds := model.bounds(point)) is None:
            return
        self._bounds = bounds
        if (mode := self._find_mode(start)) is None:
            return
        self._mode, self.u = mode, mode.u
        at_nodes = self._integrate() if n_nodes > 1 else mode.value
        self.value = at_nodes + mode.factor.log_determinant / 2

    def terms_for(self, intercepts: Array) -> SideTerms:
        """Return the rows' losses and their derivatives under these intercepts.

        `intercepts` has the shape (n_rows,), or (n_nodes, n_rows) for the quadrature.
        """
        bounds = self._bounds if intercepts.ndim == 1 else self._bounds[:, None]
        return SideTerms(self.model.link, (bounds - intercepts) * self.inverse_scales)

    def sum_by_u(self, by_intercepts: Array) -> Array:
        """Turn derivatives with respect to the rows' intercepts into those with respect to u."""
        sums = self.groups.sum(by_intercepts)
        return np.asarray((sums.T * self.deviations[self.groups.term_of]).T)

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

    def _integrate(self) -> float:
        """Return the quadrature's `value` without its log determinant, for a single random term.

        Each group's nodes lie around its mode, spread according to the curvature there. The nodes
        and their shares of the group's likelihood are kept for the gradient.
        """
        assert isinstance(self._mode.factor, Diagonal)
        offsets, weights = (each[:, None] for each in roots_hermitenorm(self._n_nodes))
        self._offsets, self._spreads = offsets, self._mode.factor.diagonal**-0.5
        self._nodes = self.u + offsets * self._spreads
        self._at_nodes = self.terms_for(self.deviations * self._nodes[:, self.groups.places[0]])
        losses = self.groups.sum((self.model.weights * self._at_nodes.losses).T).T
        logs = np.log(weights / weights.sum()) + (offsets**2 - self._nodes**2) / 2 - losses
        shares = np.exp(logs - (largest := logs.max(axis=0)))
        self._shares = shares / (totals := shares.sum(axis=0))
        return -float((largest + np.log(totals)).sum())

    def _collect(self, by_bounds: Array, by_log_scale: Array, by_deviations: Array) -> Array:
        """Build a gradient from derivatives in the numerators, log scales and deviations."""
        return np.append(self.model.gradient(by_bounds, by_log_scale), by_deviations)

    def _gradient_at_mode(self) -> tuple[Array, Array, Array]:
        """Return the derivatives of Laplace's value: in the point, the mode and the Hessian in u.

        Each holds the other two fixed. The last has the shape (n_terms, n_rows). Take twice the
        derivative in the Hessian's entry that joins row i's groups in the terms s and t: entry (t,
        i) is the sum of those over s, each times the deviation of s.
        """
        mode, places = self._mode, self.groups.places
        by_sides = self.model.weights * mode.terms.by_sides
        direct = self._collect(
            by_sides * self.inverse_scales,
            -(by_sides * mode.terms.sides).sum(axis=0),
            mode.u[places] @ mode.slopes,
        )
        pairs = np.array([self._inverse[a, b] for a, b in product(places, repeat=2)])
        by_hessian = self.deviations @ pairs.reshape(len(places), *places.shape)
        return direct, np.zeros(self.groups.count), by_hessian

    def _gradient_at_nodes(self) -> tuple[Array, Array, Array]:
        """Return the three derivatives of `_gradient_at_mode` for the quadrature's value."""
        (places,), terms, spreads = self.groups.places, self._at_nodes, self._spreads
        shares = self._shares[:, places] * self.model.weights
        by_sides = shares * terms.by_sides
        slopes = self.groups.sum((shares * terms.by_u * self.inverse_scales).T).T
        direct = self._collect(
            by_sides.sum(axis=1) * self.inverse_scales,
            -(by_sides * terms.sides).sum(axis=(0, 1)),
            (slopes * self._nodes).sum(),
        )
        by_nodes = self.deviations * slopes + self._shares * self._nodes
        by_hessian = spreads**2 - spreads**3 * (by_nodes * self._offsets).sum(axis=0)
        return direct, by_nodes.sum(axis=0), (self.deviations * by_hessian[places])[None]

    def gradient(self) -> Array:
        """Return the exact gradient of `value`, including the moves of the mode and its Hessian."""
        mode, places = self._mode, self.groups.places
        differentiate = self._gradient_at_nodes if self._n_nodes > 1 else self._gradient_at_mode
        direct, by_mode, by_hessian = differentiate()
        by_curvatures = self.deviations @ by_hessian / 2
        factors = by_curvatures * self.model.weights * self.inverse_scales**3
        by_bounds = factors * mode.terms.shift_curvature_by_sides()
        # The mode keeps the gradient in u at zero, and so moves against any change of that.
        pull = -mode.factor.solve(by_mode - self.sum_by_u(by_bounds.sum(axis=0)))
        by_slopes = self.deviations @ pull[places]
        by_bounds += by_slopes * mode.slopes_by_bounds
        by_intercepts = -by_bounds.sum(axis=0)
        by_log_scale = -(by_bounds * mode.terms.sides).sum(axis=0) / self.inverse_scales
        by_log_scale -= 2 * by_curvatures * mode.curvatures + by_slopes * mode.slopes
        by_deviations = by_hessian @ mode.curvatures + pull[places] @ mode.slopes
        by_deviations += mode.u[places] @ by_intercepts
        return np.asarray(direct + self._collect(by_bounds, by_log_scale, by_deviations))

    def rough_hessian(self) -> Array:
        """Return a cheap guess at the Hessian, from which BFGS can start.

        It treats the model as linear, and each deviation as independent of all other parameters.
        """
        model, mode = self.model, self._mode
        hessian = FixedEffects(model, self._point, self.deviations @ self.u[self.groups.places])
        across = self.sum_by_u(np.einsum("si,sip->ip", mode.slopes_by_bounds, model.sides))
        fixed, linear = hessian.hessian(), model.predictors.parts.linear
        fixed[linear, linear] -= across.T @ mode.factor.solve(across)
        learned = np.bincount(self.groups.term_of, (1 - self._inverse.diagonal()) ** 2)
        return np.asarray(block_diag(fixed, np.diag(2 * learned / self.deviations**2)))
