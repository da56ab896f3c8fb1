"""Answers under costs: in runs, in `fit`, and in `predict` with no new fit."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import ornc_bench
from ornc_bench.common.costs import Costs

COSTS = "costs={under:4,over:1}"
MATRIX = np.array([[0, 1, 2, 3], [4, 0, 1, 2], [8, 4, 0, 1], [12, 8, 4, 0]])  # the same
RUN = ("method=pom", "protocol.trials=2", "jobs=1")


def known(n_rows, seed):
    """Return a table, and its rows' true probabilities."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_rows, 2))
    at_most = expit(np.array([-1.5, 0.5, 2.5]) - (X @ [1.5, -1])[:, None])
    y = (rng.random((n_rows, 1)) > at_most).sum(axis=1)
    return pd.DataFrame(X, columns=["a", "b"]).assign(y=y), np.diff(at_most, prepend=0, append=1)


@pytest.mark.parametrize("seed", range(3))
def test_the_cheapest_class_is_a_quantile(seed):
    rng = np.random.default_rng(seed)
    probabilities, (under, over) = rng.dirichlet(np.ones(6), 200), rng.uniform(0.1, 5, 2)
    quantiles = (probabilities.cumsum(axis=1) < under / (under + over)).sum(axis=1)
    np.testing.assert_array_equal(Costs(under, over).decide(probabilities), quantiles)


@pytest.mark.parametrize("words", [["method=pom"], ["method=kdlor", "kernel=linear"]])
def test_the_cost_on_fresh_rows_is_near_the_least_possible(fit, words):
    model, (new, truth) = fit(*words, COSTS, data=known(1500, 0)[0]), known(20000, 1)
    expected = truth @ MATRIX
    paid = expected[np.arange(len(new)), model.predict(new)].mean()
    assert paid < 1.03 * expected.min(axis=1).mean()
    assert next(iter(model.held_out)) == "cost"
    assert model.held_out["cost"] == pytest.approx(paid, rel=0.15)
    model.save("model")
    np.testing.assert_array_equal(ornc_bench.load_model("model").predict(new), model.predict(new))


def test_a_run_reports_the_cost_of_its_answers_and_other_costs_need_no_fit(cli):
    known(300, 0)[0].to_csv("table.csv", index=False)
    words = (*RUN, "dataset=file", "dataset.path=table.csv")
    first = cli(*words, COSTS, "out=first")
    assert "Mean cost" in first.out
    assert "4 for each rank too low" in " ".join(first.out.split())
    assert "0 fitted" in cli(*words, f"costs={MATRIX.tolist()}".replace(" ", ""), "out=second").out
    for results in map(ornc_bench.load_results, ("first", "second")):
        answers = results.predictions[0]
        np.testing.assert_array_equal(answers.predicted, (answers.probabilities @ MATRIX).argmin(1))
        paid = MATRIX[answers.true, answers.predicted].mean()
        assert results.trials["cost"][0] == pytest.approx(paid)
    assert "differ in their costs" in cli("export", "first", "second", "out=both").err


def test_a_search_can_minimise_the_cost():
    results = ornc_bench.run(*RUN, COSTS, "tune_metric=cost", data=known(300, 0)[0])
    assert results.search["score"].min() == pytest.approx(results.trials["cost"].mean(), rel=0.3)


def test_predict_takes_costs_with_no_new_fit(predict, model, visits):
    (frame := visits(seed=1)).to_csv("new.csv", index=False)
    plain, careful = predict("new.csv"), predict("new.csv", COSTS)
    probabilities = plain.frame.filter(like="p_")
    pd.testing.assert_frame_equal(careful.frame.filter(like="p_"), probabilities)
    ranks = (probabilities.to_numpy() @ MATRIX).argmin(axis=1)
    assert careful.frame["predicted"].tolist() == model.classes_[ranks].tolist()
    assert model.predict(frame, costs=MATRIX).tolist() == model.classes_[ranks].tolist()
    assert (model.predict(frame) == plain.frame["predicted"]).all()
    paid = MATRIX[pd.Index(model.classes_).get_indexer(frame["grade"]), ranks].mean()
    line = next(each for each in careful.out.splitlines() if each.startswith("Mean cost"))
    assert line.split()[2:] == [f"{paid:.3f}"]  # and no expected cost, since the fit had none


def test_the_classifier_follows_its_costs():
    frame = known(300, 0)[0]
    X, y = frame[["a", "b"]], frame["y"]
    model = ornc_bench.TableClassifier("pom", costs={"under": 4}).fit(X, y)
    np.testing.assert_array_equal(model.predict(X), (model.predict_proba(X) @ MATRIX).argmin(1))
    assert (model.set_params(costs={"over": 1e9}).predict(X) == 0).all()


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("metric=cost", "needs costs"),
        ("tune_metric=cost", "needs costs"),
        ("costs=over:1", "keep the quotes"),
        ("costs={below:3}", "costs must be"),
        ("costs={under:-1}", "0 or more"),
        ("costs={under:0,over:0}", "not all 0"),
        ("costs=[[0,1],[1]]", "square matrix"),
        ("costs=[[0,1],[1,0]]", "each of these 10 classes"),
    ],
)
def test_costs_that_cannot_be_used_are_refused(refused, word, expected):
    assert expected in refused("method=median", "dataset=machine_cpu", word)
