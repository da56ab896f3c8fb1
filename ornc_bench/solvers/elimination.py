"""Factorise a sparse positive definite matrix by eliminating its diagonal blocks.

`random_effects.py` uses it for the Hessian in the groups' effects, with one block for each random
column. Two groups of one term never share a row, so each such block is diagonal. If the next term
is made of whole groups of the first, as schools are made of classes, its block stays diagonal after
the elimination. What is left of crossed terms is dense.
"""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from scipy import sparse
from scipy.linalg import cho_factor, cho_solve

from ornc_bench.common.arrays import Array, row_blocks

_CELLS_AT_ONCE = 2**22  # the size of a temporary block while inverting, which bounds the memory


class Factor(Protocol):
    """A factorised matrix. Making one raises `LinAlgError` if it is not positive definite."""

    log_determinant: float

    def solve(self, right: Array) -> Array:
        """Return x with ``matrix @ x == right``, for a vector or a matrix on the right."""

    def inverse(self) -> Any:
        """Return the inverse, which may lack its entries where the matrix itself is zero."""


class Diagonal:
    """The `Factor` of a diagonal matrix, which is given by its diagonal."""

    def __init__(self, diagonal: Array) -> None:
        if not (diagonal > 0).all():
            raise np.linalg.LinAlgError
        self.diagonal, self.log_determinant = diagonal, float(np.log(diagonal).sum())

    def solve(self, right: Array) -> Array:
        return np.asarray((right.T / self.diagonal).T)

    def inverse(self) -> Any:
        return sparse.diags_array(1 / self.diagonal, format="csr")


class Blocks:
    """The `Factor` of a matrix that joins only the entries of one group, given a block for each.

    The matrix has every group's first entry, then every group's second, and so on.
    """

    def __init__(self, blocks: Array) -> None:
        roots = np.linalg.cholesky(blocks)
        self.log_determinant = 2 * float(np.log(roots.diagonal(axis1=1, axis2=2)).sum())
        self._inverses = np.linalg.inv(blocks)

    def solve(self, right: Array) -> Array:
        by_group = right.reshape(*self._inverses.shape[1::-1], -1).transpose(1, 0, 2)
        return np.asarray((self._inverses @ by_group).transpose(1, 0, 2).reshape(right.shape))

    def inverse(self) -> Any:
        n_groups, size, _ = self._inverses.shape
        partners = np.tile(np.arange(size * n_groups).reshape(size, -1).T.ravel(), size)
        starts = np.arange(0, len(partners) + 1, size)
        return sparse.csr_array((self._inverses.transpose(1, 0, 2).ravel(), partners, starts))


class _Dense:
    """The `Factor` of a sparse matrix that is treated as a dense one, by Cholesky's method."""

    def __init__(self, matrix: Any) -> None:
        self._root = cho_factor(matrix.toarray(), overwrite_a=True, check_finite=False)
        self.log_determinant = 2 * float(np.log(self._root[0].diagonal()).sum())

    def solve(self, right: Array) -> Array:
        return np.asarray(cho_solve(self._root, right, check_finite=False))

    def inverse(self) -> Array:
        return self.solve(np.eye(len(self._root[0])))


class _Eliminated:
    """The `Factor` of ``[[D, B], [B', E]]``, where the first block D is diagonal.

    It holds D and the factor of the Schur complement ``E - B' inverse(D) B``.
    """

    def __init__(self, matrix: Any, sizes: Sequence[int]) -> None:
        self._size = size = sizes[0]
        self._first, across = Diagonal(matrix.diagonal()[:size]), matrix[:size, size:]
        self._multipliers = self._first.inverse() @ across
        self._rest = factorise(matrix[size:, size:] - across.T @ self._multipliers, sizes[1:])
        self.log_determinant = self._first.log_determinant + self._rest.log_determinant

    def solve(self, right: Array) -> Array:
        first, rest = np.split(right, [self._size])
        solved = self._rest.solve(rest - self._multipliers.T @ first)
        return np.concatenate([self._first.solve(first) - self._multipliers @ solved, solved])

    def inverse(self) -> Any:
        rest, multipliers = self._rest.inverse(), self._multipliers
        width = 1 if sparse.issparse(rest) else len(rest)
        parts = (multipliers[rows] for rows in row_blocks(self._size, width, _CELLS_AT_ONCE))
        across = sparse.vstack([(part != 0).multiply(-(part @ rest)) for part in parts])
        first = self._first.inverse() - sparse.diags_array(across.multiply(multipliers).sum(axis=1))
        return sparse.block_array([[first, across], [across.T, rest]], format="csr")


def factorise(matrix: Any, sizes: Sequence[int]) -> Factor:
    """Factorise a sparse positive definite matrix whose blocks on the diagonal have these sizes.

    Blocks are eliminated from the first on, as long as each is diagonal. The rest is made dense.
    """
    matrix = sparse.csr_array(matrix)
    if matrix[: sizes[0], : sizes[0]].nnz > sizes[0]:
        return _Dense(matrix)
    return _Eliminated(matrix, sizes) if len(sizes) > 1 else Diagonal(matrix.diagonal())
