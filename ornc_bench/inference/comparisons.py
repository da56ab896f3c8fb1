"""Test a model against a larger one: for each of its terms, and for any two fits.

The test is the likelihood ratio. With sandwich errors that does not hold, and it is Wald's F, or
the score test for proportional odds. Imputations are pooled by Wald's F too, and for other tests by
their statistics. `answers.py` and `proportional_odds.py` are the callers.
Whether one model lies within another is judged by their columns and not by their terms' names, so
`x` lies within `poly(x, 2)`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.linalg import block_diag, orth
from scipy.special import chdtrc, chdtri, fdtrc

from ornc_bench.common.arrays import Array
from ornc_bench.inference.pooling import Fits, Linearised, pooled_df
from ornc_bench.inference.random_terms import INTERCEPT
from ornc_bench.inference.regression import Regression
from ornc_bench.solvers.cumulative_link import LINKS
from ornc_bench.solvers.link_model import FixedEffects, LinkModel, Predictors, expected_hessian

_IN_SPAN = 1e-7  # the largest residual of a column that counts as lying in another model's span
_FITS_KEPT = 3  # fitted models that the tests of the terms keep for reuse


class Test(NamedTuple):
    """A test's result. The statistic and the p-value are NaN if it could not be made."""

    df: int
    statistic: float = np.nan
    p_value: float = np.nan


def compare_by_ratio(df: int, gain: float, *, has_variance: bool = False) -> Test:
    """Make the likelihood ratio test of `df` more parameters that add `gain` to the log-likelihood.

    `has_variance` says that one of them is a variance. A variance of zero is at the edge of its
    range, which half of its estimates reach. The p-value is then the mean of the chi-square tails
    with `df` and `df - 1` degrees of freedom.
    """
    if not df or np.isnan(gain):
        return Test(df)
    statistic = 2 * max(gain, 0)
    p_value = chdtrc(df, statistic)
    if has_variance:
        p_value = (p_value + (chdtrc(df - 1, statistic) if df > 1 else statistic < 1e-6)) / 2
    return Test(df, statistic, float(p_value))


def _log_likelihood(model: Regression) -> float:
    """Return the fit's log-likelihood, or NaN if it did not converge."""
    return model.fit.log_likelihood if model.fit.found.converged else np.nan


def _whiten(model: Regression) -> Predictors:
    """Return the model's whitened columns, as its fit would have them, without fitting it."""
    return model.arrange(model.design.matrix).whitened()[0]


def _find_spans(own: Sequence[Predictors]) -> list[Array]:
    """Give each model a small matrix, whose columns span what its whitened coefficients can do.

    A column stands for one coefficient: how it moves every row's predictor at every cut, or every
    row's log scale. One QR decomposition of all the models' columns replaces the table's rows by a
    few, and keeps the angles between columns. So one model lies within another exactly if its
    matrix lies in the span of the other's.
    """
    parts = [part for each in own for part in (each.location, each.nominal, each.scale)]
    small = np.linalg.qr(np.hstack(parts), mode="r") / np.sqrt(len(parts[0]))
    reduced = np.hsplit(small, np.cumsum([part.shape[1] for part in parts[:-1]]))
    # With no nominal column, all cuts move alike, and one stands for them.
    each_cut = np.eye(own[0].n_cuts if any(each.nominal.size for each in own) else 1)
    spans = []
    for location, nominal, scale in zip(reduced[::3], reduced[1::3], reduced[2::3], strict=True):
        shared = np.kron(location, each_cut.sum(axis=1, keepdims=True))
        spans.append(block_diag(np.hstack([shared, np.kron(nominal, each_cut)]), scale))
    return spans


def _residuals(columns: Array, span: Array) -> Array:
    """Return what is left of `columns` after their projection on the columns of `span`."""
    basis = orth(span)
    return np.asarray(columns - basis @ (basis.T @ columns))


def _find_contrasts(inner: Array, outer: Array) -> Array:
    """Return the combinations of the outer model's whitened coefficients that the inner sets to 0.

    Each is a row of the result. The arguments are the two models' matrices from `_find_spans`.
    """
    n_contrasts = outer.shape[1] - inner.shape[1]
    return np.linalg.svd(_residuals(outer, inner), full_matrices=False).Vh[:n_contrasts]


def _squared_mahalanobis(distance: Array, covariance: Array) -> float:
    """Return the squared Mahalanobis length of `distance`. The covariance may be singular."""
    return float(distance @ np.linalg.lstsq(covariance, distance)[0])


def compare_by_wald(small: Regression, large: Fits) -> Test:
    """Test by Wald's F that the large model's estimate lies in the small.

    It serves sandwich errors and imputations, which it pools by Li, Raghunathan and Rubin's rule.
    Only the large model is fitted. The result is NaN if it has no estimates, or too few clusters.
    """
    first, count = large.first, len(large.models)
    df = first.n_parameters - small.n_parameters
    left = large.complete_df - (df - 1 if first.sample.n_clusters else 0)  # as for Hotelling's T
    if not df or left < 1 or not all(model.fit.is_finite for model in large.models):
        return Test(df)
    whitened = _find_contrasts(
        *_find_spans([_whiten(small), first.fit.likelihood.model.predictors])
    )
    contrasts, own = np.zeros((df, first.n_parameters)), first.parts.coefficients
    contrasts[:, own] = whitened @ np.linalg.inv(first.fit.basis[own, : whitened.shape[1]])
    distance, within, between = large.covariances(
        lambda model: Linearised(contrasts @ model.fit.point, contrasts)
    )
    increase = np.trace(np.linalg.lstsq(within, between)[0]) / df
    statistic = _squared_mahalanobis(distance, within) / (df * (1 + increase) * large.widening**2)
    statistic *= left / large.complete_df
    if large.is_pooled:
        left = float(pooled_df(increase / (1 + increase), df * (count - 1), left))
    return Test(df, statistic, float(fdtrc(df, left, statistic)))


def pool_tests(tests: Sequence[Test]) -> Test:
    """Join one test's results in each imputation into an F.

    This is Li, Meng, Raghunathan and Rubin's rule, on the chi-squares that have those p-values. A
    single test is returned as it is.
    """
    df, count = tests[0].df, len(tests)
    if count == 1 or not df:
        return tests[0]
    squares = chdtri(df, np.clip([test.p_value for test in tests], 1e-300, 1))
    increase = max((1 + 1 / count) * np.sqrt(squares).var(ddof=1), 1e-4)
    statistic = (squares.mean() / df - (count + 1) / (count - 1) * increase) / (1 + increase)
    left = df ** (-3 / count) * (count - 1) * (1 + 1 / increase) ** 2
    return Test(df, float(statistic.clip(min=0)), float(fdtrc(df, left, statistic.clip(min=0))))


def compare_by_score(small: Regression, large: Regression) -> Test:
    """Test the large model's gradient at the small one's estimate. Neither may have random terms.

    It needs no estimates of the large model, and holds its level where cells are sparse or clusters
    few. The statistic is Rao's chi-square, or with clusters an F by a sandwich covariance. It is
    NaN if the small model has no estimates, or the clusters are too few.
    """
    df, sample = large.n_parameters - small.n_parameters, small.sample
    left = sample.design_df - df + 1  # as for Hotelling's T squared
    if (sample.n_clusters and left < df) or not small.fit.is_finite:
        return Test(df)
    model = LinkModel(_whiten(large), sample.ranks, sample.weights, LINKS[large.link])
    inner, outer = _find_spans([small.fit.likelihood.model.predictors, model.predictors])
    cuts, coefficients = np.split(small.fit.whitened_point, [small.n_cuts])
    point = np.append(cuts, np.linalg.lstsq(outer, inner @ coefficients)[0])
    here, information = FixedEffects(model, point), expected_hessian(model, point)
    if not sample.n_clusters:
        statistic = _squared_mahalanobis(here.gradient(), information)
        return Test(df, statistic, float(chdtrc(df, statistic)))
    steps = here.scores(
        np.linalg.pinv(information)[:, len(cuts) :] @ _find_contrasts(inner, outer).T
    )
    deviations = sample.cluster_deviations(steps)
    squared = _squared_mahalanobis(steps.sum(axis=0), deviations.T @ deviations)
    statistic = squared * left / (df * sample.design_df)
    return Test(df, statistic, float(fdtrc(df, left, statistic)))


def compare_likelihoods(small: Regression, large: Regression) -> Test:
    """Test a model against one that contains it, by the likelihood ratio."""
    return compare_by_ratio(
        large.n_parameters - small.n_parameters,
        _log_likelihood(large) - _log_likelihood(small),
        has_variance=len(large.random_columns) > len(small.random_columns),
    )


def compare_nested(small: Fits, large: Fits) -> Test:
    """Test a model against one that contains it: by likelihood ratio, or else by Wald.

    Wald's test serves clusters and imputations. It does not hold for a variance, so with other
    random terms the imputations' likelihood ratios are pooled.
    """
    has_same_random = large.first.n_random_parameters == small.first.n_random_parameters
    if large.first.sample.n_clusters or (large.is_pooled and has_same_random):
        return compare_by_wald(small.first, large)
    return pool_tests(list(map(compare_likelihoods, small.models, large.models)))


def tabulate_tests(tests: Sequence[tuple[str, Test]]) -> pd.DataFrame:
    """Make a table with a row for each named test, and the columns df, statistic and p_value."""
    index = pd.Index([name for name, _ in tests], name="term")
    return pd.DataFrame([test for _, test in tests], index, Test._fields)


def tabulate_term_tests(fits: Fits) -> pd.DataFrame:
    """Test each term beside all others but its own interactions, so that no reference matters.

    These are type II tests. In ``arm * sex``, the test of arm compares ``arm + sex`` with ``sex``.
    Each random slope is tested against the model without it, and so is an intercept with none.
    """
    # The terms of one interaction share a model. A fit holds copies of the rows, so few are kept.
    keeping, model, tests = lru_cache(_FITS_KEPT)(fits.with_terms), fits.first, []
    for term in model.terms:
        large = keeping(tuple(each for each in model.terms if not term.is_inside(each)))
        small = keeping(tuple(each for each in large.first.terms if each != term))
        tests.append((model.label(term), compare_nested(small, large)))
    for index, (random, name) in enumerate(model.random_columns):
        if name != INTERCEPT or not random.slopes:
            small = fits.changed(partial(Regression.without_random_column, index=index))
            tests.append((f"({name} | {random.group_name})", compare_nested(small, fits)))
    return tabulate_tests(tests)


def _is_nested(small: Regression, large: Regression) -> bool:
    """Say whether `large` has the link and random terms of `small`, and spans its columns."""
    inner, outer = _find_spans([_whiten(small), _whiten(large)])
    return (
        small.link == large.link
        and bool(np.abs(_residuals(inner, outer)).max(initial=0) < _IN_SPAN)
        and all(any(map(term.lies_within, large.random_terms)) for term in small.random_terms)
    )


def share_approximation(pair: Sequence[Fits]) -> list[Fits]:
    """Give all models with random terms the same quadrature nodes, so that only the models differ.

    That is the fewest that any of them has set. A model whose number changes is fitted anew.
    """
    mixed = [fits for fits in pair if fits.first.random_terms]
    n_nodes = min(filter(None, (fits.first.n_nodes for fits in mixed)), default=None)
    return [
        fits.changed(partial(replace, n_nodes=n_nodes))
        if fits in mixed and fits.first.n_nodes != n_nodes
        else fits
        for fits in pair
    ]


def compare_pair(small: Fits, large: Fits) -> Test | None:
    """Test two models of the same rows, or return None unless `small` is nested in `large`."""
    is_smaller = small.first.n_parameters < large.first.n_parameters
    is_nested = is_smaller and _is_nested(small.first, large.first)
    return compare_nested(small, large) if is_nested else None
