from pathlib import Path

import numpy as np
import pytest

from ornc_bench.common.errors import InputError
from ornc_bench.common.folds import fold_numbers, stratified_sample
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.runs.splitters import Gallery, GivenSplits, Holdout, KFold, PerClass

Y = np.random.default_rng(0).permutation(np.repeat(range(4), [30, 20, 12, 18]))
DATA = Dataset(np.zeros((80, 1)), Y, np.arange(4), people=np.arange(80) // 3)


def splits(kind, seed=0, **settings):
    return [draw.split for draw in kind(**settings).draws(DATA, seed, Path("s.txt"))]


@pytest.mark.parametrize("seed", range(30))
def test_a_stratified_sample_has_its_size_and_every_class(seed):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(1, 40, 6)
    y, size = np.repeat(range(6), sizes), rng.integers(6, sizes.sum())
    counts = np.bincount(y[stratified_sample(y, size, rng)])
    assert counts.sum() == size
    assert counts.min() >= 1
    assert np.abs(counts - sizes * size / len(y)).max() < 2


@pytest.mark.parametrize(
    ("kind", "size", "count"), [(Holdout, 0.5, 40), (Holdout, 33, 33), (PerClass, 7, 28)]
)
def test_random_splits_partition_the_rows_and_depend_only_on_seed_and_trial(kind, size, count):
    few, many, other = (
        splits(kind, seed, train_size=size, trials=n) for seed, n in ((0, 2), (0, 5), (1, 2))
    )
    assert [s.checksum for s in few] == [s.checksum for s in many[:2]]
    assert len({s.checksum for s in many + other}) == 7
    assert all(
        len(s.train) == count and sorted([*s.train, *s.test]) == list(range(80)) for s in many
    )


def test_kfold_tests_every_row_once():
    assert sorted(np.concatenate([split.test for split in splits(KFold, trials=7)])) == list(
        range(80)
    )


def test_no_person_is_on_both_sides():
    for split in splits(PerClass, train_size=6, by_person=True):
        assert not set(DATA.people[split.train]) & set(DATA.people[split.test])
        assert np.bincount(Y[split.train]).tolist() == [6] * 4
    folds = fold_numbers(Y, 3, np.random.default_rng(0), DATA.people)
    assert all(len(set(folds[DATA.people == person])) == 1 for person in range(26))


def test_gallery_people_are_new_and_have_one_image():
    for split in splits(Gallery, train_size=2):
        assert sorted(Y[split.gallery]) == sorted(set(range(4)) - set(Y[split.train]))
        assert sorted([*split.train, *split.gallery, *split.test]) == list(range(80))


@pytest.mark.parametrize("line", ["1 1 2", "1 80", "1 -2", "1 x"])
def test_a_bad_splits_file_names_the_line(line):
    Path("s.txt").write_text(f"3 0 5\n{line}\n")
    with pytest.raises(InputError, match="line 2"):
        splits(GivenSplits)


def test_a_splits_file_does_not_test_the_copies_in_other_partitions():
    own = Split(np.arange(60), np.arange(60, 80)), Split(np.arange(80, 140), np.arange(140, 160))
    data = Dataset(np.zeros((160, 1)), np.tile(Y, 2), np.arange(4), splits=own)
    Path("s.txt").write_text(" ".join(map(str, range(50))))
    ((drawn, split),) = GivenSplits(path="s.txt").draws(data, 0, Path("none.txt"))
    assert (len(drawn.y), len(split.train), len(split.test)) == (80, 50, 30)


def test_a_splits_file_counts_last_rows_that_were_left_out():
    data = Dataset(DATA.X, Y, DATA.classes, source_rows=np.arange(80), n_source_rows=82)
    Path("s.txt").write_text("0 1 81")
    assert GivenSplits().draws(data, 0, Path("s.txt"))[0].split.train.tolist() == [0, 1]
    Path("s.txt").write_text("80 81")
    with pytest.raises(InputError, match="only rows that were left out"):
        GivenSplits().draws(data, 0, Path("s.txt"))
