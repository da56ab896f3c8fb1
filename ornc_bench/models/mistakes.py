"""List every training row's held-out answer, the worst first, and mark the doubtful labels.

`fit mistakes=DIR` asks for that, and `report/mistakes_page.py` writes it. The answers are those
that also set the model's ranges: each comes from a fit that did not see the row or its group.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, lower_median
from ornc_bench.data.dataset import Dataset

# A label is doubtful if its chance is under this share of what it is for an average row. A fixed
# limit would doubt every row of a rare class.
_DOUBTFUL = 1 / 3


class SortedAnswers(NamedTuple):
    """The answers for each row of a table, sorted from the worst to the best.

    `rows` are indices into the data set. The rows that no fit held out come last, with NaN in
    `probabilities` and `losses`, and -1 in `predicted`.
    """

    rows: Array
    true: Array
    predicted: Array
    probabilities: Array
    losses: Array  # the ranked probability score, or the log loss if the classes have no order
    chances: Array  # of this label, or of one that is further from the answer
    is_doubtful: Array


def _judge(true: Array, probabilities: Array, *, ordered: bool) -> tuple[Array, Array]:
    """Return each row's answer, and the loss of its probabilities."""
    if not ordered:
        of_label = probabilities[np.arange(len(true)), true]
        return probabilities.argmax(axis=1), -np.log(of_label.clip(1e-15))
    is_reached = np.arange(probabilities.shape[1]) >= true[:, None]
    return lower_median(probabilities), ((probabilities.cumsum(axis=1) - is_reached) ** 2).sum(1)


def _mark_label_and_beyond(true: Array, predicted: Array, n_classes: int, ordered: bool) -> Array:
    """Mark for each row its label, and on a scale the classes beyond it as seen from the answer."""
    steps = np.arange(n_classes) - true[:, None]
    is_beyond = np.where(true[:, None] > predicted[:, None], steps >= 0, steps <= 0)
    return np.where(ordered & (true != predicted)[:, None], is_beyond, steps == 0)


def sort_answers(data: Dataset, rows: Array, probabilities: Array) -> SortedAnswers:
    """Judge the held-out `probabilities` of these `rows`, and return all rows, the worst first.

    A line of the table gets one answer: the mean, if it was held out several times, or if its count
    made several rows of it. Its label is doubtful if the model gives it far less chance than it
    has on average, and it is not just beside the answer. On a scale of under four classes, any
    wrong one can be doubtful.
    """
    lines, firsts = np.unique(data.in_source(np.arange(len(data.y))), return_index=True)
    means = pd.DataFrame(probabilities).groupby(data.in_source(rows)).mean().reindex(lines)
    true, shares = data.y[firsts], means.to_numpy(float)
    predicted, losses = _judge(true, shares, ordered=data.ordered)
    as_far_off = _mark_label_and_beyond(true, predicted, len(data.classes), data.ordered)
    chances = (shares * as_far_off).sum(axis=1)
    on_average = as_far_off @ np.bincount(data.y, minlength=len(data.classes)) / len(data.y)
    least_error = 2 if data.ordered and len(data.classes) > 3 else 1
    is_doubtful = (chances < _DOUBTFUL * on_average) & (np.abs(predicted - true) >= least_error)
    parts = firsts, true, np.where(np.isnan(losses), -1, predicted), shares, losses, chances
    order = np.argsort(-losses, kind="stable")  # NaN sorts last
    return SortedAnswers(*(each[order] for each in (*parts, is_doubtful)))
