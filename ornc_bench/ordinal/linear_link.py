"""What the linear models ``P(rank <= k) = F(threshold_k - x'w)`` have in common."""

import warnings
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike
from sklearn.exceptions import ConvergenceWarning

from ornc_bench.common.arrays import Array
from ornc_bench.common.rules import NOT_NEGATIVE, Rule, one_of
from ornc_bench.common.validation import check_test_data
from ornc_bench.ordinal.base import OrdinalClassifier
from ornc_bench.ordinal.class_weights import CLASS_WEIGHT, class_factors, tilted
from ornc_bench.ordinal.decisions import DECISIONS, from_cumulative
from ornc_bench.ordinal.training import TrainingSet, content_order, merge_copies
from ornc_bench.solvers.likelihood import LINKS, Distribution, starting_cuts
from ornc_bench.solvers.smooth import Local, minimise

_TOLERANCE = 1e-11  # of the objective, for each row


class LinearLinkClassifier(OrdinalClassifier):
    class_weight: Any
    decision: str

    probabilities_ignore_class_weight: ClassVar[bool] = True
    _class_factors: Array | float = 1.0  # a model folder of format 1 has them in its coefficients
    _rules: ClassVar[dict[str, Rule]] = {
        "alpha": NOT_NEGATIVE,
        "class_weight": CLASS_WEIGHT,
        "decision": one_of(*DECISIONS),
    }

    def project(self, X: ArrayLike) -> Array:
        """``X @ coef_``, of shape (n_samples,)."""
        return np.asarray(check_test_data(self, X) @ self.coef_)

    def predict_proba(self, X: ArrayLike) -> Array:
        """The probability of each class, of shape (n_samples, n_classes)."""
        return self._probabilities(check_test_data(self, X))

    def _probabilities(self, X: Array) -> Array:
        return from_cumulative(
            self._distribution().cdf(self.thresholds_ - (X @ self.coef_)[:, None])
        )

    def _predict_ranks(self, X: Array) -> Array:
        return DECISIONS[self.decision](tilted(self._probabilities(X), self._class_factors))

    def _distribution(self) -> Distribution:
        return LINKS["logit"]

    def _samples(self, X: Array, ranks: Array, weights: Array) -> tuple[Array, Array, Array]:
        # Separable rows have no optimum, and where the fit stops must not hang on their order.
        order = content_order(X, ranks)
        return merge_copies(X[order], ranks[order], weights[order])

    def _minimise(self, objective: Callable[[Array], Local], training: TrainingSet) -> Array:
        """Set the fitted attributes, and return the point in the training set's coordinates."""
        self._class_factors = class_factors(self.class_weight, self.classes_, training.counts)
        size = training.samples.shape[1]
        start = np.append(np.zeros(size), starting_cuts(self._distribution(), training.counts))
        point, self.objective_, converged = minimise(objective, start, _TOLERANCE * training.total)
        if not converged:
            message = f"{type(self).__name__} stopped before its optimum. Raise alpha."
            warnings.warn(message, ConvergenceWarning, stacklevel=4)
        self.coef_ = training.in_input_space(point[:size])
        self.thresholds_ = point[size:] + training.centre @ self.coef_
        return point
