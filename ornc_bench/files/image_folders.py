"""Read a folder of images as a sheet of their paths."""

import os
import re
from collections.abc import Collection
from pathlib import Path, PurePosixPath

import numpy as np

from ornc_bench.common.errors import InputError, counted, listed
from ornc_bench.files.sheet import RawColumn, Sheet, text_array

IMAGE, CLASS, SUBFOLDER = "image", "class", "subfolder"  # the columns
IMAGE_ENDINGS = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".tif", ".tiff", ".bmp", ".gif", ".webp"),
    *(".pgm", ".ppm", ".jp2"),
    # These cannot be read, and must be refused rather than passed over.
    *(".heic", ".heif", ".avif", ".dcm"),
)
_HIDDEN = (".", "__MACOSX", "@eaDir", "Thumbs.db", "desktop.ini")  # what systems leave in a folder
_SIDES = {"train", "training", "val", "valid", "validation", "test", "testing"}
_NOT_UTF_8 = "[\udc80-\udcff]"  # how Python spells such a name's bytes
_FEWEST_SUBJECTS = 10  # so many folders within the classes are patients or sessions


def _refuse_unlistable(error: OSError) -> None:
    raise InputError(f"Cannot list {error.filename}: {error.strerror}.")


def _list_images(folder: Path) -> tuple[list[PurePosixPath], list[str]]:
    """List the images at any depth, from `folder`. Also return a notice of the other files."""
    found, seen = list[PurePosixPath](), set[Path]()
    for place, folders, files in os.walk(folder, onerror=_refuse_unlistable, followlinks=True):
        is_new = (real := Path(place).resolve()) not in seen  # a link may lead in a circle
        seen.add(real)
        folders[:] = sorted(name for name in folders if is_new and not name.startswith(_HIDDEN))
        inner = PurePosixPath(Path(place).relative_to(folder).as_posix())
        found += [inner / name for name in files if is_new and not name.startswith(_HIDDEN)]
    images = sorted(each for each in found if each.suffix.lower() in IMAGE_ENDINGS)
    if not images:
        raise InputError(f"{folder} holds no image, such as a .jpg or a .png.")
    if odd := [ascii(str(each)) for each in images if re.search(_NOT_UTF_8, str(each))]:
        raise InputError(f"Rename {listed(odd, 3)} in {folder}: the names are not UTF-8.")
    others = sorted(set(found).difference(images))
    passed = f"Passed over {counted(len(others), 'other file')}: {listed(others, 3)}."
    return images, [passed] if others else []


def _sheet(source: Path, columns: dict[str, list[str]], notices: list[str]) -> Sheet:
    raw = [RawColumn(name, text_array(cells)) for name, cells in columns.items()]
    places = np.arange(len(next(iter(columns.values()))))
    return Sheet(str(source), raw, places + 1, places=places, notices=tuple(notices))


def read_class_folders(folder: Path) -> Sheet:
    """Give each image its class, and its subfolder within the class if those are many."""
    images, notices = _list_images(folder)
    if loose := [each for each in images if len(each.parts) == 1]:
        raise InputError(
            f"{folder} needs one subfolder of images for each class, and these lie in none: "
            f"{listed(loose, 3)}. For labels in a table, use dataset=file and dataset.image."
        )
    columns = {IMAGE: list(map(str, images)), CLASS: [each.parts[0] for each in images]}
    if {name.casefold() for name in columns[CLASS]} <= _SIDES:
        raise InputError(
            f"The subfolders of {folder} are the sides of a split, and no classes. Give one of "
            f"them, such as dataset.path={folder / images[0].parts[0]}"
        )
    inner = {each.parts[1] for each in images if len(each.parts) > 2}
    if len(inner) >= _FEWEST_SUBJECTS:
        columns[SUBFOLDER] = [p.parts[1] if len(p.parts) > 2 else str(p) for p in images]
    return _sheet(folder, columns, notices)


def read_new_images(path: Path, name: str, target: str, labels: Collection[str]) -> Sheet:
    """List a folder's images, or one, under `name`. Subfolders that are `labels` give `target`."""
    images, notices = _list_images(path) if path.is_dir() else ([PurePosixPath(path.name)], [])
    columns = {name: list(map(str, images))}
    if all(len(each.parts) > 1 and each.parts[0] in labels for each in images):
        columns[target] = [each.parts[0] for each in images]
    return _sheet(path, columns, notices)
