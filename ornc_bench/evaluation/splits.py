"""The protocols. A split depends on the data, the seed and the trial's number, and on no method."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from ornc_bench.arrays import Array
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.data.formats import decode
from ornc_bench.errors import InputError
from ornc_bench.files import user_path
from ornc_bench.specs import Protocol

_DEFAULT_TRIALS = 10


def _shuffled_by_class(y: Array, rng: Generator) -> Array:
    order = rng.permutation(len(y))
    return order[np.argsort(y[order], kind="stable")]


def _first_of_each_class(y: Array, counts: Array, rng: Generator) -> Array:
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
        counts[np.where(movable, excess * (counts - wanted) + tie_break, -np.inf).argmax()] -= (
            excess
        )
    return _first_of_each_class(y, counts, rng)


def fold_numbers(y: Array, n_folds: int, rng: Generator, people: Array | None = None) -> Array:
    """Each row's fold: classes are dealt out evenly, or whole people if they are given."""
    if people is not None:
        person = np.unique(people, return_inverse=True)[1]
        return np.asarray(rng.permutation(person.max() + 1)[person] % n_folds)
    folds = np.empty(len(y), dtype=int)
    folds[_shuffled_by_class(y, rng)] = np.arange(len(y)) % n_folds
    return folds


def _count(size: float, total: int, smallest: int, unit: str) -> int:
    count = round(size * total) if size < 1 else int(size)
    if not smallest <= count < total:
        raise InputError(
            f"protocol.train_size={size} must leave {smallest} to {total - 1} {unit} for training."
        )
    return count


def _with_the_rest(train: Array, n_rows: int) -> Split:
    return Split(train, np.delete(np.arange(n_rows), train))


def _holdout(data: Dataset, size: float, rng: Generator) -> Split:
    count = _count(size, len(data.y), len(data.classes), "rows")
    return _with_the_rest(stratified_sample(data.y, count, rng), len(data.y))


def _test_people(data: Dataset, count: int, rng: Generator) -> Array:
    """Rows of whole people, up to a third of all, that leave every class `count` training rows."""
    if data.people is None:
        raise InputError("protocol.by_person needs to know who is in each photo.")
    is_test, spare = np.zeros(len(data.y), dtype=bool), np.bincount(data.y) - count
    for person in rng.permutation(np.unique(data.people)):
        rows = data.people == person
        needed = np.bincount(data.y[rows], minlength=len(spare))
        if (needed <= spare).all() and is_test.mean() < 1 / 3:
            is_test, spare = is_test | rows, spare - needed
    if not is_test.any():
        raise InputError(f"protocol.train_size={count} leaves no whole person for testing.")
    return is_test


def _per_class(data: Dataset, size: float, by_person: bool, rng: Generator) -> Split:
    sizes = np.bincount(data.y)
    if size < 1 or size > sizes.min() or size == sizes.max():
        raise InputError(
            f"protocol.train_size={size} must be a count that leaves rows for testing; "
            f"the class {data.classes[sizes.argmin()]} has {sizes.min()}."
        )
    counts = np.full(len(sizes), int(size))
    if not by_person:
        return _with_the_rest(_first_of_each_class(data.y, counts, rng), len(data.y))
    is_test = _test_people(data, int(size), rng)
    pool = np.flatnonzero(~is_test)
    return Split(pool[_first_of_each_class(data.y[pool], counts, rng)], np.flatnonzero(is_test))


def _gallery(data: Dataset, size: float, rng: Generator) -> Split:
    n_people = len(data.classes)
    is_new = rng.permutation(n_people) >= _count(size, n_people, 2, "people")
    gallery = _first_of_each_class(data.y, is_new.astype(int), rng)
    probes = np.setdiff1d(np.flatnonzero(is_new[data.y]), gallery)
    if not len(probes):
        raise InputError("protocol=gallery needs people with more than one image.")
    return Split(np.flatnonzero(~is_new[data.y]), probes, gallery)


def _kfold(data: Dataset, n_folds: int, rng: Generator) -> list[Split]:
    if not 2 <= n_folds <= len(data.y):
        raise InputError(f"protocol=kfold needs protocol.trials between 2 and {len(data.y)}.")
    folds = fold_numbers(data.y, n_folds, rng)
    return [_with_the_rest(np.flatnonzero(folds != k), len(folds)) for k in range(n_folds)]


def _read_splits(path: Path, n_rows: int) -> list[Split]:
    try:
        lines = decode(path.read_bytes()).splitlines()
    except (OSError, ValueError):
        raise InputError(
            f"Cannot read splits from {path}. Name a file with protocol.path."
        ) from None
    splits = []
    for number, words in enumerate((line.replace(",", " ").split() for line in lines), 1):
        rows = {int(word) if word.isdecimal() else n_rows for word in words}
        if words and not (len(words) == len(rows) < n_rows and max(rows) < n_rows):
            raise InputError(
                f"{path}, line {number}: expected distinct training rows from 0 to {n_rows - 1}, "
                "and some left for testing."
            )
        splits += [_with_the_rest(np.array(sorted(rows)), n_rows)] if rows else []
    if not splits:
        raise InputError(f"{path} holds no split.")
    return splits


def _given_splits(data: Dataset, protocol: Protocol, default_file: Path) -> list[Split]:
    if data.splits and protocol.path is None:
        splits = list(data.splits)
    else:
        path = user_path(protocol.path or default_file)
        splits = _read_splits(path / default_file.name if path.is_dir() else path, len(data.y))
    if protocol.kind == "splits" and (protocol.trials or 0) > len(splits):
        raise InputError(f"protocol.trials={protocol.trials}, but there are {len(splits)} splits.")
    return splits[: protocol.trials]


def make_trials(
    data: Dataset, protocol: Protocol, seed: int, splits_file: Path
) -> list[tuple[Dataset, Split]]:
    """Each trial's data and split. `splits_file` serves `protocol=splits` when it has no path."""
    has_gallery = bool(data.splits) and data.splits[0].gallery is not None
    if protocol.kind == "splits" or (protocol.kind == "gallery" and has_gallery):
        return [(data, split) for split in _given_splits(data, protocol, splits_file)]
    if data.splits and not has_gallery:
        data = data.first_partition()
    n_trials, size = protocol.trials or _DEFAULT_TRIALS, protocol.train_size or 0.75
    if protocol.kind == "kfold":
        return [(data, split) for split in _kfold(data, n_trials, np.random.default_rng(seed))]
    trials = []
    for trial in range(n_trials):
        drawn = data.redraw(trial) if data.redraw else data
        rng = np.random.default_rng([seed, trial])
        if protocol.kind == "per_class":
            split = _per_class(drawn, size, protocol.by_person, rng)
        else:
            split = (_gallery if protocol.kind == "gallery" else _holdout)(drawn, size, rng)
        trials.append((drawn, split))
    return trials
