"""Put embeddings into a typed table: in the place of its images, and beside its texts.

`data/embedded.py` embeds the training table through `embed_column`. At prediction, `embed_new_rows`
does the same with the encoders that the model's schema records. Before either, `PhotoFinder` turns
the paths in a table's cells into files. An image column that asks for `pixels` gets those instead.
"""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self, cast

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, stack_vectors
from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.common.paths import default_cache_dir, user_path
from ornc_bench.common.photos import Photo
from ornc_bench.common.pixels import thumbnail_vectors
from ornc_bench.common.shades import Window
from ornc_bench.pretrained.embedding import embed_photos, embed_texts, scale_photos
from ornc_bench.pretrained.locating import LocatedEncoder, locate_again
from ornc_bench.pretrained.survey import SurveyedPhoto, survey_photos
from ornc_bench.tables.columns import Column
from ornc_bench.tables.formats.image_folders import IMAGE_ENDINGS
from ornc_bench.tables.schema import Schema

# The start of a cell that holds an image itself, printed as text, where its path should be.
_PRINTED_IMAGE = re.compile(r"""b['"]|<PIL\.|\[\[|\{'bytes'""")


@dataclass
class PhotoFinder:
    """A finder of the image files that a table's cells name. Relative paths start at `folder`."""

    folder: Path = Path()
    _listings: dict[Path, dict[str, list[Path]]] = field(default_factory=dict)

    @classmethod
    def beside(cls, table_folder: Path, image_folder: str | None) -> Self:
        """Return a finder for `dataset.image_folder`, or for the table's folder if that is not set.

        `image_folder` is looked for in the table's folder, and then in the working folder. Raises
        `InputError` if it is in neither.
        """
        if not image_folder:
            return cls(table_folder)
        for folder in (table_folder / user_path(image_folder), user_path(image_folder)):
            if folder.is_dir():
                return cls(folder)
        raise InputError(
            f"dataset.image_folder={image_folder} is no folder, from here or from the table's."
        )

    def find(self, cell: Any) -> Photo:
        """Return the file that a cell names, which need not exist. A cell that is no text is kept.

        Backslashes count as slashes. A name with no extension finds the image with that stem, so
        "a/12" finds a/12.jpg. Raises `InputError` if several images have the stem, or the cell
        holds a printed image and no path.
        """
        if not isinstance(cell, str):
            return cast(Photo, cell)
        if _PRINTED_IMAGE.match(cell):
            raise InputError(
                "The column of images must hold their paths. Save them as files first."
            )
        path = self.folder / user_path(cell.replace("\\", "/"))
        if path.suffix.lower() in IMAGE_ENDINGS or os.path.isfile(path):  # noqa: PTH113
            return path
        if len(found := self._images_in(path.parent).get(path.name, [path])) > 1:
            names = listed(sorted(each.name for each in found))
            raise InputError(
                f"{quoted(cell)} could be any of {names} in {path.parent}. Write its extension."
            )
        return found[0]

    def _images_in(self, folder: Path) -> dict[str, list[Path]]:
        """Return a folder's images by their names with no extension. Each folder is listed once."""
        if folder not in self._listings:
            by_stem = self._listings[folder] = defaultdict(list)
            with suppress(OSError, ValueError):  # then its images are reported as missing
                for file in folder.iterdir():
                    if file.suffix.lower() in IMAGE_ENDINGS:
                        by_stem[file.stem].append(file)
        return self._listings[folder]


def embed_column(
    cells: pd.Series,
    column: Column,
    located: LocatedEncoder | None,
    cache_dir: Path,
    finder: PhotoFinder | None = None,
    window: Window | None = None,
) -> tuple[pd.Series, list[SurveyedPhoto]]:
    """Embed a column of images or texts, and return the embeddings and the photos that were read.

    A missing cell's embedding is all NaN. The photos are those of the other cells, in order, and
    there are none for texts. With no encoder in `located`, the images become the column's `pixels`
    instead, and a missing one is empty. `window` maps deep scans to 8 bits, and None chooses one
    from these photos.
    """
    present, photos = cells.dropna().tolist(), []
    if column.kind == "image":
        found = list(map((finder or PhotoFinder()).find, present))
        photos = survey_photos(found, cache_dir, needs_shades=window != ())
    if located is None:
        vectors, gap = scale_photos(photos, column.pixels, cache_dir, window), b""
    else:
        vectors = (
            embed_texts(present, located, cache_dir)
            if column.kind == "text"
            else embed_photos(photos, located, cache_dir, window)
        )
        width = column.width or stack_vectors(vectors[:1]).shape[1]
        gap = np.full(width, np.nan, np.float32).tobytes()
    made = iter(vectors)
    rows = [gap if is_gap else next(made) for is_gap in cells.isna()]
    return pd.Series(rows, cells.index, object), photos


def embed_new_rows(
    features: pd.DataFrame, schema: Schema, finder: PhotoFinder | None = None
) -> pd.DataFrame:
    """Return new rows with their images and texts embedded by the training table's encoders.

    Raises `InputError` if an encoder cannot be found, or its files have changed.
    """
    for column in (each for each in schema.columns if each.encoder or each.pixels):
        located = locate_again(column.encoder, None, column.kind) if column.encoder else None
        cells = features[column.name]
        vectors, _ = embed_column(
            cells, column, located, default_cache_dir(), finder, column.window
        )
        features = features.assign(**{column.embedded_as: vectors})
    return features


def image_vectors(column: Column, cells: pd.Series) -> Array:
    """Return a row of numbers for each image: its embedding, or a thumbnail of its pixels."""
    return thumbnail_vectors(cells, column.pixels) if column.pixels else stack_vectors(cells)


def with_moved_encoders(schema: Schema, names: Mapping[str, str | None]) -> Schema:
    """Return the schema with its encoders at new locations, such as a folder that has moved.

    `names` gives the new name or folder for "image" and "text", or None for no change. Raises
    `InputError` if the files there differ from the model's encoder, or it has none of that kind.
    """

    def moved(column: Column) -> Column:
        if column.encoder is None or not (name := names.get(column.kind)):
            return column
        return replace(column, encoder=locate_again(column.encoder, name, column.kind).encoder)

    for kind, name in names.items():
        if name and not any(column.kind == kind for column in schema.embedded):
            raise InputError(f"The model was fitted with no encoder.{kind}, so it cannot use one.")
    return replace(schema, columns=tuple(map(moved, schema.columns)))
