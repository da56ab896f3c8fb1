"""Load data sets whose only feature is an image: a folder of classes, and RetinaMNIST.

The loaders are named in `conf/dataset/` and called by `load.py`. Each gives a table with a column
of photos that are not yet decoded. `embedded.py` then replaces those by their embeddings.
"""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.config.specs import Places
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.data.download import fetch_source
from ornc_bench.data.tabular import load_sheet
from ornc_bench.tables.columns import Column
from ornc_bench.tables.formats.image_folders import CLASS, IMAGE, SUBFOLDER, read_class_folders
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema


def load_folder(table: TableOptions, path: str | None = None) -> Dataset:
    """Load a folder that has one subfolder of images for each class.

    If the classes hold many further folders, such as one for each patient, those become the groups.
    If they hold only a few, it raises `InputError` to ask what they mean. Neither happens if the
    user has set `dataset.group` or `dataset.drop`.
    """
    if not path or not user_path(path).is_dir():
        found = f", and {path} is none" if path else ""
        raise InputError(f"dataset=folder needs dataset.path=FOLDER{found}.")
    sheet, are_many = read_class_folders(user_path(path))
    if sheet.columns[-1].name == SUBFOLDER and not (table.group or table.drop):
        if not are_many:
            raise InputError(
                f"{path} has a few folders within its classes. If they only sort the images, add "
                f"dataset.drop=[{SUBFOLDER}]. If each is a patient or a session, whose images "
                f"must stay on one side of a split, add: dataset.group={SUBFOLDER}"
            )
        table = replace(table, group=SUBFOLDER)
    return load_sheet(sheet, replace(table, image=IMAGE, target=CLASS), user_path(path))


@dataclass(frozen=True)
class _InMemory:
    """A `Photo` whose bytes are held in memory, with no file behind it."""

    name: str
    content: bytes = field(repr=False)

    def read_bytes(self) -> bytes:
        return self.content


def load_retinamnist(source: str, places: Places) -> Dataset:
    """Load RetinaMNIST with its official split. The validation images join the training ones."""
    with np.load(fetch_source(source, places)[0]) as arrays:
        images, grades = (
            np.concatenate([arrays[f"{side}_{part}"] for side in ("train", "val", "test")])
            for part in ("images", "labels")
        )
        n_train = len(images) - len(arrays["test_labels"])
    header = b"P6 28 28 255\n"  # makes a PPM file of the pixels
    photos = [_InMemory(f"{n}.ppm", header + each.tobytes()) for n, each in enumerate(images)]
    classes, y = np.unique(grades.ravel(), return_inverse=True)
    columns = Column(IMAGE, "image", "feature"), Column("grade", "number", "target")
    split = Split(np.arange(n_train), np.arange(n_train, len(y)))
    schema = Schema(columns, tuple(classes.tolist()))
    return Dataset(pd.DataFrame({IMAGE: photos}), y, classes, schema=schema, splits=(split,))
