"""Hinge losses over pairs of nodes, evaluated by sorting and without listing the pairs.

A node is a sample, a centroid or a threshold, and `u` holds the nodes' projections. The pair (head,
tail) costs ``weight * max(0, margin - (u[head] - u[tail]))``. It is *active* if that is positive,
and at its *kink* if the margin is just met. Its *dual value* is its weight if it is active, 0 if it
has room to spare, and anything between at the kink. An estimator puts a loss into a `HingeProblem`,
which `hinge.py` solves. The equations' numbers are the OrNCP paper's.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Protocol

import numpy as np

from ornc_bench.common.arrays import Array


class LinearBound(NamedTuple):
    """The linear lower bound ``offset - multipliers @ u`` on a loss that a dual point gives.

    With one dual value for each pair, `offset` is ``duals @ margins``. `multipliers` has shape
    (n_nodes,): the sum of a node's duals as head, minus their sum as tail.
    """

    offset: float
    multipliers: Array


class HingeLoss(Protocol):
    """A sum of hinges over pairs of nodes, as the solvers see it."""

    @property
    def n_pairs(self) -> int:
        """The number of hinges in the sum."""

    @property
    def n_free(self) -> int:
        """The number of thresholds: nodes with no features, numbered after all the others.

        They are no part of `u`, since the loss puts them at their best values.
        """

    def cut(self, u: Array) -> LinearBound:
        """Return the cutting plane at `u`: a linear lower bound that equals the loss there."""

    def near_kink(self, u: Array, count: int) -> "tuple[Pairs, Array]":
        """Return about `count` pairs nearest their kink, and their dual values in `cut(u)`."""


def _indices_of_smallest(values: Array, count: int) -> Array:
    """Return the indices of the `count` smallest values, in no particular order."""
    if count >= len(values):
        return np.arange(len(values))
    return np.argpartition(values, count)[:count]


@dataclass(frozen=True)
class Pairs:
    """A `HingeLoss` that lists its pairs. `heads` and `tails` hold the numbers of their nodes."""

    heads: Array
    tails: Array
    margins: Array
    weights: Array
    n_free: int = 0

    @property
    def n_pairs(self) -> int:
        return len(self.heads)

    def joined(self, other: "Pairs", places: Array) -> "Pairs":
        """Return these pairs, followed by those of `other` at the given places."""
        names = ("heads", "tails", "margins", "weights")
        both = {n: np.concatenate([getattr(self, n), getattr(other, n)[places]]) for n in names}
        return Pairs(**both, n_free=self.n_free)

    def shortfall(self, u: Array) -> Array:
        """Return by how much each pair misses its margin, which is negative if it has room."""
        return np.asarray(self.margins - u[self.heads] + u[self.tails])

    def cut_of(self, duals: Array, n_nodes: int) -> LinearBound:
        """Return the linear lower bound on the loss that these dual values of the pairs give."""
        multipliers = np.bincount(self.heads, duals, n_nodes) - np.bincount(
            self.tails, duals, n_nodes
        )
        return LinearBound(float(duals @ self.margins), multipliers)

    def cut(self, u: Array) -> LinearBound:
        return self.cut_of(self.weights * (self.shortfall(u) > 0), len(u))

    def near_kink(self, u: Array, count: int) -> "tuple[Pairs, Array]":
        """Return all the pairs, whatever `count` is, and their dual values at `u`."""
        return self, self.weights * (self.shortfall(u) > 0)


def _rank_distances(n_classes: int) -> Array:
    """Return the matrix of ``|j - k|`` for all ranks j and k."""
    ranks = np.arange(n_classes, dtype=float)
    return np.abs(ranks[:, None] - ranks)


def _ordered_pairs(
    below: Array, above: Array, ranks: Array, unit_weights: Array
) -> tuple[Pairs, Array]:
    """Build `Pairs` from nodes in the order of their residuals, and return their dual values too.

    A node's residual is ``u - rank``, and that of `below[i]` is not above that of `above[i]`. The
    node of higher rank becomes the head. The margin is the gap in ranks, and the weight is that gap
    times `unit_weights`. A pair's shortfall is then the tail's residual minus the head's, so it is
    active exactly when the node of higher rank comes first.
    """
    gaps = ranks[below] - ranks[above]
    active = gaps > 0
    margins = np.abs(gaps).astype(float)
    heads, tails = np.where(active, below, above), np.where(active, above, below)
    pairs = Pairs(heads, tails, margins, margins * unit_weights)
    return pairs, pairs.weights * active


class SampleCentroidLoss:
    """The `HingeLoss` of eq. 7, which pairs each sample with every other class's centroid.

    The nodes are the samples, each of which stands for `copies` equal rows, and then the centroids.
    A pair's margin is its gap in ranks. Its weight is proportional to that gap, and all weights add
    up to `total_weight`.

    A pair is active if the node of higher rank has the smaller residual ``u - rank``. So a sample's
    place among the centroids' sorted residuals settles all its pairs at once.
    """

    n_free = 0

    def __init__(self, ranks: Array, copies: Array, total_weight: float) -> None:
        self.ranks, self.copies = ranks, copies
        self.n_classes = int(ranks.max()) + 1
        self.n_pairs = len(ranks) * (self.n_classes - 1)
        self.node_ranks = np.concatenate([ranks, np.arange(self.n_classes)])
        distances = _rank_distances(self.n_classes)
        counts = np.bincount(ranks, copies)
        self.unit_weight = total_weight / (counts @ distances).sum()
        self.weights = distances * self.unit_weight
        self.sample_head_weight = np.tril(self.weights).sum(axis=1)
        self.centroid_head_weight = counts @ np.triu(self.weights)

    def _place(self, u: Array) -> tuple[Array, Array, Array]:
        """Place each sample among the centroids, by their residuals ``u - rank``.

        Return all nodes' residuals, the classes in the order of their centroids' residuals, and for
        each sample the number of centroids with a smaller residual.
        """
        residuals = u - self.node_ranks
        samples, centroids = residuals[: len(self.ranks)], residuals[len(self.ranks) :]
        order = centroids.argsort()
        return residuals, order, centroids[order].searchsorted(samples)

    def cut(self, u: Array) -> LinearBound:
        # multiplier = (weight of all the node's pairs as head) - (weight of its pairs with the
        # nodes of smaller residual): those are inactive if it is their head, and active if not.
        _, order, slots = self._place(u)
        n_slots = self.n_classes + 1
        weights = self.weights[:, order]
        passed = np.zeros((self.n_classes, n_slots))
        np.cumsum(weights, axis=1, out=passed[:, 1:])
        cells = self.ranks * n_slots + slots
        counts = np.bincount(cells, self.copies, passed.size).reshape(passed.shape)
        of_centroids = self.centroid_head_weight.copy()
        of_centroids[order] -= (weights * counts.cumsum(axis=1)[:, :-1]).sum(axis=0)
        of_samples = (self.sample_head_weight[:, None] - passed).take(cells) * self.copies
        multipliers = np.concatenate([of_samples, of_centroids])
        return LinearBound(float(multipliers @ self.node_ranks), multipliers)

    def near_kink(self, u: Array, count: int) -> tuple[Pairs, Array]:
        residuals, order, slots = self._place(u)
        n_samples = len(self.ranks)
        distance = np.abs(residuals[:n_samples, None] - residuals[n_samples + order])
        distance[self.ranks[:, None] == order] = np.inf
        chosen = _indices_of_smallest(distance.ravel(), min(count, self.n_pairs))
        samples, places = np.divmod(chosen, self.n_classes)
        centroids = n_samples + order[places]
        first = slots[samples] <= places
        below, above = np.where(first, samples, centroids), np.where(first, centroids, samples)
        return _ordered_pairs(
            below, above, self.node_ranks, self.unit_weight * self.copies[samples]
        )


class AllPairsLoss:
    """The `HingeLoss` of eq. 16 and 17, which pairs every two nodes of different rank.

    A node stands for `copies` equal rows. A pair's margin is its gap in ranks. Its weight is
    proportional to that gap, and all weights add up to `total_weight`.

    A pair is active if the node of higher rank has the smaller residual ``u - rank``, so one sort
    finds all active pairs. Nodes of the ranks 0, 1 and 2 at u = 0, 1.5 and 2.2 have the residuals
    0, 0.5 and 0.2. Only the last two are out of order, and that pair falls short by 0.3.
    """

    n_free = 0

    def __init__(self, ranks: Array, copies: Array, total_weight: float) -> None:
        self.ranks, self.copies = ranks, copies
        self.n_pairs = int(len(ranks) ** 2 - (np.bincount(ranks) ** 2).sum()) // 2
        counts = np.bincount(ranks, copies)
        self.distances = _rank_distances(len(counts))
        head_weight = np.tril(self.distances) @ counts
        self.unit_weight = total_weight / (head_weight @ counts)
        self.head_weight = head_weight[ranks]

    def cut(self, u: Array) -> LinearBound:
        order = np.argsort(u - self.ranks)
        ranks = self.ranks[order]
        passed = self.distances.take(ranks, axis=1)
        passed *= self.copies[order]
        np.cumsum(passed, axis=1, out=passed)
        multipliers = self.head_weight.copy()
        multipliers[order] -= passed[ranks, np.arange(len(ranks))]
        multipliers *= self.unit_weight * self.copies
        return LinearBound(float(multipliers @ self.ranks), multipliers)

    def near_kink(self, u: Array, count: int) -> tuple[Pairs, Array]:
        residuals = u - self.ranks
        order = np.argsort(residuals)
        n_nodes = len(order)
        reach = n_nodes if count >= self.n_pairs else min(n_nodes, 2 + 3 * count // n_nodes)
        below = np.concatenate([order[:-step] for step in range(1, reach)])
        above = np.concatenate([order[step:] for step in range(1, reach)])
        differ = self.ranks[below] != self.ranks[above]
        below, above = below[differ], above[differ]
        chosen = _indices_of_smallest(residuals[above] - residuals[below], count)
        below, above = below[chosen], above[chosen]
        unit_weights = self.unit_weight * self.copies[below] * self.copies[above]
        return _ordered_pairs(below, above, self.ranks, unit_weights)


class ThresholdLoss:
    """The `HingeLoss` of SVOR-IMC, which pairs each sample with every threshold.

    The margin is 1, and the weight is the sample's cost. The thresholds are put at their best
    values for each `u`.

    As a function of a threshold, a sample's hinge has its kink at u - 1 if the sample belongs above
    it, and at u + 1 if below. The loss's slope starts at minus the cost of the samples that belong
    below, and each kink adds its cost. The threshold is best where the slope reaches zero. With
    equal costs, a sample that belongs below at u = 0 and one that belongs above at u = 3 have their
    kinks at 1 and 2, and any threshold between those is best.
    """

    def __init__(self, ranks: Array, costs: Array) -> None:
        self.n_free = int(ranks.max())
        self.n_pairs = len(ranks) * self.n_free
        self.costs = costs
        self.above = ranks > np.arange(self.n_free)[:, None]
        self.cost_below = ~self.above @ costs
        self.cost_as_below = costs * (self.n_free - ranks)
        # The cost of a hinge at each of the 2N places where one can lie: u - 1, then u + 1.
        self.kink_costs = np.hstack([self.above * costs, ~self.above * costs])

    def _sorted_kinks(self, u: Array) -> tuple[Array, Array, Array, Array]:
        """Sort the 2N kinks, which are ``u - 1`` followed by ``u + 1``.

        Return the sorted kinks, the order that sorts them, their costs, and the part of each cost
        that lies left of the best threshold. The last two have a row for each threshold.
        """
        kinks = np.concatenate([u - 1, u + 1])
        order = np.argsort(kinks)
        costs = self.kink_costs.take(order, axis=1)
        return kinks[order], order, costs, self._left_of_thresholds(costs)

    def _left_of_thresholds(self, costs: Array) -> Array:
        """Return the part of each sorted kink's cost that lies left of each best threshold.

        A threshold is best where the kinks to its left cost as much as the samples that belong
        below it. If they cost 3, kinks with the costs [2, 2, 2] give [2, 1, 0].
        """
        left = np.cumsum(costs, axis=1)
        np.subtract(self.cost_below[:, None], left, out=left)
        left += costs
        np.minimum(left, costs, out=left)
        np.maximum(left, 0, out=left)
        return left

    def _best_ranges(self, kinks: Array, costs: Array, left: Array) -> tuple[Array, Array]:
        """Return the lowest and the highest best value of each threshold."""
        rounding = 1e-6 * self.costs.min()
        low = np.where(left > rounding, kinks, -np.inf).max(axis=1)
        return low, np.where(costs - left > rounding, kinks, np.inf).min(axis=1)

    def cut(self, u: Array) -> LinearBound:
        _, order, _, left = self._sorted_kinks(u)
        totals = np.empty(len(order))
        totals[order] = left.sum(axis=0)
        as_above, as_below = totals.reshape(2, -1)
        below_duals = self.cost_as_below - as_below
        return LinearBound(float(as_above.sum() + below_duals.sum()), as_above - below_duals)

    def thresholds(self, u: Array) -> Array:
        """Return the best ascending thresholds for `u`, each in the middle of its best range."""
        kinks, _, costs, left = self._sorted_kinks(u)
        low, high = self._best_ranges(kinks, costs, left)
        return np.maximum.accumulate((low + high) / 2)

    def near_kink(self, u: Array, count: int) -> tuple[Pairs, Array]:
        # Kinks from both sides of every threshold, so that none is left unbounded.
        n_samples = len(u)
        _, order, costs, left = self._sorted_kinks(u)
        reach = n_samples if count >= self.n_pairs else 2 + count // (2 * self.n_free)
        from_threshold = np.cumsum(costs > 0, axis=1) - (left > 0).sum(axis=1, keepdims=True)
        cuts, places = np.nonzero((costs > 0) & (np.abs(from_threshold) <= reach))
        samples, above = order[places] % n_samples, order[places] < n_samples
        heads = np.where(above, samples, n_samples + cuts)
        tails = np.where(above, n_samples + cuts, samples)
        pairs = Pairs(heads, tails, np.ones(len(cuts)), self.costs[samples], self.n_free)
        return pairs, np.where(above, left[cuts, places], pairs.weights - left[cuts, places])


class _Pool(NamedTuple):
    """A run of neighbouring thresholds that share one value, from threshold number `first` on.

    `surplus` is the slope of their summed loss just right of each sorted kink.
    """

    first: int
    surplus: Array

    @property
    def best_place(self) -> int:
        """The index of the first kink after which the loss stops falling."""
        return int(self.surplus.searchsorted(0))


class AdjacentThresholdLoss(ThresholdLoss):
    """The `HingeLoss` of SVOR-EXC, which pairs a threshold only with the two classes next to it.

    The thresholds must ascend. Those that would fall out of order are pooled, and share one value.
    """

    def __init__(self, ranks: Array, costs: Array) -> None:
        self.n_free, self.costs = int(ranks.max()), costs
        steps = ranks - np.arange(self.n_free)[:, None]
        self.kink_costs = np.hstack([(steps == 1) * costs, (steps == 0) * costs])
        self.n_pairs = int(np.count_nonzero(self.kink_costs)) + self.n_free - 1
        self.cost_below = (steps == 0) @ costs
        self.cost_as_below = costs * (ranks < self.n_free)

    def _pools(self, costs: Array) -> list[slice]:
        """Return the runs of thresholds that must share a value, by pooling adjacent violators.

        A pool is merged with the one before it while its best value is the lower. If three
        thresholds alone are best at 1, 5 and 4, the last two are merged. Places in the kinks' order
        stand for the values, and break ties.
        """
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
        """Return each kink's cost left of the best thresholds, where a pool shares one of those."""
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
        """Return the pairs nearest their kink and their duals, plus pairs that keep the order.

        Each two neighbouring thresholds form a pair of margin 0, which costs more than all samples
        together.
        """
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
