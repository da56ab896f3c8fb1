"""Open a photo in grey, and crop it by its eyes."""

import bz2
import io
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import map_coordinates

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError

AnyPath = Path | zipfile.Path
_EYE_SPAN = 0.44  # of the crop's width
_EYE_HEIGHT = 0.35  # of its height, from the top


def open_grey(path: AnyPath) -> Array:
    """Pixels between 0 and 1."""
    try:
        content = path.read_bytes()
        with Image.open(
            io.BytesIO(bz2.decompress(content) if path.suffix == ".bz2" else content)
        ) as image:
            if image.mode.startswith("I"):  # 16 bits, which convert("L") would clip
                pixels: Array = np.asarray(image) / 65535
            else:
                pixels = np.asarray(image.convert("L")) / 255
            return pixels
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the image {path}: {error}") from None


def align(path: AnyPath, eyes: Array, shape: tuple[int, int]) -> Array:
    """Rotate, scale and crop so that the eyes, given as two (x, y), lie level at fixed places.

    Each pixel averages the area that it covers. Beyond the photo, its border is repeated.
    """
    image, (height, width) = open_grey(path), shape
    left, right = (complex(x, y) for x, y in sorted(eyes.tolist()))
    inside = (eyes >= 0).all() and (eyes <= image.shape[::-1]).all()
    if left == right or not inside:
        raise InputError(f"The eye positions {eyes.tolist()} do not fit the image {path}.")
    pixel = (right - left) / (_EYE_SPAN * width)  # one crop pixel, as a vector in the photo
    fine = int(np.ceil(abs(pixel)))
    across = (np.arange(width * fine) + 0.5) / fine - width / 2
    down = (np.arange(height * fine) + 0.5) / fine - height * _EYE_HEIGHT
    points = (left + right) / 2 + pixel * (across + 1j * down[:, None])
    samples = map_coordinates(image, [points.imag, points.real], order=1, mode="nearest")
    return np.asarray(samples.reshape(height, fine, width, fine).mean(axis=(1, 3)))
