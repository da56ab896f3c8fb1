"""A data set in memory, and a split of it."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ornc_bench.arrays import Array

_CLASSES_SHOWN = 25


def digest(*parts: Array | str | bytes | None) -> str:
    """SHA-256 over the parts, with their types and shapes."""
    hashed = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            hashed.update(f"{part.dtype}{part.shape}".encode())
            hashed.update(np.ascontiguousarray(part).data)
        else:
            hashed.update(repr(part).encode())
    return hashed.hexdigest()


@dataclass(frozen=True)
class Split:
    """Row numbers. `test_sets` names parts of `test` that are scored apart, and may overlap."""

    train: Array
    test: Array
    gallery: Array | None = None
    test_sets: Mapping[str, Array] = field(default_factory=dict)

    @cached_property
    def checksum(self) -> str:
        return digest(self.train, self.test, self.gallery)


@dataclass(frozen=True)
class Dataset:
    """Rows with their classes. X has NaN for a missing value, and codes in its text columns."""

    X: Array
    y: Array  # positions in `classes`, which are the ranks if the labels have an order
    classes: Array
    unordered: str = ""  # why no ordinal method can run on it, if none can
    text_columns: tuple[int, ...] = ()
    people: Array | None = None
    splits: tuple[Split, ...] = ()  # those that come with the data
    images: Array | None = None  # for figures only
    summary: tuple[str, ...] = ()  # what was understood, printed before the fits
    notices: tuple[str, ...] = ()
    redraw: "Callable[[int], Dataset] | None" = None  # synthetic data: a trial's own draw

    @cached_property
    def checksum(self) -> str:
        """Of everything that a trial can see."""
        return digest(self.X, self.y, self.people, str(self.text_columns))

    def describe(self) -> list[str]:
        """Its size, its classes with their counts, and what its loader understood."""
        counts = np.bincount(self.y)
        lines = [f"{len(self.y)} rows, {self.X.shape[1]} features, {len(counts)} classes"]
        if len(counts) > _CLASSES_SHOWN:
            classes = f"rows a class: at least {counts.min()}, at most {counts.max()}"
        else:
            each = [f"{label} ({count})" for label, count in zip(self.classes, counts, strict=True)]
            classes = f"classes (rows): {(', ' if self.unordered else ' < ').join(each)}"
        return [*lines, *self.summary, classes]

    def first_partition(self) -> "Dataset":
        """Every row once, for data whose own splits each repeat them all."""
        rows = np.concatenate([self.splits[0].train, self.splits[0].test])
        present, y = np.unique(self.y[rows], return_inverse=True)
        return replace(self, X=self.X[rows], y=y, classes=self.classes[present], splits=())


def numbered_classes(count: int) -> Array:
    return np.arange(1, count + 1)
