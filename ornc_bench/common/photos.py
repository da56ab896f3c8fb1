"""Open a photo as a viewer shows it, in bounded memory. `shades.py` maps a deep scan to 8 bits."""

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
_MOST_KEPT, _STRIP = 32e6, 1e6  # pixels: of an image that may come smaller; converted at once
_DEEP_COLOUR = re.compile(r";16[BLN]|'RGB', 65535")  # in Pillow's plan for decoding a file
_FEWEST_SHADES = 32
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
    """A file, on disk or in an archive."""

    @property
    def name(self) -> str: ...

    def read_bytes(self) -> bytes: ...


class Unreadable(ValueError):
    """The message says why, in a few words."""


class Look(NamedTuple):
    """What a first look at a photo shows."""

    sketch: bytes  # a small square of grey pixels
    deep_range: Window  # of a deep grey scan's values, and otherwise empty
    loses_shades: bool  # it has 16 bits of colour, and the 8 that can be read are nearly unused


def read_photo(photo: Photo) -> bytes:
    try:
        content = photo.read_bytes()
        return bz2.decompress(content) if photo.name.endswith(".bz2") else content
    except (FileNotFoundError, NotADirectoryError, KeyError):
        raise Unreadable("missing") from None
    except (OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or "damaged") from None


@contextmanager
def _decoding(content: bytes, least_side: int | None) -> Iterator[Image.Image]:
    """Open a file, and turn whatever goes wrong with it in the block into `Unreadable`."""
    try:
        # Pillow warns of odd metadata and of 100 megapixels, and cameras write both.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_FORMATS)
            if least_side:
                image.draft(None, (least_side, least_side))
            yield image
    except UnidentifiedImageError:
        raise Unreadable("to be converted to JPEG or PNG" if content else "empty") from None
    except Image.DecompressionBombError:
        raise Unreadable("over 178 megapixels") from None
    except MemoryError:
        raise
    except Exception:  # each decoder has its own
        raise Unreadable("damaged") from None


def _on_white(image: Image.Image) -> Image.Image:
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image.convert("RGB")


def _as_viewed(image: Image.Image, window: Window | None, *, may_shrink: bool) -> Image.Image:
    """Convert it to upright RGB. That goes strip by strip, since each step makes a copy."""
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
    """Decode it upright, in RGB and on white. With `least_side`, a large one may come smaller.

    A deep scan's values are mapped by the `window`, or else by one that suits this scan alone.
    """
    with _decoding(content, least_side) as image:
        return _as_viewed(image, window, may_shrink=bool(least_side))


def look_at(content: bytes, side: int) -> Look:
    """Decode a photo, which shows any damage, and sketch it at this size."""
    with _decoding(content, 4 * side) as image:
        has_deep_colour = not is_deep(image) and bool(_DEEP_COLOUR.search(str(image.tile)))  # type: ignore[attr-defined]
        viewed = _as_viewed(image, None, may_shrink=True)
        sketch = viewed.convert("L").resize((side, side), Image.Resampling.BICUBIC)
        loses_shades = (
            has_deep_colour and max(viewed.resize((side, side)).tobytes()) < _FEWEST_SHADES
        )
        return Look(
            sketch.tobytes(), robust_range(image) if is_deep(image) else (), bool(loses_shades)
        )
