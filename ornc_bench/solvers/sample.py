"""Describe what the rows of a fit hold besides their predictors, and how they were sampled.

*Clusters* are the units that were drawn independently, such as patients or a survey's districts.
*Strata* are parts of the population, in each of which a fixed number of clusters was drawn.
`maximum_likelihood.py` makes its sandwich errors from `Sample.cluster_deviations`.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array, class_sums


class Strata(NamedTuple):
    """Each row's stratum, and how many clusters each stratum has in the whole design.

    Those sizes also count the clusters that have no row in this fit, as outside a subset.
    """

    of_rows: Array
    sizes: Array


@dataclass(frozen=True)
class Sample:
    """The rows' ranks and weights, with any clusters and strata, all of which count from 0.

    Clusters ask for sandwich errors. Strata need clusters, each of which lies in one stratum.
    """

    ranks: Array
    weights: Array
    clusters: Array | None = None
    strata: Strata | None = None

    @cached_property
    def n_clusters(self) -> int:
        """The number of clusters that have a row, or 0 if the rows have none."""
        return 0 if self.clusters is None else int(self.clusters.max()) + 1

    @property
    def n_strata(self) -> int:
        """The number of strata that have a row. A design with no strata counts as one."""
        return len(self.strata.sizes) if self.strata else 1

    @property
    def design_df(self) -> int:
        """The clusters less the strata: how many independent deviations the clusters show."""
        return self.n_clusters - self.n_strata

    def sum_by_cluster(self, of_rows: Array) -> Array:
        """Add up the rows of `of_rows` into one row for each cluster."""
        assert self.clusters is not None
        return class_sums(of_rows, self.clusters)

    def cluster_deviations(self, of_rows: Array) -> Array:
        """Return a matrix D, such that D'D estimates the covariance of the columns' totals.

        Each cluster's sum is taken from the mean of its stratum's n clusters, and scaled by
        ``sqrt(n / (n - 1))``. A last row for each stratum stands for its clusters with no rows,
        whose sums are zero. A stratum of one cluster is taken from zero, which errs on the large
        side.
        """
        sums, strata = self.sum_by_cluster(of_rows), np.zeros(self.n_clusters, dtype=int)
        sizes = self.strata.sizes if self.strata else np.array([self.n_clusters])
        if self.strata:
            strata[self.clusters] = self.strata.of_rows
        means = class_sums(sums, strata) * ((sizes > 1) / sizes)[:, None]
        factors, n_empty = sizes / np.maximum(sizes - 1, 1), sizes - np.bincount(strata)
        with_rows = (sums - means[strata]) * np.sqrt(factors[strata, None])
        return np.vstack([with_rows, means * np.sqrt(factors * n_empty)[:, None]])
