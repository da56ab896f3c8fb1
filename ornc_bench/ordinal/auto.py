"""`AutoOrdinal`: the method for someone who only wants the best model.

It fits the models in `members.py` on the same splits, weighs them by their predictions for the
held-out rows, and predicts with their weighted mean.
"""

from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import HeldOutAnswers, MemoryNeed, Size
from ornc_bench.common.validation import RandomState
from ornc_bench.ordinal import members
from ornc_bench.ordinal.base import from_cumulative
from ornc_bench.ordinal.boosting import OrdinalBoosting
from ornc_bench.ordinal.distribution import DistributionClassifier, Rows
from ornc_bench.ordinal.gp import OrdinalGP
from ornc_bench.solvers.linalg import blend_weights

_FOLDS = 5  # into which the training rows are split, for the members' held-out predictions
_TINY_TABLE = 500  # rows; with more, a second Gaussian process adds less than its time is worth
_LEAST_SHARE = 0.01  # a member with less is not worth its time and its size
# The Gaussian processes choose a length scale for each feature on all rows, which flatters their
# held-out answers. 90 % ranges that were set on those covered 84 % with 3 rows for each feature,
# and 89 to 90 % with 10 or more.
_ROWS_FOR_A_FEATURE = 10


class AutoOrdinal(DistributionClassifier):
    """A weighted mean of several models' distribution functions. It is not the papers'.

    The members are a Gaussian process on warped features, extra trees and boosting. Up to 1500 rows
    an RBF SVOR-IMC joins them, and up to 500 a Gaussian process on z-scores. The weights minimise
    the out-of-fold ranked probability score, and are shrunk toward equal ones. If two columns act
    as a map, as coordinates do, the trees also get the ranks of each row's neighbours on it.
    Nothing needs tuning or scaling.

    Parameters
    ----------
    class_weight : "balanced", dict or None, default=None
        How much each label counts in `predict`. "balanced" divides by the class's share.
    decision : {"median", "mode", "mean"}, default="median"
        Which class of the distribution `predict` gives. The median has the least expected MAE.
    random_state : int, RandomState instance or None, default=0
        None uses NumPy's global state.

    Attributes
    ----------
    shares_ : dict
        Each member's weight, by its name.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] L. Breiman, "Stacked regressions", Mach. Learn. 24, 1996.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import AutoOrdinal
    >>> X, y = load_iris(return_X_y=True)
    >>> AutoOrdinal().fit(X, y).predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    finds_copies: ClassVar[bool] = True
    wants_compact_columns: ClassVar[bool] = True
    _held_out: list[Array] | None = None  # the fields of `HeldOutAnswers`, as plain data

    def __init__(
        self, *, class_weight: Any = None, decision: str = "median", random_state: RandomState = 0
    ) -> None:
        self.class_weight = class_weight
        self.decision = decision
        self.random_state = random_state

    def diagnostics(self) -> dict[str, Any]:
        """Return each member's weight in the blend, under the key ``share_<name>``."""
        return {f"share_{name}": round(share, 3) for name, share in self.shares_.items()}

    def memory_need(self, size: Size) -> MemoryNeed:
        """Add up the needs of the two largest members, the Gaussian process and the booster."""
        parts = (each.memory_need(size).numbers for each in (OrdinalGP(), OrdinalBoosting()))
        return MemoryNeed({"use fewer rows or columns": sum(sum(each.values()) for each in parts)})

    def _fit(self, rows: Rows, rng: Generator) -> None:
        """Fit every member, find their shares on held-out rows, and keep those that matter."""
        task = members.Task(rows, rows.splits(_FOLDS, rng), rng)
        tested = rows.take(task.tested)
        process, held_out = members.fit_gaussian_process(task, warp=True)
        fits: dict[str, members.Fit] = {"warped_gp": (process, held_out[: len(tested.X)])}
        fits |= members.fit_trees(task, process, held_out)
        if len(rows.X) <= _TINY_TABLE:
            process, held_out = members.fit_gaussian_process(task, warp=False)
            fits["gp"] = process, held_out[: len(tested.X)]
        if task.is_small:
            fits["margin"] = members.fit_margin(task, [answers for _, answers in fits.values()])
        shares = blend_weights(
            [answers for _, answers in fits.values()], tested.at_most, tested.weights
        )
        shares = np.where(shares < _LEAST_SHARE, 0, shares)
        self.shares_ = dict(zip(fits, (shares / shares.sum()).tolist(), strict=True))
        self._members = {name: fits[name][0] for name, share in self.shares_.items() if share}
        self._held_out = None
        if len(rows.X) >= _ROWS_FOR_A_FEATURE * rows.X.shape[1]:
            blend = np.sum([self.shares_[name] * fits[name][1] for name in self._members], axis=0)
            self._held_out = [from_cumulative(blend), tested.ranks, tested.weights]

    def pop_held_out(self) -> HeldOutAnswers | None:
        """Return the blend's answers for the rows that weighed its members, and forget them.

        It is None if the rows were too few for those answers to be fair.
        """
        found, self._held_out = self._held_out, None
        return HeldOutAnswers(*found) if found else None

    def _cumulative(self, X: Array) -> Array:
        parts = [self.shares_[name] * each._cumulative(X) for name, each in self._members.items()]
        return np.asarray(np.sum(parts, axis=0))
