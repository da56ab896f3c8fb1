"""`OrdinalGP`: a Gaussian process that needs no parameter grid.

`solvers/gaussian_process.py` does the regression. This module chooses the rows that set the length
scales, and turns the predictions into probabilities. `AutoOrdinal` calls `cross_fit` with its own
splits.
"""

from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator

from ornc_bench.common.arrays import CACHED_CELLS, Array, row_blocks
from ornc_bench.common.contracts import MemoryNeed, Size
from ornc_bench.common.folds import TrainAndTest
from ornc_bench.common.rules import FLAG, Rule, at_least
from ornc_bench.common.validation import RandomState
from ornc_bench.features.quantiles import FeatureWarp
from ornc_bench.ordinal.distribution import DistributionClassifier, Rows
from ornc_bench.solvers.cumulative_link import fit_logit_for_all
from ornc_bench.solvers.gaussian_process import Block, likeliest, matern, regress
from ornc_bench.solvers.linalg import blend_weights

_LIKELIHOOD_ROWS = 2000  # the most rows that set the length scales and the noise
_BLOCK_ROWS = 500  # the most rows in a block of those; a table this small also gets 10 folds, not 5
_STEPS = 25  # about the most evaluations of the likelihood in the search for them
_FEW_ROWS = 200  # with up to so many rows, the prior holds the length scales closer together
_MANY_GROUPS = 30  # with more groups, only one row of each helps to set the length scales


def _likelihood_blocks(rows: Rows, rng: Generator) -> list[Block]:
    """Draw the rows that set the length scales, and return them in blocks with centred ranks.

    With many groups, it takes at most one row of each. Rows of one group are alike, which the
    likelihood would explain by short length scales.
    """
    places = rng.permutation(len(rows.X))
    if rows.groups is not None and rows.groups.max() >= _MANY_GROUPS:
        places = places[np.sort(np.unique(rows.groups[places], return_index=True)[1])]
    places = places[:_LIKELIHOOD_ROWS]
    y = rows.ranks - np.average(rows.ranks, weights=rows.weights)
    parts = np.array_split(places, -(-len(places) // _BLOCK_ROWS))
    return [Block(rows.X[part], y[part], rows.weights[part]) for part in parts]


class OrdinalGP(DistributionClassifier):
    """Gaussian process regression of the rank, with a Matern 3/2 kernel. It is not the papers'.

    The marginal likelihood sets one length scale for each feature, and the noise. One fit then
    gives two distribution functions: a cumulative link on the predicted rank, and the regressions
    of ``[rank <= k]``. The link and the shares of the two are fitted on out-of-fold predictions.

    Parameters
    ----------
    warp : bool, default=True
        Even out each feature's skew first. Otherwise it is only standardised.
    rank : int, default=1200
        With more rows than this, use Nystroem's approximation on `rank` random rows.
    class_weight : "balanced", dict or None, default=None
        How much each label counts in `predict`. "balanced" divides by the class's share.
    decision : {"median", "mode", "mean"}, default="median"
        Which class of the distribution `predict` gives. The median has the least expected MAE.
    random_state : int, RandomState instance or None, default=0
        None uses NumPy's global state.

    Attributes
    ----------
    length_scales_ : ndarray of shape (n_features,)
        In deviations of the warped features. A long one means that its feature matters little.
    noise_ : float
        The noise's variance, as a multiple of the signal's.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] C. E. Rasmussen and C. K. I. Williams, "Gaussian Processes for Machine Learning", MIT
       Press, 2006, chapters 5 and 8.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import OrdinalGP
    >>> X, y = load_iris(return_X_y=True)
    >>> OrdinalGP().fit(X, y).predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    finds_copies: ClassVar[bool] = True
    wants_compact_columns: ClassVar[bool] = True
    _rules: ClassVar[dict[str, Rule]] = {
        **DistributionClassifier._rules,
        "warp": FLAG,
        "rank": at_least(1),
    }

    def __init__(
        self,
        *,
        warp: bool = True,
        rank: int = 1200,
        class_weight: Any = None,
        decision: str = "median",
        random_state: RandomState = 0,
    ) -> None:
        self.warp = warp
        self.rank = rank
        self.class_weight = class_weight
        self.decision = decision
        self.random_state = random_state

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate a square matrix for each fold, and a few numbers for each row and class."""
        squares = 16 * min(size.n_rows, self.rank) ** 2
        return MemoryNeed(
            {"lower method.rank": squares, "use fewer rows": 8 * size.n_rows * size.n_classes}
        )

    def _fit(self, rows: Rows, rng: Generator) -> None:
        self.cross_fit(rows, rows.splits(10 if len(rows.X) <= _BLOCK_ROWS else 5, rng), rng)

    def cross_fit(self, rows: Rows, splits: list[TrainAndTest], rng: Generator) -> Array:
        """Fit on all rows, and return the out-of-fold ``P(rank <= k)`` of each split's test rows.

        The result holds one split after another. Only the regression is out of fold: the length
        scales, the link and the blend's shares are common to all splits.
        """
        self._warp = FeatureWarp.fitted(rows.X, warp=self.warp)
        rows = rows._replace(X=self._warp(rows.X))
        blocks = _likelihood_blocks(rows, rng)
        spread = 0.6 if sum(len(block.y) for block in blocks) <= _FEW_ROWS else 1.0
        self.length_scales_, self.noise_ = likeliest(blocks, spread, _STEPS)

        targets = np.column_stack([rows.ranks, rows.at_most])
        self._means = np.average(targets, axis=0, weights=rows.weights)
        scaled, centred = rows.X / self.length_scales_, targets - self._means
        self._landmarks, self._coefficients, held_out = regress(
            scaled, centred, rows.weights, splits, self.noise_, self.rank, rng
        )
        tested = rows.take(np.concatenate([test for _, test in splits]))
        self._link = fit_logit_for_all(held_out[:, 0], tested.ranks, tested.weights, rows.n_classes)
        both = self._linked_and_direct(held_out)
        self._shares = blend_weights(both, tested.at_most, tested.weights)
        return np.tensordot(self._shares, both, 1)

    def _linked_and_direct(self, centred: Array) -> list[Array]:
        """Return two estimates of ``P(rank <= k)`` from the regression's centred predictions.

        The first applies the link to column 0, the predicted rank. The second takes the other
        columns, the predicted ``[rank <= k]``, clipped to between 0 and 1 and sorted.
        """
        direct = np.sort((centred + self._means)[:, 1:].clip(0, 1), axis=1)
        return [self._link.cumulative(centred[:, 0]), direct]

    def _cumulative(self, X: Array) -> Array:
        Z, size = self._warp(X) / self.length_scales_, len(self._landmarks)
        blocks = row_blocks(len(Z), size, 8 * CACHED_CELLS)
        centred = np.concatenate(
            [matern(Z[b], self._landmarks) @ self._coefficients for b in blocks]
        )
        return np.tensordot(self._shares, self._linked_and_direct(centred), 1)
