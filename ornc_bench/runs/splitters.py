"""The protocols: the ways to split a data set into each trial's training and test rows.

A file in `conf/protocol/` names a `Splitter` in its `_target_`, and its other keys set the fields.
`plan.py` builds it and calls `checked_draws`. A split depends on the data, the seed and the trial's
number, and on no method, so that the methods' trials can be compared in pairs.
"""

import warnings
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.random import Generator

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, counted
from ornc_bench.common.folds import (
    as_splits,
    fold_numbers,
    group_folds,
    group_holdout,
    inner_folds,
    sample_of_each_class,
    stratified_sample,
    time_folds,
)
from ornc_bench.common.paths import user_path
from ornc_bench.config.specs import SHARED_PROTOCOL_KEYS, Cell, ProtocolSpec
from ornc_bench.config.targets import accepted, call, check_used, import_target, list_argument_names
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.tables.formats.encodings import decode

_DEFAULT_TRIALS = 10
_DEFAULT_PERIODS = 5


class Draw(NamedTuple):
    """One trial's split, and the data set that its row numbers refer to.

    That may differ from the loaded one: synthetic data is drawn again for each trial, for example.
    """

    data: Dataset
    split: Split


class Splitter(ABC):
    """The base class of the protocols. A subclass implements `draws`, and sets `trial_name`."""

    trial_name: ClassVar[str]  # what a caption calls one trial
    grouped_trial_name: ClassVar[str | None] = None  # the name with groups, if that differs
    size_is_per_class: ClassVar[bool] = False  # `train_size` counts the rows of each class
    shuffles: ClassVar[bool] = False  # it splits at random, so its trials can show no drift

    @abstractmethod
    def draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        """Return every trial's data and split, or raise `InputError` if the data allows none.

        `splits_file` is where the data set's public splits would lie. Only `GivenSplits` reads it.
        """

    def checked_draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        """Call `draws`, and raise `InputError` if a split parts a group or trains on the future."""
        draws = self.draws(data, seed, splits_file)
        for trial, (drawn, split) in enumerate(draws):
            groups = drawn.groups
            times = drawn.times
            name = f"The {self.trial_name} of trial {trial}"
            if times is not None and times[split.train].max() > times[split.test].min():
                ignoring = "To ignore the column in dataset.time, name it in dataset.drop instead"
                if drawn.found_time:
                    ignoring = f"To ignore the drift, name '{drawn.found_time}' in dataset.as_is"
                raise InputError(
                    f"{name} trains on rows that come after those that it tests. {ignoring}. To "
                    "follow it, add: protocol=time"
                )
            if groups is not None and len(
                both := np.intersect1d(groups[split.train], groups[split.test])
            ):
                whose = "that the table shows" if drawn.named_groups is None else "in dataset.group"
                raise InputError(
                    f"{name} has {len(both)} of the groups {whose} on both sides. Use splits that "
                    "keep them whole, as those of protocol=holdout and protocol=kfold do."
                )
        return draws


def _count_training(size: float, total: int, smallest: int, unit: str) -> int:
    """Return how many of `total` rows or people go into training.

    A `size` below 1 is a share, and any other is a count. It raises `InputError` unless the result
    is at least `smallest` and leaves one for testing. `unit` is the plural noun for that message.
    """
    count = round(size * total) if size < 1 else int(size)
    if smallest >= total:
        raise InputError(f"There are only {total} {unit}, and training needs {smallest} of them.")
    if not smallest <= count < total:
        raise InputError(
            f"protocol.train_size={size} must leave {smallest} to {total - 1} {unit} for training."
        )
    return count


def _test_the_rest(train: Array, n_rows: int) -> Split:
    """Return the split that trains on these rows, and tests on all the others of `n_rows`."""
    return Split(train, np.delete(np.arange(n_rows), train))


@dataclass(frozen=True)
class _RandomSplits(Splitter):
    """A protocol that draws each of its `trials` splits independently, by the subclass's `_split`.

    Synthetic data is drawn afresh for each trial too.
    """

    train_size: float = 0.75
    trials: int | None = None

    shuffles = True

    @abstractmethod
    def _split(self, data: Dataset, rng: Generator) -> Split:
        """Draw one trial's split, or raise `InputError` if `train_size` does not suit the data."""

    def draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        data, draws = data.each_row_once(), []
        for trial in range(self.trials or _DEFAULT_TRIALS):
            drawn = data.redraw(trial) if data.redraw else data
            draws.append(Draw(drawn, self._split(drawn, np.random.default_rng([seed, trial]))))
        return draws


class Holdout(_RandomSplits):
    """Random splits that train on `train_size` rows, a count or a share, stratified by class.

    Groups stay whole, so the size then sets the share of the groups that train. Those that the user
    named are drawn without regard to class. Those that the audit found are stratified by the class
    of their first row.
    """

    trial_name = "stratified random split"
    grouped_trial_name = "random split"

    def _split(self, data: Dataset, rng: Generator) -> Split:
        n_classes = int(np.count_nonzero(np.bincount(data.y)))
        count = _count_training(self.train_size, len(data.y), n_classes, "rows")
        if data.groups is None:
            return _test_the_rest(stratified_sample(data.y, count, rng), len(data.y))
        if data.named_groups is not None:
            return Split(*group_holdout(data.groups, count / len(data.y), rng))
        # Most groups that a table shows are single rows, so a rare class needs the strata.
        _, firsts, places = np.unique(data.groups, return_index=True, return_inverse=True)
        n_train = np.clip(round(count * len(firsts) / len(data.y)), 1, len(firsts) - 1)
        trained = stratified_sample(data.y[firsts], n_train, rng)[: len(firsts) - 1]
        return _test_the_rest(np.flatnonzero(np.isin(places, trained)), len(data.y))


def _people_of(data: Dataset) -> Array:
    """Return a code for each row: its group if there are groups, or else the person in the photo.

    It raises `InputError` if the data has neither.
    """
    groups = data.people if data.groups is None else data.groups
    if groups is None:
        raise InputError("protocol.by_person needs to know who is in each photo.")
    return groups


def _choose_tested_groups(data: Dataset, count: int, rng: Generator) -> Array:
    """Choose whole groups or people for testing, and return a mask of their rows.

    They are taken in random order until they hold at least a third of the rows. One is passed over
    if it would leave a class with fewer than `count` rows for training. It raises `InputError` if
    none can be taken.
    """
    codes, sizes = np.unique(_people_of(data), return_inverse=True)[1], np.bincount(data.y)
    classes_of = np.split(data.y[np.argsort(codes)], np.cumsum(np.bincount(codes))[:-1])
    tested, n_tested, spare = [], 0, np.where(sizes > 0, sizes - count, 0)
    for group in rng.permutation(len(classes_of)):
        needed = np.bincount(classes_of[group], minlength=len(spare))
        if (needed <= spare).all() and 3 * n_tested < len(data.y):
            tested.append(group)
            n_tested, spare = n_tested + needed.sum(), spare - needed
    if not tested:
        who = "person" if data.groups is None else "group"
        raise InputError(f"protocol.train_size={count} leaves no whole {who} for testing.")
    return np.isin(codes, tested)


@dataclass(frozen=True)
class PerClass(_RandomSplits):
    """Random splits that train on `train_size` rows of each class, and test on the rest.

    With groups or `by_person`, whole groups or people with about a third of the rows are tested.
    The training rows are drawn from the others, and what is left of those is not used.
    """

    by_person: bool = False

    trial_name = "random split"
    size_is_per_class = True

    def _split(self, data: Dataset, rng: Generator) -> Split:
        size, sizes = self.train_size, np.bincount(data.y)
        rarest = np.where(sizes > 0, sizes, len(data.y)).argmin()  # a scale may have gaps
        if size < 1 or size > sizes[rarest] or size == sizes.max():
            raise InputError(
                f"protocol.train_size={size} must be a count that leaves rows for testing; "
                f"the class {data.classes[rarest]} has {sizes[rarest]}."
            )
        counts = np.full(len(sizes), int(size))
        if not self.by_person and data.groups is None:
            return _test_the_rest(sample_of_each_class(data.y, counts, rng), len(data.y))
        is_test = _choose_tested_groups(data, int(size), rng)
        pool = np.flatnonzero(~is_test)
        return Split(pool[sample_of_each_class(data.y[pool], counts, rng)], np.flatnonzero(is_test))


class Gallery(_RandomSplits):
    """Splits for face recognition, where a class is a person, that test on people not in training.

    `train_size` is the count or the share of the people who train. Each other person has one random
    image in the gallery, and the rest are the test rows, which are matched with it. A test row is
    left out if its group also has a training or gallery row. If the data set brings its own gallery
    splits, those are used instead.
    """

    trial_name = "gallery split"

    def draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        if data.splits and data.splits[0].gallery is not None:
            return [Draw(data, split) for split in data.splits[: self.trials]]
        return super().draws(data, seed, splits_file)

    def _split(self, data: Dataset, rng: Generator) -> Split:
        n_people = len(data.classes)
        is_new = rng.permutation(n_people) >= _count_training(
            self.train_size, n_people, 2, "people"
        )
        gallery = sample_of_each_class(data.y, is_new.astype(int), rng)
        probes = np.setdiff1d(np.flatnonzero(is_new[data.y]), gallery)
        train = np.flatnonzero(~is_new[data.y])
        if data.groups is not None:
            probes = probes[~np.isin(data.groups[probes], data.groups[np.append(train, gallery)])]
        if not len(probes):
            apart = "" if data.groups is None else ", in groups of their own"
            raise InputError(f"protocol=gallery needs people with more than one image{apart}.")
        return Split(train, probes, gallery)


@dataclass(frozen=True)
class KFold(Splitter):
    """Cross-validation with `trials` folds, each of which is one trial's test rows.

    The folds are stratified by class. Groups stay whole, as do people with `by_person`, and the
    folds are then stratified only where possible.
    """

    trials: int | None = None
    by_person: bool = False

    trial_name = "stratified fold"
    grouped_trial_name = "fold"
    shuffles = True

    def draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        data, n_folds = data.each_row_once(), self.trials or _DEFAULT_TRIALS
        groups = _people_of(data) if self.by_person else data.groups
        most = len(data.y if groups is None else np.unique(groups))
        if not 2 <= n_folds <= most:
            raise InputError(f"protocol=kfold needs protocol.trials between 2 and {most}.")
        rng = np.random.default_rng(seed)
        if groups is not None:
            return [Draw(data, Split(*p)) for p in group_folds(data.y, groups, n_folds, rng)]
        return [Draw(data, Split(*p)) for p in as_splits(fold_numbers(data.y, n_folds, rng))]


@dataclass(frozen=True)
class ModelFolds(KFold):
    """The cross-validation with which `fit` tests a single method.

    Where `KFold` would refuse the data, it makes fewer folds: with few groups, or where a fold
    would leave only one class to train on.
    """

    def draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        data, rng = data.each_row_once(), np.random.default_rng(seed)
        folds = inner_folds(data.y, self.trials or _DEFAULT_TRIALS, rng, groups=data.groups)
        usable = [Split(a, b) for a, b in folds if len(a) and len(b) and np.ptp(data.y[a])]
        if not usable:
            raise InputError("No fold can be held out and leave two classes to learn from.")
        return [Draw(data, split) for split in usable]


@dataclass(frozen=True)
class Time(Splitter):
    """Splits that each test one period, and train on the rows before it.

    There are up to `trials` periods. One is skipped if the rows before it are all of one class.
    """

    trials: int | None = None

    trial_name = "later period"

    def draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        """Return a split for each tested period, or raise `InputError` if there is none."""
        data, rng = data.each_row_once(), np.random.default_rng(seed)
        if data.times is None:
            raise InputError("protocol=time needs dataset.time, the column of dates or numbers.")
        pairs = time_folds(data.times, data.groups, self.trials or _DEFAULT_PERIODS, rng)
        # The first rows may be all of one class, from which nothing can be learned.
        if not (pairs := [(train, test) for train, test in pairs if np.ptp(data.y[train])]):
            raise InputError("protocol=time finds no period with two classes before it.")
        return [Draw(data, Split(*pair)) for pair in pairs]


def with_splitter(cell: Cell, kind: type[Splitter], name: str, trials: int, search: str) -> Cell:
    """Return a copy of the cell whose protocol is the splitter `kind`, in its config too.

    `name` is the new protocol's name, `trials` its only option, and `search` the kind of parameter
    search. The other keys that all protocols take stay as they are.
    """
    target, options = f"{kind.__module__}.{kind.__name__}", {"trials": trials}
    protocol = replace(cell.protocol, name=name, splitter=target, options=options, search=search)
    shared = {k: v for k, v in cell.config["protocol"].items() if k in SHARED_PROTOCOL_KEYS}
    described = {"name": name, "_target_": target, **options, **shared, "search": search}
    return replace(cell, protocol=protocol, config={**cell.config, "protocol": described})


def with_time_protocol(cell: Cell) -> Cell:
    """Return the cell under ``protocol=time``, or unchanged if the user has chosen its splits.

    A number of trials that the user has set becomes the number of periods. A halving search becomes
    a staged one.
    """
    protocol = cell.protocol
    if not protocol.yields_to_time:
        return cell
    trials = _DEFAULT_PERIODS if protocol.is_default else protocol.options["trials"]
    return with_splitter(cell, Time, "time", trials, protocol.search.replace("halving", "staged"))


def _read_splits(path: Path, data: Dataset) -> list[Split]:
    """Read a file in which each line lists one split's training rows. The others are tested.

    The numbers are separated by spaces or commas, as in "0, 2, 5". They count the rows of the
    data's source from 0, also those that were left out in loading. Blank lines are skipped. It
    raises `InputError` for a file that is unreadable, empty or invalid.
    """
    sources = data.in_source(np.arange(len(data.y)))
    n_rows = max(int(sources.max()) + 1, data.n_source_rows)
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
        if rows:
            train = np.flatnonzero(np.isin(sources, list(rows)))
            if len(train) in (0, len(sources)):
                raise InputError(
                    f"{path}, line {number}: one side has only rows that were left out."
                )
            splits.append(_test_the_rest(train, len(sources)))
    if not splits:
        raise InputError(f"{path} holds no split.")
    return splits


@dataclass(frozen=True)
class GivenSplits(Splitter):
    """The splits that come with the data set, or that a file lists.

    `path` names the file, or a folder that holds NAME.txt. Without it, the data set's own splits
    are used, or else ``DATA_DIR/splits/NAME.txt``. `trials` takes the first so many, and None takes
    all. Groups and times that the audit found are ignored, and those that the user named are not.
    """

    path: str | None = None
    trials: int | None = None

    trial_name = "given split"

    def draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        # Given splits are kept as they are, whatever the audit has found.
        data = replace(
            data, groups=data.named_groups, times=None if data.found_time else data.times
        )
        if data.splits and self.path is None:
            splits = list(data.splits)
        else:
            data, path = data.each_row_once(), user_path(self.path or splits_file)
            splits = _read_splits(path / splits_file.name if path.is_dir() else path, data)
        if (self.trials or 0) > len(splits):
            given = counted(len(splits), "split")
            raise InputError(f"protocol.trials={self.trials}, but the data set has only {given}.")
        return [Draw(data, split) for split in splits[: self.trials]]


def _drop_tested_copies(split: Split, data: Dataset) -> Split:
    """Return the split without the test rows that the audit grouped with a training row.

    If that would drop most test rows, the split is returned unchanged. Rows that share a group
    named by the user stay too. `checked_draws` then refuses the split in both cases.
    """
    if data.groups is None:
        return split
    is_fresh = ~np.isin(data.groups[split.test], data.groups[split.train])
    if data.named_groups is not None:  # to part one of these is refused
        is_fresh |= np.isin(data.named_groups[split.test], data.named_groups[split.train])
    return Split(split.train, split.test[is_fresh]) if is_fresh.mean() >= 0.5 else split


@dataclass(frozen=True)
class _ScikitLearnSplits(Splitter):
    """An adapter for any object with scikit-learn's `split` method, which gets the data's groups.

    If its `random_state` is None, that is set to the run's seed.
    """

    splitter: Any

    trial_name = "split"

    def draws(self, data: Dataset, seed: int, splits_file: Path) -> list[Draw]:
        data = data.each_row_once()
        if getattr(self.splitter, "random_state", 0) is None:
            self.splitter.random_state = seed
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "The groups parameter is ignored")
                groups = () if data.groups is None else (data.groups,)
                pairs = list(self.splitter.split(data.X, data.y, *groups))
        except ValueError as error:
            raise InputError(f"{type(self.splitter).__name__}: {error}") from None
        splits = (Split(np.sort(train), np.sort(test)) for train, test in pairs)
        return [Draw(data, _drop_tested_copies(split, data)) for split in splits]


def build_splitter(spec: ProtocolSpec) -> Splitter:
    """Return the splitter that a protocol names, made with the protocol's options.

    It is a `Splitter`, or any of scikit-learn's splitters in an adapter. It raises `InputError` for
    anything else, and for an option that the user wrote and the splitter does not take.
    """
    where = f"protocol/{spec.name}.yaml"
    kind = import_target(spec.splitter, where)
    arguments = accepted(kind, spec.options)
    check_used(spec.must_use, [*list_argument_names(kind), *arguments], where)
    splitter = call(kind, arguments, where)
    if isinstance(splitter, Splitter):
        return splitter
    if not hasattr(splitter, "split"):
        raise InputError(f"{where}: {spec.splitter} is no splitter, since it has no split method.")
    return _ScikitLearnSplits(splitter)
