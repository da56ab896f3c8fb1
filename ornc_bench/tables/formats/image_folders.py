"""Read a folder of images as a sheet of their paths. No image is opened here.

`data/pictures.py` calls `read_class_folders` for a training set with one subfolder for each class.
`models/predicting.py` calls `read_new_images` for the images to predict.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

import numpy as np

from ornc_bench.common.errors import InputError, counted, listed
from ornc_bench.tables.sheet import RawColumn, Sheet, text_array

IMAGE, CLASS, SUBFOLDER = "image", "class", "subfolder"  # the names of the sheet's columns
IMAGE_ENDINGS = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".tif", ".tiff", ".bmp", ".gif", ".webp"),
    *(".pgm", ".ppm", ".jp2"),
    # These cannot be read, and must be refused rather than passed over.
    *(".heic", ".heif", ".avif", ".dcm"),
)
_HIDDEN = (".", "__MACOSX", "@eaDir", "Thumbs.db", "desktop.ini")  # what systems leave in a folder
_SPLIT_NAMES = {"train", "training", "val", "valid", "validation", "test", "testing"}
_UNFIT_FOR_A_CELL = r"[\udc80-\udcff\\]|^\s"  # the first are the bytes of a name that is not UTF-8
_FEWEST_SUBJECTS = 5  # fewer subfolders than this are never taken for subjects, such as patients
_ENOUGH_SUBJECTS = 10  # so many always are. Between the two, two for each class will do


def _refuse_unlistable(error: OSError) -> None:
    """Raise `InputError` for a folder that cannot be listed, which `os.walk` would skip."""
    raise InputError(f"Cannot list {error.filename}: {error.strerror}.")


def _list_images(folder: Path) -> tuple[list[PurePosixPath], list[str]]:
    """Return the sorted paths of the images at any depth, relative to `folder`, and notices.

    A notice names the files that are not images. Hidden files are skipped, and links are followed.
    Raise `InputError` if there is no image, or if a path could not be kept as it is in a cell.
    """
    found = list[PurePosixPath]()
    for name, folders, files in os.walk(folder, onerror=_refuse_unlistable, followlinks=True):
        inner = PurePosixPath(Path(name).relative_to(folder).as_posix())
        # A link to one of these would lead in a circle.
        above = {(folder / each).resolve() for each in (inner, *inner.parents)}
        shown = (each for each in folders if not each.startswith(_HIDDEN))
        folders[:] = [each for each in shown if Path(name, each).resolve() not in above]
        found += [inner / file for file in files if not file.startswith(_HIDDEN)]
    images = sorted(each for each in found if each.suffix.lower() in IMAGE_ENDINGS)
    if not images:
        raise InputError(f"{folder} holds no image, such as a .jpg or a .png.")
    if odd := [ascii(str(each)) for each in images if re.search(_UNFIT_FOR_A_CELL, str(each))]:
        raise InputError(
            f"Rename {listed(odd, 3)} in {folder}. A name must be UTF-8, with no backslash and "
            "no space in front."
        )
    others = sorted(set(found).difference(images))
    passed = f"Passed over {counted(len(others), 'other file')}: {listed(others, 3)}."
    return images, [passed] if others else []


def _text_sheet(source: Path, columns: dict[str, list[str]], notices: list[str]) -> Sheet:
    """Make a sheet of text columns, given as lists of cells by name, with rows numbered from 1."""
    raw = [RawColumn(name, text_array(cells)) for name, cells in columns.items()]
    places = np.arange(len(next(iter(columns.values()))))
    return Sheet(str(source), raw, places + 1, places=places, notices=tuple(notices))


def _find_subfolders(images: list[PurePosixPath], n_classes: int) -> tuple[list[str], bool]:
    """Name the subfolder that each image lies in below its class, such as a patient's.

    Return a name for each image, and whether the subfolders are many enough to be subjects. The
    image "mild/p7/a.jpg" gets "p7", and one that lies directly in its class's folder gets its own
    path.

    The names reach down to the outermost level that has many subfolders, or else to the outermost
    that divides a class. If there is neither, the list is empty.
    """
    fewest, few = np.clip(2 * n_classes, _FEWEST_SUBJECTS, _ENOUGH_SUBJECTS), list[str]()
    for depth in range(1, max(len(each.parts) for each in images) - 1):
        folders = ["/".join(each.parent.parts[1 : 1 + depth]) for each in images]
        names = [folder or str(image) for folder, image in zip(folders, images, strict=True)]
        if len({*folders} - {""}) >= fewest:
            return names, True
        if len({each.parent.parts[: 1 + depth] for each in images}) > n_classes:
            few = few or names
    return few, False


def read_class_folders(folder: Path) -> tuple[Sheet, bool]:
    """Read a folder that has one subfolder of images for each class.

    Return a sheet, and whether the subfolders within the classes are many enough to be subjects.
    The sheet has the columns "image" (the relative path), "class" and, if `_find_subfolders` finds
    any, "subfolder".

    Raise `InputError` if an image lies in no class's folder, or if all those folders have names
    such as "train" and "test".
    """
    images, notices = _list_images(folder)
    if loose := [each for each in images if len(each.parts) == 1]:
        raise InputError(
            f"{folder} needs one subfolder of images for each class, and these lie in none: "
            f"{listed(loose, 3)}. For labels in a table, use dataset=file and dataset.image."
        )
    columns = {IMAGE: list(map(str, images)), CLASS: [each.parts[0] for each in images]}
    if {name.casefold() for name in columns[CLASS]} <= _SPLIT_NAMES:
        raise InputError(
            f"The subfolders of {folder} are the sides of a split, and no classes. Give one of "
            f"them, such as dataset.path={folder / images[0].parts[0]}"
        )
    classes = {*columns[CLASS]}
    subfolders, are_many = _find_subfolders(images, len(classes))
    if subfolders:
        columns[SUBFOLDER] = subfolders
    inside = {p.name for p in folder.iterdir() if p.is_dir() and not p.name.startswith(_HIDDEN)}
    if empty := sorted(inside - classes):
        notices.append(f"No image lies in {listed(empty)}.")
    return _text_sheet(folder, columns, notices), are_many


def read_new_images(path: Path, name: str, target: str, is_class: Callable[[str], bool]) -> Sheet:
    """Make a sheet of the images to predict: those in the folder `path`, or that one file.

    The column `name` holds their paths, relative to their folder. If most lie in a top subfolder
    whose name passes `is_class`, the column `target` holds each image's top subfolder.
    """
    images, notices = _list_images(path) if path.is_dir() else ([PurePosixPath(path.name)], [])
    columns = {name: list(map(str, images))}
    folders = [each.parts[0] if len(each.parts) > 1 else "" for each in images]
    if 2 * sum(map(is_class, folders)) > len(folders):
        columns[target] = folders
    return _text_sheet(path, columns, notices)
