"""A photo as cameras save it gives the clean photo's pixels."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from ornc_bench.common.photos import Unreadable, open_photo

COLOUR = np.random.default_rng(0).integers(0, 256, (6, 10, 3), dtype=np.uint8)
GREY = COLOUR[:, :, 0]


def saved(pixels, form="PNG", mode=None, **options):
    image = Image.fromarray(pixels)
    image.convert(mode or image.mode).save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def opened(content):
    return np.asarray(open_photo(content))


@pytest.mark.parametrize("form", ["PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [
        (2, COLOUR[:, ::-1]),
        (3, COLOUR[::-1, ::-1]),
        (4, COLOUR[::-1]),
        (5, COLOUR.swapaxes(0, 1)),
        (6, np.rot90(COLOUR)),
        (7, COLOUR[::-1, ::-1].swapaxes(0, 1)),
        (8, np.rot90(COLOUR, 3)),
    ],
)
def test_exif_turns_it_upright(form, orientation, stored):
    exif = Image.Exif()
    exif[0x0112] = orientation
    content = saved(np.ascontiguousarray(stored), form, exif=exif, lossless=True)
    np.testing.assert_array_equal(opened(content), COLOUR)


@pytest.mark.parametrize(
    ("pixels", "form"),
    [
        (GREY, "PNG"),
        (GREY.astype(np.uint16) * 257, "PNG"),
        (GREY.astype(np.uint16) * 257, "PPM"),
        ((GREY.astype(np.uint16) * 257).astype(">u2"), "TIFF"),
        (GREY.astype(np.float32) / 255, "TIFF"),
    ],
)
def test_grey_of_any_depth_keeps_its_shades(pixels, form):
    np.testing.assert_array_equal(opened(saved(pixels, form)), np.dstack([GREY] * 3))


def test_a_mistyped_tag_does_not_spoil_the_orientation():
    tags = [(0x0112, 3, 1, b"\6\0\0\0"), (0x011A, 2, 3, b"72\0\0")]  # a resolution as text
    exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + b"".join(struct.pack("<HHI4s", *t) for t in tags)
    assert open_photo(saved(COLOUR, "JPEG", exif=exif + bytes(4))).size == (6, 10)


def test_signed_values_are_stretched_and_not_clipped():
    shades = opened(saved(np.array([[-1000, -500, 0, 1550]], np.int32), "TIFF"))[0, :, 0]
    np.testing.assert_allclose(shades, (np.array([-1000, -500, 0, 1550]) + 1024) / 12, atol=1)


def test_a_huge_photo_is_shrunk_strip_by_strip_and_is_otherwise_the_same(monkeypatch):
    pixels = np.random.default_rng(0).integers(0, 256, (50, 70, 3), dtype=np.uint8)
    monkeypatch.setattr("ornc_bench.common.photos._STRIP", 200)
    monkeypatch.setattr("ornc_bench.common.photos._MOST_KEPT", 500)
    np.testing.assert_array_equal(opened(saved(pixels)), pixels)
    np.testing.assert_array_equal(open_photo(saved(pixels), 8), Image.fromarray(pixels).reduce(3))


def test_cmyk_gives_its_colours():
    np.testing.assert_array_equal(opened(saved(COLOUR, "TIFF", "CMYK")), COLOUR)
    flat = np.full((16, 16, 3), [200, 30, 90], np.uint8)
    np.testing.assert_allclose(opened(saved(flat, "JPEG", "CMYK")), flat, atol=3)


def test_what_is_transparent_is_white_whatever_lies_under_it():
    alpha = np.where(GREY > 128, 255, 0).astype(np.uint8)
    expected = np.where(alpha[:, :, None], COLOUR, 255)
    np.testing.assert_array_equal(opened(saved(np.dstack([COLOUR, alpha]))), expected)
    assert (opened(saved(0 * GREY, mode="P", transparency=0)) == 255).all()


def test_a_large_jpeg_is_never_decoded_whole():
    assert open_photo(saved(np.zeros((1600, 2400), np.uint8), "JPEG"), 200).size == (300, 200)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"<html>", "converted"),
        (saved(COLOUR, "EPS"), "converted"),  # Pillow would hand it to Ghostscript
        (saved(np.tile(COLOUR, (20, 20, 1)), "JPEG")[:-500], "damaged"),
        (saved(COLOUR)[:-60], "damaged"),
        (b"P5 20000 20000 255\n", "megapixels"),
        (b"P5 1 100000000 255\n", "pixels long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_says_what_is_wrong_with_it(content, reason):
    with pytest.raises(Unreadable, match=reason):
        open_photo(content, 32)
