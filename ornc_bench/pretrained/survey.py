"""Read and check every photo before any is embedded, so that a bad file is reported early.

The survey also gives each photo its cache key and its `PhotoSummary`. From those, `embedding.py`
chooses the window for deep scans, and `copies.py` finds the copies.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ornc_bench.common.errors import InputError, counted, listed
from ornc_bench.common.photos import Photo, PhotoSummary, Unreadable, read_photo, summarise_photo
from ornc_bench.pretrained.aligning import SIDE
from ornc_bench.pretrained.cache import ContentCache, key_of

_TOO_DARK = "16-bit colour that fills too few of its bits, to be saved as grey or with 8 bits"
_MOST_NAMED = 50  # the files that the error names for each kind of fault


class SurveyedPhoto(NamedTuple):
    """A photo that can be decoded, with the checksum of its content as `key`."""

    photo: Photo
    key: str
    look: PhotoSummary

    def read_again(self) -> bytes:
        """Return the photo's bytes, or raise `InputError` if they have changed since the survey."""
        if key_of(content := read_photo(self.photo)) != self.key:
            raise InputError(f"{self.photo} changed while the images were being read.")
        return content


def _unreadable_error(faults: Mapping[Photo, str]) -> InputError:
    """Return one error that lists all the unreadable photos, grouped by their fault."""
    by_fault = defaultdict(list)
    for photo, fault in faults.items():
        by_fault[fault].append(photo)
    lines = [f"- {fault}: {listed(photos, _MOST_NAMED)}" for fault, photos in by_fault.items()]
    if "missing" in by_fault:
        lines.append("A table's paths start at its own folder, or at dataset.image_folder.")
    return InputError("\n".join([f"{counted(len(faults), 'image')} cannot be read:", *lines]))


def _packed(look: PhotoSummary) -> bytes:
    """Encode a look for the cache: the sketch's pixels, and then its other fields as JSON."""
    return look.sketch + json.dumps([look.deep_range, look.loses_shades]).encode()


def _unpacked(entry: bytes) -> PhotoSummary:
    """Decode a cache entry that `_packed` made."""
    deep_range, loses_shades = json.loads(entry[SIDE**2 :])
    return PhotoSummary(entry[: SIDE**2], tuple(deep_range), loses_shades)


def survey_photos(
    photos: Sequence[Photo], cache_dir: Path, *, needs_shades: bool = True
) -> list[SurveyedPhoto]:
    """Check that every photo can be decoded, and return a `SurveyedPhoto` for each, in order.

    Files are read one at a time, and decoded only if the cache does not know their content. Raises
    one `InputError` that lists all the bad files. With `needs_shades`, those include 16-bit colour
    photos that would be nearly black in 8 bits.
    """
    cache, new = ContentCache(cache_dir, "sketches"), dict[str, bytes]()
    found, faults = dict[Photo, SurveyedPhoto](), dict[Photo, str]()
    for photo in tqdm(dict.fromkeys(photos), "Reading", unit="image", delay=2, leave=False):
        try:
            key = key_of(content := read_photo(photo))
            if (entry := cache.get([key]).get(key)) is None:
                entry = new[key] = _packed(summarise_photo(content, SIDE))
            found[photo] = SurveyedPhoto(photo, key, _unpacked(entry))
            if needs_shades and found[photo].look.loses_shades:
                raise Unreadable(_TOO_DARK)
        except Unreadable as fault:
            faults[photo] = str(fault)
    cache.put(new)
    if faults:
        raise _unreadable_error(faults)
    return [found[photo] for photo in photos]
