"""Draw rows by class. Classes are coded 0..K-1."""

import numpy as np
from numpy.random import Generator

from ornc_bench.arrays import Array


def _shuffled_by_class(y: Array, rng: Generator) -> Array:
    order = rng.permutation(len(y))
    return order[np.argsort(y[order], kind="stable")]


def sample_of_each_class(y: Array, counts: Array, rng: Generator) -> Array:
    """`counts[k]` random rows of each class k, in ascending order."""
    order, sizes = _shuffled_by_class(y, rng), np.bincount(y)
    place_in_class = np.arange(len(y)) - (np.cumsum(sizes) - sizes)[y[order]]
    return np.sort(order[place_in_class < counts[y[order]]])


def stratified_sample(y: Array, size: int, rng: Generator) -> Array:
    """`size` rows in the classes' proportions, with at least one of every class."""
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


def fold_numbers(y: Array, n_folds: int, rng: Generator, people: Array | None = None) -> Array:
    """Each row's fold: classes are dealt out evenly, or whole people if they are given."""
    if people is not None:
        person = np.unique(people, return_inverse=True)[1]
        return np.asarray(rng.permutation(person.max() + 1)[person] % n_folds)
    folds = np.empty(len(y), dtype=int)
    folds[_shuffled_by_class(y, rng)] = np.arange(len(y)) % n_folds
    return folds
