"""Faces labelled by age: FG-NET, and MORPH or any other set through a manifest."""

import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.download import own_copy, source_files
from ornc_bench.data.images import AnyPath, align
from ornc_bench.errors import InputError
from ornc_bench.specs import Places
from ornc_bench.tables.layout import read_table
from ornc_bench.tables.numbers import folded

_CROP = (16, 16)
_FGNET_EYES = [31, 36]  # of its 68 points, counted from 0
_HOW_TO_GET_MORPH = (
    "Get MORPH Album 1 from the University of North Carolina Wilmington, and list its photos "
    "in a CSV file with the columns path,age,x1,y1,x2,y2 (the eye centres). Save that"
)


class _Photo(NamedTuple):
    path: AnyPath
    age: int
    eyes: Array
    person: str | None


def _dataset(
    photos: list[_Photo], span: Sequence[int] | None, count: int | None, seed: int, origin: Path
) -> Dataset:
    """`count` photos of each age from `span[0]` to `span[1]`. None means all."""
    rng = np.random.default_rng(seed)
    ages = range(span[0], span[1] + 1) if span else sorted({photo.age for photo in photos})
    if len(ages) < 2:
        raise InputError(f"{origin} has only one age, so there is nothing to learn.")
    chosen = []
    for age in ages:
        pool = [photo for photo in photos if photo.age == age]
        if len(pool) < (count or 1):
            raise InputError(f"{origin}: age {age} has {len(pool)} photos, but needs {count or 1}.")
        chosen += [pool[i] for i in sorted(rng.permutation(len(pool))[:count])]
    images = np.array([align(photo.path, photo.eyes, _CROP) for photo in chosen])
    classes, y = np.unique([photo.age for photo in chosen], return_inverse=True)
    names = [photo.person or "" for photo in chosen]
    people = np.unique(names, return_inverse=True)[1] if all(names) else None
    return Dataset(images.reshape(len(y), -1), y, classes, people=people, images=images)


def load_fgnet(
    source: str,
    places: Places,
    seed: int,
    ages: Sequence[int] | None = None,
    per_age: int | None = None,
) -> Dataset:
    """From the zip or its unpacked folder. 001A02.JPG is person 001 at age 2."""
    path = source_files(source, places)[0]
    root: AnyPath = path if path.is_dir() else zipfile.Path(path, "FGNET/")
    if not (root / "images").is_dir() or not (root / "points").is_dir():
        raise InputError(f"{path} must hold the folders images and points.")
    points = {file.name.lower(): file for file in (root / "points").iterdir()}
    images = {file.name.lower(): file for file in (root / "images").iterdir()}
    stems = {
        name[:-4] for name in (*points, *images) if re.fullmatch(r"\d{3}a\d\d[ab]?\.\w{3}", name)
    }
    photos = []
    for stem in sorted(stems):
        if f"{stem}.jpg" not in images:
            raise InputError(f"{path}: the image {stem.upper()}.JPG is missing.")
        try:
            lines = points[f"{stem}.pts"].read_text().splitlines()[3:]
            eyes = np.array([lines[point].split() for point in _FGNET_EYES], dtype=float)
        except (KeyError, IndexError, ValueError):
            raise InputError(f"{path}: no eye positions in points/{stem}.pts.") from None
        photos.append(_Photo(images[f"{stem}.jpg"], int(stem[4:6]), eyes, stem[:3]))
    return _dataset(photos, ages, per_age, seed, path)


def load_manifest(
    places: Places,
    seed: int,
    path: str | None = None,
    licensed: str | None = None,
    ages: Sequence[int] | None = None,
    per_age: int | None = None,
) -> Dataset:
    manifest = own_copy(path, licensed, places, _HOW_TO_GET_MORPH)
    return _dataset(_listed_photos(manifest), ages, per_age, seed, manifest)


def _listed_photos(path: Path) -> list[_Photo]:
    """Columns path, age, x1, y1, x2, y2 and perhaps person. Paths start at its folder."""
    table = read_table(path, header=True)
    files = table.columns[table.find("path")]
    values = []
    for name in ("age", "x1", "y1", "x2", "y2"):
        column = table.find(name)
        numbers = table.numbers(column, "Correct it.")
        if numbers is None:
            raise table.error(column, None, "it must hold numbers.")
        for row in np.flatnonzero(np.isnan(numbers)):
            missing = "age" if name == "age" else "eye position"
            raise table.error(column, int(row), f"{files[row]} has no {missing}.")
        values.append(numbers)
    ages, eyes = values[0], np.column_stack(values[1:]).reshape(-1, 2, 2)
    has_people = "person" in map(folded, table.names)
    photos = []
    for place, file in enumerate(files):
        image = path.parent / file.replace("\\", "/")
        if not image.is_file():
            raise table.error(table.find("path"), place, f"the image {image} is missing.")
        person = table.columns[table.find("person")][place] if has_people else None
        photos.append(_Photo(image, int(ages[place]), eyes[place], person))
    return photos
