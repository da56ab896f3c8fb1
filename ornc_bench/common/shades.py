"""Map a deep grey scan, of 16 bits or of floats, to the 256 shades that an encoder takes.

A scanner may fill only 12 of its 16 bits, which would leave 16 shades. So one *window* of values
is chosen for a whole data set: its low end becomes black, and its high end white. Values count as
shares of their type's range, so 4095 of 16 bits is 1/16.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PIL import ExifTags, Image

from ornc_bench.common.arrays import Array

Window = tuple[float, ...]  # low and high. Empty in a model of format 2, which has none
_SAMPLE_SIDE = 1024
_ODD_PIXELS, _ODD_SCANS = 0.001, 0.05  # the shares that may lie beyond the window, at either end
_DARK = 0.25


def is_deep(image: Image.Image) -> bool:
    """Say whether it is grey with more than 8 bits."""
    return image.mode[0] in "IF"


def _shares(image: Image.Image) -> Array:
    values = np.nan_to_num(np.asarray(image, np.float32))
    return np.asarray(values / (1 if image.mode == "F" else 65535))


def _is_negative(image: Image.Image) -> bool:
    """Say whether a TIFF has white at zero. Pillow turns only those of 8 bits round."""
    return getattr(image, "tag_v2", {}).get(ExifTags.Base.PhotometricInterpretation) == 0


def robust_range(image: Image.Image) -> Window:
    """Return a scan's darkest and brightest value, but for a few dead or hot pixels."""
    size = min(image.width, _SAMPLE_SIDE), min(image.height, _SAMPLE_SIDE)
    values = _shares(image.resize(size, Image.Resampling.NEAREST)).ravel()
    n_odd = math.ceil(_ODD_PIXELS * len(values)) if len(values) > 16 else 0
    values = np.sort(1 - values if _is_negative(image) else values)
    return float(values[n_odd]), float(values[-1 - n_odd])


def window_for(ranges: Sequence[Window]) -> Window:
    """Choose the window for scans with these ranges. It is 0 to 1 if none is deep.

    Its ends are rounded outward to a quarter of a power of two. So 12 bits give 0 to 1/16, and a
    few more scans seldom change it.
    """
    if not (deep := [each for each in ranges if each]):
        return 0.0, 1.0
    lows, highs = np.transpose(deep)
    low = np.quantile(lows, _ODD_SCANS, method="lower")
    high = np.quantile(highs, 1 - _ODD_SCANS, method="higher")
    step = 2.0 ** math.ceil(math.log2(high - low or abs(high) or 1)) / 4
    first = math.floor(low / step)
    return step * first, step * max(math.ceil(high / step), first + 1)


def _window_of_format_2(image: Image.Image) -> Window:
    """Stretch a scan by its own extremes, and brighten a dark one less than in full."""
    shares = _shares(image)
    low, high = float(shares.min()), float(shares.max())
    if low < 0 or high > 1:
        return low, high if high > low else low + 1
    return 0, (high / _DARK) ** 0.75 if 0 < high < _DARK and image.mode != "F" else 1


def in_8_bits(scan: Image.Image, window: Window) -> Callable[[Image.Image], Image.Image]:
    """Return the function that maps any part of this scan to 256 shades."""
    is_negative, (low, high) = (
        bool(window) and _is_negative(scan),
        window or _window_of_format_2(scan),
    )

    def mapped(part: Image.Image) -> Image.Image:
        shares = 1 - _shares(part) if is_negative else _shares(part)
        shades = np.rint(255 * (shares - low) / (high - low))
        return Image.fromarray(shades.clip(0, 255).astype(np.uint8))

    return mapped
