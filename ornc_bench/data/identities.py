"""Load faces labelled by person, for face recognition: ORL and FERET.

The loaders are named in `conf/dataset/` and called by `load.py`. A face's features are the Gabor
values of `images.py`, or the whole photo's embedding if an image encoder is named. People have no
order, so only nominal methods run on these.
"""

import re
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.common.photos import Photo
from ornc_bench.config.specs import EncoderNames, Places
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.data.download import fetch_source, find_own_copy
from ornc_bench.data.embedded import embed_faces
from ornc_bench.data.images import FACE_SHAPE, align, compute_gabor_features, open_grey

# FERET's four standard test sets, with the file that lists each one's images, the *probes*.
_PROBE_LISTS = {
    "fafb": "probe_fafb_expression.names",
    "fafc": "probe_fafc_diffcamera_diffillum.names",
    "dup1": "probe_dup1_temporal_zero_to_34_months.names",
    "dup2": "probe_dup2_at_least_18_months.names",
}
_IMAGE_ENDINGS = (".tif.bz2", ".tif", ".pgm", ".png")
_HOW_TO_GET_FERET = (
    "Ask NIST for the Color FERET archive, which holds the grey set, name your training "
    "images with dataset.train_list=FILE, and unpack the archive"
)


def _build_dataset(
    photos: Sequence[Photo], faces: Array, people: Array, encoder: str | None, cache_dir: Path
) -> Dataset:
    """Make a data set with a class for each person, given each photo's grey face and its person.

    The features are the `encoder`'s embeddings of the whole `photos`, or with no encoder the Gabor
    values of the `faces`.
    """
    classes, y = np.unique(people, return_inverse=True)
    problem = "its labels are people, who have no order. Use a nominal method such as lda."
    if encoder:
        X, encoders = embed_faces(photos, encoder, cache_dir)
        return Dataset(X, y, classes, problem, images=faces, encoders=encoders)
    return Dataset(compute_gabor_features(faces, cache_dir), y, classes, problem, images=faces)


def load_orl(source: str, places: Places, encoders: EncoderNames) -> Dataset:
    """Load ORL's 10 photos of each of 40 people. They are resized, and not cropped by the eyes."""
    with zipfile.ZipFile(fetch_source(source, places)[0]) as archive:
        photos = [zipfile.Path(archive, f"s{p + 1}/{n + 1}.pgm") for p, n in np.ndindex(40, 10)]
        greys = (Image.fromarray(open_grey(photo)) for photo in photos)
        faces = np.array(
            [g.resize(FACE_SHAPE[::-1], Image.Resampling.BILINEAR) for g in greys], float
        )
        people = np.repeat(np.arange(1, 41), 10)
        return _build_dataset(photos, faces, people, encoders.image, places.cache_dir)


def _read_stems(path: Path) -> list[str]:
    """Read a FERET list, and return each image's *stem*: its name with no folder or extension.

    The image is the first word of each line. Raises `InputError` if the list is unreadable or
    empty.
    """
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, ValueError):
        raise InputError(f"Cannot read the FERET list {path}.") from None
    stems = [Path(line.split()[0]).name.split(".")[0] for line in lines if line.strip()]
    if not stems:
        raise InputError(f"The FERET list {path} is empty.")
    return stems


def _read_feret_face(stem: str, files: dict[str, Path], root: Path) -> tuple[Path, Array]:
    """Return the file of the image with this stem, and its face, cropped by the eyes in STEM.gnd.

    `files` holds every file under `root` by its name. Raises `InputError` if the image or its eye
    positions are missing.
    """
    image = next((files[stem + end] for end in _IMAGE_ENDINGS if stem + end in files), None)
    if image is None:
        raise InputError(f"{root} has no image {stem} ({', '.join(_IMAGE_ENDINGS)}).")
    truth = files[f"{stem}.gnd"].read_text(encoding="latin-1") if f"{stem}.gnd" in files else ""
    eyes = re.findall(r"(?:left|right)_eye_coords=[ \t]*([\d.]+)[ \t]+([\d.]+)", truth)
    if len(eyes) != 2:
        raise InputError(f"{root} has no eye positions for {stem}: they belong in {stem}.gnd.")
    return image, align(image, np.array(eyes, dtype=float), FACE_SHAPE)


def load_feret(
    places: Places,
    encoders: EncoderNames,
    path: str | None = None,
    licensed: str | None = None,
    train_list: str | None = None,
) -> Dataset:
    """Load the user's copy of grey FERET, with its one standard split.

    The copy is at `path`, or else under the name `licensed` in the data folder. `train_list` is
    required, and is a file that lists the training images. The split has FERET's gallery and its
    four lists of probes as test sets. The first five digits of an image's name are the person.
    """
    root = find_own_copy(path, licensed, places, _HOW_TO_GET_FERET)
    if train_list is None:
        raise InputError(
            "FERET needs dataset.train_list=FILE, with one training image's stem per line. "
            "The paper's own list (1002 images of 429 people) is not published."
        )
    files = {file.name: file for file in sorted(root.rglob("*.*"))}
    if _PROBE_LISTS["fafb"] not in files:
        raise InputError(f"{root} has no {_PROBE_LISTS['fafb']}; is it a copy of grey FERET?")
    folder = files[_PROBE_LISTS["fafb"]].parent  # another gallery.names lies elsewhere
    lists = {name: _read_stems(folder / file) for name, file in _PROBE_LISTS.items()}
    lists |= {
        "gallery": _read_stems(folder / "gallery.names"),
        "training": _read_stems(user_path(train_list)),
    }
    stems = sorted({stem for names in lists.values() for stem in names})
    photos, faces = zip(*(_read_feret_face(stem, files, root) for stem in stems), strict=True)
    people = np.array([stem[:5] for stem in stems])
    data = _build_dataset(photos, np.array(faces), people, encoders.image, places.cache_dir)

    rows = {name: np.unique(np.searchsorted(stems, names)) for name, names in lists.items()}
    summary = [
        f"{name}: {len(r)} images of {len(set(data.y[r]))} people" for name, r in rows.items()
    ]
    train, gallery = rows.pop("training"), rows.pop("gallery")
    test = np.unique(np.concatenate(list(rows.values())))
    shared = len(np.intersect1d(train, test))
    notices = (f"{shared} probe images are also in the training list.",) if shared else ()
    split = Split(train, test, gallery, rows)
    return replace(data, splits=(split,), summary=tuple(summary), notices=notices)
