"""Put embeddings into a typed table: in the place of its images, and beside its texts."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import stack_vectors
from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import default_cache_dir, user_path
from ornc_bench.common.photos import Photo
from ornc_bench.pretrained.embedding import embed_photos, embed_texts
from ornc_bench.pretrained.locating import Located, locate_again
from ornc_bench.pretrained.survey import Surveyed, survey_photos
from ornc_bench.tables.schema import Column, Schema

_NO_PATH = re.compile(r"""b['"]|<PIL\.|\[\[|\{'bytes'""")  # how a cell spells an image itself


def find_photo(cell: Any, folder: Path) -> Photo:
    """Take a cell's path from `folder`, also if it was written on Windows."""
    if not isinstance(cell, str):
        return cast(Photo, cell)
    if _NO_PATH.match(cell):
        raise InputError("The column of images must hold their paths. Save them as files first.")
    return folder / user_path(cell.replace("\\", "/"))


def embed_column(
    cells: pd.Series, column: Column, located: Located, cache_dir: Path, folder: Path = Path()
) -> tuple[pd.Series, list[Surveyed]]:
    """Return each cell's embedding, which for a gap is all NaN, and the photos that were read."""
    present, photos = cells.dropna().tolist(), []
    if column.kind == "image":
        photos = survey_photos([find_photo(each, folder) for each in present], cache_dir)
        vectors = embed_photos(photos, located, cache_dir)
    else:
        vectors = embed_texts(present, located, cache_dir)
    width = column.width or stack_vectors(vectors[:1]).shape[1]
    gap, made = np.full(width, np.nan, np.float32).tobytes(), iter(vectors)
    rows = [gap if is_gap else next(made) for is_gap in cells.isna()]
    return pd.Series(rows, cells.index, object), photos


def embed_new_rows(features: pd.DataFrame, schema: Schema, folder: Path = Path()) -> pd.DataFrame:
    """Embed with the encoders that the training table had. Paths start at `folder`."""
    for column in schema.embedded:
        assert column.encoder is not None
        located = locate_again(column.encoder, None, column.kind)
        cells = features[column.name]
        vectors, _ = embed_column(cells, column, located, default_cache_dir(), folder)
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
