"""Go through a set of photos before any is embedded, so that a bad file costs no wait."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from tqdm import tqdm

from ornc_bench.common.errors import InputError, counted, listed
from ornc_bench.common.photos import Photo, Unreadable, open_photo, read_photo
from ornc_bench.pretrained.cache import ContentCache, key_of

_SKETCH_SIDE, _DECODED_SIDE = 12, 96  # pixels. A JPEG's damage shows at any size
_MOST_NAMED = 50  # files with one fault


class Surveyed(NamedTuple):
    photo: Photo
    key: str
    sketch: bytes  # a few RGB pixels, by which its copies are found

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


def _sketch(content: bytes) -> bytes:
    image = open_photo(content, _DECODED_SIDE)
    return image.resize((_SKETCH_SIDE, _SKETCH_SIDE), Image.Resampling.BILINEAR).tobytes()


def survey_photos(photos: Sequence[Photo], cache_dir: Path) -> list[Surveyed]:
    """Read one at a time, decode those that are new, and refuse all bad files in one message."""
    cache, new = ContentCache(cache_dir, "sketches"), dict[str, bytes]()
    found, faults = dict[Photo, Surveyed](), dict[Photo, str]()
    for photo in tqdm(dict.fromkeys(photos), "Reading", unit="image", delay=2, leave=False):
        try:
            key = key_of(content := read_photo(photo))
            if (sketch := cache.get([key]).get(key)) is None:
                sketch = new[key] = _sketch(content)
            found[photo] = Surveyed(photo, key, sketch)
        except Unreadable as fault:
            faults[photo] = str(fault)
    cache.put(new)
    if faults:
        raise _refuse(faults)
    return [found[photo] for photo in photos]
