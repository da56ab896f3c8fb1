"""Find the odds ratios for the report of a cumulative link model of the user's own columns.

`inference/` fits them with no penalty, on the rows with no gap. They are shown only if the model
that predicts has nearly the same coefficients. `building.py` calls `coefficients_of`, and
`report/model_page.py` tabulates the result.
"""

import warnings
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import clone

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.common.per_row import PerRow
from ornc_bench.data.dataset import Dataset
from ornc_bench.features.calendar import calendar_levels
from ornc_bench.inference.of_columns import ColumnRegression, regress_on_columns
from ornc_bench.inference.pooling import Fits, Linearised
from ornc_bench.inference.proportional_odds import relax_each_term, tabulate_relaxations
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.forecaster import rising_scores
from ornc_bench.learning.learner import EXPANDER
from ornc_bench.tables.columns import MOST_STEPS, Column
from ornc_bench.tables.problems import key_to_paste
from ornc_bench.tables.rare_levels import is_pseudonym
from ornc_bench.tables.schema import Schema

_MOST_TERMS = 200  # with more coefficients, none is shown
_LEVEL = 0.95  # of the confidence intervals
_MOST_TESTING = 5e7  # columns times rows times parameters. Each column's test is a fit of its own
# How far the model's coefficient may lie from the one shown is the sum of these two.
_SAME_SHARE = 0.05  # a share of the one shown
_SAME_STEP = 0.01  # an amount of score, per standard deviation of the term


class Coefficients(NamedTuple):
    """A regression's coefficients, intervals and tests, as the report shows them.

    `are_log_odds` says that the link is the logit, so that their exponentials are odds ratios.
    `is_sandwich` says that the standard errors allow for groups or weights.
    """

    table: pd.DataFrame  # by term: estimate, low and high. NaN where there is none
    are_log_odds: bool
    is_sandwich: bool
    n_rows: int  # those with no gap
    redundant: list[str]  # terms that were left out, since they follow from the others
    tests: pd.DataFrame | None  # of proportional odds, by column. None if they would take too long


class NoCoefficients(NamedTuple):
    """The reason that the report shows no coefficients, as a clause for its sentence."""

    reason: str


def _step(column: Column, deviation: float) -> tuple[float, str]:
    """Return the change in a number or date for which its coefficient is given, and its name.

    That is one unit, unless the effect would be too small or large to read. Then it is a power of
    ten: a column in kg with a standard `deviation` of 2500 gives (1000, "1000 kg"). Dates count in
    days, and get an hour, a day or a year.
    """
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


def _terms(columns: list[Column], X: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """Return the columns to regress on, and a name for each coefficient that they will have.

    A number is divided by its `_step`. A category's reference is its first level that is not the
    pseudonym of a rare one. The names read "age, per unit" and "colour: red, against blue".
    """
    values, names = dict[str, Any](), list[str]()
    for column in columns:
        cells = X[column.name]
        if column.kind != "category":
            step, unit = _step(column, float(cells.std()))
            values[column.name] = cells / step
            names.append(f"{column.name}, per {unit}")
            continue
        base, *others = sorted(
            cells.cat.remove_unused_categories().cat.categories, key=is_pseudonym
        )
        values[column.name] = cells.cat.set_categories([base, *others], ordered=True)
        names += [f"{column.name}: {level}, against {base}" for level in others]
    return pd.DataFrame(values), names


def _matches_scores(found: ColumnRegression, scores: Array) -> bool:
    """Say whether a model's scores for the rows are nearly the regression's, but for a constant.

    The scores must be linear in the regression's terms, and with nearly its coefficients.
    """
    model, scores = found.model, scores[found.rows]
    terms = model.design.matrix[:, model.columns_of("location")]
    deviations = terms.std(axis=0)
    design = np.column_stack([np.ones(len(terms)), (terms - terms.mean(axis=0)) / deviations])
    implied = np.linalg.lstsq(design, scores)[0]
    shown = model.fit.point[model.parts.location] * deviations
    is_linear = (scores - design @ implied).std() <= _SAME_STEP
    return bool(is_linear and np.allclose(implied[1:], shown, rtol=_SAME_SHARE, atol=_SAME_STEP))


def _summarise(found: ColumnRegression, names: list[str], n_rows: int) -> Coefficients:
    """Tabulate a fitted regression's estimates, intervals and tests of proportional odds.

    `names` are those of the design's columns from 1 on. With no standard errors, the intervals are
    NaN and the table of tests is empty.
    """
    model, named = found.model, dict(enumerate(names, 1))
    summary = {"estimate": model.fit.point[model.parts.location]}
    tests: pd.DataFrame | None = pd.DataFrame()
    if found.has_standard_errors:
        fits, places = Fits([model], _LEVEL), model.parameter_indices(model.parts.location)
        summary = fits.estimate(lambda fitted: Linearised.of_parameters(fitted, places)).summary()
        is_quick = len(model.terms) * n_rows * model.n_parameters <= _MOST_TESTING
        tests = tabulate_relaxations(model, relax_each_term(fits)) if is_quick else None
    shown = [column for column in named if column not in found.redundant]
    table = pd.DataFrame(summary, model.columns_of("location"))
    table = table.reindex(index=shown, columns=["estimate", "low", "high"]).rename(index=named)
    redundant, is_sandwich = (
        [named[column] for column in found.redundant],
        model.sample.n_clusters > 0,
    )
    return Coefficients(table, model.link == "logit", is_sandwich, n_rows, redundant, tests)


def coefficients_of(model: TableClassifier, data: Dataset) -> Coefficients | NoCoefficients:
    """Return the coefficients of a regression with no penalty on the complete rows, or why not.

    There are none if the model learns scores of some column, if the terms are too many or the rows
    too few, or if the regression fails. Nor are there any if the model's own pipeline, fitted on
    the same rows, has other coefficients.
    """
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
    terms, names = _terms(columns, table)
    weights, groups = data.take(rows).relative_weights, rows_or_none(data.groups, rows)
    try:
        found = regress_on_columns(terms, y, weights, groups, model.steps_[-1].link)
    except InputError as reason:
        return NoCoefficients(str(reason).removesuffix("."))
    pipeline = model.pipeline_
    if len(rows) < len(data.y):
        with warnings.catch_warnings(action="ignore"):  # the fit on all rows has given its own
            pipeline = clone(pipeline).fit(X, y, **PerRow(weights).arguments_for(pipeline))
    if not _matches_scores(found, rising_scores(pipeline, X)):
        return NoCoefficients(
            "its penalty or its preprocessing makes this model differ from a plain regression. "
            "For that one, fit with method.alpha=0 and preprocess=standardize"
        )
    return _summarise(found, names, len(rows))
