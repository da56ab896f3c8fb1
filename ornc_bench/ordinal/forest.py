"""`OrdinalForest`: a forest whose leaves hold distribution functions.

`tree_input.py` encodes the table, scikit-learn grows the trees, and their copy in `Trees` predicts.
It is also a member of `AutoOrdinal`.
"""

from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.rules import SHARE_OR_ALL, Rule, at_least
from ornc_bench.common.validation import RandomState
from ornc_bench.ordinal.distribution import Rows
from ornc_bench.ordinal.tree_input import TreeClassifier
from ornc_bench.ordinal.trees import Trees


class OrdinalForest(TreeClassifier):
    """Extremely randomised trees on the K-1 indicators ``[rank <= k]``.

    A split thus lowers the ranked probability score, and a leaf's means are a distribution
    function.

    X may have gaps, and as a DataFrame also categories and dates. Each split has a side for the
    gaps, and parts one level of an unordered category from the others.

    Parameters
    ----------
    n_estimators : int, default=300
        The number of trees.
    min_samples_leaf : int, default=3
        The fewest rows in a leaf.
    max_features : float, default=1
        The share of the features among which each split is chosen.
    class_weight : "balanced", dict or None, default=None
        How much each label counts in `predict`. "balanced" divides by the class's share.
    decision : {"median", "mode", "mean"}, default="median"
        Which class of the distribution `predict` gives. The median has the least expected MAE.
    random_state : int, RandomState instance or None, default=0
        None uses NumPy's global state.

    Attributes
    ----------
    forest_ : Trees
        The trees as plain arrays, on features that are scaled to lie between 0 and 1.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] P. Geurts, D. Ernst and L. Wehenkel, "Extremely randomized trees", Mach. Learn. 63, 2006.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import OrdinalForest
    >>> X, y = load_iris(return_X_y=True)
    >>> OrdinalForest(n_estimators=30).fit(X, y).predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    _rules: ClassVar[dict[str, Rule]] = {
        **TreeClassifier._rules,
        "n_estimators": at_least(1),
        "min_samples_leaf": at_least(1),
        "max_features": SHARE_OR_ALL,
    }

    def __init__(
        self,
        *,
        n_estimators: int = 300,
        min_samples_leaf: int = 3,
        max_features: float = 1,
        class_weight: Any = None,
        decision: str = "median",
        random_state: RandomState = 0,
    ) -> None:
        self.n_estimators = n_estimators
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.class_weight = class_weight
        self.decision = decision
        self.random_state = random_state

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate the memory of the trees: eight numbers and a distribution for each node."""
        n_nodes = self.n_estimators * size.n_rows / self.min_samples_leaf
        return MemoryNeed({"raise method.min_samples_leaf": n_nodes * (8 + size.n_classes)})

    def _fit(self, rows: Rows, rng: Generator) -> None:
        from sklearn.ensemble import ExtraTreesRegressor  # slow, and a prediction needs none

        forest = ExtraTreesRegressor(
            self.n_estimators,
            min_samples_leaf=self.min_samples_leaf,
            max_features=float(self.max_features),
            random_state=int(rng.integers(2**32)),
        )
        targets = rows.at_most if rows.n_classes > 2 else rows.at_most.ravel()
        X = self._spread_levels(rows.X)
        self._lowest = np.fmin.reduce(X)
        self._spans = np.fmax.reduce(X) - self._lowest
        forest.fit(self._to_single_precision(X), targets.astype(float), rows.weights)
        self.forest_ = Trees.from_forest(forest)

    def _to_single_precision(self, X: Array) -> Array:
        """Return X as float32, scaled and clipped so that the training range is 0 to 1.

        Scaling comes first, so that a far origin or a tiny unit costs no digits.
        """
        scaled = (X - self._lowest) / np.where(self._spans > 0, self._spans, 1)
        return np.ascontiguousarray(scaled.clip(0, 1), dtype=np.float32)

    def _cumulative(self, X: Array) -> Array:
        sums = self.forest_.predict(self._to_single_precision(self._spread_levels(X)))
        return sums / self.forest_.n_trees
