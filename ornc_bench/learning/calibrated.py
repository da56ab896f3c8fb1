"""`CalibratedOrdinal`: an exported wrapper that gives probabilities to any projection or regressor.

It offers the calibration of `TableClassifier` on its own, for a matrix of numbers. This module
checks the input and makes the folds, and `forecaster.py` fits and calibrates.
"""

import warnings
from typing import Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn import config_context
from sklearn.base import clone

from ornc_bench.common.arrays import Array
from ornc_bench.common.folds import TrainAndTest, inner_folds
from ornc_bench.common.groups import numbered
from ornc_bench.common.per_row import PerRow, unweighted_step
from ornc_bench.common.rules import Rule, one_of
from ornc_bench.common.validation import check_ordinal_data, row_codes
from ornc_bench.learning.calibration import ScoreCalibration
from ornc_bench.learning.forecaster import Forecaster, calibrate, fit_folds
from ornc_bench.ordinal.base import DECISIONS, ProbabilisticClassifier
from ornc_bench.tables.audit.copies import copy_groups


class CalibratedOrdinal(ProbabilisticClassifier):
    """Give an estimator's scores probabilities, by a cumulative link on out-of-fold scores.

    The link is ``P(rank <= k) = expit(cut_k - slope * score)``. The score is the estimator's
    `project` if it has one, and otherwise its expected or predicted rank. Scores of the training
    rows would make a flexible model far too confident, so each comes from a fit without its row.

    Parameters
    ----------
    estimator : estimator, default=None
        An ordinal estimator, a regressor or a classifier, or a pipeline that ends in one. It
        gets a matrix of numbers and the ranks 0..K-1. None is ridge regression.
    cv : int, splitter or iterable of splits, default=5
        A number gives shuffled stratified folds, which keep the `groups` of `fit` whole, or
        folds that follow its `times`.
    decision : {"median", "mode", "mean"}, default="median"
        Which class of the distribution `predict` gives. The median has the least expected MAE.

    Attributes
    ----------
    estimator_ : estimator
        The estimator, fitted on all rows.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] P. McCullagh, "Regression models for ordinal data", J. R. Stat. Soc. B 42, 1980.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import SVORIMC, CalibratedOrdinal
    >>> X, y = load_iris(return_X_y=True)
    >>> model = CalibratedOrdinal(SVORIMC()).fit(X, y)
    >>> model.predict_proba(X[[0, 75, 140]]).round(1).tolist()
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]
    """

    finds_copies: ClassVar[bool] = True
    _rules: ClassVar[dict[str, Rule]] = {"decision": one_of(*DECISIONS)}

    def __init__(self, estimator: Any = None, *, cv: Any = 5, decision: str = "median") -> None:
        self.estimator = estimator
        self.cv = cv
        self.decision = decision

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | Literal[False] | None = None,
        times: ArrayLike | None = None,
    ) -> Self:
        """Fit on X of shape (n_samples, n_features).

        `groups` and `times` go to the folds and the estimator. With no `groups`, the copies of a
        row stay in one fold. `groups=False` says that the rows are independent.
        """
        from sklearn.linear_model import Ridge

        rows, ranks, weights, kept = check_ordinal_data(self, X, y, sample_weight)
        self.estimator_ = Ridge() if self.estimator is None else clone(self.estimator)
        if sample_weight is not None and (step := unweighted_step(self.estimator_)) is not None:
            raise ValueError(f"{type(step).__name__} takes no sample_weight.")
        per_row = PerRow(
            None if sample_weight is None else weights,
            False if groups is False else row_codes("groups", groups, y, kept),
            row_codes("times", times, y, kept),
        )
        splits = (
            self._own_splits(rows, ranks, per_row)
            if isinstance(self.cv, int | np.integer)
            else self._given_splits(X, y, None if groups is False else groups, kept)
        )
        with config_context(enable_metadata_routing=False):  # each step is named its arguments
            self.estimator_.fit(rows.copy(), ranks, **per_row.arguments_for(self.estimator_))
            whole = Forecaster(self.estimator_, len(self.classes_))
            folds = fit_folds(whole, rows, ranks, per_row, splits)
        self._forecaster = calibrate(
            whole, folds, rows, ranks, per_row.sample_weight, [ScoreCalibration]
        )
        return self

    def _own_splits(self, X: Array, ranks: Array, per_row: PerRow) -> list[TrainAndTest]:
        """Split the rows into `cv` folds that keep groups whole, or that follow the times.

        If no groups were given, the copies of a row count as one group.
        """
        groups = copy_groups(list(X.T), ranks) if per_row.groups is None else per_row.groups
        groups, rng = None if groups is False else groups, np.random.default_rng(0)
        return inner_folds(ranks, self.cv, rng, groups=groups, times=per_row.times)

    def _given_splits(self, X: Any, y: Any, groups: Any, kept: Array) -> list[TrainAndTest]:
        """Return the splits that the user gave in `cv`, as positions among the kept rows.

        X, y and `groups` are as the user gave them. `kept` holds the numbers of the rows whose
        weight is not zero, which are the only ones that are fitted.
        """
        from sklearn.model_selection import check_cv

        codes = numbered(np.ravel(np.asarray(y)))
        every_row = np.arange(len(codes))
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "The least populated class")
            splits = list(check_cv(self.cv).split(np.asarray(X), codes, groups))
        return [
            (
                np.flatnonzero(np.isin(kept, every_row[train])),
                np.flatnonzero(np.isin(kept, every_row[test])),
            )
            for train, test in splits
        ]

    def _predict_probabilities(self, X: Array) -> Array:
        return self._forecaster.predict_proba(X)
