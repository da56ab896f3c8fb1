"""Orthogonal LDA (Ye), reconstructed: the paper only cites it."""

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.discriminant.lda import LDA


class OLDA(LDA):
    """The vectors of `LDA`, orthonormalised in order. Parameters and attributes as `LDA`."""

    def _normalised(self, axes: Array) -> Array:
        return np.linalg.qr(axes.T)[0].T
