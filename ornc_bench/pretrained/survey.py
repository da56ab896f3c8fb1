"""Go through a set of photos before any is embedded, so that a bad file costs no wait."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ornc_bench.common.errors import InputError, counted, listed
from ornc_bench.common.photos import Look, Photo, Unreadable, look_at, read_photo
from ornc_bench.pretrained.aligning import SIDE
from ornc_bench.pretrained.cache import ContentCache, key_of

_TOO_DARK = "16-bit colour that fills too few of its bits, to be saved as grey or with 8 bits"
_MOST_NAMED = 50  # files with one fault


class Surveyed(NamedTuple):
    photo: Photo
    key: str
    look: Look

    def read_again(self) -> bytes:
        if key_of(content := read_photo(self.photo)) != self.key:
            raise InputError(f"{self.photo} changed while the images were being read.")
        return content


def _refuse(faults: Mapping[Photo, str]) -> InputError:
    by_fault = defaultdict(list)
    for photo, fault in faults.items():
        by_fault[fault].append(photo)
    lines = [f"- {fault}: {listed(photos, _MOST_NAMED)}" for fault, photos in by_fault.items()]
    return InputError("\n".join([f"{counted(len(faults), 'image')} cannot be read:", *lines]))


def _packed(look: Look) -> bytes:
    return look.sketch + json.dumps([look.deep_range, look.loses_shades]).encode()


def _unpacked(entry: bytes) -> Look:
    deep_range, loses_shades = json.loads(entry[SIDE**2 :])
    return Look(entry[: SIDE**2], tuple(deep_range), loses_shades)


def survey_photos(
    photos: Sequence[Photo], cache_dir: Path, *, needs_shades: bool = True
) -> list[Surveyed]:
    """Read one at a time, decode those that are new, and refuse all bad files in one message."""
    cache, new = ContentCache(cache_dir, "sketches"), dict[str, bytes]()
    found, faults = dict[Photo, Surveyed](), dict[Photo, str]()
    for photo in tqdm(dict.fromkeys(photos), "Reading", unit="image", delay=2, leave=False):
        try:
            key = key_of(content := read_photo(photo))
            if (entry := cache.get([key]).get(key)) is None:
                entry = new[key] = _packed(look_at(content, SIDE))
            found[photo] = Surveyed(photo, key, _unpacked(entry))
            if needs_shades and found[photo].look.loses_shades:
                raise Unreadable(_TOO_DARK)
        except Unreadable as fault:
            faults[photo] = str(fault)
    cache.put(new)
    if faults:
        raise _refuse(faults)
    return [found[photo] for photo in photos]
