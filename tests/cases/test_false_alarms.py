"""Ordinary tables run with no question, and keys mean what they say."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn import datasets

RNG = np.random.default_rng(5)
HARMLESS = {
    "scaled to -1 and 1": RNG.choice([-1, -0.5, 0, 0.5, 1], 300),
    "a count with a tail": RNG.geometric(0.45, 300) - 1,
    "ages up to 99": RNG.integers(60, 100, 300),
    "a scale to 9": RNG.integers(1, 10, 300),
    "a change about 0": RNG.integers(-9, 10, 300),
    "prices": RNG.choice([49, 99, 149, 199, 249], 300),
    "years": RNG.integers(1970, 2020, 300),
    "blood pressure": [f"{5 * n}/{5 * m}" for n, m in RNG.integers([22, 14], [29, 19], (300, 2))],
    "states": [f"state {n}" for n in RNG.integers(0, 50, 300)],
    "income": RNG.lognormal(10, 1, 300).round(),
}


def test_harmless_columns_are_features(tested, graded):
    said = tested(graded(300, **HARMLESS)).said
    assert f"300 rows, {2 + len(HARMLESS)} features" in said
    assert not any(word in said for word in ("groups", "copies", "missing", "Left out"))


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer"])
def test_real_tables_with_strong_features_run(tested, name):
    frame = getattr(datasets, f"load_{name}")(as_frame=True).frame
    assert f"{len(frame)} rows, {frame.shape[1] - 1} features" in tested(frame).said


def test_a_column_that_is_what_it_seems_keeps_its_values(fitted, graded):
    frame = graded(300, depth=np.where(np.arange(300) % 10, RNG.uniform(0, 50, 300), -999))
    columns = fitted(frame, "dataset.as_is=[depth]").model.card.schema.columns
    assert next(each for each in columns if each.name == "depth").span[0] == -999


def test_yaml_keeps_labels_as_they_are_spelled(cli, graded):
    frame = graded()
    frame.assign(grade=np.take(["no", "maybe", "yes", "yes"], frame["grade"] - 1)).to_csv("t.csv")
    Path("own/dataset").mkdir(parents=True)
    Path("own/dataset/poll.yaml").write_text(
        "defaults: [file]\npath: t.csv\norder: [no, maybe, yes]\n"
    )
    result = cli("-cd", "own", "dataset=poll", "method=median", "protocol.trials=1", "out=run")
    assert "no (50) < maybe (50) < yes (100)" in result.out, result.err


def test_an_order_may_hold_signs(tested, graded):
    frame = graded()
    frame["grade"] = pd.Series(["<5", "5-9", ">10", ">10"]).take(frame["grade"] - 1).to_numpy()
    assert "<5+5-9 (100) < >10 (100)" in tested(frame, "dataset.order=[[<5,5-9],>10]").said
