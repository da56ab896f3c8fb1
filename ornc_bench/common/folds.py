"""Split and sample rows, keeping groups whole and the future out of training.

`runs/splitters.py` makes a run's splits from these, and `inner_folds` serves whatever holds rows
out within a fit. Groups and classes are coded as whole numbers. Each split is a pair of arrays of
ascending row numbers: the training rows and the test rows. scikit-learn's splitters are imported on
use, since a prediction needs none of them.
"""

import warnings

import numpy as np
from numpy.random import Generator

from ornc_bench.common.arrays import Array

TrainAndTest = tuple[Array, Array]
_MANY_GROUPS = 2000  # chance balances the classes of so many, and stratifying them is slow
_TESTED_SHARE = 1 / 3  # of the groups in both the past and the tested period, those tested


def _seed(rng: Generator) -> int:
    """Draw a seed for a scikit-learn splitter, which takes no `Generator`."""
    return int(rng.integers(2**32))


def group_holdout(groups: Array, share: float, rng: Generator) -> TrainAndTest:
    """Split the rows once, with a random `share` of the groups in training and the rest in test.

    There must be at least two groups, and each side gets at least one.
    """
    from sklearn.model_selection import GroupShuffleSplit

    n_groups = len(np.unique(groups))
    n_train = min(max(round(share * n_groups), 1), n_groups - 1)
    splitter = GroupShuffleSplit(1, train_size=n_train, random_state=_seed(rng))
    train, test = next(splitter.split(groups, groups=groups))
    return train, test


def group_folds(y: Array, groups: Array, n_folds: int, rng: Generator) -> list[TrainAndTest]:
    """Return cross-validation splits that keep each group whole, stratified by y where possible.

    There are fewer than `n_folds` if there are fewer groups, and none with a single group.
    """
    from sklearn.model_selection import GroupKFold, StratifiedGroupKFold

    n_groups = len(np.unique(groups))
    if (n_folds := min(n_folds, n_groups)) < 2:
        return []
    # With few groups to a fold, stratifying can leave one empty.
    can_stratify = 2 * n_folds <= n_groups <= _MANY_GROUPS and np.bincount(y).max() >= n_folds
    kind = StratifiedGroupKFold if can_stratify else GroupKFold
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The least populated class")
        pairs = kind(n_folds, shuffle=True, random_state=_seed(rng)).split(y, y, groups)
        return [(train, test) for train, test in pairs if len(test)]


def _without_shared_groups(
    train: Array, test: Array, groups: Array, rng: Generator
) -> TrainAndTest:
    """Return the training and test rows, less those that would put a group on both sides.

    A random third of the shared groups keep only their test rows, and the others only their
    training rows. So a panel, in which every group spans all times, still leaves rows on each side.
    """
    shared = rng.permutation(np.intersect1d(groups[train], groups[test]))
    tested, trained = np.split(shared, [int(np.ceil(_TESTED_SHARE * len(shared)))])
    return train[~np.isin(groups[train], tested)], test[~np.isin(groups[test], trained)]


def time_folds(
    times: Array, groups: Array | None, n_folds: int, rng: Generator
) -> list[TrainAndTest]:
    """Return up to `n_folds` splits, each of which tests one period and trains on all before it.

    With one row at each of the times 1 to 8, three folds test the times 3 and 4, then 5 and 6, then
    7 and
    8. Equal times share a period, so there may be fewer splits, or none. With `groups`, rows are
       dropped so that no group is on both sides of a split.
    """
    from sklearn.model_selection import TimeSeriesSplit

    distinct, moments = np.unique(times, return_inverse=True)
    if len(distinct) < 2:
        return []
    in_order = np.sort(moments)
    firsts = list(in_order)  # with very few rows, each may start a period
    if len(times) > n_folds + 1:
        firsts = [in_order[test[0]] for _, test in TimeSeriesSplit(max(2, n_folds)).split(in_order)]
    # A period starts at its first row's moment, but never at the earliest, which has no past.
    starts = np.unique(np.maximum(firsts[-n_folds:], 1))
    pairs = [
        (np.flatnonzero(moments < start), np.flatnonzero((start <= moments) & (moments < end)))
        for start, end in zip(starts, [*starts[1:], len(distinct)], strict=True)
    ]
    if groups is not None:
        pairs = [_without_shared_groups(train, test, groups, rng) for train, test in pairs]
    return [(train, test) for train, test in pairs if len(train) and len(test)]


def _shuffled_by_class(y: Array, rng: Generator) -> Array:
    """Return all row numbers sorted by class, in random order within each class."""
    order = rng.permutation(len(y))
    narrow = y.astype(np.min_scalar_type(y.max(initial=0)))  # which sorts in linear time
    return order[np.argsort(narrow[order], kind="stable")]


def sample_of_each_class(y: Array, counts: Array, rng: Generator) -> Array:
    """Draw ``counts[k]`` rows of each class k, or all it has, and return their numbers sorted."""
    order, sizes = _shuffled_by_class(y, rng), np.bincount(y)
    is_taken = np.zeros(len(y), dtype=bool)
    for members, count in zip(np.split(order, np.cumsum(sizes)[:-1]), counts, strict=False):
        is_taken[members[:count]] = True
    return np.flatnonzero(is_taken)


def stratified_sample(y: Array, size: int, rng: Generator) -> Array:
    """Draw `size` rows in the classes' proportions, and return their numbers sorted.

    Every class gets at least one row, even if that exceeds `size`. Each class's share is rounded
    down, and the classes furthest from their share then gain or lose a row until the total is
    right. From classes of 70, 28 and 2 rows, a sample of 10 takes 7, 2 and 1.
    """
    sizes = np.bincount(y)
    wanted = sizes * size / len(y)
    counts = np.maximum(np.floor(wanted).astype(int), sizes > 0)
    tie_break = rng.random(len(sizes)) * 1e-9
    while excess := np.sign(counts.sum() - size):
        movable = counts > 1 if excess > 0 else counts < sizes
        if not movable.any():
            break
        furthest = np.where(movable, excess * (counts - wanted) + tie_break, -np.inf).argmax()
        counts[furthest] -= excess
    return sample_of_each_class(y, counts, rng)


def deal_out(order: Array, n_folds: int) -> Array:
    """Return each row's fold, by dealing the rows to the folds in turn, like cards.

    `order` lists the row numbers as they are dealt. With [2, 0, 1] and two folds, the result is [1,
    0, 0].
    """
    return np.asarray(np.argsort(order) % n_folds)


def as_splits(folds: Array) -> list[TrainAndTest]:
    """Turn each row's fold number into splits that each test one fold and train on the rest."""
    return [(np.flatnonzero(folds != k), np.flatnonzero(folds == k)) for k in np.unique(folds)]


def fold_numbers(y: Array, n_folds: int, rng: Generator, people: Array | None = None) -> Array:
    """Return a random fold for each row, with every class spread evenly over the folds.

    If `people` is given, each person's rows go to one fold instead, and the classes are ignored.
    """
    if people is not None:
        person = np.unique(people, return_inverse=True)[1]
        return np.asarray(rng.permutation(person.max() + 1)[person] % n_folds)
    return deal_out(_shuffled_by_class(y, rng), n_folds)


def inner_folds(
    y: Array,
    n_folds: int,
    rng: Generator,
    *,
    groups: Array | None = None,
    times: Array | None = None,
    people: Array | None = None,
) -> list[TrainAndTest]:
    """Split training rows into folds. There are fewer, or none, if the rows allow no more.

    With `times`, each period is tested against its past. `groups` stay whole, in folds that are
    stratified where possible. With neither, whole `people` or else each class's rows are dealt out.
    """
    if times is not None:
        return time_folds(times, groups, n_folds, rng)
    if groups is not None:
        return group_folds(y, groups, n_folds, rng)
    return as_splits(fold_numbers(y, n_folds, rng, people))
