"""A linear model's coefficients in the user's own columns and units, for a method that has them."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.contracts import Inference, OffersInference
from ornc_bench.data.dataset import Dataset
from ornc_bench.tables.schema import Column

MOST_TERMS = 200


class Coefficients(NamedTuple):
    terms: list[str]
    inference: Inference | None  # None with more than `MOST_TERMS`
    is_sandwich: bool


def _step(column: Column, deviation: float) -> tuple[float, str]:
    """One unit, unless that is too small or too large a step for its effect to be read."""
    if column.kind == "date":
        return (365.25, "year") if deviation > 100 else (1, "day")
    if not deviation or 0.1 <= deviation < 100:
        return 1, column.unit or "unit"
    step = 10 ** np.floor(np.log10(deviation))
    return step, f"{step:g} {column.unit}".strip()


def _terms(data: Dataset) -> dict[str, Any]:
    """Each level is set against its column's commonest. A gap in a number is its median."""
    assert data.schema is not None
    terms = {}
    for column in data.schema.features("number", "date", "text"):
        cells = data.X[column.name]
        if column.kind != "text":
            step, name = _step(column, float(np.nan_to_num(cells.std())))
            terms[f"{column.name}, per {name}"] = cells.fillna(cells.median()).fillna(0) / step
            continue
        cells = cells.astype(object).fillna("(missing)")
        base, *others = cells.value_counts().index[: MOST_TERMS + 2]
        for level in sorted(others):
            terms[f"{column.name}: {level}, against {base}"] = cells == level
    return terms


def coefficients_of(estimator: Any, data: Dataset) -> Coefficients | None:
    if not isinstance(estimator, OffersInference):
        return None
    terms, groups = _terms(data), data.groups
    if groups is None and data.weights is not None:
        groups = np.arange(len(data.y))  # relative weights are no counts of independent rows
    if not 0 < len(terms) <= MOST_TERMS:
        return Coefficients(list(terms), None, groups is not None)
    weights = data.relative_weights(np.arange(len(data.y)))
    found = estimator.inference(pd.DataFrame(terms).to_numpy(float), data.y, weights, groups)
    return Coefficients(list(terms), found, groups is not None)
