"""Several seeds on one split, and training rows that are made harder."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import ornc_bench
from ornc_bench.config.specs import ProtocolSpec
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.runs.handicaps import with_handicaps

pytestmark = pytest.mark.filterwarnings("ignore")
DATA = ("dataset=machine_cpu", "kernel=linear")
GUESSING = """
import random
import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin

class Guess(RegressorMixin, BaseEstimator):
    def fit(self, X, y):
        self.answer_ = 3 * random.random() + 3 * np.random.random()
        return self

    def predict(self, X):
        return np.full(len(X), self.answer_)
"""


@pytest.fixture
def guess():
    Path("mine/method").mkdir(parents=True)
    Path("mine/guessing.py").write_text(GUESSING)
    Path("mine/method/guess.yaml").write_text("_target_: guessing.Guess\n")
    return ("-cd", "mine", *DATA)


def test_a_test_counts_splits_and_never_their_seeds(run, guess):
    words = ("method=guess,median", "protocol.trials=4", "control=guess", "test=paired")
    result = run(*guess, *words, "protocol.repeats=3")
    assert "Planned: 24 trials" in result.out
    assert "over 3 seeds on each of 4 stratified random splits" in " ".join(result.out.split())
    by_seed = result.trials.pivot_table("mae", ["trial", "repeat"], "method")
    assert len(by_seed) == 12
    assert by_seed["guess"].groupby("trial").nunique().max() > 1
    table = pd.read_csv("out/table.csv").iloc[0]
    expected = by_seed["guess"].mean(), by_seed["guess"].std(), 12
    assert table[["guess mean", "guess std", "guess trials"]].tolist() == pytest.approx(
        expected, abs=1e-5
    )
    by_split = by_seed.groupby("trial").mean()
    p_value = stats.ttest_rel(by_split["guess"], by_split["median"]).pvalue
    assert pd.read_csv("out/control.csv").filter(regex="^p").iloc[0, 0] == pytest.approx(
        p_value, abs=1e-5
    )

    once = run(*guess, *words, out="once")
    assert "0 fitted, 8 from the store" in once.out
    assert "repeat" not in once.trials


def test_seeds_on_one_split_give_a_deviation_and_no_test(run, guess):
    result = run(*guess, "method=guess,median", "protocol.trials=1", "protocol.repeats=6")
    text = " ".join(result.out.split())
    assert "±" in text
    assert "there is no test, since the seeds share one split" in text
    assert "significant" not in text + Path("out/report.html").read_text()


def test_a_repeated_run_merges_with_a_single_one(run, guess):
    run(*guess, "method=guess", "protocol.trials=2", "protocol.repeats=3", out="a")
    run(*guess, "method=median", "protocol.trials=2", out="b")
    both = ornc_bench.load_results("a").merge(ornc_bench.load_results("b"))
    assert both.trials["repeat"].tolist() == [0, 1, 2, 0, 1, 2, 0, 0]


def test_global_generators_are_seeded_alike_for_any_jobs(run, guess):
    words = (*guess, "method=guess", "protocol.trials=3", "protocol.repeats=2")
    first = run(*words).trials["mae"]
    shutil.rmtree("cache")
    pd.testing.assert_series_equal(first, run(*words, "jobs=2").trials["mae"])


def handicapped(sizes, seed=0, ordered=True, **keys):
    y = np.random.default_rng(0).permutation(np.repeat(np.arange(len(sizes)), np.add(sizes, 5)))
    data = Dataset(np.zeros((len(y), 1)), y, np.arange(len(sizes)), "" if ordered else "none")
    test = np.concatenate([np.flatnonzero(y == k)[:5] for k in range(len(sizes))])
    split = Split(np.setdiff1d(np.arange(len(y)), test), test)
    changed = with_handicaps(split, data, ProtocolSpec("", "", {}, **keys), seed)
    assert changed.test is test
    assert np.isin(changed.train, split.train).all()
    return y[changed.train], data.training_rows(changed).y


@pytest.mark.parametrize("seed", range(5))
def test_noise_moves_exactly_its_share_to_a_neighbour(seed):
    true, little = handicapped([50] * 4, seed, label_noise=0.1)
    _, much = handicapped([50] * 4, seed, label_noise=0.3)
    assert np.bincount(np.abs(much - true)).tolist() == [140, 60]
    assert np.count_nonzero(little != true) == 20
    np.testing.assert_array_equal(little[little != true], much[little != true])
    true, anywhere = handicapped([50] * 4, seed, ordered=False, label_noise=0.3)
    assert (np.count_nonzero(anywhere != true), np.abs(anywhere - true).max()) == (60, 3)


@pytest.mark.parametrize(
    ("sizes", "ratio", "kept"),
    [
        ([100, 100, 100], 4, [100, 50, 25]),
        ([99, 103, 101], 9, [99, 33, 11]),
        ([80, 100, 140], 4, [35, 70, 140]),
        ([10, 400, 90], 4, [10, 40, 20]),
        ([10, 400, 90], 1, [10, 10, 10]),
    ],
)
def test_imbalance_is_the_largest_class_over_the_smallest(sizes, ratio, kept):
    true, labels = handicapped(sizes, imbalance=ratio)
    assert np.bincount(true).tolist() == np.bincount(labels).tolist() == kept


class Spy(ornc_bench.MedianRank):
    def diagnostics(self):
        return {"labels": self.labels_}

    def fit(self, X, y):
        self.labels_ = "y" + "".join(map(str, y))
        return super().fit(X, y)


@pytest.mark.draws
def test_a_sweep_of_noise_is_a_condition_with_a_curve():
    words = ("dataset=machine_cpu", "protocol.trials=2", "protocol.label_noise=0,0.1,0.3", "jobs=1")
    results = ornc_bench.run(*words, "out=out", estimators={"a": Spy(), "b": Spy()})
    assert results.table()["condition"].tolist() == [f"label_noise={n}" for n in (0, 0.1, 0.3)]
    seen = results.trials.pivot(index=["condition", "trial"], columns="label", values="labels")
    assert (seen["a"] == seen["b"]).all()
    assert seen["a"].is_unique
    assert len({each.true.tobytes() for each in results.predictions.values()}) == 2
    assert len(list(Path("out").glob("sweep_label_noise*.png"))) == 1


def test_a_noisy_run_is_never_the_rival_of_a_clean_one(run):
    run(*DATA, "method=median", "protocol.trials=2", out="a")
    noisy = run(*DATA, "method=kdlor", "protocol.trials=2", "protocol.label_noise=0.2", out="b")
    assert "share of training labels" in " ".join(noisy.out.split())
    table = ornc_bench.load_results("a").merge(ornc_bench.load_results("b")).table()
    assert table[["median mean", "KDLOR mean"]].isna().sum().tolist() == [1, 1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["protocol.repeats=0"], "at least 1"),
        (["protocol.label_noise=10"], "share between 0 and 1"),
        (["protocol.imbalance=0.1"], "ratio of 1 or more"),
        (["protocol.imbalance=1000"], "needs more training rows"),
        (["protocol.repeats=1000000"], "limit"),
        (["fit", "protocol.label_noise=0.1"], "is for comparing methods"),
        (["mistakes=here"], "a key of fit"),
    ],
)
def test_bad_keys_are_refused(refused, words, message):
    assert message in refused(*words, *DATA)
