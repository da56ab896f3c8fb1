"""The explicit form of SVOR: each sample against its two neighbouring thresholds, kept in order."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.losses import Pairs, ThresholdLoss


class _Pool(NamedTuple):
    """Thresholds from `first` on. `surplus` is the loss's slope just right of each sorted kink."""

    first: int
    surplus: Array

    @property
    def best_place(self) -> int:
        return int(self.surplus.searchsorted(0))


class AdjacentThresholdLoss(ThresholdLoss):
    """Thresholds that would fall out of order are pooled, and share one value."""

    def __init__(self, ranks: Array, costs: Array) -> None:
        self.n_free, self.costs = int(ranks.max()), costs
        steps = ranks - np.arange(self.n_free)[:, None]
        self.kink_costs = np.hstack([(steps == 1) * costs, (steps == 0) * costs])
        self.n_pairs = int(np.count_nonzero(self.kink_costs)) + self.n_free - 1
        self.cost_below = (steps == 0) @ costs
        self.cost_as_below = costs * (ranks < self.n_free)

    def _pools(self, costs: Array) -> list[slice]:
        """Pool adjacent violators. Places in the kinks' order stand for values, and break ties."""
        surplus = np.cumsum(costs, axis=1) - self.cost_below[:, None] * (1 - 1e-12)
        pools: list[_Pool] = []
        for threshold in range(self.n_free):
            pool = _Pool(threshold, surplus[threshold])
            while pools and pools[-1].best_place > pool.best_place:
                earlier = pools.pop()
                pool = _Pool(earlier.first, earlier.surplus + pool.surplus)
            pools.append(pool)
        return [slice(*ends) for ends in pairwise([*(pool.first for pool in pools), self.n_free])]

    def _left_of_thresholds(self, costs: Array) -> Array:
        left = np.empty_like(costs)
        for pool in self._pools(costs):
            joint = costs[pool].sum(axis=0)
            remaining = self.cost_below[pool].sum() - np.cumsum(joint) + joint
            np.clip(remaining, 0, costs[pool], out=left[pool])
        return left

    def thresholds(self, u: Array) -> Array:
        kinks, _, costs, left = self._sorted_kinks(u)
        low, high = self._best_ranges(kinks, costs, left)
        for pool in self._pools(costs):
            low[pool], high[pool] = low[pool].max(), high[pool].min()
        low, high = np.maximum.accumulate(low), np.minimum.accumulate(high[::-1])[::-1]
        return np.asarray((low + high) / 2)

    def near_kink(self, u: Array, count: int) -> tuple[Pairs, Array]:
        """The order of the thresholds enters as hinges that cost more than all samples together."""
        pairs, duals = super().near_kink(u, count)
        lower = len(u) + np.arange(self.n_free - 1)
        # What the samples leave unbalanced at each threshold is passed on to the next.
        passed_on = np.cumsum(self.cost_below - self._sorted_kinks(u)[3].sum(axis=1))[:-1]
        with_order = Pairs(
            np.append(pairs.heads, lower + 1),
            np.append(pairs.tails, lower),
            np.append(pairs.margins, np.zeros(len(lower))),
            np.append(pairs.weights, np.full(len(lower), 2 * self.costs.sum())),
            self.n_free,
        )
        return with_order, np.append(duals, passed_on.clip(min=0))
