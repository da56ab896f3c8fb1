"""Fit a cumulative link model, and find its covariance and its profile intervals.

`inference/` builds the `Predictors` and the `Sample` from a formula and a table, calls
`fit_link_model`, and reads its estimates and tests from the `Fit`. The model is described in
`link_model.py`, and the search is in `descent.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from scipy.linalg import block_diag, null_space
from scipy.optimize import brentq

from ornc_bench.common.arrays import Array, class_sums
from ornc_bench.solvers.cumulative_link import LINKS, starting_cuts
from ornc_bench.solvers.descent import Likelihood
from ornc_bench.solvers.link_model import FixedEffects, LinkModel, Parts, Predictors
from ornc_bench.solvers.newton import Minimum
from ornc_bench.solvers.random_intercepts import Groups

_NODES = (11, 17, 27, 43, 69, 111, 179, 289)  # the numbers of quadrature nodes, tried in turn
_QUADRATURE_ERROR = 2e-5  # the nodes suffice if more would change the log likelihood by less
_WORST_QUADRATURE_ERROR = 1e-2  # a fit has not converged if the last such change is this large
_NO_GAIN = 1e-6  # a variance that adds no more than this to the log likelihood is set to zero
_SINGULAR = 1e-13  # a Hessian is singular if an eigenvalue is at most this share of the largest
_AT_REST = 1e-3  # a final step must move every numerator, scale and deviation parameter by less
_LAST_STEPS = 3  # the most full Newton steps that a fit gets to come to rest
_BARRIERS = (1e-1, 1e-2, 1e-3, 1e-4)  # the fading weights of the rows that keep the cuts in order
_GUARDED_ROWS = 100  # roughly how many distinct rows are copied for that
_FARTHEST_LIMIT = 100  # a profile limit is sought up to so many times as far as the Wald limit


@dataclass(frozen=True)
class Sample:
    """What the rows hold besides their predictors. Groups and clusters are numbered from 0."""

    ranks: Array
    weights: Array
    groups: Sequence[Array] = ()  # for each random term
    clusters: Array | None = None  # the independent units, which ask for sandwich errors

    @property
    def n_clusters(self) -> int:
        """The number of clusters, or 0 if the rows have none."""
        return 0 if self.clusters is None else int(self.clusters.max()) + 1

    def sum_by_cluster(self, of_rows: Array) -> Array:
        """Add up the rows of `of_rows` into one row for each cluster."""
        assert self.clusters is not None
        return class_sums(of_rows, self.clusters)


class _Rest(NamedTuple):
    """A confirmed maximum in whitened coordinates, with the Hessian and its inverse."""

    point: Array
    hessian: Array
    inverse: Array  # its row and column are zero for a deviation that is zero


@dataclass(frozen=True)
class Fit:
    """The result of one search for the maximum likelihood, with its estimates and their errors.

    The search runs on whitened columns, and `basis` turns its points into the caller's. Check
    `is_finite` before asking for `point`, `covariance`, the influences or a profile limit.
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
        numerators = self.likelihood.model.predictors.numerators(self.found.point)
        return np.flatnonzero((np.diff(numerators) <= 0).any(axis=1))

    def _with_zero_variances(self) -> tuple[Array, Array]:
        """Return the point with each deviation that gains nothing at zero, and a mask of the rest.

        The mask is True for every parameter that stays free.
        """
        point, is_free = self.found.point.copy(), np.ones(len(self.basis), dtype=bool)
        for place in range(len(point))[self.parts.deviations]:
            without = np.where(np.arange(len(point)) == place, 0, point)
            if self.likelihood.at(without).value <= self.found.value + _NO_GAIN:
                point, is_free[place] = without, False
        return point, is_free

    @cached_property
    def _rest(self) -> _Rest | None:
        """The maximum, confirmed by full Newton steps that become tiny, or None if there is none.

        The steps never become tiny if an estimate is infinite. It is also None if the search did
        not converge, the Hessian is singular, or the `simpler` fit has no maximum.
        """
        if not self.found.converged or (self.simpler and not self.simpler.is_finite):
            return None
        model, (point, is_free) = self.likelihood.model, self._with_zero_variances()
        for _ in range(_LAST_STEPS):
            if (derivatives := self.likelihood.derivatives(point)) is None:
                break
            (gradient, hessian), free = derivatives, np.ix_(is_free, is_free)
            values, vectors = np.linalg.eigh(hessian[free])
            if values[0] <= _SINGULAR * values[-1]:
                break
            inverse = np.zeros_like(hessian)
            inverse[free] = vectors / values @ vectors.T
            point = point - (step := inverse @ gradient)
            linear, others = np.split(step, [self.parts.linear.stop])
            if np.abs(np.append(model.sides @ linear, others)).max() < _AT_REST:
                return _Rest(point, hessian, inverse)
        return None

    @property
    def is_finite(self) -> bool:
        """Whether the search came to rest at a maximum. Only then are there estimates."""
        return self._rest is not None

    @property
    def point(self) -> Array:
        """The estimates for the caller's columns, laid out as `parts` says."""
        return np.asarray(self.basis @ self.whitened_point)

    @property
    def whitened_point(self) -> Array:
        """The estimates for the whitened columns, which `likelihood` takes."""
        assert self._rest
        return self._rest.point

    def scores_and_influences(self) -> tuple[Array, Array]:
        """Return each row's term of the whitened gradient, and its influence on each estimate.

        An influence is about how far an entry of `point` would move if the row were left out.
        Neither takes account of random intercepts.
        """
        assert self._rest
        scores = FixedEffects(self.likelihood.model, self._rest.point).scores()
        return scores, scores @ (self._rest.inverse @ self.basis.T)

    @cached_property
    def covariance(self) -> Array:
        """The covariance of `point`: the inverse Hessian, or with clusters the sandwich."""
        assert self._rest
        if self.sample.n_clusters:
            influences = self.sample.sum_by_cluster(self.scores_and_influences()[1])
            return np.asarray(influences.T @ influences)
        return np.asarray(self.basis @ self._rest.inverse @ self.basis.T)

    def profile_limit(self, place: int, z: float) -> float:
        """Return one end of the profile likelihood interval of the parameter at index `place`.

        That is where the log likelihood, maximised over the other parameters, has fallen by z * z /
        2. So z = -1.96 gives the lower end of a 95 % interval, and z = 1.96 the upper.

        If it never falls so far, the limit is infinite, or 0 at the lower end for a standard
        deviation. It is NaN if a fit on the way fails.
        """
        assert self._rest
        (point, hessian, inverse), held = self._rest, self.basis[place]
        error, others = np.sqrt(held @ inverse @ held), null_space(held[None])
        along, estimate = z * inverse @ held / error, self.point[place]

        @cache
        def excess(reach: float) -> float:
            """Return ``sqrt(2 * fall) - |z|`` at `reach` times the distance to the Wald limit."""
            found = self.likelihood.descend(point + reach * along, others, hessian)
            if not found.converged:
                raise FloatingPointError
            return float(np.sqrt(2 * max(found.value - self.found.value, 0)) - abs(z))

        is_deviation = place in range(len(point))[self.parts.deviations]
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


def _add_deviations(point: Array, n_terms: int) -> Array:
    """Append starting deviations for the random terms, which share a variance of 1 equally."""
    return np.append(point, np.ones(n_terms) / np.sqrt(n_terms))


def _fit_fixed(predictors: Predictors, basis: Array, sample: Sample, link: str) -> Fit:
    """Fit the model without random intercepts, given the two results of `Predictors.whitened`.

    The log likelihood is not concave with the cauchit link or with scale columns. Such a model
    starts from the fit of a concave one, with the logit for the cauchit and with no scale.
    """
    concave = LINKS["logit" if link == "cauchit" else link]
    plain = replace(predictors, scale=predictors.scale[:, :0])
    model = LinkModel(plain, sample.ranks, sample.weights, concave)
    first, start = Likelihood(model), _start_with_no_effects(model)
    fit = Fit(first, first.descend(start), basis[: plain.size, : plain.size], sample)
    if concave is LINKS[link] and plain.size == predictors.size:
        return fit
    whole = Likelihood(replace(model, predictors=predictors, link=LINKS[link]))
    start = np.append(fit.found.point, np.zeros(predictors.size - plain.size))
    return Fit(whole, whole.descend(start), basis, sample, fit)


def _fit_mixed(fixed: Fit, n_nodes: int | None) -> Fit:
    """Fit the model with its random intercepts, starting from the fit without them.

    If `n_nodes` is None, quadrature nodes are added until more would hardly change the likelihood.
    """
    model, n_terms = fixed.likelihood.model, len(fixed.sample.groups)
    groups = Groups(fixed.sample.groups)
    likelihood = Likelihood(model, groups, n_nodes or _NODES[0])
    found = likelihood.descend(_add_deviations(fixed.found.point, n_terms))
    error, n_failures = 0.0, int(not found.converged)
    for more in () if n_nodes else _NODES[1:]:
        finer = Likelihood(model, groups, more)
        error = abs(finer.at(found.point).value - found.value)
        if error < _QUADRATURE_ERROR or n_failures > 1:
            break
        likelihood, found = finer, finer.descend(found.point)
        n_failures += not found.converged
    found = found._replace(converged=found.converged and error < _WORST_QUADRATURE_ERROR)
    deviations = model.predictors.parts.deviations
    found.point[deviations] = np.abs(found.point[deviations])  # the likelihood is even in each
    return Fit(likelihood, found, block_diag(fixed.basis, np.eye(n_terms)), fixed.sample, fixed)


def fit_link_model(
    predictors: Predictors, sample: Sample, link: str, n_nodes: int | None = None
) -> Fit:
    """Fit a model by maximum likelihood, with random intercepts if the sample has groups.

    `link` is a key of `LINKS`. `n_nodes` is the number of quadrature nodes, and None chooses it.
    With several random terms it must be 1, which is Laplace's approximation. If there is no
    maximum, the result's `is_finite` is False.
    """
    fixed = _fit_fixed(*predictors.whitened(), sample, link)
    return _fit_mixed(fixed, n_nodes) if sample.groups else fixed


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
    groups = Groups([each[rows] for each in sample.groups]) if sample.groups else None
    predictors = model.predictors.take(rows)
    point = _add_deviations(_start_with_no_effects(model), len(sample.groups))
    for barrier in _BARRIERS:
        weights = np.append(sample.weights, np.full(len(rows) - len(nominal), barrier))
        guarded_model = LinkModel(predictors, ranks, weights, model.link)
        found = Likelihood(guarded_model, groups, fit.likelihood.n_nodes).descend(point)
        point = found.point
    return -fit.likelihood.at(point).value if found.converged else np.nan
