"""Embed each different image or text once, in batches. An embedding is its float32's bytes."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from ornc_bench.common.errors import InputError, counted, listed
from ornc_bench.files.photos import Photo, Unreadable, open_photo, read_photo
from ornc_bench.pretrained.cache import EmbeddingCache
from ornc_bench.pretrained.locating import Located

_BATCH = 16
_MOST_NAMED = 50  # files with one fault
_CHECKED_SIDE = 32  # pixels. A JPEG's damage shows at any size


def _key_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _embed(
    keys: Sequence[str], read: Callable[[str], Any], located: Located, kind: str, cache_dir: Path
) -> dict[str, bytes]:
    """Embed what `read` gives for each key, and keep each batch in the cache as it is done."""
    if not keys:
        return {}
    from ornc_bench.pretrained.networks import load_network  # torch takes seconds to import

    network, cache = load_network(located, kind), EmbeddingCache(cache_dir, located.encoder, kind)
    vectors = dict[str, bytes]()
    with tqdm(total=len(keys), desc="Embedding", unit=kind, mininterval=0.5, delay=0.5) as bar:
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            made = dict(zip(batch, map(np.ndarray.tobytes, network(map(read, batch))), strict=True))
            cache.put(made)
            vectors |= made
            bar.update(len(batch))
    return vectors


def embed_texts(texts: Sequence[str], located: Located, cache_dir: Path) -> list[bytes]:
    keys = [_key_of(text.encode()) for text in texts]
    by_key = dict(zip(keys, texts, strict=True))
    vectors = EmbeddingCache(cache_dir, located.encoder, "text").get(by_key)
    # Texts of a like length need little padding.
    new = sorted(by_key.keys() - vectors.keys(), key=lambda key: (-len(by_key[key]), key))
    vectors |= _embed(new, by_key.__getitem__, located, "text", cache_dir)
    return [vectors[key] for key in keys]


def _refuse(faults: Mapping[Photo, str]) -> InputError:
    by_fault = defaultdict(list)
    for photo, fault in faults.items():
        by_fault[fault].append(photo)
    lines = [f"- {fault}: {listed(photos, _MOST_NAMED)}" for fault, photos in by_fault.items()]
    return InputError("\n".join([f"{counted(len(faults), 'image')} cannot be read:", *lines]))


def embed_photos(photos: Sequence[Photo], located: Located, cache_dir: Path) -> list[bytes]:
    """Check every file first, so that a fault costs no wait. One photo is open at a time."""
    cache, vectors = EmbeddingCache(cache_dir, located.encoder, "image"), dict[str, bytes]()
    keys, new, faults = dict[Photo, str](), dict[str, Photo](), dict[Photo, str]()
    for photo in tqdm(dict.fromkeys(photos), "Reading", unit="image", delay=2, leave=False):
        try:
            key = keys[photo] = _key_of(content := read_photo(photo))
            vectors |= cache.get([key])
            if key not in vectors and key not in new:
                open_photo(content, _CHECKED_SIDE)
                new[key] = photo
        except Unreadable as fault:
            faults[photo] = str(fault)
    if faults:
        raise _refuse(faults)

    def read_again(key: str) -> bytes:
        if _key_of(content := read_photo(new[key])) != key:
            raise InputError(f"{new[key]} changed while the images were being read.")
        return content

    vectors |= _embed(list(new), read_again, located, "image", cache_dir)
    return [vectors[keys[photo]] for photo in photos]
