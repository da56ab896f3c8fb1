"""A linear model's coefficients in the user's own columns and units, for a method that has them."""

import warnings
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import clone

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.contracts import Inference
from ornc_bench.common.errors import listed, quoted
from ornc_bench.common.per_row import PerRow
from ornc_bench.data.dataset import Dataset
from ornc_bench.features.calendar import calendar_levels
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.forecaster import rising_scores
from ornc_bench.learning.learner import EXPANDER
from ornc_bench.tables.columns import MOST_STEPS, Column
from ornc_bench.tables.problems import key_to_paste
from ornc_bench.tables.rare_levels import is_pseudonym
from ornc_bench.tables.schema import Schema

_MOST_TERMS = 200
_LEAST_OWN_VARIANCE = 1e-9  # as a share. A term with less follows from those before it
# How far the model's coefficient may lie from the one shown: a share, and a step per deviation.
_SAME_SHARE, _SAME_STEP = 0.05, 0.01


class Coefficients(NamedTuple):
    terms: list[str]
    inference: Inference
    is_sandwich: bool
    n_rows: int  # those with no gap
    redundant: list[str]  # terms that were left out, since they follow from the others


class NoCoefficients(NamedTuple):
    reason: str


def _step(column: Column, deviation: float) -> tuple[float, str]:
    """Choose one unit as the step, unless its effect would be too small or large to read."""
    if column.is_time_of_day:
        return 1 / 24, "hour"
    if column.kind == "date":
        return (365.25, "year") if deviation > 100 else (1, "day")
    if not deviation or 0.1 <= deviation < 100:
        return 1, column.unit or "unit"
    step = 10 ** np.floor(np.log10(deviation))
    return step, f"{step:g} {column.unit}".strip()


def _as_modelled(
    model: TableClassifier, schema: Schema, X: pd.DataFrame
) -> tuple[list[Column], pd.DataFrame]:
    """Return the columns that the model uses, with their values in these rows.

    A long scale is one number, and a date's month, weekday and hour are categories of their own.
    """
    if (expander := model.pipeline_.named_steps.get(EXPANDER)) is None:
        return schema.features(), X
    columns, values = [], dict[str, Any]()
    for column in (each for each in schema.features() if each.name in expander.sources_.values()):
        cells = X[column.name]
        if column.ordered and len(column.levels) > MOST_STEPS:
            column, cells = Column(column.name, "number", "feature", unit="level"), cells.cat.codes
        if not column.is_calendar:
            columns.append(column)
            values[column.name] = cells
        for part in expander.parts_[column.name] if column.kind == "date" else ():
            columns.append(Column(f"{column.name} ({part})", "category", "feature"))
            values[columns[-1].name] = calendar_levels(cells.to_numpy(), part)
    return columns, pd.DataFrame(values, X.index)


def _terms(columns: list[Column], X: pd.DataFrame) -> pd.DataFrame:
    """Scale each number to its step, and set each level against its column's first named one."""
    terms: dict[str, Any] = {}
    for column in columns:
        values = X[column.name]
        if column.kind != "category":
            step, name = _step(column, float(values.std()))
            terms[f"{column.name}, per {name}"] = values / step
            continue
        base, *others = sorted(
            values.cat.remove_unused_categories().cat.categories, key=is_pseudonym
        )
        terms |= {f"{column.name}: {level}, against {base}": values == level for level in others}
    return pd.DataFrame(terms, dtype=float)


def _independent(terms: Array) -> Array:
    """Mark the terms that do not follow from a constant and the terms before them."""
    centred = terms - terms.mean(axis=0)
    varies = np.ptp(terms, axis=0) > 0
    scaled = varies * centred / np.where(varies, np.linalg.norm(centred, axis=0), 1)
    unexplained, is_kept = scaled.T @ scaled, varies.copy()
    for place in range(len(is_kept)):
        is_kept[place] = (own := unexplained[place, place]) > _LEAST_OWN_VARIANCE
        if is_kept[place]:
            unexplained -= np.outer(unexplained[place], unexplained[place]) / own
    return np.asarray(is_kept)


def _describes(found: Inference, terms: Array, scores: Array) -> bool:
    """Say whether a model's scores are the terms times these coefficients, but for a constant."""
    deviations = terms.std(axis=0)
    design = np.column_stack([np.ones(len(terms)), (terms - terms.mean(axis=0)) / deviations])
    implied, shown = np.linalg.lstsq(design, scores)[0], found.coefficients * deviations
    is_linear = (scores - design @ implied).std() <= _SAME_STEP
    is_close = np.isclose(implied[1:], shown, rtol=_SAME_SHARE, atol=_SAME_STEP)
    return bool(is_linear and is_close[found.is_identified].all())


def coefficients_of(model: TableClassifier, data: Dataset) -> Coefficients | NoCoefficients:
    """Fit the complete rows with no penalty, if that is what the model does with those rows."""
    assert data.schema is not None
    columns, table = _as_modelled(model, data.schema, data.X)
    if scored := [
        each.name for each in columns if each.kind in ("text", "image") or each.has_many_levels
    ]:
        advice = f". For a plain regression, fit with {key_to_paste('drop', scored)}"
        return NoCoefficients(
            f"the model learns scores of {listed(map(quoted, scored))}, which no coefficient "
            f"describes{advice if len(scored) < data.n_features else '.'}"
        )
    used = [each.name for each in columns if each.name in data.X]
    rows = np.flatnonzero(data.X[used].notna().all(axis=1))
    X, y, table = data.rows(rows), data.y[rows], table.take(rows)
    n_terms = sum(table[c.name].nunique() - 1 if c.kind == "category" else 1 for c in columns)
    if n_terms > _MOST_TERMS:
        return NoCoefficients(
            f"there are {n_terms} numbers and levels, and the limit is {_MOST_TERMS}"
        )
    if len(np.unique(y)) < 2 or not 0 < n_terms <= len(rows) - len(np.unique(y)):
        return NoCoefficients(f"the {len(rows)} rows with no gap are too few for these columns")
    named = _terms(columns, table)
    if not (is_kept := _independent(named.to_numpy())).any():
        return NoCoefficients("no column varies among the rows with no gap")
    terms, weights = named.to_numpy()[:, is_kept], data.take(rows).relative_weights
    groups = rows_or_none(data.groups, rows)
    if groups is None and weights is not None:
        groups = rows  # relative weights are no counts of independent rows
    found, pipeline = model.steps_[-1].inference(terms, y, weights, groups), model.pipeline_
    if len(rows) < len(data.y):
        with warnings.catch_warnings(action="ignore"):  # the fit on all rows has given its own
            pipeline = clone(pipeline).fit(X, y, **PerRow(weights).arguments_for(pipeline))
    if not _describes(found, terms, rising_scores(pipeline, X)):
        return NoCoefficients(
            "its penalty or its preprocessing makes this model differ from a plain regression. "
            "For that one, fit with method.alpha=0 and preprocess=standardize"
        )
    kept, redundant = (named.columns[each].tolist() for each in (is_kept, ~is_kept))
    return Coefficients(kept, found, groups is not None, len(rows), redundant)
