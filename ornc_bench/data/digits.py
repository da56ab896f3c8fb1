"""Load the handwritten digits of USPS and MNIST as 8 x 8 images, with the digit as the rank.

The loaders are named in `conf/dataset/` and called by `load.py`. `download.py` fetches the files.
The features are the 64 pixels, between 0 and 1.
"""

import gzip
from pathlib import Path

import numpy as np
from scipy.io import loadmat

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import DataUnavailable
from ornc_bench.config.specs import Places
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.download import fetch_source

_SIDE = 8  # pixels across a shrunken image


def area_average(images: Array, side: int) -> Array:
    """Shrink square images to `side` by `side` pixels, each the mean of the area that it covers.

    An old pixel that straddles two new ones is shared by its area. In going from 3 pixels to 2, the
    first new pixel is 2/3 of the first old one plus 1/3 of the second.
    """
    size = images.shape[-1]
    # On a grid of size * side steps, both the old pixels and the new are whole.
    shares = np.repeat(np.eye(size), side, axis=0).reshape(side, size, size).mean(axis=1)
    return np.asarray(shares @ images @ shares.T)


def _build_dataset(images: Array, digits: Array) -> Dataset:
    """Make a data set of images with values from 0 to 255, shrunk and scaled to lie in 0 to 1."""
    small = np.concatenate([area_average(part / 255, _SIDE) for part in np.array_split(images, 20)])
    return Dataset(small.reshape(len(small), -1), digits.astype(int), np.arange(10), images=small)


def load_usps(source: str, places: Places) -> Dataset:
    """Load USPS, and download it if it is absent."""
    return read_usps(fetch_source(source, places)[0])


def read_usps(path: Path) -> Dataset:
    """Read USPS from its MATLAB file, which holds equally many 16 x 16 images of each digit.

    Raises `DataUnavailable` for the faulty copy in which two digits have the same images.
    """
    slices = loadmat(path)["data"].transpose(2, 1, 0)  # digits 1..9 and then 0
    if len({each.tobytes() for each in slices}) < len(slices):
        raise DataUnavailable(f"{path} is the faulty copy of USPS in which digits repeat.")
    images = np.roll(slices, 1, axis=0).reshape(-1, 16, 16).transpose(0, 2, 1)  # column-major
    return _build_dataset(images, np.repeat(np.arange(10), slices.shape[1]))


def load_mnist(source: str, places: Places, seed: int) -> Dataset:
    """Load MNIST's training and test files as one data set with classes of equal size.

    Each digit keeps 6313 random images, which is all that the rarest one has.
    """
    paths = fetch_source(source, places)

    def read(kind: str, header_bytes: int) -> Array:
        """Join the bytes after the header of each file whose name contains `kind`."""
        parts = [gzip.decompress(path.read_bytes()) for path in paths if kind in path.name]
        return np.concatenate([np.frombuffer(p, np.uint8, offset=header_bytes) for p in parts])

    images, digits = read("images", 16).reshape(-1, 28, 28), read("labels", 8)
    rng, count = np.random.default_rng(seed), np.bincount(digits).min()
    rows = [
        rng.choice(np.flatnonzero(digits == digit), count, replace=False) for digit in range(10)
    ]
    kept = np.sort(np.concatenate(rows))
    return _build_dataset(images[kept], digits[kept])
