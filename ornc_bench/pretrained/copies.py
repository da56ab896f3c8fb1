"""Find the copies of an image by its embedding, also if they were resized or saved again."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from sklearn.neighbors import NearestNeighbors

from ornc_bench.common.arrays import Array

_NEIGHBOURS = 5  # the last sets the scale, so an image may have so many versions
# Of the last neighbour's distance. On FG-NET, a JPEG of half the size lay within 0.36 of it, and no
# other photo within 0.48.
_NEAR = 0.42


def _join_near(vectors: Array) -> Array:
    distances, others = NearestNeighbors(n_neighbors=_NEIGHBOURS).fit(vectors).kneighbors()
    rows, places = np.nonzero(distances < _NEAR * distances[:, -1:])
    links = sparse.csr_array((rows >= 0, (rows, others[rows, places])), (len(vectors),) * 2)
    return np.asarray(connected_components(links, directed=False)[1])


def find_image_copies(vectors: Array, y: Array) -> Array:
    """Number the rows so that those of one image share a number. A gap has its own."""
    known = np.flatnonzero(~np.isnan(vectors[:, 0]))
    distinct, images = np.unique(vectors[known], axis=0, return_inverse=True)
    if len(distinct) > 2 * _NEIGHBOURS:
        versions = _join_near(distinct)[images]
        counts = [
            np.bincount(np.unique([y[known], each], axis=1)[0]) for each in (images, versions)
        ]
        # If that leaves a class with one image, its images merely resemble each other.
        images = images if ((counts[0] > 1) & (counts[1] == 1)).any() else versions
    groups = len(known) + np.arange(len(y))
    groups[known] = images
    return groups
