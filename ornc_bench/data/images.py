"""Turn photos of faces into features: open them in grey, crop them by the eyes, and filter them.

These are the features when no pretrained encoder is named. `ages.py` uses a crop's pixels as they
are, and `identities.py` uses its responses to Gabor filters.
"""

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

_EYE_SPAN = 0.44  # the distance between the eyes, as a share of the crop's width
_EYE_HEIGHT = 0.35  # their distance from the top, as a share of its height
FACE_SHAPE = (80, 64)  # the height and width of a face that is filtered, in pixels
_PATCH = 8  # pixels across each square over which a filter's response is averaged
_PADDING = 32  # pixels mirrored around a face: two standard deviations of the widest filter
_SIGMA = 2 * np.pi  # a filter's standard deviation times its frequency, so it is one wavelength


def open_grey(path: Photo) -> Array:
    """Read an image as grey pixels between 0 and 1, or raise `InputError` if it is unreadable."""
    try:
        grey: Array = np.asarray(open_photo(read_photo(path)).convert("L")) / 255
        return grey
    except Unreadable as fault:
        raise InputError(f"Cannot read the image {path}: {fault}.") from None


def align(path: Photo, eyes: Array, shape: tuple[int, int]) -> Array:
    """Return a grey crop of a face, rotated and scaled so that the eyes lie level at fixed places.

    `eyes` has two rows of (x, y) in the photo, and `shape` is the crop's height and width. Each
    pixel averages the area that it covers. Beyond the photo, its border is repeated. Raises
    `InputError` if the eyes coincide or lie outside the photo.
    """
    image, (height, width) = open_grey(path), shape
    left, right = (complex(x, y) for x, y in sorted(eyes.tolist()))
    inside = (eyes >= 0).all() and (eyes <= image.shape[::-1]).all()
    if left == right or not inside:
        raise InputError(f"The eye positions {eyes.tolist()} do not fit the image {path}.")
    pixel = (right - left) / (_EYE_SPAN * width)  # one crop pixel, as a vector in the photo
    samples_per_pixel = int(np.ceil(abs(pixel)))
    across = (np.arange(width * samples_per_pixel) + 0.5) / samples_per_pixel - width / 2
    down = (np.arange(height * samples_per_pixel) + 0.5) / samples_per_pixel - height * _EYE_HEIGHT
    points = (left + right) / 2 + pixel * (across + 1j * down[:, None])
    samples = map_coordinates(image, [points.imag, points.real], order=1, mode="nearest")
    return np.asarray(
        samples.reshape(height, samples_per_pixel, width, samples_per_pixel).mean(axis=(1, 3))
    )


def _make_filter_bank(height: int, width: int) -> Array:
    """Return the Fourier transforms of 40 Gabor wavelets, in the shape (40, height, width).

    There are 8 orientations at each of 5 frequencies, from pi/2 down to pi/8 radians a pixel. Each
    wavelet has a mean of zero, so it ignores even brightness.
    """
    frequencies = 2 * np.pi * (fft.fftfreq(width) + 1j * fft.fftfreq(height)[:, None])
    scales, angles = np.pi / 2 / np.sqrt(2) ** np.arange(5), np.pi * np.arange(8) / 8
    centres = (scales[:, None] * np.exp(1j * angles)).reshape(-1, 1, 1)
    sharpness = _SIGMA**2 / (2 * np.abs(centres) ** 2)
    passband = np.exp(-sharpness * np.abs(frequencies - centres) ** 2)
    mean = np.exp(-sharpness * (np.abs(frequencies) ** 2 + np.abs(centres) ** 2))
    return np.asarray(passband - mean)


def compute_gabor_magnitudes(faces: Array) -> Array:
    """Filter each face with the Gabor wavelets, and average the magnitudes over square patches.

    The faces must have `FACE_SHAPE`. The result has the shape (faces, 40, 80), for 5 scales by 8
    orientations and 10 by 8 patches.
    """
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
    """Return a row of 3200 Gabor features for each face, from the cache on disk if they are there.

    They are those of `compute_gabor_magnitudes`, with each filter's 80 values standardised within
    the face. The cache's key is a hash of the faces and of this source file.
    """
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
