"""`Model`: a fitted model as the Python interface gives it, with functions to open and save one.

`building.py` makes a model, and `folder.py` has its format. The functions after the class give
`predicting.py` and the report what they need of a model, and keep that out of its public methods.
"""

import json
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.paths import user_path
from ornc_bench.common.rules import at_least
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.learning.ranges import DEFAULT_COVERAGE
from ornc_bench.models.card import Card
from ornc_bench.models.drift import DriftWatch
from ornc_bench.models.familiarity import Familiar, mark_unfamiliar, warn_of_unfamiliar
from ornc_bench.models.folder import TABLE, ModelParts, read_model, write_model
from ornc_bench.models.reasons import Explainer, name_reasons
from ornc_bench.pretrained.frames import PhotoFinder, embed_new_rows, with_moved_encoders
from ornc_bench.runs.results.ownership import stage_files
from ornc_bench.tables.new_rows import NewRowReader
from ornc_bench.tables.options import EVERY_COLUMN, TableOptions, missing_by_column

# These say what a column's cells mean. The other keys described the training file alone.
_LASTING_OPTIONS = ("order", "weight_kind")


def _as_typed(labels: tuple[Any, ...]) -> Array:
    """Return the labels as an array, of numbers or booleans if they are such spelled as text.

    `dataset.order` may have spelled them so. ("1", "2") gives [1, 2], but ("01", "02") stays text,
    since the numbers would print differently.
    """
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
class Model(ModelParts):
    """A method that was tuned and fitted on all rows. `fit` and `load_model` return one.

    Its methods take a DataFrame, one row as a dict, or a list of such dicts. They find the training
    table's columns by name. Levels that training lacked and values far outside its range give a
    warning. A column whose values are mostly unknown is an error, unless `as_is` names it. Ten rows
    or more also get a warning if they differ from the training rows by more than chance, and so
    does an image that is unlike every training image.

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

    def predict(self, X: Any, *, costs: Any = None, as_is: Sequence[str] = ()) -> Array:
        """Return each row's label: under these `costs` or the fit's, the cheapest on average.

        They are as in ``{"under": 3, "over": 1}``, or a matrix of true by predicted class.
        """
        ranks = classifier_with_costs(self, costs).predict_ranks(self._read(X, as_is))
        return np.asarray(self.classes_[ranks])

    def predict_proba(self, X: Any, *, as_is: Sequence[str] = ()) -> Array:
        """Return each row's probabilities, with a column for each of `classes_`."""
        return self.classifier.forecaster_.predict_proba(self._read(X, as_is))

    def predict_range(
        self,
        X: Any,
        coverage: float = DEFAULT_COVERAGE,
        *,
        coverage_by_class: bool = False,
        as_is: Sequence[str] = (),
    ) -> tuple[Array, Array]:
        """Return each row's lowest and highest label, which hold the truth at this rate.

        With `coverage_by_class`, they do so among the rows of each class, however rare it is.
        """
        features = self._read(X, as_is)
        low, high = self.classifier.range_of_ranks(features, coverage, by_class=coverage_by_class)
        return self.classes_[low], self.classes_[high]

    def explain(self, X: Any, n: int = 3, *, as_is: Sequence[str] = ()) -> pd.DataFrame:
        """Name the n columns that moved each row most, as in ``dose raises (+0.84)``.

        The result has the columns reason_1, reason_2 and so on. `contributions` has the numbers.
        """
        at_least(1).check("n", n)
        moves = self._find_moves(X, self._read(X, as_is))
        return pd.DataFrame(name_reasons(moves, n), moves.index)

    def contributions(self, X: Any, *, as_is: Sequence[str] = ()) -> pd.DataFrame:
        """Return how far each column moved each row, against training-like values in its place.

        What moves is a linear model's score, or else the expected rank. If the labels have no
        order, it is the predicted class's probability. This describes the model, and no cause.
        """
        return self._find_moves(X, self._read(X, as_is))

    def _find_moves(self, X: Any, features: pd.DataFrame) -> pd.DataFrame:
        """Return each column's contribution to each typed row, under X's index if it has one."""
        moves = explainer_of(self).contributions(features, self.classifier.predict_ranks(features))
        return moves.set_axis(X.index) if isinstance(X, pd.DataFrame) else moves

    def save(self, folder: str | PathLike[str], *, keep_data: bool | None = None) -> None:
        """Write the model folder. It replaces an earlier model there, and never any other file.

        `keep_data` adds the training table, if the model has it. By default that is as `fit` was
        told, or as in the folder that the model was loaded from.
        """
        keeps_table = self.keeps_table if keep_data is None else bool(keep_data and self.table)
        for notice in save_model(replace(self, keeps_table=keeps_table), Path(folder)):
            warnings.warn(notice, stacklevel=2)

    def _read(self, X: Any, as_is: Sequence[str]) -> pd.DataFrame:
        """Parse and embed new rows, and warn of odd values, drift and unfamiliar images.

        Unlike the classifier's own reader, it applies the `dataset.*` keys of the training table,
        which the classifier never saw.
        """
        reader = NewRowReader(self.card.schema, reading_options(self.card, {"as_is": as_is}))
        features = reader.read_features(X)
        reader.check_levels("X")
        features = embed_new_rows(features, self.card.schema, photo_finder_of(self, Path()))
        watch = drift_watch_of(self)
        watch.add(features)
        strange = mark_unfamiliar(features, self.card.schema, familiar_images_of(self)).nonzero()[0]
        of_images = warn_of_unfamiliar(len(strange), f"at the positions {listed(strange, 20)}")
        for text in (*reader.warnings(), *watch.warnings(), *of_images):
            warnings.warn(text, stacklevel=3)
        return features


def classifier_with_costs(model: Model, costs: Any) -> TableClassifier:
    """Return a shallow copy of the model's classifier with these costs, or the fit's for None."""
    classifier = copy(model.classifier)
    classifier.costs = classifier.costs if costs is None else costs
    return classifier


def drift_watch_of(model: Model) -> DriftWatch:
    """Return a new `DriftWatch` for the model's columns. With no profile, it never warns."""
    return DriftWatch(model.card.schema, model.profile.usual if model.profile else {})


def familiar_images_of(model: Model) -> Mapping[str, Familiar]:
    """Return where each image column's training images lie, or nothing if that is not known."""
    return model.profile.images if model.profile else {}


def photo_finder_of(model: Model, table_folder: Path, asked: str | None = None) -> PhotoFinder:
    """Return the finder of the images that a new table in `table_folder` names.

    It looks in the folder that is `asked` for, or else in the fit's `dataset.image_folder` if that
    is there, or else in the table's own folder.
    """
    if asked:
        return PhotoFinder.beside(table_folder, asked)
    with suppress(InputError):
        return PhotoFinder.beside(table_folder, model.card.config["dataset"].get("image_folder"))
    return PhotoFinder(table_folder)


def explainer_of(model: Model) -> Explainer:
    """Return the model's `Explainer`, or raise InputError if it is too old to have a profile."""
    if model.profile is None:
        raise InputError(
            f"This model is of ornc-bench {model.card.ornc_bench}, and keeps no training-like "
            "values to compare a row with. For reasons, fit it again."
        )
    is_linear = model.card.has_linear_kernel and hasattr(model.classifier.steps_[-1], "project")
    return Explainer(model.classifier, model.card.schema, model.profile.stand_ins, is_linear)


def reading_options(card: Card, given: Mapping[str, Any]) -> TableOptions:
    """Return the options for reading new rows: those `given`, and the fit's that still apply.

    `given` holds `dataset.*` keys without that prefix, where None means "not given". The fit's
    codes for a missing value in every column are added to any that are given.
    """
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


def open_model(folder: Path, trusted: Sequence[str], encoders: Mapping[str, str | None]) -> Model:
    """Load the model in a folder.

    `trusted` lists the import paths of any further code that it may name. `encoders` maps "image"
    and "text" to where the model's pretrained encoders now lie, or to None if they have not moved.
    """
    stored = read_model(user_path(folder), trusted)
    schema = stored.classifier.schema_ = with_moved_encoders(stored.card.schema, encoders)
    return replace(Model(**vars(stored)), card=replace(stored.card, schema=schema))


def save_model(model: Model, folder: Path) -> list[str]:
    """Save the model in the folder, replacing any model there, and return notices for its user."""
    with stage_files(user_path(folder), whole_run=True) as stage:
        notices = write_model(stage.folder, model)
    if not model.keeps_table and (left := user_path(folder) / TABLE).exists():
        notices.append(f"{left} is not this model's, and may hold rows of data. Remove it.")
    return [*notices, *stage.notices]
