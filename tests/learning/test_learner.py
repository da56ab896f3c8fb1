from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.dummy import DummyRegressor
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import Pipeline

from ornc_bench.config.method import Axis, Method
from ornc_bench.config.run import read_run
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.tabular import load_frame
from ornc_bench.learning.cell_learners import learner_for
from ornc_bench.learning.classifier import TableClassifier
from ornc_bench.tables.options import TableOptions

RNG = np.random.default_rng(0)
Y = np.arange(120) % 4
X = RNG.normal(size=(120, 3)) * [1, 5, 50] + np.outer(Y, [1, 3, 0])


def learner(*words, **options):
    return learner_for(read_run(words, **options).cells[0])


def fitted(learner, data, rows):
    return TableClassifier().fit_pipeline(learner, data.take(rows), 0)


def table():
    frame = pd.DataFrame(X, columns=[*"abc"]).assign(kind=RNG.choice([*"uvw"], 120), y=Y)
    frame.iloc[::7, 0] = np.nan
    return load_frame(frame, TableOptions())


@pytest.mark.parametrize(
    "words", [["method=qp_orncp"], ["method=narw_lda", "preprocess=pca", "method.mu=1e3"]]
)
@pytest.mark.filterwarnings("error:Every weight is zero")
def test_changing_the_test_rows_changes_nothing_that_is_fitted(words):
    data = table()
    changed = data.X.copy()
    changed.iloc[80:, :3] = changed.iloc[80:, :3] * 100 + 7
    spoiled = replace(data, X=changed, y=np.where(np.arange(120) >= 80, 0, Y))
    first, second = (fitted(learner(*words), each, np.arange(80)) for each in (data, spoiled))
    assert first.tuning_.candidates == second.tuning_.candidates
    assert (first.pipeline_[:-1].transform(data.X) == second.pipeline_[:-1].transform(data.X)).all()
    for name, value in vars(first.pipeline_[-1]).items():
        np.testing.assert_array_equal(value, getattr(second.pipeline_[-1], name))


def test_the_pipeline_finds_columns_and_levels_by_name():
    data = table()
    pipeline = fitted(learner("method=svor_imc", "kernel=linear"), data, np.arange(120)).pipeline_
    some = data.X[data.X["kind"] != "u"]
    other = some.iloc[:, ::-1].astype({"kind": str}).assign(extra=1)
    assert (pipeline[:1].transform(other) == pipeline[:1].transform(some)).all()
    encoded = pipeline[0].transform(other.assign(kind="new", a=np.nan))
    names = pipeline[0].get_feature_names_out().tolist()
    assert names == ["kind=u", "kind=v", "kind=w", *"abc", "a=missing"]
    assert encoded[0, [0, 1, 2, 3, 6]].tolist() == [0, 0, 0, data.X["a"].median(), 1]


def assert_no_hole(y):
    assert np.unique(y).tolist() == list(range(max(y) + 1))


class Strict(KNeighborsClassifier):
    def fit(self, X, y):
        assert_no_hole(y)
        return super().fit(X, y)


class StrictStep(TransformerMixin, BaseEstimator):
    def fit(self, X, y):
        assert_no_hole(y)
        return self

    def transform(self, X):
        return X


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("last", [Strict(), KNeighborsRegressor()])
def test_a_fold_that_lacks_a_class_gives_a_method_no_hole(last):
    y = np.r_[np.repeat([1, 2, 5], 10), 3]  # 0 and 4 are in no fold, and 3 is not in all
    data = Dataset(y[:, None] + 0.0, y, np.arange(6))
    steps = Pipeline([("step", StrictStep()), ("last", last)])
    method = Method(steps, (Axis("k", "last__n_neighbors", (1, 20), (1, 20)),))
    model = fitted(replace(learner("method=median"), method=method), data, np.arange(31))
    assert model.best_params_ == {"k": 1}
    assert model.pipeline_.predict(data.X).tolist() == y.tolist()


def test_a_regressor_keeps_the_distances_between_ranks():
    data = Dataset(np.zeros((4, 1)), np.array([0, 0, 6, 6]), np.arange(7))
    model = fitted(
        learner("method=mean", estimators={"mean": DummyRegressor()}), data, np.arange(4)
    )
    assert model.pipeline_.predict(data.X).tolist() == [3] * 4


def test_the_documented_mord_example_runs_with_a_rare_class(run, checkout):
    pytest.importorskip("mord")
    y = np.r_[np.repeat([1, 2, 4], 15), 3]
    pd.DataFrame({"x": y + RNG.normal(0, 0.1, 46), "y": y}).to_csv("rare.csv", index=False)
    words = ("method=mord_logistic", "dataset=file", "dataset.path=rare.csv", "protocol.trials=2")
    assert run("--config-dir", checkout / "examples", *words).trials["mae"].max() < 0.2


def test_a_missed_gap_is_written_in_the_trial(run):
    words = ("dataset=boston", "kernel=linear", "method.solver=lbfgs", "protocol.trials=1")
    assert "duality gap" in run("method=svor_imc", *words).trials["warning"][0]


@pytest.mark.parametrize("method", ["svc", "pom"])
def test_a_class_weight_finds_its_rank_though_training_lacks_a_class(method):
    data, rows = Dataset(np.ones((120, 1)), Y, np.arange(4)), np.flatnonzero(Y != 1)
    fixed = {"svc": ["method.C=1", "method.gamma=1"], "pom": ["method.alpha=1"]}[method]
    words = f"method={method}", "method.class_weight={1:9,2:50}", *fixed
    assert fitted(learner(*words), data, rows).forecaster_.predict(data.X[:1]).tolist() == [2]


def test_the_shortcut_through_a_kernel_predicts_as_the_pipeline_does():
    data = table()
    model = fitted(learner("method=kdlor", "kernel.rank=30", "kernel.width=1"), data, np.arange(80))
    expected = model.pipeline_.predict(data.X)
    model.pipeline_[-2].transform = None  # so that only the shortcut can answer
    assert len(set(expected)) == 4
    np.testing.assert_array_equal(model.forecaster_.predict(data.X), expected)


@pytest.mark.parametrize(("search", "drops"), [("halving", True), ("staged", False)])
def test_only_the_halving_search_drops_candidates(search, drops):
    rng, y = np.random.default_rng(0), np.arange(600) % 4
    data = Dataset(rng.normal(size=(600, 9)) + y[:, None] / 3, y, np.arange(4))
    words = "method=kdlor", "kernel=linear", "~method.search_bounds", f"protocol.search={search}"
    assert (len(fitted(learner(*words), data, np.arange(600)).tuning_.candidates) < 6) == drops
