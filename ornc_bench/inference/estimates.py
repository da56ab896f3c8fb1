"""Tabulate a fit's coefficients, thresholds and variances, each with its error and its interval.

`answers.py` calls this with the `Fits` of a model. The tables of the random terms give standard
deviations and correlations, which are functions of the parameters that were fitted.
"""

from collections.abc import Sequence
from functools import partial
from itertools import combinations, pairwise
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.inference.pooling import Estimates, Fits, Linearised
from ornc_bench.inference.random_terms import INTERCEPT, RandomTerm
from ornc_bench.inference.regression import Coefficient, Regression
from ornc_bench.solvers.maximum_likelihood import MOST_DENSE
from ornc_bench.solvers.mixed_likelihood import MixedEffects
from ornc_bench.tables.variables import Variables


def name_cuts(labels: Sequence[Any]) -> list[str]:
    """Name each cut by the classes on its two sides, as in "mild|severe"."""
    return [f"{low}|{high}" for low, high in pairwise(labels)]


def _name(model: Regression, coefficient: Coefficient, labels: Sequence[Any]) -> str:
    """Name a coefficient: "age", "age at mild|severe" if it is nominal, or "scale: age"."""
    name, cut = model.design.column_names[coefficient.column], coefficient.cut
    if coefficient.term.part == "scale":
        return f"scale: {name}"
    return name if cut is None else f"{name} at {name_cuts(labels[cut : cut + 2])[0]}"


def _estimate_parameters(fits: Fits, indices: Array) -> Estimates:
    """Estimate the parameters at these indices of the point."""
    return fits.estimate(partial(Linearised.of_parameters, indices=indices))


def _profile(model: Regression, places: Sequence[int], critical_value: float) -> Array:
    """Return profile likelihood intervals, with a row (low, high) for each place in the point."""
    sides = -critical_value, critical_value
    return np.reshape([model.fit.profile_limit(p, z) for p in places for z in sides], (-1, 2))


def tabulate_thresholds(fits: Fits, labels: Sequence[Any], cuts: Array) -> pd.DataFrame:
    """Tabulate the estimate, error and Wald interval of each threshold among the `cuts`."""
    blocks = row_blocks(len(cuts), fits.first.n_parameters)
    parts = [pd.DataFrame(_estimate_parameters(fits, cuts[block]).summary()) for block in blocks]
    return pd.concat(parts).set_axis(pd.Index(np.take(name_cuts(labels), cuts), name="threshold"))


def add_odds_ratios(frame: pd.DataFrame) -> None:
    """Add the exponentials of the columns `estimate`, `low` and `high`, as odds ratios."""
    with np.errstate(over="ignore"):
        ratios = np.exp(frame[["estimate", "low", "high"]].to_numpy())
    frame[["odds_ratio", "odds_ratio_low", "odds_ratio_high"]] = ratios


def tabulate_coefficients(fits: Fits, labels: Sequence[Any], *, by_profile: bool) -> pd.DataFrame:
    """Tabulate each coefficient's estimate, error, p-value and interval.

    The intervals are Wald's unless `by_profile`, and the p-values always are. Under the logit, odds
    ratios are added, unless the model has a scale, which leaves the odds no constant ratio. With
    imputations, each also has its share of missing information.
    """
    model = fits.first
    found = _estimate_parameters(fits, places := model.parameter_indices(model.parts.coefficients))
    index = pd.Index([_name(model, each, labels) for each in model.coefficients], name="term")
    frame = pd.DataFrame(found.summary_with_tests(), index)
    if by_profile:
        frame[["low", "high"]] = _profile(model, places.tolist(), float(found.critical_value))
    if model.link == "logit" and not model.columns_of("scale"):
        add_odds_ratios(frame)
    if fits.is_pooled:
        frame["missing_information"] = found.missing_information
    return frame


def _list_pairs(model: Regression) -> list[tuple[int, int]]:
    """List the pairs of `random_columns` that have a correlation, by their indices."""
    terms = [term for term, _ in model.random_columns]
    return [(a, b) for a, b in combinations(range(len(terms)), 2) if terms[a] is terms[b]]


def _in_whole_point(model: Regression, values: Array, by_random: Array) -> Linearised:
    """Linearise values whose derivatives are known for the random parameters, and otherwise 0."""
    return Linearised(values, np.pad(by_random, ((0, 0), (model.parts.random.start, 0))))


def _find_deviations(model: Regression) -> Linearised:
    """Return the standard deviation over groups of each random column's effect."""
    covariance, derivatives = model.random_covariance()
    deviations = np.sqrt(covariance.diagonal())
    changes = derivatives.diagonal() / (2 * np.where(deviations, deviations, np.inf))
    return _in_whole_point(model, deviations, changes.T)


def _find_correlations(model: Regression) -> Linearised:
    """Return the correlation of each pair in `_list_pairs`, which is NaN if a variance is zero."""
    (covariance, derivatives), (a, b) = (
        model.random_covariance(),
        np.array(_list_pairs(model), dtype=int).reshape(-1, 2).T,
    )
    variances = np.where(covariance.diagonal() > 0, covariance.diagonal(), np.nan)
    sizes, by_log = np.sqrt(variances[a] * variances[b]), (derivatives.diagonal() / variances).T
    values = (covariance[a, b] / sizes).clip(-1, 1)
    changes = derivatives[a, b] / sizes[:, None] - values[:, None] * (by_log[a] + by_log[b]) / 2
    return _in_whole_point(model, values, changes)


def _name_random_column(term: RandomTerm, name: str) -> str:
    """Name a random column: "patient" for an intercept, or "week | patient" for a slope."""
    return term.group_name if name == INTERCEPT else f"{name} | {term.group_name}"


def _name_pairs(model: Regression) -> list[tuple[str, str, str]]:
    """Name the group and the two columns of each correlation."""
    terms, names = [t for t, _ in model.random_columns], [n for _, n in model.random_columns]
    names = ["intercept" if name == INTERCEPT else name for name in names]
    return [(terms[a].group_name, names[a], names[b]) for a, b in _list_pairs(model)]


def _profile_deviations(model: Regression, limits: Array, critical_value: float) -> None:
    """Replace the `limits` of each positive deviation that is alone in its term by profile ones."""
    random = model.fit.likelihood.random
    for column, (term, _) in enumerate(model.random_columns):
        if random and len(term.columns) == 1 and not np.isnan(limits[column]).any():
            place = model.parts.random.start + int(np.argmax(random.entries[0] == column))
            limits[column] = random.mixing[column, column] * _profile(
                model, [place], critical_value
            )


def tabulate_variances(fits: Fits, *, by_profile: bool) -> pd.DataFrame:
    """Tabulate each random column's number of groups, variance and standard deviation.

    The error and the interval are the standard deviation's. For a variance of zero, all but the
    number of groups is NaN.
    """
    model, found = fits.first, fits.estimate(_find_deviations)
    deviations, errors = np.where(found.values > 0, [found.values, found.errors], np.nan)
    with np.errstate(over="ignore"):  # Wald's interval is that of the logarithm
        limits = deviations[:, None] * np.exp(
            np.outer(found.critical_value * errors / deviations, [-1, 1])
        )
    if by_profile:
        _profile_deviations(model, limits, float(found.critical_value))
    columns = {
        "n_groups": [term.n_groups for term, _ in model.random_columns],
        "variance": deviations**2,
        "std_dev": deviations,
        "std_error": errors,
        "low": limits[:, 0],
        "high": limits[:, 1],
    }
    names = [_name_random_column(*each) for each in model.random_columns]
    return pd.DataFrame(columns, pd.Index(names, name="group"))


def tabulate_correlations(fits: Fits) -> pd.DataFrame:
    """Tabulate the correlation of each two columns of a random term, with Fisher's interval.

    A correlation of -1 or 1 is at the edge of its range, and has no error or interval.
    """
    found = fits.estimate(_find_correlations)
    inside = np.where(np.abs(found.values) < 1 - 1e-9, found.values, np.nan)
    errors = np.where(np.isnan(inside), np.nan, found.errors)
    reach = found.critical_value * errors / (1 - inside**2)
    low, high = np.tanh(np.arctanh(inside) + np.outer([-1, 1], reach))
    frame = pd.DataFrame(_name_pairs(fits.first), columns=["group", "first", "second"])
    return frame.assign(correlation=found.values, std_error=errors, low=low, high=high)


def tabulate_covariance(fits: Fits, labels: Sequence[Any]) -> pd.DataFrame:
    """Tabulate the covariance of the thresholds, coefficients, deviations and correlations.

    The thresholds are left out of a model with over `MOST_DENSE` parameters.
    """
    model = fits.first
    first = model.n_cuts if model.n_parameters > MOST_DENSE else 0
    names = [
        *name_cuts(labels)[first:],
        *(_name(model, each, labels) for each in model.coefficients),
        *(f"({name} | {term.group_name})" for term, name in model.random_columns),
        *(f"cor({a}, {b} | {group})" for group, a, b in _name_pairs(model)),
    ]

    def find(fitted: Regression) -> Linearised:
        fixed = Linearised.of_parameters(fitted, np.arange(first, fitted.parts.random.start))
        return Linearised.joined([fixed, _find_deviations(fitted), _find_correlations(fitted)])

    _, within, between = fits.covariances(find)
    return pd.DataFrame(within + between, names, names)


def tabulate_group_effects(model: Regression, table: Variables) -> pd.DataFrame:
    """Tabulate each group's own intercept and slopes, as departures from the fixed effects.

    The errors take the model's parameters as known.
    """
    at_estimate, rows = model.fit.likelihood.at(model.fit.whitened_point), list[tuple[Any, ...]]()
    if isinstance(at_estimate, MixedEffects):
        effects, errors = at_estimate.effects_by_row()
    for column, (term, name) in enumerate(model.random_columns):
        firsts = np.sort(np.unique(term.groups, return_index=True)[1])
        levels = map(
            ":".join, zip(*(table.groups[place][firsts] for place in term.places), strict=True)
        )
        shown = "intercept" if name == INTERCEPT else name
        figures = zip(levels, effects[column, firsts], errors[column, firsts], strict=True)
        rows += [(term.group_name, level, shown, *own) for level, *own in figures]
    return pd.DataFrame(rows, columns=["group", "level", "term", "estimate", "std_error"])
