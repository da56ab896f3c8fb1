"""Turn the X, y and weights that a user gives to `TableClassifier` into a typed data set.

`TableClassifier.fit` calls `read_training_rows`, and its predictions call `read_new_rows`. The
columns go through the same reader in `tables/` as a file's do. This module adds scikit-learn's
checks of the input, and handles labels that come separately from the table.
"""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import fspath
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_consistent_length, column_or_1d

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.paths import default_cache_dir
from ornc_bench.common.validation import check_weights, declared_order, order_of_texts
from ornc_bench.config.specs import EncoderNames
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.embedded import embed_table
from ornc_bench.pretrained.frames import embed_new_rows
from ornc_bench.tables.audit.counts import are_cells_of_a_cross_table
from ornc_bench.tables.cells.scales import scale_of
from ornc_bench.tables.formats.frames import are_records
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.new_rows import NewRowReader
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.training import typed_features


def as_table(X: Any) -> Any:
    """Return a DataFrame as it is, and anything else as a 2-D array. A sparse matrix is refused."""
    if isinstance(X, pd.DataFrame):
        return X
    rows = np.array(X, dtype=object) if isinstance(X, list) else X  # keeps numbers beside words
    return check_array(rows, dtype=None, ensure_all_finite=False)


def _classes_in_order(labels: Array, order: Sequence[Any] | None) -> tuple[list[Any], str]:
    """Return the classes, lowest first, and a message that is empty unless they have no order.

    The order is the given one, or that of a known scale of words, or that of the labels as numbers.
    A given or known order is cut to run from the lowest label that occurs to the highest, and keeps
    any between them that do not occur. It raises InputError if there is only one class, or if
    `order` repeats or lacks a label.
    """
    present = np.unique(labels)
    if len(present) < 2:
        raise InputError("y has one class, so there is nothing to learn.")
    if order is None and isinstance(present[0], str):
        order = scale_of(list(present))
    if order is None:
        try:
            return order_of_texts(present) if isinstance(present[0], str) else list(present), ""
        except ValueError:
            return list(present), (
                f"the labels {listed(present)} are text with no order. Give "
                "order=[lowest, ..., highest], or pass y as an ordered pandas Categorical."
            )
    if len(set(order := list(order))) < len(order):
        raise InputError("order names a label twice.")
    if strangers := [label for label in present if label not in order]:
        raise InputError(f"order lacks {listed(strangers)}.")
    places = [order.index(label) for label in present]
    return order[min(places) : max(places) + 1], ""


def _codes(name: str, values: Any, rows: Array) -> Array | None:
    """Number the groups or times of these rows from 0, in sorted order. None stays None.

    A missing value raises InputError, which calls the argument `name`.
    """
    if values is None:
        return None
    codes = pd.factorize(pd.Series(values).iloc[rows], sort=True)[0]
    if codes.min() < 0:
        raise InputError(f"{name} has missing values.")
    return np.asarray(codes)


def _with_counts_as_rows(data: Dataset) -> Dataset:
    """Repeat each row as often as its weight says, if the data are a table of frequencies.

    They are if the weights are whole numbers and the rows are the cells of a cross table. Holding
    out such a row whole would mislead. Any other data are returned as they are.
    """
    counts = data.weights
    if counts is None or (counts % 1).any():
        return data
    if not are_cells_of_a_cross_table(
        [pd.factorize(cells)[0] for _, cells in data.X.items()], data.y
    ):
        return data
    check_cells(int(counts.sum()), data.X.shape[1])
    people = data.take(np.repeat(np.arange(len(counts)), counts.astype(int)))
    return replace(people, weights=None, groups=people.named_groups)


def read_training_rows(
    X: Any,
    y: Any,
    per_row: tuple[Any, Any, Any],
    order: Sequence[Any] | None,
    options: TableOptions,
) -> Dataset:
    """Check the arguments of `fit`, type and audit the columns, and return them as a `Dataset`.

    `per_row` is the weights, the groups and the times, each of which may be None. Rows with a
    weight of zero are left out. The audit's notices become warnings.
    """
    weights, groups, times = per_row
    if y is None:
        raise InputError("TableClassifier requires y to be passed, but the target y is None.")
    frame, labels = pd.DataFrame(as_table(X)), column_or_1d(y, warn=True)
    check_consistent_length(frame, labels, groups, times)
    if pd.isna(labels).any():
        raise InputError("y has missing values. Leave their rows out.")
    with warnings.catch_warnings(action="ignore"):  # many classes are no sign of a measurement
        check_classification_targets(labels)

    checked_weights = check_weights(weights, len(frame))
    rows = np.flatnonzero(checked_weights)
    order = declared_order(y) if order is None else order
    classes, order_problem = _classes_in_order(labels[rows], order)
    ranks = pd.Index(classes).get_indexer(labels[rows])
    named_groups = _codes("groups", groups, rows)
    named_times = _codes("times", times, rows)
    typed = typed_features(
        frame.iloc[rows], ranks, options, named_groups, named_times, is_ordered=not order_problem
    )
    if not typed.features.shape[1]:
        raise InputError(" ".join(["X has no usable column.", *typed.notices]))
    for notice in typed.notices:
        warnings.warn(notice, stacklevel=3)
    return _with_counts_as_rows(
        Dataset(
            typed.features,
            ranks,
            np.array(classes, dtype=object if labels.dtype == object else None),
            order_problem,
            Schema(typed.columns, tuple(classes), not order_problem, (), typed.conventions),
            groups=typed.groups,
            named_groups=named_groups,
            times=typed.times,
            weights=None if weights is None else checked_weights[rows],
        )
    )


def embed_training_rows(data: Dataset, names: Mapping[str, Any], pixels: int | None) -> Dataset:
    """Return the data with their images and texts embedded by pretrained encoders.

    `names` maps "image" and "text" to an encoder's name or folder, or to None for the default. With
    `pixels`, images are scaled to that side instead. It raises InputError if an encoder is named
    and has no column to embed.
    """
    asked = EncoderNames(**{kind: fspath(name) for kind, name in names.items() if name})
    data = embed_table(data, asked, default_cache_dir(), pixels)
    for kind, name in names.items():
        if name and kind not in data.encoders:
            raise InputError(f"{kind}_encoder has nothing to embed. Name the column in {kind}=.")
    for notice in data.notices:
        warnings.warn(notice, stacklevel=3)
    return data


def read_new_rows(schema: Schema, X: Any) -> pd.DataFrame:
    """Parse and embed new rows as the training table was, and return their typed features.

    X is a DataFrame, an array, one row as a dict, or a list of such dicts. Values that are unlike
    those of training give a warning.
    """
    X = X if isinstance(X, Mapping) or are_records(X) else as_table(X)
    if isinstance(X, np.ndarray) and X.shape[1] != (
        n_columns := sum(column.role != "target" for column in schema.columns)
    ):
        raise InputError(
            f"X has {X.shape[1]} features, but TableClassifier is expecting "
            f"{n_columns} features as input."
        )
    reader = NewRowReader(schema, TableOptions())
    features = reader.read_features(X)
    for text in reader.warnings(gaps=False):
        warnings.warn(text, stacklevel=4)
    return embed_new_rows(features, schema)
