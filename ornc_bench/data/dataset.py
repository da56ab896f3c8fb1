"""A data set in memory, and a split of it into training and test rows.

Every loader's result becomes a `Dataset`, as do the rows that are passed to `TableClassifier.fit`.
The splitters in `runs/splitters.py` make `Split`s of it, and a trial fits and tests on one of them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, digest, rows_or_none, stack_vectors
from ornc_bench.common.errors import counted
from ornc_bench.tables.columns import Encoder
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Sheet

_CLASSES_SHOWN = 25  # with more, `describe` gives only the least and the greatest class size
# The fields besides X that have an entry for each row, and that `take` selects from.
_BY_ROW = ("y", "people", "groups", "named_groups", "times", "weights", "source_rows", "sheet_rows")


@dataclass(frozen=True)
class Split:
    """The row numbers that one trial trains on and is tested on.

    In face recognition, `gallery` holds the rows of the known people, with whom the test rows are
    matched. `test_sets` names parts of `test` that are scored separately, and may overlap.
    `train_labels` takes the place of the training rows' own classes, if noise was added to them.
    """

    train: Array
    test: Array
    gallery: Array | None = None
    test_sets: Mapping[str, Array] = field(default_factory=dict)
    train_labels: Array | None = None

    @cached_property
    def checksum(self) -> str:
        """A hash of the rows on each side and of any changed labels, for a trial's key."""
        return digest(self.train, self.test, self.gallery, self.train_labels)


@dataclass(frozen=True)
class Dataset:
    """Rows with their classes, and all else that splitting and fitting need to know of them.

    X is a matrix if `schema` is None, and otherwise a DataFrame of the features in `schema`.
    """

    X: Any
    y: Array  # positions in `classes`, which are the ranks if the labels have an order
    classes: Array
    order_problem: str = ""  # why no ordinal method can run on it, if none can
    schema: Schema | None = None
    people: Array | None = None  # of faces labelled by age: a code for the person in each photo
    groups: Array | None = None  # codes; no split may part the rows of one
    named_groups: Array | None = None  # only the groups that the user named, not those found
    times: Array | None = None  # each row's time, for splits that test on later rows
    found_time: str = ""  # the column of the times, if the audit found it and the user named none
    weights: Array | None = None  # relative ones; counts have become rows
    # Each row's position in its table. These skip dropped rows, and repeat for a row's count.
    source_rows: Array | None = None
    n_source_rows: int = 0  # the table's length, including the rows that were left out
    sheet: Sheet | None = None  # the table as it is written, which only `fit mistakes=` keeps
    sheet_rows: Array | None = None  # each row's index in it
    photos_checksum: str = ""  # a hash of the rows that is the same for embeddings and for pixels
    splits: tuple[Split, ...] = ()  # those that come with the data
    images: Array | None = None  # for figures only
    encoders: Mapping[str, Encoder] = field(default_factory=dict)  # by "image" and "text"
    summary: tuple[str, ...] = ()  # what was understood, printed before the fits
    notices: tuple[str, ...] = ()
    redraw: "Callable[[int], Dataset] | None" = None  # synthetic: draws trial number n's rows

    @property
    def ordered(self) -> bool:
        """Whether the classes have an order, so that ordinal methods can run."""
        return not self.order_problem

    @property
    def n_features(self) -> int:
        """The number of features. A text counts once, although X may also hold its embeddings."""
        return int(self.X.shape[1]) if self.schema is None else len(self.schema.features())

    def rows(self, numbers: Array) -> Any:
        """Return the rows of X at these positions."""
        return self.X[numbers] if self.schema is None else self.X.take(numbers)

    def take(self, rows: Array) -> "Dataset":
        """Return these rows as a data set of their own, with no splits and no images."""
        by_row: dict[str, Any] = {name: rows_or_none(getattr(self, name), rows) for name in _BY_ROW}
        return replace(self, X=self.rows(rows), splits=(), images=None, redraw=None, **by_row)

    def training_rows(self, split: Split) -> "Dataset":
        """Return the rows that a split trains on, with the labels that it gives them."""
        rows = self.take(split.train)
        return rows if split.train_labels is None else replace(rows, y=split.train_labels)

    @cached_property
    def without_features(self) -> "Dataset":
        """The same rows with one constant column, for a method that looks at none."""
        return replace(self, X=np.zeros((len(self.y), 1)), schema=None)

    def copy(self) -> "Dataset":
        """Return a data set with its own copy of X, for a fit that may overwrite its input."""
        return replace(self, X=self.X.copy())

    @property
    def relative_weights(self) -> Array | None:
        """The weights with a mean of 1, so that a penalty means the same whatever their size."""
        return None if self.weights is None else self.weights / self.weights.mean()

    @cached_property
    def checksum(self) -> str:
        """A hash of the values, which ignores the names of columns and levels.

        It covers X, y, the people, the groups, the times and the weights, and which columns are
        categories or flag their gaps. Runs store it, and merging runs compares it.
        """
        if self.schema is None:
            return digest(self.X, self.y, self.people, "()")
        categories = [column.name for column in self.schema.features("category")]
        embedded = [column.embedded_as for column in self.schema.embedded]
        pictured = list(self.schema.pixels)
        coded = self.X.drop(columns=embedded + pictured)
        for name in categories:
            coded[name] = coded[name].cat.codes.where(coded[name].notna())
        for column in self.schema.features("text"):
            hashed = pd.util.hash_pandas_object(coded[column.name].fillna(""), index=False)
            coded[column.name] = hashed // 2**11  # so that a float holds it exactly
        places = tuple(self.X.columns.get_loc(name) for name in categories)
        context = self.groups, self.times, self.weights
        more: tuple[Any, ...] = context if any(each is not None for each in context) else ()
        if flagged := self.schema.flagged:
            more += (str([self.X.columns.get_loc(name) for name in flagged]),)
        more += tuple(stack_vectors(self.X[name]) for name in embedded)
        more += tuple(np.frombuffer(cell, np.uint8) for name in pictured for cell in self.X[name])
        return digest(coded.to_numpy(float), self.y, self.people, str(places), *more)

    @cached_property
    def key(self) -> str:
        """A hash of all that a method can see, which is part of a trial's key.

        To `checksum` it adds the features' names, types and levels, the number of classes, and
        whether they have an order.
        """
        features = self.schema.features() if self.schema else []
        words: list[Any] = [(each.name, each.kind, each.ordered) for each in features]
        words += [self.X[c.name].cat.categories.tolist() for c in features if c.kind == "category"]
        return digest(self.checksum, str(self.ordered), str(len(self.classes)), repr(words))

    def describe(self) -> list[str]:
        """Return lines for the user on the size, what the loader understood, and the classes.

        With partitions, only the first one's rows are counted.
        """
        y = self.y[self._first_partition_rows()] if self.has_given_splits else self.y
        counts = np.bincount(y, minlength=len(self.classes))
        size = f"{len(y)} rows, {counted(self.n_features, 'feature')}, {len(counts)} classes"
        encoders = (f"encoder.{kind}: {encoder}" for kind, encoder in self.encoders.items())
        if len(counts) > _CLASSES_SHOWN:
            classes = f"rows per class: at least {counts.min()}, at most {counts.max()}"
        else:
            each = [f"{label} ({count})" for label, count in zip(self.classes, counts, strict=True)]
            classes = f"classes (rows): {(' < ' if self.ordered else ', ').join(each)}"
        return [size, *self.summary, *encoders, classes]

    @property
    def has_given_splits(self) -> bool:
        """Whether the data came with training and test splits that have no gallery.

        Each such *partition* holds all the original rows. X stacks the partitions, so with 20 of
        them every original row occurs in X 20 times.
        """
        return bool(self.splits) and self.splits[0].gallery is None

    def _first_partition_rows(self) -> Array:
        """Return the numbers of the first partition's training rows, and then of its test rows."""
        return np.concatenate([self.splits[0].train, self.splits[0].test])

    def each_row_once(self) -> "Dataset":
        """Return the data with no rows repeated by partitions: the first partition, or else all."""
        if not self.has_given_splits:
            return self
        return replace(self.take(self._first_partition_rows()), n_source_rows=0)

    def in_source(self, rows: Array) -> Array:
        """Return the positions of these rows in the file or DataFrame that the data came from."""
        return rows if self.source_rows is None else np.asarray(self.source_rows[rows])


def numbered_classes(count: int) -> Array:
    """Return the labels 1 to `count`, for classes that have no names."""
    return np.arange(1, count + 1)
