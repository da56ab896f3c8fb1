"""Predict the rows of a file, piece by piece, into CSV."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from ornc_bench.columns.new_rows import NewRowReader
from ornc_bench.columns.streaming import sheets_of
from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError
from ornc_bench.files.sheet import RawColumn, Sheet, TextArray, in_one_piece, text_array
from ornc_bench.models.fitting import Forecast
from ornc_bench.models.model import Model, reading_options
from ornc_bench.models.running_scores import RunningScores
from ornc_bench.results.csv_text import guarded_cells


def _as_copied(column: RawColumn) -> TextArray:
    """Text as it is spelled. A typed whole number has no exponent, and a plain date no time."""
    numbers = column.numbers
    if numbers is None:
        return in_one_piece(column.text)
    is_whole = (np.abs(numbers) < 2**53) & (numbers == np.rint(numbers))
    whole = pa.array(np.where(is_whole, numbers, 0).astype(np.int64), mask=~is_whole)
    if column.is_date:
        whole = whole.cast(pa.int32()).cast(pa.date32())
    return pc.coalesce(whole.cast(pa.string()), column.cells())


@dataclass
class FilePrediction:
    """`reading` holds the `dataset.*` keys that the user gave for this file."""

    model: Model
    coverage: float
    keep: Sequence[str] = ()
    reading: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        card = self.model.card
        self._options = replace(reading_options(self.model, self.reading), categorical=self.keep)
        self.reader = NewRowReader(card.schema, self._options)
        self.scores = RunningScores(len(card.schema.labels))
        self.n_rows = 0

    def write(self, path: Path, out: IO[bytes]) -> None:
        """Hold each piece back until the next is read, so that a short file is refused whole."""
        waiting = io.BytesIO()
        for sheet in sheets_of(path, self.model.card.schema, self._options):
            rows = self.reader.read(sheet)
            forecast = self.model.predictor.forecast(rows.features, self.coverage)
            self.scores.add(rows, forecast)
            if sheet.n_rows:
                out.write(waiting.getvalue())
                options = arrow_csv.WriteOptions(include_header=not self.n_rows)
                arrow_csv.write_csv(self._table(sheet, forecast), waiting := io.BytesIO(), options)
            self.n_rows += sheet.n_rows
        if not self.n_rows:
            raise InputError(f"{path} has no rows of data.")
        self.reader.check_levels(str(path))
        out.write(waiting.getvalue())

    def _table(self, sheet: Sheet, forecast: Forecast) -> Any:
        schema = self.model.card.schema
        names, classes = [str(label) for label in schema.labels], self.model.classes_
        labels = (
            pa.array(classes) if classes.dtype.kind in "if" else guarded_cells(text_array(names))
        )
        answers: dict[str, Array] = {"predicted": labels.take(forecast.predicted)}
        answers |= {f"p_{n}": p for n, p in zip(names, forecast.probabilities.T, strict=True)}
        if schema.ordered:
            answers |= {"low": labels.take(forecast.low), "high": labels.take(forecast.high)}
        columns = {"row": sheet.places}
        for asked in dict.fromkeys(self.keep):
            try:
                column = sheet.columns[sheet.find(asked)]
            except InputError as error:
                raise InputError(f"keep: in {sheet.source}, {error}") from None
            name = column.name or f"column {asked}"
            while name in columns or name in answers:
                name = f"input_{name}"
            columns[name] = guarded_cells(_as_copied(column))
        headings = guarded_cells(text_array([*columns, *answers])).to_pylist()
        return pa.table([*columns.values(), *answers.values()], names=headings)
