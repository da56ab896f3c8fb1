"""Find the copies of an image, also if they were resized or saved again.

No encoder takes part, so all encoders are compared on the same splits.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ornc_bench.common.arrays import Array
from ornc_bench.pretrained.survey import Surveyed

_NEIGHBOURS = 5  # the last shows how alike different images are, so one may have so many versions
_NEAR = 0.25  # of the last neighbour's distance
_MOST_CHANGE = 5  # of 255, as a root mean square


def find_image_copies(photos: Sequence[Surveyed]) -> Array:
    """Number the photos so that the versions of one image share a number."""
    from sklearn.neighbors import NearestNeighbors  # a run with no images need not import it

    keys = [each.key for each in photos]
    _, firsts, files = np.unique(keys, return_index=True, return_inverse=True)
    if len(firsts) <= _NEIGHBOURS:
        return np.asarray(files)
    sketches = np.array([np.frombuffer(photos[n].sketch, np.uint8) for n in firsts], float)
    distances, others = NearestNeighbors(n_neighbors=_NEIGHBOURS).fit(sketches).kneighbors()
    limits = np.minimum(_NEAR * distances[:, -1:], _MOST_CHANGE * np.sqrt(sketches.shape[1]))
    rows, places = np.nonzero(distances < limits)
    links = sparse.csr_array((np.ones(len(rows)), (rows, others[rows, places])), (len(firsts),) * 2)
    return np.asarray(connected_components(links, directed=False)[1][files])
