"""Put embeddings into a typed table: in the place of its images, and beside its texts."""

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

from ornc_bench.common.arrays import stack_vectors
from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.common.paths import default_cache_dir, user_path
from ornc_bench.common.photos import Photo
from ornc_bench.pretrained.embedding import embed_photos, embed_texts
from ornc_bench.pretrained.locating import Located, locate_again
from ornc_bench.pretrained.survey import Surveyed, survey_photos
from ornc_bench.tables.columns import Column
from ornc_bench.tables.formats.image_folders import IMAGE_ENDINGS
from ornc_bench.tables.schema import Schema

_NO_PATH = re.compile(r"""b['"]|<PIL\.|\[\[|\{'bytes'""")  # how a cell spells an image itself


@dataclass
class PhotoFinder:
    """Finds the image that a cell names. Paths start at `folder`."""

    folder: Path = Path()
    _listings: dict[Path, dict[str, list[Path]]] = field(default_factory=dict)

    @classmethod
    def beside(cls, table_folder: Path, image_folder: str | None) -> Self:
        """Start at `dataset.image_folder`, which lies beside the table or in the working folder."""
        if not image_folder:
            return cls(table_folder)
        for folder in (table_folder / user_path(image_folder), user_path(image_folder)):
            if folder.is_dir():
                return cls(folder)
        raise InputError(
            f"dataset.image_folder={image_folder} is no folder, from here or from the table's."
        )

    def find(self, cell: Any) -> Photo:
        """Follow a path, also one from Windows. A name with no extension finds its one image."""
        if not isinstance(cell, str):
            return cast(Photo, cell)
        if _NO_PATH.match(cell):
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
        """List a folder's images by their names with no extension."""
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
    located: Located,
    cache_dir: Path,
    finder: PhotoFinder | None = None,
) -> tuple[pd.Series, list[Surveyed]]:
    """Return each cell's embedding, which for a gap is all NaN, and the photos that were read.

    A column that has been embedded before keeps its window for deep scans.
    """
    present, photos = cells.dropna().tolist(), []
    if column.kind == "image":
        window = column.window if column.encoder else None
        found = list(map((finder or PhotoFinder()).find, present))
        photos = survey_photos(found, cache_dir, needs_shades=window != ())
        vectors = embed_photos(photos, located, cache_dir, window)
    else:
        vectors = embed_texts(present, located, cache_dir)
    width = column.width or stack_vectors(vectors[:1]).shape[1]
    gap, made = np.full(width, np.nan, np.float32).tobytes(), iter(vectors)
    rows = [gap if is_gap else next(made) for is_gap in cells.isna()]
    return pd.Series(rows, cells.index, object), photos


def embed_new_rows(
    features: pd.DataFrame, schema: Schema, finder: PhotoFinder | None = None
) -> pd.DataFrame:
    """Embed with the encoders that the training table had."""
    for column in schema.embedded:
        assert column.encoder is not None
        located = locate_again(column.encoder, None, column.kind)
        cells = features[column.name]
        vectors, _ = embed_column(cells, column, located, default_cache_dir(), finder)
        features = features.assign(**{column.embedded_as: vectors})
    return features


def with_moved_encoders(schema: Schema, names: Mapping[str, str | None]) -> Schema:
    """Give the encoders their new names, by "image" and "text". Other encoders are refused."""

    def moved(column: Column) -> Column:
        if column.encoder is None or not (name := names.get(column.kind)):
            return column
        return replace(column, encoder=locate_again(column.encoder, name, column.kind).encoder)

    for kind, name in names.items():
        if name and not any(column.kind == kind for column in schema.embedded):
            raise InputError(f"The model was fitted with no encoder.{kind}, so it cannot use one.")
    return replace(schema, columns=tuple(map(moved, schema.columns)))
