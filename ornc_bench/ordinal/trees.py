"""Fitted trees as plain arrays, which predict without the scikit-learn that grew them.

`OrdinalForest` and `OrdinalBoosting` copy their trees into `Trees` at the end of a fit, so a saved
model holds only those arrays. A *gap* is a missing value.
"""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import sklearn

from ornc_bench.common.arrays import Array, row_blocks

_WALKS_AT_ONCE = 32_000  # pairs of a row and a tree, whose arrays stay in the processor's cache
_STEPS_AT_ONCE = 4  # the levels that rows descend between two checks for who has reached a leaf
UNKNOWN_TREES = (
    f"scikit-learn {sklearn.__version__} keeps its trees in a way that ornc-bench does not know. "
    "Upgrade ornc-bench, or install an earlier scikit-learn."
)


def _tabulate_sides(booster: Any, trees: list[Any], nodes: Array) -> tuple[Array, Array]:
    """Return `Trees.side_rows` and `Trees.sides` for a booster's splits on categories.

    `nodes` holds the nodes of all the `trees` in the booster's order, which `side_rows` follows. A
    level that the booster never saw goes the way of a gap.
    """
    seen = booster._preprocessor.named_transformers_["encoder"].categories_
    seen = [each[~np.isnan(each)].astype(int) for each in seen]  # by the booster's own numbers
    is_category = nodes["is_categorical"] > nodes["is_leaf"]
    tree_of = np.repeat(range(len(trees)), [len(tree.nodes) for tree in trees])[is_category]
    sides = np.empty((len(tree_of), 3 + max(each.max(initial=0) for each in seen)), bool)
    for row, tree, node in zip(sides, tree_of, nodes[is_category], strict=True):
        words = trees[tree].raw_left_cat_bitsets[node["bitset_idx"]]
        levels = seen[node["feature_idx"]]
        goes_left = np.unpackbits(words.astype("<u4").view(np.uint8), bitorder="little")
        row[:] = not node["missing_go_to_left"]
        row[1 + levels] = goes_left[: len(levels)] == 0
    return np.where(is_category, np.cumsum(is_category) - 1, -1), sides


@dataclass(frozen=True, eq=False)
class Trees:
    """A sum of binary trees. Each array has an entry for each node, and the roots come first.

    A row goes from a node to its `left` child, or to the node after that child if its value
    exceeds the threshold. A leaf is its own child, and no value exceeds its threshold.

    A node that splits a category has a row of `sides` instead, which says what goes right: a gap,
    each level by its number, and a gap again.
    """

    n_trees: int
    left: Array
    columns: Array  # 2 * feature, plus 1 if a gap goes right
    thresholds: Array
    values: Array  # a row for each node, which is zero unless that is a leaf
    side_rows: Array | None = None  # -1 unless the node splits a category; None if none does
    sides: Array | None = None

    @classmethod
    def from_forest(cls, forest: Any) -> Self:
        """Copy the trees of a fitted forest of regressors."""
        trees = [each.tree_ for each in forest.estimators_]
        names = "children_left children_right feature threshold missing_go_to_left value"
        *splits, values = (
            np.concatenate([getattr(tree, name) for tree in trees]) for name in names.split()
        )
        return cls._from_nodes([tree.node_count for tree in trees], splits, values[:, :, 0])

    @classmethod
    def from_booster(cls, booster: Any) -> Self:
        """Copy the trees of a histogram booster of two classes. Their sum is the log odds."""
        trees = [tree for (tree,) in booster._predictors]
        sizes, nodes = [len(t.nodes) for t in trees], np.concatenate([t.nodes for t in trees])
        nodes["value"][: sizes[0]] += booster._baseline_prediction.item()
        names = "left right feature_idx num_threshold missing_go_to_left"
        splits, values = [nodes[name] for name in names.split()], nodes["value"][:, None]
        if booster.is_categorical_ is None:
            return cls._from_nodes(sizes, splits, values)
        # The booster has moved the categories before the other features.
        splits[2] = np.argsort(~booster.is_categorical_, kind="stable")[nodes["feature_idx"]]
        side_rows, sides = _tabulate_sides(booster, trees, nodes)
        return replace(cls._from_nodes(sizes, splits, values, side_rows), sides=sides)

    def checked(self, X: Array, expected: Array) -> Self:
        """Return itself if its sums for the rows X are as `expected`, or raise `RuntimeError`.

        A booster is copied from its private attributes, whose meaning a new version of scikit-learn
        may change.
        """
        if not np.allclose(self.predict(X).ravel(), np.ravel(expected), rtol=1e-6, atol=1e-6):
            raise RuntimeError(UNKNOWN_TREES)
        return self

    @classmethod
    def _from_nodes(
        cls, sizes: list[int], splits: list[Array], values: Array, side_rows: Array | None = None
    ) -> Self:
        """Build `Trees` from nodes that are listed tree by tree, with `sizes` nodes in each tree.

        `splits` holds five arrays: each node's left and right child within its tree, its feature,
        its threshold, and whether a gap goes left. The nodes are renumbered so that the roots come
        first and each pair of children is adjacent. Two trees of one split each get the roots 0 and
        1, with the children 2 and 3, and 4 and 5.
        """
        left, right, features, thresholds, gaps_go_left = splits
        roots, is_split = np.cumsum(sizes) - sizes, left > 0
        children = np.column_stack([left, right]) + np.repeat(roots, sizes)[:, None]
        order = np.concatenate([roots, children[is_split].ravel()])
        first_child = len(roots) + 2 * (np.cumsum(is_split) - 1)
        # An infinite threshold parts the gaps from all values, so a gap has to exceed it.
        thresholds = np.where(is_split, thresholds.clip(max=np.finfo(float).max), np.inf)
        return cls(
            len(roots),
            np.where(is_split[order], first_child[order], np.arange(len(order))),
            np.where(is_split, 2 * features + (gaps_go_left == 0), 0)[order],
            thresholds[order],
            np.where(is_split[:, None], 0, values)[order],
            None if side_rows is None else side_rows[order],
        )

    def predict(self, X: Array) -> Array:
        """Return each row's sum of `values` over the leaves that it reaches. NaN is a gap."""
        total = np.zeros((len(X), self.values.shape[1]))
        for rows in row_blocks(len(X), max(X.shape[1], 64), cells=250_000):
            # Each value stands twice: with a gap below all thresholds, and with it above them.
            cells = np.stack([np.fmax(X[rows], -np.inf), np.fmin(X[rows], np.inf)], -1, dtype=float)
            for trees in row_blocks(self.n_trees, len(cells), _WALKS_AT_ONCE):
                leaves = self._find_leaves(cells, np.arange(self.n_trees)[trees])
                parts = self.values.take(leaves, axis=0)
                parts[0] += total[rows]  # one order of addition, whatever the blocks
                total[rows] = parts.sum(axis=0)
        return total

    def _goes_right(self, nodes: Array, cells: Array) -> Array:
        """Say for each node whether a row goes right, given the row's value in `cells`."""
        goes_right: Array = cells > self.thresholds.take(nodes)
        if self.side_rows is not None and self.sides is not None:
            at = np.flatnonzero((rows := self.side_rows.take(nodes)) >= 0)
            levels = (cells.take(at) + 1).clip(0, self.sides.shape[1] - 1).astype(np.intp)
            goes_right[at] = self.sides[rows.take(at), levels]
        return goes_right

    def _find_leaves(self, cells: Array, roots: Array) -> Array:
        """Return the leaf that each row reaches from each root, with the shape (n_roots, n_rows).

        `cells` has the shape (n_rows, n_features, 2). It holds each value twice, with a gap as -inf
        and then as inf. All rows walk down all these trees at once.
        """
        nodes = np.repeat(roots, len(cells))
        starts = np.tile(np.arange(0, cells.size, cells[0].size), len(roots))
        leaves, walks = np.empty_like(nodes), np.arange(len(nodes))
        while len(walks):
            for _ in range(_STEPS_AT_ONCE):
                places = self.columns.take(nodes)
                places += starts
                goes_right = self._goes_right(nodes, cells.take(places))
                nodes = self.left.take(nodes)
                nodes += goes_right
            leaves[walks] = nodes
            going = np.flatnonzero(self.left.take(nodes) > nodes)
            walks, nodes, starts = walks.take(going), nodes.take(going), starts.take(going)
        return leaves.reshape(len(roots), -1)
