"""Make a trial's training rows harder to learn from: by thinning classes, and by wrong labels.

The keys `protocol.imbalance` and `protocol.label_noise` ask for that, and `plan.py` applies them to
each split. The test rows never change. What happens depends on the trial's seed and on no method,
so that all methods get the same rows and labels.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError
from ornc_bench.common.folds import sample_of_each_class
from ornc_bench.config.specs import ProtocolSpec
from ornc_bench.data.dataset import Dataset, Split

_ABOUT_EQUAL = 1.1  # the largest class over the smallest, as in bins of equal frequency


def _from_common_to_rare(data: Dataset, classes: Array) -> Array:
    """Sort these classes by their size in the whole data set, the largest first.

    If all are about equal, they keep their order, so that the highest class becomes the rarest.
    """
    sizes = np.bincount(data.y)[classes]
    is_balanced = sizes.max() <= _ABOUT_EQUAL * sizes.min()
    return classes if is_balanced else classes[np.argsort(-sizes, kind="stable")]


def _thin(data: Dataset, train: Array, ratio: float, rng: Generator) -> Array:
    """Return as many of the rows `train` as leave the largest class `ratio` times the smallest.

    The sizes between them fall by a constant factor, as in the long-tailed data of Cui et al.
    (CVPR 2019). Three classes of 100 rows with the ratio 4 keep 100, 50 and 25.
    """
    available = np.bincount(data.y[train], minlength=len(data.classes))
    classes = _from_common_to_rare(data, np.flatnonzero(available))
    multiples = np.geomspace(ratio, 1, len(classes))
    if not (smallest := int((available[classes] / multiples).min() + 1e-9)):
        raise InputError(
            f"protocol.imbalance={ratio:g} needs more training rows: the largest class has "
            f"{available.max()}, and the smallest must keep one."
        )
    counts = np.zeros_like(available)
    counts[classes] = np.rint(smallest * multiples)
    return np.sort(train[sample_of_each_class(data.y[train], counts, rng)])


def _with_noise(labels: Array, share: float, rng: Generator, *, ordered: bool) -> Array:
    """Return the labels with this share of them moved to a neighbouring class.

    Up and down are equally likely, and the two end classes move inward. If the classes have no
    order, a label moves to any other. The rows that a smaller share moves are among those that a
    larger one does, so a curve over the share is smooth.
    """
    classes, places = np.unique(labels, return_inverse=True)
    if (n_classes := len(classes)) < 2:
        return labels
    is_moved = rng.permutation(len(labels)) < round(share * len(labels))
    if ordered:
        steps = rng.choice([-1, 1], len(labels))
        leaves_scale = (places + steps < 0) | (places + steps >= n_classes)
        moved = places + np.where(leaves_scale, -steps, steps)
    else:
        moved = (places + rng.integers(1, n_classes, len(labels))) % n_classes
    return np.asarray(classes[np.where(is_moved, moved, places)])


def with_handicaps(split: Split, data: Dataset, protocol: ProtocolSpec, seed: int) -> Split:
    """Return the split with the protocol's imbalance, and then its label noise, in training."""
    if protocol.imbalance:
        rng = np.random.default_rng([seed, 3])
        split = replace(split, train=_thin(data, split.train, protocol.imbalance, rng))
    if protocol.label_noise:
        rng, labels = np.random.default_rng([seed, 4]), data.y[split.train]
        noisy = _with_noise(labels, protocol.label_noise, rng, ordered=data.ordered)
        split = replace(split, train_labels=noisy)
    return split
