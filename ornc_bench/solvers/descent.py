"""Search for the maximum of a `LinkModel`'s likelihood, with or without random effects.

`Likelihood` joins the objectives in `link_model.py` and `mixed_likelihood.py` to the Newton search
in `newton.py`. `maximum_likelihood.py` calls it for each fit and each point of a profile.
"""

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.bordered import Bordered, Inverse
from ornc_bench.solvers.link_model import FixedEffects, LinkModel
from ornc_bench.solvers.mixed_likelihood import MixedEffects
from ornc_bench.solvers.newton import MAX_STEPS, Local, Minimum, minimise
from ornc_bench.solvers.random_effects import RandomEffects

_TOLERANCE = 1e-9  # a search ends when a step promises to gain less log likelihood than this
# Relative rounding error. It widens the tolerance for each row, and is a floor for eigenvalues.
_ROUNDING = 1e-13
_FLATTEST = 1e-10  # a Hessian is repaired if an eigenvalue is at most this share of the largest
# A guess at the Hessian is flat along a deviation that is near zero, which would make a step of
# millions. The columns have unit size, so this much is far below any curvature that matters.
_LEAST_CURVATURE = 0.01
_DIFFERENCE = 1e-5  # the step of a finite difference, for a parameter of a column of unit size
# With so many parameters, BFGS is slow to follow a Hessian that changes as the cuts spread out. It
# then takes a fresh guess after these numbers of steps.
_MANY = 30
_FRESH_GUESSES = (5, 10, 20, 40, 80)


def _make_convex(hessian: Array) -> Array:
    """Return a positive definite version of the Hessian, so that a Newton step goes downhill.

    Negative eigenvalues change their sign, and those near zero are raised to a small floor.
    """
    values, vectors = np.linalg.eigh(hessian)
    if values[0] > _FLATTEST * values[-1]:
        return hessian
    return np.asarray(vectors * np.abs(values).clip(min=_ROUNDING * values[-1]) @ vectors.T)


class _Secant:
    """An estimate of the Hessian that BFGS's formula updates from each change of the gradient."""

    def __init__(self, guess: Array) -> None:
        self.n_updates = 0
        self.start_from(guess)

    def start_from(self, guess: Array) -> None:
        """Forget what was learned, and take this guess at the Hessian."""
        self._hessian = _make_convex(guess) + _LEAST_CURVATURE * np.eye(len(guess))
        self._last: tuple[Array, Array] | None = None

    def update(self, point: Array, gradient: Array) -> Array:
        """Learn from the move since the last call, and return the estimated Hessian.

        A move that shows no positive curvature is ignored, which keeps the estimate convex.
        """
        if self._last is not None:
            step, change = point - self._last[0], gradient - self._last[1]
            expected = self._hessian @ step
            if change @ step > 0:
                self._hessian = self._hessian + np.outer(change, change) / (change @ step)
                self._hessian -= np.outer(expected, expected) / (expected @ step)
        self._last, self.n_updates = (point, gradient), self.n_updates + 1
        return self._hessian


class Likelihood:
    """Minus the log likelihood of a model, as a function of its parameters.

    Any `random` effects are integrated out with `n_nodes` quadrature nodes. It remembers their
    latest modes, from which the next ones are found quickly.
    """

    def __init__(
        self, model: LinkModel, random: RandomEffects | None = None, n_nodes: int = 1
    ) -> None:
        self.model, self.random, self.n_nodes = model, random, n_nodes
        self._modes = np.zeros(random.count if random else 0)

    def at(self, point: Array) -> FixedEffects | MixedEffects:
        """Evaluate the likelihood at a point. `value` is infinite if the model forbids it."""
        if self.random is None:
            return FixedEffects(self.model, point)
        return MixedEffects(self.model, self.random, self.n_nodes, point, self._modes)

    def derivatives(self, point: Array) -> tuple[Array, Bordered] | None:
        """Return the gradient and the Hessian, or None at the edge of what the model allows.

        With random effects, the Hessian comes from finite differences of the exact gradient.
        """
        if np.isinf((here := self.at(point)).value):
            return None
        gradient = here.gradient()
        if isinstance(here, FixedEffects):
            return gradient, here.hessian()
        self._modes, changes = here.u, []
        for step in _DIFFERENCE * np.eye(len(point)):
            del here  # it holds several numbers for each row and node
            if np.isinf((here := self.at(point + step)).value):
                return None
            changes.append((here.gradient() - gradient) / _DIFFERENCE)
        return gradient, Bordered.of_dense((np.array(changes) + np.array(changes).T) / 2)

    def descend(
        self, start: Array, directions: Array | None = None, hessian: Bordered | None = None
    ) -> Minimum:
        """Minimise from `start`. Parameters other than the cuts move only along any `directions`.

        With random effects the Hessian is costly, so BFGS estimates it, beginning with `hessian` or
        else a rough guess. A start of infinite value is returned as not converged.
        """
        if np.isinf((first := self.at(start)).value):
            return Minimum(start, np.inf, converged=False)
        if isinstance(first, MixedEffects):
            secant = _Secant(first.rough_hessian() if hessian is None else hessian.dense())

        unused = [first]  # the search begins there, and then need not keep it
        del first

        def objective(point: Array) -> Local:
            here = unused.pop() if unused else self.at(point)

            def derivatives() -> tuple[Array, Inverse]:
                gradient = here.gradient()
                if isinstance(here, FixedEffects):
                    return gradient, here.hessian().inverted(directions)
                self._modes = here.u
                if secant.n_updates in _FRESH_GUESSES and len(point) > _MANY:
                    secant.start_from(here.rough_hessian())
                estimate = Bordered.of_dense(secant.update(point, gradient))
                return gradient, estimate.inverted(directions)

            return Local(here.value, derivatives)

        # BFGS may need a few steps for each parameter to learn the Hessian.
        max_steps = MAX_STEPS + (5 * len(start) if self.random else 0)
        tolerance = _TOLERANCE + _ROUNDING * self.model.weights.sum()
        try:
            with np.errstate(over="ignore", invalid="ignore"):
                return minimise(objective, start, tolerance, max_steps)
        except np.linalg.LinAlgError:  # the derivatives overflowed, on the way to no maximum
            return Minimum(start, np.inf, converged=False)
