import shlex
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import ornc_bench


@pytest.fixture
def graded():
    """Make a table whose `grade`, from 1 to 4, follows `a` and any further signal."""

    def make(n_rows=200, signal=0, seed=0, **columns):
        rng = np.random.default_rng([seed, 7])
        a, b = rng.normal(size=(2, n_rows)).round(3)
        latent = a + signal + rng.normal(0, 0.7, n_rows)
        grade = 1 + np.searchsorted(np.quantile(latent, [0.25, 0.5, 0.75]), latent)
        return pd.DataFrame({"a": a, "b": b, **columns, "grade": grade})

    return make


def _words(table, words):
    if isinstance(table, pd.DataFrame):
        table.to_csv("t.csv", index=False)
    path = "t.csv" if isinstance(table, pd.DataFrame) else table
    defaults = {"method": "median", "protocol.trials": 1, "jobs": 1}
    given = {word.split("=")[0] for word in words}
    unsaid = [f"{key}={value}" for key, value in defaults.items() if key not in given]
    return ["dataset=file", f"dataset.path={path}", *unsaid, *words]


@pytest.fixture
def fitted(cli):
    """Fit a model on a frame or a file, with what it printed and the rows that it tested."""

    def call(table, *words):
        result = cli("fit", *_words(table, words), "out=model")
        assert result.status == 0, result.err
        model = ornc_bench.load_model("model")
        features = [c.name for c in model.card.schema.columns if c.role == "feature"]
        return SimpleNamespace(model=model, said=result.out + result.err, features=features)

    return call


@pytest.fixture
def tested(cli):
    """Run on a frame or a file, and return each trial's test rows and training size."""

    def call(table, *words):
        result = cli(*_words(table, words), "out=run")
        assert result.status == 0, result.err
        results = ornc_bench.load_results("run")
        rows = [results.predictions[each].rows for each in results.trials["id"]]
        return SimpleNamespace(rows=rows, trials=results.trials, said=result.out + result.err)

    return call


@pytest.fixture
def stopped(cli):
    """Run on a table that must stop, and return the message with its words to paste."""

    def call(table, *words):
        result = cli(*_words(table, words), "out=run")
        assert result.status == 2, result.out
        pasted = result.err.partition("To go on, add: ")[2]
        return SimpleNamespace(said=result.err, words=shlex.split(pasted))

    return call
