"""Continuous searches, in Hydra's words and with SciPy's distributions."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.base import BaseEstimator

from ornc_bench import StagedSearchCV, TableClassifier
from ornc_bench.config.intervals import Interval, read_candidates

QUICK = ("dataset=machine_cpu", "protocol.trials=1", "protocol.search=staged")


class Bowl(BaseEstimator):
    """Its best is rate = 0.003, depth = 4 and kind = "b"."""

    def __init__(self, rate=1.0, depth=4, kind="b"):
        self.rate, self.depth, self.kind = rate, depth, kind

    def fit(self, X, y):
        return self

    def score(self, X, y):
        return (
            -(np.log10(self.rate / 0.003) ** 2) - 0.1 * (self.depth - 4) ** 2 - (self.kind != "b")
        )


def search(grid, **options):
    return StagedSearchCV(Bowl(), grid, cv=2, **options).fit(np.zeros((4, 1)), np.zeros(4))


@pytest.mark.parametrize("seed", range(5))
def test_it_closes_in_on_the_best_of_a_range(seed):
    found = search({"rate": stats.loguniform(1e-6, 1)}, random_state=seed)
    assert len({each["rate"] for each in found.cv_results_["params"]}) == 20
    assert found.best_params_["rate"] == pytest.approx(0.003, rel=0.45)
    assert found.on_edge_ == []


def test_ranges_mix_with_lists_and_beat_a_plain_sample():
    grid = {
        "rate": Interval(1e-6, 1, is_log=True),
        "depth": stats.randint(1, 9),
        "kind": list("abc"),
    }
    scores = {
        strategy: [search(grid, strategy=strategy, random_state=n).best_score_ for n in range(20)]
        for strategy in ("staged", "grid")
    }
    assert np.mean(scores["staged"]) > np.mean(scores["grid"])
    tried = search(grid, budget=31).cv_results_["params"]
    assert len(tried) == 31
    assert {type(each["depth"]) for each in tried} == {int}


@pytest.mark.parametrize(("budget", "n_tried"), [(1, 1), (3, 3), (6, 6), (50, 6)])
@pytest.mark.parametrize("depths", [range(1, 7), Interval(1, 6, is_whole=True)])
def test_a_budget_is_never_passed_and_nothing_is_tried_twice(depths, budget, n_tried):
    found = search({"depth": depths}, budget=budget, bounds={"depth": (1, 100)})
    assert len(set(found.cv_results_["param_depth"])) == len(found.cv_results_["params"]) == n_tried


def test_a_narrow_range_keeps_its_digits_and_an_end_is_an_edge():
    found = search({"rate": Interval(0.9990, 0.9999)})
    rates = found.cv_results_["param_rate"]
    assert len(set(rates)) == 20
    assert 0.999 <= min(rates) < max(rates) <= 0.9999
    assert found.on_edge_ == ["rate"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("interval(0,1)", Interval(0, 1)),
        ("tag(log, interval(1e-4, 0.1))", Interval(1e-4, 0.1, is_log=True)),
        ("tag(log,int(interval(1,64)))", Interval(1, 64, is_log=True, is_whole=True)),
        ("range(1,8,3)", [1, 4, 7]),
        ("choice(a,'b c')", ["a", "b c"]),
        ("choice([1,2],[3])", None),
        ("[1,2]", None),
        ("1,2", None),
    ],
)
def test_hydras_words(text, expected):
    assert read_candidates(text) == expected


def test_the_command_searches_a_range_beside_a_list(run):
    words = ("method.search.C=tag(log,interval(0.01,100))", "kernel.search.width=range(1,4)")
    result = run("method=svor_imc", *QUICK, *words, "protocol.budget=7")
    tried = pd.read_csv("out/search_results.csv")
    assert len(tried) == tried["method.C"].nunique() == 7
    assert tried["method.C"].between(0.01, 100).all()
    assert set(tried["kernel.width"]) == {1, 2, 3}
    assert tried.query("score == score.min()")["method.C"].isin(result.trials["method.C"]).any()
    setup = Path("out/setup_methods.md").read_text()
    assert "C from 0.01 to 100 on a log scale; at most 7 candidates" in setup


def test_a_file_and_python_take_the_same_words(run):
    Path("mine/method").mkdir(parents=True)
    text = "defaults: [pom, _self_]\nsearch:\n  alpha: tag(log, interval(0.01, 10))\n"
    Path("mine/method/drawn.yaml").write_text(text)
    run("-cd", "mine", "method=drawn", *QUICK)
    assert len(pd.read_csv("out/search_results.csv")) == 20
    X = pd.DataFrame({"x": np.random.default_rng(0).normal(size=60)})
    keys = {"method.search.C": "interval(2,3)", "protocol.budget": 2}
    model = TableClassifier("svor_imc", kernel="linear", parameters=keys)
    assert 2 <= model.fit(X, np.digitize(X["x"], [-0.5, 0.5])).best_params_["method.C"] <= 3


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("method.C=interval(1,10)", "as in method.search.C=interval(1,10)"),
        ("method.search.C=interval(10,1)", "less than its second"),
        ("method.search.C=tag(log,interval(0,1))", "positive"),
        ("method.search.C=tag(lg,interval(1,2))", "the only tag is log"),
        ("method.search.C=interval(-1,1)", "method.C must be"),
        ("method.search.C=range(1,1000000000)", "int(interval(a,b))"),
        ("method.search.C=wide", "a list of candidates"),
        ("protocol.budget=0", "at least 1"),
    ],
)
def test_a_range_that_cannot_be_searched_is_refused(refused, word, message):
    assert message in refused("method=svor_imc", word)
