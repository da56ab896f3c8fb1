"""Put embeddings into a typed table: in the place of its images, and beside its texts."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.columns.schema import Column, Schema
from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import default_cache_dir, user_path
from ornc_bench.files.photos import Photo
from ornc_bench.pretrained.embedding import embed_photos, embed_texts
from ornc_bench.pretrained.locating import Located, locate_again


def find_photo(cell: Any, folder: Path) -> Photo:
    """Take a cell's path from `folder`, also if it was written on Windows."""
    return folder / user_path(cell.replace("\\", "/")) if isinstance(cell, str) else cell


def embed_column(
    cells: pd.Series, column: Column, located: Located, cache_dir: Path, folder: Path = Path()
) -> list[bytes]:
    """Embed each cell. A gap's embedding is all NaN."""
    present = cells.dropna().tolist()
    if column.kind == "image":
        vectors = embed_photos([find_photo(each, folder) for each in present], located, cache_dir)
    else:
        vectors = embed_texts(present, located, cache_dir)
    gap = np.full(column.width or len(vectors[0]) // 4, np.nan, np.float32).tobytes()
    made = iter(vectors)
    return [gap if is_gap else next(made) for is_gap in cells.isna()]


def embed_new_rows(features: pd.DataFrame, schema: Schema, folder: Path = Path()) -> pd.DataFrame:
    """Embed with the encoders that the training table had. Paths start at `folder`."""
    for column in schema.embedded:
        assert column.encoder is not None
        located = locate_again(column.encoder, None, column.kind)
        vectors = embed_column(features[column.name], column, located, default_cache_dir(), folder)
        features = features.assign(
            **{column.embedded_as: pd.Series(vectors, features.index, object)}
        )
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
