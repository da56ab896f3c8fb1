"""Embed each different image or text once, or scale each image once, and cache the results.

`frames.py` and `data/embedded.py` call this with an encoder from `locating.py` and photos from
`survey.py`. `networks.py`, and with it torch, is imported only if the cache lacks something. An
embedding is passed around as the bytes of its float32 numbers.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from tqdm import tqdm

from ornc_bench.common.photos import open_photo
from ornc_bench.common.pixels import as_cell
from ornc_bench.common.shades import Window, window_for
from ornc_bench.pretrained.cache import ContentCache, key_of
from ornc_bench.pretrained.locating import LocatedEncoder
from ornc_bench.pretrained.survey import SurveyedPhoto

_BATCH = 16  # the images or texts that go through the network at once


def _embed(
    items: Mapping[str, Any],
    read: Callable[[Any], Any],
    located: LocatedEncoder,
    kind: str,
    cache_dir: Path,
) -> dict[str, bytes]:
    """Return the embeddings of the `items` by key, computing those that are not cached.

    `read` turns an item into the network's input, and `kind` is "image" or "text". Each batch is
    cached as soon as it is done.
    """
    cache = ContentCache(cache_dir, f"{kind}-{located.encoder.checksum[:32]}")
    vectors = cache.get(items)
    if not (new := [key for key in items if key not in vectors]):
        return vectors
    from ornc_bench.pretrained.networks import load_network  # torch takes seconds to import

    network = load_network(located, kind)
    with tqdm(total=len(new), desc="Embedding", unit=kind, mininterval=0.5, delay=0.5) as bar:
        for start in range(0, len(new), _BATCH):
            keys = new[start : start + _BATCH]
            rows = network(read(items[key]) for key in keys)
            cache.put(made := dict(zip(keys, map(np.ndarray.tobytes, rows), strict=True)))
            vectors |= made
            bar.update(len(keys))
    return vectors


def embed_texts(texts: Sequence[str], located: LocatedEncoder, cache_dir: Path) -> list[bytes]:
    """Return each text's embedding, in the order of the texts."""
    # Texts of a like length need little padding.
    keys = {text: key_of(text.encode()) for text in sorted(texts, key=len, reverse=True)}
    vectors = _embed({key: text for text, key in keys.items()}, str, located, "text", cache_dir)
    return [vectors[keys[text]] for text in texts]


def window_of(photos: Sequence[SurveyedPhoto]) -> Window:
    """Choose the one range of values that becomes black to white in these photos' deep scans.

    A deep scan is a grey image of more than 8 bits. See `common/shades.py`.
    """
    return window_for([each.look.deep_range for each in photos])


def _keys_of(photos: Sequence[SurveyedPhoto], window: Window) -> list[str]:
    """Return each photo's key in a cache, which for a deep scan also depends on the window."""
    return [f"{each.key} {window}" if each.look.deep_range else each.key for each in photos]


def scale_photos(
    photos: Sequence[SurveyedPhoto], side: int, cache_dir: Path, window: Window | None = None
) -> list[bytes]:
    """Return each photo's pixels as a square with this `side`. `window` is as in `embed_photos`."""
    window = window_of(photos) if window is None else window
    keys, cache = _keys_of(photos, window), ContentCache(cache_dir, f"pixels-{side}")
    cells = cache.get(keys)
    new = {key: photo for key, photo in zip(keys, photos, strict=True) if key not in cells}
    for key, photo in tqdm(new.items(), "Scaling", unit="image", delay=2, leave=False):
        cells[key] = as_cell(open_photo(photo.read_again(), side, window), side)
    cache.put({key: cells[key] for key in new})
    return [cells[key] for key in keys]


def embed_photos(
    photos: Sequence[SurveyedPhoto],
    located: LocatedEncoder,
    cache_dir: Path,
    window: Window | None = None,
) -> list[bytes]:
    """Return each photo's embedding, in the order of the photos.

    `window` is the range of a deep scan's values that becomes black to white. If it is None, it is
    chosen from these photos.
    """
    window = window_of(photos) if window is None else window
    keys = _keys_of(photos, window)

    def read(photo: SurveyedPhoto) -> Callable[[int | None], Image.Image]:
        return partial(open_photo, photo.read_again(), window=window)

    vectors = _embed(dict(zip(keys, photos, strict=True)), read, located, "image", cache_dir)
    return [vectors[key] for key in keys]
