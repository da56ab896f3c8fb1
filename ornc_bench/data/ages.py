"""Load faces labelled by age: FG-NET, and MORPH or any other set through a manifest.

A *manifest* is a table with a row for each photo: its path, the age and the eye positions. Both
loaders are named in `conf/dataset/` and called by `load.py`. A face's features are the pixels of a
small crop around the eyes, or the whole photo's embedding if an image encoder is named.
"""

import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError
from ornc_bench.common.photos import Photo
from ornc_bench.common.text import folded
from ornc_bench.config.specs import EncoderNames, Places
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.download import fetch_source, find_own_copy
from ornc_bench.data.embedded import embed_faces
from ornc_bench.data.images import align
from ornc_bench.tables.columns import Column
from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.stray_rows import trimmed

_CROP = (16, 16)  # the height and width of a cropped face, in pixels
_FGNET_EYES = [31, 36]  # the eyes among FG-NET's 68 points on a face, counted from 0
_HOW_TO_GET_MORPH = (
    "Get MORPH Album 1 from the University of North Carolina Wilmington, and list its photos "
    "in a CSV file with the columns path,age,x1,y1,x2,y2 (the eye centres). Save that"
)


class _Face(NamedTuple):
    """One photo, with its age, its eye positions and, if known, who it shows."""

    path: Photo
    age: int
    eyes: Array  # two rows of (x, y). They may be NaN if there is an encoder, which needs no crop
    person: str | None


def _choose(
    faces: list[_Face], span: Sequence[int] | None, count: int | None, seed: int, origin: Path
) -> list[_Face]:
    """Draw `count` random photos of each age, or take all if it is None, youngest first.

    `span` holds the lowest and the highest age to keep, and None keeps every age that occurs.
    Raises `InputError`, naming the file `origin`, if there is only one age or an age has too few
    photos.
    """
    rng = np.random.default_rng(seed)
    ages = range(span[0], span[1] + 1) if span else sorted({face.age for face in faces})
    if len(ages) < 2:
        raise InputError(f"{origin} has only one age, so there is nothing to learn.")
    chosen = []
    for age in ages:
        pool = [face for face in faces if face.age == age]
        if len(pool) < (count or 1):
            raise InputError(f"{origin}: age {age} has {len(pool)} photos, but needs {count or 1}.")
        chosen += [pool[i] for i in sorted(rng.permutation(len(pool))[:count])]
    return chosen


def _build_dataset(faces: list[_Face], encoder: str | None, cache_dir: Path) -> Dataset:
    """Make a data set whose features are the `encoder`'s embeddings, or else the crops' pixels.

    The classes are all years from the youngest to the oldest, even those with no photo, so that an
    error is in years. `people` is set only if every face has a person, and `images` only if every
    face has eye positions.
    """
    ages, names = np.array([face.age for face in faces]), [face.person or "" for face in faces]
    y, classes = ages - ages.min(), np.arange(ages.min(), ages.max() + 1)
    people = np.unique(names, return_inverse=True)[1] if all(names) else None
    X, encoders = (
        embed_faces([f.path for f in faces], encoder, cache_dir) if encoder else (None, {})
    )
    if not np.isfinite([face.eyes for face in faces]).all():
        return Dataset(X, y, classes, people=people, encoders=encoders)
    crops = np.array([align(face.path, face.eyes, _CROP) for face in faces])
    features = crops.reshape(len(y), -1) if X is None else X
    return Dataset(features, y, classes, people=people, images=crops, encoders=encoders)


def load_fgnet(
    source: str,
    places: Places,
    seed: int,
    encoders: EncoderNames,
    ages: Sequence[int] | None = None,
    per_age: int | None = None,
) -> Dataset:
    """Load FG-NET from the zip or its unpacked folder, and download it if it is absent.

    A photo's name gives its labels: 001A02.JPG is person 001 at age 2. `ages` holds the lowest and
    the highest age to keep, and `per_age` says how many photos of each to draw. None keeps all.
    """
    path = fetch_source(source, places)[0]
    root = path if path.is_dir() else zipfile.Path(path, "FGNET/")
    if not (root / "images").is_dir() or not (root / "points").is_dir():
        raise InputError(f"{path} must hold the folders images and points.")
    points = {file.name.lower(): file for file in (root / "points").iterdir()}
    images = {file.name.lower(): file for file in (root / "images").iterdir()}
    stems = {
        name[:-4] for name in (*points, *images) if re.fullmatch(r"\d{3}a\d\d[ab]?\.\w{3}", name)
    }
    faces = []
    for stem in sorted(stems):
        if f"{stem}.jpg" not in images:
            raise InputError(f"{path}: the image {stem.upper()}.JPG is missing.")
        try:
            lines = points[f"{stem}.pts"].read_text().splitlines()[3:]
            eyes = np.array([lines[point].split() for point in _FGNET_EYES], dtype=float)
        except (KeyError, IndexError, ValueError):
            raise InputError(f"{path}: no eye positions in points/{stem}.pts.") from None
        faces.append(_Face(images[f"{stem}.jpg"], int(stem[4:6]), eyes, stem[:3]))
    chosen = _choose(faces, ages, per_age, seed, path)
    return _build_dataset(chosen, encoders.image, places.cache_dir)


def load_manifest(
    places: Places,
    seed: int,
    encoders: EncoderNames,
    path: str | None = None,
    licensed: str | None = None,
    ages: Sequence[int] | None = None,
    per_age: int | None = None,
) -> Dataset:
    """Load the faces that a manifest lists, such as those of MORPH.

    The manifest is at `path`, or else under the name `licensed` in the data folder. `ages` holds
    the lowest and the highest age to keep, and `per_age` says how many photos of each to draw. None
    keeps all.
    """
    manifest = find_own_copy(path, licensed, places, _HOW_TO_GET_MORPH)
    faces = _read_manifest(manifest, needs_eyes=not encoders.image)
    chosen = _choose(faces, ages, per_age, seed, manifest)
    return _build_dataset(chosen, encoders.image, places.cache_dir)


def _read_manifest(path: Path, *, needs_eyes: bool) -> list[_Face]:
    """Read one face from each row of a table with the columns path, age, x1, y1, x2, y2 and person.

    The person is optional, and so are the eye positions unless `needs_eyes`. Photos' paths are
    relative to the manifest's folder. Raises `InputError` if a needed column or value is missing or
    unreadable.
    """
    options = TableOptions(header=True)
    sheet = trimmed(read_sheet(path, options))
    headings = {folded(column.name) for column in sheet.columns}
    eyes = ("x1", "y1", "x2", "y2") if needs_eyes or "x1" in headings else ()
    try:
        files = sheet.columns[sheet.find("path")].cells().fill_null("").to_pylist()
        names = [sheet.columns[sheet.find(name)].name for name in ("age", *eyes)]
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    parsed = Schema(tuple(Column(name, "number", "feature") for name in names), ()).parse(sheet)
    if problem := next(
        filter(None, [*sheet.problems, *(v.problem for v in parsed.values.values())]), None
    ):
        raise InputError(f"{path}: {problem}")
    numbers = np.full((len(files), 5), np.nan)
    numbers[:, : len(names)] = parsed.features
    people = [None] * len(files)
    if "person" in headings:
        people = sheet.columns[sheet.find("person")].cells().to_pylist()
    faces = []
    for row, file, (age, *points), person in zip(
        sheet.row_numbers, files, numbers, people, strict=True
    ):
        image = path.parent / file.replace("\\", "/")
        if not np.isfinite([age, *points] if needs_eyes else age).all():
            missing = "eye position" if np.isfinite(age) else "age"
            raise InputError(f"{path}, row {row}: {file} has no {missing}.")
        if needs_eyes and not image.is_file():  # an encoder lists all such files at once
            raise InputError(f"{path}, row {row}: the image {image} is missing.")
        faces.append(_Face(image, int(age), np.reshape(points, (2, 2)), person))
    return faces
