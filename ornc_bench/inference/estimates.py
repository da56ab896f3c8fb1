"""A fit's coefficients, thresholds and variances, each with its error and its interval."""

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
    """Intervals and p-values by the normal law, or for sandwich errors by Student's t.

    Clusters' residuals are too small by the share that the fit has used up, so t is taken of an
    error that is `widening` times the sandwich's.
    """

    level: float
    df: int  # 0 for the normal law
    widening: float

    @classmethod
    def of(cls, model: Regression, level: float) -> "Confidence":
        df = model.cluster_df
        return cls(level, df, np.sqrt(model.sample.n_clusters / df) if df else 1.0)

    @property
    def reach(self) -> float:
        """Half an interval's width, in standard errors."""
        share = (1 + self.level) / 2
        return float(self.widening * stdtrit(self.df, share) if self.df else ndtri(share))

    def summarise(self, estimates: Array, errors: Array) -> dict[str, Array]:
        with np.errstate(divide="ignore", invalid="ignore"):
            below = -np.abs(estimates / errors) / self.widening
        return {
            "estimate": estimates,
            "std_error": errors,
            "p_value": 2 * (stdtr(self.df, below) if self.df else ndtr(below)),
            "low": estimates - self.reach * errors,
            "high": estimates + self.reach * errors,
        }


def _name_cuts(labels: Sequence[Any]) -> list[str]:
    return [f"{low}|{high}" for low, high in pairwise(labels)]


def _name(model: Regression, coefficient: Coefficient, cuts: Sequence[str]) -> str:
    name = model.design.column_names[coefficient.column]
    if coefficient.term.part == "scale":
        return f"scale: {name}"
    return name if coefficient.cut is None else f"{name} at {cuts[coefficient.cut]}"


def name_parameters(model: Regression, labels: Sequence[Any]) -> list[str]:
    cuts = _name_cuts(labels)
    coefficients = [_name(model, each, cuts) for each in model.coefficients]
    return [*cuts, *coefficients, *map(str, model.random_terms)]


def _tabulate(
    model: Regression, places: Array, names: Sequence[str], confidence: Confidence
) -> Any:
    estimates, variances = model.fit.point[places], model.fit.covariance.diagonal()[places]
    index = pd.Index([names[place] for place in places], name="term")
    return pd.DataFrame(confidence.summarise(estimates, np.sqrt(variances)), index)


def _profile(model: Regression, places: Sequence[int], confidence: Confidence) -> Array:
    sides = -confidence.reach, confidence.reach
    return np.reshape([model.fit.profile_limit(p, z) for p in places for z in sides], (-1, 2))


def tabulate_thresholds(
    model: Regression, names: Sequence[str], confidence: Confidence
) -> pd.DataFrame:
    frame = _tabulate(model, model.places_of(model.parts.cuts), names, confidence)
    return frame.drop(columns="p_value").rename_axis("threshold")


def tabulate_coefficients(
    model: Regression, names: Sequence[str], confidence: Confidence, *, by_profile: bool
) -> pd.DataFrame:
    """Under the logit, add odds ratios. A scale leaves the odds no constant ratio."""
    places = model.places_of(model.parts.coefficients)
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
    """The error and the interval are the standard deviation's. At zero, it has neither."""
    places = model.places_of(model.parts.deviations)
    deviations = model.fit.point[places]
    deviations = np.where(is_positive := deviations > 0, deviations, np.nan)
    errors = np.where(is_positive, np.sqrt(model.fit.covariance.diagonal()[places]), np.nan)
    with np.errstate(over="ignore"):  # Wald's interval is that of the logarithm
        limits = (deviations * np.exp(np.outer([-1, 1], confidence.reach * errors / deviations))).T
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
