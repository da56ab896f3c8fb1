"""Map a deep grey scan, of 16 bits or of floats, to the 256 shades that an encoder takes.

A scanner may fill only 12 of its 16 bits, which would leave 16 shades. So one *window* of values is
chosen for a whole data set: its low end becomes black, and its high end white. Values count as
shares of their type's range, so 4095 of 16 bits is 1/16.

`photos.py` measures each scan with `robust_range`, `pretrained/embedding.py` chooses the window
with `window_for`, and `photos.py` applies it with `in_8_bits`.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PIL import ExifTags, Image

from ornc_bench.common.arrays import Array

Window = tuple[float, ...]  # low and high. Empty in a model of format 2, which has none
_SAMPLE_SIDE = 2048  # the most pixels across the sample from which a scan's range is measured
_FEWEST_LINES = 16  # in a smaller image, a single line is a part of the picture
_ODD_SCANS = 0.05  # the share of the scans that may reach beyond the window, at either end
_DARK = 0.25  # a model of format 2 brightens a scan whose brightest value is below this


def is_deep(image: Image.Image) -> bool:
    """Say whether an image is grey with more than 8 bits, as integers or floats."""
    return image.mode[0] in "IF"


def _shares(image: Image.Image) -> Array:
    """Return a deep scan's values: integers divided by 65535, floats as they are, and NaN as 0."""
    values = np.nan_to_num(np.asarray(image, np.float32))
    return np.asarray(values / (1 if image.mode == "F" else 65535))


def _is_negative(image: Image.Image) -> bool:
    """Say whether it is a TIFF in which zero means white. Pillow inverts only those of 8 bits."""
    return getattr(image, "tag_v2", {}).get(ExifTags.Base.PhotometricInterpretation) == 0


def _medians_of_three(values: Array) -> Array:
    """Return the median of every three neighbouring rows, or the rows if they are very few."""
    if len(values) < _FEWEST_LINES:
        return values
    above, middle, below = values[:-2], values[1:-1], values[2:]
    return np.asarray(below.clip(np.minimum(above, middle), np.maximum(above, middle)))


def robust_range(image: Image.Image) -> Window:
    """Return a scan's darkest and brightest value, but for the faults of its sensor.

    A dead or hot pixel, or a stuck line of them, is one pixel wide. So medians of three, down and
    then across, remove it. They keep any wider object, however small its share of the scan is.
    """
    size = min(image.width, _SAMPLE_SIDE), min(image.height, _SAMPLE_SIDE)
    values = _shares(image.resize(size, Image.Resampling.NEAREST))
    values = _medians_of_three(_medians_of_three(1 - values if _is_negative(image) else values).T)
    return float(values.min()), float(values.max())


def window_for(ranges: Sequence[Window]) -> Window:
    """Choose one window for scans with these ranges, which covers all but the most extreme scans.

    An empty range stands for a photo that is not deep, and the window is 0 to 1 if all are empty.
    Its ends are rounded outward to a quarter of the power of two that holds its width. So 12 bits
    give 0 to 1/16, and a few more scans seldom change it.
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
    """Return the window for one scan in a model of format 2, which stores none.

    A scan with values outside 0 to 1 is stretched between its own extremes. Any other keeps 0 to 1,
    but a dark scan of integers is partly brightened: if its brightest value is 1/16, the window
    ends at 0.35.
    """
    shares = _shares(image)
    low, high = float(shares.min()), float(shares.max())
    if low < 0 or high > 1:
        return low, high if high > low else low + 1
    return 0, (high / _DARK) ** 0.75 if 0 < high < _DARK and image.mode != "F" else 1


def in_8_bits(scan: Image.Image, window: Window) -> Callable[[Image.Image], Image.Image]:
    """Return a function that maps any part of this scan to 256 shades of grey.

    The window's low end becomes black and its high end white, and values beyond are clipped. An
    empty window selects the mapping that models of format 2 were fitted with.
    """
    is_negative, (low, high) = (
        bool(window) and _is_negative(scan),
        window or _window_of_format_2(scan),
    )

    def mapped(part: Image.Image) -> Image.Image:
        shares = 1 - _shares(part) if is_negative else _shares(part)
        shades = np.rint(255 * (shares - low) / (high - low))
        return Image.fromarray(shades.clip(0, 255).astype(np.uint8))

    return mapped
