"""`CalibratedOrdinal`: probabilities for any projection or regressor."""

import warnings
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.linear_model import Ridge
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold, check_cv

from ornc_bench.arrays import Array
from ornc_bench.calibration.forecaster import Forecaster, calibrated, fit_folds
from ornc_bench.calibration.links import ScoreLink
from ornc_bench.ordinal.decisions import DECISIONS
from ornc_bench.rules import Rule, one_of
from ornc_bench.validation import check_ordinal_data, check_test_data
from ornc_bench.weighting import row_parameters, unweighted_step


class CalibratedOrdinal(ClassifierMixin, BaseEstimator):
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
        A number gives shuffled stratified folds, which keep the `groups` of `fit` whole.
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

    _rules: ClassVar[dict[str, Rule]] = {"decision": one_of(*DECISIONS)}
    classes_: Array

    def __init__(self, estimator: Any = None, *, cv: Any = 5, decision: str = "median") -> None:
        self.estimator = estimator
        self.cv = cv
        self.decision = decision

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | None = None,
    ) -> Self:
        """Fit on X of shape (n_samples, n_features). `groups` go to `cv` and the estimator."""
        rows, ranks, all_weights, kept = check_ordinal_data(self, X, y, sample_weight)
        weights = None if sample_weight is None else all_weights
        self.estimator_ = Ridge() if self.estimator is None else clone(self.estimator)
        if weights is not None and (step := unweighted_step(self.estimator_)) is not None:
            raise ValueError(f"{type(step).__name__} takes no sample_weight.")
        own_groups = None if groups is None else np.asarray(groups)[kept]
        by_row = row_parameters(self.estimator_, weights, own_groups)
        self.estimator_.fit(rows.copy(), ranks, **by_row)
        whole = Forecaster(self.estimator_, len(self.classes_))
        folds = fit_folds(whole, rows, ranks, weights, self._splits(X, y, groups, kept), own_groups)
        self._forecaster = calibrated(whole, folds, rows, ranks, weights, [ScoreLink])
        return self

    def _splits(self, X: Any, y: Any, groups: Any, kept: Array) -> list[tuple[Array, Array]]:
        """As places among the `kept` rows, which are those with a weight."""
        codes = np.unique(np.ravel(np.asarray(y)), return_inverse=True)[1]
        splitter, every_row = check_cv(self.cv), np.arange(len(codes))
        if isinstance(self.cv, int | np.integer):
            most = np.bincount(codes).max()
            if (n_folds := min(self.cv, most, most if groups is None else len(set(groups)))) < 2:
                return []
            kind = StratifiedKFold if groups is None else StratifiedGroupKFold
            splitter = kind(n_folds, shuffle=True, random_state=0)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "The least populated class")
            pairs = list(splitter.split(np.asarray(X), codes, groups))
        return [
            (
                np.flatnonzero(np.isin(kept, every_row[a])),
                np.flatnonzero(np.isin(kept, every_row[b])),
            )
            for a, b in pairs
        ]

    def predict_proba(self, X: ArrayLike) -> Array:
        """The probability of each class, of shape (n_samples, n_classes)."""
        rows = check_test_data(self, X)
        return self._forecaster.predict_proba(rows)

    def predict(self, X: ArrayLike) -> Array:
        """The label that `decision` chooses for each row of X."""
        ranks = DECISIONS[self.decision](self.predict_proba(X))
        return np.asarray(self.classes_[ranks])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # scikit-learn's test classes have no order
        return tags
