"""Fit a cumulative link model, and find its covariance and its profile intervals.

`inference/` builds the `Predictors` and the `Sample` from a formula and a table, calls
`fit_link_model`, and reads its estimates and tests from the `Fit`. The model is described in
`link_model.py`, and the search is in `descent.py`.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from scipy.linalg import block_diag, null_space
from scipy.optimize import brentq

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.solvers.bordered import Bordered, Inverse
from ornc_bench.solvers.cumulative_link import LINKS, starting_cuts
from ornc_bench.solvers.descent import Likelihood
from ornc_bench.solvers.link_model import FixedEffects, LinkModel, Parts, Predictors
from ornc_bench.solvers.newton import Minimum
from ornc_bench.solvers.random_effects import RandomEffects
from ornc_bench.solvers.sample import Sample

_NODES = (11, 17, 27, 43, 69, 111, 179, 289)  # the numbers of quadrature nodes, tried in turn
_QUADRATURE_ERROR = 2e-5  # the nodes suffice if more would change the log likelihood by less
_WORST_QUADRATURE_ERROR = 1e-2  # a fit has not converged if the last such change is this large
_NO_GAIN = 1e-6  # a variance that adds no more than this to the log likelihood is set to zero
MOST_DENSE = 1000  # the most parameters for which a whole covariance matrix is made
_AT_REST = 1e-3  # a final step must move every numerator, scale and random parameter by less
_LAST_STEPS = 3  # the most full Newton steps that a fit gets to come to rest
_BARRIERS = (1e-1, 1e-2, 1e-3, 1e-4)  # the fading weights of the rows that keep the cuts in order
_GUARDED_ROWS = 100  # roughly how many distinct rows are copied for that
_FARTHEST_LIMIT = 100  # a profile limit is sought up to so many times as far as the Wald limit


class _Rest(NamedTuple):
    """A confirmed maximum in whitened coordinates, with the Hessian and its inverse."""

    point: Array
    hessian: Bordered
    inverse: Inverse  # which is zero for the random parameters that are held at zero


@dataclass(frozen=True)
class Fit:
    """The result of one search for the maximum likelihood, with its estimates and their errors.

    The search runs on whitened columns, and `basis` converts its points as `Predictors.whitened`
    says. Check `is_finite` before asking for `point`, any variance, influences or a profile limit.
    """

    likelihood: Likelihood
    found: Minimum
    basis: Array
    sample: Sample
    simpler: "Fit | None" = None  # from whose estimates the search began

    @property
    def parts(self) -> Parts:
        """Where each kind of parameter lies in its points."""
        return self.likelihood.model.predictors.parts

    @property
    def log_likelihood(self) -> float:
        return -self.found.value

    @cached_property
    def crossed_rows(self) -> Array:
        """The indices of the rows whose cuts are out of order, giving a class a negative chance."""
        return np.flatnonzero(self.likelihood.model.predictors.find_crossed(self.found.point))

    def _with_zero_variances(self) -> tuple[Array, Array | None]:
        """Return the point with each column of L that gains nothing at zero, and what stays free.

        That is a matrix of the random parameters' free directions, or None if all are free.
        """
        point, random = self.found.point, self.likelihood.random
        if random is None:
            return point, None
        fixed, parameters = np.split(point, [self.parts.random.start])
        is_free = np.ones(len(parameters), dtype=bool)
        for column in reversed(range(len(random.columns))):
            fewer = is_free & (random.entries[1] != column)
            without = np.append(fixed, parameters * fewer)
            if self.likelihood.at(without).value <= self.found.value + _NO_GAIN:
                point, is_free = without, fewer
        return point, None if is_free.all() else np.eye(len(is_free))[:, is_free]

    @cached_property
    def _rest(self) -> _Rest | None:
        """The maximum, confirmed by full Newton steps that become tiny, or None if there is none.

        The steps never become tiny if an estimate is infinite. It is also None if the search did
        not converge, the Hessian is singular, or the `simpler` fit has no maximum.
        """
        if not self.found.converged or (self.simpler and not self.simpler.is_finite):
            return None
        model, (point, directions) = self.likelihood.model, self._with_zero_variances()
        for _ in range(_LAST_STEPS):
            if (derivatives := self.likelihood.derivatives(point)) is None:
                break
            gradient, hessian = derivatives
            if not (inverse := hessian.inverted(directions)).is_regular:
                break
            point = point - (step := inverse.solve(gradient))
            if (
                np.abs(np.append(model.moves(step), step[self.parts.linear.stop :])).max()
                < _AT_REST
            ):
                return _Rest(point, hessian, inverse)
        return None

    @property
    def is_finite(self) -> bool:
        """Whether the search came to rest at a maximum. Only then are there estimates."""
        return self._rest is not None

    @cached_property
    def point(self) -> Array:
        """The estimates for the caller's columns, laid out as `parts` says."""
        cuts, others = np.split(self.whitened_point, [self.parts.cuts.stop])
        return np.asarray(np.pad(cuts, (0, len(others))) + self.basis @ others)

    @property
    def whitened_point(self) -> Array:
        """The estimates for the whitened columns, which `likelihood` takes."""
        assert self._rest
        return self._rest.point

    def _whiten_gradients(self, gradients: Array) -> Array:
        """Turn rows of derivatives in `point` into columns of derivatives in the whitened point."""
        return np.hstack([gradients[:, self.parts.cuts], gradients @ self.basis]).T

    def scores(self, steps: Array) -> Array:
        """Return each row's loss's derivative along whitened `steps`, without random effects."""
        return FixedEffects(self.likelihood.model, self.whitened_point).scores(steps)

    def influences(self, gradients: Array) -> Array:
        """Return about how far some estimates would move if each row were left out.

        `gradients` has a row for each estimate, with its derivatives in `point`. This takes no
        account of random effects.
        """
        assert self._rest
        return self.scores(self._rest.inverse.solve(self._whiten_gradients(gradients)))

    def _covariance_factors(self, whitened: Array) -> tuple[Array, Array]:
        """Return A and B, such that A'B is the covariance of estimates with these gradients.

        It comes from the inverse Hessian, or with clusters from the sandwich. With no strata, the
        sandwich has no factor for the number of clusters, since the intervals allow for that.
        """
        assert self._rest
        steps = self._rest.inverse.solve(whitened)
        if not (count := self.sample.n_clusters):
            return whitened, steps
        deviations = self.sample.cluster_deviations(self.scores(steps))
        return deviations, deviations if self.sample.strata else deviations * (1 - 1 / count)

    def covariance_of(self, gradients: Array) -> Array:
        """Return the covariance of estimates whose derivatives in `point` are these rows."""
        left, right = self._covariance_factors(self._whiten_gradients(gradients))
        return np.asarray(left.T @ right)

    @cached_property
    def _whitened_covariance(self) -> Array:
        """The covariance of `whitened_point`. That of `point` loses digits to collinear columns."""
        left, right = self._covariance_factors(np.eye(len(self.basis)))
        return np.asarray(left.T @ right)

    def variances_of(self, gradients: Array) -> Array:
        """Return the variances of estimates, whose derivatives in `point` are on the last axis."""
        whitened = self._whiten_gradients(gradients.reshape(-1, len(self.basis)))
        if len(self.basis) <= MOST_DENSE:
            variances = (self._whitened_covariance @ whitened * whitened).sum(axis=0)
        else:
            variances = np.empty(whitened.shape[1])
            for block in row_blocks(len(variances), len(self.sample.ranks)):
                left, right = self._covariance_factors(whitened[:, block])
                variances[block] = (left * right).sum(axis=0)
        return np.asarray(variances.clip(min=0).reshape(gradients.shape[:-1]))

    def profile_limit(self, place: int, z: float) -> float:
        """Return one end of the profile likelihood interval of the parameter at index `place`.

        That is where the log likelihood, maximised over the other parameters, has fallen by z * z /
        2. So z = -1.96 gives the lower end of a 95 % interval, and z = 1.96 the upper.

        If it never falls so far, the limit is infinite, or 0 at the lower end for a random
        parameter, which must then be a lone standard deviation. It is NaN if a fit on the way
        fails.
        """
        assert self._rest
        point, hessian, inverse = self._rest
        held = self._whiten_gradients(np.eye(1, len(point), place))[:, 0]
        error, others = np.sqrt(held @ inverse.solve(held)), null_space(self.basis[[place]])
        along, estimate = z * inverse.solve(held) / error, self.point[place]

        @cache
        def excess(reach: float) -> float:
            """Return ``sqrt(2 * fall) - |z|`` at `reach` times the distance to the Wald limit."""
            found = self.likelihood.descend(point + reach * along, others, hessian)
            if not found.converged:
                raise FloatingPointError
            return float(np.sqrt(2 * max(found.value - self.found.value, 0)) - abs(z))

        is_deviation = place in range(len(point))[self.parts.random]
        farthest = estimate / (-z * error) if is_deviation and z < 0 else _FARTHEST_LIMIT
        near, far = 0.0, min(1.0, farthest)
        try:
            while excess(far) < 0:
                if far == farthest:
                    return 0.0 if is_deviation and z < 0 else np.copysign(np.inf, z)
                near, far = far, min(1.5 * far, farthest)
            return float(estimate + brentq(excess, near, far, xtol=1e-5) * z * error)
        except FloatingPointError:
            return np.nan


def _start_with_no_effects(model: LinkModel) -> Array:
    """Return the point whose coefficients are all zero and whose cuts fit the classes' shares."""
    cuts = starting_cuts(model.link, np.bincount(model.ranks, model.weights))
    return np.append(cuts, np.zeros(model.predictors.size - len(cuts)))


def _fit_fixed(predictors: Predictors, basis: Array, sample: Sample, link: str) -> Fit:
    """Fit the model without random effects, given the two results of `Predictors.whitened`.

    The log likelihood is not concave with the cauchit link or with scale columns. Such a model
    starts from the fit of a concave one, with the logit for the cauchit and with no scale.
    """
    concave = LINKS["logit" if link == "cauchit" else link]
    plain = replace(predictors, scale=predictors.scale[:, :0])
    model = LinkModel(plain, sample.ranks, sample.weights, concave)
    first, start = Likelihood(model), _start_with_no_effects(model)
    fit = Fit(first, first.descend(start), basis[: plain.size, : plain.size - plain.n_cuts], sample)
    if concave is LINKS[link] and plain.size == predictors.size:
        return fit
    whole = Likelihood(replace(model, predictors=predictors, link=LINKS[link]))
    start = np.append(fit.found.point, np.zeros(predictors.size - plain.size))
    return Fit(whole, whole.descend(start), basis, sample, fit)


def _fit_mixed(fixed: Fit, random: RandomEffects, n_nodes: int | None) -> Fit:
    """Fit the model with its random effects, starting from the fit without them.

    If `n_nodes` is None, quadrature nodes are added until more would hardly change the likelihood.
    """
    model = fixed.likelihood.model
    likelihood = Likelihood(model, random, n_nodes or _NODES[0])
    found = likelihood.descend(np.append(fixed.found.point, random.start))
    error, n_failures = 0.0, int(not found.converged)
    for more in () if n_nodes else _NODES[1:]:
        finer = Likelihood(model, random, more)
        error = abs(finer.at(found.point).value - found.value)
        if error < _QUADRATURE_ERROR or n_failures > 1:
            break
        likelihood, found = finer, finer.descend(found.point)
        n_failures += not found.converged
    found = found._replace(converged=found.converged and error < _WORST_QUADRATURE_ERROR)
    parameters = found.point[model.predictors.parts.random]
    parameters[:] = random.with_positive_signs(parameters)
    basis = block_diag(fixed.basis, np.eye(len(parameters)))
    return Fit(likelihood, found, basis, fixed.sample, fixed)


def fit_link_model(
    predictors: Predictors,
    sample: Sample,
    link: str,
    random: RandomEffects | None = None,
    n_nodes: int | None = None,
) -> Fit:
    """Fit a model by maximum likelihood, with any `random` effects integrated out.

    `link` is a key of `LINKS`. `n_nodes` is the number of quadrature nodes, and None chooses it.
    With several random columns it must be 1, which is Laplace's approximation. If there is no
    maximum, the result's `is_finite` is False.
    """
    fixed = _fit_fixed(*predictors.whitened(), sample, link)
    return _fit_mixed(fixed, random, n_nodes) if random else fixed


def maximise_with_ordered_cuts(fit: Fit) -> float:
    """Return the greatest log likelihood of a fit's model if the rows' cuts must stay in order.

    Nominal effects can make a row's cuts cross, so that a class has a negative chance. To prevent
    that, some rows are copied once for every class: a spread of the distinct nominal rows, and each
    nominal column's extremes. The copies act as a barrier, whose weight fades from one search to
    the next. Return NaN if the last search does not converge.
    """
    model, sample = fit.likelihood.model, fit.sample
    nominal, n_cuts = model.predictors.nominal, model.predictors.n_cuts
    distinct = np.unique(nominal, axis=0, return_index=True)[1]
    spread = distinct[:: max(1, len(distinct) // _GUARDED_ROWS)]
    guarded = np.unique([*spread, *nominal.argmin(axis=0), *nominal.argmax(axis=0)])
    rows = np.append(np.arange(len(nominal)), np.repeat(guarded, n_cuts + 1))
    ranks = np.append(sample.ranks, np.tile(np.arange(n_cuts + 1), len(guarded)))
    random = fit.likelihood.random and fit.likelihood.random.with_copied_rows(rows)
    predictors = model.predictors.take(rows)
    point = np.append(_start_with_no_effects(model), random.start if random else [])
    for barrier in _BARRIERS:
        weights = np.append(sample.weights, np.full(len(rows) - len(nominal), barrier))
        guarded_model = LinkModel(predictors, ranks, weights, model.link)
        found = Likelihood(guarded_model, random, fit.likelihood.n_nodes).descend(point)
        point = found.point
    return -fit.likelihood.at(point).value if found.converged else np.nan
