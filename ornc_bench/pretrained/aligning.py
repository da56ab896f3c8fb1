"""Lay one small grey image over another, and measure whether their fine detail agrees.

Two photos of one kind, such as retinas, share their outline and their shading. Only a copy also
shares its detail. So each image is filtered to its detail, with every region at the same contrast,
and the two are correlated once they are aligned.

A *view* is six numbers, the matrix and the shift that take a point of one image to the other.
Points run from -1 to 1 across an image.
"""

import numpy as np
from scipy.ndimage import gaussian_filter

from ornc_bench.common.arrays import Array

SIDE = 32  # pixels of a sketch
_FINE, _COARSE, _REGION = 0.7, 1.6, 2.5  # pixels: the band that is detail, and where it is scaled
_FAINTEST = 0.7  # of 255. Weaker detail is mostly rounding, and is not scaled up
_MARGIN = 3  # pixels at the edge, which a filter sees differently after a crop
_STEPS = 3
_LEAST_OVERLAP = 0.5


def _blurred(images: Array, pixels: float) -> Array:
    return np.asarray(gaussian_filter(images, (0, pixels, pixels), mode="nearest"))


def detail_of(images: Array, coarseness: float = 1) -> Array:
    """Keep a band of each image's frequencies, at a contrast of about 1 wherever it has any."""
    images = images.astype(np.float32)
    band = _blurred(images, coarseness * _FINE) - _blurred(images, coarseness * _COARSE)
    return np.asarray(band / np.sqrt(_blurred(band**2, coarseness * _REGION) + _FAINTEST**2))


def grid_of(n_across: int, reach: float) -> Array:
    """Return the points of a square grid as columns of x, y and 1."""
    y, x = np.meshgrid(*[np.linspace(-reach, reach, n_across)] * 2, indexing="ij")
    return np.array([x.ravel(), y.ravel(), np.ones(x.size)], np.float32)


_PIXELS = grid_of(SIDE, 1 - 1 / SIDE)


def sample(images: Array, points: Array) -> Array:
    """Interpolate each image at its points, whose shape is (images or 1, 2, points)."""
    pixels = ((points + 1) * SIDE / 2 - 0.5).clip(0, SIDE - 1.001)
    (x, y), (right, down) = (each.swapaxes(0, 1) for each in (pixels.astype(int), pixels % 1))
    flat, corner = images.ravel(), SIDE * (SIDE * np.arange(len(images))[:, None] + y) + x
    upper = flat[corner] + right * (flat[corner + 1] - flat[corner])
    lower = flat[corner + SIDE] + right * (flat[corner + SIDE + 1] - flat[corner + SIDE])
    return np.asarray(upper + down * (lower - upper))


def _warped(images: Array, views: Array) -> Array:
    """Show each image through its view."""
    return sample(images, views @ _PIXELS).reshape(-1, SIDE, SIDE)


def _overlap(views: Array, margin: float) -> Array:
    """Mark the pixels that lie within both images, by this many pixels."""
    reach = 1 - 2 * margin / SIDE
    return np.asarray(np.maximum(abs(views @ _PIXELS), abs(_PIXELS[:2])).max(axis=1) < reach)


def _improve(ours: Array, theirs: Array, views: Array) -> Array:
    """Move the views by one step of Lucas and Kanade's method, given the details as they lie."""
    slopes = np.gradient(ours + theirs, 4 / SIDE, axis=(2, 1))
    is_shared = _overlap(views, _MARGIN / 2)
    by_view = np.hstack([(s.reshape(len(s), -1) * is_shared)[:, None] * _PIXELS for s in slopes])
    curvatures = by_view @ by_view.swapaxes(1, 2) + np.eye(6, dtype=np.float32)
    steps = np.linalg.solve(curvatures, by_view @ (ours - theirs).reshape(len(ours), -1, 1))
    return np.asarray(views + views[:, :, :2] @ steps.reshape(-1, 2, 3))


def distances(firsts: Array, seconds: Array, views: Array) -> Array:
    """Align pairs of sketches, from rough views. Return 1 less their detail's correlation."""
    seconds = seconds.astype(np.float32)
    for coarseness in (2, 1):
        ours = detail_of(firsts, coarseness)
        for _ in range(_STEPS):
            views = _improve(ours, detail_of(_warped(seconds, views), coarseness), views)
    is_shared = _overlap(views, _MARGIN)
    details = ours, detail_of(_warped(seconds, views))
    ours, theirs = (is_shared * each.reshape(len(each), -1) for each in details)
    sizes = np.sqrt((ours**2).sum(axis=1) * (theirs**2).sum(axis=1))
    correlations = (ours * theirs).sum(axis=1) / sizes.clip(min=1e-9)
    overlaps = is_shared.sum(axis=1) >= _LEAST_OVERLAP * (SIDE - 2 * _MARGIN) ** 2
    return np.asarray(1 - overlaps * correlations)
