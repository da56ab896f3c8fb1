"""Mark a new image that is unlike every training image, such as a black frame or a scanned page.

The training embeddings lie near the span of their first principal axes. An image's *strangeness*
is its distance from that span. The limit comes from held-out training images, so that fewer than
one in a hundred fresh images of their kind pass it.
"""

from collections.abc import Mapping
from typing import TypedDict

import numpy as np
import pandas as pd
from sklearn.utils.extmath import randomized_svd

from ornc_bench.common.arrays import Array, sample_of, stack_vectors
from ornc_bench.common.errors import counted
from ornc_bench.common.groups import numbered
from ornc_bench.data.dataset import Dataset

_MOST_AXES, _IMAGES_FOR_AN_AXIS = 16, 5  # with more axes, single images could be read from them
_FEWEST_IMAGES, _MOST_IMAGES, _FOLDS = 10, 5000, 5
_USUAL_SHARE = 0.995
_SPREADS = 3.5  # times the step from the median to the 90th percentile, in logarithms
_DIGITS = 4


class Familiar(TypedDict):
    """Where the training images lie. The keys belong to the model folder's format."""

    mean: list[float]
    axes: list[list[float]]
    limit: float


def _find_span(vectors: Array, n_axes: int) -> tuple[Array, Array]:
    mean = vectors.mean(axis=0)
    return mean, randomized_svd(vectors - mean, n_axes, random_state=0)[2]


def _strangeness(vectors: Array, mean: Array, axes: Array) -> Array:
    centred = vectors - mean
    return np.asarray(np.linalg.norm(centred - centred @ axes.T @ axes, axis=1))


def _describe(vectors: Array, groups: Array) -> Familiar:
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
    """Describe each column of images, if it has enough different ones."""
    assert data.schema is not None
    rows = sample_of(np.arange(len(data.y)), _MOST_IMAGES, np.random.default_rng(0))
    found = {}
    for column in data.schema.features("image"):
        vectors = stack_vectors(data.X[column.name].iloc[rows])
        has_image = ~np.isnan(vectors[:, 0])
        groups = numbered((rows if data.groups is None else data.groups[rows])[has_image])
        if len(groups) >= _FEWEST_IMAGES and groups.max() + 1 >= _FOLDS:
            found[column.name] = _describe(vectors[has_image], groups)
    return found


def mark_unfamiliar(features: pd.DataFrame, known: Mapping[str, Familiar]) -> Array:
    """Mark the rows whose image is beyond the limit. A row with no image is not."""
    marks = np.zeros(len(features), dtype=bool)
    for name, each in known.items() if len(features) else ():
        span = np.array(each["mean"]), np.array(each["axes"])
        marks |= _strangeness(stack_vectors(features[name]), *span) > each["limit"]
    return marks


def warn_of_unfamiliar(n_rows: int, which: str) -> list[str]:
    """Return the warning for this many marked rows, if there are any. `which` tells them."""
    text = (
        f"The image is unlike every training image in {counted(n_rows, 'row')}, {which}. "
        "The answer there is a guess, however sure it looks."
    )
    return [text] if n_rows else []
