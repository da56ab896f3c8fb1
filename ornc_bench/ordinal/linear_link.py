"""`CumulativeLink` and `LogisticAT`: the linear models ``P(rank <= k) = F(threshold_k - x'w)``.

They predict alike, and differ in the loss that they minimise. Both losses and the search are in
`solvers/newton.py`. For tests and intervals, `inference/` fits a model of its own.
"""

import warnings
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import NOT_NEGATIVE, Rule, one_of
from ornc_bench.common.validation import check_test_data
from ornc_bench.ordinal.base import ProbabilisticClassifier, from_cumulative
from ornc_bench.ordinal.linear import LinearClassifier
from ornc_bench.ordinal.training import TrainingSet, content_order, merge_copies
from ornc_bench.solvers.cumulative_link import LINKS, Distribution, starting_cuts
from ornc_bench.solvers.newton import AllThresholdObjective, CumulativeObjective, Local, minimise
from ornc_bench.solvers.standard_errors import standard_errors

_TOLERANCE = 1e-11  # a fit ends when a step promises to gain less than this for each row
_DENSE_CELLS = 2_000_000  # a sparse matrix up to this size is fitted as a dense one


class LinearLinkClassifier(LinearClassifier, ProbabilisticClassifier):
    """The base of the linear models that give probabilities through a link. X may be sparse.

    A subclass's `_fit` builds its objective, and passes it to `_minimise`.
    """

    _takes_sparse: ClassVar[bool] = True
    _rules: ClassVar[dict[str, Rule]] = {"alpha": NOT_NEGATIVE, **ProbabilisticClassifier._rules}

    def project(self, X: ArrayLike) -> Array:
        """Return each row's score ``X @ coef_``, which rises with the rank."""
        return np.asarray(check_test_data(self, X) @ self.coef_)

    def _predict_probabilities(self, X: Array) -> Array:
        return from_cumulative(
            self._distribution().cdf(self.thresholds_ - (X @ self.coef_)[:, None])
        )

    def _distribution(self) -> Distribution:
        """Return the distribution function F of the model's link."""
        return LINKS["logit"]

    def _samples(self, X: Any, ranks: Array, weights: Array) -> tuple[Array, Array, Array]:
        """Return the rows, ranks and weights, sorted by value and with their copies merged.

        A large sparse X stays sparse, and is neither sorted nor merged.
        """
        if sparse.issparse(X):
            if X.shape[0] * X.shape[1] > _DENSE_CELLS:
                return sparse.csr_array(X), ranks, weights
            X = X.toarray()
        # Separable rows have no optimum, and where the fit stops must not hang on their order.
        order = content_order(X, ranks)
        return merge_copies(X[order], ranks[order], weights[order])

    def _minimise(self, objective: Callable[[Array], Local], training: TrainingSet) -> Array:
        """Minimise the objective, set the fitted attributes, and warn if it did not converge.

        Return the direction followed by the cuts, in the training set's coordinates.
        """
        self._set_class_totals(training.counts)
        size = training.samples.shape[1]
        start = np.append(np.zeros(size), starting_cuts(self._distribution(), training.counts))
        point, self.objective_, converged = minimise(objective, start, _TOLERANCE * training.total)
        if not converged:
            message = f"{type(self).__name__} stopped before its optimum. Raise alpha."
            warnings.warn(message, ConvergenceWarning, stacklevel=4)
        self.coef_ = training.in_input_space(point[:size])
        self.thresholds_ = point[size:] + training.centre @ self.coef_
        return point


class CumulativeLink(LinearLinkClassifier):
    """``P(rank <= k) = F(threshold_k - w'x)``, by maximum likelihood and Newton's method.

    X may be a sparse matrix. For tests, and for errors with groups or weights, use `infer`.

    Parameters
    ----------
    link : {"logit", "probit", "cloglog"}, default="logit"
        The inverse of F.
    alpha : float, default=0
        Adds ``alpha * w'w / 2`` to minus the log likelihood.
    class_weight : "balanced", dict or None, default=None
        How much each label counts in `predict`. "balanced" divides by the class's share.
    decision : {"median", "mode", "mean"}, default="median"
        Which class of the distribution `predict` gives. The median has the least expected MAE.

    Attributes
    ----------
    coef_ : ndarray of shape (n_features,)
        The direction w.
    thresholds_ : ndarray of shape (n_classes - 1,)
        The ascending thresholds.
    objective_ : float
        The objective at the solution.
    standard_errors_ : ndarray of shape (n_features,)
        Those of `coef_`. They are NaN with a penalty, with more features than rows, for a sparse X
        of over two million cells, and for a feature that repeats others or separates the classes.
    odds_ratios_ : ndarray of shape (n_features,)
        The factor by which one unit of a feature raises the odds of a higher class. NaN unless the
        link is the logit.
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
    >>> from ornc_bench import CumulativeLink
    >>> X, y = load_iris(return_X_y=True)
    >>> CumulativeLink().fit(X, y).predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    is_cumulative_link = True
    _rules: ClassVar[dict[str, Rule]] = {
        **LinearLinkClassifier._rules,
        "link": one_of("logit", "probit", "cloglog"),
    }

    def __init__(
        self,
        *,
        link: str = "logit",
        alpha: float = 0,
        class_weight: Any = None,
        decision: str = "median",
    ) -> None:
        self.link = link
        self.alpha = alpha
        self.class_weight = class_weight
        self.decision = decision

    def _distribution(self) -> Distribution:
        return LINKS[self.link]

    def _fit(self, training: TrainingSet) -> None:
        rows = training.samples, training.ranks, training.weights
        objective = CumulativeObjective(*rows, self.alpha, self._distribution())
        point = self._minimise(objective, training)
        unknown: Array = np.full(len(self.coef_), np.nan)
        is_plain = not self.alpha and training.basis is None and not sparse.issparse(rows[0])
        self.standard_errors_ = standard_errors(objective, point) if is_plain else unknown
        self.odds_ratios_ = np.exp(self.coef_.clip(max=700)) if self.link == "logit" else unknown


class LogisticAT(LinearLinkClassifier):
    """Logistic regressions of "is the rank at most k?" for every k, which share one direction.

    It minimises ``alpha * w'w / 2 + sum_ik log(1 + exp(-s_ik (threshold_k - w'x_i)))`` by Newton's
    method. s_ik is 1 if the rank of sample i is at most k, and -1 otherwise. X may be sparse.

    Parameters
    ----------
    alpha : float, default=1
        The weight of the penalty.
    class_weight : "balanced", dict or None, default=None
        How much each label counts in `predict`. "balanced" divides by the class's share.
    decision : {"median", "mode", "mean"}, default="median"
        Which class of the distribution `predict` gives. The median has the least expected MAE.

    Attributes
    ----------
    coef_ : ndarray of shape (n_features,)
        The direction w.
    thresholds_ : ndarray of shape (n_classes - 1,)
        The ascending thresholds.
    objective_ : float
        The objective at the solution.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] J. D. M. Rennie and N. Srebro, "Loss functions for preference levels: regression with
       discrete ordered labels", IJCAI Workshop on Advances in Preference Handling, 2005.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import LogisticAT
    >>> X, y = load_iris(return_X_y=True)
    >>> LogisticAT().fit(X, y).predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    def __init__(
        self, *, alpha: float = 1, class_weight: Any = None, decision: str = "median"
    ) -> None:
        self.alpha = alpha
        self.class_weight = class_weight
        self.decision = decision

    def _fit(self, training: TrainingSet) -> None:
        rows = training.samples, training.ranks, training.weights
        self._minimise(AllThresholdObjective(*rows, self.alpha), training)
