"""Where nearly all rows have one class, MAE does not move, and the probabilities must speak."""

import numpy as np
import pandas as pd
import pytest

from ornc_bench.config.run import read_run
from ornc_bench.execution import Listener
from ornc_bench.fitting import execute_fit


@pytest.fixture(autouse=True)
def screening():
    """Smoking multiplies the odds of a higher grade by 5, and still leaves 0 the likeliest."""
    rng = np.random.default_rng(0)
    smokes, noise = rng.random(1500) < 0.3, rng.normal(size=(2, 1500)).round(2)
    grade = np.digitize(1.6 * smokes + rng.logistic(size=1500), [3, 4.2])
    columns = {"a": noise[0], "smoker": np.where(smokes, "yes", "no"), "b": noise[1]}
    pd.DataFrame(columns).assign(grade=grade).to_csv("t.csv", index=False)


def assess(*words):
    spec = read_run(["dataset=file", "dataset.path=t.csv", "jobs=1", *words], None)
    return execute_fit(spec, Listener())[1]


@pytest.mark.parametrize(
    "words",
    [["method=pom"], ["method=median,pom", "protocol.trials=3"], ["method=kdlor", "kernel=linear"]],
)
def test_the_real_cause_is_the_important_one_and_no_constant_wins(words):
    facts = assess(*words)
    assert facts.model.method != "median"
    importances = facts.explanation.importances.mean()
    assert importances["smoker"] > 3 * importances[["a", "b"]].max()
    assert facts.explanation.curves[0].column.name == "smoker"
    assert facts.held_out.beats_constant or facts.model.method == "kdlor"  # whose link is coarse


def test_a_named_metric_decides_alone():
    facts = assess("method=median,pom", "protocol.trials=3", "metric=mae")
    assert facts.model.method == "median"


def test_the_least_covered_class_stands_beside_the_coverage(cli):
    fitted = cli("fit", "method=pom", "dataset=file", "dataset.path=t.csv", "jobs=1", "out=model")
    predicted = cli("predict", "model", "t.csv", "out=p.csv")
    answers, grade = pd.read_csv("p.csv"), pd.read_csv("t.csv")["grade"]
    covered = (answers["low"] <= grade) & (grade <= answers["high"])
    worst = covered.groupby(grade).mean()
    assert covered.mean() > 0.88
    clause = f"only {100 * worst.min():.0f} % of the class {worst.idxmin()}"
    assert f"({clause}) in percent {100 * covered.mean():.2f} 90.00" in " ".join(
        predicted.out.split()
    )
    assert "% of the held-out rows, but only" in fitted.out
