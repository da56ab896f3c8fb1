"""A model folder gives no rows away, and is never half written."""

import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVR

import ornc_bench
from ornc_bench.models.building import keeps_rows

pytestmark = pytest.mark.filterwarnings("ignore", "error:.*refitted from")
FILE = ("dataset=file", "dataset.path=v.csv", "dataset.target=grade", "protocol.trials=1", "jobs=1")
ORDER = "dataset.order=[low,mid,high,top]"
_PAIR = []


@pytest.fixture
def pair(fit):
    if not _PAIR:
        _PAIR.extend(fit("method=pom", f"method.alpha={alpha}") for alpha in (0, 100))
    return _PAIR


def which(pair, rows, folder="model"):
    """The place of the model that the folder holds, in all its parts."""
    loaded = ornc_bench.load_model(folder)
    place = [each.held_out for each in pair].index(loaded.held_out)
    np.testing.assert_allclose(loaded.predict_proba(rows), pair[place].predict_proba(rows))
    np.testing.assert_array_equal(*(m.classifier.range_rule_.levels for m in (loaded, pair[place])))
    return place


def contents(path):
    if path.suffix == ".parquet":
        return pd.read_parquet(path).to_csv().encode()
    if path.suffix == ".skops":
        with zipfile.ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))
    return path.read_bytes()


@pytest.mark.parametrize("words", [[], ["dataset.group=patient"]])
def test_by_default_it_holds_no_table_and_no_identifier(cli, visits, words):
    frame = visits().assign(record=[f"secret-{n}" for n in range(240)])
    frame.assign(patient="secret " + frame["patient"]).to_csv("v.csv", index=False)
    result = cli("fit", "method=pom", *FILE, ORDER, *words, "out=model")
    assert result.status == 0, result.err
    assert "keeps training rows" not in result.out
    files = {path.name: contents(path) for path in Path("model").iterdir()}
    assert "training.parquet" not in files
    assert b"north" in files["model.yaml"]
    assert [name for name, content in files.items() if b"secret" in content] == []


def test_the_table_is_kept_on_request_and_then_stays(pair):
    pair[0].save("plain")
    pair[0].save("full", keep_data=True)
    ornc_bench.load_model("full").save("again")
    folders = "plain", "full", "again"
    assert [Path(each, "training.parquet").exists() for each in folders] == [False, True, True]


def test_fit_says_when_a_method_keeps_rows(cli, visits):
    visits().to_csv("v.csv", index=False)
    words = ("method=kdlor", "kernel.width=1", "kernel.rank=20", "method.ridge=1")
    assert "KDLOR keeps training rows" in cli("fit", *words, *FILE, ORDER, "out=model").out


class Remembers(Ridge):
    def fit(self, X, y):
        self.seen_ = {"rows": X}
        return super().fit(X, y)


@pytest.mark.parametrize(
    ("estimator", "expected"),
    [
        (make_pipeline(MinMaxScaler(), KNeighborsRegressor()), True),
        (SVR(), True),
        (ornc_bench.OrdinalGP(rank=20), True),
        (Remembers(), True),
        (make_pipeline(MinMaxScaler(), Ridge()), False),
        (ornc_bench.OrdinalForest(n_estimators=2), False),
        (ornc_bench.QPOrNCP(), False),
    ],
)
def test_which_estimators_keep_rows(estimator, expected):
    X = np.random.default_rng(0).normal(size=(60, 3))
    assert keeps_rows(estimator.fit(X, np.searchsorted([-0.5, 0.5], X[:, 0])), 60) == expected


def test_a_save_that_is_killed_at_any_step_leaves_one_whole_model(pair, visits, monkeypatch):
    pair[0].save("model", keep_data=True)
    moments = []

    def after_a_copy(step):
        def call(*arguments, **options):
            moments.append(shutil.copytree("model", f"killed{len(moments)}"))
            return step(*arguments, **options)

        return call

    with monkeypatch.context() as patch:
        for name in ("rename", "replace", "unlink"):
            patch.setattr(Path, name, after_a_copy(getattr(Path, name)))
        pair[1].save("model")
    held = [which(pair, visits(20, 1), folder) for folder in moments]
    assert held == sorted(held)
    assert held.count(0) > 0
    assert held.count(1) > 5
    for folder in (moments[0], moments[held.index(1)], moments[-2]):
        pair[0].save(folder)
        assert which(pair, visits(20, 1), folder) == 0
        assert sorted(each.name for each in Path(folder).rglob("*")) == sorted(
            each.name for each in Path("model").iterdir()
        )


def test_a_staging_copy_of_the_rows_does_not_outlive_the_next_save(pair):
    pair[0].save("model/.staging-x1y2z3", keep_data=True)
    pair[0].save("model")
    assert not list(Path("model").rglob("training.parquet"))


def test_saves_and_loads_at_once_never_mix(pair, visits):
    pair[0].save("model")
    with ThreadPoolExecutor(3) as threads:
        saves = [threads.submit(pair[n % 2].save, "model") for n in range(6)]
        while not all(each.done() for each in saves):
            which(pair, visits(20, 1))
    assert [each.exception() for each in saves] == [None] * 6
    assert not list(Path("model").glob("replaced-*"))


@pytest.mark.parametrize(
    "names", [["model.yaml"], ["ranges.parquet"], ["pipeline.npz", "check.parquet"]]
)
def test_the_files_of_two_models_are_refused(pair, names):
    for model, folder in zip(pair, ["model", "other"], strict=True):
        model.save(folder)
    for name in names:
        shutil.copy(Path("other", name), "model")
    with pytest.raises(ValueError, match="does not belong with"):
        ornc_bench.load_model("model")


def test_it_is_never_refitted_from_the_table_of_another(pair, fit, visits):
    pair[0].save("model", keep_data=True)
    fit(
        "method=median",
        ORDER,
        "dataset.target=grade",
        "keep_data=true",
        "out=other",
        data=visits(90),
    )
    shutil.copy("other/training.parquet", "model")
    Path("model/pipeline.npz").unlink()
    with pytest.raises(ValueError, match="no training table"):
        ornc_bench.load_model("model")
