"""`OrdinalMLP`: a small neural network under a cumulative link.

`NetworkLoss` gives the loss and its gradient by backpropagation, and SciPy's L-BFGS minimises it.
"""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator
from scipy.optimize import fmin_l_bfgs_b
from scipy.special import expit

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.rules import NOT_NEGATIVE, Rule, at_least
from ornc_bench.common.validation import RandomState
from ornc_bench.ordinal.distribution import DistributionClassifier, Rows
from ornc_bench.solvers.cumulative_link import LINKS, RowTerms, starting_cuts


@dataclass(frozen=True)
class NetworkLoss:
    """The network's training objective, as a function of one vector of parameters: a point.

    A point holds the hidden weights, the hidden offsets, the output weights and the cuts. The cuts
    are written as the first cut and the logarithms of the steps to the next, so they stay in order.
    """

    rows: Rows
    n_hidden: int
    alpha: float
    precision: type = np.float32  # of the hidden layer, whose tanh is then five times as fast

    @cached_property
    def _features(self) -> Array:
        return self.rows.X.astype(self.precision)

    def parts(self, point: Array) -> tuple[Array, Array, Array, Array]:
        """Unpack a point into the hidden weights, hidden offsets, output weights and cuts' steps.

        The first step is the first cut itself, so the cuts are the steps' cumulative sum.
        """
        size = self.rows.X.shape[1] * self.n_hidden
        n_weights = size + 2 * self.n_hidden
        offsets, outer = point[size:n_weights].reshape(2, -1)
        steps = np.exp(np.minimum(point[n_weights:], 30))
        steps[0] = point[n_weights]
        return point[:size].reshape(-1, self.n_hidden), offsets, outer, steps

    def start(self, rng: Generator) -> Array:
        """Return a starting point with random weights, and cuts that fit the classes' shares."""
        n_features = self.rows.X.shape[1]
        cuts = starting_cuts(LINKS["logit"], np.bincount(self.rows.ranks, self.rows.weights))
        inner = rng.normal(0, n_features**-0.5, n_features * self.n_hidden)
        offsets, outer = rng.normal(0, [[0.5], [self.n_hidden**-0.5]], (2, self.n_hidden))
        return np.concatenate([inner, offsets, outer, cuts[:1], np.log(np.diff(cuts))])

    def __call__(self, point: Array) -> tuple[float, Array]:
        """Return the penalised loss divided by the number of rows, and its gradient."""
        (inner, offsets, outer, steps), rows = self.parts(point), self.rows
        X, narrow = self._features, partial(np.asarray, dtype=self.precision)
        hidden = np.tanh(X @ narrow(inner) + narrow(offsets))
        terms = RowTerms(LINKS["logit"], hidden @ outer, np.cumsum(steps), rows.ranks)
        loss = rows.weights @ terms.losses + self.alpha * ((inner**2).sum() + outer @ outer) / 2
        by_u = rows.weights * terms.by_u
        by_input = (1 - hidden**2) * np.outer(narrow(by_u), narrow(outer))
        by_cut = terms.per_cut(rows.weights * terms.by_upper, rows.weights * terms.by_lower)
        gradient = [
            (X.T @ by_input + self.alpha * inner).ravel(),
            by_input.sum(axis=0),
            by_u @ hidden + self.alpha * outer,
            np.cumsum(by_cut[::-1])[::-1] * np.append(1, steps[1:]),
        ]
        return float(loss / len(hidden)), np.concatenate(gradient) / len(hidden)


class OrdinalMLP(DistributionClassifier):
    """``P(rank <= k) = expit(threshold_k - f(x))``, where f has one hidden layer of tanh units.

    L-BFGS minimises minus the log likelihood, plus ``alpha / 2`` times the squared weights. The
    features should be standardised.

    Parameters
    ----------
    n_hidden : int, default=20
        The number of hidden units.
    alpha : float, default=1
        The weight of the penalty.
    max_iter : int, default=300
        The most steps. Stopping there is part of the method, and gives no warning.
    class_weight : "balanced", dict or None, default=None
        How much each label counts in `predict`. "balanced" divides by the class's share.
    decision : {"median", "mode", "mean"}, default="median"
        Which class of the distribution `predict` gives. The median has the least expected MAE.
    random_state : int, RandomState instance or None, default=0
        None uses NumPy's global state.

    Attributes
    ----------
    hidden_weights_ : ndarray of shape (n_features, n_hidden)
        From the features to the hidden units.
    hidden_offsets_, output_weights_ : ndarray of shape (n_hidden,)
        Each unit's offset, and its weight in f.
    thresholds_ : ndarray of shape (n_classes - 1,)
        The ascending thresholds.
    n_iter_ : int
        The steps that were taken.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] P. A. Gutiérrez, M. Pérez-Ortiz, J. Sánchez-Monedero, F. Fernández-Navarro and
       C. Hervás-Martínez, "Ordinal regression methods: survey and experimental study", IEEE Trans.
       Knowl. Data Eng. 28, 2016, where it is called NNPOM.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import OrdinalMLP
    >>> X, y = load_iris(return_X_y=True)
    >>> OrdinalMLP().fit(X, y).predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    _rules: ClassVar[dict[str, Rule]] = {
        **DistributionClassifier._rules,
        "n_hidden": at_least(1),
        "alpha": NOT_NEGATIVE,
        "max_iter": at_least(1),
    }

    def __init__(
        self,
        *,
        n_hidden: int = 20,
        alpha: float = 1,
        max_iter: int = 300,
        class_weight: Any = None,
        decision: str = "median",
        random_state: RandomState = 0,
    ) -> None:
        self.n_hidden = n_hidden
        self.alpha = alpha
        self.max_iter = max_iter
        self.class_weight = class_weight
        self.decision = decision
        self.random_state = random_state

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate a few numbers for each row and hidden unit."""
        return MemoryNeed({"lower method.n_hidden": 4 * size.n_rows * self.n_hidden})

    def _fit(self, rows: Rows, rng: Generator) -> None:
        loss = NetworkLoss(rows, self.n_hidden, self.alpha)
        point, _, about = fmin_l_bfgs_b(loss, loss.start(rng), maxiter=self.max_iter, factr=1e10)
        self.hidden_weights_, self.hidden_offsets_, self.output_weights_, steps = loss.parts(point)
        self.thresholds_, self.n_iter_ = np.cumsum(steps), max(about["nit"], 1)

    def _cumulative(self, X: Array) -> Array:
        u = np.tanh(X @ self.hidden_weights_ + self.hidden_offsets_) @ self.output_weights_
        return np.asarray(expit(self.thresholds_ - u[:, None]))
