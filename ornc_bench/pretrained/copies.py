"""Find the copies of an image: resized, saved again, flipped, turned, cropped or brightened.

`data/embedded.py` calls this, so that no split trains on one copy and tests on another. It works on
the sketches from `survey.py`. `aligning.py` defines a *sketch* and a *view*.

1. A coarse search tries every image under a few hundred views, and names its likeliest partners.
2. `aligning.py` measures how far each such pair is from agreeing in detail: its *distance*.
3. Images are joined if they are nearly equal, or far nearer to each other than to all the rest. The
   second rule adapts to the set. Two different handwritten images may be at 0.04 from each other,
   but then many more are at 0.05, so they stay apart.

No encoder takes part, so all encoders are compared on the same splits.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from ornc_bench.common.arrays import Array, digest
from ornc_bench.common.groups import numbered
from ornc_bench.pretrained.aligning import SIDE, detail_of, distances, grid_of, sample
from ornc_bench.pretrained.cache import ContentCache
from ornc_bench.pretrained.survey import SurveyedPhoto

# A crop is at a distance of about 0.01, and the most alike of 1600 different retinas are at 0.06.
_EQUAL = 0.02  # images nearer than this are copies
_NEAR = 0.08  # images nearer than this are copies if they are also isolated from the rest
_ISOLATION = 2  # how many times farther the rest must be from a near group
# A group that passes both limits is no set of copies, but one kind of image, as of a fixed camera.
_LARGEST_SHARE = 0.2  # of all the images
_LARGEST_ANYWAY = 12  # images, which a group may have however small the set is
_PARTNERS = 3  # the candidates that an image is aligned with in each round
_ROUNDS = 8  # the most rounds of searching
_DIMENSIONS = 40  # the principal components in an image's descriptor
_BLOCK = 128  # the images or pairs that are handled at once
_WINDOW = grid_of(10, 0.7)  # the 100 points at which the middle of an image is sampled
_MIRRORS = [np.diag(signs) for signs in product((1, -1), repeat=2)]
# The 216 views that the search tries: 8 flips and quarter turns, by 3 scales, by 9 shifts.
_VIEWS = np.array(
    [
        np.column_stack([scale * turn, shift])
        for turn in (*_MIRRORS, *(each[::-1] for each in _MIRRORS))
        for scale, step in ((1, 0.1), (0.87, 0.1), (0.78, 0.15))
        for shift in product((0, -step, step), repeat=2)
    ],
    np.float32,
)
Pair = tuple[float, int, int]  # a distance, and the two images


class _Search:
    """A coarse search for the images that may be copies of each other.

    An image's *descriptor* is a vector of length 1, made from the coarse detail in its middle. One
    image's descriptor is compared, by the dot product, with those of the others under every view.
    The descriptors are whitened, so that what all images share, such as a retina's rim, counts
    little.
    """

    def __init__(self, sketches: Array) -> None:
        self._details = detail_of(sketches, coarseness=2)
        middles = sample(self._details, _WINDOW[None, :2])
        variances, axes = np.linalg.eigh(np.cov(middles.T))
        scaled = axes / np.sqrt(variances.clip(min=0) + 0.1 * variances.mean() + 1e-9)
        self._mean, self._axes = middles.mean(axis=0), scaled[:, -_DIMENSIONS:].astype(np.float32)
        self._middles = self._describe(middles)

    def _describe(self, windows: Array) -> Array:
        """Turn the samples at `_WINDOW`, along the last axis, into descriptors."""
        numbers = (windows - self._mean) @ self._axes
        return np.asarray(numbers / np.linalg.norm(numbers, axis=-1, keepdims=True).clip(min=1e-9))

    def _under_every_view(self, images: Array) -> Array:
        """Return the descriptors of these numbered images, as (images, views, dimensions)."""
        points = np.hstack(list(_VIEWS @ _WINDOW))[None]
        return self._describe(
            sample(self._details[images], points).reshape(len(images), len(_VIEWS), -1)
        )

    def partners(self, asking: Array, groups: Array) -> Array:
        """Return the numbers of the `_PARTNERS` most similar images for each image in `asking`.

        `groups` has an entry for every image, and partners come only from other groups. Each row
        has the best first, and ends in -1 if there are too few.
        """
        scores = np.full((len(asking), _PARTNERS), -np.inf, np.float32)
        best = np.full(scores.shape, -1)
        for others in _blocks(len(groups)):
            viewed = self._under_every_view(others).swapaxes(0, 1).reshape(-1, _DIMENSIONS)
            for rows in _blocks(len(asking)):
                by_view = (self._middles[asking[rows]] @ viewed.T).reshape(
                    len(rows), -1, len(others)
                )
                new = np.where(
                    groups[asking[rows], None] == groups[others], -np.inf, by_view.max(1)
                )
                both = np.hstack([scores[rows], new])
                names = np.hstack([best[rows], np.tile(others, (len(rows), 1))])
                kept = np.argsort(-both, axis=1, kind="stable")[:, :_PARTNERS]
                scores[rows], best[rows] = (np.take_along_axis(a, kept, 1) for a in (both, names))
        return best

    def best_views(self, firsts: Array, seconds: Array) -> Array:
        """Return, for each pair, the view under which the second image is most like the first."""
        scores = self._under_every_view(seconds) @ self._middles[firsts][:, :, None]
        return np.asarray(_VIEWS[scores[:, :, 0].argmax(axis=1)])


def _blocks(count: int) -> Iterator[Array]:
    """Yield the numbers from 0 to `count` - 1 in arrays of at most `_BLOCK`."""
    return (np.arange(start, min(start + _BLOCK, count)) for start in range(0, count, _BLOCK))


def _groups_within(limit: float, pairs: Sequence[Pair], n_images: int) -> Array:
    """Label the images so that those linked by a chain of pairs nearer than `limit` share a label.

    A group's label is the number of one of its images.
    """
    joined = DisjointSet(range(n_images))
    for _, first, second in (each for each in pairs if each[0] < limit):
        joined.merge(first, second)
    return np.array([joined[image] for image in range(n_images)])


def _measure_pairs(sketches: Array) -> list[Pair]:
    """Find each sketch's likeliest partners, and return all those pairs with their distances.

    An image with many copies finds only copies at first. So after each round near images are
    grouped, and the members of a group that has grown search again outside it. That finds the
    remaining copies, and how far away the other images are.
    """
    search, pairs = _Search(sketches), list[Pair]()
    groups = asking = np.arange(len(sketches))
    for _ in range(_ROUNDS):
        partners = search.partners(asking, groups)
        rows, places = np.nonzero(partners >= 0)
        for block in _blocks(len(rows)):
            firsts, seconds = asking[rows[block]], partners[rows[block], places[block]]
            views = search.best_views(firsts, seconds)
            found = distances(sketches[firsts], sketches[seconds], views)
            pairs += zip(found.tolist(), firsts.tolist(), seconds.tolist(), strict=True)
        before, groups = np.bincount(groups)[groups], _groups_within(_NEAR, pairs, len(sketches))
        if not len(asking := np.flatnonzero(np.bincount(groups)[groups] > before)):
            break
    return pairs


def _group_copies(pairs: Sequence[Pair], n_images: int) -> Array:
    """Number the images from 0 so that copies share a number, given the measured pairs.

    First, images nearer than `_EQUAL` are joined. Where that makes a group too large, a stricter
    limit applies. Second, the pairs are merged into clusters from the nearest on, as in single
    linkage. A cluster that is not too large is a set of copies if its longest link is below
    `_NEAR`, and its next link is over `_ISOLATION` times as long. So two images at 0.04 are copies
    if the next image is at 0.3 from them, and not if it is at 0.05.
    """
    largest = max(_LARGEST_ANYWAY, _LARGEST_SHARE * n_images)
    groups = n_images + np.arange(n_images)
    for limit in (_EQUAL / 64, _EQUAL / 8, _EQUAL):  # the widest that leaves a group small enough
        wider = _groups_within(limit, pairs, n_images)
        groups = np.where(np.bincount(wider)[wider] <= largest, wider, groups)
    clusters, widths = DisjointSet(range(n_images)), dict[int, float]()
    for distance, first, second in sorted(pairs):
        if clusters.connected(first, second):
            continue
        for image in (first, second):
            width = widths.get(clusters[image], np.inf)  # its cluster's longest link
            is_isolated = width < _NEAR and distance > _ISOLATION * max(width, _EQUAL / 10)
            if is_isolated and clusters.subset_size(image) <= largest:
                groups[np.isin(groups, groups[list(clusters.subset(image))])] = groups[image]
        clusters.merge(first, second)
        widths[clusters[first]] = distance
    return numbered(groups)


def find_image_copies(photos: Sequence[SurveyedPhoto], cache_dir: Path) -> Array:
    """Return a number for each photo, which the copies of one image share.

    Files with equal bytes always share one. The result is cached for this exact set of files.
    """
    keys, firsts, files = np.unique([each.key for each in photos], True, True)
    if len(keys) < 2:
        return np.asarray(files)
    cache, key = ContentCache(cache_dir, "copies"), digest(*keys.tolist())
    if (found := cache.get([key]).get(key)) is None:
        sketches = np.array([np.frombuffer(photos[n].look.sketch, np.uint8) for n in firsts])
        groups = _group_copies(_measure_pairs(sketches.reshape(-1, SIDE, SIDE)), len(keys))
        cache.put({key: (found := groups.astype("<i8").tobytes())})
    return np.asarray(np.frombuffer(found, "<i8")[files])
