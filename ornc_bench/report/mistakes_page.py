"""Write a fit's folder of mistakes: held_out.csv with every row, and a page of the worst.

`fitting.py` calls `write_mistakes`, and `models/mistakes.py` sorts the answers. Both files show the
user's rows, so the folder is never the model's.
"""

import base64
import io
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError
from ornc_bench.common.photos import Photo, open_photo, read_photo
from ornc_bench.common.shades import Window
from ornc_bench.data.dataset import Dataset
from ornc_bench.models.building import Assessment
from ornc_bench.models.mistakes import SortedAnswers, sort_answers
from ornc_bench.models.prediction_files import CSV, as_copied
from ornc_bench.report.files import load_templates
from ornc_bench.report.model_page import name_classes
from ornc_bench.runs.results.ownership import MISTAKES, check_writable, stage_files
from ornc_bench.tables.sheet import text_array

ANSWERS = "held_out.csv"
_ROWS_SHOWN = 30  # in each part of the page
_CELLS_SHOWN = 40  # of one row
_LETTERS_SHOWN = 600  # of one cell
_THUMBNAIL = 256  # pixels along a photo's longer side, at most


def check_mistakes_folder(folder: Path, model_folder: Path | None) -> None:
    """Raise InputError unless the folder can be written, and lies outside the model's."""
    if model_folder and folder.resolve().is_relative_to(model_folder.resolve()):
        raise InputError(
            f"mistakes={folder} would put your rows into the model's folder, which gets passed on. "
            "Choose a folder outside it."
        )
    try:
        check_writable(folder, [ANSWERS, MISTAKES])
    except InputError as error:
        raise InputError(str(error).replace("out=", "mistakes=")) from None


def _number_rows(loaded: Dataset, rows: Array) -> Array:
    """Return these rows' positions in the user's table, from 0, as `predict` would number them."""
    sheet = loaded.sheet
    if sheet is None or sheet.places is None or loaded.sheet_rows is None:
        return loaded.in_source(rows)
    # A file's totals count, and so do the empty rows of a DataFrame.
    return np.maximum(loaded.in_source(rows), sheet.places[loaded.sheet_rows[rows]])


def _copy_columns(loaded: Dataset, rows: Array) -> list[tuple[str, Any]]:
    """Return the name and these rows' cells of each column in the user's table, as text."""
    if loaded.sheet is None or loaded.sheet_rows is None:  # a set of images with no table
        return [(name, text_array(p.name for p in loaded.X[name].iloc[rows])) for name in loaded.X]
    places = loaded.sheet_rows[rows]
    return [(each.name, as_copied(each.take(places))) for each in loaded.sheet.named_columns()]


def _tabulate(answers: SortedAnswers, loaded: Dataset) -> Any:
    """Return held_out.csv as an Arrow table. A user's column whose name is taken gets "input_"."""
    labels, has_none = text_array(map(str, loaded.classes)), answers.predicted < 0

    def numbers(values: Array) -> Any:
        return pa.array(values.round(6), mask=has_none)

    columns = {
        "row": _number_rows(loaded, answers.rows),
        "true": labels.take(answers.true),
        "predicted": labels.take(pa.array(answers.predicted, mask=has_none)),
        "loss": numbers(answers.losses),
        "chance": numbers(answers.chances),
        "doubtful": answers.is_doubtful,
    }
    for label, shares in zip(loaded.classes, answers.probabilities.T, strict=True):
        columns[f"p_{label}"] = numbers(shares)
    for name, cells in _copy_columns(loaded, answers.rows):
        while name in columns:
            name = f"input_{name}"
        columns[name] = cells
    return pa.table(columns)


def _encode_photo(photo: Photo, window: Window) -> str:
    """Return a small copy of a photo, as a JPEG in base64."""
    image = open_photo(read_photo(photo), _THUMBNAIL, window)
    image.thumbnail((_THUMBNAIL, _THUMBNAIL))
    image.save(content := io.BytesIO(), "JPEG", quality=90)
    return base64.b64encode(content.getvalue()).decode()


def _describe_rows(
    facts: Assessment, loaded: Dataset, answers: SortedAnswers, places: Array
) -> list[dict[str, Any]]:
    """Describe for the page the first few of the answers at these places, with cells and photos."""
    places, schema, names = places[:_ROWS_SHOWN], facts.model.card.schema, name_classes(facts)
    rows = answers.rows[places]
    cells = [(name, each.to_pylist()) for name, each in _copy_columns(loaded, rows)[:_CELLS_SHOWN]]
    return [
        {
            "row": number,
            "true": names[answers.true[place]],
            "predicted": names[answers.predicted[place]],
            "percent": 100 * answers.chances[place],
            "cells": [(name, texts[at]) for name, texts in cells if texts[at]],
            "photos": [
                _encode_photo(photo, column.window)
                for column in schema.features("image")
                for photo in loaded.X[column.name].iloc[[rows[at]]].dropna()
            ],
        }
        for at, (place, number) in enumerate(zip(places, _number_rows(loaded, rows), strict=True))
    ]


def write_mistakes(folder: Path, facts: Assessment, loaded: Dataset) -> None:
    """Write held_out.csv and mistakes.html into the folder, in place of earlier ones.

    `loaded` has the same rows as `facts.data`, with their cells and photos as the user gave them.
    """
    answers = sort_answers(facts.data, *facts.out_of_fold)
    is_wrong = (answers.predicted >= 0) & (answers.predicted != answers.true)
    doubtful, others = map(np.flatnonzero, (answers.is_doubtful, is_wrong & ~answers.is_doubtful))
    page = (
        load_templates()
        .get_template("mistakes_page.html")
        .render(
            card=facts.model.card,
            n_held_out=np.count_nonzero(answers.predicted >= 0),
            n_rows=len(answers.rows),
            n_wrong=np.count_nonzero(is_wrong),
            n_doubtful=len(doubtful),
            letters=_LETTERS_SHOWN,
            doubtful=_describe_rows(facts, loaded, answers, doubtful),
            others=_describe_rows(facts, loaded, answers, others),
        )
    )
    with stage_files(folder, whole_run=False) as stage:
        with (stage.folder / ANSWERS).open("wb") as file:
            CSV.write([_tabulate(answers, loaded)], file)
        (stage.folder / MISTAKES).write_text(page, encoding="utf-8")
