"""Open a photo as a viewer shows it, in bounded memory: upright, in RGB and on white.

`pretrained/` and `data/images.py` read a file's bytes with `read_photo`, and decode them with
`open_photo` or `summarise_photo`. Any fault of the file is raised as `Unreadable`. A *deep scan* is
a grey image of more than 8 bits, and `shades.py` maps it to 8.
"""

import bz2
import io
import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from PIL import ExifTags, Image, UnidentifiedImageError

from ornc_bench.common.shades import Window, in_8_bits, is_deep, robust_range, window_for

_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "GIF", "WEBP", "PPM", "JPEG2000")
_MOST_KEPT = 32e6  # pixels. A larger image is shrunk, if the caller allows it
_LONGEST_SIDE = 65535  # pixels, as in JPEG. Each line costs memory, however short it is
_STRIP = 1e6  # the pixels that are converted at once, times the factor of any shrinking
# The sign of 16-bit colour in `image.tile`, which is Pillow's plan for decoding a file.
_DEEP_COLOUR = re.compile(r";16[BLN]|'RGB', 65535")
_FEWEST_SHADES = 32  # of 256. A 16-bit colour photo whose values all stay below this is too dark
# How to set an image upright, for each value of its EXIF orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Photo(Protocol):
    """An image file, on disk or in an archive. A `Path` and a `zipfile.Path` both qualify."""

    @property
    def name(self) -> str: ...

    def read_bytes(self) -> bytes: ...


class Unreadable(ValueError):
    """A photo cannot be used. The message says why in a few words, such as "missing"."""


class PhotoSummary(NamedTuple):
    """What is learned from decoding a photo once, before it is embedded."""

    sketch: bytes  # the photo shrunk to a small square, with one byte of grey for each pixel
    deep_range: Window  # a deep scan's darkest and brightest value, and empty for other photos
    loses_shades: bool  # it has 16 bits of colour, and the 8 that can be read are nearly unused


def read_photo(photo: Photo) -> bytes:
    """Return a photo's bytes, decompressed if its name ends in .bz2, or raise `Unreadable`."""
    try:
        content = photo.read_bytes()
        return bz2.decompress(content) if photo.name.endswith(".bz2") else content
    except (FileNotFoundError, NotADirectoryError, KeyError):
        raise Unreadable("missing") from None
    except (OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or "damaged") from None


@contextmanager
def _decoding(content: bytes, least_side: int | None) -> Iterator[Image.Image]:
    """Open an image from its bytes, and turn whatever goes wrong in the block into `Unreadable`.

    With `least_side`, a JPEG may be decoded at a smaller size, whose sides are at least that long.
    A `MemoryError` passes through.
    """
    try:
        # Pillow warns of odd metadata and of 100 megapixels, and cameras write both.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_FORMATS)
            if max(image.size) > _LONGEST_SIDE:
                raise Unreadable(f"over {_LONGEST_SIDE} pixels long")
            if least_side:
                image.draft(None, (least_side, least_side))
            yield image
    except UnidentifiedImageError:
        raise Unreadable("to be converted to JPEG or PNG" if content else "empty") from None
    except Image.DecompressionBombError:
        raise Unreadable("over 178 megapixels") from None
    except (MemoryError, Unreadable):
        raise
    except Exception:  # each decoder has its own
        raise Unreadable("damaged") from None


def _on_white(image: Image.Image) -> Image.Image:
    """Return the image in RGB, with white behind whatever is transparent."""
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image.convert("RGB")


def _as_viewed(image: Image.Image, window: Window | None, *, may_shrink: bool) -> Image.Image:
    """Return the image upright, in RGB and on white.

    A deep scan is mapped to 8 bits by `window`, or by its own range if that is None. If
    `may_shrink`, an image of over `_MOST_KEPT` pixels is reduced by a whole factor. The work goes
    strip by strip, since each step makes a copy.
    """
    image.load()  # which turns a TIFF
    (width, height), to_grey = image.size, None
    if is_deep(image):
        to_grey = in_8_bits(image, window_for([robust_range(image)]) if window is None else window)
    factor = math.ceil(math.sqrt(width * height / _MOST_KEPT)) if may_shrink else 1
    viewed = Image.new("RGB", (math.ceil(width / factor), math.ceil(height / factor)))
    n_lines = factor * math.ceil(_STRIP / width)
    for top in range(0, height, n_lines):
        strip = image.crop((0, top, width, min(top + n_lines, height)))
        viewed.paste(
            _on_white(to_grey(strip) if to_grey else strip).reduce(factor), (0, top // factor)
        )
    # Unlike `ImageOps.exif_transpose`, this writes no EXIF, and so survives a mistyped tag.
    turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return viewed if turn is None else viewed.transpose(turn)


def open_photo(
    content: bytes, least_side: int | None = None, window: Window | None = None
) -> Image.Image:
    """Decode a file's bytes to an upright RGB image on white, or raise `Unreadable`.

    `least_side` is the size in pixels that the caller needs, and lets a larger photo come smaller.
    A deep scan's values are mapped by the `window`, or else by one that suits this scan alone.
    """
    with _decoding(content, least_side) as image:
        return _as_viewed(image, window, may_shrink=bool(least_side))


def summarise_photo(content: bytes, side: int) -> PhotoSummary:
    """Decode a photo, and return its `PhotoSummary`, with a sketch of `side` by `side` pixels.

    Raises `Unreadable` if the file is damaged.
    """
    with _decoding(content, 4 * side) as image:
        has_deep_colour = not is_deep(image) and bool(_DEEP_COLOUR.search(str(image.tile)))  # type: ignore[attr-defined]
        viewed = _as_viewed(image, None, may_shrink=True)
        sketch = viewed.convert("L").resize((side, side), Image.Resampling.BICUBIC)
        loses_shades = (
            has_deep_colour and max(viewed.resize((side, side)).tobytes()) < _FEWEST_SHADES
        )
        return PhotoSummary(
            sketch.tobytes(), robust_range(image) if is_deep(image) else (), bool(loses_shades)
        )
