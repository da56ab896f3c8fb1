"""Open a photo as a viewer shows it."""

import bz2
import io
import warnings
from typing import Protocol

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "GIF", "WEBP", "PPM", "JPEG2000")
_FULL_SCALES = (2**8 - 1, 2**12 - 1, 2**16 - 1)


class Photo(Protocol):
    """A file, on disk or in an archive."""

    @property
    def name(self) -> str: ...

    def read_bytes(self) -> bytes: ...


class Unreadable(ValueError):
    """The message says why, in a few words."""


def read_photo(photo: Photo) -> bytes:
    try:
        content = photo.read_bytes()
        return bz2.decompress(content) if photo.name.endswith(".bz2") else content
    except (FileNotFoundError, NotADirectoryError, KeyError):
        raise Unreadable("missing") from None
    except (OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or "damaged") from None


def _in_8_bits(image: Image.Image) -> Image.Image:
    """Scale deep grey, which `convert` would clip. Scanners often fill only 12 of its 16 bits."""
    pixels = np.nan_to_num(np.asarray(image, dtype=np.float32))
    low, high = min(pixels.min(), 0), pixels.max()
    scales = (1, *_FULL_SCALES) if image.mode == "F" else _FULL_SCALES
    white = next((each for each in scales if high <= each and not low), high)
    return Image.fromarray(np.rint((pixels - low) * (255 / (white - low))).astype(np.uint8))


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode[0] in "IF":
        image = _in_8_bits(image)
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image.convert("RGB")


def open_photo(content: bytes, least_side: int | None = None) -> Image.Image:
    """Decode it upright, in RGB and on white. A JPEG may come smaller, down to `least_side`."""
    try:
        # Pillow warns of odd metadata and of 100 megapixels, and cameras write both.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_FORMATS)
            if least_side:
                image.draft(None, (least_side, least_side))
            return _in_colour(ImageOps.exif_transpose(image) or image)
    except UnidentifiedImageError:
        raise Unreadable("no JPEG, PNG, TIFF, BMP, GIF or WebP" if content else "empty") from None
    except Image.DecompressionBombError:
        raise Unreadable("over 178 megapixels") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Unreadable("damaged") from None
