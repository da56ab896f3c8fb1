"""Turn any function of a model's parameters into estimates, with errors, intervals and p-values.

Every figure of an analysis takes this one way. A function gives its values and their gradients as a
`Linearised`. `Fits.estimate` finds their variances by the delta method, from whichever covariance
the fit has. With several imputations it pools them by Rubin's rules. So contrasts, effects and
predictions need no code of their own for clusters, strata or imputations.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, ndtr, ndtri, stdtr, stdtrit

from ornc_bench.common.arrays import Array
from ornc_bench.inference.design import Term
from ornc_bench.inference.regression import Regression


class Linearised(NamedTuple):
    """Values that depend on a fit's point. Their `gradients` have a further last axis for it."""

    values: Array
    gradients: Array

    @classmethod
    def of_parameters(cls, model: Regression, indices: Array) -> "Linearised":
        """Make those of the parameters themselves, at these indices of the point."""
        flags = indices[:, None] == np.arange(model.n_parameters)
        return cls(model.fit.point[indices], flags.astype(float))

    @classmethod
    def joined(cls, parts: Sequence["Linearised"], axis: int = 0) -> "Linearised":
        """Join several along one axis of their values."""
        return cls(*(np.concatenate(arrays, axis) for arrays in zip(*parts, strict=True)))

    def take(self, indices: Array) -> "Linearised":
        """Return the entries at these indices of the first axis."""
        return Linearised(self.values[indices], self.gradients[indices])

    def minus(self, other: "Linearised", step: float = 1) -> "Linearised":
        """Return ``(self - other) / step``."""
        return Linearised(*((a - b) / step for a, b in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Estimates:
    """Values with their standard errors, and the rule that makes their intervals and p-values.

    That is Student's t with `df` degrees of freedom, or the normal law if those are infinite. It is
    applied to an error that is `widening` times the one given.
    """

    values: Array
    errors: Array
    level: float  # such as 0.95
    df: Array | float
    widening: float
    missing_information: Array | None = None  # the share of the variance that the gaps cause

    @property
    def critical_value(self) -> Array:
        """Half an interval's width, in standard errors."""
        share = (1 + self.level) / 2
        quantiles = np.where(np.isinf(self.df), ndtri(share), stdtrit(self.df, share))
        return np.asarray(self.widening * quantiles)

    @property
    def p_values(self) -> Array:
        """The two-sided p-value of each value's difference from zero."""
        with np.errstate(divide="ignore", invalid="ignore"):
            below = -np.abs(self.values / self.errors) / self.widening
        return np.asarray(2 * np.where(np.isinf(self.df), ndtr(below), stdtr(self.df, below)))

    @property
    def p_values_of_even_odds(self) -> Array:
        """The two-sided p-value of each probability's difference from one half, in log odds."""
        values = self.values.clip(1e-300, 1 - 1e-16)
        return replace(
            self, values=logit(values), errors=self.errors / (values * (1 - values))
        ).p_values

    def limits(self) -> tuple[Array, Array]:
        """Return the intervals' low and high ends, which lie equally far from the values."""
        reach = self.critical_value * self.errors
        return self.values - reach, self.values + reach

    def limits_of_shares(self, shares: Array | None = None) -> tuple[Array, Array]:
        """Return intervals for probabilities, which stay between 0 and 1 since they use log odds.

        With `shares`, intervals of the same width in log odds are put around those.
        """
        values = self.values.clip(1e-300, 1 - 1e-16)
        with np.errstate(over="ignore"):
            reach = self.critical_value * self.errors / (values * (1 - values))
        centres = logit(values if shares is None else shares)
        return expit(centres - reach), expit(centres + reach)

    def summary(self, *, are_shares: Array | bool = False) -> dict[str, Array]:
        """Return the flat arrays `estimate`, `std_error`, `low` and `high`, by those names.

        `are_shares` marks the values that are probabilities, along their last axis.
        """
        limits = self.limits()
        if np.any(are_shares):
            limits = tuple(np.where(are_shares, self.limits_of_shares(), limits))
        arrays = self.values, self.errors, *limits
        return dict(
            zip(("estimate", "std_error", "low", "high"), map(np.ravel, arrays), strict=True)
        )

    def summary_with_tests(self) -> dict[str, Array]:
        """Return the `summary` with a `p_value` after the error."""
        estimate, error, *limits = self.summary().items()
        return dict([estimate, error, ("p_value", self.p_values.ravel()), *limits])


def pooled_df(share: Array, between_df: float, complete_df: float) -> Array:
    """Return Barnard and Rubin's degrees of freedom, if gaps cause this `share` of a variance.

    `between_df` are those of the variance between the imputations. The result is below the
    `complete_df` that the table would have had with no gaps.
    """
    observed_df = (complete_df + 1) / (complete_df + 3) * complete_df * (1 - share)
    return np.asarray(1 / (share**2 / between_df + 1 / observed_df))


@dataclass(frozen=True, eq=False)
class Fits:
    """One model, as it is fitted to each imputation of a table. With none, there is one fit."""

    models: Sequence[Regression]
    level: float  # of the intervals

    @property
    def first(self) -> Regression:
        """The first fit. All have the same terms, classes and names."""
        return self.models[0]

    @property
    def is_pooled(self) -> bool:
        """Whether there are several imputations."""
        return len(self.models) > 1

    @property
    def complete_df(self) -> float:
        """The degrees of freedom that a single fit's errors have."""
        if self.first.sample.n_clusters:
            return self.first.cluster_df
        n_rows, n_means = self.first.sample.weights.sum(), 1 + len(self.first.coefficients)
        return float(n_rows - n_means) if self.is_pooled else np.inf

    @property
    def widening(self) -> float:
        """The factor for sandwich errors with no strata, which is sqrt(G / d), and otherwise 1.

        The residuals of G clusters are too small by the share that the fit has used up, where d
        degrees of freedom are left.
        """
        sample = self.first.sample
        is_plain = sample.strata or not sample.n_clusters
        return 1.0 if is_plain else float(np.sqrt(sample.n_clusters / self.complete_df))

    def changed(self, change: Callable[[Regression], Regression]) -> "Fits":
        """Return the fits of another model, which `change` derives from each of these."""
        return replace(self, models=list(map(change, self.models)))

    def with_terms(self, terms: Sequence[Term]) -> "Fits":
        """Return the fits of the model with these fixed terms."""
        return self.changed(lambda model: model.with_terms(list(terms)))

    def mean_of(self, find: Callable[[Regression], Array | float]) -> Array:
        """Return the mean over the imputations of what `find` gives for each fit."""
        return np.asarray(sum(map(find, self.models)) / len(self.models))

    def estimate(self, find: Callable[[Regression], Linearised]) -> Estimates:
        """Estimate the values that `find` gives for a fit.

        With m imputations, a value is their mean. Its variance is the mean of theirs, plus
        ``1 + 1/m`` times the variance between their values.
        """
        values, variances, count = [], [], len(self.models)
        for model in self.models:
            found = find(model)
            values.append(found.values)
            variances.append(model.fit.variances_of(found.gradients))
        if not self.is_pooled:
            errors = np.sqrt(np.where(np.isnan(values[0]), np.nan, variances[0]))
            return Estimates(values[0], errors, self.level, self.complete_df, self.widening)
        between = (1 + 1 / count) * np.var(values, axis=0, ddof=1)
        total = np.mean(variances, axis=0) + between
        share = between / total.clip(min=1e-300)
        df = pooled_df(share.clip(max=1 - 1e-9), count - 1, self.complete_df)
        # Student's t with d degrees of freedom has (d + 1) / (d + 3) of the normal's information.
        kept = (df + 1) / (df + 3) * (self.complete_df + 3) / (self.complete_df + 1)
        missing = 1 - (1 - share) * kept
        mean = np.mean(values, axis=0)
        return Estimates(mean, np.sqrt(total), self.level, df, self.widening, missing)

    def covariances(self, find: Callable[[Regression], Linearised]) -> tuple[Array, Array, Array]:
        """Return the mean of a vector of values, and the two parts of its covariance.

        Those are the covariance within a fit, and what the differences between imputations add.
        """
        found, count = list(map(find, self.models)), len(self.models)
        pairs = zip(self.models, found, strict=True)
        within = sum(model.fit.covariance_of(each.gradients) for model, each in pairs) / count
        values = np.array([each.values for each in found])
        centred = values - values.mean(axis=0)
        between = (1 + 1 / count) / max(count - 1, 1) * centred.T @ centred
        return values.mean(axis=0), np.asarray(within), between
