"""3200 Gabor magnitudes per face: 5 scales and 8 orientations on a grid of 10 x 8 cells."""

from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from scipy import fft

from ornc_bench.common.arrays import Array, digest
from ornc_bench.common.paths import atomically

FACE_SHAPE = (80, 64)
_CELL = 8
_PADDING = 32  # two standard deviations of the widest filter
_SIGMA = 2 * np.pi


def _filter_bank(height: int, width: int) -> Array:
    """The spectra of Gabor wavelets with no mean, at frequencies pi/2 down to pi/8."""
    frequencies = 2 * np.pi * (fft.fftfreq(width) + 1j * fft.fftfreq(height)[:, None])
    scales, angles = np.pi / 2 / np.sqrt(2) ** np.arange(5), np.pi * np.arange(8) / 8
    centres = (scales[:, None] * np.exp(1j * angles)).reshape(-1, 1, 1)
    sharpness = _SIGMA**2 / (2 * np.abs(centres) ** 2)
    passband = np.exp(-sharpness * np.abs(frequencies - centres) ** 2)
    mean = np.exp(-sharpness * (np.abs(frequencies) ** 2 + np.abs(centres) ** 2))
    return np.asarray(passband - mean)


def gabor_magnitudes(faces: Array) -> Array:
    """Shape (n_faces, 40, 80): each filter's magnitude, averaged over each cell."""
    height, width = FACE_SHAPE
    bank = _filter_bank(height + 2 * _PADDING, width + 2 * _PADDING)
    pooled = []
    for face in faces:
        responses = fft.ifft2(fft.fft2(np.pad(face, _PADDING, mode="symmetric")) * bank)
        magnitudes = np.abs(responses[:, _PADDING:-_PADDING, _PADDING:-_PADDING])
        cells = magnitudes.reshape(len(bank), height // _CELL, _CELL, width // _CELL, _CELL)
        pooled.append(cells.mean(axis=(2, 4)).reshape(len(bank), -1))
    return np.array(pooled)


def gabor_features(faces: Array, cache_dir: Path) -> Array:
    """Each filter's map standardised within its face. Cached under the faces and this code."""
    path = cache_dir / "features" / f"{digest(faces, Path(__file__).read_bytes())}.npz"
    with suppress(OSError, ValueError, EOFError, KeyError, BadZipFile), np.load(path) as cached:
        return np.asarray(cached["features"])
    maps = gabor_magnitudes(faces)
    maps -= maps.mean(axis=2, keepdims=True)
    features: Array = (maps / maps.std(axis=2, keepdims=True).clip(min=1e-12)).reshape(
        len(maps), -1
    )
    with suppress(OSError), atomically(path) as temporary:  # only speed depends on the cache
        np.savez(temporary, features=features)
    return features
