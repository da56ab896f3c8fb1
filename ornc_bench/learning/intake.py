"""Prepare what a `TableClassifier` learns with: its method from the config, and its typed rows.

A trial is given both, so neither this module nor those behind it enter the trial's key.
"""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import fspath
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_consistent_length, column_or_1d

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.paths import default_cache_dir
from ornc_bench.common.validation import check_weights, declared_order, order_of_texts
from ornc_bench.config.specs import Cell, EncoderNames
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.learner import Learner
from ornc_bench.learning.metrics import proper_score, tuning_metric
from ornc_bench.pretrained.frames import embed_new_rows
from ornc_bench.tables.audit.counts import are_cells_of_a_cross_table
from ornc_bench.tables.cells.scales import scale_of
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.new_rows import NewRowReader
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema

if TYPE_CHECKING:
    from ornc_bench.learning.classifier import TableClassifier

_OWN_METHOD = "estimator"  # the name that the config gives an estimator in `method`
_KEYS = ("method.", "kernel.", "preprocess.", "protocol.cv", "protocol.search")  # of `parameters`


def learner_for(cell: Cell) -> Learner:
    return Learner(
        cell.recipe,
        tuning_metric(cell.tune_metric, cell.recipe.task),
        cell.protocol.cv,
        cell.protocol.search,
        by_person=bool(cell.protocol.options.get("by_person")),
        # A penalty that is chosen by chance would move the probabilities with the seed.
        prefers_first_candidate=cell.uses_default_metric and cell.is_plain_regression,
        penalises_label_loss=cell.uses_default_metric and cell.costs is None,
        costs=cell.costs if cell.tune_metric == "cost" else None,
    )


def final_learner_for(cell: Cell) -> Learner:
    """Return the learner of a model that is kept. It is tuned once, so it can afford every fold."""
    learner = learner_for(cell)
    return replace(learner, strategy="staged") if learner.strategy == "halving" else learner


def tune_for_probabilities(cell: Cell, named: str | None = None) -> Cell:
    """Tune the cell by a proper score unless a metric is named.

    Errors of whole ranks hardly tell good probabilities from poor ones. Costs are such errors too.
    """
    named = cell.tune_metric or (None if named == "cost" else named)
    metric = named or proper_score(cell.recipe.task)
    config = {**cell.config, "tune_metric": metric}
    return replace(cell, tune_metric=metric, config=config, uses_default_metric=not named)


def _as_config_value(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray | pd.DataFrame):
        return np.asarray(value).tolist()
    if isinstance(value, Mapping):
        return {key: _as_config_value(each) for key, each in value.items()}
    is_sequence = isinstance(value, list | tuple | range)
    return [_as_config_value(each) for each in value] if is_sequence else value


def build_learner(classifier: "TableClassifier") -> Learner:
    """Build the method that a classifier's parameters name, as `fit` would for a user's file."""
    from ornc_bench.config.run import read_run  # predicting needs no Hydra

    method, parameters = classifier.method, dict(classifier.parameters or {})
    if strangers := [key for key in parameters if not str(key).startswith(_KEYS)]:
        raise InputError(f"parameters takes keys such as method.C, unlike {listed(strangers)}.")
    named = {
        "kernel": classifier.kernel,
        "preprocess": classifier.preprocess,
        "tune_metric": classifier.tune_metric,
        "costs": classifier.costs,
        "method.table_input": classifier.table_input,
    }
    values = {key: value for key, value in named.items() if value is not None} | parameters
    values |= {"dataset": "file", "method": method if isinstance(method, str) else _OWN_METHOD}
    (cell,) = read_run(
        [],
        values={key: _as_config_value(value) for key, value in values.items()},
        estimators=None if isinstance(method, str) else {_OWN_METHOD: method},
    ).cells
    return final_learner_for(tune_for_probabilities(cell))


def _as_table(X: Any) -> Any:
    """Keep a DataFrame, and make an array of anything else. A sparse matrix is refused."""
    if isinstance(X, pd.DataFrame):
        return X
    rows = np.array(X, dtype=object) if isinstance(X, list) else X  # keeps numbers beside words
    return check_array(rows, dtype=None, ensure_all_finite=False)


def _classes_in_order(labels: Array, order: Sequence[Any] | None) -> tuple[list[Any], str]:
    """List the classes from the lowest that occurs to the highest, and any lack of an order."""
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
    """Number the groups or times of these rows from 0, in their order."""
    if values is None:
        return None
    codes = pd.factorize(pd.Series(values).iloc[rows], sort=True)[0]
    if codes.min() < 0:
        raise InputError(f"{name} has missing values.")
    return np.asarray(codes)


def _with_counts_as_rows(data: Dataset) -> Dataset:
    """Repeat each line of a table of frequencies: holding a line out whole would mislead."""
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
    classifier: "TableClassifier", X: Any, y: Any, weights: Any, groups: Any, times: Any
) -> Dataset:
    """Type the rows that have a weight, and set the classifier's attributes that describe X."""
    from ornc_bench.tables.training import typed_features

    if y is None:
        raise InputError("TableClassifier requires y to be passed, but the target y is None.")
    frame, labels = pd.DataFrame(_as_table(X)), column_or_1d(y, warn=True)
    check_consistent_length(frame, labels, groups, times)
    if pd.isna(labels).any():
        raise InputError("y has missing values. Leave their rows out.")
    with warnings.catch_warnings(action="ignore"):  # many classes are no sign of a measurement
        check_classification_targets(labels)
    classifier.n_features_in_ = frame.shape[1]
    classifier.__dict__.pop("feature_names_in_", None)  # of an earlier fit
    if all(isinstance(name, str) for name in frame.columns):
        classifier.feature_names_in_ = frame.columns.to_numpy(dtype=object)

    checked_weights = check_weights(weights, len(frame))
    rows = np.flatnonzero(checked_weights)
    order = declared_order(y) if classifier.order is None else classifier.order
    classes, order_problem = _classes_in_order(labels[rows], order)
    ranks = pd.Index(classes).get_indexer(labels[rows])
    named_groups = _codes("groups", groups, rows)
    text, as_is = (list(map(str, names or ())) for names in (classifier.text, classifier.as_is))
    options = TableOptions(text=text, image=classifier.image, as_is=as_is)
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


def embed_training_rows(classifier: "TableClassifier", data: Dataset) -> Dataset:
    from ornc_bench.data.embedded import embed_table  # predicting seeks no copies

    names = {"image": classifier.image_encoder, "text": classifier.text_encoder}
    asked = EncoderNames(**{kind: fspath(name) for kind, name in names.items() if name})
    data = embed_table(data, asked, default_cache_dir())
    for kind, name in names.items():
        if name and kind not in data.encoders:
            raise InputError(f"{kind}_encoder has nothing to embed. Name the column in {kind}=.")
    for notice in data.notices:
        warnings.warn(notice, stacklevel=3)
    return data


def read_new_rows(classifier: "TableClassifier", X: Any) -> pd.DataFrame:
    """Read rows as the training table was read, and warn of values that are unlike its own."""
    assert classifier.schema_ is not None
    X = X if isinstance(X, Mapping) else _as_table(X)
    if isinstance(X, np.ndarray) and X.shape[1] != classifier.n_features_in_:
        raise InputError(
            f"X has {X.shape[1]} features, but TableClassifier is expecting "
            f"{classifier.n_features_in_} features as input."
        )
    reader = NewRowReader(classifier.schema_, TableOptions())
    features = reader.read_features(X)
    for text in reader.warnings(gaps=False):
        warnings.warn(text, stacklevel=4)
    return embed_new_rows(features, classifier.schema_)
