"""How much too good the best of several methods looks on the rows that picked it.

It is the bootstrap of Tsamardinos, Greasidou and Borboudakis (Machine Learning 107, 2018): pick
again on a resample of the test rows, and score that pick on the rows that the resample left out.
"""

from collections.abc import Sequence

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.learning.metrics import Metric
from ornc_bench.results.predictions import Predictions

_FEWEST_DRAWS, _MOST_DRAWS = 10, 300
_MOST_SCORED = 10_000_000  # rows, over all draws and rivals. With many rows there is little to find


def _score(answers: Predictions, metric: Metric, counts: Array) -> float:
    """Score each row as often as it counts."""
    rows = np.flatnonzero(counts)
    weights = counts if answers.weights is None else counts * answers.weights
    given = answers.probabilities if metric.needs_probabilities else answers.predicted_ranks
    assert given is not None
    return metric.score(answers.true_ranks[rows], given[rows], weights[rows].astype(float))


def optimism(
    winner: Predictions, others: Sequence[Predictions], units: Array, metrics: Sequence[Metric]
) -> Array:
    """Return what to add to each of the winner's scores. The first metric picked it.

    All answers are for the same rows, which `units` numbers from 0 by what is resampled whole.
    """
    rivals, n_units, rng = [winner, *others], units.max() + 1, np.random.default_rng(0)
    sign, shifts = -1 if metrics[0].higher_is_better else 1, np.zeros(len(metrics))
    n_draws = int(np.clip(_MOST_SCORED // (len(units) * len(rivals)), _FEWEST_DRAWS, _MOST_DRAWS))
    for _ in range(n_draws if others else 0):
        counts = np.bincount(rng.integers(n_units, size=n_units), minlength=n_units)[units]
        pick = rivals[np.argmin([sign * _score(each, metrics[0], counts) for each in rivals])]
        if pick is not winner and (left_out := counts == 0).any():
            shifts += [_score(pick, m, left_out) - _score(winner, m, left_out) for m in metrics]
    # Having had a choice is no reason to expect a better score than the one that was measured.
    worse = np.where([metric.higher_is_better for metric in metrics], -1, 1)
    return np.asarray(worse * (worse * shifts / n_draws).clip(min=0))
