"""Tabulate a fit's coefficients, thresholds and variances, each with its error and its interval.

`answers.py` calls this with a fitted `Regression`. `Confidence` makes the intervals and p-values,
here and for the effects in `effects.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri, stdtr, stdtrit

from ornc_bench.common.arrays import Array
from ornc_bench.inference.regression import Coefficient, Regression


@dataclass(frozen=True)
class Confidence:
    """The rule that turns estimates and their errors into intervals and p-values.

    It uses the normal law, or for sandwich errors Student's t. Clusters' residuals are too small by
    the share that the fit has used up, so t is taken of an error that is `widening` times the
    sandwich's.
    """

    level: float
    df: int  # 0 for the normal law
    widening: float

    @classmethod
    def of(cls, model: Regression, level: float) -> "Confidence":
        """Make the rule for a model, at a `level` such as 0.95.

        With G clusters and d degrees of freedom, the widening is sqrt(G / d).
        """
        df = model.cluster_df
        return cls(level, df, np.sqrt(model.sample.n_clusters / df) if df else 1.0)

    @property
    def critical_value(self) -> float:
        """Half an interval's width, in standard errors."""
        share = (1 + self.level) / 2
        return float(self.widening * stdtrit(self.df, share) if self.df else ndtri(share))

    def summarise(self, estimates: Array, errors: Array) -> dict[str, Array]:
        """Return the estimates and errors with their two-sided p-values and limits, by name."""
        with np.errstate(divide="ignore", invalid="ignore"):
            below = -np.abs(estimates / errors) / self.widening
        return {
            "estimate": estimates,
            "std_error": errors,
            "p_value": 2 * (stdtr(self.df, below) if self.df else ndtr(below)),
            "low": estimates - self.critical_value * errors,
            "high": estimates + self.critical_value * errors,
        }


def _name_cuts(labels: Sequence[Any]) -> list[str]:
    """Name each cut by the classes on its two sides, as in "mild|severe"."""
    return [f"{low}|{high}" for low, high in pairwise(labels)]


def _name(model: Regression, coefficient: Coefficient, cuts: Sequence[str]) -> str:
    """Name a coefficient: "age", "age at mild|severe" if it is nominal, or "scale: age"."""
    name = model.design.column_names[coefficient.column]
    if coefficient.term.part == "scale":
        return f"scale: {name}"
    return name if coefficient.cut is None else f"{name} at {cuts[coefficient.cut]}"


def name_parameters(model: Regression, labels: Sequence[Any]) -> list[str]:
    """Name all parameters in a point's order: the cuts, the coefficients and the random terms."""
    cuts = _name_cuts(labels)
    coefficients = [_name(model, each, cuts) for each in model.coefficients]
    return [*cuts, *coefficients, *map(str, model.random_terms)]


def _tabulate(
    model: Regression, places: Array, names: Sequence[str], confidence: Confidence
) -> Any:
    """Tabulate the parameters at these indices of the point, with Wald's limits and p-values."""
    estimates, variances = model.fit.point[places], model.fit.covariance.diagonal()[places]
    index = pd.Index([names[place] for place in places], name="term")
    return pd.DataFrame(confidence.summarise(estimates, np.sqrt(variances)), index)


def _profile(model: Regression, places: Sequence[int], confidence: Confidence) -> Array:
    """Return profile likelihood intervals, with a row (low, high) for each place in the point."""
    sides = -confidence.critical_value, confidence.critical_value
    return np.reshape([model.fit.profile_limit(p, z) for p in places for z in sides], (-1, 2))


def tabulate_thresholds(
    model: Regression, names: Sequence[str], confidence: Confidence
) -> pd.DataFrame:
    """Tabulate each threshold's estimate, error and Wald interval. `names` are all parameters'."""
    frame = _tabulate(model, model.parameter_indices(model.parts.cuts), names, confidence)
    return frame.drop(columns="p_value").rename_axis("threshold")


def tabulate_coefficients(
    model: Regression, names: Sequence[str], confidence: Confidence, *, by_profile: bool
) -> pd.DataFrame:
    """Tabulate each coefficient's estimate, error, p-value and interval.

    `names` are those of all parameters. The intervals are Wald's unless `by_profile`, and the
    p-values always are. Under the logit, odds ratios are added, unless the model has a scale, which
    leaves the odds no constant ratio.
    """
    places = model.parameter_indices(model.parts.coefficients)
    frame = _tabulate(model, places, names, confidence)
    if by_profile:
        frame[["low", "high"]] = _profile(model, places.tolist(), confidence)
    if model.link == "logit" and not model.columns_of("scale"):
        with np.errstate(over="ignore"):
            ratios = np.exp(frame[["estimate", "low", "high"]].to_numpy())
        frame[["odds_ratio", "odds_ratio_low", "odds_ratio_high"]] = ratios
    return frame


def tabulate_variances(
    model: Regression, confidence: Confidence, *, by_profile: bool
) -> pd.DataFrame:
    """Tabulate each random term's number of groups, variance and standard deviation.

    The error and the interval are the standard deviation's. For a variance of zero, all but the
    number of groups is NaN.
    """
    places = model.parameter_indices(model.parts.deviations)
    deviations = model.fit.point[places]
    deviations = np.where(is_positive := deviations > 0, deviations, np.nan)
    errors = np.where(is_positive, np.sqrt(model.fit.covariance.diagonal()[places]), np.nan)
    with np.errstate(over="ignore"):  # Wald's interval is that of the logarithm
        limits = (
            deviations * np.exp(np.outer([-1, 1], confidence.critical_value * errors / deviations))
        ).T
    if by_profile:
        limits[is_positive] = _profile(model, places[is_positive].tolist(), confidence)
    columns = {
        "n_groups": [int(codes.max()) + 1 for codes in model.sample.groups],
        "variance": deviations**2,
        "std_dev": deviations,
        "std_error": errors,
        "low": limits[:, 0],
        "high": limits[:, 1],
    }
    return pd.DataFrame(
        columns, pd.Index([term.group_name for term in model.random_terms], name="group")
    )
