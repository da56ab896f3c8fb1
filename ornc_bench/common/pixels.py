"""Hold images as pixels in a table's cells, for a method that learns from the images themselves.

A cell has the bytes of a square RGB image, line by line, and is empty if the row has no image.
`pretrained/frames.py` fills such a column in place of embeddings, and `features/encoding.py` hands
the method an array for each cell.
"""

from collections.abc import Collection

import numpy as np
from PIL import Image

from ornc_bench.common.arrays import Array

_THUMBNAIL = 8  # pixels along a side
_N_NUMBERS = 3 * _THUMBNAIL**2
# An order of a thumbnail's numbers in which the first few lie all over the image.
_SCATTERED = np.arange(_N_NUMBERS) * 71 % _N_NUMBERS


def as_cell(image: Image.Image, side: int) -> bytes:
    """Scale a whole RGB image to a square with this `side`, and return its bytes."""
    return image.resize((side, side), Image.Resampling.BICUBIC).tobytes()


def as_array(cell: bytes, side: int) -> Array | None:
    """Return a cell's image as a read-only array of shape (side, side, 3), or None for no image."""
    return np.frombuffer(cell, np.uint8).reshape(side, side, 3) if cell else None


def thumbnail_vectors(cells: Collection[bytes], side: int) -> Array:
    """Return a row of numbers for each cell, which stands in for an embedding. A gap has NaN.

    It is a tiny thumbnail with a mean of 0 and a deviation of about 1. So it holds the image's
    pattern, and a blank image is not just a dark one of the usual kind.
    """
    vectors = np.full((len(cells), _N_NUMBERS), np.nan)
    for row, cell in enumerate(cells):
        if cell:
            image = Image.frombytes("RGB", (side, side), cell)
            small = image.resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX)
            vectors[row] = np.asarray(small).ravel()[_SCATTERED]
    centred = vectors - vectors.mean(axis=1, keepdims=True)
    return np.asarray(centred / (1 + centred.std(axis=1, keepdims=True)))
