"""Open a photo as a viewer shows it."""

import bz2
import io
import warnings
from typing import Protocol

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "GIF", "WEBP", "PPM", "JPEG2000")
_DARK = 0.25  # of 16 bits. A scanner that fills only 12 of them would be left with 16 shades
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


def read_photo(photo: Photo) -> bytes:
    try:
        content = photo.read_bytes()
        return bz2.decompress(content) if photo.name.endswith(".bz2") else content
    except (FileNotFoundError, NotADirectoryError, KeyError):
        raise Unreadable("missing") from None
    except (OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or "damaged") from None


def _in_8_bits(image: Image.Image) -> Image.Image:
    """Scale deep grey, which `convert` would clip. Values with no known white are stretched."""
    shares = np.nan_to_num(np.asarray(image, np.float32)) / (1 if image.mode == "F" else 65535)
    low, high = shares.min(), shares.max()
    if low < 0 or high > 1:
        shares = (shares - low) / (high - low or 1)
    elif 0 < high < _DARK and image.mode != "F":
        shares *= (_DARK / high) ** 0.75  # less than in full, so a brighter scan stays brighter
    return Image.fromarray(np.rint(255 * shares).astype(np.uint8))


def _upright(image: Image.Image) -> Image.Image:
    """Unlike `ImageOps.exif_transpose`, this writes no EXIF, and so survives a mistyped tag."""
    image.load()  # which turns a TIFF
    turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return image if turn is None else image.transpose(turn)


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
            return _in_colour(_upright(image))
    except UnidentifiedImageError:
        raise Unreadable("to be converted to JPEG or PNG" if content else "empty") from None
    except Image.DecompressionBombError:
        raise Unreadable("over 178 megapixels") from None
    except MemoryError:
        raise
    except Exception:  # each decoder has its own
        raise Unreadable("damaged") from None
