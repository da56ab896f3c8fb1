"""Factorise a sparse positive definite matrix by eliminating its diagonal blocks.

The intercepts of one random term never share a row, so their block is diagonal. If the next term
is made of whole groups of the first, its block stays so. What is left of crossed terms is dense.
"""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from scipy import sparse
from scipy.linalg import cho_factor, cho_solve

from ornc_bench.common.arrays import Array, row_blocks

_CELLS_AT_ONCE = 2**22


class Factor(Protocol):
    """Making one raises `LinAlgError` if the matrix is not positive definite."""

    log_determinant: float

    def solve(self, right: Array) -> Array: ...

    def inverse(self) -> Any:
        """Return the inverse, at least where the matrix is not zero."""


class Diagonal:
    def __init__(self, diagonal: Array) -> None:
        if not (diagonal > 0).all():
            raise np.linalg.LinAlgError
        self.diagonal, self.log_determinant = diagonal, float(np.log(diagonal).sum())

    def solve(self, right: Array) -> Array:
        return np.asarray((right.T / self.diagonal).T)

    def inverse(self) -> Any:
        return sparse.diags_array(1 / self.diagonal, format="csr")


class _Dense:
    def __init__(self, matrix: Any) -> None:
        self._root = cho_factor(matrix.toarray(), overwrite_a=True, check_finite=False)
        self.log_determinant = 2 * float(np.log(self._root[0].diagonal()).sum())

    def solve(self, right: Array) -> Array:
        return np.asarray(cho_solve(self._root, right, check_finite=False))

    def inverse(self) -> Array:
        return self.solve(np.eye(len(self._root[0])))


class _Eliminated:
    """``[[D, B], [B', E]]``, by the diagonal D and the factor of ``E - B' inverse(D) B``."""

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
    """Factorise a matrix that is made of blocks of these sizes."""
    matrix = sparse.csr_array(matrix)
    if matrix[: sizes[0], : sizes[0]].nnz > sizes[0]:
        return _Dense(matrix)
    return _Eliminated(matrix, sizes) if len(sizes) > 1 else Diagonal(matrix.diagonal())
