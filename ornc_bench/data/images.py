"""Turn photos into features: open them in grey, crop them by the eyes, and filter them."""

from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from scipy import fft
from scipy.ndimage import map_coordinates

from ornc_bench.common.arrays import Array, digest
from ornc_bench.common.errors import InputError
from ornc_bench.common.photos import Photo, Unreadable, open_photo, read_photo
from ornc_bench.common.scratch import atomically

_EYE_SPAN = 0.44  # of the crop's width
_EYE_HEIGHT = 0.35  # of its height, from the top
FACE_SHAPE = (80, 64)
_PATCH = 8
_PADDING = 32  # two standard deviations of the widest filter
_SIGMA = 2 * np.pi


def open_grey(path: Photo) -> Array:
    """Read an image as grey pixels between 0 and 1."""
    try:
        grey: Array = np.asarray(open_photo(read_photo(path)).convert("L")) / 255
        return grey
    except Unreadable as fault:
        raise InputError(f"Cannot read the image {path}: {fault}.") from None


def align(path: Photo, eyes: Array, shape: tuple[int, int]) -> Array:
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


def _make_filter_bank(height: int, width: int) -> Array:
    """Make the spectra of Gabor wavelets with no mean, at frequencies pi/2 down to pi/8."""
    frequencies = 2 * np.pi * (fft.fftfreq(width) + 1j * fft.fftfreq(height)[:, None])
    scales, angles = np.pi / 2 / np.sqrt(2) ** np.arange(5), np.pi * np.arange(8) / 8
    centres = (scales[:, None] * np.exp(1j * angles)).reshape(-1, 1, 1)
    sharpness = _SIGMA**2 / (2 * np.abs(centres) ** 2)
    passband = np.exp(-sharpness * np.abs(frequencies - centres) ** 2)
    mean = np.exp(-sharpness * (np.abs(frequencies) ** 2 + np.abs(centres) ** 2))
    return np.asarray(passband - mean)


def compute_gabor_magnitudes(faces: Array) -> Array:
    """Average each face's magnitudes under 5 scales by 8 orientations over 10 by 8 patches."""
    height, width = FACE_SHAPE
    bank = _make_filter_bank(height + 2 * _PADDING, width + 2 * _PADDING)
    pooled = []
    for face in faces:
        responses = fft.ifft2(fft.fft2(np.pad(face, _PADDING, mode="symmetric")) * bank)
        magnitudes = np.abs(responses[:, _PADDING:-_PADDING, _PADDING:-_PADDING])
        patches = magnitudes.reshape(len(bank), height // _PATCH, _PATCH, width // _PATCH, _PATCH)
        pooled.append(patches.mean(axis=(2, 4)).reshape(len(bank), -1))
    return np.array(pooled)


def compute_gabor_features(faces: Array, cache_dir: Path) -> Array:
    """Standardise each filter's map within its face, and cache it by the faces and this code."""
    path = cache_dir / "features" / f"{digest(faces, Path(__file__).read_bytes())}.npz"
    with suppress(OSError, ValueError, EOFError, KeyError, BadZipFile), np.load(path) as cached:
        return np.asarray(cached["features"])
    maps = compute_gabor_magnitudes(faces)
    maps -= maps.mean(axis=2, keepdims=True)
    features: Array = (maps / maps.std(axis=2, keepdims=True).clip(min=1e-12)).reshape(
        len(maps), -1
    )
    with suppress(OSError), atomically(path) as temporary:  # only speed depends on the cache
        np.savez(temporary, features=features)
    return features
