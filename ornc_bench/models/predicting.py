"""Predict and score the rows of a file piece by piece, in memory that does not grow with it.

`commands/predict.py` opens a model, and has a `FilePrediction` write the answers as CSV. If the
file has the target too, `RunningScores` adds up what is needed to score the answers at the end.
"""

import io
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from ornc_bench.common.arrays import Array
from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError
from ornc_bench.common.text import folded
from ornc_bench.learning.classifier import Forecast
from ornc_bench.learning.metrics import METRICS
from ornc_bench.models.familiarity import mark_unfamiliar
from ornc_bench.models.model import (
    Model,
    classifier_with_costs,
    drift_watch_of,
    explainer_of,
    familiar_images_of,
    photo_finder_of,
    reading_options,
)
from ornc_bench.models.reasons import name_reasons
from ornc_bench.pretrained.frames import PhotoFinder, embed_new_rows
from ornc_bench.runs.results.csv_text import guard_texts
from ornc_bench.tables.formats.image_folders import IMAGE_ENDINGS, read_new_images
from ornc_bench.tables.new_rows import NewRowReader, NewRows, sheets_of
from ornc_bench.tables.sheet import RawColumn, Sheet, TextArray, in_one_piece, text_array

UNFAMILIAR = "unfamiliar"  # the column that marks an image unlike those of training


def _is_of_images(path: Path) -> bool:
    """Say whether the path is a folder or an image file, and so is not a table."""
    return path.is_dir() or path.suffix.lower() in IMAGE_ENDINGS


def _as_copied(column: RawColumn) -> TextArray:
    """Return an input column as text, to be copied into the output.

    Text keeps its spelling. A whole number is written with no exponent, and a date at midnight with
    no time.
    """
    numbers = column.numbers
    if numbers is None:
        return in_one_piece(column.text)
    is_whole = (np.abs(numbers) < 2**53) & (numbers == np.rint(numbers))
    whole = pa.array(np.where(is_whole, numbers, 0).astype(np.int64), mask=~is_whole)
    if column.is_date:
        whole = whole.cast(pa.int32()).cast(pa.date32())
    return pc.coalesce(whole.cast(pa.string()), column.cells())


@dataclass
class RunningScores:
    """Running sums over a file's pieces, from which any metric can be computed at the end.

    The sums are kept by the true class's position on the model's scale. The file may have classes
    that training lacked, so the whole scale is known only at the end.
    """

    n_classes: int
    costs: Costs | None = None
    n_rows: int = 0
    is_weighted: bool = False
    _log_loss: float = 0.0
    _sums: dict[float, Array] = field(init=False)

    def __post_init__(self) -> None:
        # For each rank: the weight that was predicted, and the sums of P(<= rank) and its square.
        self._sums = defaultdict(lambda: np.zeros((3, self.n_classes)))
        self._covered = defaultdict[float, float](float)

    def add(self, rows: NewRows, forecast: Forecast) -> None:
        """Add one piece's rows and their forecast. Rows with no label or no weight are skipped."""
        if rows.y is None:
            return
        weights = np.ones(len(rows.y)) if rows.weights is None else rows.weights
        if not (known := ~np.isnan(rows.y) & (weights > 0)).any():
            return
        true, weights = rows.y[known], weights[known]
        predicted, probabilities, low, high = (each[known] for each in forecast)
        self.n_rows, self.is_weighted = self.n_rows + len(true), rows.weights is not None
        is_covered = (low <= true) & (true <= high)
        # A class that training lacked takes a further column, with no probability.
        ranks = np.where(np.isin(true, np.arange(self.n_classes)), true, self.n_classes)
        padded = np.pad(probabilities, [(0, 0), (0, 1)])
        self._log_loss += weights.sum() * METRICS["log_loss"].score(ranks, padded, weights)
        for position in np.unique(true):
            own = true == position
            cumulative, own_weights = probabilities[own].cumsum(axis=1), weights[own]
            self._covered[position] += float(own_weights @ is_covered[own])
            answers = np.bincount(predicted[own], own_weights, self.n_classes)
            self._sums[position] += [answers, own_weights @ cumulative, own_weights @ cumulative**2]

    @property
    def coverage(self) -> float:
        """The weighted share of the scored rows whose range holds their true class."""
        return sum(self._covered.values()) / sum(sums[0].sum() for sums in self._sums.values())

    def coverage_by_class(self, labels: Sequence[Any]) -> dict[str, float]:
        """Return the share of covered rows in each of the model's classes that the file has."""
        return {
            str(label): self._covered[rank] / self._sums[rank][0].sum()
            for rank, label in enumerate(labels)
            if rank in self._sums
        }

    def score(self, name: str) -> float:
        """Return the value of the metric with this name, over all rows that were added.

        Classes that training lacked are put into the scale, and count as steps of it. "cost" is NaN
        if there are such classes and the costs are a matrix.
        """
        positions, ranks = np.array(list(self._sums)), np.arange(self.n_classes)
        answers, cumulative, squares = np.stack(list(self._sums.values()), axis=1)
        whole = np.arange(min(positions.min(), 0) // 1, max(positions.max(), ranks[-1]) + 0.5)
        scale = np.union1d(whole, positions)
        if name == "log_loss":
            return float(self._log_loss / answers.sum())
        if name == "rps":  # (P - reached)^2, multiplied out, at each step of the scale
            steps = np.searchsorted(ranks, scale, side="right")
            first, second = (np.pad(s, [(0, 0), (1, 0)])[:, steps] for s in (cumulative, squares))
            reached, totals = positions[:, None] <= scale, answers.sum(axis=1, keepdims=True)
            return float((second + reached * (totals - 2 * first)).sum() / answers.sum())
        true, predicted = np.nonzero(answers)
        pairs = np.searchsorted(scale, [positions[true], predicted])
        if name != "cost":
            return METRICS[name].score(pairs[0], pairs[1], answers[true, predicted])
        assert self.costs is not None
        if self.costs.table and len(scale) > self.n_classes:
            return np.nan  # the matrix has no row for a class that training lacked
        return float(np.average(self.costs.of(*pairs), weights=answers[true, predicted]))


@dataclass
class FilePrediction:
    """The job of predicting one file with a model: call `write`, and then read the totals.

    `coverage` is that of the ranges. `keep` names the input columns to copy into the output, and
    `reading` holds the `dataset.*` keys that the user gave for the file. `n_reasons` is the number
    of reasons for each row. The totals are in `scores`, `drift`, `reader`, `n_rows` and
    `n_unfamiliar`.
    """

    model: Model
    coverage: float
    keep: Sequence[str] = ()
    reading: Mapping[str, Any] = field(default_factory=dict)
    costs: Any = None  # in place of the fit's
    n_reasons: int | None = None

    def __post_init__(self) -> None:
        card = self.model.card
        self._options = reading_options(card, self.reading)
        self.reader = NewRowReader(card.schema, self._options)
        self._classifier = classifier_with_costs(self.model, self.costs)
        self._explainer = explainer_of(self.model) if self.n_reasons else None
        self.scores = RunningScores(len(card.schema.labels), Costs.read(self._classifier.costs))
        self.drift = drift_watch_of(self.model)
        self.n_rows = self.n_unfamiliar = 0

    def _read_sheets(self, path: Path) -> Iterable[Sheet]:
        """Return the pieces of the table at this path, or one sheet that lists the images there.

        For images, their column is added to `keep`, so that the output has their names.
        """
        schema = self.model.card.schema
        images = [column.name for column in schema.features("image")]
        if not (images and _is_of_images(path)):
            return sheets_of(path, schema, self._options)
        self.keep = [*images, *self.keep]
        labels = {folded(str(each)) for each in schema.labels}
        are_numbers = schema.target.kind == "number"

        def is_class(name: str) -> bool:
            return folded(name) in labels or (are_numbers and name.replace(".", "", 1).isdecimal())

        return [read_new_images(path, images[0], schema.target.name, is_class)]

    def write(self, path: Path, out: IO[bytes]) -> None:
        """Predict the table or the images at `path`, and write the answers to `out` as CSV.

        Each piece is held back until the next is read, so that a short file that is refused leaves
        no output. It raises InputError if there are no rows.
        """
        waiting, schema = io.BytesIO(), self.model.card.schema
        finder = PhotoFinder(path if path.is_dir() else path.parent)
        if not _is_of_images(path):
            finder = photo_finder_of(self.model, path.parent, self._options.image_folder)
        for sheet in self._read_sheets(path):
            rows = self.reader.read(sheet)
            rows = rows._replace(features=embed_new_rows(rows.features, schema, finder))
            forecast = self._classifier.forecast(rows.features, self.coverage)
            self.scores.add(rows, forecast)
            self.drift.add(rows.features)
            if sheet.n_rows:
                out.write(waiting.getvalue())
                options = arrow_csv.WriteOptions(include_header=not self.n_rows)
                table = self._table(sheet, rows.features, forecast)
                arrow_csv.write_csv(table, waiting := io.BytesIO(), options)
            self.n_rows += sheet.n_rows
        if not self.n_rows:
            raise InputError(f"{path} has no rows of data.")
        self.reader.check_levels(str(path))
        out.write(waiting.getvalue())

    def _table(self, sheet: Sheet, features: Any, forecast: Forecast) -> Any:
        """Return one piece's output as an Arrow table, and count its unfamiliar images.

        The columns are the row's place, the kept input columns, the predicted label and the
        probabilities. Where they apply, the range, the mark of an unfamiliar image and the reasons
        follow. A kept column whose name is taken gets the prefix "input_".
        """
        schema = self.model.card.schema
        names, classes = [str(label) for label in schema.labels], self.model.classes_
        labels = pa.array(classes) if classes.dtype.kind in "if" else guard_texts(text_array(names))
        answers: dict[str, Array] = {"predicted": labels.take(forecast.predicted)}
        answers |= {f"p_{n}": p for n, p in zip(names, forecast.probabilities.T, strict=True)}
        if schema.ordered:
            answers |= {"low": labels.take(forecast.low), "high": labels.take(forecast.high)}
        if familiar := familiar_images_of(self.model):
            answers[UNFAMILIAR] = mark_unfamiliar(features, familiar)
            self.n_unfamiliar += int(answers[UNFAMILIAR].sum())
        if self._explainer and self.n_reasons:
            moves = self._explainer.contributions(features, forecast.predicted)
            reasons = name_reasons(moves, self.n_reasons).items()
            answers |= {name: guard_texts(text_array(texts)) for name, texts in reasons}
        columns = {"row": sheet.places}
        for asked in dict.fromkeys(self.keep):
            try:
                column = sheet.columns[sheet.find(asked)]
            except InputError as error:
                raise InputError(f"keep: in {sheet.source}, {error}") from None
            name = column.name or f"column {asked}"
            while name in columns or name in answers:
                name = f"input_{name}"
            columns[name] = guard_texts(_as_copied(column))
        headings = guard_texts(text_array([*columns, *answers])).to_pylist()
        return pa.table([*columns.values(), *answers.values()], names=headings)
