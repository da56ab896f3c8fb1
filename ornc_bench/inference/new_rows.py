"""Predict probabilities, means and quantiles, with intervals, for rows that the user gives.

This serves the key `at` and `Analysis.predict`. The rows are parsed with the fitted table's schema,
and any random effects are zero. A few rows with no target are taken for scenarios, whose values a
report may repeat. Any others are taken for data.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.common.errors import InputError, counted, quoted, suggestion
from ornc_bench.common.paths import user_path
from ornc_bench.inference.cumulative import Cumulative, mean_cumulative
from ornc_bench.inference.design import MOST_CELLS, find_level, name_level
from ornc_bench.inference.measures import QUARTILES, Measures, Outcome
from ornc_bench.inference.pooling import Fits
from ornc_bench.inference.regression import Regression
from ornc_bench.solvers.maximum_likelihood import MOST_DENSE
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.matching import matched_columns
from ornc_bench.tables.new_rows import NewRowReader, sheets_of
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Sheet

MOST_DESCRIBED = 20  # rows. More are taken for data, as are rows with a target


def _check_values(model: Regression, rows: pd.DataFrame, sheet: Sheet) -> None:
    """Refuse new rows that have a gap, or a level that the fitted rows lack.

    formulaic would take a new level for the reference.
    """
    for place in model.design.places:
        cells = rows[name := model.design.name_of(place)]
        if len(gaps := np.flatnonzero(cells.isna())):
            text = f"{quoted(name)} is missing or unknown in {sheet.where(gaps)}."
            raise InputError(f"{sheet.source}: {text}")
        levels = model.design.levels.get(place)
        if levels and len(new := np.flatnonzero(~cells.isin(levels))):
            level = name_level(cells.iloc[new[0]])
            raise InputError(
                f"{sheet.source}: the fitted rows have no {quoted(level)} in {quoted(name)} "
                f"({sheet.where(new)}). {suggestion(level, map(name_level, levels))}"
            )


def _find_extrapolations(model: Regression, rows: pd.DataFrame) -> list[str]:
    """Return a warning for each numeric column in which some row is outside the fitted range."""
    names = (model.design.name_of(p) for p in model.design.places if p not in model.design.levels)
    fitted = model.design.frame
    counts = {n: (~rows[n].between(*fitted[n].agg(["min", "max"]))).sum() for n in names}
    return [
        f"{quoted(name)} is outside the range of the fitted rows in {counted(count, 'row')}, whose "
        "probabilities are extrapolated."
        for name, count in counts.items()
        if count
    ]


def _keep_used_columns(schema: Schema, model: Regression) -> Schema:
    """Return the schema with the features that the model lacks marked as unused.

    New rows then need not have the columns that only a compared formula has.
    """
    columns = list(schema.columns)
    for place, column in enumerate(columns):
        if column.role == "feature" and place not in model.design.places:
            columns[place] = replace(column, role="unused")
    return replace(schema, columns=tuple(columns))


def _encode(fits: Fits, rows: pd.DataFrame, sheet: Sheet) -> Array:
    """Return the rows' design matrix, or raise `InputError` if some row can have no answer.

    `sheet` serves to name that row.
    """
    _check_values(model := fits.first, rows, sheet)
    predictors = model.arrange(matrix := model.design.encode(rows))
    is_lost = ~np.isfinite(
        np.hstack([predictors.location, predictors.nominal, predictors.scale])
    ).all(axis=1)
    is_lost |= fits.mean_of(lambda each: predictors.find_crossed(each.fit.point)) > 0
    if len(lost := np.flatnonzero(is_lost | ~model.can_estimate(matrix))):
        causes = ["a term has no value there"]
        if model.relations:
            causes.append("no fitted row has such a combination")
        if model.columns_of("nominal"):
            causes.append("nominal gives negative probabilities")
        text = f"no answer for {sheet.where(lost)}, since {', or '.join(causes)}."
        raise InputError(f"{sheet.source}: {text}")
    return matrix


def _values_to_show(rows: pd.DataFrame, sheet: Sheet, schema: Schema) -> pd.DataFrame | None:
    """Give the rows' values as they are to be shown, or None if they look like data.

    They look like data if there are over `MOST_DESCRIBED` of them, or if any has a target. Dates
    are turned from days back into timestamps.
    """
    target = matched_columns(sheet, schema.columns, has_header=True).get(
        schema.columns.index(schema.target)
    )
    if len(rows) > MOST_DESCRIBED or (target and target.cells().null_count < sheet.n_rows):
        return None
    dates = [column.name for column in schema.features("date")]
    return rows.assign(**{n: pd.to_datetime(rows[n], unit="D").dt.round("s") for n in dates})


def _cumulate(matrix: Array, model: Regression) -> Cumulative:
    """Return each row's own cumulative probabilities."""
    return mean_cumulative(model, matrix, np.ones((len(matrix), 1)), over_groups=False)


@dataclass(frozen=True, eq=False)
class NewRows:
    """Rows to predict, which have been read and checked, with the model that predicts them."""

    fits: Fits
    outcome: Outcome
    matrix: Array
    shown: pd.DataFrame | None  # the formula's columns, unless the rows are data
    warnings: list[str]

    def _blocks(self, n_measures: int) -> Iterator[Array]:
        """Yield the rows' matrix in parts that fit in memory, or refuse rows that are too many."""
        model = self.fits.first
        cells = n_measures * model.n_parameters
        if len(self.matrix) > (most := MOST_CELLS // cells):
            raise InputError(
                f"there are {len(self.matrix)} rows to predict, and this model takes up to {most}."
                + (' summary="mean" takes more.' if n_measures > len(QUARTILES) + 1 else "")
            )
        cells += len(self.fits.models) * model.n_cuts * (model.n_parameters - model.n_cuts)
        return (self.matrix[block] for block in row_blocks(len(self.matrix), cells))

    def _tabulate(self, column: str, names: Sequence[Any], parts: Sequence[Any]) -> pd.DataFrame:
        """Join the blocks' figures, and put each line's `row`, from 1, and its name before them."""
        keys = pd.MultiIndex.from_product(
            [range(1, len(self.matrix) + 1), names], names=["row", column]
        )
        return pd.concat(map(pd.DataFrame, parts)).set_axis(keys).reset_index()

    def _measure(self, measures: Measures, column: str) -> pd.DataFrame:
        """Tabulate these measures for each row. Their names go in `column`."""
        parts = []
        for matrix in self._blocks(len(measures.names)):
            found = self.fits.estimate(lambda model, own=matrix: measures.of(_cumulate(own, model)))  # type: ignore[misc]
            parts.append(found.summary(are_shares=measures.are_shares))
        return self._tabulate(column, measures.names, parts)

    def _quantiles(self, shares: dict[str, float]) -> pd.DataFrame:
        """Tabulate these quantiles for each row, as classes. They have no standard error."""
        labels, parts = pd.Series(self.outcome.labels).to_numpy(), []
        for matrix in self._blocks(len(shares)):
            ranks = self.outcome.quantiles(
                self.fits, partial(_cumulate, matrix), [*shares.values()]
            )
            estimate, low, high = labels[ranks.reshape(3, -1)]
            parts.append({"estimate": estimate, "std_error": np.nan, "low": low, "high": high})
        return self._tabulate("summary", list(shares), parts)

    def probabilities(self, *, of_each_class: bool) -> pd.DataFrame:
        """Tabulate each row's probabilities: `of_each_class`, or else those that tables show."""
        outcome = self.outcome
        if of_each_class and (n_classes := len(outcome.labels)) > MOST_DENSE:
            raise InputError(
                f'{n_classes} classes are too many for a probability each. Give summary="mean", a '
                'quantile such as 0.5, or a limit such as "> 10".'
            )
        frame = self._measure(
            outcome.classes() if of_each_class else outcome.probabilities(), "class"
        )
        return frame.rename(columns={"estimate": "probability"})

    def mean_and_quartiles(self) -> pd.DataFrame:
        """Tabulate each row's mean and quartiles."""
        both = pd.concat(
            [self._measure(self.outcome.mean(), "summary"), self._quantiles(QUARTILES)]
        )
        return both.sort_values("row", kind="stable", ignore_index=True)

    def _cut_above(self, sign: str, value: str) -> int:
        """Return the cut that parts the classes that are `sign` `value` from those below."""
        outcome, (number,) = self.outcome, plain_numbers([value])
        if outcome.is_numeric and np.isfinite(number):
            n_below = int(
                np.searchsorted(outcome.scores, number, "right" if sign == ">" else "left")
            )
        else:
            target = self.fits.first.design.schema.target
            n_below = find_level(value, outcome.labels, target) + (sign == ">")
        if not 0 < n_below < len(outcome.labels):
            raise InputError(f"the fitted rows are all on one side of {sign} {value}.")
        return n_below - 1

    def summarise(self, summary: str | float) -> pd.DataFrame:
        """Tabulate one number for each row: "mean", a quantile, or a chance such as "> 10"."""
        if isinstance(summary, float) and 0 < summary < 1:
            frame = self._quantiles({"": summary})
        elif summary == "mean":
            frame = self._measure(self.outcome.mean(), "summary")
        elif limit := re.fullmatch(r"\s*(>=?)\s*(.+?)\s*", str(summary)):
            cuts = np.array([self._cut_above(*limit.groups())])
            frame = self._measure(self.outcome.exceedance(cuts), "summary")
        else:
            raise InputError(
                f'summary takes "mean", a quantile between 0 and 1, or a limit such as "> 10", '
                f"and not {summary!r}."
            )
        return frame.drop(columns="summary")


def read_new_rows(
    fits: Fits, outcome: Outcome, source: pd.DataFrame | str | PathLike[str], options: TableOptions
) -> NewRows:
    """Read rows from a DataFrame or a path as the fitted table was read, under its `options`.

    Raise `InputError` for no rows, or one that the model cannot answer.
    """
    schema = _keep_used_columns(fits.first.design.schema, fits.first)
    options = TableOptions(
        missing=options.missing,
        decimal=options.decimal,
        header=schema.conventions.has_header or None,  # by position, columns could be swapped
    )
    if isinstance(source, pd.DataFrame):
        sheets = [frame_sheet("at", source)]
    else:
        sheets = list(sheets_of(user_path(Path(source)), schema, options))
    if not sum(sheet.n_rows for sheet in sheets):
        raise InputError("at has 0 rows, so there is nothing to predict.")
    reader = NewRowReader(schema, options)
    parts = [reader.read(sheet, with_target=False).features for sheet in sheets]
    matrix = np.vstack([_encode(fits, *pair) for pair in zip(parts, sheets, strict=True)])
    rows = pd.concat(parts, ignore_index=True)
    shown = _values_to_show(rows, sheets[0], schema)
    return NewRows(fits, outcome, matrix, shown, _find_extrapolations(fits.first, rows))
