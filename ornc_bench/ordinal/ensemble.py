"""`OrdinalEnsemble`: one linear model for each class, whose probabilities are multiplied.

The OrNCP paper uses this ensemble in its section 4.4, but only cites it. Model k sees the classes
merged into up to three *groups*: those below k, k itself, and those above k.
"""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import softmax
from sklearn.base import clone

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import NULL, POSITIVE, Rule, one_of
from ornc_bench.common.validation import check_parameters, check_test_data
from ornc_bench.ordinal.linear import LinearClassifier
from ornc_bench.ordinal.pairwise import QPOrNCP
from ornc_bench.ordinal.svor import SVORIMC
from ornc_bench.ordinal.thresholds import ThresholdClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.cumulative_link import CumulativeLogit, fit_logit

_LINEAR_MODEL = Rule(
    "one of this package's linear ordinal estimators",
    lambda value: isinstance(value, ThresholdClassifier),
)


# Two thresholds often coincide, and 4 / gap would then magnify the solver's rounding.
_LEAST_GAP = 1e-4


def _published_link(thresholds: Array) -> CumulativeLogit:
    """Return the link of ``rule="published"`` for a model with one or two thresholds t.

    It is ``P(group <= g) = sigmoid(s (t_g - u))``. The slope s is ``max(1, 4 / (t_2 - t_1))``, or 1
    for a single threshold.
    """
    if len(thresholds) == 1:
        return CumulativeLogit(1.0, thresholds)
    gap = max(float(thresholds[1] - thresholds[0]), _LEAST_GAP)
    slope = max(1.0, 4 / gap)
    return CumulativeLogit(slope, slope * (thresholds[0] + np.array([0, gap])))


class OrdinalEnsemble(LinearClassifier):
    """One model per class: model k separates {below k, k, above k}, and the end models are SVMs.

    A cumulative logistic link turns each projection into probabilities. "Below" and "above" are
    shared equally among their classes, and the models' probabilities are multiplied.

    Parameters
    ----------
    estimator : linear ordinal estimator of this package, default=None
        The three-class model. None is `QPOrNCP()`.
    svm_C : float, default=None
        The two SVMs' C. None takes the estimator's, or 1 if it has none. They use its `tol`.
    rule : {"fitted", "published"}, default="fitted"
        "published" is its author's rule in the toolbox ORCA: the links come from the models'
        thresholds, and each class's product is divided by the sum of its shares. "fitted" is
        ours: the links are fitted by maximum likelihood, and nothing is divided.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features)
        Each model's direction.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] M. Pérez-Ortiz, M. de la Paz-Marín, P. Gutiérrez and C. Hervás-Martínez, "Classification
       of EU countries progress towards sustainable development based on ordinal regression
       techniques", Knowl.-Based Syst. 66, 2014.
    .. [2] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015, section 4.4.

    Examples
    --------
    >>> from ornc_bench import OrdinalEnsemble
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> OrdinalEnsemble().fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    _rules: ClassVar[dict[str, Rule]] = {
        "estimator": _LINEAR_MODEL | NULL,
        "svm_C": POSITIVE | NULL,
        "rule": one_of("fitted", "published"),
    }

    def __init__(
        self,
        *,
        estimator: ThresholdClassifier | None = None,
        svm_C: float | None = None,
        rule: str = "fitted",
    ) -> None:
        self.estimator = estimator
        self.svm_C = svm_C
        self.rule = rule

    def _middle_model(self) -> ThresholdClassifier:
        """Return a new, unfitted model of the kind that separates three groups."""
        return QPOrNCP() if self.estimator is None else clone(self.estimator)

    def _class_weight(self) -> Any:
        return self._middle_model()._class_weight()

    def _relative_ridge(self) -> float:
        return self._middle_model()._relative_ridge()

    def _fit(self, training: TrainingSet) -> None:
        """Fit each class's model, and keep its direction, its link and its groups."""
        middle = self._middle_model()
        check_parameters(middle)
        end = SVORIMC(
            C=self.svm_C or getattr(middle, "C", 1),
            solver="lbfgs" if middle.solver == "lbfgs" else "auto",
            tol=getattr(middle, "tol", 1e-6),
        )
        last = len(training.counts) - 1
        directions, self._links, self._groups = [], [], []
        for k in range(last + 1):
            cuts = [cut for cut in (k - 1, k) if 0 <= cut < last]
            model, coarse = middle if len(cuts) == 2 else end, training.with_classes_split_at(*cuts)
            model._fit(coarse)
            directions.append(model.coef_)
            if self.rule == "published":
                self._links.append(_published_link(model.thresholds_))
            else:
                u = training.project(model.coef_)
                self._links.append(fit_logit(u, coarse.ranks, coarse.weights))
            self._groups.append(np.searchsorted(cuts, np.arange(last + 1)))
        self.coef_ = np.array(directions)
        self._class_factors = training.class_factors

    def _log_scores(self, X: Array) -> Array:
        """Return the log of the product of the models' probabilities, for each row and class.

        A group's probability is shared equally among its classes. Of four classes, model 1 has the
        groups {0}, {1} and {2, 3}, so the classes 2 and 3 each get half of the last one's. The
        published rule then divides a class's product by the sum of its shares.
        """
        scores = np.zeros((len(X), len(self.coef_)))
        for u, link, groups in zip(self.coef_ @ X.T, self._links, self._groups, strict=True):
            scores += (link.log_probabilities(u) - np.log(np.bincount(groups)))[:, groups]
        if self.rule == "published":
            scores -= np.log(sum(1 / np.bincount(groups)[groups] for groups in self._groups))
        return scores

    def predict_proba(self, X: ArrayLike) -> Array:
        """Predict the probability of each class, with the shape (n_samples, n_classes).

        It is the normalised product of the models' probabilities, with any class weights divided
        out.
        """
        scores = self._log_scores(check_test_data(self, X)) - np.log(self._class_factors)
        return np.asarray(softmax(scores, axis=1))

    def _predict_ranks(self, X: Array) -> Array:
        return np.asarray(self._log_scores(X).argmax(axis=1))
