"""Lay out a model's random effects: which group each row is in, and how the effects reach it.

A random *term*, such as ``(1 + week | patient)``, has some columns and a grouping of the rows. Each
group has an effect for each column, and a row's *offset* is its columns times its groups' effects.

A group's effects are ``L u``, where u is standard normal and L is lower triangular. L's entries are
the parameters. Any L gives a valid covariance ``L L'``, so a singular one is no special case. For
an intercept alone, L is its standard deviation. `mixed_likelihood.py` integrates u out.
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import block_diag

from ornc_bench.common.arrays import Array
from ornc_bench.solvers.elimination import Blocks, Diagonal, Factor, factorise
from ornc_bench.solvers.link_model import whiten


class GroupedColumns(NamedTuple):
    """One random term: each row's group, from 0, and the columns whose effects vary by group."""

    groups: Array
    columns: Array


class RandomEffects:
    """The effects of all random terms, laid out as one vector u with `count` entries.

    The terms' columns are numbered through, and `columns` has one whitened row for each.
    ``places[c, i]`` is the index in u of row i's group for column c, and `column_of` gives the
    column of each entry of u. One block-diagonal L serves all columns, and `entries` has the
    indices in it of the parameters.
    """

    def __init__(self, terms: Sequence[GroupedColumns]) -> None:
        self._terms = terms
        whitened, mixings = zip(*(whiten(term.columns) for term in terms), strict=True)
        self.columns, self.mixing = np.hstack(whitened).T, block_diag(*mixings)
        self.entries = np.nonzero(block_diag(*(np.tri(len(each)) for each in mixings)))
        codes = np.array([term.groups for term in terms for _ in term.columns.T])
        sizes, self._has_one_grouping = codes.max(axis=1) + 1, bool((codes == codes[0]).all())
        order = np.argsort(-sizes, kind="stable")  # eliminating the largest first leaves least
        self._sizes, self.count = sizes[order].tolist(), int(sizes.sum())
        starts = (np.cumsum(sizes[order]) - sizes[order])[np.argsort(order)]
        self.places = codes + starts[:, None]
        self.column_of = np.repeat(order, sizes[order])
        self._summing = self.as_matrix(np.ones(codes.shape))

    def with_copied_rows(self, rows: Array) -> "RandomEffects":
        """Return the same effects, with the same parameters, for these rows. They may repeat."""
        copied = RandomEffects([GroupedColumns(g[rows], c[rows]) for g, c in self._terms])
        copied.columns, copied.mixing = self.columns[:, rows], self.mixing
        return copied

    @property
    def start(self) -> Array:
        """The parameters of independent effects that share a variance of 1 equally."""
        return np.asarray(np.eye(len(self.columns))[self.entries] / np.sqrt(len(self.columns)))

    def root(self, parameters: Array) -> Array:
        """Return L, for the whitened columns. ``mixing @ L`` serves the original ones."""
        root = np.zeros_like(self.mixing)
        root[self.entries] = parameters
        return np.asarray(root)

    def with_positive_signs(self, parameters: Array) -> Array:
        """Return the parameters of the same covariance whose L has no negative diagonal entry."""
        root = self.root(parameters)
        return np.asarray((root * np.where(root.diagonal() < 0, -1, 1))[self.entries])

    def covariance(self, parameters: Array) -> tuple[Array, Array]:
        """Return the covariance of the original columns' effects, and its derivatives.

        Those have a further last axis, for the parameters.
        """
        root, (rows, columns) = self.mixing @ self.root(parameters), self.entries
        half = self.mixing[:, None, rows] * root[None, :, columns]
        return root @ root.T, half + half.transpose(1, 0, 2)

    def as_matrix(self, loadings: Array) -> Any:
        """Return the sparse matrix that has each row's `loadings` at its `places` in u.

        A *loading* is what one unit of u adds to a row's offset. They have the shape of `places`.
        """
        starts = np.arange(0, loadings.size + 1, len(loadings))
        return sparse.csc_array((loadings.T.ravel(), self.places.T.ravel(), starts))

    def sum(self, of_rows: Array) -> Array:
        """Add up the rows' values into one sum for each entry of u."""
        return np.asarray(self._summing @ of_rows)

    def factorise(self, curvatures: Array, loadings: Array) -> Factor:
        """Return the factorised Hessian in u of the rows' losses plus ``u'u / 2``.

        `curvatures` are the losses' second derivatives in the rows' offsets.
        """
        if (size := len(loadings)) == 1:
            return Diagonal(1 + self.sum(curvatures * loadings[0] ** 2))
        if self._has_one_grouping:
            blocks = np.empty((self._sizes[0], size, size))
            for a, b in combinations_with_replacement(range(size), 2):
                sums = np.bincount(self.places[0], curvatures * loadings[a] * loadings[b])
                blocks[:, a, b] = blocks[:, b, a] = sums + (a == b)
            return Blocks(blocks)
        hessian = self.as_matrix(loadings * curvatures) @ self.as_matrix(loadings).T
        return factorise(hessian + sparse.eye_array(self.count), self._sizes)
