from dataclasses import replace

import numpy as np
import pytest
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.pipeline import Pipeline

from ornc_bench.config.run import read_run
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.evaluation.search import choose_parameters
from ornc_bench.evaluation.splits import fold_numbers
from ornc_bench.evaluation.trial import Trial, fit_trial, run_trial
from ornc_bench.specs import Axis, Model, Protocol

RNG = np.random.default_rng(0)
Y = np.arange(120) % 4
X = RNG.normal(size=(120, 3)) * [1, 5, 50] + np.outer(Y, [1, 3, 0])
SPLIT = Split(np.arange(80), np.arange(80, 120))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("method", ["qp_orncp", "mor", "svor_imc"])
def test_the_whole_grid_agrees_with_scikit_learns_search(method):
    (cell,) = read_run(
        [f"method={method}", "kernel.search.width=[0.1,1]", "kernel.random_state=0"]
    ).cells
    model = cell.model
    chosen = choose_parameters(
        model.pipeline, model, Protocol("holdout", cv=3, search="grid"), X, Y, None, 5
    )
    search = GridSearchCV(
        clone(model.pipeline).set_params(**model.search_with),
        {axis.parameter: axis.values for axis in model.axes},
        scoring="neg_mean_absolute_error",
        cv=PredefinedSplit(fold_numbers(Y, 3, np.random.default_rng(5))),
    ).fit(X, Y)
    results = search.cv_results_
    assert results["mean_test_score"][results["params"].index(chosen)] == pytest.approx(
        search.best_score_
    )
    assert np.ptp(results["mean_test_score"]) > 0.01


@pytest.mark.parametrize(
    "words",
    [
        ["method=qp_orncp"],
        ["method=rw_lda", "preprocess=pca", "method.mu=1e3"],
    ],
)
def test_changing_the_test_rows_changes_nothing_that_is_fitted(words):
    (cell,) = read_run(words).cells
    table = np.c_[X, RNG.integers(0, 3, 120)]
    table[::7, 0] = np.nan
    data = Dataset(table, Y, np.arange(4), text_columns=(3,))
    in_test = np.arange(120) >= 80
    spoiled = replace(
        data, X=np.where(in_test[:, None], table * 100 + 7, table), y=np.where(in_test, 0, Y)
    )
    (first, chosen), (second, chosen_again) = (
        fit_trial(Trial(cell.model, cell.protocol, SPLIT, seed=0), each) for each in (data, spoiled)
    )
    assert chosen == chosen_again
    assert (first[:-1].transform(table) == second[:-1].transform(table)).all()
    for name, value in vars(first[-1]).items():
        np.testing.assert_array_equal(value, getattr(second[-1], name))


class Bowl(ClassifierMixin, BaseEstimator):
    """Wrong on more rows the further (a, b) lies from (9, 0). It cannot fit with a = 1."""

    fits = 0

    def __init__(self, a=0, b=0):
        self.a, self.b = a, b

    def fit(self, X, y):
        Bowl.fits += 1
        if self.a == 1:
            raise ValueError("a is 1")
        self.classes_ = np.unique(y)
        return self

    def predict(self, X):
        return (X[:, 0].astype(int) + (np.arange(len(X)) < abs(self.a - 9) + self.b)) % 2


def test_the_staged_search_walks_to_a_corner_past_failing_candidates():
    axes = tuple(Axis(name, f"bowl__{name}", tuple(range(10))) for name in "ab")
    model, y = Model(Pipeline([("bowl", Bowl())]), axes), Y % 2
    outcome = run_trial(
        Trial(model, Protocol("holdout", cv=2), SPLIT, 0),
        Dataset(y[:, None] * 1.0, y, np.arange(2)),
    )
    assert (outcome.columns["a"], outcome.columns["b"]) == (9, 0)
    assert Bowl.fits < 50
    assert "a is 1" in outcome.warnings[0]


def test_a_missed_gap_is_written_in_the_trial(run):
    trials = run(
        "method=svor_imc",
        "dataset=boston",
        "kernel=linear",
        "method.solver=lbfgs",
        "protocol.trials=1",
    ).trials
    assert "duality gap" in trials["warning"][0]
