"""`TableClassifier`: the estimator behind every trial and every model.

A fit has three stages: tune and fit the pipeline (`learner.py`), calibrate its probabilities
(`forecaster.py`), and set its ranges (`ranges.py`). A user calls `fit`, which first types the
columns (`user_rows.py`). `runs/trial.py` and `models/` have typed rows already, and call the
methods in the second half of the class.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn import config_context
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.contracts import HeldOutAnswers, HoldsRowsOut
from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError
from ornc_bench.common.per_row import inner_estimators
from ornc_bench.common.rules import SHARE
from ornc_bench.common.seeding import keeping_global_generators
from ornc_bench.common.threads import one_thread
from ornc_bench.data.dataset import Dataset
from ornc_bench.learning.cell_learners import learner_from_keys
from ornc_bench.learning.forecaster import FittedFold, Forecaster, calibrate, fit_folds
from ornc_bench.learning.foreign import unwrap
from ornc_bench.learning.learner import ENCODER, EXPANDER, Learner, Tuning
from ornc_bench.learning.ranges import DEFAULT_COVERAGE, RangeRule
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema


class Forecast(NamedTuple):
    """All the answers for some rows: the predicted ranks, the probabilities and the ranges.

    `probabilities` has a column for each rank. A row's range runs from the rank `low` to the rank
    `high`, and includes both.
    """

    predicted: Array
    probabilities: Array
    low: Array
    high: Array


@contextmanager
def isolated_global_state() -> Iterator[None]:
    """Run a block with scikit-learn's metadata routing off, and then restore the random states.

    A fit needs both: it names each step's arguments itself, and it seeds the global generators.
    """
    with keeping_global_generators(), config_context(enable_metadata_routing=False):
        yield


class TableClassifier(ClassifierMixin, BaseEstimator):
    """Learn ordered classes from a DataFrame with numbers, categories, text, images and dates.

    `fit` gives each column its type, and leaves out identifiers and constants. It then encodes
    the columns as the method wants them, tunes the method by a proper score, and calibrates its
    probabilities and ranges. Unlike `ornc_bench.fit`, it drops no row and asks no question about
    the table. The other methods find the columns by name, and also take one row as a dict, or a
    list of such dicts.

    Parameters
    ----------
    method : str or estimator, default="auto"
        A name from ``ornc-bench list``, or a scikit-learn classifier or regressor.
    kernel : str, default=None
        "linear" or "rbf", for a method that takes one. None is the method's default.
    preprocess : str, default=None
        "none", "standardize", "quantile" or "pca". None standardises, unless the method takes the
        table itself.
    parameters : dict, default=None
        Values by their config keys, such as ``{"method.C": 10, "kernel.search.width": [1, 3]}``.
        A parameter that gets a value is not tuned.
    table_input : {"matrix", "frame"}, default=None
        What an estimator in `method` gets: a matrix of numbers with no gaps, or the typed
        DataFrame. None follows its attribute `table_input`, and otherwise gives it the matrix.
    tune_metric : str, default=None
        The metric that chooses the parameters. None is "rps", or "log_loss" for a nominal method.
    costs : dict or matrix, default=None
        ``{"under": 3, "over": 1}`` for each rank too low and too high, or a matrix of true by
        predicted class. `predict` then gives the label with the least expected cost. Changing them
        with `set_params` needs no new fit.
    order : list, default=None
        The labels, lowest first. Numbers and an ordered pandas Categorical need none.
    text : list of str, default=None
        Columns of free text that are not recognised as such.
    image : str, default=None
        A column of images' paths, from the working folder. It needs the extra "pretrained".
    image_encoder : str, default=None
        A model on the Hugging Face Hub, or a folder. None is facebook/dinov2-small.
    text_encoder : str, default=None
        Likewise, for the columns of free text. None learns from their words alone.
    as_is : list of str, default=None
        Columns to keep as they are, though they look like identifiers or codes.
    random_state : int, RandomState instance or None, default=0
        Seeds the inner folds, and a method that has no seed of its own.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first.
    best_params_ : dict
        The values that the search chose, by their config keys.
    pipeline_ : sklearn.pipeline.Pipeline
        The fitted steps, from the typed columns to the ranks 0..K-1.
    n_features_in_ : int
        The number of columns seen in `fit`.
    feature_names_in_ : ndarray of shape (n_features_in_,)
        Their names, if all are strings.

    References
    ----------
    .. [1] The manual's page "Models" (docs/models.md) has the method of the ranges.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import TableClassifier
    >>> X, y = load_iris(return_X_y=True, as_frame=True)
    >>> TableClassifier("pom").fit(X, y).predict(X.iloc[[0, 75, 140]])
    array([0, 1, 2])
    """

    classes_: Array
    schema_: Schema | None  # None for a catalogue's matrix, which only trials see
    forecaster_: Forecaster
    range_rule_: RangeRule
    tuning_: Tuning

    def __init__(
        self,
        method: Any = "auto",
        *,
        kernel: str | None = None,
        preprocess: str | None = None,
        parameters: Mapping[str, Any] | None = None,
        table_input: str | None = None,
        tune_metric: str | None = None,
        costs: Any = None,
        order: Sequence[Any] | None = None,
        text: Sequence[str] | None = None,
        image: str | None = None,
        image_encoder: str | None = None,
        text_encoder: str | None = None,
        as_is: Sequence[str] | None = None,
        random_state: Any = 0,
    ) -> None:
        self.method = method
        self.kernel = kernel
        self.preprocess = preprocess
        self.parameters = parameters
        self.table_input = table_input
        self.tune_metric = tune_metric
        self.costs = costs
        self.order = order
        self.text = text
        self.image = image
        self.image_encoder = image_encoder
        self.text_encoder = text_encoder
        self.as_is = as_is
        self.random_state = random_state

    def fit(
        self,
        X: Any,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | None = None,
        times: ArrayLike | None = None,
    ) -> Self:
        """Fit on the DataFrame X and the labels y.

        No inner fold parts one of the `groups`, a repeated subject or the copies of a row, and
        with `times` none trains on later rows. Weights are relative, except that whole ones count
        the people of a table of frequencies.
        """
        from ornc_bench.learning import user_rows  # a trial's worker need not import the reader

        named = {
            "kernel": self.kernel,
            "preprocess": self.preprocess,
            "tune_metric": self.tune_metric,
            "costs": self.costs,
            "method.table_input": self.table_input,
        }
        learner = learner_from_keys(self.method, named, self.parameters or {})
        text, as_is = (list(map(str, names or ())) for names in (self.text, self.as_is))
        options = TableOptions(text=text, image=self.image, as_is=as_is)
        per_row = sample_weight, groups, times
        data = user_rows.read_training_rows(X, y, per_row, self.order, options)
        if problem := learner.problem_with(data):
            raise InputError(f"TableClassifier cannot fit this method: {problem}")
        self._checked_costs(data.classes, data.schema)
        data = user_rows.embed_training_rows(
            data,
            {"image": self.image_encoder, "text": self.text_encoder},
            learner.method.image_pixels,
        )
        seed = self.random_state
        if not isinstance(seed, int | np.integer):
            seed = check_random_state(seed).randint(2**31)
        with isolated_global_state(), one_thread():
            self._fit_with_few_folds(learner, data, int(seed))
        self._note_inputs(
            list(X.columns if isinstance(X, pd.DataFrame) else range(self.n_features_in_))
        )
        return self

    def predict(self, X: Any) -> Array:
        """Return each row's label."""
        features = self._read(X)
        return np.asarray(self.classes_[self.predict_ranks(features)])

    def predict_proba(self, X: Any) -> Array:
        """Return each row's probabilities, with a column for each of `classes_`."""
        features = self._read(X)
        return self.forecaster_.predict_proba(features)

    def predict_range(
        self, X: Any, coverage: float = DEFAULT_COVERAGE, *, coverage_by_class: bool = False
    ) -> tuple[Array, Array]:
        """Return each row's lowest and highest label, which hold the truth at this rate.

        With `coverage_by_class`, they do so among the rows of each class, however rare it is.
        """
        low, high = self.range_of_ranks(self._read(X), coverage, by_class=coverage_by_class)
        return self.classes_[low], self.classes_[high]

    def _read(self, X: Any) -> Any:
        """Parse new rows into the typed features that the pipeline takes."""
        from ornc_bench.learning import user_rows

        check_is_fitted(self, "range_rule_")
        assert self.schema_ is not None
        return user_rows.read_new_rows(self.schema_, X)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = tags.input_tags.categorical = True
        tags.classifier_tags.poor_score = True  # scikit-learn's test classes have no order
        return tags

    # The rest works on rows that are already typed. Trials and models start here.

    @classmethod
    def restored(
        cls,
        method: str,
        schema: Schema,
        answering: tuple[Forecaster, RangeRule],
        chosen: Mapping[str, Any],
    ) -> Self:
        """Assemble a fitted classifier from the parts that a model folder holds.

        `answering` is the fitted forecaster and the rule of its ranges. `chosen` holds the values
        that the search chose, by config key.
        """
        classifier = cls(method)
        classifier.forecaster_, classifier.range_rule_ = answering
        classifier.classes_, classifier.tuning_ = np.array(schema.labels), Tuning(chosen)
        classifier._keep_schema(schema)
        return classifier

    def fit_typed(
        self, learner: Learner, data: Dataset, seed: int, tested: tuple[Array, Array] | None = None
    ) -> tuple[list[FittedFold], tuple[Array, Array]]:
        """Tune, calibrate and set the ranges on typed rows.

        The ranges need held-out probabilities. If a cross-validation has already given those,
        `tested` holds its row numbers and their probabilities. An estimator with probabilities of
        its own then needs no inner folds.

        It returns any inner folds' fits, and the rows and probabilities that set the ranges.
        """
        self.fit_pipeline(learner, data.copy(), seed)  # a user's step may overwrite its rows
        return self._calibrate_and_set_ranges(learner, data, seed, tested)

    def _fit_with_few_folds(self, learner: Learner, data: Dataset, seed: int) -> None:
        """Fit as `fit_typed` does, but set the ranges on the method's own held-out rows if it can.

        That spares five more fits.
        """
        own = self._tune(learner, data.copy(), seed)
        if own is None or not self.forecaster_.has_own_probabilities:
            self._calibrate_and_set_ranges(learner, data, seed, None)
            return
        ranks, probabilities = (
            self.steps_[-1].classes_,
            np.zeros((len(own.true), len(data.classes))),
        )
        probabilities[:, ranks] = own.probabilities
        rule = RangeRule.fit(probabilities, ranks[own.true], own.weights)
        self._keep_ranges(rule, data, np.arange(len(data.y)))

    def _calibrate_and_set_ranges(
        self, learner: Learner, data: Dataset, seed: int, tested: tuple[Array, Array] | None
    ) -> tuple[list[FittedFold], tuple[Array, Array]]:
        """Do the last two stages of `fit_typed`, and return what that does."""
        needs_folds = tested is None or not self.forecaster_.has_own_probabilities
        folds = self.fit_probabilities(learner, data, seed) if needs_folds else []
        if tested is None:  # with no folds there are no rows, and a range holds every class
            rows = np.concatenate([np.empty(0, int), *(fold.held_out for fold in folds)])
            parts = [fold.forecaster.predict_proba(data.rows(fold.held_out)) for fold in folds]
            tested = rows, np.concatenate([np.empty((0, len(data.classes))), *parts])
        rows, probabilities = tested
        rule = RangeRule.fit(probabilities, data.y[rows], rows_or_none(data.weights, rows))
        self._keep_ranges(rule, data, rows)
        return folds, tested

    def _with_optional_calendar(self, schema: Schema) -> Schema:
        """Return the schema with its time column marked optional, if the pipeline does not use it.

        That is so if none of its month, weekday and hour was kept. New rows may then lack it.
        """
        columns = (
            replace(each, optional=not self.pipeline_[EXPANDER].parts_[each.name])
            if each.is_calendar
            else each
            for each in schema.columns
        )
        return replace(schema, columns=tuple(columns))

    def _keep_schema(self, schema: Schema) -> None:
        """Store the schema, and record all its columns but the target as the columns of X."""
        self.schema_ = schema
        self._note_inputs([column.name for column in schema.columns if column.role != "target"])

    def _note_inputs(self, names: list[Any]) -> None:
        """Set `n_features_in_` for these columns, and `feature_names_in_` if all are strings."""
        self.n_features_in_ = len(names)
        self.__dict__.pop("feature_names_in_", None)  # of an earlier fit
        if all(isinstance(name, str) for name in names):
            self.feature_names_in_ = np.array(names, dtype=object)

    def fit_pipeline(self, learner: Learner, data: Dataset, seed: int) -> Self:
        """Tune and fit the method on typed rows, with no calibration and no ranges.

        That is all that predicting a class needs, so a trial may stop here.
        """
        self._tune(learner, data, seed)
        return self

    def _tune(self, learner: Learner, data: Dataset, seed: int) -> HeldOutAnswers | None:
        """Do the work of `fit_pipeline`, and return any answers that the method held out itself."""
        self.classes_, self.schema_ = data.classes, data.schema
        pipeline, self.tuning_ = learner.tune(data, seed)
        self.forecaster_ = Forecaster(pipeline, len(data.classes))
        own = [
            each.pop_held_out()
            for each in inner_estimators(pipeline)
            if isinstance(each, HoldsRowsOut)
        ]
        is_plain_fit = isinstance(pipeline[-1], HoldsRowsOut) and not self.tuning_.candidates
        return own[-1] if is_plain_fit else None

    def fit_probabilities(
        self, learner: Learner, data: Dataset, seed: int, *, roughly: bool = False
    ) -> list[FittedFold]:
        """Refit the tuned pipeline on inner folds, calibrate on them, and return the folds' fits.

        Call `fit_pipeline` first. A pipeline with probabilities of its own is not calibrated. Any
        other gets a calibration in `forecaster_`, which the returned folds share. `roughly` fits
        the folds with the quicker parameters of any estimator that is a `FitsRoughly`.
        """
        per_row = learner.per_row(data)
        # Other folds than the search's, on which the chosen parameters would look too good.
        splits = learner.inner_splits(data, np.random.default_rng([seed, 1]))
        needs_calibration = not self.forecaster_.has_own_probabilities
        folds = fit_folds(
            self.forecaster_,
            data.X,
            data.y,
            per_row,
            splits,
            to_calibrate=needs_calibration,
            roughly=roughly,
        )
        if needs_calibration:
            self.forecaster_ = calibrate(
                self.forecaster_,
                folds,
                data.X,
                data.y,
                per_row.sample_weight,
                learner.calibrations(data),
            )
        return [
            FittedFold(replace(each, calibration=self.forecaster_.calibration), held)
            for each, held in folds
        ]

    def _keep_ranges(self, rule: RangeRule, data: Dataset, rows: Array) -> None:
        """End a fit: store the schema, and the `rule` that held-out `rows` of the data gave.

        The rule is widened until it also covers the final model's probabilities for these rows.
        With a few discrete features, many rows share one probability. The folds' values for them
        fall on either side of the final model's by chance, which could shut them all out.
        """
        true, weights = data.y[rows], rows_or_none(data.weights, rows)
        in_sample = RangeRule.fit(self.forecaster_.predict_proba(data.rows(rows)), true, weights)
        self.range_rule_ = rule.no_narrower_than(in_sample)
        if data.schema is not None:
            self._keep_schema(self._with_optional_calendar(data.schema))

    def _checked_costs(self, classes: Array, schema: Schema | None) -> Costs | None:
        """Return the parameter `costs`, parsed and checked against the classes, or else None."""
        if (costs := Costs.read(self.costs)) is not None:
            costs.check(classes, ordered=schema is None or schema.ordered)
        return costs

    def predict_ranks(self, features: Any) -> Array:
        """Predict each typed row's rank. With costs, it is the one of least expected cost."""
        if (costs := self._checked_costs(self.classes_, self.schema_)) is None:
            return self.forecaster_.predict(features)
        return costs.decide(self.forecaster_.predict_proba(features))

    def forecast(self, features: Any, coverage: float, *, by_class: bool = False) -> Forecast:
        """Return the typed rows' predicted ranks, probabilities and ranges, from one pass.

        `coverage` is the share of rows whose range should hold the true rank. With `by_class`, that
        is so for the rows of each class.
        """
        predicted, probabilities = self.forecaster_.predict_both(features)
        if (costs := self._checked_costs(self.classes_, self.schema_)) is not None:
            predicted = costs.decide(probabilities)
        ends = self.range_rule_.ranges(probabilities, predicted, coverage, by_class=by_class)
        return Forecast(predicted, probabilities, *ends)

    def range_of_ranks(
        self, features: Any, coverage: float, *, by_class: bool
    ) -> tuple[Array, Array]:
        """Return the lowest and the highest rank of each typed row's range.

        It checks `coverage`, and raises InputError if the labels have no order.
        """
        SHARE.check("coverage", coverage)
        if self.schema_ is not None and not self.schema_.ordered:
            raise InputError("The labels have no order, so there is no range of them.")
        forecast = self.forecast(features, coverage, by_class=by_class)
        return forecast.low, forecast.high

    @property
    def ranks_classes(self) -> bool:
        """Whether `classes_` are lowest first, which a scorer must know."""
        return self.schema_ is None or self.schema_.ordered

    @property
    def best_params_(self) -> dict[str, Any]:
        return dict(self.tuning_.chosen)

    @property
    def pipeline_(self) -> Any:
        return self.forecaster_.estimator

    @property
    def steps_(self) -> list[Any]:
        """The fitted estimators as the config names them, with no encoders and no wrappers."""
        steps = self.pipeline_.steps
        return [unwrap(step) for name, step in steps if name not in (EXPANDER, ENCODER)]

    def input_of(self, place: int, features: Any) -> Any:
        """Transform typed rows by all the steps before ``steps_[place]``, and return its input."""
        for _, step in self.pipeline_.steps[: place - len(self.steps_)]:
            features = step.transform(features)
        return features
