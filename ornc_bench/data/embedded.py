"""Turn a data set's images and texts into embeddings, with the encoders of `pretrained/`.

An encoder sees no label, so this is done once, before the splits. `runs/plan.py` and
`learning/user_rows.py` call `embed_table`, and the loaders of faces call `embed_faces`.
"""

from collections.abc import Mapping, Sequence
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


def _checksum_with_photos(data: Dataset, keys: Mapping[str, list[bytes]]) -> str:
    """Hash data whose images are not yet embedded, by their files' checksums in `keys`."""
    assert data.schema is not None
    columns = (replace(c, pixels=1) if c.name in keys else c for c in data.schema.columns)
    schema = replace(data.schema, columns=tuple(columns))
    return replace(data, X=data.X.assign(**keys), schema=schema).checksum


def embed_table(
    data: Dataset, asked: EncoderNames, cache_dir: Path, pixels: int | None = None
) -> Dataset:
    """Return the data with its images embedded, and its texts too if `asked` names their encoder.

    Images get the default encoder if none is named. Their embeddings replace them in X, while a
    text's go in a further column. With `pixels`, the images are scaled to squares of that side
    instead, and need no encoder. The schema records all this, so that new rows are treated in the
    same way. Rows with copies of one image are put in one group. Data with nothing to embed is
    unchanged.
    """
    if (schema := data.schema) is None:
        return data
    names = {"image": None if pixels else asked.image or DEFAULT_IMAGE_ENCODER, "text": asked.text}
    wanted = [*schema.features("image"), *(schema.features("text") if asked.text else ())]
    if not wanted:
        return data
    located = {c.kind: locate(name) for c in wanted if (name := names[c.kind])}
    X, made, keys = data.X.copy(deep=False), dict[Column, Column](), dict[str, list[bytes]]()
    for column in wanted:  # images first, which may be damaged
        found = located.get(column.kind)
        new = (
            replace(column, encoder=found.encoder) if found else replace(column, pixels=pixels or 0)
        )
        X[column.embedded_as], photos = embed_column(X[column.name], new, found, cache_dir)
        if found:
            new = replace(new, width=stack_vectors(X[column.embedded_as][:1]).shape[1])
        if photos:
            new, each_key = replace(new, window=window_of(photos)), (p.key.encode() for p in photos)
            keys[column.name] = [
                b"" if gap else next(each_key) for gap in data.X[column.name].isna()
            ]
            data = _with_copies_together(data, column.name, find_image_copies(photos, cache_dir))
        made[column] = new
    return replace(
        data,
        X=X,
        schema=replace(schema, columns=tuple(made.get(each, each) for each in schema.columns)),
        encoders={str(kind): each.encoder for kind, each in sorted(located.items())},
        photos_checksum=_checksum_with_photos(data, keys) if keys else "",
    )
