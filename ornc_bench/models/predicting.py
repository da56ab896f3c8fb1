"""Predict the rows of a file piece by piece, in memory that does not grow with it.

`commands/predict.py` opens a model, and has `prediction_files.py` write the pieces that a
`FilePrediction` yields. If the file has the target too, `running_scores.py` adds up its scores.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow as pa

from ornc_bench.common.arrays import Array
from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError
from ornc_bench.common.text import folded
from ornc_bench.learning.classifier import Forecast
from ornc_bench.models.checking import RowKeeper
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
from ornc_bench.models.prediction_files import as_copied
from ornc_bench.models.reasons import name_reasons
from ornc_bench.models.running_scores import RunningScores
from ornc_bench.pretrained.frames import PhotoFinder, embed_new_rows
from ornc_bench.tables.formats.image_folders import IMAGE_ENDINGS, read_new_images
from ornc_bench.tables.new_rows import NewRowReader, sheets_of
from ornc_bench.tables.sheet import Sheet, text_array

UNFAMILIAR = "unfamiliar"  # the column that marks an image unlike those of training


def _is_of_images(path: Path) -> bool:
    """Say whether the path is a folder or an image file, and so is not a table."""
    return path.is_dir() or path.suffix.lower() in IMAGE_ENDINGS


@dataclass
class FilePrediction:
    """The job of predicting one file with a model: go through `pieces`, and then read the totals.

    `coverage` is that of the ranges, which hold it for each class if `coverage_by_class`. `keep`
    names the input columns to copy into the output, and `reading` holds the `dataset.*` keys that
    the user gave for the file. `n_reasons` is the number of reasons for each row. A `keeper` gets
    every row's answer. The totals are in `scores`, `drift`, `reader`, `n_rows` and `n_unfamiliar`.
    """

    model: Model
    coverage: float
    keep: Sequence[str] = ()
    reading: Mapping[str, Any] = field(default_factory=dict)
    costs: Any = None  # in place of the fit's
    n_reasons: int | None = None
    coverage_by_class: bool = False
    keeper: RowKeeper | None = None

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

    def pieces(self, path: Path, folder: Path) -> Iterator[Any]:
        """Predict the table or the images at `path`, and yield the answers as Arrow tables.

        A table's images are looked for from `folder`. Each piece is held back until the next is
        read, so that a short file that is refused leaves no output. It raises InputError if there
        are no rows.
        """
        waiting, schema = list[Any](), self.model.card.schema
        finder = PhotoFinder(path if path.is_dir() else path.parent)
        if not _is_of_images(path):
            finder = photo_finder_of(self.model, folder, self._options.image_folder)
        for sheet in self._read_sheets(path):
            rows = self.reader.read(sheet)
            rows = rows._replace(features=embed_new_rows(rows.features, schema, finder))
            forecast = self._classifier.forecast(
                rows.features, self.coverage, by_class=self.coverage_by_class
            )
            self.scores.add(rows, forecast)
            self.drift.add(rows.features)
            if sheet.n_rows:
                yield from waiting
                waiting = [self._table(sheet, rows.features, forecast)]
                if self.keeper:
                    self.keeper.add(sheet, rows, forecast)
            self.n_rows += sheet.n_rows
        if not self.n_rows:
            raise InputError(f"{path} has no rows of data.")
        self.reader.check_levels(str(path))
        yield from waiting

    def _table(self, sheet: Sheet, features: Any, forecast: Forecast) -> Any:
        """Return one piece's output as an Arrow table, and count its unfamiliar images.

        The columns are the row's place, the kept input columns, the predicted label and the
        probabilities. Where they apply, the range, the mark of an unfamiliar image and the reasons
        follow. A kept column whose name is taken gets the prefix "input_".
        """
        schema = self.model.card.schema
        names, classes = [str(label) for label in schema.labels], self.model.classes_
        labels = pa.array(classes) if classes.dtype.kind in "if" else text_array(names)
        answers: dict[str, Array] = {"predicted": labels.take(forecast.predicted)}
        answers |= {f"p_{n}": p for n, p in zip(names, forecast.probabilities.T, strict=True)}
        if schema.ordered:
            answers |= {"low": labels.take(forecast.low), "high": labels.take(forecast.high)}
        if familiar := familiar_images_of(self.model):
            answers[UNFAMILIAR] = mark_unfamiliar(features, schema, familiar)
            self.n_unfamiliar += int(answers[UNFAMILIAR].sum())
        if self._explainer and self.n_reasons:
            moves = self._explainer.contributions(features, forecast.predicted)
            reasons = name_reasons(moves, self.n_reasons).items()
            answers |= {name: text_array(texts) for name, texts in reasons}
        columns = {"row": sheet.places}
        for asked in dict.fromkeys(self.keep):
            try:
                column = sheet.columns[sheet.find(asked)]
            except InputError as error:
                raise InputError(f"keep: in {sheet.source}, {error}") from None
            name = column.name or f"column {asked}"
            while name in columns or name in answers:
                name = f"input_{name}"
            columns[name] = as_copied(column)
        return pa.table(columns | answers)
