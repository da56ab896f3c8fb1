"""The base classes of the ordinal estimators, and how a class is chosen from its probabilities.

An estimator works with ranks 0..K-1, and `OrdinalClassifier` turns them back into labels.
`ProbabilisticClassifier` adds probabilities, class weights and the rules in `DECISIONS`.
`linear.py` and `distribution.py` add the fitting.
"""

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import ClassifierMixin

from ornc_bench.common.arrays import Array, lower_median
from ornc_bench.common.errors import listed
from ornc_bench.common.rules import NULL, POSITIVE, Rule, one_of
from ornc_bench.common.validation import Estimator, check_test_data

DECISIONS: dict[str, Callable[[Array], Array]] = {
    "median": lower_median,  # the least expected absolute error
    "mode": lambda probabilities: probabilities.argmax(axis=1),
    "mean": lambda p: np.rint(p @ np.arange(p.shape[1])).astype(int),
}


def from_cumulative(cumulative: Array) -> Array:
    """Return each class's probability, given ``P(rank <= k)`` for all ranks but the last.

    Each row is first clipped to between 0 and 1 and replaced by its running maximum. So [0.2, 0.7]
    gives [0.2, 0.5, 0.3], and [0.4, 0.3] gives [0.4, 0, 0.6].
    """
    rising = np.maximum.accumulate(cumulative.clip(0, 1), axis=1)
    return np.diff(rising, axis=1, prepend=0, append=1)


CLASS_WEIGHT = (
    NULL
    | one_of("balanced")
    | Rule(
        "a positive weight for each label",
        lambda value: isinstance(value, dict) and all(map(POSITIVE.accepts, value.values())),
    )
)


def class_factors(class_weight: Any, classes: Array, totals: Array) -> Array:
    """Return the factor that `class_weight` gives to each of the `classes`.

    `totals` holds each class's total weight. "balanced" makes those equal and keeps their sum, so
    [30, 10] gives [2/3, 2]. A label that a dict does not name gets 1, and so do all with None.
    Raises `ValueError` if a dict both names an unknown label and leaves out a known one.
    """
    if class_weight == "balanced":
        return np.asarray(totals.mean() / totals)
    named, labels = class_weight or {}, classes.tolist()
    # A fold may lack a class, so a spare key is an error only if some class has none.
    if (spare := set(named) - set(labels)) and not set(labels) <= set(named):
        raise ValueError(
            f"class_weight names {listed(spare)}, and the labels are {listed(labels)}."
        )
    return np.array([named.get(label, 1.0) for label in labels], float)


def tilted(probabilities: Array, factors: Array | float) -> Array:
    """Multiply each class's probability by its factor, and make each row sum to 1 again."""
    products = probabilities * factors
    return np.asarray(products / products.sum(axis=1, keepdims=True))


class OrdinalClassifier(ClassifierMixin, Estimator):
    """A classifier whose labels have an order: an ordered Categorical's, or that of numbers."""

    ranks_classes = True  # tells a scorer that `classes_` are lowest first, whatever their spelling

    def predict(self, X: ArrayLike) -> Array:
        """Predict the label of each row of X."""
        ranks = self._predict_ranks(check_test_data(self, X))
        return np.asarray(self.classes_[ranks])

    def _predict_ranks(self, X: Array) -> Array:
        """Return each checked row's predicted rank, which is its index in `classes_`."""
        raise NotImplementedError

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # scikit-learn's test classes have no order
        return tags


class ProbabilisticClassifier(OrdinalClassifier):
    """An ordinal classifier that predicts probabilities, and chooses a class from them.

    A subclass gives `_predict_probabilities`. Class weights move only the choice of the class.
    """

    class_weight: Any
    decision: str

    probabilities_ignore_class_weight: ClassVar[bool] = True
    _class_totals: Array | None = None  # None if there are no class weights to apply
    _rules: ClassVar[dict[str, Rule]] = {
        "class_weight": CLASS_WEIGHT,
        "decision": one_of(*DECISIONS),
    }

    def predict_proba(self, X: ArrayLike) -> Array:
        """Predict the probability of each class, with the shape (n_samples, n_classes)."""
        return self._predict_probabilities(self._check_new_rows(X))

    def predict(self, X: ArrayLike) -> Array:
        """Predict the label that `decision` chooses for each row of X, under any class weights."""
        return self.decide(self.predict_proba(X))

    def decide(self, probabilities: Array) -> Array:
        """Choose a label for each row of `predict_proba`'s answer, as `predict` does."""
        if self._class_totals is not None:
            factors = class_factors(self.class_weight, self.classes_, self._class_totals)
            probabilities = tilted(probabilities, factors)
        return np.asarray(self.classes_[DECISIONS[self.decision](probabilities)])

    def _set_class_totals(self, totals: Array) -> None:
        """Store each class's total training weight for `decide`, and check `class_weight`."""
        class_factors(self.class_weight, self.classes_, totals)  # refuses a wrong label now
        self._class_totals = totals

    def _check_new_rows(self, X: ArrayLike) -> Array:
        """Check the rows to predict against those of the fit, and return them as a matrix."""
        return check_test_data(self, X)

    def _predict_probabilities(self, X: Array) -> Array:
        """Return each checked row's class probabilities, with the shape (n_samples, n_classes)."""
        raise NotImplementedError
