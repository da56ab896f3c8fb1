"""Test a model against a larger one: for each of its terms, and for any two fits.

The test is the likelihood ratio. With sandwich errors that does not hold, and it is Wald's F, or
the score test for proportional odds. `answers.py` and `proportional_odds.py` are the callers.
Whether one model lies within another is judged by their columns and not by their terms' names, so
`x` lies within `poly(x, 2)`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.linalg import block_diag, orth
from scipy.special import chdtrc, fdtrc

from ornc_bench.common.arrays import Array
from ornc_bench.inference.regression import Regression
from ornc_bench.solvers.link_model import FixedEffects, expected_hessian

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


def _find_spans(models: Sequence[Regression]) -> list[Array]:
    """Give each model a small matrix, whose columns span what its whitened parameters can do.

    A column stands for one parameter, other than a random term's: how it moves every row's
    predictor at every cut, or every row's log scale. One QR decomposition of all the models'
    columns replaces the table's rows by a few, and keeps the angles between columns. So one model
    lies within another exactly if its matrix lies in the span of the other's.
    """
    own = [model.fit.likelihood.model.predictors for model in models]
    parts = [part for each in own for part in (each.location, each.nominal, each.scale)]
    ones = np.ones((len(parts[0]), 1))
    small = np.linalg.qr(np.hstack([ones, *parts]), mode="r") / np.sqrt(len(ones))
    constant, *reduced = np.hsplit(small, np.cumsum([1, *(p.shape[1] for p in parts[:-1])]))
    each_cut, spans = np.eye(models[0].n_cuts), []
    for location, nominal, scale in zip(reduced[::3], reduced[1::3], reduced[2::3], strict=True):
        shared = np.kron(-location, each_cut.sum(axis=1, keepdims=True))
        linear = np.hstack([np.kron(constant, each_cut), shared, np.kron(-nominal, each_cut)])
        spans.append(block_diag(linear, scale))
    return spans


def _residuals(columns: Array, span: Array) -> Array:
    """Return what is left of `columns` after their projection on the columns of `span`."""
    basis = orth(span)
    return np.asarray(columns - basis @ (basis.T @ columns))


def _find_contrasts(inner: Array, outer: Array) -> Array:
    """Return the combinations of the outer model's whitened parameters that the inner sets to 0.

    Each is a row of the result. The arguments are the two models' matrices from `_find_spans`.
    """
    n_contrasts = outer.shape[1] - inner.shape[1]
    return np.linalg.svd(_residuals(outer, inner), full_matrices=False).Vh[:n_contrasts]


def _squared_mahalanobis(distance: Array, covariance: Array) -> float:
    """Return the squared Mahalanobis length of `distance`. The covariance may be singular."""
    return float(distance @ np.linalg.lstsq(covariance, distance)[0])


def compare_by_wald(small: Regression, large: Regression) -> Test:
    """Test by Wald's F, with sandwich errors, that the large model's estimate lies in the small.

    Only the large model's estimates are used. The result is NaN if it has none, or if the clusters
    are too few.
    """
    df = large.n_parameters - small.n_parameters
    left = large.cluster_df - df + 1  # as for Hotelling's T squared
    if not df or left < 1 or not large.fit.is_finite:
        return Test(df)
    contrasts = _find_contrasts(*_find_spans([small, large])) @ np.linalg.inv(large.fit.basis)
    squared = _squared_mahalanobis(
        contrasts @ large.fit.point, contrasts @ large.fit.covariance @ contrasts.T
    )
    statistic = squared * left / (df * large.sample.n_clusters)
    return Test(df, statistic, float(fdtrc(df, left, statistic)))


def compare_by_score(small: Regression, large: Regression) -> Test:
    """Test the large model's gradient at the small one's estimate. Neither may have random terms.

    It needs no estimates of the large model, and holds its level where cells are sparse or clusters
    few. The statistic is Rao's chi-square, or with clusters an F by a sandwich covariance. It is
    NaN if the small model has no estimates, or a degree of freedom has fewer than two clusters.
    """
    df, n_clusters = large.n_parameters - small.n_parameters, small.sample.n_clusters
    if 0 < n_clusters < 2 * df or not small.fit.is_finite:
        return Test(df)
    inner, outer = _find_spans([small, large])
    point = np.linalg.lstsq(outer, inner @ small.fit.whitened_point)[0]
    model = large.fit.likelihood.model
    scores, information = FixedEffects(model, point).scores(), expected_hessian(model, point)
    if not n_clusters:
        statistic = _squared_mahalanobis(scores.sum(axis=0), information)
        return Test(df, statistic, float(chdtrc(df, statistic)))
    left, contrasts = n_clusters - df, _find_contrasts(inner, outer)
    steps = large.sample.sum_by_cluster(scores) @ np.linalg.pinv(information) @ contrasts.T
    # Hotelling's statistic, in the form that follows a beta distribution.
    share = _squared_mahalanobis(steps.sum(axis=0), steps.T @ steps) / n_clusters
    statistic = share / (1 - share) * left / df
    return Test(df, statistic, float(fdtrc(df, left, statistic)))


def compare_nested(small: Regression, large: Regression) -> Test:
    """Test a model against one that contains it: by likelihood ratio, or with clusters by Wald."""
    if large.sample.n_clusters:
        return compare_by_wald(small, large)
    return compare_by_ratio(
        large.n_parameters - small.n_parameters,
        _log_likelihood(large) - _log_likelihood(small),
        has_variance=len(large.random_terms) > len(small.random_terms),
    )


def tabulate_tests(tests: Sequence[tuple[str, Test]]) -> pd.DataFrame:
    """Make a table with a row for each named test, and the columns df, statistic and p_value."""
    index = pd.Index([name for name, _ in tests], name="term")
    return pd.DataFrame([test for _, test in tests], index, Test._fields)


def tabulate_term_tests(model: Regression) -> pd.DataFrame:
    """Test each term beside all others but its own interactions, so that no reference matters.

    These are type II tests. In ``arm * sex``, the test of arm compares ``arm + sex`` with ``sex``.
    Each random term is tested against the model without it.
    """
    # The terms of one interaction share a model. A fit holds copies of the rows, so few are kept.
    keeping = lru_cache(_FITS_KEPT)(lambda terms: model.with_terms(list(terms)))
    tests = []
    for term in model.terms:
        large = keeping(tuple(each for each in model.terms if not term.is_inside(each)))
        small = keeping(tuple(each for each in large.terms if each != term))
        tests.append((model.label(term), compare_nested(small, large)))
    for place, random in enumerate(model.random_terms):
        tests.append((str(random), compare_nested(model.without_random_term(place), model)))
    return tabulate_tests(tests)


def _is_nested(small: Regression, large: Regression) -> bool:
    """Say whether `large` has the link and random terms of `small`, and spans its columns."""
    inner, outer = _find_spans([small, large])
    return (
        small.link == large.link
        and bool(np.abs(_residuals(inner, outer)).max() < _IN_SPAN)
        and set(small.random_terms) <= set(large.random_terms)
    )


def share_approximation(models: Sequence[Regression]) -> list[Regression]:
    """Give all models with random terms the same quadrature nodes, so that only the models differ.

    That is the fewest that any of them has set. A model whose number changes is fitted anew.
    """
    n_nodes = min((m.n_nodes for m in models if m.random_terms and m.n_nodes), default=None)
    return [
        replace(model, n_nodes=n_nodes)
        if model.random_terms and model.n_nodes != n_nodes
        else model
        for model in models
    ]


def compare_pair(small: Regression, large: Regression) -> Test | None:
    """Test two models of the same rows, or return None unless `small` is nested in `large`."""
    is_smaller = small.n_parameters < large.n_parameters
    return compare_nested(small, large) if is_smaller and _is_nested(small, large) else None
