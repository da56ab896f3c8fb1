"""The array in which `RBFFeatures` hands its features to `MOR`, together with their input rows.

A scikit-learn pipeline passes only one array from step to step, so the inputs travel on that.
"""

from typing import Any, NamedTuple, Self

import numpy as np

from ornc_bench.common.arrays import Array, row_sums


class KernelSource(NamedTuple):
    """The `inputs` of an RBF kernel with this `gamma`, and the `row_sums` of their features."""

    inputs: Array
    gamma: float
    feature_sums: Array


class KernelRows(np.ndarray):
    """Features of the RBF kernel, which remember the rows that they were made from.

    `RBFFeatures` returns them, so that `MOR`, as the next step of any pipeline, can measure
    distances among the inputs. To all other code they are a plain array.
    """

    _source: KernelSource | None = None

    def __new__(cls, features: Array, source: KernelSource | None) -> Self:
        rows = features.view(cls)
        rows._source = source
        return rows

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (np.asarray(self), self._source)  # as a pipeline's cache stores them

    def find_source(self) -> KernelSource | None:
        """Return what they were made from, or None for a copy, a part or an array since changed."""
        source = self._source
        return source if source and np.array_equal(row_sums(self), source.feature_sums) else None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if return_scalar else np.asarray(array)  # arithmetic gives plain results
