import numpy as np
import pandas as pd
import pytest

import ornc_bench

GRADES = ["low", "mid", "high", "top"]
WORDS = ("dataset.target=grade", "dataset.group=patient", "dataset.order=[low,mid,high,top]")


def make_visits(n_rows=240, seed=0):
    """The grade follows the dose most, the clinic less, and nothing else."""
    rng = np.random.default_rng(seed)
    dose, clinic = rng.uniform(0, 10, n_rows).round(2), rng.choice(3, n_rows)
    latent = 0.4 * dose + 0.5 * clinic + rng.normal(0, 0.5, n_rows)
    return pd.DataFrame(
        {
            "patient": [f"{n:03}" for n in rng.integers(0, 80, n_rows)],
            "dose": dose,
            "clinic": np.take(["east", "north", "west"], clinic),
            "grade": np.take(GRADES, np.searchsorted([1.5, 2.5, 3.5], latent)),
            "age": np.where(np.arange(n_rows) % 9, rng.integers(20, 80, n_rows), np.nan),
            "seen": pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(0, 300, n_rows), "D"),
        }
    )


@pytest.fixture
def visits():
    return make_visits


@pytest.fixture
def fit():
    def call(*words, data=None, **options):
        frame = make_visits() if data is None else data
        own = WORDS if data is None else ()
        return ornc_bench.fit("jobs=1", "protocol.trials=2", *own, *words, data=frame, **options)

    return call


_FITTED = {}


@pytest.fixture
def model(fit):
    """Fitted once, and saved with its table as `model` in each test's folder."""
    if not _FITTED:
        _FITTED["model"] = fit("method=svor_imc", "kernel.rank=30", "kernel.search.width=[1,10]")
    _FITTED["model"].save("model", keep_data=True)
    return _FITTED["model"]


@pytest.fixture
def predict(cli, model):
    """Predict a file, and read the answers."""

    def call(path, *words, folder="model"):
        result = cli("predict", folder, path, "out=out.csv", *words)
        assert result.status == 0, result.err
        result.frame = pd.read_csv("out.csv")
        return result

    return call
