"""Lay one small grey image over another, and measure whether their fine detail agrees.

`copies.py` calls this on the pairs that may be copies. Two photos of one kind, such as retinas,
share their outline and their shading. Only a copy also shares its detail. So each image is filtered
to its detail, with every region at the same contrast, and the two are correlated once aligned.

A *sketch* is a photo shrunk to `SIDE` by `SIDE` grey pixels. A *view* is an affine map, held as a 2
by 3 matrix, that takes a point (x, y, 1) of the first image to the matching point of the second.
Points run from -1 to 1 across an image.
"""

import numpy as np
from scipy.ndimage import gaussian_filter

from ornc_bench.common.arrays import Array

SIDE = 32  # pixels across a sketch
# The standard deviations of three Gaussian blurs, in pixels.
_FINE = 0.7  # detail is what survives this blur
_COARSE = 1.6  # and does not survive this one
_REGION = 2.5  # the neighbourhood over which the detail's contrast is measured
_FAINTEST = 0.7  # grey levels of 255. Weaker detail is mostly rounding, and is not scaled up
_MARGIN = 3  # pixels at the edge, which a filter sees differently after a crop
_STEPS = 3  # of refining a view, at each of two levels of coarseness
_LEAST_OVERLAP = 0.5  # the share of a sketch, less its margin, that an aligned pair must share


def _blurred(images: Array, pixels: float) -> Array:
    """Blur each image of a stack by a Gaussian whose standard deviation is `pixels`."""
    return np.asarray(gaussian_filter(images, (0, pixels, pixels), mode="nearest"))


def detail_of(images: Array, coarseness: float = 1) -> Array:
    """Return each image's fine detail, at a contrast of about 1 wherever it has any.

    The detail is the difference of two Gaussian blurs, divided by its local root mean square.
    `coarseness` multiplies the width of every blur.
    """
    images = images.astype(np.float32)
    band = _blurred(images, coarseness * _FINE) - _blurred(images, coarseness * _COARSE)
    return np.asarray(band / np.sqrt(_blurred(band**2, coarseness * _REGION) + _FAINTEST**2))


def grid_of(n_across: int, reach: float) -> Array:
    """Return the points of a square grid from -`reach` to `reach`, each as a column (x, y, 1)."""
    y, x = np.meshgrid(*[np.linspace(-reach, reach, n_across)] * 2, indexing="ij")
    return np.array([x.ravel(), y.ravel(), np.ones(x.size)], np.float32)


_PIXELS = grid_of(SIDE, 1 - 1 / SIDE)  # the centres of a sketch's pixels


def sample(images: Array, points: Array) -> Array:
    """Return each sketch's values at its points by bilinear interpolation, as (images, points).

    `points` holds x and y in the shape (images, 2, points), or (1, 2, points) if all images share
    them. A point outside an image gets the value at its edge.
    """
    pixels = ((points + 1) * SIDE / 2 - 0.5).clip(0, SIDE - 1.001)
    (x, y), (right, down) = (each.swapaxes(0, 1) for each in (pixels.astype(int), pixels % 1))
    flat, corner = images.ravel(), SIDE * (SIDE * np.arange(len(images))[:, None] + y) + x
    upper = flat[corner] + right * (flat[corner + 1] - flat[corner])
    lower = flat[corner + SIDE] + right * (flat[corner + SIDE + 1] - flat[corner + SIDE])
    return np.asarray(upper + down * (lower - upper))


def _warped(images: Array, views: Array) -> Array:
    """Resample each sketch through its view, so that it lines up with the first of its pair."""
    return sample(images, views @ _PIXELS).reshape(-1, SIDE, SIDE)


def _overlap(views: Array, margin: float) -> Array:
    """Mark, for each view, the pixels that lie at least `margin` pixels inside both images."""
    reach = 1 - 2 * margin / SIDE
    return np.asarray(np.maximum(abs(views @ _PIXELS), abs(_PIXELS[:2])).max(axis=1) < reach)


def _refine_views(ours: Array, theirs: Array, views: Array) -> Array:
    """Return the views after one step of Lucas and Kanade's method, which aligns the pairs better.

    `ours` is the detail of the first images, and `theirs` is that of the second images as warped by
    the current views. The step is a damped least-squares fit of a view's six numbers to their
    difference.
    """
    slopes = np.gradient(ours + theirs, 4 / SIDE, axis=(2, 1))
    is_shared = _overlap(views, _MARGIN / 2)
    by_view = np.hstack([(s.reshape(len(s), -1) * is_shared)[:, None] * _PIXELS for s in slopes])
    curvatures = by_view @ by_view.swapaxes(1, 2) + np.eye(6, dtype=np.float32)
    steps = np.linalg.solve(curvatures, by_view @ (ours - theirs).reshape(len(ours), -1, 1))
    return np.asarray(views + views[:, :, :2] @ steps.reshape(-1, 2, 3))


def distances(firsts: Array, seconds: Array, views: Array) -> Array:
    """Align pairs of sketches, and return 1 minus the correlation of each pair's detail.

    `views` holds a rough alignment of each pair, which is refined first on coarse and then on fine
    detail. The distance is near 0 for copies and near 1 for unrelated images. It is exactly 1 if
    the aligned images overlap too little.
    """
    seconds = seconds.astype(np.float32)
    for coarseness in (2, 1):
        ours = detail_of(firsts, coarseness)
        for _ in range(_STEPS):
            views = _refine_views(ours, detail_of(_warped(seconds, views), coarseness), views)
    is_shared = _overlap(views, _MARGIN)
    details = ours, detail_of(_warped(seconds, views))
    ours, theirs = (is_shared * each.reshape(len(each), -1) for each in details)
    sizes = np.sqrt((ours**2).sum(axis=1) * (theirs**2).sum(axis=1))
    correlations = (ours * theirs).sum(axis=1) / sizes.clip(min=1e-9)
    overlaps = is_shared.sum(axis=1) >= _LEAST_OVERLAP * (SIDE - 2 * _MARGIN) ** 2
    return np.asarray(1 - overlaps * correlations)
