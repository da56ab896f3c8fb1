"""The all-threshold logistic model."""

from typing import Any

from ornc_bench.ordinal.linear_link import LinearLinkClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.smooth import AllThresholdObjective


class LogisticAT(LinearLinkClassifier):
    """Logistic regressions of "is the rank at most k?" for every k, which share one direction.

    It minimises ``alpha * w'w / 2 + sum_ik log(1 + exp(-s_ik (threshold_k - w'x_i)))`` by Newton's
    method. s_ik is 1 if the rank of sample i is at most k, and -1 otherwise.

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
