"""A fitted model, as the Python interface gives it."""

import json
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.columns.new_rows import NewRowReader
from ornc_bench.common.arrays import Array
from ornc_bench.common.paths import user_path
from ornc_bench.files.options import EVERY_COLUMN, TableOptions, missing_by_column
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.ranges import DEFAULT_COVERAGE
from ornc_bench.models.card import Card
from ornc_bench.models.folder import TABLE, read_model, write_model
from ornc_bench.results.ownership import stage_files

# These say what a column's cells mean. The other keys described the training file alone.
_LASTING_OPTIONS = ("order", "weight_kind")


def _as_typed(labels: tuple[Any, ...]) -> Array:
    """Give labels that `dataset.order` spelled as text back their type of number or boolean."""
    with suppress(ValueError):
        values = [json.loads(str(label).lower()) for label in labels]
        kinds = set(map(type, values))
        is_plain = kinds <= {int, float} or kinds == {bool}
        if (
            is_plain
            and list(map(str, values)) == list(map(str, labels))
            and len(set(values)) == len(values)
        ):
            return np.array(values)
    return np.array(labels)


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """A method that was tuned and fitted on all rows. `fit` and `load_model` return one.

    Its methods take a DataFrame or one row as a dict, and find the training table's columns by
    name. Levels that training lacked and values far outside its range give a warning. A column
    whose values are mostly unknown is an error, unless `as_is` names it.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first.
    method : str
        The name of the method that was kept.
    parameters : dict
        The values that its search chose, by their config keys.
    held_out : dict
        Each metric's mean on the test rows of the protocol.

    References
    ----------
    .. [1] The manual's page "Models" (docs/models.md) has the ranges' method and the format.

    Examples
    --------
    >>> import ornc_bench
    >>> from sklearn.datasets import load_iris
    >>> iris = load_iris(as_frame=True).frame
    >>> model = ornc_bench.fit("method=kdlor", "kernel=linear", "protocol.trials=2", data=iris)
    >>> model.predict(iris.iloc[[0, 75, 140]])
    array([0, 1, 2])
    """

    card: Card
    classifier: TableClassifier
    table: bytes | None  # the training rows, as Parquet
    report: str
    keeps_table: bool  # in its folder, unless a save says otherwise

    def __repr__(self) -> str:
        return f"<Model: {self.card.label} for {self.card.schema.target.name}>"

    @cached_property
    def classes_(self) -> Array:
        return _as_typed(self.card.schema.labels)

    @property
    def method(self) -> str:
        return self.card.method

    @property
    def parameters(self) -> dict[str, Any]:
        return dict(self.card.parameters)

    @property
    def held_out(self) -> dict[str, float]:
        return dict(self.card.held_out)

    def predict(self, X: Any, *, as_is: Sequence[str] = ()) -> Array:
        """Return each row's label."""
        return np.asarray(self.classes_[self.classifier.forecaster_.predict(self._read(X, as_is))])

    def predict_proba(self, X: Any, *, as_is: Sequence[str] = ()) -> Array:
        """Return each row's probabilities, with a column for each of `classes_`."""
        return self.classifier.forecaster_.predict_proba(self._read(X, as_is))

    def predict_range(
        self, X: Any, coverage: float = DEFAULT_COVERAGE, *, as_is: Sequence[str] = ()
    ) -> tuple[Array, Array]:
        """Return each row's lowest and highest label, which hold the truth at this rate."""
        low, high = self.classifier.range_of_ranks(self._read(X, as_is), coverage)
        return self.classes_[low], self.classes_[high]

    def save(self, folder: str | PathLike[str], *, keep_data: bool | None = None) -> None:
        """Write the model folder. It replaces an earlier model there, and never any other file.

        `keep_data` adds the training table, if the model has it. By default that is as `fit` was
        told, or as in the folder that the model was loaded from.
        """
        keeps_table = self.keeps_table if keep_data is None else bool(keep_data and self.table)
        for notice in save_model(replace(self, keeps_table=keeps_table), Path(folder)):
            warnings.warn(notice, stacklevel=2)

    def _read(self, X: Any, as_is: Sequence[str]) -> pd.DataFrame:
        """Read rows under the keys of the training table, which the classifier never saw."""
        reader = NewRowReader(self.card.schema, reading_options(self.card, {"as_is": as_is}))
        features = reader.read_features(X)
        reader.check_levels("X")
        for text in reader.warnings():
            warnings.warn(text, stacklevel=3)
        return features


def reading_options(card: Card, given: Mapping[str, Any]) -> TableOptions:
    """Join what the user says of new rows with what still holds of the training keys."""
    trained, conventions = card.config["dataset"], card.schema.conventions
    options = {key: trained.get(key) for key in _LASTING_OPTIONS}
    options |= {key: value for key, value in given.items() if value is not None}
    # The schema has the codes of single columns.
    missing = missing_by_column(given.get("missing"))
    if everywhere := missing_by_column(trained.get("missing")).get(EVERY_COLUMN):
        missing[EVERY_COLUMN] = [*everywhere, *missing.get(EVERY_COLUMN, [])]
    options["missing"] = missing
    if "header_rows" not in options:
        options.setdefault("header", conventions.has_header)
    return TableOptions(**options)


def open_model(folder: Path, trusted: Sequence[str]) -> Model:
    card, classifier, table, report = read_model(user_path(folder), trusted)
    return Model(card, classifier, table, report, keeps_table=table is not None)


def save_model(model: Model, folder: Path) -> list[str]:
    """Replace any model in the folder, and return what its user needs to know."""
    with stage_files(user_path(folder), whole_run=True) as stage:
        table = model.table if model.keeps_table else None
        notices = write_model(stage.folder, model.card, model.classifier, table, model.report)
    if not model.keeps_table and (left := user_path(folder) / TABLE).exists():
        notices.append(f"{left} is not this model's, and may hold rows of data. Remove it.")
    return [*notices, *stage.notices]
