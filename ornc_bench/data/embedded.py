"""Turn a data set's images and texts into embeddings, with the encoders of `pretrained/`.

An encoder sees no label, so this is done once, before the splits. `runs/plan.py` and
`learning/intake.py` call `embed_table`, and the loaders of faces call `embed_faces`.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ornc_bench.common.arrays import Array, stack_vectors
from ornc_bench.common.errors import InputError, quoted
from ornc_bench.common.groups import joined_groups, numbered
from ornc_bench.common.photos import Photo
from ornc_bench.config.specs import EncoderNames
from ornc_bench.data.dataset import Dataset
from ornc_bench.pretrained.copies import find_image_copies
from ornc_bench.pretrained.embedding import embed_photos, window_of
from ornc_bench.pretrained.frames import embed_column
from ornc_bench.pretrained.locating import DEFAULT_IMAGE_ENCODER, locate
from ornc_bench.pretrained.survey import survey_photos
from ornc_bench.tables.columns import Column, Encoder


def embed_faces(
    photos: Sequence[Photo], name: str, cache_dir: Path
) -> tuple[Array, dict[str, Encoder]]:
    """Embed whole, uncropped photos with the encoder called `name`.

    Returns a matrix with a row for each photo, and the value for `Dataset.encoders`.
    """
    located = locate(name)
    vectors = embed_photos(survey_photos(photos, cache_dir), located, cache_dir)
    return stack_vectors(vectors), {"image": located.encoder}


def _with_copies_together(data: Dataset, name: str, numbers: Array) -> Dataset:
    """Return the data with groups that also keep the copies of an image together, and a notice.

    `name` is the column of images. `numbers` has an entry for each row that has an image, and
    copies share a number. Existing groups are merged where a copy links them. With no copies
    nothing changes.

    Raises `InputError` if merging makes a group that is larger than any before and holds over half
    of the rows.
    """
    n_rows = len(data.y)
    copies = n_rows + np.arange(n_rows)
    copies[data.X[name].notna()] = numbers
    if not (n_sharing := np.count_nonzero(np.bincount(copies)[copies] > 1)):
        return data
    before = numbered(np.arange(n_rows) if data.groups is None else data.groups)
    groups = joined_groups(before, numbered(copies))
    if np.bincount(groups).max() > max(n_rows / 2, np.bincount(before).max()):
        raise InputError(
            f"The images in {quoted(name)} recur so often, or across so many groups, that no split "
            "can keep each on one side. Name a placeholder image in dataset.missing. If raters "
            "share the images, name the raters' column in dataset.as_is, and not as the group."
        )
    kept = "" if data.splits else " Those stay on one side of every split."
    notice = f"{n_sharing} rows share an image, or a copy of it, with another.{kept}"
    return replace(data, groups=groups, notices=(*data.notices, notice))


def embed_table(data: Dataset, asked: EncoderNames, cache_dir: Path) -> Dataset:
    """Return the data with its images embedded, and its texts too if `asked` names their encoder.

    Images get the default encoder if none is named. Their embeddings replace them in X, while a
    text's go in a further column. The schema records each encoder, so that new rows are embedded in
    the same way. Rows with copies of one image are put in one group. Data with nothing to embed is
    unchanged.
    """
    if (schema := data.schema) is None:
        return data
    names = {"image": asked.image or DEFAULT_IMAGE_ENCODER, "text": asked.text}
    wanted = [each for each in schema.features() if names.get(each.kind)]
    if not wanted:
        return data
    located = {kind: locate(names[kind] or "") for kind in {each.kind for each in wanted}}
    X, made = data.X.copy(deep=False), dict[Column, Column]()
    for column in sorted(wanted, key=lambda each: each.kind):  # images first, which may be damaged
        found = located[column.kind]
        X[column.embedded_as], photos = embed_column(X[column.name], column, found, cache_dir)
        width = stack_vectors(X[column.embedded_as][:1]).shape[1]
        made[column] = replace(column, encoder=found.encoder, width=width)
        if photos:
            made[column] = replace(made[column], window=window_of(photos))
            data = _with_copies_together(data, column.name, find_image_copies(photos, cache_dir))
    schema = replace(schema, columns=tuple(made.get(each, each) for each in schema.columns))
    encoders = {str(kind): each.encoder for kind, each in sorted(located.items())}
    return replace(data, X=X, schema=schema, encoders=encoders)
