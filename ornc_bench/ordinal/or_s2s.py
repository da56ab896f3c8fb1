"""OR-S2S, eq. 17."""

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.ordinal.base import PairwiseClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.losses import AllPairsLoss
from ornc_bench.solvers.problem import HingeProblem


def _distinct_samples(training: TrainingSet) -> tuple[Array, Array, Array]:
    """Distinct samples with their ranks and counts. Copies would share their kinks en masse."""
    # Sorting whole rows is slow, so first see whether even their sums repeat.
    if len(np.unique(training.samples.sum(axis=1))) == len(training.ranks):
        return training.samples, training.ranks, np.ones(len(training.ranks))
    rows = np.column_stack([training.samples, training.ranks])
    as_bytes = rows.view(np.dtype((np.void, rows.strides[0]))).ravel()
    _, first, copies = np.unique(as_bytes, return_index=True, return_counts=True)
    return training.samples[first], training.ranks[first], copies.astype(float)


class ORS2S(PairwiseClassifier):
    """Keep every two samples their rank gap apart. Parameters and attributes as `QPOrNCP`.

    All pairs count. One sort gives their loss, so a pass costs O(N log N) and not O(N^2).
    """

    def _problem(self, training: TrainingSet) -> HingeProblem:
        samples, ranks, copies = training.shared("distinct", lambda: _distinct_samples(training))
        loss = AllPairsLoss(ranks, copies, self.lam)
        return HingeProblem(samples, loss, training.scatter_root(self.ridge))
