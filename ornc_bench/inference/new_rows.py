"""Predict class probabilities, with intervals, for rows that the user gives.

This serves the key `at` and `Analysis.predict`, through `Answers.find_probabilities`. The rows are
parsed with the fitted table's schema, and `effects.py` gives their probabilities. A few rows with
no target are taken for scenarios, whose values a report may repeat. Any others are taken for data.
"""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError, counted, quoted, suggestion
from ornc_bench.common.paths import user_path
from ornc_bench.inference.design import MOST_CELLS, name_level
from ornc_bench.inference.effects import Chances, mean_cumulative
from ornc_bench.inference.estimates import Confidence
from ornc_bench.inference.regression import Regression
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.matching import matched_columns
from ornc_bench.tables.new_rows import NewRowReader, sheets_of
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.variables import Variables

MOST_DESCRIBED = 20  # rows. More are taken for data, as are rows with a target


class Probabilities(NamedTuple):
    """The predictions for new rows, with the values to show beside them and any warnings."""

    frame: pd.DataFrame  # with a line for each row and class
    rows: pd.DataFrame | None  # the formula's columns, unless the rows are data
    warnings: list[str]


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


def _find_extrapolations(model: Regression, rows: pd.DataFrame, table: Variables) -> list[str]:
    """Return a warning for each numeric column in which some row is outside the fitted range."""
    names = (model.design.name_of(p) for p in model.design.places if p not in model.design.levels)
    counts = {n: (~rows[n].between(*table.frame[n].agg(["min", "max"]))).sum() for n in names}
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


def _cumulate_each(model: Regression, rows: pd.DataFrame, sheet: Sheet) -> Chances:
    """Return each row's cumulative probabilities, with random intercepts of zero.

    Raise `InputError` if some row has no answer. `sheet` serves to name that row.
    """
    _check_values(model, rows, sheet)
    below = mean_cumulative(model, rows, np.ones((len(rows), 1)), over_groups=False)
    if len(lost := np.flatnonzero(np.isnan(below.values).any(axis=1))):
        causes = ["a term has no value there"]
        if model.relations:
            causes.append("no fitted row has such a combination")
        if model.columns_of("nominal"):
            causes.append("nominal gives negative probabilities")
        text = f"no answer for {sheet.where(lost)}, since {', or '.join(causes)}."
        raise InputError(f"{sheet.source}: {text}")
    return below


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


def find_probabilities(
    model: Regression,
    table: Variables,
    source: pd.DataFrame | str | PathLike[str],
    options: TableOptions,
    confidence: Confidence,
) -> Probabilities:
    """Read new rows as the table was read, and predict each class's probability with its interval.

    `source` is a DataFrame or a path, and `options` are the fitted table's. The random intercepts
    are zero. Raise `InputError` for no rows, too many, or one that the model cannot answer.
    """
    schema = _keep_used_columns(table.schema, model)
    options = TableOptions(
        missing=options.missing,
        decimal=options.decimal,
        header=schema.conventions.has_header or None,  # by position, columns could be swapped
    )
    if isinstance(source, pd.DataFrame):
        sheets = [frame_sheet("at", source)]
    else:
        sheets = list(sheets_of(user_path(Path(source)), schema, options))
    most = MOST_CELLS // len(schema.labels) // model.n_parameters
    if not 0 < (n_rows := sum(sheet.n_rows for sheet in sheets)) <= most:
        raise InputError(f"at has {n_rows} rows, and this model takes from 1 to {most}.")
    reader, parts, chances = NewRowReader(schema, options), [], []
    for sheet in sheets:
        parts.append(rows := reader.read(sheet, with_target=False).features)
        below = _cumulate_each(model, rows, sheet)
        found = below.by_class().summarise(model.fit.covariance, confidence)
        chances.append(pd.DataFrame({name: values.ravel() for name, values in found.items()}))
    rows = pd.concat(parts, ignore_index=True)
    keys = pd.MultiIndex.from_product([range(1, n_rows + 1), schema.labels], names=["row", "class"])
    return Probabilities(
        pd.concat(chances).set_axis(keys).reset_index(),
        _values_to_show(rows, sheets[0], schema),
        _find_extrapolations(model, rows, table),
    )
