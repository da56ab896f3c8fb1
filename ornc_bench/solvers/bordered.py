"""Solve with the Hessian of a cumulative link model, in a time that is linear in its cuts.

A row's loss depends on only two cuts, which are neighbours. So the Hessian is ``[[T, B], [B', C]]``
with a tridiagonal T for the cuts, and a narrow dense *border* for the other parameters. One banded
solve eliminates the cuts, and leaves the small Schur complement ``C - B' inverse(T) B``.
`link_model.py` makes such Hessians, and `descent.py` and `maximum_likelihood.py` invert them.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from scipy.linalg import block_diag, cho_solve_banded, cholesky_banded

from ornc_bench.common.arrays import Array

_SINGULAR = 1e-13  # a curvature of at most this share of the largest counts as none


def _solve_banded(root: Array, right: Array) -> Array:
    """Solve with a tridiagonal matrix, given its Cholesky factor. Either may be empty."""
    if not right.size:
        return right
    return np.asarray(cho_solve_banded((root, True), right, check_finite=False))


@dataclass(frozen=True)
class Inverse:
    """The inverse of a `Bordered` matrix, which is kept in parts.

    If the matrix was not positive definite, `is_regular` is False. This is then the inverse of a
    similar one that is, so that a Newton step still goes downhill.
    """

    root: Array  # T's Cholesky factor, in banded form
    multipliers: Array  # inverse(T) B
    corner: Array  # the inverse of the Schur complement
    is_regular: bool

    def solve(self, right: Array) -> Array:
        """Return the inverse times a vector or a matrix."""
        of_cuts, of_others = right[: len(self.multipliers)], right[len(self.multipliers) :]
        others = self.corner @ (of_others - self.multipliers.T @ of_cuts)
        cuts = _solve_banded(self.root, of_cuts) - self.multipliers @ others
        return np.concatenate([cuts, others])


class Bordered(NamedTuple):
    """A symmetric matrix ``[[T, B], [B', C]]`` whose first block is tridiagonal."""

    band: Array  # T's diagonal, and below it the entries beside the diagonal and a final zero
    border: Array  # B
    corner: Array  # C

    @classmethod
    def of_dense(cls, matrix: Array) -> Self:
        """Hold a matrix that has no such structure, as one that is all corner."""
        return cls(np.empty((2, 0)), np.empty((0, len(matrix))), matrix)

    def dense(self) -> Array:
        """Return the whole matrix as an array."""
        beside = np.diag(self.band[1, :-1], 1)[: len(self.border), : len(self.border)]
        first = np.diag(self.band[0]) + beside + beside.T
        return np.block([[first, self.border], [self.border.T, self.corner]])

    def _factorise_band(self, floor: float) -> tuple[Array, bool]:
        """Return T's Cholesky factor, and whether T is positive definite.

        If it is not, its diagonal is first raised until that outweighs the entries beside it.
        """
        if not self.band.size:
            return self.band, True
        try:
            root = cholesky_banded(self.band, lower=True, check_finite=False)
            if (root[0] ** 2 > floor).all():
                return root, True
        except np.linalg.LinAlgError:
            pass
        beside = np.abs(self.band[1]) + np.abs(np.roll(self.band[1], 1))
        raised = np.array([np.maximum(np.abs(self.band[0]), beside) + floor, self.band[1]])
        return cholesky_banded(raised, lower=True, check_finite=False), False

    def inverted(self, directions: Array | None = None) -> Inverse:
        """Return the inverse, for Newton steps and covariances.

        With `directions`, the last parameters may move only along its columns. The inverse is then
        that within those directions, and zero across them.
        """
        largest = np.abs(np.append(self.band[0], self.corner.diagonal())).max()
        floor = _SINGULAR * (largest or 1)
        root, is_regular = self._factorise_band(floor)
        multipliers = _solve_banded(root, self.border)
        schur = self.corner - self.border.T @ multipliers
        if directions is None:
            values, vectors = np.linalg.eigh(schur)
        else:
            free = block_diag(np.eye(len(schur) - len(directions)), directions)
            values, vectors = np.linalg.eigh(free.T @ schur @ free)
            vectors = free @ vectors
        corner = vectors / np.abs(values).clip(min=floor) @ vectors.T
        return Inverse(root, multipliers, corner, is_regular and bool((values > floor).all()))
