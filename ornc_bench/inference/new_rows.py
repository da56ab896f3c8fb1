"""Class probabilities for rows that the user gives."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.columns.matching import matched_columns
from ornc_bench.columns.new_rows import NewRowReader
from ornc_bench.columns.streaming import sheets_of
from ornc_bench.columns.variables import Variables
from ornc_bench.common.errors import InputError, counted, suggestion
from ornc_bench.common.paths import user_path
from ornc_bench.files.frames import frame_sheet
from ornc_bench.files.options import TableOptions, quoted
from ornc_bench.files.sheet import Sheet
from ornc_bench.inference.design import MOST_CELLS, name_level
from ornc_bench.inference.effects import cumulate
from ornc_bench.inference.estimates import Confidence
from ornc_bench.inference.regression import Regression

MOST_DESCRIBED = 20  # rows. More are taken for data, as are rows with a target


class Probabilities(NamedTuple):
    frame: pd.DataFrame  # with a line for each row and class
    rows: pd.DataFrame | None  # the formula's columns, unless the rows are data
    warnings: list[str]


def _check_values(model: Regression, rows: pd.DataFrame, sheet: Sheet) -> None:
    """formulaic would take a new level for the reference."""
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
    names = (model.design.name_of(p) for p in model.design.places if p not in model.design.levels)
    counts = {n: (~rows[n].between(*table.frame[n].agg(["min", "max"]))).sum() for n in names}
    return [
        f"{quoted(name)} is outside the range of the fitted rows in {counted(count, 'row')}, whose "
        "probabilities are extrapolated."
        for name, count in counts.items()
        if count
    ]


def find_probabilities(
    model: Regression,
    table: Variables,
    source: pd.DataFrame | str | PathLike[str],
    options: TableOptions,
    confidence: Confidence,
) -> Probabilities:
    """Read the rows as the table was read. Their random intercepts are zero."""
    columns = [
        replace(column, role="unused")
        if column.role == "feature" and place not in model.design.places
        else column
        for place, column in enumerate(table.schema.columns)
    ]
    schema, labels = replace(table.schema, columns=tuple(columns)), table.schema.labels
    categories = [column.name for column in schema.features("category")]
    options = TableOptions(
        missing=options.missing,
        categorical=categories,
        decimal=options.decimal,
        header=schema.conventions.has_header or None,  # by position, columns could be swapped
    )
    if isinstance(source, pd.DataFrame):
        sheets = [frame_sheet("at", source)]
    else:
        sheets = list(sheets_of(user_path(Path(source)), schema, options))
    n_rows, most = (
        sum(sheet.n_rows for sheet in sheets),
        MOST_CELLS // len(labels) // model.n_parameters,
    )
    if not 0 < n_rows <= most:
        raise InputError(f"at has {n_rows} rows, and this model takes from 1 to {most}.")
    reader, parts, chances = NewRowReader(schema, options), [], []
    for sheet in sheets:
        parts.append(rows := reader.read(sheet, with_target=False).features)
        _check_values(model, rows, sheet)
        below = cumulate(model, rows, np.ones((len(rows), 1)), over_groups=False)
        if len(lost := np.flatnonzero(np.isnan(below.values).any(axis=1))):
            causes = ["a term has no value there"]
            causes += ["no fitted row has such a combination"] if model.relations else []
            causes += (
                ["nominal gives negative probabilities"] if model.columns_of("nominal") else []
            )
            text = f"no answer for {sheet.where(lost)}, since {', or '.join(causes)}."
            raise InputError(f"{sheet.source}: {text}")
        found = below.by_class().summarise(model.fit.covariance, confidence)
        chances.append(pd.DataFrame({name: values.ravel() for name, values in found.items()}))
    rows = pd.concat(parts, ignore_index=True)
    keys = pd.MultiIndex.from_product([range(1, n_rows + 1), labels], names=["row", "class"])
    found_columns = matched_columns(sheets[0], schema)
    targets = (
        raw.cells() for place, raw in found_columns.items() if columns[place].role == "target"
    )
    is_data = n_rows > MOST_DESCRIBED or any(cells.null_count < len(cells) for cells in targets)
    frame = pd.concat(chances).set_axis(keys).reset_index()
    dates = {
        c.name: pd.to_datetime(rows[c.name], unit="D").dt.round("s")
        for c in schema.features("date")
    }
    shown = None if is_data else rows.assign(**dates)
    return Probabilities(frame, shown, _find_extrapolations(model, rows, table))
