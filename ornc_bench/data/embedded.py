"""Embed a data set's images and texts. An encoder sees no label, so this precedes the splits."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from ornc_bench.columns.schema import Column, Encoder
from ornc_bench.common.arrays import Array, stack_vectors
from ornc_bench.common.copies import joined_groups, numbered
from ornc_bench.common.errors import InputError
from ornc_bench.config.specs import EncoderNames
from ornc_bench.data.dataset import Dataset
from ornc_bench.files.options import quoted
from ornc_bench.files.photos import Photo
from ornc_bench.pretrained.copies import find_image_copies
from ornc_bench.pretrained.embedding import embed_photos
from ornc_bench.pretrained.frames import embed_column
from ornc_bench.pretrained.locating import DEFAULT_IMAGE_ENCODER, locate


def embed_faces(
    photos: Sequence[Photo], name: str, cache_dir: Path
) -> tuple[Array, dict[str, Encoder]]:
    """Return the whole photos' embeddings as a matrix, and the data set's `encoders`."""
    located = locate(name)
    return stack_vectors(embed_photos(photos, located, cache_dir)), {"image": located.encoder}


def _with_copies_together(data: Dataset, column: Column) -> Dataset:
    vectors, name, notices = stack_vectors(data.X[column.name]), quoted(column.name), []
    copies, groups = numbered(find_image_copies(vectors, data.y)), data.groups
    if n_sharing := np.count_nonzero(np.bincount(copies)[copies] > 1):
        before = numbered(np.arange(len(copies)) if groups is None else groups)
        groups = joined_groups(before, copies)
        if np.bincount(groups).max() > max(len(groups) / 2, np.bincount(before).max()):
            raise InputError(
                f"The images in {name} recur so often, or across so many groups, that no split can "
                "keep each on one side. Name a placeholder image in dataset.missing. If raters "
                "share the images, name the raters' column in dataset.as_is, and not as the group."
            )
        if not data.splits:  # those that come with the data are kept as they are
            notices.append(
                f"{n_sharing} rows share an image, or a copy of it, with another. Those stay on "
                "one side of every split."
            )
    return replace(data, groups=groups, notices=(*data.notices, *notices))


def embed_table(data: Dataset, asked: EncoderNames, cache_dir: Path) -> Dataset:
    """Embed a table's images, and its texts if they have an encoder. Keep copies together."""
    if data.schema is None:
        return data
    names = {"image": asked.image or DEFAULT_IMAGE_ENCODER, "text": asked.text}
    wanted = [each for each in data.schema.features() if names.get(each.kind)]
    if not wanted:
        return data
    located = {kind: locate(names[kind] or "") for kind in {each.kind for each in wanted}}
    X, made = data.X.copy(deep=False), dict[Column, Column]()
    for column in sorted(wanted, key=lambda each: each.kind):  # images first, which may be damaged
        vectors = embed_column(X[column.name], column, located[column.kind], cache_dir)
        X[column.embedded_as] = pd.Series(vectors, X.index, object)
        width = stack_vectors(vectors[:1]).shape[1]
        made[column] = replace(column, encoder=located[column.kind].encoder, width=width)
    schema = replace(data.schema, columns=tuple(made.get(c, c) for c in data.schema.columns))
    encoders = {str(kind): each.encoder for kind, each in sorted(located.items())}
    data = replace(data, X=X, schema=schema, encoders=encoders)
    for column in schema.features("image"):
        data = _with_copies_together(data, column)
    return data
