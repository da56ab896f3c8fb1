"""Mark a new image that is unlike every training image, such as a black frame or a scanned page.

The training embeddings lie near the span of their first principal axes. An image's *strangeness* is
its distance from that span. The limit comes from held-out training images, so that fewer than one
in a hundred fresh images of their kind pass it.

A model's profile keeps what `describe_images` finds, and each prediction calls `mark_unfamiliar`.
"""

from collections.abc import Mapping
from typing import TypedDict

import numpy as np
import pandas as pd
from sklearn.utils.extmath import randomized_svd

from ornc_bench.common.arrays import Array, sample_of
from ornc_bench.common.errors import counted
from ornc_bench.common.groups import numbered
from ornc_bench.data.dataset import Dataset
from ornc_bench.pretrained.frames import image_vectors
from ornc_bench.tables.schema import Schema

# With more axes than these two allow, single images could be read from them.
_MOST_AXES = 16
_IMAGES_FOR_AN_AXIS = 5  # or groups, if the images have those
_FEWEST_IMAGES = 10  # a column with fewer gets no limit
_MOST_IMAGES = 5000  # a longer table is sampled
_FOLDS = 5  # of the cross-validation that sets the limit
_USUAL_SHARE = 0.995  # the limit is at least this quantile of the held-out images' strangeness
# It is also at least this many steps above their median. A step is the distance from the median to
# the 90th percentile, in logarithms.
_SPREADS = 3.5
_DIGITS = 4  # the decimals to which the axes are stored


class Familiar(TypedDict):
    """The training embeddings' mean and principal axes, and the limit on an image's strangeness.

    The keys belong to the model folder's format.
    """

    mean: list[float]
    axes: list[list[float]]
    limit: float


def _find_span(vectors: Array, n_axes: int) -> tuple[Array, Array]:
    """Return the vectors' mean, and their first `n_axes` principal axes as rows."""
    mean = vectors.mean(axis=0)
    return mean, randomized_svd(vectors - mean, n_axes, random_state=0)[2]


def _strangeness(vectors: Array, mean: Array, axes: Array) -> Array:
    """Return each vector's distance from the span of the axes through the mean."""
    centred = vectors - mean
    return np.asarray(np.linalg.norm(centred - centred @ axes.T @ axes, axis=1))


def _describe(vectors: Array, groups: Array) -> Familiar:
    """Find the span of one column's embeddings, and set the limit by cross-validation.

    `groups` numbers the images' groups from 0, and each group stays in one fold.
    """
    n_axes = min(_MOST_AXES, (groups.max() + 1) // _IMAGES_FOR_AN_AXIS, vectors.shape[1] // 2)
    folds = [groups % _FOLDS == fold for fold in range(_FOLDS)]
    held_out = np.concatenate(
        [_strangeness(vectors[fold], *_find_span(vectors[~fold], n_axes)) for fold in folds]
    )
    median, high, highest = np.quantile(held_out, [0.5, 0.9, _USUAL_SHARE], method="higher")
    # A few dozen images say little of their last percent, so the limit also extends their spread.
    limit = max(highest, median * (high / median) ** _SPREADS if median else 0)
    mean, axes = (each.astype(float) for each in _find_span(vectors, n_axes))
    return Familiar(mean=mean.tolist(), axes=axes.round(_DIGITS).tolist(), limit=float(limit))


def describe_images(data: Dataset) -> dict[str, Familiar]:
    """Return the span and the limit of each image column that has enough images and groups."""
    assert data.schema is not None
    rows = sample_of(np.arange(len(data.y)), _MOST_IMAGES, np.random.default_rng(0))
    found = {}
    for column in data.schema.features("image"):
        vectors = image_vectors(column, data.X[column.name].iloc[rows])
        has_image = ~np.isnan(vectors[:, 0])
        groups = numbered((rows if data.groups is None else data.groups[rows])[has_image])
        if len(groups) >= _FEWEST_IMAGES and groups.max() + 1 >= _FOLDS:
            found[column.name] = _describe(vectors[has_image], groups)
    return found


def mark_unfamiliar(features: pd.DataFrame, schema: Schema, known: Mapping[str, Familiar]) -> Array:
    """Return True for each row with an image beyond its column's limit. A missing one is not."""
    marks = np.zeros(len(features), dtype=bool)
    for column in schema.features("image") if len(features) else ():
        if each := known.get(column.name):
            span = np.array(each["mean"]), np.array(each["axes"])
            vectors = image_vectors(column, features[column.name])
            marks |= _strangeness(vectors, *span) > each["limit"]
    return marks


def warn_of_unfamiliar(n_rows: int, which: str) -> list[str]:
    """Return a list with the warning about this many unfamiliar rows, or an empty one for none.

    `which` is a phrase that tells the user where they are, such as "at the positions 3, 7".
    """
    text = (
        f"The image is unlike every training image in {counted(n_rows, 'row')}, {which}. "
        "The answer there is a guess, however sure it looks."
    )
    return [text] if n_rows else []
