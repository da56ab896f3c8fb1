"""Find the copies of an image: resized, saved again, flipped, turned, cropped or brightened.

1. A coarse search tries every image under a few hundred views, and names its likeliest partners.
2. `aligning.py` measures how far each such pair is from agreeing in detail: its *distance*.
3. Images are joined if they are nearly equal, or far nearer to each other than to all the rest.
   The second rule adapts to the set. Handwritten ones may be at 0.04 from each other, but then
   many more are at 0.05.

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
from ornc_bench.pretrained.survey import Surveyed

# Distances. A crop is at about 0.01, and the likest of 1600 different retinas are at 0.06.
_EQUAL, _NEAR = 0.02, 0.08
_ISOLATION = 2  # how many times farther the rest must be from a near group
_LARGEST_SHARE, _LARGEST_ANYWAY = (
    0.2,
    12,
)  # a larger group is one kind of image, as of a fixed camera
_PARTNERS, _ROUNDS, _DIMENSIONS, _BLOCK = 3, 8, 40, 128
_WINDOW = grid_of(10, 0.7)
_MIRRORS = [np.diag(signs) for signs in product((1, -1), repeat=2)]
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
    """Compares each image's middle with the others under every view, in a few numbers.

    Those are whitened, so that what all images share, such as a retina's rim, counts little.
    """

    def __init__(self, sketches: Array) -> None:
        self._details = detail_of(sketches, coarseness=2)
        middles = sample(self._details, _WINDOW[None, :2])
        variances, axes = np.linalg.eigh(np.cov(middles.T))
        scaled = axes / np.sqrt(variances.clip(min=0) + 0.1 * variances.mean() + 1e-9)
        self._mean, self._axes = middles.mean(axis=0), scaled[:, -_DIMENSIONS:].astype(np.float32)
        self._middles = self._describe(middles)

    def _describe(self, windows: Array) -> Array:
        numbers = (windows - self._mean) @ self._axes
        return np.asarray(numbers / np.linalg.norm(numbers, axis=-1, keepdims=True).clip(min=1e-9))

    def _under_every_view(self, images: Array) -> Array:
        """Describe these images, in the shape (images, views, numbers)."""
        points = np.hstack(list(_VIEWS @ _WINDOW))[None]
        return self._describe(
            sample(self._details[images], points).reshape(len(images), len(_VIEWS), -1)
        )

    def partners(self, asking: Array, groups: Array) -> Array:
        """Return the likest few images for each that asks, from other groups. -1 fills up."""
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

    def likest_views(self, firsts: Array, seconds: Array) -> Array:
        """Return the view of each second image that is most like its first."""
        scores = self._under_every_view(seconds) @ self._middles[firsts][:, :, None]
        return np.asarray(_VIEWS[scores[:, :, 0].argmax(axis=1)])


def _blocks(count: int) -> Iterator[Array]:
    return (np.arange(start, min(start + _BLOCK, count)) for start in range(0, count, _BLOCK))


def _groups_within(limit: float, pairs: Sequence[Pair], n_images: int) -> Array:
    joined = DisjointSet(range(n_images))
    for _, first, second in (each for each in pairs if each[0] < limit):
        joined.merge(first, second)
    return np.array([joined[image] for image in range(n_images)])


def _measure_pairs(sketches: Array) -> list[Pair]:
    """Measure each image against its partners. A group that has grown looks beyond itself again."""
    search, pairs = _Search(sketches), list[Pair]()
    groups = asking = np.arange(len(sketches))
    for _ in range(_ROUNDS):
        partners = search.partners(asking, groups)
        rows, places = np.nonzero(partners >= 0)
        for block in _blocks(len(rows)):
            firsts, seconds = asking[rows[block]], partners[rows[block], places[block]]
            views = search.likest_views(firsts, seconds)
            found = distances(sketches[firsts], sketches[seconds], views)
            pairs += zip(found.tolist(), firsts.tolist(), seconds.tolist(), strict=True)
        before, groups = np.bincount(groups)[groups], _groups_within(_NEAR, pairs, len(sketches))
        if not len(asking := np.flatnonzero(np.bincount(groups)[groups] > before)):
            break
    return pairs


def _join(pairs: Sequence[Pair], n_images: int) -> Array:
    """Apply the two rules, going through the pairs from the nearest on, as single linkage does."""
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
            width = widths.get(clusters[image], np.inf)  # of its farthest pair
            is_isolated = width < _NEAR and distance > _ISOLATION * max(width, _EQUAL / 10)
            if is_isolated and clusters.subset_size(image) <= largest:
                groups[np.isin(groups, groups[list(clusters.subset(image))])] = groups[image]
        clusters.merge(first, second)
        widths[clusters[first]] = distance
    return numbered(groups)


def find_image_copies(photos: Sequence[Surveyed], cache_dir: Path) -> Array:
    """Number the photos so that the versions of one image share a number."""
    keys, firsts, files = np.unique([each.key for each in photos], True, True)
    if len(keys) < 2:
        return np.asarray(files)
    cache, key = ContentCache(cache_dir, "copies"), digest(*keys.tolist())
    if (found := cache.get([key]).get(key)) is None:
        sketches = np.array([np.frombuffer(photos[n].look.sketch, np.uint8) for n in firsts])
        groups = _join(_measure_pairs(sketches.reshape(-1, SIDE, SIDE)), len(keys))
        cache.put({key: (found := groups.astype("<i8").tobytes())})
    return np.asarray(np.frombuffer(found, "<i8")[files])
